/* Objections to the readings of an OpenFront line. */
#include "openfront.h"
#include "query/grammar.h"

enum {
    FEWEST_BARE_TROOPS = 100 /* a smaller number alone is a level or a count */
};

/* A player's size is given once, and a share of the land needs its map. */
static void judge_size(struct reading *reading, size_t part)
{
    static const char *const slots[] = {"tiles", "maxTroops", "landPercent"};
    const struct fact *size = NULL;
    for (size_t index = 0; index < COUNT_OF(slots); index++) {
        const struct fact *fact = reading_find(reading, part, slots[index], NULL);
        if (size && fact) {
            reading_object_to_both(reading, size, fact);
        }
        size = fact ? fact : size;
    }
    /* This settles "50k cap 142k", since nobody stays above the cap. */
    if (reading_get(reading, part, "maxTroops") &&
        reading_number(reading, part, "troops") > reading_number(reading, part, "maxTroops")) {
        reading->cost++;
    }
    if (reading_get(reading, part, "landPercent") && !reading_get(reading, WHOLE_LINE, "/map")) {
        reading_object(reading, NULL, ERROR_REQUIRED,
                       "the map, as in \"5%% of europe\", or else the troops and their cap, as in "
                       "\"50k/142k\"");
    }
}

static bool has_size(const struct reading *reading, size_t part)
{
    return reading_get(reading, part, "tiles") || reading_get(reading, part, "maxTroops") ||
           reading_get(reading, part, "landPercent");
}

static void judge_foe(struct reading *reading, size_t foe)
{
    const struct fact *neutral = reading_find(reading, foe, "~neutral", NULL);
    for (const struct fact *fact = reading->facts;
         neutral && fact < reading->facts + reading->count; fact++) {
        if (fact->part == foe && fact != neutral) {
            reading_object_to_both(reading, neutral, fact);
        }
    }
    if (!neutral && (!reading_get(reading, foe, "troops") || !has_size(reading, foe))) {
        reading_object(reading, NULL, ERROR_REQUIRED,
                       "the defender's troops and their cap or tiles, as in \"vs 50k/142k\" or "
                       "\"vs 40k troops 5k tiles\"");
    }
}

static void judge_facts(struct reading *reading)
{
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        const struct token *next = &reading->inquiry->line.tokens[fact->end];
        bool is_of_tiles = token_is_among(next, " tiles ") && !next[1].mark;
        if (fact->rule->term.must_suit &&
            (is_of_tiles || json_number_value(fact->value) < FEWEST_BARE_TROOPS)) {
            reading_object(reading, fact, ERROR_SYNTAX, "%s needs a word that says what it is.",
                           fact_quoted(reading, fact));
        } else if (fact->is_denied && json_is_string(fact->value) &&
                   strcmp(json_string_value(fact->value), "plains") == 0) {
            reading_object(reading, fact, ERROR_SYNTAX, "%s leaves open what there is instead.",
                           fact_quoted(reading, fact));
        }
    }
}

/* Only a defender's post, traitor's mark, land and cities count. */
static void judge_sides(struct reading *reading, size_t player, size_t foe)
{
    const struct fact *versus = reading_find(reading, WHOLE_LINE, "?versus", NULL);
    const struct fact *post = reading_find(reading, WHOLE_LINE, "/defensePost", NULL);
    const struct fact *sent = reading_find(reading, player, "troops", NULL);
    if (!versus || !sent || foe < player || sent->first > versus->first ||
        reading_get(reading, WHOLE_LINE, "?defends")) {
        return;
    }
    bool is_players =
        post && ((post->first > sent->first && post->first < versus->first) ||
                 reading_find_speakers(reading, WHOLE_LINE, post->slot, versus->end + 1));
    const struct fact *stray =
        is_players ? post : reading_find_speakers(reading, foe, "", versus->end + 1);
    if (stray) {
        reading_object(reading, stray, ERROR_CONFLICT,
                       "%s seems to be the attacker's, and counts only for the defender.",
                       fact_quoted(reading, stray));
    }
}

/* These counts become a list, whose refusal could not name them. */
static void judge_buildings(struct reading *reading)
{
    static const char *const slots[] = {"/ports", "/factories", "/~ports/*/count",
                                        "/~factories/*/count"};
    for (size_t index = 0; index < COUNT_OF(slots); index++) {
        FOR_FACTS (count, reading, WHOLE_LINE, slots[index]) {
            if (!json_is_integer(count->value) ||
                json_integer_value(count->value) > OPENFRONT_MAX_BUILDINGS) {
                reading_object(reading, count, ERROR_OUT_OF_RANGE,
                               "%s must count whole buildings, up to %d.",
                               fact_quoted(reading, count), OPENFRONT_MAX_BUILDINGS);
            }
        }
    }
}

static bool has_any(const struct reading *reading, const char *const *slots)
{
    while (*slots && !reading_get(reading, WHOLE_LINE, *slots)) {
        slots++;
    }
    return *slots != NULL;
}

#define HAS_ANY(reading, ...) has_any(reading, (const char *const[]){__VA_ARGS__, NULL})

static void object_to_cities(struct reading *reading, const struct fact *cities)
{
    reading_object(reading, cities, ERROR_CONFLICT,
                   "%s: a city earns gold only when a train stops there. Try \"of train 3 stops\", "
                   "\"of economy 2 factories 4 stops\", or for the troop cap \"of troops 10k tiles "
                   "3 cities\".",
                   fact_quoted(reading, cities));
}

/* With no word of a train or a ship, buildings are those owned, whose gold is the economy's. */
static void judge_income(struct reading *reading)
{
    const struct fact *stops = reading_find(reading, WHOLE_LINE, "/train/citiesVisited", NULL);
    bool has_train = HAS_ANY(reading, "?train", "/train/relation");
    bool has_voyage = HAS_ANY(reading, "?trade", "/tradeShip/distance");
    if (HAS_ANY(reading, "?cities") && !has_train) {
        object_to_cities(reading, stops);
    } else if (HAS_ANY(reading, "/train/factories") && !has_train && !stops && !has_voyage) {
        reading_object(
            reading, NULL, ERROR_REQUIRED,
            "\"train\" for one train's gold, or \"economy\" for all that factories earn");
    } else if (HAS_ANY(reading, "/tradeShip/portLevel") && !has_voyage) {
        reading_object(reading, NULL, ERROR_REQUIRED, "the tiles sailed, as in \"of trade 300\"");
    }
}

static void judge_economy(struct reading *reading)
{
    const struct fact *cities = reading_find(reading, WHOLE_LINE, "/~cities", NULL);
    if (cities && HAS_ANY(reading, "?earns") &&
        !HAS_ANY(reading, "/ports", "/factories", "/~ports/*/level", "/~factories/*/level",
                 "/saveFor/unit")) {
        object_to_cities(reading, cities);
    }
    judge_buildings(reading);
}

void openfront_judge(struct reading *reading)
{
    judge_facts(reading);
    if (reading->asks == ASK_ECONOMY) {
        judge_economy(reading);
    } else if (reading->asks == ASK_INCOME) {
        judge_income(reading);
    }
    for (size_t part = 1; part < reading->part_count; part++) {
        judge_size(reading, part);
    }
    const struct line *line = &reading->inquiry->line;
    const struct token *last = &line->tokens[line->count - 1];
    size_t player = reading_part(reading, 0, PLAYER);
    size_t foe = reading_part(reading, 0, FOE);
    if ((player && reading_part(reading, player, PLAYER)) ||
        (foe && reading_part(reading, foe, FOE))) {
        reading_object(reading, NULL, ERROR_SYNTAX, "Give one player on each side.");
    } else if (foe && reading->asks != ASK_NUKE) {
        judge_sides(reading, player, foe);
        judge_foe(reading, foe);
    } else if (foe && !has_size(reading, foe)) {
        reading_object(reading, NULL, ERROR_REQUIRED, NEEDS_VICTIM);
    } else if (reading->asks == ASK_NUKE && !reading_get(reading, WHOLE_LINE, "?nuke") &&
               !reading_get(reading, WHOLE_LINE, "/unit") &&
               !reading_get(reading, WHOLE_LINE, "/sams/*/level")) {
        reading_object(reading, NULL, ERROR_REQUIRED,
                       "a question, as in \"of troops 50k tiles\"; \"help openfront\" lists them");
    } else if (reading->asks == ASK_NUKE && token_is_among(last, " from to at ")) {
        reading_object(reading, NULL, ERROR_REQUIRED, "a place after \"%s\", as in \"300,600\"",
                       last->key);
    } else if (reading_get(reading, WHOLE_LINE, "?trade") &&
               !reading_get(reading, WHOLE_LINE, "/tradeShip/distance")) {
        reading_object(reading, NULL, ERROR_REQUIRED, "the tiles sailed, as in \"of trade 300\"");
    }
}
