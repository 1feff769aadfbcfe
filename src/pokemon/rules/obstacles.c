/* A move's effectiveness, and whatever else may stop it. */
#include "conditions.h"
#include "pokemon/strike.h"

/* These rows amend the chart's entry for one of the target's types. */
static bool meets_ghost(const struct scene *scene)
{
    return scene->defending_type == TYPE_GHOST &&
           (normal_move(scene) || scene->move->type == TYPE_FIGHTING);
}

static bool meets_flier(const struct scene *scene)
{
    return scene->defending_type == TYPE_FLYING && ground_move(scene);
}

static bool meets_water(const struct scene *scene)
{
    return scene->defending_type == TYPE_WATER;
}

static bool meets_fairy(const struct scene *scene)
{
    return scene->defending_type == TYPE_FAIRY;
}

static bool meets_immunity(const struct scene *scene)
{
    return scene->value == 0;
}

static bool weighs_flier_down(const struct scene *scene)
{
    return meets_flier(scene) && scene->target->ability != ABILITY_KLUTZ;
}

static struct factor as_flying_too(const struct scene *scene)
{
    return (struct factor){scene->battle->dex->chart[TYPE_FLYING][scene->defending_type],
                           CHART_NEUTRAL};
}

// clang-format off
static const struct rule matchup_rules[] = {
    {SINCE(2), DEF_SIDE(foresight),    meets_ghost,       SET(CHART_NEUTRAL)},
    {SINCE(4), ATK_ABILITY(SCRAPPY),   meets_ghost,       SET(CHART_NEUTRAL)},
    {SINCE(9), ATK_ABILITY(MINDS_EYE), meets_ghost,       SET(CHART_NEUTRAL)},
    {SINCE(4), FIELD(gravity),         meets_flier,       SET(CHART_NEUTRAL)},
    {GEN(4),   DEF_ITEM(IRON_BALL),    weighs_flier_down, SET(CHART_NEUTRAL)},
    {SINCE(5), DEF_MARK(is_smacked_down), meets_flier,    SET(CHART_NEUTRAL)},
    {SINCE(6), MOVE(FREEZE_DRY),       meets_water,       SET(2 * CHART_NEUTRAL)},
    {SINCE(9), MOVE(NIHIL_LIGHT),      meets_fairy,       SET(CHART_NEUTRAL)},
    {SINCE(5), DEF_ITEM(RING_TARGET),  meets_immunity,    SET(CHART_NEUTRAL)},
    {SINCE(6), MOVE(FLYING_PRESS),     ALWAYS,            SCALE(as_flying_too)},
};
// clang-format on

const struct stage matchup_stage = {ROWS(matchup_rules)};

static bool immune(const struct scene *scene)
{
    return scene->move->effectiveness == 0;
}

static bool fixed_move(const struct scene *scene)
{
    return (scene->move->is_fixed || scene->move->varies) && !one_hit_ko(scene);
}

static bool immune_to_ground(const struct scene *scene)
{
    return immune(scene) && ground_move(scene);
}

static bool cannot_be_lifted(const struct scene *scene)
{
    enum {
        TOO_HEAVY = 2000
    };
    return fighter_has_type(scene->target, TYPE_FLYING) || scene->target->weight >= TOO_HEAVY ||
           scene->field->gravity;
}

static bool shares_no_type(const struct scene *scene)
{
    const uint8_t *types = scene->user->types;
    return !fighter_has_type(scene->target, types[0]) &&
           !(types[1] && fighter_has_type(scene->target, types[1]));
}

static bool target_awake(const struct scene *scene)
{
    return !target_asleep(scene);
}

static bool no_terrain(const struct scene *scene)
{
    return scene->field->terrain == TERRAIN_NONE;
}

static bool target_empty_handed(const struct scene *scene)
{
    return !holds_item(scene, scene->target);
}

static bool has_nothing_to_throw(const struct scene *scene)
{
    const struct pokemon_item *item = scene->user->working_item;
    return !item || !item->fling_power || !holds_item(scene, scene->user);
}

static bool has_no_power(const struct scene *scene)
{
    return scene->move->power == 0;
}

static bool item_is_bound(const struct scene *scene)
{
    const struct fighter *user = scene->user;
    return user->working_item && item_bond(user->working_item, user->set->species);
}

static bool strong_against_flier(const struct scene *scene)
{
    return fighter_has_type(scene->target, TYPE_FLYING) &&
           scene->battle->dex->chart[scene->move->type][TYPE_FLYING] > CHART_NEUTRAL;
}

static bool stellar_move(const struct scene *scene)
{
    return scene->move->type == TYPE_STELLAR;
}

/* Gen 4's Fire Fang gets through by a glitch. */
static bool finds_no_weakness(const struct scene *scene)
{
    bool slips_by = scene->move->effect == MOVE_FIRE_FANG && (scene->battle->generation & GEN(4));
    return !super_effective(scene) && scene->move->type != TYPE_TYPELESS && !slips_by;
}

/* Before gen 5, Flash Fire does not work while its holder is frozen. */
static bool feeds_flames(const struct scene *scene)
{
    bool is_numb =
        scene->target->status == AILMENT_FREEZE && (scene->battle->generation & GENS(3, 4));
    return fire_move(scene) && !is_numb;
}

static bool passes_beneath(const struct scene *scene)
{
    return ground_move(scene) && !scene->field->gravity && !scene->target->marks.is_smacked_down &&
           scene->move->effect != MOVE_THOUSAND_ARROWS && scene->target->item != ITEM_IRON_BALL;
}

static bool bullet_move(const struct scene *scene)
{
    return has_flag(scene, FLAG(BULLET));
}

static bool has_priority(const struct scene *scene)
{
    return scene->move->priority > 0;
}

static bool rushes_grounded_target(const struct scene *scene)
{
    return has_priority(scene) && is_grounded(scene, scene->target);
}

static bool prank_fails(const struct scene *scene)
{
    return scene->move->origin == MOVE_NATURE_POWER &&
           (fighter_has_type(scene->target, TYPE_DARK) ||
            stands_on(scene, scene->target, TERRAIN_PSYCHIC));
}

static bool explodes(const struct scene *scene)
{
    enum move_effect effect = scene->move->effect;
    return effect == MOVE_EXPLOSION || effect == MOVE_MISTY_EXPLOSION || effect == MOVE_MIND_BLOWN;
}

static bool outranks_one_hit_ko(const struct scene *scene)
{
    return one_hit_ko(scene) && scene->target->set->level > scene->user->set->level;
}

static bool outruns_one_hit_ko(const struct scene *scene)
{
    return one_hit_ko(scene) && speed_of(scene, scene->target) > speed_of(scene, scene->user);
}

static bool towers_over_one_hit_ko(const struct scene *scene)
{
    return one_hit_ko(scene) && target_dynamaxed(scene);
}

static bool target_is_ice(const struct scene *scene)
{
    return fighter_has_type(scene->target, TYPE_ICE);
}

static bool climbs_over(const struct scene *scene)
{
    return rock_move(scene) && !scene->move->ignores_abilities;
}

/* A species that never had the type cannot learn the move, which is then taken to work. */
static bool burnt_out(const struct scene *scene)
{
    enum type type = scene->move->record->type;
    return scene->user->marks.has_lost_type ||
           (fighter_had_type(scene->user, type) && !fighter_has_type(scene->user, type));
}

static bool single_electric(const struct scene *scene)
{
    return electric_move(scene) && !is_spread(scene) && allies_count(scene);
}

static bool single_water(const struct scene *scene)
{
    return water_move(scene) && !is_spread(scene) && allies_count(scene) &&
           !has_flag(scene, FLAG(PLEDGE));
}

static void make_neutral(struct scene *scene)
{
    scene->move->effectiveness = EFFECTIVENESS_NEUTRAL;
}

static void halve(struct scene *scene)
{
    scene->move->effectiveness /= 2;
}

static void seek_tera(struct scene *scene)
{
    scene->move->effectiveness = (scene->target->tera_type ? 2 : 1) * EFFECTIVENESS_NEUTRAL;
}

static bool meets_a_whole_shell(const struct scene *scene)
{
    return target_unhurt(scene) && scene->move->effect != MOVE_STRUGGLE;
}

static void withdraw(struct scene *scene)
{
    scene->move->effectiveness = EFFECTIVENESS_NEUTRAL / 2;
}

static void stop(struct scene *scene)
{
    strike_block(scene);
    scene->finished = true;
}

static void absorb(struct scene *scene)
{
    scene->move->effectiveness = 0;
    stop(scene);
}

#define STOP RECKON(stop, 0)
#define ABSORB RECKON(absorb, 0)

static void go_no_further(struct scene *scene)
{
    scene->finished = true;
}

// clang-format off
static const struct rule obstacles_rules[] = {
    {SINCE(3), DEF_ABILITY(DAMP),            explodes, STOP, SAY_DEF_ABILITY},
    {SINCE(3), ATK_ABILITY(DAMP),            explodes, STOP, SAY_ATK_ABILITY},
    {SINCE(3), ALLY_ABILITY(DAMP),           explodes, STOP},
    {SINCE(8), ATK_MARK(is_commanding),      ALWAYS, STOP, .label = "Commander"},
    {SINCE(7), MOVE(BURN_UP),                burnt_out, STOP, .label = "the loss of its type"},
    {SINCE(4), ALLY_ABILITY(LIGHTNING_ROD),  single_electric, STOP},
    {SINCE(4), ALLY_ABILITY(STORM_DRAIN),    single_water, STOP},
    {GEN(1),   ANYONE,                       fixed_move, DO(make_neutral)},
    {SINCE(5), DEF_ITEM(IRON_BALL),          immune_to_ground, DO(make_neutral)},
    {SINCE(6), MOVE(THOUSAND_ARROWS),        immune, DO(make_neutral)},
    {ALL,      ANYONE,                       immune, STOP, .label = "the defender's type"},
    {GEN(1),   ANYONE,                       outruns_one_hit_ko, STOP, .label = "a faster target"},
    {SINCE(2), ANYONE,                       outranks_one_hit_ko, STOP, .label = "a target of a higher level"},
    {GEN(8),   ANYONE,                       towers_over_one_hit_ko, STOP, .label = "Dynamax"},
    {SINCE(7), MOVE(SHEER_COLD),             target_is_ice, STOP, .label = "the defender's type"},
    {SINCE(3), DEF_ABILITY(STURDY),          one_hit_ko, STOP, SAY_DEF_ABILITY},
    {SINCE(5), MOVE(SKY_DROP),               cannot_be_lifted, STOP, .label = "a target that cannot be lifted"},
    {SINCE(5), MOVE(SYNCHRONOISE),           shares_no_type, STOP, .label = "having no type in common"},
    {ALL,      MOVE(DREAM_EATER),            target_awake, STOP, .label = "a target that is awake"},
    {SINCE(8), MOVE(STEEL_ROLLER),           no_terrain, STOP, .label = "the lack of a terrain"},
    {SINCE(4), MOVE(FLING),                  item_is_bound, STOP, .label = "an item that cannot be thrown"},
    {SINCE(8), MOVE(POLTERGEIST),            target_empty_handed, STOP, .label = "a target with no item"},
    {SINCE(6), WEATHER(HARSH_SUNSHINE),      water_move, STOP, SAY_WEATHER},
    {SINCE(6), WEATHER(HEAVY_RAIN),          fire_move, STOP, SAY_WEATHER},
    {SINCE(6), WEATHER(STRONG_WINDS),        strong_against_flier, DO(halve), SAY_WEATHER},
    {GEN(9),   ANYONE,                       stellar_move, DO(seek_tera), SAY_DEF_TERA},
    {GEN(9),   DEF_ABILITY(TERA_SHELL),      meets_a_whole_shell, DO(withdraw), SAY_DEF_ABILITY},
    {SINCE(3), DEF_ABILITY(WONDER_GUARD),    finds_no_weakness, ABSORB, SAY_DEF_ABILITY},
    {SINCE(5), DEF_ABILITY(SAP_SIPPER),      grass_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(3), DEF_ABILITY(FLASH_FIRE),      feeds_flames, ABSORB, SAY_DEF_ABILITY},
    {SINCE(9), DEF_ABILITY(WELL_BAKED_BODY), fire_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(3), DEF_ABILITY(WATER_ABSORB),    water_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(4), DEF_ABILITY(DRY_SKIN),        water_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(5), DEF_ABILITY(STORM_DRAIN),     water_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(3), DEF_ABILITY(VOLT_ABSORB),     electric_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(4), DEF_ABILITY(MOTOR_DRIVE),     electric_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(5), DEF_ABILITY(LIGHTNING_ROD),   electric_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(3), DEF_ABILITY(LEVITATE),        passes_beneath, ABSORB, SAY_DEF_ABILITY},
    {SINCE(9), DEF_ABILITY(EELEVATE),        passes_beneath, ABSORB, SAY_DEF_ABILITY},
    {SINCE(9), DEF_ABILITY(EARTH_EATER),     ground_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(4), DEF_ABILITY(MOUNTAINEER),     climbs_over, ABSORB, SAY_DEF_ABILITY},
    {SINCE(6), DEF_ABILITY(BULLETPROOF),     bullet_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(3), DEF_ABILITY(SOUNDPROOF),      sound_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(9), DEF_ABILITY(WIND_RIDER),      wind_move, ABSORB, SAY_DEF_ABILITY},
    {SINCE(7), DEF_ABILITY(QUEENLY_MAJESTY), has_priority, STOP, SAY_DEF_ABILITY},
    {SINCE(7), DEF_ABILITY(DAZZLING),        has_priority, STOP, SAY_DEF_ABILITY},
    {SINCE(9), DEF_ABILITY(ARMOR_TAIL),      has_priority, STOP, SAY_DEF_ABILITY},
    {SINCE(5), DEF_ITEM(AIR_BALLOON),        passes_beneath, ABSORB, SAY_DEF_ITEM},
    {SINCE(7), ATK_ABILITY(PRANKSTER),       prank_fails, STOP, SAY_ATK_ABILITY | SAY_HP},
    {SINCE(7), TERRAIN(PSYCHIC),             rushes_grounded_target, STOP, SAY_TERRAIN, "Psychic Terrain"},
    {GEN(8),   MOVE(LOW_KICK),               target_dynamaxed, STOP, .label = "Dynamax"},
    {GEN(8),   MOVE(HEAVY_SLAM),             target_dynamaxed, STOP, .label = "Dynamax"},
    {SINCE(4), MOVE(FLING),                  has_nothing_to_throw, STOP, SAY_ATK_ITEM | SAY_HP, "the lack of an item to throw"},
    {SINCE(4), MOVE(NATURAL_GIFT),           has_no_power, STOP, SAY_HP, "the lack of a berry"},
};
// clang-format on

const struct stage obstacles_stage = {ROWS(obstacles_rules)};

static bool aimed_at_self(const struct scene *scene)
{
    return scene->move->effect != MOVE_PAIN_SPLIT &&
           !has_any_stage(scene->move->record->target_stages);
}

static bool target_is_dark(const struct scene *scene)
{
    return fighter_has_type(scene->target, TYPE_DARK);
}

static bool has_guard_against_priority(const struct scene *scene)
{
    enum ability_effect ability = scene->target->ability;
    return has_priority(scene) && (ability == ABILITY_QUEENLY_MAJESTY ||
                                   ability == ABILITY_DAZZLING || ability == ABILITY_ARMOR_TAIL);
}

static bool shakes_off_powder(const struct scene *scene)
{
    const struct fighter *target = scene->target;
    return fighter_has_type(target, TYPE_GRASS) || target->ability == ABILITY_OVERCOAT ||
           target->item == ITEM_SAFETY_GOGGLES;
}

static bool can_be_bounced(const struct scene *scene)
{
    return scene->move->effect != MOVE_PAIN_SPLIT;
}

/* What stops a status move. */
// clang-format off
static const struct rule status_obstacles_rules[] = {
    {ALL,      ANYONE,                    aimed_at_self,              RECKON(go_no_further, 0)},
    {SINCE(2), DEF_SIDE(protect),         ALWAYS,                     STOP, .label = "Protect"},
    {SINCE(7), TERRAIN(PSYCHIC),          rushes_grounded_target,     STOP, .label = "Psychic Terrain"},
    {SINCE(7), ANYONE,                    has_guard_against_priority, STOP, .label = "a guard against priority"},
    {SINCE(5), DEF_ABILITY(MAGIC_BOUNCE), can_be_bounced,             STOP},
    {SINCE(9), DEF_ABILITY(GOOD_AS_GOLD), ALWAYS,                     STOP},
    {SINCE(3), DEF_ABILITY(SOUNDPROOF),   sound_move,                 STOP},
    {SINCE(5), DEF_ABILITY(SAP_SIPPER),   grass_move,                 STOP},
    {SINCE(6), MOVE(COTTON_SPORE),        shakes_off_powder,          STOP, .label = "a target that powder cannot harm"},
    {SINCE(7), ATK_ABILITY(PRANKSTER),    target_is_dark,             STOP},
};
// clang-format on

const struct stage status_obstacles_stage = {ROWS(status_obstacles_rules)};
