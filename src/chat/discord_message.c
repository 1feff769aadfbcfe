#include "discord_message.h"

#include <ctype.h>
#include <inttypes.h>

#include "reckoner/base/hash.h"
#include "reckoner/schema/encoder.h"

#define CHART_FILE "chart.png"

/* The limits of a message's parts add up to less than that of its content, which is Discord's. */
enum {
    CONTENT_LIMIT = 2000,
    TYPED_LIMIT = 520,
    MISTAKE_LIMIT = 900,
    SUGGESTIONS_LIMIT = 400,
    SUMMARY_LIMIT = 1200,
    NOTE_LIMIT = 360,
    NOTES_SHOWN = 6,
    COUNT_LIMIT = 40, /* for the line that counts the other notes */
    /* None is documented, but replies of about 160 kB are known to fail. */
    CHART_LIMIT = 64 * 1000,
    FLAG_PRIVATE = 64,
    EMBED_COLOUR = 0x55BBEE,
};

/* A backslash also breaks up what would become a link or a mention. */
static const char *escape_markdown(const char *text, const char *at)
{
    static const char *const escapes[] = {"\\\\", "\\*", "\\_", "\\~", "\\`", "\\|", "\\>",
                                          "\\#",  "\\-", "\\[", "\\]", "\\<", "\\@"};
    for (size_t index = 0; index < COUNT_OF(escapes); index++) {
        if (escapes[index][1] == *at) {
            return escapes[index];
        }
    }
    if (*at == ':' && at[1] && at[1] != ' ') {
        return "\\:";
    }
    return *at == '/' && at > text && isalpha((unsigned char)at[-1]) ? "\\/" : NULL;
}

static const char *escape_code(const char *text, const char *at)
{
    (void)text;
    return *at == '`' ? "'" : NULL;
}

static void add_code(struct text *out, const char *text, size_t limit)
{
    text_add_format(out, "`%s`", chat_escape(out->arena, text, escape_code, limit));
}

/* What is wrong quotes the user's own words, so it too is a code span. */
static json_t *describe_mistake(struct arena *arena, const struct chat_answer *answer)
{
    struct text content = text_make(arena);
    if (answer->typed && *answer->typed) {
        add_code(&content, answer->typed, TYPED_LIMIT);
        text_add(&content, "\n");
    }
    text_add(&content, "That did not work: ");
    add_code(&content, answer->text, MISTAKE_LIMIT);
    const char *suggestions = chat_suggestions(arena, &answer->suggestions);
    text_add(&content, "\n");
    text_add(&content, *suggestions
                           ? chat_escape(arena, suggestions, escape_markdown, SUGGESTIONS_LIMIT)
                           : "`/calc help` lists examples.");
    return json_pack("{ss si}", "content", text_string(&content), "flags", FLAG_PRIVATE);
}

static struct text list_examples(struct arena *arena, const struct query_examples *examples,
                                 bool has_meanings)
{
    struct text content = text_make(arena);
    text_add(&content,
             "Give `/calc` one line, or a paste to `/matrix`, `/threats` or `/replay`. " HELP_HINT);
    for (size_t index = 0; index < examples->count; index++) {
        const struct query_example *example = &examples->items[index];
        text_add_format(&content, "\n`%s`", example->text);
        if (has_meanings) {
            text_add_format(&content, " %s", example->meaning);
        }
    }
    return content;
}

/* An example says more than its meaning, so the meanings go if not all fits. */
static json_t *describe_help(struct arena *arena, const struct query_examples *examples)
{
    struct text content = list_examples(arena, examples, true);
    if (content.length > CONTENT_LIMIT) {
        content = list_examples(arena, examples, false);
    }
    return json_pack("{ss si}", "content", text_string(&content), "flags", FLAG_PRIVATE);
}

static void add_notes(struct text *content, const struct notes *notes)
{
    size_t shown = 0;
    for (; shown < MIN(notes->count, NOTES_SHOWN); shown++) {
        const char *note =
            chat_escape(content->arena, notes->items[shown].text, escape_markdown, NOTE_LIMIT);
        const char *line = text_format(content->arena, "\n-# %s", note);
        if (content->length + strlen(line) > CONTENT_LIMIT - COUNT_LIMIT) {
            break;
        }
        text_add(content, line);
    }
    if (shown < notes->count) {
        text_add_format(content, "\n-# %s", chat_more_notes(content->arena, notes->count - shown));
    }
}

/* The words are not in the embed, which a user with link previews off does not see. */
static json_t *describe_result(struct arena *arena, const struct chat_answer *answer,
                               bool has_chart)
{
    struct text content = text_make(arena);
    text_add(&content, chat_escape(arena, answer->text, escape_markdown, SUMMARY_LIMIT));
    if (answer->typed) {
        text_add(&content, "\n");
        add_code(&content, answer->typed, TYPED_LIMIT);
    }
    add_notes(&content, &answer->notes);
    json_t *message = json_pack("{ss}", "content", text_string(&content));
    if (has_chart) {
        json_object_set(message, "embeds",
                        json_pack("[{si s{ss}}]", "color", EMBED_COLOUR, "image", "url",
                                  "attachment://" CHART_FILE));
        json_object_set(message, "attachments",
                        json_pack("[{si ss}]", "id", 0, "filename", CHART_FILE));
    }
    return message;
}

static json_t *describe(struct arena *arena, const struct chat_answer *answer, bool has_chart)
{
    switch (answer->kind) {
    case ANSWER_RESULT:
        return describe_result(arena, answer, has_chart);
    case ANSWER_MISTAKE:
        return describe_mistake(arena, answer);
    case ANSWER_BUSY:
        return json_pack("{ss si}", "content", answer->text, "flags", FLAG_PRIVATE);
    default:
        return describe_help(arena, &answer->examples);
    }
}

/* JSON has no bare line end, so nothing that a user types can pass for the boundary. */
static void write_multipart(struct api_response *response, const struct text *payload,
                            const struct text *picture)
{
    struct text *out = &response->body;
    const char *boundary = text_format(out->arena, "reckoner-%016" PRIx64,
                                       hash_bytes(picture->bytes, picture->length));
    response->media_type = text_format(out->arena, MEDIA_MULTIPART "; boundary=%s", boundary);
    text_add_format(out,
                    "--%s\r\nContent-Disposition: form-data; name=\"payload_json\"\r\n"
                    "Content-Type: " MEDIA_JSON "\r\n\r\n",
                    boundary);
    text_add_bytes(out, payload->bytes, payload->length);
    text_add_format(out,
                    "\r\n--%s\r\nContent-Disposition: form-data; name=\"files[0]\"; "
                    "filename=\"" CHART_FILE "\"\r\nContent-Type: image/png\r\n\r\n",
                    boundary);
    text_add_bytes(out, picture->bytes, picture->length);
    text_add_format(out, "\r\n--%s--\r\n", boundary);
}

/* The words are the answer, so they go out even if there is no work left for the picture. */
static bool draw_chart(struct call *call, const struct chat_answer *answer, struct text *picture)
{
    struct problem problem = problem_make(call->arena, 1);
    struct call attempt = *call;
    attempt.problem = &problem;
    return answer->has_chart && chart_draw(&attempt, &answer->chart, CHART_PNG, picture) &&
           picture->length < CHART_LIMIT;
}

bool discord_write_message(struct call *call, const struct chat_answer *answer,
                           struct api_response *response)
{
    struct arena *arena = call->arena;
    struct text picture = text_make(arena);
    bool has_chart = draw_chart(call, answer, &picture);
    json_t *message = describe(arena, answer, has_chart);
    json_object_set(message, "allowed_mentions", json_pack("{s[]}", "parse"));
    json_t *reply = json_pack("{si sO}", "type", REPLY_MESSAGE, "data", message);
    struct text payload = text_make(arena);
    if (!reply) {
        return false;
    }
    encode_json(&(struct encoder){.out = has_chart ? &payload : &response->body}, reply);
    if (has_chart && !payload.failed) {
        write_multipart(response, &payload, &picture);
    }
    return true;
}
