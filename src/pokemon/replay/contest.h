/* One strike between two outfits, aimed once and then rolled for any stats. */
#pragma once

#include "variations.h"

/* The ends of what is still open, by the damage that they give. */
enum extreme {
    WEAKEST,
    STRONGEST,
    EXTREME_COUNT,
};

/* What all the contests of one blow share. */
struct study {
    struct replay *replay;
    const struct blow *blow;
    struct variations variations;
    uint8_t reads[ROLE_COUNT]; /* the stats that its damage has read so far */
};

struct attempt {
    struct lineup lineup;
    struct battle battle;
};

struct contest {
    struct study *study;
    struct attempt *attempts; /* the variations that land */
    size_t count;
};

/* Starts the study of a blow. */
void study_open(struct study *study, struct replay *replay, const struct blow *blow);

/* Tells whether more of a stat makes for more damage. */
bool study_grows_with(const struct study *study, enum role role, enum battle_stat stat);

/* Returns what the bars show of a defender with that HP stat, at a Dynamax level. */
struct sighting study_sighting(const struct study *study, int hp_stat, int dynamax_level);

/* Tells whether the target survived, which at 1 HP may be the doing of a Focus Sash. */
bool study_may_be_endured(const struct study *study);

/* Returns the damage that the bars allow, for a defender of whose HP only a guess is known. */
struct interval study_damage_seen(const struct study *study, const struct guess *defender);

/* Returns how far the simulator's rounding may put a hit from `damage`. */
int study_slack(const struct study *study, int damage);

/* Aims the blow with two guesses' outfits. With no room or budget left it has no attempt. */
void contest_open(struct contest *contest, struct study *study,
                  const struct guess *const guesses[ROLE_COUNT]);

/* Returns the least or the most damage within two guesses' stats. The contest has an attempt. */
int contest_damage(struct contest *contest, const struct guess *const guesses[ROLE_COUNT],
                   enum extreme extreme);

/* Fills in the first attempt's rolls for two exact guesses; true if no others are possible. */
bool contest_rolls(struct contest *contest, const struct guess *const guesses[ROLE_COUNT],
                   struct rolls *rolls);
