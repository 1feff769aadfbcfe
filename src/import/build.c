/* Adds the valid entries to a snapshot, kind by kind and a portion at a time. */
#include <stdlib.h>

#include "checking.h"
#include "reckoner/openfront/ruleset.h"

enum {
    /* The catalog needs several times a portion's size while it takes it. */
    PORTION_SIZE = 1024 * 1024
};

/* Records of one kind and edition, so that no two of them have names that fold alike. */
struct portion {
    enum catalog_kind kind;
    const char *edition;
    struct text lines;
};

/* Returns a stored entry's record, or NULL after marking the entry skipped. */
static const char *check_stored(struct custom_data *data, const struct catalog *catalog,
                                struct custom_entry *entry)
{
    struct check check;
    check_start(&check, data, catalog);
    const char *text = check_text(&check, entry->kind, entry->row.record);
    if (!text && entry->state != CUSTOM_SKIPPED) {
        entry->state = CUSTOM_SKIPPED;
        custom_warn(data, "the stored %s is left out: %s", custom_label(data->scratch, entry),
                    problem_detail(&check.problem));
    }
    return text;
}

static bool hand_over(struct custom_data *data, struct catalog *catalog, struct portion *portion)
{
    struct text *lines = &portion->lines;
    struct catalog_error error = {"the data does not fit in memory"};
    if (lines->failed || (lines->length > 0 && !catalog_add(catalog, portion->kind, lines->bytes,
                                                            lines->length, &error))) {
        custom_fault(data, "%s: %s", choice_name(&catalog_kinds, (int)portion->kind),
                     error.message);
        return false;
    }
    text_truncate(lines, 0);
    return true;
}

static bool add_entry(struct custom_data *data, struct catalog *catalog, struct portion *portion,
                      struct custom_entry *entry)
{
    bool has_place =
        portion->lines.length < PORTION_SIZE && strcmp(portion->edition, entry->row.edition) == 0;
    if (!has_place && !hand_over(data, catalog, portion)) {
        return false;
    }
    portion->edition = entry->row.edition;
    bool is_checked = entry->state != CUSTOM_STORED && entry->state != CUSTOM_SKIPPED;
    const char *record = is_checked ? entry->row.record : check_stored(data, catalog, entry);
    if (record) {
        text_add(&portion->lines, record);
        text_add_char(&portion->lines, '\n');
    }
    catalog->custom_count += record != NULL;
    catalog->skipped_count += record == NULL;
    arena_release(data->scratch);
    return true;
}

/* One that serves all editions comes first, so that one for a single edition wins over it. */
static int compare_editions(const void *first, const void *second)
{
    const struct custom_entry *one = *(const struct custom_entry *const *)first;
    const struct custom_entry *other = *(const struct custom_entry *const *)second;
    int order = strcmp(one->row.edition, other->row.edition);
    return order ? order : (one > other) - (one < other);
}

static void note_what_is_hidden(struct custom_data *data, const struct catalog *catalog,
                                struct custom_entry *entry)
{
    const char *name = custom_builtin_name(
        catalog, (struct custom_key){entry->kind, entry->row.edition, entry->row.name});
    entry->hidden_name = name ? arena_copy(data->arena, name, strlen(name)) : NULL;
    entry->is_replacement = name && names_fold_alike(name, entry->row.name);
}

static void add_kind(struct custom_data *data, struct catalog *catalog, enum catalog_kind kind)
{
    struct arena arena = arena_make(data->arena->limit);
    struct custom_entry **entries = ARENA_ARRAY(&arena, struct custom_entry *, data->count);
    size_t count = 0;
    for (size_t index = 0; entries && index < data->count; index++) {
        struct custom_entry *entry = &data->entries[index];
        if (entry->kind == kind && entry->state != CUSTOM_DELETED) {
            note_what_is_hidden(data, catalog, entry);
            entries[count++] = entry;
        }
    }
    if (count > 0) {
        qsort(entries, count, sizeof *entries, compare_editions);
    }
    struct portion portion = {kind, "", text_make(&arena)};
    size_t added = 0;
    while (added < count && add_entry(data, catalog, &portion, entries[added])) {
        added++;
    }
    if (added == count) {
        hand_over(data, catalog, &portion);
    }
    data->arena->failed |= !entries;
    arena_release(&arena);
}

static const char *name_default(struct custom_data *data, const struct catalog *catalog)
{
    return text_format(data->arena, "%s", catalog->openfront->default_ruleset->name);
}

static void check_default(struct custom_data *data, const struct catalog *catalog)
{
    const struct custom_entry *claimant = NULL;
    for (size_t index = 0; index < data->count; index++) {
        const struct custom_entry *entry = &data->entries[index];
        if (entry->was_default && entry->state != CUSTOM_SKIPPED) {
            data->old_default = entry->row.name;
        }
        if (entry->state == CUSTOM_SKIPPED || entry->state == CUSTOM_DELETED ||
            !custom_claims_default(entry)) {
            continue;
        }
        if (claimant) {
            custom_fault(data,
                         "rulesets: \"%s\" and \"%s\" both say \"default\":true, and only one may",
                         claimant->row.name, entry->row.name);
        } else {
            claimant = entry;
        }
    }
    data->new_default = name_default(data, catalog);
}

/* Each kind follows those that it may name: a species learns a move, and a build casts a spell. */
static const enum catalog_kind loading_order[] = {
    KIND_MOVES,  KIND_SPECIES,  KIND_MONSTERS, KIND_SPELLS,
    KIND_BUILDS, KIND_RULESETS, KIND_FORMATS,  KIND_SETS,
};
_Static_assert(COUNT_OF(loading_order) == KIND_COUNT, "every kind is loaded");

bool custom_apply(struct custom_data *data, struct catalog *catalog)
{
    data->old_default = name_default(data, catalog);
    for (size_t index = 0; index < KIND_COUNT; index++) {
        enum catalog_kind kind = loading_order[index];
        custom_check_drafts(data, catalog, kind);
        if (!data->is_full && !data->arena->failed) {
            add_kind(data, catalog, kind);
        }
    }
    check_default(data, catalog);
    if (data->arena->failed) {
        custom_fault(data, "the data does not fit in memory");
    }
    return data->fault_count == 0;
}
