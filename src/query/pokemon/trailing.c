/* Words at the end of a line, which may be said of the Pokémon that was named first. */
#include "pokemon.h"

enum owner {
    EITHER,
    THE_ATTACKER,
    THE_DEFENDER,
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static enum owner owner_of_setup(const struct reading *reading, const struct fact *fact)
{
    const int8_t *stages =
        dex_move(reading_dex(reading), json_string_value(fact->value))->user_stages;
    if (stages[STAT_DEF] <= 0 && stages[STAT_SPD] <= 0) {
        return THE_ATTACKER;
    }
    return stages[STAT_ATK] > 0 || stages[STAT_SPA] > 0 ? EITHER : THE_DEFENDER;
}

static enum owner owner_of(const struct reading *reading, const struct fact *fact, size_t defender)
{
    if (fact->key && !starts_with(fact->slot, "~then")) {
        return strstr("hp def spd", fact->key) ? THE_DEFENDER : THE_ATTACKER;
    }
    if (strcmp(fact->slot, "set/item") == 0) {
        const struct pokemon_item *item = part_item(reading, fact->part);
        return item && item_strengthens(item) ? THE_ATTACKER : THE_DEFENDER;
    }
    if (strcmp(fact->slot, "set/ability") == 0) {
        bool suits = part_may_have(reading, fact->part, fact->value);
        if (suits == part_may_have(reading, defender, fact->value)) {
            return EITHER;
        }
        return suits ? THE_ATTACKER : THE_DEFENDER;
    }
    if (strcmp(fact->slot, "~setup") == 0) {
        return owner_of_setup(reading, fact);
    }
    if (strcmp(fact->slot, "set/curHP") == 0 || strcmp(fact->slot, "~percent") == 0) {
        return THE_DEFENDER;
    }
    bool describes = starts_with(fact->slot, "set/") || strcmp(fact->slot, "~stage") == 0;
    return describes && strcmp(fact->slot, "set/alliesFainted") != 0 ? EITHER : THE_ATTACKER;
}

static void object_to_either(struct reading *reading, const struct fact *fact)
{
    reading_object(
        reading, fact, ERROR_CONFLICT,
        "%s may be said of either Pokémon. Put it before the name of the one that is meant.",
        fact_quoted(reading, fact));
}

/* "Can Heatran survive Garchomp Earthquake with Air Balloon" */
static void place_after_attacker(struct reading *reading, const struct bout *bout)
{
    size_t attacker = bout->parts[ATTACKER];
    size_t defender = bout->parts[DEFENDER];
    size_t end = MAX(reading_find(reading, attacker, "set/species", NULL)->end,
                     reading_find(reading, attacker, "move/name", NULL)->end);
    for (struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        enum owner owner = fact->part == attacker && fact->first >= end && *fact->slot != '?'
                               ? owner_of(reading, fact, defender)
                               : THE_ATTACKER;
        if (owner == EITHER) {
            object_to_either(reading, fact);
        } else if (owner == THE_DEFENDER) {
            struct fact *times = reading_find(reading, attacker, "~times", NULL);
            reading_move(reading, times && times->end == fact->end ? times : NULL, defender,
                         "~times", NULL);
            reading_move(reading, fact, defender, fact->slot, fact->key);
        }
    }
}

void pokemon_place_trailing(struct reading *reading)
{
    for (size_t part = 0; (part = reading_part(reading, part, ATTACKING | SURVIVED)) > 0;) {
        struct bout bout = bout_of(reading, part);
        size_t defender = bout.parts[DEFENDER];
        const struct fact *name = reading_find(reading, defender, "set/species", NULL);
        if (!bout.mover) {
            return;
        }
        if (name->first < reading_find(reading, part, "set/species", NULL)->first) {
            place_after_attacker(reading, &bout);
        } else if (!reading_get(reading, defender, "~mine") && reading->asks != ASK_INFER) {
            const struct fact *spoken = reading_find_speakers(reading, defender, "", name->end);
            if (spoken) {
                object_to_either(reading, spoken);
            }
        }
    }
}
