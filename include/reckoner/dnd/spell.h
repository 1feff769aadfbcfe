/* A spell that deals damage, as a record holds it. */
#pragma once

#include "reckoner/dnd/vocabulary.h"

enum {
    DND_SLOT_LIMIT = 9,
    DND_PART_LIMIT = 8,
    DND_TIER_COUNT = 3, /* a cantrip grows at levels 5, 11 and 17 */
};

enum dnd_shape {
    DND_NO_AREA,
    DND_SPHERE,
    DND_CYLINDER,
    DND_CIRCLE,
    DND_EMANATION,
    DND_CONE,
    DND_LINE,
    DND_WALL,
    DND_SQUARE,
    DND_CUBE,
    DND_CUBES,
};

/* What a spell's parts leave out. */
enum dnd_omission {
    DND_OMITS_MOVEMENT,
    DND_OMITS_TRIGGER,
    DND_OMITS_CONDITION,
    DND_OMITS_TARGET_KIND,
    DND_OMITS_OTHER_MODES,
    DND_OMITS_CASTING_TIME,
    DND_OMITS_SURROUNDINGS,
    DND_OMITS_STOPPED_HEALING,
    DND_OMITS_ADVANTAGE,
    DND_OMITS_DELAY,
    DND_OMITS_DAMAGE_CAP,
    DND_OMITS_MERCY,
    DND_OMITS_INSTANT_KILL,
    DND_OMITS_LEAP,
    DND_OMITS_EXTRA_DICE,
    DND_OMITS_WEAPON,
    DND_OMISSION_COUNT,
};

/* What a spell that lasts takes of each of its caster's later turns. */
enum dnd_upkeep {
    DND_NO_UPKEEP,
    DND_ACTION_UPKEEP,
    DND_BONUS_UPKEEP,
};

/* What a higher slot adds to a part, or what a cantrip's tier replaces in it. */
struct dnd_growth {
    bool given;
    const char *damage; /* may be NULL */
    int count;          /* 0 if it is not changed */
    int every;          /* slot levels that one step takes */
};

struct dnd_spell_part {
    enum dnd_delivery kind;
    const char *damage; /* NULL for a save that only decides a later part */
    enum dnd_ability ability;
    enum dnd_on_save on_save;
    int count;
    bool adds_modifier;
    struct dnd_growth per_slot;
    bool has_tiers;
    struct dnd_growth tiers[DND_TIER_COUNT];
    bool has_rounds;
    int rounds[2]; /* the first and the last; without them, it acts in round 1 */
    enum dnd_after after;
    enum dnd_on_miss on_miss;
    int uses;        /* 0 for no limit */
    int max_targets; /* 0 for all the spell's */
    enum dnd_need needs;
};

struct dnd_spell {
    const char *name;
    enum dnd_rules rules;
    int level;
    unsigned classes;
    const char *casting_time;
    bool concentration;
    bool evocation;
    enum dnd_upkeep upkeep;
    bool has_area;
    struct dnd_area {
        enum dnd_shape shape;
        int feet;
    } area;
    int max_targets; /* without an area */
    int targets_per_slot;
    enum dnd_damage_type *damage_types;
    size_t damage_type_count;
    struct dnd_spell_part *parts;
    size_t part_count;
    enum dnd_omission *omissions;
    size_t omission_count;
};

extern const struct choices dnd_shape_names;
extern const struct choices dnd_omission_names;
extern const struct choices dnd_upkeep_names;

/* Tells whether a spell goes on acting after the round in which it is cast. */
bool dnd_spell_lasts(const struct dnd_spell *spell);

/* Tells whether a part of a spell depends on how an earlier one went. */
bool dnd_spell_looks_back(const struct dnd_spell *spell);

/* Returns the most targets of a spell that is cast with a slot. */
int dnd_spell_most_targets(const struct dnd_spell *spell, int slot_level);

/* Tells whether a spell has a part of this kind that is not left out. */
bool dnd_spell_has(const struct dnd_spell *spell, enum dnd_delivery kind);
