/* What the files that follow a game, line by line, share. */
#pragma once

#include "chronicle.h"
#include "clues.h"
#include "roster.h"

/* What a Pokémon keeps on the bench, for the length of a game. */
struct keepsakes {
    const struct pokemon_item *item;
    const struct pokemon_move *copied_move; /* by Mimic or Sketch */
    uint8_t item_source;
    uint8_t times_hit;
    bool has_struck_stellar;
};

/* What the log has said of a strike that is about to land, and what the use has done so far. */
struct omens {
    const struct pokemon_item *spent_item; /* as it lands: a berry, or a Focus Sash */
    size_t hit;                            /* the index of the use's hit, plus 1 */
    int8_t effectiveness;
    uint8_t strikes;
    bool is_critical;
    bool is_through_protect;
    bool is_shell_raised;
    bool is_absorbed; /* by Disguise or Ice Face */
};

/* What is remembered of a Pokémon in battle, besides how it stands. */
struct stay {
    struct omens omens;
    const struct member *strikers[POSITION_COUNT]; /* whose moves have hurt it in this turn */
    const struct pokemon_move *first_choice;
    const struct pokemon_move *last_move;
    struct interval repeats; /* of that move: those that surely count, and all */
    int success_turn;        /* in which its move last surely worked, or 0 */
    int moved_turn;          /* in which it last took a turn */
    int charged_turn;
    unsigned awaited;    /* a bit for each clue that holds unless the log soon says otherwise */
    bool is_choice_free; /* something would have let a Choice item's holder change moves */
    bool had_own_item;   /* as a Trick began */
};

/* The move in use. */
struct use {
    int user; /* NOWHERE between moves */
    const char *name;
    const struct pokemon_move *move;       /* NULL if the generation lacks it */
    const struct pokemon_move *previous;   /* that was used before it in this turn */
    const struct pokemon_item *spent_item; /* a Gem, or what is flung */
    const char *doubt;
    struct presence absent; /* the user of a Future Sight, if that has left */
    int target;
    uint8_t category;
    bool is_spread;
    bool is_doubled;
    bool is_repelled;     /* by a Red Card */
    bool follows_failure; /* or may do */
};

/* A move that a Pokémon chose for this turn, with the field that settled who came next. */
struct action {
    struct snapshot snapshot;
    int position;
    const struct pokemon_move *move;
};

struct tracker {
    struct replay *replay;
    struct chronicle *chronicle;
    const struct dex *dex;
    unsigned generation; /* as a mask */
    size_t game;
    const struct casting *castings;
    int turn;
    struct snapshot now;
    struct snapshot at_turn_start;
    struct stay stays[POSITION_COUNT];
    struct keepsakes keepsakes[SIDE_COUNT][TEAM_SETS_MAX];
    struct use use;
    struct action actions[POSITION_COUNT];
    size_t action_count;
    struct member *foreseers[POSITION_COUNT]; /* by the position that their move will hit */
    int faint_turns[SIDE_COUNT][2];           /* the last two in which a Pokémon fainted */
    uint8_t faint_counts[SIDE_COUNT];
    int trick_partners[2];
    bool has_block_ended; /* as this turn ended, after it had kept items from acting */
    bool shows_barb;      /* a Sticky Barb, in some line of this game */
    bool is_disordered;   /* this turn's order says nothing more of Speed */
};

/* One line, with the Pokémon that it starts with. That is a blank one if it names none in battle.
 */
struct cue {
    struct tracker *tracker;
    const struct event *event;
    int position;
    struct presence *presence;
    struct stay *stay;
};

/* Returns the Pokémon in battle that a text such as "p2a: Chompy" names, or NULL. */
struct presence *tracker_find(struct tracker *tracker, const char *text);

/* Returns what a Pokémon keeps on the bench. */
struct keepsakes *keepsakes_of(struct tracker *tracker, const struct member *member);

/* Takes in "71/100 brn". */
void tracker_read_health(const struct tracker *tracker, struct presence *presence,
                         const char *text);

/* uses.c: moves, and their hits. */
void on_move(const struct cue *cue);
void on_cant(const struct cue *cue);
void on_omen(const struct cue *cue);
void on_damage(const struct cue *cue);

/* Ends the move in use. */
void use_finish(struct tracker *tracker);

/* Starts the use in which a Future Sight or a Doom Desire lands. */
void use_land_foreseen(const struct cue *cue);

/* blows.c: records a strike that has left its target with the bar `after`. */
void blow_record(const struct cue *cue, struct bar after);

/* orders.c: records that a Pokémon takes its turn, with a move whose priority is known. */
void order_record(const struct cue *cue, const struct pokemon_move *move);

/* possessions.c: items and abilities. */
void on_item(const struct cue *cue);
void on_end_item(const struct cue *cue);
void on_ability(const struct cue *cue);

/* Credits the item or the ability that any line names as its cause. */
void possessions_note_cause(const struct cue *cue);

/* Follows an "-activate" line that shows or moves an item or an ability. */
void possessions_activate(const struct cue *cue);

/* Takes in that a Pokémon holds the item of that name now. */
void possessions_show_item(struct tracker *tracker, struct presence *presence, const char *name);

/* Tells whether a Sticky Barb is named anywhere in a game. */
bool possessions_show_barb(const struct transcript *transcript);

/* Takes in a hit that made contact, by which a Sticky Barb may change hands. */
void possessions_note_contact(const struct tracker *tracker, struct presence *user,
                              struct presence *target);

/* effects.c: what lasts on a Pokémon, a side or the field. */
void on_start(const struct cue *cue);
void on_end(const struct cue *cue);
void on_activate(const struct cue *cue);
void on_weather(const struct cue *cue);
void on_field(const struct cue *cue);
void on_side(const struct cue *cue);

/* stages.c */
void on_stages(const struct cue *cue);

/* silences.c: records a clue, if the item or ability that it is about would have been at work. */
void silence_note(struct tracker *tracker, const struct presence *presence, enum clue clue);

/* Has the clues wait that an entry, or a strike on the cue's Pokémon, may give. */
void silence_await_entry(const struct cue *cue);
void silence_await_strike(const struct cue *cue, const struct blow *blow);

/* Records the clues that have waited for the end of a move, of an entry, or of a turn. */
void silence_settle_use(struct tracker *tracker);
void silence_settle_entries(struct tracker *tracker);
void silence_settle_turn(struct tracker *tracker);
