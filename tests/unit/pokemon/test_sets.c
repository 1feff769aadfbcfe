/* What a set fills in, what it leaves, and what it says of that. */
#include "names.h"
#include "reckoner/pokemon/sets.h"

static struct pokemon full_set(void)
{
    struct pokemon set = pokemon_named("Garchomp", MOVES("Earthquake", "Outrage"));
    set.ability = ABILITY_NAMED("Rough Skin");
    set.item = ITEM_NAMED("Yache Berry");
    set.nature = NATURE_NAMED("Jolly");
    set.evs = (struct spread){{[STAT_ATK] = 252, [STAT_SPE] = 4}, {[STAT_ATK] = 1, [STAT_SPE] = 1}};
    set.ivs.values[STAT_SPA] = 0;
    set.ivs.given[STAT_SPA] = true;
    set.level = 66;
    set.given.level = true;
    set.gender = GENDER_FEMALE;
    set.happiness = 7;
    set.given.happiness = true;
    set.dynamax_level = 3;
    set.tera_type = TYPE_STEEL;
    return set;
}

START_TEST(a_set_fills_in_all_that_is_absent)
{
    struct arena arena = arena_make(SIZE_MAX);
    struct pokemon set = full_set();
    struct pokemon filled = pokemon_named("Garchomp", NULL);
    ck_assert_str_eq(set_fill(&filled, &set, 0, &arena),
                     "Rough Skin, Yache Berry, Jolly, EVs 252 Atk / 4 Spe, IVs 0 SpA, level 66, "
                     "gender F, happiness 7, Dynamax level 3, Tera type Steel (not applied), "
                     "Earthquake / Outrage");
    ck_assert(filled.ability == set.ability && filled.item == set.item);
    ck_assert(filled.nature == set.nature && filled.moves[1].move == set.moves[1].move);
    ck_assert(filled.evs.values[STAT_ATK] == 252 && filled.ivs.values[STAT_SPA] == 0);
    ck_assert(filled.level == 66 && filled.happiness == 7 && filled.dynamax_level == 3);
    ck_assert(filled.gender == GENDER_FEMALE && filled.tera_type == TYPE_STEEL);
    ck_assert(filled.given.level && filled.given.happiness && filled.given.item);
    ck_assert(filled.given.evs && filled.evs.given[STAT_SPE]);
    arena_release(&arena);
}
END_TEST

START_TEST(a_set_changes_nothing_that_is_there)
{
    struct arena arena = arena_make(SIZE_MAX);
    struct pokemon set = full_set();
    struct pokemon given = full_set();
    given.given.dynamax_level = true;
    ck_assert_str_eq(set_fill(&given, &set, 0, &arena), "");

    struct pokemon bare = pokemon_named("Garchomp", NULL);
    struct pokemon filled = bare;
    ck_assert_str_eq(set_fill(&filled, &bare, 0, &arena), "");
    ck_assert(filled.given.item && !filled.given.evs);

    /* A forme is left to take the item that it needs. */
    filled = pokemon_named("Arceus-Fire", NULL);
    set_fill(&filled, &bare, 0, &arena);
    ck_assert(!filled.given.item);
    arena_release(&arena);
}
END_TEST

START_TEST(a_set_leaves_what_it_is_told_to)
{
    struct arena arena = arena_make(SIZE_MAX);
    struct pokemon set = full_set();
    struct pokemon filled = pokemon_named("Garchomp", NULL);
    set.evs.given[STAT_SPE] = false;
    set_fill(&filled, &set, _i, &arena);
    ck_assert_int_eq(filled.ability == NULL, (_i & SET_KEEPS_ABILITY) != 0);
    ck_assert_int_eq(filled.item == NULL, (_i & SET_KEEPS_ITEM) != 0);
    ck_assert_int_eq(!filled.given.evs, (_i & SET_KEEPS_SPREAD) != 0);
    arena_release(&arena);
}
END_TEST

START_TEST(a_spread_suits_its_generation)
{
    const struct spread_share spread = {NATURE_NAMED("Brave"), {[STAT_ATK] = 1, [STAT_SPA] = 8}};
    struct pokemon pokemon = pokemon_named("Mew", NULL);
    spread_apply(&spread, _i, &pokemon);
    bool is_old = _i <= 2;
    ck_assert_int_eq(pokemon.evs.values[STAT_ATK], 1);
    ck_assert_int_eq(pokemon.evs.values[STAT_SPD], is_old ? 8 : 0);
    ck_assert_int_eq(pokemon.evs.given[STAT_HP], is_old);
    ck_assert(pokemon.evs.given[STAT_ATK]);
    ck_assert_int_eq(pokemon.ivs.values[STAT_SPE], is_old || _i == GENERATION_CHAMPIONS ? 31 : 0);
}
END_TEST

START_TEST(the_usual_set_is_the_first_of_each_list)
{
    struct pokemon given = pokemon_named("Garchomp", NULL);
    const struct name_index *old_moves = &test_catalog()->pokemon->dexes[7].moves;
    struct move_share moves[] = {{record_named(old_moves, "Hidden Power Ice")},
                                 {MOVE_NAMED("Protect")},
                                 {record_named(old_moves, "Hidden Power Fire")},
                                 {MOVE_NAMED("Outrage")}};
    struct ability_share ability = {ABILITY_NAMED("Rough Skin")};
    struct item_share vest = {ITEM_NAMED("Assault Vest")};
    struct type_share types[] = {{TYPE_FIRE}, {TYPE_STEEL}};
    struct spread_share spread = {NATURE_NAMED("Jolly")};
    struct format_entry entry = {given.species, 1, &ability, 1, &vest,   1,
                                 moves,         4, types,    2, &spread, 1};
    struct pokemon set = usual_set(&entry, 9, &given);
    ck_assert(set.ability == ability.ability && set.nature == spread.nature);
    ck_assert(set.tera_type == TYPE_FIRE && set.given.is_terastallized && !set.is_terastallized);
    ck_assert(set.move_count == 2 && set.moves[1].move == moves[3].move);

    given.given.item = true;
    entry.spread_count = 0;
    set = usual_set(&entry, 9, &given);
    ck_assert(set.move_count == 3 && !set.nature);
}
END_TEST

/* Each is reached in battle, and Smogon counts it under the other. */
static const char *const listings[][2] = {
    {"Aegislash-Blade", "Aegislash-Both"},
    {"Aegislash-Shield", "Aegislash-Both"},
    {"Castform-Rainy", "Castform"},
    {"Castform-Snowy", "Castform"},
    {"Castform-Sunny", "Castform"},
    {"Cherrim-Sunshine", "Cherrim"},
    {"Cramorant-Gorging", "Cramorant"},
    {"Cramorant-Gulping", "Cramorant"},
    {"Darmanitan-Galar-Zen", "Darmanitan-Galar"},
    {"Darmanitan-Zen", "Darmanitan"},
    {"Eiscue-Noice", "Eiscue"},
    {"Greninja-Ash", "Greninja"},
    {"Meloetta-Pirouette", "Meloetta"},
    {"Mimikyu-Busted", "Mimikyu"},
    {"Minior-Meteor", "Minior"},
    {"Morpeko-Hangry", "Morpeko"},
    {"Necrozma-Ultra", "Necrozma-Dusk-Mane"},
    {"Necrozma-Ultra", "Necrozma-Dawn-Wings"},
    {"Ogerpon-Cornerstone-Tera", "Ogerpon-Cornerstone"},
    {"Ogerpon-Hearthflame-Tera", "Ogerpon-Hearthflame"},
    {"Ogerpon-Teal-Tera", "Ogerpon"},
    {"Ogerpon-Wellspring-Tera", "Ogerpon-Wellspring"},
    {"Rayquaza-Mega", "Rayquaza"},
    {"Terapagos-Stellar", "Terapagos"},
    {"Terapagos-Terastal", "Terapagos"},
    {"Wishiwashi-School", "Wishiwashi"},
    {"Zygarde-Complete", "Zygarde"},
    {"Zygarde-Complete", "Zygarde-10%"},
};

START_TEST(a_battle_forme_takes_the_listed_species_shares)
{
    struct arena arena = arena_make(SIZE_MAX);
    struct pokemon pokemon = pokemon_named(listings[_i][0], NULL);
    struct format_entry entry = {SPECIES_NAMED(listings[_i][1])};
    struct pokemon_format format = {.entries = &entry, .entry_count = 1};
    ck_assert(name_index_add(&format.by_species, &arena, entry.species->name, &entry));
    ck_assert_ptr_eq(format_listing(latest_dex(), &format, &pokemon), &entry);
    ck_assert_str_eq(pokemon.species->name, listings[_i][0]);
    arena_release(&arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_set_fills_in_all_that_is_absent);
    tcase_add_test(tests, a_set_changes_nothing_that_is_there);
    tcase_add_loop_test(tests, a_set_leaves_what_it_is_told_to, 0, 2 * SET_KEEPS_ABILITY);
    tcase_add_loop_test(tests, a_spread_suits_its_generation, 1, GENERATION_LIMIT);
    tcase_add_test(tests, the_usual_set_is_the_first_of_each_list);
    tcase_add_loop_test(tests, a_battle_forme_takes_the_listed_species_shares, 0,
                        COUNT_OF(listings));
}
