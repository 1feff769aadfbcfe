/* tools/call: finds the tool, checks its arguments, and turns any failure into a result. */
#include "tools.h"

static const struct tool *find_tool(struct arena *arena, struct message *message)
{
    const char *name = json_string_value(json_object_get(message->params, "name"));
    struct text complaint = text_make(arena);
    text_add(&complaint, "params.name must be one of the tools:");
    for (size_t index = 0; index < TOOL_COUNT; index++) {
        if (name && strcmp(name, mcp_tools[index].name) == 0) {
            return &mcp_tools[index];
        }
        text_add_format(&complaint, "%s %s", index > 0 ? "," : "", mcp_tools[index].name);
    }
    text_add_char(&complaint, '.');
    message_refuse(message, RPC_INVALID_PARAMS, STATUS_OK, text_string(&complaint));
    return NULL;
}

static const char *list_arguments(struct arena *arena, const struct tool *tool)
{
    struct text text = text_make(arena);
    text_add_format(&text, "The arguments of %s are", tool->name);
    for (size_t index = 0; index < tool->arguments->field_count; index++) {
        text_add_format(&text, "%s %s", index > 0 ? "," : ":", tool->arguments->fields[index].key);
    }
    text_add(&text, tool->method == METHOD_OTHER ? "." : ". A route's own keys go within request.");
    return text_string(&text);
}

static bool use_tool(struct call *call, const struct tool *tool, json_t *arguments,
                     struct tool_use *use)
{
    if (call->budget->spent) {
        return false;
    }
    use->arguments = call_decode(call, tool->arguments, arguments);
    if (!use->arguments) {
        use->advice = list_arguments(call->arena, tool);
        return false;
    }
    return tool->run(call, use) && !call->arena->failed;
}

/* The memory that a tool has used up is taken back, so that there is room to say so. */
static struct tool_result refusal_of(struct call *call, struct arena_mark start,
                                     const struct text *out, const char *advice)
{
    struct problem *problem = call->problem;
    if (call->arena->failed) {
        problem->status = STATUS_UNPROCESSABLE;
    }
    call_explain_failure(call, out);
    bool is_short = call->arena->failed || call->budget->spent;
    if (call->arena->failed) {
        arena_rewind(call->arena, start);
        call->arena->failed = false;
    }
    return result_of_problem(problem, is_short ? NULL : advice);
}

bool tools_call(struct call *call, struct message *message, struct encoder *encoder)
{
    const struct tool *tool = find_tool(call->arena, message);
    if (!tool) {
        return false;
    }
    json_t *arguments = json_object_get(message->params, "arguments");
    arguments = json_is_null(arguments) ? NULL : arguments;
    if (arguments && !json_is_object(arguments)) {
        return message_refuse(message, RPC_INVALID_PARAMS, STATUS_OK,
                              "params.arguments must be an object.");
    }
    struct text *out = encoder->out;
    if (out->failed || call->arena->failed) {
        return false;
    }
    size_t length = out->length;
    struct arena_mark start = arena_mark(call->arena);
    struct tool_use use = {0};
    if (use_tool(call, tool, arguments, &use)) {
        result_write(&use.result, encoder);
        if (!out->failed) {
            return true;
        }
    }
    struct tool_result refusal = refusal_of(call, start, out, use.advice);
    text_truncate(out, length);
    result_write(&refusal, &(struct encoder){.out = out});
    encoder->needs_comma = true;
    return true;
}
