#include "reading.h"

#include "grammar.h"
#include "reckoner/query/query.h"
#include "reckoner/query/tree.h"

enum {
    ROOM_FOR_IMPLIED_FACTS = 32
};

const struct question *reading_question(const struct reading *reading)
{
    const struct question *question = reading->grammar->game->questions;
    for (unsigned asks = reading->asks; asks > 1; asks >>= 1) {
        question++;
    }
    return question;
}

struct reading reading_copy(const struct reading *reading)
{
    struct reading copy = *reading;
    copy.capacity = 2 * reading->count + ROOM_FOR_IMPLIED_FACTS;
    copy.facts = arena_take(reading_arena(reading), copy.capacity * sizeof *copy.facts);
    copy.notes = (struct notes){0};
    if (!copy.facts) {
        copy.facts = reading->facts;
        copy.count = 0;
        copy.capacity = 0;
        copy.part_count = 0;
        return copy;
    }
    memcpy(copy.facts, reading->facts, copy.count * sizeof *copy.facts);
    for (size_t index = 0; index < reading->notes.count; index++) {
        READING_NOTE(&copy, reading->notes.items[index].code, "%s",
                     reading->notes.items[index].text);
    }
    return copy;
}

static size_t part_of(size_t part, const char *slot)
{
    return *slot == '/' || *slot == '?' ? WHOLE_LINE : part;
}

static bool fills(const struct fact *fact, size_t part, const char *slot)
{
    /* A slot is sought far more often than it is found, and most differ in these two bytes. */
    return fact->part == part && memcmp(fact->slot, slot, 2) == 0 && strcmp(fact->slot, slot) == 0;
}

struct fact *reading_next(const struct reading *reading, const struct fact *fact, size_t part,
                          const char *slot)
{
    part = part_of(part, slot);
    const struct fact *end = reading->facts + reading->count;
    for (struct fact *next = fact ? (struct fact *)fact + 1 : reading->facts; next < end; next++) {
        if (fills(next, part, slot) && !next->is_denied) {
            return next;
        }
    }
    return NULL;
}

struct fact *reading_find(const struct reading *reading, size_t part, const char *slot,
                          const char *key)
{
    struct fact *fact = reading_next(reading, NULL, part, slot);
    while (fact && key && strcmp(fact->key, key) != 0) {
        fact = reading_next(reading, fact, part, slot);
    }
    return fact;
}

const struct fact *reading_find_speakers(const struct reading *reading, size_t part,
                                         const char *start, size_t at)
{
    const struct line *line = &reading->inquiry->line;
    while (at < line->count && !token_is_among(&line->tokens[at], " i im ive my we our ")) {
        at++;
    }
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        if (fact->part == part && fact->first >= at && strcmp(fact->slot, "~mine") != 0 &&
            strncmp(fact->slot, start, strlen(start)) == 0) {
            return fact;
        }
    }
    return NULL;
}

json_t *reading_get(const struct reading *reading, size_t part, const char *slot)
{
    const struct fact *fact = reading_next(reading, NULL, part, slot);
    return fact ? fact->value : NULL;
}

const char *reading_text(const struct reading *reading, size_t part, const char *slot)
{
    return json_string_value(reading_get(reading, part, slot));
}

double reading_number(const struct reading *reading, size_t part, const char *slot)
{
    return json_number_value(reading_get(reading, part, slot));
}

const void *reading_record(const struct reading *reading, size_t part, const char *slot,
                           const struct name_index *index)
{
    const json_t *name = reading_get(reading, part, slot);
    return name ? name_index_find(index, json_string_value(name), json_string_length(name)) : NULL;
}

size_t reading_count_parts(const struct reading *reading, unsigned kinds)
{
    size_t count = 0;
    for (size_t part = 1; part < reading->part_count; part++) {
        count += (reading->kinds[part] & kinds) != 0;
    }
    return count;
}

size_t reading_part(const struct reading *reading, size_t part, unsigned kinds)
{
    while (++part < reading->part_count) {
        if (reading->kinds[part] & kinds) {
            return part;
        }
    }
    return 0;
}

bool reading_denies(const struct reading *reading, size_t part, const char *slot,
                    const json_t *value)
{
    for (size_t index = 0; index < reading->count; index++) {
        const struct fact *fact = &reading->facts[index];
        if (fact->is_denied && fills(fact, part_of(part, slot), slot) &&
            json_equal(fact->value, value)) {
            return true;
        }
    }
    return false;
}

struct fact *reading_set(struct reading *reading, size_t part, const char *slot, const char *key,
                         json_t *value)
{
    static _Thread_local struct fact overflow;
    struct fact *fact = reading_find(reading, part, slot, key);
    if (!fact && reading->count == reading->capacity) {
        reading_object(reading, NULL, ERROR_TOO_COSTLY, "The line says too much.");
        fact = &overflow;
    }
    fact = fact ? fact : &reading->facts[reading->count++];
    *fact = (struct fact){slot, key, value, .part = (uint8_t)part_of(part, slot)};
    return fact;
}

void reading_imply(struct reading *reading, size_t part, const char *slot, json_t *value)
{
    if (value && !reading_get(reading, part, slot) && !reading_denies(reading, part, slot, value)) {
        reading_set(reading, part, slot, NULL, value);
    }
}

void reading_derive(struct reading *reading, const struct fact *origin, const char *slot,
                    json_t *value)
{
    const char *key = strchr(slot, '*') ? origin->key : NULL;
    struct fact *fact = reading_set(reading, origin->part, slot, key, value);
    fact->first = origin->first;
    fact->end = origin->end;
    fact->is_silent = true;
}

void reading_move(struct reading *reading, struct fact *fact, size_t part, const char *slot,
                  const char *key)
{
    const struct fact *held = fact ? reading_find(reading, part, slot, key) : NULL;
    if (held && held != fact) {
        if (fact->is_denied == json_equal(held->value, fact->value)) {
            reading_object_to_both(reading, held, fact);
        }
        fact_drop(fact);
    } else if (fact) {
        fact->part = (uint8_t)part_of(part, slot);
        fact->slot = slot;
        fact->key = key;
    }
}

void fact_drop(struct fact *fact)
{
    if (fact) {
        fact->slot = "?";
    }
}

void fact_silence(struct fact *fact)
{
    if (fact) {
        fact->is_silent = true;
    }
}

const char *fact_quoted(const struct reading *reading, const struct fact *fact)
{
    struct arena *arena = reading_arena(reading);
    return text_quoted(
        arena, fact->end > 0 ? line_slice(&reading->inquiry->line, arena, fact->first, fact->end)
                             : reading_print_fact(reading, fact));
}

void reading_object(struct reading *reading, const struct fact *fact, enum error_code code,
                    const char *format, ...)
{
    if (reading->objection.text) {
        return;
    }
    struct text text = text_make(reading_arena(reading));
    va_list arguments;
    va_start(arguments, format);
    text_add_vformat(&text, format, arguments);
    va_end(arguments);
    reading->objection =
        (struct objection){text_string(&text), code, fact && fact->end ? fact->first : SIZE_MAX};
}

void reading_object_to_both(struct reading *reading, const struct fact *earlier,
                            const struct fact *later)
{
    reading_object(reading, later, ERROR_CONFLICT, "%s does not go with %s. Give one of them.",
                   fact_quoted(reading, later), fact_quoted(reading, earlier));
}

static const char *path_of(struct arena *arena, const struct fact *fact, const char *path,
                           const char *rest)
{
    const char *star = strchr(rest, '*');
    if (!star && !*path) {
        return rest;
    }
    struct text text = text_make(arena);
    text_add(&text, path);
    text_add_bytes(&text, rest, strcspn(rest, "*"));
    if (star) {
        text_add(&text, fact->key);
        text_add(&text, star + 1);
    }
    return text_string(&text);
}

/* A denied flag is false. Any other denial has done its work by keeping the slot empty. */
void reading_gather(const struct reading *reading, size_t part, const char *prefix, json_t *object,
                    const char *path)
{
    size_t length = strlen(prefix);
    for (size_t index = 0; index < reading->count; index++) {
        const struct fact *fact = &reading->facts[index];
        if (fact->part != part || strncmp(fact->slot, prefix, length) != 0 ||
            strchr("~?", fact->slot[length]) || (fact->is_denied && !json_is_true(fact->value))) {
            continue;
        }
        const char *whole = path_of(reading_arena(reading), fact, path, fact->slot + length);
        if (!json_is_true(fact->value) || !json_is_object(tree_get(object, whole))) {
            tree_set(object, whole, fact->is_denied ? json_false() : fact->value);
        }
    }
}

void errand_look_up(struct errand *errand, const struct reading *reading, const char *edition)
{
    struct text route = text_make(reading_arena(reading));
    text_add_format(&route, "%s/%s/", errand->route, reading_text(reading, WHOLE_LINE, "/~list"));
    query_add_encoded(&route, reading_text(reading, WHOLE_LINE, "/~name"));
    text_add_format(&route, "?%s=%s", edition,
                    choice_name(reading->grammar->game->editions, reading->edition));
    errand->route = text_string(&route);
}

const void *reading_try(const struct reading *reading, const struct operation *operation,
                        json_t *request)
{
    struct inquiry *inquiry = reading->inquiry;
    if (inquiry->outcome.operation != operation || !json_equal(inquiry->tried, request)) {
        struct problem problem = problem_make(inquiry->call->arena, 1);
        struct call call = *inquiry->call;
        call.problem = &problem;
        inquiry->tried = request;
        if (!call_run(&call, operation, request, &inquiry->outcome)) {
            inquiry->outcome = (struct outcome){operation};
        }
    }
    return inquiry->outcome.reply;
}
