/* A character as a player describes it, and its translation into a routine for the evaluator. */
#pragma once

#include "reckoner/dnd/fight.h"
#include "reckoner/dnd/spell.h"

enum {
    DND_LEVEL_LIMIT = 20,
    DND_MAGIC_BONUS_LIMIT = 3,
    DND_FEAT_LIMIT = 64,       /* names in a list, which may repeat them */
    DND_SLOT_COUNT_LIMIT = 10, /* of one level */
    DND_DAY_LIMIT = 12,        /* fights */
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
    DND_BATTLE_MASTER,
    DND_ELDRITCH_KNIGHT,
    DND_SAMURAI,
    DND_ZEALOT,
    DND_VENGEANCE,
    DND_SWASHBUCKLER,
    DND_ARCANE_TRICKSTER,
    DND_SOULKNIFE,
    DND_BLADESINGER,
    DND_VALOR,
    DND_WAR_DOMAIN,
    DND_LIGHT_DOMAIN,
    DND_FEY_WANDERER,
    DND_MERCY,
    DND_GENIE,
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
    DND_CHARGER,
    DND_CRUSHER,
    DND_DUAL_WIELDER,
    DND_ELEMENTAL_ADEPT,
    DND_PIERCER,
    DND_SENTINEL,
    DND_SPELL_SNIPER,
    DND_WAR_CASTER,

    /* Species. */
    DND_AASIMAR,
    DND_BUGBEAR,
    DND_CUSTOM_LINEAGE,
    DND_DRAGONBORN,
    DND_DWARF,
    DND_ELF,
    DND_GNOME,
    DND_GOLIATH,
    DND_HALF_ELF,
    DND_HALF_ORC,
    DND_HALFLING,
    DND_HUMAN,
    DND_ORC,
    DND_TIEFLING,
    DND_VARIANT_HUMAN,

    /* Spells to concentrate on. */
    DND_SPIRIT_GUARDIANS,
    DND_MINOR_ELEMENTALS,
    DND_SPIRIT_SHROUD,
    DND_OWN_HASTE,
    DND_DIVINE_FAVOR,
    DND_SHADOW_BLADE,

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
    DND_FIGHTING_SPIRIT,
    DND_VOW_OF_ENMITY,
    DND_WAR_PRIEST,
    DND_HAND_OF_HARM,
    DND_STUDIED_ATTACKS,
    DND_QUICKEN,
    DND_INNATE_SORCERY,
    DND_STUNNING_STRIKE,
    DND_STEADY_AIM,
    DND_HASTE,
    DND_SPIRITUAL_WEAPON,
    DND_SHILLELAGH,
    DND_CHARGE,
    DND_SECOND_TARGET,

    /* Implied by a key with a value. */
    DND_SMITE,
    DND_OFF_HAND,
    DND_MAGIC_BONUS,
    DND_ELDRITCH_SMITE,
    DND_MANEUVERS,
    DND_SPELL,
    DND_REACTION_CHANCE,
    DND_MOVE_CHANCE,
    DND_OPTION_COUNT,
};

enum dnd_power_attack {
    DND_POWER_BEST,
    DND_POWER_ON,
    DND_POWER_OFF,
};

/* What feats cost. */
enum dnd_increases {
    DND_FREE_INCREASES,
    DND_PAID_INCREASES,
    DND_UNLIMITED_INCREASES,
};

enum dnd_maneuvers {
    DND_DAMAGE_MANEUVERS,
    DND_PRECISION_MANEUVERS,
    DND_NO_MANEUVERS,
};

enum dnd_slot_source {
    DND_SLOTS_OF_A_DAY,
    DND_UNLIMITED_SLOTS,
    DND_COUNTED_SLOTS,
};

/* How a cantrip deals its dice. The last three are weapon cantrips. */
enum dnd_cantrip_form {
    DND_PLAIN_CANTRIP,
    DND_BURSTING, /* a die's highest face adds another */
    DND_BOOMING,  /* the target takes more if it moves */
    DND_LEAPING,  /* another enemy takes some too */
    DND_GUIDED,   /* the attack uses the casting ability */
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
    enum dnd_cantrip_form form;
};

/* A class feature, as a reader is told of it. */
struct dnd_feature {
    const char *name;
    int level;
    enum dnd_subclass subclass;
    enum dnd_option option; /* that turns it on */
    const char *effect;
    bool modelled;
    bool is_on_by_default;
};

struct dnd_class {
    const char *name;
    enum dnd_class_id id;
    const char *default_attack; /* which is one of the next two */
    const struct dnd_weapon *weapon;
    const struct dnd_cantrip *cantrip;
    enum dnd_ability casting_ability;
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

/* How a spell is to be cast. A 0 leaves a number open. */
struct dnd_spell_choice {
    const struct dnd_spell *spell; /* for the action */
    enum dnd_option running;       /* or one to concentrate on */
    int slot_level;
    int targets;
    int uses;
    enum dnd_damage_type damage_type;
};

struct dnd_slots {
    enum dnd_slot_source source;
    int *counts; /* from level 1 up */
    size_t count;
};

/* Entries beside a character's own, whose formulas are worked out at each level. */
struct dnd_extras {
    const char *source; /* as they were given, or NULL for none */
    struct dnd_routine routine;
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
    unsigned styles;        /* a set of options */
    enum dnd_option *feats; /* in the order in which they are paid for */
    size_t feat_count;
    bool flags[DND_OPTION_COUNT];
    bool given[DND_OPTION_COUNT]; /* kept only for the keys whose absence has its own meaning */
    struct dnd_smite smite;
    struct dnd_smite eldritch_smite;
    enum dnd_power_attack power_attack;
    enum dnd_option species;
    enum dnd_increases increases;
    enum dnd_maneuvers maneuvers;
    int precision_within; /* 0 for half the die's sides */
    enum dnd_damage_type element;
    int targets;
    bool has_targets; /* it is more than the default, or was stated */
    double reaction_chance;
    double move_chance;
    bool has_spell;
    struct dnd_spell_choice spell;
    bool has_concentration;
    struct dnd_spell_choice concentration;
    struct dnd_slots slots;
    struct dnd_extras extras;
};

struct dnd_build {
    const char *name;
    bool has_rules; /* it is for one set of rules alone */
    enum dnd_rules rules;
    struct dnd_character character;
};

/* A character's routine for one fight: without -5/+10 and then, if it has the choice, with it. */
struct dnd_tactics {
    struct dnd_routine routines[2];
    size_t count;
    int same_until; /* the index of the day's next fight in which it has other resources */
};

/* The numbers that a formula of `extras` may name. */
struct dnd_scale {
    int proficiency;
    int modifier;
    int level;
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
extern const struct choices dnd_species_names;
extern const struct choices dnd_concentration_names;
extern const struct choices dnd_increases_names;
extern const struct choices dnd_maneuver_names;
extern const struct choices dnd_slot_source_names;
extern const struct choices dnd_element_names;
extern const struct choices dnd_cantrip_form_names;

/* Fills a class's list of features from the rule tables, or fails the arena. */
void dnd_class_list_features(struct dnd_class *class, enum dnd_rules rules, struct arena *arena);

/* Returns the first reason for which a character cannot be translated, at any level. */
struct dnd_objection dnd_character_check(const struct dnd_character *character,
                                         enum dnd_rules rules, struct arena *arena);

/* The same for its classes alone. */
struct dnd_objection dnd_classes_check(const struct dnd_character *character, struct arena *arena);

/* Returns in a word or two each thing that was stated of a character, but for its classes. */
struct dnd_names dnd_character_traits(const struct dnd_character *character, struct arena *arena);

/* Returns a formula as dice notation: with numbers for PB, MOD, LEVEL and a count in brackets. */
const char *dnd_scale_formula(struct dnd_calculation *calculation, const char *formula,
                              struct dnd_scale scale);

/* Returns a title such as "Paladin 6 / Hexblade Warlock 5", with or without its levels. */
const char *dnd_character_title(const struct dnd_character *character, bool with_levels,
                                struct arena *arena);

/*
 * Translates a checked character into the zeroed `tactics`, for the fight at index `fight` of the
 * setting's day, or returns false with the calculation failed. `remarks` may be NULL.
 */
bool dnd_translate(struct dnd_calculation *calculation, const struct dnd_character *character,
                   const struct dnd_setting *setting, int fight, struct dnd_remarks *remarks,
                   struct dnd_tactics *tactics);

/* Returns the defences that are usual for a checked character, and says what they are. */
struct dnd_physique dnd_character_physique(struct dnd_calculation *calculation,
                                           const struct dnd_character *character,
                                           const struct dnd_setting *setting,
                                           struct dnd_remarks *remarks);
