/* The rows that OpenFront's requests and replies share. */
#pragma once

#include "reckoner/api/openfront/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/schema/decoder.h"

/* To INLINE first: `ruleset` and `troopUnits` in a request; those and `summary` in a reply. */
extern const struct schema openfront_basis_schema;
extern const struct schema openfront_heading_schema;

/* To INLINE over a player: `troops`, `tiles` and `type`; `cityLevels` and `difficulty`. */
extern const struct schema openfront_country_schema;
extern const struct schema openfront_development_schema;

/* A defender as `attack` takes it, and the keys of an attack other than `defender`, to INLINE. */
extern const struct schema openfront_defender_schema;
extern const struct schema openfront_assault_schema;

extern const struct custom openfront_troop_count;
extern const struct custom openfront_troop_count_or_null;
extern const struct custom openfront_integer_or_null;
extern const struct custom openfront_real_or_null;

/* Returns the number of internal troops in one of the request's. */
int openfront_troop_unit(const struct openfront_basis *basis);

/* For `finish`: makes the troops given as `key` internal, or refuses them if they are too many. */
void openfront_convert_troops(struct decoder *decoder, const char *key, int *troops);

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

#define PLAYER_TYPE_FIELD(type, member) \
    CHOICE(type, member, "type", &openfront_player_types, .fallback = OPENFRONT_HUMAN, \
           .doc = "Who plays: a person, one of the map's nations, or a bot.")

#define FORECAST_TICKS_FIELD(type, member) \
    INT(type, member, "ticks", .max = OPENFRONT_MAX_TICKS, .fallback = 600, \
        .doc = "How far ahead to look, in ticks, of which there are 10 a second.")

/* A request's switch, and the reply's list of `point_type` that it adds. */
#define WANTS_SERIES_FIELD(type) \
    BOOL(type, wants_series, "series", .doc = "Adds `series` to the reply, for a plot.")
#define SERIES_FIELD(type, point_type, point_schema) \
    LIST(type, series, series_length, "series", ITEM_OBJECT(point_type, point_schema), \
         .optional = true, \
         .doc = "With `series`: up to 200 evenly spaced ticks, the first and the last included.")
#define SERIES_TICK_FIELD(type) INT(type, tick, "tick", .doc = "Ticks from the start.")
// clang-format on
