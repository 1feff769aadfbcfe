/*
 * A Pokémon line in three steps: its words become a reading (terms.c), the reading a request
 * (request.c), and what the line only hints at is then filled in (implied.c, power.c).
 */
#pragma once

#include "query/grammar.h"
#include "reckoner/api/pokemon/damage.h"

enum name_kind {
    NAME_MOVE,
    NAME_SPECIES,
    NAME_ITEM,
    NAME_ABILITY,
    NAME_NATURE,
    NAME_KIND_COUNT,
};

enum {
    /* In place of a stat: whichever the move uses, as in "252+ Garchomp". */
    STAT_IN_USE = STAT_COUNT,
    PHRASES_MAX = 24,
};

/* Whose key a phrase sets. */
enum owner {
    OWN_POKEMON,
    OWN_SIDE,
    WHOLE_REQUEST,
    RIVAL,        /* the value is a gender for a male attacker, and the other for a female */
    ODDS_REQUEST, /* a key that /damage lacks */
};

struct phrase {
    const char *words;
    enum owner owner;
    const char *key;
    const char *value; /* NULL for true */
};

/* Ends with a row of NULL. */
extern const struct phrase pokemon_phrases[];

/* What "Z-" before a move's name sets. */
extern const struct phrase pokemon_z_prefix;

/* A number as typed; its range is for the route to check. */
struct amount {
    bool given;
    double value;
};

struct investment {
    struct amount evs;
    struct amount ivs;
    struct amount stage;
    int nature_sign;
};

struct side_reading {
    const void *names[NAME_KIND_COUNT];
    struct investment stats[STAT_COUNT + 1];
    unsigned printed;  /* bit n: the line shows stat n, though its EVs may be another's */
    unsigned maxed;    /* bit n: the line says "max" of stat n */
    int attack_source; /* whose EVs the line shows as Attack's, as in "0 Atk (Def)"; or 0 */
    struct amount level;
    struct amount percent;
    struct amount allies_fainted;
    const char *tera_type;
    const struct phrase *phrases[PHRASES_MAX];
    size_t phrase_count;
};

struct reading {
    struct side_reading sides[ROLE_COUNT];
    enum role role; /* of the side being read */
    bool is_alone;  /* one Pokémon, with no move and no foe */
    int most_evs;   /* what "max" means in the line's generation */
    struct amount power;
    struct amount hits;
    struct amount turns;
    struct amount spikes;
    const char *move_type;
};

/* Returns the dex of the format that the line, or else its defaults, name. */
const struct dex *pokemon_dex_of(const struct query *query);

/* Returns a dex's names of one kind. */
const struct name_index *pokemon_names(const struct dex *dex, enum name_kind kind);

/* Returns how many words at `at` make a term with a number or a type in it, and stores that. */
size_t pokemon_match_figure(const struct line *line, size_t at, struct reading *reading);

/* Reads all the line's words into `reading`, of which only `is_alone` is set, or refuses them. */
bool pokemon_read_terms(struct query *query, struct reading *reading);

/* A request as it is put together. */
struct draft {
    struct query *query;
    const struct dex *dex;
    struct reading reading;
    enum battle_stat in_use[ROLE_COUNT]; /* the stat that each side's part of the line is about */
};

/* Fills the query's empty request for /damage, or for /stats if the Pokémon is alone. */
bool pokemon_build_request(struct query *query, const struct reading *reading,
                           struct query_defaults format);

/* Returns the path of `key` in one side's Pokémon. */
const char *draft_path(const struct draft *draft, enum role role, const char *key);

/* Runs the request as it stands through /damage; NULL means that the call has failed. */
const struct damage_reply *pokemon_probe(struct query *query);

/* Makes each named ability active. */
void draft_activate_abilities(struct draft *draft);

/*
 * A calc line names Protosynthesis or Quark Drive if it bears on the damage, so one that the field
 * has set off in silence boosts Speed. Tells whether it has changed the request.
 */
bool draft_boost_speed(struct draft *draft, enum role role, const struct pokemon *entered);

/* Gives fainted allies to the ability or the move that counts them, or notes that none does. */
void draft_count_fainted(struct draft *draft);

/* Changes the request so that the move has its printed power, or notes that nothing does. */
void draft_explain_power(struct draft *draft, const struct damage_reply *probed);

/* Sets the HP, and whatever else a move's printed power or type reveals. */
bool draft_reveal_state(struct draft *draft, const struct damage_reply *probed);
