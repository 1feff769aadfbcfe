/* Seeded inputs for OpenFront's cores, and the room to run them in. */
#pragma once

#include "reckoner/openfront/battle.h"

/* What one request has. */
extern struct arena sample_arena;
extern struct budget sample_budget;

/* Gives the arena and the budget back whole. */
void samples_reset(void);

/* Returns a whole number from `least` to `greatest`, each as likely. */
int pick(int least, int greatest);

/* Returns a whole number from 1 to `greatest`, each order of magnitude as likely. */
int pick_size(int greatest);

/* Returns one of the built-in rulesets. */
const struct openfront_ruleset *pick_ruleset(void);

/* Returns a player of any type, whose troops and tiles are from `size`, given their limits. */
struct openfront_player pick_player(int (*size)(int greatest), int most_troops, int most_tiles);

/* Returns an attack between two such players, or on neutral land, under any conditions. */
struct openfront_attack pick_attack(int (*size)(int greatest), int most_troops, int most_tiles);
