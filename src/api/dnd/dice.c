/* POST /v1/dnd/dice */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/api/remarks.h"

static const struct field percentile_fields[] = {
    INT(struct distribution_summary, p10, "p10", .doc = "The 10th percentile."),
    INT(struct distribution_summary, p25, "p25", .doc = "The 25th percentile."),
    INT(struct distribution_summary, p50, "p50", .doc = "The median."),
    INT(struct distribution_summary, p75, "p75", .doc = "The 75th percentile."),
    INT(struct distribution_summary, p90, "p90", .doc = "The 90th percentile."),
};
static const struct schema percentile_schema = {
    SCHEMA("Percentiles", struct distribution_summary, percentile_fields)};

static const struct field distribution_fields[] = {
    INT(struct distribution_summary, min, "min", .doc = "The least possible value."),
    INT(struct distribution_summary, max, "max", .doc = "The greatest possible value."),
    REAL(struct distribution_summary, mean, "mean", .doc = "The mean."),
    REAL(struct distribution_summary, std_dev, "stdDev", .doc = "The standard deviation."),
    GROUP(struct distribution_summary, "percentiles", &percentile_schema,
          .doc = "Each is the least value whose cumulative chance reaches it."),
    LIST(struct distribution_summary, pmf, count, "pmf", ITEM_REAL(.doc = "A chance."),
         .doc = "`pmf[i]` is the chance of `min + i`."),
};
const struct schema distribution_schema = {
    SCHEMA("Distribution", struct distribution_summary, distribution_fields)};

static const struct field request_fields[] = {
    CUSTOM(struct dnd_dice_request, expression, "expression", &dnd_plain_dice, .required = true,
           .doc = "Integers, dice, `+ - * /` and parentheses. A dice term is `[N]dS`, then in this "
                  "order: `roX` or `rrX`; `miN`; `maN`; and one of `khN klN dhN dlN ! eX`."),
    DND_EXPLODE_DEPTH_FIELD(struct dnd_dice_request, explode_depth),
    INT(struct dnd_dice_request, at_least, "atLeast", GIVEN(struct dnd_dice_request, has_at_least),
        .min = -DICE_MAGNITUDE_LIMIT, .max = DICE_MAGNITUDE_LIMIT,
        .doc = "Also gives the `chance` of this total or more."),
};
static const struct schema request_schema = {
    SCHEMA("DndDiceRequest", struct dnd_dice_request, request_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct dnd_dice_reply, summary),
    REAL(struct dnd_dice_reply, chance, "chance", GIVEN(struct dnd_dice_reply, has_chance),
         .doc = "With `atLeast`: the chance of that total or more."),
    OBJECT(struct dnd_dice_reply, distribution, "distribution", &distribution_schema,
           .doc = "The total."),
    NOTES_FIELD(struct dnd_dice_reply, notes),
};
static const struct schema reply_schema = {
    SCHEMA("DndDiceReply", struct dnd_dice_reply, reply_fields)};

void dnd_add_percentage(struct text *text, double chance)
{
    if (chance > 0 && chance < 0.0005) {
        text_add(text, "under 0.1");
    } else if (chance >= 0.9995 && chance < 1) {
        text_add(text, "over 99.9");
    } else {
        text_add_rounded(text, 100 * chance, 1);
    }
    text_add_char(text, '%');
}

/* An expression may hold tabs and line ends, and a summary is one line. */
static void add_expression(struct text *text, const char *expression)
{
    static const char spaces[] = " \t\n\v\f\r";
    const char *rest = expression + strspn(expression, spaces);
    while (*rest) {
        size_t length = strcspn(rest, spaces);
        text_add_bytes(text, rest, length);
        rest += length + strspn(rest + length, spaces);
        text_add(text, *rest ? " " : "");
    }
}

static const char *summarise(struct arena *arena, const struct dnd_dice_request *request,
                             const struct dnd_dice_reply *reply)
{
    struct text text = text_make(arena);
    add_expression(&text, request->expression->text);
    text_add(&text, ": mean ");
    text_add_rounded(&text, reply->distribution.mean, 2);
    text_add(&text, ", from ");
    text_add_integer(&text, reply->distribution.min);
    text_add(&text, " to ");
    text_add_integer(&text, reply->distribution.max);
    if (reply->has_chance) {
        text_add(&text, "; the chance of ");
        text_add_integer(&text, request->at_least);
        text_add(&text, " or more is ");
        dnd_add_percentage(&text, reply->chance);
    }
    return text_string(&text);
}

static bool roll_dice(struct call *call, const void *decoded, void *result)
{
    const struct dnd_dice_request *request = decoded;
    struct dnd_dice_reply *reply = result;
    struct dnd_calculation calculation = {{call->arena, call->budget}};
    struct distribution total =
        dice_roll(&calculation, request->expression, request->explode_depth);
    if (calculation.work.failed) {
        return dnd_refuse(call, &calculation, "/expression", "use fewer or smaller dice");
    }
    reply->distribution = distribution_summarise(total);
    reply->has_chance = request->has_at_least;
    if (request->has_at_least) {
        reply->chance = distribution_at_least(total, request->at_least);
    }
    reply->summary = summarise(call->arena, request, reply);
    dice_add_notes(request->expression, request->explode_depth, &reply->notes, call->arena);
    return true;
}

DEFINE_GIST(struct dnd_dice_reply, summary, notes)

const struct operation dnd_dice_operation = {
    .id = "dndDice",
    .title = "The odds of a dice expression",
    .description = "The exact distribution of a total. Nothing is rolled or sampled.",
    .example = "{\"expression\":\"4d6kh3\",\"atLeast\":15}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = roll_dice,
    .gist = gist_of,
};
