/* Building a set, value by value, in whichever format the values came. */
#include "reader.h"

#include "reckoner/base/text.h"

static struct team *team_in_hand(struct reader *reader)
{
    struct paste *paste = reader->paste;
    if (paste->count == 0 || reader->starts_team) {
        struct team *teams = arena_extend(reader->arena, paste->teams, paste->count, sizeof *teams);
        if (!teams) {
            return NULL;
        }
        paste->teams = teams;
        teams[paste->count++] = reader->next_team;
        reader->next_team = (struct team){0};
        reader->starts_team = false;
    }
    return &paste->teams[paste->count - 1];
}

void reader_start_set(struct reader *reader, char *species, const char *nickname)
{
    reader_end_set(reader);
    const struct species *record = reader_find(reader, &reader->dex->species, "species", species);
    struct team *team = team_in_hand(reader);
    struct pokemon *sets =
        team ? arena_extend(reader->arena, team->sets, team->count, sizeof *sets) : NULL;
    if (!sets) {
        reader->failed = true;
    } else if (team->count == reader->most_in_team || reader->set_count == reader->most_sets) {
        reader_fail(reader, PASTE_OUT_OF_RANGE, "A team may have %zu sets, and a paste %zu.",
                    reader->most_in_team, reader->most_sets);
    } else if (text_count_characters(nickname, strlen(nickname)) > NICKNAME_MAX) {
        reader_fail(reader, PASTE_OUT_OF_RANGE, "A nickname may have %d characters.", NICKNAME_MAX);
    } else if (record) {
        team->sets = sets;
        reader->set = &sets[team->count++];
        reader->set_count++;
        *reader->set = (struct pokemon){
            .species = record,
            .nickname = *nickname ? nickname : NULL,
            .level = reader->default_level,
            .given.level = reader->default_level != 0,
            .dynamax_level = DYNAMAX_LEVEL_MAX,
        };
    }
}

/* Gens 1-2 have one number for both special stats. */
static void pair_specials(struct reader *reader, struct spread *spread)
{
    if (!spread->given[STAT_SPA] && !spread->given[STAT_SPD]) {
        return;
    }
    int special = spread->values[spread->given[STAT_SPA] ? STAT_SPA : STAT_SPD];
    if (spread->given[STAT_SPD] && spread->values[STAT_SPD] != special) {
        notes_add(reader->notes, reader->arena, "oneSpecialStat",
                  "Gens 1-2 have one number for SpA and SpD, so %s's SpA serves for both.",
                  reader->set->species->name);
    }
    for (int stat = STAT_SPA; stat <= STAT_SPD; stat++) {
        spread->values[stat] = special;
        spread->given[stat] = true;
    }
}

/* Where EVs are full by default, a stat that a list of them leaves out has none. */
static void zero_unlisted(struct spread *evs)
{
    bool has_any = memchr(evs->given, true, sizeof evs->given);
    for (int stat = 0; has_any && stat < STAT_COUNT; stat++) {
        evs->given[stat] = true;
    }
}

static void type_hidden_power(struct reader *reader)
{
    const struct pokemon_move *plain = dex_move(reader->dex, "Hidden Power");
    const struct pokemon_move *typed =
        dex_move(reader->dex, text_format(reader->arena, "Hidden Power %s", reader->hidden_power));
    for (int index = 0; typed && index < reader->set->move_count; index++) {
        if (reader->set->moves[index].move == plain) {
            reader->set->moves[index].move = typed;
        }
    }
}

void reader_end_set(struct reader *reader)
{
    if (!reader->set) {
        return;
    }
    if (reader->generation & GENS(1, 2)) {
        pair_specials(reader, &reader->set->evs);
        pair_specials(reader, &reader->set->ivs);
        zero_unlisted(&reader->set->evs);
    }
    if (reader->hidden_power) {
        type_hidden_power(reader);
    }
    pokemon_fill_defaults(reader->set, reader->dex->generation);
    reader->set = NULL;
    reader->seen = 0;
    reader->hidden_power = NULL;
    reader->has_old_stat_names = false;
}

/* Tells whether a value is to be taken. One that the generation has no place for gets a note. */
static bool takes(struct reader *reader, const char *value, unsigned generations, const char *what)
{
    if (reader->failed || !*value || reader_spells(value, "none") ||
        reader_spells(value, "noability") || reader_spells(value, "noitem") ||
        reader_spells(value, "selectability")) {
        return false;
    }
    if (!(reader->generation & generations)) {
        notes_add(reader->notes, reader->arena, "leftOut",
                  "Gen %s has no %s, so they are left out.",
                  choice_name(&generation_choices, reader->dex->generation), what);
    }
    return reader->generation & generations;
}

void set_read_item(struct reader *reader, char *value)
{
    if (takes(reader, value, SINCE(2), "items")) {
        reader->set->item = reader_find(reader, &reader->dex->items, "item", value);
    }
}

void set_read_ability(struct reader *reader, char *value)
{
    if (takes(reader, value, SINCE(3), "abilities")) {
        reader->set->ability = reader_find(reader, &reader->dex->abilities, "ability", value);
    }
}

void set_read_nature(struct reader *reader, char *value)
{
    if (takes(reader, value, SINCE(3), "natures")) {
        reader->set->nature = reader_find(reader, &reader->dex->natures, "nature", value);
    }
}

void set_read_gender(struct reader *reader, char *value)
{
    if (takes(reader, value, SINCE(2), "genders")) {
        const struct choice *gender = choice_find(&gender_choices, value, strlen(value));
        if (gender) {
            reader->set->gender = gender->value;
        } else {
            reader_fail(reader, PASTE_UNKNOWN_NAME, "A gender is M, F or N, not %s.",
                        text_quoted(reader->arena, value));
        }
    }
}

void set_read_level(struct reader *reader, char *value)
{
    if (!takes(reader, value, SINCE(1), "levels")) {
        return;
    }
    int level = reader_number(reader, value, "A level", 1, LEVEL_MAX);
    if (level == CHAMPIONS_LEVEL || takes(reader, value, GENS(1, 9), "levels other than 50")) {
        reader->set->level = level;
        reader->set->given.level = true;
    }
}

void set_read_tera_type(struct reader *reader, char *value)
{
    if (takes(reader, value, GEN(9), "Tera types")) {
        const struct type_record *type = reader_find(reader, &reader->dex->types, "type", value);
        reader->set->tera_type = type ? type->type : TYPE_NONE;
        reader->set->given.is_terastallized = true;
    }
}

void set_read_dynamax_level(struct reader *reader, char *value)
{
    if (takes(reader, value, GEN(8), "Dynamax levels")) {
        reader->set->dynamax_level =
            reader_number(reader, value, "A Dynamax level", 0, DYNAMAX_LEVEL_MAX);
    }
}

void set_read_happiness(struct reader *reader, char *value)
{
    if (takes(reader, value, SINCE(2), "happiness values")) {
        reader->set->happiness = reader_number(reader, value, "Happiness", 0, HAPPINESS_MAX);
        reader->set->given.happiness = true;
    }
}

void set_read_hidden_power(struct reader *reader, char *value)
{
    if (takes(reader, value, GENS(2, 9), "Hidden Power types")) {
        const struct type_record *type = reader_find(reader, &reader->dex->types, "type", value);
        reader->hidden_power = type ? type->name : NULL;
    }
}

void set_read_move(struct reader *reader, char *value)
{
    if (!takes(reader, value, SINCE(1), "moves")) {
        return;
    }
    const struct pokemon_move *move = reader_find(reader, &reader->dex->moves, "move", value);
    if (reader->set->move_count == SET_MOVES_MAX) {
        reader_fail(reader, PASTE_OUT_OF_RANGE, "A set may have %d moves.", SET_MOVES_MAX);
    } else if (move) {
        reader->set->moves[reader->set->move_count++] =
            (struct move_choice){.move = move, .uses = 1};
    }
}

static void set_stat(struct reader *reader, struct spread *spread, enum battle_stat stat, int value)
{
    if (spread->given[stat]) {
        reader_fail(reader, PASTE_CONFLICT, "%s is given twice.", stat_label(stat));
    }
    spread->values[stat] = value;
    spread->given[stat] = true;
}

void set_read_ev(struct reader *reader, enum battle_stat stat, const char *value)
{
    if (takes(reader, value, SINCE(1), "EVs")) {
        int amount = reader->generation & CHAMPIONS
                         ? reader_number(reader, value, "In Champions, a stat's points", 0,
                                         CHAMPIONS_POINTS_MAX)
                         : reader_number(reader, value, "An EV", 0, EV_MAX);
        set_stat(reader, &reader->set->evs, stat, amount);
    }
}

void set_read_iv(struct reader *reader, enum battle_stat stat, const char *value)
{
    if (takes(reader, value, GENS(1, 9), "IVs")) {
        set_stat(reader, &reader->set->ivs, stat, reader_number(reader, value, "An IV", 0, IV_MAX));
    }
}
