#include "message.h"

#include <math.h>
#include <sodium.h>

#include "reckoner/schema/parse.h"

#define MODERN_REVISION "2026-07-28"
#define REVISION_KEY "io.modelcontextprotocol/protocolVersion"
#define CAPABILITIES_KEY "io.modelcontextprotocol/clientCapabilities"
#define REVISION_HEADER "MCP-Protocol-Version"
#define BASE64_START "=?base64?"
#define BASE64_END "?="

/* Those with a handshake, the latest first. */
static const char *const legacy_revisions[] = {"2025-11-25", "2025-06-18", "2025-03-26",
                                               "2024-11-05"};

static bool is_legacy(const char *revision)
{
    for (size_t index = 0; index < COUNT_OF(legacy_revisions); index++) {
        if (strcmp(revision, legacy_revisions[index]) == 0) {
            return true;
        }
    }
    return false;
}

const char *message_agree_revision(const char *wanted)
{
    return is_legacy(wanted) ? wanted : legacy_revisions[0];
}

void message_write_revisions(struct encoder *encoder)
{
    encode_open(encoder, '[');
    encode_string(encoder, MODERN_REVISION);
    for (size_t index = 0; index < COUNT_OF(legacy_revisions); index++) {
        encode_string(encoder, legacy_revisions[index]);
    }
    encode_close(encoder, ']');
}

bool message_refuse(struct message *message, enum rpc_code code, enum status status,
                    const char *text)
{
    message->error = (struct rpc_error){code, status, text};
    return false;
}

static bool refuse_envelope(struct message *message, enum rpc_code code, const char *text)
{
    return message_refuse(message, code, STATUS_BAD_REQUEST, text);
}

/* 7.0 is the integer 7, as long as a double holds it exactly. */
static json_t *id_of(const json_t *value)
{
    json_t *id = json_object_get(value, "id");
    double real = json_real_value(id);
    if (json_is_real(id) && real == floor(real) && fabs(real) < 0x1p53) {
        return json_integer((json_int_t)real);
    }
    bool is_text = json_is_string(id) && strlen(json_string_value(id)) == json_string_length(id);
    return is_text || json_is_integer(id) ? id : NULL;
}

json_t *message_salvage_id(const struct api_request *request)
{
    return id_of(parse_load(request->body, request->body_length, JSON_ALLOW_NUL, NULL));
}

static bool read_shape(struct message *message, json_t *value)
{
    message->id = id_of(value);
    message->method = json_string_value(json_object_get(value, "method"));
    json_t *params = json_object_get(value, "params");
    message->params = json_is_null(params) ? NULL : params;
    const char *version = json_string_value(json_object_get(value, "jsonrpc"));
    if (!version || strcmp(version, "2.0") != 0) {
        return refuse_envelope(message, RPC_INVALID_REQUEST,
                               "A message is an object with \"jsonrpc\":\"2.0\".");
    }
    if (!message->method) {
        message->wants_no_reply =
            json_object_get(value, "result") || json_object_get(value, "error");
        return message->wants_no_reply ||
               refuse_envelope(message, RPC_INVALID_REQUEST, "\"method\" must be a string.");
    }
    message->wants_no_reply = !json_object_get(value, "id");
    if (!message->wants_no_reply && !message->id) {
        return refuse_envelope(message, RPC_INVALID_REQUEST,
                               "\"id\" must be a string or an integer.");
    }
    return !message->params || json_is_object(message->params) ||
           refuse_envelope(message, RPC_INVALID_PARAMS, "\"params\" must be an object.");
}

/* Returns a header's value out of the Base64 wrapping that it may have; NULL if that is broken. */
static const char *unwrap(struct arena *arena, const char *value)
{
    size_t length = strlen(value);
    size_t wrapping = strlen(BASE64_START BASE64_END);
    if (length < wrapping || !text_starts_with(value, BASE64_START) ||
        strcmp(value + length - strlen(BASE64_END), BASE64_END) != 0) {
        return value;
    }
    char *plain = ARENA_ARRAY(arena, char, length);
    size_t plain_length = 0;
    bool is_read =
        plain && sodium_base642bin((unsigned char *)plain, length, value + strlen(BASE64_START),
                                   length - wrapping, NULL, &plain_length, NULL,
                                   sodium_base64_VARIANT_ORIGINAL) == 0;
    return is_read && strlen(plain) == plain_length ? plain : NULL;
}

/* A gateway may act on a header, so one that is there must be true in any revision. */
static bool check_header(struct arena *arena, struct message *message, const char *name,
                         const char *given, const char *wanted)
{
    if (given ? strcmp(given, wanted) == 0 : !message->is_modern) {
        return true;
    }
    return refuse_envelope(
        message, RPC_HEADER_MISMATCH,
        text_format(arena, "The header %s must be %s, as in the body, but is %s.", name,
                    text_quoted(arena, wanted), given ? text_quoted(arena, given) : "missing"));
}

static bool check_routing_headers(struct arena *arena, struct message *message,
                                  const struct api_request *request)
{
    const char *method = api_header(request, "Mcp-Method");
    if (!check_header(arena, message, "Mcp-Method", method, message->method)) {
        return false;
    }
    const char *tool = json_string_value(json_object_get(message->params, "name"));
    if (!tool || strcmp(message->method, "tools/call") != 0) {
        return true;
    }
    const char *name = api_header(request, "Mcp-Name");
    const char *plain = name ? unwrap(arena, name) : NULL;
    return check_header(arena, message, "Mcp-Name", plain ? plain : name, tool);
}

/* With no state, a message that states no revision is taken to follow a handshake. */
static bool read_revision(struct arena *arena, struct message *message,
                          const struct api_request *request)
{
    json_t *meta = json_object_get(message->params, "_meta");
    json_t *claim = json_object_get(meta, REVISION_KEY);
    const char *stated = json_string_value(claim);
    const char *header = api_header(request, REVISION_HEADER);
    message->revision = stated ? stated : header;
    message->is_modern = message->revision ? !is_legacy(message->revision)
                                           : claim || json_object_get(meta, CAPABILITIES_KEY);
    if (stated && request->header && !message->wants_no_reply &&
        !check_header(arena, message, REVISION_HEADER, header, stated)) {
        return false;
    }
    if (message->is_modern && message->revision &&
        strcmp(message->revision, MODERN_REVISION) != 0) {
        return refuse_envelope(message, RPC_UNSUPPORTED_VERSION, "Unsupported protocol version");
    }
    if (!message->is_modern || message->wants_no_reply ||
        (stated && json_is_object(json_object_get(meta, CAPABILITIES_KEY)))) {
        return true;
    }
    return refuse_envelope(message, RPC_INVALID_PARAMS,
                           "params._meta needs the string \"" REVISION_KEY
                           "\" and the object \"" CAPABILITIES_KEY "\".");
}

struct message message_read(struct arena *arena, const struct api_request *request, json_t *value)
{
    struct message message = {0};
    if (read_shape(&message, value) && read_revision(arena, &message, request) && request->header &&
        !message.wants_no_reply) {
        check_routing_headers(arena, &message, request);
    }
    return message;
}

void message_open_response(const struct message *message, struct encoder *encoder)
{
    encode_open(encoder, '{');
    encode_key(encoder, "jsonrpc");
    encode_string(encoder, "2.0");
    if (message->id) {
        encode_key(encoder, "id");
        encode_json(encoder, message->id);
    }
}

void message_write_error(const struct message *message, struct text *out)
{
    struct encoder encoder = {.out = out};
    message_open_response(message, &encoder);
    encode_key(&encoder, "error");
    encode_open(&encoder, '{');
    encode_key(&encoder, "code");
    encode_integer(&encoder, message->error.code);
    encode_key(&encoder, "message");
    encode_string(&encoder, message->error.text);
    if (message->error.code == RPC_UNSUPPORTED_VERSION) {
        encode_key(&encoder, "data");
        encode_open(&encoder, '{');
        encode_key(&encoder, "supported");
        message_write_revisions(&encoder);
        encode_key(&encoder, "requested");
        encode_string(&encoder, message->revision);
        encode_close(&encoder, '}');
    }
    encode_close(&encoder, '}');
    encode_close(&encoder, '}');
}
