#include "sides.h"

#include "reckoner/base/text.h"

enum {
    USUAL_ATTACKER_TILES = 1000
};

static void finish_side(struct decoder *decoder, void *object)
{
    const struct openfront_side *side = object;
    if (side->has_land_percent && side->land_percent == 0) {
        decoder_refuse(decoder, "landPercent", ERROR_OUT_OF_RANGE, "Must be above 0.");
    } else if (side->has_tiles + side->has_max_troops + side->has_land_percent > 1) {
        bool is_cap_second = side->has_tiles && side->has_max_troops;
        decoder_refuse(
            decoder, is_cap_second ? "maxTroops" : "landPercent", ERROR_CONFLICT,
            "Give a player's size in one way: tiles, the troop cap or a share of the land.");
    }
}

static const struct field side_fields[] = {
    INT(struct openfront_side, player.tiles, "tiles", .min = 1, .max = OPENFRONT_MAX_TILES,
        GIVEN(struct openfront_side, has_tiles),
        .doc = "Tiles owned. Give this, `maxTroops` or `landPercent`; an attacker with none of "
               "them has 1,000."),
    INT(struct openfront_side, max_troops, "maxTroops", .max = OPENFRONT_MAX_TROOPS,
        GIVEN(struct openfront_side, has_max_troops),
        .doc = "The troop cap, as hovering over the player shows it. With `cityLevels` it gives "
               "the tiles."),
    REAL(struct openfront_side, land_percent, "landPercent", .max = 100,
         GIVEN(struct openfront_side, has_land_percent),
         .doc = "The leaderboard's share of the land, above 0. With `map` it gives the tiles."),
    INT(struct openfront_side, player.city_levels, "cityLevels", .max = OPENFRONT_MAX_SUMMED_LEVELS,
        GIVEN(struct openfront_side, has_city_levels),
        .doc = "The levels of all finished cities, added up. By default, the fewest whose cap "
               "holds the troops; but 0 with `maxTroops`, and for an attacker."),
    PLAYER_TYPE_FIELD(struct openfront_side, player.type),
    CHOICE(struct openfront_side, player.difficulty, "difficulty", &openfront_difficulties,
           .fallback = OPENFRONT_MEDIUM, .doc = "The game's difficulty. It affects nations only."),
};
const struct schema openfront_side_schema = {
    SCHEMA("OpenFrontSide", struct openfront_side, side_fields), .finish = finish_side};

static const struct field world_fields[] = {
    NAME(struct openfront_world, map, "map", &openfront_map_names, .no_default = true,
         .doc = "For `landPercent`: an id or a name from `/v1/openfront/maps`."),
    BOOL(struct openfront_world, is_compact, "compact", .doc = "The lobby has a compact map."),
};
const struct schema openfront_world_schema = {
    SCHEMA("OpenFrontWorld", struct openfront_world, world_fields)};

static const struct field size_fields[] = {
    INT(struct openfront_player, tiles, "tiles", .doc = "Tiles owned, as given or worked out."),
    INT(struct openfront_player, city_levels, "cityLevels",
        .doc = "City levels, as given or worked out."),
};
const struct schema openfront_size_schema = {
    SCHEMA("OpenFrontSize", struct openfront_player, size_fields)};

void openfront_choose_units(struct decoder *decoder, struct openfront_basis *basis,
                            const struct openfront_side *side)
{
    if ((side->has_max_troops || side->has_land_percent) && !decoder_given(decoder, "troopUnits")) {
        basis->troop_units = OPENFRONT_SCREEN_TROOPS;
    }
}

static const char *path_to(const struct decoder *decoder, struct standing standing, const char *key)
{
    return text_format(decoder->arena, "%s%s", standing.path, key);
}

static void size_by_cap(struct decoder *decoder, struct openfront_side *side, const char *path)
{
    const struct openfront_basis *basis = decoder->root;
    const struct openfront_constants *constants = &basis->ruleset->constants;
    if (!openfront_convert_troops(decoder, path, &side->max_troops)) {
        return;
    }
    side->player.tiles = openfront_tiles_of_cap(constants, &side->player, side->max_troops);
    if (side->player.tiles == OPENFRONT_NONE) {
        double unit = openfront_troop_unit(basis);
        decoder_refuse(decoder, path, ERROR_CONFLICT,
                       "The cap of a %s with %d city levels is from %.0f to %.0f, not %.0f. Check "
                       "the cities and the kind of player.",
                       choice_name(&openfront_player_types, side->player.type),
                       side->player.city_levels,
                       openfront_troop_cap(constants, &side->player, 1) / unit,
                       openfront_troop_cap(constants, &side->player, OPENFRONT_MAX_TILES) / unit,
                       side->max_troops / unit);
    }
}

static void size_by_share(struct openfront_side *side, struct standing standing)
{
    const struct openfront_map *map = standing.world->map;
    int land = standing.world->is_compact ? map->compact_land_tiles : map->land_tiles;
    side->player.tiles = openfront_tiles_of_share(land, standing.fallout_ratio, side->land_percent);
}

void openfront_complete_side(struct decoder *decoder, struct openfront_side *side,
                             struct standing standing)
{
    const struct openfront_basis *basis = decoder->root;
    struct openfront_player *player = &side->player;
    openfront_convert_troops(decoder, path_to(decoder, standing, "troops"), &player->troops);
    if (side->has_max_troops) {
        size_by_cap(decoder, side, path_to(decoder, standing, "maxTroops"));
    } else if (side->has_land_percent && standing.world->map) {
        size_by_share(side, standing);
    } else if (side->has_land_percent) {
        decoder_refuse(decoder, "map", ERROR_REQUIRED, "A share of the land needs \"map\".");
    } else if (!side->has_tiles && standing.is_attacker) {
        player->tiles = USUAL_ATTACKER_TILES;
    } else if (!side->has_tiles) {
        decoder_refuse(decoder, path_to(decoder, standing, "tiles"), ERROR_REQUIRED,
                       "\"tiles\", \"maxTroops\" or \"landPercent\" is required.");
    }
    if (!side->has_city_levels && !side->has_max_troops && !standing.is_attacker) {
        player->city_levels = openfront_fewest_city_levels(&basis->ruleset->constants, player);
    }
}
