/* GET /v1/dnd/builds and /v1/dnd/builds/{name} */
#include "reckoner/api/dnd/reference.h"

static const struct field list_fields[] = {LISTING_FIELDS(struct dnd_build, &dnd_build_schema)};
static const struct schema list_schema = {SCHEMA("DndBuildList", struct listing, list_fields)};

static bool list_builds(struct call *call, const void *request, void *reply)
{
    return dnd_list(call, request, &dnd_listed_edition(call, request)->builds, reply);
}

const struct operation dnd_builds_operation = {
    .id = "dndListBuilds",
    .title = "List the builds",
    .description = "The stored characters, which other routes take by name.",
    .example = "{\"q\":\"fighter\"}",
    .request = &dnd_list_request_schema,
    .reply = &list_schema,
    .run = list_builds,
};

static const struct field request_fields[] = {DND_RECORD_REQUEST_FIELDS(&dnd_build_names)};
static const struct schema request_schema = {
    SCHEMA("DndBuildRequest", struct dnd_record_request, request_fields)};

static bool get_build(struct call *call, const void *request, void *reply)
{
    (void)call;
    return dnd_copy_record(request, reply, sizeof(struct dnd_build));
}

const struct operation dnd_build_operation = {
    .id = "dndBuild",
    .title = "One build",
    .description = "A stored character.",
    .example = "{\"name\":\"hexblade-paladin\"}",
    .request = &request_schema,
    .reply = &dnd_build_schema,
    .run = get_build,
};
