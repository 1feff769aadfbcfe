/*
 * What is still possible of each Pokémon. Bounds are kept for each outfit apart, since a Choice
 * Band and a high Attack explain the same hit, and those of a defence for each HP apart as well.
 */
#pragma once

#include "staging.h"

enum {
    TRAININGS = IV_MAX + EV_MAX / 4 + 1, /* the sums of an IV and a quarter of the EVs */
    DEFENCE_COUNT = 2,
    STAT_SPAN_MAX = 256, /* above the number of values that any one stat can have */
};

struct prospect {
    struct outfit outfit;
    bool is_open;
    struct interval stats[STAT_COUNT];                  /* in the forme in which it first entered */
    struct interval defences[TRAININGS][DEFENCE_COUNT]; /* by HP above the least */
};

/* What each value of a stat, from the least, may be in another forme. */
struct forme_table {
    const struct species *species;
    struct interval values[STAT_COUNT][STAT_SPAN_MAX];
};

struct dossier {
    struct replay *replay;
    struct member *member;
    struct prospect *prospects; /* a given set has one */
    size_t count;
    struct forme_table *forme; /* for the last one that it was seen in */
};

struct dossiers {
    struct dossier of[SIDE_COUNT][TEAM_SETS_MAX];
};

/* Prospects that one piece of evidence cannot tell apart, with bounds that cover them all. */
struct cohort {
    struct guess guess;
    struct interval stats[STAT_COUNT]; /* as in a prospect */
};

/* One Pokémon of a piece of evidence. */
struct party {
    struct dossier *dossier;
    const struct presence *presence;
    const struct forme_table *forme; /* NULL if its stats are those of its first forme */
    struct cohort *cohorts;
    size_t count;
    uint16_t *cohort_of; /* by open prospect */
};

/* Tells whether an item can change what a piece of evidence shows of the Pokémon in a role. */
struct bearing {
    bool (*test)(const void *evidence, enum role role, const struct pokemon_item *item);
    const void *evidence;
    enum role role;
};

/* bearings.c: the tests for a `struct blow` and for a `struct race`. */
bool item_bears_on_blow(const void *evidence, enum role role, const struct pokemon_item *item);
bool item_bears_on_race(const void *evidence, enum role role, const struct pokemon_item *item);

/* Returns an outfit as it counts in a piece of evidence, with stand-ins for what does not. */
struct outfit outfit_as_it_bears(struct outfit outfit, const struct presence *presence,
                                 struct bearing bearing);

/* Tells whether two outfits are the same. */
static inline bool outfits_match(struct outfit one, struct outfit other)
{
    return one.item == other.item && one.ability == other.ability;
}

/* Returns the dossier of a Pokémon in battle. */
static inline struct dossier *dossier_of(struct dossiers *dossiers, const struct presence *presence)
{
    return &dossiers->of[presence->member->side][presence->member->index];
}

/* Returns the range of a stat over all training, and over all natures unless one is given. */
struct interval legal_range(const struct dex *dex, const struct species *species, int level,
                            const struct nature *nature, enum battle_stat stat);

/* Opens a prospect for each outfit that the clues allow; false if the arena is full. */
bool dossier_open(struct dossier *dossier, struct replay *replay, struct member *member,
                  const struct chronicle *chronicle);

/* Returns the prospect that stands for an outfit, or NULL if that is ruled out. */
const struct prospect *dossier_find(const struct dossier *dossier, struct outfit outfit);

/* Tells whether any prospect is left. */
bool dossier_is_open(const struct dossier *dossier);

/* Makes a prospect's bounds agree with one another, and closes it if they cannot. */
void prospect_tighten(struct prospect *prospect, const struct member *member);

/* Tells whether a prospect's bounds hold a set's stats. */
bool prospect_holds(const struct prospect *prospect, const struct member *member,
                    const int stats[STAT_COUNT]);

/* Fills in the guess that a Pokémon in battle is one set. */
void guess_set(struct guess *guess, const struct dex *dex, const struct presence *presence,
               const struct pokemon *set);

/* party.c: sorts a Pokémon's open prospects into cohorts; false if none is, or the arena is full.
 */
bool party_form(struct party *party, struct dossier *dossier, const struct presence *presence,
                struct bearing bearing);

/* Returns what a range of a stat is in the forme that a party is in. */
struct interval party_convert(const struct party *party, enum battle_stat stat,
                              struct interval range);

/* narrowing.c and pacing.c: take from the prospects all that a blow, or a race, rules out. */
void narrow_by_blow(struct dossiers *dossiers, const struct blow *blow);
void narrow_by_race(struct dossiers *dossiers, const struct race *race);

/* When a Pokémon moves in a turn: by priority first, and then by Speed. */
struct pace {
    int priority;
    int speed;     /* below 0 under Trick Room */
    bool may_jump; /* to the front of its priority, by a Quick Claw that the log does not show */
};

/* Returns the pace in a race of a guess whose Speed is one value. */
struct pace race_pace(const struct race *race, struct replay *replay, enum role role,
                      const struct guess *guess);

/* Returns the chance that the first of two paces moves first. */
double pace_lead(struct pace first, struct pace second);
