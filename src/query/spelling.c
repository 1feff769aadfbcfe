/* How tokens spell a name: whole, in the plural, or only begun. */
#include <ctype.h>

#include "lattice.h"
#include "reckoner/query/tree.h"

enum {
    SHORTEST_PREFIX = 3,
    LONGEST_PREFIX = 3, /* in tokens */
    MOST_GUESSES = 40,
    GUESS_COST = 2,
    UNITS_PER_LOOKUP = 10,
    UNITS_PER_NAME_SCANNED = 2,
};

/* "Arceus Bug Bite" is Bug Bite, for Arceus-Bug's Bite would have its hyphen. */
static int cost_of_spelling(const struct walk *walk, size_t end,
                            const struct vocabulary *vocabulary, const char *name)
{
    bool has_hyphen = false;
    for (size_t at = walk->at + 1; at < end; at++) {
        has_hyphen |= walk->line->tokens[at].joint != JOINT_SPACE;
    }
    bool is_respelt = end > walk->at + 1 && !has_hyphen && strchr(name, '-');
    return is_respelt ? MAX(vocabulary->respelling_cost, 1) : 0;
}

static void offer_name(const struct walk *walk, size_t end, const struct lexicon *lexicon,
                       const char *name, int cost)
{
    char next = walk->line->tokens[end].mark;
    bool is_open = false;
    for (size_t at = walk->at; at < end; at++) {
        is_open |= walk->line->tokens[at].mark == '(';
    }
    end += (next == '%' && name[strlen(name) - 1] == next) || (next == ')' && is_open);
    walk_offer(walk, end,
               lexicon->vocabulary.names ? json_string_nocheck(name) : tree_literal(name),
               cost + cost_of_spelling(walk, end, &lexicon->vocabulary, name));
}

static const char *const endings[][2] = {{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}};

/* Writes a span's singular, if it has the plural ending of that row. */
static bool make_singular(const struct span *span, size_t row, char singular[FOLDED_CAPACITY])
{
    size_t stem = span->length - MIN(strlen(endings[row][0]), span->length);
    if (stem < SHORTEST_PREFIX || strcmp(span->key.folded + stem, endings[row][0]) != 0) {
        return false;
    }
    memcpy(singular, span->key.folded, span->length + 1);
    memcpy(singular + stem, endings[row][1], strlen(endings[row][1]) + 1);
    return true;
}

static const char *const *find_singular(const struct name_index *index, const struct span *span)
{
    const char *const *record = NULL;
    for (size_t row = 0; !record && row < COUNT_OF(endings); row++) {
        char singular[FOLDED_CAPACITY];
        if (make_singular(span, row, singular)) {
            record = name_index_find(index, singular, strlen(singular));
        }
    }
    return record;
}

static bool begins_with(const struct name_entry *entry, const struct span *span)
{
    return *entry->folded == *span->key.folded &&
           strncmp(entry->folded, span->key.folded, span->length) == 0 &&
           entry->folded[span->length];
}

static bool ends_in_words(const struct name_entry *entry, const char *folded)
{
    const char *space = strstr(entry->folded, folded) ? strchr(entry->name, ' ') : NULL;
    for (; space; space = strchr(space + 1, ' ')) {
        struct folded words;
        if (fold_name(space, strlen(space), &words) && strcmp(words.bytes, folded) == 0) {
            return true;
        }
    }
    return false;
}

/* Both "bear" and "bears" are the last words of Brown Bear. */
static bool has_last_words(const struct name_entry *entry, const struct span *span,
                           const struct vocabulary *vocabulary)
{
    bool has = ends_in_words(entry, span->key.folded);
    bool may_be_plural = vocabulary->has_plurals && span->key.folded[span->length - 1] == 's';
    for (size_t row = 0; may_be_plural && !has && row < COUNT_OF(endings); row++) {
        char singular[FOLDED_CAPACITY];
        has = make_singular(span, row, singular) && ends_in_words(entry, singular);
    }
    return has;
}

/* Of a species and its formes, a prefix means the species: "garch" is not Garchomp-Mega. */
static void offer_begun(const struct walk *walk, size_t end, const struct lexicon *lexicon,
                        const struct span *begun)
{
    const struct name_index *index = lattice_names(walk->lattice, lexicon);
    bool finishes = walk->lattice->leniency == MATCH_ENDINGS;
    struct walk guess = *walk;
    guess.is_guess = true;
    guess.finish_at = walk->at;
    size_t count = 0;
    if (!budget_charge(&walk->lattice->inquiry->allowance, index->count * UNITS_PER_NAME_SCANNED)) {
        return;
    }
    for (size_t place = 0; place < index->count && (finishes || count < MOST_GUESSES); place++) {
        const struct name_entry *entry = &index->entries[place];
        if (begins_with(entry, begun) || (!finishes && lexicon->vocabulary.takes_last_words &&
                                          has_last_words(entry, begun, &lexicon->vocabulary))) {
            guess.finish = finishes ? entry->name : NULL;
            int cost = finishes ? 0 : GUESS_COST + (strchr(entry->name, '-') != NULL);
            offer_name(&guess, end, lexicon, entry->name, cost);
            count++;
        }
    }
}

static bool may_be_begun(const struct walk *walk, size_t end, const struct lexicon *lexicon,
                         size_t length)
{
    const struct lattice *lattice = walk->lattice;
    if (lattice->leniency == MATCH_ENDINGS) {
        return end == walk->line->count && walk->line->tokens[end - 1].kind == TOKEN_WORD;
    }
    return lattice->leniency == MATCH_PREFIXES && lexicon->vocabulary.takes_prefix &&
           length >= SHORTEST_PREFIX && end - walk->at <= LONGEST_PREFIX &&
           walk->line->tokens[end - 1].kind == TOKEN_WORD && !lattice->is_known[end - 1];
}

void walk_offer_names(const struct walk *walk, const struct lexicon *lexicon)
{
    const struct name_index *index = lattice_names(walk->lattice, lexicon);
    const struct token *first = line_spans(walk->line, walk->arena, walk->at);
    budget_charge(&walk->lattice->inquiry->allowance, first->span_count * UNITS_PER_LOOKUP);
    for (size_t place = 0; place < first->span_count; place++) {
        const struct span *span = &first->spans[place];
        if (span->length > lexicon->longest + strlen("es")) {
            return;
        }
        const char *const *record = name_index_find_key(index, span->key);
        bool is_plural =
            !record && lexicon->vocabulary.has_plurals && span->key.folded[span->length - 1] == 's';
        record = is_plural ? find_singular(index, span) : record;
        if (record) {
            offer_name(walk, span->end, lexicon, *record, is_plural);
        }
        if (walk->lattice->leniency && may_be_begun(walk, span->end, lexicon, span->length)) {
            offer_begun(walk, span->end, lexicon, span);
        }
    }
}
