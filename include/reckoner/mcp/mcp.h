/* The Model Context Protocol: the routes as an assistant's tools, with no state. */
#pragma once

#include "reckoner/api/dispatch.h"

/* Answers one JSON-RPC message. A request with no `header` function is taken to be from stdio. */
extern const struct operation mcp_operation;

/*
 * Returns a response of that operation as a protocol message, which is empty if none is owed. What
 * dispatch itself refused, such as a body over its limit, becomes an error with no id.
 */
const char *mcp_message_of(struct arena *arena, struct api_response *response);
