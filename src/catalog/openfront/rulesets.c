/* OpenFront's rulesets. */
#include "catalog/loader.h"
#include "reckoner/catalog/openfront.h"

static const struct name_index *ruleset_index(const struct decoder *decoder)
{
    return &decoder->catalog->openfront->rulesets;
}

const struct name_source openfront_ruleset_names = {"ruleset", ruleset_index};

static void finish_identity(struct decoder *decoder, void *object)
{
    const struct openfront_ruleset *ruleset = object;
    if (ruleset->commit && ruleset->commit[strspn(ruleset->commit, "0123456789abcdef")] != '\0') {
        decoder_refuse(decoder, "commit", ERROR_SYNTAX, "A commit has only 0-9 and a-f.");
    }
}

static const struct field identity_fields[] = {
    TEXT(struct openfront_ruleset, name, "id", .required = true, .min = 1, .max = 40,
         .column = "name",
         .doc = "What to send as `ruleset`. A released id never changes meaning."),
    TEXT(struct openfront_ruleset, commit, "commit", .min = 7, .max = 40, .nullable = true,
         .column = "game_commit",
         .doc = "The commit of openfrontio/OpenFrontIO that has these rules, if one does."),
    TEXT(struct openfront_ruleset, source, "source", .max = 100, .nullable = true, .sparse = true,
         .doc = "How that commit was read: `first-hand`, or `second-hand` in forks and ports."),
    BOOL(struct openfront_ruleset, is_default, "default", .column = "is_default",
         .doc = "A request without `ruleset` gets this one."),
    TEXT(struct openfront_ruleset, description, "description", .max = 300, .nullable = true,
         .doc = "What it stands for."),
};
const struct schema openfront_ruleset_item_schema = {
    SCHEMA("OpenFrontRulesetListItem", struct openfront_ruleset, identity_fields),
    .finish = finish_identity};

static const struct field formula_fields[] = {
    CHOICE(struct openfront_formulas, attack, "attack", &openfront_attack_formulas,
           .required = true, .doc = "The shape of a defended tile's loss and cost."),
    CHOICE(struct openfront_formulas, spawn, "spawn", &openfront_spawn_formulas, .required = true,
           .doc = "How trains and trade ships grow rarer as they grow many."),
    CHOICE(struct openfront_formulas, sam, "sam", &openfront_sam_formulas, .required = true,
           .doc = "How a SAM meets warheads, and a bomb in its last tick."),
};
static const struct schema formulas_schema = {
    SCHEMA("OpenFrontFormulas", struct openfront_formulas, formula_fields)};

#define FIELD_OF_int INT
#define FIELD_OF_double REAL
#define CONSTANT_FIELD(type, member, name, least, greatest, meaning)                            \
    FIELD_OF_##type(struct openfront_constants, member, name, .required = true, .min = (least), \
                    .max = (greatest), .doc = (meaning)),
#define OPTIONAL_FIELD(type, member, name, least, greatest, meaning, usual)                        \
    FIELD_OF_##type(struct openfront_constants, member, name, .fallback = (usual), .sparse = true, \
                    .min = (least), .max = (greatest), .doc = (meaning)),

static const struct field constant_fields[] = {OPENFRONT_REQUIRED_CONSTANTS(CONSTANT_FIELD)
                                                   OPENFRONT_OPTIONAL_CONSTANTS(OPTIONAL_FIELD)};
static const struct schema constants_schema = {
    SCHEMA("OpenFrontConstants", struct openfront_constants, constant_fields)};

static const struct field caveat_fields[] = {
    CHOICE(struct openfront_caveat, topic, "topic", &openfront_topics, .required = true,
           .doc = "Which replies get the note, and its code; `general` means all."),
    TEXT(struct openfront_caveat, text, "text", .required = true, .min = 1, .max = 300,
         .doc = "The note."),
};
static const struct schema caveat_schema = {
    SCHEMA("OpenFrontCaveat", struct openfront_caveat, caveat_fields)};

static void finish_ruleset(struct decoder *decoder, void *object)
{
    const struct openfront_ruleset *ruleset = object;
    bool is_taken[OPENFRONT_TOPIC_COUNT] = {0};
    for (size_t index = 0; index < ruleset->caveat_count; index++) {
        enum openfront_topic topic = ruleset->caveats[index].topic;
        if (is_taken[topic]) {
            decoder_refuse(decoder, "caveats", ERROR_CONFLICT, "There are two caveats on %s.",
                           choice_name(&openfront_topics, topic));
        }
        is_taken[topic] = true;
    }
}

static const struct field ruleset_fields[] = {
    EXTENDS(struct openfront_ruleset, &openfront_ruleset_item_schema),
    OBJECT(struct openfront_ruleset, formulas, "formulas", &formulas_schema, .required = true,
           .column = "formula", .doc = "The choice made wherever a formula has changed shape."),
    OBJECT(struct openfront_ruleset, constants, "constants", &constants_schema, .required = true,
           .column = "",
           .doc = "Every number of the game, even those that only other formulas read. Troops are "
                  "internal."),
    ARRAY(struct openfront_ruleset, caveats, caveat_count, "caveats",
          ITEM_OBJECT(struct openfront_caveat, &caveat_schema),
          .doc = "Notes for the replies that depend on a topic, such as where the game differs."),
};
const struct schema openfront_ruleset_schema = {
    SCHEMA("OpenFrontRuleset", struct openfront_ruleset, ruleset_fields), .finish = finish_ruleset};

/* A ruleset becomes the default by asking to, or by taking the place of the default. */
static void admit(struct loader *loader, struct openfront_ruleset *ruleset)
{
    struct openfront_data *data = loader->catalog->openfront;
    const void *shadowed = name_index_find(&data->rulesets, ruleset->name, strlen(ruleset->name));
    loader_index(loader, &data->rulesets, ruleset->name, ruleset);
    if (!data->default_ruleset) {
        data->default_ruleset = ruleset;
    }
    if (ruleset->is_default || shadowed == data->default_ruleset) {
        data->default_ruleset->is_default = false;
        data->default_ruleset = ruleset;
    }
    data->default_ruleset->is_default = true;
}

static void load_rulesets(struct loader *loader)
{
    struct records records = loader_read(loader, &openfront_ruleset_kind);
    struct openfront_ruleset *rulesets = records.items;
    for (size_t index = 0; index < records.count; index++) {
        admit(loader, &rulesets[index]);
    }
}

const struct record_kind openfront_ruleset_kind = {"openfront_ruleset", "openfront-rulesets.jsonl",
                                                   &openfront_ruleset_schema,
                                                   .load = load_rulesets};
