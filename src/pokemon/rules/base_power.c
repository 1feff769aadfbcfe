/* Moves that work their own power out. */
#include <stdlib.h>

#include "conditions.h"
#include "order.h"
#include "pokemon/hidden_power.h"

/* A value of at least `least` gives `power`. The last step of a ladder takes any value. */
struct rung {
    uint16_t least;
    uint16_t power;
};

static uint32_t climb(const struct rung *ladder, uint32_t value)
{
    while (value < ladder->least) {
        ladder++;
    }
    return ladder->power;
}

// clang-format off
static const struct rule weight_rules[] = {
    {SINCE(5), ATK_ABILITY(HEAVY_METAL), ALWAYS, RATIO(2, 1), SAY_ATK_ABILITY},
    {SINCE(5), ATK_ABILITY(LIGHT_METAL), ALWAYS, RATIO(1, 2), SAY_ATK_ABILITY},
    {SINCE(5), ATK_ITEM(FLOAT_STONE),    ALWAYS, RATIO(1, 2), SAY_ATK_ITEM},
};
// clang-format on

const struct stage weight_stage = {ROWS(weight_rules)};

static uint32_t weigh(const struct scene *scene, const struct fighter *fighter)
{
    struct scene scales;
    scene_open(&scales, scene->battle, fighter->role);
    scales.description = scene->description;
    uint32_t weight = stage_run(&scales, &weight_stage, fighter->weight);
    return MAX(weight, 1);
}

static int count_rises(const struct fighter *fighter)
{
    int rises = 0;
    for (int stat = STAT_ATK; stat < STAGED_STAT_COUNT; stat++) {
        rises += MAX(fighter->stages[stat], 0);
    }
    return rises;
}

static void by_weight(struct scene *scene)
{
    static const struct rung ladder[] = {{2000, 120}, {1000, 100}, {500, 80},
                                         {250, 60},   {100, 40},   {0, 20}};
    scene->value = climb(ladder, weigh(scene, scene->target));
}

static void by_weight_ratio(struct scene *scene)
{
    static const struct rung ladder[] = {{5, 120}, {4, 100}, {3, 80}, {2, 60}, {0, 40}};
    scene->value = climb(ladder, weigh(scene, scene->user) / weigh(scene, scene->target));
}

/* The argument stands in for a Speed of 0; if it too is 0, the move has its least power. */
static void by_speed_ratio(struct scene *scene)
{
    static const struct rung ladder[] = {{4, 150}, {3, 120}, {2, 80}, {1, 60}, {0, 40}};
    int divisor = MAX(speed_of(scene, scene->target), argument(scene));
    scene->value = climb(ladder, divisor ? speed_of(scene, scene->user) / divisor : 0);
}

/* The argument is as above. */
static void by_slowness(struct scene *scene)
{
    int divisor = MAX(speed_of(scene, scene->user), argument(scene));
    scene->value = divisor ? MIN(25 * speed_of(scene, scene->target) / divisor + 1, 150) : 1;
}

static void by_hp_lost(struct scene *scene)
{
    static const struct rung ladder[] = {{33, 20}, {17, 40}, {10, 80},
                                         {5, 100}, {2, 150}, {0, 200}};
    scene->value = climb(ladder, 48 * share_of(scene, scene->user) / scene->user->max_hp);
}

static void by_hp_lost_gen4(struct scene *scene)
{
    static const struct rung ladder[] = {{43, 20}, {22, 40}, {13, 80},
                                         {6, 100}, {2, 150}, {0, 200}};
    scene->value = climb(ladder, 64 * share_of(scene, scene->user) / scene->user->max_hp);
}

/* The argument is the power at full HP; 0 takes the move's own. */
static void by_hp_left(struct scene *scene)
{
    uint32_t full = argument(scene) ? (uint32_t)argument(scene) : scene->value;
    scene->value = MAX(full * share_of(scene, scene->user) / scene->user->max_hp, 1);
}

static void by_target_hp_gen4(struct scene *scene)
{
    scene->value = 120 * share_of(scene, scene->target) / scene->target->max_hp + 1;
}

/* The argument is the power at full HP. */
static void by_target_hp(struct scene *scene)
{
    uint32_t share = share_of(scene, scene->target) * Q12_ONE / scene->target->max_hp;
    uint32_t power = times_q12(100 * argument(scene), share) / 100;
    scene->value = MAX(power, 1);
}

static void by_own_rises(struct scene *scene)
{
    scene->value = 20 + 20 * count_rises(scene->user);
}

static void by_target_rises(struct scene *scene)
{
    int power = 60 + 20 * count_rises(scene->target);
    scene->value = MIN(power, 200);
}

static void by_item(struct scene *scene)
{
    scene->value = scene->user->working_item ? scene->user->working_item->fling_power : 0;
}

/* Each hit adds the argument. The description gives the sum over all of them. */
static void by_hit(struct scene *scene)
{
    int hits = scene->move->hits;
    int total = argument(scene) * hits * (hits + 1) / 2;
    scene->value = argument(scene) * (scene->move->hit + 1);
    if (scene->description) {
        scene->description->power = total;
    }
}

static void by_ivs(struct scene *scene)
{
    scene->value = hidden_power_power(scene->user->set, scene->battle->generation);
}

static bool knows_happiness(const struct scene *scene)
{
    return scene->user->set->given.happiness && lacks_given_power(scene);
}

/* The argument is the happiness that gives the least power. Gen 2 lets that be 0. */
static void by_happiness(struct scene *scene)
{
    int power = abs(scene->user->set->happiness - argument(scene)) * 2 / 5;
    scene->value = scene->battle->generation & GEN(2) ? power : MAX(power, 1);
}

static struct factor by_allies_fainted(const struct scene *scene)
{
    return (struct factor){1 + scene->user->set->allies_fainted, 1};
}

static struct factor by_echoes(const struct scene *scene)
{
    return (struct factor){1 + scene->battle->moment.echoes, 1};
}

static void by_cuts(struct scene *scene)
{
    enum {
        SHARPEST = 160
    };
    scene->value = MAX(MIN(scene->value << scene->move->streak, SHARPEST), scene->value);
}

/* It starts afresh after five hits. */
static struct factor by_rolling(const struct scene *scene)
{
    return (struct factor){1 << (scene->move->streak + scene->user->marks.is_curled), 1};
}

static bool joins_round(const struct scene *scene)
{
    return scene->move->joins_round && lacks_given_power(scene);
}

static bool follows_wound(const struct scene *scene)
{
    return bonded_hit(scene) || (scene->target->marks.is_wounded && lacks_given_power(scene));
}

static bool follows_failure(const struct scene *scene)
{
    return scene->user->marks.has_failed && lacks_given_power(scene);
}

static struct factor doubled_if(bool condition)
{
    return (struct factor){condition ? 2 : 1, 1};
}

static struct factor if_last(const struct scene *scene)
{
    return doubled_if(moves_last(scene));
}

static struct factor if_first(const struct scene *scene)
{
    return doubled_if(!moves_last(scene));
}

static struct factor if_ailing(const struct scene *scene)
{
    return doubled_if(scene->target->status || target_asleep(scene));
}

static struct factor if_poisoned(const struct scene *scene)
{
    return doubled_if(target_poisoned(scene));
}

static struct factor if_asleep(const struct scene *scene)
{
    return doubled_if(target_asleep(scene));
}

static bool target_paralysed(const struct scene *scene)
{
    return scene->target->status == AILMENT_PARALYSIS;
}

static struct factor if_paralysed(const struct scene *scene)
{
    return doubled_if(target_paralysed(scene));
}

/* A Flying Gem is used up before the move strikes. */
static struct factor if_unburdened(const struct scene *scene)
{
    bool spends_item =
        scene->user->item == ITEM_GEM && scene->user->working_item->type == TYPE_FLYING;
    return doubled_if(spends_item || !holds_item(scene, scene->user));
}

static struct factor if_weather(const struct scene *scene)
{
    enum weather weather = weather_for_move(scene);
    return doubled_if(weather && weather != WEATHER_STRONG_WINDS);
}

static struct factor if_terrain(const struct scene *scene)
{
    return doubled_if(scene->field->terrain && is_grounded(scene, scene->user));
}

static struct factor if_electrified(const struct scene *scene)
{
    return doubled_if(stands_on(scene, scene->target, TERRAIN_ELECTRIC));
}

static bool is_ash_greninja(const struct scene *scene)
{
    return user_is(scene, SPECIES_GRENINJA_ASH) && scene->user->ability == ABILITY_BATTLE_BOND;
}

static bool takes_power_from_move(const struct scene *scene)
{
    return max_move(scene) || has_flag(scene, FLAG(INHERITS_POWER));
}

// clang-format off
static const struct rule base_power_rules[] = {
    {SINCE(3),          MOVE(LOW_KICK),       ALWAYS,                DO(by_weight), SAY_POWER},
    {SINCE(5),          MOVE(HEAVY_SLAM),     ALWAYS,                DO(by_weight_ratio), SAY_POWER},
    {GENS(5, 6),        MOVE(ELECTRO_BALL),   ALWAYS,                DO_WITH(by_speed_ratio, 1), SAY_POWER},
    {SINCE(7),          MOVE(ELECTRO_BALL),   ALWAYS,                DO_WITH(by_speed_ratio, 0), SAY_POWER},
    {GENS(5, 6),        MOVE(GYRO_BALL),      ALWAYS,                DO_WITH(by_slowness, 1), SAY_POWER},
    {GEN(4) | SINCE(7), MOVE(GYRO_BALL),      ALWAYS,                DO_WITH(by_slowness, 0), SAY_POWER},
    {ALL & ~GEN(4),     MOVE(FLAIL),          ALWAYS,                DO(by_hp_lost), SAY_POWER},
    {GEN(4),            MOVE(FLAIL),          ALWAYS,                DO(by_hp_lost_gen4), SAY_POWER},
    {ALL & ~GEN(4),     MOVE(ERUPTION),       ALWAYS,                DO_WITH(by_hp_left, 150), SAY_POWER},
    {GEN(4),            MOVE(ERUPTION),       ALWAYS,                DO_WITH(by_hp_left, 0), SAY_POWER},
    {GEN(4),            MOVE(CRUSH_GRIP),     ALWAYS,                DO(by_target_hp_gen4), SAY_POWER},
    {SINCE(5),          MOVE(CRUSH_GRIP),     ALWAYS,                DO_WITH(by_target_hp, 120), SAY_POWER},
    {SINCE(9),          MOVE(HARD_PRESS),     ALWAYS,                DO_WITH(by_target_hp, 100), SAY_POWER},
    {SINCE(5),          MOVE(STORED_POWER),   ALWAYS,                DO(by_own_rises), SAY_POWER},
    {SINCE(4),          MOVE(PUNISHMENT),     ALWAYS,                DO(by_target_rises), SAY_POWER},
    {SINCE(4),          MOVE(FLING),          ALWAYS,                DO(by_item), SAY_POWER | SAY_ATK_ITEM},
    {SINCE(2),          MOVE(TRIPLE_KICK),    ALWAYS,                DO_WITH(by_hit, 10)},
    {SINCE(8),          MOVE(TRIPLE_AXEL),    ALWAYS,                DO_WITH(by_hit, 20)},
    {GENS(2, 5),        MOVE(HIDDEN_POWER),   lacks_given_power,     DO(by_ivs), SAY_POWER},
    {SINCE(2),          MOVE(RETURN),         knows_happiness,       DO_WITH(by_happiness, 0)},
    {SINCE(2),          MOVE(FRUSTRATION),    knows_happiness,       DO_WITH(by_happiness, HAPPINESS_MAX)},
    {SINCE(9),          MOVE(LAST_RESPECTS),  lacks_given_power,     SCALE(by_allies_fainted)},
    {SINCE(2),          MOVE(FURY_CUTTER),    lacks_given_power,     DO(by_cuts)},
    {SINCE(2),          MOVE(ROLLOUT),        lacks_given_power,     SCALE(by_rolling)},
    {SINCE(5),          MOVE(ECHOED_VOICE),   lacks_given_power,     SCALE(by_echoes)},
    {SINCE(5),          MOVE(ROUND),          joins_round,           RATIO(2, 1)},
    {SINCE(7),          MOVE(STOMPING_TANTRUM), follows_failure,     RATIO(2, 1)},
    {GENS(7, 9),        MOVE(WATER_SHURIKEN), ALWAYS,                SET(15), SAY_POWER},
    {GENS(7, 9),        MOVE(WATER_SHURIKEN), is_ash_greninja,       SET(20), SAY_POWER},
    {GEN(9),            MOVE(TERA_BLAST),     ALWAYS,                SET(80), SAY_POWER},
    {GEN(9),            MOVE(TERA_BLAST),     user_stellar,          SET(100), SAY_POWER},
    {GENS(3, 4),        MOVE(FACADE),         powers_facade,         RATIO(2, 1), SAY_POWER},
    {GENS(3, 4),        MOVE(SMELLING_SALTS), target_paralysed,      RATIO(2, 1), SAY_POWER},
    {GEN(4),            MOVE(BRINE),          target_at_half_hp,     RATIO(2, 1), SAY_POWER},
    {GEN(4),            MOVE(PAYBACK),        moves_last,            RATIO(2, 1), SAY_POWER},
    {GEN(4),            MOVE(WAKE_UP_SLAP),   target_asleep,         RATIO(2, 1), SAY_POWER},
    {SINCE(4),          MOVE(PURSUIT),        ALWAYS,                NOTHING, SAY_POWER},
    {SINCE(4),          MOVE(PURSUIT),        target_leaving,        RATIO(2, 1), SAY_POWER | SAY_SWITCHING},
    {SINCE(4),          MOVE(ASSURANCE),      follows_wound,         RATIO(2, 1)},
    {SINCE(9),          MOVE(PSYBLADE),       electric_terrain,      RATIO(3, 2), SAY_POWER | SAY_TERRAIN},
    /* The description gives the power of these whether or not it doubles. */
    {SINCE(5),          MOVE(PAYBACK),        ALWAYS,                SCALE(if_last), SAY_POWER},
    {SINCE(8),          MOVE(BOLT_BEAK),      ALWAYS,                SCALE(if_first), SAY_POWER},
    {SINCE(5),          MOVE(HEX),            ALWAYS,                SCALE(if_ailing), SAY_POWER},
    {SINCE(9),          MOVE(BARB_BARRAGE),   ALWAYS,                SCALE(if_poisoned), SAY_POWER},
    {SINCE(5),          MOVE(WAKE_UP_SLAP),   ALWAYS,                SCALE(if_asleep), SAY_POWER},
    {SINCE(5),          MOVE(SMELLING_SALTS), ALWAYS,                SCALE(if_paralysed), SAY_POWER},
    {SINCE(5),          MOVE(ACROBATICS),     ALWAYS,                SCALE(if_unburdened), SAY_POWER},
    {SINCE(4),          MOVE(WEATHER_BALL),   ALWAYS,                SCALE(if_weather), SAY_POWER},
    {SINCE(8),          MOVE(TERRAIN_PULSE),  ALWAYS,                SCALE(if_terrain), SAY_POWER},
    {SINCE(8),          MOVE(RISING_VOLTAGE), ALWAYS,                SCALE(if_electrified), SAY_POWER},
    {SINCE(7),          ANYONE,               takes_power_from_move, NOTHING, SAY_POWER},
};
// clang-format on

const struct stage base_power_stage = {ROWS(base_power_rules), "power"};
