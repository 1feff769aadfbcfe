/* Names by generation. */
#include "dexes.h"

#include "reckoner/pokemon/matchup.h"
#include "reckoner/schema/encoder.h"

const struct dex *decoder_dex(const struct decoder *decoder)
{
    return &decoder->catalog->pokemon->dexes[decoder->edition];
}

void decoder_check_level(struct decoder *decoder, int level)
{
    if (decoder->edition == GENERATION_CHAMPIONS && level && level != CHAMPIONS_LEVEL) {
        decoder_refuse(decoder, "level", ERROR_OUT_OF_RANGE, "Champions has only level %d.",
                       CHAMPIONS_LEVEL);
    }
}

void decoder_check_points(struct decoder *decoder, enum battle_stat stat, int points)
{
    if (decoder->edition == GENERATION_CHAMPIONS && points > CHAMPIONS_POINTS_MAX) {
        decoder_refuse(decoder, choice_name(&stat_choices, stat), ERROR_OUT_OF_RANGE,
                       "Champions has stat points, from 0 to %d, not %d.", CHAMPIONS_POINTS_MAX,
                       points);
    }
}

static const struct name_index *species_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->species;
}

static const struct name_index *move_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->moves;
}

static const struct name_index *ability_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->abilities;
}

static const struct name_index *item_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->items;
}

static const struct name_index *nature_index(const struct decoder *decoder)
{
    return &decoder_dex(decoder)->natures;
}

const struct name_source species_names = {"species", species_index, .per_edition = true};
const struct name_source move_names = {"move", move_index, .per_edition = true};
const struct name_source ability_names = {"ability", ability_index, .per_edition = true};
const struct name_source item_names = {"item", item_index, .per_edition = true};
const struct name_source held_item_names = {"item", item_index, .per_edition = true,
                                            .nothing = "none"};
const struct name_source nature_names = {"nature", nature_index, .per_edition = true};

/* An entry may have an id, so that a reference route's reply can be imported. */
static void ignore_id(struct decoder *decoder, const struct field *field, json_t *value,
                      void *record)
{
    (void)field;
    (void)record;
    const char *id = NULL;
    decode_value(decoder, ITEM_TEXT(.max = FOLDED_CAPACITY), value, &id);
}

static void encode_id(struct encoder *encoder, const struct field *field, const void *record)
{
    (void)field;
    const char *name = *(const char *const *)record;
    struct folded folded;
    fold_name(name, strlen(name), &folded);
    encode_string(encoder, folded.bytes);
}

const struct custom pokemon_record_id = {ignore_id, encode_id,
                                         .json_schema = "{\"type\":\"string\"}"};

struct name_index effects_make(struct loader *loader, const char *const *spellings, size_t count)
{
    struct name_index effects = {0};
    uint16_t *values = ARENA_ARRAY(loader->arena, uint16_t, count);
    for (size_t index = 0; values && index < count; index++) {
        values[index] = index + 1;
        loader_index(loader, &effects, spellings[index], &values[index]);
    }
    return effects;
}

uint16_t effects_find(const struct name_index *effects, const char *borrowed, struct name_key own)
{
    const uint16_t *effect = borrowed ? name_index_find(effects, borrowed, strlen(borrowed))
                                      : name_index_find_key(effects, own);
    return effect ? *effect : 0;
}

struct name_index *dexes_index_at(const struct loader *loader, int generation, size_t offset)
{
    return (struct name_index *)((char *)&loader->catalog->pokemon->dexes[generation] + offset);
}

struct name_key dexes_index(struct loader *loader, size_t offset, unsigned generations,
                            const void *record)
{
    struct name_key key = name_key_make(loader->arena, *(const char *const *)record);
    for (int generation = 1; generation < GENERATION_LIMIT; generation++) {
        struct name_index *index = dexes_index_at(loader, generation, offset);
        if ((generations & GEN(generation)) &&
            !name_index_add_key(index, loader->arena, key, record)) {
            loader_fail(loader, "cannot index the name \"%s\"", key.name);
        }
    }
    return key;
}
