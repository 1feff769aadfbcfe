/* A reading in canonical words: each fact by the first row of the table that states it. */
#include <ctype.h>

#include "grammar.h"
#include "reading.h"
#include "reckoner/query/tree.h"

enum {
    LEAST_GROUPED = 10000
};

struct printer {
    const struct reading *reading;
    const struct rule **candidates; /* by fact: the next row to try, or NULL */
    bool *is_printed;
    struct text *texts; /* of each part, and then what trails them */
    const char *lead;   /* the last that was printed */
};

/* A row whose assignments are matched to facts. */
struct match {
    json_t *values[VARIABLES_MAX];
    unsigned mask;
    size_t facts[ASSIGNMENTS_MAX];
    size_t count;
};

static bool has_value(const struct assignment *assignment, const struct fact *fact)
{
    return assignment->variable != NO_VARIABLE ||
           json_equal(fact->value, tree_literal(assignment->literal));
}

/* Returns the index of the fact that goes with `anchor` in an assignment, or the count of facts. */
static size_t find_companion(const struct printer *printer, const struct fact *anchor,
                             const struct assignment *assignment)
{
    const struct reading *reading = printer->reading;
    bool has_own_key = assignment->key && !strchr("+.", *assignment->key);
    const char *key = has_own_key ? assignment->key : anchor->key;
    size_t part = *assignment->slot == '/' ? WHOLE_LINE : anchor->part;
    size_t index = 0;
    for (; index < reading->count; index++) {
        const struct fact *fact = &reading->facts[index];
        if (!printer->is_printed[index] && fact->part == part &&
            fact->is_denied == anchor->is_denied && strcmp(fact->slot, assignment->slot) == 0 &&
            (!fact->key || (key && strcmp(fact->key, key) == 0)) && has_value(assignment, fact)) {
            break;
        }
    }
    return index;
}

static void bind(struct match *match, int variable, json_t *value)
{
    if (variable != NO_VARIABLE) {
        match->values[variable] = value;
        match->mask |= 1U << variable;
    }
}

/* Finds the fact for one assignment of a row; false if the row cannot do without it. */
static bool match_assignment(const struct printer *printer, const struct fact *anchor,
                             const struct assignment *assignment, struct match *match)
{
    bool is_first = match->count == 0;
    bool is_another_item = !is_first && assignment->key && *assignment->key == '+';
    if (*assignment->slot == '?' || is_another_item) {
        return !is_first;
    }
    size_t found = find_companion(printer, anchor, assignment);
    bool has_variable = assignment->variable != NO_VARIABLE;
    const json_t *bound = has_variable ? match->values[assignment->variable] : NULL;
    if (found == printer->reading->count) {
        return !is_first && has_variable && !bound;
    }
    const struct fact *fact = &printer->reading->facts[found];
    if ((is_first && fact != anchor) || (bound && !json_equal(bound, fact->value))) {
        return false;
    }
    match->facts[match->count++] = found;
    bind(match, assignment->variable, fact->value);
    if (assignment->key_variable != NO_VARIABLE) {
        bind(match, assignment->key_variable, json_string(fact->key));
    }
    return true;
}

/* Returns the phrase in which a row states `anchor` and the facts that go with it, or NULL. */
static const struct phrase *unify(const struct printer *printer, const struct rule *rule,
                                  const struct fact *anchor, struct match *match)
{
    const struct reading *reading = printer->reading;
    const struct place *place = &rule->term.place;
    unsigned kinds = rule->term.opens ? rule->term.opens : place->in;
    if (!(place->asks & reading->asks) ||
        (anchor->part && !(kinds & reading->kinds[anchor->part]))) {
        return NULL;
    }
    for (size_t index = 0; index < rule->assignment_count; index++) {
        if (!match_assignment(printer, anchor, &rule->assignments[index], match)) {
            return NULL;
        }
    }
    const struct phrase *phrase = rule->canonical;
    while (phrase && phrase->mask != match->mask) {
        phrase = phrase->next_canonical;
    }
    return phrase;
}

static void write_number(struct text *out, unsigned forms, const json_t *value)
{
    double number = json_number_value(value);
    if (number >= 0 && (forms & (FORM_PLAIN | FORM_PLUS)) == FORM_PLUS) {
        text_add_char(out, '+');
    }
    if (json_is_integer(value)) {
        (number < LEAST_GROUPED ? text_add_integer : text_add_grouped)(out,
                                                                       json_integer_value(value));
        return;
    }
    size_t start = out->length;
    text_add_real(out, number);
    /* 1.125 would be unclear. */
    const char *point = out->failed ? NULL : strchr(text_string(out) + start, '.');
    if (point && strlen(point) == strlen(".125") && number >= 1) {
        text_add_char(out, '0');
    }
}

static void write_value(struct text *out, const struct lexicon *lexicon, const json_t *value)
{
    const char *text = json_string_value(value);
    const char *const *record = text ? name_index_find(&lexicon->index, text, strlen(text)) : NULL;
    if (lexicon->vocabulary.write) {
        lexicon->vocabulary.write(out, value);
    } else if (record && islower((unsigned char)**record)) {
        text_add_as_words(out, *record, strlen(*record));
    } else if (text) {
        text_add(out, record ? *record : text);
    } else if (json_is_boolean(value)) {
        text_add(out, json_is_true(value) ? "true" : "false");
    } else {
        write_number(out, lexicon->vocabulary.forms, value);
    }
}

static void add_words(struct text *out, const char *words)
{
    text_add(out, out->length > 0 && !strchr(";,", *words) ? " " : "");
    text_add(out, words);
}

static void write_phrase(struct printer *printer, const struct fact *anchor,
                         const struct phrase *phrase, const struct match *match)
{
    const struct section *section = phrase->rule->section;
    bool trails = anchor->part == WHOLE_LINE && !section->is_leading;
    struct text *out = &printer->texts[trails ? printer->reading->part_count : anchor->part];
    if (section->lead && (!printer->lead || strcmp(section->lead, printer->lead) != 0)) {
        printer->lead = section->lead;
        add_words(out, section->lead);
    }
    add_words(out, anchor->is_denied ? "no" : "");
    text_add(out, out->length > 0 ? " " : "");
    size_t place = 0;
    for (const char *at = phrase->text; *at; at++) {
        if (*at == 1) {
            write_value(out, &printer->reading->grammar->lexicons[phrase->lexicons[place]],
                        match->values[phrase->variables[place]]);
            place++;
        } else {
            text_add_char(out, *at);
        }
    }
    for (size_t index = 0; index < match->count; index++) {
        printer->is_printed[match->facts[index]] = true;
    }
}

/* Tries the earliest row that some fact is waiting for; false if there is none. */
static bool print_next(struct printer *printer)
{
    const struct reading *reading = printer->reading;
    size_t next = reading->count;
    for (size_t index = 0; index < reading->count; index++) {
        const struct rule *rule = printer->is_printed[index] ? NULL : printer->candidates[index];
        if (rule && (next == reading->count || rule->rank < printer->candidates[next]->rank)) {
            next = index;
        }
    }
    if (next == reading->count) {
        return false;
    }
    struct match match = {0};
    const struct phrase *phrase =
        unify(printer, printer->candidates[next], &reading->facts[next], &match);
    if (phrase) {
        write_phrase(printer, &reading->facts[next], phrase, &match);
    }
    printer->candidates[next] = printer->candidates[next]->next_of_slot;
    return true;
}

static bool print_facts(struct printer *printer)
{
    const struct reading *reading = printer->reading;
    struct arena *arena = reading_arena(reading);
    printer->candidates = ARENA_ARRAY(arena, const struct rule *, reading->count);
    printer->is_printed = ARENA_ARRAY(arena, bool, reading->count);
    printer->texts = ARENA_ARRAY(arena, struct text, reading->part_count + 1);
    if (arena->failed) {
        return false;
    }
    for (size_t part = 0; part <= reading->part_count; part++) {
        printer->texts[part] = text_make(arena);
    }
    for (size_t index = 0; index < reading->count; index++) {
        const struct fact *fact = &reading->facts[index];
        printer->is_printed[index] = fact->is_silent || *fact->slot == '?';
        if (!printer->is_printed[index]) {
            printer->candidates[index] =
                name_index_find(&reading->grammar->slots, fact->slot, strlen(fact->slot));
        }
    }
    while (print_next(printer)) {
    }
    return true;
}

/* Returns the words that start a part: those of the first row that opens it and states nothing. */
static const char *opener_of(const struct reading *reading, size_t part)
{
    const struct rule *rule = reading->grammar->rules;
    while (rule &&
           !(rule->term.opens & reading->kinds[part] && rule->term.place.asks & reading->asks &&
             rule->term.place.in & reading->kinds[part - 1] &&
             (rule->assignment_count == 0 || *rule->assignments[0].slot == '?'))) {
        rule = rule->next;
    }
    return rule ? rule->canonical->text : "";
}

const char *reading_print(const struct reading *reading)
{
    struct printer printer = {reading};
    if (!print_facts(&printer)) {
        return "";
    }
    struct text out = text_make(reading_arena(reading));
    add_words(&out, reading_question(reading)->words);
    for (size_t part = 0; part < reading->part_count; part++) {
        add_words(&out, part > 1 ? opener_of(reading, part) : "");
        add_words(&out, text_string(&printer.texts[part]));
    }
    add_words(&out, text_string(&printer.texts[reading->part_count]));
    return text_string(&out);
}

const char *reading_print_fact(const struct reading *reading, const struct fact *fact)
{
    struct fact said = *fact;
    struct reading alone = *reading;
    said.is_silent = false;
    alone.facts = &said;
    alone.count = 1;
    struct printer printer = {&alone};
    if (!print_facts(&printer)) {
        return "";
    }
    struct text *trailing = &printer.texts[reading->part_count];
    struct text *text = trailing->length > 0 ? trailing : &printer.texts[fact->part];
    return text_string(text) + (printer.lead && !text->failed ? strlen(printer.lead) + 1 : 0);
}
