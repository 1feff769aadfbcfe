/* The proof that a request is the platform's own, checked on its raw bytes. */
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

#include "answer.h"
#include "reckoner/chat/chat.h"
#include "reckoner/schema/parse.h"

enum {
    REPLAY_SECONDS = 300,
    LONGEST_TIMESTAMP = 12,
    UNITS_PER_SIGNATURE = 150 * 1000,
    UNITS_PER_BYTE = 6,
};

/* Tells whether `hex` is exactly `size` bytes. */
static bool read_hex(const char *hex, unsigned char *bytes, size_t size)
{
    return hex && strlen(hex) == 2 * size &&
           sodium_hex2bin(bytes, size, hex, 2 * size, NULL, NULL, NULL) == 0;
}

static bool is_recent(const char *timestamp)
{
    size_t length = timestamp ? strspn(timestamp, "0123456789") : 0;
    return length > 0 && length <= LONGEST_TIMESTAMP && !timestamp[length] &&
           llabs(strtoll(timestamp, NULL, 10) - (long long)time(NULL)) <= REPLAY_SECONDS;
}

static bool refuse_keyless(struct call *call, const char *name)
{
    return problem_set(call->problem, STATUS_NOT_FOUND, "This route is off until %s is set.", name);
}

static bool refuse_unsigned(struct call *call)
{
    return problem_set(
        call->problem, STATUS_UNAUTHORIZED,
        "The signature is missing or wrong, or its time is more than %d seconds off.",
        REPLAY_SECONDS);
}

static bool charge(struct call *call, const struct api_request *request)
{
    return budget_charge(call->budget, UNITS_PER_SIGNATURE + request->body_length * UNITS_PER_BYTE);
}

bool discord_verify(struct call *call, const struct api_request *request)
{
    unsigned char key[crypto_sign_PUBLICKEYBYTES];
    unsigned char signature[crypto_sign_BYTES];
    const char *timestamp = api_header(request, "X-Signature-Timestamp");
    if (!read_hex(call->service->discord_public_key, key, sizeof key)) {
        return refuse_keyless(call, DISCORD_KEY);
    }
    if (!read_hex(api_header(request, DISCORD_SIGNATURE), signature, sizeof signature) ||
        !is_recent(timestamp)) {
        return refuse_unsigned(call);
    }
    struct text message = text_make(call->arena);
    text_add(&message, timestamp);
    text_add_bytes(&message, request->body_length ? request->body : "", request->body_length);
    if (message.failed || !charge(call, request)) {
        return false;
    }
    return crypto_sign_verify_detached(signature, (const unsigned char *)message.bytes,
                                       message.length, key) == 0 ||
           refuse_unsigned(call);
}

bool slack_verify(struct call *call, const struct api_request *request)
{
    const char *secret = call->service->slack_signing_secret;
    const char *timestamp = api_header(request, "X-Slack-Request-Timestamp");
    const char *given = api_header(request, SLACK_SIGNATURE);
    unsigned char digest[crypto_auth_hmacsha256_BYTES];
    char expected[sizeof "v0=" + 2 * sizeof digest] = "v0=";
    if (!secret) {
        return refuse_keyless(call, SLACK_KEY);
    }
    if (!given || strlen(given) != sizeof expected - 1 || !is_recent(timestamp)) {
        return refuse_unsigned(call);
    }
    const char *start = text_format(call->arena, "v0:%s:", timestamp);
    if (call->arena->failed || !charge(call, request)) {
        return false;
    }
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, (const unsigned char *)secret, strlen(secret));
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)start, strlen(start));
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)request->body,
                                  request->body_length);
    crypto_auth_hmacsha256_final(&state, digest);
    sodium_bin2hex(expected + strlen("v0="), 2 * sizeof digest + 1, digest, sizeof digest);
    return sodium_memcmp(expected, given, sizeof expected) == 0 || refuse_unsigned(call);
}

static bool is_base_url(const char *url)
{
    const char *host = strncmp(url, "https://", 8) == 0  ? url + 8
                       : strncmp(url, "http://", 7) == 0 ? url + 7
                                                         : "";
    for (const char *byte = host; *byte; byte++) {
        if (*byte <= ' ' || *byte > '~' || strchr("?#<>\"", *byte)) {
            return false;
        }
    }
    return *host && *host != '/';
}

static const char *check_defaults(const struct api_service *service, const struct catalog *catalog,
                                  struct arena *arena)
{
    struct budget budget = {.left = DEFAULT_WORK_LIMIT};
    struct problem problem = problem_make(arena, 1);
    struct call call = {arena, &budget, &problem, catalog, service};
    struct query_defaults defaults;
    struct arena *outer = parse_use_arena(arena);
    bool is_sound = defaults_read(&call, service->query_defaults, &defaults);
    parse_use_arena(outer);
    return is_sound ? NULL : text_format(arena, "--query-defaults: %s", problem_detail(&problem));
}

const char *chat_start(const struct api_service *service, const struct catalog *catalog,
                       struct arena *arena)
{
    unsigned char key[crypto_sign_PUBLICKEYBYTES];
    const char *secret = service->slack_signing_secret;
    if ((service->discord_public_key || secret) && sodium_init() < 0) {
        return "libsodium could not start.";
    }
    if (service->discord_public_key && !read_hex(service->discord_public_key, key, sizeof key)) {
        return DISCORD_KEY " must be 64 hexadecimal digits: the application's Public Key, not a "
                           "bot token.";
    }
    if (secret && (!*secret || strncmp(secret, "xox", 3) == 0 || strpbrk(secret, " \t\r\n"))) {
        return SLACK_KEY " must be the app's Signing Secret, with no spaces, not a token.";
    }
    if (service->public_url && !is_base_url(service->public_url)) {
        return "--public-url must be like https://example.org or https://example.org/prefix, in "
               "ASCII and with no query.";
    }
    return check_defaults(service, catalog, arena);
}
