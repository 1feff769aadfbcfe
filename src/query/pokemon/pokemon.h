/* What the files of Pokémon's typed lines share. */
#pragma once

#include "query/reading.h"
#include "reckoner/api/pokemon/damage.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/pokemon/conditions.h"

enum pokemon_question {
    ASK_DAMAGE = 1 << 0,
    ASK_ODDS = 1 << 1,
    ASK_SOLVE = 1 << 2,
    ASK_INFER = 1 << 3,
    ASK_MATCHUP = 1 << 4,
    ASK_STATS = 1 << 5,
    ASK_WEAKNESS = 1 << 6,
    ASK_SETS = 1 << 7,
    ASK_USAGE = 1 << 8,
    ASK_THREATS = 1 << 9,
    ASK_SPEEDS = 1 << 10,
    ASK_RECORD = 1 << 11,

    ASKS_OF_FIGHT = ASK_DAMAGE | ASK_ODDS | ASK_SOLVE | ASK_INFER,
    ASKS_OF_TEAMS = ASK_MATCHUP | ASK_THREATS | ASK_SPEEDS,
    ASKS_OF_SETS = ASKS_OF_FIGHT | ASKS_OF_TEAMS | ASK_STATS,
    ASKS_OF_FORMAT = ASK_SETS | ASK_USAGE | ASK_THREATS | ASK_SPEEDS,
};

/* Each part of a line is one Pokémon. */
enum pokemon_part {
    ATTACKING = 1 << 0,
    DEFENDING = 1 << 1,
    SUBJECT = 1 << 2, /* alone, of a team, or the one to train */
    SURVIVED = 1 << 3,
    KNOCKED_OUT = 1 << 4,
    OUTSPED = 1 << 5,
    ANY_PART = UINT8_MAX,
};

#define MOVE_ADVICE "a move after the attacker, as in \"garchomp earthquake vs heatran\""

/* One move of one Pokémon on another, by their parts. One that is alone has only the first. */
struct bout {
    struct reading *reading;
    size_t parts[ROLE_COUNT];
    size_t mover; /* the part that names the move */
};

/* Returns the dex of the reading's generation. */
static inline const struct dex *reading_dex(const struct reading *reading)
{
    return call_dex(reading->inquiry->call, reading->edition);
}

/* Return the record that a part names, or NULL. */
const struct species *part_species(const struct reading *reading, size_t part);
const struct pokemon_move *part_move(const struct reading *reading, size_t part);
const struct pokemon_item *part_item(const struct reading *reading, size_t part);
const struct pokemon_ability *part_ability(const struct reading *reading, size_t part);

/* Tells whether a part's species, if it has one, may have the ability of that name. */
bool part_may_have(const struct reading *reading, size_t part, const json_t *ability);

/* Gives the words that end a line to the Pokémon that they suit, or objects if either would do. */
void pokemon_place_trailing(struct reading *reading);

/* The steps of `struct game`. */
void pokemon_judge(struct reading *reading);
void pokemon_resolve(struct reading *reading);
void pokemon_build(const struct reading *reading, struct errand *errand);
const char *pokemon_vary(struct reading *reading);

/* Offers the id of each format that the walk's next tokens name. */
void pokemon_read_format(const struct walk *walk);

/* Fills in the generation, level and game type, from the line's format or else the defaults. */
void pokemon_settle_format(struct reading *reading);

/* Returns the format whose shares serve a reading, or NULL if its generation has none. */
const struct pokemon_format *reading_format(const struct reading *reading);

/* Gives the usual set to each Pokémon that is to have it. */
void pokemon_give_sets(struct reading *reading);

/* Puts the format into the request, if that needs it. */
void pokemon_name_format(struct reading *reading);

/* Returns the address of a format's usage, or of a species' sets in it. */
const char *pokemon_address_usage(const struct reading *reading);

/* Returns the bout in which a part first stands, or that of a goal. */
struct bout bout_of(struct reading *reading, size_t part);

/* Returns what /damage makes of a bout as it stands, or NULL if it is refused or is alone. */
const struct damage_reply *bout_try(const struct bout *bout);

/* Returns a bout's Pokémon as they enter the field, or NULL if it is refused. */
const struct lineup *bout_lineup(const struct bout *bout);

/* Returns the ability that an unnamed one is taken for; NULL in gens 1-2. */
const struct pokemon_ability *part_usual_ability(const struct reading *reading, size_t part);

/* Returns an ability that does nothing, or NULL if the generation has none. */
const struct pokemon_ability *dex_inert_ability(const struct dex *dex);

/* Gives a part an ability that the line has not named, and so is not at work. */
void part_assume_ability(struct reading *reading, size_t part,
                         const struct pokemon_ability *ability);

/* Fills in all that follows from the words, once the formes and abilities are known. */
void pokemon_complete(struct reading *reading);

/* Reads a line of the standard calculator as that meant it; false if it is no such line. */
bool pokemon_resolve_printed(struct reading *reading, bool names_format);

/* Returns the stat that a side's part of the line is about. */
enum battle_stat bout_stat_in_use(const struct bout *bout, enum role role);

/* Gives EVs, IVs, stages and signs their stats, and turns the signs into a nature. */
void bout_place_stats(const struct bout *bout);

/* Takes from each stage what Intimidate, a seed or Meteor Beam will add to it. */
void bout_correct_stages(const struct bout *bout);

/* Meets the conditions of each named ability. */
void bout_activate_abilities(const struct bout *bout);

/* Sets the HP, and whatever else a move's printed power or type reveals. */
void bout_reveal_state(const struct bout *bout);

/* Changes the reading so that the move has its printed power, or notes that nothing does. */
void bout_explain_power(const struct bout *bout);
