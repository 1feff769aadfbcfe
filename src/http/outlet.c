#include "outlet.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "reckoner/base/macros.h"
#include "reckoner/http/clock.h"

enum {
    BUFFER_SIZE = 1024 * 1024 /* about 5,000 lines of the access log */
};

/* Between writes, so that under load one write and one waking serve many lines. */
#define PAUSE (2 * MILLISECOND)

/* Lines go into one buffer while the thread writes the other. */
struct outlet {
    int file;
    pthread_mutex_t mutex;
    pthread_cond_t filled;
    char *filling;
    char *writing;
    size_t length;           /* of `filling` */
    atomic_size_t unwritten; /* bytes in both */
};

/* Static, since a thread that is stuck in a write ends only with the process. */
static char buffers[OUTLET_COUNT][2][BUFFER_SIZE];
static struct outlet outlets[OUTLET_COUNT];
static atomic_bool is_started;
static atomic_uint_fast64_t dropped;

/* Returns how much is whole lines that a pipe takes in one piece, even if others write to it. */
static size_t piece_length(const char *bytes, size_t length)
{
    size_t most = MIN(length, (size_t)PIPE_BUF);
    size_t end = most;
    while (end > 0 && bytes[end - 1] != '\n') {
        end--;
    }
    return end > 0 ? end : most;
}

static void write_lines(int file, const char *bytes, size_t length)
{
    const char *end = bytes + length;
    while (bytes < end) {
        ssize_t written = write(file, bytes, piece_length(bytes, (size_t)(end - bytes)));
        if (written > 0) {
            bytes += written;
        } else if (written < 0 && (errno == EAGAIN || errno == EINTR)) {
            poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
        } else {
            break;
        }
    }
    for (; bytes < end; bytes++) {
        dropped += *bytes == '\n';
    }
}

/* Waits for lines, moves them to `writing`, and returns their length. */
static size_t take_lines(struct outlet *outlet)
{
    pthread_mutex_lock(&outlet->mutex);
    while (outlet->length == 0) {
        pthread_cond_wait(&outlet->filled, &outlet->mutex);
    }
    char *full = outlet->filling;
    size_t length = outlet->length;
    outlet->filling = outlet->writing;
    outlet->writing = full;
    outlet->length = 0;
    pthread_mutex_unlock(&outlet->mutex);
    return length;
}

static _Noreturn void *drain(void *context)
{
    struct outlet *outlet = context;
    for (;;) {
        size_t length = take_lines(outlet);
        write_lines(outlet->file, outlet->writing, length);
        outlet->unwritten -= length;
        clock_sleep(PAUSE);
    }
}

bool outlets_start(void)
{
    for (size_t name = 0; name < OUTLET_COUNT; name++) {
        struct outlet *outlet = &outlets[name];
        outlet->file = name == OUTLET_OUTPUT ? STDOUT_FILENO : STDERR_FILENO;
        outlet->filling = buffers[name][0];
        outlet->writing = buffers[name][1];
        pthread_mutex_init(&outlet->mutex, NULL);
        pthread_cond_init(&outlet->filled, NULL);
        pthread_t thread;
        if (pthread_create(&thread, NULL, drain, outlet) != 0) {
            return false;
        }
        pthread_detach(thread);
    }
    is_started = true;
    return true;
}

bool outlet_write(enum outlet_name name, const char *line, size_t length)
{
    if (!is_started) {
        return false;
    }
    struct outlet *outlet = &outlets[name];
    pthread_mutex_lock(&outlet->mutex);
    if (length <= BUFFER_SIZE - outlet->length) {
        memcpy(outlet->filling + outlet->length, line, length);
        outlet->length += length;
        outlet->unwritten += length;
        pthread_cond_signal(&outlet->filled);
    } else {
        dropped++;
    }
    pthread_mutex_unlock(&outlet->mutex);
    return true;
}

uint64_t outlets_dropped(void)
{
    return dropped;
}

void outlets_flush(void)
{
    uint64_t deadline = clock_now() + SECOND;
    for (size_t name = 0; name < OUTLET_COUNT; name++) {
        while (outlets[name].unwritten > 0 && clock_now() < deadline) {
            clock_sleep(MILLISECOND);
        }
    }
}
