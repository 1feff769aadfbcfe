/*
 * A battle with no misses and no lucky critical hits, played along one line. The defender's HP is
 * known only as the span between the highest rolls and the lowest, which serves for as long as all
 * within it fare alike.
 */
#pragma once

#include "causes.h"

enum {
    COURSE_TOLLS_MAX = 24
};

struct course {
    struct battle *battle;
    int low;          /* its HP after the highest rolls, which goes on below 0 */
    int high;         /* after the lowest; once this is not above 0, the KO is certain */
    int lowest;       /* that `low` has been */
    bool is_forked;   /* something happened to only a part of the span, and was left out */
    bool is_bent;     /* an HP within the span is no longer `high` less what its rolls added */
    bool has_trigger; /* some phase has minded the HP, or a hit has changed it besides its damage */
    size_t toll_count; /* of the last end of a turn */
    int tolls[COURSE_TOLLS_MAX];
    struct causes *causes; /* NULL unless they are wanted */
};

/* Takes up a battle with the HP that its defender has. */
void course_start(struct course *course, struct battle *battle, struct causes *causes);

/* Runs a phase if it happens to all of the span. Tells whether any rule acted. */
bool course_undergo(struct course *course, enum phase phase);

/* Adds to the span, as far as the maximum HP. */
void course_change(struct course *course, int amount);

/* Takes a hit's rolls from the span. */
void course_take(struct course *course, const struct rolls *rolls);

/* Gives the defender the highest HP of the span, and at least 1, for the rules to read. */
void course_show_hp(struct course *course);

/* Plays what follows a hit. */
void course_after_hit(struct course *course);

/* Plays what follows the last hit of a use, or a move that was stopped. */
void course_finish_use(struct course *course);

/* Plays the end of a turn. */
void course_end_turn(struct course *course);

/* Ends a turn only as far as it can take HP, where no turn follows. */
void course_pay_tolls(struct course *course);
