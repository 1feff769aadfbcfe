/* POST /v1/openfront/battle */
#include <math.h>

#include "engagement.h"
#include "remarks.h"

static const struct field engagement_fields[] = {
    GROUP(struct openfront_engagement, "attacker", &openfront_attacker_schema, .required = true,
          .doc = "Who attacks."),
    EXTENDS(struct openfront_engagement, &openfront_front_schema),
    GROUP(struct openfront_engagement, "defender", &openfront_battle_defender_schema,
          GIVEN(struct openfront_engagement, query.attack.has_defender),
          .doc = "Who is attacked; leave it out for neutral land."),
    EXTENDS(struct openfront_engagement, &openfront_course_schema),
    INT(struct openfront_engagement, query.target_tiles, "targetTiles", .min = 1,
        .max = OPENFRONT_BATTLE_MAX_TARGET, GIVEN(struct openfront_engagement, query.has_target),
        .doc = "Stops the attack at this many tiles, and adds `leastTroops` to the reply."),
    WANTS_SERIES_FIELD(struct openfront_engagement, query.wants_series),
};
static const struct schema engagement_schema = {
    SCHEMA("OpenFrontBattleQuery", struct openfront_engagement, engagement_fields)};

static const struct field request_fields[] = {
    INLINE(struct openfront_battle_request, basis, &openfront_basis_schema),
    INLINE(struct openfront_battle_request, engagement, &engagement_schema),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontBattleRequest", struct openfront_battle_request, request_fields),
    .finish = openfront_finish_battle_request};

static const struct field front_fields[] = {
    INT(struct openfront_other_front, front_width, "frontWidth", .doc = "Tiles along it."),
    CHOICE(struct openfront_other_front, outcome, "outcome", &openfront_outcomes,
           .doc = "Why the attack ends there."),
    INT(struct openfront_other_front, tiles_taken, "tilesTaken", .doc = "Tiles taken there."),
};
static const struct schema front_schema = {
    SCHEMA("OpenFrontOtherFront", struct openfront_other_front, front_fields)};

static const struct field crossing_fields[] = {
    CROSSING_FIELDS,
    TROOPS(struct openfront_crossing, retreat_loss, "retreatLoss",
           .doc = "Troops lost if it turns back."),
};
static const struct schema crossing_schema = {
    SCHEMA("OpenFrontCrossing", struct openfront_crossing, crossing_fields)};

static const struct field point_fields[] = {
    SERIES_TICK_FIELD(struct openfront_battle_point),
    INT(struct openfront_battle_point, tiles_taken, "tilesTaken", .doc = "Tiles taken so far."),
    TROOPS(struct openfront_battle_point, attacker_left, "attackerLeft",
           .doc = "Troops still in the attack."),
    TROOPS(struct openfront_battle_point, defender_left, "defenderLeft",
           .doc = "The defender's troops at home."),
};
static const struct schema point_schema = {
    SCHEMA("OpenFrontBattlePoint", struct openfront_battle_point, point_fields)};

static const struct field battle_fields[] = {
    CHOICE(struct openfront_battle, outcome, "outcome", &openfront_outcomes,
           .doc =
               "Why it ended; `limit` is the forecast's own, of 6,000 ticks or a million tiles."),
    INT(struct openfront_battle, end.tiles_taken, "tilesTaken",
        .doc = "Tiles taken, with the last of a conquered defender's."),
    INT(struct openfront_battle, end.tick, "ticks", .doc = "How long it lasted, from any landing."),
    SECONDS(struct openfront_battle, end.tick, "seconds", .doc = "The same in seconds."),
    TROOPS(struct openfront_battle, attacker_loss, "attackerLoss",
           .doc = "Troops that the attacker lost."),
    TROOPS(struct openfront_battle, end.attacker_left, "attackerLeft",
           .doc = "Troops left of those sent."),
    TROOPS(struct openfront_battle, defender_loss, "defenderLoss",
           .doc = "Troops that the defender lost with the tiles."),
    TROOPS(struct openfront_battle, end.defender_left, "defenderLeft",
           .doc = "The defender's troops at the end, with their regrowth."),
    TROOPS_OR_NULL(struct openfront_battle, least_troops, "leastTroops",
                   GIVEN(struct openfront_battle, has_target),
                   .doc = "With `targetTiles`: troops that reach it or conquer the defender, where "
                          "one fewer would not; null if a billion would not."),
    TUPLE(struct openfront_battle, fronts, "fronts",
          ITEM_OBJECT(struct openfront_other_front, &front_schema),
          GIVEN(struct openfront_battle, has_fronts),
          .doc = "For a defender of up to 100,000 tiles: the same attack on a front a quarter as "
                 "wide, and four times as wide."),
    OBJECT(struct openfront_battle, boat, "boat", &crossing_schema,
           GIVEN(struct openfront_battle, has_boat), .doc = "With `boat`: its crossing."),
    INT(struct openfront_battle, conquest_gold, "conquestGold",
        GIVEN(struct openfront_battle, has_gold),
        .doc = "With the defender's `gold`: what the attacker gets of it; 0 unless it conquers."),
    SERIES_FIELD(struct openfront_battle, struct openfront_battle_point, &point_schema),
};
static const struct schema battle_schema = {
    SCHEMA("OpenFrontBattle", struct openfront_battle, battle_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_battle_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_battle_reply, sides, &openfront_sides_schema),
    INLINE(struct openfront_battle_reply, battle, &battle_schema),
    REMARK_FIELDS(struct openfront_battle_reply),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontBattleReply", struct openfront_battle_reply, reply_fields)};

static void say_least_troops(struct wording *wording, int target_tiles, double least_troops)
{
    if (least_troops == OPENFRONT_NONE) {
        wording_count(wording, "; no army takes ", target_tiles, "tile");
        wording_time(wording, " within ", OPENFRONT_BATTLE_MAX_TICKS);
        return;
    }
    /* Rounded up, since the figure on the screen must be enough. */
    double divisor = wording->constants->troop_display_divisor;
    wording_troops(wording, "; send at least ", ceil(least_troops / divisor) * divisor);
    wording_count(wording, " for ", target_tiles, "tile");
}

static void say_other_outcomes(struct wording *wording, const struct openfront_battle *battle)
{
    static const char *const verbs[] = {
        [OPENFRONT_CONQUERED] = " it conquers all ",
        [OPENFRONT_TARGET_REACHED] = " it reaches its target of ",
        [OPENFRONT_EXHAUSTED] = " it fails, running out after ",
        [OPENFRONT_LIMIT] = " it is still going after ",
    };
    for (size_t index = 0; battle->has_fronts && index < OPENFRONT_OTHER_FRONTS; index++) {
        const struct openfront_other_front *front = &battle->fronts[index];
        if (front->outcome != battle->outcome) {
            wording_number(wording, "; on a front of ", front->front_width);
            wording_count(wording, verbs[front->outcome], front->tiles_taken, "tile");
        }
    }
}

static void summarise(struct wording *wording, const struct openfront_battle_query *query,
                      const struct openfront_battle *battle)
{
    static const char *const openings[] = {
        [OPENFRONT_CONQUERED] = "The attack conquers the defender, taking ",
        [OPENFRONT_TARGET_REACHED] = "The attack reaches its target of ",
        [OPENFRONT_EXHAUSTED] = "The attack runs out after ",
        [OPENFRONT_LIMIT] = "The attack is still going after ",
    };
    wording_count(wording, openings[battle->outcome], battle->end.tiles_taken, "tile");
    wording_time(wording, " in ", battle->end.tick);
    wording_number(wording, " on a front of ", query->attack.front_width);
    wording_troops(wording, ", losing ", battle->attacker_loss);
    wording_troops(wording, " of ", query->attack.attacker.troops);
    wording_say(wording, " troops");
    if (query->attack.has_defender && battle->outcome != OPENFRONT_CONQUERED) {
        wording_troops(wording, "; the defender loses ", battle->defender_loss);
        wording_troops(wording, " and has ", battle->end.defender_left);
    }
    if (battle->conquest_gold > 0) {
        wording_number(wording, "; it wins ", (double)battle->conquest_gold);
        wording_say(wording, " gold");
    }
    if (battle->has_boat) {
        wording_time(wording, "; the boat first sails for ", battle->boat.ticks);
    }
    if (query->has_target) {
        say_least_troops(wording, query->target_tiles, battle->least_troops);
    }
    say_other_outcomes(wording, battle);
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_battle_request *request = typed_request;
    const struct openfront_battle_query *query = &request->engagement.query;
    struct openfront_battle_reply *reply = typed_reply;
    struct openfront_battle *battle = &reply->battle;
    if (!openfront_forecast_battle(request->basis.ruleset, query, call->arena, call->budget,
                                   battle)) {
        return false;
    }
    reply->sides = query->attack;
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    remark_on_battle(&wording, &request->engagement,
                     MAX(battle->end.tiles_taken, query->target_tiles));
    if (battle->outcome == OPENFRONT_LIMIT) {
        wording_note(&wording, "limit",
                     "The forecast stops at 6,000 ticks or a million tiles; the attack would not.");
    }
    summarise(&wording, query, battle);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_battle_reply, heading.summary, heading.retold)

const struct operation openfront_battle_operation = {
    .id = "openfrontBattle",
    .title = "A whole attack",
    .description = "Plays one attack tick by tick, and finds the fewest troops that take a number "
                   "of tiles. The front keeps its width, and nobody reinforces or retreats.",
    .example = "{\"troopUnits\":\"screen\",\"attacker\":{\"troops\":80000,\"tiles\":30000},"
               "\"defender\":{\"troops\":50000,\"tiles\":20000},\"targetTiles\":5000}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
    .doubt = openfront_doubt_units,
};
