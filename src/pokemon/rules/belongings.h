/* Using up an item, passing it on, and eating it. */
#pragma once

#include "conditions.h"

/* Actions that use a held item up. */
void use_up_user_item(struct scene *scene);
void use_up_target_item(struct scene *scene);

/* Moves one fighter's item to another, which holds none. */
void hand_over(const struct scene *scene, struct fighter *giver, struct fighter *taker);

/* An action: the user takes the target's item. */
void steal_item(struct scene *scene);

/* An action: the target eats the berry that it holds, or drinks its juice. */
void scene_eat(struct scene *scene);

/* Gives a fighter the effect of a berry, whatever it holds. */
void scene_taste(const struct scene *scene, struct fighter *eater,
                 const struct pokemon_item *berry);

/* The same for the target, whose Cud Chew then brings it up again. */
void scene_swallow(const struct scene *scene, const struct pokemon_item *berry);

/* Gives an item to a fighter that holds none. Klutz and Magic Room keep it from working. */
void give_item(const struct scene *scene, struct fighter *taker, const struct pokemon_item *item);
