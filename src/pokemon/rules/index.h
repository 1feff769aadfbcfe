/*
 * Most rows have a holder that is not in the battle. A battle keeps the set of the tables that name
 * any holder that it has had, and looks their rows up by holder. Of the other tables only the
 * ANYONE rows are read.
 */
#pragma once

#include "stages.h"

/* A set of a table's rows, the first in the lowest bit. */
typedef uint64_t row_set;

enum {
    SITES_MAX = 128
};

_Static_assert(STAGE_COUNT <= sizeof(struct stage_set) / ROLE_COUNT * 8,
               "a battle has a bit for each stage");

/* A member of the battle that holders test. */
struct site {
    uint16_t offset;
    uint16_t value_count;
    struct stage_set *naming; /* by value */
};

struct sites {
    struct site items[SITES_MAX];
    size_t count;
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

struct rule_index {
    /* The rows of each generation: those of ANYONE, and all of them. */
    row_set rows[GENERATION_LIMIT][STAGE_COUNT][2];
    struct probes probes[STAGE_COUNT][ROLE_COUNT]; /* by the role of ATK */
    struct sites abilities;
    struct sites bytes; /* those of the move come first */
    size_t move_site_count;
};

/* Returns the rows of a stage whose holder is there with `user` as ATK, by asking each probe. */
row_set rows_held(const struct battle *battle, enum role user, const struct stage *stage);

/* Returns the same, more quickly. */
static inline row_set rows_in_play(const struct battle *battle, enum role user,
                                   const struct stage *stage)
{
    bool is_named = battle->named_stages.words[user][stage->id / 64] >> stage->id % 64 & 1;
    return is_named ? rows_held(battle, user, stage)
                    : battle->dex->rules->rows[battle->dex->generation][stage->id][false];
}

/* Runs some of a stage's rows on the scene's value. */
void stage_run_rows(struct scene *scene, const struct stage *stage, row_set rows);

/* Runs a stage's rows on `value`, and returns the result. */
static inline uint32_t stage_run(struct scene *scene, const struct stage *stage, uint32_t value)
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
static inline void stage_act(struct scene *scene, const struct stage *stage)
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
