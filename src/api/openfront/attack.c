/* POST /v1/openfront/attack */
#include "engagement.h"
#include "remarks.h"

static const struct field engagement_fields[] = {
    GROUP(struct openfront_engagement, "attacker", &openfront_attacker_schema, .required = true,
          .doc = "Who attacks."),
    EXTENDS(struct openfront_engagement, &openfront_front_schema),
    GROUP(struct openfront_engagement, "defender", &openfront_defender_schema,
          GIVEN(struct openfront_engagement, query.attack.has_defender),
          .doc = "Who owns the tile; leave it out for neutral land."),
};
static const struct schema engagement_schema = {
    SCHEMA("OpenFrontAttackQuery", struct openfront_engagement, engagement_fields)};

static void finish_request(struct decoder *decoder, void *object)
{
    struct openfront_attack_request *request = object;
    openfront_complete_engagement(decoder, &request->basis, &request->engagement);
}

static const struct field request_fields[] = {
    INLINE(struct openfront_attack_request, basis, &openfront_basis_schema),
    INLINE(struct openfront_attack_request, engagement, &engagement_schema),
    EXPLAIN_FIELD(struct openfront_attack_request, explain),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontAttackRequest", struct openfront_attack_request, request_fields),
    .finish = finish_request};

static const struct field factor_fields[] = {
    REAL(struct openfront_tile, factors.large_defender, "largeDefender",
         .doc = "Multiplies loss and cost against a large defender."),
    REAL(struct openfront_tile, factors.large_attacker_loss, "largeAttackerLoss",
         .doc = "Multiplies a large attacker's loss."),
    REAL(struct openfront_tile, factors.large_attacker_cost, "largeAttackerCost",
         .doc = "Multiplies a large attacker's cost."),
    REAL(struct openfront_tile, base_loss, "mag", GIVEN(struct openfront_tile, is_one_terrain),
         .doc = "On one terrain: its base loss, after a post, fallout and the bot discount."),
    REAL(struct openfront_tile, base_cost, "speed", GIVEN(struct openfront_tile, is_one_terrain),
         .doc = "On one terrain: its base cost, after a post and fallout. Higher is slower."),
};
static const struct schema factors_schema = {
    SCHEMA("OpenFrontAttackFactors", struct openfront_tile, factor_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_attack_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_attack_reply, sides, &openfront_sides_schema),
    TROOPS(struct openfront_attack_reply, tile.attacker_loss, "attackerLoss",
           .doc = "Troops that the attacker loses for this tile."),
    TROOPS(struct openfront_attack_reply, tile.defender_loss, "defenderLoss",
           .doc = "Troops that the defender loses with it."),
    REAL(struct openfront_attack_reply, tile.tile_cost, "tileCost",
         .doc = "How much of a tick's budget the tile uses."),
    REAL(struct openfront_attack_reply, tile.tick_budget, "tickBudget",
         .doc = "The attack's budget for one tick."),
    REAL(struct openfront_attack_reply, tile.tiles_per_tick, "tilesPerTick",
         .doc = "The budget over the cost, rounded up: the tiles that fall in a tick."),
    OBJECT(struct openfront_attack_reply, tile, "factors", &factors_schema,
           .doc = "The terms of the formulas."),
    REMARK_FIELDS(struct openfront_attack_reply),
    STEPS_FIELD(struct openfront_attack_reply, steps),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontAttackReply", struct openfront_attack_reply, reply_fields)};

static void summarise(struct wording *wording, const struct openfront_attack *attack,
                      const struct openfront_tile *tile)
{
    wording_troops(wording,
                   attack->has_defender ? "A tile costs the attacker "
                                        : "A neutral tile costs the attacker ",
                   tile->attacker_loss);
    wording_say(wording, " troops");
    if (attack->has_defender) {
        wording_troops(wording, " and the defender ", tile->defender_loss);
    }
    wording_number(wording, ", at ", tile->tiles_per_tick * wording->constants->ticks_per_second);
    wording_say(wording, " tiles/s");
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_attack_request *request = typed_request;
    struct openfront_attack_reply *reply = typed_reply;
    const struct openfront_attack *attack = &request->engagement.query.attack;
    reply->sides = *attack;
    reply->steps.arena = call->arena;
    struct steps *steps = request->explain ? &reply->steps : NULL;
    reply->tile = openfront_attack_tile(request->basis.ruleset, attack, steps);
    double unit = openfront_troop_unit(&request->basis);
    if (unit != 1) {
        steps_add_factor(steps, "troopUnits", 1 / unit, reply->tile.attacker_loss / unit,
                         "Attacker's loss, as shown on screen");
    }

    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    remark_on_attack(&wording, &request->engagement, attack->attacker.tiles);
    summarise(&wording, attack, &reply->tile);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_attack_reply, heading.summary, heading.retold)

const struct operation openfront_attack_operation = {
    .id = "openfrontAttack",
    .title = "One tile of an attack",
    .description = "What the next tile costs each side, and how fast the front moves.",
    .example = "{\"troopUnits\":\"screen\",\"attacker\":{\"troops\":20000,\"tiles\":20000},"
               "\"defender\":{\"troops\":20000,\"tiles\":20000},\"terrain\":\"highland\"}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
    .doubt = openfront_doubt_units,
};
