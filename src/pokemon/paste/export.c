/* The export format: a line that opens a set, then a line for each of its parts. */
#include <strings.h>

#include "reader.h"
#include "reckoner/base/text.h"

enum {
    SPD_OR_SPEED = STAT_COUNT, /* "Spd" is Speed among the old names of the special stats */
    OLD_SPA,
    OLD_SPD,
    STATS_ON_A_LINE = 8,
};

struct listed_stat {
    char *amount;
    int stat;
    char sign; /* of the nature, or 0 */
};

static int stat_named(struct reader *reader, const char *part, const char *name)
{
    static const struct choice names[] = {
        {"HP", STAT_HP},      {"Atk", STAT_ATK},    {"Def", STAT_DEF},     {"SpA", STAT_SPA},
        {"SpD", STAT_SPD},    {"Spe", STAT_SPE},    {"SAtk", OLD_SPA},     {"SDef", OLD_SPD},
        {"Spc", STAT_SPA},    {"Attack", STAT_ATK}, {"Defense", STAT_DEF}, {"Defence", STAT_DEF},
        {"Sp. Atk", OLD_SPA}, {"Sp. Def", OLD_SPD}, {"Speed", STAT_SPE},
    };
    static const struct choices stats = CHOICES("stat", names);
    const struct choice *found = choice_find(&stats, name, strlen(name));
    if (!found) {
        reader_fail(reader, PASTE_SYNTAX,
                    "Expected a number and a stat, as in \"252 Atk\", not %s.",
                    text_quoted(reader->arena, part));
        return STAT_HP;
    }
    return found->value == STAT_SPD && !strstr(name, "SpD") ? SPD_OR_SPEED : found->value;
}

/* Cuts "252+ Atk / 4 Def" up, and returns how many stats it lists. */
static size_t list_stats(struct reader *reader, char *rest,
                         struct listed_stat listed[STATS_ON_A_LINE])
{
    size_t count = 0;
    char separator = strchr(rest, '/') ? '/' : ',';
    while (rest && !reader->failed) {
        char *part = reader_next_part(&rest, separator);
        size_t digits = strspn(part, "0123456789.");
        char sign = (char)(part[digits] == '+' || part[digits] == '-' ? part[digits] : 0);
        if (!*part) {
            continue;
        }
        int stat = stat_named(reader, part, digits || sign ? part + digits : "");
        if (count == STATS_ON_A_LINE) {
            reader_fail(reader, PASTE_CONFLICT, "A stat is given twice.");
            break;
        }
        part[digits] = '\0';
        listed[count++] = (struct listed_stat){part, stat, sign};
    }
    return count;
}

static void settle_names(struct listed_stat *listed, size_t count, bool *has_old_names)
{
    bool has_speed = false;
    for (size_t index = 0; index < count; index++) {
        *has_old_names |= listed[index].stat == OLD_SPA || listed[index].stat == OLD_SPD;
        has_speed |= listed[index].stat == STAT_SPE;
    }
    int unsure = *has_old_names && !has_speed ? STAT_SPE : STAT_SPD;
    const int meanings[] = {[SPD_OR_SPEED] = unsure, [OLD_SPA] = STAT_SPA, [OLD_SPD] = STAT_SPD};
    for (size_t index = 0; index < count; index++) {
        if (listed[index].stat >= STAT_COUNT) {
            listed[index].stat = meanings[listed[index].stat];
        }
    }
}

static void take_nature_from_signs(struct reader *reader, const struct listed_stat *listed,
                                   size_t count)
{
    struct nature signs = {0};
    for (size_t index = 0; index < count; index++) {
        signs.plus = listed[index].sign == '+' ? listed[index].stat : signs.plus;
        signs.minus = listed[index].sign == '-' ? listed[index].stat : signs.minus;
    }
    const struct name_index *natures = &reader->dex->natures;
    for (size_t index = 0; signs.plus && !reader->set->nature && index < natures->count; index++) {
        const struct nature *nature = natures->entries[index].record;
        if (nature->plus == signs.plus && nature->minus == signs.minus) {
            reader->set->nature = nature;
        }
    }
    if ((signs.plus || signs.minus) && !reader->set->nature) {
        notes_add(reader->notes, reader->arena, "inactive",
                  "The signs among %s's EVs make no nature, so only a line that names one counts.",
                  reader->set->species->name);
    }
}

static void read_stats(struct reader *reader, char *value,
                       void (*read)(struct reader *, enum battle_stat, const char *))
{
    char *nature = value;
    value = reader_next_part(&nature, '(');
    if (nature) {
        set_read_nature(reader, reader_next_part(&nature, ')'));
    }
    struct listed_stat listed[STATS_ON_A_LINE];
    size_t count = list_stats(reader, value, listed);
    settle_names(listed, count, &reader->has_old_stat_names);
    for (size_t index = 0; index < count; index++) {
        read(reader, listed[index].stat, listed[index].amount);
    }
    take_nature_from_signs(reader, listed, count);
}

static void read_evs(struct reader *reader, char *value)
{
    read_stats(reader, value, set_read_ev);
}

static void read_stat_points(struct reader *reader, char *value)
{
    if (!(reader->generation & CHAMPIONS)) {
        reader_fail(reader, PASTE_UNSUPPORTED,
                    "Only Champions has stat points. Set `gen` to \"champions\".");
    }
    read_evs(reader, value);
}

static void read_ivs(struct reader *reader, char *value)
{
    read_stats(reader, value, set_read_iv);
}

/* A label with no reader is accepted, and has no bearing on damage. */
static const struct label {
    const char *folded;
    void (*read)(struct reader *reader, char *value);
} labels[] = {
    {"ability", set_read_ability},
    {"trait", set_read_ability},
    {"item", set_read_item},
    {"nature", set_read_nature},
    {"level", set_read_level},
    {"evs", read_evs},
    {"sps", read_stat_points},
    {"ivs", read_ivs},
    {"teratype", set_read_tera_type},
    {"gender", set_read_gender},
    {"dynamaxlevel", set_read_dynamax_level},
    {"hiddenpower", set_read_hidden_power},
    {"shiny"},
    {"happiness", set_read_happiness},
    {"friendship", set_read_happiness},
    {"pokeball"},
    {"gigantamax"},
};

static const struct label *label_named(const char *name, size_t length)
{
    struct folded folded;
    fold_name(name, length, &folded);
    for (size_t index = 0; index < COUNT_OF(labels); index++) {
        if (strcmp(folded.bytes, labels[index].folded) == 0) {
            return &labels[index];
        }
    }
    return NULL;
}

static bool has_set(struct reader *reader)
{
    if (!reader->set) {
        reader_fail(reader, PASTE_SYNTAX,
                    "This line belongs to a set, but no species comes before it.");
    }
    return reader->set != NULL;
}

static void read_labelled(struct reader *reader, const struct label *label, char *value)
{
    unsigned bit = 1U << (label - labels);
    if (reader->seen & bit) {
        reader_fail(reader, PASTE_CONFLICT,
                    "The set already has a line of this kind. Is a species missing above it?");
    }
    if (has_set(reader) && label->read) {
        reader->seen |= bit;
        label->read(reader, reader_trim(value));
    }
}

/* Returns the length of the mark that starts a move's line, or 0. */
static size_t bullet_length(const char *line)
{
    static const char *const bullets[] = {"-", "~", "*", "\u2022", "\u2013", "\u2014"};
    for (size_t index = 0; index < COUNT_OF(bullets); index++) {
        if (strncmp(line, bullets[index], strlen(bullets[index])) == 0) {
            return strlen(bullets[index]);
        }
    }
    return 0;
}

/* Returns where the word "Nature" stands in "Jolly Nature" or "Jolly Nature (+Spe, -SpA)". */
static char *nature_word(char *line)
{
    char *word = line + strcspn(line, " \t");
    word += strspn(word, " \t");
    if (strncasecmp(word, "nature", strlen("nature")) != 0) {
        return NULL;
    }
    const char *rest = word + strlen("nature");
    rest += strspn(rest, " \t");
    return !*rest || (rest[0] == '(' && (rest[1] == '+' || rest[1] == '-')) ? word : NULL;
}

/* Reads a line that is part of a set, or returns false, with the line whole, if it is not one. */
static bool read_part(struct reader *reader, char *line)
{
    char *colon = strchr(line, ':');
    const struct label *label = colon ? label_named(line, colon - line) : NULL;
    char *word = nature_word(line);
    if (bullet_length(line)) {
        if (has_set(reader)) {
            set_read_move(reader, reader_trim(line + bullet_length(line)));
        }
    } else if (label) {
        read_labelled(reader, label, colon + 1);
    } else if (reader_spells(line, "shiny") || reader_spells(line, "gigantamax")) {
        has_set(reader);
    } else if (word) {
        *word = '\0';
        read_labelled(reader, label_named("nature", strlen("nature")), line);
    } else if (line[0] == '[' && strchr(line, ']') && reader->set) {
        /* The newer export has "[Ability] @ Item" under the species. */
        char *item = line;
        set_read_ability(reader, reader_next_part(&item, '@'));
        if (item) {
            set_read_item(reader, reader_trim(item));
        }
    } else {
        return false;
    }
    return true;
}

struct opening {
    char *nickname;
    char *species;
    char *gender;
    char *item;
};

/* Cuts off the bracketed text that `text` ends with and returns it, or else returns NULL. */
static char *cut_brackets(char *text)
{
    size_t length = strlen(text);
    char *open = strrchr(text, '(');
    if (!open || text[length - 1] != ')') {
        return NULL;
    }
    text[length - 1] = '\0';
    *open = '\0';
    return reader_trim(open + 1);
}

/* Reads `Nickname (Species) (F) @ Item` from the right, since a nickname may hold anything. */
static struct opening cut_opening(char *line)
{
    char *nothing = line + strlen(line);
    struct opening opening = {nothing, NULL, nothing, nothing};
    char *at = strrchr(line, '@');
    if (at && (!strchr(at, ')') || reader_spells(at, "noitem"))) {
        *at = '\0';
        opening.item = reader_trim(at + 1);
    }
    char *rest = reader_trim(line);
    char *bracketed = cut_brackets(rest);
    if (bracketed && strlen(bracketed) == 1) {
        opening.gender = bracketed;
        rest = reader_trim(rest);
        bracketed = cut_brackets(rest);
    }
    opening.species = bracketed ? bracketed : reader_trim(rest);
    opening.nickname = bracketed ? reader_trim(rest) : nothing;
    return opening;
}

static void refuse_line(struct reader *reader, const char *line)
{
    reader_fail(reader, PASTE_SYNTAX,
                "Cannot read %s. Expected a species, a move after \"-\", a line such as "
                "\"Ability: Levitate\", or a title as \"=== Title ===\".",
                text_quoted(reader->arena, line));
}

void export_read_line(struct reader *reader, char *line, bool may_open)
{
    char *copy = arena_copy(reader->arena, line, strlen(line));
    if (!copy) {
        reader->failed = true;
        return;
    }
    struct opening opening = cut_opening(copy);
    bool is_species = dex_species(reader->dex, opening.species);
    /* Only a nickname can make a set's first line look like one of its others. */
    bool surely_opens = may_open && is_species && *opening.nickname;
    if (!surely_opens && read_part(reader, line)) {
        return;
    }
    size_t length = strlen(opening.species);
    if (!is_species && !*opening.item &&
        name_index_suggest(&reader->dex->species, opening.species, length).count == 0) {
        refuse_line(reader, line);
    }
    reader_start_set(reader, opening.species, opening.nickname);
    set_read_gender(reader, opening.gender);
    set_read_item(reader, opening.item);
}
