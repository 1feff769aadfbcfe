#include "fields.h"

#include <math.h>

#include "reckoner/schema/encoder.h"

static const struct choice troop_unit_names[] = {
    {"internal", OPENFRONT_INTERNAL_TROOPS},
    {"screen", OPENFRONT_SCREEN_TROOPS},
};
static const struct choices troop_units = CHOICES("troop unit", troop_unit_names);

static void finish_basis(struct decoder *decoder, void *object)
{
    struct openfront_basis *basis = object;
    basis->has_troop_units = decoder_given(decoder, "troopUnits") != NULL;
    if (!basis->ruleset) {
        basis->ruleset = decoder->catalog->openfront->default_ruleset;
    }
}

static const struct field basis_fields[] = {
    NAME(struct openfront_basis, ruleset, "ruleset", &openfront_ruleset_names, .no_default = true,
         .doc = "The version of the game's rules, from `/v1/openfront/rulesets`. The default "
                "moves on with the game, so name one for numbers that never change."),
    CHOICE(struct openfront_basis, troop_units, "troopUnits", &troop_units, .no_default = true,
           .doc =
               "The unit of every count of troops in the request and the reply. The game's "
               "`internal` count is ten times the number on the `screen`. The default is `screen` "
               "if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`."),
};
const struct schema openfront_basis_schema = {
    SCHEMA("OpenFrontBasis", struct openfront_basis, basis_fields), .finish = finish_basis};

static const struct field heading_fields[] = {
    SUMMARY_FIELD(struct openfront_heading, summary),
    INLINE(struct openfront_heading, basis, &openfront_basis_schema),
};
const struct schema openfront_heading_schema = {
    SCHEMA("OpenFrontHeading", struct openfront_heading, heading_fields)};

int openfront_troop_unit(const struct openfront_basis *basis)
{
    bool is_screen = basis->troop_units == OPENFRONT_SCREEN_TROOPS;
    return is_screen ? basis->ruleset->constants.troop_display_divisor : 1;
}

const struct doubt *openfront_doubt_units(const void *request)
{
    static const struct doubt doubt = {
        "/troopUnits",
        "Say how troops are counted: \"screen\" for the figures that a player sees, or "
        "\"internal\" for the game's own count, which is ten times as high.",
    };
    const struct openfront_basis *basis = request;
    bool is_settled = basis->has_troop_units || basis->troop_units == OPENFRONT_SCREEN_TROOPS;
    return is_settled ? NULL : &doubt;
}

bool openfront_convert_troops(struct decoder *decoder, const char *key, int *troops)
{
    int unit = openfront_troop_unit(decoder->root);
    if (*troops > OPENFRONT_MAX_TROOPS / unit) {
        decoder_refuse(decoder, key, ERROR_OUT_OF_RANGE,
                       "Must be at most %d in screen units, not %d.", OPENFRONT_MAX_TROOPS / unit,
                       *troops);
        return false;
    }
    *troops *= unit;
    return true;
}

void openfront_settle_span(struct decoder *decoder, const struct openfront_span *span, int *ticks)
{
    const struct openfront_basis *basis = decoder->root;
    double ticks_per_second = basis->ruleset->constants.ticks_per_second;
    *ticks = span->has_seconds ? (int)round(ticks_per_second * span->seconds) : span->ticks;
    if (span->has_seconds && decoder_given(decoder, "ticks")) {
        decoder_refuse(decoder, "seconds", ERROR_CONFLICT,
                       "Give the time in ticks or in seconds, not both.");
    } else if (*ticks > OPENFRONT_MAX_TICKS) {
        decoder_refuse(decoder, "seconds", ERROR_OUT_OF_RANGE,
                       "Must be at most %g in this ruleset.",
                       OPENFRONT_MAX_TICKS / ticks_per_second);
    }
}

static void encode_troops(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    const struct openfront_heading *heading = encoder->root;
    encode_real(encoder, *(const double *)member / openfront_troop_unit(&heading->basis));
}

static void encode_whole_troops(struct encoder *encoder, const struct field *field,
                                const void *member)
{
    encode_troops(encoder, field, &(double){*(const int *)member});
}

static void encode_troops_or_null(struct encoder *encoder, const struct field *field,
                                  const void *member)
{
    if (*(const double *)member == OPENFRONT_NONE) {
        encode_null(encoder);
    } else {
        encode_troops(encoder, field, member);
    }
}

static void encode_integer_or_null(struct encoder *encoder, const struct field *field,
                                   const void *member)
{
    (void)field;
    if (*(const int *)member == OPENFRONT_NONE) {
        encode_null(encoder);
    } else {
        encode_integer(encoder, *(const int *)member);
    }
}

static void encode_real_or_null(struct encoder *encoder, const struct field *field,
                                const void *member)
{
    (void)field;
    if (*(const double *)member == OPENFRONT_NONE) {
        encode_null(encoder);
    } else {
        encode_real(encoder, *(const double *)member);
    }
}

static void encode_seconds(struct encoder *encoder, const struct field *field, const void *member)
{
    const struct openfront_heading *heading = encoder->root;
    double ticks = field->size == sizeof(int) ? *(const int *)member : *(const double *)member;
    if (ticks == OPENFRONT_NONE) {
        encode_null(encoder);
    } else {
        encode_real(encoder, ticks / heading->basis.ruleset->constants.ticks_per_second);
    }
}

const struct custom openfront_seconds = {
    .encode = encode_seconds,
    .json_schema = "{\"type\":\"number\"}",
};
const struct custom openfront_seconds_or_null = {
    .encode = encode_seconds,
    .json_schema = "{\"type\":[\"number\",\"null\"]}",
};
const struct custom openfront_whole_troop_count = {
    .encode = encode_whole_troops,
    .json_schema = "{\"type\":\"number\"}",
};
const struct custom openfront_troop_count = {
    .encode = encode_troops,
    .json_schema = "{\"type\":\"number\"}",
};
const struct custom openfront_troop_count_or_null = {
    .encode = encode_troops_or_null,
    .json_schema = "{\"type\":[\"number\",\"null\"]}",
};
const struct custom openfront_integer_or_null = {
    .encode = encode_integer_or_null,
    .json_schema = "{\"type\":[\"integer\",\"null\"]}",
};
const struct custom openfront_real_or_null = {
    .encode = encode_real_or_null,
    .json_schema = "{\"type\":[\"number\",\"null\"]}",
};
