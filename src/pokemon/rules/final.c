/* Modifiers of the damage after the random roll. */
#include "conditions.h"
#include "effectiveness.h"

static bool not_very_effective(const struct scene *scene)
{
    return scene->move->effectiveness < EFFECTIVENESS_NEUTRAL;
}

static bool plain_same_type(const struct scene *scene)
{
    return same_type(scene) && scene->user->ability != ABILITY_ADAPTABILITY;
}

static bool repeated(const struct scene *scene)
{
    return scene->move->repeats > 0 && !(z_move(scene) && scene->move->choice->as_z_move);
}

static struct factor by_tenths(const struct scene *scene)
{
    return (struct factor){10 + scene->move->repeats, 10};
}

static struct factor by_fifths(const struct scene *scene)
{
    int count = scene->move->repeats;
    return (struct factor){count < 5 ? Q12_ONE + 819 * count : 2 * Q12_ONE, Q12_ONE};
}

// clang-format off
static const struct rule final_gen4_rules[] = {
    {ALL, ANYONE,                    plain_same_type,    RATIO(3, 2),           .label = "Same-type bonus"},
    {ALL, ATK_ABILITY(ADAPTABILITY), same_type,          RATIO(2, 1),           SAY_ATK_ABILITY},
    {ALL, ANYONE,                    ALWAYS,             SCALE(by_first_type),  .label = "Type effectiveness"},
    {ALL, ANYONE,                    ALWAYS,             SCALE(by_second_type), .label = "Type effectiveness"},
    {ALL, DEF_ABILITY(FILTER),       super_effective,    RATIO(3, 4),           SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(SOLID_ROCK),   super_effective,    RATIO(3, 4),           SAY_DEF_ABILITY},
    {ALL, ATK_ITEM(EXPERT_BELT),     super_effective,    RATIO(6, 5),           SAY_ATK_ITEM},
    {ALL, ATK_ITEM(METRONOME),       repeated,           SCALE(by_tenths),      SAY_ATK_ITEM},
    {ALL, ATK_ABILITY(TINTED_LENS),  not_very_effective, RATIO(2, 1),           SAY_ATK_ABILITY},
    {ALL, DEF_ITEM(RESIST_BERRY),    berry_resists,      RATIO(1, 2),           SAY_DEF_ITEM},
};
// clang-format on

const struct stage final_gen4_stage = {ROWS(final_gen4_rules), "final"};

static bool takes_move_type(const struct scene *scene)
{
    return !same_type(scene) && !user_terastallized(scene) && scene->move->type != TYPE_TYPELESS &&
           !scene->user->marks.has_shifted;
}

static bool of_tera_type(const struct scene *scene)
{
    return scene->move->type == scene->user->tera_type && scene->move->type != TYPE_STELLAR;
}

static bool adapts_twice(const struct scene *scene)
{
    return of_tera_type(scene) && same_type(scene);
}

/* Two Pledges have the bonus whatever their user's type. */
static bool is_pledged(const struct scene *scene)
{
    return scene->battle->moment.is_pledged;
}

static bool has_no_bonus(const struct scene *scene)
{
    return scene->value == Q12_ONE;
}

static bool adapts(const struct scene *scene)
{
    return (fighter_has_type(scene->user, scene->move->type) || is_pledged(scene)) &&
           scene->move->type != TYPE_TYPELESS && !adapts_twice(scene);
}

static bool stellar_same_type(const struct scene *scene)
{
    return scene->move->is_stellar && (same_type(scene) || is_pledged(scene));
}

static bool stellar_other_type(const struct scene *scene)
{
    return scene->move->is_stellar && !stellar_same_type(scene);
}

/* These rows build the same-type bonus, in 4096ths. */
// clang-format off
static const struct rule same_type_rules[] = {
    {ALL,      ANYONE,                    same_type,          ADD(2048)},
    {SINCE(6), ATK_ABILITY(PROTEAN),      takes_move_type,    ADD(2048), SAY_ATK_ABILITY},
    {SINCE(8), ATK_ABILITY(LIBERO),       takes_move_type,    ADD(2048), SAY_ATK_ABILITY},
    {GEN(9),   ANYONE,                    of_tera_type,       ADD(2048)},
    {ALL,      MOMENT(is_pledged),        has_no_bonus,       ADD(2048)},
    {ALL,      ATK_ABILITY(ADAPTABILITY), adapts,             ADD(2048), SAY_ATK_ABILITY},
    {GEN(9),   ATK_ABILITY(ADAPTABILITY), adapts_twice,       ADD(1024), SAY_ATK_ABILITY},
    {GEN(9),   ANYONE,                    stellar_same_type,  ADD(2048)},
    {GEN(9),   ANYONE,                    stellar_other_type, SET(4915)},
};
// clang-format on

const struct stage same_type_stage = {ROWS(same_type_rules)};

static bool burned_unless_facade(const struct scene *scene)
{
    return weakened_by_burn(scene) && scene->move->effect != MOVE_FACADE;
}

// clang-format off
static const struct rule type_and_burn_rules[] = {
    {ALL,      ANYONE, ALWAYS,               SCALE(by_both_types), .label = "Type effectiveness"},
    {GEN(5),   ANYONE, weakened_by_burn,     RATIO(1, 2),          SAY_BURN, "Burn"},
    {SINCE(6), ANYONE, burned_unless_facade, RATIO(1, 2),          SAY_BURN, "Burn"},
};
// clang-format on

const struct stage type_and_burn_stage = {ROWS(type_and_burn_rules), "final"};

/* Screens do not stack with Aurora Veil. */
static bool screened_physical(const struct scene *scene)
{
    return screens_hold(scene) && physical(scene) && !scene->target->side.aurora_veil;
}

static bool screened_special(const struct scene *scene)
{
    return screens_hold(scene) && special(scene) && !scene->target->side.aurora_veil;
}

static struct factor by_screen(const struct scene *scene)
{
    int in_doubles = scene->battle->generation & GEN(5) ? 2703 : 2732;
    return (struct factor){scene->field->is_doubles ? in_doubles : 2048, Q12_ONE};
}

static bool expertly_aimed(const struct scene *scene)
{
    return super_effective(scene) && !z_move(scene);
}

static struct factor by_berry(const struct scene *scene)
{
    return (struct factor){scene->target->ability == ABILITY_RIPEN ? 1024 : 2048, Q12_ONE};
}

// clang-format off
static const struct rule final_gen5_rules[] = {
    {ALL, DEF_SIDE(reflect),        screened_physical,  SCALE(by_screen), SAY_REFLECT, "Reflect"},
    {ALL, DEF_SIDE(light_screen),   screened_special,   SCALE(by_screen), SAY_LIGHT_SCREEN, "Light Screen"},
    {ALL, DEF_ABILITY(MULTISCALE),  target_unhurt,      Q12(2048),        SAY_DEF_ABILITY},
    {ALL, ATK_ABILITY(TINTED_LENS), not_very_effective, Q12(8192),        SAY_ATK_ABILITY},
    {ALL, DEF_SIDE(friend_guard),   allies_count,       Q12(3072),        SAY_FRIEND_GUARD, "Friend Guard"},
    {ALL, ATK_ABILITY(SNIPER),      critical_hit,       Q12(6144),        SAY_ATK_ABILITY},
    {ALL, DEF_ABILITY(FILTER),      super_effective,    Q12(3072),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(SOLID_ROCK),  super_effective,    Q12(3072),        SAY_DEF_ABILITY},
    {ALL, ATK_ITEM(METRONOME),      repeated,           SCALE(by_fifths), SAY_ATK_ITEM},
    {ALL, ATK_ITEM(EXPERT_BELT),    super_effective,    Q12(4915),        SAY_ATK_ITEM},
    {ALL, ATK_ITEM(LIFE_ORB),       ALWAYS,             Q12(5324),        SAY_ATK_ITEM},
    {ALL, DEF_ITEM(RESIST_BERRY),   berry_resists,      Q12(2048),        SAY_DEF_ITEM},
};
// clang-format on

const struct stage final_gen5_stage = {ROWS(final_gen5_rules), "final", ROUND_CHAINED, 41, 131072};

// clang-format off
static const struct rule final_gen7_rules[] = {
    {ALL, DEF_SIDE(reflect),          screened_physical,  SCALE(by_screen), SAY_REFLECT, "Reflect"},
    {ALL, DEF_SIDE(light_screen),     screened_special,   SCALE(by_screen), SAY_LIGHT_SCREEN, "Light Screen"},
    {ALL, DEF_SIDE(aurora_veil),      screens_hold,       SCALE(by_screen), SAY_AURORA_VEIL, "Aurora Veil"},
    {ALL, ATK_ABILITY(NEUROFORCE),    super_effective,    Q12(5120),        SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(SNIPER),        critical_hit,       Q12(6144),        SAY_ATK_ABILITY},
    {ALL, ATK_ABILITY(TINTED_LENS),   not_very_effective, Q12(8192),        SAY_ATK_ABILITY},
    {ALL, MOVE(BEHEMOTH_BLADE),       target_dynamaxed,   Q12(8192)},
    {ALL, DEF_ABILITY(MULTISCALE),    target_unhurt,      Q12(2048),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(SHADOW_SHIELD), target_unhurt,      Q12(2048),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(FLUFFY),        touches,            Q12(2048),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(AURA_GUARD),    touches,            Q12(2048),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(PUNK_ROCK),     sound_move,         Q12(2048),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(ICE_SCALES),    special,            Q12(2048),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(FILTER),        super_effective,    Q12(3072),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(SOLID_ROCK),    super_effective,    Q12(3072),        SAY_DEF_ABILITY},
    {ALL, DEF_ABILITY(PRISM_ARMOR),   super_effective,    Q12(3072),        SAY_DEF_ABILITY},
    {ALL, DEF_SIDE(friend_guard),     allies_count,       Q12(3072),        SAY_FRIEND_GUARD, "Friend Guard"},
    {ALL, DEF_ABILITY(FLUFFY),        fire_move,          Q12(8192),        SAY_DEF_ABILITY},
    {ALL, ATK_ITEM(EXPERT_BELT),      expertly_aimed,     Q12(4915),        SAY_ATK_ITEM},
    {ALL, ATK_ITEM(LIFE_ORB),         ALWAYS,             Q12(5324),        SAY_ATK_ITEM},
    {ALL, ATK_ITEM(METRONOME),        repeated,           SCALE(by_fifths), SAY_ATK_ITEM},
    {ALL, DEF_ITEM(RESIST_BERRY),     berry_resists,      SCALE(by_berry),  SAY_DEF_ITEM},
};
// clang-format on

const struct stage final_gen7_stage = {ROWS(final_gen7_rules), "final", ROUND_CHAINED, 41, 131072};

static bool bonded(const struct scene *scene)
{
    return scene->move->is_bonded;
}

static bool quartered(const struct scene *scene)
{
    return scene->move->is_quartered && !scene->move->is_fixed;
}

/* What the description names only once a hit has done damage. */
// clang-format off
static const struct rule remarks_rules[] = {
    {SINCE(6), ATK_ABILITY(PARENTAL_BOND), bonded,          NOTHING, SAY_ATK_ABILITY},
    {SINCE(7), ATK_ABILITY(GALE_WINGS),    gale_wings_lift, NOTHING, SAY_ATK_ABILITY},
    {SINCE(7), ATK_ABILITY(TRIAGE),        healing_move,    NOTHING, SAY_ATK_ABILITY},
    {SINCE(7), DEF_SIDE(protect),          quartered,       NOTHING, SAY_PROTECT},
};
// clang-format on

const struct stage remarks_stage = {ROWS(remarks_rules)};
