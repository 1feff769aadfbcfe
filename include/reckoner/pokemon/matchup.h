/* What a request describes: Pokémon, a move and the field. Zero means the default throughout. */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/pokemon/dex.h"

enum {
    SET_MOVES_MAX = 4,
    HITS_MAX = 10,
    USES_MAX = 5,
    STAGE_MAX = 6,
    LEVEL_MAX = 100,
    HP_LIMIT = 1430,        /* above any Pokémon's HP, with Dynamax */
    HP_BIT = 1U << STAT_HP, /* in a set of stats */
    IV_MAX = 31,
    EV_MAX = 255,
    EV_TOTAL = 510,
    CHAMPIONS_LEVEL = 50,
    CHAMPIONS_POINTS_MAX = 32,
    CHAMPIONS_POINTS_TOTAL = 66,
    HAPPINESS_MAX = 255,
    DYNAMAX_LEVEL_MAX = 10,
    BOOSTED_STAT_AUTO = STAT_COUNT,
};

/* A number for each stat. */
struct spread {
    int16_t values[STAT_COUNT];
    bool given[STAT_COUNT];
    int16_t special; /* gens 1-2: one number for both special stats, as a request may give it */
    bool has_special;
};

enum dynamax {
    DYNAMAX_NONE,
    DYNAMAX_PLAIN,
    DYNAMAX_GIGANTAMAX,
};

struct move_overrides {
    bool has_power;
    uint16_t power;
    uint8_t type;
    uint8_t category;
    uint8_t target;
};

/* A move, and how it is used. */
struct move_choice {
    const struct pokemon_move *move;
    const struct pokemon_move *gigantamax_move;
    struct move_overrides overrides;
    uint8_t hits;
    uint8_t uses;
    uint8_t metronome_count;
    bool is_critical;
    bool as_z_move;
    bool as_max_move;
    bool has_max_choice; /* `as_max_move` was given; otherwise Dynamax decides */
    bool is_stellar_first_use;
};

struct species_overrides {
    uint8_t types[2];
    uint8_t type_count;
    struct spread base_stats;
    double weight_kg;
};

/* A Pokémon as it stands before entering the field; with `moves`, a set. */
struct pokemon {
    const struct species *species;
    const char *nickname;
    const char *set_name; /* of the set that filled in what it lacked, or NULL */
    const struct pokemon_ability *ability;
    const struct pokemon_item *item;
    const struct nature *nature;
    const struct notes *remarks; /* on how it was read, for any reply that uses it; or NULL */
    struct spread evs;
    struct spread ivs;
    struct spread boosts;
    struct species_overrides overrides;
    struct move_choice moves[SET_MOVES_MAX];
    uint8_t move_count;
    uint8_t level;
    uint16_t hp; /* before Dynamax */
    uint8_t gender;
    uint8_t status; /* enum ailment */
    uint8_t toxic_counter;
    uint8_t tera_type;
    uint8_t boosted_stat; /* a stat, or BOOSTED_STAT_AUTO */
    uint8_t highest_stat; /* what auto picks, if a search has settled that; else 0 */
    uint8_t allies_fainted;
    uint8_t happiness;
    uint8_t dynamax;
    uint8_t dynamax_level; /* taken as it is: 0 is a level */
    bool is_terastallized;
    bool ability_on;
    bool has_focus_energy;
    /* Which keys were given, where the value cannot tell. */
    struct {
        bool level;
        bool item; /* even as none */
        bool evs;  /* as a whole spread; only kept beside a `set` or a format */
        bool happiness;
        bool dynamax_level; /* only kept beside a `set` */
        bool is_terastallized;
        bool ability_on;
    } given;
};

enum switching {
    SWITCHING_NONE,
    SWITCHING_OUT,
    SWITCHING_IN,
};

/* One side's conditions, and what its Pokémon's allies lend. Rules read each as one byte. */
struct side {
    uint8_t spikes;
    uint8_t switching;
    bool reflect;
    bool light_screen;
    bool aurora_veil;
    bool protect;
    bool seeded;
    bool foresight;
    bool nightmare;
    bool helping_hand;
    bool charge;
    bool stealth_rock;
    bool tailwind;
    bool power_trick;
    bool flower_gift;
    bool friend_guard;
    bool battery;
    bool power_spot;
    bool steely_spirit;
    bool salt_cure;
    bool steelsurge;
    bool vine_lash;
    bool wildfire;
    bool cannonade;
    bool volcalith;
    /* Only two Pledges bring these. */
    bool sea_of_fire;
    bool swamp;
    bool rainbow;
};

enum role {
    ATTACKER,
    DEFENDER,
    ROLE_COUNT,
};

struct battlefield {
    uint8_t is_doubles;
    bool has_game_type; /* it was given */
    uint8_t weather;
    uint8_t terrain;
    bool gravity;
    bool magic_room;
    bool wonder_room;
    bool trick_room;
    bool fairy_aura;
    bool dark_aura;
    bool aura_break;
    bool beads_of_ruin;
    bool sword_of_ruin;
    bool tablets_of_ruin;
    bool vessel_of_ruin;
    struct side sides[ROLE_COUNT];
};

/* Returns the field as the holder of one side sees it when it attacks. */
static inline struct battlefield battlefield_seen_from(const struct battlefield *field,
                                                       enum role role)
{
    struct battlefield seen = *field;
    seen.sides[ATTACKER] = field->sides[role];
    seen.sides[DEFENDER] = field->sides[!role];
    return seen;
}

/* Two Pokémon on a field. */
struct matchup {
    const struct dex *dex;
    const struct pokemon *attacker;
    const struct pokemon *defender; /* NULL to see the attacker alone */
    const struct battlefield *field;
};

/* Fills in the level, EVs and IVs that were not given. Everything below needs them. */
void pokemon_fill_defaults(struct pokemon *pokemon, int generation);

/* Returns a base stat: the species' own, unless it is overridden. */
int pokemon_base_stat(const struct pokemon *pokemon, enum battle_stat stat);

/* Returns one stat, before stages, items and Dynamax. */
int pokemon_stat(const struct pokemon *pokemon, int generation, enum battle_stat stat);

/* Returns the ability that a Pokémon was given, or else its species' first, or NULL. */
const struct pokemon_ability *pokemon_ability(const struct pokemon *pokemon);

/* Tells whether a Pokémon uses a move as a Max move, if that move has such a form. */
bool pokemon_uses_max(const struct pokemon *pokemon, const struct move_choice *choice);

/* Tells whether luck or the battle so far decides a move's damage, so that it has no figure. */
bool pokemon_damage_varies(const struct pokemon *pokemon, const struct move_choice *choice);

/* Returns the gender that a Pokémon was given, or else its species' only one, or else male. */
enum gender pokemon_gender(const struct pokemon *pokemon);
