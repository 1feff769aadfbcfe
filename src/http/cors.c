/* Which other origins may read our replies, and which may call a route that checks. */
#include <strings.h>

#include "exchange.h"

static const char separators[] = ", ";

/* A listed origin may have been written with a slash at its end. */
static bool is_listed(const char *list, const char *origin)
{
    size_t wanted = strlen(origin);
    for (list += strspn(list, separators); *list; list += strspn(list, separators)) {
        size_t length = strcspn(list, separators);
        if (length - (list[length - 1] == '/') == wanted &&
            strncasecmp(list, origin, wanted) == 0) {
            return true;
        }
        list += length;
    }
    return false;
}

static bool is_loopback(const char *origin)
{
    static const char *const hosts[] = {"localhost", "127.0.0.1", "[::1]"};
    const char *host = strstr(origin, "://");
    if (!text_starts_with(origin, "http://") && !text_starts_with(origin, "https://")) {
        return false;
    }
    host += strlen("://");
    for (size_t index = 0; index < COUNT_OF(hosts); index++) {
        if (text_starts_with(host, hosts[index])) {
            const char *port = host + strlen(hosts[index]);
            return !*port || (*port == ':' && !port[1 + strspn(port + 1, "0123456789")]);
        }
    }
    return false;
}

static bool is_origin_of(const char *url, const char *origin)
{
    const char *host = url ? strstr(url, "://") : NULL;
    if (!host) {
        return false;
    }
    host += strlen("://");
    size_t length = (size_t)(host - url) + strcspn(host, "/");
    return strlen(origin) == length && strncasecmp(url, origin, length) == 0;
}

static bool checks_origin(const struct exchange *exchange)
{
    const struct target *target = &exchange->request.target;
    const struct route *route = target->route;
    if (!route && target->methods) {
        route = target_find(exchange->listener->service.routes, METHOD_POST, target->path).route;
    }
    return route && route->operation->checks_origin;
}

/* That the Host is the same proves nothing: so it is for a page whose name was rebound to us. */
bool cors_forbids(const struct exchange *exchange)
{
    const char *origin =
        checks_origin(exchange) ? exchange_header(exchange, MHD_HTTP_HEADER_ORIGIN) : NULL;
    if (!origin) {
        return false;
    }
    const char *list = exchange->listener->shared->settings->cors_origins;
    bool is_named = strcmp(origin, "*") != 0 && is_listed(list, origin);
    return !is_named && !is_origin_of(exchange->listener->service.public_url, origin) &&
           !(is_listed(list, "*") && is_loopback(origin));
}

/* The wildcard does not cover Authorization, which a proxy in front may want. */
static bool add_preflight(struct MHD_Response *response)
{
    return reply_add(response, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS") &&
           reply_add(response, "Access-Control-Allow-Headers",
                     "Content-Type, X-Request-Id, If-None-Match, Authorization, *") &&
           reply_add(response, "Access-Control-Max-Age", "86400");
}

bool cors_add_headers(const struct exchange *exchange, struct MHD_Response *response)
{
    const char *list = exchange->listener->shared->settings->cors_origins;
    const char *origin = exchange_header(exchange, MHD_HTTP_HEADER_ORIGIN);
    bool is_open = is_listed(list, "*");
    if (!is_open && !reply_add(response, MHD_HTTP_HEADER_VARY, "Origin")) {
        return false;
    }
    if (!is_open && !(origin && is_listed(list, origin))) {
        return true;
    }
    if (!reply_add(response, "Access-Control-Allow-Origin", is_open ? "*" : origin)) {
        return false;
    }
    if (exchange->reply.status == STATUS_NO_CONTENT) {
        return add_preflight(response);
    }
    return !origin ||
           reply_add(response, "Access-Control-Expose-Headers", "X-Request-Id, ETag, Retry-After");
}
