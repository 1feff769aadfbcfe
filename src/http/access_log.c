/* One line of JSON a request. Queries and bodies are left out, as they may hold tokens. */
#include <time.h>

#include "exchange.h"
#include "outlet.h"
#include "reckoner/schema/encoder.h"

enum {
    LONGEST_PATH = 200,
    LINE_MEMORY = 16 * 1024,
    STAMP_CAPACITY = 40,
};

struct entry {
    const char *time;
    const char *id;
    const char *method;
    const char *path;
    bool is_answered;
    int status;
    uint64_t received;
    size_t sent;
    double milliseconds;
    bool is_aborted;
};

static const struct field entry_fields[] = {
    TEXT(struct entry, time, "time", .doc = "When it ended, in UTC."),
    TEXT(struct entry, id, "requestId", .doc = "As in X-Request-Id."),
    TEXT(struct entry, method, "method", .doc = "As sent."),
    TEXT(struct entry, path, "path", .doc = "As sent, without the query."),
    INT(struct entry, status, "status", GIVEN(struct entry, is_answered), .doc = "If answered."),
    INT(struct entry, received, "requestBytes", .doc = "Of the body."),
    INT(struct entry, sent, "replyBytes", .doc = "Of the body."),
    REAL(struct entry, milliseconds, "durationMs", .doc = "From its first line to its end."),
    BOOL(struct entry, is_aborted, "aborted", GIVEN(struct entry, is_aborted),
         .doc = "The connection ended before the reply did."),
};
static const struct schema entry_schema = {SCHEMA("AccessLogEntry", struct entry, entry_fields)};

/* The calendar is slow and takes a lock, so each thread asks it only once a second. */
static const char *time_now(void)
{
    static _Thread_local char stamp[STAMP_CAPACITY];
    static _Thread_local time_t second;
    static _Thread_local size_t length;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    if (length == 0 || now.tv_sec != second) {
        struct tm parts = {0};
        second = now.tv_sec;
        gmtime_r(&second, &parts);
        length = strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S.000Z", &parts);
    }
    long milliseconds = now.tv_nsec / 1000000;
    for (char *digit = stamp + length - strlen("0Z"); *digit != '.'; digit--) {
        *digit = (char)('0' + milliseconds % 10);
        milliseconds /= 10;
    }
    return stamp;
}

void access_log_write(const struct exchange *exchange, uint64_t nanoseconds, bool was_delivered)
{
    struct arena arena = arena_make(LINE_MEMORY);
    const struct target *target = &exchange->request.target;
    uint64_t microseconds = nanoseconds / 1000;
    bool is_answered = exchange->stage == STAGE_SENT;
    struct entry entry = {
        .time = time_now(),
        .id = exchange->id,
        .method = exchange->method,
        .path = arena_copy(&arena, target->path, MIN(target->path_length, (size_t)LONGEST_PATH)),
        .is_answered = is_answered,
        .status = (int)exchange->reply.status,
        .received = exchange->received,
        .sent = is_answered ? exchange->reply.body.length : 0,
        .milliseconds = (double)microseconds / 1000,
        .is_aborted = !was_delivered,
    };
    struct text line = text_make(&arena);
    encode_object(&(struct encoder){.out = &line}, &entry_schema, &entry);
    text_add_char(&line, '\n');
    if (!arena.failed) {
        outlet_write(OUTLET_OUTPUT, line.bytes, line.length);
    }
    arena_release(&arena);
}
