#include "workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    NICENESS = 5
};

struct workers {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    struct job *first;
    struct job *last;
    size_t load;
    size_t load_limit;
    bool is_closed;
    size_t count;
    pthread_t threads[];
};

/* Returns the next job, waiting for one, or NULL once the queue is closed and empty. */
static struct job *take(struct workers *workers)
{
    while (!workers->first && !workers->is_closed) {
        pthread_cond_wait(&workers->changed, &workers->mutex);
    }
    struct job *job = workers->first;
    if (job) {
        workers->first = job->next;
    }
    return job;
}

static void *work(void *context)
{
    /* On Linux this lowers only this thread, so that quick requests get most of a busy core. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    struct workers *workers = context;
    pthread_mutex_lock(&workers->mutex);
    for (struct job *job = take(workers); job; job = take(workers)) {
        bool is_abandoned = workers->is_closed;
        pthread_mutex_unlock(&workers->mutex);
        job->run(job->context, is_abandoned);
        pthread_mutex_lock(&workers->mutex);
        workers->load--;
    }
    pthread_mutex_unlock(&workers->mutex);
    return NULL;
}

struct workers *workers_start(size_t count, size_t queue_limit)
{
    struct workers *workers = calloc(1, sizeof *workers + count * sizeof(pthread_t));
    if (!workers) {
        return NULL;
    }
    pthread_mutex_init(&workers->mutex, NULL);
    pthread_cond_init(&workers->changed, NULL);
    workers->load_limit = count + queue_limit;
    for (; workers->count < count; workers->count++) {
        if (pthread_create(&workers->threads[workers->count], NULL, work, workers) != 0) {
            workers_close(workers);
            workers_free(workers);
            return NULL;
        }
    }
    return workers;
}

bool workers_submit(struct workers *workers, struct job *job)
{
    pthread_mutex_lock(&workers->mutex);
    bool has_room = !workers->is_closed && workers->load < workers->load_limit;
    if (has_room) {
        job->next = NULL;
        *(workers->first ? &workers->last->next : &workers->first) = job;
        workers->last = job;
        workers->load++;
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->mutex);
    return has_room;
}

size_t workers_load(struct workers *workers)
{
    pthread_mutex_lock(&workers->mutex);
    size_t load = workers->load;
    pthread_mutex_unlock(&workers->mutex);
    return load;
}

void workers_close(struct workers *workers)
{
    pthread_mutex_lock(&workers->mutex);
    workers->is_closed = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->mutex);
    for (size_t index = 0; index < workers->count; index++) {
        pthread_join(workers->threads[index], NULL);
    }
}

void workers_free(struct workers *workers)
{
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->mutex);
    free(workers);
}
