#include "exchange.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

/*
 * A client that is still uploading loses an early reply, so a body over its limit is read and
 * thrown away, up to this much more, before the 413.
 */
enum {
    MOST_DISCARDED = 16 * 1024 * 1024
};

static const uint64_t nanoseconds_per_second = 1000000000;

static uint64_t now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * nanoseconds_per_second + (uint64_t)time.tv_nsec;
}

void *exchange_begin(void *listener, const char *url, struct MHD_Connection *connection)
{
    const struct listener *own = listener;
    struct arena arena = arena_make(own->service.limits.memory);
    struct exchange *exchange = ARENA_NEW(&arena, struct exchange);
    const char *copy = url ? arena_copy(&arena, url, strlen(url)) : "";
    if (!exchange || !copy) {
        arena_release(&arena);
        return NULL;
    }
    exchange->arena = arena;
    exchange->listener = own;
    exchange->connection = connection;
    exchange->start = now();
    exchange->url = copy;
    exchange->body = text_make(&exchange->arena);
    own->shared->metrics.in_flight++;
    return exchange;
}

void exchange_end(void *listener, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode code)
{
    (void)connection;
    struct exchange *exchange = *state;
    if (!exchange) {
        return;
    }
    struct shared *shared = ((struct listener *)listener)->shared;
    uint64_t duration = now() - exchange->start;
    if (exchange->stage == STAGE_SENT) {
        metrics_count(&shared->metrics, exchange->request.target.route_index,
                      (int)exchange->response.status, duration);
    } else {
        shared->metrics.dropped++;
    }
    if (shared->settings->access_log && exchange->stage != STAGE_HEADERS) {
        access_log_write(exchange, duration, code == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    }
    struct arena arena = exchange->arena;
    arena_release(&arena);
    *state = NULL;
    shared->metrics.in_flight--;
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
};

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
    struct target target = target_find(is_get    ? METHOD_GET
                                       : is_post ? METHOD_POST
                                                 : METHOD_OTHER,
                                       exchange->url);
    if (exchange->listener->only_probes && !(target.route && target.route->operation->is_live)) {
        target.route = NULL;
        target.route_index = route_count();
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
    const char *copy = arena_copy(&exchange->arena, method, strlen(method));
    exchange->method = copy ? copy : "";
    exchange->stage = STAGE_BODY;
    exchange->request.target = find_target(exchange);
    exchange->request.header = find_header;
    exchange->request.header_source = exchange;
    choose_id(exchange);

    struct framing framing = {0};
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, read_framing, &framing);
    uint64_t limit = body_limit(exchange);
    if (framing.headers > 1 || framing.is_unknown) {
        api_refuse(&exchange->arena, &exchange->response, STATUS_BAD_REQUEST,
                   "Send one Content-Length or Transfer-Encoding: chunked, and nothing else.");
        return reply_send(exchange);
    }
    if (framing.length > limit + (framing.expects_continue ? 0 : MOST_DISCARDED)) {
        api_refuse_body(&exchange->arena, &exchange->response, limit);
        return reply_send(exchange);
    }
    return MHD_YES;
}

/* No reply can be queued in mid-upload, so an endless or dawdling one is just cut off. */
static enum MHD_Result take_body(struct exchange *exchange, const char *upload, size_t size)
{
    uint64_t limit = body_limit(exchange);
    exchange->received += size;
    if (exchange->received <= limit) {
        text_add_bytes(&exchange->body, upload, size);
    }
    uint64_t patience = exchange->listener->shared->settings->body_timeout * nanoseconds_per_second;
    bool is_welcome =
        exchange->received <= limit + MOST_DISCARDED && now() - exchange->start <= patience;
    return is_welcome ? MHD_YES : MHD_NO;
}

/* Returns false if the request is not quick and was to be. */
static bool dispatch(struct exchange *exchange, bool must_be_quick)
{
    struct shelf *shelf = exchange->listener->shared->shelf;
    struct catalog *catalog = shelf_pin(shelf);
    struct api_context context = {&exchange->listener->service, catalog, &exchange->arena};
    bool is_answered = true;
    if (must_be_quick) {
        is_answered = api_dispatch_quickly(&context, &exchange->request, &exchange->response);
    } else {
        api_dispatch(&context, &exchange->request, &exchange->response);
    }
    shelf_unpin(shelf, catalog);
    return is_answered;
}

static void finish_job(void *context, bool is_abandoned)
{
    struct exchange *exchange = context;
    if (is_abandoned) {
        api_refuse(&exchange->arena, &exchange->response, STATUS_UNAVAILABLE,
                   "The server has too many long calculations waiting. Try again shortly.");
    } else {
        dispatch(exchange, false);
    }
    MHD_resume_connection(exchange->connection);
}

static enum MHD_Result hand_off(struct exchange *exchange)
{
    struct shared *shared = exchange->listener->shared;
    exchange->stage = STAGE_HANDED_OFF;
    exchange->job = (struct job){finish_job, exchange};
    /* First, since a worker may resume it at once. */
    MHD_suspend_connection(exchange->connection);
    if (workers_submit(shared->workers, &exchange->job)) {
        shared->metrics.handed_off++;
    } else {
        finish_job(exchange, true);
    }
    return MHD_YES;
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
    exchange->request.body = text_string(&exchange->body);
    exchange->request.body_length = exchange->body.length;
    if (exchange->received > exchange->body.length) {
        api_refuse_body(&exchange->arena, &exchange->response, body_limit(exchange));
    } else if (asks_for_options(exchange)) {
        exchange->response.status = STATUS_NO_CONTENT;
    } else if (!dispatch(exchange, true)) {
        return hand_off(exchange);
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
    case STAGE_HANDED_OFF:
        return reply_send(exchange);
    default:
        return MHD_NO;
    }
}
