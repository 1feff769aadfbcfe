/* Hazards, as they strike the defender. A row's label is its KO text. */
#include "hp_changes.h"

/* An eighth, times the effectiveness of the type in the argument. */
static void lose_by_type(struct scene *scene)
{
    const struct fighter *target = scene->target;
    const uint8_t *row = scene->battle->dex->chart[argument(scene)];
    int sixteenths = row[target->types[0]] * row[target->types[1]];
    if (target->tera_type && target->tera_type != TYPE_STELLAR) {
        sixteenths = row[target->tera_type] * CHART_NEUTRAL;
    }
    scene_hurt(scene, share_of_hp(sixteenths, 16 * 8));
}

static void step_over(struct scene *scene)
{
    scene->finished = true;
}

static bool feels_stones(const struct scene *scene)
{
    return scene->target->ability != ABILITY_MOUNTAINEER;
}

static bool feels_spikes(const struct scene *scene)
{
    return is_grounded(scene, scene->target);
}

// clang-format off
static const struct rule hazards_rules[] = {
    {SINCE(8), DEF_ITEM(HEAVY_DUTY_BOOTS), ALWAYS,       DO(step_over)},
    {SINCE(4), DEF_SIDE(stealth_rock),     feels_stones, DO_WITH(lose_by_type, TYPE_ROCK), .label = "Stealth Rock"},
    {GEN(8),   DEF_SIDE(steelsurge),       feels_stones, DO_WITH(lose_by_type, TYPE_STEEL), .label = "Steelsurge"},
    {GEN(2),   SPIKES(1),                  feels_spikes, LOSE(8), .label = "Spikes"},
    {SINCE(3), SPIKES(1),                  feels_spikes, LOSE(8), .label = "1 layer of Spikes"},
    {SINCE(3), SPIKES(2),                  feels_spikes, LOSE(6), .label = "2 layers of Spikes"},
    {SINCE(3), SPIKES(3),                  feels_spikes, LOSE(4), .label = "3 layers of Spikes"},
};
// clang-format on

const struct stage hazards_stage = {ROWS(hazards_rules)};
