/* The keys and checks that the searches over EVs share. */
#pragma once

#include "presets.h"
#include "reckoner/pokemon/training.h"

extern const struct schema stance_schema;

/* Of a `struct interval` for each stat: the bounds that an inference has found. */
extern const struct schema stat_ranges_schema;

/* A `struct stance` member. */
#define STANCE_FIELD(type, member)               \
    OBJECT(type, member, "self", &stance_schema, \
           .doc = "Keys that replace the Pokémon's, here only.")

/* For a request's `finish`: refuses gens 1-2, `pokemon.curHP`, and `natures` beside its own. */
void decoder_check_trainee(struct decoder *decoder, const struct pokemon *pokemon);

/* Refuses, below `list`/`index`, a stance that is Terastallized with no Tera type. */
void decoder_check_stance(struct decoder *decoder, const char *list, size_t index,
                          const struct stance *stance, const struct pokemon *pokemon);
