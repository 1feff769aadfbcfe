/* GET /v1/openfront/rulesets and /v1/openfront/rulesets/{name} */
#include "reckoner/api/listing.h"
#include "reckoner/api/openfront/operations.h"
#include "reckoner/schema/decoder.h"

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
         .doc = "What to send as `ruleset`. A released id never changes meaning."),
    TEXT(struct openfront_ruleset, commit, "commit", .min = 7, .max = 40, .nullable = true,
         .doc = "The commit of openfrontio/OpenFrontIO that has these rules, if one does."),
    BOOL(struct openfront_ruleset, is_default, "default",
         .doc = "A request without `ruleset` gets this one."),
    TEXT(struct openfront_ruleset, description, "description", .max = 300, .nullable = true,
         .doc = "What it stands for."),
};
static const struct schema identity_schema = {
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

static const struct field constant_fields[] = {OPENFRONT_CONSTANTS(CONSTANT_FIELD)};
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
    EXTENDS(struct openfront_ruleset, &identity_schema),
    OBJECT(struct openfront_ruleset, formulas, "formulas", &formulas_schema, .required = true,
           .doc = "The choice made wherever a formula has changed shape."),
    OBJECT(struct openfront_ruleset, constants, "constants", &constants_schema, .required = true,
           .doc = "Every number of the game, even those that only other formulas read. Troops are "
                  "internal."),
    ARRAY(struct openfront_ruleset, caveats, caveat_count, "caveats",
          ITEM_OBJECT(struct openfront_caveat, &caveat_schema),
          .doc = "Notes for the replies that depend on a topic, such as where the game differs."),
};
const struct schema openfront_ruleset_schema = {
    SCHEMA("OpenFrontRuleset", struct openfront_ruleset, ruleset_fields), .finish = finish_ruleset};

struct ruleset_list {
    const struct openfront_ruleset *default_ruleset;
    struct listing listing;
};

static const struct field page_fields[] = {
    LISTING_FIELDS(struct openfront_ruleset, &identity_schema),
};
static const struct schema page_schema = {
    SCHEMA("OpenFrontRulesetPage", struct listing, page_fields)};

static const struct field list_fields[] = {
    NAME(struct ruleset_list, default_ruleset, "default", &openfront_ruleset_names,
         .doc = "The ruleset of a request that names none."),
    INLINE(struct ruleset_list, listing, &page_schema),
};
static const struct schema list_schema = {
    SCHEMA("OpenFrontRulesetList", struct ruleset_list, list_fields)};

static bool list_rulesets(struct call *call, const void *request, void *reply)
{
    const struct openfront_data *data = call->catalog->openfront;
    struct ruleset_list *list = reply;
    list->default_ruleset = data->default_ruleset;
    return listing_fill(call, request, &data->rulesets, NULL, NULL, &list->listing);
}

const struct operation openfront_rulesets_operation = {
    .id = "openfrontListRulesets",
    .title = "List the rulesets",
    .description = "The versions of the game's rules, and which is the default.",
    .example = "{}",
    .request = &listing_request_schema,
    .reply = &list_schema,
    .run = list_rulesets,
};

struct ruleset_request {
    const struct openfront_ruleset *ruleset;
};

static const struct field request_fields[] = {
    NAME(struct ruleset_request, ruleset, "name", &openfront_ruleset_names, .required = true,
         .doc = "The ruleset's id."),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontRulesetRequest", struct ruleset_request, request_fields)};

static bool get_ruleset(struct call *call, const void *typed_request, void *typed_reply)
{
    (void)call;
    const struct ruleset_request *request = typed_request;
    struct openfront_ruleset *reply = typed_reply;
    *reply = *request->ruleset;
    return true;
}

const struct operation openfront_ruleset_operation = {
    .id = "openfrontRuleset",
    .title = "One ruleset",
    .description = "A ruleset's formulas and all its constants.",
    .example = "{\"name\":\"v34\"}",
    .request = &request_schema,
    .reply = &openfront_ruleset_schema,
    .run = get_ruleset,
};
