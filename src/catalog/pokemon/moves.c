/* Moves, their flags and their changes of stage. */
#include <string.h>

#include "loading.h"

/* Returns the number by which learnsets know a move's name, giving it one if it has none. */
static uint16_t serial_of(struct loader *loader, struct name_index *serials, const char *name)
{
    const uint16_t *known = name_index_find(serials, name, strlen(name));
    if (known) {
        return *known;
    }
    uint16_t *serial = ARENA_NEW(loader->arena, uint16_t);
    if (!serial || serials->count > UINT16_MAX) {
        loader_fail(loader, "there are too many moves");
        return 0;
    }
    *serial = serials->count;
    name_index_add(serials, loader->arena, name, serial);
    return *serial;
}

static struct share read_share(sqlite3_stmt *row, int column)
{
    return (struct share){{sqlite3_column_int(row, column), sqlite3_column_int(row, column + 1)}};
}

static void bind_effect(struct loader *loader, struct loading *loading, struct pokemon_move *move,
                        const char *borrowed, unsigned generations)
{
    move->effect = loading_effect(loading, borrowed ? borrowed : move->name);
    if (!move->effect) {
        if (borrowed) {
            loader_fail(loader, "%s has the unknown effect \"%s\"", move->name, borrowed);
        }
        return;
    }
    move->effect_name = borrowed ? borrowed : move->name;
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        if ((generations & GEN(generation)) && strcmp(move->effect_name, move->name) == 0) {
            loading->data->dexes[generation].moves_by_effect[move->effect] = move;
        }
    }
}

static void read_move(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct loading *loading = context;
    struct pokemon_move *move =
        loading_record(loader, loading, sqlite3_column_int64(row, 0), sizeof *move);
    if (!move) {
        return;
    }
    unsigned generations = sqlite3_column_int(row, 2);
    move->name = loader_text(loader, row, 1);
    move->serial = serial_of(loader, &loading->data->move_serials, move->name);
    bind_effect(loader, loading, move, loader_text(loader, row, 3), generations);
    move->type = loader_choice(loader, row, 4, &move_type_choices, TYPE_NONE);
    move->category = loader_choice(loader, row, 5, &category_choices, CATEGORY_NONE);
    move->target = loader_choice(loader, row, 6, &move_target_choices, TARGET_NONE);
    move->power = sqlite3_column_int(row, 7);
    move->z_power = sqlite3_column_int(row, 8);
    move->max_power = sqlite3_column_int(row, 9);
    move->accuracy = sqlite3_column_int(row, 10);
    move->pp = sqlite3_column_int(row, 11);
    move->priority = (int8_t)sqlite3_column_int(row, 12);
    move->min_hits = sqlite3_column_int(row, 13);
    move->max_hits = sqlite3_column_int(row, 14);
    move->crit_stage = sqlite3_column_int(row, 15);
    move->recoil = read_share(row, 16);
    move->drain = read_share(row, 18);
    move->inflicts = loader_choice(loader, row, 20, &ailment_choices, AILMENT_NONE);
    loading_index(loader, loading, offsetof(struct dex, moves), generations, move->name, move);
}

static void read_flag(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct pokemon_move *move = loading_parent(loader, context, row);
    if (move) {
        move->flags |= 1ULL << loader_choice(loader, row, 1, &move_flag_choices, 0);
    }
}

static void read_stage(struct loader *loader, sqlite3_stmt *row, void *context)
{
    struct pokemon_move *move = loading_parent(loader, context, row);
    if (move) {
        int8_t *stages = sqlite3_column_int(row, 1) ? move->user_stages : move->target_stages;
        stages[loader_choice(loader, row, 2, &stat_choices, 0)] =
            (int8_t)sqlite3_column_int(row, 3);
    }
}

/* Finds the Z-move and the Max move of each type. */
static void find_forms(struct dex *dex)
{
    for (size_t index = 0; index < dex->moves.count; index++) {
        const struct pokemon_move *move = dex->moves.entries[index].record;
        if ((move->flags & (FLAG(INHERITS_POWER) | FLAG(GIGANTAMAX))) == FLAG(INHERITS_POWER)) {
            (move->flags & FLAG(Z_MOVE) ? dex->z_moves : dex->max_moves)[move->type] = move;
        }
    }
}

void load_moves(struct loader *loader, struct loading *loading)
{
    static const char *const effects[] = {MOVE_EFFECTS(AS_SPELLING)};
    loading_start(loader, loading, effects, COUNT_OF(effects));
    loader_each(loader,
                "SELECT id, name, generations, effect, type, category, target, base_power,"
                " z_power, max_power, accuracy, pp, priority, min_hits, max_hits, crit_stage,"
                " recoil_numerator, recoil_denominator, drain_numerator, drain_denominator,"
                " inflicts FROM pokemon_move ORDER BY id",
                read_move, loading);
    loader_each(loader, "SELECT move_id, flag FROM pokemon_move_flag ORDER BY move_id", read_flag,
                loading);
    loader_each(loader,
                "SELECT move_id, whose = 'user', stat, stages FROM pokemon_move_stage"
                " ORDER BY move_id",
                read_stage, loading);
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        find_forms(&loading->data->dexes[generation]);
    }
}
