#include "result.h"

#include "reckoner/api/service.h"

static void start_line(struct text *text, const char *label)
{
    text_add(text, text->length > 0 ? "\n" : "");
    text_add(text, label);
}

static void add_gist(struct text *text, const struct outcome *outcome)
{
    struct gist gist = outcome_gist(outcome);
    text_add(text, gist.summary);
    if (!outcome->operation->gist && outcome->operation->write_brief) {
        outcome->operation->write_brief(outcome->reply, text);
    }
    if (gist.reading) {
        start_line(text, "Read as: ");
        text_add(text, gist.reading);
    }
    for (size_t index = 0; index < gist.notes.count; index++) {
        start_line(text, "Note: ");
        text_add(text, gist.notes.items[index].text);
    }
}

static void add_omissions(struct text *text, const struct omissions *omissions)
{
    if (omissions->count == 0) {
        return;
    }
    start_line(text, "Left out for length: ");
    for (size_t index = 0; index < omissions->count; index++) {
        text_add(text, index > 0 ? ", " : "");
        text_add(text, omissions->keys[index]);
    }
    text_add(text, ". If you need that, call again with \"full\":true.");
}

bool result_of_outcome(struct call *call, const struct outcome *outcome, bool is_full,
                       struct tool_result *result)
{
    struct omissions omissions = {0};
    struct text json = text_make(call->arena);
    text_set_limit(&json, call->service->limits.reply);
    if (!call_write_abridged(call, outcome->operation->reply, outcome->reply,
                             is_full ? NULL : &omissions, &json)) {
        call_explain_failure(call, &json);
        return false;
    }
    struct text text = text_make(call->arena);
    add_gist(&text, outcome);
    add_omissions(&text, &omissions);
    *result = (struct tool_result){
        .text = text.length > 0 ? text_string(&text) : NULL,
        .json = text_string(&json),
        .has_json_text = is_full || !outcome->operation->gist,
    };
    return true;
}

struct tool_result result_of_problem(const struct problem *problem, const char *advice)
{
    struct text text = text_make(problem->arena);
    for (size_t index = 0; index < problem->error_count; index++) {
        start_line(&text, "");
        problem_add_error_text(&text, &problem->errors[index]);
    }
    text_add(&text, problem->error_count == 0 ? problem_detail(problem) : "");
    if (advice) {
        start_line(&text, advice);
    }
    struct text json = text_make(problem->arena);
    problem_write(problem, &json);
    return (struct tool_result){text_string(&text), text_string(&json), .is_error = true};
}

static void write_text_block(struct encoder *encoder, const char *text)
{
    encode_open(encoder, '{');
    encode_key(encoder, "type");
    encode_string(encoder, "text");
    encode_key(encoder, "text");
    encode_string(encoder, text);
    encode_close(encoder, '}');
}

void result_write(const struct tool_result *result, struct encoder *encoder)
{
    if (result->json) {
        encode_key(encoder, "structuredContent");
        text_add(encoder->out, result->json);
        encoder->needs_comma = true;
    }
    encode_key(encoder, "content");
    encode_open(encoder, '[');
    if (result->text) {
        write_text_block(encoder, result->text);
    }
    if (result->has_json_text) {
        write_text_block(encoder, result->json);
    }
    encode_close(encoder, ']');
    encode_key(encoder, "isError");
    encode_bool(encoder, result->is_error);
}
