/* The built-in formats. Expected values are read from the lists in data/smogon-formats.jsonl. */
#include <stdio.h>

#include "reckoner/catalog/pokemon.h"
#include "reckoner/pokemon/formats.h"
#include "reckoner/schema/encoder.h"
#include "support.h"

enum {
    CHAMP = GENERATION_CHAMPIONS
};

static const struct pokemon_format *find(const struct pokemon_data *data, int generation,
                                         const char *name)
{
    return pokemon_format_find(data, generation, name, strlen(name));
}

static const char *id_of(const struct pokemon_format *format)
{
    return format ? format->id : NULL;
}

START_TEST(every_share_comes_back_from_the_database)
{
    const struct name_index *formats = &test_catalog()->pokemon->formats;
    ck_assert_uint_eq(formats->count, 12);
    FILE *file = fopen(SOURCE_ROOT "/data/smogon-formats.jsonl", "r");
    ck_assert_ptr_nonnull(file);
    for (size_t index = 0; index < formats->count; index++) {
        struct arena arena = arena_make((size_t)1 << 24);
        struct text out = text_make(&arena);
        encode_object(&(struct encoder){&out}, &pokemon_format_schema,
                      formats->entries[index].record);
        json_t *got = json_loads(text_string(&out), JSON_DECODE_INT_AS_REAL, NULL);
        json_t *line = json_loadf(file, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, NULL);
        ck_assert_msg(json_equal(at(got, "/pokemon"), at(line, "/pokemon")) &&
                          json_equal(at(got, "/month"), at(line, "/month")) &&
                          json_equal(at(got, "/level"), at(line, "/level")) &&
                          json_equal(at(got, "/gameType"), at(line, "/gameType")),
                      "%s differs", formats->entries[index].name);
        json_decref(got);
        json_decref(line);
        arena_release(&arena);
    }
    fclose(file);
}
END_TEST

static const struct {
    int generation;
    const char *name;
    const char *id;
} names[] = {
    {9, "gen9ou", "gen9ou"},
    {9, "Gen 6 OU", "gen6ou"},
    {9, "UU", "gen9uu"},
    {7, "ou", "gen7ou"},
    {9, "vgc", "gen9vgc2026regi"},
    {9, "VGC 2026 Reg F", "gen9vgc2026regf"},
    {CHAMP, "vgc", "gen9championsvgc2026regma"},
    {CHAMP, "ou", NULL},
    {9, "championsvgc2026regma", NULL},
    {9, "bss", NULL},
    {9, "u", NULL},
    {9, "", NULL},
    {4, "ou", NULL},
};

START_TEST(a_format_is_found_by_id_or_short_name)
{
    ck_assert_pstr_eq(id_of(find(test_catalog()->pokemon, names[_i].generation, names[_i].name)),
                      names[_i].id);
}
END_TEST

START_TEST(a_season_is_the_last_that_is_not_best_of_three)
{
    static const struct pokemon_format formats[] = {
        {"gen8vgc2022", .generation = 8},
        {"gen8vgc2022bo3", .generation = 8},
        {"gen8vgc2021", .generation = 8},
    };
    struct arena arena = arena_make((size_t)1 << 20);
    struct pokemon_data *data = ARENA_NEW(&arena, struct pokemon_data);
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        ck_assert(name_index_add(&data->formats, &arena, formats[index].id, &formats[index]));
    }
    ck_assert_pstr_eq(id_of(find(data, 8, "vgc")), "gen8vgc2022");
    ck_assert_pstr_eq(id_of(find(data, 8, "vgc2022bo3")), "gen8vgc2022bo3");
    arena_release(&arena);
}
END_TEST

START_TEST(the_default_format_follows_generation_and_game_type)
{
    const struct pokemon_data *data = test_catalog()->pokemon;
    ck_assert_pstr_eq(id_of(pokemon_default_format(data, 9, false)), "gen9ou");
    ck_assert_pstr_eq(id_of(pokemon_default_format(data, 9, true)), "gen9vgc2026regi");
    ck_assert_pstr_eq(id_of(pokemon_default_format(data, 8, true)), "gen8ou");
    ck_assert_pstr_eq(id_of(pokemon_default_format(data, CHAMP, false)),
                      "gen9championsvgc2026regma");
    ck_assert_ptr_null(pokemon_default_format(data, 5, false));
}
END_TEST

static const struct {
    int generation;
    bool is_doubles;
    const char *format;
    const char *species;
    const char *ability;
} usual[] = {
    {9, false, NULL, "Dragonite", "Multiscale"},
    {9, true, NULL, "Dragonite", "Inner Focus"},
    {9, true, "ou", "Dragonite", "Multiscale"},
    {CHAMP, false, NULL, "Clefable", "Unaware"},
    /* The format lacks these, so the one of this generation in which each is most used decides. */
    {9, false, "nu", "Excadrill", "Mold Breaker"},   /* UU, before OU's Sand Rush */
    {9, false, NULL, "Charizard", "Solar Power"},    /* RU, before NU's Blaze */
    {9, false, NULL, "Basculegion", "Adaptability"}, /* NU, before VGC's Swift Swim */
    /* Then the later generations, Champions last, and then the earlier ones. */
    {4, false, NULL, "Azumarill", "Huge Power"},
    {7, false, NULL, "Conkeldurr", "Guts"},
    {6, false, NULL, "Snorlax", "Gluttony"},
    {7, false, NULL, "Arcanine", "Intimidate"}, /* gen 9, before gen 6's Flash Fire */
    {8, false, NULL, "Meowstic", "Prankster"},
    {CHAMP, false, NULL, "Slowbro", "Regenerator"},
    /* What it cannot have is passed over. */
    {4, false, NULL, "Politoed", "Water Absorb"},
    {4, false, NULL, "Gyarados", "Intimidate"},
    {9, false, NULL, "Rattata", "Run Away"},
    {6, false, NULL, "Charizard-Mega-Y", "Drought"},
    {9, false, NULL, "Terapagos-Stellar", "Teraform Zero"},
    {2, false, NULL, "Azumarill", NULL},
};

START_TEST(the_usual_ability_is_the_most_used_nearby)
{
    const struct pokemon_data *data = test_catalog()->pokemon;
    int generation = usual[_i].generation;
    const struct pokemon_ability *ability =
        pokemon_usual_ability(data, generation, usual[_i].is_doubles,
                              usual[_i].format ? find(data, generation, usual[_i].format) : NULL,
                              dex_species(&data->dexes[generation], usual[_i].species));
    ck_assert_pstr_eq(ability ? ability->name : NULL, usual[_i].ability);
}
END_TEST

START_TEST(a_format_follows_an_operators_species_and_moves)
{
    static const char move[] = "{\"name\":\"Headlong Rush\",\"type\":\"Ice\","
                               "\"category\":\"Physical\",\"basePower\":7}";
    static const char species[] =
        "{\"name\":\"Great Tusk\",\"types\":[\"Ice\"],\"weightkg\":1,\"number\":7,"
        "\"baseStats\":{\"hp\":1,\"atk\":1,\"def\":1,\"spa\":1,\"spd\":1,\"spe\":1}}";
    struct catalog_error error;
    struct catalog *catalog = catalog_load(&error);
    ck_assert(catalog && catalog_add(catalog, KIND_MOVES, move, strlen(move), &error) &&
              catalog_add(catalog, KIND_SPECIES, species, strlen(species), &error));
    const struct pokemon_data *data = catalog->pokemon;
    const struct format_entry *entry =
        pokemon_format_entry(find(data, 9, "ou"), dex_species(&data->dexes[9], "Great Tusk"));
    ck_assert_double_eq(entry->usage, 0.3430805);
    ck_assert_int_eq(entry->species->number, 7);
    ck_assert_int_eq(entry->moves[0].move->power, 7);
    catalog_free(catalog);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_share_comes_back_from_the_database);
    tcase_add_loop_test(tests, a_format_is_found_by_id_or_short_name, 0, COUNT_OF(names));
    tcase_add_test(tests, a_season_is_the_last_that_is_not_best_of_three);
    tcase_add_test(tests, the_default_format_follows_generation_and_game_type);
    tcase_add_loop_test(tests, the_usual_ability_is_the_most_used_nearby, 0, COUNT_OF(usual));
    tcase_add_test(tests, a_format_follows_an_operators_species_and_moves);
}
