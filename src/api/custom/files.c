/* From a file to drafts: which format it is, and what each entry is. */
#include "custom.h"
#include "reckoner/schema/decoder.h"
#include "reckoner/schema/parse.h"

enum {
    FORMAT_VERSION = 1,
    MOST_DRAFTS = 50000,
};

static void add_draft(struct custom_data *data, struct custom_draft draft)
{
    if (data->draft_count == MOST_DRAFTS) {
        custom_fault(data, "%s: one import takes at most %d entries", draft.place, MOST_DRAFTS);
        return;
    }
    struct custom_draft *drafts =
        arena_extend(data->arena, data->drafts, data->draft_count, sizeof draft);
    if (drafts) {
        drafts[data->draft_count++] = draft;
        data->drafts = drafts;
    }
}

/* An entry with a list of editions stands for one in each. */
static void add_editions(struct custom_data *data, struct custom_draft draft)
{
    const struct kind *kind = &custom_kinds[draft.kind];
    const char *key = kind->editions->key;
    json_t *editions = json_object_get(draft.record, key);
    const char *chosen = kind->editions->chosen(data);
    if (!editions && chosen && kind->usual_edition) {
        json_object_set_new(draft.record, key, json_string(chosen));
    }
    if (json_array_size(editions) == 0) {
        add_draft(data, draft);
    }
    for (size_t index = 0; index < json_array_size(editions); index++) {
        struct custom_draft one = {draft.kind, json_copy(draft.record), draft.place};
        json_object_set(one.record, key, json_array_get(editions, index));
        add_draft(data, one);
    }
}

static enum catalog_kind guess_kind(const json_t *record)
{
    enum catalog_kind kind = 0;
    while (kind < KIND_COUNT && !json_object_get(record, custom_kinds[kind].telltale)) {
        kind++;
    }
    return is_foreign_monster(record) ? KIND_MONSTERS : kind;
}

/* `kind` is KIND_COUNT where the file does not say. */
static void add_record(struct custom_data *data, enum catalog_kind kind, json_t *record,
                       const char *place)
{
    const json_t *name = json_object_get(record, json_object_get(record, "name") ? "name" : "id");
    if (json_is_string(name)) {
        place = text_format(data->arena, "%s %s", place,
                            text_quoted(data->arena, json_string_value(name)));
    }
    kind = kind == KIND_COUNT ? guess_kind(record) : kind;
    if (!json_is_object(record) || kind == KIND_COUNT) {
        custom_fault(
            data,
            "%s: this is no record of Reckoner's, 5e-database's or Open5e's API. A data file is "
            "{\"version\":1,\"species\":[],\"moves\":[],\"monsters\":[],\"builds\":[],\"rulesets\":"
            "[]}.",
            place);
        return;
    }
    if (kind == KIND_MONSTERS && is_foreign_monster(record)) {
        record = convert_foreign_monster(data, record, place);
    }
    struct custom_draft draft = {kind, record, place};
    if (custom_kinds[kind].editions) {
        add_editions(data, draft);
    } else {
        add_draft(data, draft);
    }
}

static void add_list(struct custom_data *data, enum catalog_kind kind, const json_t *list,
                     const char *file, const char *key)
{
    if (!json_is_array(list) && !json_is_null(list)) {
        custom_fault(data, "%s: \"%s\" must be a list.", file, key);
    }
    for (size_t index = 0; index < json_array_size(list); index++) {
        add_record(data, kind, json_array_get(list, index),
                   text_format(data->arena, "%s: %s[%zu]", file, key, index));
    }
}

static void add_member(struct custom_data *data, const char *file, const char *key,
                       const json_t *value)
{
    const struct choice *kind = choice_find(&catalog_kinds, key, strlen(key));
    double version = 0;
    if (kind) {
        add_list(data, kind->value, value, file, key);
    } else if (strcmp(key, "version") != 0) {
        custom_fault(data,
                     "%s: unknown key %s; a data file has version, species, moves, monsters, "
                     "builds and rulesets.",
                     file, text_quoted(data->arena, key));
    } else if (!decode_as_number(value, &version) || version != FORMAT_VERSION) {
        custom_fault(data, "%s: this release reads only \"version\": %d.", file, FORMAT_VERSION);
    }
}

static bool is_data_file(const json_t *document)
{
    bool has_list = false;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        has_list |= json_object_get(document, choice_name(&catalog_kinds, kind)) != NULL;
    }
    return has_list || (json_object_get(document, "version") && !json_object_get(document, "name"));
}

void custom_add_file(struct custom_data *data, const char *name, const char *bytes, size_t length)
{
    struct problem problem = problem_make(data->arena, 1);
    json_t *document = parse_json(bytes, length, CUSTOM_DEPTH_LIMIT, &problem);
    if (!document) {
        custom_fault(data, "%s: %s", name, problem_detail(&problem));
    } else if (json_is_array(document)) {
        add_list(data, KIND_COUNT, document, name, "");
    } else if (json_object_get(document, "results")) {
        add_list(data, KIND_COUNT, json_object_get(document, "results"), name, "results");
    } else if (is_data_file(document)) {
        for (void *pair = json_object_iter(document); pair;
             pair = json_object_iter_next(document, pair)) {
            add_member(data, name, json_object_iter_key(pair), json_object_iter_value(pair));
        }
    } else {
        add_record(data, KIND_COUNT, document, text_format(data->arena, "%s: entry", name));
    }
}
