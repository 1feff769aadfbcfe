/*
 * libFuzzer targets for the parsers that are ours; FUZZ_TARGET names one. Each goes through the
 * real dispatch, and besides the sanitizers' checks demands JSON and no 500. See tests/fuzz/run.
 */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/chat/chat.h"
#include "reckoner/import/custom.h"
#include "reckoner/mcp/mcp.h"
#include "reckoner/routes/table.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"

enum {
    /* A small budget keeps the runs quick, and tries running out at ever different points. */
    WORK_LIMIT = 2 * 1000 * 1000,
    ENTRIES_PER_CATALOG = 200,
};

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const char slack_secret[] = "0123456789abcdef0123456789abcdef";
static unsigned char discord_secret[crypto_sign_SECRETKEYBYTES];
static char discord_public[2 * crypto_sign_PUBLICKEYBYTES + 1];

static struct api_service service;
static struct catalog *catalog;
static struct arena arena;

struct signature {
    const char *timestamp;
    const char *text;
};

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "fuzz: %s\n", what);
        abort();
    }
}

static const char *signed_header(void *source, const char *name)
{
    const struct signature *signature = source;
    if (strstr(name, "Timestamp")) {
        return signature->timestamp;
    }
    return strstr(name, "Signature") ? signature->text : NULL;
}

static void send_request(const char *url, const char *body, size_t length,
                         struct signature *signature)
{
    struct api_context context = {&service, catalog, &arena};
    struct api_request request = {target_find_any(&all_routes, &arena, url), body, length,
                                  signature ? signed_header : NULL, signature};
    struct api_response response;
    api_dispatch(&context, &request, &response);
    require(response.status != STATUS_INTERNAL_ERROR, "a reply is 500");
    require(!signature || response.status != STATUS_UNAUTHORIZED, "a good signature is refused");
    if (response.body.length > 0 && response.media_type && strstr(response.media_type, "json")) {
        json_t *reply = json_loadb(response.body.bytes, response.body.length, 0, NULL);
        require(reply, "a reply is not JSON");
        json_decref(reply);
    }
}

static void send_text(const char *url, const char *key, const char *text)
{
    struct text body = text_make(&arena);
    text_add_format(&body, "{\"%s\":", key);
    encode_string(&(struct encoder){.out = &body}, text);
    text_add_char(&body, '}');
    send_request(url, body.bytes, body.length, NULL);
}

/* A URL on the first line, then the body. */
static void fuzz_dispatch(const char *input, size_t length)
{
    size_t url_length = strcspn(input, "\n");
    size_t start = MIN(url_length + 1, length);
    send_request(arena_copy(&arena, input, url_length), input + start, length - start, NULL);
}

static void fuzz_dice(const char *input, size_t length)
{
    (void)length;
    send_text("/v1/dnd/dice", "expression", input);
    struct text body = text_make(&arena);
    text_add(&body, "{\"attacks\":[{\"toHit\":5,\"greatWeaponFighting\":true,\"damage\":");
    encode_string(&(struct encoder){.out = &body}, input);
    text_add(&body, "}]}");
    send_request("/v1/dnd/dpr", body.bytes, body.length, NULL);
}

static void fuzz_query(const char *input, size_t length)
{
    send_text(length % 4 ? "/v1/query" : "/v1/query/complete", "text", input);
}

static void fuzz_paste(const char *input, size_t length)
{
    (void)length;
    send_text("/v1/pokemon/teams/parse", "paste", input);
}

/* A side with a given set takes other paths than one without. */
static void fuzz_replay(const char *input, size_t length)
{
    struct text body = text_make(&arena);
    text_add(&body, length % 2 ? "{\"log\":" : "{\"teams\":{\"p1\":[\"Mew\"]},\"log\":");
    encode_string(&(struct encoder){.out = &body}, input);
    text_add_char(&body, '}');
    send_request("/v1/pokemon/replay", body.bytes, body.length, NULL);
}

static const char *hexadecimal(const unsigned char *bytes, size_t length)
{
    return sodium_bin2hex(arena_take(&arena, 2 * length + 1), 2 * length + 1, bytes, length);
}

/* JSON goes to Discord and the rest to Slack, each truly signed. */
static void fuzz_chat(const char *input, size_t length)
{
    bool is_discord = *input == '{';
    struct signature signature = {text_format(&arena, "%lld", (long long)time(NULL))};
    struct text message = text_make(&arena);
    text_add_format(&message, is_discord ? "%s" : "v0:%s:", signature.timestamp);
    text_add_bytes(&message, input, length);
    const unsigned char *bytes = (const unsigned char *)message.bytes;
    unsigned char code[crypto_sign_BYTES];
    if (is_discord) {
        crypto_sign_detached(code, NULL, bytes, message.length, discord_secret);
        signature.text = hexadecimal(code, sizeof code);
    } else {
        crypto_auth_hmacsha256_state state;
        crypto_auth_hmacsha256_init(&state, (const unsigned char *)slack_secret,
                                    strlen(slack_secret));
        crypto_auth_hmacsha256_update(&state, bytes, message.length);
        crypto_auth_hmacsha256_final(&state, code);
        signature.text =
            text_format(&arena, "v0=%s", hexadecimal(code, crypto_auth_hmacsha256_BYTES));
    }
    send_request(is_discord ? "/v1/discord" : "/v1/slack", input, length, &signature);
}

/* The source is lines of "name:value". */
static const char *listed_header(void *source, const char *name)
{
    const char *line = strstr(source, text_format(&arena, "\n%s:", name));
    const char *value = line ? line + strlen(name) + strlen("\n:") : NULL;
    return value ? arena_copy(&arena, value, strcspn(value, "\n")) : NULL;
}

static void check_rpc_response(const json_t *response)
{
    const json_t *id = json_object_get(response, "id");
    const json_t *error = json_object_get(response, "error");
    require(json_is_string(json_object_get(response, "jsonrpc")), "a response is not JSON-RPC");
    require(error ? json_is_integer(json_object_get(error, "code"))
                  : json_is_object(json_object_get(response, "result")),
            "a response has neither a result nor an error");
    require(id ? json_is_string(id) || json_is_integer(id) : error != NULL, "an id is wrong");
}

/* A message on the first line, as on stdio; with more lines, those are its headers over HTTP. */
static void fuzz_mcp(const char *input, size_t length)
{
    const char *end = memchr(input, '\n', length);
    struct api_request request = {target_find(&all_routes, METHOD_POST, "/mcp"), input,
                                  end ? (size_t)(end - input) : length, end ? listed_header : NULL,
                                  (void *)end};
    struct api_response response;
    api_dispatch(&(struct api_context){&service, catalog, &arena}, &request, &response);
    const char *message = mcp_message_of(&arena, &response);
    /* A tool's failure is in its result. Words that the input echoes have their quotes escaped. */
    require(response.status != STATUS_INTERNAL_ERROR && !strstr(message, "\"status\":500") &&
                !strstr(message, "\"message\":\"The request failed") &&
                !strstr(message, "\"message\":\"The result could not"),
            "a message fails within");
    require((response.status == STATUS_ACCEPTED) == !*message, "only a 202 has no message");
    require(!strchr(message, '\n'), "a message has two lines");
    if (!*message) {
        return;
    }
    json_t *reply = json_loads(message, JSON_REJECT_DUPLICATES, NULL);
    for (size_t index = 0; index < MAX(json_array_size(reply), 1); index++) {
        check_rpc_response(json_is_array(reply) ? json_array_get(reply, index) : reply);
    }
    json_decref(reply);
}

static void load_catalog(void)
{
    struct catalog_error error;
    catalog_free(catalog);
    catalog = catalog_load(&error);
    require(catalog, error.message);
}

static void tell(const char *line)
{
    require(!strstr(line, "storing records"), "the schema refuses what a field table admits");
}

/* Loading the built-in data for each input would be most of the time, so a snapshot is reused. */
static void fuzz_import(const char *input, size_t length)
{
    if (catalog->custom_count > ENTRIES_PER_CATALOG) {
        load_catalog();
    }
    struct arena scratch = arena_make(arena.limit);
    struct custom_data data = {.arena = &arena, .scratch = &scratch, .tell = tell};
    parse_use_arena(&scratch);
    custom_add_file(&data, "gen9ou-input", input, length);
    custom_apply(&data, catalog);
    parse_use_arena(NULL);
    arena_release(&scratch);
}

static const struct fuzz_target {
    const char *name;
    void (*run)(const char *input, size_t length);
} targets[] = {
    {"dispatch", fuzz_dispatch}, {"dice", fuzz_dice}, {"query", fuzz_query},
    {"paste", fuzz_paste},       {"chat", fuzz_chat}, {"import", fuzz_import},
    {"replay", fuzz_replay},     {"mcp", fuzz_mcp},
};
static const struct fuzz_target *chosen;

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    const char *name = getenv("FUZZ_TARGET");
    for (size_t index = 0; name && index < COUNT_OF(targets); index++) {
        chosen = strcmp(name, targets[index].name) == 0 ? &targets[index] : chosen;
    }
    require(chosen && sodium_init() >= 0, "FUZZ_TARGET names no target");
    unsigned char public[crypto_sign_PUBLICKEYBYTES];
    crypto_sign_keypair(public, discord_secret);
    service = api_service_make(&all_routes);
    service.limits.work = WORK_LIMIT;
    service.slack_signing_secret = slack_secret;
    service.discord_public_key =
        sodium_bin2hex(discord_public, sizeof discord_public, public, sizeof public);
    parse_initialise();
    load_catalog();
    arena = arena_make(service.limits.memory);
    require(!chat_start(&service, catalog, &arena), "chat does not start");
    arena_release(&arena);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    arena = arena_make(service.limits.memory);
    chosen->run(arena_copy(&arena, (const char *)bytes, length), length);
    arena_release(&arena);
    return 0;
}
