/* A character as a player describes it, and its translation into a routine for the evaluator. */
#pragma once

#include "reckoner/dnd/fight.h"
#include "reckoner/dnd/spell.h"

enum {
    DND_LEVEL_LIMIT = 20,
    DND_MAGIC_BONUS_LIMIT = 3,
};

enum dnd_class_id {
    DND_NO_CLASS,
    DND_BARBARIAN,
    DND_BARD,
    DND_CLERIC,
    DND_DRUID,
    DND_FIGHTER,
    DND_MONK,
    DND_PALADIN,
    DND_RANGER,
    DND_ROGUE,
    DND_SORCERER,
    DND_WARLOCK,
    DND_WIZARD,
    DND_CLASS_COUNT,
};

enum dnd_subclass {
    DND_NO_SUBCLASS,
    DND_BERSERKER,
    DND_LORE,
    DND_LIFE,
    DND_LAND,
    DND_CHAMPION,
    DND_OPEN_HAND,
    DND_DEVOTION,
    DND_OATHBREAKER,
    DND_HUNTER,
    DND_GLOOM_STALKER,
    DND_THIEF,
    DND_ASSASSIN,
    DND_DRACONIC,
    DND_FIEND_PATRON,
    DND_HEXBLADE,
    DND_EVOKER,
};

/* Whatever a player opts into, and a feature may wait for. */
enum dnd_option {
    DND_NO_OPTION,

    /* Fighting styles. */
    DND_ARCHERY,
    DND_DEFENSE,
    DND_DUELING,
    DND_GREAT_WEAPON_FIGHTING,
    DND_TWO_WEAPON_FIGHTING,

    /* Feats. */
    DND_CROSSBOW_EXPERT,
    DND_ELVEN_ACCURACY,
    DND_GREAT_WEAPON_MASTER,
    DND_POLEARM_MASTER,
    DND_SAVAGE_ATTACKER,
    DND_SHARPSHOOTER,

    /* Flags. */
    DND_TWO_HANDED,
    DND_ADVANTAGE,
    DND_DISADVANTAGE,
    DND_BLESS,
    DND_HEX,
    DND_HUNTERS_MARK,
    DND_FIRST_ROUND,
    DND_SURPRISE,
    DND_MASTERY,
    DND_RAGE,
    DND_RECKLESS_ATTACK,
    DND_BRUTAL_STRIKE,
    DND_ACTION_SURGE,
    DND_FLURRY,
    DND_SACRED_WEAPON,
    DND_SNEAK_ATTACK,
    DND_PACT_WEAPON,
    DND_HEXBLADES_CURSE,

    /* Implied by a key with a value. */
    DND_SMITE,
    DND_OFF_HAND,
    DND_MAGIC_BONUS,
    DND_OPTION_COUNT,
};

enum dnd_power_attack {
    DND_POWER_BEST,
    DND_POWER_ON,
    DND_POWER_OFF,
};

enum dnd_weapon_category {
    DND_SIMPLE,
    DND_MARTIAL,
};

enum dnd_weapon_property {
    DND_AMMUNITION,
    DND_FINESSE,
    DND_HEAVY,
    DND_LIGHT,
    DND_LOADING,
    DND_REACH,
    DND_SPECIAL,
    DND_THROWN,
    DND_NEEDS_TWO_HANDS,
    DND_VERSATILE,
};

/* The weapons that some feature lists by name. */
enum dnd_weapon_group {
    DND_NO_GROUP,
    DND_CROSSBOW,
    DND_POLEARM,
    DND_SHORTSWORD,
};

enum dnd_mastery {
    DND_NO_MASTERY,
    DND_CLEAVE,
    DND_GRAZE,
    DND_NICK,
    DND_PUSH,
    DND_SAP,
    DND_SLOW,
    DND_TOPPLE,
    DND_VEX,
};

/* What a class usually wears. */
enum dnd_armor {
    DND_MAGE_ARMOR,
    DND_LIGHT_ARMOR,
    DND_MEDIUM_ARMOR,
    DND_HEAVY_ARMOR,
    DND_HARDY_SKIN, /* Unarmored Defense, by Constitution */
    DND_WARY_SKIN,  /* and by Wisdom */
};

/* `count` dice of `sides` sides; with no sides, the number `count` itself. */
struct dnd_dice {
    int count;
    int sides;
};

struct dnd_weapon {
    const char *name;
    enum dnd_rules rules;
    enum dnd_weapon_category category;
    bool ranged;
    struct dnd_dice damage;
    struct dnd_dice versatile_damage;
    enum dnd_damage_type damage_type;
    unsigned properties;
    enum dnd_mastery mastery;
    enum dnd_weapon_group group;
};

struct dnd_cantrip {
    const char *name;
    int sides;
    enum dnd_damage_type damage_type;
    bool has_save;
    enum dnd_ability save;
    bool beams; /* it gains attacks where others gain dice */
    bool evocation;
    unsigned classes;
};

/* A class feature, as a reader is told of it. */
struct dnd_feature {
    const char *name;
    int level;
    enum dnd_subclass subclass;
    enum dnd_option option; /* that turns it on */
    const char *effect;
    bool modelled;
};

struct dnd_class {
    const char *name;
    enum dnd_class_id id;
    const char *default_attack; /* which is one of the next two */
    const struct dnd_weapon *weapon;
    const struct dnd_cantrip *cantrip;
    enum dnd_ability cantrip_ability;
    int hit_die;
    unsigned saving_throws;
    enum dnd_armor armor;
    bool uses_shield;
    unsigned subclasses;
    struct dnd_feature *features;
    size_t feature_count;
};

struct dnd_class_level {
    const struct dnd_class *class;
    enum dnd_subclass subclass;
    int level;
};

struct dnd_smite {
    bool active;
    bool has_slot_level;
    int slot_level;
    int per_turn;
    bool has_uses;
    int uses;
    enum dnd_policy policy;
};

struct dnd_build;

/* Any pointer may be NULL. */
struct dnd_character {
    const struct dnd_build *build; /* whose keys have been copied in */
    const struct dnd_class *class;
    enum dnd_subclass subclass;
    struct dnd_class_level *classes; /* in place of the two above */
    size_t class_count;
    bool has_level;
    int level;
    bool has_abilities;
    struct dnd_by_ability abilities;
    const struct dnd_weapon *weapon;
    const struct dnd_cantrip *cantrip;
    const struct dnd_weapon *off_hand;
    int magic_bonus;
    unsigned styles; /* sets of options */
    unsigned feats;
    bool flags[DND_OPTION_COUNT];
    bool mastery_given; /* these two flags are on unless stated */
    bool sneak_attack_given;
    struct dnd_smite smite;
    enum dnd_power_attack power_attack;
};

struct dnd_build {
    const char *name;
    bool has_rules; /* it is for one set of rules alone */
    enum dnd_rules rules;
    struct dnd_character character;
};

/* A character's routine: one, or if -5/+10 is left to choose, one without and then one with it. */
struct dnd_tactics {
    struct dnd_routine routines[2];
    size_t count;
};

/* A character as a combatant. */
struct dnd_physique {
    struct dnd_toughness toughness;
    int initiative;
    int level;
};

/* The one attack that every character has, though it is no weapon. */
extern const struct dnd_weapon dnd_unarmed_strike;

extern const struct choices dnd_class_names;
extern const struct choices dnd_subclass_names;
extern const struct choices dnd_style_names;
extern const struct choices dnd_feat_names;
extern const struct choices dnd_flag_names;
extern const struct choices dnd_power_attack_names;
extern const struct choices dnd_weapon_category_names;
extern const struct choices dnd_weapon_property_names;
extern const struct choices dnd_weapon_group_names;
extern const struct choices dnd_mastery_names;
extern const struct choices dnd_armor_names;

/* Fills a class's list of features from the rule tables, or fails the arena. */
void dnd_class_list_features(struct dnd_class *class, enum dnd_rules rules, struct arena *arena);

/* Returns the first reason for which a character cannot be translated, at any level. */
struct dnd_objection dnd_character_check(const struct dnd_character *character,
                                         enum dnd_rules rules, struct arena *arena);

/* Returns a title such as "Paladin 6 / Hexblade Warlock 5", with or without its levels. */
const char *dnd_character_title(const struct dnd_character *character, bool with_levels,
                                struct arena *arena);

/*
 * Translates a checked character into the zeroed `tactics`, or returns false with the work failed.
 * `remarks` may be NULL.
 */
bool dnd_translate(struct workspace *work, const struct dnd_character *character,
                   const struct dnd_setting *setting, struct dnd_remarks *remarks,
                   struct dnd_tactics *tactics);

/* Gives `fight`, whose setting is filled, the character's best routine at its target's AC. */
bool dnd_choose_routine(struct dnd_calculation *calculation, const struct dnd_character *character,
                        struct dnd_fight *fight, struct dnd_remarks *remarks);

/* Returns the defences that are usual for a checked character, and says what they are. */
struct dnd_physique dnd_character_physique(struct workspace *work,
                                           const struct dnd_character *character,
                                           const struct dnd_setting *setting,
                                           struct dnd_remarks *remarks);
