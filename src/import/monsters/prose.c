#include "prose.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

#define DIGITS "0123456789"

enum {
    LONGEST_TEXT = 10000, /* bytes; the longest action in print has under half as many */
    GREATEST_NUMBER = 10000,
};

static const struct {
    const char *typed;
    const char *meant;
} spellings[] = {
    {"\u2212", "-"},    {"\u2013", "-"}, {"\u2014", ","}, {"--", ","},      {"\u2019", "'"},
    {"&amp;", " and "}, {"&", " and "},  {"\n\n", "."},   {"w/", " with "},
};

static const char *respell(struct arena *arena, const char *typed)
{
    struct text text = text_make(arena);
    for (const char *at = typed; *at && at < typed + LONGEST_TEXT;) {
        size_t row = 0;
        while (row < COUNT_OF(spellings) &&
               strncmp(at, spellings[row].typed, strlen(spellings[row].typed)) != 0) {
            row++;
        }
        bool ends_word = *at == 'w' && at > typed && isalpha((unsigned char)at[-1]);
        if (row < COUNT_OF(spellings) && !ends_word) {
            text_add(&text, spellings[row].meant);
            at += strlen(spellings[row].typed);
        } else {
            text_add_char(&text, *at);
            at++;
        }
    }
    return text_string(&text);
}

static int read_number(const char **at)
{
    char *end = NULL;
    long number = strtol(*at, &end, 10);
    *at = end;
    return (int)CLAMP(number, -GREATEST_NUMBER, GREATEST_NUMBER);
}

/* The 3 of "2d6 + 3 (1d6)" and of "2d6 + 3d6" starts another figure. */
static int read_bonus(const char **at)
{
    const char *sign = *at + strspn(*at, " ");
    if (*sign != '+' && *sign != '-') {
        return 0;
    }
    const char *digits = sign + 1 + strspn(sign + 1, " ");
    const char *end = digits + strspn(digits, DIGITS);
    if (end == digits || *end == 'd' || end[strspn(end, " ")] == '(') {
        return 0;
    }
    *at = digits;
    return *sign == '-' ? -read_number(at) : read_number(at);
}

static struct word read_figure(struct arena *arena, const char **at)
{
    int count = read_number(at);
    if (tolower((unsigned char)**at) != 'd' || !isdigit((unsigned char)(*at)[1])) {
        return (struct word){text_format(arena, "%d", count), WORD_NUMBER, count};
    }
    ++*at;
    int sides = read_number(at);
    int bonus = read_bonus(at);
    const char *text = bonus ? text_format(arena, "%dd%d%+d", count, sides, bonus)
                             : text_format(arena, "%dd%d", count, sides);
    return (struct word){text, WORD_DICE, count * (sides + 1) / 2 + bonus};
}

static struct word read_letters(struct arena *arena, const char **at)
{
    static const char *const numbers[] = {"one", "two",   "three", "four", "five",
                                          "six", "seven", "eight", "nine", "ten"};
    struct text letters = text_make(arena);
    while (isalpha((unsigned char)**at)) {
        text_add_char(&letters, (char)tolower((unsigned char)**at));
        *at += (*at)[1] == '\'' ? 2 : 1;
    }
    struct word word = {text_string(&letters)};
    for (int index = 0; index < (int)COUNT_OF(numbers); index++) {
        if (strcmp(word.text, numbers[index]) == 0) {
            word = (struct word){word.text, WORD_NUMBER, index + 1};
        }
    }
    bool is_short = strcmp(word.text, "ft") == 0 || strcmp(word.text, "vs") == 0;
    if (is_short && **at == '.' && !isupper((unsigned char)(*at)[1 + strspn(*at + 1, " ")])) {
        ++*at;
    }
    return word;
}

/* A word with no text stands for a character that means nothing. */
static struct word read_word(struct arena *arena, const char *text, const char **at)
{
    const char *start = *at;
    bool is_negative = *start == '-' && start > text && strchr(" :", start[-1]);
    if (isdigit((unsigned char)start[is_negative])) {
        return read_figure(arena, at);
    }
    if (isalpha((unsigned char)*start)) {
        return read_letters(arena, at);
    }
    ++*at;
    return (struct word){strchr(".,:;()+/", *start) ? arena_copy(arena, start, 1) : NULL};
}

struct prose prose_split(struct arena *arena, const char *text)
{
    static const struct word none = {""};
    /* Text from a PDF has ligatures, such as the one that starts "fire". */
    char *plain = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)text);
    arena->failed |= !plain;
    text = respell(arena, plain ? plain : "");
    free(plain);
    struct word *words = ARENA_ARRAY(arena, struct word, strlen(text) + 1);
    size_t count = 0;
    for (const char *at = text; words && *at;) {
        const char *typed = at;
        words[count] = read_word(arena, text, &at);
        words[count].typed = typed;
        words[count].typed_end = at;
        count += words[count].text != NULL;
    }
    return words ? (struct prose){words, words + count} : (struct prose){&none, &none};
}

const char *prose_text(struct arena *arena, struct prose prose)
{
    return text_format(arena, "%.*s", (int)(prose.end[-1].typed_end - prose.start->typed),
                       prose.start->typed);
}

static bool word_matches(const struct word *word, const char *wanted, size_t length)
{
    if (*wanted == '#' || *wanted == '*') {
        return *wanted == '*' || word->kind == WORD_NUMBER;
    }
    return *word->text == *wanted && strncmp(word->text, wanted, length) == 0 &&
           word->text[length] == '\0';
}

/* Returns the number of words in the first phrase of a pattern, if it comes next; otherwise 0. */
static size_t match_phrase(struct prose prose, const char *phrase)
{
    for (size_t count = 0; prose.start + count < prose.end; count++) {
        size_t length = strcspn(phrase, " |");
        if (!word_matches(&prose.start[count], phrase, length)) {
            return 0;
        }
        if (phrase[length] != ' ') {
            return count + 1;
        }
        phrase += length + 1;
    }
    return 0;
}

bool prose_take(struct prose *prose, const char *pattern)
{
    size_t count = 0;
    for (const char *phrase = pattern; phrase && count == 0; phrase = strchr(phrase, '|')) {
        phrase += *phrase == '|';
        count = match_phrase(*prose, phrase);
    }
    prose->start += count;
    return count > 0;
}

bool prose_starts(struct prose prose, const char *pattern)
{
    return prose_take(&prose, pattern);
}

const struct word *prose_find(struct prose prose, const char *pattern)
{
    while (!prose_is_empty(prose) && !prose_starts(prose, pattern)) {
        prose.start++;
    }
    return prose_is_empty(prose) ? prose.end : prose.start;
}

bool prose_has(struct prose prose, const char *pattern)
{
    return prose_find(prose, pattern) < prose.end;
}

struct prose prose_until(struct prose prose, const char *pattern)
{
    return prose_before(prose, prose_find(prose, pattern));
}

struct prose prose_after(struct prose prose, const char *pattern)
{
    prose.start = prose_find(prose, pattern);
    prose_take(&prose, pattern);
    return prose;
}

int prose_number(struct prose prose, const char *pattern)
{
    struct prose match = {prose_find(prose, pattern), prose_after(prose, pattern).start};
    const struct word *number = prose_find(match, "#");
    return number < match.end ? number->number : 0;
}

struct prose prose_sentence(struct prose prose, const struct word *word)
{
    const struct word *start = word;
    while (start > prose.start && *start[-1].text != '.') {
        start--;
    }
    return prose_until(prose_from(prose, start), ".");
}

struct prose prose_cut(struct prose *prose, const char *separator)
{
    struct prose part = prose_until(*prose, separator);
    prose->start = part.end;
    prose_take(prose, separator);
    return part;
}
