/* What the readers of Pokémon's tables share. */
#pragma once

#include "catalog/loader.h"
#include "reckoner/pokemon/dex.h"

struct parent {
    sqlite3_int64 id;
    void *record;
};

struct loading {
    struct pokemon_data *data;
    struct name_index effects; /* of the kind being read; each record is a uint8_t */
    struct parent *parents;    /* the records of the kind being read, by ascending id */
    size_t parent_count;
    size_t next_parent;
};

/* Starts on a kind of record. `effects` spells the values of its effect enum, from 1. */
void loading_start(struct loader *loader, struct loading *loading, const char *const *effects,
                   size_t effect_count);

/* Returns the effect that a name spells, or 0. */
uint8_t loading_effect(const struct loading *loading, const char *name);

/* Returns a zeroed record, noted as the parent of the rows that name `id`; or NULL. */
void *loading_record(struct loader *loader, struct loading *loading, sqlite3_int64 id, size_t size);

/* Returns the record whose id is a row's first column. It is quickest by ascending id. */
void *loading_parent(struct loader *loader, struct loading *loading, sqlite3_stmt *row);

/* Adds a record to one index, at `offset` in a dex, in each of `generations`. */
void loading_index(struct loader *loader, struct loading *loading, size_t offset,
                   unsigned generations, const char *name, const void *record);

/* Each reads some tables, in this order. */
void load_traits(struct loader *loader, struct loading *loading);
void load_moves(struct loader *loader, struct loading *loading);
void load_learnsets(struct loader *loader, struct loading *loading);
void load_species(struct loader *loader, struct loading *loading);

#define AS_SPELLING(name) #name,
