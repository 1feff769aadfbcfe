/*
 * The built-in learnsets, each held as what it adds to another. They alone have no field table: a
 * row for each move would be half the work of starting, so learnsets.sql packs them.
 */
#include "dexes.h"

/* Both arrays are by id, from 1. */
struct learning {
    struct learnset *learnsets;
    const uint16_t **serials;
    size_t serial_count;
};

static const void *find(const struct name_index *index, sqlite3_stmt *row, int column)
{
    const char *name = (const char *)sqlite3_column_text(row, column);
    return name ? name_index_find(index, name, strlen(name)) : NULL;
}

static struct learnset *learnset_of(const struct learning *learning, sqlite3_stmt *row)
{
    return &learning->learnsets[sqlite3_column_int(row, 0)];
}

static void read_learner(struct loader *loader, sqlite3_stmt *row, void *learning)
{
    loader_index(loader, &loader->catalog->pokemon->learnsets, loader_text(loader, row, 1),
                 learnset_of(learning, row));
}

static void read_inheritance(struct loader *loader, sqlite3_stmt *row, void *learning)
{
    struct learnset *learnset = learnset_of(learning, row);
    const struct learnset *inherited = find(&loader->catalog->pokemon->learnsets, row, 1);
    const struct learnset *ancestor = inherited;
    while (ancestor && ancestor != learnset) {
        ancestor = ancestor->inherits;
    }
    if (!inherited || ancestor) {
        loader_fail(loader, "a learnset cannot inherit from \"%s\"", loader_text(loader, row, 1));
        return;
    }
    learnset->inherits = inherited;
}

static void read_learnable(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct learning *learning = context;
    learning->serials[sqlite3_column_int(row, 0)] =
        find(&loader->catalog->pokemon->move_serials, row, 1);
}

static void learn(struct loader *loader, const struct learning *learning, struct learnset *learnset,
                  size_t id, unsigned generations)
{
    if (id > learning->serial_count || !learning->serials[id]) {
        loader_fail(loader, "a learnset has an unknown move, learnable %zu", id);
        return;
    }
    learnset->moves[learnset->count++] = (struct learned_move){*learning->serials[id], generations};
}

/* Makes room for a list's moves. Growing a move at a time would be slower, and leave gaps. */
static bool lengthen(struct arena *arena, struct learnset *learnset, const char *list)
{
    size_t count = learnset->count + 1;
    for (; *list; list++) {
        count += *list == ',';
    }
    size_t size = sizeof *learnset->moves;
    learnset->moves = arena_grow(arena, learnset->moves, learnset->count * size, count * size);
    return learnset->moves != NULL;
}

/* The list is as SQLite writes one: "[4,8,15]". strtoul would add a fifteenth to start-up. */
static void read_moves(struct loader *loader, sqlite3_stmt *row, void *learning)
{
    struct learnset *learnset = learnset_of(learning, row);
    unsigned generations = sqlite3_column_int(row, 1);
    const char *mark = (const char *)sqlite3_column_text(row, 2);
    if (!mark || !lengthen(loader->arena, learnset, mark)) {
        loader->arena->failed = true;
        return;
    }
    while (*mark == '[' || *mark == ',') {
        size_t id = 0;
        for (mark++; *mark >= '0' && *mark <= '9'; mark++) {
            id = 10 * id + (size_t)(*mark - '0');
        }
        learn(loader, learning, learnset, id, generations);
    }
}

static void load_learnsets(struct loader *loader)
{
    size_t learner_count = loader_count(loader, "pokemon_learner");
    struct learning learning = {.serial_count = loader_count(loader, "pokemon_learnable")};
    learning.learnsets = ARENA_ARRAY(loader->arena, struct learnset, learner_count + 1);
    learning.serials = ARENA_ARRAY(loader->arena, const uint16_t *, learning.serial_count + 1);
    loader_each(loader, "SELECT id, species FROM pokemon_learner", read_learner, &learning);
    loader_each(loader, "SELECT id, inherits FROM pokemon_learner WHERE inherits IS NOT NULL",
                read_inheritance, &learning);
    loader_each(loader, "SELECT id, move FROM pokemon_learnable", read_learnable, &learning);
    loader_each(loader, "SELECT learner_id, gens, learnable_ids FROM pokemon_learnset", read_moves,
                &learning);
}

const struct record_kind pokemon_learnset_kind = {
    .file = "pokemon-learnsets.jsonl", .load = load_learnsets, .script = "pokemon/learnsets.sql"};
