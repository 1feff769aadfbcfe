/* Learnsets, each held as what it adds to another. */
#include <stdlib.h>

#include "loading.h"

static void read_learner(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct learnset *learnset =
        loading_record(loader, loading, sqlite3_column_int64(row, 0), sizeof *learnset);
    if (learnset) {
        name_index_add(&loading->data->learnsets, loader->arena, loader_text(loader, row, 1),
                       learnset);
    }
}

static void read_inheritance(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct learnset *learnset = loading_parent(loader, loading, row);
    const struct learnset *inherited = loader_find(&loading->data->learnsets, row, 1);
    const struct learnset *ancestor = inherited;
    while (ancestor && ancestor != learnset) {
        ancestor = ancestor->inherits;
    }
    if (!learnset || !inherited || ancestor) {
        loader_fail(loader, "a learnset cannot inherit from \"%s\"", loader_text(loader, row, 1));
        return;
    }
    learnset->inherits = inherited;
}

/* The serials of the moves that this database's learnsets name, by its own numbers for them. */
struct learnables {
    struct loading *loading;
    const uint16_t **serials;
    size_t limit;
};

/* The highest number comes first, and sizes the array. */
static void read_learnable(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct learnables *learnables = context;
    size_t id = (uint16_t)sqlite3_column_int(row, 0);
    if (!learnables->serials) {
        learnables->serials = ARENA_ARRAY(loader->arena, const uint16_t *, id + 1);
        learnables->limit = learnables->serials ? id + 1 : 0;
    }
    if (learnables->serials && id < learnables->limit) {
        learnables->serials[id] = loader_find(&learnables->loading->data->move_serials, row, 1);
    }
}

static void learn(struct loader *loader, const struct learnables *learnables,
                  struct learnset *learnset, size_t id, unsigned generations)
{
    if (id >= learnables->limit || !learnables->serials[id]) {
        loader_fail(loader, "a learnset has an unknown move, learnable %zu", id);
        return;
    }
    struct learned_move *moves =
        arena_extend(loader->arena, learnset->moves, learnset->count, sizeof *moves);
    if (moves) {
        learnset->moves = moves;
        moves[learnset->count++] = (struct learned_move){*learnables->serials[id], generations};
    }
}

/* The list is as SQLite writes one: "[4,8,15]". */
static void read_moves(struct loader *loader, sqlite3_stmt *row, void *context)
{
    const struct learnables *learnables = context;
    struct learnset *learnset = loading_parent(loader, learnables->loading, row);
    unsigned generations = sqlite3_column_int(row, 1);
    const char *mark = (const char *)sqlite3_column_text(row, 2);
    while (learnset && mark && (*mark == '[' || *mark == ',')) {
        char *end = NULL;
        learn(loader, learnables, learnset, strtoul(mark + 1, &end, 10), generations);
        mark = end;
    }
}

void load_learnsets(struct loader *loader, struct loading *loading)
{
    loading_start(loader, loading, NULL, 0);
    loader_each(loader, "SELECT id, species FROM pokemon_learner ORDER BY id", read_learner,
                loading);
    loader_each(loader,
                "SELECT id, inherits FROM pokemon_learner WHERE inherits IS NOT NULL ORDER BY id",
                read_inheritance, loading);
    struct learnables learnables = {loading};
    loader_each(loader, "SELECT id, move FROM pokemon_learnable ORDER BY id DESC", read_learnable,
                &learnables);
    loader_each(
        loader,
        "SELECT learner_id, generations, learnable_ids FROM pokemon_learnset ORDER BY learner_id",
        read_moves, &learnables);
}
