/* The notes and assumptions of replies about players and attacks. */
#pragma once

#include "wording.h"

/* Returns a player's troop cap: the one that was stated, or else that of the tiles. */
double side_cap(const struct wording *wording, const struct openfront_side *side);

/* Each remarks on a result that depends on the side's tiles; on its cap too; on its growth too. */
void remark_on_size(struct wording *wording, const struct openfront_side *side);
void remark_on_cap(struct wording *wording, const struct openfront_side *side);
void remark_on_growth(struct wording *wording, const struct openfront_side *side);

/* Remarks on the tiles of an attack in which the attacker comes to hold `most_tiles`. */
void remark_on_attack(struct wording *wording, const struct openfront_engagement *engagement,
                      int most_tiles);

/* Remarks on a whole attack that goes as far as `furthest` tiles. */
void remark_on_battle(struct wording *wording, const struct openfront_engagement *engagement,
                      int furthest);
