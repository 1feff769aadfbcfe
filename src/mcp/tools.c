/* The four tools. They name no route: menu.c reads those off the table. */
#include "tools.h"

#include <inttypes.h>

#include "keys.h"
#include "menu.h"
#include "reckoner/query/query.h"
#include "reckoner/schema/decoder.h"

enum {
    LONGEST_ROUTE = 2000,
    UNITS_PER_DESCRIPTION = 2 * 1000 * 1000,
};

struct tool_arguments {
    const char *text;
    const char *route;
    json_t *request;
    bool is_full;
    bool wants_reply;
};

// clang-format off
#define ROUTE_FIELD(meaning) \
    TEXT(struct tool_arguments, route, "route", .required = true, .min = 1, .max = LONGEST_ROUTE, \
         .doc = (meaning))
#define FULL_FIELD \
    BOOL(struct tool_arguments, is_full, "full", \
         .doc = "Keeps long lists, such as a distribution's `pmf`, which are otherwise left out, " \
                "and repeats the JSON reply as text.")

static const struct field query_fields[] = {
    TEXT(struct tool_arguments, text, "text", .required = true, .min = 1, .max = QUERY_TEXT_LIMIT,
         .doc = "One question, in players' shorthand and not in sentences."),
    FULL_FIELD,
};
static const struct schema query_schema = {SCHEMA("QueryTool", struct tool_arguments, query_fields)};

static const struct field calculate_fields[] = {
    ROUTE_FIELD("The calculation."),
    CUSTOM(struct tool_arguments, request, "request", &any_object,
           .doc = "The route's keys. An example for each route:"),
    FULL_FIELD,
};
static const struct schema calculate_schema = {
    SCHEMA("CalculateTool", struct tool_arguments, calculate_fields)};

static const struct field lookup_fields[] = {
    ROUTE_FIELD("The kind of record."),
    CUSTOM(struct tool_arguments, request, "request", &any_object,
           .doc = "The route's keys. Examples:"),
    FULL_FIELD,
};
static const struct schema lookup_schema = {SCHEMA("LookupTool", struct tool_arguments, lookup_fields)};

static const struct field describe_fields[] = {
    ROUTE_FIELD("A route of `calculate` or `lookup`, such as dnd/dpr."),
    BOOL(struct tool_arguments, wants_reply, "reply",
         .doc = "Gives the keys of the route's reply, in place of its request's."),
};
static const struct schema describe_tool_schema = {
    SCHEMA("DescribeTool", struct tool_arguments, describe_fields)};
// clang-format on

static bool has_error(const struct problem *problem, enum error_code code)
{
    for (size_t index = 0; index < problem->error_count; index++) {
        if (problem->errors[index].code == code) {
            return true;
        }
    }
    return false;
}

static bool run_query(struct call *call, struct tool_use *use)
{
    struct outcome outcome;
    json_t *request = json_pack("{ss}", "text", use->arguments->text);
    if (!request || !call_run(call, &query_operation, request, &outcome)) {
        if (has_error(call->problem, ERROR_SYNTAX) ||
            has_error(call->problem, ERROR_UNKNOWN_NAME)) {
            use->advice =
                "The lines \"help pokemon\", \"help dnd\" and \"help openfront\" list the "
                "words of a line, lookup finds names, and calculate takes the rest.";
        }
        return false;
    }
    /* Help has no reading, and the words that it lists are only in its JSON. */
    bool is_full = use->arguments->is_full || !outcome_gist(&outcome).reading;
    return result_of_outcome(call, &outcome, is_full, &use->result);
}

/* A message may be as large as a replay, but the request in it only as large as its route takes. */
static bool check_size(struct call *call, const struct target *target, const json_t *request)
{
    uint64_t limit = api_body_limit(call->service, target);
    return json_dumpb(request, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY) <= limit ||
           call_refuse(call, ERROR_OUT_OF_RANGE, "",
                       "The request is over this route's limit of %" PRIu64 " bytes.", limit);
}

/* An empty name is an absent one, which a list's table does not know, and so it is dropped. */
static bool names_record(json_t *request)
{
    json_t *name = json_object_get(request, "name");
    if (json_is_null(name) || (json_is_string(name) && json_string_length(name) == 0)) {
        json_object_del(request, "name");
    }
    return json_object_get(request, "name") != NULL;
}

static const char *advise_on_keys(struct call *call, const struct route *route)
{
    const struct problem *problem = call->problem;
    if (!has_error(problem, ERROR_UNKNOWN_KEY) && !has_error(problem, ERROR_REQUIRED) &&
        !has_error(problem, ERROR_WRONG_TYPE)) {
        return NULL;
    }
    struct text advice = text_make(call->arena);
    keys_write_known(&advice, route->operation->request, problem);
    text_add_format(&advice, "The tool describe explains the keys of %s.",
                    menu_name(call->arena, route));
    return text_string(&advice);
}

/* An assistant passes on a player's figures, and may never read how they were taken. */
static bool check_doubt(struct call *call, const struct outcome *outcome)
{
    const struct operation *operation = outcome->operation;
    const struct doubt *doubt = operation->doubt ? operation->doubt(outcome->request) : NULL;
    return !doubt || call_refuse(call, ERROR_REQUIRED, doubt->pointer, "%s", doubt->detail);
}

static bool run_route(struct call *call, struct tool_use *use)
{
    json_t *request = use->arguments->request;
    /* Assistants often send an object as its text. */
    if (json_is_string(request)) {
        request = call_parse(call, json_string_value(request), json_string_length(request));
        if (!request) {
            return false;
        }
    }
    struct target target;
    if (!menu_find(call, use->arguments->route, names_record(request), &target) ||
        !check_size(call, &target, request)) {
        return false;
    }
    struct outcome outcome;
    if (!target_run(&target, call, request, &outcome)) {
        use->advice = advise_on_keys(call, target.route);
        return false;
    }
    return check_doubt(call, &outcome) &&
           result_of_outcome(call, &outcome, use->arguments->is_full, &use->result);
}

static void add_description(struct text *text, const char *name, const struct operation *operation,
                            bool wants_reply)
{
    text_add_format(text, "%s%s: %s\n%s", text->length > 0 ? "\n\n" : "", name, operation->title,
                    operation->description);
    if (wants_reply) {
        keys_write(text, operation->reply, DIRECTION_REPLY);
        return;
    }
    text_add_format(text, "\nExample request: %s", operation->example ? operation->example : "{}");
    keys_write(text, operation->request, DIRECTION_REQUEST);
}

static bool run_describe(struct call *call, struct tool_use *use)
{
    struct target target;
    if (!menu_find(call, use->arguments->route, false, &target) ||
        !budget_charge(call->budget, UNITS_PER_DESCRIPTION)) {
        return false;
    }
    const struct route_table *table = call->service->routes;
    const char *wanted = menu_name(call->arena, target.route);
    struct text text = text_make(call->arena);
    for (size_t index = 0; wanted && index < table->count; index++) {
        const char *name = menu_name(call->arena, &table->routes[index]);
        if (name && strcmp(name, wanted) == 0) {
            add_description(&text, name, table->routes[index].operation,
                            use->arguments->wants_reply);
        }
    }
    use->result.text = text_string(&text);
    return true;
}

/* Some clients cut a description at 2,048 characters, so the examples stand with the arguments. */
const struct tool mcp_tools[TOOL_COUNT] = {
    {"query", "Ask in one line",
     "Exact damage and odds for Pokémon, D&D 5e and OpenFront, from one typed line. Try this "
     "first. The answer's \"Read as\" shows how the line was understood, and is itself a line to "
     "amend. By default Pokémon are in gen 9 Singles at level 100, with no EVs or item; `usual` "
     "gives the most used set. D&D is by the 2014 rules unless you say 2024; a character gets "
     "default scores and gear, which the reply's `assumptions` list. Only the SRD's monsters and "
     "spells are built in: for others, give numbers. OpenFront's troops are as on the screen; an "
     "attack needs the defender's cap (50k/142k) or tiles. `help pokemon`, `help dnd` and "
     "`help openfront` list all the words. Examples:",
     &query_schema, run_query, METHOD_OTHER, .shows_lines = true},
    {"calculate", "Run a calculation",
     "Any calculation for Pokémon, D&D 5e or OpenFront, from a JSON request: for teams, pastes, "
     "battle logs and whatever else `query` cannot say. `describe` lists a route's keys. Chances "
     "run from 0 to 1. Where OpenFront's troops are counted, give \"troopUnits\":\"screen\" for "
     "the figures that a player sees. The routes:",
     &calculate_schema, run_route, METHOD_POST},
    {"lookup", "Look up game data",
     "Reference data: Pokémon's species, moves, items, types, usage and most used sets; D&D's "
     "monsters and spells (the SRD's), weapons and classes; OpenFront's maps and rules. With "
     "`name` in the request it gives that whole record. Without, it gives a list, which `q` (part "
     "of a name), `limit` and `offset` narrow. Pokémon's routes also take `gen` or `format`, and "
     "D&D's `rules` (2014 or 2024). For what a species learns, list pokemon/moves by `species`.",
     &lookup_schema, run_route, METHOD_GET},
    {"describe", "List a route's keys",
     "What a route of `calculate` or `lookup` does, an example, and each key with its type, "
     "bounds, default and meaning. Ask before you use a key that no example shows.",
     &describe_tool_schema, run_describe, METHOD_OTHER},
};
