/* The field tables of D&D's records, the keys that requests share with them, and their names. */
#pragma once

#include "reckoner/catalog/catalog.h"
#include "reckoner/dnd/data.h"
#include "reckoner/schema/decoder.h"

enum {
    DND_NAME_LIMIT = 100
};

extern const struct name_source dnd_monster_names;
extern const struct name_source dnd_spell_names;
extern const struct name_source dnd_weapon_names;
extern const struct name_source dnd_wieldable_names; /* the weapons, and the Unarmed Strike */
extern const struct name_source dnd_cantrip_names;
extern const struct name_source dnd_class_source;
extern const struct name_source dnd_build_names;

/* Each holds a `const struct dice_expression *`: without type tags, and with them. */
extern const struct custom dnd_plain_dice;
extern const struct custom dnd_damage_dice;
extern const struct custom dnd_number_formula; /* it holds the text of one */

extern const struct schema dnd_attack_schema;       /* struct dnd_attack */
extern const struct schema dnd_routine_schema;      /* struct dnd_routine, to INLINE */
extern const struct schema dnd_extras_schema;       /* the same, with formulas */
extern const struct schema dnd_monster_schema;      /* struct dnd_monster */
extern const struct schema dnd_monster_item_schema; /* the same, in a list */
extern const struct schema dnd_turn_schema;         /* the same: its turn alone, to extend */
extern const struct schema dnd_spell_schema;        /* struct dnd_spell */
extern const struct schema dnd_limit_schema;        /* struct dnd_limit, to INLINE */
extern const struct schema dnd_regeneration_schema; /* struct dnd_regeneration */
extern const struct schema dnd_weapon_schema;       /* struct dnd_weapon */
extern const struct schema dnd_class_item_schema;   /* struct dnd_class, without its features */
extern const struct schema dnd_build_schema;        /* struct dnd_build */
extern const struct schema dnd_character_schema;    /* struct dnd_character */
extern const struct schema dnd_draft_schema;        /* the same, with only its classes checked */
extern const struct schema dnd_scores_schema;       /* struct dnd_by_ability */
extern const struct schema dnd_save_bonuses_schema; /* struct dnd_by_ability */
extern const struct schema dnd_defence_schema;      /* struct dnd_defence */

/* Returns the records of the rules that the request being decoded has chosen. */
static inline const struct dnd_edition *dnd_edition_of(const struct decoder *decoder)
{
    return &decoder->catalog->dnd->editions[decoder->edition];
}

/* Tells whether a routine does anything. */
bool dnd_routine_acts(const struct dnd_routine *routine);

/* Parses the dice at `path` below the value being decoded, or reports why not and gives NULL. */
const struct dice_expression *dnd_decode_dice(struct decoder *decoder, const char *path,
                                              const char *text, enum dice_dialect dialect);

/* Checks damage at `path` below the value being decoded, if there is any. */
void dnd_check_damage(struct decoder *decoder, const char *path, const char *text);

/* A key of a record that only some kinds of delivery have. */
struct dnd_key_use {
    const char *key;
    unsigned kinds; /* a set of deliveries */
    bool required;
};

/* Refuses each key that the object being finished has in vain, or lacks, for its `kind`. */
void dnd_check_keys(struct decoder *decoder, enum dnd_delivery kind, const struct dnd_key_use *uses,
                    size_t count);

/* Reports a fault in the dice at `pointer`, with its column. */
void dnd_report_dice(struct problem *problem, const char *pointer, const struct dice_fault *fault);

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a member path.

#define DND_RULES_FIELD(type, member, ...)                                                      \
    CHOICE(type, member, "rules", &dnd_rules_names, .fallback = DND_2014, .sets_edition = true, \
           __VA_ARGS__)

/* A `struct dnd_defences` member. */
#define DND_DEFENCES_FIELD(type, member, key, ...) \
    LIST(type, member.items, member.count, key,    \
         ITEM_OBJECT(struct dnd_defence, &dnd_defence_schema), .max = 32, __VA_ARGS__)

// NOLINTEND(bugprone-macro-parentheses)
