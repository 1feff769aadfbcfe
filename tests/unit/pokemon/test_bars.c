/* /infer's reading of an HP bar, against every HP that could show it. */
#include <stdio.h>

#include "reckoner/base/macros.h"
#include "support.h"

enum {
    BODY_CAPACITY = 512,
    FULL_BAR = 100,
    TOSS = 50, /* what Seismic Toss takes at level 50 */
};

/* At level 50 with no training, HP is the base stat and 75. */
static const struct {
    const char *generation;
    const char *species;
    int max_hp;
    bool rounds_down;
} targets[] = {
    {"9", "Snorlax", 235, false},
    {"9", "Mawile", 125, false},
    {"\"champions\"", "Snorlax", 235, true},
    {"\"champions\"", "Pikachu", 110, true},
};

static int bar_of(int target, int hp)
{
    int max_hp = targets[target].max_hp;
    if (hp <= 0 || hp == max_hp) {
        return hp <= 0 ? 0 : FULL_BAR;
    }
    return targets[target].rounds_down ? MAX(FULL_BAR * hp / max_hp, 1)
                                       : MIN((FULL_BAR * hp + max_hp - 1) / max_hp, FULL_BAR - 1);
}

static bool is_possible(int target, int before, int after)
{
    for (int hp = 1; hp <= targets[target].max_hp; hp++) {
        if (bar_of(target, hp) == before && bar_of(target, hp - TOSS) == after) {
            return true;
        }
    }
    return false;
}

static bool is_inferred(int target, int before, int after)
{
    char body[BODY_CAPACITY];
    snprintf(body, sizeof body,
             "{\"gen\":%s,\"pokemon\":{\"species\":\"%s\",\"level\":50,\"nature\":\"Hardy\","
             "\"evs\":{\"hp\":0}},\"observations\":[{\"move\":\"Seismic Toss\",\"attacker\":"
             "{\"species\":\"Pinsir\",\"level\":50},\"fromPercent\":%d,\"toPercent\":%d}]}",
             targets[target].generation, targets[target].species, before, after);
    json_t *reply = ask(200, "/v1/pokemon/infer", body);
    bool fits = json_array_size(at(reply, "/candidates")) > 0;
    json_decref(reply);
    return fits;
}

START_TEST(a_fall_of_the_bar_fits_only_if_some_hp_shows_it)
{
    int fall = FULL_BAR * TOSS / targets[_i].max_hp;
    for (int before = 1; before <= FULL_BAR; before++) {
        for (int after = MAX(before - fall - 2, 0); after <= before - fall + 2; after++) {
            ck_assert_msg(is_inferred(_i, before, after) == is_possible(_i, before, after),
                          "from %d%% to %d%%", before, after);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_fall_of_the_bar_fits_only_if_some_hp_shows_it, 0,
                        COUNT_OF(targets));
}
