/* The words that a request may use, each with its meaning and its generations. */
#include <string.h>

#include "reckoner/base/macros.h"
#include "reckoner/pokemon/vocabulary.h"
#include "support.h"

enum {
    LAST = GENERATION_CHAMPIONS
};

// clang-format off
static const struct {
    const struct choices *choices;
    const char *spellings[2]; /* the first is the one that replies use */
    int first;
    int last;
} words[] = {
    {&gender_choices,  {"M", "male"},                    1, LAST},
    {&gender_choices,  {"F", "female"},                  1, LAST},
    {&gender_choices,  {"N", "genderless"},              1, LAST},
    {&ailment_choices, {"brn", "burned"},                1, LAST},
    {&ailment_choices, {"par", "paralyzed"},             1, LAST},
    {&ailment_choices, {"psn", "poisoned"},              1, LAST},
    {&ailment_choices, {"tox", "toxic"},                 1, LAST},
    {&ailment_choices, {"slp", "asleep"},                1, LAST},
    {&ailment_choices, {"frz", "frozen"},                1, LAST},
    {&type_choices,    {"Dark"},                         2, LAST},
    {&type_choices,    {"Steel"},                        2, LAST},
    {&type_choices,    {"Fairy"},                        6, LAST},
    {&type_choices,    {"Stellar"},                      9, 9},
    {&weather_choices, {"Sun", "SunnyDay"},              2, LAST},
    {&weather_choices, {"Rain", "RainDance"},            2, LAST},
    {&weather_choices, {"Sand", "Sandstorm"},            2, LAST},
    {&weather_choices, {"Hail"},                         3, 8},
    {&weather_choices, {"Snow", "Snowscape"},            9, LAST},
    {&weather_choices, {"Harsh Sunshine", "DesolateLand"}, 6, 9},
    {&weather_choices, {"Heavy Rain", "PrimordialSea"},  6, 9},
    {&weather_choices, {"Strong Winds", "DeltaStream"},  6, 9},
    {&terrain_choices, {"Electric", "Electric Terrain"}, 6, LAST},
    {&terrain_choices, {"Grassy", "Grassy Terrain"},     6, LAST},
    {&terrain_choices, {"Misty", "Misty Terrain"},       6, LAST},
    {&terrain_choices, {"Psychic", "Psychic Terrain"},   7, LAST},
};
// clang-format on

START_TEST(each_spelling_has_its_meaning_in_its_generations)
{
    for (int index = 0; index < 2 && words[_i].spellings[index]; index++) {
        const char *spelling = words[_i].spellings[index];
        const struct choice *choice = choice_find(words[_i].choices, spelling, strlen(spelling));
        ck_assert_msg(choice, "%s is unknown", spelling);
        ck_assert_str_eq(choice_name(words[_i].choices, choice->value), words[_i].spellings[0]);
        for (int generation = 1; generation <= LAST; generation++) {
            bool is_there = !choice->editions || (choice->editions & GEN(generation));
            bool should_be = generation >= words[_i].first && generation <= words[_i].last;
            ck_assert_msg(is_there == should_be, "%s in gen %d", spelling, generation);
        }
    }
}
END_TEST

/* A value with no word could be neither stored nor given back. */
START_TEST(no_value_lacks_a_word)
{
    const struct choices *const lists[] = {&move_flag_choices, &move_target_choices, &stat_choices,
                                           &category_choices, &move_type_choices};
    const int counts[] = {FLAG_Z_MOVE + 1, TARGET_SELF, STAGED_STAT_COUNT, 3, TYPE_COUNT - 1};
    for (size_t index = 0; index < COUNT_OF(lists); index++) {
        ck_assert_int_eq(lists[index]->count, counts[index]);
    }
    ck_assert_ptr_null(choice_find(&type_choices, "???", strlen("???")));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_spelling_has_its_meaning_in_its_generations, 0,
                        COUNT_OF(words));
    tcase_add_test(tests, no_value_lacks_a_word);
}
