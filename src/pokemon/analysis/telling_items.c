/* The items that would change a hit that was seen. Any other fits just as no item does. */
#include "reckoner/pokemon/damage.h"
#include "reckoner/pokemon/inference.h"

enum {
    UNITS_PER_PROBE = 1500,
};

struct span {
    int least;
    int most;
};

static struct span probe(const struct inquiry *inquiry, const struct observation *observation,
                         size_t outfit, struct arena *arena)
{
    struct lineup lineup;
    struct damage_result result;
    struct matchup matchup = observation_stage(inquiry, observation, outfit, &lineup, NULL, arena);
    damage_calculate(&matchup, &observation->move, NULL, &result);
    return (struct span){result.min, result.max};
}

/* `pair` has two items: none, and the one in question. */
static bool changes_a_hit(const struct inquiry *pair, struct arena *arena)
{
    for (size_t index = 0; index < pair->observation_count; index++) {
        const struct observation *observation = &pair->observations[index];
        for (size_t ability = 0; ability < pair->ability_count; ability++) {
            struct span bare = probe(pair, observation, ability, arena);
            struct span held = probe(pair, observation, pair->ability_count + ability, arena);
            if (bare.least != held.least || bare.most != held.most) {
                return true;
            }
        }
    }
    return false;
}

/* A battle shows the opponent's forme, so an item that would change it is not in question. */
static bool changes_forme(const struct pokemon_item *item, const struct species *species)
{
    const struct item_bond *bond = item_bond(item, species);
    return bond && bond->forme;
}

bool inquiry_take_telling_items(struct inquiry *inquiry, struct arena *arena, struct budget *budget)
{
    const struct name_index *all = &inquiry->dex->items;
    const struct pokemon_item **items =
        ARENA_ARRAY(arena, const struct pokemon_item *, all->count + 1);
    size_t probes = 2 * all->count * inquiry->observation_count * inquiry->ability_count;
    if (!items || !budget_charge(budget, probes * UNITS_PER_PROBE)) {
        return false;
    }
    const struct pokemon_item *two[] = {NULL, NULL};
    struct inquiry pair = *inquiry;
    pair.items = two;
    inquiry->items = items;
    inquiry->item_count = 1;
    for (size_t index = 0; index < all->count; index++) {
        two[1] = all->entries[index].record;
        if (!changes_forme(two[1], inquiry->opponent.species) && changes_a_hit(&pair, arena)) {
            items[inquiry->item_count++] = two[1];
        }
    }
    return true;
}
