/* POST /v1/openfront/conquest */
#include <math.h>

#include "engagement.h"
#include "remarks.h"

static const struct field attacker_fields[] = {
    INT(struct openfront_side, player.troops, "troops", .max = OPENFRONT_MAX_TROOPS,
        GIVEN(struct openfront_side, has_troops),
        .doc = "Troops at home. Adds `attackPercent` and `verdict` to the reply."),
    EXTENDS(struct openfront_side, &openfront_side_schema),
};
static const struct schema attacker_schema = {
    SCHEMA("OpenFrontConqueror", struct openfront_side, attacker_fields)};

static const struct field engagement_fields[] = {
    OBJECT(struct openfront_engagement, attacker, "attacker", &attacker_schema,
           .doc = "Who attacks."),
    EXTENDS(struct openfront_engagement, &openfront_front_schema),
    GROUP(struct openfront_engagement, "defender", &openfront_battle_defender_schema,
          .required = true, GIVEN(struct openfront_engagement, query.attack.has_defender),
          .doc = "Who is to be conquered."),
    EXTENDS(struct openfront_engagement, &openfront_course_schema),
    WANTS_SERIES_FIELD(struct openfront_engagement, query.wants_series),
};
static const struct schema engagement_schema = {
    SCHEMA("OpenFrontConquestQuery", struct openfront_engagement, engagement_fields)};

static const struct field request_fields[] = {
    INLINE(struct openfront_battle_request, basis, &openfront_basis_schema),
    INLINE(struct openfront_battle_request, engagement, &engagement_schema),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontConquestRequest", struct openfront_battle_request, request_fields),
    .finish = openfront_finish_battle_request};

static const struct field demand_fields[] = {
    INT(struct openfront_demand, front_width, "frontWidth", .doc = "Tiles along it."),
    TROOPS_OR_NULL(struct openfront_demand, least_troops, "leastTroops",
                   .doc = "The least troops that conquer there, within 1%; null if none do."),
};
static const struct schema demand_schema = {
    SCHEMA("OpenFrontDemand", struct openfront_demand, demand_fields)};

static const struct field crossing_fields[] = {
    CROSSING_FIELDS,
    TROOPS_OR_NULL(struct openfront_crossing, retreat_loss, "retreatLoss",
                   .doc = "What `leastTroops` lose if they turn back."),
};
static const struct schema crossing_schema = {
    SCHEMA("OpenFrontConquestCrossing", struct openfront_crossing, crossing_fields)};

static const struct field conquest_fields[] = {
    TROOPS_OR_NULL(struct openfront_conquest, least_troops, "leastTroops",
                   .doc = "A whole number of troops that conquer, at most 1% above the least that "
                          "do; null if a billion internal troops do not."),
    INT_OR_NULL(struct openfront_conquest, ticks, "ticks",
                .doc = "How long that attack lasts, from any landing."),
    SECONDS_OR_NULL(struct openfront_conquest, ticks, "seconds", .doc = "The same in seconds."),
    TUPLE(struct openfront_conquest, fronts, "fronts",
          ITEM_OBJECT(struct openfront_demand, &demand_schema),
          .doc = "On a front a quarter as wide, and four times as wide."),
    INT_OR_NULL(struct openfront_conquest, attack_percent, "attackPercent",
                GIVEN(struct openfront_conquest, has_army),
                .doc = "With the attacker's `troops`: the least setting of the slider that sends "
                       "`leastTroops`; null if none does."),
    CHOICE(struct openfront_conquest, verdict, "verdict", &openfront_verdicts,
           GIVEN(struct openfront_conquest, has_army),
           .doc = "With the attacker's `troops`: whether they are enough."),
    OBJECT(struct openfront_conquest, boat, "boat", &crossing_schema,
           GIVEN(struct openfront_conquest, has_boat), .doc = "With `boat`: its crossing."),
    INT(struct openfront_conquest, conquest_gold, "conquestGold",
        GIVEN(struct openfront_conquest, has_gold),
        .doc = "With the defender's `gold`: what conquering pays."),
    ARRAY(struct openfront_conquest, series, series_length, "series",
          ITEM_OBJECT(struct openfront_demand, &demand_schema),
          GIVEN(struct openfront_conquest, has_series),
          .doc = "With `series`: up to 7 widths, from the first of `fronts` to the last."),
};
static const struct schema conquest_schema = {
    SCHEMA("OpenFrontConquest", struct openfront_conquest, conquest_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_conquest_reply, heading, &openfront_heading_schema),
    OBJECT(struct openfront_conquest_reply, sides.attacker, "attacker", &openfront_size_schema,
           .doc = "The attacker, as calculated with."),
    OBJECT(struct openfront_conquest_reply, sides.defender.player, "defender",
           &openfront_size_schema, .doc = "The same of the defender."),
    INLINE(struct openfront_conquest_reply, conquest, &conquest_schema),
    REMARK_FIELDS(struct openfront_conquest_reply),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontConquestReply", struct openfront_conquest_reply, reply_fields)};

/* Rounded up, since the figure on the screen must be enough. */
static void say_least(struct wording *wording, const char *words, double troops)
{
    double divisor = wording->constants->troop_display_divisor;
    wording_troops(wording, words, ceil(troops / divisor) * divisor);
}

static void say_plan(struct wording *wording, const struct openfront_attack *attack,
                     const struct openfront_conquest *conquest)
{
    if (!conquest->has_army) {
        say_least(wording, "Send ", conquest->least_troops);
    } else if (conquest->verdict == OPENFRONT_ATTACK) {
        wording_number(wording, "Attack with ", conquest->attack_percent);
        wording_troops(wording, "% of your ", attack->attacker.troops);
        say_least(wording, ": it takes ", conquest->least_troops);
    } else {
        wording_troops(wording, "Your ", attack->attacker.troops);
        say_least(wording, " are too few: it takes ", conquest->least_troops);
    }
    wording_count(wording, " troops to conquer ", attack->defender.player.tiles, "tile");
    wording_time(wording, " in ", conquest->ticks);
}

static void say_fronts(struct wording *wording, int width,
                       const struct openfront_conquest *conquest)
{
    wording_number(wording, " on a front of ", width);
    for (size_t index = 0; index < OPENFRONT_OTHER_FRONTS; index++) {
        const struct openfront_demand *front = &conquest->fronts[index];
        if (front->front_width == width) {
            continue;
        }
        if (front->least_troops == OPENFRONT_NONE) {
            wording_say(wording, "; no army will do");
        } else {
            say_least(wording, "; ", front->least_troops);
        }
        wording_number(wording, " on a front of ", front->front_width);
    }
}

static void summarise(struct wording *wording, const struct openfront_attack *attack,
                      const struct openfront_conquest *conquest)
{
    bool is_possible = conquest->least_troops != OPENFRONT_NONE;
    if (is_possible) {
        say_plan(wording, attack, conquest);
    } else {
        wording_troops(wording, "No army of up to ", OPENFRONT_MAX_TROOPS);
        wording_count(wording, " troops conquers ", attack->defender.player.tiles, "tile");
    }
    say_fronts(wording, attack->front_width, conquest);
    if (is_possible && conquest->has_boat) {
        wording_time(wording, "; the boat first sails for ", conquest->boat.ticks);
    }
    if (is_possible && conquest->has_gold) {
        wording_number(wording, "; it wins ", (double)conquest->conquest_gold);
        wording_say(wording, " gold");
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_battle_request *request = typed_request;
    const struct openfront_engagement *engagement = &request->engagement;
    struct openfront_conquest_reply *reply = typed_reply;
    struct openfront_conquest_query query = {engagement->query, engagement->attacker.has_troops,
                                             openfront_troop_unit(&request->basis)};
    if (!openfront_plan_conquest(request->basis.ruleset, &query, call->budget, &reply->conquest)) {
        return call_refuse(call, ERROR_TOO_COSTLY, "/defender",
                           "Conquering %d tiles on a front of %d takes too long to work out. Check "
                           "the defender's size, or give a wider front.",
                           query.battle.attack.defender.player.tiles,
                           query.battle.attack.front_width);
    }
    reply->sides = engagement->query.attack;
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    remark_on_battle(&wording, engagement, reply->sides.defender.player.tiles);
    summarise(&wording, &reply->sides, &reply->conquest);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_conquest_reply, heading.summary, heading.retold)

const struct operation openfront_conquest_operation = {
    .id = "openfrontConquest",
    .title = "How much to send",
    .description = "The least troops that take all of a player's land, on three widths of front, "
                   "and where to set the attack slider.",
    .example = "{\"attacker\":{\"troops\":200000},"
               "\"defender\":{\"troops\":50000,\"maxTroops\":142000,\"cityLevels\":3}}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
    .doubt = openfront_doubt_units,
};
