/* Learnsets, each held as what it adds to another. */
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
    const struct learnset *inherited = loading_find(&loading->data->learnsets, row, 1);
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

static void read_move(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct learnset *learnset = loading_parent(loader, loading, row);
    const uint16_t *serial = loading_find(&loading->data->move_serials, row, 1);
    if (!learnset || !serial) {
        loader_fail(loader, "a learnset cannot have the move \"%s\"", loader_text(loader, row, 1));
        return;
    }
    struct learned_move *moves =
        arena_extend(loader->arena, learnset->moves, learnset->count, sizeof *moves);
    if (moves) {
        learnset->moves = moves;
        moves[learnset->count++] = (struct learned_move){*serial, sqlite3_column_int(row, 2)};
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
    loader_each(loader,
                "SELECT learner_id, move, generations FROM pokemon_learnset ORDER BY learner_id",
                read_move, loading);
}
