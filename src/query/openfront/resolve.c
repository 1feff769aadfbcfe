/* What the words of an OpenFront line imply. */
#include "openfront.h"
#include "reckoner/query/tree.h"

/* A request's weights are relative, so "30% mountain" alone would mean nothing but mountain. */
static void check_terrain(struct reading *reading)
{
    const double least_whole = 0.985; /* three times 33% will do */
    double sum = 0;
    size_t count = 0;
    FOR_FACTS (share, reading, WHOLE_LINE, "/terrain/*") {
        sum += json_number_value(share->value);
        count++;
    }
    if ((count == 1 && sum != 1) || (count > 1 && sum < least_whole)) {
        reading_object(reading, NULL, ERROR_REQUIRED,
                       "all of the terrain, as in \"70%% plains 30%% mountain\"");
    }
}

static void check_boat(struct reading *reading)
{
    const struct fact *boat = reading_find(reading, WHOLE_LINE, "?boat", NULL);
    if (boat && !reading_get(reading, WHOLE_LINE, "/boat/distance")) {
        reading_object(reading, boat, ERROR_UNSUPPORTED,
                       "%s needs the tiles sailed, as in \"by boat 300 tiles\".",
                       fact_quoted(reading, boat));
    }
}

static void drop_with_note(struct reading *reading, struct fact *fact, const char *why)
{
    if (fact) {
        READING_NOTE(reading, "inactive", "%s changes nothing: %s.", fact_quoted(reading, fact),
                     why);
        fact_drop(fact);
    }
}

static void resolve_player(struct reading *reading, size_t part)
{
    if (reading->kinds[part] == PLAYER && reading->asks & FIGHTS &&
        !reading_get(reading, part, "maxTroops")) {
        drop_with_note(reading, reading_find(reading, part, "cityLevels", NULL),
                       "an attack is only the troops sent");
        drop_with_note(reading, reading_find(reading, part, "difficulty", NULL),
                       "an attack is only the troops sent");
    }
    if (reading_get(reading, part, "difficulty")) {
        reading_imply(reading, part, "type", json_string("nation"));
    }
    const char *type = reading_text(reading, part, "type");
    if (type && strcmp(type, "nation") != 0) {
        drop_with_note(reading, reading_find(reading, part, "difficulty", NULL),
                       "only a nation has a difficulty");
    }
}

static void resolve_timers(struct reading *reading)
{
    if (reading_get(reading, WHOLE_LINE, "?alliance")) {
        reading_imply(reading, WHOLE_LINE, "/alliance/startedAt", json_integer(0));
    }
    if (reading_get(reading, WHOLE_LINE, "?betrayal")) {
        reading_imply(reading, WHOLE_LINE, "/betrayedAt",
                      tree_number(reading_number(reading, WHOLE_LINE, "/now")));
    }
}

static void resolve_map(struct reading *reading)
{
    for (size_t part = 1; part < reading->part_count; part++) {
        if (reading_get(reading, part, "landPercent")) {
            return;
        }
    }
    const char *why = "the map only turns a share of the land into tiles";
    drop_with_note(reading, reading_find(reading, WHOLE_LINE, "/map", NULL), why);
    drop_with_note(reading, reading_find(reading, WHOLE_LINE, "/compact", NULL), why);
}

/* Cities earn nothing themselves, but they set the price of the next. */
static void resolve_cities(struct reading *reading)
{
    struct fact *cities = reading_find(reading, WHOLE_LINE, "/~cities", NULL);
    const char *goal = reading_text(reading, WHOLE_LINE, "/saveFor/unit");
    if (goal && strcmp(goal, "city") == 0) {
        reading_move(reading, cities, WHOLE_LINE, "/saveFor/owned", NULL);
    } else {
        drop_with_note(reading, cities,
                       "a city earns only as a train's stop, so give those, as in \"4 stops\"");
    }
}

void openfront_resolve(struct reading *reading)
{
    const struct openfront_ruleset *ruleset = reading->inquiry->defaults.ruleset;
    reading_imply(reading, WHOLE_LINE, "/ruleset", ruleset ? json_string(ruleset->name) : NULL);
    if (!reading_get(reading, WHOLE_LINE, "/troopUnits")) {
        fact_silence(reading_set(reading, WHOLE_LINE, "/troopUnits", NULL, json_string("screen")));
    }
    for (size_t part = 1; part < reading->part_count; part++) {
        resolve_player(reading, part);
    }
    check_terrain(reading);
    check_boat(reading);
    resolve_map(reading);
    resolve_cities(reading);
    if (reading_get(reading, WHOLE_LINE, "?train")) {
        reading_imply(reading, WHOLE_LINE, "/train/relation", json_string("self"));
    } else if (reading_get(reading, WHOLE_LINE, "/tradeShip/distance")) {
        drop_with_note(reading, reading_find(reading, WHOLE_LINE, "/train/relation", NULL),
                       "every port pays a ship the same");
    }
    if (reading->asks == ASK_TIMERS) {
        resolve_timers(reading);
    }
}
