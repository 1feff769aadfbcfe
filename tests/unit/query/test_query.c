/* Scrambled lines, the settings' check, and where a chart is drawn. */
#include <stdlib.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/chat/chat.h"
#include "reckoner/routes/table.h"
#include "support.h"

enum {
    SCRAMBLED_LINES = 4000
};

static const char *const odd_words[] = {
    "@",      "(",
    ")",      "[",
    ":",      ";",
    "/",      "=",
    "--",     "vs",
    "+",      "-9",
    "252+",   "0%",
    "1e99",   "9-1",
    "1,000",  "x0",
    "(9 BP)", "IVs",
    "tera",   "gen1",
    "z",      "dynamax",
    "no",     "level",
    "dc",     "-b",
    "once",   "resist",
    "sam",    "from",
    "smite",  "champions",
    "é",      "♀",
    ">=",     "d%",
    "2024",   "odds",
    "save",   "1-20",
    "over",   "3 turns",
    "5 hits", "99999999999999999999999",
};

static uint32_t next_random(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

/* Copies an example word by word, dropping some and slipping in others. */
static const char *scramble(struct arena *arena, const char *example, uint32_t *state)
{
    struct text line = text_make(arena);
    while (*example) {
        size_t length = strcspn(example, " ");
        uint32_t fate = next_random(state) % 10;
        if (fate < 2) {
            text_add(&line, odd_words[next_random(state) % COUNT_OF(odd_words)]);
            text_add(&line, next_random(state) % 4 ? " " : "");
        }
        text_add_bytes(&line, example, fate == 9 ? next_random(state) % length : length);
        text_add_char(&line, ' ');
        example += length + (example[length] == ' ');
    }
    return text_string(&line);
}

static void check_line(const char *line, size_t *answered)
{
    json_t *request = json_pack("{ss}", "text", line);
    char *body = json_dumps(request, 0);
    int status = 0;
    json_t *reply = dispatch_text("/v1/query", body, &status);
    ck_assert_msg(status == STATUS_OK || status == STATUS_UNPROCESSABLE, "%d: %s", status, line);
    if (status != STATUS_OK) {
        ck_assert_str_eq(string_at(reply, "/errors/0/pointer"), "/text");
    } else if (!strchr(string_at(reply, "/route"), '?')) {
        char *built = json_dumps(at(reply, "/request"), 0);
        json_t *direct = ask(STATUS_OK, string_at(reply, "/route"), built);
        ck_assert_msg(json_equal(direct, at(reply, "/result")), "another result: %s", line);
        json_decref(direct);
        free(built);
        ++*answered;
    }
    json_decref(ask(STATUS_OK, "/v1/query/complete", body));
    json_decref(reply);
    json_decref(request);
    free(body);
}

START_TEST(a_scrambled_line_is_refused_or_is_its_request)
{
    json_t *help = ask(STATUS_OK, "/v1/query", "{\"text\":\"help\"}");
    json_t *examples = at(help, "/examples");
    uint32_t state = 1;
    size_t answered = 0;
    for (size_t index = 0; index < SCRAMBLED_LINES; index++) {
        struct arena arena = arena_make(DEFAULT_MEMORY_LIMIT);
        json_t *example = json_array_get(examples, index % json_array_size(examples));
        check_line(scramble(&arena, string_at(example, "/text"), &state), &answered);
        arena_release(&arena);
    }
    ck_assert_uint_gt(answered, SCRAMBLED_LINES / 10);
    json_decref(help);
}
END_TEST

static bool is_quick(enum method method, const char *url, const char *body)
{
    struct api_service service = api_service_make(&all_routes);
    struct arena arena = arena_make(DEFAULT_MEMORY_LIMIT);
    struct api_context context = {&service, test_catalog(), &arena};
    struct api_request request = {target_find(&all_routes, method, url), body, strlen(body)};
    struct api_response response;
    bool quick = api_try(&context, &request, EFFORT_QUICK, &response);
    ck_assert(!quick || response.status == STATUS_OK);
    arena_release(&arena);
    return quick;
}

START_TEST(a_chart_leaves_the_connections_thread_and_a_line_does_not)
{
    ck_assert(!is_quick(METHOD_GET, "/v1/chart.png?q=1d6", ""));
    ck_assert(!is_quick(METHOD_GET, "/v1/chart.svg?q=1d6", ""));
    ck_assert(is_quick(METHOD_POST, "/v1/query",
                       "{\"text\":\"+1 252+ SpA Choice Specs Latios Draco Meteor vs. 252 HP / 0 "
                       "SpD Heatran in Sun: 249-294 (64.5 - 76.1%) -- guaranteed 2HKO\"}"));
    ck_assert(is_quick(METHOD_POST, "/v1/query/complete", "{\"text\":\"garchomp e\"}"));
}
END_TEST

#define KEY "0123456789abcdef0123456789abcdef0123456789abcdef0123456789ABCDEF"

static const struct {
    struct api_service service;
    const char *complaint; /* NULL if it is sound */
} settings[] = {
    {{.discord_public_key = KEY, .slack_signing_secret = "abc", .public_url = "http://a/b/"}},
    {{.query_defaults = "gen 8, doubles; level: 50 2024 v31"}},
    {{.discord_public_key = KEY "00"}, "RECKONER_DISCORD_PUBLIC_KEY"},
    {{.slack_signing_secret = "xoxb-1"}, "RECKONER_SLACK_SIGNING_SECRET"},
    {{.public_url = "example.org"}, "--public-url"},
    {{.public_url = "https://example.org/?a"}, "--public-url"},
    {{.query_defaults = "ruleset=v3"}, "v31"},
    {{.query_defaults = "level="}, "level"},
    {{.query_defaults = "{gen:8}"}, "JSON"},
    {{.query_defaults = "vgx"}, "\"vgx\" is no format"},
};

START_TEST(a_bad_setting_is_named)
{
    struct arena arena = arena_make(DEFAULT_MEMORY_LIMIT);
    const char *message = chat_start(&settings[_i].service, test_catalog(), &arena);
    const char *complaint = settings[_i].complaint;
    ck_assert_msg(complaint ? message && strstr(message, complaint) : !message, "%s",
                  message ? message : "no complaint");
    arena_release(&arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_scrambled_line_is_refused_or_is_its_request);
    tcase_add_test(tests, a_chart_leaves_the_connections_thread_and_a_line_does_not);
    tcase_add_loop_test(tests, a_bad_setting_is_named, 0, COUNT_OF(settings));
}
