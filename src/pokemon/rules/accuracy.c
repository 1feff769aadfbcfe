/* The chance that a move hits. */
#include "conditions.h"
#include "order.h"
#include "reading.h"

enum {
    NEVER_MISSES = 0,
    FINE = 10000, /* gens 3-4 keep fractions of a percent; this many make one */
};

static void never_miss(struct scene *scene)
{
    scene->value = NEVER_MISSES;
    scene->finished = true;
}

static bool has_no_accuracy(const struct scene *scene)
{
    return scene->value == NEVER_MISSES;
}

static bool target_in_rain(const struct scene *scene)
{
    return is_rain(weather_on(scene, scene->target));
}

static bool target_in_sun(const struct scene *scene)
{
    return is_sun(weather_on(scene, scene->target));
}

static bool user_is_poison(const struct scene *scene)
{
    return fighter_has_type(scene->user, TYPE_POISON);
}

static bool user_lacks_ice(const struct scene *scene)
{
    return !fighter_has_type(scene->user, TYPE_ICE);
}

static int level_lead(const struct scene *scene)
{
    return MAX(scene->user->set->level - scene->target->set->level, 0);
}

static void add_level_lead(struct scene *scene)
{
    scene->value += level_lead(scene);
}

// clang-format off
static const struct rule base_accuracy_rules[] = {
    {ALL,      ANYONE,                   has_no_accuracy, DO(never_miss)},
    {SINCE(4), ATK_ABILITY(NO_GUARD),    ALWAYS,          DO(never_miss)},
    {SINCE(4), DEF_ABILITY(NO_GUARD),    ALWAYS,          DO(never_miss)},
    {SINCE(2), MOVE(THUNDER),            target_in_rain,  DO(never_miss)},
    {SINCE(9), MOVE(WILDBOLT_STORM),     target_in_rain,  DO(never_miss)},
    {SINCE(4), MOVE(BLIZZARD),           snowing,         DO(never_miss)},
    {SINCE(6), MOVE(TOXIC),              user_is_poison,  DO(never_miss)},
    {SINCE(3), MOVE(PURSUIT),            target_leaving,  DO(never_miss)},
    {SINCE(2), MOVE(THUNDER),            target_in_sun,   SET(50)},
    {SINCE(5), DEF_ABILITY(WONDER_SKIN), status_move,     SET(50)},
    {SINCE(7), MOVE(SHEER_COLD),         user_lacks_ice,  SET(20)},
    {SINCE(3), ANYONE,                   one_hit_ko,      DO(add_level_lead)},
};
// clang-format on

const struct stage base_accuracy_stage = {ROWS(base_accuracy_rules)};

// clang-format off
static const struct rule accuracy_rules[] = {
    {SINCE(4),      FIELD(gravity),             ALWAYS,    Q12(6840)},
    {GENS(3, 4),    ATK_ABILITY(COMPOUND_EYES), ALWAYS,    Q12(5324)},
    {SINCE(5),      ATK_ABILITY(COMPOUND_EYES), ALWAYS,    Q12(5325)},
    {SINCE(5),      ATK_ABILITY(VICTORY_STAR),  ALWAYS,    Q12(4506)},
    {GEN(4),        ATK_ABILITY(HUSTLE),        physical,  Q12(3276)},
    {ALL & ~GEN(4), ATK_ABILITY(HUSTLE),        physical,  Q12(3277)},
    {GENS(3, 4),    DEF_ABILITY(SAND_VEIL),     sandstorm, Q12(3276)},
    {SINCE(5),      DEF_ABILITY(SAND_VEIL),     sandstorm, Q12(3277)},
    {GEN(4),        DEF_ABILITY(SNOW_CLOAK),    snowing,   Q12(3276)},
    {SINCE(5),      DEF_ABILITY(SNOW_CLOAK),    snowing,   Q12(3277)},
    {SINCE(5),      ALLY_ABILITY(VICTORY_STAR), ALWAYS,    Q12(4506)},
    {SINCE(5),      ATK_ITEM(WIDE_LENS),        ALWAYS,    Q12(4505)},
    {SINCE(5),      ATK_ITEM(ZOOM_LENS),        moves_last, Q12(4915)},
    {SINCE(5),      DEF_ITEM(BRIGHT_POWDER),    ALWAYS,    Q12(3686)},
    {SINCE(5),      DEF_ITEM(LAX_INCENSE),      ALWAYS,    Q12(3686)},
};
// clang-format on

const struct stage accuracy_stage = {ROWS(accuracy_rules), NULL, ROUND_CHAINED, 1, 131072};

static void take_twenty(struct scene *scene)
{
    scene->value -= MIN(scene->value, 20);
}

/* Items before gen 5, which act outside the chain. */
// clang-format off
static const struct rule old_accuracy_rules[] = {
    {GEN(2),     DEF_ITEM(BRIGHT_POWDER), ALWAYS, DO(take_twenty)},
    {GENS(3, 4), DEF_ITEM(BRIGHT_POWDER), ALWAYS, RATIO(9, 10)},
    {GEN(3),     DEF_ITEM(LAX_INCENSE),   ALWAYS, RATIO(19, 20)},
    {GEN(4),     DEF_ITEM(LAX_INCENSE),   ALWAYS, RATIO(9, 10)},
    {GEN(4),     ATK_ITEM(WIDE_LENS),     ALWAYS, RATIO(11, 10)},
    {GEN(4),     ATK_ITEM(ZOOM_LENS), moves_last, RATIO(6, 5)},
};
// clang-format on

const struct stage old_accuracy_stage = {ROWS(old_accuracy_rules)};

static int accuracy_stage_of(const struct scene *scene)
{
    return scene->target->ability == ABILITY_UNAWARE
               ? 0
               : read_stage(scene, scene->user, STAT_ACCURACY);
}

static int evasion_stage_of(const struct scene *scene)
{
    enum ability_effect ability = scene->user->ability;
    unsigned generation = scene->battle->generation;
    bool sees_through = ability == ABILITY_UNAWARE || ability == ABILITY_MINDS_EYE ||
                        (ability == ABILITY_KEEN_EYE && (generation & SINCE(6))) ||
                        (ability == ABILITY_ILLUMINATE && (generation & SINCE(9))) ||
                        has_flag(scene, FLAG(IGNORES_EVASION));
    int stage = read_stage(scene, scene->target, STAT_EVASION);
    return sees_through || (scene->target->side.foresight && stage > 0) ? 0 : stage;
}

static uint32_t in_thirds(uint32_t value, int stage)
{
    return stage >= 0 ? value * (3 + stage) / 3 : value * 3 / (3 - stage);
}

/* Gens 1-2 draw a byte. Gen 1 can miss at any accuracy. */
static double accuracy_gen1(struct scene *scene, uint32_t percent)
{
    static const uint16_t gen1[] = {25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400};
    static const uint16_t gen2[] = {33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300};
    bool is_gen1 = scene->battle->generation & GEN(1);
    const uint16_t *percents = (is_gen1 ? gen1 : gen2) + STAGE_MAX;
    uint32_t lead = !is_gen1 && one_hit_ko(scene) ? 2 * level_lead(scene) : 0;
    uint32_t scaled = MIN(percent * 255 / 100 + lead, 255) * percents[accuracy_stage_of(scene)];
    scaled =
        (is_gen1 ? scaled - scaled % 100 : scaled) * percents[-evasion_stage_of(scene)] / 10000;
    uint32_t byte = stage_run(scene, &old_accuracy_stage, CLAMP(scaled, 1, 255));
    return byte == 255 && !is_gen1 ? 1 : byte / 256.0;
}

/* Gens 3-4 draw a whole percent against a fraction, which rounds it up; the chain comes last. */
static uint32_t accuracy_gen3(struct scene *scene, uint32_t percent)
{
    uint32_t fine = in_thirds(percent * FINE, accuracy_stage_of(scene));
    fine = stage_run(scene, &old_accuracy_stage, in_thirds(fine, -evasion_stage_of(scene)));
    uint32_t chained = stage_run(scene, &accuracy_stage, fine / FINE);
    return scene->chain == Q12_ONE ? (fine + FINE - 1) / FINE : chained;
}

static uint32_t accuracy_gen5(struct scene *scene, uint32_t percent)
{
    int stage = accuracy_stage_of(scene) - evasion_stage_of(scene);
    return in_thirds(stage_run(scene, &accuracy_stage, percent),
                     CLAMP(stage, -STAGE_MAX, STAGE_MAX));
}

double battle_accuracy(struct battle *battle)
{
    struct scene scene;
    scene_open(&scene, battle, ATTACKER);
    uint32_t percent = stage_run(&scene, &base_accuracy_stage, battle->move.record->accuracy);
    if (percent == NEVER_MISSES) {
        return 1;
    }
    if (battle->generation & GENS(1, 2)) {
        return accuracy_gen1(&scene, percent);
    }
    if (!one_hit_ko(&scene)) {
        percent = battle->generation & GENS(3, 4) ? accuracy_gen3(&scene, percent)
                                                  : accuracy_gen5(&scene, percent);
    }
    return MIN(percent, 100) / 100.0;
}
