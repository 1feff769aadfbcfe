/*
 * Times the core's damage calculation, with no JSON or text, over a file of cases.
 *     bench-pokemon CASES.jsonl
 */
#include <stdio.h>
#include <time.h>

#include "unit/pokemon/decoding.h"

enum {
    CASES_MAX = 5000,
    PASSES = 200,
};

static struct damage_request requests[CASES_MAX];
static struct matchup matchups[CASES_MAX];
static struct lineup lineups[CASES_MAX];

static size_t read_cases(const char *path, const struct catalog *catalog, struct arena *arena)
{
    FILE *file = fopen(path, "r");
    size_t count = 0;
    json_t *test = NULL;
    while (file && count < CASES_MAX && (test = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL))) {
        json_t *request = json_object_get(test, "request");
        struct matchup given;
        if (decode_damage(catalog, arena, request, &requests[count], &given)) {
            matchups[count] = activation_apply(&given, requests[count].activations, &lineups[count],
                                               &(struct notes){0}, arena);
            count++;
        }
        json_decref(test);
    }
    if (file) {
        fclose(file);
    }
    return count;
}

static double cpu_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

int main(int argument_count, char **arguments)
{
    struct catalog_error error;
    struct catalog *catalog = catalog_load(&error);
    struct arena arena = arena_make(SIZE_MAX);
    size_t count = catalog && argument_count == 2 ? read_cases(arguments[1], catalog, &arena) : 0;
    if (count == 0) {
        fprintf(stderr, "%s\n", catalog ? "usage: bench-pokemon CASES.jsonl" : error.message);
        return 2;
    }
    long long total = 0;
    double start = cpu_nanoseconds();
    for (int pass = 0; pass < PASSES; pass++) {
        total = 0;
        for (size_t index = 0; index < count; index++) {
            struct damage_result result;
            damage_calculate(&matchups[index], &requests[index].move, NULL, &result);
            total += result.max;
        }
    }
    double each = (cpu_nanoseconds() - start) / PASSES / (double)count;
    printf("{\"cases\":%zu,\"nanoseconds\":%.0f,\"total\":%lld}\n", count, each, total);
    arena_release(&arena);
    catalog_free(catalog);
    return 0;
}
