/*
 * What the logs of a match prove about each Pokémon.
 *
 *     replay_open, then replay_give_team for each side that is known, then replay_study
 */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/formats.h"
#include "reckoner/pokemon/paste.h"
#include "reckoner/pokemon/sighting.h"
#include "reckoner/pokemon/transcript.h"

enum {
    GAMES_MAX = 5,
    RULED_OUT_MAX = 4,
};

/* A variant that fits all that was seen. */
struct likely_set {
    const struct nature *nature;
    int evs[STAT_COUNT];
    const struct pokemon_item *item;
    const struct pokemon_ability *ability;
    double share;
    size_t rank; /* as the format lists it */
};

/* What a log has shown of a Pokémon besides its hits; replay/clues.c says what follows from it. */
struct clues {
    uint32_t seen;       /* a bit for each `enum clue` */
    uint32_t unresisted; /* a bit for each type that hit its weakness and met no berry */
    uint16_t max_hp;     /* 0 unless the log has it exactly */
    uint8_t best_stat;   /* that Protosynthesis or Quark Drive chose with no stages; or 0 */
};

/* One Pokémon of a team. What it came with is NULL, or none, until something shows it. */
struct member {
    const struct species *species; /* as it first entered */
    const char *nickname;          /* NULL until it enters */
    const struct pokemon *set;     /* NULL unless it was given */
    const struct pokemon_item *item;
    const struct pokemon_ability *ability;
    const struct nature *nature;
    const struct pokemon_move *moves[SET_MOVES_MAX];
    uint8_t move_count;
    uint8_t tera_type;
    uint8_t level;
    uint8_t gender;
    uint8_t side;
    uint8_t index;
    bool knows_item;  /* even as none */
    bool hides_forme; /* as "Urshifu-*" does */
    bool has_twin;    /* of the same species, from which it cannot be told */
    struct clues clues;

    /* What replay_study finds. */
    struct interval legal[STAT_COUNT];
    struct interval stats[STAT_COUNT];
    struct likely_set *candidates;
    size_t candidate_count;
    const struct pokemon_item *ruled_out[RULED_OUT_MAX]; /* of the items that players ask about */
    size_t ruled_out_count;
    const struct member *at_odds_with; /* the other in the evidence that contradicted it, if any */
    bool is_contradicted;
    bool is_listed; /* in the format */
};

struct replay_side {
    const char *id;
    struct member members[TEAM_SETS_MAX];
    size_t count;
    bool has_preview;
};

/* A hit as a calculation of its own, for whoever would repeat it. */
struct reenactment {
    struct lineup lineup;
    struct move_choice move;
    uint8_t reads[ROLE_COUNT]; /* the stats that its damage read */
    int base_power;
};

/* One Pokémon's loss of HP to one use of another's move. */
struct replay_hit {
    int game;
    int turn;
    const struct member *attacker;
    const struct member *defender;
    const char *move;
    const char *reason; /* why it is not used; else NULL */
    bool is_used;
    bool is_judged; /* it is used and both sets are given, so the rest is filled in */
    bool fits;
    struct interval damage;
    struct reenactment *reenactment;
    const char *line; /* left to the caller */
};

enum replay_fault {
    REPLAY_SOUND,
    REPLAY_UNKNOWN_SPECIES, /* `culprit` names it */
    REPLAY_OTHER_FORMAT,
    REPLAY_OTHER_PLAYERS,
    REPLAY_OTHER_TEAMS,
    REPLAY_SAME_GAME,
    REPLAY_TOO_MANY_POKEMON,
};

struct replay {
    /* Set by the caller. */
    const struct dex *dex;
    const struct pokemon_format *format; /* may be NULL */
    const struct transcript *games;
    size_t game_count;
    struct arena *arena;
    struct budget *budget;

    struct replay_side sides[SIDE_COUNT]; /* as in the first game */
    bool is_swapped[GAMES_MAX];           /* the first game's p1 is p2 there */
    struct replay_hit *hits;
    size_t hit_count;
    size_t faulty_game;
    const char *culprit;
};

/* Lists each side's Pokémon, or says what is wrong with `faulty_game`. */
enum replay_fault replay_open(struct replay *replay);

/* Returns how many of a side's Pokémon a team has a set for. */
size_t replay_count_matches(const struct replay *replay, int side, const struct team *team);

/* Gives each of a side's Pokémon its set; false if the arena is full. */
bool replay_give_team(struct replay *replay, int side, const struct team *team);

/* Follows every game and draws the conclusions; false if the budget or the arena ran out. */
bool replay_study(struct replay *replay, struct notes *notes);

/* Returns what was learnt, in one line. */
const char *replay_summary(const struct replay *replay);
