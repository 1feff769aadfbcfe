/* tools/list: each tool's description, with the routes and examples that the tables give. */
#include "menu.h"
#include "reckoner/query/query.h"
#include "reckoner/schema/describe.h"
#include "tools.h"

enum {
    UNITS_PER_LIST = 300 * 1000
};

static void add_lines(struct arena *arena, struct text *description)
{
    struct query_examples examples = {0};
    help_list(arena, NULL, &examples);
    for (size_t index = 0; index < examples.count; index++) {
        text_add_format(description, "\n%s", examples.items[index].text);
    }
}

static json_t *describe_arguments(struct call *call, const struct tool *tool)
{
    struct components components = components_make(call->arena);
    describe_schema(&components, tool->arguments, DIRECTION_REQUEST);
    json_t *schema = json_object_get(components.schemas, tool->arguments->name);
    json_t *properties = json_object_get(schema, "properties");
    json_t *request = json_object_get(properties, "request");
    const char *meaning = json_string_value(json_object_get(request, "description"));
    if (meaning) {
        struct text examples = text_make(call->arena);
        text_add(&examples, meaning);
        menu_write(call, tool->method, true, &examples);
        json_object_set_new(request, "description", json_string(text_string(&examples)));
        json_object_set_new(json_object_get(properties, "route"), "enum",
                            menu_names(call, tool->method));
    }
    return schema;
}

static json_t *describe_tool(struct call *call, const struct tool *tool)
{
    struct text description = text_make(call->arena);
    text_add(&description, tool->description);
    if (tool->shows_lines) {
        add_lines(call->arena, &description);
    } else if (tool->method == METHOD_POST) {
        menu_write(call, tool->method, false, &description);
    }
    return json_pack("{ss ss ss so s{sb sb sb sb}}", "name", tool->name, "title", tool->title,
                     "description", text_string(&description), "inputSchema",
                     describe_arguments(call, tool), "annotations", "readOnlyHint", true,
                     "destructiveHint", false, "idempotentHint", true, "openWorldHint", false);
}

bool tools_list(struct call *call, struct message *message, struct encoder *encoder)
{
    json_t *cursor = json_object_get(message->params, "cursor");
    if (cursor && !json_is_null(cursor)) {
        return message_refuse(message, RPC_INVALID_PARAMS, STATUS_OK,
                              "The list has one page, and so no cursor.");
    }
    if (!budget_charge(call->budget, UNITS_PER_LIST)) {
        return false;
    }
    encode_key(encoder, "tools");
    encode_open(encoder, '[');
    for (size_t index = 0; index < TOOL_COUNT; index++) {
        encode_json(encoder, describe_tool(call, &mcp_tools[index]));
    }
    encode_close(encoder, ']');
    return true;
}
