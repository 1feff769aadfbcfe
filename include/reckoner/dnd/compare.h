/* Builds side by side, over levels and ACs. */
#pragma once

#include "reckoner/dnd/outlook.h"

enum {
    DND_CONTENDER_LIMIT = 8
};

/* A character, or else a routine that is the same at every level. */
struct dnd_contender {
    const char *name; /* may be NULL */
    const struct dnd_build *build;
    const struct dnd_character *character;
    struct dnd_routine routine;
};

struct dnd_contest {
    struct dnd_setting setting;
    struct dnd_contender *contenders;
    size_t contender_count;
    bool has_level_range;
    int level_range[2];
};

struct dnd_entrant {
    const char *name;
    const char *label;          /* which no other has */
    double burst_sum;           /* over the grid */
    struct dnd_remarks remarks; /* at the highest level compared */
};

struct dnd_cell {
    bool has_level;
    int level;
    int ac;
    double dpr[DND_CONTENDER_LIMIT];
    size_t count;
    size_t leader;
};

struct dnd_rank {
    size_t index;
    const char *name;
    double dpr;   /* the mean over the grid */
    double burst; /* likewise */
    bool is_tied;
};

enum dnd_axis {
    DND_AXIS_AC,
    DND_AXIS_LEVEL,
};

struct dnd_leader_change {
    enum dnd_axis axis;
    bool has_level;
    int level;
    int ac;
    size_t from;
    size_t to;
};

struct dnd_comparison {
    struct dnd_entrant entrants[DND_CONTENDER_LIMIT];
    struct dnd_rank ranking[DND_CONTENDER_LIMIT];
    size_t count;
    struct dnd_cell *cells; /* by level, then AC */
    size_t cell_count;
    size_t ac_count; /* the cells of one level */
    struct dnd_leader_change *changes;
    size_t change_count;
    struct notes notes;
};

/* Fills the zeroed `comparison`, or returns false with the calculation failed. */
bool dnd_compare(struct dnd_calculation *calculation, const struct dnd_contest *contest,
                 struct dnd_comparison *comparison);
