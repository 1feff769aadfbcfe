/*
 * Reads a calc line's words. Names match longest first; where that leads nowhere, as it does for
 * "Arceus Dragon Darts", the search backs up and tries the next longest.
 */
#include <strings.h>

#include "reading.h"
#include "reckoner/api/pokemon/fields.h"

#define FILLERS "(|)|[|]|/|,|-|.|in|and|with|an|a|on|at|over|through|under|after|using|evs|nature"

enum {
    UNITS_PER_STEP = 6000,
    MOST_USEFUL_EVS = 252,
};

struct search {
    struct query *query;
    const struct line *line;
    const struct dex *dex;
    struct reading *result;
    /* The furthest word that any attempt reached, and what that attempt lacked there. */
    size_t furthest;
    const char *lack;
};

static bool read_from(struct search *search, const struct reading *reading, size_t at);

const struct name_index *pokemon_names(const struct dex *dex, enum name_kind kind)
{
    const struct name_index *const indexes[NAME_KIND_COUNT] = {
        &dex->moves, &dex->species, &dex->items, &dex->abilities, &dex->natures,
    };
    return indexes[kind];
}

/* Returns what a side still needs before it can end, or NULL. */
static const char *lack_of(const struct reading *reading)
{
    const struct side_reading *side = &reading->sides[reading->role];
    if (!side->names[NAME_SPECIES]) {
        return reading->role == ATTACKER ? "a Pokémon" : "a Pokémon after \"vs\"";
    }
    bool needs_move = reading->role == ATTACKER && !reading->is_alone;
    return needs_move && !side->names[NAME_MOVE] ? "a move after the attacker" : NULL;
}

static bool may_take(const struct reading *reading, enum name_kind kind)
{
    const struct side_reading *side = &reading->sides[reading->role];
    bool may_move = reading->role == ATTACKER && !reading->is_alone && side->names[NAME_SPECIES];
    return !side->names[kind] && (kind != NAME_MOVE || may_move);
}

static bool is_spelt(const struct line *line, size_t first, size_t count, const char *name)
{
    size_t start = line->words[first].start;
    size_t length = line->words[first + count - 1].end - start;
    return strlen(name) == length && strncasecmp(name, line->text + start, length) == 0;
}

/* "Arceus Bug Bite" is Bug Bite, for Arceus-Bug's Bite would have its hyphen. */
static bool takes_part_of_move(const struct search *search, size_t first, size_t count,
                               const struct species *species)
{
    const struct line *line = search->line;
    for (size_t kept = 1; kept < count && !is_spelt(line, first, count, species->name); kept++) {
        struct match move = line_name(line, first + kept, &search->dex->moves);
        if (kept + move.count > count && is_spelt(line, first + kept, move.count, move.name) &&
            line_record(line, first, kept, &search->dex->species)) {
            return true;
        }
    }
    return false;
}

static bool try_name(struct search *search, const struct reading *reading, size_t at, size_t count,
                     enum name_kind kind)
{
    if (!may_take(reading, kind)) {
        return false;
    }
    const void *record = line_record(search->line, at, count, pokemon_names(search->dex, kind));
    if (!record || (kind == NAME_SPECIES && reading->role == ATTACKER &&
                    takes_part_of_move(search, at, count, record))) {
        return false;
    }
    struct reading next = *reading;
    next.sides[next.role].names[kind] = record;
    return read_from(search, &next, at + count);
}

static bool try_phrase(struct search *search, const struct reading *reading, size_t end,
                       const struct phrase *phrase)
{
    struct reading next = *reading;
    struct side_reading *side = &next.sides[next.role];
    if (side->phrase_count == PHRASES_MAX) {
        return false;
    }
    side->phrases[side->phrase_count++] = phrase;
    return read_from(search, &next, end);
}

/* The "Z-" of "Z-Earthquake" stays in its word, or "Groundium Z-Earthquake" would lose it. */
static bool try_z_move(struct search *search, const struct reading *reading, size_t at)
{
    const struct line *line = search->line;
    size_t prefix = strlen(pokemon_z_prefix.words);
    if (!may_take(reading, NAME_MOVE) ||
        strncasecmp(line->words[at].text, pokemon_z_prefix.words, prefix) != 0) {
        return false;
    }
    struct word words[LONGEST_NAME];
    struct line rest = {line->text, words, MIN(line->count - at, (size_t)LONGEST_NAME)};
    memcpy(words, &line->words[at], rest.count * sizeof *words);
    words[0].start += prefix;
    struct match move = line_name(&rest, 0, &search->dex->moves);
    struct reading next = *reading;
    next.sides[ATTACKER].names[NAME_MOVE] = move.record;
    return move.count > 0 && try_phrase(search, &next, at + move.count, &pokemon_z_prefix);
}

/* Of the same length, a phrase comes before a name: Helping Hand is seldom the move. */
static bool try_words(struct search *search, const struct reading *reading, size_t at)
{
    const struct phrase *phrase = NULL;
    size_t phrase_count = 0;
    for (const struct phrase *row = pokemon_phrases; row->words; row++) {
        size_t count = line_match(search->line, at, row->words);
        phrase = count > phrase_count ? row : phrase;
        phrase_count = MAX(count, phrase_count);
    }
    for (size_t count = LONGEST_NAME; count > 0; count--) {
        if (count == phrase_count && try_phrase(search, reading, at + count, phrase)) {
            return true;
        }
        for (int kind = 0; kind < NAME_KIND_COUNT; kind++) {
            if (try_name(search, reading, at, count, kind)) {
                return true;
            }
        }
    }
    return false;
}

static bool try_held_item(struct search *search, const struct reading *reading, size_t at)
{
    if (at > search->furthest) {
        search->furthest = at;
        search->lack = at == search->line->count ? "an item after the @" : NULL;
    }
    for (size_t count = LONGEST_NAME; count > 0; count--) {
        if (try_name(search, reading, at, count, NAME_ITEM)) {
            return true;
        }
    }
    return false;
}

/* A side ends at "vs" or with the line. */
static bool end_side(struct search *search, const struct reading *reading, size_t at)
{
    bool is_last = reading->role == DEFENDER || reading->is_alone;
    bool is_over = at == search->line->count;
    const char *lack = lack_of(reading);
    if (!lack && is_last && is_over) {
        *search->result = *reading;
        return true;
    }
    if (!lack && !is_last && !is_over) {
        struct reading next = *reading;
        next.role = DEFENDER;
        return read_from(search, &next, at + 1);
    }
    if (at == search->furthest && !search->lack) {
        search->lack = lack ? lack : is_over ? "\"vs\" and a defender" : NULL;
    }
    return false;
}

static bool read_from(struct search *search, const struct reading *reading, size_t at)
{
    const struct line *line = search->line;
    if (!budget_charge(search->query->call->budget, UNITS_PER_STEP)) {
        return false;
    }
    if (at > search->furthest) {
        search->furthest = at;
        search->lack = NULL;
    }
    if (at == line->count || line_match(line, at, VERSUS)) {
        return end_side(search, reading, at);
    }
    if (line_match(line, at, "@")) {
        return try_held_item(search, reading, at + 1);
    }
    struct reading next = *reading;
    size_t count = pokemon_match_figure(line, at, &next);
    if (count > 0) {
        return read_from(search, &next, at + count);
    }
    if (try_words(search, reading, at) || try_z_move(search, reading, at)) {
        return true;
    }
    count = defaults_match_format(line, at, &(struct query_defaults){0});
    count = count > 0 ? count : line_match(line, at, FILLERS);
    return count > 0 && read_from(search, reading, at + count);
}

/* Returns the longest name of any kind at a word, and its noun. */
static struct match match_any(const struct line *line, size_t at, const struct dex *dex,
                              const char **noun)
{
    static const char *const nouns[NAME_KIND_COUNT] = {"move", "Pokémon", "item", "ability",
                                                       "nature"};
    struct match best = {0};
    for (int kind = 0; kind < NAME_KIND_COUNT; kind++) {
        struct match match = line_name(line, at, pokemon_names(dex, kind));
        if (match.count > best.count) {
            best = match;
            *noun = nouns[kind];
        }
    }
    return best;
}

/* Says so if the word is a name from another generation, or out of place. */
static bool refuse_word(struct query *query, size_t at)
{
    const struct line *line = &query->line;
    const struct dex *dex = pokemon_dex_of(query);
    const char *noun = NULL;
    struct match known = match_any(line, at, dex, &noun);
    if (known.count > 0 && is_spelt(line, at, known.count, known.name)) {
        return query_refuse(
            query, at, ERROR_CONFLICT,
            "The %s %s is one too many, or out of place. A line goes: attacker, "
            "move, vs, defender.",
            noun,
            text_quoted(query->call->arena, line_slice(line, query->call->arena, at, known.count)));
    }
    struct match newer = match_any(line, at, call_dex(query->call, 9), &noun);
    if (known.count == 0 && newer.count > 0) {
        return query_refuse(query, at, ERROR_UNKNOWN_NAME, "There is no %s \"%s\" in gen %s.", noun,
                            newer.name, choice_name(&generation_choices, dex->generation));
    }
    return query_refuse_word(query, at);
}

bool pokemon_read_terms(struct query *query, struct reading *reading)
{
    size_t clash = defaults_find_clash(&query->line);
    if (clash < query->line.count) {
        return query_refuse(query, clash, ERROR_CONFLICT, "The line names two formats.");
    }
    struct search search = {query, &query->line, pokemon_dex_of(query), reading};
    bool has_points = search.dex->generation == GENERATION_CHAMPIONS;
    struct reading start = {.is_alone = reading->is_alone,
                            .most_evs = has_points ? CHAMPIONS_POINTS_MAX : MOST_USEFUL_EVS};
    if (read_from(&search, &start, 0)) {
        return true;
    }
    if (query->call->budget->spent) {
        return false;
    }
    if (search.lack) {
        return query_refuse(query, search.furthest, ERROR_REQUIRED,
                            "The line needs %s. Try \"help\" for examples.", search.lack);
    }
    return refuse_word(query, search.furthest);
}
