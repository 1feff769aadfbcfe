/* The envelope: a JSON-RPC message, the revision that it speaks, and the headers that repeat it. */
#pragma once

#include "reckoner/api/dispatch.h"
#include "reckoner/schema/encoder.h"

enum rpc_code {
    RPC_NO_ERROR = 0,
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_INTERNAL_ERROR = -32603,
    RPC_HEADER_MISMATCH = -32020,
    RPC_UNSUPPORTED_VERSION = -32022,
};

struct rpc_error {
    enum rpc_code code;
    enum status status; /* over HTTP */
    const char *text;
};

struct message {
    json_t *id; /* NULL if it has none that can be repeated */
    const char *method;
    json_t *params;       /* an object, or NULL */
    const char *revision; /* as it was stated, or NULL */
    bool is_modern;       /* of a revision that has no handshake */
    bool wants_no_reply;  /* a notification, or a response */
    struct rpc_error error;
};

/* Reads and checks one message, with the headers of the request that brought it. */
struct message message_read(struct arena *arena, const struct api_request *request, json_t *value);

/* Returns the id of a request that is JSON but breaks a rule of our parser, or NULL. */
json_t *message_salvage_id(const struct api_request *request);

/* Sets the message's error, and returns false. */
bool message_refuse(struct message *message, enum rpc_code code, enum status status,
                    const char *text);

/* Opens the object of the message's response, and writes the keys that every response has. */
void message_open_response(const struct message *message, struct encoder *encoder);

/* Appends the response that holds the message's error. */
void message_write_error(const struct message *message, struct text *out);

/* Writes the list of the revisions that are spoken, the latest first. */
void message_write_revisions(struct encoder *encoder);

/* Returns the revision with which to answer a handshake that asks for `wanted`. */
const char *message_agree_revision(const char *wanted);
