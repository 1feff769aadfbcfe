#include "reckoner/base/suggest.h"

#include <stdint.h>
#include <string.h>

#include "reckoner/base/text.h"

enum {
    LONGEST_TYPED = 99,
    MOST_EDITS = 3,
    SHORTEST_FRAGMENT = 3,
    /* Distances: a slip is nearer than a name that was only begun, and that than two slips. */
    PER_EDIT = SUGGEST_ONE_SLIP,
    BEGUN = 15,
    CONTAINED = 25,
    UNRELATED = 1000,
};

void suggester_start(struct suggester *suggester, const char *typed, size_t length)
{
    size_t characters = text_count_characters(typed, length);
    suggester->best.count = 0;
    fold_name(typed, characters <= LONGEST_TYPED ? length : 0, &suggester->typed);
}

/* Counts insertions, deletions, changes and swaps of neighbours, giving up beyond `most`. */
static size_t count_edits(const char *typed, size_t typed_length, const char *name, size_t length,
                          size_t most)
{
    uint16_t rows[3][FOLDED_CAPACITY];
    for (size_t column = 0; column <= typed_length; column++) {
        rows[0][column] = (uint16_t)column;
    }
    for (size_t row = 1; row <= length; row++) {
        uint16_t *current = rows[row % 3];
        const uint16_t *above = rows[(row + 2) % 3];
        const uint16_t *two_above = rows[(row + 1) % 3];
        current[0] = (uint16_t)row;
        size_t least = row;
        for (size_t column = 1; column <= typed_length; column++) {
            int change = above[column - 1] + (name[row - 1] != typed[column - 1]);
            int edits = MIN(change, MIN(above[column], current[column - 1]) + 1);
            if (row > 1 && column > 1 && name[row - 1] == typed[column - 2] &&
                name[row - 2] == typed[column - 1]) {
                edits = MIN(edits, two_above[column - 2] + 1);
            }
            current[column] = (uint16_t)edits;
            least = MIN(least, (size_t)edits);
        }
        if (least > most) {
            return least;
        }
    }
    return rows[length % 3][typed_length];
}

static size_t fragment_distance(const struct folded *typed, const char *name, size_t length)
{
    if (MIN(typed->length, length) < SHORTEST_FRAGMENT) {
        return UNRELATED;
    }
    const char *found = strstr(name, typed->bytes);
    if (found) {
        return found == name ? BEGUN : CONTAINED;
    }
    return 2 * length >= typed->length && strstr(typed->bytes, name) ? CONTAINED : UNRELATED;
}

static size_t distance_between(const struct folded *typed, const char *name)
{
    size_t length = strlen(name);
    size_t most = CLAMP((typed->length + 1) / 3, 1, (size_t)MOST_EDITS);
    size_t distance = fragment_distance(typed, name, length);
    if (length + most < typed->length || typed->length + most < length) {
        return distance;
    }
    /* A shared start needs no edits, and thousands of own names may have one. */
    size_t same = 0;
    while (name[same] && name[same] == typed->bytes[same]) {
        same++;
    }
    size_t edits =
        count_edits(typed->bytes + same, typed->length - same, name + same, length - same, most);
    return edits <= most ? MIN(distance, edits * PER_EDIT) : distance;
}

void suggester_offer_folded(struct suggester *suggester, const char *name, const char *folded)
{
    struct suggestions *best = &suggester->best;
    size_t distance =
        suggester->typed.length ? distance_between(&suggester->typed, folded) : UNRELATED;
    if (distance == UNRELATED) {
        return;
    }
    size_t place = 0;
    for (size_t index = 0; index < best->count; index++) {
        if (best->names[index] == name) {
            return;
        }
        place += suggester->distances[index] <= distance;
    }
    if (place == SUGGESTIONS_MAX) {
        return;
    }
    best->count = MIN(best->count + 1, (size_t)SUGGESTIONS_MAX);
    for (size_t index = best->count - 1; index > place; index--) {
        best->names[index] = best->names[index - 1];
        suggester->distances[index] = suggester->distances[index - 1];
    }
    best->names[place] = name;
    suggester->distances[place] = distance;
    /* Beside a close match, distant ones are noise. */
    while (suggester->distances[best->count - 1] > suggester->distances[0] + PER_EDIT / 2) {
        best->count--;
    }
}

void suggester_offer(struct suggester *suggester, const char *name)
{
    struct folded folded;
    if (fold_name(name, strlen(name), &folded)) {
        suggester_offer_folded(suggester, name, folded.bytes);
    }
}
