/* A monster's stat block, and the target of a fight, which may start from one. */
#pragma once

#include "reckoner/dnd/vocabulary.h"

enum {
    DND_AC_LIMIT = 50,
    DND_HP_LIMIT = 100000,
    DND_BONUS_LIMIT = 50,
    DND_SCORE_LIMIT = 30,
    DND_BENCHMARK_AC = 15,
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

/* All that decides how much damage a creature takes. */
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
    } given;
};

/* Fills what was not stated of a target from its monster, or else with the benchmark AC. */
void dnd_target_complete(struct dnd_target *target);
