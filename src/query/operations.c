/* POST /v1/query and /v1/query/complete */
#include <ctype.h>

#include "reckoner/api/remarks.h"
#include "reckoner/api/service.h"
#include "reckoner/charts/chart.h"
#include "reckoner/query/query.h"
#include "reckoner/schema/encoder.h"

static const struct field request_fields[] = {
    TEXT(struct query_request, text, "text", .required = true, .min = 1, .max = QUERY_TEXT_LIMIT,
         .doc =
             "One line, for any game; `help` lists examples, and `help pokemon` a game's words."),
    QUERY_DEFAULTS_FIELD(struct query_request, defaults),
};
static const struct schema request_schema = {
    SCHEMA("QueryRequest", struct query_request, request_fields)};

struct query_reply {
    struct query query;
    bool has_route;
    bool has_usual;
    const char *chart_url;
};

static void encode_request(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    encode_json(encoder, *(json_t *const *)member);
}

static void encode_result(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const struct outcome *outcome = member;
    const void *root = encoder->root;
    encoder->root = outcome->reply;
    encode_object(encoder, outcome->operation->reply, outcome->reply);
    encoder->root = root;
}

static const struct custom built_request = {.encode = encode_request, .json_schema = ANY_OBJECT};
static const struct custom result = {.encode = encode_result, .json_schema = ANY_OBJECT};

static const struct field example_fields[] = {
    TEXT(struct query_example, text, "text", .doc = "A line that works."),
    TEXT(struct query_example, meaning, "meaning", .doc = "What it shows."),
    LIST(struct query_example, words, word_count, "words", ITEM_TEXT(.doc = "A few words."),
         .optional = true, .doc = "For `help` with a game: all the words of that kind."),
};
static const struct schema example_schema = {
    SCHEMA("QueryExample", struct query_example, example_fields)};

static const struct field variant_fields[] = {
    SUMMARY_FIELD(struct query_variant, summary),
    TEXT(struct query_variant, reading, "reading", .doc = "The line that asks this."),
    CUSTOM(struct query_variant, request, "request", &built_request, .doc = "For the same route."),
    CUSTOM(struct query_variant, outcome, "result", &result, .doc = "That route's reply."),
};
static const struct schema variant_schema = {
    SCHEMA("QueryUsual", struct query_variant, variant_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct query_reply, query.summary),
    TEXT(struct query_reply, query.reading, "reading",
         .doc = "The line in canonical words, with all that was understood or assumed. Sent again, "
                "it gives the same request."),
    TEXT(struct query_reply, query.route, "route", .optional = true,
         .doc = "The route that answered; `help` has none. One with a query string is a GET."),
    CUSTOM(struct query_reply, query.request, "request", &built_request,
           GIVEN(struct query_reply, has_route),
           .doc = "What the line means, as that route takes it."),
    CUSTOM(struct query_reply, query.outcome, "result", &result,
           GIVEN(struct query_reply, has_route), .doc = "That route's reply."),
    OBJECT(struct query_reply, query.usual, "usual", &variant_schema,
           GIVEN(struct query_reply, has_usual),
           .doc = "Where a Pokémon is a bare name: the same question with its usual set."),
    TEXT(struct query_reply, chart_url, "chartUrl", .optional = true,
         .doc = "The result as a picture, if it has one. It is absolute with `--public-url`, and "
                "otherwise relative to this request's address."),
    LIST(struct query_reply, query.examples.items, query.examples.count, "examples",
         ITEM_OBJECT(struct query_example, &example_schema), .optional = true,
         .doc = "For `help`: lines to try."),
    NOTES_FIELD(struct query_reply, query.notes),
    LIST(struct query_reply, query.remarks.items, query.remarks.count, "remarks",
         ITEM_OBJECT(struct note, &note_schema), .optional = true,
         .doc = "What to show a person: `notes`, `usual`, and the result's notes in the words of a "
                "line."),
};
static const struct schema reply_schema = {SCHEMA("QueryReply", struct query_reply, reply_fields)};

const struct query_request *query_request_of(struct call *call, json_t *text)
{
    return call_decode(call, &request_schema, json_pack("{sO?}", "text", text));
}

void query_add_encoded(struct text *url, const char *string)
{
    static const char digits[] = "0123456789ABCDEF";
    for (const unsigned char *byte = (const unsigned char *)string; *byte; byte++) {
        if (isalnum(*byte) || *byte == '-' || *byte == '.') {
            text_add_char(url, (char)*byte);
        } else {
            text_add_bytes(url, (char[]){'%', digits[*byte >> 4], digits[*byte & 15]}, 3);
        }
    }
}

const char *query_chart_url(struct call *call, const struct query_request *request)
{
    const char *base = call->service->public_url ? call->service->public_url : "..";
    size_t length = strlen(base);
    while (length > 0 && base[length - 1] == '/') {
        length--;
    }
    struct text url = text_make(call->arena);
    text_add_bytes(&url, base, length);
    text_add(&url, "/v1/chart.png?q=");
    query_add_encoded(&url, request->text);
    struct text defaults = text_make(call->arena);
    defaults_write(&request->defaults, &defaults);
    if (defaults.length > strlen("{}")) {
        text_add(&url, "&defaults=");
        query_add_encoded(&url, text_string(&defaults));
    }
    return text_string(&url);
}

static const char *summarise_help(struct arena *arena, const struct query_examples *examples)
{
    struct text summary = text_make(arena);
    for (size_t index = 0; index < examples->count; index++) {
        text_add(&summary, index == 0 ? "Try one of these: " : " | ");
        text_add(&summary, examples->items[index].text);
    }
    return text_string(&summary);
}

static bool answer(struct call *call, const void *request, void *typed_reply)
{
    struct query_reply *reply = typed_reply;
    struct query *query = &reply->query;
    if (!query_answer(call, request, QUERY_FOR_REPLY, query)) {
        return false;
    }
    reply->has_route = query->route != NULL;
    reply->has_usual = query->usual.summary != NULL;
    if (!reply->has_route) {
        query->summary = summarise_help(call->arena, &query->examples);
    } else if (chart_exists(query->outcome.operation)) {
        reply->chart_url = query_chart_url(call, request);
    }
    return true;
}

static struct gist gist_of(const void *reply)
{
    const struct query *query = &((const struct query_reply *)reply)->query;
    return (struct gist){query->summary, query->remarks, query->route ? query->reading : NULL};
}

const struct operation query_operation = {
    .id = "query",
    .title = "One typed line",
    .description = "Reads a line as players type it, for any game, into a request for another "
                   "route, and gives that request with its result. A word that is not understood "
                   "is refused at `/text`, with suggestions, and never corrected. A line that can "
                   "be read in several ways is refused with each as a suggestion.",
    .example =
        "{\"text\":\"252+ SpA Choice Specs Latios Draco Meteor vs. 252 HP / 0 SpD Heatran\"}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = answer,
    .gist = gist_of,
};

static const struct field begun_fields[] = {
    TEXT(struct query_request, text, "text", .max = QUERY_TEXT_LIMIT, .fallback_text = "",
         .doc = "The line so far. An empty one gets examples."),
    QUERY_DEFAULTS_FIELD(struct query_request, defaults),
};
static const struct schema begun_schema = {
    SCHEMA("QueryCompleteRequest", struct query_request, begun_fields)};

static const struct field completion_fields[] = {
    TEXT(struct completion, line, "name", .doc = "What to show."),
    TEXT(struct completion, line, "value", .doc = "The whole line, once this is chosen."),
};
static const struct schema completion_schema = {
    SCHEMA("QueryCompletion", struct completion, completion_fields)};

static const struct field completions_fields[] = {
    ARRAY(struct completions, items, count, "choices",
          ITEM_OBJECT(struct completion, &completion_schema),
          .doc = "The likeliest first. None has more than 100 characters."),
};
static const struct schema completions_schema = {
    SCHEMA("QueryCompleteReply", struct completions, completions_fields)};

static bool complete(struct call *call, const void *request, void *reply)
{
    return query_complete(call, request, reply);
}

const struct operation query_complete_operation = {
    .id = "queryComplete",
    .title = "Completions of a line",
    .description = "Finishes the name at the end of a half-typed line, in the form that Discord's "
                   "autocomplete takes.",
    .example = "{\"text\":\"garchomp earthq\"}",
    .request = &begun_schema,
    .reply = &completions_schema,
    .run = complete,
};
