/* The data's fit with the rules, and the step-by-step battle that analyses build on. */
#include <string.h>

#include "pokemon/analysis/position_key.h"
#include "reckoner/api/pokemon/damage.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/charts/chart.h"
#include "reckoner/pokemon/knockout.h"
#include "reckoner/pokemon/paste.h"
#include "support.h"

static const struct dex *dex_of(int generation)
{
    return &test_catalog()->pokemon->dexes[generation];
}

static struct pokemon make(const char *species, const char *ability, const char *item)
{
    const struct dex *dex = dex_of(9);
    struct pokemon pokemon = {
        .species = dex_species(dex, species),
        .ability = name_index_find(&dex->abilities, ability, strlen(ability)),
        .item = name_index_find(&dex->items, item, strlen(item)),
    };
    pokemon_fill_defaults(&pokemon, 9);
    return pokemon;
}

static int effect_at(const char *member, size_t size)
{
    return size == sizeof(uint16_t) ? *(const uint16_t *)member : *(const uint8_t *)member;
}

#define EFFECT_OF(type) offsetof(type, effect), sizeof((type){0}.effect)

/* Asserts that each effect but PLAIN is some record's, which holds it at `offset`. */
static void check_bound(size_t index_offset, size_t offset, size_t size, int effect_count,
                        const char *kind)
{
    bool is_bound[UINT16_MAX + 1] = {false};
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        const struct name_index *index =
            (const void *)((const char *)dex_of(generation) + index_offset);
        for (size_t position = 0; position < index->count; position++) {
            is_bound[effect_at((const char *)index->entries[position].record + offset, size)] =
                true;
        }
    }
    for (int effect = 1; effect < effect_count; effect++) {
        ck_assert_msg(is_bound[effect], "no %s spells effect %d", kind, effect);
    }
}

START_TEST(every_effect_spells_some_record)
{
    check_bound(offsetof(struct dex, abilities), EFFECT_OF(struct pokemon_ability),
                ABILITY_EFFECT_COUNT, "ability");
    check_bound(offsetof(struct dex, items), EFFECT_OF(struct pokemon_item), ITEM_EFFECT_COUNT,
                "item");
    check_bound(offsetof(struct dex, moves), EFFECT_OF(struct pokemon_move), MOVE_EFFECT_COUNT,
                "move");
    check_bound(offsetof(struct dex, species), EFFECT_OF(struct species), SPECIES_EFFECT_COUNT,
                "species");
}
END_TEST

START_TEST(an_ignored_ability_returns_after_the_use)
{
    struct pokemon attacker = make("Excadrill", "Mold Breaker", "");
    struct pokemon defender = make("Latios", "Levitate", "");
    struct move_choice earthquake = {.move = dex_move(dex_of(9), "Earthquake")};
    struct battle battle;
    battle_enter(&battle,
                 &(struct matchup){dex_of(9), &attacker, &defender, &(struct battlefield){0}},
                 NULL);
    ck_assert(battle_aim(&battle, &earthquake));
    ck_assert_int_eq(battle.fighters[DEFENDER].ability, ABILITY_PLAIN);
    battle_undergo(&battle, PHASE_FINISH, &(struct hp_changes){0});
    ck_assert_int_eq(battle.fighters[DEFENDER].ability, ABILITY_LEVITATE);
}
END_TEST

static bool has_same_key(const struct battle *one, const struct battle *other)
{
    struct position_key keys[2];
    position_key_make(&keys[0], one);
    position_key_make(&keys[1], other);
    return position_keys_match(&keys[0], &keys[1]);
}

START_TEST(a_position_is_all_of_a_battle_but_hp_and_bookkeeping)
{
    static const struct battle blank;
    struct battle ignored = blank;
    struct fighter *defender = &ignored.fighters[DEFENDER];
    defender->hp = defender->max_hp = defender->stats[STAT_HP] = UINT16_MAX;
    defender->is_unhurt = ignored.has_landed = ignored.heeds_health = ignored.heeds_hp = true;
    memset(&ignored.trace, 1, sizeof ignored.trace);
    memset(&ignored.named_stages, 1, sizeof ignored.named_stages);

    for (size_t offset = 0; offset < sizeof blank; offset++) {
        struct battle changed = blank;
        ((uint8_t *)&changed)[offset] = 1;
        bool is_ignored = ((const uint8_t *)&ignored)[offset];
        ck_assert_msg(has_same_key(&blank, &changed) == is_ignored, "byte %zu", offset);
    }
}
END_TEST

/* Mimikyu has 251 HP, of which an eighth is 31. */
START_TEST(the_hp_bar_counts_a_broken_disguise)
{
    struct pokemon attacker = make("Mew", "", "");
    struct pokemon defender = make("Mimikyu", "Disguise", "");
    struct matchup matchup = {dex_of(9), &attacker, &defender, &(struct battlefield){0}};
    struct move_choice surf = {.move = dex_move(dex_of(9), "Surf")};
    struct damage_reply reply = {0};
    damage_calculate(&matchup, &surf, NULL, &reply.result);
    reply.start_hp = damage_start_hp(&reply.result);

    struct arena arena = arena_make(SIZE_MAX);
    struct outcome outcome = {.operation = &pokemon_damage_operation, .reply = &reply};
    struct chart chart = {0};
    ck_assert(chart_plot(&arena, &outcome, &chart));
    ck_assert_int_eq(chart.gauge.least_damage, 31);
    ck_assert_int_eq(chart.gauge.most_damage, 31);
    arena_release(&arena);
}
END_TEST

START_TEST(a_copy_branches_and_a_hit_changes_nothing)
{
    struct pokemon attacker = make("Weavile", "", "");
    struct pokemon defender = make("Garchomp", "", "Yache Berry");
    struct move_choice punch = {.move = dex_move(dex_of(9), "Ice Punch")};
    struct battle battle;
    battle_enter(&battle,
                 &(struct matchup){dex_of(9), &attacker, &defender, &(struct battlefield){0}},
                 NULL);
    battle_aim(&battle, &punch);
    struct battle branch = battle;
    battle_undergo(&branch, PHASE_HIT, &(struct hp_changes){0});

    /* By hand: 42 × 75 × 276 / 226 / 50 + 2 = 78; × 1.5 × 4 = 468; critical: 117, 175, 700. */
    struct rolls rolls;
    battle_hit(&battle, true, &rolls);
    ck_assert_int_eq(rolls.values[15], 350);
    battle_hit(&battle, false, &rolls);
    ck_assert_int_eq(rolls.values[15], 234);
    battle_hit(&branch, false, &rolls);
    ck_assert_int_eq(rolls.values[15], 468);
}
END_TEST

/* Every move at the ends of every range, where divisors reach 0 and values wrap. */
START_TEST(extremes_give_sorted_rolls_and_a_chance)
{
    const struct dex *dex = dex_of(_i);
    struct pokemon pokemon[2] = {
        {.species = dex_species(dex, "Pikachu"), .level = 1, .status = AILMENT_PARALYSIS},
        {.species = dex_species(dex, "Snorlax")}};
    for (int side = 0; side < 2; side++) {
        for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
            pokemon[side].boosts.values[stat] = side ? STAGE_MAX : -STAGE_MAX;
            pokemon[side].overrides.base_stats.values[stat] = side ? 255 : 1;
            pokemon[side].overrides.base_stats.given[stat] = true;
        }
        pokemon_fill_defaults(&pokemon[side], _i);
    }
    struct arena arena = arena_make(SIZE_MAX);
    for (size_t index = 0; index < 4 * dex->moves.count; index++) {
        struct matchup matchup = {dex, &pokemon[index % 2], &pokemon[index / 2 % 2],
                                  &(struct battlefield){0}};
        struct move_choice choice = {.move = dex->moves.entries[index / 4].record,
                                     .is_critical = index % 3 == 0};
        struct damage_result result;
        struct knockout knockout;
        damage_calculate(&matchup, &choice, NULL, &result);
        struct referee referee = {&arena, &(struct budget){UINT64_MAX}};
        ck_assert(knockout_find(&referee, &matchup, &result, &knockout));
        bool is_sound = knockout.chance >= 0 && knockout.chance <= 1 && result.min <= result.max;
        for (int roll = 1; roll < result.hits[0].count; roll++) {
            is_sound &= result.hits[0].values[roll - 1] <= result.hits[0].values[roll];
        }
        ck_assert_msg(is_sound, "%s", choice.move->name);
        arena_release(&arena);
    }
}
END_TEST

/* A paste with any one byte replaced or cut at is read, or refused at one of its lines. */
START_TEST(a_damaged_paste_is_read_or_refused)
{
    static const char whole[] =
        "=== [gen9ou] A/B ===\nC (Mew) (M) @ Leftovers\nEVs: 4+ Atk / 8- Def (Lonely)\n"
        "[Levitate] @ lo\nJolly Nature\n- Surf / Cut\n"
        "gen9]D|Mew|||H|Surf|Bold|1,,,,,|F|,0,,,,||50|,Ice,,,,Bug]\n";
    static const char replacements[] = "\n|](@/ ";
    struct arena arena = arena_make(SIZE_MAX);
    for (size_t index = 0; index < strlen(whole) * sizeof replacements; index++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        text[index / sizeof replacements] = replacements[index % sizeof replacements];
        struct paste paste;
        bool is_read = paste_read(dex_of(9), text, 0, &paste, &(struct notes){0}, &arena);
        ck_assert_msg(is_read ? paste.teams[0].count > 0
                              : paste.error.line >= 1 && paste.error.line <= 8,
                      "%s", text);
        arena_release(&arena);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_effect_spells_some_record);
    tcase_add_test(tests, an_ignored_ability_returns_after_the_use);
    tcase_add_test(tests, a_position_is_all_of_a_battle_but_hp_and_bookkeeping);
    tcase_add_test(tests, the_hp_bar_counts_a_broken_disguise);
    tcase_add_test(tests, a_copy_branches_and_a_hit_changes_nothing);
    tcase_add_loop_test(tests, extremes_give_sorted_rolls_and_a_chance, 1, GENERATION_LIMIT);
    tcase_add_test(tests, a_damaged_paste_is_read_or_refused);
}
