/*
 * JSON text to jansson's trees. While a request is dispatched, jansson allocates from its arena:
 * such trees are never released by hand, and any constructor may give NULL once the arena is full.
 */
#pragma once

#include <jansson.h>

#include "reckoner/schema/problem.h"

/* Installs jansson's allocator and hash seed; call it once, before any thread starts. */
void parse_initialise(void);

/* Has jansson allocate from `arena` on this thread (NULL: the heap), and returns the last one. */
struct arena *parse_use_arena(struct arena *arena);

/* Is `json_loadb`, made safe for an arena: if that fills, it returns NULL with no error set. */
json_t *parse_load(const char *bytes, size_t length, size_t flags, json_error_t *error);

/* Returns what jansson found wrong, in words for the text's author. */
const char *parse_cause(const json_error_t *error);

/* Sets the 400 that names the line and the column of the byte at `offset`. */
void parse_refuse_at(struct problem *problem, const char *bytes, size_t offset, const char *cause);

/* Parses JSON into the problem's arena, or returns NULL after setting a 400 or 413. */
json_t *parse_json(const char *bytes, size_t length, size_t depth_limit, struct problem *problem);
