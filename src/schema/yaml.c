/* JSON is YAML, so only the nesting is rewritten: what could be misread stays as JSON. */
#include "reckoner/schema/yaml.h"

#include <ctype.h>
#include <strings.h>

#include "reckoner/schema/encoder.h"

enum {
    INDENT = 2
};

static bool needs_no_quotes(const char *string)
{
    static const char *const keywords[] = {"true", "false", "null", "yes", "no",
                                           "on",   "off",   "y",    "n"};
    for (size_t index = 0; index < COUNT_OF(keywords); index++) {
        if (strcasecmp(string, keywords[index]) == 0) {
            return false;
        }
    }
    if (!isalpha((unsigned char)*string) && *string != '/' && *string != '$') {
        return false;
    }
    for (const char *byte = string; *byte; byte++) {
        if (*byte < ' ' || *byte > '~' || *byte == ':' || *byte == '#') {
            return false;
        }
    }
    return string[strlen(string) - 1] != ' ';
}

static void write_string(struct text *out, const char *string)
{
    if (needs_no_quotes(string)) {
        text_add(out, string);
    } else {
        encode_string(&(struct encoder){.out = out}, string);
    }
}

static void start_line(struct text *out, int indent)
{
    text_add_format(out, "\n%*s", indent, "");
}

/* Objects, and lists of them, take lines of their own. */
static bool is_block(const json_t *value)
{
    return json_object_size(value) > 0 || json_is_object(json_array_get(value, 0));
}

static void write_value(struct text *out, json_t *value, int indent);

static void write_members(struct text *out, json_t *object, int indent)
{
    for (void *pair = json_object_iter(object); pair;) {
        json_t *value = json_object_iter_value(pair);
        write_string(out, json_object_iter_key(pair));
        text_add(out, is_block(value) ? ":" : ": ");
        if (is_block(value)) {
            start_line(out, indent + INDENT);
        }
        write_value(out, value, indent + INDENT);
        pair = json_object_iter_next(object, pair);
        if (pair) {
            start_line(out, indent);
        }
    }
}

static void write_items(struct text *out, json_t *list, int indent)
{
    for (size_t index = 0; index < json_array_size(list); index++) {
        if (index > 0) {
            start_line(out, indent);
        }
        text_add(out, "- ");
        write_value(out, json_array_get(list, index), indent + INDENT);
    }
}

static void write_value(struct text *out, json_t *value, int indent)
{
    if (json_is_string(value)) {
        write_string(out, json_string_value(value));
    } else if (!is_block(value)) {
        encode_json(&(struct encoder){.out = out}, value);
    } else if (json_is_object(value)) {
        write_members(out, value, indent);
    } else {
        write_items(out, value, indent);
    }
}

void yaml_write(struct text *out, json_t *object)
{
    write_value(out, object, 0);
    text_add_char(out, '\n');
}
