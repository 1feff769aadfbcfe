/*
 * reckoner call --lines. Each thread takes a few lines and a ticket, answers them, and writes when
 * its ticket comes up, so the output is in order and memory does not grow with the input.
 */
#include "lines.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "line_reader.h"
#include "reckoner/http/clock.h"
#include "reckoner/http/log.h"

enum {
    LINES_PER_TURN = 64,
    MOST_HELD_BYTES = 1024 * 1024,
    READ_SIZE = 256 * 1024,
    BAR_WIDTH = 30,
    BAR_MILLISECONDS = 100,
};

struct run {
    const struct api_context *context;
    struct target target;

    pthread_mutex_t reading;
    struct line_reader reader;
    uint64_t tickets;

    pthread_mutex_t writing;
    pthread_cond_t turn_changed;
    uint64_t turn;
    uint64_t answered;
    uint64_t refused;
    atomic_bool has_failed;

    bool shows_progress;
    uint64_t size; /* of the input; 0 if unknown */
    int64_t shown_at;
};

struct share {
    struct arena arena;
    uint64_t ticket;
    uint64_t bytes_read;
    struct api_request requests[LINES_PER_TURN];
    size_t count;
    size_t refused;
};

bool input_is_blank(const char *bytes, size_t length)
{
    size_t index = text_byte_order_mark(bytes, length);
    while (index < length && bytes[index] && strchr(" \t\r\n", bytes[index])) {
        index++;
    }
    return index == length;
}

/* It waits only for its first line, so that a program at the other end of a pipe gets answers. */
static bool take_lines(struct run *run, struct share *share)
{
    const char *line = NULL;
    size_t length = 0;
    share->count = 0;
    share->refused = 0;
    pthread_mutex_lock(&run->reading);
    while (share->count < LINES_PER_TURN && !run->has_failed &&
           line_read(&run->reader, share->count == 0, &line, &length)) {
        if (length == run->reader.longest || !input_is_blank(line, length)) {
            share->requests[share->count++] =
                (struct api_request){run->target, arena_copy(&share->arena, line, length), length,
                                     .has_keys_in_body = true};
        }
    }
    share->ticket = run->tickets;
    share->bytes_read = run->reader.bytes_read - (run->reader.end - run->reader.start);
    run->tickets += share->count > 0;
    pthread_mutex_unlock(&run->reading);
    return share->count > 0;
}

static void wait_for_turn(struct run *run, const struct share *share)
{
    pthread_mutex_lock(&run->writing);
    while (run->turn != share->ticket) {
        pthread_cond_wait(&run->turn_changed, &run->writing);
    }
    pthread_mutex_unlock(&run->writing);
}

static void write_out(struct run *run, const struct share *share, struct text *out)
{
    wait_for_turn(run, share);
    if (share->arena.failed || fputs(text_string(out), stdout) < 0 || fflush(stdout) != 0) {
        run->has_failed = true;
    }
    text_truncate(out, 0);
}

static void show_progress(struct run *run, uint64_t bytes_read, bool is_last)
{
    int64_t now = (int64_t)(clock_now() / MILLISECOND);
    if (!run->shows_progress || (!is_last && now - run->shown_at < BAR_MILLISECONDS)) {
        return;
    }
    run->shown_at = now;
    fputc('\r', stderr);
    if (run->size > 0) {
        int percent = (int)MIN(100 * bytes_read / run->size, 100);
        char bar[BAR_WIDTH + 1] = "";
        memset(bar, '#', (size_t)(percent * BAR_WIDTH / 100));
        fprintf(stderr, "[%-*s] %3d%%  ", BAR_WIDTH, bar, percent);
    }
    fprintf(stderr, "%" PRIu64 " lines, %" PRIu64 " refused%s", run->answered, run->refused,
            is_last ? "\n" : "");
}

static void end_turn(struct run *run, const struct share *share)
{
    pthread_mutex_lock(&run->writing);
    run->answered += share->count;
    run->refused += share->refused;
    show_progress(run, share->bytes_read, false);
    run->turn++;
    pthread_cond_broadcast(&run->turn_changed);
    pthread_mutex_unlock(&run->writing);
}

static void answer_lines(struct run *run, struct share *share)
{
    struct text out = text_make(&share->arena);
    for (size_t index = 0; index < share->count && !share->arena.failed; index++) {
        struct arena arena = arena_make(run->context->service->limits.memory);
        struct api_context context = {run->context->service, run->context->catalog, &arena};
        struct api_response response;
        api_dispatch(&context, &share->requests[index], &response);
        share->refused += response.status != STATUS_OK;
        text_add(&out, text_string(&response.body));
        text_add_char(&out, '\n');
        arena_release(&arena);
        if (out.length > MOST_HELD_BYTES) {
            write_out(run, share, &out);
        }
    }
    write_out(run, share, &out);
}

static void *work(void *context)
{
    struct run *run = context;
    struct share share = {.arena = arena_make(SIZE_MAX)};
    while (take_lines(run, &share)) {
        answer_lines(run, &share);
        end_turn(run, &share);
        arena_release(&share.arena);
    }
    return NULL;
}

/* This thread works too, so the run goes on with however many others could be started. */
static void work_on_threads(struct run *run, size_t count)
{
    pthread_t *threads = ARENA_ARRAY(run->context->arena, pthread_t, count);
    size_t started = 0;
    while (threads && started + 1 < count &&
           pthread_create(&threads[started], NULL, work, run) == 0) {
        started++;
    }
    work(run);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}

enum exit_status lines_answer(const struct api_context *context, struct target target,
                              const char *path, size_t threads)
{
    size_t longest = api_body_limit(context->service, &target) + 1;
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    struct stat status = {0};
    if (file < 0 || fstat(file, &status) != 0) {
        log_line("cannot read %s: %s", path ? path : "standard input", strerror(errno));
        return EXIT_REFUSED;
    }
    struct run run = {
        .context = context,
        .target = target,
        .reading = PTHREAD_MUTEX_INITIALIZER,
        .reader = {file, malloc(longest + READ_SIZE), longest + READ_SIZE, longest},
        .writing = PTHREAD_MUTEX_INITIALIZER,
        .turn_changed = PTHREAD_COND_INITIALIZER,
        .shows_progress = isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO),
        .size = S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0,
    };
    run.has_failed = !run.reader.buffer;
    work_on_threads(&run, threads);
    show_progress(&run, run.reader.bytes_read, true);
    free(run.reader.buffer);
    close(file);
    if (run.reader.error || run.has_failed) {
        log_line("stopped after %" PRIu64 " lines: %s", run.answered,
                 run.reader.error ? strerror(run.reader.error) : "the replies cannot be written");
    }
    return run.reader.error || run.has_failed || run.refused ? EXIT_REFUSED : EXIT_DONE;
}
