/* OpenFront's maps. */
#include "catalog/loader.h"
#include "reckoner/catalog/openfront.h"

static const struct name_index *map_index(const struct decoder *decoder)
{
    return &decoder->catalog->openfront->maps;
}

const struct name_source openfront_map_names = {
    "map", map_index,
    .advice = "On a map that is not listed, give each player's troop cap in place of a share."};

static const struct field map_fields[] = {
    TEXT(struct openfront_map, id, "id", .required = true, .min = 1, .max = 60, .column = "game_id",
         .doc = "The game's name for its folder. Send this or `name` as `map`."),
    TEXT(struct openfront_map, name, "name", .required = true, .min = 1, .max = 60,
         .doc = "As the lobby shows it."),
    INT(struct openfront_map, land_tiles, "landTiles", .required = true, .min = 1,
        .max = OPENFRONT_MAX_TILES, .doc = "Its tiles of land."),
    INT(struct openfront_map, compact_land_tiles, "compactLandTiles", .required = true, .min = 1,
        .max = OPENFRONT_MAX_TILES, .doc = "The same, in a lobby with a compact map."),
};
const struct schema openfront_map_schema = {
    SCHEMA("OpenFrontMap", struct openfront_map, map_fields)};

static void load_maps(struct loader *loader)
{
    struct name_index *index = &loader->catalog->openfront->maps;
    struct records records = loader_read(loader, &openfront_map_kind);
    const struct openfront_map *maps = records.items;
    for (size_t position = 0; position < records.count; position++) {
        const struct openfront_map *map = &maps[position];
        loader_index(loader, index, map->name, map);
        name_index_alias(index, loader->arena, map->id, map->name);
    }
}

const struct record_kind openfront_map_kind = {"openfront_map", "openfront-maps.jsonl",
                                               &openfront_map_schema, .load = load_maps};
