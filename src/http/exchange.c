#include "exchange.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "reckoner/http/clock.h"

/*
 * A client that is still uploading loses an early reply, so a body over its limit is read and
 * thrown away, up to this much more, before the 413.
 */
enum {
    MOST_DISCARDED = 16 * 1024 * 1024
};

void *exchange_begin(void *listener, const char *url, struct MHD_Connection *connection)
{
    struct listener *own = listener;
    struct client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    struct exchange *exchange = client ? malloc(sizeof *exchange) : NULL;
    if (!exchange) {
        return NULL;
    }
    *exchange = (struct exchange){own, connection, client, STAGE_HEADERS, clock_now()};
    exchange->lacks_room = url && !held_add(&exchange->url, &own->room, url, strlen(url), 0);
    client_enter(client, CLIENT_SENDING, exchange->start);
    own->shared->metrics.in_flight++;
    return exchange;
}

static void record(const struct exchange *exchange, uint64_t duration, bool was_delivered)
{
    struct shared *shared = exchange->listener->shared;
    if (exchange->stage == STAGE_SENT) {
        metrics_count(&shared->metrics, exchange->request.target.route_index,
                      (int)exchange->reply.status, duration);
    } else {
        shared->metrics.dropped++;
    }
    if (shared->settings->access_log && exchange->stage != STAGE_HEADERS) {
        access_log_write(exchange, duration, was_delivered);
    }
}

void exchange_end(void *listener, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode code)
{
    (void)connection;
    struct listener *own = listener;
    struct exchange *exchange = *state;
    if (!exchange) {
        return;
    }
    uint64_t now = clock_now();
    record(exchange, now - exchange->start, code == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    client_enter(exchange->client, CLIENT_IDLE, now);
    if (exchange->job.context) {
        own->shared->replies_owed--;
    }
    held_free(&exchange->url, &own->room);
    held_free(&exchange->body, &own->room);
    held_free(&exchange->reply.body, &own->room);
    free(exchange);
    *state = NULL;
    own->shared->metrics.in_flight--;
}

static void add_hexadecimal(char *out, uint64_t value)
{
    for (int shift = 60; shift >= 0; shift -= 4) {
        *out++ = "0123456789abcdef"[value >> shift & 0xF];
    }
}

/* A client's id is echoed and logged, so it keeps only what is harmless in both. */
static void choose_id(struct exchange *exchange)
{
    const char *given = exchange_header(exchange, "X-Request-Id");
    size_t length = 0;
    for (; given && *given && length + 1 < sizeof exchange->id; given++) {
        if (isalnum((unsigned char)*given) || strchr("-_.:=+/@", *given)) {
            exchange->id[length++] = *given;
        }
    }
    if (length == 0) {
        struct shared *shared = exchange->listener->shared;
        add_hexadecimal(exchange->id, shared->id_prefix);
        add_hexadecimal(exchange->id + 2 * sizeof shared->id_prefix, shared->id_count++);
    }
}

struct framing {
    size_t headers; /* that say where the body ends */
    bool is_unknown;
    uint64_t length;
    bool expects_continue;
    bool is_compressed;
};

/* Clients also put such things as "UTF-8" there, over a body that is plain. */
static bool is_compression(const char *encoding)
{
    static const char *const names[] = {"gzip", "x-gzip", "deflate", "br", "zstd", "compress"};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        if (strncasecmp(encoding, names[index], strlen(names[index])) == 0) {
            return true;
        }
    }
    return false;
}

static enum MHD_Result read_framing(void *context, enum MHD_ValueKind kind, const char *name,
                                    const char *value)
{
    (void)kind;
    struct framing *framing = context;
    if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0) {
        framing->headers++;
        framing->length = strtoull(value, NULL, 10);
    } else if (strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0) {
        framing->headers++;
        framing->is_unknown |= strcasecmp(value, "chunked") != 0;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_EXPECT) == 0) {
        framing->expects_continue = true;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_ENCODING) == 0) {
        framing->is_compressed |= is_compression(value);
    }
    return MHD_YES;
}

static const char *find_header(void *exchange, const char *name)
{
    return exchange_header(exchange, name);
}

static struct target find_target(const struct exchange *exchange)
{
    const char *name = exchange->method;
    bool is_get = strcmp(name, MHD_HTTP_METHOD_GET) == 0 || strcmp(name, MHD_HTTP_METHOD_HEAD) == 0;
    bool is_post = strcmp(name, MHD_HTTP_METHOD_POST) == 0;
    enum method method = is_get ? METHOD_GET : is_post ? METHOD_POST : METHOD_OTHER;
    const struct route_table *table = exchange->listener->service.routes;
    struct target target =
        target_find(table, method, exchange->url.bytes ? exchange->url.bytes : "");
    if (exchange->listener->only_probes && !(target.route && target.route->operation->is_live)) {
        target.route = NULL;
        target.route_index = table->count;
        target.methods = 0;
    }
    return target;
}

static uint64_t body_limit(const struct exchange *exchange)
{
    return api_body_limit(&exchange->listener->service, &exchange->request.target);
}

/* A reply queued here closes the connection, which is just what these refusals want. */
static enum MHD_Result take_headers(struct exchange *exchange, const char *method)
{
    memcpy(exchange->method, method, strnlen(method, sizeof exchange->method - 1));
    exchange->stage = STAGE_BODY;
    exchange->request.target = find_target(exchange);
    exchange->request.header = find_header;
    exchange->request.header_source = exchange;
    choose_id(exchange);

    struct framing framing = {0};
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, read_framing, &framing);
    uint64_t limit = body_limit(exchange);
    exchange->body_bound = framing.length > 0 ? MIN(framing.length, limit) : limit;
    exchange->is_compressed = framing.is_compressed;
    if (framing.headers > 1 || framing.is_unknown) {
        respond_with_refusal(
            exchange, STATUS_BAD_REQUEST,
            "Send one Content-Length or Transfer-Encoding: chunked, and nothing else.");
        return reply_send(exchange);
    }
    if (framing.length > limit + (framing.expects_continue ? 0 : MOST_DISCARDED)) {
        respond_with_refusal(exchange, STATUS_CONTENT_TOO_LARGE, NULL);
        return reply_send(exchange);
    }
    exchange->is_too_large = framing.length > limit;
    return MHD_YES;
}

/* No reply can be queued in mid-upload, so an endless one is just cut off. */
static enum MHD_Result take_body(struct exchange *exchange, const char *upload, size_t size)
{
    struct room *room = &exchange->listener->room;
    uint64_t limit = body_limit(exchange);
    exchange->received += size;
    exchange->is_too_large |= exchange->received > limit;
    if (!exchange->is_too_large && !exchange->lacks_room) {
        exchange->lacks_room = !held_add(&exchange->body, room, upload, size, exchange->body_bound);
    }
    if (exchange->is_too_large || exchange->lacks_room) {
        held_free(&exchange->body, room);
    }
    return exchange->received <= limit + MOST_DISCARDED ? MHD_YES : MHD_NO;
}

/* A preflight passes on any path, so that the browser lets the page see the 404 that follows. */
static bool asks_for_options(const struct exchange *exchange)
{
    return strcmp(exchange->method, MHD_HTTP_METHOD_OPTIONS) == 0 &&
           (exchange->request.target.methods ||
            exchange_header(exchange, "Access-Control-Request-Method"));
}

static enum MHD_Result answer(struct exchange *exchange)
{
    if (cors_forbids(exchange)) {
        respond_with_refusal(exchange, STATUS_FORBIDDEN,
                             "Pages of this origin may not call this route, unless the server's "
                             "--cors-origins names it.");
    } else if (exchange->is_too_large) {
        respond_with_refusal(exchange, STATUS_CONTENT_TOO_LARGE, NULL);
    } else if (exchange->is_compressed && exchange->received > 0) {
        respond_with_refusal(exchange, STATUS_UNSUPPORTED_MEDIA_TYPE,
                             "The body is compressed. Send it plain, with no Content-Encoding.");
    } else if (exchange->lacks_room) {
        respond_without_room(exchange);
    } else if (asks_for_options(exchange)) {
        exchange->reply.status = STATUS_NO_CONTENT;
    } else if (!respond_quickly(exchange)) {
        /*
         * With no reply queued, libmicrohttpd stops reading and calls again. Suspended now, it
         * would read on when resumed, and take a client's half-close for the end.
         */
        exchange->stage = STAGE_NOT_QUICK;
        client_enter(exchange->client, CLIENT_WAITING, clock_now());
        return MHD_YES;
    }
    return reply_send(exchange);
}

enum MHD_Result exchange_continue(void *listener, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *upload, size_t *upload_size, void **state)
{
    (void)listener;
    (void)connection;
    (void)path; /* decoded, and so cut short at %00: the raw URL is used instead */
    (void)version;
    struct exchange *exchange = *state;
    size_t size = *upload_size;
    *upload_size = 0;
    if (!exchange) {
        return MHD_NO;
    }
    switch (exchange->stage) {
    case STAGE_HEADERS:
        return take_headers(exchange, method);
    case STAGE_BODY:
        return size > 0 ? take_body(exchange, upload, size) : answer(exchange);
    case STAGE_NOT_QUICK:
        exchange->stage = STAGE_HANDED_OFF;
        respond_later(exchange);
        return MHD_YES;
    case STAGE_HANDED_OFF:
        return reply_send(exchange);
    default:
        return MHD_NO;
    }
}
