/* A paste as named sets. It is read late, since it may have the operator's own species. */
#include "checking.h"
#include "reckoner/api/pokemon/fields.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"

bool paste_matches(const char *text)
{
    static const char *const marks[] = {
        "\n-", "\r-", " @ ", "Ability:", "EVs:", "Level:", " Nature", "||"};
    bool has_mark = false;
    for (size_t index = 0; index < COUNT_OF(marks) && !has_mark; index++) {
        has_mark = strstr(text, marks[index]) != NULL;
    }
    return has_mark;
}

void custom_add_paste(struct custom_data *data, const char *name, const char *text)
{
    json_t *record = data->generation ? json_pack("{ss}", "gen", data->generation) : json_object();
    struct custom_draft *draft = custom_add_draft(data, KIND_SETS, record, name);
    const char *copy = arena_copy(data->arena, text, strlen(text));
    if (draft && copy) {
        draft->form = DRAFT_PASTE;
        draft->record = copy;
    }
}

/* A set is named by its nickname, or else by its team's title. */
static bool check_set(struct custom_data *data, const struct catalog *catalog,
                      const struct custom_draft *paste, const char *title, struct pokemon set)
{
    struct arena *arena = data->scratch;
    const char *name = set.nickname ? set.nickname : title;
    if (!name) {
        custom_reject(data,
                      "%s: %s has no nickname to be known by. Write \"Name (%s)\", or a title "
                      "above it as \"=== Name ===\".",
                      paste->place, set.species->name, set.species->name);
        return false;
    }
    struct text keys = text_make(arena);
    encode_object(&(struct encoder){&keys, &set, .terse = true}, &pokemon_schema, &set);
    struct problem problem = problem_make(arena, 1);
    json_t *record = parse_json(text_string(&keys), keys.length, SIZE_MAX, &problem);
    json_object_set_new(record, "name", json_string(name));
    json_object_set_new(record, "gen", json_string(paste->key.edition));
    struct custom_draft draft = {
        .key = paste->key,
        .record = json_dumps(record, JSON_COMPACT),
        .place = text_format(arena, "%s: %s", paste->place,
                             text_quoted(arena, named_set_key(set.species->name, name, arena))),
    };
    const char *kept =
        draft.record ? arena_copy(data->arena, draft.record, strlen(draft.record)) : NULL;
    draft.record = kept;
    data->arena->failed |= !kept;
    return kept && custom_check_draft(data, catalog, &draft);
}

static bool check_teams(struct custom_data *data, const struct catalog *catalog,
                        const struct custom_draft *draft, const struct paste *paste)
{
    bool are_admitted = true;
    struct arena_mark mark = arena_mark(data->scratch);
    for (const struct team *team = paste->teams; team < paste->teams + paste->count; team++) {
        for (size_t index = 0; index < team->count && !data->is_full; index++) {
            are_admitted &= check_set(data, catalog, draft, team->name, team->sets[index]);
            arena_rewind(data->scratch, mark);
        }
    }
    return are_admitted;
}

bool custom_check_paste(struct custom_data *data, const struct catalog *catalog,
                        const struct custom_draft *draft)
{
    const char *edition = draft->key.edition;
    if (!edition) {
        custom_fault(data, "%s: a generation is 1 to 9, or champions.", draft->place);
        return false;
    }
    int generation = choice_find(&generation_choices, edition, strlen(edition))->value;
    struct paste paste;
    struct notes notes = {0};
    if (!paste_read_collection(&catalog->pokemon->dexes[generation], draft->record, &paste, &notes,
                               data->scratch)) {
        custom_fault(data, "%s: line %d of a gen %s paste: %s", draft->place, paste.error.line,
                     edition,
                     paste.error.detail ? paste.error.detail : "It does not fit in memory.");
        return false;
    }
    for (size_t index = 0; index < notes.count; index++) {
        custom_warn(data, "%s: %s", draft->place, notes.items[index].text);
    }
    return check_teams(data, catalog, draft, &paste);
}
