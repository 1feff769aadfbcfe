/*
 * A case is one JSON object a line: {"name", "route", "request", "expect": {pointer: value}}, and
 * optionally "status" (200), "tolerance" (relative, 1e-9) and "margin" (absolute, 1e-12). One with
 * no request is a GET. A reply's objects may have more keys than are expected, but it must have
 * nothing at the pointers that "absent" lists. "starts" is as "expect", for the start of a text.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

enum {
    MOST_FAILURES_SHOWN = 20
};

static double setting(const json_t *test, const char *key, double fallback)
{
    const json_t *value = json_object_get(test, key);
    return value ? json_number_value(value) : fallback;
}

static bool is_close(double got, double want, const json_t *test)
{
    double relative = setting(test, "tolerance", 1e-9) * fmax(fabs(got), fabs(want));
    return fabs(got - want) <= fmax(relative, setting(test, "margin", 1e-12));
}

static bool matches(json_t *got, json_t *want, const json_t *test)
{
    if (json_is_number(want)) {
        return json_is_number(got) &&
               is_close(json_number_value(got), json_number_value(want), test);
    }
    if (json_is_array(want)) {
        bool same = json_is_array(got) && json_array_size(got) == json_array_size(want);
        for (size_t index = 0; same && index < json_array_size(want); index++) {
            same = matches(json_array_get(got, index), json_array_get(want, index), test);
        }
        return same;
    }
    if (json_is_object(want)) {
        bool same = json_is_object(got);
        for (void *pair = json_object_iter(want); same && pair;
             pair = json_object_iter_next(want, pair)) {
            same = matches(json_object_get(got, json_object_iter_key(pair)),
                           json_object_iter_value(pair), test);
        }
        return same;
    }
    return json_equal(got, want);
}

static void show(const char *label, const json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(13));
    fprintf(stderr, "    %s %.600s\n", label, text ? text : "nothing");
    free(text);
}

static void report(const json_t *test, const char *where, const json_t *want, const json_t *got)
{
    fprintf(stderr, "FAIL %s: %s\n", json_string_value(json_object_get(test, "name")), where);
    show("want", want);
    show("got ", got);
    show("sent", json_object_get(test, "request"));
}

static bool starts_with(json_t *got, json_t *want, const json_t *test)
{
    (void)test;
    return json_is_string(got) && json_is_string(want) &&
           strncmp(json_string_value(got), json_string_value(want), json_string_length(want)) == 0;
}

/* Returns the first pointer of the case's `key` at which the reply does not fit, or NULL. */
static const char *find_misfit(json_t *test, const char *key, json_t *reply,
                               bool (*fits)(json_t *got, json_t *want, const json_t *test))
{
    json_t *wanted = json_object_get(test, key);
    for (void *pair = json_object_iter(wanted); pair; pair = json_object_iter_next(wanted, pair)) {
        const char *pointer = json_object_iter_key(pair);
        if (!fits(at(reply, pointer), json_object_iter_value(pair), test)) {
            return pointer;
        }
    }
    return NULL;
}

static const char *find_unwanted(json_t *test, json_t *reply)
{
    json_t *absent = json_object_get(test, "absent");
    for (size_t index = 0; index < json_array_size(absent); index++) {
        const char *pointer = json_string_value(json_array_get(absent, index));
        ck_assert_msg(pointer, "\"absent\" lists pointers");
        if (at(reply, pointer)) {
            return pointer;
        }
    }
    return NULL;
}

static bool passes(json_t *test, bool is_reported)
{
    const char *route = json_string_value(json_object_get(test, "route"));
    ck_assert_msg(route, "a case has no route");
    char *body = json_dumps(json_object_get(test, "request"), JSON_ENCODE_ANY | JSON_COMPACT);
    int status = 0;
    json_t *reply = dispatch_text(route, body, &status);
    free(body);

    bool has_status = reply && status == (int)setting(test, "status", 200);
    const char *wrong = find_misfit(test, "expect", reply, matches);
    const char *key = wrong ? "expect" : "starts";
    wrong = wrong ? wrong : find_misfit(test, "starts", reply, starts_with);
    wrong = wrong ? wrong : find_unwanted(test, reply);
    if (!has_status && is_reported) {
        report(test, "status", json_object_get(test, "status"), reply);
    } else if (wrong && is_reported) {
        report(test, wrong, json_object_get(json_object_get(test, key), wrong), at(reply, wrong));
    }
    json_decref(reply);
    return has_status && !wrong;
}

size_t run_case_file(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return 1;
    }
    size_t count = 0;
    size_t failures = 0;
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) > 0) {
        json_t *test = json_loads(line, JSON_ALLOW_NUL, NULL);
        ck_assert_msg(test, "%s: line %zu is not JSON", path, count + 1);
        failures += !passes(test, failures < MOST_FAILURES_SHOWN);
        count++;
        json_decref(test);
    }
    free(line);
    fclose(file);
    printf("%s: %zu cases, %zu wrong\n", path, count, failures);
    return count ? failures : 1;
}
