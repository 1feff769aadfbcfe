/* The field tables that several D&D routes share. */
#pragma once

#include "reckoner/catalog/dnd.h"

/* Each holds a `const struct dice_expression *`: without type tags, and with them. */
extern const struct custom dnd_plain_dice;
extern const struct custom dnd_damage_dice;

extern const struct schema distribution_schema;         /* struct distribution_summary */
extern const struct schema dnd_target_schema;           /* struct dnd_target */
extern const struct schema dnd_attack_schema;           /* struct dnd_attack */
extern const struct schema dnd_setting_schema;          /* struct dnd_setting, to INLINE */
extern const struct schema dnd_routine_schema;          /* struct dnd_routine, to INLINE */
extern const struct schema dnd_fight_schema;            /* struct dnd_fight */
extern const struct schema dnd_dpr_reply_schema;        /* struct dnd_dpr_reply */
extern const struct schema dnd_translated_reply_schema; /* struct dnd_translated_reply */

/* Refuses a [low, high] at `key` that runs backwards. */
void dnd_check_range(struct decoder *decoder, const char *key, const int range[2]);

/* Tells whether a routine does anything. */
bool dnd_routine_acts(const struct dnd_routine *routine);

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a member path.

#define DND_EXPLODE_DEPTH_FIELD(type, member)                                    \
    INT(type, member, "explodeDepth", .min = 0, .max = DICE_EXPLODE_DEPTH_LIMIT, \
        .fallback = DICE_USUAL_EXPLODE_DEPTH, .doc = "The most dice that an exploding die adds.")

/* A `struct dnd_remarks` member. */
#define DND_ASSUMPTIONS_FIELD(type, member)                                \
    LIST(type, member.assumptions, member.assumption_count, "assumptions", \
         ITEM_TEXT(.doc = "One sentence."), .doc = "Each default and choice behind the figures.")

// NOLINTEND(bugprone-macro-parentheses)
