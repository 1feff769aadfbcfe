/* What a move does as it lands, before its first hit. */
#include "conditions.h"

static bool may_strike_twice(const struct scene *scene)
{
    return scene->move->record->max_hits == 1 && !is_spread(scene) && !status_move(scene) &&
           !has_flag(scene, FLAG(STRIKES_ONCE) | FLAG(Z_MOVE) | FLAG(MAX_MOVE));
}

static void break_screens(struct scene *scene)
{
    struct side *side = &scene->target->side;
    side->reflect = false;
    side->light_screen = false;
    side->aurora_veil = false;
}

static void steal_rises(struct scene *scene)
{
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        if (scene->target->stages[stat] > 0) {
            battle_change_stage(scene->battle, ATTACKER, stat, scene->target->stages[stat]);
            scene->target->stages[stat] = 0;
        }
    }
}

static void add_hit(struct scene *scene)
{
    scene->move->is_bonded = true;
    scene->move->hits = 2;
}

// clang-format off
static const struct rule connecting_rules[] = {
    {SINCE(3), MOVE(BRICK_BREAK),          ALWAYS,           DO(break_screens)},
    {SINCE(9), MOVE(RAGING_BULL),          ALWAYS,           DO(break_screens)},
    {SINCE(7), MOVE(SPECTRAL_THIEF),       ALWAYS,           DO(steal_rises)},
    {SINCE(6), ATK_ABILITY(PARENTAL_BOND), may_strike_twice, DO(add_hit)},
};
// clang-format on

const struct stage connecting_stage = {ROWS(connecting_rules)};
