/* Words at the end of a line, which may be said of the Pokémon that was named first. */
#include "pokemon.h"

enum owner {
    EITHER,
    THE_ATTACKER,
    THE_DEFENDER,
};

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
    if (fact->key && !text_starts_with(fact->slot, "~then")) {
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
    bool describes = text_starts_with(fact->slot, "set/") || strcmp(fact->slot, "~stage") == 0;
    return describes && strcmp(fact->slot, "set/alliesFainted") != 0 ? EITHER : THE_ATTACKER;
}

static void object_to_either(struct reading *reading, const struct fact *fact)
{
    if (fact) {
        reading_object(
            reading, fact, ERROR_CONFLICT,
            "%s may be said of either Pokémon. Put it before the name of the one that is meant.",
            fact_quoted(reading, fact));
    }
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

/* "Can Garchomp OHKO Heatran with +2 Earthquake" */
static void place_before_late_move(struct reading *reading, const struct bout *bout, size_t start)
{
    const struct token *tokens = reading->inquiry->line.tokens;
    const struct fact *move = reading_find(reading, bout->mover, "move/name", NULL);
    size_t with = move ? move->first : 0;
    while (with >= start && !token_is_among(&tokens[with], " with using ")) {
        with--;
    }
    for (struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        if (move && with >= start && fact->part == bout->parts[DEFENDER] && fact->first >= with &&
            fact->end <= move->first) {
            reading_move(reading, fact, bout->parts[ATTACKER], fact->slot, fact->key);
        }
    }
}

static bool is_speakers(const struct reading *reading, size_t part)
{
    const struct fact *mine = reading_find(reading, part, "~mine", NULL);
    return mine && mine->first < reading_find(reading, part, "set/species", NULL)->first;
}

/* "... kill Weavile with Tera Normal", and "... vs Mew when I am burned" */
static void check_after_defender(struct reading *reading, size_t defender, size_t start)
{
    const struct token *tokens = reading->inquiry->line.tokens;
    const struct fact *versus = reading_find(reading, WHOLE_LINE, "?versus", NULL);
    const struct fact *tera = reading_find(reading, defender, "set/teraType", NULL);
    if (tera && tera->first > start && token_is_among(&tokens[tera->first - 1], " with ") &&
        !token_is_among(&tokens[versus->first], " vs versus v against into ")) {
        object_to_either(reading, tera);
    }
    if (!is_speakers(reading, defender) && reading->asks & (ASK_DAMAGE | ASK_ODDS)) {
        object_to_either(reading, reading_find_speakers(reading, defender, "", start));
    }
}

/* A screen counts only for the defender: "Garchomp behind Reflect Earthquake" has none. */
static void check_screens(struct reading *reading, const struct bout *bout)
{
    static const char *const slots[] = {
        "/field/defenderSide/isReflect", "/field/defenderSide/isLightScreen",
        "/field/defenderSide/isAuroraVeil", "/field/defenderSide/isFriendGuard"};
    const struct fact *name = reading_find(reading, bout->mover, "set/species", NULL);
    const struct fact *move = reading_find(reading, bout->mover, "move/name", NULL);
    const struct fact *versus = reading_find(reading, WHOLE_LINE, "?versus", NULL);
    for (size_t index = 0; move && index < COUNT_OF(slots); index++) {
        const struct fact *screen = reading_find(reading, WHOLE_LINE, slots[index], NULL);
        if (!screen || screen->first < name->end) {
            continue;
        }
        bool is_mine = token_is_among(&reading->inquiry->line.tokens[screen->first - 1], " my ") &&
                       !is_speakers(reading, bout->parts[DEFENDER]);
        if (is_mine || screen->end <= MIN(move->first, versus->first)) {
            reading_object(reading, screen, ERROR_CONFLICT,
                           "%s seems to be the attacker's, and counts only for the defender.",
                           fact_quoted(reading, screen));
        }
    }
}

void pokemon_place_trailing(struct reading *reading)
{
    unsigned kinds = reading->asks & ASKS_OF_FIGHT ? ATTACKING | SURVIVED | KNOCKED_OUT : 0;
    for (size_t part = 0; (part = reading_part(reading, part, kinds)) > 0;) {
        struct bout bout = bout_of(reading, part);
        const struct fact *attacker =
            reading_find(reading, bout.parts[ATTACKER], "set/species", NULL);
        const struct fact *defender =
            reading_find(reading, bout.parts[DEFENDER], "set/species", NULL);
        if (defender->first < attacker->first && reading->kinds[part] != KNOCKED_OUT) {
            place_after_attacker(reading, &bout);
        } else {
            place_before_late_move(reading, &bout, defender->end);
            check_after_defender(reading, bout.parts[DEFENDER], defender->end);
            check_screens(reading, &bout);
        }
    }
}
