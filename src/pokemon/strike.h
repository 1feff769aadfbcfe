/* From the move that was chosen to the move that is used. */
#pragma once

#include "reckoner/pokemon/battle.h"

enum {
    FEWEST_HITS_WITH_DICE = 4
};

struct scene;

/* Starts `battle->move` from a choice: its overrides, its hits, and its Z or Max form. */
void strike_start(struct battle *battle, const struct move_choice *choice);

/* Makes the move in use another, which it calls; of the overrides, only the target holds. */
void strike_call(struct strike *strike, const struct pokemon_move *called);

/* A Max move whose type has changed, as Weather Ball's does, has the effect of the new type's. */
void strike_settle_max_form(struct battle *battle);

/* Sets the move's effectiveness from the chart and the target's present types (battle.c). */
void find_effectiveness(struct scene *scene);

/* A rule's action: the move cannot land. The first obstacle is the one that counts. */
void strike_block(struct scene *scene);

/* Tells whether a move is Ash-Greninja's Water Shuriken, which always hits three times. */
bool throws_three_shurikens(const struct pokemon_move *move, const struct fighter *user);

/* Returns the type that an ability such as Pixilate gives to Normal moves, or none. */
enum type type_lent_by(enum ability_effect ability);

/* Returns the category that a type has in gens 1-3. */
enum category category_of_type(enum type type);
