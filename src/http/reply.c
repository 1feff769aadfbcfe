/* A response's headers, and its handing to libmicrohttpd. */
#include "exchange.h"
#include "reckoner/http/clock.h"

bool reply_add(struct MHD_Response *response, const char *name, const char *value)
{
    return !value || !*value || MHD_add_response_header(response, name, value) == MHD_YES;
}

/* Data can be reloaded, so a client may keep a reply but must ask whether it still holds. */
static const char *caching_of(const struct exchange *exchange)
{
    const struct route *route = exchange->request.target.route;
    if (exchange->reply.etag[0]) {
        return "no-cache";
    }
    return route && route->operation->is_live ? "no-store" : NULL;
}

static bool add_headers(const struct exchange *exchange, struct MHD_Response *response)
{
    const struct reply *own = &exchange->reply;
    const struct target *target = &exchange->request.target;
    bool lists_methods = !target->route && target->methods;
    bool is_stopping = exchange->listener->shared->is_stopping;
    return reply_add(response, MHD_HTTP_HEADER_CONTENT_TYPE, own->media_type) &&
           reply_add(response, "X-Request-Id", exchange->id) &&
           reply_add(response, "X-Content-Type-Options", "nosniff") &&
           reply_add(response, "Content-Security-Policy", own->content_policy) &&
           reply_add(response, MHD_HTTP_HEADER_ETAG, own->etag) &&
           reply_add(response, MHD_HTTP_HEADER_CACHE_CONTROL, caching_of(exchange)) &&
           reply_add(response, MHD_HTTP_HEADER_ALLOW,
                     lists_methods ? target_allow(target) : NULL) &&
           reply_add(response, MHD_HTTP_HEADER_RETRY_AFTER,
                     own->status == STATUS_UNAVAILABLE ? "1" : NULL) &&
           reply_add(response, MHD_HTTP_HEADER_ACCEPT_ENCODING,
                     own->status == STATUS_UNSUPPORTED_MEDIA_TYPE ? "identity" : NULL) &&
           reply_add(response, MHD_HTTP_HEADER_CONNECTION, is_stopping ? "close" : NULL) &&
           cors_add_headers(exchange, response);
}

/* The body is not copied, since it is held until exchange_end. */
enum MHD_Result reply_send(struct exchange *exchange)
{
    if (!exchange->reply.status) {
        return MHD_NO;
    }
    const struct held *body = &exchange->reply.body;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body->length, body->bytes, MHD_RESPMEM_PERSISTENT);
    if (!response) {
        return MHD_NO;
    }
    enum MHD_Result result = MHD_NO;
    if (add_headers(exchange, response)) {
        result = MHD_queue_response(exchange->connection, exchange->reply.status, response);
    }
    MHD_destroy_response(response);
    if (result == MHD_YES) {
        exchange->stage = STAGE_SENT;
        client_enter(exchange->client, CLIENT_READING, clock_now());
    }
    return result;
}
