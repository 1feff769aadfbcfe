/* POST /v1/openfront/economy */
#include "fields.h"
#include "reckoner/schema/encoder.h"
#include "wording.h"

#define REQUEST struct openfront_economy_request

static const struct field *const building_forms[] = {
    ITEM_INT(int, .max = OPENFRONT_MAX_BUILDINGS, .doc = "This many, all of level 1."),
    ITEM_ARRAY(struct openfront_buildings, levels, count,
               ITEM_INT(int, .min = 1, .max = OPENFRONT_MAX_LEVEL, .doc = "A level."),
               .doc = "The level of each."),
};

static void decode_buildings(struct decoder *decoder, const struct field *field, json_t *value,
                             void *member)
{
    (void)field;
    struct openfront_buildings *buildings = member;
    int count = 0;
    if (json_is_array(value)) {
        decode_value(decoder, building_forms[1], value, buildings);
    } else if (decode_value(decoder, building_forms[0], value, &count)) {
        while (buildings->count < (size_t)count) {
            buildings->levels[buildings->count++] = 1;
        }
    }
}

static void encode_buildings(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    encode_value(encoder, building_forms[1], member);
}

static const struct custom buildings = {decode_buildings, encode_buildings, FORMS(building_forms)};

static void finish_goal(struct decoder *decoder, void *object)
{
    REQUEST *request = object;
    request->has_goal_owned = decoder_given(decoder, "owned") != NULL;
}

static const struct field goal_fields[] = {
    CHOICE(REQUEST, query.goal_unit, "unit", &openfront_units, .required = true,
           .doc = "What to buy."),
    INT(REQUEST, query.goal_owned, "owned", .max = OPENFRONT_MAX_COUNT,
        .doc = "Levels already owned, as `cost` counts them."),
};
static const struct schema goal_schema = {SCHEMA("OpenFrontGoal", REQUEST, goal_fields),
                                          .finish = finish_goal};

static void finish_request(struct decoder *decoder, void *object)
{
    REQUEST *request = object;
    openfront_settle_span(decoder, &request->span, &request->query.ticks);
    request->has_distance = decoder_given(decoder, "distance") != NULL;
    request->has_ships = decoder_given(decoder, "ships") != NULL;
    request->has_stops = decoder_given(decoder, "stops") != NULL;
    request->has_relation = decoder_given(decoder, "relation") != NULL;
    request->has_train_units = decoder_given(decoder, "trainUnits") != NULL;
}

static const struct field request_fields[] = {
    INLINE(REQUEST, basis, &openfront_basis_schema),
    INT(REQUEST, query.gold, "gold", .max = MOST_GOLD, .doc = "Gold in hand."),
    CUSTOM(REQUEST, query.ports, "ports", &buildings, .no_default = true,
           .doc = "Your ports, none by default: a count, or a list of levels."),
    CUSTOM(REQUEST, query.factories, "factories", &buildings, .no_default = true,
           .doc = "Your factories, in the same way."),
    GOLD_MULTIPLIER_FIELD(REQUEST, query.gold_multiplier),
    SPAN_FIELDS(REQUEST, 6000),
    BOOL(REQUEST, query.has_coast, "coast", .fallback = true,
         .doc = "You have a shore for a new port."),
    INT(REQUEST, query.distance, "distance", .max = 100000, .fallback = 500,
        .doc = "Tiles that each ship sails."),
    INT(REQUEST, query.ships, "ships", .max = OPENFRONT_MAX_COUNT,
        .doc = "Trade ships of all players at sea."),
    REAL(
        REQUEST, query.incoming, "incoming", .max = 100, .fallback = 1,
        .doc =
            "Others' ships to each of your port levels, for each that a plain level 1 port sends."),
    INT(REQUEST, query.stops, "stops", .max = OPENFRONT_MAX_STOPS, .fallback = 2,
        .doc = "Paying stops that each train makes."),
    CHOICE(REQUEST, query.relation, "relation", &openfront_relations, .fallback = OPENFRONT_SELF,
           .doc = "Whose stations those are."),
    INT(REQUEST, query.train_units, "trainUnits", .max = OPENFRONT_MAX_COUNT,
        .doc = "Engines and cars of all players, about 7 a train."),
    GROUP(REQUEST, "saveFor", &goal_schema, GIVEN(REQUEST, query.has_goal),
          .doc = "Something to save up for, buying nothing else."),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontEconomyRequest", REQUEST, request_fields), .finish = finish_request};

static const struct field earnings_fields[] = {
    REAL(struct openfront_earnings, workers, "workers", .doc = "The steady income."),
    REAL(struct openfront_earnings, ports, "ports", .doc = "From your ships, and others' to you."),
    REAL(struct openfront_earnings, factories, "factories", .doc = "From your trains."),
};
static const struct schema earnings_schema = {
    SCHEMA("OpenFrontEarnings", struct openfront_earnings, earnings_fields)};

static const struct field saving_fields[] = {
    INT(struct openfront_saving, price, "price",
        .doc = "Gold for the unit saved for, or else for the next port or factory level."),
    REAL_OR_NULL(struct openfront_saving, ticks, "ticksToAfford",
                 .doc = "Whole ticks until that gold is there; null with no income."),
    SECONDS_OR_NULL(struct openfront_saving, ticks, "secondsToAfford",
                    .doc = "The same in seconds."),
};
static const struct schema saving_schema = {
    SCHEMA("OpenFrontSaving", struct openfront_saving, saving_fields)};

static const struct field option_fields[] = {
    CHOICE(struct openfront_option, buy, "buy", &openfront_investments,
           .doc = "A new building, or a level for your lowest one."),
    REAL(struct openfront_option, gain_per_tick, "gainPerTick",
         .doc = "What it adds to the income."),
    REAL_OR_NULL(
        struct openfront_option, payback_ticks, "paybackTicks",
        .doc = "Ticks from buying it until it has earned its price; null if it gains nothing."),
    SECONDS_OR_NULL(struct openfront_option, payback_ticks, "paybackSeconds",
                    .doc = "The same in seconds."),
    REAL(struct openfront_option, profit, "profit",
         .doc = "What it earns in the time ahead, if bought as soon as can be, less its price."),
};
static const struct schema option_schema = {
    SCHEMA("OpenFrontOption", struct openfront_option, option_fields)};

static const struct field economy_fields[] = {
    OBJECT(struct openfront_economy, income, "income", &earnings_schema,
           .doc = "Mean gold a tick, by source."),
    REAL(struct openfront_economy, gold_per_tick, "goldPerTick", .doc = "Their sum."),
    REAL(struct openfront_economy, gold_per_second, "goldPerSecond", .doc = "The same a second."),
    INLINE(struct openfront_economy, next, &saving_schema),
    OBJECT(struct openfront_economy, goal, "saveFor", &saving_schema,
           GIVEN(struct openfront_economy, has_goal),
           .doc = "With `saveFor`: its price, and the wait."),
    ARRAY(struct openfront_economy, options, option_count, "options",
          ITEM_OBJECT(struct openfront_option, &option_schema), .doc = "What can be bought next."),
    CHOICE(struct openfront_economy, best, "best", &openfront_investments, .nullable = true,
           .doc = "The first option with the highest profit; null if none has any."),
};
static const struct schema economy_schema = {
    SCHEMA("OpenFrontEconomy", struct openfront_economy, economy_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_economy_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_economy_reply, economy, &economy_schema),
    REMARK_FIELDS(struct openfront_economy_reply),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontEconomyReply", struct openfront_economy_reply, reply_fields)};

static void say_saving(struct wording *wording, const char *words,
                       const struct openfront_saving *saving)
{
    wording_number(wording, words, (double)saving->price);
    if (saving->ticks == OPENFRONT_NONE) {
        wording_say(wording, " gold, which you will never have");
    } else if (saving->ticks == 0) {
        wording_say(wording, " gold, which you have now");
    } else {
        wording_time(wording, " gold, which you have in ", saving->ticks);
    }
}

static void say_best(struct wording *wording, int ticks, const struct openfront_economy *economy)
{
    static const char *const advice[] = {
        [OPENFRONT_BUY_PORT] = "Build a port for ",
        [OPENFRONT_BUY_PORT_LEVEL] = "Upgrade your lowest port for ",
        [OPENFRONT_BUY_FACTORY] = "Build a factory for ",
        [OPENFRONT_BUY_FACTORY_LEVEL] = "Upgrade your lowest factory for ",
    };
    for (size_t index = 0; index < economy->option_count; index++) {
        const struct openfront_option *option = &economy->options[index];
        if (option->buy == economy->best) {
            say_saving(wording, advice[option->buy], &option->saving);
            wording_number(wording, ": it adds ",
                           option->gain_per_tick * wording->constants->ticks_per_second);
            wording_time(wording, " gold/s, pays for itself in ", option->payback_ticks);
            wording_number(wording, " and leaves you ", option->profit);
            wording_time(wording, " ahead after ", ticks);
            return;
        }
    }
    wording_time(wording, "Buy no port or factory: none pays for itself within ", ticks);
}

static void summarise(struct wording *wording, const struct openfront_economy_query *query,
                      const struct openfront_economy *economy)
{
    if (economy->has_goal) {
        wording_say(wording, unit_noun(query->goal_unit)->one);
        say_saving(wording, " costs ", &economy->goal);
    } else {
        say_best(wording, query->ticks, economy);
    }
    wording_number(wording, "; you now earn ", economy->gold_per_second);
    wording_say(wording, " gold/s");
}

static void assume_of_ships(struct wording *wording, const REQUEST *request)
{
    wording_assume(wording, "Every ship arrives, and sails the same distance.");
    wording_assume(
        wording,
        text_format(
            wording->summary.arena,
            "Each of your port levels receives %g for every ship that a plain level 1 port sends.",
            request->query.incoming));
    if (!request->has_distance) {
        wording_default(wording, "voyages of 500 tiles",
                        "No distance was given, so ships sail 500 tiles.");
    }
    if (!request->has_ships) {
        wording_default(wording, "an empty sea",
                        "No ships at sea were given, so there are none; a full sea sends fewer.");
    }
}

static void assume_of_trains(struct wording *wording, const REQUEST *request)
{
    wording_assume(wording, "Every train makes the same stops, and pays at once.");
    wording_assume(wording, "Others' trains pay you nothing.");
    if (!request->has_stops) {
        wording_default(wording, "2 stops a train",
                        "No stops were given, so each train makes 2 that pay.");
    }
    if (!request->has_relation) {
        wording_default(
            wording, "your own stations",
            "No owner of the stations was given, so they are your own, which pay least.");
    }
    if (!request->has_train_units) {
        wording_default(wording, "no other trains",
                        "No trains on the map were given, so there are none.");
    }
}

static void add_remarks(struct wording *wording, const REQUEST *request,
                        const struct openfront_economy *economy)
{
    bool has_sea = request->query.has_coast || request->query.ports.count > 0;
    if (has_sea) {
        assume_of_ships(wording, request);
    }
    if (has_sea && economy->are_ships_capped) {
        wording_caveat(wording, OPENFRONT_TOPIC_TRADE_SHIP_CAP);
    }
    assume_of_trains(wording, request);
    wording_assume(wording, "Prices count every level as bought, not captured.");
    wording_assume(wording, "All players' fleets of ships and trains stay as they are.");
    if (request->query.has_goal && !request->has_goal_owned) {
        wording_default(wording, "none owned of what you save for",
                        "What you save for has the price of the first of its kind.");
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const REQUEST *request = typed_request;
    struct openfront_economy_reply *reply = typed_reply;
    if (!openfront_plan_economy(request->basis.ruleset, &request->query, call->budget,
                                &reply->economy)) {
        return false;
    }
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    add_remarks(&wording, request, &reply->economy);
    summarise(&wording, &request->query, &reply->economy);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_economy_reply, heading.summary, heading.retold)

const struct operation openfront_economy_operation = {
    .id = "openfrontEconomy",
    .title = "What to buy next",
    .description = "A human's whole income, how soon a port, a factory or an upgrade pays for "
                   "itself, and how long it takes to save for anything.",
    .example = "{\"gold\":300000,\"ports\":[2,1],\"factories\":1,\"ships\":150}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
};
