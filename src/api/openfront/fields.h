/* The rows that OpenFront's requests and replies share. */
#pragma once

#include "reckoner/api/openfront/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/schema/decoder.h"

/* To INLINE first: `ruleset` and `troopUnits` in a request; those and `summary` in a reply. */
extern const struct schema openfront_basis_schema;
extern const struct schema openfront_heading_schema;

extern const struct custom openfront_seconds;
extern const struct custom openfront_seconds_or_null;
extern const struct custom openfront_whole_troop_count;
extern const struct custom openfront_troop_count;
extern const struct custom openfront_troop_count_or_null;
extern const struct custom openfront_integer_or_null;
extern const struct custom openfront_real_or_null;

/* Returns the number of internal troops in one of the request's. */
int openfront_troop_unit(const struct openfront_basis *basis);

/* An operation's `doubt`: the request counts troops in internal units without saying so. */
const struct doubt *openfront_doubt_units(const void *request);

/* For `finish`: makes the troops given as `key` internal, or refuses too many, giving false. */
bool openfront_convert_troops(struct decoder *decoder, const char *key, int *troops);

/* For `finish`: sets `ticks` to the span's, or refuses a span that is given twice. */
void openfront_settle_span(struct decoder *decoder, const struct openfront_span *span, int *ticks);

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the first argument of _Generic's rows is a type.
#define TYPED_CUSTOM(type, member, name, member_type, functions, ...) \
    CUSTOM(type, member, name, _Generic(MEMBER(type, member), member_type: &(functions)), \
           __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

/* In a reply: a double of internal troops, written in the request's units. */
#define TROOPS(type, member, name, ...) \
    TYPED_CUSTOM(type, member, name, double, openfront_troop_count, __VA_ARGS__)

/* In a reply: values for which OPENFRONT_NONE is written as null. */
#define TROOPS_OR_NULL(type, member, name, ...) \
    TYPED_CUSTOM(type, member, name, double, openfront_troop_count_or_null, __VA_ARGS__)
#define INT_OR_NULL(type, member, name, ...) \
    TYPED_CUSTOM(type, member, name, int, openfront_integer_or_null, __VA_ARGS__)
#define REAL_OR_NULL(type, member, name, ...) \
    TYPED_CUSTOM(type, member, name, double, openfront_real_or_null, __VA_ARGS__)

/* In a reply: an int or a double of ticks, written as seconds. */
#define TICKS_CUSTOM(type, member, name, functions, ...) \
    CUSTOM(type, member, name, \
           _Generic(MEMBER(type, member), int: &(functions), double: &(functions)), __VA_ARGS__)
#define SECONDS(type, member, name, ...) \
    TICKS_CUSTOM(type, member, name, openfront_seconds, __VA_ARGS__)
#define SECONDS_OR_NULL(type, member, name, ...) \
    TICKS_CUSTOM(type, member, name, openfront_seconds_or_null, __VA_ARGS__)

/* The last keys of a reply whose `heading` has both. */
#define REMARK_FIELDS(type) \
    ARRAY(type, heading.assumptions, heading.assumption_count, "assumptions", \
          ITEM_TEXT(.doc = "A sentence."), .optional = true, \
          .doc = "The idealisations that the reply rests on, and the defaults that stood for " \
                 "facts of the match."), \
    NOTES_FIELD(type, heading.notes)

#define GOLD_MULTIPLIER_FIELD(type, member) \
    REAL(type, member, "goldMultiplier", .max = 1000, .fallback = 1, \
         .doc = "The lobby's gold multiplier.")

#define MOST_GOLD 1e12

#define PLAYER_TYPE_FIELD(type, member) \
    CHOICE(type, member, "type", &openfront_player_types, .fallback = OPENFRONT_HUMAN, \
           .doc = "Who plays: a person, one of the map's nations, or a bot.")

/* The keys of a request's `span`. */
#define SPAN_FIELDS(type, usual_ticks) \
    INT(type, span.ticks, "ticks", .max = OPENFRONT_MAX_TICKS, .fallback = (usual_ticks), \
        .doc = "How far ahead to look, in ticks, of which there are 10 a second."), \
    REAL(type, span.seconds, "seconds", .max = 3600, GIVEN(type, span.has_seconds), \
         .doc = "The same in seconds, in place of `ticks`.")

/* A request's switch, and the reply's list of `point_type` that it adds. */
#define WANTS_SERIES_FIELD(type, member) \
    BOOL(type, member, "series", .doc = "Adds `series` to the reply, for a plot.")
#define SERIES_FIELD(type, point_type, point_schema) \
    LIST(type, series, series_length, "series", ITEM_OBJECT(point_type, point_schema), \
         .optional = true, \
         .doc = "With `series`: up to 200 evenly spaced ticks, the first and the last included.")
#define SERIES_TICK_FIELD(type) INT(type, tick, "tick", .doc = "Ticks from the start.")
// clang-format on
