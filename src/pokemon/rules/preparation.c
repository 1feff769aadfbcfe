/* What is settled as a move starts: what it calls, its category, Protect, and ignored abilities. */
#include "changes.h"
#include "pokemon/fighter.h"
#include "pokemon/strike.h"

static void call_move(struct scene *scene)
{
    const struct pokemon_move *called = scene->battle->dex->moves_by_effect[argument(scene)];
    strike_call(scene->move, called);
    scene->finished = true;
}

static bool from_nature(const struct scene *scene)
{
    return scene->move->effect == MOVE_NATURE_POWER;
}

// clang-format off
static const struct rule calling_rules[] = {
    {SINCE(6), TERRAIN(ELECTRIC),  from_nature, DO_WITH(call_move, MOVE_THUNDERBOLT)},
    {SINCE(6), TERRAIN(GRASSY),    from_nature, DO_WITH(call_move, MOVE_ENERGY_BALL)},
    {SINCE(6), TERRAIN(MISTY),     from_nature, DO_WITH(call_move, MOVE_MOONBLAST)},
    {SINCE(7), TERRAIN(PSYCHIC),   from_nature, DO_WITH(call_move, MOVE_PSYCHIC)},
    {GEN(3),   MOVE(NATURE_POWER), ALWAYS,      DO_WITH(call_move, MOVE_SWIFT)},
    {GEN(5),   MOVE(NATURE_POWER), ALWAYS,      DO_WITH(call_move, MOVE_EARTHQUAKE)},
    {SINCE(4), MOVE(NATURE_POWER), ALWAYS,      DO_WITH(call_move, MOVE_TRI_ATTACK)},
};
// clang-format on

const struct stage calling_stage = {ROWS(calling_rules)};

// clang-format off
static const struct rule charging_rules[] = {
    {SINCE(2), MOVE(SKULL_BASH),  ALWAYS, USER_GAINS(DEF, 1)},
    {SINCE(8), MOVE(METEOR_BEAM), ALWAYS, USER_GAINS(SPA, 1)},
};
// clang-format on

const struct stage charging_stage = {ROWS(charging_rules)};

static bool stellar_terapagos(const struct scene *scene)
{
    return user_terastallized(scene) && user_is(scene, SPECIES_TERAPAGOS_STELLAR);
}

static bool has_stellar_boost(const struct scene *scene)
{
    return scene->user->tera_type == TYPE_STELLAR && scene->move->type != TYPE_TYPELESS &&
           (scene->move->choice->is_stellar_first_use || stellar_terapagos(scene));
}

/* It compares each attacking stat over the defending one, and sees through Wonder Room. */
static bool does_more_physically(const struct scene *scene)
{
    const struct battle *battle = scene->battle;
    bool swapped = scene->field->wonder_room;
    int defense = battle_staged_stat(battle, scene->target, swapped ? STAT_SPD : STAT_DEF);
    int resistance = battle_staged_stat(battle, scene->target, swapped ? STAT_DEF : STAT_SPD);
    return battle_staged_stat(battle, scene->user, STAT_ATK) * resistance >
           battle_staged_stat(battle, scene->user, STAT_SPA) * defense;
}

static bool breaks_protect(const struct scene *scene)
{
    if (scene->move->effect == MOVE_FEINT || scene->move->effect == MOVE_G_MAX_ONE_BLOW) {
        return true;
    }
    bool unseen = scene->user->ability == ABILITY_UNSEEN_FIST && contact_move(scene) &&
                  (scene->battle->generation & GENS(8, 9));
    return !target_dynamaxed(scene) && (has_flag(scene, FLAG(BREAKS_PROTECT)) || unseen);
}

static bool pierces_protect(const struct scene *scene)
{
    enum ability_effect ability = scene->user->ability;
    bool drills = contact_move(scene) &&
                  (ability == ABILITY_PIERCING_DRILL || ability == ABILITY_UNSEEN_FIST);
    return !breaks_protect(scene) && !target_dynamaxed(scene) &&
           (drills || z_move(scene) || scene->user->set->dynamax);
}

static bool stopped_by_protect(const struct scene *scene)
{
    return !breaks_protect(scene) && !pierces_protect(scene);
}

static bool ability_ignoring_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(IGNORES_ABILITY));
}

static bool only_status(const struct scene *scene)
{
    return status_move(scene) && scene->move->effect != MOVE_PAIN_SPLIT;
}

static bool draws_blade(const struct scene *scene)
{
    return user_is(scene, SPECIES_AEGISLASH_SHIELD) && !status_move(scene);
}

static void draw_blade(struct scene *scene)
{
    fighter_change_forme(scene->user, scene->battle->dex, "Aegislash-Blade");
}

static bool high_ratio_move(const struct scene *scene)
{
    return scene->move->record->crit_stage > 0;
}

static void use_higher_attack(struct scene *scene)
{
    bool is_physical = battle_staged_stat(scene->battle, scene->user, STAT_ATK) >
                       battle_staged_stat(scene->battle, scene->user, STAT_SPA);
    scene->move->category = is_physical ? CATEGORY_PHYSICAL : CATEGORY_SPECIAL;
}

static void turn_physical(struct scene *scene)
{
    scene->move->category = CATEGORY_PHYSICAL;
    scene->move->flags |= FLAG(CONTACT);
}

static void avoid_contact(struct scene *scene)
{
    scene->move->flags &= ~FLAG(CONTACT);
}

static void grant_stellar_boost(struct scene *scene)
{
    scene->move->is_stellar = true;
}

static void quarter(struct scene *scene)
{
    scene->move->is_quartered = true;
}

/* Ignores the target's ability, and names `cause` if that ability was one to be ignored. */
static void ignore_abilities(struct scene *scene, unsigned cause)
{
    const struct pokemon_ability *ability = scene->target->working_ability;
    scene->move->ignores_abilities = true;
    if (!ability || !(ability->ignorable_in & scene->battle->generation)) {
        return;
    }
    scene_mention(scene, cause);
    if (scene->target->item == ITEM_ABILITY_SHIELD) {
        scene_mention(scene, SAY_DEF_ITEM);
    } else {
        fighter_set_ability(scene->target, NULL);
    }
}

static void break_mold(struct scene *scene)
{
    ignore_abilities(scene, SAY_ATK_ABILITY);
}

static void ignore_ability(struct scene *scene)
{
    ignore_abilities(scene, 0);
}

static void neutralize(struct scene *scene, struct fighter *victim, unsigned gas, unsigned shield)
{
    if (victim->working_ability && victim->working_ability->is_unsuppressible) {
        return;
    }
    scene_mention(scene, gas);
    if (victim->item == ITEM_ABILITY_SHIELD) {
        scene_mention(scene, shield);
    } else {
        fighter_lose_ability(victim);
    }
}

static void neutralize_target(struct scene *scene)
{
    neutralize(scene, scene->target, SAY_ATK_ABILITY, SAY_DEF_ITEM);
}

static void neutralize_user(struct scene *scene)
{
    neutralize(scene, scene->user, SAY_DEF_ABILITY, SAY_ATK_ITEM);
}

static void charge(struct scene *scene)
{
    scene->user->side.charge = true;
}

static void infiltrate(struct scene *scene)
{
    scene->move->ignores_screens = true;
}

static void make_critical(struct scene *scene)
{
    scene->move->is_critical = true;
}

static void forbid_critical(struct scene *scene)
{
    scene->move->is_critical = false;
    scene->move->cannot_crit = true;
}

// clang-format off
static const struct rule preparation_rules[] = {
    {SINCE(6), ATK_ABILITY(STANCE_CHANGE),    draws_blade,           DO(draw_blade)},
    {SINCE(7), MOVE(PHOTON_GEYSER),           ALWAYS,                DO(use_higher_attack)},
    {GEN(9),   MOVE(TERA_BLAST),              user_terastallized,    DO(use_higher_attack)},
    {GEN(9),   MOVE(TERA_STARSTORM),          stellar_terapagos,     DO(use_higher_attack)},
    {GEN(9),   ANYONE,                        has_stellar_boost,     DO(grant_stellar_boost)},
    {ALL,      ANYONE,                        only_status,           RECKON(strike_block, 0), .label = "being a status move"},
    {SINCE(5), MOMENT(is_pledged),            awaits_pledge,         RECKON(strike_block, 0), .label = "waiting for the other Pledge"},
    {GEN(9),   ATK_ITEM(PUNCHING_GLOVE),      punching_move,         DO(avoid_contact), SAY_ATK_ITEM},
    {SINCE(8), MOVE(SHELL_SIDE_ARM),          does_more_physically,  DO(turn_physical)},
    {SINCE(2), DEF_SIDE(protect),             stopped_by_protect,    RECKON(strike_block, 0), SAY_PROTECT, "Protect"},
    {SINCE(7), DEF_SIDE(protect),             pierces_protect,       DO(quarter)},
    {SINCE(4), ATK_ABILITY(MOLD_BREAKER),     ALWAYS,                DO(break_mold)},
    {SINCE(5), ATK_ABILITY(TERAVOLT),         ALWAYS,                DO(break_mold)},
    {SINCE(5), ATK_ABILITY(TURBOBLAZE),       ALWAYS,                DO(break_mold)},
    {SINCE(7), ANYONE,                        ability_ignoring_move, DO(ignore_ability)},
    {SINCE(8), ATK_ABILITY(NEUTRALIZING_GAS), ALWAYS,                DO(neutralize_target)},
    {SINCE(8), DEF_ABILITY(NEUTRALIZING_GAS), ALWAYS,                DO(neutralize_user)},
    {SINCE(9), ATK_ABILITY(ELECTROMORPHOSIS), switched_on,           DO(charge)},
    {SINCE(5), ATK_ABILITY(INFILTRATOR),      ALWAYS,                DO(infiltrate)},
    {SINCE(7), ATK_ABILITY(MERCILESS),        target_poisoned,       DO(make_critical)},
    {GEN(1),   ANYONE,                        high_ratio_move,       DO(make_critical)},
    {GEN(2),   MOVE(FLAIL),                   ALWAYS,                DO(forbid_critical)},
    {SINCE(3), DEF_ABILITY(BATTLE_ARMOR),     ALWAYS,                DO(forbid_critical)},
    {SINCE(3), DEF_ABILITY(SHELL_ARMOR),      ALWAYS,                DO(forbid_critical)},
};
// clang-format on

const struct stage preparation_stage = {ROWS(preparation_rules)};
