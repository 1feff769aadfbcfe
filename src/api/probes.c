/* GET /healthz, /readyz and /metrics. */
#include "reckoner/api/dispatch.h"
#include "reckoner/api/operations.h"

struct health {
    const char *status;
    const char *version;
};

static const struct field health_fields[] = {
    TEXT(struct health, status, "status", .doc = "Always `ok`."),
    TEXT(struct health, version, "version", .doc = "The version of Reckoner."),
};
static const struct schema health_schema = {SCHEMA("Health", struct health, health_fields)};

static bool respond_healthy(struct call *call, const struct api_request *request,
                            struct api_response *response)
{
    (void)request;
    struct health health = {"ok", RECKONER_VERSION};
    return call_write(call, &health_schema, &health, &response->body);
}

static bool respond_ready(struct call *call, const struct api_request *request,
                          struct api_response *response)
{
    const struct api_service *service = call->service;
    if (service->is_ready && !service->is_ready(service->server)) {
        return problem_set(call->problem, STATUS_UNAVAILABLE, "The server is shutting down.");
    }
    return respond_healthy(call, request, response);
}

static bool respond_metrics(struct call *call, const struct api_request *request,
                            struct api_response *response)
{
    (void)request;
    const struct api_service *service = call->service;
    if (!service->write_metrics) {
        return problem_set(call->problem, STATUS_NOT_FOUND, "Metrics are not served here.");
    }
    service->write_metrics(service->server, &response->body);
    return true;
}

const struct operation health_operation = {
    .id = "health",
    .title = "Liveness",
    .description = "Answers 200 for as long as the process serves.",
    .reply = &health_schema,
    .respond = respond_healthy,
    .media_type = MEDIA_JSON,
    .is_live = true,
};

const struct operation readiness_operation = {
    .id = "readiness",
    .title = "Readiness",
    .description = "Answers 200 while the server wants requests, and 503 once it is told to stop.",
    .reply = &health_schema,
    .respond = respond_ready,
    .media_type = MEDIA_JSON,
    .is_live = true,
};

const struct operation metrics_operation = {
    .id = "metrics",
    .title = "Prometheus metrics",
    .description = "Counts and durations of requests by route, and the state of the server. "
                   "`--metrics-listen` moves this to a port of its own.",
    .respond = respond_metrics,
    .media_type = "text/plain; version=0.0.4; charset=utf-8",
    .is_live = true,
};
