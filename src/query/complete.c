/* The lines that a half-typed one may become: its last words, finished by a name. */
#include <strings.h>

#include "grammar.h"

enum {
    LONGEST_ENDING = 4, /* in words */
    UNITS_PER_NAME = 8,
};

static void add_completion(struct completions *completions, const char *line)
{
    if (completions->count == COMPLETIONS_MAX ||
        text_count_characters(line, strlen(line)) > COMPLETION_LENGTH_MAX) {
        return;
    }
    for (size_t index = 0; index < completions->count; index++) {
        if (strcmp(completions->items[index].line, line) == 0) {
            return;
        }
    }
    completions->items[completions->count++].line = line;
}

struct ending {
    struct arena *arena;
    const char *before; /* the rest of the line */
    size_t room;        /* characters that a name may have after that */
    struct folded begun;
};

static void offer_index(const struct ending *ending, const struct name_index *index,
                        bool must_be_whole, struct completions *completions)
{
    for (size_t place = 0; place < index->count && completions->count < COMPLETIONS_MAX; place++) {
        const struct name_entry *entry = &index->entries[place];
        size_t compared = ending->begun.length + must_be_whole;
        if (strncmp(entry->folded, ending->begun.bytes, compared) == 0 &&
            text_count_characters(entry->name, strlen(entry->name)) <= ending->room) {
            add_completion(completions,
                           text_format(ending->arena, "%s%s", ending->before, entry->name));
        }
    }
}

/* A name that is already whole comes first, since Enter takes the first choice. */
static void finish_from(const struct query *query, const struct vocabulary *vocabulary,
                        size_t first, struct completions *completions)
{
    const struct line *line = &query->line;
    struct arena *arena = query->call->arena;
    size_t indent = strspn(line->text, " ");
    const struct word *word = &line->words[first];
    struct ending ending = {arena, arena_copy(arena, line->text + indent, word->start - indent)};
    const char *typed = line->text + word->start;
    if (!ending.before || word->is_mark || word->suffix ||
        !fold_name(typed, strlen(typed), &ending.begun)) {
        return;
    }
    size_t taken = text_count_characters(ending.before, strlen(ending.before));
    if (taken >= COMPLETION_LENGTH_MAX) {
        return;
    }
    ending.room = COMPLETION_LENGTH_MAX - taken;
    for (int must_be_whole = 1; must_be_whole >= 0; must_be_whole--) {
        for (size_t source = 0; source < vocabulary->count; source++) {
            const struct name_index *index = vocabulary->indexes[source];
            if (budget_charge(query->call->budget, index->count * UNITS_PER_NAME)) {
                offer_index(&ending, index, must_be_whole, completions);
            }
        }
    }
}

static bool is_whole_name(const struct line *line, const struct vocabulary *vocabulary,
                          size_t first)
{
    bool is_whole = false;
    for (size_t source = 0; source < vocabulary->count; source++) {
        is_whole |= line_record(line, first, 1, vocabulary->indexes[source]) != NULL;
    }
    return is_whole;
}

/* "choice b" can only be Choice Band, but "garchomp m" may be a forme or go on to a move. */
static void finish_line(const struct query *query, struct completions *completions)
{
    size_t count = query->line.count;
    struct vocabulary vocabulary;
    vocabulary_gather(query, count - 1, &vocabulary);
    for (size_t first = count - MIN(count, LONGEST_ENDING); first < count; first++) {
        finish_from(query, &vocabulary, first, completions);
        if (completions->count > 0 && !is_whole_name(&query->line, &vocabulary, first)) {
            break;
        }
    }
}

/* Offers the examples that start with the line's first word, or all if it has none. */
static void offer_examples(const struct line *line, struct completions *completions)
{
    const char *typed = line->text + strspn(line->text, " ");
    for (size_t index = 0; index < query_example_count; index++) {
        if (strncasecmp(query_examples[index].text, typed, strlen(typed)) == 0) {
            add_completion(completions, query_examples[index].text);
        }
    }
}

bool query_complete(struct call *call, const struct query_request *request,
                    struct completions *completions)
{
    struct query query;
    if (!query_open(call, request, &query)) {
        return false;
    }
    if (query.line.count == 0) {
        offer_examples(&query.line, completions);
    } else if (!query.line.words[query.line.count - 1].is_mark) {
        finish_line(&query, completions);
    }
    return !call->budget->spent && !call->arena->failed;
}
