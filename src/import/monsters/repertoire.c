/* Finds the actions that a Multiattack or a legendary action names, as loosely as books do. */
#include "stat_block.h"

/* Words of an action's name that do not tell it from the prose around it. */
#define COMMON_WORDS \
    "attack|attacks|of|the|and|or|a|with|weapon|melee|ranged|form|use|it|#|to|in|/|,|:|.|+|("

static size_t stem_length(const char *word)
{
    size_t length = strlen(word);
    length -= length > 3 && word[length - 1] == 's' && word[length - 2] != 's';
    return length - (length > 3 && word[length - 1] == 'e');
}

/* "Claw" is "claws", "Slash" "slashes", and "Hooves" "hoof". */
static bool are_alike(const struct word *one, const struct word *other)
{
    size_t length = stem_length(one->text);
    if (length != stem_length(other->text) || length == 0 ||
        strncmp(one->text, other->text, length - 1) != 0) {
        return false;
    }
    char last = one->text[length - 1];
    char other_last = other->text[length - 1];
    return last == other_last || (strchr("fv", last) && strchr("fv", other_last));
}

/* Returns how many words of `name` come next in `prose`. */
static size_t shared_words(struct prose name, struct prose prose)
{
    size_t count = 0;
    while (name.start + count < name.end && prose.start + count < prose.end &&
           are_alike(name.start + count, prose.start + count)) {
        count++;
    }
    return count;
}

/* A whole name counts for more than a part of one, such as "stinger" for "Tail Stinger". */
static size_t rate(struct prose name, struct prose prose)
{
    size_t length = (size_t)(name.end - name.start);
    if (length > 0 && shared_words(name, prose) == length && !prose_starts(name, "attack")) {
        return 2 * length + 1;
    }
    size_t best = 0;
    for (; !prose_is_empty(name); name.start++) {
        size_t shared = prose_starts(name, COMMON_WORDS) ? 0 : shared_words(name, prose);
        best = MAX(best, 2 * shared);
    }
    return best;
}

uint64_t repertoire_take(const struct repertoire *repertoire, struct prose *prose)
{
    uint64_t found = 0;
    size_t best = 1;
    for (size_t index = 0; index < repertoire->count; index++) {
        size_t rating = rate(repertoire->items[index].name, *prose);
        found = rating > best ? 0 : found;
        best = MAX(best, rating);
        found |= (uint64_t)(rating == best) << index;
    }
    prose->start += best / 2;
    /* A part that several names share is taken for the attacks among them. */
    bool is_unclear = best % 2 == 0 && (found & (found - 1)) != 0;
    uint64_t attacks = found & (repertoire->melee | repertoire->ranged);
    return is_unclear && attacks ? attacks : found;
}

uint64_t repertoire_named(const struct repertoire *repertoire, struct prose prose)
{
    uint64_t named = 0;
    while (!prose_is_empty(prose)) {
        uint64_t found = repertoire_take(repertoire, &prose);
        named |= found;
        prose.start += !found;
    }
    return named;
}

uint64_t repertoire_take_kind(const struct repertoire *repertoire, struct prose *prose)
{
    struct prose rest = *prose;
    uint64_t set = repertoire->melee | repertoire->ranged;
    prose_take(&rest, "other|additional|more");
    if (!prose_take(&rest, "melee or ranged") && prose_starts(rest, "melee|ranged")) {
        set = prose_starts(rest, "melee") ? repertoire->melee : repertoire->ranged;
        rest.start++;
    }
    prose_take(&rest, "weapon");
    if (!prose_take(&rest, "attacks|attack")) {
        return 0;
    }
    *prose = rest;
    return set;
}

json_t *repertoire_names(const struct repertoire *repertoire, uint64_t set)
{
    json_t *names = json_array();
    for (size_t index = 0; index < repertoire->count; index++) {
        if (set >> index & 1) {
            json_array_append(names, get(repertoire->items[index].action, "name"));
        }
    }
    return names;
}
