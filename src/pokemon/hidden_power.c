#include "hidden_power.h"

enum {
    TOP_OF_DV = 4 /* the place in an IV of a DV's highest bit */
};

/* Reads one bit of each IV as a number from 0 to 63, with HP's the lowest. */
static int gather_bits(const struct pokemon *pokemon, int place)
{
    static const uint8_t order[] = {STAT_HP, STAT_ATK, STAT_DEF, STAT_SPE, STAT_SPA, STAT_SPD};
    int number = 0;
    for (size_t index = 0; index < COUNT_OF(order); index++) {
        number |= (pokemon->ivs.values[order[index]] >> place & 1) << index;
    }
    return number;
}

static int low_bits_of_dv(const struct pokemon *pokemon, enum battle_stat stat)
{
    return pokemon->ivs.values[stat] / 2 % 4;
}

enum type hidden_power_type(const struct pokemon *pokemon, unsigned generation)
{
    static const uint8_t types[] = {
        TYPE_FIGHTING, TYPE_FLYING, TYPE_POISON, TYPE_GROUND, TYPE_ROCK,  TYPE_BUG,
        TYPE_GHOST,    TYPE_STEEL,  TYPE_FIRE,   TYPE_WATER,  TYPE_GRASS, TYPE_ELECTRIC,
        TYPE_PSYCHIC,  TYPE_ICE,    TYPE_DRAGON, TYPE_DARK,
    };
    if (generation & GEN(2)) {
        return types[4 * low_bits_of_dv(pokemon, STAT_ATK) + low_bits_of_dv(pokemon, STAT_DEF)];
    }
    return types[gather_bits(pokemon, 0) * 15 / 63];
}

int hidden_power_power(const struct pokemon *pokemon, unsigned generation)
{
    if (!(generation & GEN(2))) {
        return 30 + gather_bits(pokemon, 1) * 40 / 63;
    }
    static const uint8_t order[] = {STAT_ATK, STAT_DEF, STAT_SPE, STAT_SPA};
    int tops = 0;
    for (size_t index = 0; index < COUNT_OF(order); index++) {
        tops = 2 * tops + (pokemon->ivs.values[order[index]] >> TOP_OF_DV);
    }
    return 31 + (5 * tops + low_bits_of_dv(pokemon, STAT_SPA)) / 2;
}
