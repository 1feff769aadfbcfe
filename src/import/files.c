/* From a file to drafts: which format it is, and what each entry is. */
#include <float.h>

#include "reckoner/schema/decoder.h"
#include "statistics.h"

struct file {
    struct custom_data *data;
    const char *name;
    struct statistics statistics;
};

/* Returns a copy that outlives the scratch arena; NULL for NULL. */
static const char *keep(struct custom_data *data, const char *text)
{
    return text ? arena_copy(data->arena, text, strlen(text)) : NULL;
}

struct custom_draft *custom_add_draft(struct custom_data *data, enum catalog_kind kind,
                                      const json_t *record, const char *place)
{
    if (data->is_full) {
        return NULL;
    }
    const char *name = custom_name(data->scratch, kind, record);
    struct custom_draft draft = {
        .key = {kind, custom_edition(data->scratch, kind, record), keep(data, name)},
        .parent = keep(data, json_string_value(json_object_get(record, "extends"))),
        .record = keep(data, json_dumps(record, JSON_COMPACT | JSON_REAL_PRECISION(DBL_DIG))),
        .place = keep(data, place),
        .is_exported = json_object_get(record, custom_kinds[kind].mark_of_export) &&
                       !json_object_get(record, "extends"),
    };
    struct custom_draft *drafts =
        arena_extend(data->arena, data->drafts, data->draft_count, sizeof draft);
    if (!drafts || !draft.record || !draft.place) {
        return NULL;
    }
    if (draft.key.edition && draft.key.name) {
        positions_add(data->arena, &data->draft_positions, draft.key, data->draft_count);
    }
    drafts[data->draft_count++] = draft;
    data->drafts = drafts;
    if (data->draft_count > CUSTOM_MOST_ENTRIES) {
        custom_fault_full(data, place);
    }
    return &drafts[data->draft_count - 1];
}

/* An entry with a list of editions stands for one in each. */
static void add_editions(struct custom_data *data, enum catalog_kind kind, json_t *record,
                         const char *place)
{
    const struct kind *own = &custom_kinds[kind];
    const char *key = own->editions->key;
    json_t *editions = json_object_get(record, key);
    const char *chosen = own->editions->chosen(data);
    if (!editions && chosen && own->usual_edition) {
        json_object_set_new(record, key, json_string(chosen));
    }
    if (json_array_size(editions) == 0) {
        custom_add_draft(data, kind, record, place);
    }
    for (size_t index = 0; index < json_array_size(editions) && !data->is_full; index++) {
        json_t *one = json_copy(record);
        json_object_set(one, key, json_array_get(editions, index));
        custom_add_draft(data, kind, one, place);
    }
}

/* A ruleset is known by its `id`, but every entry may say `name`. */
static void move_name(const struct kind *kind, json_t *record)
{
    json_t *name = json_object_get(record, "name");
    if (name && !json_object_get(record, kind->name_key)) {
        json_object_set(record, kind->name_key, name);
        json_object_del(record, "name");
    }
}

static enum catalog_kind guess_kind(const json_t *record)
{
    enum catalog_kind kind = 0;
    while (kind < KIND_COUNT && !json_object_get(record, custom_kinds[kind].telltale)) {
        kind++;
    }
    return foreign_monster_matches(record) ? KIND_MONSTERS : kind;
}

/* Books share names, so a monster whose name another book has taken gets its own book's too. */
static void add_foreign(struct custom_data *data, json_t *foreign, const char *place)
{
    struct arena *scratch = data->scratch;
    json_t *record = foreign_monster_convert(data, foreign, place);
    const char *book = foreign_monster_book(foreign);
    struct custom_key key = {KIND_MONSTERS, custom_edition(scratch, KIND_MONSTERS, record),
                             custom_name(scratch, KIND_MONSTERS, record)};
    size_t position = 0;
    bool is_taken =
        key.edition && key.name && positions_find(data->draft_positions, key, &position);
    const char *other_book = is_taken ? data->drafts[position].book : NULL;
    if (*book && other_book && strcmp(book, other_book) != 0) {
        const char *name = text_format(scratch, "%s (%s)", key.name, book);
        json_object_set_new(record, "name", json_string(name));
        custom_warn(data, "%s: an earlier monster has this name, so it is named %s.", place,
                    custom_quoted(scratch, name));
    }
    struct custom_draft *draft = custom_add_draft(data, KIND_MONSTERS, record, place);
    if (draft) {
        draft->book = keep(data, book);
    }
}

/* `kind` is KIND_COUNT where the file does not say. */
static void add_record(struct custom_data *data, enum catalog_kind kind, json_t *record,
                       const char *place)
{
    const json_t *name = json_object_get(record, json_object_get(record, "name") ? "name" : "id");
    if (json_is_string(name)) {
        place = text_format(data->scratch, "%s %s", place,
                            text_quoted(data->scratch, json_string_value(name)));
    }
    kind = kind == KIND_COUNT ? guess_kind(record) : kind;
    if (!json_is_object(record) || kind == KIND_COUNT) {
        custom_reject(
            data,
            "%s: this is no record of Reckoner's, 5e-database's or Open5e's API. A data file is "
            "{\"version\":1,\"species\":[],\"moves\":[],\"monsters\":[],\"builds\":[],\"rulesets\":"
            "[]}.",
            place);
        return;
    }
    if (kind == KIND_MONSTERS && foreign_monster_matches(record)) {
        add_foreign(data, record, place);
        return;
    }
    move_name(&custom_kinds[kind], record);
    if (custom_kinds[kind].editions) {
        add_editions(data, kind, record, place);
    } else {
        custom_add_draft(data, kind, record, place);
    }
}

/* Returns KIND_COUNT for a key that names no kind. */
static enum catalog_kind kind_of(const char *key)
{
    const struct choice *kind = choice_find(&catalog_kinds, key, strlen(key));
    return kind ? (enum catalog_kind)kind->value : KIND_COUNT;
}

/* A page of Open5e's has its monsters under `results`. */
static bool lists_entries(const char *key)
{
    return kind_of(key) != KIND_COUNT || strcmp(key, "results") == 0;
}

static void add_listed(void *context, const char *key, size_t index, json_t *record)
{
    const struct file *file = context;
    add_record(file->data, kind_of(key), record,
               text_format(file->data->scratch, "%s: %s[%zu]", file->name, key, index));
}

static void add_counted(void *context, const char *species, json_t *counts)
{
    chaos_add_species(&((struct file *)context)->statistics, species, counts);
}

static void check_member(const struct file *file, const char *key, const json_t *value)
{
    struct custom_data *data = file->data;
    double version = 0;
    if (lists_entries(key)) {
        if (!json_is_array(value) && !json_is_null(value)) {
            custom_fault(data, "%s: \"%s\" must be a list.", file->name, key);
        } else if (json_array_size(value) > 0) {
            custom_fault(data, "%s: \"%s\" must list entries, and not texts.", file->name, key);
        }
    } else if (strcmp(key, "version") != 0) {
        custom_fault(data,
                     "%s: unknown key %s; a data file has version, species, moves, monsters, "
                     "builds, rulesets, formats, sets and spells.",
                     file->name, text_quoted(data->scratch, key));
    } else if (!decode_as_number(value, &version) || version != CUSTOM_FORMAT_VERSION) {
        custom_fault(data, "%s: this release reads only \"version\": %d.", file->name,
                     CUSTOM_FORMAT_VERSION);
    }
}

static bool is_data_file(json_t *document)
{
    bool has_list = false;
    for (void *pair = json_object_iter(document); pair;
         pair = json_object_iter_next(document, pair)) {
        has_list |= kind_of(json_object_iter_key(pair)) != KIND_COUNT;
    }
    if (json_is_string(json_object_get(document, "species"))) {
        return false; /* a bare set, whose `moves` are no entries */
    }
    return has_list || (json_object_get(document, "version") && !json_object_get(document, "name"));
}

/* An export has the version and then a list of each kind, in an order that the manual has not. */
static bool is_export(json_t *document)
{
    void *pair = json_object_iter(document);
    bool is_in_order = pair && strcmp(json_object_iter_key(pair), "version") == 0;
    for (enum catalog_kind kind = 0; is_in_order && (int)kind < FIRST_RELEASES_KINDS; kind++) {
        pair = json_object_iter_next(document, pair);
        is_in_order = pair && kind_of(json_object_iter_key(pair)) == kind;
    }
    return is_in_order;
}

static void warn_of_next_page(const struct file *file, const char *next)
{
    if (next && *next) {
        custom_warn(file->data, "%s: more pages exist, and each needs importing. The next is %s",
                    file->name, next);
    }
}

/* The items of its lists have been taken already. */
static void add_rest(struct file *file, json_t *document)
{
    json_t *results = json_object_get(document, "results");
    if (file->statistics.species_count > 0) {
        const json_t *id = json_object_get(json_object_get(document, "info"), "metagame");
        statistics_conclude(&file->statistics, json_string_value(id));
    } else if (results) {
        check_member(file, "results", results);
        warn_of_next_page(file, json_string_value(json_object_get(document, "next")));
    } else if (is_data_file(document)) {
        for (void *pair = json_object_iter(document); pair;
             pair = json_object_iter_next(document, pair)) {
            check_member(file, json_object_iter_key(pair), json_object_iter_value(pair));
        }
    } else if (!json_is_array(document)) {
        add_record(file->data, KIND_COUNT, document,
                   text_format(file->data->scratch, "%s: entry", file->name));
    }
}

static void add_json(struct file *file, const char *bytes, size_t length)
{
    struct custom_data *data = file->data;
    const char *name = file->name;
    struct problem problem = problem_make(data->scratch, 1);
    size_t first = data->draft_count;
    json_t *document = lists_parse(
        bytes, length, &(struct list_reader){lists_entries, add_listed, "data", add_counted, file},
        &problem);
    if (document) {
        add_rest(file, document);
    }
    if (data->scratch->failed) {
        custom_fault(data, "%s: a part of it is too large to be an entry.", name);
    } else if (!document) {
        custom_fault(data, "%s: %s", name, problem_detail(&problem));
    }
    bool is_exported = is_export(document);
    for (size_t index = first; index < data->draft_count; index++) {
        data->drafts[index].is_exported &= is_exported;
    }
}

void custom_add_file(struct custom_data *data, const char *name, const char *bytes, size_t length)
{
    struct file file = {data, name, statistics_start(data, name)};
    const char *text = bytes + text_byte_order_mark(bytes, length);
    bool is_text = strlen(bytes) == length && !strchr("{[", text[strspn(text, " \t\r\n")]);
    if (is_text && moveset_matches(text)) {
        moveset_read(&file.statistics, text);
    } else if (is_text && paste_matches(text)) {
        custom_add_paste(data, name, text);
    } else {
        add_json(&file, bytes, length);
    }
    arena_release(&file.statistics.arena);
    arena_release(data->scratch);
}
