/* What rows of several tables ask of a scene. Each is named for what it tells. */
#pragma once

#include <string.h>

#include "index.h"

/* Rules read Speed and HP through these three, so that the trace knows what the damage read. */
static inline int speed_of(const struct scene *scene, const struct fighter *fighter)
{
    battle_note_read(scene->battle, fighter, STAT_SPE);
    return fighter->speed;
}

static inline int hp_of(const struct scene *scene, const struct fighter *fighter)
{
    battle_note_read(scene->battle, fighter, STAT_HP);
    scene->battle->heeds_hp |= fighter->role == DEFENDER;
    return fighter->hp;
}

/* For HP that is set against its maximum: at full HP that is the same whatever the stat. */
static inline int share_of(const struct scene *scene, const struct fighter *fighter)
{
    scene->battle->heeds_health |= fighter->role == DEFENDER;
    return fighter->hp == fighter->max_hp ? fighter->hp : hp_of(scene, fighter);
}

static inline bool has_flag(const struct scene *scene, uint64_t flags)
{
    return scene->move->flags & flags;
}

static inline bool normal_move(const struct scene *scene)
{
    return scene->move->type == TYPE_NORMAL;
}

static inline bool fire_move(const struct scene *scene)
{
    return scene->move->type == TYPE_FIRE;
}

static inline bool water_move(const struct scene *scene)
{
    return scene->move->type == TYPE_WATER;
}

static inline bool electric_move(const struct scene *scene)
{
    return scene->move->type == TYPE_ELECTRIC;
}

static inline bool grass_move(const struct scene *scene)
{
    return scene->move->type == TYPE_GRASS;
}

static inline bool ground_move(const struct scene *scene)
{
    return scene->move->type == TYPE_GROUND;
}

static inline bool dragon_move(const struct scene *scene)
{
    return scene->move->type == TYPE_DRAGON;
}

static inline bool steel_move(const struct scene *scene)
{
    return scene->move->type == TYPE_STEEL;
}

static inline bool fire_or_ice_move(const struct scene *scene)
{
    return fire_move(scene) || scene->move->type == TYPE_ICE;
}

static inline bool ice_move(const struct scene *scene)
{
    return scene->move->type == TYPE_ICE;
}

static inline bool rock_move(const struct scene *scene)
{
    return scene->move->type == TYPE_ROCK;
}

static inline bool physical(const struct scene *scene)
{
    return scene->move->category == CATEGORY_PHYSICAL;
}

static inline bool special(const struct scene *scene)
{
    return scene->move->category == CATEGORY_SPECIAL;
}

static inline bool status_move(const struct scene *scene)
{
    return scene->move->category == CATEGORY_STATUS;
}

static inline bool hits_defense(const struct scene *scene)
{
    return physical(scene) || has_flag(scene, FLAG(HITS_DEFENSE));
}

static inline bool contact_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(CONTACT));
}

static inline bool touches(const struct scene *scene)
{
    return contact_move(scene) && scene->user->ability != ABILITY_LONG_REACH;
}

static inline bool touches_bare(const struct scene *scene)
{
    return touches(scene) && scene->user->item != ITEM_PROTECTIVE_PADS;
}

static inline bool punching_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(PUNCH));
}

static inline bool sound_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(SOUND));
}

static inline bool z_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(Z_MOVE));
}

static inline bool max_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(MAX_MOVE));
}

static inline bool one_hit_ko(const struct scene *scene)
{
    return has_flag(scene, FLAG(ONE_HIT_KO));
}

static inline bool wind_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(WIND));
}

static inline bool is_spread(const struct scene *scene)
{
    return scene->field->is_doubles && (scene->move->target == TARGET_ALL_ADJACENT ||
                                        scene->move->target == TARGET_ALL_ADJACENT_FOES);
}

static inline bool critical_hit(const struct scene *scene)
{
    return scene->critical;
}

static inline bool bonded_hit(const struct scene *scene)
{
    return scene->move->is_bonded && scene->move->hit > 0;
}

static inline bool super_effective(const struct scene *scene)
{
    return scene->move->effectiveness > EFFECTIVENESS_NEUTRAL;
}

/* A user that has burnt its type away shares none with a typeless move. */
static inline bool same_type(const struct scene *scene)
{
    return fighter_had_type(scene->user, scene->move->type) && scene->move->type != TYPE_TYPELESS;
}

static inline bool switched_on(const struct scene *scene)
{
    return scene->user->marks.is_switched_on;
}

/* For the abilities that act unless `abilityOn` is false. */
static inline bool not_switched_off(const struct scene *scene)
{
    return switched_on(scene) || !scene->user->set->given.ability_on;
}

static inline bool user_terastallized(const struct scene *scene)
{
    return scene->user->tera_type != TYPE_NONE;
}

static inline bool user_is(const struct scene *scene, enum species_effect species)
{
    return scene->user->species->effect == species;
}

static inline bool target_is(const struct scene *scene, enum species_effect species)
{
    return scene->target->species->effect == species;
}

static inline bool has_ally(const struct scene *scene)
{
    return scene->battle->ally.set != NULL;
}

static inline bool of_family(const struct fighter *fighter, enum species_effect species)
{
    return fighter->set->species->family == species;
}

static inline bool is_lati(const struct fighter *fighter)
{
    return of_family(fighter, SPECIES_LATIAS) || of_family(fighter, SPECIES_LATIOS);
}

static inline bool is_poisoned(const struct fighter *fighter)
{
    return fighter->status == AILMENT_POISON || fighter->status == AILMENT_TOXIC;
}

static inline bool target_poisoned(const struct scene *scene)
{
    return is_poisoned(scene->target);
}

static inline bool target_asleep(const struct scene *scene)
{
    return scene->target->status == AILMENT_SLEEP || scene->target->ability == ABILITY_COMATOSE;
}

static inline bool target_at_half_hp(const struct scene *scene)
{
    return 2 * share_of(scene, scene->target) <= scene->target->max_hp;
}

static inline bool target_unhurt(const struct scene *scene)
{
    scene->battle->heeds_health = true;
    return scene->target->is_unhurt;
}

static inline bool target_dynamaxed(const struct scene *scene)
{
    return scene->target->set->dynamax != DYNAMAX_NONE;
}

static inline bool target_leaving(const struct scene *scene)
{
    return scene->target->side.switching == SWITCHING_OUT;
}

/* The first of two Pledges is not used. */
static inline bool awaits_pledge(const struct scene *scene)
{
    return scene->battle->moment.is_pledged && !scene->battle->moment.is_partners_turn;
}

static inline bool powers_facade(const struct scene *scene)
{
    return scene->user->status == AILMENT_BURN || scene->user->status == AILMENT_PARALYSIS ||
           is_poisoned(scene->user);
}

static inline bool weakened_by_burn(const struct scene *scene)
{
    return scene->user->status == AILMENT_BURN && physical(scene) &&
           scene->user->ability != ABILITY_GUTS;
}

static inline bool in_a_pinch(const struct scene *scene, enum type type)
{
    return 3 * share_of(scene, scene->user) <= scene->user->max_hp && scene->move->type == type;
}

static inline bool grass_pinch(const struct scene *scene)
{
    return in_a_pinch(scene, TYPE_GRASS);
}

static inline bool fire_pinch(const struct scene *scene)
{
    return in_a_pinch(scene, TYPE_FIRE);
}

static inline bool water_pinch(const struct scene *scene)
{
    return in_a_pinch(scene, TYPE_WATER);
}

static inline bool bug_pinch(const struct scene *scene)
{
    return in_a_pinch(scene, TYPE_BUG);
}

static inline bool flash_fire_lit(const struct scene *scene)
{
    return switched_on(scene) && fire_move(scene);
}

/* Up to gen 4, the typeless Struggle counts as Normal here. */
static inline bool boosts_move_type(const struct scene *scene)
{
    enum type type = scene->user->working_item->type;
    bool struggles =
        scene->move->effect == MOVE_STRUGGLE && (scene->battle->generation & GENS(2, 4));
    return type == (struggles ? TYPE_NORMAL : scene->move->type);
}

static inline bool spends_gem(const struct scene *scene)
{
    return boosts_move_type(scene) && !has_flag(scene, FLAG(PLEDGE));
}

static inline bool is_sun(enum weather weather)
{
    return weather == WEATHER_SUN || weather == WEATHER_HARSH_SUNSHINE;
}

static inline bool is_rain(enum weather weather)
{
    return weather == WEATHER_RAIN || weather == WEATHER_HEAVY_RAIN;
}

static inline bool snowing(const struct scene *scene)
{
    return scene->field->weather == WEATHER_HAIL || scene->field->weather == WEATHER_SNOW;
}

static inline bool sandstorm(const struct scene *scene)
{
    return scene->field->weather == WEATHER_SAND;
}

static inline bool electric_terrain(const struct scene *scene)
{
    return scene->field->terrain == TERRAIN_ELECTRIC;
}

/* Returns the weather that a fighter feels: an umbrella keeps off sun and rain. */
static inline enum weather weather_on(const struct scene *scene, const struct fighter *fighter)
{
    enum weather weather = scene->field->weather;
    bool sheltered =
        fighter->item == ITEM_UTILITY_UMBRELLA && (is_sun(weather) || is_rain(weather));
    return sheltered ? WEATHER_NONE : weather;
}

static inline bool user_in_sun(const struct scene *scene)
{
    return is_sun(weather_on(scene, scene->user));
}

/* Returns the weather that shapes the user's moves, which Mega Sol makes sun. */
static inline enum weather weather_for_move(const struct scene *scene)
{
    return scene->user->ability == ABILITY_MEGA_SOL ? WEATHER_SUN : weather_on(scene, scene->user);
}

static inline bool dims_solar_beam(const struct scene *scene)
{
    enum weather weather = weather_for_move(scene);
    return weather && !is_sun(weather) && weather != WEATHER_STRONG_WINDS;
}

static inline bool is_airborne(const struct fighter *fighter)
{
    return fighter_has_type(fighter, TYPE_FLYING) || fighter->ability == ABILITY_LEVITATE ||
           fighter->ability == ABILITY_EELEVATE || fighter->item == ITEM_AIR_BALLOON;
}

static inline bool is_grounded(const struct scene *scene, const struct fighter *fighter)
{
    return scene->field->gravity || fighter->item == ITEM_IRON_BALL ||
           fighter->marks.is_smacked_down || !is_airborne(fighter);
}

static inline bool stands_on(const struct scene *scene, const struct fighter *fighter,
                             enum terrain terrain)
{
    return scene->field->terrain == terrain && is_grounded(scene, fighter);
}

static inline bool user_on_psychic_terrain(const struct scene *scene)
{
    return stands_on(scene, scene->user, TERRAIN_PSYCHIC);
}

static inline bool field_wakes_paradox(const struct scene *scene, const struct fighter *fighter)
{
    return (fighter->ability == ABILITY_PROTOSYNTHESIS && is_sun(scene->field->weather)) ||
           (fighter->ability == ABILITY_QUARK_DRIVE && electric_terrain(scene));
}

/* Protosynthesis or Quark Drive is at work. A stat that the request names always is. */
static inline bool paradox_active(const struct scene *scene, const struct fighter *fighter)
{
    if (fighter->set->boosted_stat != BOOSTED_STAT_AUTO) {
        return fighter->set->boosted_stat != STAT_HP;
    }
    bool has_booster = fighter->item == ITEM_BOOSTER_ENERGY || fighter->marks.is_energized;
    bool is_paradox =
        fighter->ability == ABILITY_PROTOSYNTHESIS || fighter->ability == ABILITY_QUARK_DRIVE;
    return (is_paradox && has_booster) || field_wakes_paradox(scene, fighter);
}

static inline bool paradox_boosts(const struct scene *scene, const struct fighter *fighter,
                                  enum battle_stat stat)
{
    return fighter->boosted_stat == stat && paradox_active(scene, fighter);
}

/* A Booster Energy has been used up if the ability is at work with no sun or terrain for it. */
static inline bool holds_item(const struct scene *scene, const struct fighter *fighter)
{
    return fighter->held_item &&
           (fighter->held_item->effect != ITEM_BOOSTER_ENERGY || !paradox_active(scene, fighter) ||
            field_wakes_paradox(scene, fighter));
}

static inline bool has_loose_item(const struct scene *scene, const struct fighter *fighter)
{
    const struct pokemon_item *item = fighter->held_item;
    return holds_item(scene, fighter) && item->effect != ITEM_Z_CRYSTAL &&
           !item_bond(item, fighter->set->species);
}

static inline bool item_comes_off(const struct scene *scene)
{
    return has_loose_item(scene, scene->target);
}

static inline bool can_take_item(const struct scene *scene, const struct fighter *holder)
{
    return has_loose_item(scene, holder) && holder->ability != ABILITY_STICKY_HOLD;
}

static inline bool steals_item(const struct scene *scene)
{
    return !holds_item(scene, scene->user) && can_take_item(scene, scene->target);
}

/* For Protean and Libero. */
static inline bool shifts_type(const struct scene *scene)
{
    const struct fighter *user = scene->user;
    bool is_so_already = user->types[0] == scene->move->type && !user->types[1];
    return !is_so_already && !user->marks.has_shifted && !user_terastallized(scene) &&
           scene->move->type != TYPE_TYPELESS && !awaits_pledge(scene);
}

static inline bool changes_color(const struct scene *scene)
{
    return !status_move(scene) && scene->move->type != TYPE_TYPELESS && !scene->target->tera_type &&
           !fighter_has_type(scene->target, scene->move->type);
}

/* Tells whether another's Neutralizing Gas would take a fighter's ability away. */
static inline bool succumbs_to_gas(const struct fighter *fighter)
{
    return fighter->working_ability && !fighter->working_ability->is_unsuppressible &&
           fighter->item != ITEM_ABILITY_SHIELD;
}

static inline bool unnerves(const struct fighter *fighter)
{
    return fighter->ability == ABILITY_UNNERVE || fighter->ability == ABILITY_AS_ONE_GLASTRIER ||
           fighter->ability == ABILITY_AS_ONE_SPECTRIER;
}

static inline bool target_may_eat(const struct scene *scene)
{
    return !unnerves(scene->user) && !unnerves(&scene->battle->ally);
}

static inline bool berry_resists(const struct scene *scene)
{
    return scene->target->working_item->type == scene->move->type &&
           (super_effective(scene) || normal_move(scene)) && target_may_eat(scene);
}

static inline bool has_sheer_force(const struct scene *scene)
{
    return scene->user->ability == ABILITY_SHEER_FORCE && has_flag(scene, FLAG(SECONDARY)) &&
           !max_move(scene);
}

static inline bool keeps_secondary(const struct scene *scene)
{
    return !has_sheer_force(scene);
}

static inline bool effect_is_certain(const struct scene *scene)
{
    return strike_effect_is_certain(scene->move, scene->user);
}

static inline bool secondary_reaches_target(const struct scene *scene)
{
    return keeps_secondary(scene) && scene->target->item != ITEM_COVERT_CLOAK &&
           scene->target->ability != ABILITY_SHIELD_DUST;
}

static inline bool has_any_stage(const int8_t stages[STAGED_STAT_COUNT])
{
    static const int8_t none[STAGED_STAT_COUNT];
    return memcmp(stages, none, sizeof none) != 0;
}

static inline bool shielded(const struct scene *scene)
{
    return battle_shield(scene->battle) != NULL;
}

static inline bool eats_resist_berry(const struct scene *scene)
{
    return !scene->move->is_fixed && !status_move(scene) && berry_resists(scene) &&
           !shielded(scene);
}

static inline bool screens_hold(const struct scene *scene)
{
    return !scene->critical && !scene->move->ignores_screens;
}

static inline bool allies_count(const struct scene *scene)
{
    return !scene->move->ignores_abilities;
}

/* From gen 7 it needs full HP. */
static inline bool gale_wings_lift(const struct scene *scene)
{
    return scene->move->type == TYPE_FLYING &&
           (share_of(scene, scene->user) == scene->user->max_hp ||
            (scene->battle->generation & GEN(6)));
}

static inline bool healing_move(const struct scene *scene)
{
    return scene->move->record->drain.parts[0] > 0 || has_flag(scene, FLAG(HEALS));
}

static inline bool raining(const struct scene *scene)
{
    return is_rain(scene->field->weather);
}

static inline bool not_plain(const struct scene *scene)
{
    return !scene->plain;
}

static inline bool user_stellar(const struct scene *scene)
{
    return scene->user->tera_type == TYPE_STELLAR;
}

static inline bool lacks_given_power(const struct scene *scene)
{
    return !scene->move->choice->overrides.has_power;
}
