/* POST /v1/openfront/cost */
#include "fields.h"
#include "wording.h"

static const struct field request_fields[] = {
    INLINE(struct openfront_cost_request, basis, &openfront_basis_schema),
    CHOICE(struct openfront_cost_request, purchase.unit, "unit", &openfront_units, .required = true,
           .doc = "What to buy."),
    INT(struct openfront_cost_request, purchase.owned, "owned", .max = OPENFRONT_MAX_COUNT,
        .doc = "Levels already owned, up to the number ever bought. Ports and factories count "
               "together; for a MIRV, count those that anyone has launched."),
    INT(struct openfront_cost_request, purchase.count, "count", .min = 1,
        .max = OPENFRONT_MAX_PURCHASES, .fallback = 1,
        .doc = "How many to buy. An upgrade costs the same as a new building."),
};
static const struct schema request_schema = {
    SCHEMA("OpenFrontCostRequest", struct openfront_cost_request, request_fields)};

static const struct field reply_fields[] = {
    INLINE(struct openfront_cost_reply, heading, &openfront_heading_schema),
    ARRAY(struct openfront_cost_reply, bill.prices, bill.count, "prices",
          ITEM_INT(int64_t, .doc = "Gold."), .doc = "The price of each, in the order bought."),
    INT(struct openfront_cost_reply, bill.total, "total", .doc = "Gold for all of them."),
    INT(struct openfront_cost_reply, bill.build_ticks, "buildTicks", .doc = "Ticks to build one."),
    NOTES_FIELD(struct openfront_cost_reply, heading.notes),
};
static const struct schema reply_schema = {
    SCHEMA("OpenFrontCostReply", struct openfront_cost_reply, reply_fields)};

static void summarise(struct wording *wording, const struct openfront_purchase *purchase,
                      const struct openfront_bill *bill)
{
    const struct noun *noun = unit_noun(purchase->unit);
    bool is_one = purchase->count == 1;
    if (is_one) {
        wording_say(wording, noun->one);
    } else {
        wording_number(wording, "The next ", purchase->count);
        wording_say(wording, noun->many);
    }
    wording_number(wording, is_one ? " costs " : " cost ", (double)bill->total);
    wording_say(wording, " gold");
    if (bill->build_ticks > 0) {
        wording_time(wording, is_one ? " and takes " : " in all, and each takes ",
                     bill->build_ticks);
        wording_say(wording, " to build");
    }
}

static bool run(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct openfront_cost_request *request = typed_request;
    struct openfront_cost_reply *reply = typed_reply;
    openfront_price_purchase(&request->basis.ruleset->constants, &request->purchase, &reply->bill);
    struct wording wording = wording_start(call, &request->basis, &reply->heading);
    summarise(&wording, &request->purchase, &reply->bill);
    return wording_end(&wording);
}

DEFINE_GIST(struct openfront_cost_reply, heading.summary, heading.retold)

const struct operation openfront_cost_operation = {
    .id = "openfrontCost",
    .title = "Prices",
    .description = "What the next buildings, warships or bombs cost, and how long one takes.",
    .example = "{\"unit\":\"city\",\"owned\":2,\"count\":3}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = run,
    .gist = gist_of,
};
