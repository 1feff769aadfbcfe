/* What the abilities need, by their descriptions in the games. */
#include "reckoner/pokemon/conditions.h"
#include "support.h"

START_TEST(a_condition_goes_by_the_generation)
{
    ck_assert_int_eq(ability_condition(8, ABILITY_SLUSH_RUSH)->weather, WEATHER_HAIL);
    ck_assert_int_eq(ability_condition(9, ABILITY_SLUSH_RUSH)->weather, WEATHER_SNOW);
    ck_assert(!ability_condition(9, ABILITY_SLUSH_RUSH)->is_set);
    ck_assert(ability_condition(9, ABILITY_SNOW_WARNING)->is_set);
    ck_assert_int_eq(ability_condition(4, ABILITY_DEFEATIST)->pinch, 0);
    ck_assert_int_eq(ability_condition(5, ABILITY_DEFEATIST)->pinch, 2);
    ck_assert_int_eq(ability_condition(9, ABILITY_BLAZE)->pinch, 3);
    ck_assert_uint_eq(ability_condition(9, ABILITY_LEVITATE)->generations, 0);
}
END_TEST

START_TEST(an_item_is_for_attack_or_not)
{
    static const char *const names[] = {"Choice Band", "Choice Specs", "Life Orb",
                                        "Expert Belt", "Loaded Dice",  "Charcoal"};
    const struct dex *dex = &test_catalog()->pokemon->dexes[9];
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        ck_assert(item_strengthens(dex_item(dex, names[index])));
    }
    ck_assert(!item_strengthens(dex_item(dex, "Assault Vest")));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_condition_goes_by_the_generation);
    tcase_add_test(tests, an_item_is_for_attack_or_not);
}
