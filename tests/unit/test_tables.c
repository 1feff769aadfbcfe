/* What the compiler cannot check of the table of routes and the field tables behind it. */
#include <math.h>
#include <stdio.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/routes/table.h"
#include "reckoner/schema/describe.h"
#include "support.h"

enum {
    MOST_SCHEMAS = 1000
};

static struct {
    const struct schema *schema;
    enum direction direction;
} seen[MOST_SCHEMAS];
static size_t seen_count;

static void check_schema(const struct schema *schema, enum direction direction);

static void check_bounds(const struct field *field, const char *where)
{
    bool is_bounded = field->kind == FIELD_INT || field->kind == FIELD_REAL ||
                      field->kind == FIELD_TEXT || field->kind == FIELD_LIST;
    ck_assert_msg(!is_bounded || field->min != 0 || field->max != 0, "%s has no bounds", where);
    if (field->kind == FIELD_INT) {
        double span = ldexp(1, 8 * (int)field->size - field->is_signed);
        ck_assert_msg(field->max < span && field->min >= (field->is_signed ? -span : 0),
                      "%s does not fit its member", where);
    }
}

static void check_field(const struct field *field, enum direction direction, const char *where)
{
    if (direction == DIRECTION_REQUEST) {
        check_bounds(field, where);
    }
    if (field->schema) {
        ck_assert_msg(field->size == field->schema->size, "%s is not a %s", where,
                      field->schema->name);
        check_schema(field->schema, direction);
    }
    if (field->item) {
        const struct field *item = field->item;
        size_t size = item->by_pointer ? sizeof(void *) : item->size;
        ck_assert_msg(item->kind == FIELD_LIST || size == field->size,
                      "%s has items of another type", where);
        check_field(item, direction, where);
    }
    if (field->custom) {
        ck_assert_msg(field->custom->json_schema || field->custom->form_count,
                      "%s is not described", where);
    }
}

static void check_schema(const struct schema *schema, enum direction direction)
{
    for (size_t index = 0; index < seen_count; index++) {
        if (seen[index].schema == schema && seen[index].direction == direction) {
            return;
        }
        ck_assert_msg(seen[index].schema == schema ||
                          strcmp(seen[index].schema->name, schema->name) != 0,
                      "two schemas are called %s", schema->name);
    }
    ck_assert_uint_lt(seen_count, MOST_SCHEMAS);
    seen[seen_count].schema = schema;
    seen[seen_count++].direction = direction;
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        char where[200];
        snprintf(where, sizeof where, "%s.%s", schema->name, field->key ? field->key : "(inline)");
        ck_assert_msg(field->kind == FIELD_INLINE || field->doc, "%s has no description", where);
        check_field(field, direction, where);
    }
}

START_TEST(every_field_is_bounded_described_and_of_its_type)
{
    for (size_t index = 0; index < all_routes.count; index++) {
        const struct operation *operation = all_routes.routes[index].operation;
        if (operation->request) {
            check_schema(operation->request, DIRECTION_REQUEST);
        }
        if (operation->reply) {
            check_schema(operation->reply, DIRECTION_REPLY);
        }
    }
    ck_assert_uint_gt(seen_count, all_routes.count);
}
END_TEST

static bool has_key(const struct schema *schema, const char *key)
{
    bool found = false;
    for (size_t index = 0; !found && index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        found =
            field->kind == FIELD_INLINE ? has_key(field->schema, key) : !strcmp(field->key, key);
    }
    return found;
}

START_TEST(a_reply_with_a_summary_gives_its_gist)
{
    for (size_t index = 0; index < all_routes.count; index++) {
        const struct operation *operation = all_routes.routes[index].operation;
        bool has_summary = operation->run && has_key(operation->reply, "summary");
        ck_assert_msg(has_summary == (operation->gist != NULL), "%s", operation->id);
    }
}
END_TEST

START_TEST(every_route_is_reached_and_has_its_own_id)
{
    for (size_t index = 0; index < all_routes.count; index++) {
        const struct route *route = &all_routes.routes[index];
        ck_assert_ptr_eq(target_find(&all_routes, route->method, route->path).route, route);
        for (size_t other = 0; other < index; other++) {
            ck_assert_str_ne(all_routes.routes[other].operation->id, route->operation->id);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_field_is_bounded_described_and_of_its_type);
    tcase_add_test(tests, a_reply_with_a_summary_gives_its_gist);
    tcase_add_test(tests, every_route_is_reached_and_has_its_own_id);
}
