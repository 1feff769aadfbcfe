/* Moves. */
#include "dexes.h"

struct move_record {
    struct pokemon_move move;
    unsigned generations;
    int generation; /* of an operator's entry */
};

struct stage_changes {
    int8_t of[STAGED_STAT_COUNT];
};

static bool has_recoil(const void *move)
{
    return ((const struct pokemon_move *)move)->recoil.parts[0] > 0;
}

static bool has_drain(const void *move)
{
    return ((const struct pokemon_move *)move)->drain.parts[0] > 0;
}

#define AS_CHOICE(name) {#name, MOVE_##name},

static bool is_effect(const char *name)
{
    static const struct choice names[] = {MOVE_EFFECTS(AS_CHOICE)};
    static const struct choices effects = CHOICES("effect", names);
    return choice_find(&effects, name, strlen(name)) != NULL;
}

static void check_share(struct decoder *decoder, const char *key, const struct share *share)
{
    if (share->parts[0] > share->parts[1]) {
        decoder_refuse(decoder, key, ERROR_OUT_OF_RANGE, "A share is at most the whole.");
    }
}

static void finish_move(struct decoder *decoder, void *object)
{
    const struct pokemon_move *move = object;
    if (move->min_hits > move->max_hits) {
        decoder_refuse(decoder, "hits", ERROR_CONFLICT, "`min` is above `max`.");
    }
    check_share(decoder, "recoil", &move->recoil);
    check_share(decoder, "drain", &move->drain);
    if (move->effect_name && !is_effect(move->effect_name)) {
        decoder_refuse(decoder, "effect", ERROR_UNKNOWN_NAME,
                       "%s has no special rules to follow. Use the `effect` of a move's record.",
                       text_quoted(decoder->arena, move->effect_name));
    }
}

static void finish_entry(struct decoder *decoder, void *object)
{
    ((struct move_record *)object)->generations = GEN(decoder->edition);
}

// clang-format off
#define MOVE struct pokemon_move
static const struct field item_fields[] = {
    IDENTITY_FIELDS(MOVE),
    CHOICE(MOVE, type, "type", &move_type_choices, .required = true, .doc = "Its type."),
    CHOICE(MOVE, category, "category", &category_choices, .required = true, .doc = "Its category."),
    INT(MOVE, power, "basePower", .required = true, .min = 0, .max = 999,
        .doc = "Its power; 0 if that varies or is none."),
    INT(MOVE, accuracy, "accuracy", .min = 1, .max = 100, .nullable = true,
        .doc = "Its accuracy in percent; null if it never misses."),
};
const struct schema pokemon_move_item_schema = {SCHEMA("PokemonMoveListItem", MOVE, item_fields)};

static const struct field hit_fields[] = {
    INT(MOVE, min_hits, "min", .min = 1, .max = 10, .fallback = 1, .doc = "The fewest."),
    INT(MOVE, max_hits, "max", .min = 1, .max = 10, .fallback = 1, .doc = "The most."),
};
static const struct schema hits_schema = {SCHEMA("PokemonMoveHits", MOVE, hit_fields)};

#define STAGE(stat, key) \
    INT(struct stage_changes, of[stat], key, .min = -6, .max = 6, .doc = "Stages gained, or lost.")
static const struct field stage_fields[] = {
    STAGE(STAT_ATK, "atk"), STAGE(STAT_DEF, "def"), STAGE(STAT_SPA, "spa"), STAGE(STAT_SPD, "spd"),
    STAGE(STAT_SPE, "spe"), STAGE(STAT_ACCURACY, "accuracy"), STAGE(STAT_EVASION, "evasion"),
};
static const struct schema stages_schema = {
    SCHEMA("PokemonMoveStages", struct stage_changes, stage_fields)};

#define SHARE_PART ITEM_INT(int, .min = 1, .max = 100, .doc = "A part.")
static const struct field move_fields[] = {
    EXTENDS(MOVE, &pokemon_move_item_schema),
    INT(MOVE, pp, "pp", .min = 0, .max = 99, .sparse = true, .doc = "Its power points."),
    INT(MOVE, priority, "priority", .min = -7, .max = 5, .doc = "Its priority."),
    CHOICE(MOVE, target, "target", &move_target_choices, .fallback = TARGET_NORMAL,
           .doc = "What it hits; `allAdjacent` and `allAdjacentFoes` are spread moves."),
    GROUP(MOVE, "hits", &hits_schema, .doc = "How many times it hits."),
    INT(MOVE, crit_stage, "critStage", .min = 0, .max = 4, .doc = "Stages of critical-hit ratio."),
    CHOICE_SET(MOVE, flags, "flags", &move_flag_choices,
               .doc = "What kind of move it is, as abilities, items and rules ask."),
    TUPLE(MOVE, recoil.parts, "recoil", SHARE_PART, .shown = has_recoil, .nullable = true,
          .sparse = true,
          .doc = "The share of the damage that its user loses, as numerator and denominator."),
    TUPLE(MOVE, drain.parts, "drain", SHARE_PART, .shown = has_drain, .nullable = true,
          .sparse = true, .doc = "The share that its user regains."),
    INT(MOVE, z_power, "zPower", .min = 1, .max = 999, .nullable = true, .sparse = true,
        .doc = "The power of its Z-move."),
    INT(MOVE, max_power, "maxPower", .min = 1, .max = 999, .nullable = true, .sparse = true,
        .doc = "The power of its Max move."),
    TEXT(MOVE, effect_name, "effect", .max = POKEMON_NAME_LIMIT, .nullable = true, .sparse = true,
         .doc = "The move whose special rules it follows."),
    OBJECT(MOVE, user_stages, "userStages", &stages_schema, .terse = true, .rare = true,
           .doc = "What it does for certain to its user's stages, by stat. With the flag "
                  "`needsSereneGrace`, this and the next two need that ability."),
    OBJECT(MOVE, target_stages, "targetStages", &stages_schema, .terse = true, .rare = true,
           .doc = "What it does for certain to its target's stages."),
    CHOICE(MOVE, inflicts, "inflicts", &ailment_choices, .nullable = true, .sparse = true,
           .doc = "The status that it inflicts for certain."),
};
const struct schema pokemon_move_schema = {
    SCHEMA("PokemonMove", MOVE, move_fields), .finish = finish_move};

static const struct field stored_fields[] = {
    GENS_FIELD(struct move_record, generations),
    INLINE(struct move_record, move, &pokemon_move_schema),
};
static const struct schema stored_schema = {SCHEMA("StoredMove", struct move_record, stored_fields)};

static const struct field entry_fields[] = {
    GEN_FIELD(struct move_record, generation),
    INLINE(struct move_record, move, &pokemon_move_schema),
};
static const struct schema entry_schema = {
    SCHEMA("MoveEntry", struct move_record, entry_fields), .finish = finish_entry};
// clang-format on

/* Gives a move the number by which learnsets know its name: the next, if that name is new. */
static void number_move(struct loader *loader, struct pokemon_move *move, struct name_key key)
{
    struct name_index *serials = &loader->catalog->pokemon->move_serials;
    const uint16_t *known = name_index_find_key(serials, key);
    move->serial = known ? *known : serials->count;
    if (serials->count > UINT16_MAX) {
        loader_fail(loader, "there are too many moves");
    } else if (!known) {
        loader_index(loader, serials, move->name, &move->serial);
    }
}

static void bind_effect(struct pokemon_data *data, struct move_record *record)
{
    struct pokemon_move *move = &record->move;
    const char *name = move->effect_name ? move->effect_name : move->name;
    move->effect_name = move->effect ? name : NULL;
    for (int generation = 1; move->effect && generation < GENERATION_LIMIT; generation++) {
        if ((record->generations & GEN(generation)) && strcmp(name, move->name) == 0) {
            data->dexes[generation].moves_by_effect[move->effect] = move;
        }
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

static void load_moves(struct loader *loader)
{
    static const char *const spellings[] = {MOVE_EFFECTS(AS_SPELLING)};
    struct name_index effects = effects_make(loader, spellings, COUNT_OF(spellings));
    struct pokemon_data *data = loader->catalog->pokemon;
    struct records records = loader_read(loader, &pokemon_move_kind);
    struct move_record *moves = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct move_record *record = &moves[index];
        struct name_key key =
            dexes_index(loader, offsetof(struct dex, moves), record->generations, record);
        number_move(loader, &record->move, key);
        record->move.effect = effects_find(&effects, record->move.effect_name, key);
        bind_effect(data, record);
    }
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        find_forms(&data->dexes[generation]);
    }
    formats_rebind(loader);
}

const struct record_kind pokemon_move_kind = {"pokemon_move", "pokemon-moves.jsonl", &stored_schema,
                                              &entry_schema, load_moves};
