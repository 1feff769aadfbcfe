#include "grammar.h"

void vocabulary_add_index(struct vocabulary *vocabulary, const struct name_index *index)
{
    for (size_t known = 0; known < vocabulary->count; known++) {
        if (vocabulary->indexes[known] == index) {
            return;
        }
    }
    if (vocabulary->count < VOCABULARY_INDEXES_MAX) {
        vocabulary->indexes[vocabulary->count++] = index;
    }
}

/* Only a phrase's first part is listed; the others are shorter ways to say it. */
void vocabulary_add_phrase(struct vocabulary *vocabulary, const char *phrase)
{
    const char *name = arena_copy(vocabulary->arena, phrase, strcspn(phrase, "|"));
    if (name && *name != '-') {
        name_index_add(&vocabulary->keywords, vocabulary->arena, name, name);
    }
}

void vocabulary_add_choices(struct vocabulary *vocabulary, const struct choices *choices)
{
    for (size_t index = 0; index < choices->count; index++) {
        vocabulary_add_phrase(vocabulary, choices->items[index].name);
    }
}

void vocabulary_gather(const struct query *query, size_t place, struct vocabulary *vocabulary)
{
    *vocabulary = (struct vocabulary){query->call->arena, place};
    query->grammar->list(query, vocabulary);
    vocabulary_add_index(vocabulary, &vocabulary->keywords);
}

bool query_continues(const struct query *query)
{
    const struct call *call = query->call;
    return query->line.next < query->line.count && !problem_failed(call->problem) &&
           !call->arena->failed && !call->budget->spent;
}

static void locate(const struct query *query, size_t index, struct error *error)
{
    const struct line *line = &query->line;
    if (index < line->count) {
        error->line = 1;
        error->column = 1 + (int)text_count_characters(line->text, line->words[index].start);
    }
}

bool query_refuse(struct query *query, size_t index, enum error_code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    locate(query, index, problem_vadd(query->call->problem, code, "/text", format, arguments));
    va_end(arguments);
    return false;
}

static struct suggester suggest(struct query *query, const struct vocabulary *vocabulary,
                                size_t first, size_t count)
{
    const char *typed = line_slice(&query->line, query->call->arena, first, count);
    struct suggester suggester;
    suggester_start(&suggester, typed, strlen(typed));
    for (size_t source = 0; source < vocabulary->count; source++) {
        const struct name_index *index = vocabulary->indexes[source];
        if (!budget_charge(query->call->budget, index->count * SUGGEST_UNITS_PER_CANDIDATE)) {
            break;
        }
        for (size_t entry = 0; entry < index->count; entry++) {
            suggester_offer_folded(&suggester, index->entries[entry].name,
                                   index->entries[entry].folded);
        }
    }
    return suggester;
}

/* A name of several words fails at one of them, so the word is tried with its neighbours too. */
static struct suggestions suggest_around(struct query *query, size_t index)
{
    static const struct {
        size_t before;
        size_t count;
    } spans[] = {{0, 3}, {0, 2}, {1, 2}, {0, 1}};
    struct vocabulary vocabulary;
    vocabulary_gather(query, index, &vocabulary);
    struct suggestions best = {0};
    size_t least = SIZE_MAX;
    for (size_t span = 0; span < COUNT_OF(spans); span++) {
        size_t first = index - spans[span].before;
        if (first > index || line_word(&query->line, first + spans[span].count - 1)->is_mark) {
            continue;
        }
        struct suggester found = suggest(query, &vocabulary, first, spans[span].count);
        if (found.best.count > 0 && found.distances[0] < least) {
            best = found.best;
            least = found.distances[0];
        }
    }
    return best;
}

bool query_refuse_word(struct query *query, size_t index)
{
    struct call *call = query->call;
    if (problem_failed(call->problem) || call->budget->spent) {
        return false;
    }
    const struct word *word = line_word(&query->line, index);
    const char *quoted = text_quoted(call->arena, word->text);
    if (word->suffix && word->suffix[0] != 'd' && strlen(word->suffix) <= 1) {
        return query_refuse(query, index, ERROR_SYNTAX,
                            "The number %s needs a word that says what it is.", quoted);
    }
    struct suggestions suggestions = {0};
    if (!word->is_mark) {
        suggestions = suggest_around(query, index);
    }
    if (suggestions.count > 0 && line_match(&query->line, index, suggestions.names[0])) {
        return query_refuse(query, index, ERROR_SYNTAX,
                            "The word %s is one too many, or belongs in another part of the line.",
                            quoted);
    }
    struct error *error = problem_add(call->problem, ERROR_UNKNOWN_NAME, "/text",
                                      "The word %s is not understood here.", quoted);
    error->suggestions = suggestions;
    locate(query, index, error);
    return false;
}

static bool refuse_second_value(struct query *query, const char *path)
{
    return query_refuse(query, SIZE_MAX, ERROR_CONFLICT, "The line gives two values for %s.", path);
}

bool query_put(struct query *query, json_t *object, const char *path, json_t *value)
{
    json_t *old = tree_get(object, path);
    if (old && value && !json_equal(old, value)) {
        return refuse_second_value(query, path);
    }
    const char *slash = strrchr(path, '/');
    const char *above = slash ? arena_copy(query->call->arena, path, (size_t)(slash - path)) : NULL;
    json_t *parent = above ? tree_get(object, above) : NULL;
    if (json_is_string(parent) || json_is_false(parent)) {
        return refuse_second_value(query, above);
    }
    tree_set(object, path, value);
    return true;
}

void query_imply(struct query *query, const char *path, json_t *value)
{
    if (!tree_get(query->request, path)) {
        tree_set(query->request, path, value);
    }
}
