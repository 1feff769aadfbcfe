/* From what an OpenFront line says to its request. */
#include <math.h>
#include <stdlib.h>

#include "openfront.h"
#include "query/grammar.h"
#include "reckoner/query/tree.h"

enum {
    FEWEST_BARE_TROOPS = 100, /* a smaller number alone is a level or a count */
    TICKS_PER_SECOND = 10,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
};

static int ticks_in(const struct token *unit)
{
    if (token_is_among(unit, " s sec secs second seconds ")) {
        return TICKS_PER_SECOND;
    }
    if (token_is_among(unit, " m min mins minute minutes ")) {
        return TICKS_PER_MINUTE;
    }
    return token_is_among(unit, " tick ticks ") ? 1 : 0;
}

/* In "5m" the m is minutes, where a time may stand. */
void openfront_read_time(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    if (token->form == FORM_PLAIN && token[1].mark == ':' && token[2].form == FORM_PLAIN &&
        token[2].joint) {
        walk_offer(
            walk, walk->at + 3,
            tree_number(token->number * TICKS_PER_MINUTE + token[2].number * TICKS_PER_SECOND), 0);
    }
    double ticks = 0;
    while (token->form == FORM_PLAIN) {
        double unit = ticks_in(token + 1);
        if (unit == 0 && token->scale != 'm') {
            return;
        }
        ticks += unit > 0 ? token->number * unit : token->number / 1e6 * TICKS_PER_MINUTE;
        token += unit > 0 ? 2 : 1;
        walk_offer(walk, (size_t)(token - walk->line->tokens), tree_number(round(ticks)),
                   unit > 0 ? 0 : 2);
    }
}

void openfront_write_time(struct text *out, const json_t *ticks)
{
    text_add_real(out, json_number_value(ticks) / TICKS_PER_SECOND);
    text_add(out, " s");
}

static const struct token *read_coordinate(const struct token *token, const char *label,
                                           json_t *place)
{
    token += token_is_among(token, label);
    token += token->mark == '=';
    bool is_number =
        token->kind == TOKEN_NUMBER && token->form & (FORM_PLAIN | FORM_PLUS | FORM_MINUS);
    json_array_append(place, is_number ? tree_number(token->number) : NULL);
    return token + is_number;
}

/* In a place a comma parts two numbers, and never groups thousands. */
void openfront_read_place(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    const char *text = walk->line->text + token->start;
    const char *comma =
        token->kind == TOKEN_NUMBER ? memchr(text, ',', token->end - token->start) : NULL;
    json_t *place = json_array();
    if (comma) {
        json_array_append(place, json_integer(strtol(text, NULL, 10)));
        json_array_append(place, json_integer(strtol(comma + 1, NULL, 10)));
        token++;
    } else {
        token = read_coordinate(token + (token->mark == '('), " x ", place);
        token = read_coordinate(token + (token->mark == ','), " y ", place);
    }
    if (json_array_size(place) == 2) {
        walk_offer(walk, (size_t)(token - walk->line->tokens), place, 0);
    }
}

void openfront_write_place(struct text *out, const json_t *place)
{
    text_add_format(out, "x %g y %g", json_number_value(json_array_get(place, 0)),
                    json_number_value(json_array_get(place, 1)));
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
    if (!neutral && (!reading_get(reading, foe, "troops") || !reading_get(reading, foe, "tiles"))) {
        reading_object(reading, NULL, ERROR_REQUIRED,
                       "the defender's troops and tiles, as in \"vs 40k troops 5k tiles\"");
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

void openfront_judge(struct reading *reading)
{
    judge_facts(reading);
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
    if (reading->kinds[part] == PLAYER && reading->asks == ASK_BATTLE) {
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
    /* With no "now", it is the last moment that the line names. */
    double last = MAX(reading_number(reading, WHOLE_LINE, "/alliance/startedAt"),
                      MAX(reading_number(reading, WHOLE_LINE, "/betrayedAt"),
                          reading_number(reading, WHOLE_LINE, "/attackedAt")));
    reading_imply(reading, WHOLE_LINE, "/now", last > 0 ? tree_number(last) : NULL);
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

static void put_place(json_t *object, const json_t *place)
{
    json_object_set(object, "x", place ? json_array_get(place, 0) : json_integer(0));
    json_object_set(object, "y", place ? json_array_get(place, 1) : json_integer(0));
}

/* A SAM with no place stands on the target. */
static void build_launch(const struct reading *reading, json_t *request)
{
    static const char *const slots[] = {"/~from", "/~to"};
    for (size_t index = 0; index < COUNT_OF(slots); index++) {
        json_t *place = reading_get(reading, WHOLE_LINE, slots[index]);
        if (place) {
            tree_set(request, slots[index] + strlen("/~"), json_object());
            put_place(tree_get(request, slots[index] + strlen("/~")), place);
        }
    }
    json_t *sams = tree_get(request, "sams");
    for (size_t index = 0; index < json_array_size(sams); index++) {
        json_t *sam = json_array_get(sams, index);
        json_t *place = json_object_get(sam, "~place");
        put_place(sam, place ? place : reading_get(reading, WHOLE_LINE, "/~to"));
        json_object_del(sam, "~place");
    }
}

void openfront_build(const struct reading *reading, struct errand *errand)
{
    static const char *const paths[2][2] = {{"", "victim/"}, {"attacker/", "defender/"}};
    bool has_sides = reading->asks & (ASK_BATTLE | ASK_ATTACK);
    for (size_t part = 1; part < reading->part_count; part++) {
        reading_gather(reading, part, "", errand->request,
                       paths[has_sides][reading->kinds[part] == FOE]);
    }
    reading_gather(reading, WHOLE_LINE, "/", errand->request, "");
    build_launch(reading, errand->request);
}
