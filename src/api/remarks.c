#include "reckoner/api/remarks.h"

// clang-format off
static const struct field note_fields[] = {
    TEXT(struct note, code, "code", .doc = "The kind of note, for a program."),
    TEXT(struct note, text, "text", .doc = "The note, for a person."),
};

static const struct field step_fields[] = {
    TEXT(struct step, code, "code", .doc = "The kind of step, for a program."),
    TEXT(struct step, text, "text", .doc = "The step, for a person."),
    REAL(struct step, factor, "factor", GIVEN(struct step, has_factor),
         .doc = "What the step multiplies by, if it is a multiplication."),
    REAL(struct step, value, "value", .doc = "The running value after this step."),
};
// clang-format on

const struct schema note_schema = {SCHEMA("Note", struct note, note_fields)};
const struct schema step_schema = {SCHEMA("Step", struct step, step_fields)};
