/* Hidden Power may be of 16 types, but between two outfits most of them do just the same. */
#pragma once

#include "contest.h"

/*
 * Keeps one of each group of attempts that go through the same rules to the same damage. Returns a
 * print that only a contest with the same attempts and attacker's stats shares, or 0 for none.
 */
uint64_t contest_drop_twins(struct contest *contest, const struct guess *const guesses[ROLE_COUNT]);
