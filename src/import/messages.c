/* What the operator is told. A name from a file never gets to command the terminal. */
#include "checking.h"

enum {
    MOST_FAULTS_TOLD = 50,
    MOST_REPLACEMENTS_NAMED = 5,
    MESSAGE_MEMORY = 1024 * 1024,
};

static const char *escape_controls(struct arena *arena, const char *rest)
{
    struct text text = text_make(arena);
    for (struct control control = control_find(rest); control.start; control = control_find(rest)) {
        text_add_bytes(&text, rest, (size_t)(control.start - rest));
        text_add_format(&text, "\\u%04X", control.code);
        rest = control.start + control.length;
    }
    text_add(&text, rest);
    return text_string(&text);
}

/* It has memory of its own, since what it has to say may be that the data's has run out. */
PRINTF_LIKE(3, 0)
static void tell(const struct custom_data *data, const char *prefix, const char *format,
                 va_list arguments)
{
    struct arena arena = arena_make(MESSAGE_MEMORY);
    struct text text = text_make(&arena);
    text_add(&text, prefix);
    text_add_vformat(&text, format, arguments);
    const char *line = escape_controls(&arena, text_string(&text));
    data->tell(arena.failed ? "the data does not fit in memory" : line);
    arena_release(&arena);
}

void custom_fault(struct custom_data *data, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (++data->fault_count <= MOST_FAULTS_TOLD) {
        tell(data, "", format, arguments);
    }
    va_end(arguments);
}

void custom_reject(struct custom_data *data, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (data->skips_invalid) {
        data->invalid_count++;
        tell(data, "warning: skipped ", format, arguments);
    } else if (++data->fault_count <= MOST_FAULTS_TOLD) {
        tell(data, "", format, arguments);
    }
    va_end(arguments);
}

void custom_warn(struct custom_data *data, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(data, "warning: ", format, arguments);
    va_end(arguments);
}

void custom_fault_full(struct custom_data *data, const char *place)
{
    data->is_full = true;
    custom_fault(data, "%s: your own data may have at most %d entries, and %d MiB when exported.",
                 place, CUSTOM_MOST_ENTRIES, CUSTOM_MOST_MIB);
}

const char *custom_quoted(struct arena *arena, const char *name)
{
    return text_format(arena, "\"%s\"", escape_controls(arena, name));
}

const char *custom_label(struct arena *arena, const struct custom_entry *entry)
{
    const struct kind *kind = &custom_kinds[entry->kind];
    struct text label = text_make(arena);
    text_add_format(&label, "%s %s", kind->noun, custom_quoted(arena, entry->row.name));
    if (*entry->row.edition && kind->editions) {
        text_add_format(&label, " (%s %s)", kind->editions->key, entry->row.edition);
    }
    return text_string(&label);
}

static void add_replacements(struct text *text, const struct custom_data *data)
{
    size_t count = 0;
    for (size_t index = 0; index < data->count; index++) {
        const struct custom_entry *entry = &data->entries[index];
        if (entry->is_replacement && entry->state != CUSTOM_SKIPPED &&
            ++count <= MOST_REPLACEMENTS_NAMED) {
            text_add(text, count == 1 ? "; in place of built-in ones: " : ", ");
            text_add(text, custom_label(text->arena, entry));
        }
    }
    if (count > MOST_REPLACEMENTS_NAMED) {
        text_add_format(text, " and %zu more", count - MOST_REPLACEMENTS_NAMED);
    }
}

const char *custom_summary(struct arena *arena, const struct custom_data *data)
{
    size_t count = 0;
    bool has_rulesets = false;
    for (size_t index = 0; index < data->count; index++) {
        count += data->entries[index].state != CUSTOM_SKIPPED;
        has_rulesets |= data->entries[index].kind == KIND_RULESETS;
    }
    struct text text = text_make(arena);
    text_add_format(&text, "%zu %s your own", count, count == 1 ? "entry is" : "entries are");
    if (has_rulesets) {
        text_add_format(&text, "; the default ruleset is %s",
                        custom_quoted(arena, data->new_default));
    }
    add_replacements(&text, data);
    return text_string(&text);
}
