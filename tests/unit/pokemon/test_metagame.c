/* Threats and Speed tiers on a format of one made-up entry, by hand and by brute force. */
#include "names.h"
#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/matrix.h"
#include "reckoner/pokemon/speed_tiers.h"
#include "reckoner/pokemon/threats.h"

#define CLOSE 1e-9

static struct arena arena;
static struct spread_share spreads[6];
static struct item_share items[4];
static struct ability_share abilities[2];
static struct format_entry entry;
static struct opponent opponents[2];
static struct metagame metagame;

/* Mew has 236 in each stat but HP, and 299 with 252 EVs. The spreads cover 0.8 of its sets. */
static void set_up(void)
{
    const struct spread_share listed[] = {
        {NATURE_NAMED("Hardy"), {[STAT_HP] = 252}, 0.1},
        {NATURE_NAMED("Adamant"), {[STAT_ATK] = 252}, 0.3},
        {NATURE_NAMED("Timid"), {[STAT_SPE] = 252}, 0.1},
        {NATURE_NAMED("Brave"), {[STAT_ATK] = 252}, 0.1},
        {NATURE_NAMED("Bold"), {[STAT_ATK] = 252}, 0.1},
        {NATURE_NAMED("Hasty"), {[STAT_HP] = 4, [STAT_SPD] = 252}, 0.1},
    };
    memcpy(spreads, listed, sizeof spreads);
    items[0] = (struct item_share){ITEM_NAMED("Focus Sash"), 0.03};
    items[1] = (struct item_share){ITEM_NAMED("Choice Scarf"), 0.01};
    items[2] = (struct item_share){ITEM_NAMED("Iron Ball"), 0.009};
    abilities[0] = (struct ability_share){ABILITY_NAMED("Download"), 0.5};
    abilities[1] = (struct ability_share){ABILITY_NAMED("Swift Swim"), 0.5};
    opponents[0] = (struct opponent){pokemon_named("Mew", NULL), &entry};
    opponents[1] = opponents[0];
    entry = (struct format_entry){
        opponents[0].pokemon.species,     0.2, abilities, 2, items, 3, .spreads = spreads,
        .spread_count = COUNT_OF(spreads)};
    metagame = (struct metagame){latest_dex(), NULL, opponents, 1};
    arena = arena_make(SIZE_MAX);
}

static void tear_down(void)
{
    arena_release(&arena);
}

static struct variants make_variants(void)
{
    struct variants variants;
    ck_assert(variants_make(latest_dex(), &opponents[0], &arena, &variants));
    return variants;
}

START_TEST(variants_leave_out_the_rare_and_the_given)
{
    struct pokemon *given = &opponents[0].pokemon;
    struct pokemon variant;
    struct variants variants = make_variants();
    ck_assert_uint_eq(variants.count, 24);
    ck_assert_double_eq_tol(variants.coverage, 0.8, CLOSE);
    ck_assert_double_eq_tol(variant_at(&variants, 7, &variant), 0.375 * 0.25 * 0.5, CLOSE);
    ck_assert(variant.item == items[1].item && variant.given.item);

    given->given.item = true;
    ck_assert_uint_eq(make_variants().count, 12);
    given->ability = ABILITY_NAMED("Levitate");
    given->given.evs = true;
    variants = make_variants();
    ck_assert(variants.count == 1 && variants.coverage == 1);
    ck_assert_double_eq(variant_at(&variants, 0, &variant), 1);
    ck_assert(variant.ability == given->ability && !variant.nature && !variant.item);
}
END_TEST

START_TEST(shares_of_nothing_count_alike)
{
    struct pokemon variant;
    entry.usage = 0;
    entry.spread_count = 2;
    entry.item_count = entry.ability_count = 1;
    spreads[0].share = spreads[1].share = 0;
    metagame.count = 2;
    struct variants variants = make_variants();
    ck_assert_double_eq(variant_at(&variants, 1, &variant), 0.5);
    ck_assert_ptr_eq(variant.item, items[0].item);
    ck_assert_double_eq(metagame_share(&metagame, 1), 0.5);
}
END_TEST

static struct speed_tiers make_tiers(void)
{
    struct speed_tiers tiers = {0};
    ck_assert(speed_tiers_calculate(&metagame, &arena, &(struct budget){UINT64_MAX}, &tiers));
    return tiers;
}

static const char *text_at(const struct speed_tiers *tiers, int speed)
{
    for (size_t index = 0; index < tiers->count; index++) {
        if (tiers->items[index].speed == speed) {
            return tiers->items[index].text;
        }
    }
    return "";
}

START_TEST(a_tier_names_what_gives_its_speed)
{
    struct speed_tiers tiers = make_tiers();
    ck_assert_str_eq(text_at(&tiers, 236), "Adamant, 0 Spe");
    ck_assert_str_eq(text_at(&tiers, 184), "Brave, 0 Spe, IV 0");
    ck_assert_str_eq(text_at(&tiers, 492), "Timid, 252 Spe, Choice Scarf");

    metagame.field.weather = WEATHER_RAIN;
    metagame.field.sides[DEFENDER].tailwind = true;
    opponents[0].pokemon.status = AILMENT_PARALYSIS;
    opponents[0].pokemon.boosts.values[STAT_SPE] = 2;
    tiers = make_tiers();
    ck_assert_str_eq(text_at(&tiers, 328 * 2 * 3),
                     "Timid, 252 Spe, Choice Scarf, Swift Swim, at +2, paralysed, Tailwind");
}
END_TEST

START_TEST(tiers_of_one_speed_keep_the_opponents_order)
{
    opponents[1].pokemon.species = SPECIES_NAMED("Celebi");
    metagame.count = 2;
    struct speed_tiers tiers = make_tiers();
    ck_assert_double_eq_tol(tiers.coverage, 0.8, CLOSE);
    for (size_t index = 0; index < tiers.count; index++) {
        ck_assert_str_eq(tiers.items[index].species->name, index % 2 ? "Celebi" : "Mew");
    }

    /* Without a Scarf, 5 spreads in 8 have 236 Speed, and 1 has less. */
    struct notes notes = {0};
    struct pokemon own = pokemon_named("Mew", NULL);
    own.evs.values[STAT_SPE] = 4;
    own.ability = ABILITY_NAMED("Drought");
    struct speed_standing standing = speed_tiers_place(&metagame, &tiers, &own, &notes, &arena);
    ck_assert_double_eq_tol(standing.outspeeds, 0.75 * 6 / 8, CLOSE);
    ck_assert_uint_eq(notes.count, 1);
}
END_TEST

/* Adds what one variant makes of a move, with nothing remembered from another. */
static void add_blow(const struct pokemon *user, const struct pokemon *target, size_t move,
                     double weight, struct weighed_blow *sum)
{
    static struct assault assault;
    assault =
        (struct assault){latest_dex(), {{*user, {user->moves[move]}, 1}}, *target, .turns = 1};
    struct matchup matchup = assault_matchup(&assault, 0);
    struct damage_result result;
    damage_calculate(&matchup, &user->moves[move], NULL, &result);
    int max_hp = result.first.fighters[DEFENDER].max_hp;
    double least = damage_percent(result.min, max_hp);
    double most = damage_percent(result.max, max_hp);

    struct budget budget = {UINT64_MAX};
    struct forecast *forecast = forecast_new(&arena, &budget, NULL);
    struct odds odds;
    forecast_start(forecast, &assault);
    ck_assert(forecast_run(forecast, &odds));
    *sum = (struct weighed_blow){MIN(sum->min_percent, least), MAX(sum->max_percent, most),
                                 sum->mean_percent + weight * MIN((least + most) / 2, 100),
                                 sum->ko_chance + weight * odds.turns[0].ko_chance};
}

static void check_blows(const struct pokemon *member, enum role role,
                        const struct weighed_blows *blows)
{
    struct variants variants = make_variants();
    for (size_t move = 0; move < blows->count; move++) {
        struct weighed_blow sum = {1e9};
        for (size_t number = 0; number < variants.count; number++) {
            struct pokemon variant;
            double weight = variant_at(&variants, number, &variant);
            const struct pokemon *sides[] = {member, &variant};
            add_blow(sides[role], sides[!role], move, weight, &sum);
        }
        const struct weighed_blow *blow = blows->items[move];
        ck_assert_double_eq(blow->min_percent, sum.min_percent);
        ck_assert_double_eq(blow->max_percent, sum.max_percent);
        ck_assert_double_eq_tol(blow->mean_percent, sum.mean_percent, CLOSE);
        ck_assert_double_eq_tol(blow->ko_chance, sum.ko_chance, CLOSE);
    }
}

START_TEST(remembered_blows_are_those_of_each_variant)
{
    struct pokemon member =
        pokemon_named("Mew", MOVES("Foul Play", "Gyro Ball", "Shadow Ball", "Explosion"));
    member.ability = ABILITY_NAMED("Download");
    member.item = ITEM_NAMED("Life Orb");
    member.hp = 120;
    opponents[0].pokemon =
        pokemon_named("Mew", MOVES("Body Press", "Electro Ball", "Eruption", "Crunch"));
    opponents[0].pokemon.hp = _i ? 200 : 0;
    struct threats threats = {0};
    ck_assert(threats_calculate(&metagame, &(struct team){.sets = &member, .count = 1}, &arena,
                                &(struct budget){UINT64_MAX}, &threats));
    const struct encounter *encounter = &threats.items[0].against[0];
    check_blows(&member, ATTACKER, &encounter->by[ATTACKER]);
    check_blows(&member, DEFENDER, &encounter->by[DEFENDER]);
    ck_assert_double_eq_tol(encounter->tied, 0.75 * 5 / 8, CLOSE);
    ck_assert_double_eq_tol(threats.items[0].coverage, 0.8, CLOSE);
    ck_assert_uint_eq(threats.notes.count, 0);
}
END_TEST

static uint64_t cost_of_threats(const struct team *team)
{
    struct budget budget = {UINT64_MAX};
    ck_assert(threats_calculate(&metagame, team, &arena, &budget, &(struct threats){0}));
    return UINT64_MAX - budget.left;
}

/* At first the spreads differ in nothing that Surf reads. */
START_TEST(spreads_that_meet_a_move_alike_share_the_work)
{
    struct pokemon member = pokemon_named("Mew", NULL);
    member.hp = 1; /* so that no turn is calm, which would be shared too */
    const struct team team = {.sets = &member, .count = 1};
    for (size_t index = 0; index < COUNT_OF(spreads); index++) {
        spreads[index] = (struct spread_share){NULL, {4 * index, [STAT_SPE] = 4 * index}, 0.1};
    }
    uint64_t idle = cost_of_threats(&team);
    opponents[0].pokemon = pokemon_named("Mew", MOVES("Surf"));
    uint64_t alike = cost_of_threats(&team) - idle;
    for (size_t index = 0; index < COUNT_OF(spreads); index++) {
        spreads[index].evs[STAT_SPA] = 4 * index;
    }
    ck_assert_uint_gt(cost_of_threats(&team) - idle, 3 * alike);
}
END_TEST

START_TEST(threats_note_what_the_team_left_open)
{
    struct pokemon members[] = {pokemon_named("Groudon", MOVES("Rage Fist")),
                                pokemon_named("Snorlax", NULL)};
    opponents[0].pokemon = pokemon_named("Mew", MOVES("Last Respects"));
    struct threats threats = {0};
    ck_assert(threats_calculate(&metagame, &(struct team){.sets = members, .count = 2}, &arena,
                                &(struct budget){UINT64_MAX}, &threats));
    ck_assert_uint_eq(threats.notes.count, 4);
    ck_assert_str_eq(threats.notes.items[0].code, "weatherNotSet");
    ck_assert_ptr_nonnull(strstr(threats.notes.items[1].text, "Snorlax has no moves"));
    ck_assert_ptr_nonnull(strstr(threats.notes.items[2].text, "Rage Fist"));
    ck_assert_ptr_nonnull(strstr(threats.notes.items[3].text, "Last Respects"));
}
END_TEST

static bool run_analysis(int kind, struct arena *memory, struct budget *budget)
{
    struct pokemon member = pokemon_named("Mew", MOVES("Rock Blast", "Surf"));
    const struct team team = {.sets = &member, .count = 1};
    if (kind == 0) {
        return threats_calculate(&metagame, &team, memory, budget, &(struct threats){0});
    }
    if (kind == 1) {
        return speed_tiers_calculate(&metagame, memory, budget, &(struct speed_tiers){0});
    }
    const struct contest contest = {.dex = latest_dex(), .teams = {team, team}};
    return matrix_calculate(&contest, memory, budget, &(struct matrix){0});
}

START_TEST(an_analysis_fails_wherever_its_budget_runs_out)
{
    entry.spread_count = 2;
    entry.item_count = entry.ability_count = 1;
    bool is_done = false;
    for (uint64_t units = 0; !is_done; units += 90) {
        struct budget budget = {units};
        is_done = run_analysis(_i, &arena, &budget);
        ck_assert_int_eq(is_done, !budget.spent);
        ck_assert(units > 0 || !is_done);
        arena_release(&arena);
    }
    struct arena none = arena_make(1);
    ck_assert(!run_analysis(_i, &none, &(struct budget){UINT64_MAX}));
    arena_release(&none);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, variants_leave_out_the_rare_and_the_given);
    tcase_add_test(tests, shares_of_nothing_count_alike);
    tcase_add_test(tests, a_tier_names_what_gives_its_speed);
    tcase_add_test(tests, tiers_of_one_speed_keep_the_opponents_order);
    tcase_add_loop_test(tests, remembered_blows_are_those_of_each_variant, 0, 2);
    tcase_add_test(tests, spreads_that_meet_a_move_alike_share_the_work);
    tcase_add_test(tests, threats_note_what_the_team_left_open);
    tcase_add_loop_test(tests, an_analysis_fails_wherever_its_budget_runs_out, 0, 3);
}
