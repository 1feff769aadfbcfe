/*
 * From a whole request to its reply: on this thread if it is quick, or else on a worker. Each try
 * has an arena that ends with it, so an exchange that waits holds only its body or its reply.
 */
#include "exchange.h"
#include "reckoner/http/clock.h"

/* Discord and Slack wait three seconds, which must also cover the job itself and the network. */
#define CHAT_PATIENCE (1500 * MILLISECOND)

static enum lane lane_of(const struct exchange *exchange)
{
    const struct route *route = exchange->request.target.route;
    if (!route) {
        return LANE_SINGLE;
    }
    if (route->operation->haste != HASTE_NONE) {
        return route->operation->haste == HASTE_CHAT ? LANE_CHAT : LANE_PICTURE;
    }
    return route->operation->is_batch ? LANE_BATCH : LANE_SINGLE;
}

/* Returns false if there is no room for the response. */
static bool keep(struct exchange *exchange, const struct api_response *response)
{
    struct room *room = &exchange->listener->room;
    struct reply *reply = &exchange->reply;
    struct text body = response->body;
    if (!held_add(&reply->body, room, text_string(&body), body.length, body.length)) {
        return false;
    }
    held_free(&exchange->body, room);
    reply->status = response->status;
    reply->content_policy = response->content_policy;
    memcpy(reply->etag, response->etag, sizeof reply->etag);
    if (response->media_type) {
        memcpy(reply->media_type, response->media_type,
               strnlen(response->media_type, sizeof reply->media_type - 1));
    }
    return true;
}

void respond_with_refusal(struct exchange *exchange, enum status status, const char *detail)
{
    const struct api_service *service = &exchange->listener->service;
    struct arena arena = arena_make(service->limits.memory);
    struct api_response response;
    if (detail) {
        api_refuse(&arena, &response, status, detail);
    } else {
        api_refuse_body(&arena, &response, api_body_limit(service, &exchange->request.target));
    }
    keep(exchange, &response);
    arena_release(&arena);
}

void respond_without_room(struct exchange *exchange)
{
    respond_with_refusal(exchange, STATUS_UNAVAILABLE,
                         "The server has too many bytes in flight. Try again shortly.");
}

/* Returns whether `effort` was enough. The reply is made if so, or if this is the last try. */
static bool try_effort(struct exchange *exchange, enum effort effort, bool is_last)
{
    const struct listener *listener = exchange->listener;
    struct shelf *shelf = listener->shared->shelf;
    struct arena arena = arena_make(listener->service.limits.memory);
    struct catalog *catalog = shelf_pin(shelf);
    struct api_context context = {&listener->service, catalog, &arena};
    struct api_response response;
    bool is_enough = api_try(&context, &exchange->request, effort, &response);
    shelf_unpin(shelf, catalog);
    listener->shared->metrics.work += response.work;
    bool lacks_room = (is_enough || is_last) && !keep(exchange, &response);
    arena_release(&arena);
    if (lacks_room && effort != EFFORT_QUICK && lane_of(exchange) == LANE_CHAT) {
        try_effort(exchange, EFFORT_QUICK, true);
    } else if (lacks_room) {
        respond_without_room(exchange);
    }
    return is_enough;
}

bool respond_quickly(struct exchange *exchange)
{
    exchange->request.body = exchange->body.bytes ? exchange->body.bytes : "";
    exchange->request.body_length = exchange->body.length;
    return try_effort(exchange, EFFORT_QUICK, false);
}

static bool run_job(void *exchange, bool must_be_short)
{
    return try_effort(exchange, must_be_short ? EFFORT_SHORT : EFFORT_WHOLE, false);
}

static void end_job(void *context, enum job_end how)
{
    static const char *const refusals[] = {
        [JOB_DONE] = NULL,
        [JOB_CROWDED_OUT] = "The server has too many long calculations waiting. Try again shortly.",
        [JOB_OVERDUE] = "The server was too busy to start this in time. Try again shortly.",
        [JOB_STOPPED] = "The server is shutting down. Try again shortly.",
        [JOB_FORSAKEN] = NULL,
    };
    struct exchange *exchange = context;
    if (refusals[how] && exchange->job.lane == LANE_CHAT) {
        try_effort(exchange, EFFORT_QUICK, true);
    } else if (refusals[how]) {
        respond_with_refusal(exchange, STATUS_UNAVAILABLE, refusals[how]);
    }
    MHD_resume_connection(exchange->connection);
}

void respond_later(struct exchange *exchange)
{
    struct shared *shared = exchange->listener->shared;
    enum lane lane = lane_of(exchange);
    uint64_t now = clock_now();
    uint64_t patience = shared->settings->queue_timeout * SECOND;
    exchange->job = (struct job){
        .run = run_job,
        .end = end_job,
        .context = exchange,
        .client = exchange->client,
        .deadline = now + (lane == LANE_CHAT ? MIN(patience, CHAT_PATIENCE) : patience),
        .lane = lane,
    };
    shared->metrics.handed_off++;
    shared->replies_owed++;
    /* First, since a worker may resume it at once. */
    MHD_suspend_connection(exchange->connection);
    workers_submit(shared->workers, &exchange->job);
}
