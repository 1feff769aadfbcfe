/*
 * A character's round while it is being worked out. Features are rows of ordered tables: each
 * says who has it, which strikes it touches, and how it amends them.
 */
#pragma once

#include "reckoner/dnd/character.h"

enum {
    STRIKE_LIMIT = 56,
    ONCE = 1,            /* a rider's limit in a turn */
    ENDLESS = UINT8_MAX, /* more uses than any fight has a chance for */
};

/* A set of a character's turns: a bit for each round's, and bit 0 for a second one in round 1. */
typedef uint32_t turn_set;

#define SECOND_TURN DND_BIT(0)
#define ROUND_ONE (DND_BIT(1) | SECOND_TURN)

/* A character's classes, cut to its level. */
struct sheet {
    struct dnd_class_level classes[DND_CLASS_COUNT];
    size_t class_count;
    unsigned subclasses; /* all that are listed, as a set, whether its level reaches them or not */
    int level;
    const struct dnd_weapon *weapon; /* the main attack is this, or else the cantrip */
    const struct dnd_cantrip *cantrip;
};

/* Where in the turn a strike comes, in order. */
enum slot {
    SLOT_SPELL,
    SLOT_ACTION,
    SLOT_SURGE,
    SLOT_AMBUSH,
    SLOT_HASTE,
    SLOT_NICK,
    SLOT_CLEAVE,
    SLOT_BONUS,
    SLOT_LATE,
    SLOT_REACTION,
    SLOT_COUNT,
};

enum hand {
    HAND_MAIN,
    HAND_OFF,
    HAND_FREE, /* for Unarmed Strikes beside a weapon, and spells */
};

/* An entry of the routine to be. One that has no turns is only a pattern for others. */
struct strike {
    enum slot slot;
    int place; /* within its slot */
    enum hand hand;
    enum dnd_delivery kind;
    const char *name;
    const char *source;              /* the feature that added it, if any */
    const struct dnd_weapon *weapon; /* a weapon cantrip has both of these */
    const struct dnd_cantrip *cantrip;
    const struct dnd_spell *spell; /* if it is a part of the character's `spell` */
    bool in_two_hands;
    bool loading;
    bool in_attack_action;
    bool is_second_weapon; /* Two-Weapon Fighting would give it its modifier */
    bool is_flurry;
    unsigned abilities; /* those allowed */
    enum dnd_ability ability;
    bool adds_modifier;
    struct dnd_dice dice;
    const char *damage; /* in place of the dice, for a spell */
    enum dnd_damage_type type;
    int damage_bonus;
    int crit_dice;
    bool blessed;
    turn_set turns;
    unsigned riders;
    unsigned sets_off;        /* a set of the `when`s that look back on it */
    struct dnd_attack attack; /* its count and flags; `to_hit` is without proficiency and ability */
    struct {
        enum dnd_ability ability;
        enum dnd_on_save on_save;
        enum dnd_after after;
        int targets;
        int dc_bonus;
    } effect; /* of what is no attack */
};

/* Which of the odd attacks a rider joins. By default it joins both if it has no limit. */
enum reach {
    REACH_BY_LIMIT,
    REACH_TARGET,    /* it is tied to the target, and joins a reaction whatever its limits */
    REACH_OWN_TURNS, /* it spends something, so it joins neither a reaction nor another enemy's */
};

/* A rider to be. A limit of 0 is none. */
struct boon {
    struct dnd_dice dice;
    enum dnd_damage_type type;
    int per_turn;
    int uses;
    int bonus;
    enum reach reach;
    struct dnd_rider rider; /* whatever else it says */
    int variant;            /* which of one row's riders it is */
    const struct feature *feature;
};

/* The slots that are left to hand out. */
struct purse {
    int slots[DND_SLOT_LIMIT + 1]; /* by level */
    int pact_slots;
    int pact_level;
    bool is_endless;
    bool had_any;
};

struct plan {
    struct dnd_calculation *calculation;
    struct arena *arena;
    struct dnd_remarks *remarks; /* may be NULL */
    const struct dnd_character *character;
    const struct dnd_setting *setting;
    int fight;      /* its index in the day */
    int same_until; /* the next fight that is dealt other shares */

    struct sheet sheet;
    int levels[DND_CLASS_COUNT];
    enum dnd_subclass subclasses[DND_CLASS_COUNT];
    int proficiency;
    int targets;
    int scores[DND_ABILITY_COUNT];
    enum dnd_ability rising;  /* the ability that grows with level */
    enum dnd_ability casting; /* that of any spell but the cantrip */
    int increases_left;
    bool has_free_feat; /* still */
    bool options[DND_OPTION_COUNT];
    bool wanted[DND_OPTION_COUNT];
    bool used[DND_OPTION_COUNT];
    const char *denials[DND_OPTION_COUNT]; /* why an option lacks what it would spend */

    struct purse purse;
    int concentration_slot;
    int ki;
    struct dnd_routine lasting; /* what `spell` adds, if it has riders */
    bool is_spell_carried;      /* some attack takes those riders */
    struct dnd_cantrip spell_as_cantrip;

    struct strike *strikes; /* the first is the pattern of the main attack */
    size_t strike_count;
    size_t pattern_count;      /* they come first */
    const struct strike *cast; /* the pattern of the cantrip; may be NULL */
    const struct strike *fist; /* that of Martial Arts' Unarmed Strike; may be NULL */
    bool has_off_hand;
    struct boon *boons;
    size_t boon_count;

    int attacks; /* of an Attack action */
    bool martial_arts;
    bool weaves;  /* the cantrip takes the place of an Attack action's first attack */
    bool volleys; /* the action is one attack on each enemy */
    bool nicks;
    turn_set turns;
    turn_set action_turns;   /* in which the action is the usual one */
    turn_set attack_turns;   /* that have an Attack action */
    turn_set free_turns;     /* whose bonus action is not taken */
    turn_set yielding_turns; /* whose bonus action is, unless Great Weapon Master wants it */
    turn_set quickened_turns;
    turn_set spell_turns;
    turn_set aimed_turns;
    turn_set spirited_turns;
    turn_set smiting_turns;
    const struct feature *feature; /* the row being applied */
};

/* A plan's lists, which need no clearing. The last strike takes whatever overflows. */
struct plan_room {
    struct strike strikes[STRIKE_LIMIT + 1];
    struct boon boons[DND_RIDER_LIMIT];
};

typedef bool strike_test(const struct plan *plan, const struct strike *strike);

struct feature {
    const char *name;
    unsigned rules; /* a set */
    enum dnd_class_id class;
    enum dnd_subclass subclass;
    int level;
    enum dnd_option option;
    strike_test *touches;
    void (*amend)(struct plan *plan, struct strike *strike); /* may be NULL */
    const char *effect; /* NULL for a step that needs no telling */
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

/* How weapons are held, before abilities are chosen. These rows see only patterns. */
extern const struct feature_table grip_features;
/* Which strikes the actions make. These rows and the next see only patterns too. */
extern const struct feature_table action_features;
/* Which strikes the bonus action and the reaction make. */
extern const struct feature_table bonus_features;
/* What changes the roll to hit. */
extern const struct feature_table roll_features;
/* What adds damage: by feats, species and spells; by a martial class; and by a class's magic. */
extern const struct feature_table damage_features;
extern const struct feature_table martial_features;
extern const struct feature_table magic_features;
/* What is left out, and gets a note instead. */
extern const struct feature_table unmodelled_features;

/* Returns the classes that a character has at its level, and its main attack. */
struct sheet sheet_of(const struct dnd_character *character);

/* Returns the sum of the levels in a character's `classes`. */
int sheet_listed_levels(const struct dnd_character *character);

/* Tells whether two weapons may be held, with Dual Wielder or without. */
bool sheet_allows_hands(const struct dnd_weapon *main, const struct dnd_weapon *off,
                        enum dnd_rules rules, bool is_dual_wielder);

/* Tells whether a subclass lets any cantrip stand beside a weapon. */
bool sheet_blends(const struct sheet *sheet, enum dnd_rules rules);

/* Returns the lowest slot that casts a spell to concentrate on. */
int concentration_level(enum dnd_option spell);

/* Takes a plan, whose first six members are set, through all the tables. */
void plan_work_out(struct plan *plan, struct plan_room *room);

/* Reads the options that the character has, and has paid for. */
void plan_read_options(struct plan *plan);

/* Tells whether an option is on unless it is said to be off, for those that have a row for it. */
bool option_is_usual(enum dnd_option option, enum dnd_subclass subclass);

/* Turns an option off for want of something, which `reason` tells. */
void plan_deny(struct plan *plan, enum dnd_option option, const char *reason);

/* Returns the abilities, as a set, to one of which a feat adds 1. */
unsigned feat_raises(enum dnd_option feat, enum dnd_rules rules);

/* Lays out the patterns of the main attack and the spare hands. */
void plan_take_up_arms(struct plan *plan);

/* Lays out the pattern of the cantrip, once the weapons are gripped. */
void plan_ready_cantrip(struct plan *plan);

/* Gives each pattern its ability, and the character its scores. */
void plan_choose_abilities(struct plan *plan);

/* Returns the ability that the character would use, of a set. */
enum dnd_ability plan_best_ability(const struct plan *plan, unsigned allowed);

/* Returns the abilities, as a set, with which the character may cast a cantrip. */
unsigned plan_cantrip_abilities(const struct plan *plan, const struct dnd_cantrip *cantrip);

/* Tells whether the cantrip will take the place of an Attack action's first attack. */
bool plan_can_weave(const struct plan *plan);

/* Tells whether the character has a subclass, at a class level at which it acts. */
bool plan_is(const struct plan *plan, enum dnd_class_id class, enum dnd_subclass subclass,
             int level);

/* Each says what the plan takes for granted, as that part of it is settled. */
void plan_assume_sheet(const struct plan *plan);
void plan_assume_abilities(const struct plan *plan);
void plan_assume_circumstances(const struct plan *plan);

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

/* Adds the present row's strike after a pattern, to be made once in each of `turns`. */
struct strike *plan_add(struct plan *plan, const struct strike *pattern, enum slot slot,
                        turn_set turns);

/* Returns the pattern of one part of a spell, which uses the casting ability. */
struct strike plan_spell_pattern(const struct plan *plan, const char *name, enum dnd_delivery kind,
                                 int slot_level);

/* Leaves a strike only those of its turns that are in `turns`; a copy has the others. */
void plan_narrow(struct plan *plan, struct strike *strike, turn_set turns);

/* The same, and leaves it only its first roll. */
void plan_single_out(struct plan *plan, struct strike *strike, turn_set turns);

/* Returns the turns in which some strike that passes a test is made, reactions aside. */
turn_set plan_turns_with(const struct plan *plan, strike_test *test);

/* Returns the turns whose first attack roll a strike makes. */
turn_set plan_turns_led(const struct plan *plan, const struct strike *strike);

/* Has `when` look back on each strike so far that passes a test. */
void plan_watch(struct plan *plan, enum dnd_when when, strike_test *test);

/* Has a strike carry the present row's rider, if that reaches it. */
void plan_carry(struct plan *plan, struct strike *strike, struct boon boon);

/* Returns the first `count` of a set of turns. */
turn_set turns_first(turn_set turns, int count);

/* Tells whether a character's cantrip is one that makes a weapon attack. */
static inline bool is_weapon_cantrip(const struct dnd_cantrip *cantrip)
{
    return cantrip && cantrip->form >= DND_BOOMING;
}

/* Tells whether a weapon cantrip can be cast with a weapon, which may be NULL. */
static inline bool weapon_suits_cantrip(const struct dnd_weapon *weapon,
                                        const struct dnd_cantrip *cantrip)
{
    return weapon && weapon != &dnd_unarmed_strike &&
           (cantrip->form == DND_GUIDED || !weapon->ranged);
}

/* Tells whether a weapon, which may be NULL, has a property. */
static inline bool weapon_has(const struct dnd_weapon *weapon, enum dnd_weapon_property property)
{
    return weapon && (weapon->properties & DND_BIT(property));
}

/* Returns the modifier of one of the character's scores. */
static inline int plan_modifier(const struct plan *plan, enum dnd_ability ability)
{
    return dnd_modifier(plan->scores[ability]);
}

/* Returns the DC of a save against one of the character's abilities. */
static inline int plan_dc(const struct plan *plan, enum dnd_ability ability)
{
    return 8 + plan->proficiency + plan_modifier(plan, ability);
}

/* Returns the DC of a save that a strike forces. */
static inline int plan_save_dc(const struct plan *plan, const struct strike *strike)
{
    return plan_dc(plan, strike->ability) + strike->effect.dc_bonus;
}

/* Tells whether the rules are those of 2024. */
static inline bool plan_is_2024(const struct plan *plan)
{
    return plan->setting->rules == DND_2024;
}

/* Tells whether a strike will be in the routine. */
static inline bool strike_is_made(const struct strike *strike)
{
    return strike->attack.count > 0 && strike->turns != 0;
}

/* Tells whether one strike comes before another, in a turn that has both. */
static inline bool strike_precedes(const struct strike *one, const struct strike *other)
{
    return one->slot == other->slot ? one->place < other->place : one->slot < other->slot;
}

/* Tells whether a strike is made with a weapon that has a property. */
static inline bool strike_has(const struct strike *strike, enum dnd_weapon_property property)
{
    return weapon_has(strike->weapon, property);
}

/* The kinds of strike that rows of several tables touch. Melee includes Unarmed Strikes. */
bool strike_any(const struct plan *plan, const struct strike *strike);
bool strike_is_main(const struct plan *plan, const struct strike *strike);
bool strike_is_attack(const struct plan *plan, const struct strike *strike);
bool strike_is_in_round_one(const struct plan *plan, const struct strike *strike);
bool strike_is_weapon(const struct plan *plan, const struct strike *strike);
bool strike_is_melee(const struct plan *plan, const struct strike *strike);
bool strike_is_melee_weapon(const struct plan *plan, const struct strike *strike);
bool strike_is_ranged_weapon(const struct plan *plan, const struct strike *strike);
bool strike_is_main_melee_weapon(const struct plan *plan, const struct strike *strike);
bool strike_uses_strength(const struct plan *plan, const struct strike *strike);
bool strike_is_weapon_or_fist(const struct plan *plan, const struct strike *strike);
bool strike_is_weapon_attack(const struct plan *plan, const struct strike *strike);
bool strike_is_unarmed(const struct plan *plan, const struct strike *strike);
bool strike_is_at_the_target(const struct plan *plan, const struct strike *strike);
bool strike_is_cantrip(const struct plan *plan, const struct strike *strike);
bool strike_is_spell_attack(const struct plan *plan, const struct strike *strike);

/* Tells whether the character uses the mastery property of a strike's weapon, and it is this. */
bool strike_has_mastery(const struct plan *plan, const struct strike *strike,
                        enum dnd_mastery mastery);

/* Returns the sides of the Martial Arts die. */
int plan_martial_die(const struct plan *plan);

/* Tells whether Sneak Attack can join a strike. */
bool strike_can_sneak(const struct plan *plan, const struct strike *strike);

/* The weapons that no shop sells. */
extern const struct dnd_weapon psychic_blade;
extern const struct dnd_weapon shadow_blade;
