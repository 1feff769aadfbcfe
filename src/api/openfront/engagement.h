/* The keys that `attack`, `battle` and `conquest` share. */
#pragma once

#include "sides.h"

/* Over an engagement: an attacker who sends troops; a defender, without and with gold. */
extern const struct schema openfront_attacker_schema;
extern const struct schema openfront_defender_schema;
extern const struct schema openfront_battle_defender_schema;

/* To INLINE over an engagement: the front and the map; `regrowth` and `boat`. */
extern const struct schema openfront_front_schema;
extern const struct schema openfront_course_schema;

/* To INLINE in a reply, over an attack: `attacker`, with the troops sent, and `defender`. */
extern const struct schema openfront_sides_schema;

/* For a request's `finish`: completes the engagement's sides and its query. */
void openfront_complete_engagement(struct decoder *decoder, struct openfront_basis *basis,
                                   struct openfront_engagement *engagement);

/* The `finish` of a struct openfront_battle_request. */
void openfront_finish_battle_request(struct decoder *decoder, void *object);

/* The rows of a reply's `boat`, over a crossing, but for `retreatLoss`. */
// clang-format off
#define CROSSING_FIELDS \
    INT(struct openfront_crossing, ticks, "ticks", .doc = "Ticks at sea, before the attack."), \
    SECONDS(struct openfront_crossing, ticks, "seconds", .doc = "The same in seconds."), \
    TROOPS(struct openfront_crossing, defender_troops, "defenderTroops", \
           .doc = "The defender's troops when it lands.")
// clang-format on
