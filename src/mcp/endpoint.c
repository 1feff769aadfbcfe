/* POST /mcp, and each line of `reckoner mcp`: from a body to the methods that answer it. */
#include <inttypes.h>

#include "message.h"
#include "reckoner/mcp/mcp.h"
#include "reckoner/schema/parse.h"
#include "tools.h"

enum {
    UNITS_PER_MESSAGE = 5000,
    /* What may be cached changes only with the program. */
    FRESH_MILLISECONDS = 60 * 60 * 1000,
};

static const char instructions[] =
    "Reckoner works out exact damage and odds for Pokémon, D&D 5e and OpenFront. Use it rather "
    "than your own arithmetic or memory. Try `query` first; for what a line cannot say, use "
    "`calculate`, with `describe` for a route's keys. What a request leaves out takes a default, "
    "so tell the player the assumptions and notes that bear on the answer.";

static void write_identity(struct encoder *encoder, const char *key)
{
    encode_key(encoder, key);
    encode_json(encoder, json_pack("{ss ss ss}", "name", "reckoner", "title", "Reckoner", "version",
                                   RECKONER_VERSION));
}

static void write_offer(struct encoder *encoder)
{
    encode_key(encoder, "capabilities");
    encode_json(encoder, json_pack("{s{}}", "tools"));
    encode_key(encoder, "instructions");
    encode_string(encoder, instructions);
}

static bool initialize(struct call *call, struct message *message, struct encoder *encoder)
{
    (void)call;
    const char *wanted = json_string_value(json_object_get(message->params, "protocolVersion"));
    if (!wanted) {
        return message_refuse(message, RPC_INVALID_PARAMS, STATUS_OK,
                              "params.protocolVersion must be a string.");
    }
    encode_key(encoder, "protocolVersion");
    encode_string(encoder, message_agree_revision(wanted));
    write_identity(encoder, "serverInfo");
    write_offer(encoder);
    return true;
}

static bool discover(struct call *call, struct message *message, struct encoder *encoder)
{
    (void)call;
    (void)message;
    encode_key(encoder, "supportedVersions");
    message_write_revisions(encoder);
    write_offer(encoder);
    return true;
}

enum era {
    ERA_LEGACY = 1 << 0,
    ERA_MODERN = 1 << 1,
};

static const struct rpc_method {
    const char *name;
    unsigned eras;
    /* Writes the keys of the result; NULL if it has none. */
    bool (*answer)(struct call *call, struct message *message, struct encoder *encoder);
    bool is_cacheable;
} methods[] = {
    {"initialize", ERA_LEGACY, initialize},
    {"ping", ERA_LEGACY},
    {"server/discover", ERA_MODERN, discover, .is_cacheable = true},
    {"tools/list", ERA_LEGACY | ERA_MODERN, tools_list, .is_cacheable = true},
    {"tools/call", ERA_LEGACY | ERA_MODERN, tools_call},
};

static const struct rpc_method *find_method(struct arena *arena, struct message *message)
{
    const struct rpc_method *method = NULL;
    for (size_t index = 0; index < COUNT_OF(methods); index++) {
        method = strcmp(methods[index].name, message->method) == 0 ? &methods[index] : method;
    }
    if (method && method->eras & (message->is_modern ? ERA_MODERN : ERA_LEGACY)) {
        return method;
    }
    const char *name = text_quoted(arena, message->method);
    if (method && !message->is_modern) {
        message_refuse(message, RPC_INVALID_PARAMS, STATUS_BAD_REQUEST,
                       text_format(arena, "%s needs the latest revision in params._meta.", name));
        return NULL;
    }
    /* To a client with a handshake, a 404 says that its session has ended. */
    message_refuse(message, RPC_METHOD_NOT_FOUND, message->is_modern ? STATUS_NOT_FOUND : STATUS_OK,
                   text_format(arena, "There is no method %s here.", name));
    return NULL;
}

static void write_modern_keys(const struct rpc_method *method, struct encoder *encoder)
{
    encode_key(encoder, "resultType");
    encode_string(encoder, "complete");
    if (method->is_cacheable) {
        encode_key(encoder, "ttlMs");
        encode_integer(encoder, FRESH_MILLISECONDS);
        encode_key(encoder, "cacheScope");
        encode_string(encoder, "public");
    }
    encode_key(encoder, "_meta");
    encode_open(encoder, '{');
    write_identity(encoder, "io.modelcontextprotocol/serverInfo");
    encode_close(encoder, '}');
}

static bool write_result(struct call *call, struct message *message, struct text *out)
{
    const struct rpc_method *method = find_method(call->arena, message);
    if (!method) {
        return false;
    }
    struct encoder encoder = {.out = out};
    message_open_response(message, &encoder);
    encode_key(&encoder, "result");
    encode_open(&encoder, '{');
    if (method->answer && !method->answer(call, message, &encoder)) {
        return false;
    }
    if (message->is_modern) {
        write_modern_keys(method, &encoder);
    }
    encode_close(&encoder, '}');
    encode_close(&encoder, '}');
    return !call->arena->failed && !out->failed;
}

static enum status answer(struct call *call, const struct api_request *request, json_t *value,
                          struct text *out)
{
    struct message message = message_read(call->arena, request, value);
    /* On stdio there is no status to refuse a notification with, and it must get no response. */
    if (message.wants_no_reply && (!message.error.code || !request->header)) {
        return STATUS_ACCEPTED;
    }
    size_t start = out->length;
    if (!message.error.code && write_result(call, &message, out)) {
        return STATUS_OK;
    }
    if (!message.error.code || call->arena->failed) {
        call_explain_failure(call, out);
        message_refuse(&message, RPC_INTERNAL_ERROR, STATUS_OK, problem_detail(call->problem));
    }
    text_truncate(out, start);
    message_write_error(&message, out);
    return message.error.status;
}

/* Each message has an arena of its own, so that one which runs out of memory can be told so. */
static enum status answer_apart(struct call *outer, const struct api_request *request,
                                json_t *value, struct text *out)
{
    struct arena arena = arena_make(outer->arena->limit - outer->arena->reserved);
    struct problem problem = problem_make(&arena, outer->problem->error_limit);
    struct call call = *outer;
    call.arena = &arena;
    call.problem = &problem;
    budget_charge(call.budget, UNITS_PER_MESSAGE);
    parse_use_arena(&arena);
    enum status status = answer(&call, request, value, out);
    parse_use_arena(outer->arena);
    arena_release(&arena);
    return status;
}

static enum status refuse_body(struct rpc_error error, json_t *id, struct text *out)
{
    message_write_error(&(struct message){id, .error = error}, out);
    return error.status;
}

/* Of the revisions, only 2025-03-26 has lists of messages. Their entries share one budget. */
static enum status answer_list(struct call *call, const struct api_request *request, json_t *list,
                               struct text *out)
{
    size_t count = json_array_size(list);
    uint64_t most = call->service->limits.batch_entries;
    bool is_valid = count > 0 && count <= most;
    for (size_t index = 0; is_valid && index < count; index++) {
        is_valid = !message_read(call->arena, request, json_array_get(list, index)).is_modern;
    }
    if (!is_valid) {
        const char *text = text_format(
            call->arena, "A list holds 1 to %" PRIu64 " messages, of a revision with a handshake.",
            most);
        return refuse_body((struct rpc_error){RPC_INVALID_REQUEST, STATUS_BAD_REQUEST, text}, NULL,
                           out);
    }
    for (size_t index = 0; index < count; index++) {
        size_t start = out->length;
        text_add_char(out, start == 0 ? '[' : ',');
        if (out->failed) {
            return STATUS_OK; /* Dispatch refuses a reply that did not fit. */
        }
        if (answer_apart(call, request, json_array_get(list, index), out) == STATUS_ACCEPTED) {
            text_truncate(out, start);
        }
    }
    text_add(out, out->length > 0 ? "]" : "");
    return out->length > 0 ? STATUS_OK : STATUS_ACCEPTED;
}

static bool respond(struct call *call, const struct api_request *request,
                    struct api_response *response)
{
    struct text *out = &response->body;
    json_t *body = call_parse(call, request->body, request->body_length);
    if (!body && call->problem->status != STATUS_BAD_REQUEST) {
        return false;
    }
    if (!body) {
        struct rpc_error error = {RPC_PARSE_ERROR, STATUS_BAD_REQUEST, call->problem->detail};
        response->status = refuse_body(error, message_salvage_id(request), out);
        return true;
    }
    response->status = json_is_array(body) ? answer_list(call, request, body, out)
                                           : answer_apart(call, request, body, out);
    if (response->status == STATUS_ACCEPTED) {
        response->media_type = "";
    }
    return true;
}

const char *mcp_message_of(struct arena *arena, struct api_response *response)
{
    if (strcmp(response->media_type, MEDIA_PROBLEM) != 0) {
        return text_string(&response->body);
    }
    struct arena *outer = parse_use_arena(arena);
    json_t *problem = parse_load(text_string(&response->body), response->body.length, 0, NULL);
    parse_use_arena(outer);
    const char *detail = json_string_value(json_object_get(problem, "detail"));
    struct rpc_error error = {RPC_INVALID_REQUEST, response->status,
                              detail ? detail : "The message was refused."};
    struct text out = text_make(arena);
    refuse_body(error, NULL, &out);
    return text_string(&out);
}

const struct operation mcp_operation = {
    .id = "mcp",
    .title = "Tools for an assistant",
    .description = "The Model Context Protocol, in revision 2026-07-28 and those before it, with "
                   "no state. The body is a JSON-RPC message. The tools are `query`, `calculate`, "
                   "`lookup` and `describe`, and `tools/list` gives their arguments.",
    .example = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":"
               "{\"name\":\"query\",\"arguments\":{\"text\":\"8d6 >= 30\"}}}",
    .respond = respond,
    .media_type = MEDIA_JSON,
    .body_type = MEDIA_JSON,
    .has_large_body = true,
    .checks_origin = true,
    .is_rpc = true,
};
