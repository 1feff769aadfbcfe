/* The type, the targets and the priority of a move, as its user and the field make them. */
#include "pokemon/hidden_power.h"
#include "pokemon/strike.h"
#include "surroundings.h"

static bool has_mega_sol(const struct scene *scene)
{
    return scene->user->ability == ABILITY_MEGA_SOL;
}

static bool lacks_mega_sol(const struct scene *scene)
{
    return !has_mega_sol(scene);
}

static bool holds_plate(const struct scene *scene)
{
    return scene->user->item == ITEM_PLATE;
}

static bool holds_drive(const struct scene *scene)
{
    return scene->user->item == ITEM_DRIVE;
}

static bool holds_memory(const struct scene *scene)
{
    return scene->user->item == ITEM_MEMORY;
}

static bool holds_gift(const struct scene *scene)
{
    return scene->user->working_item && scene->user->working_item->gift_type;
}

static bool user_grounded(const struct scene *scene)
{
    return is_grounded(scene, scene->user);
}

/* The convention names the type only for a Max move, or a target that might stop a prank. */
static bool type_in_doubt(const struct scene *scene)
{
    bool wary = fighter_had_type(scene->target, TYPE_DARK) ||
                stands_on(scene, scene->target, TERRAIN_PSYCHIC);
    return max_move(scene) || wary;
}

static bool pulse_in_doubt(const struct scene *scene)
{
    return user_grounded(scene) && type_in_doubt(scene);
}

static bool call_in_doubt(const struct scene *scene)
{
    return scene->user->ability != ABILITY_PRANKSTER && type_in_doubt(scene);
}

static bool is_terapagos(const struct scene *scene)
{
    return user_is(scene, SPECIES_TERAPAGOS_STELLAR);
}

static bool keeps_own_type(const struct scene *scene)
{
    switch (scene->move->effect) {
    case MOVE_HIDDEN_POWER:
    case MOVE_JUDGMENT:
    case MOVE_MULTI_ATTACK:
    case MOVE_NATURAL_GIFT:
    case MOVE_REVELATION_DANCE:
    case MOVE_STRUGGLE:
    case MOVE_TECHNO_BLAST:
    case MOVE_TERRAIN_PULSE:
    case MOVE_WEATHER_BALL:
        return true;
    case MOVE_TERA_BLAST:
        return user_terastallized(scene);
    default:
        return z_move(scene);
    }
}

static bool may_be_retyped(const struct scene *scene)
{
    return !keeps_own_type(scene);
}

static bool is_lent_a_type(const struct scene *scene)
{
    return normal_move(scene) && type_lent_by(scene->user->ability) && may_be_retyped(scene);
}

static bool retypable_sound(const struct scene *scene)
{
    return sound_move(scene) && may_be_retyped(scene);
}

static bool not_struggle(const struct scene *scene)
{
    return scene->move->effect != MOVE_STRUGGLE;
}

static void retype(struct scene *scene)
{
    scene->move->type = argument(scene);
}

static void follow_weather(struct scene *scene)
{
    scene->move->type = type_of_weather(weather_for_move(scene));
}

static void follow_type(struct scene *scene)
{
    scene->move->category = category_of_type(scene->move->type);
    scene->value = scene->move->power;
}

static void follow_terrain(struct scene *scene)
{
    scene->move->type = type_of_terrain(scene->field->terrain);
}

static bool lacks_given_type(const struct scene *scene)
{
    return !scene->move->choice->overrides.type;
}

static void follow_ivs(struct scene *scene)
{
    struct strike *move = scene->move;
    move->type = hidden_power_type(scene->user->set, scene->battle->generation);
    if ((scene->battle->generation & GENS(2, 3)) && !move->choice->overrides.category) {
        move->category = category_of_type(move->type);
    }
}

static void follow_item(struct scene *scene)
{
    scene->move->type = scene->user->working_item->type;
}

static void follow_berry(struct scene *scene)
{
    scene->move->type = scene->user->working_item->gift_type;
    scene->move->power = scene->user->working_item->gift_power;
    scene->value = scene->move->power;
}

static void follow_user(struct scene *scene)
{
    const struct fighter *user = scene->user;
    bool retyped = user->tera_type && user->tera_type != TYPE_STELLAR;
    bool lost_first = user->types[0] == TYPE_TYPELESS && user->types[1];
    scene->move->type = retyped ? user->tera_type : user->types[lost_first];
}

static void follow_tera_type(struct scene *scene)
{
    scene->move->type = scene->user->tera_type;
}

/* The type that a forme gives to its own signature move. */
static const struct {
    uint8_t move;
    uint8_t type;
} signatures[SPECIES_EFFECT_COUNT] = {
    [SPECIES_MORPEKO_HANGRY] = {MOVE_AURA_WHEEL, TYPE_DARK},
    [SPECIES_OGERPON_CORNERSTONE] = {MOVE_IVY_CUDGEL, TYPE_ROCK},
    [SPECIES_OGERPON_CORNERSTONE_TERA] = {MOVE_IVY_CUDGEL, TYPE_ROCK},
    [SPECIES_OGERPON_HEARTHFLAME] = {MOVE_IVY_CUDGEL, TYPE_FIRE},
    [SPECIES_OGERPON_HEARTHFLAME_TERA] = {MOVE_IVY_CUDGEL, TYPE_FIRE},
    [SPECIES_OGERPON_WELLSPRING] = {MOVE_IVY_CUDGEL, TYPE_WATER},
    [SPECIES_OGERPON_WELLSPRING_TERA] = {MOVE_IVY_CUDGEL, TYPE_WATER},
    [SPECIES_TAUROS_PALDEA_AQUA] = {MOVE_RAGING_BULL, TYPE_WATER},
    [SPECIES_TAUROS_PALDEA_BLAZE] = {MOVE_RAGING_BULL, TYPE_FIRE},
    [SPECIES_TAUROS_PALDEA_COMBAT] = {MOVE_RAGING_BULL, TYPE_FIGHTING},
    [SPECIES_TERAPAGOS_STELLAR] = {MOVE_TERA_STARSTORM, TYPE_STELLAR},
};

static bool is_signature(const struct scene *scene)
{
    enum move_effect signature = signatures[scene->user->species->effect].move;
    return signature && signature == scene->move->effect;
}

static void follow_forme(struct scene *scene)
{
    scene->move->type = signatures[scene->user->species->effect].type;
}

/* A target that the request gives stands, since it says how many foes are left. */
static void hit_both_foes(struct scene *scene)
{
    if (!scene->move->choice->overrides.target) {
        scene->move->target = TARGET_ALL_ADJACENT_FOES;
    }
}

static void lend_type(struct scene *scene)
{
    scene->move->type = type_lent_by(scene->user->ability);
    scene->move->retyped_by = scene->user->ability;
}

static void normalize_and_boost(struct scene *scene)
{
    scene->move->type = TYPE_NORMAL;
    scene->move->retyped_by = ABILITY_NORMALIZE;
}

static void combine_pledges(struct scene *scene)
{
    enum {
        COMBINED_POWER = 150
    };
    scene->move->type = scene->battle->moment.pledge;
    scene->move->power = lacks_given_power(scene) ? COMBINED_POWER : scene->move->power;
}

// clang-format off
static const struct rule move_type_rules[] = {
    {SINCE(5),   MOMENT(is_pledged),        ALWAYS, DO(combine_pledges)},
    {SINCE(3),   CHOSEN(WEATHER_BALL),      lacks_mega_sol, DO(follow_weather), SAY_TYPE | SAY_WEATHER},
    {SINCE(9),   CHOSEN(WEATHER_BALL),      has_mega_sol, DO(follow_weather), SAY_TYPE | SAY_ATK_ABILITY},
    {GEN(3),     MOVE(WEATHER_BALL),        ALWAYS, DO(follow_type), SAY_POWER},
    {SINCE(2),   MOVE(HIDDEN_POWER),        lacks_given_type, DO(follow_ivs), SAY_TYPE},
    {SINCE(4),   CHOSEN(JUDGMENT),          holds_plate, DO(follow_item)},
    {GENS(5, 6), MOVE(TECHNO_BLAST),        holds_drive, DO(follow_item)},
    {SINCE(7),   CHOSEN(TECHNO_BLAST),      holds_drive, DO(follow_item), SAY_TYPE},
    {SINCE(7),   CHOSEN(MULTI_ATTACK),      holds_memory, DO(follow_item), SAY_TYPE},
    {GENS(4, 6), MOVE(NATURAL_GIFT),        holds_gift, DO(follow_berry), SAY_TYPE | SAY_ATK_ITEM | SAY_POWER},
    {SINCE(7),   MOVE(NATURAL_GIFT),        holds_gift, DO(follow_berry), SAY_TYPE | SAY_ATK_ITEM},
    {SINCE(8),   CHOSEN(TERRAIN_PULSE),     user_grounded, DO(follow_terrain), SAY_TERRAIN},
    {SINCE(8),   CHOSEN(TERRAIN_PULSE),     pulse_in_doubt, NOTHING, SAY_TYPE},
    {SINCE(7),   CHOSEN(NATURE_POWER),      ALWAYS, NOTHING, SAY_TERRAIN},
    {SINCE(7),   CHOSEN(NATURE_POWER),      call_in_doubt, NOTHING, SAY_TYPE},
    {SINCE(7),   CHOSEN(REVELATION_DANCE),  ALWAYS, DO(follow_user)},
    {GEN(9),     MOVE(TERA_BLAST),          user_terastallized, DO(follow_tera_type)},
    {SINCE(8),   ANYONE,                    is_signature, DO(follow_forme)},
    {GEN(9),     MOVE(TERA_STARSTORM),      is_terapagos, DO(hit_both_foes)},
    {SINCE(8),   MOVE(EXPANDING_FORCE),     user_on_psychic_terrain, DO(hit_both_foes)},
    {SINCE(6),   ANYONE,                    is_lent_a_type, DO(lend_type), SAY_ATK_ABILITY},
    {SINCE(7),   ATK_ABILITY(LIQUID_VOICE), retypable_sound, DO_WITH(retype, TYPE_WATER), SAY_ATK_ABILITY},
    {GEN(4),     ATK_ABILITY(NORMALIZE),    not_struggle, DO_WITH(retype, TYPE_NORMAL), SAY_ATK_ABILITY},
    {GENS(5, 6), ATK_ABILITY(NORMALIZE),    may_be_retyped, DO_WITH(retype, TYPE_NORMAL), SAY_ATK_ABILITY},
    {SINCE(7),   ATK_ABILITY(NORMALIZE),    may_be_retyped, DO(normalize_and_boost), SAY_ATK_ABILITY},
    {SINCE(7),   MOMENT(is_ionized),        normal_move, DO_WITH(retype, TYPE_ELECTRIC)},
};
// clang-format on

const struct stage move_type_stage = {ROWS(move_type_rules)};

static bool is_prank(const struct scene *scene)
{
    return scene->move->choice->move->category == CATEGORY_STATUS;
}

static bool user_on_grassy_terrain(const struct scene *scene)
{
    return stands_on(scene, scene->user, TERRAIN_GRASSY);
}

static void hasten(struct scene *scene)
{
    scene->move->priority = (int8_t)(scene->move->priority + argument(scene));
}

// clang-format off
static const struct rule priority_rules[] = {
    {SINCE(5), ATK_ABILITY(PRANKSTER),  is_prank,               DO_WITH(hasten, 1)},
    {GEN(6),   ATK_ABILITY(GALE_WINGS), gale_wings_lift,        DO_WITH(hasten, 1), SAY_ATK_ABILITY},
    {SINCE(7), ATK_ABILITY(GALE_WINGS), gale_wings_lift,        DO_WITH(hasten, 1)},
    {SINCE(7), ATK_ABILITY(TRIAGE),     healing_move,           DO_WITH(hasten, 3)},
    {SINCE(8), MOVE(GRASSY_GLIDE),      user_on_grassy_terrain, DO_WITH(hasten, 1)},
};
// clang-format on

const struct stage priority_stage = {ROWS(priority_rules)};
