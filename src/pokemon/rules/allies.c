/* What each of two attackers has from the other's ability, and from its move. */
#include "conditions.h"
#include "pokemon/fighter.h"

/* The argument is the offset of a flag in `struct side`. */
static void lend(struct scene *scene)
{
    ((bool *)&scene->user->side)[argument(scene)] = true;
}

/* The argument is the offset of a flag in `struct battlefield`. */
static void radiate(struct scene *scene)
{
    ((bool *)scene->field)[argument(scene)] = true;
}

#define LEND(flag) DO_WITH(lend, offsetof(struct side, flag))
#define RADIATE(flag) DO_WITH(radiate, offsetof(struct battlefield, flag))

static bool ally_may_bloom(const struct scene *scene)
{
    return of_family(&scene->battle->ally, SPECIES_CHERRIM) || (scene->battle->generation & GEN(4));
}

/* Before gen 5 only opposites attract. */
static bool is_attracted(const struct scene *scene)
{
    enum ability_effect own = scene->user->ability;
    bool is_alike = own == scene->battle->ally.ability;
    return (own == ABILITY_PLUS || own == ABILITY_MINUS) && not_switched_off(scene) &&
           (!is_alike || (scene->battle->generation & SINCE(5)));
}

static void switch_on(struct scene *scene)
{
    scene->user->marks.is_switched_on = true;
}

static bool is_commanded(const struct scene *scene)
{
    return of_family(scene->user, SPECIES_DONDOZO) &&
           of_family(&scene->battle->ally, SPECIES_TATSUGIRI);
}

/* A stage that the request gives has the command in it already. */
static void take_command(struct scene *scene)
{
    scene->battle->ally.marks.is_commanding = true;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if (!scene->user->set->boosts.given[stat]) {
            fighter_change_stage(scene->user, scene->battle->generation, stat, 2);
        }
    }
}

/* As with Commander, a stage that the request gives stands. */
static void copy_ally(struct scene *scene)
{
    struct fighter *user = scene->user;
    const struct fighter *ally = &scene->battle->ally;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if (!user->set->boosts.given[stat]) {
            user->stages[stat] = ally->stages[stat];
        }
    }
    if (user->stages[STAT_ACCURACY] == 0) {
        user->stages[STAT_ACCURACY] = ally->stages[STAT_ACCURACY];
    }
    user->marks.has_focus_energy |= ally->marks.has_focus_energy;
}

static void spread_gas(struct scene *scene)
{
    struct fighter *const present[] = {scene->user, scene->target, &scene->battle->ally};
    for (size_t index = 0; index < COUNT_OF(present); index++) {
        if (succumbs_to_gas(present[index])) {
            fighter_lose_ability(present[index]);
        }
    }
}

// clang-format off
static const struct rule meeting_rules[] = {
    {SINCE(8), ATK_ABILITY(NEUTRALIZING_GAS), ALWAYS,         DO(spread_gas)},
    {SINCE(8), ALLY_ABILITY(NEUTRALIZING_GAS), ALWAYS,        DO(spread_gas)},
    {SINCE(6), ALLY_ABILITY(FAIRY_AURA),      ALWAYS,         RADIATE(fairy_aura)},
    {SINCE(6), ALLY_ABILITY(DARK_AURA),       ALWAYS,         RADIATE(dark_aura)},
    {SINCE(6), ALLY_ABILITY(AURA_BREAK),      ALWAYS,         RADIATE(aura_break)},
    {SINCE(9), ALLY_ABILITY(BEADS_OF_RUIN),   ALWAYS,         RADIATE(beads_of_ruin)},
    {SINCE(9), ALLY_ABILITY(SWORD_OF_RUIN),   ALWAYS,         RADIATE(sword_of_ruin)},
    {SINCE(9), ALLY_ABILITY(TABLETS_OF_RUIN), ALWAYS,         RADIATE(tablets_of_ruin)},
    {SINCE(9), ALLY_ABILITY(VESSEL_OF_RUIN),  ALWAYS,         RADIATE(vessel_of_ruin)},
    {SINCE(7), ALLY_ABILITY(BATTERY),         ALWAYS,         LEND(battery)},
    {SINCE(8), ALLY_ABILITY(POWER_SPOT),      ALWAYS,         LEND(power_spot)},
    {SINCE(8), ALLY_ABILITY(STEELY_SPIRIT),   ALWAYS,         LEND(steely_spirit)},
    {SINCE(4), ALLY_ABILITY(FLOWER_GIFT),     ally_may_bloom, LEND(flower_gift)},
    {SINCE(3), ALLY_ABILITY(PLUS),            is_attracted,   DO(switch_on)},
    {SINCE(3), ALLY_ABILITY(MINUS),           is_attracted,   DO(switch_on)},
    {SINCE(9), ALLY_ABILITY(COMMANDER),       is_commanded,   DO(take_command)},
    {SINCE(9), ATK_ABILITY(COSTAR),           switched_on,    DO(copy_ally)},
};
// clang-format on

const struct stage meeting_stage = {ROWS(meeting_rules)};

void battle_meet_ally(struct battle *battle)
{
    for (int place = 0; place < 2; place++) {
        struct scene scene;
        scene_open(&scene, battle, ATTACKER);
        stage_act(&scene, &meeting_stage);
        battle_change_places(battle);
    }
}

/* Returns the type of a Pledge that is used as itself, or none. */
static enum type pledge_of(const struct pokemon *user, const struct move_choice *choice)
{
    bool is_itself = !choice->as_z_move && !pokemon_uses_max(user, choice);
    return (choice->move->flags & FLAG(PLEDGE)) && is_itself ? choice->move->type : TYPE_NONE;
}

void battle_pair_moves(struct battle *battle, const struct move_choice *own,
                       const struct pokemon *ally, const struct move_choice *allys)
{
    enum type one = pledge_of(battle->fighters[ATTACKER].set, own);
    enum type other = pledge_of(ally, allys);
    if (one && other && one != other) {
        /* They take the type of whichever is strong against the other. */
        battle->moment.pledge = battle->dex->chart[one][other] > CHART_NEUTRAL ? one : other;
        battle->moment.is_pledged = true;
        battle_survey(battle);
    }
}
