/*
 * Times one /v1/dnd/dpr request, and prints its figures as a line of JSON. compare.js runs it.
 *     bench-dnd REQUEST
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "reckoner/api/dispatch.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/routes/table.h"
#include "reckoner/schema/parse.h"

enum {
    BATCHES = 9,
    BATCH_MICROSECONDS = 30000,
};

struct trial {
    const struct api_service *service;
    const struct catalog *catalog;
    const char *body;
    struct dnd_fight fight;
    double dpr;
    uint64_t units;
};

typedef bool task(struct trial *trial, struct arena *arena);

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* The peer starts from text, so the dice are parsed again each time. */
static bool calculate(struct trial *trial, struct arena *arena)
{
    const struct dnd_routine *routine = &trial->fight.routine;
    struct budget budget = {UINT64_MAX};
    struct dnd_calculation calculation = {{arena, &budget}};
    for (size_t index = 0; index < routine->attack_count; index++) {
        dice_parse(arena, routine->attacks[index].damage->text, DICE_DAMAGE, &calculation.fault);
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        dice_parse(arena, routine->riders[index].damage->text, DICE_DAMAGE, &calculation.fault);
    }
    struct dnd_outcome outcome = {0};
    bool evaluated = dnd_evaluate(&calculation, &trial->fight, &outcome);
    trial->dpr = outcome.dpr;
    trial->units = UINT64_MAX - budget.left;
    return evaluated;
}

static bool dispatch(struct trial *trial, struct arena *arena)
{
    struct api_context context = {trial->service, trial->catalog, arena};
    struct api_request request = {target_find(&all_routes, METHOD_POST, "/v1/dnd/dpr"), trial->body,
                                  strlen(trial->body)};
    struct api_response response;
    api_dispatch(&context, &request, &response);
    return response.status == STATUS_OK;
}

/* Returns the CPU time of one run in the quickest batch, or a negative number if a run fails. */
static double measure(task *run, struct trial *trial)
{
    double best = 0;
    long runs = 1;
    for (int batch = 0; batch < BATCHES; batch++) {
        double start = microseconds();
        for (long count = 0; count < runs; count++) {
            struct arena arena = arena_make(trial->service->limits.memory);
            bool succeeded = run(trial, &arena);
            arena_release(&arena);
            if (!succeeded) {
                return -1;
            }
        }
        double each = (microseconds() - start) / (double)runs;
        best = batch == 0 ? each : MIN(best, each);
        runs = 1 + (long)(BATCH_MICROSECONDS / best);
    }
    return best;
}

static bool report(struct trial *trial, struct arena *arena)
{
    struct budget budget = {UINT64_MAX};
    struct problem problem = problem_make(arena, 1);
    struct decoder decoder = {arena, &budget, &problem, trial->catalog, &trial->fight};
    json_t *tree = parse_json(trial->body, strlen(trial->body), 32, &problem);
    if (!tree || !decode_object(&decoder, &dnd_fight_schema, tree, &trial->fight)) {
        fprintf(stderr, "bench-dnd: %s\n", problem_detail(&problem));
        return false;
    }
    double calculation = measure(calculate, trial);
    double request = measure(dispatch, trial);
    if (calculation < 0 || request < 0) {
        fputs("bench-dnd: the request was refused\n", stderr);
        return false;
    }
    printf("{\"dpr\":%.12g,\"calculation\":%.3f,\"request\":%.3f,\"units\":%llu}\n", trial->dpr,
           calculation, request, (unsigned long long)trial->units);
    return true;
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("usage: bench-dnd REQUEST\n", stderr);
        return 2;
    }
    parse_initialise();
    struct catalog_error error;
    struct catalog *catalog = catalog_load(&error);
    if (!catalog) {
        fprintf(stderr, "bench-dnd: %s\n", error.message);
        return EXIT_FAILURE;
    }
    struct api_service service = api_service_make(&all_routes);
    struct arena arena = arena_make(service.limits.memory);
    struct trial trial = {&service, catalog, arguments[1]};
    bool reported = report(&trial, &arena);
    arena_release(&arena);
    catalog_free(catalog);
    return reported ? EXIT_SUCCESS : EXIT_FAILURE;
}
