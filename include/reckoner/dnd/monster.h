/* A monster's stat block, and the target of a fight, which may start from one. */
#pragma once

#include "reckoner/dnd/turns.h"

enum {
    DND_AC_LIMIT = 50,
    DND_HP_LIMIT = 100000,
    DND_BONUS_LIMIT = 50,
    DND_SCORE_LIMIT = 30,
    DND_BENCHMARK_AC = 15,
    DND_CHALLENGE_LIMIT = 30,
    DND_UNMODELLED_LIMIT = 64, /* names in each list of a monster's `notModelled` */
    DND_XP_LIMIT = 10000000,
};

/* A resistance, an immunity or a vulnerability. */
struct dnd_defence {
    enum dnd_damage_type type;
    bool nonmagical;          /* it meets only attacks that are not magical */
    enum dnd_material unless; /* nor of this material */
};

struct dnd_defences {
    struct dnd_defence *items;
    size_t count;
};

struct dnd_regeneration {
    int amount;
    unsigned stopped_by; /* a set of damage types */
};

/* All that decides how much damage a creature takes, and whether it stays up. */
struct dnd_toughness {
    int ac;
    int hp; /* 0 if unknown */
    struct dnd_by_ability save_bonuses;
    struct dnd_defences resistances;
    struct dnd_defences immunities;
    struct dnd_defences vulnerabilities;
    unsigned condition_immunities;
    bool magic_resistance;
    bool evasion;
    struct dnd_regeneration regeneration;
    bool undead_fortitude;
    int limited_magic_immunity; /* the highest level of spell that does nothing to it; 0 for none */
    bool greater_magic_resistance;
    enum dnd_cover cover;
};

struct dnd_monster_attack {
    const char *name;
    int to_hit;
    const char *damage;
};

struct dnd_monster {
    const char *name;
    enum dnd_rules rules;
    enum dnd_size size;
    enum dnd_creature_type type;
    double challenge_rating;
    const char *hit_dice; /* may be NULL */
    struct dnd_by_ability abilities;
    struct dnd_toughness toughness;
    int legendary_resistance;
    struct dnd_monster_attack *attacks;
    size_t attack_count;

    int xp;
    int initiative;
    struct dnd_action *actions;
    size_t action_count;
    struct dnd_multiattack *multiattacks;
    size_t multiattack_count;
    struct dnd_legendary_actions *legendary; /* may be NULL */
    bool pack_tactics;
    struct dnd_names unmodelled_dealt; /* what would change the damage that it deals */
    struct dnd_names unmodelled_taken;

    /* Which keys the record has. An operator's may have none of them. */
    struct {
        bool xp;
        bool initiative;
        bool actions;
        bool traits;
        bool regeneration;
        bool unmodelled;
    } given;
};

struct dnd_target {
    const struct dnd_monster *monster; /* may be NULL */
    struct dnd_toughness toughness;
    /* Which parts of `toughness` were stated, and so replace the monster's. */
    struct {
        bool ac;
        bool hp;
        bool save_bonuses;
        bool resistances;
        bool immunities;
        bool vulnerabilities;
        bool condition_immunities;
        bool magic_resistance;
        bool evasion;
        bool regeneration;
        bool undead_fortitude;
        bool limited_magic_immunity;
        bool greater_magic_resistance;
    } given;
};

/* Returns the action of a monster that has a name, or NULL. */
const struct dnd_action *dnd_action_named(const struct dnd_monster *monster, const char *name);

/* Returns a monster's bonus to initiative. */
int dnd_monster_initiative(const struct dnd_monster *monster);

/* Returns a monster's experience points, or -1 if neither they nor a challenge rating are known. */
int dnd_monster_xp(const struct dnd_monster *monster);

/* Fills what was not stated of a target from `base`. */
void dnd_target_inherit(struct dnd_target *target, const struct dnd_toughness *base);

/* Fills what was not stated of a target from its monster, or else with the benchmark AC. */
void dnd_target_complete(struct dnd_target *target);
