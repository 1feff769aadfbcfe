/*
 * Rules are rows, and row order is the order in which they act. A row fires in its generations
 * when its holder is there and its condition is met:
 *
 *     {GENS(7, 8), DEF_ABILITY(HEATPROOF), fire_move, Q12(2048), SAY_DEF_ABILITY}
 *
 * Where a table runs for each side in turn, ATK means the side whose turn it is.
 */
#pragma once

#include <stddef.h>

#include "reckoner/pokemon/battle.h"

enum {
    Q12_ONE = 4096,
    GATHERED_MAX = 8,
    ECHOES_MAX = 4, /* past these Echoed Voice grows no more */
};

struct factor {
    uint16_t numerator;
    uint16_t denominator;
};

enum subject {
    OF_OTHER,
    OF_USER_ABILITY,
    OF_TARGET_ABILITY,
    OF_USER_ITEM,
    OF_TARGET_ITEM,
    OF_ALLY_ABILITY,
};

/* A byte of the battle, or an ability's two, that must have a value: not 0, but for ANYONE. */
struct holder {
    uint16_t offsets[ROLE_COUNT]; /* by the user's role */
    uint16_t value;
    uint8_t subject; /* what gives the row its name */
};

/* A battle as rules see it, with the value that a stage is working on. */
struct scene {
    struct battle *battle;
    struct fighter *user;
    struct fighter *target;
    struct strike *move;
    struct battlefield *field;
    struct description *description; /* NULL while nothing is to be named */
    struct steps *steps;
    const struct rule *rule; /* the one that is firing, or that fired last */
    uint32_t value;
    bool finished; /* an action sets this to skip the rest of the stage */

    /* The hit in hand. */
    bool critical;
    bool plain; /* gens 1-2: its being critical makes it ignore stages, burn and screens */
    enum role reading;
    int stage; /* of the stat that is being read */

    /* What the last stage multiplied by, to be applied again to each roll. */
    struct factor gathered[GATHERED_MAX];
    size_t gathered_count;
    uint32_t chain;

    enum type defending_type;
    struct hp_changes *hp_changes;
};

/* A constant factor, a factor that is worked out, or anything else, with an argument. */
struct action {
    struct factor factor;
    int argument;
    bool only_reckons; /* `run` changes nothing that a holder tests */
    struct factor (*scale)(const struct scene *scene);
    void (*run)(struct scene *scene);
};

struct rule {
    uint16_t generations;
    struct holder holder;
    bool (*applies)(const struct scene *scene);
    struct action action;
    unsigned says;     /* enum mention */
    const char *label; /* its name in the steps, where its holder has none */
};

enum rounding {
    ROUND_DOWN,      /* after each row */
    ROUND_HALF_DOWN, /* after each row; factors are 4096ths */
    ROUND_CHAINED,   /* 4096ths are chained, held within bounds, and applied once */
};

struct stage {
    const char *name;
    size_t id; /* enum stage_id */
    const struct rule *rules;
    size_t count;
    const char *step_code; /* NULL if it shows no value; otherwise its rows only reckon */
    enum rounding rounding;
    uint32_t lowest_chain;
    uint32_t highest_chain;
};

// clang-format off
/* A table of more rows than a `row_set` has bits does not compile. */
#define ROWS(table) \
    #table, ID_##table, table, COUNT_OF(table) * sizeof(char[COUNT_OF(table) <= 64 ? 1 : -1])

#define ALL SINCE(1)
#define ALWAYS NULL

#define AT(member)         offsetof(struct battle, member)
#define IN_BATTLE(member)  {AT(member), AT(member)}
#define IN_USER(member)    {AT(fighters[ATTACKER].member), AT(fighters[DEFENDER].member)}
#define IN_TARGET(member)  {AT(fighters[DEFENDER].member), AT(fighters[ATTACKER].member)}

#define ANYONE            {IN_BATTLE(fighters[ATTACKER].role), ATTACKER}
#define ATK_ABILITY(name) {IN_USER(ability), ABILITY_##name, OF_USER_ABILITY}
#define DEF_ABILITY(name) {IN_TARGET(ability), ABILITY_##name, OF_TARGET_ABILITY}
#define ALLY_ABILITY(name) {IN_BATTLE(ally.ability), ABILITY_##name, OF_ALLY_ABILITY}
#define ATK_ITEM(name)    {IN_USER(item), ITEM_##name, OF_USER_ITEM}
#define DEF_ITEM(name)    {IN_TARGET(item), ITEM_##name, OF_TARGET_ITEM}
#define MOVE(name)        {IN_BATTLE(move.effect), MOVE_##name}
#define CHOSEN(name)      {IN_BATTLE(move.origin), MOVE_##name} /* even as a Z-move or a Max move */
#define ATK_SIDE(flag)    {IN_USER(side.flag), true}
#define DEF_SIDE(flag)    {IN_TARGET(side.flag), true}
#define ATK_MARK(flag)    {IN_USER(marks.flag), true}
#define DEF_MARK(flag)    {IN_TARGET(marks.flag), true}
#define DEF_STATUS(name)  {IN_TARGET(status), AILMENT_##name}
#define MOMENT(flag)      {IN_BATTLE(moment.flag), true}
#define SPIKES(layers)    {IN_TARGET(side.spikes), layers}
#define FIELD(flag)       {IN_BATTLE(field.flag), true}
#define WEATHER(name)     {IN_BATTLE(field.weather), WEATHER_##name}
#define TERRAIN(name)     {IN_BATTLE(field.terrain), TERRAIN_##name}

#define Q12(numerator)                {.factor = {numerator, Q12_ONE}}
#define RATIO(numerator, denominator) {.factor = {numerator, denominator}}
#define SCALE(function)               {.scale = (function)}
#define DO(function)                  {.run = (function)}
#define DO_WITH(function, with)       {.run = (function), .argument = (with)}
#define RECKON(function, with)        {.run = (function), .argument = (with), .only_reckons = true}
#define SET(value)                    RECKON(set_value, value)
#define ADD(value)                    RECKON(add_value, value)
#define AT_LEAST(value)               RECKON(raise_value, value)
#define AT_MOST(value)                RECKON(cap_value, value)
#define NOTHING                       {.run = NULL}
// clang-format on

/* Sets a scene up, with `user` as the side that ATK means. */
static inline void scene_open(struct scene *scene, struct battle *battle, enum role user)
{
    /* What a stage or a hit sets for itself is left as it is, for this runs very often. */
    scene->battle = battle;
    scene->user = &battle->fighters[user];
    scene->target = &battle->fighters[!user];
    scene->move = &battle->move;
    scene->field = &battle->field;
    scene->description = battle->trace.description;
    scene->steps = NULL;
    scene->rule = NULL;
    scene->value = 0;
    scene->critical = false;
    scene->plain = false;
    scene->hp_changes = NULL;
}

/* Has the description name things as they are now. */
void scene_mention(const struct scene *scene, unsigned says);

/* Returns the argument of the row that is firing. */
static inline int argument(const struct scene *scene)
{
    return scene->rule->action.argument;
}

/* Returns the name by which the row that is firing is known. */
const char *scene_label(const struct scene *scene);

/* Runs each row for both sides before the next, and returns the last that fired, or NULL. */
const struct rule *stage_run_for_both(struct battle *battle, const struct stage *stage);

/* The same, and then for the attacker's ally. If any row fires, the scene has a `rule`. */
void stage_run_for_all(struct scene *scene, const struct stage *stage);

/* Returns `value` times a number of 4096ths, wrapping at 32 bits, with a half rounded down. */
static inline uint32_t times_q12(uint32_t value, uint32_t factor)
{
    uint32_t wrapped = value * factor;
    return (uint32_t)(((uint64_t)wrapped + Q12_ONE / 2 - 1) / Q12_ONE);
}

/* The actions behind SET, ADD, AT_LEAST and AT_MOST. */
void set_value(struct scene *scene);
void add_value(struct scene *scene);
void raise_value(struct scene *scene);
void cap_value(struct scene *scene);
