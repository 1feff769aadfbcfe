/* Every row of the tables of terms, and what must hold of any line that is made of them. */
#include <stdio.h>
#include <stdlib.h>

#include "query/grammar.h"
#include "query/inquiry.h"
#include "reckoner/api/dispatch.h"
#include "reckoner/routes/table.h"
#include "support.h"

enum {
    GAMES_WITH_TERMS = 3,
    MIXED_LINES = 1500,
    WORDS_MIXED_IN = 3,
    HOSTILE_LINES = 300,
};

static struct arena arena;
static size_t faults;

static void set_up(void)
{
    arena = arena_make(DEFAULT_MEMORY_LIMIT);
    faults = 0;
}

static void tear_down(void)
{
    arena_release(&arena);
    ck_assert_uint_eq(faults, 0);
}

static void fault(const char *what, const char *line, const char *detail)
{
    fprintf(stderr, "%s: %s\n    %s\n", what, line, detail ? detail : "");
    faults++;
}

static char *body_of(const char *line)
{
    json_t *request = json_pack("{ss}", "text", line);
    char *body = json_dumps(request, 0);
    json_decref(request);
    return body;
}

static json_t *send_line(const char *route, const char *line)
{
    char *body = body_of(line);
    int status = 0;
    json_t *reply = dispatch_text(route, body, &status);
    ck_assert_msg(status == STATUS_OK || status == STATUS_UNPROCESSABLE, "%d: %s", status, line);
    free(body);
    return reply;
}

static const char *reading_in(json_t *reply)
{
    return json_string_value(at(reply, "/reading"));
}

static void check_reading(const char *line, json_t *reply)
{
    json_t *again = send_line("/v1/query", reading_in(reply));
    if (!json_equal(at(again, "/request"), at(reply, "/request")) ||
        !json_equal(at(again, "/route"), at(reply, "/route"))) {
        fault("its reading asks something else", line, reading_in(reply));
    }
    json_decref(again);
}

static const char *in_host(const struct rule *rule, const char *words)
{
    const char *host = rule->section->host;
    int before = (int)strcspn(host, "_");
    return text_format(&arena, "%.*s%s%s", before, host, words, host + before + 1);
}

static bool is_shown(const struct rule *rule)
{
    return rule->section->meaning && !rule->term.refusal;
}

START_TEST(every_example_is_answered_and_so_is_its_reading)
{
    for (const struct rule *rule = grammar_of(query_games[_i])->rules; rule; rule = rule->next) {
        if (!is_shown(rule)) {
            continue;
        }
        const char *line = in_host(rule, rule_example(rule));
        json_t *reply = send_line("/v1/query", line);
        if (reading_in(reply)) {
            check_reading(line, reply);
        } else {
            fault("refused", line, string_at(reply, "/detail"));
        }
        json_decref(reply);
    }
}
END_TEST

static uint32_t next_random(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

static const struct rule *draw_rule(const struct game *game, uint32_t *state)
{
    const struct rule *drawn = grammar_of(game)->rules;
    size_t seen = 0;
    for (const struct rule *rule = grammar_of(game)->rules; rule; rule = rule->next) {
        if (is_shown(rule) && next_random(state) % ++seen == 0) {
            drawn = rule;
        }
    }
    return drawn;
}

/* An example's line, with the words of other examples put in between its own. */
static const char *draw_line(const struct game *game, uint32_t *state)
{
    const struct rule *first = draw_rule(game, state);
    const char *line = in_host(first, rule_example(first));
    for (uint32_t count = next_random(state) % WORDS_MIXED_IN + 1; count > 0; count--) {
        size_t cut = next_random(state) % (strlen(line) + 1);
        cut += cut > 0 ? strcspn(line + cut, " ") : 0;
        line = text_format(&arena, "%.*s %s %s", (int)cut, line,
                           rule_example(draw_rule(game, state)), line + cut);
    }
    return line;
}

START_TEST(the_reading_of_a_mixed_line_gives_the_same_request)
{
    const char *seed = getenv("SEED");
    uint32_t state = seed ? (uint32_t)strtoul(seed, NULL, 10) : 1;
    size_t answered = 0;
    for (size_t index = 0; index < MIXED_LINES; index++) {
        const char *line = draw_line(query_games[_i], &state);
        json_t *reply = send_line("/v1/query", line);
        if (reading_in(reply)) {
            check_reading(line, reply);
            answered++;
        }
        json_decref(reply);
    }
    ck_assert_uint_gt(answered, MIXED_LINES / 20);
}
END_TEST

/* The words of another example change the reading, unless that says as much already. */
START_TEST(no_term_is_dropped_in_silence)
{
    uint32_t state = 1;
    size_t answered = 0;
    for (size_t index = 0; index < MIXED_LINES; index++) {
        const char *line = draw_line(query_games[_i], &state);
        const struct rule *rule = draw_rule(query_games[_i], &state);
        const char *longer = text_format(&arena, "%s %s", line, rule_example(rule));
        json_t *without = send_line("/v1/query", line);
        json_t *with = send_line("/v1/query", longer);
        /* A printed power, or a generation, may only confirm what holds anyway. */
        const char *slot = rule->assignment_count > 0 ? rule->assignments[0].slot : "?";
        bool states = *slot != '?' && strcmp(slot, "~power") != 0 && strcmp(slot, "/gen") != 0;
        if (states && reading_in(with) &&
            json_equal(at(with, "/reading"), at(without, "/reading")) &&
            json_equal(at(with, "/notes"), at(without, "/notes")) &&
            !strstr(line, rule_example(rule))) {
            fault("read the same", longer, reading_in(with));
        }
        answered += reading_in(with) != NULL;
        json_decref(without);
        json_decref(with);
    }
    ck_assert_uint_gt(answered, MIXED_LINES / 100);
}
END_TEST

/* These have no filler, and no word that another implies. */
static const char *const spare_lines[] = {
    "gen8 vgc +1 252+ life-orb sand-veil garchomp earthquake vs -1 4 def burned heatran sand",
    "odds 252 specs latios draco-meteor vs 252 hp assault-vest tyranitar light-screen rocks",
    "solve jolly garchomp outspeed timid 252 gholdengo survive banded weavile ice-shard",
    "speed +1 252+ scarf paralyzed garchomp tailwind",
    "2024 2x +7 2d6+5 fire adv crit 19 bless ac 16 resist cold",
    "paladin 6 +1 longsword dueling smite blessed vs ogre",
    "3d8+2 drop-lowest >= 12",
    "v31 80k vs 40k 5k tiles traitor mountain post",
    "4th port x3",
};

START_TEST(no_word_is_dropped_in_silence)
{
    const char *line = spare_lines[_i];
    json_t *whole = send_line("/v1/query", line);
    ck_assert_msg(reading_in(whole), "refused: %s", line);
    for (const char *word = line; *word; word += strspn(word, " ")) {
        const char *rest = word + strcspn(word, " ");
        const char *shorter = text_format(&arena, "%.*s%s", (int)(word - line), line, rest);
        json_t *reply = send_line("/v1/query", shorter);
        if (json_equal(at(reply, "/reading"), at(whole, "/reading"))) {
            fault("read the same", shorter, line);
        }
        json_decref(reply);
        word = rest;
    }
    json_decref(whole);
}
END_TEST

static bool is_quick(const char *route, const char *line)
{
    struct api_service service = api_service_make(&all_routes);
    struct arena own = arena_make(DEFAULT_MEMORY_LIMIT);
    struct api_context context = {&service, test_catalog(), &own};
    char *body = body_of(line);
    struct api_request request = {target_find(&all_routes, METHOD_POST, route), body, strlen(body)};
    struct api_response response;
    bool quick = api_try(&context, &request, EFFORT_QUICK, &response);
    free(body);
    arena_release(&own);
    return quick;
}

/* A few examples' words again and again have the most readings, and a typo asks for suggestions. */
START_TEST(a_long_hostile_line_is_refused_within_the_quick_budget)
{
    static const char *const endings[] = {"", " garchmp", " dragon clw x", " ="};
    uint32_t state = 1;
    for (size_t index = 0; index < HOSTILE_LINES; index++) {
        const char *words[] = {rule_example(draw_rule(query_games[_i], &state)),
                               rule_example(draw_rule(query_games[_i], &state)), "to", "1"};
        struct text line = text_make(&arena);
        while (line.length < QUERY_TEXT_LIMIT - 80) {
            text_add_format(&line, "%s ", words[next_random(&state) % (index % 4 + 1)]);
        }
        text_add(&line, endings[index / 4 % COUNT_OF(endings)]);
        json_t *reply = send_line("/v1/query", text_string(&line));
        if (!reading_in(reply) && !is_quick("/v1/query", text_string(&line))) {
            fault("not quick", text_string(&line), NULL);
        }
        json_decref(reply);
    }
}
END_TEST

START_TEST(a_line_that_is_answered_is_its_own_first_completion)
{
    for (const struct rule *rule = grammar_of(query_games[_i])->rules; rule; rule = rule->next) {
        const char *line = is_shown(rule) ? in_host(rule, rule_example(rule)) : NULL;
        if (!line || strlen(line) > COMPLETION_LENGTH_MAX) {
            continue;
        }
        json_t *reply = send_line("/v1/query/complete", line);
        const char *first = json_string_value(at(reply, "/choices/0/value"));
        if (!first || strcmp(first, line) != 0) {
            fault("not completed as itself", line, first);
        }
        json_decref(reply);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, every_example_is_answered_and_so_is_its_reading, 0,
                        GAMES_WITH_TERMS);
    tcase_add_loop_test(tests, the_reading_of_a_mixed_line_gives_the_same_request, 0,
                        GAMES_WITH_TERMS);
    tcase_add_loop_test(tests, no_term_is_dropped_in_silence, 0, GAMES_WITH_TERMS);
    tcase_add_loop_test(tests, no_word_is_dropped_in_silence, 0, COUNT_OF(spare_lines));
    tcase_add_loop_test(tests, a_long_hostile_line_is_refused_within_the_quick_budget, 0,
                        GAMES_WITH_TERMS);
    tcase_add_loop_test(tests, a_line_that_is_answered_is_its_own_first_completion, 0,
                        GAMES_WITH_TERMS);
}
