/* What the defender's HP sets off, or is saved by: Disguise, Sturdy, a sash, a berry, Berserk. */
#include "belongings.h"
#include "hp_changes.h"

const struct pokemon_ability *battle_shield(const struct battle *battle)
{
    const struct fighter *target = &battle->fighters[DEFENDER];
    enum species_effect species = target->species->effect;
    bool is_disguised = target->ability == ABILITY_DISGUISE &&
                        battle->move.category != CATEGORY_STATUS &&
                        (species == SPECIES_MIMIKYU || species == SPECIES_MIMIKYU_TOTEM);
    bool is_iced = target->ability == ABILITY_ICE_FACE && species == SPECIES_EISCUE &&
                   battle->move.category == CATEGORY_PHYSICAL;
    return (is_disguised || is_iced) && !target->marks.is_unmasked ? target->working_ability : NULL;
}

static bool opens_attack(const struct scene *scene)
{
    return scene->move->hit == 0 && !status_move(scene) && keeps_secondary(scene);
}

static void grow_wary(struct scene *scene)
{
    scene->hp_changes->trigger = AT_HALF;
    scene->hp_changes->is_above = true;
    scene->target->marks.is_wary = true;
}

static bool pouches_resist_berry(const struct scene *scene)
{
    return scene->target->item == ITEM_RESIST_BERRY && eats_resist_berry(scene);
}

// clang-format off
static const struct rule brace_rules[] = {
    {SINCE(7), DEF_ABILITY(BERSERK),     opens_attack,         DO(grow_wary)},
    {SINCE(9), DEF_ABILITY(ANGER_SHELL), opens_attack,         DO(grow_wary)},
    {SINCE(6), DEF_ABILITY(CHEEK_POUCH), pouches_resist_berry, GAIN(3)},
};
// clang-format on

const struct stage brace_stage = {ROWS(brace_rules)};

static void hold_on(struct scene *scene)
{
    scene->hp_changes->savior = scene_label(scene);
    scene->finished = true;
}

static void spend_sash(struct scene *scene)
{
    hold_on(scene);
    fighter_lose_item(scene->target);
}

static bool braced(const struct scene *scene)
{
    return scene->move->is_braced;
}

// clang-format off
static const struct rule endure_rules[] = {
    {SINCE(2), MOVE(FALSE_SWIPE),    ALWAYS, DO(hold_on)},
    {SINCE(5), DEF_ABILITY(STURDY),  ALWAYS, DO(hold_on)},
    {SINCE(5), DEF_ITEM(FOCUS_SASH), ALWAYS, DO(spend_sash)},
    {GEN(4),   ANYONE,               braced, DO(spend_sash), .label = "Focus Sash"},
};
// clang-format on

const struct stage endure_stage = {ROWS(endure_rules)};

/* After a single hit, healing waits until Berserk or Anger Shell has had its turn. */
static bool may_heal(const struct scene *scene)
{
    const struct marks *marks = &scene->target->marks;
    return !marks->heal_block && !(marks->is_wary && scene->move->hits == 1);
}

static bool may_eat_to_heal(const struct scene *scene)
{
    return may_heal(scene) && target_may_eat(scene);
}

static bool holds_remedy(const struct scene *scene)
{
    static const uint8_t remedies[] = {
        [AILMENT_BURN] = ITEM_RAWST_BERRY,   [AILMENT_PARALYSIS] = ITEM_CHERI_BERRY,
        [AILMENT_POISON] = ITEM_PECHA_BERRY, [AILMENT_TOXIC] = ITEM_PECHA_BERRY,
        [AILMENT_SLEEP] = ITEM_CHESTO_BERRY, [AILMENT_FREEZE] = ITEM_ASPEAR_BERRY,
    };
    const struct fighter *target = scene->target;
    return target->status && target_may_eat(scene) &&
           (target->item == ITEM_LUM_BERRY || target->item == remedies[target->status]);
}

static bool holds_stat_berry(const struct scene *scene)
{
    switch (scene->target->item) {
    case ITEM_APICOT_BERRY:
    case ITEM_GANLON_BERRY:
    case ITEM_LANSAT_BERRY:
    case ITEM_LIECHI_BERRY:
    case ITEM_PETAYA_BERRY:
    case ITEM_SALAC_BERRY:
    case ITEM_STARF_BERRY:
        return target_may_eat(scene);
    default:
        return false;
    }
}

/* The argument is the trigger. */
static void eat_at(struct scene *scene)
{
    bool is_greedy = scene->target->ability == ABILITY_GLUTTONY;
    scene->hp_changes->trigger = is_greedy ? AT_HALF : argument(scene);
    scene_eat(scene);
}

static void hurry(struct scene *scene)
{
    eat_at(scene);
    scene->battle->moment.is_target_hasty = true;
}

static bool heal_blocked(const struct scene *scene)
{
    return scene->target->marks.heal_block > 0;
}

static void clear_mind(struct scene *scene)
{
    scene->target->marks.heal_block = 0;
    use_up_target_item(scene);
}

/* When a berry is eaten; belongings.c has what it does. */
// clang-format off
static const struct rule pinch_rules[] = {
    {SINCE(4),   DEF_ITEM(SITRUS_BERRY), may_eat_to_heal,  DO_WITH(eat_at, AT_HALF)},
    {SINCE(4),   DEF_ITEM(ORAN_BERRY),   may_eat_to_heal,  DO_WITH(eat_at, AT_HALF)},
    {SINCE(4),   DEF_ITEM(BERRY_JUICE),  may_heal,         DO_WITH(eat_at, AT_HALF)},
    {GENS(4, 6), DEF_ITEM(FIGY_BERRY),   may_eat_to_heal,  DO_WITH(eat_at, AT_HALF)},
    {SINCE(7),   DEF_ITEM(FIGY_BERRY),   may_eat_to_heal,  DO_WITH(eat_at, AT_QUARTER)},
    {SINCE(4),   ANYONE,                 holds_stat_berry, DO_WITH(eat_at, AT_QUARTER)},
    {SINCE(2),   ANYONE,                 holds_remedy,     DO(scene_eat)},
    {SINCE(9),   DEF_ITEM(MENTAL_HERB),  heal_blocked,     DO(clear_mind)},
};

static const struct rule haste_rules[] = {
    {SINCE(4),   DEF_ITEM(CUSTAP_BERRY), target_may_eat,   DO_WITH(hurry, AT_QUARTER)},
};

static const struct rule late_pinch_rules[] = {
    {SINCE(2),   DEF_ITEM(BERRY),        may_eat_to_heal,  DO_WITH(eat_at, AT_HALF)},
    {SINCE(2),   DEF_ITEM(GOLD_BERRY),   may_eat_to_heal,  DO_WITH(eat_at, AT_HALF)},
    {GENS(2, 3), DEF_ITEM(BERRY_JUICE),  ALWAYS,           DO_WITH(eat_at, AT_HALF)},
    {GEN(3),     DEF_ITEM(SITRUS_BERRY), ALWAYS,           DO_WITH(eat_at, AT_HALF)},
    {GEN(3),     DEF_ITEM(ORAN_BERRY),   ALWAYS,           DO_WITH(eat_at, AT_HALF)},
    {GEN(3),     DEF_ITEM(FIGY_BERRY),   ALWAYS,           DO_WITH(eat_at, AT_HALF)},
    {GEN(3),     ANYONE,                 holds_stat_berry, DO_WITH(eat_at, AT_QUARTER)},
    {SINCE(4),   DEF_ITEM(MICLE_BERRY),  target_may_eat,   DO_WITH(eat_at, AT_QUARTER)},
};
// clang-format on

const struct stage pinch_stage = {ROWS(pinch_rules)};
const struct stage haste_stage = {ROWS(haste_rules)};
const struct stage late_pinch_stage = {ROWS(late_pinch_rules)};

static bool target_wary(const struct scene *scene)
{
    return scene->target->marks.is_wary;
}

static void go_berserk(struct scene *scene)
{
    scene->hp_changes->trigger = AT_HALF;
    battle_change_stage(scene->battle, DEFENDER, STAT_SPA, 1);
}

static void crack_shell(struct scene *scene)
{
    scene->hp_changes->trigger = AT_HALF;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        bool is_defense = stat == STAT_DEF || stat == STAT_SPD;
        battle_change_stage(scene->battle, DEFENDER, stat, is_defense ? -1 : 1);
    }
}

// clang-format off
static const struct rule roused_rules[] = {
    {SINCE(7), DEF_ABILITY(BERSERK),     target_wary, DO(go_berserk)},
    {SINCE(9), DEF_ABILITY(ANGER_SHELL), target_wary, DO(crack_shell)},
};
// clang-format on

const struct stage roused_stage = {ROWS(roused_rules)};
