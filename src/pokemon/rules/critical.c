/* The chance that a hit is critical. */
#include "conditions.h"

static bool focused(const struct scene *scene)
{
    return scene->user->marks.has_focus_energy;
}

static bool pumped(const struct scene *scene)
{
    return scene->user->marks.crit_stages > 0;
}

static void add_pumped_stages(struct scene *scene)
{
    scene->value += scene->user->marks.crit_stages;
}

static bool is_chansey(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_CHANSEY);
}

static bool is_farfetchd(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_FARFETCHD) || of_family(scene->user, SPECIES_SIRFETCHD);
}

/* In gen 2 the two species' items set the stage, whatever else would raise it. */
// clang-format off
static const struct rule critical_ratio_rules[] = {
    {GEN(2),   ANYONE,                  focused,      ADD(1)},
    {SINCE(3), ANYONE,                  focused,      ADD(2)},
    {SINCE(8), ANYONE,                  pumped,       DO(add_pumped_stages)},
    {SINCE(4), ATK_ABILITY(SUPER_LUCK), ALWAYS,       ADD(1)},
    {SINCE(2), ATK_ITEM(SCOPE_LENS),    ALWAYS,       ADD(1)},
    {GEN(2),   ATK_ITEM(LUCKY_PUNCH),   is_chansey,   SET(2)},
    {GEN(2),   ATK_ITEM(LEEK),          is_farfetchd, SET(2)},
    {SINCE(3), ATK_ITEM(LUCKY_PUNCH),   is_chansey,   ADD(2)},
    {SINCE(3), ATK_ITEM(LEEK),          is_farfetchd, ADD(2)},
};
// clang-format on

const struct stage critical_ratio_stage = {ROWS(critical_ratio_rules)};

/* Gen 1 goes by base Speed, and its Focus Energy lowers the chance. */
static double crit_chance_gen1(const struct battle *battle)
{
    const struct fighter *user = &battle->fighters[ATTACKER];
    int half = pokemon_base_stat(user->set, STAT_SPE) / 2;
    int chance = user->marks.has_focus_energy ? half / 2 : CLAMP(2 * half, 1, 255);
    return (battle->move.record->crit_stage ? CLAMP(4 * chance, 1, 255) : chance / 2) / 256.0;
}

static double crit_chance_at(unsigned generation, uint32_t stage)
{
    static const struct {
        unsigned generations;
        double chances[5];
    } tables[] = {
        {GEN(2), {17.0 / 256, 1.0 / 8, 1.0 / 4, 85.0 / 256, 1.0 / 2}},
        {GENS(3, 5), {1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 3, 1.0 / 2}},
        {GEN(6), {1.0 / 16, 1.0 / 8, 1.0 / 2, 1, 1}},
        {ALL, {1.0 / 24, 1.0 / 8, 1.0 / 2, 1, 1}},
    };
    size_t index = 0;
    while (!(tables[index].generations & generation)) {
        index++;
    }
    return tables[index].chances[MIN(stage, 4)];
}

double battle_crit_chance(struct battle *battle)
{
    const struct strike *move = &battle->move;
    if (move->cannot_crit || move->is_fixed || move->category == CATEGORY_STATUS) {
        return 0;
    }
    if (battle->generation & GEN(1)) {
        return move->choice->is_critical ? 1 : crit_chance_gen1(battle);
    }
    if (move->is_critical) {
        return 1;
    }
    if (move->effect == MOVE_FUTURE_SIGHT && (battle->generation & GENS(2, 4))) {
        return 0;
    }
    struct scene scene;
    scene_open(&scene, battle, ATTACKER);
    return crit_chance_at(battle->generation,
                          stage_run(&scene, &critical_ratio_stage, move->record->crit_stage));
}
