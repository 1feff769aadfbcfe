/* Logs that repeat one turn: what a long battle costs, and that its shares last. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/base/macros.h"
#include "reckoner/routes/table.h"
#include "support.h"

enum {
    LONG_BATTLE = 300, /* turns, after which a product of chances is too small for a double */
    MEMORY_LIMIT = 2 << 20,
    LINES_CAPACITY = 256,
};

struct answer {
    json_t *reply;
    uint64_t work;
};

/* p1 is a given Arceus, and `opening` brings in p2's Pokémon as B. */
static struct answer study(const char *opening, const char *turn, int turns)
{
    struct arena arena = arena_make(MEMORY_LIMIT);
    struct api_service service = api_service_make(&all_routes);
    char *log = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&log, &length);
    ck_assert_ptr_nonnull(stream);
    fprintf(stream, "|gen|9\n|switch|p1a: A|Arceus|381/381\n%s", opening);
    for (int number = 1; number <= turns; number++) {
        fprintf(stream, "|turn|%d\n%s|upkeep\n", number, turn);
    }
    fclose(stream);
    json_t *fields = json_pack("{sss{s[s]}}", "log", log, "teams", "p1", "Arceus");
    char *body = json_dumps(fields, 0);
    struct api_request request = {target_find(&all_routes, METHOD_POST, "/v1/pokemon/replay"), body,
                                  strlen(body)};
    struct api_response response;
    service.limits.memory = MEMORY_LIMIT;
    api_dispatch(&(struct api_context){&service, test_catalog(), &arena}, &request, &response);
    ck_assert_int_eq(response.status, STATUS_OK);
    struct answer answer = {json_loads(text_string(&response.body), 0, NULL), response.work};
    arena_release(&arena);
    json_decref(fields);
    free(body);
    free(log);
    return answer;
}

/*
 * The hit is one roll in 16 of each variant that can deal it, so seeing it again favours none.
 * The log fits in the limit only if each turn gives its working memory back.
 */
START_TEST(a_long_battle_keeps_its_shares_in_little_memory)
{
    const char *opening = "|tier|[Gen 9] OU\n|switch|p2a: B|Garchomp|100/100\n";
    const char *turn = "|move|p2a: B|Earthquake|p1a: A\n|-damage|p1a: A|230/381\n"
                       "|move|p1a: A|Recover|p1a: A\n|-heal|p1a: A|381/381\n";
    json_t *brief = study(opening, turn, 2).reply;
    json_t *lengthy = study(opening, turn, LONG_BATTLE).reply;
    json_t *before = at(brief, "/sides/1/pokemon/0/candidates");
    json_t *after = at(lengthy, "/sides/1/pokemon/0/candidates");
    ck_assert_uint_gt(json_array_size(before), 1);
    ck_assert_uint_eq(json_array_size(after), json_array_size(before));
    for (size_t index = 0; index < json_array_size(before); index++) {
        ck_assert_double_eq_tol(number_at(json_array_get(after, index), "/share"),
                                number_at(json_array_get(before, index), "/share"), 1e-9);
    }
    json_decref(brief);
    json_decref(lengthy);
}
END_TEST

/* `items` counts those of a Flygon that may change a strike, and one for all the rest. */
static const struct {
    const char *turn;
    uint64_t items;
} strikes[] = {
    /* Choice Band and Specs, Muscle Band, Wise Glasses, Metronome, and the type's booster */
    {"|move|p2a: B|Dragon Claw|p1a: A\n|-damage|p1a: A|301/381\n", 7},
    /* Assault Vest */
    {"|move|p1a: A|Waterfall|p2a: B\n|-damage|p2a: B|70/100\n", 2},
};

static uint64_t work_of_ten_strikes(size_t row, const char *shown)
{
    char opening[LINES_CAPACITY];
    char turn[LINES_CAPACITY];
    snprintf(opening, sizeof opening, "|switch|p2a: B|Flygon|100/100\n%s", shown);
    snprintf(turn, sizeof turn, "%s|-heal|p1a: A|381/381\n|-heal|p2a: B|100/100\n",
             strikes[row].turn);
    struct answer few = study(opening, turn, 2);
    struct answer more = study(opening, turn, 12);
    ck_assert_ptr_null(at(more.reply, "/notes/1"));
    json_decref(few.reply);
    json_decref(more.reply);
    return more.work - few.work;
}

START_TEST(only_the_items_that_can_change_a_strike_are_tried)
{
    uint64_t known = work_of_ten_strikes(_i, "|-activate|p2a: B|item: Shed Shell\n");
    uint64_t unknown = work_of_ten_strikes(_i, "");
    ck_assert_uint_lt(known, unknown);
    ck_assert_uint_le(unknown, strikes[_i].items * known);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_long_battle_keeps_its_shares_in_little_memory);
    tcase_add_loop_test(tests, only_the_items_that_can_change_a_strike_are_tried, 0,
                        COUNT_OF(strikes));
}
