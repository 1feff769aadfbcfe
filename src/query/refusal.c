#include "refusal.h"

#include <ctype.h>
#include <strings.h>

#include "reckoner/query/tree.h"

enum {
    NEIGHBOURS = 2, /* of a word, that may be parts of the same misspelt name */
    SUGGESTION_UNITS = 300 * 1000,
    SHORTEST_MISSPELT = 4,
    UNITS_PER_NAME_PASSED = 3,
    TWO_SLIPS = 2 * SUGGEST_ONE_SLIP,
};

static void locate(const struct line *line, size_t at, struct error *error)
{
    error->pointer = "/text";
    error->line = at < line->count;
    error->column =
        at < line->count ? 1 + (int)text_count_characters(line->text, line->tokens[at].start) : 0;
}

bool refuse_line(struct inquiry *inquiry, struct objection objection)
{
    const char *format = objection.code == ERROR_REQUIRED ? "The line needs " : "";
    locate(&inquiry->line, objection.at,
           problem_add(inquiry->call->problem, objection.code, "", "%s%s%s", format, objection.text,
                       *format ? "." : ""));
    return false;
}

/* The words that are not understood, and the names nearest to them. */
struct blame {
    size_t first;
    size_t end;
    struct suggestions suggestions;
    size_t distance;
};

/* Returns the lexicons of the terms that could stand at a token, or go on there. */
static uint64_t fitting_lexicons(const struct attempt *attempt, size_t at)
{
    if (at == attempt->lattice.progress && at > attempt->lattice.reach && attempt->lattice.wanted) {
        return attempt->lattice.wanted;
    }
    while (at > 0 && !attempt->places[at].asks) {
        at--;
    }
    uint64_t lexicons = 0;
    for (const struct rule *rule = attempt->got.grammar->rules; rule; rule = rule->next) {
        const struct place *place = &rule->term.place;
        lexicons |= place->asks & attempt->places[at].asks && place->in & attempt->places[at].in
                        ? rule->lexicons
                        : 0;
    }
    return lexicons;
}

/* A key such as "defensePost" is not how anyone types. */
static bool is_worth_suggesting(const struct suggester *suggester, const char *name)
{
    for (size_t index = 0; index < suggester->best.count; index++) {
        if (strcasecmp(suggester->best.names[index], name) == 0) {
            return false;
        }
    }
    const char *rest = name + strspn(name, "abcdefghijklmnopqrstuvwxyz");
    return rest == name || !isupper((unsigned char)*rest);
}

/* A slip seldom changes both of a name's first two letters. */
static void offer_index(struct suggester *suggester, const struct name_index *index,
                        struct budget *budget)
{
    const char *typed = suggester->typed.bytes;
    budget_charge(budget, index->count * UNITS_PER_NAME_PASSED);
    for (size_t place = 0; place < index->count && !budget->spent; place++) {
        const char *folded = index->entries[place].folded;
        bool is_near =
            *folded == *typed || (typed[1] && (*folded == typed[1] || folded[1] == typed[1]));
        if (is_near && budget_charge(budget, SUGGEST_UNITS_PER_CANDIDATE / 3) &&
            is_worth_suggesting(suggester, index->entries[place].name)) {
            suggester_offer_folded(suggester, index->entries[place].name, folded);
        }
    }
}

static void consider_span(const struct attempt *attempt, struct blame span, struct budget *budget,
                          struct blame *best)
{
    const struct grammar *grammar = attempt->lattice.grammar;
    const struct inquiry *inquiry = attempt->lattice.inquiry;
    const struct span *name = line_span(&inquiry->line, inquiry->call->arena, span.first, span.end);
    if (!name || name->length < SHORTEST_MISSPELT) {
        return;
    }
    uint64_t lexicons = fitting_lexicons(attempt, span.first);
    struct suggester suggester;
    suggester_start(&suggester, name->key.folded, name->length);
    for (size_t index = 0; index < grammar->lexicon_count; index++) {
        if (lexicons >> index & 1) {
            offer_index(&suggester, lattice_names(&attempt->lattice, &grammar->lexicons[index]),
                        budget);
        }
    }
    offer_index(&suggester, span.end > span.first + 1 ? &grammar->keywords : &grammar->words,
                budget);
    /* Only a slip, not a fragment, shows that several words are one name. */
    size_t distance = suggester.best.count > 0 ? suggester.distances[0] : SIZE_MAX;
    bool is_slip = distance == SUGGEST_ONE_SLIP || distance == TWO_SLIPS;
    if (span.end == span.first + 1 ? distance > 0 && distance < best->distance
                                   : is_slip && distance <= best->distance) {
        *best = (struct blame){span.first, span.end, suggester.best, distance};
    }
}

static struct blame blame_word(const struct attempt *attempt, size_t at, struct budget *budget)
{
    const struct line *line = &attempt->lattice.inquiry->line;
    struct blame best = {at, at + 1, .distance = SIZE_MAX};
    while (line->tokens[best.first].joint == JOINT_HYPHEN) {
        best.first--;
    }
    while (line->tokens[best.end].joint == JOINT_HYPHEN) {
        best.end++;
    }
    for (size_t length = 1; length <= NEIGHBOURS + 1 && line->tokens[at].kind != TOKEN_NUMBER;
         length++) {
        for (size_t first = at - MIN(at, length - 1); first <= at && first + length <= line->count;
             first++) {
            consider_span(attempt, (struct blame){first, first + length}, budget, &best);
        }
    }
    return best;
}

/* Returns the token that no term takes: where the chains end, or a pattern begun there did. */
static size_t find_stranger(const struct lattice *lattice)
{
    const struct token *token = &lattice->inquiry->line.tokens[lattice->progress];
    bool is_stranger = token->form == FORM_UNCLEAR ||
                       (token->kind == TOKEN_WORD && !lattice->edges[lattice->progress] &&
                        !name_index_find(&lattice->grammar->words, token->key, strlen(token->key)));
    return lattice->progress > lattice->reach && is_stranger ? lattice->progress : lattice->reach;
}

/* Says so if the words from a token on are a name of another edition. */
static const char *find_elsewhere(const struct lattice *lattice, const struct lexicon *lexicon,
                                  size_t at)
{
    const struct choices *editions = lattice->grammar->game->editions;
    struct arena *arena = lattice->inquiry->call->arena;
    const struct token *token = line_spans(&lattice->inquiry->line, arena, at);
    struct lattice other = *lattice;
    for (size_t place = 0; editions && lexicon->vocabulary.names && place < token->span_count;
         place++) {
        struct name_key key = token->spans[place].key;
        for (size_t index = 0;
             index < editions->count && !name_index_find_key(lattice_names(lattice, lexicon), key);
             index++) {
            other.edition = editions->items[index].value;
            const char *const *record = name_index_find_key(lattice_names(&other, lexicon), key);
            const char *edition = choice_name(editions, lattice->edition);
            if (record) {
                return text_format(arena, "There is no %s \"%s\" in %s%s.",
                                   lexicon->vocabulary.names->noun, *record,
                                   strlen(edition) == 1 ? "gen " : "", edition);
            }
        }
    }
    return NULL;
}

static struct objection object_to_stranger(const struct attempt *attempt, struct blame blame)
{
    const struct lattice *lattice = &attempt->lattice;
    const struct line *line = &lattice->inquiry->line;
    struct arena *arena = lattice->inquiry->call->arena;
    const struct token *token = &line->tokens[blame.first];
    const char *quoted = text_quoted(arena, line_slice(line, arena, blame.first, blame.end));
    const char *words = "is not understood here";
    enum error_code code = ERROR_SYNTAX;
    for (size_t index = 0; index < lattice->grammar->lexicon_count; index++) {
        const char *elsewhere =
            find_elsewhere(lattice, &lattice->grammar->lexicons[index], lattice->reach);
        if (elsewhere) {
            return (struct objection){elsewhere, ERROR_UNKNOWN_NAME, lattice->reach};
        }
    }
    if (token->form == FORM_UNCLEAR) {
        words = "is unclear, since commas and points differ by country. Write 1500, 1.5k or 1.5";
    } else if (token->kind == TOKEN_NUMBER) {
        words = "needs a word that says what it is";
    } else if (blame.end == blame.first + 1 && lattice->progress > blame.first &&
               (lattice->progress == line->count ||
                name_index_find(&lattice->grammar->words, token->key, strlen(token->key)))) {
        words = "needs more beside it, such as a number or a name";
    } else if (token->kind == TOKEN_WORD) {
        code = ERROR_UNKNOWN_NAME;
    }
    return (struct objection){text_format(arena, "%s %s.", quoted, words), code, blame.first};
}

static struct objection object_to_snag(const struct attempt *attempt)
{
    struct reading reading = attempt->got;
    const struct edge *snag = attempt->snag;
    struct fact words = {.first = 0, .end = (uint8_t)reading.inquiry->line.count};
    if (snag) {
        words = (struct fact){.first = (uint8_t)snag->first, .end = (uint8_t)snag->end};
    }
    if (attempt->clash.slot && snag) {
        reading_object_to_both(&reading, &attempt->clash, &words);
    }
    reading_object(&reading, &words, ERROR_SYNTAX, "%s %s. \"help %s\" lists what a line can say.",
                   fact_quoted(&reading, &words),
                   snag ? "is out of place, or does not go with the rest"
                        : "does not add up to one question",
                   reading.grammar->game->name);
    return reading.objection;
}

bool refuse_attempts(struct attempt *const *attempts, size_t count)
{
    struct inquiry *inquiry = attempts[0]->lattice.inquiry;
    const struct attempt *chosen = attempts[0];
    if (chosen->lattice.reach == inquiry->line.count) {
        return refuse_line(inquiry,
                           chosen->objection.text ? chosen->objection : object_to_snag(chosen));
    }
    struct budget budget = {SUGGESTION_UNITS};
    struct blame blame = {0};
    for (size_t index = 0; index < count; index++) {
        struct blame other =
            blame_word(attempts[index], find_stranger(&attempts[index]->lattice), &budget);
        if (index == 0 || other.distance < blame.distance) {
            chosen = attempts[index];
            blame = other;
        }
    }
    budget_charge(inquiry->call->budget, SUGGESTION_UNITS - budget.left);
    struct objection objection = object_to_stranger(chosen, blame);
    refuse_line(inquiry, objection);
    if (*objection.text == '"' && objection.code == ERROR_UNKNOWN_NAME &&
        inquiry->call->problem->error_count > 0) {
        inquiry->call->problem->errors[0].suggestions = blame.suggestions;
    }
    return false;
}

static bool ends_with_key(const char *slot, const char *key, size_t length)
{
    const char *last = strrchr(slot, '/') ? strrchr(slot, '/') + 1 : slot;
    return strlen(last) == length && strncmp(last, key, length) == 0;
}

/* Every true is the same value, so for a flag the key must tell. */
static const struct fact *find_origin(const struct reading *reading, json_t *request,
                                      const char *pointer)
{
    const json_t *value = *pointer ? tree_get(request, pointer + 1) : NULL;
    for (size_t index = 0; value && index < reading->count; index++) {
        const struct fact *fact = &reading->facts[index];
        const char *key = strrchr(pointer, '/') + 1;
        if (fact->value == value && *fact->slot != '?' && fact->end > 0 &&
            (!json_is_boolean(value) || ends_with_key(fact->slot, key, strlen(key)))) {
            return fact;
        }
    }
    return NULL;
}

void refuse_request(const struct reading *reading, json_t *request)
{
    struct problem *problem = reading->inquiry->call->problem;
    for (size_t index = 0; index < problem->error_count; index++) {
        struct error *error = &problem->errors[index];
        const struct fact *origin = find_origin(reading, request, error->pointer);
        error->detail = in_words(reading, error->detail);
        if (origin) {
            error->detail =
                text_format(problem->arena, "%s: %s", fact_quoted(reading, origin), error->detail);
        }
        locate(&reading->inquiry->line, origin ? origin->first : SIZE_MAX, error);
    }
}

/* Such words, as "burned" for a status, may be the wrong choice to advise. */
static bool makes_one_choice(const struct rule *rule)
{
    const char *literal = rule->assignments[0].literal;
    return rule->assignments[0].variable == NO_VARIABLE && strcmp(literal, "true") != 0 &&
           strcmp(literal, "false") != 0;
}

static void add_phrase_for(const struct reading *reading, const char *key, size_t length,
                           bool is_denied, struct text *out)
{
    const struct rule *rule = reading->grammar->rules;
    while (rule && !(rule->assignment_count > 0 && rule->term.place.asks & reading->asks &&
                     ends_with_key(rule->assignments[0].slot, key, length))) {
        rule = rule->next;
    }
    if (!rule || makes_one_choice(rule)) {
        text_add(out, is_denied ? "no " : "");
        text_add_as_words(out, key, length);
        return;
    }
    if (strcmp(rule->canonical->text, "\1") == 0 && rule->term.example) {
        text_add_as_words(out, key, length);
        text_add_format(out, " such as \"%s\"", rule->term.example);
        return;
    }
    bool says_no = strcmp(rule->assignments[0].literal, "false") == 0;
    text_add(out, is_denied && !says_no ? "\"no " : "\"");
    for (const char *at = rule->canonical->text; *at; at++) {
        text_add_bytes(out, *at == 1 ? "…" : at, *at == 1 ? strlen("…") : 1);
    }
    text_add_char(out, '"');
}

/* Returns the length of the key at `at`, with its marks: `field.weather`, "isCrit" or isCrit. */
static size_t measure_key(const char *at)
{
    bool is_marked = *at == '`' || *at == '"';
    const char *key = at + is_marked;
    size_t length = 0;
    bool has_hump = false;
    for (; isalpha((unsigned char)key[length]) || (*at == '`' && key[length] == '.'); length++) {
        has_hump |= isupper((unsigned char)key[length]) != 0;
    }
    if (!islower((unsigned char)*key) || (is_marked && key[length] != *at)) {
        return 0;
    }
    return has_hump || *at == '`' ? length + is_marked + is_marked : 0;
}

const char *in_words(const struct reading *reading, const char *sentence)
{
    static const char off[] = " to false";
    struct text out = text_make(reading_arena(reading));
    for (const char *at = sentence; *at;) {
        size_t length = at > sentence && isalpha((unsigned char)at[-1]) ? 0 : measure_key(at);
        if (length == 0) {
            text_add_char(&out, *at++);
            continue;
        }
        const char *end = at + length - !isalpha((unsigned char)*at);
        const char *last = end;
        while (last > at && isalpha((unsigned char)last[-1])) {
            last--;
        }
        bool is_denied = strncmp(at + length, off, strlen(off)) == 0;
        add_phrase_for(reading, last, (size_t)(end - last), is_denied, &out);
        at += length + (is_denied ? strlen(off) : 0);
    }
    return text_string(&out);
}
