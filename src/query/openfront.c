/* An OpenFront line: `of FORMULA {[key] value} [vs {[key] value}]`. */
#include "keys.h"
#include "reckoner/api/routes.h"
#include "reckoner/api/service.h"

#define ROUTES "/v1/openfront/"

/* Words that turn to one object of a formula's request. Those marked may stand for the formula. */
static const struct part {
    const char *words;
    const char *formula;
    const char *key;     /* NULL for the request itself */
    const char *bare[2]; /* the keys that numbers alone fill, in order */
    bool is_short_form;
} parts[] = {
    {"growth", "troops", NULL, {NULL}, true},
    {"trade|trade ship", "income", "tradeShip", {"distance"}, true},
    {"train", "income", "train", {NULL}, true},
    {"sam|sams", "nuke", "sams", {"level"}, true},
    {"from", "nuke", "from", {"x", "y"}},
    {"to", "nuke", "to", {"x", "y"}},
    {"victim", "nuke", "victim"},
    {"alliance", "timers", "alliance", {"startedAt"}, true},
};

static const struct synonym synonyms[] = {
    {"cities|city", "cityLevels"},    {"cities", "citiesVisited"},
    {"tile|land", "tiles"},           {"post|defence post", "defensePost"},
    {"fallout", "falloutRatio"},      {"width|front", "frontWidth"},
    {"target", "targetTroops"},       {"target", "targetTiles"},
    {"multiplier", "goldMultiplier"}, {"lvl|lv", "level"},
    {"factory", "factories"},         {0},
};

struct reader {
    struct query *query;
    const struct route *route;
    struct keys keys;
    const struct part *part; /* that the last words turned to; or NULL */
};

static const char *formula_of(const struct route *route)
{
    bool is_formula = route->method == METHOD_POST && !strncmp(route->path, ROUTES, strlen(ROUTES));
    return is_formula ? route->path + strlen(ROUTES) : NULL;
}

static const struct part *match_part(const struct line *line, size_t index)
{
    for (size_t row = 0; row < COUNT_OF(parts); row++) {
        if (line_match(line, index, parts[row].words)) {
            return &parts[row];
        }
    }
    return NULL;
}

/* Returns the route that the line's first word names, by its own name or by a short form. */
static const struct route *find_route(const struct route_table *table, const struct line *line)
{
    const struct part *part = match_part(line, 0);
    for (size_t index = 0; index < table->count; index++) {
        const char *formula = formula_of(&table->routes[index]);
        if (formula && (line_match(line, 0, formula) ||
                        (part && part->is_short_form && strcmp(part->formula, formula) == 0))) {
            return &table->routes[index];
        }
    }
    return NULL;
}

static bool read_part(struct reader *reader)
{
    struct query *query = reader->query;
    struct arena *arena = query->call->arena;
    const struct part *part = match_part(&query->line, query->line.next);
    if (!part || strcmp(part->formula, formula_of(reader->route)) != 0) {
        return false;
    }
    line_take(&query->line, part->words);
    if (!part->key) {
        return true;
    }
    const struct field *field = schema_field(reader->route->operation->request, part->key);
    reader->part = part;
    if (field->kind == FIELD_LIST) {
        size_t count = json_array_size(tree_get(query->request, part->key));
        reader->keys.preferred = text_format(arena, "%s/%zu/", part->key, count);
        keys_add(&reader->keys, arena, field->item->schema, reader->keys.preferred);
        tree_append(query->request, part->key, json_object());
    } else {
        reader->keys.preferred = text_format(arena, "%s/", part->key);
        query_imply(query, part->key, json_object());
    }
    return true;
}

/* Returns the path that a number with no key would fill, or NULL. */
static const char *bare_path(const struct reader *reader)
{
    const struct part *part = reader->part;
    for (size_t index = 0; part && index < COUNT_OF(part->bare) && part->bare[index]; index++) {
        const char *path = text_format(reader->query->call->arena, "%s%s", reader->keys.preferred,
                                       part->bare[index]);
        if (!tree_get(reader->query->request, path)) {
            return path;
        }
    }
    return NULL;
}

/* Returns the start of the paths of the player who is attacked, or NULL if there is none. */
static const char *opponent_of(const struct route *route)
{
    const struct schema *schema = route->operation->request;
    if (schema_field(schema, "defender")) {
        return "defender/";
    }
    return schema_field(schema, "victim") ? "victim/" : NULL;
}

static void read_term(struct reader *reader)
{
    struct query *query = reader->query;
    struct line *line = &query->line;
    const char *bare = bare_path(reader);
    reader->keys.takes_bare_number = bare != NULL;
    if (opponent_of(reader->route) && line_take(line, VERSUS)) {
        reader->part = NULL;
        reader->keys.preferred = opponent_of(reader->route);
        reader->keys.barred = "attacker/";
        if (reader->keys.preferred[0] == 'd' && line->next == line->count) {
            query_refuse(query, line->next - 1, ERROR_REQUIRED,
                         "The defender's troops and tiles must follow \"vs\".");
        }
    } else if (read_part(reader) || keys_read(query, &reader->keys)) {
        return;
    } else if (bare && word_is_quantity(line_word(line, line->next))) {
        keys_read_number(query, &reader->keys, bare);
    } else if (!line_take(line, ",|with|and|on|at|in|a")) {
        query_refuse_word(query, line->next);
    }
}

/* A SAM with no place stands on the target. */
static void place_sams(json_t *request)
{
    json_t *sams = tree_get(request, "sams");
    json_t *target = tree_get(request, "to");
    for (size_t index = 0; index < json_array_size(sams); index++) {
        json_t *sam = json_array_get(sams, index);
        if (!tree_get(sam, "x") && !tree_get(sam, "y")) {
            json_object_update(sam, json_pack("{si si}", "x", 0, "y", 0));
            json_object_update(sam, target);
        }
    }
}

/* A request's weights are relative, so "30% mountain" alone would mean nothing but mountain. */
static void check_terrain_shares(struct query *query)
{
    const double least_whole = 0.985; /* three times 33% will do */
    json_t *mix = tree_get(query->request, "terrain");
    double sum = 0;
    for (void *pair = json_object_iter(mix); pair; pair = json_object_iter_next(mix, pair)) {
        sum += json_number_value(json_object_iter_value(pair));
    }
    size_t count = json_object_size(mix);
    if ((count == 1 && sum != 1) || (count > 1 && sum < least_whole)) {
        query_refuse(query, SIZE_MAX, ERROR_REQUIRED,
                     "Give all of the terrain, as in \"70%% plains 30%% mountain\".");
    }
}

static bool read_openfront(struct query *query)
{
    struct line *line = &query->line;
    struct reader reader = {query,
                            find_route(query->call->service->routes, line),
                            {query->request, .synonyms = synonyms}};
    if (line->count == 0) {
        return query_refuse(query, 0, ERROR_REQUIRED,
                            "A formula must follow, as in \"of troops 50k tiles\".");
    }
    if (!reader.route) {
        return query_refuse_word(query, 0);
    }
    query->route = reader.route->path;
    line_take(line, formula_of(reader.route));
    keys_add(&reader.keys, query->call->arena, reader.route->operation->request, "");
    if (line_find(line, VERSUS) < line->count) {
        reader.keys.barred = opponent_of(reader.route);
    }
    while (query_continues(query)) {
        read_term(&reader);
    }
    const struct call *call = query->call;
    if (!problem_failed(call->problem) && !call->budget->spent && !call->arena->failed) {
        check_terrain_shares(query);
    }
    place_sams(query->request);
    query_imply(query, "troopUnits", json_string("screen"));
    if (query->defaults.ruleset) {
        query_imply(query, "ruleset", json_string(query->defaults.ruleset->name));
    }
    return true;
}

static void list_openfront(const struct query *query, struct vocabulary *vocabulary)
{
    const struct route *route =
        vocabulary->place > 0 ? find_route(query->call->service->routes, &query->line) : NULL;
    for (size_t row = 0; row < COUNT_OF(parts); row++) {
        if (route ? strcmp(parts[row].formula, formula_of(route)) == 0 : parts[row].is_short_form) {
            vocabulary_add_phrase(vocabulary, parts[row].words);
        }
    }
    if (route) {
        struct keys keys = {0};
        keys_add(&keys, vocabulary->arena, route->operation->request, "");
        keys_list(query, &keys, vocabulary);
        return;
    }
    const struct route_table *table = query->call->service->routes;
    for (size_t index = 0; index < table->count; index++) {
        const char *formula = formula_of(&table->routes[index]);
        if (formula) {
            vocabulary_add_phrase(vocabulary, formula);
        }
    }
}

const struct grammar openfront_grammar = {",=", read_openfront, list_openfront};
