/* Making a fighter of a Pokémon. */
#pragma once

#include "reckoner/pokemon/battle.h"

/* Fills `fighter` from a Pokémon as it stands before any entry effect. */
void fighter_start(struct fighter *fighter, const struct pokemon *pokemon, int generation);

/* Does what battle_change_stage does, with no foe looking on. `generation` is a mask. */
int fighter_change_stage(struct fighter *fighter, unsigned generation, enum battle_stat stat,
                         int change);

/* Takes a fighter's ability away for the rest of the battle. */
static inline void fighter_lose_ability(struct fighter *fighter)
{
    fighter->own_ability = NULL;
    fighter_set_ability(fighter, NULL);
}

/* Returns `value` at a stage, by the rule of `generation`, which is a mask. */
uint32_t at_stage(uint32_t value, int stage, unsigned generation);

/* Returns a number that is greatest for the stat that Protosynthesis picks: on a tie, the first. */
static inline uint32_t stat_rank(uint32_t value, int stage, enum battle_stat stat)
{
    return at_stage(value, stage, GEN(9)) * STAT_COUNT + (STAT_COUNT - stat);
}
