/* What Pokémon's kinds of record share. */
#pragma once

#include "catalog/loader.h"
#include "reckoner/catalog/pokemon.h"

/* The generations that a built-in record serves. Its names are looked up in the first. */
#define GENS_FIELD(type, member)                                                                  \
    CHOICE_SET(type, member, "gens", &generation_choices, .required = true, .sets_edition = true, \
               .packed = true)

#define AS_SPELLING(name) #name,

/* Returns an index of the values of an effect enum, from 1, by their spellings. */
struct name_index effects_make(struct loader *loader, const char *const *spellings, size_t count);

/* Returns the effect that `borrowed` spells or, if that is NULL, a record's own name; or 0. */
uint16_t effects_find(const struct name_index *effects, const char *borrowed, struct name_key own);

/* Returns the index at `offset` in a generation's dex. */
struct name_index *dexes_index_at(const struct loader *loader, int generation, size_t offset);

/* Adds a record to that index in each of `generations`, and returns the key of its name. */
struct name_key dexes_index(struct loader *loader, size_t offset, unsigned generations,
                            const void *record);

/* Points the formats at the species and moves that have since taken others' places. */
void formats_rebind(struct loader *loader);
