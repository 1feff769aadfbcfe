/* GET /v1/openfront/rulesets and /v1/openfront/rulesets/{name} */
#include "reckoner/api/listing.h"
#include "reckoner/api/openfront/operations.h"

struct ruleset_list {
    const struct openfront_ruleset *default_ruleset;
    struct listing listing;
};

static const struct field page_fields[] = {
    LISTING_FIELDS(struct openfront_ruleset, &openfront_ruleset_item_schema),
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
    .example = "{\"name\":\"v36\"}",
    .request = &request_schema,
    .reply = &openfront_ruleset_schema,
    .run = get_ruleset,
};
