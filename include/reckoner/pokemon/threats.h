/* A team against a format: every move, both ways, over every variant of each opponent. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/paste.h"
#include "reckoner/pokemon/variants.h"

enum {
    THREATENED_MAX = 6, /* members of the team */
    WORST_MAX = 10,
};

/* One move, over all the variants. */
struct weighed_blow {
    double min_percent;
    double max_percent;
    double mean_percent; /* midway between each variant's least and most, and at most 100 */
    double ko_chance;
    double blocked; /* the weight where Disguise or Ice Face stops a use; the mean is of the next */
};

/* A NULL item is a move that has no figure. */
struct weighed_blows {
    struct weighed_blow **items;
    size_t count;
};

/* How a member fares if the two trade their best attacks until the opponent faints. */
struct race {
    size_t moves[ROLE_COUNT]; /* the member's best, and the opponent's most telling; or SIZE_MAX */
    int hits;                 /* that the member needs */
    double cost;              /* the percentage of its HP that it loses by then */
};

/* One member against one opponent. */
struct encounter {
    double faster; /* the weight of the variants that move first */
    double tied;
    struct weighed_blows by[ROLE_COUNT]; /* the member is the attacker */
    struct race race;
};

struct threat {
    const struct species *species;
    double usage;
    double coverage;
    struct move_share *moves;
    size_t move_count;
    struct encounter against[THREATENED_MAX];
    size_t member_count;
    size_t answer; /* the member whose race costs least */
};

struct peril {
    const struct species *species;
    const char *text;
    const struct threat *threat;
};

struct threats {
    struct threat *items;
    size_t count;
    struct peril worst[WORST_MAX];
    size_t worst_count;
    size_t unanswered; /* opponents against which every member faints first */
    struct notes notes;
};

/* Fills the zeroed `threats` but for its ranking; false if the arena or the budget ran out. */
bool threats_calculate(const struct metagame *metagame, const struct team *team,
                       struct arena *arena, struct budget *budget, struct threats *threats);

/* Runs every race, and names the opponents whose best answer pays most. */
void threats_rank(const struct team *team, struct arena *arena, struct threats *threats);
