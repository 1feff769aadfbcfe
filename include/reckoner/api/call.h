/* What a handler module provides, and what it is given. Handlers never see a connection. */
#pragma once

#include "reckoner/base/budget.h"
#include "reckoner/base/notes.h"
#include "reckoner/catalog/catalog.h"
#include "reckoner/schema/field.h"
#include "reckoner/schema/problem.h"

struct api_request;
struct api_response;
struct api_service;
struct omissions;

/* How much work a run may take. */
enum effort {
    EFFORT_WHOLE, /* all that the limits allow */
    EFFORT_SHORT, /* a chart's worth, for which others can be kept waiting */
    EFFORT_QUICK, /* about a millisecond, which a connection's thread can spare */
};

/* Who waits for a route's reply, and how long. */
enum haste {
    HASTE_NONE,
    HASTE_FETCHED, /* a chat platform may, so it is not queued behind other work */
    HASTE_CHAT,    /* a chat platform does, and takes a lesser answer over a late one */
};

/*
 * One run of a handler. A handler is pure, since it is run again from the start, with more effort,
 * if it spends a small budget. When it fails with the arena failed or the budget spent it need add
 * no error, though a `tooCostly` one that says what to narrow is kind.
 */
struct call {
    struct arena *arena;
    struct budget *budget;
    struct problem *problem;
    const struct catalog *catalog;
    const struct api_service *service;
    enum effort effort;
};

/* What a reply says in words, for whoever retells it. */
struct gist {
    const char *summary;
    struct notes notes;
    const char *reading; /* how a typed line was read; otherwise NULL */
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and member paths.

/* Defines `gist_of`, the `gist` of an operation whose reply is a `type` with those two members. */
#define DEFINE_GIST(type, summary, notes)                   \
    static struct gist gist_of(const void *reply)           \
    {                                                       \
        const type *typed = reply;                          \
        return (struct gist){typed->summary, typed->notes}; \
    }

// NOLINTEND(bugprone-macro-parentheses)

/* An absent key that had better be given. */
struct doubt {
    const char *pointer;
    const char *detail;
};

/* What a route does. */
struct operation {
    const char *id;          /* the OpenAPI operationId, in camelCase */
    const char *title;       /* a few words */
    const char *description; /* a sentence or a paragraph, in Markdown */
    /* A request that works, as JSON. A GET's holds its query's keys, and `name` for /{name}. */
    const char *example;

    /*
     * The body; or, for a GET, the query, with the rest of a path that ends in /{name} as the key
     * "name". An `unknownName` error at /name there is a 404.
     */
    const struct schema *request;
    const struct schema *reply;
    /* Fills the zeroed `reply`, or returns false after telling `call->problem` why. */
    bool (*run)(struct call *call, const void *request, void *reply);
    struct gist (*gist)(const void *reply); /* NULL if its reply has no summary */
    /* For a record, which has none: appends it in one line. May be NULL. */
    void (*write_brief)(const void *reply, struct text *out);
    /*
     * Returns what the decoded request leaves to a default that would mislead a player, or NULL.
     * An assistant is refused for it. May be NULL.
     */
    const struct doubt *(*doubt)(const void *request);

    /* In place of `run`, for a route that reads or writes bytes itself; it is no batch entry. */
    bool (*respond)(struct call *call, const struct api_request *request,
                    struct api_response *response);
    const char *media_type;       /* of what `respond` writes */
    const char *other_media_type; /* that it may write instead, or NULL */
    const char *body_type;        /* of an object that `respond` reads with no `request` table */
    const char *signature_header; /* that proves who sent it; such a route is off without a key */
    enum haste haste;
    bool is_live;        /* a GET whose reply is never the same for long, and so has no ETag */
    bool is_search;      /* seldom quick, so a valid request goes straight to a worker */
    bool is_batch;       /* it waits among the batches, and has a large body */
    bool has_large_body; /* up to the batch's limit */
    bool checks_origin;  /* a web page may call it only from a trusted origin; others get 403 */
    bool is_rpc;         /* it speaks JSON-RPC, with a 202 and a 400 and 404 of its own */
};

/* Adds an error at `pointer` in the request, and returns false. */
bool call_refuse(struct call *call, enum error_code code, const char *pointer, const char *format,
                 ...) PRINTF_LIKE(4, 5);

/* Parses JSON text within the limits, charging for it; NULL means that the call has failed. */
json_t *call_parse(struct call *call, const char *bytes, size_t length);

/* Returns `value` decoded into a new struct of `schema`; NULL means that the call has failed. */
void *call_decode(struct call *call, const struct schema *schema, json_t *value);

/* A request and its reply, as the structs of an operation's two schemas. */
struct outcome {
    const struct operation *operation;
    const void *request;
    const void *reply;
};

/* Returns an outcome's summary and notes; both are empty if its reply has none. */
struct gist outcome_gist(const struct outcome *outcome);

/* Decodes `request` and runs an operation that has `run`; on failure the problem says why. */
bool call_run(struct call *call, const struct operation *operation, json_t *request,
              struct outcome *outcome);

/* Appends a reply as JSON, charging for its size; false means that the call has failed. */
bool call_write(struct call *call, const struct schema *schema, const void *reply,
                struct text *out);

/* The same, but that long lists are left out and named in `omissions`, unless that is NULL. */
bool call_write_abridged(struct call *call, const struct schema *schema, const void *reply,
                         struct omissions *omissions, struct text *out);

/* Makes sure that a failed call's problem says why, where only its budget, arena or `out` knows. */
void call_explain_failure(struct call *call, const struct text *out);
