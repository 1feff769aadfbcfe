#include "belongings.h"

#include "afflictions.h"
#include "hp_changes.h"

void use_up_user_item(struct scene *scene)
{
    fighter_lose_item(scene->user);
    scene->user->marks.has_spent_item = scene->battle->ally.ability == ABILITY_SYMBIOSIS;
}

void use_up_target_item(struct scene *scene)
{
    fighter_lose_item(scene->target);
}

static void set_working_item(struct fighter *fighter, const struct pokemon_item *item)
{
    fighter->working_item = item;
    fighter->item = item ? item->effect : ITEM_PLAIN;
}

void give_item(const struct scene *scene, struct fighter *taker, const struct pokemon_item *item)
{
    bool is_fumbled = taker->ability == ABILITY_KLUTZ || scene->field->magic_room;
    taker->marks.is_energized |= taker->item == ITEM_BOOSTER_ENERGY;
    taker->held_item = item;
    set_working_item(taker, is_fumbled ? NULL : item);
    taker->marks.is_switched_on &= taker->ability != ABILITY_UNBURDEN;
}

void hand_over(const struct scene *scene, struct fighter *giver, struct fighter *taker)
{
    give_item(scene, taker, giver->held_item);
    fighter_lose_item(giver);
}

void steal_item(struct scene *scene)
{
    hand_over(scene, scene->target, scene->user);
}

/* How many times over a berry works. */
static int ripeness(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    return target->ability == ABILITY_RIPEN && target->working_item->is_berry ? 2 : 1;
}

static void restore_amount(struct scene *scene)
{
    scene_heal(scene, (struct hp_change){.amount = argument(scene) * ripeness(scene)});
}

static void restore_share(struct scene *scene)
{
    struct hp_change change = share_of_hp(1, argument(scene));
    change.times = (uint8_t)ripeness(scene);
    scene_heal(scene, change);
}

static void raise_stat(struct scene *scene)
{
    battle_change_stage(scene->battle, scene->target->role, argument(scene), ripeness(scene));
}

static void focus(struct scene *scene)
{
    scene->target->marks.has_focus_energy = true;
}

/* A resist berry is eaten before its hit lands, so PHASE_BRACE has counted the pouch. */
static bool fills_pouch(const struct scene *scene)
{
    return scene->target->working_item->is_berry && scene->target->item != ITEM_RESIST_BERRY;
}

/* What a berry does for whoever eats it, which is DEF here. */
// clang-format off
static const struct rule berry_rules[] = {
    {SINCE(2),   DEF_ITEM(BERRY),          ALWAYS,      DO_WITH(restore_amount, 10)},
    {SINCE(2),   DEF_ITEM(GOLD_BERRY),     ALWAYS,      DO_WITH(restore_amount, 30)},
    {SINCE(2),   DEF_ITEM(BERRY_JUICE),    ALWAYS,      DO_WITH(restore_amount, 20)},
    {SINCE(3),   DEF_ITEM(ORAN_BERRY),     ALWAYS,      DO_WITH(restore_amount, 10)},
    {GEN(3),     DEF_ITEM(SITRUS_BERRY),   ALWAYS,      DO_WITH(restore_amount, 30)},
    {SINCE(4),   DEF_ITEM(SITRUS_BERRY),   ALWAYS,      DO_WITH(restore_share, 4)},
    {GENS(3, 6), DEF_ITEM(FIGY_BERRY),     ALWAYS,      DO_WITH(restore_share, 8)},
    {GEN(7),     DEF_ITEM(FIGY_BERRY),     ALWAYS,      DO_WITH(restore_share, 2)},
    {SINCE(8),   DEF_ITEM(FIGY_BERRY),     ALWAYS,      DO_WITH(restore_share, 3)},
    {SINCE(3),   DEF_ITEM(LIECHI_BERRY),   ALWAYS,      DO_WITH(raise_stat, STAT_ATK)},
    {SINCE(3),   DEF_ITEM(GANLON_BERRY),   ALWAYS,      DO_WITH(raise_stat, STAT_DEF)},
    {SINCE(3),   DEF_ITEM(PETAYA_BERRY),   ALWAYS,      DO_WITH(raise_stat, STAT_SPA)},
    {SINCE(3),   DEF_ITEM(APICOT_BERRY),   ALWAYS,      DO_WITH(raise_stat, STAT_SPD)},
    {SINCE(3),   DEF_ITEM(SALAC_BERRY),    ALWAYS,      DO_WITH(raise_stat, STAT_SPE)},
    {SINCE(6),   DEF_ITEM(KEE_BERRY),      ALWAYS,      DO_WITH(raise_stat, STAT_DEF)},
    {SINCE(6),   DEF_ITEM(MARANGA_BERRY),  ALWAYS,      DO_WITH(raise_stat, STAT_SPD)},
    {SINCE(3),   DEF_ITEM(LANSAT_BERRY),   ALWAYS,      DO(focus)},
    {SINCE(2),   DEF_ITEM(LUM_BERRY),      ALWAYS,      DO(scene_cure)},
    {SINCE(2),   DEF_ITEM(RAWST_BERRY),    ALWAYS,      DO_WITH(cure_only, AILMENT_BURN)},
    {SINCE(2),   DEF_ITEM(CHERI_BERRY),    ALWAYS,      DO_WITH(cure_only, AILMENT_PARALYSIS)},
    {SINCE(2),   DEF_ITEM(PECHA_BERRY),    ALWAYS,      DO_WITH(cure_only, AILMENT_POISON)},
    {SINCE(2),   DEF_ITEM(CHESTO_BERRY),   ALWAYS,      DO_WITH(cure_only, AILMENT_SLEEP)},
    {SINCE(2),   DEF_ITEM(ASPEAR_BERRY),   ALWAYS,      DO_WITH(cure_only, AILMENT_FREEZE)},
    {SINCE(6),   DEF_ABILITY(CHEEK_POUCH), fills_pouch, GAIN(3)},
};
// clang-format on

const struct stage berry_stage = {ROWS(berry_rules)};

void scene_taste(const struct scene *scene, struct fighter *eater, const struct pokemon_item *berry)
{
    struct scene meal;
    scene_open(&meal, scene->battle, !eater->role);
    meal.hp_changes = scene->hp_changes;
    const struct pokemon_item *own = eater->working_item;
    uint8_t status = eater->status;
    set_working_item(eater, berry);
    battle_survey(scene->battle);
    stage_act(&meal, &berry_stage);
    set_working_item(eater, own);
    if (eater->role == ATTACKER) {
        eater->status = status; /* as with its HP */
    }
}

void scene_swallow(const struct scene *scene, const struct pokemon_item *berry)
{
    struct fighter *target = scene->target;
    scene_taste(scene, target, berry);
    if (target->ability == ABILITY_CUD_CHEW && berry->is_berry) {
        target->eaten_berry = berry;
        target->marks.cud = scene->move->choice ? 2 : 1;
    }
}

void scene_eat(struct scene *scene)
{
    struct fighter *target = scene->target;
    const struct pokemon_item *berry = target->working_item;
    fighter_lose_item(target);
    scene_swallow(scene, berry);
    if (target->ability == ABILITY_HARVEST && berry->is_berry) {
        target->eaten_berry = berry;
    }
}
