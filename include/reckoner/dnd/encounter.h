/* Two sides fight until one is down. Everyone's hit points are state, so it is sampled. */
#pragma once

#include "reckoner/dnd/character.h"

enum {
    DND_SIDE_LIMIT = 20, /* creatures */
    DND_FIGHT_LIMIT = 100000,
};

enum dnd_side_id {
    DND_PARTY,
    DND_MONSTERS,
    DND_SIDE_COUNT,
};

enum dnd_targeting {
    DND_IN_ORDER,
    DND_WEAKEST,
    DND_RANDOM,
};

enum dnd_difficulty_label {
    DND_LOW,
    DND_MODERATE,
    DND_HIGH,
    DND_BEYOND_HIGH,
};

struct dnd_healing {
    const struct dice_expression *amount;
    int uses; /* 0 if it has none */
};

/* So many like creatures. They act as the target's monster, as a character, or by a routine. */
struct dnd_combatant {
    const char *name; /* may be NULL */
    int count;
    struct dnd_target target;
    struct dnd_character character;
    struct dnd_routine routine;
    int initiative;
    bool pack_tactics;
    struct dnd_healing healing;
    int level;
    int xp;
    struct {
        bool character;
        bool initiative;
        bool pack_tactics;
        bool healing;
        bool level;
        bool xp;
    } given;
};

struct dnd_side {
    struct dnd_combatant *entries;
    size_t count;
    enum dnd_targeting targeting; /* how its creatures pick an enemy */
};

struct dnd_encounter {
    enum dnd_rules rules;
    struct dnd_side sides[DND_SIDE_COUNT];
    int fights;
    uint32_t seed;
    int area_targets;
    int explode_depth;
};

struct dnd_creature_outcome {
    const char *name;
    int ac;
    int hp;
    double drop_chance;
    double mean_hp;
    double mean_damage;
};

/* That the fight has been won, or lost, by the end of a round. */
struct dnd_round_odds {
    int round;
    double win_chance;
    double loss_chance;
};

struct dnd_difficulty {
    bool is_known;
    int xp;
    enum dnd_difficulty_label label;
};

struct dnd_encounter_outcome {
    int fights; /* that were played: all, unless the calculation failed */
    double win_chance;
    double loss_chance;
    double undecided_chance;
    double margin;
    double drop_chance;
    struct distribution_summary rounds;
    struct dnd_round_odds by_round[DND_ROUND_LIMIT];
    size_t round_count; /* as many as the longest fight had */
    struct {
        struct dnd_creature_outcome *rows;
        size_t count;
    } sides[DND_SIDE_COUNT];
    struct dnd_difficulty difficulty;
    struct dnd_remarks remarks;
};

extern const struct choices dnd_targeting_names;
extern const struct choices dnd_difficulty_names;

/* Returns the decimals with which a margin, in points of a percentage, does not read as 0. */
static inline int dnd_margin_decimals(double margin)
{
    return 1 + (margin < 0.001) + (margin < 0.0001);
}

/* Returns how many creatures a side has. */
int dnd_side_size(const struct dnd_side *side);

/* Fills the zeroed `outcome`, or returns false with the calculation failed. */
bool dnd_sample_encounter(struct dnd_calculation *calculation,
                          const struct dnd_encounter *encounter,
                          struct dnd_encounter_outcome *outcome);
