/* A Pokémon's stats and defaults, before it meets anyone. */
#include "reckoner/pokemon/matchup.h"

enum {
    OLD_DEFAULT_EVS = 252
};

static void fill_spread(struct spread *spread, int fallback)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (!spread->given[stat]) {
            spread->values[stat] = fallback;
        }
    }
}

void pokemon_fill_defaults(struct pokemon *pokemon, int generation)
{
    if (pokemon->level == 0) {
        pokemon->level = GEN(generation) & CHAMPIONS ? CHAMPIONS_LEVEL : LEVEL_MAX;
    }
    fill_spread(&pokemon->evs, GEN(generation) & GENS(1, 2) ? OLD_DEFAULT_EVS : 0);
    fill_spread(&pokemon->ivs, IV_MAX);
}

/* Gens 1-2 have DVs of 0..15, and make the HP DV from the lowest bit of each of the others. */
static int determinant(const struct spread *ivs, enum battle_stat stat)
{
    const int16_t *values = ivs->values;
    if (stat != STAT_HP) {
        return values[stat] / 2;
    }
    return values[STAT_ATK] / 2 % 2 * 8 + values[STAT_DEF] / 2 % 2 * 4 +
           values[STAT_SPE] / 2 % 2 * 2 + values[STAT_SPA] / 2 % 2;
}

static int with_nature(int value, const struct nature *nature, enum battle_stat stat)
{
    int tenths = nature ? 10 + (nature->plus == stat) - (nature->minus == stat) : 10;
    return value * tenths / 10;
}

int pokemon_base_stat(const struct pokemon *pokemon, enum battle_stat stat)
{
    const struct spread *overrides = &pokemon->overrides.base_stats;
    return overrides->given[stat] ? overrides->values[stat] : pokemon->species->base_stats[stat];
}

int pokemon_stat(const struct pokemon *pokemon, int generation, enum battle_stat stat)
{
    int base = pokemon_base_stat(pokemon, stat);
    int effort = pokemon->evs.values[stat];
    bool has_dvs = GEN(generation) & GENS(1, 2);
    if (stat == STAT_HP && base == 1 && !has_dvs) {
        return 1;
    }
    if (GEN(generation) & CHAMPIONS) {
        return stat == STAT_HP ? base + effort + 75
                               : with_nature(base + effort + 20, pokemon->nature, stat);
    }
    int inborn = has_dvs ? 2 * determinant(&pokemon->ivs, stat) : pokemon->ivs.values[stat];
    int grown = (2 * base + inborn + effort / 4) * pokemon->level / 100;
    return stat == STAT_HP ? grown + pokemon->level + 10
                           : with_nature(grown + 5, pokemon->nature, stat);
}

const struct pokemon_ability *pokemon_ability(const struct pokemon *pokemon)
{
    return pokemon->ability ? pokemon->ability : pokemon->species->abilities[0];
}

bool pokemon_uses_max(const struct pokemon *pokemon, const struct move_choice *choice)
{
    bool by_default = pokemon->dynamax && !choice->has_max_choice && !choice->as_z_move;
    bool is_guard = by_default && choice->move->category == CATEGORY_STATUS;
    return (choice->as_max_move || by_default) && (choice->move->max_power || is_guard) &&
           !(choice->move->flags & (FLAG(MAX_MOVE) | FLAG(Z_MOVE)));
}

bool pokemon_damage_varies(const struct pokemon *pokemon, const struct move_choice *choice)
{
    const struct pokemon_move *move = choice->move;
    bool lacks_power = (move->flags & FLAG(INHERITS_POWER)) || move->effect == MOVE_BEAT_UP ||
                       ((move->flags & FLAG(NEEDS_HISTORY)) && move->power == 0);
    bool has_no_rule = (move->flags & FLAG(INCALCULABLE)) && !(move->flags & FLAG(ONE_HIT_KO)) &&
                       move->effect != MOVE_PAIN_SPLIT;
    bool takes_form = (choice->as_z_move && move->z_power) || pokemon_uses_max(pokemon, choice);
    return (has_no_rule || (lacks_power && !choice->overrides.has_power)) && !takes_form;
}

enum gender pokemon_gender(const struct pokemon *pokemon)
{
    enum gender gender = pokemon->gender ? pokemon->gender : pokemon->species->gender;
    return gender ? gender : GENDER_MALE;
}
