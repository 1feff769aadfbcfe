/*
 * A character's round while it is being worked out. Features are rows of ordered tables: each
 * says who has it, which strikes it touches, and how it amends them.
 */
#pragma once

#include "reckoner/dnd/character.h"

enum {
    STRIKE_LIMIT = 20
};

/* A character's classes, cut to its level. */
struct sheet {
    struct dnd_class_level classes[DND_CLASS_COUNT];
    size_t class_count;
    int level;
    const struct dnd_weapon *weapon; /* the main attack is one of these two */
    const struct dnd_cantrip *cantrip;
};

/* Where in the turn a strike comes, in order. */
enum slot {
    SLOT_FIRST,
    SLOT_ACTION,
    SLOT_SURGE,
    SLOT_AMBUSH,
    SLOT_NICK,
    SLOT_BONUS,
    SLOT_COUNT,
};

enum hand {
    HAND_MAIN,
    HAND_OFF,
    HAND_FREE, /* for a monk's Unarmed Strikes */
};

/* An entry of the routine to be. It is not made while its count is 0 or it has no rounds. */
struct strike {
    enum slot slot;
    enum hand hand;
    const char *source;              /* the feature that added it, if any */
    const struct dnd_weapon *weapon; /* one of these two is NULL */
    const struct dnd_cantrip *cantrip;
    bool in_two_hands;
    bool loading;
    unsigned abilities; /* those allowed */
    enum dnd_ability ability;
    bool adds_modifier;
    struct dnd_dice dice;
    enum dnd_damage_type type;
    int damage_bonus;
    int crit_dice;
    bool blessed;
    enum dnd_on_save on_save;
    uint32_t rounds;
    unsigned riders;
    struct dnd_attack attack; /* its count and flags; `to_hit` is without proficiency and ability */
};

/* A rider to be. A limit of 0 is none. */
struct extra {
    struct dnd_dice dice;
    enum dnd_damage_type type;
    int per_turn;
    int uses;
    enum dnd_policy policy;
    struct dnd_origin origin;
    const struct feature *feature;
};

enum bonus_action {
    BONUS_FREE,
    BONUS_YIELDING, /* taken, unless Great Weapon Master has a use for it */
    BONUS_TAKEN,
};

struct plan {
    struct arena *arena;
    struct dnd_remarks *remarks; /* may be NULL */
    const struct dnd_character *character;
    const struct dnd_setting *setting;
    struct sheet sheet;
    int levels[DND_CLASS_COUNT];
    enum dnd_subclass subclasses[DND_CLASS_COUNT];
    int proficiency;
    int scores[DND_ABILITY_COUNT];
    bool options[DND_OPTION_COUNT];
    bool used[DND_OPTION_COUNT];

    struct strike strikes[STRIKE_LIMIT]; /* the first is the main attack */
    size_t strike_count;
    struct extra extras[DND_RIDER_LIMIT];
    size_t extra_count;
    bool martial_arts;
    bool surges;
    enum bonus_action bonus_action;
    const struct feature *feature; /* the row being applied */
};

struct feature {
    const char *name;
    unsigned rules; /* a set */
    enum dnd_class_id class;
    enum dnd_subclass subclass;
    int level;
    enum dnd_option option;
    bool (*touches)(const struct plan *plan, const struct strike *strike);
    void (*amend)(struct plan *plan, struct strike *strike); /* may be NULL */
    const char *effect;
};

#define IN_2014 DND_BIT(DND_2014)
#define IN_2024 DND_BIT(DND_2024)
#define IN_BOTH (IN_2014 | IN_2024)
#define ANYONE DND_NO_CLASS, DND_NO_SUBCLASS, 0
#define CLASS(class, level) DND_##class, DND_NO_SUBCLASS, level
#define SUBCLASS(subclass, class, level) DND_##class, DND_##subclass, level
#define INNATE DND_NO_OPTION

struct feature_table {
    const struct feature *rows;
    size_t count;
};

/* How weapons are held, before abilities are chosen. These rows also see strikes not yet made. */
extern const struct feature_table grip_features;
/* Which strikes are made. These rows also see strikes not yet made. */
extern const struct feature_table turn_features;
/* What changes the roll to hit. */
extern const struct feature_table roll_features;
/* What adds damage. */
extern const struct feature_table damage_features;
/* What is left out, and gets a note instead. */
extern const struct feature_table unmodelled_features;

/* Returns the classes that a character has at its level, and its main attack. */
struct sheet sheet_of(const struct dnd_character *character);

/* Starts a plan, whose first four members are set, with its main attack and its spare hands. */
void plan_start(struct plan *plan);

/* Gives each strike its ability, and the character its scores. */
void plan_choose_abilities(struct plan *plan);

/* Returns the least class level at which a row acts. */
int feature_level(const struct feature *feature, enum dnd_rules rules);

/* Tells whether the character has the class, subclass and level that a row needs. */
bool plan_has_earned(const struct plan *plan, const struct feature *feature);

/* Tells whether the character has a class that grants fighting styles, at the level that does. */
bool plan_has_styles(const struct plan *plan);

/* Notes each option that no row used, and why. */
void plan_note_inactive(const struct plan *plan);

/* Returns the defences of a plan's character, once its tables have run, and says what they are. */
struct dnd_physique plan_physique(const struct plan *plan, struct dnd_remarks *remarks);

/* Adds a copy of a strike to the plan, and returns it. */
struct strike *plan_copy(struct plan *plan, const struct strike *strike);

/* Has a strike carry the present row's rider. */
void plan_carry(struct plan *plan, struct strike *strike, struct extra extra);

/* Returns the modifier of one of the character's scores. */
static inline int plan_modifier(const struct plan *plan, enum dnd_ability ability)
{
    return dnd_modifier(plan->scores[ability]);
}

/* Returns the DC of a save that a strike forces. */
static inline int plan_save_dc(const struct plan *plan, const struct strike *strike)
{
    return 8 + plan->proficiency + plan_modifier(plan, strike->ability);
}

/* Tells whether the rules are those of 2024. */
static inline bool plan_is_2024(const struct plan *plan)
{
    return plan->setting->rules == DND_2024;
}

/* Tells whether a strike will be in the routine. */
static inline bool strike_is_made(const struct strike *strike)
{
    return strike->attack.count > 0 && strike->rounds != 0;
}

/* Tells whether a strike is made with a weapon that has a property. */
static inline bool strike_has(const struct strike *strike, enum dnd_weapon_property property)
{
    return strike->weapon && (strike->weapon->properties & DND_BIT(property));
}

/* The kinds of strike that rows of several tables touch. Melee includes Unarmed Strikes. */
bool strike_any(const struct plan *plan, const struct strike *strike);
bool strike_is_main(const struct plan *plan, const struct strike *strike);
bool strike_is_attack(const struct plan *plan, const struct strike *strike);
bool strike_is_weapon(const struct plan *plan, const struct strike *strike);
bool strike_is_melee(const struct plan *plan, const struct strike *strike);
bool strike_is_melee_weapon(const struct plan *plan, const struct strike *strike);
bool strike_is_ranged_weapon(const struct plan *plan, const struct strike *strike);
bool strike_is_main_melee_weapon(const struct plan *plan, const struct strike *strike);
bool strike_uses_strength(const struct plan *plan, const struct strike *strike);

/* Tells whether the character uses the mastery property of a strike's weapon, and it is this. */
bool strike_has_mastery(const struct plan *plan, const struct strike *strike,
                        enum dnd_mastery mastery);
