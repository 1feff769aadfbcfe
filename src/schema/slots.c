#include "slots.h"

#include <assert.h>
#include <stdlib.h>

static bool stays_zero(const struct field *field);

static bool all_stay_zero(const struct schema *schema)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        if (!stays_zero(&schema->fields[index])) {
            return false;
        }
    }
    return !schema->finish || schema->is_fine_if_absent;
}

/* Most keys of most requests are absent, and leave their zeroed member as it is. */
static bool stays_zero(const struct field *field)
{
    if (field->fallback != 0 || field->fallback_text || field->required || field->sets_edition) {
        return false;
    }
    bool is_object = field->kind == FIELD_OBJECT || field->kind == FIELD_INLINE;
    return !is_object || (!field->given && (field->by_pointer || all_stay_zero(field->schema)));
}

static size_t count_slots(const struct schema *schema)
{
    size_t count = schema->finish != NULL;
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        count += field->kind == FIELD_INLINE ? count_slots(field->schema) : 1;
    }
    return count;
}

static void add_slot(struct slots *slots, struct slot slot)
{
    const struct field *field = slot.field;
    if (!field || !stays_zero(field)) {
        slot_set_add(&slots->busy, slots->count);
    }
    if (field && slots_find(slots, field->key, field->key_length) == NO_SLOT) {
        slots->by_key[slots_place(slots, field->key, field->key_length)] = (int16_t)slots->count;
    }
    slots->items[slots->count++] = slot;
}

static void add_table(struct slots *slots, const struct schema *schema, size_t offset)
{
    for (size_t index = 0; index < schema->field_count; index++) {
        const struct field *field = &schema->fields[index];
        if (field->kind == FIELD_INLINE) {
            add_table(slots, field->schema, offset + field->offset);
        } else {
            add_slot(slots, (struct slot){.field = field, .offset = offset});
        }
    }
    if (schema->finish) {
        add_slot(slots, (struct slot){.finish = schema->finish, .offset = offset});
    }
}

/* Of threads that meet a table at once, the first to be done has its slots kept. */
const struct slots *slots_make(const struct schema *schema)
{
    size_t count = count_slots(schema);
    assert(count <= SLOTS_MAX);
    struct slots *slots = calloc(1, sizeof *slots + count * sizeof *slots->items);
    if (!slots) {
        return NULL;
    }
    for (size_t place = 0; place < KEY_PLACES; place++) {
        slots->by_key[place] = NO_SLOT;
    }
    add_table(slots, schema, 0);
    const struct slots *first = NULL;
    if (__atomic_compare_exchange_n(&schema->memo->slots, &first, slots, false, __ATOMIC_ACQ_REL,
                                    __ATOMIC_ACQUIRE)) {
        return slots;
    }
    free(slots);
    return first;
}
