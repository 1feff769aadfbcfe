/* The evidence of a match: each strike and each order of moving, with the field as it stood. */
#pragma once

#include "events.h"
#include "reckoner/pokemon/replay.h"

/* Where a Pokémon has its present item or ability from. */
enum source {
    SOURCE_OWN, /* it came with it, known or not */
    SOURCE_SHOWN,
    SOURCE_UNKNOWN,
};

enum state {
    /* These last for one turn. */
    STATE_JUST_ENTERED = 1 << 0,
    STATE_HAS_ACTED = 1 << 1,
    STATE_HELPED = 1 << 2,
    STATE_ROOSTING = 1 << 3,
    STATE_HURT = 1 << 4,
    STATE_LOWERED = 1 << 5,
    STATE_LEAVING = 1 << 6,
    STATE_ELECTRIFIED = 1 << 7,
    STATE_OUT_OF_ORDER = 1 << 8, /* something other than Speed decides when it moves */
    STATES_OF_TURN = (1 << 9) - 1,
    /* Baton Pass hands these on. */
    STATE_CHARGED = 1 << 9,
    STATE_ROOTED = 1 << 10,
    STATE_FLOATING = 1 << 11,
    STATE_SUPPRESSED = 1 << 12,
    STATE_HEAL_BLOCKED = 1 << 13,
    STATE_EMBARGOED = 1 << 14,
    STATE_REBUILT = 1 << 15, /* its stats or types have changed in a way that is not followed */
    STATES_PASSED = (1 << 16) - 1 - STATES_OF_TURN,
    STATE_FAINTED = 1 << 16,
    STATE_FLASH_FIRE = 1 << 17,
    STATE_SLOW_START = 1 << 18,
    STATE_UNBURDENED = 1 << 19,
    STATE_FORESEEN = 1 << 20,
    STATE_MINIMIZED = 1 << 21,
    STATE_LIGHTENED = 1 << 22,
    STATE_OUT_OF_REACH = 1 << 23,
    STATE_EXPOSED = 1 << 24, /* by Glaive Rush */
    STATE_TRANSFORMED = 1 << 25,
    STATE_DISGUISED = 1 << 26, /* it is an Illusion */
    STATE_DOUBTFUL = 1 << 27,  /* it may be another Pokémon */
    STATE_SMACKED_DOWN = 1 << 28,
    STATE_GROUNDED = STATE_ROOTED | STATE_SMACKED_DOWN, /* by either */
};

/* A Pokémon as it stands in battle. */
struct presence {
    struct member *member; /* NULL in an empty position */
    const struct species *species;
    const struct pokemon_item *item; /* these two count where their source is SOURCE_SHOWN */
    const struct pokemon_ability *ability;
    unsigned states;
    struct bar bar;
    uint16_t announced; /* the effect of the ability that it has declared */
    int8_t stages[STAGED_STAT_COUNT];
    uint8_t item_source;
    uint8_t ability_source;
    uint8_t types[2];
    uint8_t type_count; /* 0 while it has its species' types */
    uint8_t status;
    uint8_t tera_type;
    uint8_t dynamax;
    uint8_t boosted_stat;
    uint8_t fallen; /* allies, for Supreme Overlord */
};

struct snapshot {
    struct presence positions[POSITION_COUNT];
    struct battlefield field; /* its sides are the game's p1 and p2 */
    bool is_ionized;
    uint8_t sports; /* Mud Sport and Water Sport in play */
};

/* One strike of a hit. */
struct blow {
    struct snapshot snapshot;
    uint8_t positions[ROLE_COUNT];
    size_t hit; /* its index among the replay's */
    const struct pokemon_move *move;
    struct bar after;
    struct interval power;   /* where the battle so far decides it; else 0 */
    struct interval repeats; /* for the item Metronome */
    int8_t effectiveness;    /* -1, 0 or 1, as the log has it */
    uint8_t number;          /* of the strikes before it in the use */
    uint8_t category;        /* if the log shows the one that the move chose */
    bool is_critical;
    bool is_spread;
    bool is_through_protect;
    bool is_resisted_by_berry;
    bool meets_immunity;  /* by the chart alone */
    bool is_shell_raised; /* by Tera Shell */
    bool is_last;         /* for Payback, Bolt Beak and Analytic */
    bool may_be_spent;    /* the Stellar boost of its type */
};

/* Two Pokémon of which the first, in the role of ATTACKER, moved before the other. */
struct race {
    struct snapshot snapshot;
    uint8_t positions[ROLE_COUNT];
    const struct pokemon_move *moves[ROLE_COUNT];
    bool hides_quick_claw; /* as logs do before gen 5 */
};

struct chronicle {
    struct blow *blows;
    size_t blow_count;
    struct race *races;
    size_t race_count;
};

/* Tells whether a Pokémon is there and has not fainted. */
static inline bool is_standing(const struct presence *presence)
{
    return presence->member && !(presence->states & STATE_FAINTED);
}

/* Returns the one of a blow's or a race's two Pokémon that has a role. */
#define PRESENCE_OF(evidence, role) (&(evidence)->snapshot.positions[(evidence)->positions[role]])

/* Tells whether any standing Pokémon but those of `excepted`, by position, declared an ability. */
bool snapshot_announces(const struct snapshot *snapshot, unsigned excepted,
                        enum ability_effect ability);

/* Follows one game: adds its evidence and hits, and what it shows of each Pokémon. */
bool chronicle_add_game(struct chronicle *chronicle, struct replay *replay, size_t game);
