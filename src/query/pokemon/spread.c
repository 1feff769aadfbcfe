/* Which stats a line's EVs and stages are for, and the nature that its signs stand for. */
#include <strings.h>

#include "pokemon.h"

enum {
    MOST_USEFUL_EVS = 252,
    /* Download reads the foe's stages, so one correction can call for another. */
    STAGE_CORRECTIONS = 2,
};

static const char *const keyed_slots[] = {"set/evs/*", "set/ivs/*", "~signs/*", "~stages/*"};

static const char *key_of(int stat)
{
    return choice_name(&stat_choices, stat);
}

/* The one that is no stat is "spc". */
static enum battle_stat stat_of(const char *key)
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (strcasecmp(key, key_of(stat)) == 0) {
            return stat;
        }
    }
    return STAT_SPA;
}

/* A side that shows one stat is about that. Otherwise the calculation says which it reads. */
enum battle_stat bout_stat_in_use(const struct bout *bout, enum role role)
{
    static const enum battle_stat usual[ROLE_COUNT][2] = {{STAT_ATK, STAT_SPA},
                                                          {STAT_DEF, STAT_SPD}};
    const char *shown = reading_text(bout->reading, bout->parts[role], "~shown");
    unsigned stats = 0;
    FOR_FACTS (fact, bout->reading, bout->parts[role], "set/evs/*") {
        stats |= 1U << stat_of(fact->key);
    }
    stats = shown ? 1U << stat_of(shown) : stats & ~(HP_BIT | 1U << STAT_SPE);
    for (int stat = STAT_ATK; bout->mover && stat < STAT_SPE; stat++) {
        if (stats == 1U << stat) {
            return stat;
        }
    }
    const struct damage_reply *reply = bout_try(bout);
    if (!reply) {
        return bout->mover ? usual[role][0] : STAT_SPE;
    }
    /* Foul Play is aimed at those who raise their Attack. */
    if (role == DEFENDER && reply->result.first.move.effect == MOVE_FOUL_PLAY) {
        return STAT_ATK;
    }
    enum battle_stat read = reply->result.description.sides[role].stat;
    return read != STAT_HP ? read
                           : usual[role][reply->result.first.move.category == CATEGORY_SPECIAL];
}

/* To many players "max Speed" has the nature in it too. */
static void place_maxima(struct reading *reading, size_t part)
{
    int most = reading->edition == GENERATION_CHAMPIONS ? CHAMPIONS_POINTS_MAX : MOST_USEFUL_EVS;
    FOR_FACTS (fact, reading, part, "~max/*") {
        if (stat_of(fact->key) != STAT_HP && !reading_get(reading, part, "~signs/*") &&
            !reading_get(reading, part, "set/nature") && reading_dex(reading)->natures.count > 0) {
            READING_NOTE(
                reading, "assumed",
                "\"max\" is taken as %d with a neutral nature. Write \"max+\" for one that helps.",
                most);
        }
        fact->value = json_integer(most);
        reading_move(reading, fact, part, "set/evs/*", fact->key);
    }
}

static void place_setup(struct reading *reading, size_t part)
{
    const struct pokemon_move *move =
        reading_record(reading, part, "~setup", &reading_dex(reading)->moves);
    struct fact *setup = reading_find(reading, part, "~setup", NULL);
    double times =
        reading_get(reading, part, "~times") ? reading_number(reading, part, "~times") : 1;
    if (move && (reading_get(reading, part, "~stage") || reading_get(reading, part, "~stages/*"))) {
        reading_object(reading, setup, ERROR_CONFLICT, "Give the stage, or %s, but not both.",
                       fact_quoted(reading, setup));
    }
    for (int stat = STAT_ATK; move && stat < STAT_COUNT; stat++) {
        if (move->user_stages[stat] != 0) {
            double stage = CLAMP(move->user_stages[stat] * times, -STAGE_MAX, STAGE_MAX);
            reading_set(reading, part, "~stages/*", key_of(stat), json_integer((int)stage));
        }
    }
    fact_drop(setup);
    fact_drop(reading_find(reading, part, "~times", NULL));
}

/* Gens 1-2 have one number for both special stats, and gen 1 one stage. */
static void name_special(struct reading *reading, size_t part)
{
    for (size_t index = 0; index < COUNT_OF(keyed_slots); index++) {
        bool is_stage = strcmp(keyed_slots[index], "~stages/*") == 0;
        bool is_shared = GEN(reading->edition) & (is_stage ? GEN(1) : GENS(1, 2));
        FOR_FACTS (fact, reading, part, keyed_slots[index]) {
            enum battle_stat stat = stat_of(fact->key);
            if (stat == STAT_SPA || stat == STAT_SPD) {
                reading_move(reading, fact, part, fact->slot, is_shared ? "spc" : key_of(stat));
            }
        }
    }
}

static void place_bare(const struct bout *bout, enum role role)
{
    static const char *const slots[][2] = {
        {"~evs", "set/evs/*"}, {"~sign", "~signs/*"}, {"~stage", "~stages/*"}};
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const char *key = NULL;
    for (size_t index = 0; index < COUNT_OF(slots); index++) {
        struct fact *bare = reading_find(reading, part, slots[index][0], NULL);
        if (bare && reading->asks & (ASK_MATCHUP | ASK_THREATS)) {
            reading_object(reading, bare, ERROR_SYNTAX, "%s needs its stat, such as \"Atk\".",
                           fact_quoted(reading, bare));
        }
        key = bare && !key ? key_of(bout_stat_in_use(bout, role)) : key;
        reading_move(reading, bare, part, slots[index][1], key);
    }
    if (key) {
        name_special(reading, part);
    }
}

static bool states_attack(const struct reading *reading, size_t part)
{
    return reading_find(reading, part, "set/evs/*", "atk") ||
           reading_find(reading, part, "~stages/*", "atk");
}

/* A calc line shows the Attack that Foul Play borrows on the attacker's side. */
static void lend_attack(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    const struct damage_reply *reply =
        part_move(reading, bout->mover)->effect == MOVE_FOUL_PLAY ? bout_try(bout) : NULL;
    if (!reply || reply->result.first.move.effect != MOVE_FOUL_PLAY) {
        return;
    }
    bool shows_source = reading_get(reading, bout->parts[ATTACKER], "~shown");
    if (!shows_source && (!states_attack(reading, bout->parts[ATTACKER]) ||
                          states_attack(reading, bout->parts[DEFENDER]))) {
        return;
    }
    for (size_t index = 0; index < COUNT_OF(keyed_slots); index++) {
        FOR_FACTS (fact, reading, bout->parts[ATTACKER], keyed_slots[index]) {
            if (shows_source || stat_of(fact->key) == STAT_ATK) {
                reading_move(reading, fact, bout->parts[DEFENDER], fact->slot, fact->key);
            }
        }
    }
}

/* Returns the stat that a nature must also change, sparing those that the line has fixed. */
static int other_half(const struct bout *bout, enum role role, int stat, bool is_raised)
{
    static const uint8_t usual[2][STAT_COUNT] = {
        {0, STAT_SPA, STAT_SPE, STAT_ATK, STAT_SPE, STAT_ATK}, /* to raise */
        {0, STAT_SPA, STAT_ATK, STAT_ATK, STAT_ATK, STAT_SPA}, /* to lower */
    };
    const int candidates[] = {
        usual[is_raised][stat], STAT_SPA, STAT_ATK, STAT_SPE, STAT_SPD, STAT_DEF};
    int at_stake = stat == STAT_SPE ? (int)bout_stat_in_use(bout, role) : stat;
    for (size_t index = 0; index < COUNT_OF(candidates); index++) {
        int other = candidates[index];
        if (other != stat && other != at_stake &&
            !reading_find(bout->reading, bout->parts[role], "set/evs/*", key_of(other))) {
            return other;
        }
    }
    return candidates[0];
}

static void choose_nature(const struct bout *bout, enum role role)
{
    struct reading *reading = bout->reading;
    size_t part = bout->parts[role];
    const struct name_index *natures = &call_dex(reading->inquiry->call, 9)->natures;
    const struct nature *named = reading_record(reading, part, "set/nature", natures);
    int changed[2] = {STAT_HP, STAT_HP}; /* lowered, raised */
    FOR_FACTS (sign, reading, part, "~signs/*") {
        int stat = stat_of(sign->key);
        bool is_raised = json_number_value(sign->value) > 0;
        if (changed[is_raised] || (named && stat != (is_raised ? named->plus : named->minus))) {
            reading_object(reading, sign, ERROR_CONFLICT,
                           "%s does not fit the rest of that Pokémon's nature.",
                           fact_quoted(reading, sign));
        }
        changed[is_raised] = stat;
        fact_drop(sign);
    }
    if (named || changed[0] == changed[1]) {
        return;
    }
    int minus = changed[0] ? changed[0] : other_half(bout, role, changed[1], true);
    int plus = changed[1] ? changed[1] : other_half(bout, role, changed[0], false);
    for (size_t index = 0; index < natures->count; index++) {
        const struct nature *nature = natures->entries[index].record;
        if (nature->plus == plus && nature->minus == minus) {
            reading_set(reading, part, "set/nature", NULL, json_string(nature->name));
        }
    }
}

/* A Z-move or a Max move is physical or special as the move behind it is. */
static void choose_category(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    bool is_physical = reading_find(reading, bout->parts[ATTACKER], "set/evs/*", "atk");
    bool is_special = reading_find(reading, bout->parts[ATTACKER], "set/evs/*", "spa");
    if (is_physical != is_special &&
        part_move(reading, bout->mover)->flags & (FLAG(INHERITS_POWER) | FLAG(MAX_MOVE))) {
        reading_imply(reading, bout->mover, "move/overrides/category",
                      json_string(is_physical ? "Physical" : "Special"));
    }
}

void bout_place_stats(const struct bout *bout)
{
    int count = bout->mover ? ROLE_COUNT : 1;
    for (int role = 0; role < count; role++) {
        place_maxima(bout->reading, bout->parts[role]);
        place_setup(bout->reading, bout->parts[role]);
        name_special(bout->reading, bout->parts[role]);
    }
    if (bout->mover) {
        choose_category(bout);
    }
    for (int role = 0; role < count; role++) {
        place_bare(bout, role);
    }
    if (bout->mover) {
        lend_attack(bout);
    }
    for (int role = 0; role < count; role++) {
        choose_nature(bout, role);
        FOR_FACTS (stage, bout->reading, bout->parts[role], "~stages/*") {
            if (!reading_find(bout->reading, stage->part, "set/boosts/*", stage->key)) {
                reading_derive(bout->reading, stage, "set/boosts/*", stage->value);
            }
        }
    }
}

static bool correct_stage(struct reading *reading, const struct fact *typed,
                          const struct fighter *fighter)
{
    struct fact *asked = reading_find(reading, typed->part, "set/boosts/*", typed->key);
    int excess = fighter->stages[stat_of(typed->key)] - (int)json_integer_value(typed->value);
    if (asked && excess != 0) {
        asked->value =
            json_integer(CLAMP(json_integer_value(asked->value) - excess, -STAGE_MAX, STAGE_MAX));
    }
    return excess != 0;
}

void bout_correct_stages(const struct bout *bout)
{
    struct reading *reading = bout->reading;
    bool has_moved = reading_get(reading, bout->parts[ATTACKER], "~stages/*") ||
                     reading_get(reading, bout->parts[DEFENDER], "~stages/*");
    for (int pass = 0; has_moved && pass < STAGE_CORRECTIONS; pass++) {
        const struct damage_reply *reply = bout_try(bout);
        has_moved = false;
        for (int role = 0; reply && role < ROLE_COUNT; role++) {
            FOR_FACTS (typed, reading, bout->parts[role], "~stages/*") {
                has_moved |= correct_stage(reading, typed, &reply->result.first.fighters[role]);
            }
        }
    }
}
