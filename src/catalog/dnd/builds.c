/* Builds: stored characters. */
#include "catalog/loader.h"
#include "character_values.h"
#include "reckoner/schema/parse.h"

static const struct name_index *build_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->builds;
}

const struct name_source dnd_build_names = {"build", build_index};

static const struct field build_fields[] = {
    DND_RULES_FIELD(struct dnd_build, rules, GIVEN(struct dnd_build, has_rules),
                    .doc = "The one edition that it is for; if absent, it serves both."),
    TEXT(struct dnd_build, name, "name", .required = true, .min = 1, .max = DND_NAME_LIMIT,
         .doc = "What to send as `build`, or in `builds`."),
    OBJECT(struct dnd_build, character, "character", &dnd_character_schema, .required = true,
           .terse = true, .column = "", .doc = "The character, as for `/v1/dnd/character`."),
};
const struct schema dnd_build_schema = {SCHEMA("DndBuild", struct dnd_build, build_fields)};

/* Returns a copy of a build with the weapons and classes of other rules; NULL if they refuse it. */
static const struct dnd_build *translate(struct loader *loader, const struct dnd_build *build,
                                         enum dnd_rules rules)
{
    size_t size = build->character.class_count * sizeof *build->character.classes;
    struct dnd_class_level *classes = arena_take(loader->arena, size);
    struct dnd_build *copy = ARENA_NEW(loader->arena, struct dnd_build);
    if (!classes || !copy) {
        return NULL;
    }
    *copy = *build;
    copy->character.classes = size ? memcpy(classes, build->character.classes, size) : NULL;
    bool is_allowed = loader_rebind(loader, &dnd_build_schema, (int)rules, copy) &&
                      !dnd_character_check(&copy->character, rules, loader->arena).key;
    return is_allowed ? copy : NULL;
}

/* A build that names no rules is listed under each set that allows it. */
static void list_build(struct loader *loader, const struct dnd_build *build)
{
    for (enum dnd_rules rules = 0; rules < DND_RULES_COUNT; rules++) {
        const struct dnd_build *listed = rules == build->rules ? build : NULL;
        if (!listed && !build->has_rules) {
            listed = translate(loader, build, rules);
        }
        if (listed) {
            loader_index(loader, &loader->catalog->dnd->editions[rules].builds, build->name,
                         listed);
        }
    }
}

/* A build's extras are stored as their text, which was checked when it was stored. */
static void load_extras(struct loader *loader, struct dnd_extras *extras)
{
    struct problem problem = problem_make(loader->arena, 1);
    struct budget budget = {UINT64_MAX};
    struct decoder decoder = {loader->arena, &budget, &problem, loader->catalog};
    struct arena *earlier = parse_use_arena(loader->arena);
    json_t *value = parse_load(extras->source, strlen(extras->source), 0, &(json_error_t){0});
    if (!value ||
        !decode_value(&decoder, ITEM_CUSTOM(struct dnd_extras, &dnd_extras_value), value, extras)) {
        loader_fail(loader, "a build's extras could not be read");
    }
    parse_use_arena(earlier);
}

static void load_builds(struct loader *loader)
{
    struct records records = loader_read(loader, &dnd_build_kind);
    struct dnd_build *builds = records.items;
    for (size_t index = 0; index < records.count; index++) {
        struct dnd_character *character = &builds[index].character;
        /* It already has all the keys of any build that it started from. */
        character->build = NULL;
        character->has_abilities = memchr(character->abilities.given, true, DND_ABILITY_COUNT);
        if (character->extras.source) {
            load_extras(loader, &character->extras);
        }
        list_build(loader, &builds[index]);
    }
}

const struct record_kind dnd_build_kind = {"dnd_build", "dnd-builds.jsonl", &dnd_build_schema,
                                           .load = load_builds};
