/* POST /v1/openfront/nuke */
#include "remarks.h"
#include "sides.h"

#define COORDINATE_BOUNDS .min = -OPENFRONT_MAX_COORDINATE, .max = OPENFRONT_MAX_COORDINATE

static const struct field target_fields[] = {
    INT(struct openfront_place, x, "x", COORDINATE_BOUNDS, .doc = "Tiles to the right."),
    INT(struct openfront_place, y, "y", COORDINATE_BOUNDS, .doc = "Tiles downwards."),
};
static const struct schema target_schema = {
    SCHEMA("OpenFrontTarget", struct openfront_place, target_fields)};

static const struct field place_fields[] = {
    INT(struct openfront_place, x, "x", COORDINATE_BOUNDS, .required = true,
        .doc = "Tiles to the right."),
    INT(struct openfront_place, y, "y", COORDINATE_BOUNDS, .required = true,
        .doc = "Tiles downwards."),
};
static const struct schema place_schema = {
    SCHEMA("OpenFrontPlace", struct openfront_place, place_fields)};

static const struct field sam_fields[] = {
    INLINE(struct openfront_sam, place, &place_schema),
    INT(struct openfront_sam, level, "level", .min = 1, .max = OPENFRONT_MAX_LEVEL, .fallback = 1,
        .doc = "Its level, which is also its number of missiles."),
};
static const struct schema sam_schema = {SCHEMA("OpenFrontSam", struct openfront_sam, sam_fields)};

static const struct field victim_fields[] = {
    HOME_TROOPS_FIELD(struct openfront_nuke_request, victim.player.troops),
    INLINE(struct openfront_nuke_request, victim, &openfront_side_schema),
    INT(struct openfront_nuke_request, launch.victim.tiles_hit, "tilesHit",
        .max = OPENFRONT_MAX_TILES_HIT,
        GIVEN(struct openfront_nuke_request, launch.victim.has_tiles_hit),
        .doc = "The victim's tiles in the crater; by default, a whole crater on solid land."),
};
static const struct schema victim_schema = {
    SCHEMA("OpenFrontVictim", struct openfront_nuke_request, victim_fields)};

static const struct field launch_fields[] = {
    CHOICE(struct openfront_launch, weapon, "unit", &openfront_weapons,
           .fallback = OPENFRONT_ATOM_BOMB, .doc = "What is launched."),
    OBJECT(struct openfront_launch, target, "to", &target_schema, .doc = "The target."),
    OBJECT(struct openfront_launch, silo, "from", &place_schema,
           GIVEN(struct openfront_launch, has_silo),
           .doc = "The silo. Without it there is no flight, and a SAM need only cover the target."),
    CHOICE(struct openfront_launch, arc, "arc", &openfront_arcs, .fallback = OPENFRONT_ARC_UP,
           .doc = "Which way the path bends, on the screen."),
    LIST(struct openfront_launch, sams, sam_count, "sams",
         ITEM_OBJECT(struct openfront_sam, &sam_schema), .max = OPENFRONT_MAX_SAMS,
         GIVEN(struct openfront_launch, has_sams), .doc = "Enemy SAM launchers, all loaded."),
    WANTS_SERIES_FIELD(struct openfront_launch, wants_series),
};
static const struct schema launch_schema = {
    SCHEMA("OpenFrontLaunch", struct openfront_launch, launch_fields)};

static void finish_request(struct decoder *decoder, void *object)
{
    struct openfront_nuke_request *request = object;
    if (request->launch.has_victim) {
        openfront_choose_units(decoder, &request->basis, &request->victim);
        openfront_complete_side(decoder, &request->victim,
                                (struct standing){"victim/", &request->world});
        request->launch.victim.player = request->victim.player;
    }
}

static const struct field request_fields[] = {
    INLINE(struct openfront_nuke_request, basis, &openfront_basis_schema),
    INLINE(struct openfront_nuke_request, launch, &launch_schema),
    GROUP(struct openfront_nuke_request, "victim", &victim_schema,
          GIVEN(struct openfront_nuke_request, launch.has_victim), .doc = "Whose land is hit."),
    INLINE(struct openfront_nuke_request, world, &openfront_world_schema),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontNukeRequest", struct openfront_nuke_request, request_fields),
    .finish = finish_request};

static const struct field point_fields[] = {
    SERIES_TICK_FIELD(struct openfront_flight_point),
    REAL(struct openfront_flight_point, x, "x", .doc = "Tiles to the right."),
    REAL(struct openfront_flight_point, y, "y", .doc = "Tiles downwards."),
    BOOL(struct openfront_flight_point, is_targetable, "targetable",
         .doc = "The bomb is near enough to its silo or its target for a SAM to hit it."),
};
static const struct schema point_schema = {
    SCHEMA("OpenFrontFlightPoint", struct openfront_flight_point, point_fields)};

static const struct field interception_fields[] = {
    REAL(struct openfront_interception, range, "range", .doc = "Its range in tiles."),
    BOOL(struct openfront_interception, in_blast, "inBlast",
         .doc = "It stands within the outer radius."),
    BOOL(struct openfront_interception, intercepts, "intercepts",
         .doc = "It can shoot the bomb down."),
    INT_OR_NULL(struct openfront_interception, intercept_tick, "interceptTick",
                .doc = "The first tick of the flight at which it can hit the bomb."),
    INT_OR_NULL(struct openfront_interception, fire_tick, "fireTick",
                .doc = "When it fires for that hit."),
    INT_OR_NULL(struct openfront_interception, last_fire_tick, "lastFireTick",
                .doc = "The last tick at which it can fire and still hit."),
    OBJECT_POINTER(struct openfront_interception, point, "interceptPoint", &point_schema,
                   .nullable = true, .doc = "Where the bomb is at `interceptTick`."),
};
static const struct schema interception_schema = {
    SCHEMA("OpenFrontInterception", struct openfront_interception, interception_fields)};

static const struct field casualty_fields[] = {
    INLINE(struct openfront_nuke_reply, victim, &openfront_size_schema),
    INT(struct openfront_nuke_reply, strike.victim.tiles_hit, "tilesHit",
        .doc = "Tiles that the victim loses."),
    TROOPS(struct openfront_nuke_reply, strike.victim.deaths, "deaths",
           .doc = "Troops at home that die."),
    TROOPS(struct openfront_nuke_reply, strike.victim.troops_left, "troopsLeft",
           .doc = "Troops at home that survive."),
};
static const struct schema casualties_schema = {
    SCHEMA("OpenFrontCasualties", struct openfront_nuke_reply, casualty_fields)};

static const struct field strike_fields[] = {
    INT(struct openfront_strike, inner_radius, "innerRadius",
        .doc = "Every tile within this is hit."),
    INT(struct openfront_strike, outer_radius, "outerRadius",
        .doc = "Tiles between the two radii are hit at random."),
    INT_OR_NULL(struct openfront_strike, flight_ticks, "flightTicks",
                .doc = "Ticks from launch to impact; null without `from`, and for a warhead."),
    LIST(struct openfront_strike, sams, sam_count, "sams",
         ITEM_OBJECT(struct openfront_interception, &interception_schema),
         GIVEN(struct openfront_strike, has_sams), .doc = "With `sams`: what each can do."),
    BOOL(struct openfront_strike, intercepted, "intercepted",
         GIVEN(struct openfront_strike, has_sams), .doc = "With `sams`: any of them intercepts."),
    INT_OR_NULL(struct openfront_strike, salvo, "salvo", GIVEN(struct openfront_strike, has_sams),
                .doc = "With `sams`: the bombs to launch together so that one gets through; null "
                       "for a warhead."),
    INT(struct openfront_strike, sam_cooldown, "samCooldown",
        GIVEN(struct openfront_strike, has_sams), .doc = "With `sams`: ticks to reload a missile."),
    SERIES_FIELD(struct openfront_strike, struct openfront_flight_point, &point_schema),
};
static const struct schema strike_schema = {
    SCHEMA("OpenFrontStrike", struct openfront_strike, strike_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_nuke_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_nuke_reply, strike, &strike_schema),
    GROUP(struct openfront_nuke_reply, "victim", &casualties_schema,
          GIVEN(struct openfront_nuke_reply, strike.has_victim),
          .doc = "With `victim`: the harm done if it lands, whatever the SAMs do."),
    REMARK_FIELDS(struct openfront_nuke_reply),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontNukeReply", struct openfront_nuke_reply, reply_fields)};

static void say_sams(struct wording *wording, const struct openfront_strike *strike)
{
    if (strike->sam_count == 1) {
        wording_number(wording, "; the SAM (range ", strike->sams[0].range);
        wording_say(wording, strike->intercepted ? ") shoots it down" : ") cannot stop it");
    } else if (strike->intercepted) {
        int interceptors = 0;
        for (size_t index = 0; index < strike->sam_count; index++) {
            interceptors += strike->sams[index].intercepts;
        }
        wording_number(wording, "; ", interceptors);
        wording_count(wording, " of ", (int)strike->sam_count, "SAM");
        wording_say(wording, " can shoot it down");
    } else {
        wording_say(wording, "; no SAM can stop it");
    }
    if (strike->intercepted && strike->salvo != OPENFRONT_NONE) {
        wording_number(wording, ", so launch ", strike->salvo);
        wording_say(wording, " together to land one");
    }
}

static void summarise(struct wording *wording, const struct openfront_launch *launch,
                      const struct openfront_strike *strike)
{
    static const char *const openings[] = {
        [OPENFRONT_ATOM_BOMB] = "Atom bomb: radius ",
        [OPENFRONT_HYDROGEN_BOMB] = "Hydrogen bomb: radius ",
        [OPENFRONT_MIRV_WARHEAD] = "MIRV warhead: radius ",
    };
    wording_number(wording, openings[launch->weapon], strike->inner_radius);
    wording_count(wording, " to ", strike->outer_radius, "tile");
    if (strike->flight_ticks != OPENFRONT_NONE) {
        wording_time(wording, ", ", strike->flight_ticks);
        wording_say(wording, " in flight");
    }
    if (strike->has_sams) {
        say_sams(wording, strike);
    }
    if (strike->has_victim) {
        wording_troops(wording, strike->intercepted ? "; one that lands kills " : "; it kills ",
                       strike->victim.deaths);
        wording_troops(wording, " of ", launch->victim.player.troops);
        wording_say(wording, " troops");
    }
}

static void add_warhead_notes(struct wording *wording, const struct openfront_launch *launch)
{
    if (launch->has_silo || launch->wants_series) {
        wording_note(wording, "notModelled",
                     "A warhead's flight is not modelled, so there is no path and the silo's place "
                     "changes nothing. The MIRV that carries it is never intercepted.");
    }
    if (launch->sam_count > 0) {
        wording_caveat(wording, OPENFRONT_TOPIC_WARHEAD_INTERCEPTION);
    }
}

static void add_notes(struct wording *wording, const struct openfront_launch *launch)
{
    if (launch->weapon == OPENFRONT_MIRV_WARHEAD) {
        add_warhead_notes(wording, launch);
    } else if (!launch->has_silo && (launch->sam_count > 0 || launch->wants_series)) {
        wording_note(wording, "fromNotSet",
                     "Without \"from\" there is no path, so a SAM counts only if it covers the "
                     "target. A real bomb may pass others, or arrive too soon for this one.");
    }
}

static void add_assumptions(struct wording *wording, const struct openfront_nuke_request *request)
{
    const struct openfront_launch *launch = &request->launch;
    bool is_warhead = launch->weapon == OPENFRONT_MIRV_WARHEAD;
    if (launch->has_silo && !is_warhead) {
        wording_assume(wording, "No map edge flattens the arc, and nothing is rounded to tiles.");
    }
    if (launch->sam_count > 0) {
        wording_assume(wording, "Every SAM is loaded.");
    }
    if (launch->has_victim && !launch->victim.has_tiles_hit) {
        wording_assume(wording, "The crater is of the usual size, and all on the victim's land.");
    }
    if (launch->has_victim && is_warhead) {
        remark_on_cap(wording, &request->victim);
    } else if (launch->has_victim) {
        remark_on_size(wording, &request->victim);
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_nuke_request *request = typed_request;
    struct openfront_nuke_reply *reply = typed_reply;
    if (!openfront_forecast_strike(request->basis.ruleset, &request->launch, call->arena,
                                   call->budget, &reply->strike)) {
        return false;
    }
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    reply->victim = request->victim.player;
    add_notes(&wording, &request->launch);
    add_assumptions(&wording, request);
    summarise(&wording, &request->launch, &reply->strike);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_nuke_reply, heading.summary, heading.retold)

static const struct doubt *doubt_units(const void *input)
{
    const struct openfront_nuke_request *request = input;
    return request->launch.has_victim ? openfront_doubt_units(request) : NULL;
}

const struct operation openfront_nuke_operation = {
    .id = "openfrontNuke",
    .title = "A bomb against SAMs",
    .description = "A bomb's blast and flight, which SAMs can stop it, how many bombs get one "
                   "through, and the troops that it kills. `series` is the path of the flight.",
    .example = "{\"from\":{\"x\":300,\"y\":600},\"to\":{\"x\":660,\"y\":430},"
               "\"sams\":[{\"x\":670,\"y\":480,\"level\":2}],"
               "\"troopUnits\":\"screen\",\"victim\":{\"troops\":90000,\"tiles\":40000}}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
    .doubt = doubt_units,
};
