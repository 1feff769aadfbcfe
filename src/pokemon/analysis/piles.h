/* A distribution over positions and HP, as a list with one pile for each position. */
#pragma once

#include "positions.h"
#include "reckoner/base/distribution.h"

/* The chance of being in one position with each HP. It is 0 outside `low` to `high`. */
struct pile {
    struct pile *next;
    struct position *position;
    int low;
    int high;
    double chances[HP_LIMIT];
};

/* Where piles come from and go back to. Set `graph`, which is charged and which holds a failure. */
struct pile_pool {
    struct graph *graph;
    struct pile *spare;
    struct pile overflow; /* takes what has nowhere to go after a failure */
};

/* Returns the pile of a position in a list, adding an empty one if there is none. */
struct pile *pile_for(struct pile_pool *pool, struct pile **piles, struct position *position);

/* Puts a pile that is on no list into one, at a position. */
void pile_move(struct pile_pool *pool, struct pile **piles, struct position *position,
               struct pile *pile);

/* Sends a pile that is on no list to one with some chance, and otherwise to another. */
void pile_fork(struct pile_pool *pool, struct pile *pile, double chance, struct pile **taken,
               struct pile **other);

/* Gives a pile that is on no list back to the pool. */
void pile_discard(struct pile_pool *pool, struct pile *pile);

/* Takes the first pile off a list. After a failure there are none. */
static inline struct pile *pile_pop(const struct pile_pool *pool, struct pile **piles)
{
    struct pile *pile = pool->graph->failed ? NULL : *piles;
    *piles = pile ? pile->next : NULL;
    return pile;
}

/* Adds to the chance of one HP. */
static inline void pile_add_chance(struct pile *pile, int hp, double chance)
{
    pile->chances[hp] += chance;
    pile->low = MIN(pile->low, hp);
    pile->high = MAX(pile->high, hp);
}

/* Narrows a pile to the HP that it has some chance of. */
static inline void pile_trim(struct pile *pile)
{
    while (pile->low <= pile->high && pile->chances[pile->low] == 0) {
        pile->low++;
    }
    while (pile->high >= pile->low && pile->chances[pile->high] == 0) {
        pile->high--;
    }
}

/* Adds `weight` times the chances from `low` to `high`, each at `loss` less HP. */
static inline void pile_add_range(struct pile *to, const struct pile *from, int low, int high,
                                  int loss, double weight)
{
    if (low > high) {
        return;
    }
    chances_add_scaled(&to->chances[low - loss], &from->chances[low], high - low + 1, weight);
    to->low = MIN(to->low, low - loss);
    to->high = MAX(to->high, high - loss);
}
