/* What waits until a move has landed all its hits, or has failed. */
#include "afflictions.h"
#include "belongings.h"
#include "mentions.h"
#include "order.h"
#include "pokemon/fighter.h"

enum {
    REPEATS_MAX = 10,
    CUTS_MAX = 4, /* after these Fury Cutter is at its sharpest in any generation */
    ROLLOUT_HITS = 5,
};

static void count_repeat(struct scene *scene)
{
    scene->user->marks.repeats = MIN(scene->move->repeats + 1, REPEATS_MAX);
}

static void count_cut(struct scene *scene)
{
    scene->user->last_move = scene->move->choice->move;
    scene->user->marks.streak = MIN(scene->move->streak + 1, CUTS_MAX);
}

static void count_roll(struct scene *scene)
{
    scene->user->last_move = scene->move->choice->move;
    scene->user->marks.streak = (scene->move->streak + 1) % ROLLOUT_HITS;
}

static void prime_fusion(struct scene *scene)
{
    scene->battle->moment.fusion = scene->move->effect;
}

static bool spends_stellar_boost(const struct scene *scene)
{
    return scene->move->is_stellar && !status_move(scene) &&
           !user_is(scene, SPECIES_TERAPAGOS_STELLAR);
}

static void spend_stellar_boost(struct scene *scene)
{
    scene->user->spent_stellar_types |= 1U << scene->move->type;
}

static void spray_throat(struct scene *scene)
{
    battle_change_stage(scene->battle, ATTACKER, STAT_SPA, 1);
    use_up_user_item(scene);
}

static bool pays_after_use(const struct scene *scene)
{
    return has_flag(scene, FLAG(STAGES_AFTER_USE)) && keeps_secondary(scene);
}

static bool gem_was_used(const struct scene *scene)
{
    return spends_gem(scene) && !status_move(scene);
}

static bool eats_after_physical(const struct scene *scene)
{
    return physical(scene) && keeps_secondary(scene) && target_may_eat(scene);
}

static bool eats_after_special(const struct scene *scene)
{
    return special(scene) && keeps_secondary(scene) && target_may_eat(scene);
}

static void eat_to_harden(struct scene *scene)
{
    mention_defense(scene, SAY_DEF_ITEM);
    scene_eat(scene);
}

static bool changes_color_late(const struct scene *scene)
{
    return changes_color(scene) && keeps_secondary(scene);
}

static bool picks_pocket(const struct scene *scene)
{
    return touches(scene) && keeps_secondary(scene) && !holds_item(scene, scene->target) &&
           can_take_item(scene, scene->user);
}

static void pick_pocket(struct scene *scene)
{
    hand_over(scene, scene->user, scene->target);
}

static bool conjures_item(const struct scene *scene)
{
    return steals_item(scene) && !status_move(scene) && scene->move->effect != MOVE_FLING;
}

static bool dances(const struct scene *scene)
{
    return keeps_secondary(scene) &&
           (user_is(scene, SPECIES_MELOETTA) || user_is(scene, SPECIES_MELOETTA_PIROUETTE));
}

static void dance(struct scene *scene)
{
    bool sings = user_is(scene, SPECIES_MELOETTA);
    fighter_change_forme(scene->user, scene->battle->dex,
                         sings ? "Meloetta-Pirouette" : "Meloetta");
}

/* After a use that hit. */
// clang-format off
static const struct rule after_use_rules[] = {
    {SINCE(4), ATK_ITEM(METRONOME),       ALWAYS,                   DO(count_repeat)},
    {SINCE(2), MOVE(FURY_CUTTER),         lacks_given_power,        DO(count_cut)},
    {SINCE(2), MOVE(ROLLOUT),             lacks_given_power,        DO(count_roll)},
    {SINCE(5), MOVE(FUSION_BOLT),         has_ally,                 DO(prime_fusion)},
    {SINCE(5), MOVE(FUSION_FLARE),        has_ally,                 DO(prime_fusion)},
    {GEN(9),   ANYONE,                    spends_stellar_boost,     DO(spend_stellar_boost)},
    {SINCE(6), DEF_ITEM(KEE_BERRY),       eats_after_physical,      DO(eat_to_harden)},
    {SINCE(6), DEF_ITEM(MARANGA_BERRY),   eats_after_special,       DO(eat_to_harden)},
    {SINCE(6), ATK_ABILITY(MAGICIAN),     conjures_item,            DO(steal_item)},
    {SINCE(5), ATK_ITEM(GEM),             gem_was_used,             DO(use_up_user_item)},
    {SINCE(7), ANYONE,                    pays_after_use,           DO(pay_with_stages)},
    {SINCE(5), DEF_ABILITY(COLOR_CHANGE), changes_color_late,       DO(change_color)},
    {SINCE(5), DEF_ABILITY(PICKPOCKET),   picks_pocket,             DO(pick_pocket)},
    {SINCE(6), MOVE(SCALD),               keeps_secondary,          DO_WITH(cure_only, AILMENT_FREEZE)},
    {SINCE(9), MOVE(HYDRO_STEAM),         ALWAYS,                   DO_WITH(cure_only, AILMENT_FREEZE)},
    {SINCE(7), MOVE(SPARKLING_ARIA),      secondary_reaches_target, DO_WITH(cure_only, AILMENT_BURN)},
    {SINCE(5), MOVE(RELIC_SONG),          dances,                   DO(dance)},
    {SINCE(8), ATK_ITEM(THROAT_SPRAY),    sound_move,               DO(spray_throat)},
};
// clang-format on

const struct stage after_use_stage = {ROWS(after_use_rules)};

/* The herb is named if the stat in play was lowered. */
static void restore_user(struct scene *scene)
{
    if (scene->user->stages[physical(scene) ? STAT_ATK : STAT_SPA] < 0) {
        scene_mention(scene, SAY_ATK_ITEM);
    }
    if (fighter_restore_stages(scene->user)) {
        use_up_user_item(scene);
    }
}

static void restore_target(struct scene *scene)
{
    if (scene->target->stages[hits_defense(scene) ? STAT_DEF : STAT_SPD] < 0) {
        scene_mention(scene, SAY_DEF_ITEM);
    }
    if (fighter_restore_stages(scene->target)) {
        use_up_target_item(scene);
    }
}

static bool threw_item(const struct scene *scene)
{
    const struct pokemon_item *item = scene->user->working_item;
    return item && item->fling_power && has_loose_item(scene, scene->user);
}

static bool gave_berry(const struct scene *scene)
{
    return scene->user->working_item && scene->user->working_item->gift_type;
}

static bool needed_charging(const struct scene *scene)
{
    enum weather weather = weather_for_move(scene);
    switch (scene->move->effect) {
    case MOVE_SKULL_BASH:
    case MOVE_SKY_ATTACK:
        return true;
    case MOVE_SOLAR_BEAM:
        return !is_sun(weather);
    case MOVE_METEOR_BEAM:
        /* Electro Shot needs no turn in rain. */
        return !(scene->move->record->type == TYPE_ELECTRIC && is_rain(weather));
    default:
        return false;
    }
}

static bool has_hurried(const struct scene *scene)
{
    return is_about_to_hurry(scene->user, scene->target);
}

static bool has_spent_item(const struct scene *scene)
{
    return scene->user->marks.has_spent_item;
}

static void take_from_ally(struct scene *scene)
{
    struct fighter *ally = &scene->battle->ally;
    scene->user->marks.has_spent_item = false;
    if (has_loose_item(scene, ally)) {
        hand_over(scene, ally, scene->user);
    }
}

static void shift_for_good(struct scene *scene)
{
    fighter_become(scene->user, scene->move->type);
    scene->user->marks.has_shifted = true;
}

static bool spends_charge(const struct scene *scene)
{
    return scene->move->effect != MOVE_CHARGE &&
           (electric_move(scene) || (scene->battle->generation & GENS(3, 8)));
}

static void spend_charge(struct scene *scene)
{
    scene->user->side.charge = false;
    scene->user->marks.is_charged = false;
}

static void remember_failure(struct scene *scene)
{
    scene->user->marks.has_failed = scene->move->hit == 0 && !scene->target->side.protect;
}

static void calm_down(struct scene *scene)
{
    scene->target->marks.is_wary = false;
}

/* It drew the move in, or stood in the way of one that hits all. */
static bool reached_ally(const struct scene *scene, enum type type)
{
    const struct strike *move = scene->move;
    return move->type == type && !status_move(scene) && allies_count(scene) &&
           (move->obstacle == scene->battle->ally.working_ability->name ||
            move->target == TARGET_ALL_ADJACENT);
}

static bool shocked_ally(const struct scene *scene)
{
    return reached_ally(scene, TYPE_ELECTRIC);
}

static bool soaked_ally(const struct scene *scene)
{
    return reached_ally(scene, TYPE_WATER);
}

static void feed_ally(struct scene *scene)
{
    battle_change_places(scene->battle);
    battle_change_stage(scene->battle, ATTACKER, STAT_SPA, 1);
    battle_change_places(scene->battle);
}

/* After any use, even one that missed. */
// clang-format off
static const struct rule finish_rules[] = {
    {SINCE(4), MOVE(FLING),                 threw_item,      DO(use_up_user_item)},
    {SINCE(4), MOVE(NATURAL_GIFT),          gave_berry,      DO(use_up_user_item)},
    {SINCE(4), ATK_ITEM(POWER_HERB),        needed_charging, DO(use_up_user_item)},
    {SINCE(4), ATK_ITEM(CUSTAP_BERRY),      has_hurried,     DO(use_up_user_item)},
    {SINCE(3), ATK_ITEM(WHITE_HERB),        ALWAYS,          DO(restore_user)},
    {SINCE(3), DEF_ITEM(WHITE_HERB),        ALWAYS,          DO(restore_target)},
    {SINCE(6), ALLY_ABILITY(SYMBIOSIS),     has_spent_item,  DO(take_from_ally)},
    {SINCE(5), ALLY_ABILITY(LIGHTNING_ROD), shocked_ally,    DO(feed_ally)},
    {SINCE(5), ALLY_ABILITY(STORM_DRAIN),   soaked_ally,     DO(feed_ally)},
    {SINCE(9), ATK_ABILITY(PROTEAN),        shifts_type,     DO(shift_for_good)},
    {SINCE(9), ATK_ABILITY(LIBERO),         shifts_type,     DO(shift_for_good)},
    {SINCE(3), ATK_MARK(is_charged),        spends_charge,   DO(spend_charge)},
    {SINCE(7), ATK_MARK(minds_failure),     ALWAYS,          DO(remember_failure)},
    {SINCE(7), DEF_MARK(is_wary),           ALWAYS,          DO(calm_down)},
};
// clang-format on

const struct stage finish_stage = {ROWS(finish_rules)};

static bool has_seen_rises(const struct scene *scene)
{
    return has_any_stage(scene->user->marks.rises_seen);
}

static void copy_rises(struct scene *scene)
{
    int8_t *rises = scene->user->marks.rises_seen;
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        fighter_change_stage(scene->user, scene->battle->generation, stat, rises[stat]);
    }
}

static void mirror_rises(struct scene *scene)
{
    copy_rises(scene);
    fighter_lose_item(scene->user);
}

static void forget_rises(struct scene *scene)
{
    memset(scene->user->marks.rises_seen, 0, sizeof scene->user->marks.rises_seen);
}

/* This runs for each fighter. */
// clang-format off
static const struct rule copying_rules[] = {
    {SINCE(9), ATK_ABILITY(OPPORTUNIST), has_seen_rises, DO(copy_rises)},
    {SINCE(9), ATK_ITEM(MIRROR_HERB),    has_seen_rises, DO(mirror_rises)},
    {SINCE(9), ANYONE,                   has_seen_rises, DO(forget_rises)},
};
// clang-format on

const struct stage copying_stage = {ROWS(copying_rules)};
