/* The runner of cases. CONTRIBUTING.md describes their keys. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reckoner/base/macros.h"
#include "support.h"

enum {
    MOST_FAILURES_SHOWN = 20
};

static bool is_pointer(const char *text)
{
    return text && (text[0] == '\0' || text[0] == '/');
}

static bool is_by_pointer(json_t *value)
{
    for (void *pair = json_object_iter(value); pair; pair = json_object_iter_next(value, pair)) {
        if (!is_pointer(json_object_iter_key(pair))) {
            return false;
        }
    }
    return json_is_object(value);
}

static bool is_pointer_list(json_t *value)
{
    for (size_t index = 0; index < json_array_size(value); index++) {
        if (!is_pointer(json_string_value(json_array_get(value, index)))) {
            return false;
        }
    }
    return json_is_array(value);
}

static bool is_text(json_t *value)
{
    return json_is_string(value);
}

static bool is_number(json_t *value)
{
    return json_is_number(value);
}

static bool is_anything(json_t *value)
{
    return value != NULL;
}

static const struct {
    const char *name;
    bool (*has_form)(json_t *value);
    bool is_check;
} case_keys[] = {
    {"name", is_text, false},          {"route", is_text, false},
    {"request", is_anything, false},   {"source", is_anything, false},
    {"status", is_number, false},      {"tolerance", is_number, false},
    {"margin", is_number, false},      {"expect", is_by_pointer, true},
    {"wording", is_by_pointer, true},  {"starts", is_by_pointer, true},
    {"absent", is_pointer_list, true},
};

static double setting(const json_t *test, const char *key, double fallback)
{
    const json_t *value = json_object_get(test, key);
    return value ? json_number_value(value) : fallback;
}

const char *case_fault(json_t *test)
{
    size_t known = 0;
    bool has_check = setting(test, "status", 200) != 200;
    for (size_t index = 0; index < COUNT_OF(case_keys); index++) {
        json_t *value = json_object_get(test, case_keys[index].name);
        if (value && !case_keys[index].has_form(value)) {
            return "a key whose value has the wrong form";
        }
        known += value != NULL;
        has_check |= case_keys[index].is_check && json_object_size(value) + json_array_size(value);
    }
    if (known < json_object_size(test)) {
        return "an unknown key";
    }
    if (!json_object_get(test, "name") || !json_object_get(test, "route")) {
        return "no name or no route";
    }
    return has_check ? NULL : "nothing to check";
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
        if (at(reply, pointer)) {
            return pointer;
        }
    }
    return NULL;
}

static const struct {
    const char *key;
    bool (*fits)(json_t *got, json_t *want, const json_t *test);
} comparisons[] = {{"expect", matches}, {"wording", matches}, {"starts", starts_with}};

static bool reply_fits(json_t *test, json_t *reply, bool is_reported)
{
    const char *wrong = find_unwanted(test, reply);
    json_t *want = NULL;
    for (size_t index = 0; !wrong && index < COUNT_OF(comparisons); index++) {
        wrong = find_misfit(test, comparisons[index].key, reply, comparisons[index].fits);
        want = wrong ? json_object_get(json_object_get(test, comparisons[index].key), wrong) : NULL;
    }
    if (wrong && is_reported) {
        report(test, wrong, want, at(reply, wrong));
    }
    return !wrong;
}

bool case_passes(json_t *test, bool is_reported)
{
    const char *fault = case_fault(test);
    if (fault) {
        if (is_reported) {
            fprintf(stderr, "REFUSED a case with %s\n", fault);
            show("case", test);
        }
        return false;
    }
    char *body = json_dumps(json_object_get(test, "request"), JSON_ENCODE_ANY | JSON_COMPACT);
    int status = 0;
    json_t *reply = dispatch_text(json_string_value(json_object_get(test, "route")), body, &status);
    free(body);

    bool has_status = reply && status == (int)setting(test, "status", 200);
    if (!has_status && is_reported) {
        report(test, "status", json_object_get(test, "status"), reply);
    }
    bool passes = has_status && reply_fits(test, reply, is_reported);
    json_decref(reply);
    return passes;
}

const char *chosen_cases(void)
{
    const char *chosen = getenv("CASES");
    return chosen ? chosen : SOURCE_ROOT "/tests/cases/*.jsonl";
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
        json_t *test = json_loads(line, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
        ck_assert_msg(test, "%s: line %zu is not JSON, or repeats a key", path, count + 1);
        failures += !case_passes(test, failures < MOST_FAILURES_SHOWN);
        count++;
        json_decref(test);
    }
    free(line);
    fclose(file);
    printf("%s: %zu cases, %zu wrong\n", path, count, failures);
    return count ? failures : 1;
}
