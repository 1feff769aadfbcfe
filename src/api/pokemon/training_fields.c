#include "training_fields.h"

#include "reckoner/pokemon/sighting.h"

// clang-format off
static const struct field range_fields[] = {
    INT(struct interval, low, "min", .doc = "The least that fits."),
    INT(struct interval, high, "max", .doc = "The most."),
};
static const struct schema range_schema = {SCHEMA("PokemonEVRange", struct interval, range_fields)};

struct stat_ranges {
    struct interval of[STAT_COUNT];
};

#define RANGE(stat, key, name) OBJECT(struct stat_ranges, of[stat], key, &range_schema, .doc = (name))
static const struct field ranges_fields[] = {
    RANGE(STAT_HP, "hp", "HP."),
    RANGE(STAT_ATK, "atk", "Attack."),
    RANGE(STAT_DEF, "def", "Defence."),
    RANGE(STAT_SPA, "spa", "Special Attack."),
    RANGE(STAT_SPD, "spd", "Special Defence."),
    RANGE(STAT_SPE, "spe", "Speed."),
};
/* A replay's stats take this shape too. Generated clients know it by this name. */
const struct schema stat_ranges_schema = {SCHEMA("PokemonEVRanges", struct stat_ranges, ranges_fields)};

static const struct field stance_fields[] = {
    OBJECT(struct stance, boosts, "boosts", &boosts_schema, GIVEN(struct stance, given.boosts),
           .doc = "Stat stages."),
    CHOICE(struct stance, status, "status", &ailment_choices, GIVEN(struct stance, given.status),
           .doc = "Status condition."),
    CHOICE(struct stance, tera_type, "teraType", &type_choices, .editions = GEN(9),
           GIVEN(struct stance, given.tera_type), .doc = "Tera type."),
    BOOL(struct stance, is_terastallized, "isTerastallized", .editions = GEN(9),
         GIVEN(struct stance, given.is_terastallized),
         .doc = "Default: true if `teraType` is given here."),
    BOOL(struct stance, ability_on, "abilityOn", GIVEN(struct stance, given.ability_on),
         .editions = SINCE(3), .doc = "The ability has been set off."),
    CHOICE(struct stance, boosted_stat, "boostedStat", &boosted_stat_choices, .editions = GEN(9),
           GIVEN(struct stance, given.boosted_stat),
           .doc = "What Protosynthesis or Quark Drive boosts."),
    CHOICE(struct stance, dynamax, "isDynamaxed", &dynamax_choices, .editions = GEN(8),
           GIVEN(struct stance, given.dynamax), .doc = "Dynamaxed or Gigantamaxed."),
};
// clang-format on
const struct schema stance_schema = {SCHEMA("PokemonStance", struct stance, stance_fields)};

void decoder_check_trainee(struct decoder *decoder, const struct pokemon *pokemon)
{
    if (GEN(decoder->edition) & GENS(1, 2)) {
        decoder_refuse(decoder, "gen", ERROR_UNSUPPORTED,
                       "EVs are a choice only from gen 3: before it, every stat can have all.");
    }
    if (pokemon->hp > 0) {
        decoder_refuse(decoder, "pokemon/curHP", ERROR_UNSUPPORTED,
                       "Its HP depends on the EVs that are sought, so it cannot be given.");
    }
    if (pokemon->nature && decoder_given(decoder, "natures")) {
        decoder_refuse(decoder, "natures", ERROR_CONFLICT,
                       "Give either `natures` or the Pokémon's own `nature`.");
    }
}

void decoder_check_stance(struct decoder *decoder, const char *list, size_t index,
                          const struct stance *stance, const struct pokemon *pokemon)
{
    if (stance->is_terastallized && !stance->tera_type && !pokemon->tera_type) {
        decoder_refuse(decoder, text_format(decoder->arena, "%s/%zu/self/teraType", list, index),
                       ERROR_REQUIRED, "\"isTerastallized\" needs a \"teraType\".");
    }
}
