#include "tokens.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>
#include <utf8proc.h>

#include "reckoner/base/hash.h"
#include "reckoner/base/number.h"
#include "reckoner/dnd/dice.h"

#define DIGITS "0123456789"

enum {
    LONGEST_NAME = 7 /* in words */
};

/* Folds what a phone or a forum makes of spaces, line ends, quotes and dashes. */
static char *normalise(struct arena *arena, const char *typed)
{
    size_t plain = 0;
    while (typed[plain] >= ' ' && typed[plain] <= '~') {
        plain++;
    }
    if (!typed[plain]) {
        return arena_copy(arena, typed, plain);
    }
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_COMPOSE |
                                      UTF8PROC_IGNORE | UTF8PROC_LUMP | UTF8PROC_STRIPCC;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)typed;
    utf8proc_ssize_t count = MAX(utf8proc_decompose(bytes, 0, NULL, 0, options), 0);
    utf8proc_int32_t *buffer = ARENA_ARRAY(arena, utf8proc_int32_t, (size_t)count + 1);
    if (buffer && count > 0) {
        utf8proc_decompose(bytes, 0, buffer, count, options);
        utf8proc_reencode(buffer, count, options);
    }
    return (char *)buffer;
}

/* Each replacement is padded with spaces, so that the words keep their places. */
static void replace_all(char *text, const char *old, const char *new)
{
    for (char *found = strstr(text, old); found; found = strstr(found, old)) {
        memset(found, ' ', strlen(old));
        memcpy(found, new, strcspn(new, " "));
    }
}

/* Blanks a quotation's >, the pairs of marks that wrap the whole line, and a command's ! or /. */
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
    memset(text + start, ' ', strspn(text + start, "!/"));
}

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

static bool is_digit(char byte)
{
    return isdigit((unsigned char)byte);
}

/* The "s" of a possessive is a word of its own. */
static size_t measure_word(const char *text)
{
    size_t length = 1;
    while (is_letter(text[length]) || (text[length] == '\'' && is_letter(text[length + 1]) &&
                                       (is_letter(text[length + 2]) || text[length + 1] == 't'))) {
        length++;
    }
    return length;
}

/* A comparison after a number asks about the total, except in Foundry's "4d8x4=8". */
static bool takes_comparison(const char *text, size_t length)
{
    size_t start = length;
    while (is_digit(text[start - 1])) {
        start--;
    }
    return start == length || tolower(text[start - 1]) == 'x';
}

/* The core's scanner says where the term stops and a word starts, as in "2d6fire". */
static size_t measure_dice(struct arena *arena, const char *text)
{
    size_t length = strspn(text, DIGITS);
    if (tolower(text[length]) != 'd' || !(is_digit(text[length + 1]) || text[length + 1] == '%')) {
        return 0;
    }
    length += 2 + strspn(text + length + 2, DIGITS);
    size_t plain = length;
    while (isalnum((unsigned char)text[length]) || text[length] == '!' ||
           (text[length] && strchr("<>=", text[length]) && takes_comparison(text, length))) {
        length++;
    }
    struct dice_fault fault = {0};
    const char *term = length > plain ? arena_copy(arena, text, length) : NULL;
    if (!term || dice_parse(arena, term, DICE_PLAIN, &fault) || fault.column < 2) {
        return length;
    }
    size_t stop = (size_t)fault.column - 1;
    bool compares = text[stop] && text[stop + 1] && strchr("<>=", text[stop + 1]);
    return is_letter(text[stop]) && !compares && is_digit(text[stop - 1]) ? stop : length;
}

/* Returns the length of the digits with their separators, and copies them without. */
static size_t read_digits(const char *text, struct token *token, char digits[NUMBER_CAPACITY])
{
    size_t kept = 0;
    size_t length = 0;
    for (; kept + 1 < NUMBER_CAPACITY; length++) {
        char byte = text[length];
        size_t following = byte ? strspn(text + length + 1, DIGITS) : 0;
        bool groups = following == 3 && (byte == ',' || (byte == ' ' && text[length + 1] == '0'));
        if (is_digit(byte)) {
            digits[kept++] = byte;
        } else if ((byte == '.' || byte == ',') && following > 0 && !groups) {
            bool is_unclear = byte == ',' || (following == 3 && length <= 3 && *text != '0');
            token->form = is_unclear ? FORM_UNCLEAR : token->form;
            digits[kept++] = '.';
        } else if (!groups) {
            break;
        }
    }
    return length;
}

static size_t read_number(const char *text, struct token *token)
{
    char digits[NUMBER_CAPACITY] = {0};
    size_t length = !is_digit(*text);
    unsigned sign = *text == '+' ? FORM_PLUS : FORM_MINUS;
    token->form = is_digit(*text) ? FORM_PLAIN : sign;
    length += read_digits(text + length, token, digits);
    token->form = number_parse(digits, &token->number) ? token->form : FORM_UNCLEAR;
    token->number *= *text == '-' ? -1 : 1;

    struct folded suffix = {0};
    size_t gap = text[length] == ' ';
    size_t letters = is_letter(text[length + gap]) ? gap + measure_word(text + length + gap) : 0;
    fold_name(text + length, letters, &suffix);
    const struct token word = {.key = suffix.bytes};
    if (token_is_among(&word, gap ? " k thousand mil million " : " k m mil million ")) {
        token->scale = suffix.bytes[0] == 'm' ? 'm' : 'k';
        /* 1.1k is 1100, not 1100.0000000000002. */
        token->number = round(token->number * (token->scale == 'k' ? 1e6 : 1e9)) / 1e3;
        return length + letters;
    }
    if (!gap && token->form == FORM_PLAIN && token_is_among(&word, " st nd rd th ")) {
        token->form = FORM_ORDINAL;
        return length + letters;
    }
    return length;
}

static void read_number_word(struct token *token)
{
    static const char *const words[] = {"one",  "first",  "two",  "second", "three", "third",
                                        "four", "fourth", "five", "fifth",  "six",   "sixth"};
    for (size_t index = 0; index < COUNT_OF(words); index++) {
        if (*token->key == *words[index] && strcmp(token->key, words[index]) == 0) {
            size_t number = index / 2 + 1;
            token->form = index % 2 ? FORM_ORDINAL : FORM_PLAIN;
            token->number = (double)number;
        }
    }
}

/* A sign straight after a number or dice is an operator, a range's dash or a nature's mark. */
static bool starts_number(struct arena *arena, const char *text, bool follows_figure)
{
    bool has_sign = (*text == '+' || *text == '-') && !follows_figure;
    return is_digit(text[has_sign]) && measure_dice(arena, text + has_sign) == 0;
}

static char rounded(char mark)
{
    if (mark == '[' || mark == '{') {
        return '(';
    }
    return mark == ']' || mark == '}' ? ')' : mark;
}

static void read_token(struct arena *arena, const char *text, bool follows_figure,
                       struct token *token)
{
    size_t length = measure_dice(arena, text);
    if (length > 0) {
        token->kind = TOKEN_DICE;
    } else if (starts_number(arena, text, follows_figure)) {
        token->kind = TOKEN_NUMBER;
        length = read_number(text, token);
    } else if (tolower(*text) == 'w' && text[1] == '/') {
        bool denies = tolower(text[2]) == 'o' && !is_letter(text[3]);
        token->kind = TOKEN_WORD;
        token->key = denies ? "without" : "with";
        token->end = token->start + strlen(denies ? "w/o" : "w/");
        return;
    } else if (is_letter(*text) || (*text == '\'' && is_letter(text[1]))) {
        token->kind = TOKEN_WORD;
        length = measure_word(text);
    } else {
        token->kind = TOKEN_MARK;
        token->mark = rounded(*text);
        length = 1;
    }
    token->end = token->start + length;

    /* The hyphen of Zygarde-10% looks like a sign. */
    bool may_be_name = token->kind == TOKEN_WORD || (token->kind == TOKEN_NUMBER && *text != '+' &&
                                                     (*text != '-' || token->joint != JOINT_SPACE));
    struct folded folded;
    fold_name(text, may_be_name ? length : 0, &folded);
    token->key = folded.length > 0 ? arena_copy(arena, folded.bytes, folded.length) : "";
    token->key = token->mark == '&' ? "and" : token->key;
    if (token->key && token->kind == TOKEN_WORD) {
        read_number_word(token);
    }
}

bool line_split(struct line *line, struct arena *arena, const char *typed)
{
    char *text = normalise(arena, typed);
    size_t most = text ? MIN(strlen(text), (size_t)TOKENS_MAX + 1) : 0;
    *line = (struct line){text, arena_take(arena, (most + 1) * sizeof(struct token))};
    if (!text || !line->tokens) {
        return false;
    }
    replace_all(text, "`", "");
    replace_all(text, "**", "");
    replace_all(text, "≥", ">=");
    replace_all(text, "≤", "<=");
    replace_all(text, "×", "x");
    replace_all(text, "→", "->");
    unwrap(text);

    struct token last = {0};
    for (size_t at = strspn(text, " "); text[at] && line->count < most && !arena->failed;) {
        struct token token = {.joint = last.kind && at == last.end ? JOINT_TIGHT : JOINT_SPACE};
        if (token.joint && last.kind == TOKEN_WORD && text[at] == '-' && is_letter(text[at + 1])) {
            token.joint = JOINT_HYPHEN;
            at++;
        }
        token.start = at;
        bool follows_figure = token.joint && (last.kind == TOKEN_NUMBER || last.kind == TOKEN_DICE);
        read_token(arena, text + at, follows_figure, &token);
        line->tokens[line->count++] = token;
        last = token;
        at = token.end + strspn(text + token.end, " ");
    }
    line->tokens[line->count] = (struct token){.start = last.end, .end = last.end, .key = ""};
    return !arena->failed;
}

const char *line_slice(const struct line *line, struct arena *arena, size_t first, size_t end)
{
    size_t start = line->tokens[first].start;
    const char *copy = arena_copy(arena, line->text + start, line->tokens[end - 1].end - start);
    return copy ? copy : "";
}

/* Names have marks such as these within them: "Type: Null", "As One (Spectrier)". */
const struct token *line_spans(const struct line *line, struct arena *arena, size_t at)
{
    struct token *first = &line->tokens[at];
    if (first->spans || !*first->key ||
        !(first->spans = arena_take(arena, LONGEST_NAME * sizeof *first->spans))) {
        return first;
    }
    char bytes[FOLDED_CAPACITY];
    size_t length = 0;
    for (const struct token *token = first; first->span_count < LONGEST_NAME; token++) {
        size_t added = strlen(token->key);
        if (added == 0 ? !token->mark || !strchr(".:,-()'%", token->mark)
                       : length + added >= sizeof bytes) {
            break;
        }
        memcpy(bytes + length, token->key, added + 1);
        length += added;
        if (added > 0) {
            struct name_key key = {NULL, arena_copy(arena, bytes, length),
                                   (uint32_t)hash_bytes(bytes, length)};
            first->spans[first->span_count] =
                (struct span){key, length, (size_t)(token - line->tokens) + 1};
            first->span_count += key.folded != NULL;
        }
    }
    return first;
}

const struct span *line_span(const struct line *line, struct arena *arena, size_t first, size_t end)
{
    const struct token *token = line_spans(line, arena, first);
    for (size_t index = 0; index < token->span_count; index++) {
        if (token->spans[index].end == end) {
            return &token->spans[index];
        }
    }
    return NULL;
}

bool token_is_among(const struct token *token, const char *words)
{
    for (const char *word = words; *token->key && *word; word++) {
        if (*word == ' ' && word[1] == *token->key) {
            size_t length = strlen(token->key);
            if (strncmp(word + 1, token->key, length) == 0 && word[1 + length] == ' ') {
                return true;
            }
        }
    }
    return false;
}
