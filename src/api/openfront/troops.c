/* POST /v1/openfront/troops */
#include <math.h>

#include "remarks.h"
#include "sides.h"

static void finish_request(struct decoder *decoder, void *object)
{
    struct openfront_troops_request *request = object;
    struct openfront_growth_query *query = &request->query;
    struct openfront_side *side = &request->side;
    openfront_choose_units(decoder, &request->basis, side);
    openfront_complete_side(decoder, side, (struct standing){"", &request->world});
    if (!side->has_troops) {
        side->player.troops =
            openfront_start_troops(&request->basis.ruleset->constants, &side->player);
    }
    query->player = side->player;
    openfront_settle_span(decoder, &request->span, &query->ticks);
    openfront_convert_troops(decoder, "targetTroops", &query->target_troops);
}

static const struct field request_fields[] = {
    INLINE(struct openfront_troops_request, basis, &openfront_basis_schema),
    INT(struct openfront_troops_request, side.player.troops, "troops", .max = OPENFRONT_MAX_TROOPS,
        GIVEN(struct openfront_troops_request, side.has_troops),
        .doc = "Troops at home; by default, those that the player starts with."),
    INLINE(struct openfront_troops_request, side, &openfront_side_schema),
    INLINE(struct openfront_troops_request, world, &openfront_world_schema),
    SPAN_FIELDS(struct openfront_troops_request, 600),
    INT(struct openfront_troops_request, query.target_troops, "targetTroops",
        .max = OPENFRONT_MAX_TROOPS, GIVEN(struct openfront_troops_request, query.has_target),
        .doc = "Adds `ticksToTarget` to the reply."),
    WANTS_SERIES_FIELD(struct openfront_troops_request, query.wants_series),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontTroopsRequest", struct openfront_troops_request, request_fields),
    .finish = finish_request};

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
           .doc = "Troops gained in the next tick, before rounding; above the cap it is negative, "
                  "and a loss that happens once."),
    OBJECT(struct openfront_growth, best, "best", &best_schema, .doc = "Where growth is fastest."),
    TROOPS(struct openfront_growth, projected, "projected", .doc = "Troops after `ticks`."),
    INT_OR_NULL(struct openfront_growth, ticks_to_target, "ticksToTarget",
                GIVEN(struct openfront_growth, has_target),
                .doc = "With `targetTroops`: ticks until then; null if 36,000 are not enough."),
    SECONDS_OR_NULL(struct openfront_growth, ticks_to_target, "secondsToTarget",
                    GIVEN(struct openfront_growth, has_target), .doc = "The same in seconds."),
    SERIES_FIELD(struct openfront_growth, struct openfront_troops_point, &point_schema),
};
static const struct schema growth_schema = {
    SCHEMA("OpenFrontGrowth", struct openfront_growth, growth_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_troops_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_troops_reply, player, &openfront_size_schema),
    INLINE(struct openfront_troops_reply, growth, &growth_schema),
    REMARK_FIELDS(struct openfront_troops_reply),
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

static void summarise(struct wording *wording, const struct openfront_troops_request *request,
                      const struct openfront_growth *growth)
{
    const struct openfront_growth_query *query = &request->query;
    double ticks_per_second = wording->constants->ticks_per_second;
    double cap = side_cap(wording, &request->side);
    wording_troops(wording, "", query->player.troops);
    wording_troops(wording, " of ", cap);
    wording_number(wording, " troops (", round(100 * growth->ratio));
    if (growth->ratio > 1 && query->player.troops > cap) {
        wording_troops(wording, "%), above the cap, so ",
                       MIN(-growth->growth_per_tick, query->player.troops));
        wording_say(wording, " are lost at once");
    } else if (growth->ratio > 1) {
        wording_say(wording, "%), at the cap");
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
    reply->player = request->query.player;
    remark_on_growth(&wording, &request->side);
    summarise(&wording, request, &reply->growth);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_troops_reply, heading.summary, heading.retold)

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
    .doubt = openfront_doubt_units,
};
