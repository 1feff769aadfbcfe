/* Which other origins may read our replies. */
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
    bool is_open = strcmp(list, "*") == 0;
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
