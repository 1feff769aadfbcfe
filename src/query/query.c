/* From a line to its grammar, and from the request that this builds to a result. */
#include "grammar.h"
#include "reckoner/api/form.h"
#include "reckoner/api/service.h"

enum {
    UNITS_PER_LINE = 50 * 1000,
    UNITS_PER_BYTE = 1000, /* to fold, split and look up */
    MOST_WORDS = 150,
};

static bool read_help(struct query *query)
{
    (void)query;
    return true;
}

static bool read_unnamed(struct query *query);
static void list_openings(const struct query *query, struct vocabulary *vocabulary);

static const struct grammar help_grammar = {"", read_help, list_openings};
static const struct grammar unnamed_grammar = {"", read_unnamed, list_openings};

/* The first words that pick a grammar. A later row may follow an earlier one. */
static const struct opening {
    const char *words;
    const struct grammar *grammar;
} openings[] = {
    {"help|?", &help_grammar},
    {"pokemon", &damage_grammar},
    {"odds", &odds_grammar},
    {"speed|stats", &stats_grammar},
    {"weak|weakness|weaknesses", &weakness_grammar},
    {"dpr|dnd", &dnd_grammar},
    {"dice", &dice_grammar},
    {"of|openfront", &openfront_grammar},
};

static void list_openings(const struct query *query, struct vocabulary *vocabulary)
{
    for (size_t index = 0; index < COUNT_OF(openings); index++) {
        vocabulary_add_phrase(vocabulary, openings[index].words);
    }
    list_dnd_openings(query, vocabulary);
    damage_grammar.list(query, vocabulary);
}

/* It is most likely half of a Pokémon line, whose reader can best say what is wrong with it. */
static bool read_unnamed(struct query *query)
{
    if (query->line.count == 0) {
        return query_refuse(query, 0, ERROR_REQUIRED, "The line is empty; try \"help\".");
    }
    line_split(&query->line, query->call->arena, damage_grammar.marks);
    return damage_grammar.read(query);
}

/* A format may stand before a first word, as in "vgc speed ...", and is kept as a default. */
static const struct grammar *take_opening(struct query *query)
{
    struct line *line = &query->line;
    struct query_defaults defaults = query->defaults;
    size_t index = line->next;
    for (size_t count = 1; count > 0; index += count) {
        count = defaults_match_format(line, index, &defaults);
    }
    for (size_t row = 0; row < COUNT_OF(openings); row++) {
        size_t count = line_match(line, index, openings[row].words);
        /* Speed Boost and Weak Armor are abilities. */
        if (count > 0 && !line_match(line, index, "speed boost|weak armor")) {
            line->next = index + count;
            query->defaults = defaults;
            return openings[row].grammar;
        }
    }
    return NULL;
}

static const struct grammar *pick_grammar(struct query *query)
{
    const struct grammar *named = take_opening(query);
    if (named == &damage_grammar) {
        const struct grammar *narrower = take_opening(query);
        return narrower ? narrower : named;
    }
    if (named && named != &odds_grammar) {
        return named;
    }
    if (is_dnd_line(query)) {
        return &dnd_grammar;
    }
    bool has_versus = line_find(&query->line, VERSUS) < query->line.count;
    return named ? named : has_versus ? &damage_grammar : &unnamed_grammar;
}

bool query_open(struct call *call, const struct query_request *request, struct query *query)
{
    *query = (struct query){.call = call, .request = json_object()};
    if (!defaults_read(call, call->service->query_defaults, &query->defaults)) {
        return false;
    }
    query->defaults = defaults_merge(query->defaults, request->defaults);
    query->line = line_make(call->arena, request->text);
    if (!budget_charge(call->budget, UNITS_PER_LINE + strlen(query->line.text) * UNITS_PER_BYTE)) {
        return false;
    }
    line_split(&query->line, call->arena, ";,");
    query->grammar = pick_grammar(query);
    line_split(&query->line, call->arena, query->grammar->marks);
    if (query->line.count > MOST_WORDS) {
        return query_refuse(query, MOST_WORDS, ERROR_OUT_OF_RANGE, "A line has at most %d words.",
                            MOST_WORDS);
    }
    return !call->arena->failed;
}

bool query_read(struct call *call, const struct query_request *request, struct query *query)
{
    return query_open(call, request, query) && query->grammar->read(query) &&
           !problem_failed(call->problem) && !call->arena->failed && !call->budget->spent;
}

/* Whoever typed a line never saw the request, so a pointer into that moves into the message. */
static void blame_line(struct problem *problem)
{
    for (size_t index = 0; index < problem->error_count; index++) {
        struct error *error = &problem->errors[index];
        if (*error->pointer) {
            error->detail =
                text_format(problem->arena, "%s: %s", error->pointer + 1, error->detail);
        }
        error->pointer = "/text";
        error->line = 0;
        error->column = 0;
    }
}

bool query_run(struct query *query, struct outcome *outcome)
{
    struct call *call = query->call;
    struct target target = target_find_any(call->service->routes, call->arena, query->route);
    if (!target.route) {
        return target_refuse(&target, call);
    }
    json_t *request = query->request;
    if (target.route->method == METHOD_GET) {
        request = json_object();
        if (!request || !form_read_target(call, &target, request)) {
            return false;
        }
    }
    if (call_run(call, target.route->operation, request, outcome)) {
        return true;
    }
    blame_line(call->problem);
    return false;
}

const char *query_summary(struct query *query, const struct outcome *outcome)
{
    return query->summarise ? query->summarise(query, outcome) : outcome_gist(outcome).summary;
}
