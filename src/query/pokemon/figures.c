/* The terms of a calc line that hold a number or a type: "+1", "252+ SpA", "(3 hits)". */
#include <ctype.h>
#include <strings.h>

#include "reading.h"
#include "reckoner/base/number.h"

#define IVS "ivs|iv"

static const char *const stat_words[STAT_COUNT] = {
    [STAT_HP] = "hp",
    [STAT_ATK] = "atk|attack",
    [STAT_DEF] = "def|defense|defence",
    [STAT_SPA] = "spa|spatk|satk|spc|special attack",
    [STAT_SPD] = "spd|spdef|sdef|special defense|special defence",
    [STAT_SPE] = "spe|speed",
};

struct stat_match {
    size_t count;
    int stat;
};

static struct stat_match match_stat(const struct line *line, size_t at)
{
    for (int stat = 0; stat < STAT_COUNT && !line_match(line, at, "speed boost"); stat++) {
        size_t count = line_match(line, at, stat_words[stat]);
        if (count > 0) {
            return (struct stat_match){count, stat};
        }
    }
    return (struct stat_match){0, STAT_IN_USE};
}

/* Returns `count`, or 0 if the line has given this number already. */
static size_t store(struct amount *amount, double value, size_t count)
{
    if (amount->given) {
        return 0;
    }
    *amount = (struct amount){true, value};
    return count;
}

static int sign_of(char mark)
{
    return mark == '+' ? 1 : mark == '-' ? -1 : 0;
}

/* In "252+Atk" the stat is the rest of the number's own word. */
static int joined_stat(const char *rest)
{
    struct folded folded;
    fold_name(rest, strlen(rest), &folded);
    struct word word = {rest, folded.bytes, .is_mark = folded.length == 0};
    return match_stat(&(struct line){rest, &word, 1}, 0).stat;
}

/* Tells whether a number with no stat can only be EVs: "252", "4+", or a part of "252/0". */
static bool is_bare_investment(const struct line *line, size_t at, const struct side_reading *side)
{
    const struct word *word = line_word(line, at);
    bool is_paired = line_match(line, at + 1, "/") || line_match(line, at - 1, "/");
    return !side->names[NAME_SPECIES] && (word->number == 252 || *word->suffix || is_paired);
}

/* Reads the " (SpD)" that names whose value a stat has under Wonder Room or Power Trick. */
static size_t match_source(const struct line *line, size_t at, int *stat)
{
    struct stat_match source = match_stat(line, at + 1);
    if (!line_match(line, at, "(") || source.count != 1 || !line_match(line, at + 2, ")")) {
        return 0;
    }
    *stat = source.stat;
    return 3;
}

static size_t match_investment(const struct line *line, size_t at, struct reading *reading)
{
    struct side_reading *side = &reading->sides[reading->role];
    const struct word *word = line_word(line, at);
    int sign = sign_of(*word->suffix);
    const char *rest = word->suffix + (sign != 0);
    struct stat_match named =
        *rest ? (struct stat_match){0, joined_stat(rest)} : match_stat(line, at + 1);
    size_t end = at + 1 + named.count;
    int stat = named.stat;
    if (stat != STAT_IN_USE) {
        side->printed |= 1U << stat;
        sign = sign ? sign : sign_of(line->text[line->words[end - 1].end - 1]);
        end += match_source(line, end, &stat);
        side->attack_source = named.stat == STAT_ATK ? stat : side->attack_source;
    } else if (*rest || !is_bare_investment(line, at, side)) {
        return 0;
    } else if (reading->role == DEFENDER && line_match(line, end, "/")) {
        stat = STAT_HP;
    }
    struct investment *investment = &side->stats[stat];
    if (line_match(line, end, IVS) && !sign) {
        return store(&investment->ivs, word->number, end + 1 - at);
    }
    const struct word *ivs = line_word(line, end);
    if (word_is_number(ivs) && line_match(line, end + 1, IVS)) {
        end += store(&investment->ivs, ivs->number, 2);
    }
    investment->nature_sign = sign;
    return stat == STAT_HP && sign ? 0 : store(&investment->evs, word->number, end - at);
}

/* Reads "max Atk", or with a nature "max+ Atk" or "max Atk+". */
static size_t match_maximum(const struct line *line, size_t at, struct reading *reading)
{
    struct side_reading *side = &reading->sides[reading->role];
    struct stat_match named = match_stat(line, at + 1);
    if (named.count == 0) {
        return 0;
    }
    int sign = sign_of(line->text[line->words[at].end - 1]);
    sign = sign ? sign : sign_of(line->text[line->words[at + named.count].end - 1]);
    if (named.stat == STAT_HP && sign) {
        return 0;
    }
    side->printed |= 1U << named.stat;
    side->maxed |= 1U << named.stat;
    side->stats[named.stat].nature_sign = sign;
    return store(&side->stats[named.stat].evs, reading->most_evs, 1 + named.count);
}

/* Reads "x5" or "5x" between the move and "vs"; elsewhere it may be a weakness. */
static size_t match_times(const struct line *line, size_t at, struct reading *reading)
{
    const struct word *word = line_word(line, at);
    double hits = word->number;
    bool follows = word->suffix && !word->is_signed && strcasecmp(word->suffix, "x") == 0;
    bool leads = tolower((unsigned char)*word->text) == 'x' &&
                 isdigit((unsigned char)word->text[1]) && number_parse(word->text + 1, &hits);
    bool has_move = reading->sides[reading->role].names[NAME_MOVE];
    return has_move && (follows || leads) ? store(&reading->hits, hits, 1) : 0;
}

/* "+1" raises the stat that the line is about, and "+1 Spe" the one named. */
static size_t match_stage(const struct line *line, size_t at, struct side_reading *side)
{
    struct stat_match named = match_stat(line, at + 1);
    const struct word *word = line_word(line, at);
    if (!word_is_number(word) || named.stat == STAT_HP) {
        return 0;
    }
    return store(&side->stats[named.stat].stage, word->number, 1 + named.count);
}

static size_t match_counted(const struct line *line, size_t at, struct reading *reading)
{
    const struct {
        const char *words;
        struct amount *amount;
    } nouns[] = {
        {"bp", &reading->power},
        {"hits|hit", &reading->hits},
        {"turns|turn", &reading->turns},
        {"spikes|layer of spikes|layers of spikes", &reading->spikes},
        {"allies fainted|ally fainted", &reading->sides[reading->role].allies_fainted},
    };
    for (size_t index = 0; index < COUNT_OF(nouns); index++) {
        size_t count = line_match(line, at + 1, nouns[index].words);
        if (count > 0) {
            return store(nouns[index].amount, line_word(line, at)->number, 1 + count);
        }
    }
    return 0;
}

static size_t match_number(const struct line *line, size_t at, struct reading *reading)
{
    struct side_reading *side = &reading->sides[reading->role];
    const struct word *word = line_word(line, at);
    if (word->is_signed) {
        return match_stage(line, at, side);
    }
    if (strcmp(word->suffix, "%") == 0) {
        size_t count = 1 + line_match(line, at + 1, "hp");
        return reading->is_alone ? 0 : store(&side->percent, word->number, count);
    }
    size_t count =
        word_is_number(word) && !reading->is_alone ? match_counted(line, at, reading) : 0;
    return count > 0 ? count : match_investment(line, at, reading);
}

/* A move's type is printed last in its brackets: "(Fire)" or "(100 BP Fire)". */
static size_t match_move_type(const struct line *line, size_t at, struct reading *reading)
{
    struct match type = line_choice(line, at, &move_type_choices);
    if (type.count == 0 || reading->move_type || !reading->sides[reading->role].names[NAME_MOVE] ||
        !line_match(line, at - 1, "(|bp") || !line_match(line, at + 1, ")")) {
        return 0;
    }
    reading->move_type = type.name;
    return 1;
}

size_t pokemon_match_figure(const struct line *line, size_t at, struct reading *reading)
{
    struct side_reading *side = &reading->sides[reading->role];
    const struct word *next = line_word(line, at + 1);
    if (match_times(line, at, reading)) {
        return 1;
    }
    if (line_match(line, at, "max")) {
        return match_maximum(line, at, reading);
    }
    if (line_word(line, at)->suffix) {
        return match_number(line, at, reading);
    }
    if (line_match(line, at, "lvl|lv|level") && word_is_number(next)) {
        return store(&side->level, next->number, 2);
    }
    if (!line_match(line, at, "tera")) {
        return match_move_type(line, at, reading);
    }
    struct match type = line_choice(line, at + 1, &type_choices);
    if (type.count == 0 || side->tera_type) {
        return 0;
    }
    side->tera_type = type.name;
    return 2;
}
