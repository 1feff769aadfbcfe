#include "metrics.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "outlet.h"
#include "reckoner/api/routes.h"

static const enum status statuses[] = {
    STATUS_OK,
    STATUS_ACCEPTED,
    STATUS_NO_CONTENT,
    STATUS_NOT_MODIFIED,
    STATUS_BAD_REQUEST,
    STATUS_UNAUTHORIZED,
    STATUS_FORBIDDEN,
    STATUS_NOT_FOUND,
    STATUS_METHOD_NOT_ALLOWED,
    STATUS_CONTENT_TOO_LARGE,
    STATUS_UNSUPPORTED_MEDIA_TYPE,
    STATUS_UNPROCESSABLE,
    STATUS_UNAVAILABLE,
    STATUS_INTERNAL_ERROR,
};

static const double bucket_seconds[] = {0.0001, 0.00025, 0.001, 0.005, 0.025, 0.1, 0.25, 1, 5};

struct route_metrics {
    atomic_uint_fast64_t by_status[COUNT_OF(statuses)];
    atomic_uint_fast64_t by_duration[COUNT_OF(bucket_seconds) + 1];
    atomic_uint_fast64_t nanoseconds;
};

bool metrics_start(struct metrics *metrics, const struct route_table *table)
{
    metrics->table = table;
    metrics->start_time = time(NULL);
    metrics->routes = calloc(table->count + 1, sizeof *metrics->routes);
    return metrics->routes != NULL;
}

void metrics_free(struct metrics *metrics)
{
    free(metrics->routes);
}

void metrics_count(struct metrics *metrics, size_t route_index, int status, uint64_t nanoseconds)
{
    size_t kind = 0;
    while (kind + 1 < COUNT_OF(statuses) && (int)statuses[kind] != status) {
        kind++;
    }
    size_t bucket = 0;
    while (bucket < COUNT_OF(bucket_seconds) &&
           (double)nanoseconds > bucket_seconds[bucket] * 1e9) {
        bucket++;
    }
    struct route_metrics *route = &metrics->routes[route_index];
    route->by_status[kind]++;
    route->by_duration[bucket]++;
    route->nanoseconds += nanoseconds;
}

static void write_heading(struct text *out, const char *name, const char *type, const char *help)
{
    text_add_format(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_single(struct text *out, const char *name, const char *type, const char *help,
                         double value)
{
    write_heading(out, name, type, help);
    text_add_format(out, "%s %.15g\n", name, value);
}

static const char *labels_of(struct arena *arena, const struct route_table *table,
                             size_t route_index)
{
    if (route_index == table->count) {
        return "method=\"any\",route=\"none\"";
    }
    const struct route *route = &table->routes[route_index];
    return text_format(arena, "method=\"%s\",route=\"%s\"",
                       route->method == METHOD_GET ? "GET" : "POST", route->path);
}

/* Prometheus sees no increase in a series' first sample, so those that alerts watch start at 0. */
static void write_counts(struct route_metrics *route, const char *labels, struct text *out)
{
    for (size_t kind = 0; kind < COUNT_OF(statuses); kind++) {
        unsigned long long count = route->by_status[kind];
        bool is_watched =
            statuses[kind] == STATUS_INTERNAL_ERROR || statuses[kind] == STATUS_UNAVAILABLE;
        if (count > 0 || is_watched) {
            text_add_format(out, "reckoner_requests_total{%s,status=\"%d\"} %llu\n", labels,
                            (int)statuses[kind], count);
        }
    }
}

static void write_durations(struct route_metrics *route, const char *labels, struct text *out)
{
    const char *name = "reckoner_request_duration_seconds";
    if (route->nanoseconds == 0) {
        return;
    }
    unsigned long long count = 0;
    for (size_t bucket = 0; bucket < COUNT_OF(bucket_seconds); bucket++) {
        count += route->by_duration[bucket];
        text_add_format(out, "%s_bucket{%s,le=\"%g\"} %llu\n", name, labels, bucket_seconds[bucket],
                        count);
    }
    count += route->by_duration[COUNT_OF(bucket_seconds)];
    text_add_format(out, "%s_bucket{%s,le=\"+Inf\"} %llu\n", name, labels, count);
    text_add_format(out, "%s_sum{%s} %.9f\n", name, labels, (double)route->nanoseconds / 1e9);
    text_add_format(out, "%s_count{%s} %llu\n", name, labels, count);
}

static double resident_bytes(void)
{
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    return strtod(line + strcspn(line, " "), NULL) * (double)sysconf(_SC_PAGESIZE);
}

static void write_process(const struct metrics *metrics, struct text *out)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    write_single(out, "process_cpu_seconds_total", "counter", "CPU time used.",
                 (double)used.tv_sec + (double)used.tv_nsec / 1e9);
    write_single(out, "process_resident_memory_bytes", "gauge", "Resident memory.",
                 resident_bytes());
    write_single(out, "process_start_time_seconds", "gauge", "When the server started.",
                 (double)metrics->start_time);
    write_heading(out, "reckoner_build_info", "gauge", "The version that is running.");
    text_add(out, "reckoner_build_info{version=\"" RECKONER_VERSION "\"} 1\n");
}

static void write_data(struct shelf *shelf, struct text *out)
{
    struct catalog *catalog = shelf_pin(shelf);
    write_single(out, "reckoner_data_entries", "gauge", "The operator's entries in use.",
                 (double)catalog->custom_count);
    write_single(out, "reckoner_data_entries_skipped", "gauge", "Entries left out as not valid.",
                 (double)catalog->skipped_count);
    shelf_unpin(shelf, catalog);
    write_single(out, "reckoner_data_reloads_total", "counter", "Reloads that took effect.",
                 (double)shelf->reloads);
    write_single(out, "reckoner_data_reloads_failed_total", "counter", "Reloads that failed.",
                 (double)shelf->failed_reloads);
    write_single(out, "reckoner_data_stale", "gauge", "1 if the last reload failed.",
                 shelf->is_stale);
}

void metrics_write(struct metrics *metrics, struct server_load load, struct shelf *shelf,
                   struct text *out)
{
    write_heading(out, "reckoner_requests_total", "counter", "Requests answered.");
    for (size_t index = 0; index <= metrics->table->count; index++) {
        write_counts(&metrics->routes[index], labels_of(out->arena, metrics->table, index), out);
    }
    write_heading(out, "reckoner_request_duration_seconds", "histogram",
                  "Time from a request's first line until its reply is sent.");
    for (size_t index = 0; index <= metrics->table->count; index++) {
        write_durations(&metrics->routes[index], labels_of(out->arena, metrics->table, index), out);
    }
    write_single(out, "reckoner_requests_dropped_total", "counter",
                 "Requests that ended with no reply of ours.", (double)metrics->dropped);
    write_single(out, "reckoner_requests_in_flight", "gauge", "Requests begun and not ended.",
                 (double)metrics->in_flight);
    write_single(out, "reckoner_connections", "gauge", "Open connections.",
                 (double)metrics->connections);
    write_single(out, "reckoner_worker_jobs_total", "counter", "Requests handed to a worker.",
                 (double)metrics->handed_off);
    write_single(out, "reckoner_worker_jobs_in_flight", "gauge",
                 "Requests on a worker or waiting for one.", (double)load.jobs);
    write_single(out, "reckoner_work_units_total", "counter", "Work done, as --max-work counts.",
                 (double)metrics->work);
    write_single(out, "reckoner_bytes_in_flight", "gauge",
                 "Held by bodies and replies, as --max-in-flight counts.", (double)load.bytes);
    write_single(out, "reckoner_log_lines_dropped_total", "counter",
                 "Lines that standard output or error did not take.", (double)outlets_dropped());
    write_data(shelf, out);
    write_process(metrics, out);
}
