#include "samples.h"

#include <math.h>

#include "support.h"

struct arena sample_arena;
struct budget sample_budget;

void samples_reset(void)
{
    arena_release(&sample_arena);
    sample_arena = arena_make((size_t)64 << 20);
    sample_budget = (struct budget){.left = 250000000};
}

int pick(int least, int greatest)
{
    static uint64_t state = 2026;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return least + (int)((state >> 32) % ((uint64_t)(greatest - least) + 1));
}

int pick_size(int greatest)
{
    return (int)pow(greatest, pick(0, 1000000) / 1e6);
}

const struct openfront_ruleset *pick_ruleset(void)
{
    const struct name_index *rulesets = &test_catalog()->openfront->rulesets;
    return rulesets->entries[pick(0, (int)rulesets->count - 1)].record;
}

struct openfront_player pick_player(int (*size)(int greatest), int most_troops, int most_tiles)
{
    struct openfront_player player;
    player.troops = size(most_troops + 1) - 1;
    player.tiles = size(most_tiles);
    player.city_levels = pick(0, 1) ? 0 : size(10000);
    player.type = pick(OPENFRONT_HUMAN, OPENFRONT_BOT);
    player.difficulty = pick(OPENFRONT_EASY, OPENFRONT_IMPOSSIBLE);
    return player;
}

struct openfront_attack pick_attack(int (*size)(int greatest), int most_troops, int most_tiles)
{
    struct openfront_attack attack = {.attacker = pick_player(size, most_troops, most_tiles)};
    attack.attacker.troops = MAX(attack.attacker.troops, 1);
    attack.has_defender = pick(0, 4) > 0;
    if (attack.has_defender) {
        attack.defender.player = pick_player(size, most_troops, most_tiles);
        attack.defender.is_traitor = pick(0, 3) == 0;
    }
    for (int count = pick(1, 3); count > 0; count--) {
        int terrain = pick(OPENFRONT_PLAINS, OPENFRONT_MOUNTAIN);
        attack.terrain.weights[terrain] = size(1000000);
    }
    attack.has_defense_post = pick(0, 3) == 0;
    attack.has_fallout = pick(0, 3) == 0;
    attack.fallout_ratio = pick(0, 4) / 4.0;
    attack.front_width = size(10000);
    return attack;
}
