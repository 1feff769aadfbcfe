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
         .long_from = 1, .doc = "`pmf[i]` is the chance of `min + i`."),
};
const struct schema distribution_schema = {
    SCHEMA("Distribution", struct distribution_summary, distribution_fields)};

static const struct field request_fields[] = {
    CUSTOM(struct dnd_dice_request, expression, "expression", &dnd_plain_dice, .required = true,
           .doc =
               "Integers, dice, `+ - * /`, parentheses, `max(a, b)` and `min(a, b)`. A dice term "
               "is `[N]dS`, then in this order: `roX` or `rrX`; `miN`; `maN`; one of `khN klN "
               "dhN dlN pX`; and one of `! eX xNX`. `csX` takes the place of the last two."),
    DND_EXPLODE_DEPTH_FIELD(struct dnd_dice_request, explode_depth),
    INT(struct dnd_dice_request, at_least, "atLeast", GIVEN(struct dnd_dice_request, has_at_least),
        .min = -DICE_MAGNITUDE_LIMIT, .max = DICE_MAGNITUDE_LIMIT,
        .doc = "Also gives the `chance` of this total or more."),
    INT(struct dnd_dice_request, at_most, "atMost", GIVEN(struct dnd_dice_request, has_at_most),
        .min = -DICE_MAGNITUDE_LIMIT, .max = DICE_MAGNITUDE_LIMIT,
        .doc = "Also gives the `chance` of this total or less."),
    INT(struct dnd_dice_request, exactly, "exactly", GIVEN(struct dnd_dice_request, has_exactly),
        .min = -DICE_MAGNITUDE_LIMIT, .max = DICE_MAGNITUDE_LIMIT,
        .doc = "Also gives the `chance` of just this total."),
    CUSTOM(struct dnd_dice_request, versus, "versus", &dnd_plain_dice,
           .doc = "An opposing roll, in the same notation. Also gives the `contest`."),
};
static const struct schema request_schema = {
    SCHEMA("DndDiceRequest", struct dnd_dice_request, request_fields)};

static const struct field contest_fields[] = {
    REAL(struct dice_contest, win, "win", .doc = "The chance that `expression` is the higher."),
    REAL(struct dice_contest, tie, "tie", .doc = "The chance that they are equal."),
    REAL(struct dice_contest, lose, "lose", .doc = "The chance that `versus` is the higher."),
};
static const struct schema contest_schema = {
    SCHEMA("DndDiceContest", struct dice_contest, contest_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct dnd_dice_reply, summary),
    REAL(struct dnd_dice_reply, chance, "chance", GIVEN(struct dnd_dice_reply, has_chance),
         .doc = "With `atLeast`, `atMost` or `exactly`: the chance that all of them hold."),
    OBJECT(struct dnd_dice_reply, contest, "contest", &contest_schema,
           GIVEN(struct dnd_dice_reply, has_contest), .doc = "With `versus`: who rolls higher."),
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

static void add_goal(struct text *text, const struct dnd_dice_request *request)
{
    if (request->has_exactly) {
        text_add_format(text, "exactly %d", request->exactly);
        text_add(text, request->has_at_least || request->has_at_most ? " and " : "");
    }
    if (request->has_at_least) {
        text_add_integer(text, request->at_least);
        text_add(text, request->has_at_most ? " to " : " or more");
    }
    if (request->has_at_most) {
        text_add_integer(text, request->at_most);
        text_add(text, request->has_at_least ? "" : " or less");
    }
}

static void add_contest(struct text *text, const struct dnd_dice_request *request,
                        const struct dice_contest *contest)
{
    text_add(text, "; against ");
    add_expression(text, request->versus->text);
    text_add(text, " it wins ");
    dnd_add_percentage(text, contest->win);
    text_add(text, ", ties ");
    dnd_add_percentage(text, contest->tie);
    text_add(text, " and loses ");
    dnd_add_percentage(text, contest->lose);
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
        add_goal(&text, request);
        text_add(&text, " is ");
        dnd_add_percentage(&text, reply->chance);
    }
    if (reply->has_contest) {
        add_contest(&text, request, &reply->contest);
    }
    return text_string(&text);
}

static double chance_of_goal(const struct dnd_dice_request *request, struct distribution total)
{
    int64_t low = request->has_at_least ? request->at_least : total.min;
    int64_t high = request->has_at_most ? request->at_most : distribution_max(total);
    if (request->has_exactly) {
        low = MAX(low, request->exactly);
        high = MIN(high, request->exactly);
    }
    if (high >= distribution_max(total)) {
        return distribution_at_least(total, low);
    }
    double chance = distribution_weight(distribution_between(total, low, high));
    return MIN(chance, 1);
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
    reply->has_chance = request->has_at_least || request->has_at_most || request->has_exactly;
    reply->chance = reply->has_chance ? chance_of_goal(request, total) : 0;
    reply->has_contest = request->versus != NULL;
    if (request->versus) {
        struct distribution other =
            dice_roll(&calculation, request->versus, request->explode_depth);
        if (calculation.work.failed) {
            return dnd_refuse(call, &calculation, "/versus", "use fewer or smaller dice");
        }
        reply->contest = dice_contest(total, other);
    }
    reply->summary = summarise(call->arena, request, reply);
    dice_add_notes(request->expression, request->explode_depth, &reply->notes, call->arena);
    dice_add_notes(request->versus, request->explode_depth, &reply->notes, call->arena);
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
