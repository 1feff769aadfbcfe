/* The ability's part is measured with the damage formula itself, so no rule stands twice. */
#include "reckoner/pokemon/weakness.h"

#include <math.h>

#include "reckoner/pokemon/damage.h"

enum {
    PROBE_POWER = 250, /* so much that rounding is lost in it */
    PROBE_STAT = 100,
    QUARTERS = 4,
};

static struct species make_dummy(uint8_t first, uint8_t second)
{
    struct species species = {"", "", .types = {first, second}, .type_count = second ? 2 : 1};
    memset(species.base_stats, PROBE_STAT, sizeof species.base_stats);
    return species;
}

static int top_roll(const struct dex *dex, const struct pokemon *defender, uint8_t type)
{
    const struct species species = make_dummy(TYPE_TYPELESS, TYPE_NONE);
    const struct pokemon_move move = {"",
                                      .type = type,
                                      .category = CATEGORY_SPECIAL,
                                      .power = PROBE_POWER,
                                      .min_hits = 1,
                                      .max_hits = 1};
    struct pokemon attacker = {&species};
    pokemon_fill_defaults(&attacker, dex->generation);
    const struct matchup matchup = {dex, &attacker, defender, &(struct battlefield){0}};
    struct damage_result result;
    damage_calculate(&matchup, &(struct move_choice){&move, .uses = 1}, NULL, &result);
    return result.max;
}

void weakness_find(const struct dex *dex, const uint8_t types[2],
                   const struct pokemon_ability *ability, double multipliers[TYPE_COUNT])
{
    const struct species species = make_dummy(types[0], types[1]);
    struct pokemon defender = {&species};
    pokemon_fill_defaults(&defender, dex->generation);
    bool may_matter = ability && ability->effect != ABILITY_PLAIN;
    const struct species neutral = make_dummy(TYPE_TYPELESS, TYPE_NONE);
    struct pokemon bare = defender;
    bare.species = &neutral;
    double plain = may_matter ? top_roll(dex, &bare, TYPE_NORMAL) : 0;
    defender.ability = ability;

    double factors[TYPE_COUNT] = {0};
    double least = INFINITY;
    double most = 0;
    for (size_t index = 0; index < dex->types.count; index++) {
        uint8_t type = ((const struct type_record *)dex->types.entries[index].record)->type;
        multipliers[type] = (double)(dex->chart[type][types[0]] * dex->chart[type][types[1]]) /
                            (CHART_NEUTRAL * CHART_NEUTRAL);
        if (may_matter && multipliers[type] > 0 && type != TYPE_STELLAR) {
            factors[type] =
                round(QUARTERS * top_roll(dex, &defender, type) / (plain * multipliers[type])) /
                QUARTERS;
            least = MIN(least, factors[type]);
            most = MAX(most, factors[type]);
        }
    }
    /* What weakens every type alike, as Multiscale does, is no matter of types. */
    for (int type = 0; least < most && type < TYPE_COUNT; type++) {
        multipliers[type] *= type == TYPE_STELLAR ? 1 : factors[type];
    }
}
