/* GET /v1/openfront/maps and /v1/openfront/maps/{name} */
#include "reckoner/api/listing.h"
#include "reckoner/api/openfront/operations.h"

static const struct field list_fields[] = {
    LISTING_FIELDS(struct openfront_map, &openfront_map_schema),
};
static const struct schema list_schema = {SCHEMA("OpenFrontMapList", struct listing, list_fields)};

static bool list_maps(struct call *call, const void *request, void *reply)
{
    return listing_fill(call, request, &call->catalog->openfront->maps, NULL, NULL, reply);
}

const struct operation openfront_maps_operation = {
    .id = "openfrontListMaps",
    .title = "List the maps",
    .description = "The maps on which a share of the land can be turned into tiles.",
    .example = "{\"q\":\"europe\"}",
    .request = &listing_request_schema,
    .reply = &list_schema,
    .run = list_maps,
};

static const struct field request_fields[] = {
    NAME(struct openfront_world, map, "name", &openfront_map_names, .required = true,
         .doc = "The map's id or name."),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontMapRequest", struct openfront_world, request_fields)};

static bool get_map(struct call *call, const void *request, void *reply)
{
    (void)call;
    const struct openfront_world *world = request;
    *(struct openfront_map *)reply = *world->map;
    return true;
}

const struct operation openfront_map_operation = {
    .id = "openfrontMap",
    .title = "One map",
    .description = "A map's tiles of land, at its full size and compact.",
    .example = "{\"name\":\"world\"}",
    .request = &request_schema,
    .reply = &openfront_map_schema,
    .run = get_map,
};
