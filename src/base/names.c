#include "reckoner/base/names.h"

#include <string.h>

#include "reckoner/base/hash.h"
#include "reckoner/base/macros.h"

enum {
    FIRST_SLOT_COUNT = 32
};

/* One spelling. It holds an entry's position, so an alias follows when the entry is replaced. */
struct name_slot {
    const char *folded; /* NULL in an empty slot */
    uint32_t hash;
    uint32_t position;
};

/* Returns the slot that holds `folded`, or the empty one where it belongs. */
static struct name_slot *probe(const struct name_index *index, const char *folded, uint32_t hash)
{
    size_t mask = index->slot_count - 1;
    for (size_t place = hash & mask;; place = (place + 1) & mask) {
        struct name_slot *slot = &index->slots[place];
        if (!slot->folded || (slot->hash == hash && strcmp(slot->folded, folded) == 0)) {
            return slot;
        }
    }
}

static uint32_t hash_of(const struct folded *folded)
{
    return (uint32_t)hash_bytes(folded->bytes, folded->length);
}

static bool make_room(struct name_index *index, struct arena *arena)
{
    if (4 * (index->slots_used + 1) <= 3 * index->slot_count) {
        return true;
    }
    struct name_index grown = *index;
    grown.slot_count = MAX(2 * index->slot_count, (size_t)FIRST_SLOT_COUNT);
    grown.slots = ARENA_ARRAY(arena, struct name_slot, grown.slot_count);
    if (!grown.slots) {
        return false;
    }
    for (size_t place = 0; place < index->slot_count; place++) {
        const struct name_slot *slot = &index->slots[place];
        if (slot->folded) {
            *probe(&grown, slot->folded, slot->hash) = *slot;
        }
    }
    *index = grown;
    return true;
}

struct name_key name_key_make(struct arena *arena, const char *name)
{
    struct folded folded;
    if (!fold_name(name, strlen(name), &folded)) {
        return (struct name_key){name};
    }
    return (struct name_key){name, arena_copy(arena, folded.bytes, folded.length),
                             hash_of(&folded)};
}

/* Returns the slot for `key`; a new one is made to point at `position`. */
static struct name_slot *claim(struct name_index *index, struct arena *arena, struct name_key key,
                               size_t position)
{
    if (!key.folded || !make_room(index, arena)) {
        return NULL;
    }
    struct name_slot *slot = probe(index, key.folded, key.hash);
    if (!slot->folded) {
        *slot = (struct name_slot){key.folded, key.hash, (uint32_t)position};
        index->slots_used++;
    }
    return slot;
}

bool name_index_add_key(struct name_index *index, struct arena *arena, struct name_key key,
                        const void *record)
{
    struct name_slot *slot = claim(index, arena, key, index->count);
    if (!slot) {
        return false;
    }
    bool replaces =
        slot->position < index->count && index->entries[slot->position].folded == slot->folded;
    if (!replaces) {
        struct name_entry *entries =
            arena_extend(arena, index->entries, index->count, sizeof *entries);
        if (!entries) {
            return false;
        }
        index->entries = entries;
        slot->position = (uint32_t)index->count++;
    }
    index->entries[slot->position] = (struct name_entry){key.name, slot->folded, record};
    return true;
}

bool name_index_add(struct name_index *index, struct arena *arena, const char *name,
                    const void *record)
{
    return name_index_add_key(index, arena, name_key_make(arena, name), record);
}

bool name_index_alias_key(struct name_index *index, struct arena *arena, struct name_key alias,
                          struct name_key name)
{
    if (index->count == 0 || !name.folded) {
        return !arena->failed;
    }
    const struct name_slot *target = probe(index, name.folded, name.hash);
    return !target->folded || claim(index, arena, alias, target->position);
}

bool name_index_alias(struct name_index *index, struct arena *arena, const char *alias,
                      const char *name)
{
    return name_index_alias_key(index, arena, name_key_make(arena, alias),
                                name_key_make(arena, name));
}

const void *name_index_find(const struct name_index *index, const char *name, size_t length)
{
    struct folded folded;
    if (index->count == 0 || !fold_name(name, length, &folded)) {
        return NULL;
    }
    const struct name_slot *slot = probe(index, folded.bytes, hash_of(&folded));
    return slot->folded ? index->entries[slot->position].record : NULL;
}

const void *name_index_find_key(const struct name_index *index, struct name_key key)
{
    if (index->count == 0 || !key.folded) {
        return NULL;
    }
    const struct name_slot *slot = probe(index, key.folded, key.hash);
    return slot->folded ? index->entries[slot->position].record : NULL;
}

struct suggestions name_index_suggest(const struct name_index *index, const char *typed,
                                      size_t length)
{
    struct suggester suggester;
    suggester_start(&suggester, typed, length);
    for (size_t position = 0; position < index->count; position++) {
        const struct name_entry *entry = &index->entries[position];
        suggester_offer_folded(&suggester, entry->name, entry->folded);
    }
    return suggester.best;
}
