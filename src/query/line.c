#include "reckoner/query/line.h"

#include <ctype.h>
#include <strings.h>
#include <utf8proc.h>

#include "reckoner/base/number.h"
#include "reckoner/base/text.h"

#define DIGITS "0123456789"

/* Folds what a phone or a forum makes of spaces, line ends, quotes and dashes. */
static char *normalise(struct arena *arena, const char *typed)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_COMPOSE |
                                      UTF8PROC_IGNORE | UTF8PROC_LUMP | UTF8PROC_STRIPCC;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)typed;
    utf8proc_ssize_t count = utf8proc_decompose(bytes, 0, NULL, 0, options);
    utf8proc_int32_t *buffer =
        count < 0 ? NULL : ARENA_ARRAY(arena, utf8proc_int32_t, (size_t)count + 1);
    if (!buffer || utf8proc_decompose(bytes, 0, buffer, count, options) < 0 ||
        utf8proc_reencode(buffer, count, options) < 0) {
        return NULL;
    }
    return (char *)buffer;
}

/* Each replacement is padded with spaces, so that the words keep their places. */
static void replace_all(char *text, const char *old, const char *new)
{
    for (char *found = strstr(text, old); found; found = strstr(found, old)) {
        for (size_t index = 0; old[index]; index++) {
            found[index] = index < strlen(new) ? new[index] : ' ';
        }
    }
}

/* Blanks a quotation's > and whatever pairs of marks wrap the whole line. */
static void unwrap(char *text)
{
    size_t start = strspn(text, "> ");
    size_t end = strlen(text);
    memset(text, ' ', start);
    while (start + 1 < end) {
        if (text[end - 1] == ' ') {
            end--;
        } else if (text[start] == text[end - 1] && strchr("*_|\"'", text[start])) {
            text[start++] = ' ';
            text[--end] = ' ';
        } else {
            break;
        }
    }
}

struct line line_make(struct arena *arena, const char *typed)
{
    char *text = normalise(arena, typed);
    if (!text) {
        return (struct line){""};
    }
    replace_all(text, "`", "");
    replace_all(text, "**", "");
    replace_all(text, "≥", ">=");
    replace_all(text, "×", "x");
    unwrap(text);
    return (struct line){text};
}

/* A comma between digits, and an equals sign among dice (`2d6ro=1`), belong to their word. */
static bool separates(const char *word, size_t offset, const char *marks)
{
    char mark = word[offset];
    if (!strchr(marks, mark)) {
        return false;
    }
    if (mark == ',') {
        return offset == 0 || !isdigit((unsigned char)word[offset - 1]) ||
               !isdigit((unsigned char)word[offset + 1]);
    }
    return mark != '=' || strcspn(word, DIGITS) > offset;
}

static size_t measure_word(const char *word, const char *marks)
{
    static const char *const often_joined[] = {"ac", "dc", "hp", "crit", "lv", "lvl", "level"};
    for (size_t index = 0; index < COUNT_OF(often_joined); index++) {
        size_t length = strlen(often_joined[index]);
        if (strncasecmp(word, often_joined[index], length) == 0 &&
            isdigit((unsigned char)word[length])) {
            return length;
        }
    }
    if (strncasecmp(word, "vs.", strlen("vs.")) == 0) {
        return strlen("vs.");
    }
    /* As in "gen9ou". */
    if (strncasecmp(word, "gen", strlen("gen")) == 0 && isdigit((unsigned char)word[3])) {
        return strlen("gen") + strspn(word + strlen("gen"), DIGITS);
    }
    size_t length = 0;
    while (word[length] && word[length] != ' ' && !separates(word, length, marks)) {
        length++;
    }
    return MAX(length, 1);
}

static void read_number(struct word *word)
{
    size_t sign = *word->text == '+' || *word->text == '-';
    size_t length = sign + strspn(word->text + sign, DIGITS);
    if (length == sign) {
        return;
    }
    if (word->text[length] == '.' && isdigit((unsigned char)word->text[length + 1])) {
        length += 1 + strspn(word->text + length + 1, DIGITS);
    }
    char digits[NUMBER_CAPACITY] = {0};
    word->is_signed = sign;
    if (length < sizeof digits && number_parse(memcpy(digits, word->text, length), &word->number)) {
        word->suffix = word->text + length;
    }
}

static bool make_word(struct word *word, struct arena *arena, const char *text, size_t length)
{
    struct folded folded;
    fold_name(text, length, &folded);
    word->text = arena_copy(arena, text, length);
    word->folded = arena_copy(arena, folded.bytes, folded.length);
    if (!word->text || !word->folded) {
        return false;
    }
    word->is_mark = ispunct((unsigned char)*word->folded) || folded.length == 0;
    read_number(word);
    return true;
}

void line_split(struct line *line, struct arena *arena, const char *marks)
{
    size_t start = line->next > 0 ? line->words[line->next - 1].end : line->start;
    *line = (struct line){line->text, .start = start};
    for (start += strspn(line->text + start, " "); line->text[start];) {
        size_t end = start + measure_word(line->text + start, marks);
        struct word word = {.start = start, .end = end};
        struct word *words = arena_extend(arena, line->words, line->count, sizeof word);
        if (!words || !make_word(&word, arena, line->text + start, end - start)) {
            return;
        }
        line->words = words;
        line->words[line->count++] = word;
        start = end + strspn(line->text + end, " ");
    }
}

const struct word *line_word(const struct line *line, size_t index)
{
    static const struct word none = {"", "", .is_mark = true};
    return index < line->count ? &line->words[index] : &none;
}

const char *line_slice(const struct line *line, struct arena *arena, size_t first, size_t count)
{
    size_t start = line->words[first].start;
    const char *copy =
        arena_copy(arena, line->text + start, line->words[first + count - 1].end - start);
    return copy ? copy : "";
}

static const char *skip_punctuation(const char *phrase)
{
    while (*phrase && *phrase != '|' && !isalnum((unsigned char)*phrase)) {
        phrase++;
    }
    return phrase;
}

/* A phrase that starts with a mark, such as ";" or "-d", must be typed just so. */
static size_t match_part(const struct line *line, size_t first, const char *phrase)
{
    if (ispunct((unsigned char)*phrase)) {
        const char *typed = line_word(line, first)->text;
        size_t length = strcspn(phrase, "|");
        return strncasecmp(typed, phrase, length) == 0 && typed[length] == '\0';
    }
    for (size_t index = first;; index++) {
        const struct word *word = line_word(line, index);
        if (word->is_mark || word->is_signed) {
            return 0;
        }
        for (const char *letter = word->folded; *letter; letter++) {
            if (*phrase == '|' || tolower((unsigned char)*phrase) != (unsigned char)*letter) {
                return 0;
            }
            phrase = skip_punctuation(phrase + 1);
        }
        if (*phrase == '\0' || *phrase == '|') {
            return index + 1 - first;
        }
    }
}

size_t line_match(const struct line *line, size_t index, const char *phrase)
{
    size_t longest = 0;
    while (phrase) {
        size_t count = match_part(line, index, phrase);
        const char *bar = strchr(phrase, '|');
        longest = MAX(longest, count);
        phrase = bar ? bar + 1 : NULL;
    }
    return longest;
}

bool line_take(struct line *line, const char *phrase)
{
    size_t count = line_match(line, line->next, phrase);
    line->next += count;
    return count > 0;
}

size_t line_find(const struct line *line, const char *phrase)
{
    size_t index = line->next;
    while (index < line->count && !line_match(line, index, phrase)) {
        index++;
    }
    return index;
}

/* Folding would swallow any mark or sign, so a name may hold only those that real names have. */
static bool may_be_name(const struct line *line, size_t first, size_t count)
{
    bool is_open = false;
    for (size_t index = first; index < first + count; index++) {
        const struct word *word = line_word(line, index);
        if (word->is_signed || (word->is_mark && index == first) || index >= line->count) {
            return false;
        }
        if (line_match(line, index, "(|[")) {
            is_open = true;
        } else if (is_open && line_match(line, index, ")|]")) {
            is_open = false;
        } else if (word->is_mark &&
                   (index + 1 == first + count || !line_match(line, index, ":|-|,"))) {
            return false;
        }
    }
    return !is_open;
}

const void *line_record(const struct line *line, size_t first, size_t count,
                        const struct name_index *index)
{
    if (first + count > line->count) {
        return NULL;
    }
    size_t start = line->words[first].start;
    size_t length = line->words[first + count - 1].end - start;
    const void *record = name_index_find(index, line->text + start, length);
    return record && may_be_name(line, first, count) ? record : NULL;
}

struct match line_name(const struct line *line, size_t first, const struct name_index *index)
{
    for (size_t count = LONGEST_NAME; count > 0; count--) {
        const char *const *record = line_record(line, first, count, index);
        if (record) {
            return (struct match){count, *record, record};
        }
    }
    return (struct match){0};
}

struct match line_choice(const struct line *line, size_t first, const struct choices *choices)
{
    struct match best = {0};
    for (size_t index = 0; index < choices->count; index++) {
        const struct choice *choice = &choices->items[index];
        size_t count = line_match(line, first, choice->name);
        if (count > best.count) {
            best = (struct match){count, choice_name(choices, choice->value), choice};
        }
    }
    return best;
}

bool word_is_number(const struct word *word)
{
    return word->suffix && *word->suffix == '\0';
}

bool word_as_range(const struct word *word, double range[2])
{
    range[0] = word->number;
    return word->suffix && !word->is_signed && *word->suffix == '-' &&
           isdigit((unsigned char)word->suffix[1]) && number_parse(word->suffix + 1, &range[1]);
}
