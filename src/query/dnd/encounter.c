/* A line that sets a party against monsters. */
#include "dnd.h"
#include "reckoner/query/tree.h"

enum {
    USUAL_PARTY_SIZE = 4
};

static double party_size(const struct reading *reading, size_t part)
{
    const json_t *size = reading_get(reading, part, "~party/size");
    return size ? json_number_value(size) : USUAL_PARTY_SIZE;
}

static bool is_crowd(const struct reading *reading, size_t part)
{
    return reading_get(reading, part, "~party/level") ||
           reading_number(reading, part, "~entry/count") > 1;
}

/* Tells whether a line could be nothing but an encounter, so that it needs no word for that. */
static bool is_plainly_one(const struct reading *reading)
{
    bool has_characters = reading_part(reading, 0, CHARACTER);
    if (reading_part(reading, 0, RIVAL)) {
        return !has_characters; /* characters on both sides are compared */
    }
    bool is_one = reading_count_parts(reading, CREATURE) > 2;
    for (size_t part = 0; (part = reading_part(reading, part, CREATURE)) > 0;) {
        is_one |= is_crowd(reading, part);
    }
    return is_one;
}

static void judge_party(struct reading *reading, size_t part)
{
    const struct fact *party = reading_find(reading, part, "~party/level", NULL);
    double size = party_size(reading, part);
    if (party && (size < 1 || size > DND_SIDE_LIMIT || size != (int)size)) {
        reading_object(reading, party, ERROR_OUT_OF_RANGE, "A party has 1 to %d members.",
                       DND_SIDE_LIMIT);
    }
    for (const struct fact *fact = reading->facts; party && fact < reading->facts + reading->count;
         fact++) {
        if (fact->part == part && !strchr("~?", *fact->slot)) {
            reading_object_to_both(reading, party, fact);
        }
    }
}

void encounter_judge(struct reading *reading)
{
    for (size_t part = 0; (part = reading_part(reading, part, PERSON)) > 0;) {
        judge_party(reading, part);
    }
    if (!reading_get(reading, WHOLE_LINE, "?encounter") && !is_plainly_one(reading)) {
        reading->cost += DOUBTFUL;
    }
}

static void add_entry(const struct reading *reading, size_t part, json_t *character,
                      json_t *request, const char *side)
{
    json_t *entry = json_object();
    if (character) {
        tree_set(entry, "character", character);
    }
    reading_gather(reading, part, "~entry/", entry, "");
    tree_append(request, side, entry);
}

static void add_usual_party(const struct reading *reading, size_t part, json_t *request,
                            const char *side)
{
    static const char *const classes[USUAL_PARTY_SIZE] = {"Fighter", "Rogue", "Cleric", "Wizard"};
    json_t *level = reading_get(reading, part, "~party/level");
    for (int member = 0; member < (int)party_size(reading, part); member++) {
        json_t *character =
            json_pack("{ss sO}", "class", classes[member % USUAL_PARTY_SIZE], "level", level);
        add_entry(reading, part, character, request, side);
    }
}

/* In "3 ogres vs fighter 5, cleric 5" the characters are still the party. */
void encounter_build(const struct reading *reading, json_t *request)
{
    bool is_reversed = reading_part(reading, 0, RIVAL) && !reading_part(reading, 0, CHARACTER);
    for (size_t part = 0; (part = reading_part(reading, part, CREATURE)) > 0;) {
        unsigned kind = reading->kinds[part];
        const char *side = ((kind & (CHARACTER | ALLY)) != 0) != is_reversed ? "party" : "monsters";
        if (reading_get(reading, part, "~party/level")) {
            add_usual_party(reading, part, request, side);
        } else {
            add_entry(reading, part, kind & PERSON ? dnd_entry_of(reading, part) : NULL, request,
                      side);
        }
    }
    reading_gather(reading, WHOLE_LINE, "/", request, "");
}
