/* The Pokémon lines: damage, odds and stats, with their format and the result that may end them. */
#include "reading.h"
#include "reckoner/api/pokemon/fields.h"

#define MARKS "()[]/@,:"

enum {
    UNITS_PER_MOVE = 40 /* to list a learnset */
};

/* The range that a pasted line ends with. */
struct tail {
    bool has_range;
    double range[2];
};

static struct query_defaults format_of(const struct query *query)
{
    struct query_defaults named = {0};
    for (size_t index = 0; index < query->line.count; index++) {
        defaults_match_format(&query->line, index, &named);
    }
    return defaults_settle_format(query->defaults, named);
}

const struct dex *pokemon_dex_of(const struct query *query)
{
    return call_dex(query->call, format_of(query).generation);
}

/* Cuts the line short at ": 84-99 (...) -- ..." or ": varies". */
static bool cut_tail(struct query *query, struct tail *tail)
{
    struct line *line = &query->line;
    size_t end = line_find(line, VERSUS);
    for (; end < line->count && !line_match(line, end, "--"); end++) {
        bool has_colon = line_match(line, end, ":");
        const struct word *figure = line_word(line, end + has_colon);
        tail->has_range = word_as_range(figure, tail->range);
        bool is_result =
            figure->suffix || end + 1 == line->count || line_match(line, end + 1, "varies");
        if (tail->has_range || (has_colon && is_result)) {
            break;
        }
    }
    struct line rest = {line->text, line->words, line->count, end};
    size_t second = line_find(&rest, "vs");
    if (second < line->count) {
        return query_refuse(query, second, ERROR_SYNTAX, "Give one calculation at a time.");
    }
    line->count = end;
    return true;
}

/* Tells whether the reading, in `format`, gives the range that the line ends with. */
static bool reproduces(const struct query *query, const struct reading *reading,
                       struct query_defaults format, struct tail tail)
{
    struct problem problem = problem_make(query->call->arena, 1);
    struct call call = *query->call;
    call.problem = &problem;
    struct query trial = {&call, .line = query->line, .request = json_object()};
    const struct damage_reply *reply =
        pokemon_build_request(&trial, reading, format) ? pokemon_probe(&trial) : NULL;
    return reply && reply->result.min == tail.range[0] && reply->result.max == tail.range[1];
}

/* A calc line leaves out its level and Doubles. */
static const char *blame_format(const struct query *query, const struct reading *reading,
                                struct tail tail)
{
    struct query_defaults format = format_of(query);
    for (const struct format *other = query_formats; other->words; other++) {
        if (!other->means.generation &&
            reproduces(query, reading, defaults_merge(format, other->means), tail)) {
            return text_format(query->call->arena, "Start it with \"%s\" to get its range.",
                               other->words);
        }
    }
    return NULL;
}

/* It also leaves out an ability that does nothing, where the species' first might. */
static const char *blame_ability(const struct query *query, const struct reading *reading,
                                 enum role role, struct tail tail)
{
    const struct side_reading *side = &reading->sides[role];
    const struct species *species = side->names[NAME_SPECIES];
    struct reading other = *reading;
    for (size_t slot = 1; slot < species->ability_count && !side->names[NAME_ABILITY]; slot++) {
        other.sides[role].names[NAME_ABILITY] = species->abilities[slot];
        if (reproduces(query, &other, format_of(query), tail)) {
            return text_format(query->call->arena, "Write \"%s %s\" to get its range.",
                               species->abilities[slot]->name, species->name);
        }
    }
    return NULL;
}

static void check_tail(struct query *query, const struct reading *reading, struct tail tail)
{
    const struct damage_reply *ours = pokemon_probe(query);
    if (!ours || (ours->result.min == tail.range[0] && ours->result.max == tail.range[1])) {
        return;
    }
    const char *advice = blame_format(query, reading, tail);
    for (int role = 0; !advice && role < ROLE_COUNT; role++) {
        advice = blame_ability(query, reading, role, tail);
    }
    notes_add(&query->notes, query->call->arena, "rangeDiffers",
              "The line says %g-%g, but as it is written it gives %d-%d. %s", tail.range[0],
              tail.range[1], ours->result.min, ours->result.max,
              advice ? advice : "It may leave out something that matters.");
}

/* "... vs Mew at level 50" is as likely meant of both. */
static void note_lone_level(struct query *query, const struct reading *reading)
{
    const struct side_reading *sides = reading->sides;
    if (sides[ATTACKER].level.given == sides[DEFENDER].level.given) {
        return;
    }
    enum role silent = sides[ATTACKER].level.given ? DEFENDER : ATTACKER;
    struct query_defaults format = format_of(query);
    int usual = format.level ? format.level : LEVEL_MAX;
    if (format.generation != GENERATION_CHAMPIONS && sides[!silent].level.value != usual) {
        notes_add(&query->notes, query->call->arena, "assumed",
                  "The %s is taken at level %d. Give its level too, or a format such as \"vgc\".",
                  silent == ATTACKER ? "attacker" : "defender", usual);
    }
}

static bool add_odds_keys(struct query *query, const struct reading *reading, bool wants_odds)
{
    for (const struct side_reading *side = reading->sides; side < reading->sides + ROLE_COUNT;
         side++) {
        for (size_t index = 0; index < side->phrase_count; index++) {
            const struct phrase *phrase = side->phrases[index];
            if (phrase->owner != ODDS_REQUEST) {
                continue;
            }
            if (!wants_odds) {
                return query_refuse(query, SIZE_MAX, ERROR_CONFLICT,
                                    "\"%.*s\" belongs to a line that starts with \"odds\".",
                                    (int)strcspn(phrase->words, "|"), phrase->words);
            }
            tree_set(query->request, phrase->key, tree_literal(phrase->value));
        }
    }
    return true;
}

static bool read_matchup(struct query *query, bool wants_odds)
{
    struct tail tail = {0};
    struct reading reading = {0};
    if (!cut_tail(query, &tail) || !pokemon_read_terms(query, &reading)) {
        return false;
    }
    struct amount turns = reading.turns;
    reading.turns.given &= !wants_odds;
    if (!pokemon_build_request(query, &reading, format_of(query))) {
        return false;
    }
    if (tail.has_range && !(wants_odds && turns.given)) {
        check_tail(query, &reading, tail);
    } else {
        note_lone_level(query, &reading);
    }
    if (!add_odds_keys(query, &reading, wants_odds)) {
        return false;
    }
    if (wants_odds && turns.given) {
        tree_set(query->request, "turns", tree_number(turns.value));
    }
    if (json_object_size(tree_get(query->request, "move")) == 1) {
        tree_set(query->request, "move", tree_get(query->request, "move/name"));
    }
    query->route = wants_odds ? "/v1/pokemon/odds" : "/v1/pokemon/damage";
    return true;
}

static bool read_damage(struct query *query)
{
    return read_matchup(query, false);
}

static bool read_odds(struct query *query)
{
    return read_matchup(query, true);
}

static bool read_stats(struct query *query)
{
    struct reading reading = {.is_alone = true};
    query->route = "/v1/pokemon/stats";
    return pokemon_read_terms(query, &reading) &&
           pokemon_build_request(query, &reading, format_of(query)) &&
           add_odds_keys(query, &reading, false);
}

/* Returns the first species that the words from `first` up to `end` name, or NULL. */
static const struct species *find_species(const struct line *line, const struct dex *dex,
                                          size_t first, size_t end)
{
    for (size_t index = first; index < end; index++) {
        struct match match = line_name(line, index, &dex->species);
        if (match.count > 0 && index + match.count <= end) {
            return match.record;
        }
    }
    return NULL;
}

static void list_learnset(const struct query *query, const struct dex *dex,
                          const struct species *species, struct vocabulary *vocabulary)
{
    struct name_index *learnt = ARENA_NEW(vocabulary->arena, struct name_index);
    if (!learnt || !budget_charge(query->call->budget, dex->moves.count * UNITS_PER_MOVE)) {
        return;
    }
    struct repertoire repertoire;
    repertoire_gather(&repertoire, dex, species);
    for (size_t index = 0; index < dex->moves.count; index++) {
        const struct pokemon_move *move = dex->moves.entries[index].record;
        if (move->category != CATEGORY_STATUS && repertoire_has(&repertoire, move)) {
            name_index_add(learnt, vocabulary->arena, move->name, move);
        }
    }
    vocabulary_add_index(vocabulary, learnt);
}

static void list_side(const struct query *query, struct vocabulary *vocabulary, bool may_move)
{
    const struct dex *dex = pokemon_dex_of(query);
    size_t versus = line_find(&query->line, VERSUS);
    bool is_defender = versus < vocabulary->place;
    const struct species *species =
        find_species(&query->line, dex, is_defender ? versus : 0, vocabulary->place);
    if (species && may_move && !is_defender) {
        list_learnset(query, dex, species, vocabulary);
        vocabulary_add_index(vocabulary, &dex->moves);
    }
    vocabulary_add_index(vocabulary,
                         species && is_defender ? &vocabulary->keywords : &dex->species);
    for (int kind = NAME_SPECIES; kind < NAME_KIND_COUNT; kind++) {
        vocabulary_add_index(vocabulary, pokemon_names(dex, kind));
    }
    if (may_move && !is_defender) {
        vocabulary_add_index(vocabulary, &dex->moves);
    }
    for (const struct phrase *phrase = pokemon_phrases; phrase->words; phrase++) {
        vocabulary_add_phrase(vocabulary, phrase->words);
    }
    for (const struct format *format = query_formats; format->words; format++) {
        vocabulary_add_phrase(vocabulary, format->words);
    }
}

static void list_matchup(const struct query *query, struct vocabulary *vocabulary)
{
    list_side(query, vocabulary, true);
}

static void list_alone(const struct query *query, struct vocabulary *vocabulary)
{
    list_side(query, vocabulary, false);
}

const struct grammar damage_grammar = {MARKS, read_damage, list_matchup};
const struct grammar odds_grammar = {MARKS, read_odds, list_matchup};
const struct grammar stats_grammar = {MARKS, read_stats, list_alone};
