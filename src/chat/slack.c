/* POST /v1/slack: a slash command, answered with Block Kit. */
#include "pastes.h"
#include "reckoner/api/form.h"
#include "reckoner/chat/chat.h"
#include "reckoner/schema/encoder.h"

/* Slack's own limits. */
enum {
    SECTION_LIMIT = 3000,
    CONTEXT_LIMIT = 2000,
    CONTEXT_ELEMENTS = 10,
    URL_LIMIT = 3000,
    ROW_LIMIT = 90,   /* ours, so that all the rows of text bars fit in a section */
    NOTES_SHOWN = 29, /* ours too: three blocks, with the line that counts the rest */
};

/* How Slack spells characters. Of emoji, these are the ones that a line can hold. */
static const struct spelling {
    const char *sent;
    const char *meant;
} spellings[] = {
    {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {":female_sign:", "♀"}, {":male_sign:", "♂"},
};

static const char *escape_entities(const char *text, const char *at)
{
    (void)text;
    for (size_t index = 0; index < COUNT_OF(spellings); index++) {
        if (*spellings[index].sent == '&' && *spellings[index].meant == *at) {
            return spellings[index].sent;
        }
    }
    return NULL;
}

static const char *escape_code(const char *text, const char *at)
{
    return *at == '`' ? "'" : escape_entities(text, at);
}

static const struct spelling *spelling_at(const char *text)
{
    for (size_t index = 0; index < COUNT_OF(spellings); index++) {
        if (strncmp(text, spellings[index].sent, strlen(spellings[index].sent)) == 0) {
            return &spellings[index];
        }
    }
    return NULL;
}

static json_t *unescape(struct arena *arena, const char *text)
{
    struct text plain = text_make(arena);
    while (text && *text) {
        const struct spelling *spelling = spelling_at(text);
        if (spelling) {
            text_add(&plain, spelling->meant);
            text += strlen(spelling->sent);
        } else {
            text_add_char(&plain, *text++);
        }
    }
    return json_string(text_string(&plain));
}

static json_t *plain_text(struct arena *arena, const char *text, size_t limit)
{
    return json_pack("{ss ss sb}", "type", "plain_text", "text",
                     chat_escape(arena, text, escape_entities, limit), "emoji", false);
}

static void add_section(json_t *blocks, json_t *text)
{
    json_array_append(blocks, json_pack("{ss sO}", "type", "section", "text", text));
}

static void add_markup(json_t *blocks, const char *markup)
{
    add_section(blocks,
                json_pack("{ss ss sb}", "type", "mrkdwn", "text", markup, "verbatim", true));
}

/* Adds small print to the last block, or to a new one if that is full or of another kind. */
static void add_remark(struct arena *arena, json_t *blocks, const char *text)
{
    json_t *last = json_array_get(blocks, json_array_size(blocks) - 1);
    json_t *elements = json_object_get(last, "elements");
    if (!elements || json_array_size(elements) == CONTEXT_ELEMENTS) {
        elements = json_array();
        json_array_append(blocks, json_pack("{ss sO}", "type", "context", "elements", elements));
    }
    json_array_append(elements, plain_text(arena, text, CONTEXT_LIMIT));
}

static void add_notes(struct arena *arena, const struct notes *notes, json_t *blocks)
{
    for (size_t index = 0; index < MIN(notes->count, NOTES_SHOWN); index++) {
        add_remark(arena, blocks, notes->items[index].text);
    }
    if (notes->count > NOTES_SHOWN) {
        add_remark(arena, blocks, chat_more_notes(arena, notes->count - NOTES_SHOWN));
    }
}

static void add_help(struct arena *arena, const struct query_examples *examples, json_t *blocks)
{
    struct text list = text_make(arena);
    for (size_t index = 0; index < examples->count; index++) {
        const struct query_example *example = &examples->items[index];
        const char *line = text_format(
            arena, "`%s` %s\n", chat_escape(arena, example->text, escape_code, SECTION_LIMIT),
            chat_escape(arena, example->meaning, escape_entities, SECTION_LIMIT));
        text_add(&list, list.length + strlen(line) <= SECTION_LIMIT ? line : "");
    }
    add_markup(blocks, text_string(&list));
}

static void add_bars(struct arena *arena, const struct chart *chart, json_t *blocks)
{
    struct text bars = text_make(arena);
    struct text markup = text_make(arena);
    chart_write_bars(chart, &bars);
    for (const char *row = text_string(&bars); *row; row += strcspn(row, "\n") + 1) {
        struct text cut = text_make(arena);
        text_add_bytes(&cut, row, strcspn(row, "\n"));
        const char *line = text_string(&cut);
        text_add_format(&markup, "%s\n", chat_escape(arena, line, escape_code, ROW_LIMIT));
    }
    if (markup.length > 0) {
        add_markup(blocks, text_format(arena, "```\n%s```", text_string(&markup)));
    }
}

/* No file can ride in the reply, and an image that Slack cannot fetch would void the blocks. */
static void add_chart(struct arena *arena, const struct chat_answer *answer, json_t *blocks)
{
    if (!answer->chart_url || strlen(answer->chart_url) > URL_LIMIT) {
        add_bars(arena, &answer->chart, blocks);
        return;
    }
    const char *title = chat_escape(arena, answer->chart.title, escape_entities, CONTEXT_LIMIT);
    json_array_append(blocks, json_pack("{ss ss ss}", "type", "image", "image_url",
                                        answer->chart_url, "alt_text", title));
}

static json_t *describe(struct arena *arena, const struct chat_answer *answer)
{
    const char *text = answer->kind == ANSWER_HELP
                           ? "Type one line, such as these; or \"matrix\", \"threats\" or "
                             "\"replay\" and a paste. " HELP_HINT
                           : answer->text;
    json_t *blocks = json_array();
    add_section(blocks, plain_text(arena, text, SECTION_LIMIT));
    if (answer->kind == ANSWER_HELP) {
        add_help(arena, &answer->examples, blocks);
    } else if (answer->kind == ANSWER_MISTAKE) {
        const char *suggestions = chat_suggestions(arena, &answer->suggestions);
        add_section(blocks,
                    plain_text(arena, *suggestions ? suggestions : "\"help\" lists examples.",
                               SECTION_LIMIT));
        if (answer->typed && *answer->typed) {
            add_remark(arena, blocks, answer->typed);
        }
        text = text_format(arena, "%s%s%s", text, *suggestions ? " " : "", suggestions);
    } else if (answer->has_chart) {
        add_chart(arena, answer, blocks);
    }
    if (answer->kind == ANSWER_RESULT && answer->typed) {
        add_remark(arena, blocks, text_format(arena, "Read as: %s", answer->typed));
    }
    add_notes(arena, &answer->notes, blocks);
    return json_pack("{ss ss sb sO}", "response_type",
                     answer->kind == ANSWER_RESULT ? "in_channel" : "ephemeral", "text",
                     chat_escape(arena, text, escape_entities, SECTION_LIMIT), "mrkdwn", false,
                     "blocks", blocks);
}

/* Slack tests the certificate with an unsigned request, of which nothing else may be read. */
static bool is_certificate_check(const struct api_request *request)
{
    static const char pair[] = "ssl_check=1";
    const size_t length = strlen(pair);
    for (size_t start = 0; start + length <= request->body_length; start++) {
        const char *at = request->body + start;
        if ((start == 0 || at[-1] == '&') && memcmp(at, pair, length) == 0 &&
            (start + length == request->body_length || at[length] == '&')) {
            return true;
        }
    }
    return false;
}

static bool respond(struct call *call, const struct api_request *request,
                    struct api_response *response)
{
    if (call->service->slack_signing_secret && is_certificate_check(request)) {
        response->media_type = NULL;
        return true;
    }
    json_t *form = json_object();
    if (!slack_verify(call, request) || !form ||
        !form_read(call, request->body, request->body_length, form)) {
        return false;
    }
    json_t *text = unescape(call->arena, json_string_value(json_object_get(form, "text")));
    struct chat_answer answer = chat_answer_message(call, text);
    json_t *reply = describe(call->arena, &answer);
    if (reply) {
        encode_json(&(struct encoder){.out = &response->body}, reply);
    }
    return reply != NULL;
}

const struct operation slack_operation = {
    .id = "slack",
    .title = "Slack's slash command",
    .description =
        "The Request URL of a Slack slash command, whose `text` is one line, or a paste. The route "
        "is off until `RECKONER_SLACK_SIGNING_SECRET` is set.",
    .example = "{\"command\":\"/calc\",\"text\":\"8d6\"}",
    .respond = respond,
    .media_type = MEDIA_JSON,
    .body_type = "application/x-www-form-urlencoded",
    .signature_header = SLACK_SIGNATURE,
    .haste = HASTE_CHAT,
};
