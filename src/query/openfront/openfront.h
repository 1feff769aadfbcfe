/* What the files of OpenFront's typed lines share. */
#pragma once

#include "query/reading.h"
#include "reckoner/api/openfront/operations.h"

enum openfront_question {
    ASK_BATTLE = 1 << 0,
    ASK_TROOPS = 1 << 1,
    ASK_NUKE = 1 << 2,
    ASK_COST = 1 << 3,
    ASK_INCOME = 1 << 4,
    ASK_TIMERS = 1 << 5,
    ASK_ATTACK = 1 << 6,
    ASK_CONQUEST = 1 << 7,
    ASK_ECONOMY = 1 << 8,

    WARS = ASK_BATTLE | ASK_CONQUEST,
    FIGHTS = WARS | ASK_ATTACK,
    SIDES = FIGHTS | ASK_TROOPS | ASK_NUKE,
};

/* The parts of a line are its players. */
enum openfront_part {
    PLAYER = 1 << 0,
    FOE = 1 << 1, /* a defender, or a bomb's victim */
};

/* The steps of `struct game`. */
void openfront_judge(struct reading *reading);
void openfront_resolve(struct reading *reading);
void openfront_build(const struct reading *reading, struct errand *errand);

/* Offers a time such as "90s", "2 min" or "1:30" in ticks, and writes one. */
void openfront_read_time(const struct walk *walk);
void openfront_write_time(struct text *out, const json_t *ticks);

/* Offers a place such as "300 600", "300,600" or "x 300 y 600" as [x, y], and writes one. */
void openfront_read_place(const struct walk *walk);
void openfront_write_place(struct text *out, const json_t *place);

/* Offers "30%" as 30, and writes it. */
void openfront_read_percent(const struct walk *walk);
void openfront_write_percent(struct text *out, const json_t *percent);

/* Ends "The line needs ...". */
#define NEEDS_VICTIM "the victim's troops and their cap or tiles, as in \"on 50k/142k\""
