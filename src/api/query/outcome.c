#include "outcome.h"

const void *schema_member(const struct schema *schema, const void *object, const char *key)
{
    const void *found = NULL;
    for (size_t index = 0; object && !found && index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        const void *member = (const char *)object + field->offset;
        if (field->kind == FIELD_INLINE) {
            member = field->by_pointer ? *(const void *const *)member : member;
            found = schema_member(field->schema, member, key);
        } else if (strcmp(field->key, key) == 0) {
            found = member;
        }
    }
    return found;
}

const char *outcome_summary(const struct outcome *outcome)
{
    const char *const *summary =
        schema_member(outcome->operation->reply, outcome->reply, "summary");
    return summary ? *summary : "";
}

struct notes outcome_notes(const struct outcome *outcome)
{
    _Static_assert(offsetof(struct notes, items) == 0, "the row points at the list's start");
    const struct notes *notes = schema_member(outcome->operation->reply, outcome->reply, "notes");
    return notes ? *notes : (struct notes){0};
}
