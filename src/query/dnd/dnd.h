/* What the files of D&D's typed lines share. */
#pragma once

#include "query/reading.h"
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"

enum dnd_question {
    ASK_DICE = 1 << 0,
    ASK_DPR = 1 << 1,
    ASK_CHARACTER = 1 << 2, /* or several, which are compared */
    ASK_RECORD = 1 << 3,
    ASK_SPELL = 1 << 4,
    ASK_MONSTER = 1 << 5,
    ASK_ENCOUNTER = 1 << 6,
};

/* The parts of a line, which ";" separates. The target is the whole line's. */
enum dnd_part {
    ATTACK = 1 << 0,
    RIDER = 1 << 1,
    SAVE = 1 << 2,
    AUTOMATIC = 1 << 3,
    CHARACTER = 1 << 4,
    /* An encounter has characters and allies, and after "vs" foes and rivals. */
    ALLY = 1 << 5,  /* a monster */
    FOE = 1 << 6,   /* a monster */
    RIVAL = 1 << 7, /* a character */
    PERSON = CHARACTER | RIVAL,
    CREATURE = PERSON | ALLY | FOE,
};

/* Returns the records of the reading's rules. */
static inline const struct dnd_edition *reading_edition(const struct reading *reading)
{
    return &reading->inquiry->call->catalog->dnd->editions[reading->edition];
}

/* Returns the class that has a subclass, or NULL. */
const struct dnd_class *reading_class_with(const struct reading *reading, const json_t *subclass);

/* The steps of `struct game`. */
void dnd_judge(struct reading *reading);
void dnd_resolve(struct reading *reading);
void dnd_build(const struct reading *reading, struct errand *errand);

/* Returns a part's slots as a request has them: an attack, a save or a character. */
json_t *dnd_entry_of(const struct reading *reading, size_t part);

/* Two of those steps, for an encounter. */
void encounter_judge(struct reading *reading);
void encounter_build(const struct reading *reading, json_t *request);

/* Offer each sum that starts at the walk's token: with its types as tags, and without them. */
void dice_read_damage(const struct walk *walk);
void dice_read_plain(const struct walk *walk);

/* Returns the length of the lone d20 that starts a text, or 0. */
size_t dice_measure_d20(const char *text);

/* Offers the bonus of "d20+7". */
void dice_read_d20(const struct walk *walk);

/* Turns the words after dice, such as "adv" or "drop lowest", into their notation. */
void dice_resolve(struct reading *reading);

/* Joins a part's damage, and notes or refuses what may not be meant. */
void dice_resolve_damage(struct reading *reading, size_t part);

/* Joins the dice that a part adds to its roll. */
void dice_resolve_bonuses(struct reading *reading, size_t part);
