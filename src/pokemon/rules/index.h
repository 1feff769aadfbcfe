/*
 * Most rows have a holder that is not in the battle. A battle keeps the set of the tables that name
 * any holder that it has had, and looks their rows up by holder. Of the other tables only the
 * ANYONE rows are read.
 */
#pragma once

#include "stages.h"

/* A set of a table's rows, the first in the lowest bit. */
typedef uint64_t row_set;

_Static_assert(STAGE_COUNT <= sizeof(struct stage_set) / ROLE_COUNT * 8,
               "a battle has a bit for each stage");

/* A member of the battle that holders test. */
struct site {
    uint16_t offset;
    uint16_t value_count;
    bool is_ability;
    struct stage_set *naming; /* by value */
};

/* The sites within eight bytes of the battle. Most are 0, which one test then shows for all. */
struct cluster {
    size_t offset;
    uint64_t mask; /* of their bytes */
    size_t count;
    struct site sites[sizeof(uint64_t)];
};

/* A member of the battle that the holders of one table test. */
struct probe {
    uint16_t offset;
    uint16_t value_count;
    bool is_ability;
    row_set *rows; /* by value */
};

struct probes {
    struct probe *items;
    size_t count;
};

/* The rows that one generation has, by stage. */
struct generation_rows {
    row_set of_anyone[STAGE_COUNT];
    row_set all[STAGE_COUNT];
};

struct rule_index {
    struct generation_rows rows[GENERATION_LIMIT];
    struct probes probes[STAGE_COUNT][ROLE_COUNT];                     /* by the role of ATK */
    struct cluster clusters[sizeof(struct battle) / sizeof(uint64_t)]; /* the move's is first */
    size_t cluster_count;
};

/* Returns the rows of a stage whose holder is there with `user` as ATK, by asking each probe. */
row_set rows_held(const struct battle *battle, enum role user, const struct stage *stage);

/* Tells whether a stage names any holder that the battle has had. */
static inline bool stage_is_named(const struct battle *battle, enum role user,
                                  const struct stage *stage)
{
    return battle->named_stages.words[user][stage->id / 64] >> stage->id % 64 & 1;
}

/* Tells at a glance that a stage has no row in play, as most have not; false if in doubt. */
static inline bool stage_is_empty(const struct battle *battle, enum role user,
                                  const struct stage *stage)
{
    return !stage_is_named(battle, user, stage) && !battle->rows->of_anyone[stage->id];
}

/* Returns what rows_held does, more quickly. */
static inline row_set rows_in_play(const struct battle *battle, enum role user,
                                   const struct stage *stage)
{
    return stage_is_named(battle, user, stage) ? rows_held(battle, user, stage)
                                               : battle->rows->of_anyone[stage->id];
}

/* Runs some of a stage's rows on the scene's value. */
void stage_run_rows(struct scene *scene, const struct stage *stage, row_set rows);

/* Runs a stage's rows on `value`, and returns the result. */
static IN_LINE uint32_t stage_run(struct scene *scene, const struct stage *stage, uint32_t value)
{
    scene->value = value;
    scene->finished = false;
    scene->gathered_count = 0;
    scene->chain = Q12_ONE;
    row_set rows = rows_in_play(scene->battle, scene->user->role, stage);
    if (rows) {
        stage_run_rows(scene, stage, rows);
    }
    return scene->value;
}

/* Runs a stage that works out no value. */
static IN_LINE void stage_act(struct scene *scene, const struct stage *stage)
{
    stage_run(scene, stage, 0);
}

/* Tells whether a row that is in play would fire. */
static inline bool would_fire(const struct scene *scene, const struct rule *rule)
{
    return !rule->applies || rule->applies(scene);
}

/* Tells whether no row of a stage would fire. */
static inline bool stage_is_idle(const struct scene *scene, const struct stage *stage)
{
    row_set rows = rows_in_play(scene->battle, scene->user->role, stage);
    while (rows && !would_fire(scene, &stage->rules[__builtin_ctzll(rows)])) {
        rows &= rows - 1;
    }
    return !rows;
}

/* Does what battle_survey does, after a change of the move alone. */
void battle_survey_move(struct battle *battle);
