/* POST /v1/openfront/battle */
#include <math.h>

#include "fields.h"
#include "wording.h"

static const struct field defender_fields[] = {
    EXTENDS(struct openfront_defender, &openfront_defender_schema),
    INLINE(struct openfront_defender, player, &openfront_development_schema),
};
static const struct schema defender_schema = {
    SCHEMA("OpenFrontBattleDefender", struct openfront_defender, defender_fields)};

static const struct field query_fields[] = {
    INLINE(struct openfront_battle_query, attack, &openfront_assault_schema),
    OBJECT(struct openfront_battle_query, attack.defender, "defender", &defender_schema,
           GIVEN(struct openfront_battle_query, attack.has_defender),
           .doc = "Who is attacked; leave it out for neutral land."),
    BOOL(struct openfront_battle_query, regrowth, "regrowth", .fallback = true,
         .doc = "The defender's troops go on growing during the battle."),
    INT(struct openfront_battle_query, target_tiles, "targetTiles", .min = 1,
        .max = OPENFRONT_BATTLE_MAX_TARGET, GIVEN(struct openfront_battle_query, has_target),
        .doc = "Stops the attack at this many tiles, and adds `leastTroops` to the reply."),
    WANTS_SERIES_FIELD(struct openfront_battle_query),
};
static const struct schema query_schema = {
    SCHEMA("OpenFrontBattleQuery", struct openfront_battle_query, query_fields)};

static const struct field request_fields[] = {
    INLINE(struct openfront_battle_request, basis, &openfront_basis_schema),
    INLINE(struct openfront_battle_request, query, &query_schema),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontBattleRequest", struct openfront_battle_request, request_fields)};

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
    INT(struct openfront_battle, end.tick, "ticks", .doc = "How long it lasted."),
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
    SERIES_FIELD(struct openfront_battle, struct openfront_battle_point, &point_schema),
};
static const struct schema battle_schema = {
    SCHEMA("OpenFrontBattle", struct openfront_battle, battle_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_battle_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_battle_reply, battle, &battle_schema),
    NOTES_FIELD(struct openfront_battle_reply, heading.notes),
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
    wording_troops(wording, ", losing ", battle->attacker_loss);
    wording_troops(wording, " of ", query->attack.attacker.troops);
    wording_say(wording, " troops");
    if (query->attack.has_defender && battle->outcome != OPENFRONT_CONQUERED) {
        wording_troops(wording, "; the defender loses ", battle->defender_loss);
        wording_troops(wording, " and has ", battle->end.defender_left);
    }
    if (query->has_target) {
        say_least_troops(wording, query->target_tiles, battle->least_troops);
    }
}

static bool is_mixed(const struct openfront_terrain_mix *mix)
{
    int terrains = 0;
    for (int terrain = 0; terrain < OPENFRONT_TERRAIN_COUNT; terrain++) {
        terrains += mix->weights[terrain] > 0;
    }
    return terrains > 1;
}

static void add_notes(struct wording *wording, const struct openfront_battle_query *query,
                      const struct openfront_battle *battle)
{
    const struct openfront_attack *attack = &query->attack;
    int furthest = MAX(battle->end.tiles_taken, query->target_tiles);
    int most_gained = MIN(furthest, attack->defender.player.tiles);
    wording_note_attack(wording, attack, attack->attacker.tiles + most_gained - 1);
    if (attack->has_defender && query->regrowth) {
        wording_note_growth(wording, &attack->defender.player);
    }
    if (is_mixed(&attack->terrain)) {
        wording_note(wording, "mixedTerrain",
                     "On mixed terrain a real front turns ragged and widens, so the game tends to "
                     "take more tiles, and sooner, than this.");
    }
    if (battle->outcome == OPENFRONT_LIMIT) {
        wording_note(wording, "limit",
                     "The forecast stops at 6,000 ticks or a million tiles; the attack would not.");
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_battle_request *request = typed_request;
    struct openfront_battle_reply *reply = typed_reply;
    if (!openfront_forecast_battle(request->basis.ruleset, &request->query, call->arena,
                                   call->budget, &reply->battle)) {
        return false;
    }
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    add_notes(&wording, &request->query, &reply->battle);
    summarise(&wording, &request->query, &reply->battle);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_battle_reply, heading.summary, heading.notes)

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
};
