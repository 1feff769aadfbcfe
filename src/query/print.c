/* A reading in canonical words: each fact by the first row of the table that states it. */
#include <ctype.h>

#include "grammar.h"
#include "reading.h"
#include "reckoner/query/tree.h"

enum {
    LEAST_GROUPED = 10000,
    TRAILING = PARTS_MAX, /* the text after the parts */
};

struct printer {
    const struct reading *reading;
    const struct rule **candidates; /* by fact: the next row to try, or NULL */
    bool *is_printed;
    struct text texts[PARTS_MAX + 1];
    const char *lead; /* the last that was printed */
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
        const struct assignment *assignment = &rule->assignments[index];
        bool is_another_item = index > 0 && assignment->key && *assignment->key == '+';
        size_t found = *assignment->slot == '?' || is_another_item
                           ? reading->count
                           : find_companion(printer, anchor, assignment);
        const struct fact *fact = found < reading->count ? &reading->facts[found] : NULL;
        bool is_needed = *assignment->slot != '?' && assignment->variable == NO_VARIABLE;
        bool is_bound = assignment->variable != NO_VARIABLE && match->values[assignment->variable];
        if ((index == 0 && fact != anchor) || (!fact && (is_needed || is_bound)) ||
            (is_bound && !json_equal(match->values[assignment->variable], fact->value))) {
            return NULL;
        }
        if (fact) {
            match->facts[match->count++] = found;
            bind(match, assignment->variable, fact->value);
            bind(match, assignment->key_variable, fact->key ? json_string(fact->key) : NULL);
        }
    }
    const struct phrase *phrase = rule->canonical;
    while (phrase && phrase->mask != match->mask) {
        phrase = phrase->next_canonical;
    }
    return phrase;
}

static void write_value(struct text *out, const struct lexicon *lexicon, const json_t *value)
{
    const char *text = json_string_value(value);
    double number = json_number_value(value);
    const char *const *record = text ? name_index_find(&lexicon->index, text, strlen(text)) : NULL;
    if (lexicon->vocabulary.write) {
        lexicon->vocabulary.write(out, value);
    } else if (record && islower((unsigned char)**record)) {
        text_add_as_words(out, *record, strlen(*record));
    } else if (text || json_is_boolean(value)) {
        text_add(out, record ? *record : text ? text : json_is_true(value) ? "true" : "false");
    } else if (json_is_integer(value) && number >= LEAST_GROUPED) {
        text_add_grouped(out, json_integer_value(value));
    } else {
        text_add(out, number >= 0 && !(lexicon->vocabulary.forms & FORM_PLAIN) &&
                              lexicon->vocabulary.forms & FORM_PLUS
                          ? "+"
                          : "");
        size_t start = out->length;
        text_add_real(out, number);
        /* 1.125 would be unclear. */
        const char *point = strchr(text_string(out) + (out->failed ? 0 : start), '.');
        text_add(out, point && strlen(point) == strlen(".125") && number >= 1 ? "0" : "");
    }
}

static void add_words(struct text *out, const char *words)
{
    text_add(out, out->length > 0 && *words && *words != ';' ? " " : "");
    text_add(out, words);
}

static void write_phrase(struct printer *printer, const struct fact *anchor,
                         const struct phrase *phrase, const struct match *match)
{
    const struct section *section = phrase->rule->section;
    struct text *out =
        &printer->texts[anchor->part || section->is_leading ? anchor->part : TRAILING];
    if (section->lead && (!printer->lead || strcmp(section->lead, printer->lead) != 0)) {
        add_words(out, printer->lead = section->lead);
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
    if (arena->failed) {
        return false;
    }
    printer->texts[TRAILING] = text_make(arena);
    for (size_t part = 0; part < reading->part_count; part++) {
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
    struct printer printer;
    printer.reading = reading;
    printer.lead = NULL;
    if (!print_facts(&printer)) {
        return "";
    }
    struct text out = text_make(reading_arena(reading));
    add_words(&out, reading_question(reading)->words);
    for (size_t part = 0; part < reading->part_count; part++) {
        add_words(&out, part > 1 ? opener_of(reading, part) : "");
        add_words(&out, text_string(&printer.texts[part]));
    }
    add_words(&out, text_string(&printer.texts[TRAILING]));
    return text_string(&out);
}

const char *reading_print_fact(const struct reading *reading, const struct fact *fact)
{
    struct fact said = *fact;
    struct reading alone = *reading;
    said.is_silent = false;
    alone.facts = &said;
    alone.count = 1;
    struct printer printer;
    printer.reading = &alone;
    printer.lead = NULL;
    if (!print_facts(&printer)) {
        return "";
    }
    struct text *text = &printer.texts[printer.texts[TRAILING].length > 0 ? TRAILING : fact->part];
    return text_string(text) + (printer.lead && !text->failed ? strlen(printer.lead) + 1 : 0);
}
