/* What the files of Pokémon's typed lines share. */
#pragma once

#include "query/reading.h"
#include "reckoner/api/pokemon/damage.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"

enum pokemon_question {
    ASK_DAMAGE = 1 << 0,
    ASK_ODDS = 1 << 1,
    ASK_SOLVE = 1 << 2,
    ASK_INFER = 1 << 3,
    ASK_STATS = 1 << 4,
    ASK_WEAKNESS = 1 << 5,
    ASK_RECORD = 1 << 6,
};

/* Each part of a line is one Pokémon. */
enum pokemon_part {
    ATTACKING = 1 << 0,
    DEFENDING = 1 << 1,
    SUBJECT = 1 << 2, /* alone, or the one to train */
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

/* The steps of `struct game`. */
void pokemon_judge(struct reading *reading);
void pokemon_resolve(struct reading *reading);
void pokemon_build(const struct reading *reading, struct errand *errand);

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

/* Reads a line that the standard calculator printed as that meant it; false if it is no such line.
 */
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
