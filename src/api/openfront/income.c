/* POST /v1/openfront/income */
#include "fields.h"
#include "wording.h"

static const struct field train_fields[] = {
    CHOICE(struct openfront_train, relation, "relation", &openfront_relations,
           .fallback = OPENFRONT_SELF, .doc = "Whose station the train stops at."),
    INT(struct openfront_train, cities_visited, "citiesVisited", .max = OPENFRONT_MAX_COUNT,
        .doc = "Paying stops that the train has already made."),
    INT(struct openfront_train, factories, "factories", .max = OPENFRONT_MAX_COUNT, .fallback = 1,
        .doc = "The levels of all the player's factories, added up."),
    INT(struct openfront_train, train_units, "trainUnits", .max = OPENFRONT_MAX_COUNT,
        .doc = "Engines and cars of all players, about 7 a train. Only `saturation` counts them."),
};
static const struct schema train_schema = {
    SCHEMA("OpenFrontTrain", struct openfront_train, train_fields)};

static void finish_ship(struct decoder *decoder, void *object)
{
    struct openfront_trade_ship *ship = object;
    if (!decoder_given(decoder, "portLevels")) {
        ship->port_levels = ship->port_level;
    } else if (ship->port_levels < ship->port_level) {
        decoder_refuse(decoder, "portLevels", ERROR_CONFLICT,
                       "The levels of all ports cannot be fewer than this port's %d.",
                       ship->port_level);
    }
}

static const struct field ship_fields[] = {
    INT(struct openfront_trade_ship, distance, "distance", .required = true, .max = 100000,
        .doc = "Tiles sailed."),
    INT(struct openfront_trade_ship, ships, "ships", .max = OPENFRONT_MAX_COUNT,
        .doc = "Trade ships of all players at sea."),
    INT(struct openfront_trade_ship, rejections, "rejections", .max = OPENFRONT_MAX_COUNT,
        .doc = "The port's failed rolls since its last ship."),
    INT(struct openfront_trade_ship, port_level, "portLevel", .min = 1, .max = OPENFRONT_MAX_LEVEL,
        .fallback = 1, .doc = "The port's level, which is its number of rolls a check."),
    INT(struct openfront_trade_ship, port_levels, "portLevels", .max = OPENFRONT_MAX_SUMMED_LEVELS,
        .no_default = true,
        .doc = "The levels of all its owner's ports, added up; by default `portLevel`. From `v36`, "
               "an owner with few sends more ships."),
};
static const struct schema ship_schema = {
    SCHEMA("OpenFrontTradeShip", struct openfront_trade_ship, ship_fields), .finish = finish_ship};

static void finish_request(struct decoder *decoder, void *object)
{
    struct openfront_income_request *request = object;
    openfront_settle_span(decoder, &request->span, &request->query.ticks);
}

static const struct field request_fields[] = {
    INLINE(struct openfront_income_request, basis, &openfront_basis_schema),
    PLAYER_TYPE_FIELD(struct openfront_income_request, query.type),
    GOLD_MULTIPLIER_FIELD(struct openfront_income_request, query.gold_multiplier),
    SPAN_FIELDS(struct openfront_income_request, 600),
    OBJECT(struct openfront_income_request, query.train, "train", &train_schema,
           GIVEN(struct openfront_income_request, query.has_train),
           .doc = "A train's stop to work out."),
    OBJECT(struct openfront_income_request, query.trade_ship, "tradeShip", &ship_schema,
           GIVEN(struct openfront_income_request, query.has_trade_ship),
           .doc = "A voyage to work out."),
    WANTS_SERIES_FIELD(struct openfront_income_request, query.wants_series),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontIncomeRequest", struct openfront_income_request, request_fields),
    .finish = finish_request};

static const struct field train_income_fields[] = {
    INT(struct openfront_train_income, gold, "gold",
        .doc = "Gold for this stop. The owner of a foreign station gets the same."),
    INT(struct openfront_train_income, spawn_rate, "spawnRate",
        .doc = "One roll in this many gives a train, so higher is rarer."),
    REAL(struct openfront_train_income, spawn_chance, "spawnChance",
         .doc = "The chance that one roll gives a train."),
};
static const struct schema train_income_schema = {
    SCHEMA("OpenFrontTrainIncome", struct openfront_train_income, train_income_fields)};

static const struct field ship_income_fields[] = {
    INT(struct openfront_trade_ship_income, gold, "gold",
        .doc = "Gold for the owner of each of the two ports."),
    INT(struct openfront_trade_ship_income, spawn_rate, "spawnRate",
        .doc = "One roll in this many gives a ship, so higher is rarer."),
    REAL(struct openfront_trade_ship_income, spawn_chance, "spawnChance",
         .doc = "The chance that the port's next check gives a ship."),
    REAL_OR_NULL(struct openfront_trade_ship_income, mean_ticks_between, "meanTicksBetween",
                 .doc = "The mean time from one ship of this port to the next; null at a cap."),
    SECONDS_OR_NULL(struct openfront_trade_ship_income, mean_ticks_between, "meanSecondsBetween",
                    .doc = "The same in seconds."),
};
static const struct schema ship_income_schema = {
    SCHEMA("OpenFrontTradeShipIncome", struct openfront_trade_ship_income, ship_income_fields)};

static const struct field point_fields[] = {
    SERIES_TICK_FIELD(struct openfront_gold_point),
    INT(struct openfront_gold_point, gold, "gold", .doc = "Steady income so far."),
};
static const struct schema point_schema = {
    SCHEMA("OpenFrontGoldPoint", struct openfront_gold_point, point_fields)};

static const struct field income_fields[] = {
    INT(struct openfront_income, gold_per_tick, "goldPerTick", .doc = "Steady income a tick."),
    INT(struct openfront_income, gold, "gold",
        .doc = "Steady income over `ticks`, without trains or ships."),
    OBJECT(struct openfront_income, train, "train", &train_income_schema,
           GIVEN(struct openfront_income, has_train), .doc = "With `train`: its pay and odds."),
    OBJECT(struct openfront_income, trade_ship, "tradeShip", &ship_income_schema,
           GIVEN(struct openfront_income, has_trade_ship),
           .doc = "With `tradeShip`: its pay and odds."),
    SERIES_FIELD(struct openfront_income, struct openfront_gold_point, &point_schema),
};
static const struct schema income_schema = {
    SCHEMA("OpenFrontIncome", struct openfront_income, income_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_income_reply, heading, &openfront_heading_schema),
    INLINE(struct openfront_income_reply, income, &income_schema),
    REMARK_FIELDS(struct openfront_income_reply),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontIncomeReply", struct openfront_income_reply, reply_fields)};

static void say_trade_ship(struct wording *wording, const struct openfront_trade_ship_income *ship)
{
    wording_number(wording, "; a trade ship pays each side ", (double)ship->gold);
    if (ship->is_capped) {
        wording_say(wording, ", but no more can spawn");
        wording_caveat(wording, OPENFRONT_TOPIC_TRADE_SHIP_CAP);
    } else {
        wording_time(wording, ", and the port sends one about every ", ship->mean_ticks_between);
    }
}

static void summarise(struct wording *wording, int ticks, const struct openfront_income *income)
{
    wording_number(wording, "",
                   (double)income->gold_per_tick * wording->constants->ticks_per_second);
    wording_number(wording, " gold/s, ", (double)income->gold);
    wording_time(wording, " in ", ticks);
    if (income->has_train) {
        wording_number(wording, "; a train's stop pays ", (double)income->train.gold);
        wording_number(wording, ", and 1 roll in ", (double)income->train.spawn_rate);
        wording_say(wording, " spawns one");
    }
    if (income->has_trade_ship) {
        say_trade_ship(wording, &income->trade_ship);
    }
}

static void assume_of_port(struct wording *wording, const struct openfront_trade_ship *ship)
{
    wording_assume(wording, "The ships at sea stay as many while the port waits.");
    const struct openfront_constants *constants = wording->constants;
    if (ship->port_levels == ship->port_level && constants->small_economy_boost > 0 &&
        ship->port_levels < constants->small_economy_levels) {
        wording_assume(wording, "The port is its owner's only one; with more it sends less often.");
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_income_request *request = typed_request;
    struct openfront_income_reply *reply = typed_reply;
    if (!openfront_forecast_income(request->basis.ruleset, &request->query, call->arena,
                                   call->budget, &reply->income)) {
        return false;
    }
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    if (request->query.has_trade_ship && !reply->income.trade_ship.is_capped) {
        assume_of_port(&wording, &request->query.trade_ship);
    }
    summarise(&wording, request->query.ticks, &reply->income);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_income_reply, heading.summary, heading.retold)

const struct operation openfront_income_operation = {
    .id = "openfrontIncome",
    .title = "Gold, trains and trade ships",
    .description = "The steady income, and what a train or a trade ship pays and how often.",
    .example = "{\"train\":{\"relation\":\"ally\",\"factories\":3},"
               "\"tradeShip\":{\"distance\":400,\"ships\":120,\"portLevel\":2}}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
};
