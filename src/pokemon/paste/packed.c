/* The packed format: a team on one line, its sets joined by "]" and their fields by "|". */
#include <string.h>

#include "reader.h"

enum packed_field {
    PACKED_NAME,
    PACKED_SPECIES,
    PACKED_ITEM,
    PACKED_ABILITY,
    PACKED_MOVES,
    PACKED_NATURE,
    PACKED_EVS,
    PACKED_GENDER,
    PACKED_IVS,
    PACKED_SHINY,
    PACKED_LEVEL,
    PACKED_EXTRAS,
    PACKED_FIELD_COUNT,
};

/* The extras: happiness, Hidden Power's type, ball, Gigantamax, Dynamax level, Tera type. */
static void (*const extras[])(struct reader *reader, char *value) = {
    set_read_happiness,     set_read_hidden_power, NULL, NULL,
    set_read_dynamax_level, set_read_tera_type,
};

static size_t count_bars(const char *text)
{
    size_t count = 0;
    for (; *text; text++) {
        count += *text == '|';
    }
    return count;
}

bool packed_is_team(const char *line)
{
    /* A nickname may have a few bars of its own. */
    return count_bars(line) >= PACKED_NATURE;
}

static void read_stats(struct reader *reader, char *rest,
                       void (*read)(struct reader *, enum battle_stat, const char *))
{
    for (int stat = 0; rest && stat < STAT_COUNT; stat++) {
        read(reader, stat, reader_next_part(&rest, ','));
    }
    if (rest) {
        reader_fail(reader, PASTE_SYNTAX, "A packed set lists more than six stats.");
    }
}

/* A species lists its usual abilities, then the hidden one, and last any that an event gives. */
static int hidden_slot(const struct species *species)
{
    enum {
        MOST_USUAL = 2
    };
    int slot = MIN(species->ability_count - 1, MOST_USUAL);
    return slot > 0 && species->abilities[slot]->effect == ABILITY_BATTLE_BOND ? slot - 1 : slot;
}

/* Older teams give the ability's slot: 0, 1, H for the hidden one, or S for an event's. */
static void read_packed_ability(struct reader *reader, char *value)
{
    const struct species *species = reader->set->species;
    if (strlen(value) != 1 || !strchr("01HS", *value)) {
        set_read_ability(reader, value);
    } else if (species->ability_count > 0) {
        int last = species->ability_count - 1;
        int slot = *value == 'H' ? hidden_slot(species) : *value == 'S' ? last : *value - '0';
        reader->set->ability = species->abilities[MIN(slot, last)];
    }
}

static void read_packed_set(struct reader *reader, char *rest)
{
    if (count_bars(rest) != PACKED_FIELD_COUNT - 1) {
        reader_fail(reader, PASTE_SYNTAX, "A packed set has %d fields between bars, not %zu.",
                    PACKED_FIELD_COUNT, count_bars(rest) + 1);
        return;
    }
    char *fields[PACKED_FIELD_COUNT];
    for (int index = 0; index < PACKED_FIELD_COUNT; index++) {
        fields[index] = reader_next_part(&rest, '|');
    }
    bool is_nicknamed = *fields[PACKED_SPECIES];
    reader_start_set(reader, fields[is_nicknamed ? PACKED_SPECIES : PACKED_NAME],
                     is_nicknamed ? fields[PACKED_NAME] : "");
    if (reader->failed) {
        return;
    }
    set_read_item(reader, fields[PACKED_ITEM]);
    read_packed_ability(reader, fields[PACKED_ABILITY]);
    for (rest = fields[PACKED_MOVES]; rest;) {
        set_read_move(reader, reader_next_part(&rest, ','));
    }
    set_read_nature(reader, fields[PACKED_NATURE]);
    read_stats(reader, fields[PACKED_EVS], set_read_ev);
    set_read_gender(reader, fields[PACKED_GENDER]);
    read_stats(reader, fields[PACKED_IVS], set_read_iv);
    set_read_level(reader, fields[PACKED_LEVEL]);
    rest = fields[PACKED_EXTRAS];
    for (size_t index = 0; rest && index < COUNT_OF(extras); index++) {
        char *value = reader_next_part(&rest, ',');
        if (extras[index]) {
            extras[index](reader, value);
        }
    }
    reader_end_set(reader);
}

void packed_read_line(struct reader *reader, char *line)
{
    /* A replay's team sheet starts "|showteam|p1|", and a stored team "format]name|". */
    if (strncmp(line, "|showteam|", strlen("|showteam|")) == 0) {
        for (int skipped = 0; skipped < 3; skipped++) {
            reader_next_part(&line, '|');
        }
        reader->starts_team = true;
    } else if (line[strcspn(line, "]|")] == ']') {
        reader->next_team.format = reader_next_part(&line, ']');
        reader->next_team.name = reader_next_part(&line, '|');
        reader->starts_team = true;
    }
    reader->starts_team |= strchr(line, ']') != NULL;
    while (line && !reader->failed) {
        char *set = reader_next_part(&line, ']');
        if (*set) {
            read_packed_set(reader, set);
        }
    }
}
