/* The rows that replies of every game share: `summary`, `notes`, `steps` and a request's `explain`.
 */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/base/steps.h"
#include "reckoner/schema/field.h"

extern const struct schema note_schema;
extern const struct schema step_schema;

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a member path.

/* A `const char *` member. */
#define SUMMARY_FIELD(type, member) \
    TEXT(type, member, "summary", .doc = "The result in one line of plain text.")

/* A `struct notes` member. */
#define NOTES_FIELD(type, member)                                                           \
    LIST(type, member.items, member.count, "notes", ITEM_OBJECT(struct note, &note_schema), \
         .optional = true, .doc = "Whatever would otherwise mislead about this result.")

/* A `struct steps` member. */
#define STEPS_FIELD(type, member)                                                           \
    LIST(type, member.items, member.count, "steps", ITEM_OBJECT(struct step, &step_schema), \
         .optional = true, .doc = "With `explain`: each term and modifier, in the order applied.")

// NOLINTEND(bugprone-macro-parentheses)

/* A bool member. */
#define EXPLAIN_FIELD(type, member) \
    BOOL(type, member, "explain", .doc = "Adds the working to the reply, as `steps`.")
