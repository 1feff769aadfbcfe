/* The steps of reading a line that answering it and completing it share. */
#pragma once

#include "reading.h"
#include "reckoner/query/query.h"

enum {
    GAME_COUNT = 4
};

extern const struct game *const query_games[GAME_COUNT];

/* Lists the games that a line may be of, and returns how many: all, unless its first word says. */
size_t inquiry_games(const struct inquiry *inquiry, const struct game *games[GAME_COUNT]);

/* Splits a request's line into tokens; false means that the call has failed. */
bool inquiry_open(struct inquiry *inquiry, struct call *call, const struct query_request *request);

/* Charges the call for what the allowance has lost, and renews it. */
bool inquiry_pay(struct inquiry *inquiry);

/* Finds and resolves the line's one reading; false means that the call has failed. */
bool inquiry_read(struct inquiry *inquiry, struct reading *reading, struct errand *errand);

/* Tells whether the errand's route would take its request. */
bool errand_is_valid(const struct call *call, const struct errand *errand);
