/* Work that is not charged escapes the budget, so each loop must cost at least its arithmetic. */
#include "reckoner/api/dispatch.h"
#include "reckoner/routes/table.h"
#include "support.h"

/* A unit is about a nanosecond, and no processor takes less than these. */
enum {
    DIVISION = 2, /* or a square root */
    POWER = 5,    /* or an exponential or a logarithm */
    AMPLE_UNITS = 1 << 22,
};

#define VICTIM(tiles_hit) \
    "\"victim\":{\"troops\":1000000,\"tiles\":90000,\"tilesHit\":" tiles_hit "}"
#define FAR_SILO "\"from\":{\"x\":10000,\"y\":0}"
#define WIDE_ATTACK(troops) "\"frontWidth\":5000,\"attacker\":{\"troops\":" troops "}"

/* The second request of each row does so much more than the first. */
static const struct {
    const char *route;
    const char *requests[2];
    int least_more_units;
} rows[] = {
    {"/v1/openfront/troops",
     {"{\"tiles\":1000000,\"ticks\":0}", "{\"tiles\":1000000,\"ticks\":500}"},
     500 * POWER},
    {"/v1/openfront/nuke", {"{" VICTIM("1") "}", "{" VICTIM("10001") "}"}, 10000 * DIVISION},
    {"/v1/openfront/nuke",
     {"{\"unit\":\"warhead\"," VICTIM("1") "}", "{\"unit\":\"warhead\"," VICTIM("10001") "}"},
     10000 * POWER},
    /* A flight has 500 chords, and from 10,000 tiles away over 1,000 ticks. */
    {"/v1/openfront/nuke", {"{}", "{\"from\":{\"x\":10,\"y\":0}}"}, 500 * DIVISION},
    {"/v1/openfront/nuke", {"{\"from\":{\"x\":10,\"y\":0}}", "{" FAR_SILO "}"}, 1000 * DIVISION},
    /* Neutral plains take 16 troops a tile, and a front of one tile takes two tiles a tick. */
    {"/v1/openfront/battle",
     {"{" WIDE_ATTACK("16000") "}", "{" WIDE_ATTACK("176000") "}"},
     10000 * DIVISION},
    {"/v1/openfront/battle",
     {"{" WIDE_ATTACK("160000") "}", "{\"frontWidth\":1,\"attacker\":{\"troops\":160000}}"},
     4900 * DIVISION},
    /* Against a player, each of the same 10,000 tiles has two logarithms and two exponentials. */
    {"/v1/openfront/battle",
     {"{" WIDE_ATTACK("160000") "}",
      "{" WIDE_ATTACK("1000000") ",\"defender\":{\"troops\":0,\"tiles\":10099}}"},
     10000 * 4 * POWER},
    /* With 1,000 ships at sea, a port waits for over 3,000 checks. */
    {"/v1/openfront/income",
     {"{\"ruleset\":\"v31\",\"tradeShip\":{\"distance\":1,\"ships\":1}}",
      "{\"ruleset\":\"v31\",\"tradeShip\":{\"distance\":1,\"ships\":1000}}"},
     3000 * DIVISION},
};

static bool is_answered(const char *route, const char *body, uint64_t units)
{
    struct api_service service = api_service_make(&all_routes);
    service.limits.work = units;
    struct arena arena = arena_make(service.limits.memory);
    struct api_request request = {target_find(&all_routes, METHOD_POST, route), body, strlen(body)};
    struct api_response response;
    api_dispatch(&(struct api_context){&service, test_catalog(), &arena}, &request, &response);
    arena_release(&arena);
    return response.status == STATUS_OK;
}

static int units_needed(const char *route, const char *body)
{
    int too_few = 0;
    int enough = AMPLE_UNITS;
    ck_assert_msg(is_answered(route, body, AMPLE_UNITS), "%s", body);
    while (enough - too_few > 1) {
        int middle = (too_few + enough) / 2;
        *(is_answered(route, body, (uint64_t)middle) ? &enough : &too_few) = middle;
    }
    return enough;
}

START_TEST(more_work_takes_more_of_the_budget)
{
    int less = units_needed(rows[_i].route, rows[_i].requests[0]);
    int more = units_needed(rows[_i].route, rows[_i].requests[1]);
    ck_assert_int_ge(more - less, rows[_i].least_more_units);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, more_work_takes_more_of_the_budget, 0, COUNT_OF(rows));
}
