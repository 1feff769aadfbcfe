#include "formes.h"

static const char *forme_from_item(const struct pokemon *pokemon)
{
    const struct item_bond *bond =
        pokemon->item ? item_bond(pokemon->item, pokemon->species) : NULL;
    return bond ? bond->forme : NULL;
}

static const char *tera_forme(const struct pokemon *pokemon)
{
    static const char *const formes[SPECIES_EFFECT_COUNT] = {
        [SPECIES_OGERPON] = "Ogerpon-Teal-Tera",
        [SPECIES_OGERPON_CORNERSTONE] = "Ogerpon-Cornerstone-Tera",
        [SPECIES_OGERPON_HEARTHFLAME] = "Ogerpon-Hearthflame-Tera",
        [SPECIES_OGERPON_WELLSPRING] = "Ogerpon-Wellspring-Tera",
        [SPECIES_TERAPAGOS] = "Terapagos-Stellar",
        [SPECIES_TERAPAGOS_TERASTAL] = "Terapagos-Stellar",
    };
    if (pokemon->is_terastallized) {
        return formes[pokemon->species->effect];
    }
    return pokemon->species->effect == SPECIES_TERAPAGOS ? "Terapagos-Terastal" : NULL;
}

const char *forme_to_come(const struct pokemon *pokemon)
{
    const char *forme = forme_from_item(pokemon);
    return forme ? forme : tera_forme(pokemon);
}

static bool may_have(const struct species *species, const struct pokemon_ability *ability)
{
    for (int slot = 0; species && slot < species->ability_count; slot++) {
        if (species->abilities[slot] == ability) {
            return true;
        }
    }
    return false;
}

/* A set names the ability that it has before it changes forme; any other ability stays. */
static bool has_former_ability(const struct dex *dex, const struct pokemon *pokemon)
{
    return may_have(dex_species(dex, pokemon->species->base_species), pokemon->ability);
}

static bool is_mega(const struct pokemon *pokemon)
{
    return pokemon->item && pokemon->item->is_mega_stone &&
           item_bond(pokemon->item, pokemon->species);
}

void forme_become(const struct dex *dex, struct pokemon *pokemon, const struct species *forme)
{
    if (may_have(pokemon->species, pokemon->ability) || has_former_ability(dex, pokemon)) {
        pokemon->ability = NULL;
    }
    pokemon->species = forme;
}

void forme_take(const struct dex *dex, struct pokemon *pokemon, struct notes *notes,
                struct arena *arena)
{
    const struct species *before = pokemon->species;
    const char *name = forme_to_come(pokemon);
    const struct species *forme = name ? dex_species(dex, name) : NULL;
    if (forme) {
        const char *cause = forme_from_item(pokemon)    ? pokemon->item->name
                            : pokemon->is_terastallized ? "Terastallizing"
                                                        : "Tera Shift";
        forme_become(dex, pokemon, forme);
        const struct pokemon_ability *ability = pokemon_ability(pokemon);
        notes_add(notes, arena, "activated", "%s turns %s into %s, with %s.", cause, before->name,
                  forme->name, ability ? ability->name : "no ability");
    } else if ((is_mega(pokemon) || before->family == SPECIES_TERAPAGOS) && before->abilities[0] &&
               !may_have(before, pokemon->ability) && has_former_ability(dex, pokemon)) {
        notes_add(notes, arena, "activated", "%s has %s in place of %s.", before->name,
                  before->abilities[0]->name, pokemon->ability->name);
        pokemon->ability = NULL;
    }
}
