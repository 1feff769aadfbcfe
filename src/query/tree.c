#include "reckoner/query/tree.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reckoner/base/number.h"

static json_t *get_step(json_t *parent, const char *step)
{
    if (json_is_array(parent)) {
        return json_array_get(parent, strtoul(step, NULL, 10));
    }
    return json_object_getn(parent, step, strcspn(step, "/"));
}

static void set_step(json_t *parent, const char *step, json_t *value)
{
    if (!json_is_array(parent)) {
        json_object_setn(parent, step, strcspn(step, "/"), value);
    } else if (get_step(parent, step)) {
        json_array_set(parent, strtoul(step, NULL, 10), value);
    } else {
        json_array_append(parent, value);
    }
}

json_t *tree_get(json_t *root, const char *path)
{
    json_t *value = get_step(root, path);
    const char *slash = strchr(path, '/');
    return slash ? tree_get(value, slash + 1) : value;
}

void tree_set(json_t *root, const char *path, json_t *value)
{
    const char *slash = strchr(path, '/');
    if (!slash) {
        set_step(root, path, value);
        return;
    }
    json_t *child = get_step(root, path);
    if (!json_is_object(child) && !json_is_array(child)) {
        child = isdigit((unsigned char)slash[1]) ? json_array() : json_object();
        set_step(root, path, child);
    }
    tree_set(child, slash + 1, value);
}

void tree_append(json_t *root, const char *path, json_t *value)
{
    if (!tree_get(root, path)) {
        tree_set(root, path, json_array());
    }
    json_array_append(tree_get(root, path), value);
}

json_t *tree_number(double value)
{
    bool is_whole = value == floor(value) && fabs(value) < 1e15;
    return is_whole ? json_integer((json_int_t)value) : json_real(value);
}

int tree_choice(const json_t *name, const struct choices *choices)
{
    char digits[NUMBER_CAPACITY];
    const struct choice *choice =
        json_is_string(name)
            ? choice_find(choices, json_string_value(name), json_string_length(name))
            : choice_find(choices, digits, number_format_integer(digits, json_integer_value(name)));
    return choice ? choice->value : 0;
}

json_t *tree_literal(const char *text)
{
    double number = 0;
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        return json_boolean(*text == 't');
    }
    return !isalpha((unsigned char)*text) && number_parse(text, &number) ? tree_number(number)
                                                                         : json_string(text);
}
