/* The tools, and the two methods that list and call them. */
#pragma once

#include "message.h"
#include "result.h"

enum {
    TOOL_COUNT = 4
};

/* One use of a tool. */
struct tool_use {
    const struct tool_arguments *arguments;
    struct tool_result result;
    const char *advice; /* what to try if it is refused, beside what the errors say; or NULL */
};

struct tool {
    const char *name;
    const char *title;
    const char *description;
    const struct schema *arguments;
    /* Fills the use's result, or returns false because the call has failed. */
    bool (*run)(struct call *call, struct tool_use *use);
    enum method method; /* of the routes that it lists; METHOD_OTHER for none */
    bool shows_lines;   /* examples of typed lines follow its description */
};

extern const struct tool mcp_tools[TOOL_COUNT];

/* Writes the keys of the result of tools/list, or returns false if there is none (listing.c). */
bool tools_list(struct call *call, struct message *message, struct encoder *encoder);

/* The same for tools/call; what a tool refuses is a result too (calling.c). */
bool tools_call(struct call *call, struct message *message, struct encoder *encoder);
