/* What the end of a turn changes, other than by the tolls of tolls.c. */
#include "belongings.h"
#include "changes.h"
#include "hp_changes.h"

enum {
    TOXIC_COUNTER_MAX = 15,
    SCHOOLING_LEVEL = 20,
};

static void worsen_poison(struct scene *scene)
{
    struct marks *marks = &scene->target->marks;
    marks->toxic_counter = MIN(marks->toxic_counter + 1, TOXIC_COUNTER_MAX);
}

static bool target_seeded(const struct scene *scene)
{
    return scene->target->side.seeded;
}

static bool has_timer(const struct scene *scene)
{
    const struct marks *marks = &scene->target->marks;
    return marks->heal_block || marks->syrup || marks->perish || marks->cud;
}

static void run_timers(struct scene *scene)
{
    struct marks *marks = &scene->target->marks;
    marks->heal_block -= marks->heal_block > 0;
    marks->syrup -= marks->syrup > 0;
    marks->perish -= marks->perish > 0;
    marks->cud -= marks->cud > 0;
}

static bool stuck_in_syrup(const struct scene *scene)
{
    return scene->target->marks.syrup > 1;
}

static void slow_target(struct scene *scene)
{
    battle_inflict_drop(scene->battle, DEFENDER, STAT_SPE, 1);
}

static bool brings_up_cud(const struct scene *scene)
{
    return scene->target->marks.cud == 1;
}

static void chew_cud(struct scene *scene)
{
    scene_taste(scene, scene->target, scene->target->eaten_berry);
    scene->target->eaten_berry = NULL;
}

static bool harvests(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    return target->eaten_berry && !target->held_item && is_sun(scene->field->weather);
}

static void harvest(struct scene *scene)
{
    give_item(scene, scene->target, scene->target->eaten_berry);
    scene->target->eaten_berry = NULL;
}

// clang-format off
static const struct rule turn_end_rules[] = {
    {ALL,      DEF_STATUS(TOXIC),     ALWAYS,         DO(worsen_poison)},
    {GEN(1),   DEF_STATUS(TOXIC),     target_seeded,  DO(worsen_poison)},
    {SINCE(9), ANYONE,                stuck_in_syrup, DO(slow_target)},
    {SINCE(9), DEF_ABILITY(CUD_CHEW), brings_up_cud,  DO(chew_cud)},
    {SINCE(5), DEF_ABILITY(HARVEST),  harvests,       DO(harvest)},
    {SINCE(8), ANYONE,                has_timer,      DO(run_timers)},
};
// clang-format on

const struct stage turn_end_stage = {ROWS(turn_end_rules)};

/* A forme that its ability changes once HP is at or below the maximum over `trigger`, or above. */
static const struct shift {
    const char *from;
    const char *to;
    uint16_t ability;
    uint8_t trigger;
    bool is_above;
} shifts[] = {
    {"Darmanitan", "Darmanitan-Zen", ABILITY_ZEN_MODE, AT_HALF},
    {"Darmanitan-Zen", "Darmanitan", ABILITY_ZEN_MODE, AT_HALF, true},
    {"Darmanitan-Galar", "Darmanitan-Galar-Zen", ABILITY_ZEN_MODE, AT_HALF},
    {"Darmanitan-Galar-Zen", "Darmanitan-Galar", ABILITY_ZEN_MODE, AT_HALF, true},
    {"Minior-Meteor", "Minior", ABILITY_SHIELDS_DOWN, AT_HALF},
    {"Minior", "Minior-Meteor", ABILITY_SHIELDS_DOWN, AT_HALF, true},
    {"Wishiwashi-School", "Wishiwashi", ABILITY_SCHOOLING, AT_QUARTER},
    {"Wishiwashi", "Wishiwashi-School", ABILITY_SCHOOLING, AT_QUARTER, true},
    {"Zygarde", COMPLETE_FORME, ABILITY_POWER_CONSTRUCT, AT_HALF},
    {"Zygarde-10%", COMPLETE_FORME, ABILITY_POWER_CONSTRUCT, AT_HALF},
};

static const struct shift *shift_of(const struct fighter *fighter)
{
    if (fighter->ability == ABILITY_SCHOOLING && fighter->set->level < SCHOOLING_LEVEL) {
        return NULL;
    }
    for (const struct shift *shift = shifts; shift < shifts + COUNT_OF(shifts); shift++) {
        if (shift->ability == fighter->ability &&
            strcmp(shift->from, fighter->species->name) == 0) {
            return shift;
        }
    }
    return NULL;
}

static bool target_may_shift(const struct scene *scene)
{
    return shift_of(scene->target) != NULL;
}

static void shift_target(struct scene *scene)
{
    const struct shift *shift = shift_of(scene->target);
    scene->hp_changes->trigger = shift->trigger;
    scene->hp_changes->is_above = shift->is_above;
    fighter_change_forme(scene->target, scene->battle->dex, shift->to);
}

static bool target_may_grow(const struct scene *scene)
{
    return target_may_shift(scene) && !scene->target->marks.has_grown;
}

static void grow(struct scene *scene)
{
    scene->target->marks.has_grown = true;
    shift_target(scene);
    record_change(scene, (struct hp_change){.heals = true, .is_growth = true});
}

// clang-format off
static const struct rule forme_rules[] = {
    {SINCE(5), DEF_ABILITY(ZEN_MODE),        target_may_shift, DO(shift_target)},
    {SINCE(7), DEF_ABILITY(SHIELDS_DOWN),    target_may_shift, DO(shift_target)},
    {SINCE(7), DEF_ABILITY(SCHOOLING),       target_may_shift, DO(shift_target)},
    {SINCE(7), DEF_ABILITY(POWER_CONSTRUCT), target_may_grow,  DO(grow)},
};
// clang-format on

const struct stage forme_stage = {ROWS(forme_rules)};

/* An attacker's HP never changes, so its forme needs no trigger. */
static bool attacker_shifts(const struct scene *scene)
{
    const struct fighter *user = scene->user;
    const struct shift *shift = user->role == ATTACKER ? shift_of(user) : NULL;
    return shift && (share_of(scene, user) > user->max_hp / shift->trigger) == shift->is_above;
}

static void shift_attacker(struct scene *scene)
{
    fighter_change_forme(scene->user, scene->battle->dex, shift_of(scene->user)->to);
}

static bool starts_slowly(const struct scene *scene)
{
    return scene->user->marks.slow_start > 0;
}

static void warm_up(struct scene *scene)
{
    struct marks *marks = &scene->user->marks;
    marks->slow_start--;
    marks->is_switched_on = marks->slow_start > 0;
}

static bool hungers(const struct scene *scene)
{
    return !user_terastallized(scene) &&
           (user_is(scene, SPECIES_MORPEKO) || user_is(scene, SPECIES_MORPEKO_HANGRY));
}

static void switch_hunger(struct scene *scene)
{
    bool is_full = user_is(scene, SPECIES_MORPEKO);
    fighter_change_forme(scene->user, scene->battle->dex, is_full ? "Morpeko-Hangry" : "Morpeko");
}

/* This runs for each fighter. */
// clang-format off
static const struct rule upkeep_rules[] = {
    {SINCE(3), ATK_ABILITY(SPEED_BOOST),     ALWAYS,          USER_GAINS(SPE, 1)},
    {SINCE(4), ATK_ABILITY(SLOW_START),      starts_slowly,   DO(warm_up)},
    {SINCE(8), ATK_ABILITY(HUNGER_SWITCH),   hungers,         DO(switch_hunger)},
    {SINCE(5), ATK_ABILITY(ZEN_MODE),        attacker_shifts, DO(shift_attacker)},
    {SINCE(7), ATK_ABILITY(SHIELDS_DOWN),    attacker_shifts, DO(shift_attacker)},
    {SINCE(7), ATK_ABILITY(SCHOOLING),       attacker_shifts, DO(shift_attacker)},
    {SINCE(7), ATK_ABILITY(POWER_CONSTRUCT), attacker_shifts, DO(shift_attacker)},
};
// clang-format on

const struct stage upkeep_stage = {ROWS(upkeep_rules)};
