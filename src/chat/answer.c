#include "answer.h"

#include <utf8proc.h>

void attempt_start(struct attempt *attempt, const struct call *call)
{
    attempt->problem = problem_make(call->arena, 1);
    attempt->call = *call;
    attempt->call.problem = &attempt->problem;
    attempt->start = arena_mark(call->arena);
}

struct chat_answer attempt_tell_mistake(struct attempt *attempt, const char *typed)
{
    struct arena *arena = attempt->call.arena;
    const struct problem *problem = &attempt->problem;
    if (attempt->call.budget->spent && attempt->call.effort != EFFORT_WHOLE) {
        return (struct chat_answer){
            ANSWER_BUSY, typed,
            "The server is too busy to work that out in time. Try again in a moment."};
    }
    call_explain_failure(&attempt->call, &(struct text){0});
    if (arena->failed) {
        arena_rewind(arena, attempt->start);
        arena->failed = false;
    }
    struct chat_answer answer = {ANSWER_MISTAKE, typed, problem->detail};
    if (!answer.text && problem->error_count > 0) {
        const struct error *error = problem->errors;
        bool names_place = *error->pointer && strcmp(error->pointer, "/text") != 0;
        answer.text = names_place ? text_format(arena, "%s: %s", error->pointer + 1, error->detail)
                                  : error->detail;
        answer.suggestions = error->suggestions;
    }
    answer.text = answer.text ? answer.text : "That could not be worked out.";
    return answer;
}

static bool tell_result(struct arena *arena, const struct outcome *outcome,
                        struct chat_answer *answer)
{
    answer->has_chart =
        chart_exists(outcome->operation) && chart_plot(arena, outcome, &answer->chart);
    return !arena->failed;
}

/* Whoever fetches the picture has the line worked out again, and waits as briefly as chat does. */
static bool is_drawn_soon(const struct call *call, uint64_t units_of_line)
{
    uint64_t units = units_of_line + CHART_UNITS;
    return units + units / 100 <= MIN(call->service->limits.work, (uint64_t)SHORT_UNITS);
}

struct chat_answer chat_answer_line(struct call *call, json_t *text)
{
    const char *typed = json_is_string(text) ? json_string_value(text) : "";
    text = typed[strspn(typed, " \t\r\n")] ? text : json_string("help");
    struct attempt attempt;
    attempt_start(&attempt, call);
    uint64_t units_before = call->budget->left;
    const struct query_request *request = query_request_of(&attempt.call, text);
    struct query query;
    if (!request || !query_answer(&attempt.call, request, QUERY_FOR_CHART, &query)) {
        return attempt_tell_mistake(&attempt, typed);
    }
    if (!query.route) {
        return (struct chat_answer){ANSWER_HELP, .examples = query.examples};
    }
    struct chat_answer answer = {ANSWER_RESULT, query.reading, query.summary,
                                 .notes = query.remarks};
    if (call->service->public_url && is_drawn_soon(call, units_before - call->budget->left)) {
        answer.chart_url = query_chart_url(call, request);
    }
    return tell_result(call->arena, &query.outcome, &answer)
               ? answer
               : attempt_tell_mistake(&attempt, typed);
}

struct chat_answer attempt_answer(struct attempt *attempt, const struct operation *operation,
                                  json_t *request)
{
    struct outcome outcome;
    if (!call_run(&attempt->call, operation, request, &outcome)) {
        return attempt_tell_mistake(attempt, NULL);
    }
    struct gist gist = outcome_gist(&outcome);
    struct chat_answer answer = {ANSWER_RESULT, NULL, gist.summary, .notes = gist.notes};
    return tell_result(attempt->call.arena, &outcome, &answer)
               ? answer
               : attempt_tell_mistake(attempt, NULL);
}

const char *chat_escape(struct arena *arena, const char *text, escape_function *escape,
                        size_t limit)
{
    struct text out = text_make(arena);
    size_t units = 0;
    size_t last_cut = 0; /* the longest start that leaves room for the ellipsis */
    for (const char *at = text; *at && units <= limit;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character);
        const char *stand_in = size < 0 ? "?" : character < ' ' ? " " : escape(text, at);
        size = MAX(size, 1);
        text_add_bytes(&out, stand_in ? stand_in : at, stand_in ? strlen(stand_in) : (size_t)size);
        units += stand_in ? strlen(stand_in) : character > 0xFFFF ? 2 : 1;
        last_cut = units < limit ? out.length : last_cut;
        at += size;
    }
    if (units > limit) {
        text_truncate(&out, last_cut);
        text_add(&out, "…");
    }
    return text_string(&out);
}

const char *chat_suggestions(struct arena *arena, const struct suggestions *suggestions)
{
    struct text text = text_make(arena);
    for (size_t index = 0; index < suggestions->count; index++) {
        text_add(&text, index == 0 ? "Did you mean: " : ", ");
        text_add(&text, suggestions->names[index]);
    }
    text_add(&text, suggestions->count > 0 ? "?" : "");
    return text_string(&text);
}

const char *chat_more_notes(struct arena *arena, size_t count)
{
    return text_format(arena, "And %zu more note%s.", count, count == 1 ? "" : "s");
}
