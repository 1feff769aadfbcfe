#include "reckoner/api/routes.h"

#include "operations.h"

extern const struct route pokemon_routes[];
extern const struct route dnd_routes[];
extern const struct route openfront_routes[];
extern const struct route query_routes[];
extern const struct route web_routes[];

static const struct route service_routes[] = {
    {METHOD_POST, "/v1/batch", &batch_operation},
    {METHOD_GET, "/healthz", &health_operation},
    {METHOD_GET, "/readyz", &readiness_operation},
    {METHOD_GET, "/metrics", &metrics_operation},
    {METHOD_GET, "/openapi.json", &openapi_json_operation},
    {METHOD_GET, "/openapi.yaml", &openapi_yaml_operation},
    {0},
};

static const struct route *const groups[] = {pokemon_routes, dnd_routes,     openfront_routes,
                                             query_routes,   service_routes, web_routes};

size_t route_count(void)
{
    size_t count = 0;
    while (route_at(count)) {
        count++;
    }
    return count;
}

const struct route *route_at(size_t index)
{
    for (size_t group = 0; group < COUNT_OF(groups); group++) {
        for (const struct route *route = groups[group]; route->path; route++) {
            if (index-- == 0) {
                return route;
            }
        }
    }
    return NULL;
}
