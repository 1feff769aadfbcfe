/* The field tables that several D&D routes share. */
#pragma once

#include "reckoner/catalog/dnd.h"

extern const struct schema distribution_schema;         /* struct distribution_summary */
extern const struct schema dnd_target_schema;           /* struct dnd_target */
extern const struct schema dnd_setting_schema;          /* struct dnd_setting, to INLINE */
extern const struct schema dnd_ground_schema;           /* the same, without a range of ACs */
extern const struct schema dnd_day_schema;              /* struct dnd_day */
extern const struct schema dnd_fight_schema;            /* struct dnd_fight */
extern const struct schema dnd_dpr_reply_schema;        /* struct dnd_dpr_reply */
extern const struct schema dnd_translated_reply_schema; /* struct dnd_translated_reply */

/* Refuses a [low, high] at `key` that runs backwards. */
void dnd_check_range(struct decoder *decoder, const char *key, const int range[2]);

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a member path.

#define DND_EXPLODE_DEPTH_FIELD(type, member)                                    \
    INT(type, member, "explodeDepth", .min = 0, .max = DICE_EXPLODE_DEPTH_LIMIT, \
        .fallback = DICE_USUAL_EXPLODE_DEPTH, .doc = "The most dice that an exploding die adds.")

/* The day of a `struct dnd_setting` member; it follows that member's other keys. */
#define DND_DAY_FIELD(type, member)                                                               \
    OBJECT(type, member.day, "day", &dnd_day_schema, GIVEN(type, member.has_day),                 \
           .doc = "Several fights of `rounds` rounds, to which a character's slots and uses are " \
                  "dealt out.")

/* A `struct dnd_remarks` member. */
#define DND_ASSUMPTIONS_FIELD(type, member)                                \
    LIST(type, member.assumptions, member.assumption_count, "assumptions", \
         ITEM_TEXT(.doc = "One sentence."), .doc = "Each default and choice behind the figures.")

// NOLINTEND(bugprone-macro-parentheses)
