#include "workers.h"

#include <stdlib.h>
#include <sys/resource.h>

#include "reckoner/http/clock.h"

enum {
    NICENESS = 5
};

/* However many short jobs come, a long one gets a turn this often. */
#define LONG_JOBS_TURN (500 * MILLISECOND)

/* The order of service. Within a rank the lanes take turns, and within a lane the first is first.
 */
enum rank {
    RANK_UNTRIED,
    RANK_LONG,
    RANK_DOUBTFUL,
    RANK_COUNT,
};

struct workers {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    struct job *waiting; /* in order of arrival */
    size_t load;
    size_t load_limit;
    uint64_t long_turn; /* when a long job next goes before the short ones */
    enum lane next_lanes[RANK_COUNT];
    bool is_closed;
    size_t count;
    pthread_t threads[];
};

static enum rank rank_of(const struct job *job)
{
    if (job->is_doubtful) {
        return RANK_DOUBTFUL;
    }
    return job->is_long ? RANK_LONG : RANK_UNTRIED;
}

static void append(struct workers *workers, struct job *job)
{
    struct job **link = &workers->waiting;
    while (*link) {
        link = &(*link)->next;
    }
    job->next = NULL;
    *link = job;
}

static struct job *unlink_job(struct job **link)
{
    struct job *job = *link;
    *link = job->next;
    return job;
}

/* Returns the link to the job of that rank whose turn it is, or NULL. */
static struct job **find_next(struct workers *workers, enum rank rank)
{
    for (unsigned skipped = 0; skipped < LANE_COUNT; skipped++) {
        enum lane lane = (workers->next_lanes[rank] + skipped) % LANE_COUNT;
        for (struct job **link = &workers->waiting; *link; link = &(*link)->next) {
            if (rank_of(*link) == rank && (*link)->lane == lane) {
                return link;
            }
        }
    }
    return NULL;
}

/*
 * Returns the link to the last job of the last rank's fullest lane. The next long job is spared, or
 * a flood of them would be tried and then all crowded out.
 */
static struct job **find_last(struct workers *workers)
{
    struct job **spared = find_next(workers, RANK_LONG);
    size_t counts[RANK_COUNT][LANE_COUNT] = {0};
    struct job **found = NULL;
    enum rank last_rank = RANK_UNTRIED;
    size_t most = 0;
    for (struct job **link = &workers->waiting; *link; link = &(*link)->next) {
        enum rank rank = rank_of(*link);
        size_t count = ++counts[rank][(*link)->lane];
        if (link != spared && (rank > last_rank || (rank == last_rank && count >= most))) {
            found = link;
            last_rank = rank;
            most = count;
        }
    }
    return found;
}

/* The mutex is held, and is let go meanwhile, since ending a job may take a millisecond. */
static void end_job(struct workers *workers, struct job *job, enum job_end how)
{
    workers->load--;
    pthread_mutex_unlock(&workers->mutex);
    job->end(job->context, how);
    pthread_mutex_lock(&workers->mutex);
}

/* Returns whether the job's client may still read, and ranks it last if that is in doubt. */
static bool check_client(struct job *job)
{
    enum presence presence = client_presence(job->client);
    job->is_doubtful = presence != PRESENCE_HERE;
    return presence != PRESENCE_GONE;
}

static struct job **choose(struct workers *workers)
{
    struct job **short_job = find_next(workers, RANK_UNTRIED);
    struct job **long_job = find_next(workers, RANK_LONG);
    uint64_t now = clock_now();
    if (!long_job) {
        workers->long_turn = now + LONG_JOBS_TURN;
    }
    if (short_job && now < workers->long_turn) {
        return short_job;
    }
    return long_job ? long_job : find_next(workers, RANK_DOUBTFUL);
}

static void run_job(struct workers *workers, struct job *job)
{
    bool was_long = job->is_long;
    bool must_be_short = !job->is_long && !job->is_doubtful && workers->waiting;
    workers->next_lanes[rank_of(job)] = (job->lane + 1) % LANE_COUNT;
    pthread_mutex_unlock(&workers->mutex);
    bool is_done = job->run(job->context, must_be_short);
    pthread_mutex_lock(&workers->mutex);
    if (was_long) {
        workers->long_turn = clock_now() + LONG_JOBS_TURN;
    }
    if (is_done || workers->is_closed) {
        end_job(workers, job, is_done ? JOB_DONE : JOB_STOPPED);
    } else {
        job->is_long = true;
        append(workers, job);
    }
}

static void serve_next(struct workers *workers)
{
    struct job **link = choose(workers);
    bool was_doubtful = (*link)->is_doubtful;
    if (!check_client(*link)) {
        end_job(workers, unlink_job(link), JOB_FORSAKEN);
    } else if ((*link)->is_doubtful == was_doubtful) {
        run_job(workers, unlink_job(link));
    }
}

static void *work(void *context)
{
    /* On Linux this lowers only this thread, so that quick requests get most of a busy core. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    struct workers *workers = context;
    pthread_mutex_lock(&workers->mutex);
    while (!workers->is_closed) {
        if (workers->waiting) {
            serve_next(workers);
        } else {
            pthread_cond_wait(&workers->changed, &workers->mutex);
        }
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

void workers_submit(struct workers *workers, struct job *job)
{
    pthread_mutex_lock(&workers->mutex);
    workers->load++;
    if (workers->is_closed) {
        end_job(workers, job, JOB_STOPPED);
    } else {
        append(workers, job);
        pthread_cond_signal(&workers->changed);
        if (workers->load > workers->load_limit) {
            end_job(workers, unlink_job(find_last(workers)), JOB_CROWDED_OUT);
        }
    }
    pthread_mutex_unlock(&workers->mutex);
}

static void end_all(struct workers *workers, struct job *jobs, enum job_end how)
{
    while (jobs) {
        end_job(workers, unlink_job(&jobs), how);
    }
}

void workers_sweep(struct workers *workers)
{
    struct job *overdue = NULL;
    struct job *forsaken = NULL;
    pthread_mutex_lock(&workers->mutex);
    uint64_t now = clock_now();
    for (struct job **link = &workers->waiting; *link;) {
        bool is_wanted = check_client(*link);
        if (is_wanted && now < (*link)->deadline) {
            link = &(*link)->next;
            continue;
        }
        struct job **list = is_wanted ? &overdue : &forsaken;
        struct job *job = unlink_job(link);
        job->next = *list;
        *list = job;
    }
    end_all(workers, overdue, JOB_OVERDUE);
    end_all(workers, forsaken, JOB_FORSAKEN);
    pthread_mutex_unlock(&workers->mutex);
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
    struct job *waiting = workers->waiting;
    workers->waiting = NULL;
    workers->is_closed = true;
    pthread_cond_broadcast(&workers->changed);
    end_all(workers, waiting, JOB_STOPPED);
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
