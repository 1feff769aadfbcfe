/* What happens once, as both Pokémon enter the field. */
#include "pokemon/fighter.h"
#include "surroundings.h"

static bool is_gassed(const struct scene *scene)
{
    return scene->target->ability == ABILITY_NEUTRALIZING_GAS && succumbs_to_gas(scene->user);
}

/*
 * Gas stops the abilities that need both Pokémon to be there, or that must keep working. One such
 * as Intrepid Sword may have acted before the gas came.
 */
static bool breathes(const struct scene *scene)
{
    return !is_gassed(scene);
}

static bool forecasts(const struct scene *scene)
{
    return is_castform(scene) && breathes(scene);
}

static bool mimics(const struct scene *scene)
{
    return mimics_terrain(scene) && breathes(scene);
}

static void lose_ability(struct scene *scene)
{
    fighter_lose_ability(scene->user);
}

static bool slowed_by_item(const struct scene *scene)
{
    return scene->user->item == ITEM_MACHO_BRACE ||
           (scene->user->item == ITEM_IRON_BALL && (scene->battle->generation & GEN(4)));
}

static bool fumbles_item(const struct scene *scene)
{
    return !slowed_by_item(scene) && breathes(scene);
}

static bool wants_best_stat(const struct scene *scene)
{
    return scene->user->boosted_stat == BOOSTED_STAT_AUTO;
}

static bool has_foe(const struct scene *scene)
{
    return scene->target->set != NULL;
}

static bool sizes_foe_up(const struct scene *scene)
{
    return has_foe(scene) && not_switched_off(scene);
}

static bool has_tailwind(const struct scene *scene)
{
    return scene->user->side.tailwind;
}

static bool intimidates(const struct scene *scene)
{
    return switched_on(scene) && has_foe(scene) && breathes(scene);
}

/* From gen 8, four more abilities stand firm. */
static bool intimidates_the_timid(const struct scene *scene)
{
    enum ability_effect ability = scene->target->ability;
    return intimidates(scene) && ability != ABILITY_INNER_FOCUS && ability != ABILITY_OWN_TEMPO &&
           ability != ABILITY_OBLIVIOUS && ability != ABILITY_SCRAPPY;
}

/* An ability that stops the drop does not stop the orb; a stage that can go no further does. */
static bool feels_adrenaline(const struct scene *scene)
{
    const struct fighter *user = scene->user;
    const struct fighter *foe = scene->target;
    int limit = user->ability == ABILITY_CONTRARY ? STAGE_MAX : -STAGE_MAX;
    return foe->ability == ABILITY_INTIMIDATE && foe->marks.is_switched_on &&
           user->stages[STAT_ATK] != limit && user->stages[STAT_SPE] != STAGE_MAX;
}

static bool in_trick_room(const struct scene *scene)
{
    return scene->field->trick_room;
}

static void spend_on_speed(struct scene *scene)
{
    battle_change_stage(scene->battle, scene->user->role, STAT_SPE, argument(scene));
    fighter_lose_item(scene->user);
}

static void clear_weather(struct scene *scene)
{
    scene->field->weather = WEATHER_NONE;
}

static void clear_field(struct scene *scene)
{
    scene->field->weather = WEATHER_NONE;
    scene->field->terrain = TERRAIN_NONE;
}

static void suppress_item(struct scene *scene)
{
    scene->user->working_item = NULL;
    scene->user->item = ITEM_PLAIN;
}

static void swap_defense_with(struct scene *scene)
{
    uint16_t *stats = scene->user->stats;
    uint16_t defense = stats[STAT_DEF];
    stats[STAT_DEF] = stats[argument(scene)];
    stats[argument(scene)] = defense;
    uint8_t *origins = scene->user->origins;
    uint8_t origin = origins[STAT_DEF];
    origins[STAT_DEF] = origins[argument(scene)];
    origins[argument(scene)] = origin;
}

static enum battle_stat find_best_stat(const struct battle *battle, const struct fighter *fighter)
{
    enum battle_stat best = STAT_ATK;
    uint32_t best_rank = 0;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        battle_note_read(battle, fighter, stat);
        uint32_t rank = stat_rank(fighter->stats[stat], fighter->stages[stat], stat);
        if (rank > best_rank) {
            best = stat;
            best_rank = rank;
        }
    }
    return best;
}

static void settle_best_stat(struct scene *scene)
{
    struct fighter *user = scene->user;
    uint8_t settled = user->set->highest_stat;
    user->boosted_stat = settled ? settled : find_best_stat(scene->battle, user);
}

static void raise_stat(struct scene *scene)
{
    battle_change_stage(scene->battle, scene->user->role, argument(scene), 1);
}

static void intimidate(struct scene *scene)
{
    const struct fighter *target = scene->target;
    if (target->ability == ABILITY_GUARD_DOG && target->item != ITEM_CLEAR_AMULET) {
        battle_change_stage(scene->battle, target->role, STAT_ATK, 1);
    } else {
        int before = (int)target->stages[STAT_ATK];
        battle_inflict_drop(scene->battle, target->role, STAT_ATK, 1);
        if (target->ability == ABILITY_RATTLED && target->stages[STAT_ATK] != before &&
            (scene->battle->generation & SINCE(8))) {
            battle_change_stage(scene->battle, target->role, STAT_SPE, 1);
        }
    }
}

/* Download sees through Wonder Room. */
static void download(struct scene *scene)
{
    bool swapped = scene->field->wonder_room;
    int defense = battle_staged_stat(scene->battle, scene->target, swapped ? STAT_SPD : STAT_DEF);
    int resistance =
        battle_staged_stat(scene->battle, scene->target, swapped ? STAT_DEF : STAT_SPD);
    battle_change_stage(scene->battle, scene->user->role,
                        defense < resistance ? STAT_ATK : STAT_SPA, 1);
}

/* Hazards on a side stand for HP that its Pokémon has lost to them. */
static void check_health(struct scene *scene)
{
    struct fighter *user = scene->user;
    bool spiked = user->side.spikes && is_grounded(scene, user);
    bool scratched = (user->side.stealth_rock || spiked) && user->item != ITEM_HEAVY_DUTY_BOOTS;
    user->is_unhurt = user->hp == user->max_hp && !scratched;
}

// clang-format off
static const struct rule entry_rules[] = {
    {SINCE(3),   ATK_ABILITY(AIR_LOCK),                  breathes,              DO(clear_weather)},
    {SINCE(3),   ATK_ABILITY(CLOUD_NINE),                breathes,              DO(clear_weather)},
    {SINCE(9),   ATK_ABILITY(TERAFORM_ZERO),             switched_on,           DO(clear_field)},
    {SINCE(4),   ATK_ABILITY(KLUTZ),                     fumbles_item,          DO(suppress_item)},
    {SINCE(5),   FIELD(magic_room),                      ALWAYS,                DO(suppress_item)},
    {SINCE(3),   ATK_ABILITY(FORECAST),                  forecasts,             DO(take_weathers_type)},
    {SINCE(8),   ATK_ABILITY(MIMICRY),                   mimics,                DO(take_terrains_type)},
    {GEN(4),     ATK_ABILITY(DOWNLOAD),                  sizes_foe_up,          DO(download)},
    {SINCE(4),   ATK_SIDE(power_trick),                  ALWAYS,                DO_WITH(swap_defense_with, STAT_ATK)},
    {SINCE(5),   FIELD(wonder_room),                     ALWAYS,                DO_WITH(swap_defense_with, STAT_SPD)},
    {SINCE(9),   ANYONE,                                 wants_best_stat,       DO(settle_best_stat)},
    {SINCE(7),   ANYONE,                                 seed_matches,          DO(use_seed)},
    {GEN(8),     ATK_ABILITY(DAUNTLESS_SHIELD),          not_switched_off,      DO_WITH(raise_stat, STAT_DEF)},
    {SINCE(9),   ATK_ABILITY(DAUNTLESS_SHIELD),          switched_on,           DO_WITH(raise_stat, STAT_DEF)},
    {SINCE(9),   ATK_ABILITY(EMBODY_ASPECT_CORNERSTONE), not_switched_off,      DO_WITH(raise_stat, STAT_DEF)},
    {SINCE(9),   ATK_ABILITY(EMBODY_ASPECT_HEARTHFLAME), not_switched_off,      DO_WITH(raise_stat, STAT_ATK)},
    {SINCE(9),   ATK_ABILITY(EMBODY_ASPECT_TEAL),        not_switched_off,      DO_WITH(raise_stat, STAT_SPE)},
    {SINCE(9),   ATK_ABILITY(EMBODY_ASPECT_WELLSPRING),  not_switched_off,      DO_WITH(raise_stat, STAT_SPD)},
    {GENS(8, 9), ATK_ITEM(ROOM_SERVICE),                 in_trick_room,         DO_WITH(spend_on_speed, -1)},
    {GENS(7, 9), ATK_ITEM(ADRENALINE_ORB),               feels_adrenaline,      DO_WITH(spend_on_speed, 1)},
    {GENS(3, 7), ATK_ABILITY(INTIMIDATE),                intimidates,           DO(intimidate)},
    {SINCE(8),   ATK_ABILITY(INTIMIDATE),                intimidates_the_timid, DO(intimidate)},
    {SINCE(5),   ATK_ABILITY(DOWNLOAD),                  sizes_foe_up,          DO(download)},
    {GEN(8),     ATK_ABILITY(INTREPID_SWORD),            not_switched_off,      DO_WITH(raise_stat, STAT_ATK)},
    {SINCE(9),   ATK_ABILITY(INTREPID_SWORD),            switched_on,           DO_WITH(raise_stat, STAT_ATK)},
    {SINCE(9),   ATK_ABILITY(WIND_RIDER),                has_tailwind,          DO_WITH(raise_stat, STAT_ATK)},
    {SINCE(8),   DEF_ABILITY(NEUTRALIZING_GAS),          is_gassed,             DO(lose_ability)},
    {SINCE(5),   ANYONE,                                 ALWAYS,                RECKON(check_health, 0)},
};
// clang-format on

const struct stage entry_stage = {ROWS(entry_rules)};
