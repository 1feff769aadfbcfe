/* Who is up, with how many hit points, and whom an enemy would pick. */
#pragma once

#include "almanac.h"

/* A set of one side's creatures, as bits by their places. */
typedef uint32_t creature_set;

struct creature {
    const struct troop *troop;
    const struct dnd_toughness *toughness;
    struct line *line;
    unsigned place;       /* in its line */
    unsigned troop_index; /* among those of its side */
    uint16_t number;      /* of its troop's first pairing, among all the encounter's */

    /* All of these are set anew for each fight. */
    struct vitals {
        int hp;
        int heals_left;
        bool scorched; /* since its last turn */
        bool has_dropped;
        int last_round; /* in which it took a turn */
        int64_t dealt;  /* the hit points that enemies have lost to it */
        struct state *state;
        const struct creature *last_target;     /* whom the state is about */
        creature_set caught[DND_CASTING_LIMIT]; /* by a save of each casting */
        creature_set saved[DND_CASTING_LIMIT];
    } now;
};

/* The creatures of one side. */
struct line {
    struct creature creatures[DND_SIDE_LIMIT];
    unsigned count;
    enum dnd_targeting targeted_by; /* how the other side picks among them */
    struct line *enemies;
    creature_set up;
    unsigned up_count;
    uint8_t standing[DND_SIDE_LIMIT]; /* the places of those that are up, in no order */
    struct creature *weakest;         /* NULL if it must be looked for again */
};

/* Stands a line's creatures up for a new fight, each in the state `start`. */
void line_reset(struct line *line, struct state *start);

/* Returns the creature that the other side picks among a set that are up and not empty. */
struct creature *line_pick_among(struct line *line, creature_set among, uint64_t *luck);

/* The same among all that are up, in a time that does not grow with their number. */
static inline struct creature *line_pick(struct line *line, uint64_t *luck)
{
    if (line->targeted_by == DND_RANDOM) {
        return &line->creatures[line->standing[luck_below(luck, line->up_count)]];
    }
    if (line->targeted_by == DND_IN_ORDER) {
        return &line->creatures[__builtin_ctz(line->up)];
    }
    if (!line->weakest) {
        line->weakest = line_pick_among(line, line->up, luck);
    }
    return line->weakest;
}

/* Takes a creature that is up out of the fight. */
void creature_drop(struct creature *creature);

/* Sets the hit points of a creature that is up or down to at least 1 and more than it had. */
void creature_restore(struct creature *creature, int64_t hp);

/* Sets the hit points of a creature that is up to at least 1 and no more than it had. */
static inline void creature_weaken(struct creature *creature, int hp)
{
    struct creature *weakest = creature->line->weakest;
    creature->now.hp = hp;
    if (weakest && weakest != creature &&
        (hp < weakest->now.hp || (hp == weakest->now.hp && creature < weakest))) {
        creature->line->weakest = creature;
    }
}
