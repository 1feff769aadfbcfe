#include "piles.h"

#include <string.h>

enum {
    UNITS_PER_PILE = 15,
    UNITS_PER_PASSED_PILE = 8,
    UNITS_PER_NEW_PILE = 5000,
};

static struct pile *pile_at(struct pile_pool *pool, struct pile *piles,
                            const struct position *position)
{
    uint64_t passed = 0;
    for (; piles && piles->position != position; piles = piles->next) {
        passed++;
    }
    graph_charge(pool->graph, UNITS_PER_PILE + passed * UNITS_PER_PASSED_PILE);
    return piles;
}

struct pile *pile_for(struct pile_pool *pool, struct pile **piles, struct position *position)
{
    struct pile *pile = pile_at(pool, *piles, position);
    if (pile) {
        return pile;
    }
    if (!pool->spare && graph_charge(pool->graph, UNITS_PER_NEW_PILE)) {
        pool->spare = ARENA_NEW(pool->graph->arena, struct pile);
    }
    pile = pool->spare;
    if (!pile) {
        pool->graph->failed = true;
        return &pool->overflow;
    }
    pool->spare = pile->next;
    pile->next = *piles;
    pile->position = position;
    pile->low = HP_LIMIT;
    pile->high = 0;
    *piles = pile;
    return pile;
}

void pile_discard(struct pile_pool *pool, struct pile *pile)
{
    if (pile->low <= pile->high) {
        memset(&pile->chances[pile->low], 0, (pile->high - pile->low + 1) * sizeof(double));
    }
    pile->next = pool->spare;
    pool->spare = pile;
}

static void copy_into(struct pile_pool *pool, struct pile **piles, struct position *position,
                      const struct pile *from, double weight)
{
    graph_charge(pool->graph, MAX(from->high - from->low, 0));
    pile_add_range(pile_for(pool, piles, position), from, from->low, from->high, 0, weight);
}

void pile_move(struct pile_pool *pool, struct pile **piles, struct position *position,
               struct pile *pile)
{
    if (pile->low > pile->high) {
        pile_discard(pool, pile);
    } else if (pile_at(pool, *piles, position)) {
        copy_into(pool, piles, position, pile, 1);
        pile_discard(pool, pile);
    } else {
        pile->position = position;
        pile->next = *piles;
        *piles = pile;
    }
}

void pile_fork(struct pile_pool *pool, struct pile *pile, double chance, struct pile **taken,
               struct pile **other)
{
    if (chance == 0 || chance == 1) {
        pile_move(pool, chance == 1 ? taken : other, pile->position, pile);
        return;
    }
    copy_into(pool, taken, pile->position, pile, chance);
    copy_into(pool, other, pile->position, pile, 1 - chance);
    pile_discard(pool, pile);
}
