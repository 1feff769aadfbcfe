/* What every Check program shares. SOURCE_ROOT is the project's folder. */
#pragma once

#include <check.h>
#include <jansson.h>

#include "reckoner/catalog/catalog.h"

/* Each test program defines this, to add its tests. */
void add_tests(TCase *tests);

/* Returns the built-in data. */
const struct catalog *test_catalog(void);

/*
 * Sends `body` (NULL: a GET) to `route`, which may have a query, through the real dispatch.
 * Returns the reply, which the caller releases with json_decref, or NULL if it is not JSON.
 */
json_t *dispatch_text(const char *route, const char *body, int *status);

/* The same, asserting that the reply is JSON and has `status`. */
json_t *ask(int status, const char *route, const char *body);

/* Returns the value at a JSON pointer, or NULL. */
json_t *at(json_t *document, const char *pointer);

/* Return the number or the string at a JSON pointer, asserting that it is one. */
double number_at(json_t *document, const char *pointer);
const char *string_at(json_t *document, const char *pointer);

/* Returns the pattern of the case files to run: CASES, or else all of tests/cases. */
const char *chosen_cases(void);

/* Returns why a case cannot be run, such as "an unknown key", or NULL if it can. */
const char *case_fault(json_t *test);

/* Returns whether a case has no fault and its reply is as it says, printing why not if asked. */
bool case_passes(json_t *test, bool is_reported);

/*
 * Runs every case of a JSON Lines file through the real dispatch, printing each failure. Returns
 * how many failed; a file that is missing or empty counts as one.
 */
size_t run_case_file(const char *path);
