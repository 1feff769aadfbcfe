/* The closed sets of D&D's terms, with their names. */
#pragma once

#include "reckoner/base/choice.h"

enum dnd_rules {
    DND_2014,
    DND_2024,
    DND_RULES_COUNT,
};

enum dnd_ability {
    DND_STR,
    DND_DEX,
    DND_CON,
    DND_INT,
    DND_WIS,
    DND_CHA,
    DND_ABILITY_COUNT,
};

enum dnd_damage_type {
    DND_UNTYPED,
    DND_ACID,
    DND_BLUDGEONING,
    DND_COLD,
    DND_FIRE,
    DND_FORCE,
    DND_LIGHTNING,
    DND_NECROTIC,
    DND_PIERCING,
    DND_POISON,
    DND_PSYCHIC,
    DND_RADIANT,
    DND_SLASHING,
    DND_THUNDER,
    DND_DAMAGE_TYPE_COUNT,
};

enum dnd_material {
    DND_ORDINARY,
    DND_SILVERED,
    DND_ADAMANTINE,
};

enum dnd_condition {
    DND_BLINDED,
    DND_CHARMED,
    DND_DEAFENED,
    DND_EXHAUSTION,
    DND_FRIGHTENED,
    DND_GRAPPLED,
    DND_INCAPACITATED,
    DND_INVISIBLE,
    DND_PARALYZED,
    DND_PETRIFIED,
    DND_POISONED,
    DND_PRONE,
    DND_RESTRAINED,
    DND_STUNNED,
    DND_UNCONSCIOUS,
};

enum dnd_size {
    DND_TINY,
    DND_SMALL,
    DND_MEDIUM,
    DND_LARGE,
    DND_HUGE,
    DND_GARGANTUAN,
};

enum dnd_creature_type {
    DND_ABERRATION,
    DND_BEAST,
    DND_CELESTIAL,
    DND_CONSTRUCT,
    DND_DRAGON,
    DND_ELEMENTAL,
    DND_FEY,
    DND_FIEND,
    DND_GIANT,
    DND_HUMANOID,
    DND_MONSTROSITY,
    DND_OOZE,
    DND_PLANT,
    DND_UNDEAD,
};

/* When in a turn an attack is made. */
enum dnd_when {
    DND_ALWAYS,
    DND_AFTER_CRIT,
    DND_NO_CRIT,
    DND_AFTER_A_HIT,
    DND_AFTER_A_MISS,
};

/* Each value is what it adds to AC and to Dexterity saves. */
enum dnd_cover {
    DND_NO_COVER = 0,
    DND_HALF_COVER = 2,
    DND_THREE_QUARTERS_COVER = 5,
};

/* On which hits a rider is spent. */
enum dnd_policy {
    DND_FIRST_HIT,
    DND_CRIT_ONLY,
    DND_CRIT_OR_LAST,
};

enum dnd_on_save {
    DND_SAVE_HALF,
    DND_SAVE_NONE,
};

enum dnd_on_miss {
    DND_MISS_NONE,
    DND_MISS_HALF,
};

/* How damage reaches its target. */
enum dnd_delivery {
    DND_BY_ATTACK,
    DND_BY_SAVE,
    DND_BY_NO_ROLL,
    DND_BY_RIDER,
};

/* What must have happened in a casting for a later part of it to act. */
enum dnd_after {
    DND_AFTER_NOTHING,
    DND_AFTER_HIT,
    DND_AFTER_FAILED_SAVES,
};

/* A situation that no request states. Whatever needs one is left out. */
enum dnd_need {
    DND_NEEDS_NOTHING,
    DND_NEEDS_CURSE,
    DND_NEEDS_MOVEMENT,
    DND_NEEDS_RANDOM_RAY,
    DND_NEEDS_RESTRAINED,
    DND_NEEDS_BURNING,
    DND_NEEDS_GRAPPLE,
    DND_NEEDS_PRONE,
    DND_NEEDS_CHARMED,
    DND_NEEDS_FRIGHTENED,
    DND_NEEDS_CHARGE,
    DND_NEEDS_THIRD_ROAR,
    DND_NEEDS_UNDERWATER,
    DND_NEEDS_HIT,
    DND_NEEDS_SECOND_TARGET,
    DND_NEEDS_OTHER,
    DND_NEED_COUNT,
};

/* A score or a bonus for each ability, and whether it was stated. */
struct dnd_by_ability {
    int of[DND_ABILITY_COUNT];
    bool given[DND_ABILITY_COUNT];
};

/* The set that holds one value of an enum. */
#define DND_BIT(value) (1U << (unsigned)(value))

extern const struct choices dnd_rules_names;
extern const struct choices dnd_ability_names;
extern const struct choices dnd_damage_type_names;
extern const struct choices dnd_material_names;
extern const struct choices dnd_condition_names;
extern const struct choices dnd_size_names;
extern const struct choices dnd_creature_type_names;
extern const struct choices dnd_when_names;
extern const struct choices dnd_cover_names;
extern const struct choices dnd_policy_names;
extern const struct choices dnd_on_save_names;
extern const struct choices dnd_on_miss_names;
extern const struct choices dnd_delivery_names;
extern const struct choices dnd_action_kind_names; /* the same, without riders */
extern const struct choices dnd_after_names;
extern const struct choices dnd_need_names;

/* Returns an ability's name in full, such as "Strength". */
const char *dnd_ability_title(enum dnd_ability ability);

/* Returns the modifier of an ability score. */
int dnd_modifier(int score);

/* Returns the proficiency bonus at a character level. */
int dnd_proficiency(int level);

/* Returns how many of the levels 5, 11 and 17, at which cantrips grow, a character has reached. */
int dnd_cantrip_tier(int level);

/* Returns a situation in words, such as "a grappled target". */
const char *dnd_need_title(enum dnd_need need);
