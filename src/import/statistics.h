/* Smogon's monthly files as formats: what the readers of their two forms share. */
#pragma once

#include "checking.h"

enum share_list {
    LIST_ABILITIES,
    LIST_ITEMS,
    LIST_MOVES,
    LIST_TERA_TYPES,
    LIST_SPREADS,
    LIST_COUNT,
};

/* What Smogon calls each list, and what a format's record does. */
extern const struct share_list_names {
    const char *heading;
    const char *key;
} share_lists[LIST_COUNT];

/* A name as the file spells it. */
struct tally {
    const char *name;
    double share;
    size_t position; /* in the file, which settles a tie */
};

struct tallies {
    struct tally *items;
    size_t count;
};

struct counted_species {
    struct tally usage; /* its share is below 0 if the file gives none */
    double weight;
    struct tallies lists[LIST_COUNT];
};

/* One file. Its arena outlasts the scratch one, which is rewound after each species. */
struct statistics {
    struct custom_data *data;
    const char *path;
    struct arena arena;
    struct counted_species *species;
    size_t species_count;
};

/* statistics.c */

/* Returns statistics with no species; release their arena afterwards. */
struct statistics statistics_start(struct custom_data *data, const char *path);

/* Adds a species with no usage or weight, and returns it until the next; NULL if memory is short.
 */
struct counted_species *statistics_add_species(struct statistics *statistics, const char *name);

/* Appends to a list, copying the name. */
void statistics_add_share(struct statistics *statistics, struct tallies *list, const char *name,
                          double share);

/* Puts the most used first. */
void tallies_sort(struct tallies *list);

/* Adds the file as the draft of a format. `metagame` is the id that the file states, or NULL. */
void statistics_conclude(struct statistics *statistics, const char *metagame);

/* pruning.c */

/* Leaves out of such a draft's record what the catalog lacks; false, after a fault, if that is all.
 */
bool statistics_prune(struct custom_data *data, const struct catalog *catalog,
                      const struct custom_draft *draft, json_t *record);

/* chaos.c and moveset.c */

/* Takes one member of a chaos file's `data`. */
void chaos_add_species(struct statistics *statistics, const char *name, json_t *counts);

/* Tells whether a text is drawn in boxes, as Smogon's tables are. */
bool moveset_matches(const char *text);

/* Reads a moveset file, and concludes unless it has a fault. */
void moveset_read(struct statistics *statistics, const char *text);
