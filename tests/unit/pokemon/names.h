/* Gen 9's records by name, for tests that build a core's structs themselves. */
#pragma once

#include <string.h>

#include "reckoner/pokemon/matchup.h"
#include "support.h"

static inline const struct dex *latest_dex(void)
{
    return &test_catalog()->pokemon->dexes[9];
}

static inline const void *record_named(const struct name_index *index, const char *name)
{
    const void *record = name_index_find(index, name, strlen(name));
    ck_assert_msg(record, "no record is named %s", name);
    return record;
}

#define SPECIES_NAMED(name) record_named(&latest_dex()->species, name)
#define ABILITY_NAMED(name) record_named(&latest_dex()->abilities, name)
#define ITEM_NAMED(name) record_named(&latest_dex()->items, name)
#define MOVE_NAMED(name) record_named(&latest_dex()->moves, name)
#define NATURE_NAMED(name) record_named(&latest_dex()->natures, name)

/* Returns a Pokémon with every default, and the moves of a list that ends in NULL. */
static inline struct pokemon pokemon_named(const char *species, const char *const *moves)
{
    struct pokemon pokemon = {SPECIES_NAMED(species), .dynamax_level = DYNAMAX_LEVEL_MAX};
    for (; moves && *moves; moves++) {
        pokemon.moves[pokemon.move_count++] = (struct move_choice){MOVE_NAMED(*moves), .uses = 1};
    }
    pokemon_fill_defaults(&pokemon, 9);
    return pokemon;
}

#define MOVES(...) ((const char *const[]){__VA_ARGS__, NULL})
