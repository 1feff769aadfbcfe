/* From a line to its one reading, and from that to a result. */
#include "reckoner/query/query.h"

#include "inquiry.h"
#include "reckoner/api/form.h"
#include "reckoner/api/service.h"
#include "reckoner/charts/chart.h"
#include "reckoner/query/tree.h"
#include "refusal.h"

enum {
    UNITS_PER_LINE = 10 * 1000,
    UNITS_PER_BYTE = 80,
    /* With the suggestions, this leaves any refusal within a connection's quick budget. */
    READING_UNITS = 500 * 1000,
};

const struct game *const query_games[GAME_COUNT] = {&pokemon_game, &dnd_game, &openfront_game,
                                                    &help_game};

size_t inquiry_games(const struct inquiry *inquiry, const struct game *games[GAME_COUNT])
{
    const struct token *first = inquiry->line.tokens;
    first += token_is_among(first, " calc ");
    for (size_t index = 0; index < GAME_COUNT; index++) {
        games[index] = query_games[index];
        if (token_is_among(first, games[index]->openings)) {
            games[0] = games[index];
            return 1;
        }
    }
    return GAME_COUNT;
}

bool inquiry_open(struct inquiry *inquiry, struct call *call, const struct query_request *request)
{
    *inquiry = (struct inquiry){call, .allowance = {READING_UNITS}};
    if (!defaults_read(call, call->service->query_defaults, &inquiry->defaults) ||
        !budget_charge(call->budget, UNITS_PER_LINE + strlen(request->text) * UNITS_PER_BYTE) ||
        !line_split(&inquiry->line, call->arena, request->text)) {
        return false;
    }
    inquiry->defaults = defaults_merge(inquiry->defaults, request->defaults);
    return inquiry->line.count <= TOKENS_MAX ||
           refuse_line(inquiry,
                       (struct objection){"A line has at most 250 words, numbers and marks.",
                                          ERROR_OUT_OF_RANGE, TOKENS_MAX});
}

bool inquiry_pay(struct inquiry *inquiry)
{
    struct budget allowance = inquiry->allowance;
    inquiry->allowance = (struct budget){READING_UNITS};
    return budget_charge(inquiry->call->budget, READING_UNITS - allowance.left) &&
           !inquiry->call->arena->failed;
}

/* The words that were taken for an edition may turn out to be something else: "hp 2024". */
static void search_game(struct attempt *attempt, struct rivals *rivals)
{
    struct lattice *lattice = &attempt->lattice;
    const struct game *game = lattice->grammar->game;
    search_readings(attempt, rivals);
    const struct reading *last = &rivals->items[rivals->count - (rivals->count > 0)];
    if (rivals->count == 0 || last->grammar != lattice->grammar || !game->editions) {
        return;
    }
    json_t *named = reading_get(last, WHOLE_LINE, game->edition_slot);
    int edition = named ? tree_choice(named, game->editions)
                        : game->usual_edition(&lattice->inquiry->defaults);
    if (edition != lattice->edition) {
        lattice->edition = edition;
        rivals->count = 0;
        lattice_rebuild(lattice);
        search_readings(attempt, rivals);
    }
}

/* Lists the attempts that understood most of the line, the one that got furthest first. */
static size_t find_likeliest(struct attempt *attempts, size_t game_count,
                             struct attempt **likeliest)
{
    size_t count = 0;
    size_t most = 0;
    for (struct attempt *attempt = attempts; attempt < attempts + game_count; attempt++) {
        size_t understood = lattice_count_understood(&attempt->lattice);
        count = understood > most ? 0 : count;
        most = MAX(most, understood);
        if (understood == most) {
            bool leads = count > 0 && attempt->lattice.reach > likeliest[0]->lattice.reach;
            likeliest[count++] = leads ? likeliest[0] : attempt;
            likeliest[0] = leads ? attempt : likeliest[0];
        }
    }
    return count;
}

static bool guess_names(const struct attempt *exact, struct rivals *rivals)
{
    struct attempt lenient = {exact->lattice};
    struct inquiry *inquiry = lenient.lattice.inquiry;
    lenient.lattice.leniency = MATCH_PREFIXES;
    lenient.lattice.edges =
        ARENA_ARRAY(inquiry->call->arena, struct edge *, inquiry->line.count + 1);
    if (lenient.lattice.edges && lattice_rebuild(&lenient.lattice) &&
        lenient.lattice.reach == inquiry->line.count) {
        search_readings(&lenient, rivals);
    }
    rivals->count = inquiry->allowance.spent ? 0 : rivals->count;
    return rivals->count > 0;
}

/* In "4 level 5 vs dragon" one game knows the most words, and another gets to the last. */
static bool guess_in_furthest(const struct attempt *attempts, size_t game_count,
                              const struct attempt *likeliest, struct rivals *rivals)
{
    const struct attempt *furthest = likeliest;
    for (const struct attempt *attempt = attempts; attempt < attempts + game_count; attempt++) {
        furthest = attempt->lattice.reach > furthest->lattice.reach ? attempt : furthest;
    }
    return furthest != likeliest && guess_names(furthest, rivals);
}

static bool find_rivals(struct inquiry *inquiry, struct rivals *rivals)
{
    struct attempt attempts[GAME_COUNT];
    const struct game *games[GAME_COUNT];
    size_t game_count = inquiry_games(inquiry, games);
    for (size_t index = 0; index < game_count; index++) {
        if (!lattice_build(&attempts[index].lattice, inquiry, games[index], MATCH_EXACTLY)) {
            return false;
        }
        if (attempts[index].lattice.reach == inquiry->line.count) {
            search_game(&attempts[index], rivals);
        }
    }
    if (inquiry->allowance.spent) {
        return refuse_line(inquiry, (struct objection){"The line can be read in too many ways. Say "
                                                       "it in fewer words.",
                                                       ERROR_SYNTAX, SIZE_MAX});
    }
    if (rivals->count > 0 || inquiry->call->arena->failed) {
        return rivals->count > 0;
    }
    struct attempt *likeliest[GAME_COUNT] = {attempts};
    size_t count = find_likeliest(attempts, game_count, likeliest);
    for (size_t index = 0; index < count; index++) {
        if (likeliest[index]->lattice.reach < inquiry->line.count) {
            search_readings(likeliest[index], rivals);
        }
    }
    return guess_names(likeliest[0], rivals) ||
           guess_in_furthest(attempts, game_count, likeliest[0], rivals) ||
           (!inquiry->call->arena->failed && refuse_attempts(likeliest, count));
}

static struct errand errand_of(const struct reading *reading)
{
    const struct game *game = reading->grammar->game;
    struct errand errand = {reading_question(reading)->route, json_object()};
    if (game->build && !reading->objection.text) {
        game->build(reading, &errand);
    }
    return errand;
}

/* In "without rage and reckless", the second may be off too. */
static void check_denial(struct reading *reading, const struct fact *denied)
{
    const struct token *joint = &reading->inquiry->line.tokens[denied->end];
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        const struct section *section = fact->rule->section;
        bool is_listed = token_is_among(joint, " and ") ||
                         (joint->mark == ',' && section == denied->rule->section);
        if (fact->first == denied->end + 1 && is_listed && section->is_deniable &&
            !fact->is_denied && !json_is_false(fact->value)) {
            reading_object(reading, fact, ERROR_CONFLICT,
                           "%s may be meant as off too. Write \"no\" before it, or put it first.",
                           fact_quoted(reading, fact));
        }
    }
}

static void resolve(struct reading *reading)
{
    for (size_t index = 0; index < reading->count; index++) {
        const struct fact *fact = &reading->facts[index];
        const struct term *term = &fact->rule->term;
        if (fact->is_denied) {
            check_denial(reading, fact);
        } else if (term->refusal) {
            reading_object(reading, fact, ERROR_UNSUPPORTED, "%s %s", fact_quoted(reading, fact),
                           term->refusal);
        } else if (term->note) {
            READING_NOTE(reading, "assumed", "%s %s", fact_quoted(reading, fact), term->note);
        }
    }
    if (reading->grammar->game->resolve && !reading->objection.text &&
        !reading_arena(reading)->failed) {
        reading->grammar->game->resolve(reading);
    }
}

/* A GET has its keys in its address. */
static const struct operation *prepare(struct call *call, const struct errand *errand,
                                       json_t **request)
{
    struct target target = target_find_any(call->service->routes, call->arena, errand->route);
    *request = errand->request;
    if (!target.route) {
        target_refuse(&target, call);
        return NULL;
    }
    if (target.route->method == METHOD_GET) {
        *request = json_object();
        return *request && form_read_target(call, &target, *request) ? target.route->operation
                                                                     : NULL;
    }
    return target.route->operation;
}

bool errand_is_valid(const struct call *call, const struct errand *errand)
{
    struct problem problem = problem_make(call->arena, 1);
    struct call trial = *call;
    trial.problem = &problem;
    json_t *request = NULL;
    const struct operation *operation = errand->route ? prepare(&trial, errand, &request) : NULL;
    return !errand->route || (operation && call_decode(&trial, operation->request, request));
}

/* Keeps the rivals that can be asked and differ in what they ask, or else the first. */
static size_t sift(struct rivals *rivals, struct errand *errands)
{
    size_t count = 0;
    for (size_t index = 0; index < rivals->count; index++) {
        struct reading *reading = &rivals->items[index];
        resolve(reading);
        errands[index] = errand_of(reading);
        bool stands =
            rivals->count == 1 ||
            (!reading->objection.text && errand_is_valid(reading->inquiry->call, &errands[index]));
        for (size_t other = 0; stands && other < count; other++) {
            stands = errands[other].route && errands[index].route &&
                     (strcmp(errands[other].route, errands[index].route) != 0 ||
                      !json_equal(errands[other].request, errands[index].request));
        }
        if (stands) {
            errands[count] = errands[index];
            rivals->items[count++] = *reading;
        }
    }
    return MAX(count, 1);
}

static void refuse_rivals(struct inquiry *inquiry, const struct rivals *rivals, size_t count)
{
    struct suggestions lines = {count};
    for (size_t index = 0; index < count; index++) {
        lines.names[index] = reading_print(&rivals->items[index]);
    }
    problem_add(inquiry->call->problem, ERROR_CONFLICT, "/text",
                "The line can be read in more than one way.")
        ->suggestions = lines;
}

bool inquiry_read(struct inquiry *inquiry, struct reading *reading, struct errand *errand)
{
    if (inquiry->line.count == 0) {
        refuse_line(inquiry, (struct objection){"some words; try \"help\"", ERROR_REQUIRED, 0});
        return false;
    }
    struct rivals rivals = {.count = 0};
    bool is_read = find_rivals(inquiry, &rivals);
    if (!inquiry_pay(inquiry) || !is_read || rivals.count == 0) {
        return false;
    }
    struct errand errands[RIVALS_MAX];
    size_t count = sift(&rivals, errands);
    if (inquiry->call->budget->spent || inquiry->call->arena->failed) {
        return false;
    }
    *reading = rivals.items[0];
    *errand = errands[0];
    if (count > 1) {
        refuse_rivals(inquiry, &rivals, count);
    } else if (reading->objection.text) {
        refuse_line(inquiry, reading->objection);
    }
    return count == 1 && !reading->objection.text;
}

/* The summary or a note names nearly all that bears on a result, so only the rest is in doubt. */
static bool is_in_doubt(const struct reading *reading, const struct fact *fact, struct gist gist)
{
    if (!fact->rule || !fact->rule->section->is_audited || *fact->slot == '?' || fact->is_denied ||
        fact->is_silent || (json_is_number(fact->value) && json_number_value(fact->value) == 0)) {
        return false;
    }
    const char *words = reading_print_fact(reading, fact);
    const char *last = strrchr(words, ' ') ? strrchr(words, ' ') + 1 : words;
    const char *versus = strstr(gist.summary, " vs. ");
    const char *found = strstr(versus && fact->part > 1 ? versus : gist.summary, last);
    if (versus && fact->part == 1 && fact->key && found > versus) {
        return true;
    }
    for (size_t index = 0; !found && index < gist.notes.count; index++) {
        found = strstr(gist.notes.items[index].text, last);
    }
    return !found;
}

/* Asks again without the words in doubt, and notes them if the answer is the same. */
static void audit(struct reading *reading, const struct outcome *outcome)
{
    struct gist gist = outcome_gist(outcome);
    struct reading without = reading_copy(reading);
    struct text words = text_make(reading_arena(reading));
    for (size_t index = 0; index < without.count; index++) {
        struct fact doubted = without.facts[index];
        if (!is_in_doubt(reading, &doubted, gist)) {
            continue;
        }
        text_add(&words, words.length > 0 ? " or " : "");
        text_add(&words, fact_quoted(reading, &doubted));
        for (struct fact *fact = without.facts; fact < without.facts + without.count; fact++) {
            fact_drop(fact->end == doubted.end ? fact : NULL);
        }
    }
    struct outcome other = {outcome->operation};
    other.reply =
        words.length ? reading_try(reading, other.operation, errand_of(&without).request) : NULL;
    if (other.reply && strcmp(outcome_gist(&other).summary, gist.summary) == 0) {
        READING_NOTE(reading, "inactive", "This result is the same without %s.",
                     text_string(&words));
    }
}

static void add_variant(const struct reading *reading, struct query *query)
{
    const struct game *game = reading->grammar->game;
    struct reading varied = game->vary ? reading_copy(reading) : *reading;
    const char *source = game->vary ? game->vary(&varied) : NULL;
    json_t *request = source ? errand_of(&varied).request : NULL;
    struct outcome outcome = {query->outcome.operation};
    outcome.reply = request ? reading_try(&varied, outcome.operation, request) : NULL;
    if (outcome.reply) {
        const char *summary = outcome_gist(&outcome).summary;
        query->usual = (struct query_variant){summary, reading_print(&varied), request, outcome};
        notes_add(&query->remarks, reading_arena(reading), "usualSets", "With %s: %s", source,
                  summary);
    }
}

static bool run(struct query *query, const struct errand *errand, struct reading *reading)
{
    struct call *call = reading->inquiry->call;
    json_t *request = NULL;
    const struct operation *operation = prepare(call, errand, &request);
    const struct outcome *known = &reading->inquiry->outcome;
    if (known->reply && known->operation == operation &&
        json_equal(reading->inquiry->tried, request)) {
        query->outcome = *known;
    } else if (!operation || !call_run(call, operation, request, &query->outcome)) {
        refuse_request(reading, request);
        return false;
    }
    if (reading->asks & reading->grammar->game->audited) {
        audit(reading, &query->outcome);
    }
    struct gist gist = outcome_gist(&query->outcome);
    query->summary =
        errand->summarise ? errand->summarise(call->arena, &query->outcome) : gist.summary;
    if (operation->write_brief) {
        struct text brief = text_make(call->arena);
        operation->write_brief(query->outcome.reply, &brief);
        query->summary = text_string(&brief);
    }
    query->notes = reading->notes;
    query->remarks = reading_copy(reading).notes;
    add_variant(reading, query);
    for (size_t index = 0; index < gist.notes.count; index++) {
        notes_add(&query->remarks, call->arena, gist.notes.items[index].code, "%s",
                  in_words(reading, gist.notes.items[index].text));
    }
    return true;
}

bool query_answer(struct call *call, const struct query_request *request,
                  enum query_purpose purpose, struct query *query)
{
    struct inquiry inquiry;
    struct reading reading;
    struct errand errand;
    if (!inquiry_open(&inquiry, call, request) || !inquiry_read(&inquiry, &reading, &errand)) {
        return false;
    }
    *query = (struct query){errand.route, errand.request, reading_print(&reading)};
    if (!errand.route) {
        help_list(call->arena, reading_text(&reading, WHOLE_LINE, "/~game"), &query->examples);
        return !call->arena->failed;
    }
    if (purpose == QUERY_FOR_CHART) {
        chart_amend_request(call, errand.route, errand.request);
    }
    return run(query, &errand, &reading) && !call->budget->spent && !call->arena->failed;
}
