/* POST /v1/openfront/troops */
#include <math.h>

#include "fields.h"
#include "wording.h"

static void finish_query(struct decoder *decoder, void *object)
{
    const struct openfront_basis *basis = decoder->root;
    struct openfront_growth_query *query = object;
    if (decoder_given(decoder, "troops")) {
        openfront_convert_troops(decoder, "troops", &query->player.troops);
    } else {
        query->player.troops = openfront_start_troops(&basis->ruleset->constants, &query->player);
    }
    openfront_convert_troops(decoder, "targetTroops", &query->target_troops);
}

static const struct field query_fields[] = {
    INT(struct openfront_growth_query, player.tiles, "tiles", .required = true, .min = 1,
        .max = OPENFRONT_MAX_TILES, .doc = "Tiles owned."),
    INT(struct openfront_growth_query, player.troops, "troops", .max = OPENFRONT_MAX_TROOPS,
        .no_default = true,
        .doc = "Troops at home; by default, those that the player starts with."),
    PLAYER_TYPE_FIELD(struct openfront_growth_query, player.type),
    INLINE(struct openfront_growth_query, player, &openfront_development_schema),
    FORECAST_TICKS_FIELD(struct openfront_growth_query, ticks),
    INT(struct openfront_growth_query, target_troops, "targetTroops", .max = OPENFRONT_MAX_TROOPS,
        GIVEN(struct openfront_growth_query, has_target),
        .doc = "Adds `ticksToTarget` to the reply."),
    WANTS_SERIES_FIELD(struct openfront_growth_query),
};
static const struct schema query_schema = {
    SCHEMA("OpenFrontGrowthQuery", struct openfront_growth_query, query_fields),
    .finish = finish_query};

static const struct field request_fields[] = {
    INLINE(struct openfront_troops_request, basis, &openfront_basis_schema),
    INLINE(struct openfront_troops_request, query, &query_schema),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontTroopsRequest", struct openfront_troops_request, request_fields)};

static const struct field best_fields[] = {
    TROOPS(struct openfront_best_growth, troops, "troops", .doc = "Troops at home."),
    REAL(struct openfront_best_growth, ratio, "ratio", .doc = "Their share of the cap."),
    TROOPS(struct openfront_best_growth, growth_per_tick, "growthPerTick",
           .doc = "Troops gained in a tick."),
};
static const struct schema best_schema = {
    SCHEMA("OpenFrontBestGrowth", struct openfront_best_growth, best_fields)};

static const struct field point_fields[] = {
    SERIES_TICK_FIELD(struct openfront_troops_point),
    TROOPS(struct openfront_troops_point, troops, "troops", .doc = "Troops at home."),
};
static const struct schema point_schema = {
    SCHEMA("OpenFrontTroopsPoint", struct openfront_troops_point, point_fields)};

static const struct field growth_fields[] = {
    TROOPS(struct openfront_growth, max_troops, "maxTroops", .doc = "The troop cap."),
    REAL(struct openfront_growth, ratio, "ratio", .doc = "The troops' share of the cap."),
    TROOPS(struct openfront_growth, growth_per_tick, "growthPerTick",
           .doc = "Troops gained in the next tick, before rounding; negative above the cap."),
    OBJECT(struct openfront_growth, best, "best", &best_schema, .doc = "Where growth is fastest."),
    TROOPS(struct openfront_growth, projected, "projected", .doc = "Troops after `ticks`."),
    INT_OR_NULL(struct openfront_growth, ticks_to_target, "ticksToTarget",
                GIVEN(struct openfront_growth, has_target),
                .doc = "With `targetTroops`: ticks until then; null if 36,000 are not enough."),
    SERIES_FIELD(struct openfront_growth, struct openfront_troops_point, &point_schema),
};
static const struct schema growth_schema = {
    SCHEMA("OpenFrontGrowth", struct openfront_growth, growth_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_troops_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_troops_reply, growth, &growth_schema),
    NOTES_FIELD(struct openfront_troops_reply, heading.notes),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontTroopsReply", struct openfront_troops_reply, reply_fields)};

static void say_target(struct wording *wording, int target_troops, int ticks)
{
    wording_troops(wording, "; ", target_troops);
    if (ticks == OPENFRONT_NONE) {
        wording_say(wording, " is out of reach");
    } else if (ticks == 0) {
        wording_say(wording, " is already reached");
    } else {
        wording_time(wording, " takes ", ticks);
    }
}

static void summarise(struct wording *wording, const struct openfront_growth_query *query,
                      const struct openfront_growth *growth)
{
    double ticks_per_second = wording->constants->ticks_per_second;
    wording_troops(wording, "", query->player.troops);
    wording_troops(wording, " of ", growth->max_troops);
    wording_number(wording, " troops (", round(100 * growth->ratio));
    if (growth->ratio > 1) {
        wording_say(wording, "%), above the cap");
    } else {
        wording_troops(wording, "%), growing ", growth->growth_per_tick * ticks_per_second);
        wording_say(wording, "/s");
    }
    wording_troops(wording, "; fastest at ", growth->best.troops);
    wording_troops(wording, " (", growth->best.growth_per_tick * ticks_per_second);
    wording_troops(wording, "/s); ", growth->projected);
    wording_time(wording, " after ", query->ticks);
    if (query->has_target) {
        say_target(wording, query->target_troops, growth->ticks_to_target);
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_troops_request *request = typed_request;
    struct openfront_troops_reply *reply = typed_reply;
    if (!openfront_forecast_growth(&request->basis.ruleset->constants, &request->query, call->arena,
                                   call->budget, &reply->growth)) {
        return false;
    }
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    wording_note_growth(&wording, &request->query.player);
    summarise(&wording, &request->query, &reply->growth);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_troops_reply, heading.summary, heading.notes)

const struct operation openfront_troops_operation = {
    .id = "openfrontTroops",
    .title = "Troop cap and growth",
    .description = "The troop cap, growth now and at its fastest, and the troops to come.",
    .example = "{\"troopUnits\":\"screen\",\"tiles\":10000,\"troops\":10000,\"cityLevels\":2,"
               "\"targetTroops\":80000}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
};
