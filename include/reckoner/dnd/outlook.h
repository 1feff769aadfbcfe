/* What a character deals over a day against any AC, with -5/+10 chosen where that is left open. */
#pragma once

#include "reckoner/dnd/character.h"

/* Fights in a row that are alike. */
struct dnd_like_fights {
    int count;
    struct dnd_tactics tactics;
    struct dnd_model *models[2]; /* NULL until first needed */
};

/* Set the first two members, and leave the rest zero to start. */
struct dnd_outlook {
    struct dnd_calculation *calculation;
    const struct dnd_setting *setting;
    enum dnd_power_attack wish;
    bool can_trade;
    struct dnd_like_fights runs[DND_DAY_LIMIT];
    size_t run_count;
};

struct dnd_fight_mean {
    double dpr;
};

struct dnd_verdict {
    bool trades;  /* -5/+10 is taken */
    double dpr;   /* the day's mean */
    double burst; /* of its first fight */
    struct dnd_fight_mean fights[DND_DAY_LIMIT];
    size_t fight_count;
};

/* What is said of a character beside the evaluation of its first fight. */
struct dnd_appraisal {
    struct dnd_verdict day;       /* with no fights, unless the setting has a day */
    struct dnd_ac_outcome *by_ac; /* these three need a range of ACs */
    size_t ac_count;
    int break_even_ac; /* 0 if it has none */
};

/* Translates each of a character's fights, or returns false. `remarks`, of the first, may be NULL.
 */
bool dnd_outlook_start(struct dnd_outlook *outlook, const struct dnd_character *character,
                       struct dnd_remarks *remarks);

/* Starts the outlook of a routine that is the same in every fight. */
void dnd_outlook_start_routine(struct dnd_outlook *outlook, struct dnd_routine routine);

/* Returns the day's figures against an AC. */
struct dnd_verdict dnd_outlook_at(struct dnd_outlook *outlook, int ac);

/*
 * Gives `fight`, whose setting is filled, the character's best routine for the day's first fight
 * at its target's AC, and fills the zeroed `appraisal`. False means that the calculation failed.
 */
bool dnd_appraise(struct dnd_calculation *calculation, const struct dnd_character *character,
                  struct dnd_fight *fight, struct dnd_remarks *remarks,
                  struct dnd_appraisal *appraisal);
