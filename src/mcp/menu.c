#include "menu.h"

#include "reckoner/api/service.h"
#include "reckoner/query/query.h"

#define PREFIX "/v1/"

static bool gives_record(const struct route *route)
{
    return strchr(route->path, '{') != NULL;
}

const char *menu_name(struct arena *arena, const struct route *route)
{
    if (!route->operation->run || !text_starts_with(route->path, PREFIX)) {
        return NULL;
    }
    const char *start = route->path + strlen(PREFIX);
    return gives_record(route) ? arena_copy(arena, start, strcspn(start, "{") - 1) : start;
}

/* A typed line has a tool of its own. */
static const char *listed_name(struct arena *arena, const struct route *route, enum method method)
{
    bool is_listed = route->method == method && route->operation != &query_operation;
    return is_listed ? menu_name(arena, route) : NULL;
}

json_t *menu_names(struct call *call, enum method method)
{
    const struct route_table *table = call->service->routes;
    json_t *names = json_array();
    json_t *seen = json_object();
    for (size_t index = 0; index < table->count; index++) {
        const char *name = listed_name(call->arena, &table->routes[index], method);
        if (name && !json_object_get(seen, name)) {
            json_object_set_new(seen, name, json_true());
            json_array_append_new(names, json_string(name));
        }
    }
    return names;
}

void menu_write(struct call *call, enum method method, bool has_examples, struct text *out)
{
    const struct route_table *table = call->service->routes;
    for (size_t index = 0; index < table->count; index++) {
        const struct operation *operation = table->routes[index].operation;
        const char *name = listed_name(call->arena, &table->routes[index], method);
        if (!name) {
            continue;
        }
        bool is_titled = !has_examples || method == METHOD_GET;
        text_add_format(out, "\n%s:", name);
        if (is_titled) {
            text_add_format(out, " %s", operation->title);
        }
        if (has_examples) {
            text_add_format(out, " %s", operation->example ? operation->example : "{}");
        }
    }
}

static const struct route *find_by_name(struct call *call, const char *typed, bool wants_record)
{
    const struct route_table *table = call->service->routes;
    const struct route *found = NULL;
    for (const struct route *route = table->routes; route < table->routes + table->count; route++) {
        const char *name = menu_name(call->arena, route);
        if (name && strcmp(name, typed) == 0 && (!found || gives_record(route) == wants_record)) {
            found = route;
        }
    }
    return found;
}

/* "damage" is as near to pokemon/damage as a slip of one letter is. */
static bool refuse_route(struct call *call, const char *typed)
{
    const struct route_table *table = call->service->routes;
    struct suggester suggester;
    suggester_start(&suggester, typed, strlen(typed));
    const char *last = "";
    for (size_t index = 0; index < table->count; index++) {
        const char *name = menu_name(call->arena, &table->routes[index]);
        if (name && strcmp(name, last) != 0) {
            const char *slash = strrchr(name, '/');
            const char *compared = slash && !strchr(typed, '/') ? slash + 1 : name;
            struct folded folded;
            fold_name(compared, strlen(compared), &folded);
            suggester_offer_folded(&suggester, name, folded.bytes);
            last = name;
        }
    }
    struct error *error = problem_add(call->problem, ERROR_UNKNOWN_NAME, "/route",
                                      "No tool has the route %s.", text_quoted(call->arena, typed));
    error->suggestions = suggester.best;
    return false;
}

bool menu_find(struct call *call, const char *typed, bool wants_record, struct target *target)
{
    typed += *typed == '/';
    typed += text_starts_with(typed, "v1/") ? strlen("v1/") : 0;
    *target = (struct target){find_by_name(call, typed, wants_record), .path = "", .query = ""};
    if (!target->route) {
        *target = target_find_any(call->service->routes, call->arena, typed);
    }
    return (target->route && menu_name(call->arena, target->route)) || refuse_route(call, typed);
}
