/* Which of a line's readings a player would mean, by what the Pokémon can have. */
#include <strings.h>

#include "pokemon.h"
#include "query/grammar.h"

enum {
    NICKNAME_COST = 2,
    UNLIKELY = 2,
    SHORTEST_ITEM_PREFIX = 6,
};

const struct species *part_species(const struct reading *reading, size_t part)
{
    return reading_record(reading, part, "set/species", &reading_dex(reading)->species);
}

const struct pokemon_move *part_move(const struct reading *reading, size_t part)
{
    return reading_record(reading, part, "move/name", &reading_dex(reading)->moves);
}

const struct pokemon_item *part_item(const struct reading *reading, size_t part)
{
    return reading_record(reading, part, "set/item", &reading_dex(reading)->items);
}

const struct pokemon_ability *part_ability(const struct reading *reading, size_t part)
{
    return reading_record(reading, part, "set/ability", &reading_dex(reading)->abilities);
}

static int doubt_move(const struct reading *reading, const struct fact *fact)
{
    const struct dex *dex = reading_dex(reading);
    size_t user =
        reading->kinds[fact->part] == KNOCKED_OUT ? reading_part(reading, 0, SUBJECT) : fact->part;
    size_t defender = reading_part(reading, 0, DEFENDING);
    const struct species *species = part_species(reading, user);
    const struct pokemon_move *move = dex_move(dex, json_string_value(fact->value));
    bool is_odd = fact->rule->term.must_suit || (defender && defender < user);
    if (fact->is_denied || (move->category == CATEGORY_STATUS && is_odd)) {
        return DOUBTFUL;
    }
    if (species && !species_learns(species, dex, move)) {
        return fact->is_guess ? DOUBTFUL : 1;
    }
    return fact->is_guess && move->category == CATEGORY_STATUS;
}

/* After the defender's name, a move that raises a defence is its own, if it can learn that. */
static int doubt_setup(const struct reading *reading, const struct fact *fact)
{
    const struct dex *dex = reading_dex(reading);
    const struct pokemon_move *move = dex_move(dex, json_string_value(fact->value));
    const int8_t *stages = move->user_stages;
    bool attacks = stages[STAT_ATK] > 0 || stages[STAT_SPA] > 0 || stages[STAT_SPE] > 0;
    bool defends = stages[STAT_DEF] > 0 || stages[STAT_SPD] > 0;
    size_t defender = reading_part(reading, 0, DEFENDING);
    const struct fact *name = reading_find(reading, defender, "set/species", NULL);
    bool suits = attacks || defends;
    if (name && name->first < fact->first && defender == reading->part_count - 1) {
        bool is_defenders =
            defends && (!attacks || species_learns(part_species(reading, defender), dex, move));
        suits = fact->part == defender ? is_defenders : attacks && !is_defenders;
    }
    return suits && move->category == CATEGORY_STATUS ? 0 : DOUBTFUL;
}

/* "yache" is Yache Berry, but "boost" is no item. A late "with life orb" may be the attacker's. */
static int doubt_item(const struct reading *reading, const struct fact *fact)
{
    const struct pokemon_item *item =
        dex_item(reading_dex(reading), json_string_value(fact->value));
    if (!item) {
        return 0;
    }
    const char *typed = reading->inquiry->line.tokens[fact->end - 1].key;
    bool is_word =
        strncasecmp(item->name, typed, strlen(typed)) == 0 && item->name[strlen(typed)] == ' ';
    bool suits = (!fact->is_guess || is_word || strlen(typed) >= SHORTEST_ITEM_PREFIX) &&
                 (!fact->rule->term.must_suit || item_strengthens(item));
    return suits ? 0 : DOUBTFUL;
}

bool part_may_have(const struct reading *reading, size_t part, const json_t *ability)
{
    const struct species *species = part_species(reading, part);
    bool has_it = !species;
    for (size_t slot = 0; !has_it && slot < species->ability_count; slot++) {
        has_it = strcmp(species->abilities[slot]->name, json_string_value(ability)) == 0;
    }
    return has_it;
}

static int doubt_ability(const struct reading *reading, const struct fact *fact)
{
    if (part_may_have(reading, fact->part, fact->value)) {
        return 0;
    }
    return fact->is_guess || fact->rule->term.must_suit ? DOUBTFUL : UNLIKELY;
}

/* What stands between "vs" and the defender's name is the defender's. */
static bool is_taken_from_defender(const struct reading *reading, const struct fact *fact)
{
    size_t defender = reading_part(reading, fact->part, DEFENDING);
    const struct fact *name = reading_find(reading, defender, "set/species", NULL);
    const struct fact *versus = reading_find(reading, WHOLE_LINE, "?versus", NULL);
    return fact->rule->term.must_suit && fact->rule->section->falls_back && name && versus &&
           versus->first < fact->first && fact->first < name->first;
}

/* Another game's own name comes before a nickname: "fireball" is no G-Max Fireball. */
static bool is_nickname(const struct reading *reading, const struct fact *fact)
{
    if (strcmp(fact->slot, "/~name") != 0) {
        return false;
    }
    struct arena *arena = reading_arena(reading);
    const struct span *typed = line_span(&reading->inquiry->line, arena, fact->first, fact->end);
    struct name_key name = name_key_make(arena, json_string_value(fact->value));
    return typed && name.folded && !strstr(typed->key.folded, name.folded);
}

static int doubt(const struct reading *reading, const struct fact *fact)
{
    static const struct {
        const char *slot;
        int (*cost)(const struct reading *reading, const struct fact *fact);
    } doubts[] = {
        {"move/name", doubt_move},
        {"~setup", doubt_setup},
        {"set/item", doubt_item},
        {"set/ability", doubt_ability},
    };
    if (is_taken_from_defender(reading, fact)) {
        return DOUBTFUL;
    }
    for (size_t index = 0; index < COUNT_OF(doubts); index++) {
        if (strcmp(fact->slot, doubts[index].slot) == 0) {
            return doubts[index].cost(reading, fact);
        }
    }
    if (reading->asks != ASK_RECORD) {
        return 0;
    }
    return fact->is_guess ? DOUBTFUL : is_nickname(reading, fact) * NICKNAME_COST;
}

/* With no word for the question, a Pokémon alone is half a line, unless its Speed is given. */
static bool asks_of_stats(const struct reading *reading)
{
    size_t part = reading_part(reading, 0, SUBJECT);
    return reading_get(reading, part, "?stats") ||
           reading_find(reading, part, "set/evs/*", "spe") ||
           reading_find(reading, part, "~max/*", "spe") ||
           reading_find(reading, part, "~stages/*", "spe");
}

void pokemon_judge(struct reading *reading)
{
    for (size_t index = 0; index < reading->count; index++) {
        reading->cost += doubt(reading, &reading->facts[index]);
    }
    /* A word that may be a move is one: "latios draco" is not holding the Draco Plate. */
    reading->cost += reading->asks == ASK_MATCHUP ? TERM_COST : 0;
    size_t attackers = reading_count_parts(reading, ATTACKING);
    size_t subjects = reading_count_parts(reading, SUBJECT) +
                      (reading_get(reading, WHOLE_LINE, "/~types/*") != NULL);
    bool is_seen = reading_get(reading, WHOLE_LINE, "/~damage") ||
                   reading_get(reading, WHOLE_LINE, "/~lost") ||
                   reading_get(reading, WHOLE_LINE, "/~left");
    if (attackers > (reading->asks == ASK_ODDS ? 2 : 1) ||
        reading_count_parts(reading, DEFENDING) > 1) {
        reading_object(reading, NULL, ERROR_SYNTAX, "Give one calculation at a time.");
    } else if (reading->asks == ASK_STATS && !asks_of_stats(reading)) {
        reading_object(reading, NULL, ERROR_REQUIRED, MOVE_ADVICE ", or \"stats\" in front");
    } else if (reading->asks == ASK_INFER && !is_seen) {
        reading_object(reading, NULL, ERROR_REQUIRED,
                       "the damage that was seen, as in \"did 84\" or \"did 42%%\"");
    } else if (reading->asks == ASK_WEAKNESS && subjects == 0) {
        reading_object(reading, NULL, ERROR_REQUIRED, "a Pokémon, or one or two types");
    } else if (reading->asks == ASK_WEAKNESS &&
               (subjects > 1 || reading_find(reading, WHOLE_LINE, "/~types/*", "2"))) {
        reading_object(reading, NULL, ERROR_SYNTAX, "Name one Pokémon, or one or two types.");
    }
}
