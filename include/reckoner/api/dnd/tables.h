/* The field tables that several D&D routes share. */
#pragma once

#include "reckoner/catalog/catalog.h"
#include "reckoner/dnd/data.h"
#include "reckoner/schema/decoder.h"

enum {
    DND_NAME_LIMIT = 100
};

extern const struct name_source dnd_monster_names;
extern const struct name_source dnd_build_names;
extern const struct name_source dnd_class_source;

/* Each holds a `const struct dice_expression *`: without type tags, and with them. */
extern const struct custom dnd_plain_dice;
extern const struct custom dnd_damage_dice;

extern const struct schema distribution_schema;     /* struct distribution_summary */
extern const struct schema dnd_scores_schema;       /* struct dnd_by_ability */
extern const struct schema dnd_save_bonuses_schema; /* struct dnd_by_ability */
extern const struct schema dnd_defence_schema;      /* struct dnd_defence */
extern const struct schema dnd_setting_schema;      /* struct dnd_setting, to INLINE */
extern const struct schema dnd_routine_schema;      /* struct dnd_routine, to INLINE */
extern const struct schema dnd_fight_schema;        /* struct dnd_fight */
extern const struct schema dnd_dpr_reply_schema;    /* struct dnd_dpr_reply */
extern const struct schema dnd_character_schema;    /* struct dnd_character */

/* The records that the reference routes give, and that an operator's own data is decoded by. */
extern const struct schema dnd_monster_schema; /* struct dnd_monster */
extern const struct schema dnd_build_schema;   /* struct dnd_build */

/* Returns the records of the rules that the request being decoded has chosen. */
static inline const struct dnd_edition *dnd_edition_of(const struct decoder *decoder)
{
    return &decoder->catalog->dnd->editions[decoder->edition];
}

/* Parses the dice at `path` below the value being decoded, or reports why not and gives NULL. */
const struct dice_expression *dnd_decode_dice(struct decoder *decoder, const char *path,
                                              const char *text, enum dice_dialect dialect);

/* Refuses a [low, high] at `key` that runs backwards. */
void dnd_check_range(struct decoder *decoder, const char *key, const int range[2]);

/* Tells whether a routine does anything. */
bool dnd_routine_acts(const struct dnd_routine *routine);

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a member path.

#define DND_RULES_FIELD(type, member, ...)                                                      \
    CHOICE(type, member, "rules", &dnd_rules_names, .fallback = DND_2014, .sets_edition = true, \
           __VA_ARGS__)

#define DND_EXPLODE_DEPTH_FIELD(type, member)                                    \
    INT(type, member, "explodeDepth", .min = 0, .max = DICE_EXPLODE_DEPTH_LIMIT, \
        .fallback = DICE_USUAL_EXPLODE_DEPTH, .doc = "The most dice that an exploding die adds.")

/* A `struct dnd_defences` member. */
#define DND_DEFENCES_FIELD(type, member, key, ...) \
    LIST(type, member.items, member.count, key,    \
         ITEM_OBJECT(struct dnd_defence, &dnd_defence_schema), .max = 32, __VA_ARGS__)

/* A `struct dnd_remarks` member. */
#define DND_ASSUMPTIONS_FIELD(type, member)                                \
    LIST(type, member.assumptions, member.assumption_count, "assumptions", \
         ITEM_TEXT(.doc = "One sentence."), .doc = "Each default and choice behind the figures.")

// NOLINTEND(bugprone-macro-parentheses)
