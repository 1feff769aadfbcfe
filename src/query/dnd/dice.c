/* Dice alone: `4d6kh3`, or `8d6 >= 30`. */
#include <ctype.h>

#include "reader.h"
#include "reckoner/base/number.h"

size_t count_dice_terms(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        bool stands_alone = index == 0 || !isalpha((unsigned char)text[index - 1]);
        if (tolower((unsigned char)text[index]) == 'd' && stands_alone &&
            (isdigit((unsigned char)text[index + 1]) || text[index + 1] == '%')) {
            count++;
        }
    }
    return count;
}

bool word_has_die(const struct word *word)
{
    return count_dice_terms(word->text, strlen(word->text)) > 0;
}

bool word_is_arithmetic(const struct word *word)
{
    size_t length = strspn(word->text, "0123456789+-*/() ");
    return word_has_die(word) ||
           (*word->text && (!word->text[length] || word->text[length] == '['));
}

static bool is_damage_type(const struct line *line, size_t index)
{
    return line_choice(line, index, &dnd_damage_type_names).count > 0;
}

bool dnd_is_bare_dice(const struct line *line)
{
    /* "+7 2d6" is an attack, and "-1 + 2d6" a sum. */
    const struct word *first = line_word(line, 0);
    if (line->count > 1 && first->is_signed && word_is_number(first) &&
        !strchr("+-*/", *line->words[1].text)) {
        return false;
    }
    for (size_t index = 0; index < line->count; index++) {
        const struct word *word = &line->words[index];
        if (!word_is_arithmetic(word) && !is_damage_type(line, index) &&
            !strchr("<>=", *word->text)) {
            return false;
        }
    }
    return true;
}

/* Returns the line without its types of damage, which mean nothing with no target. */
static char *drop_types(struct query *query)
{
    struct line *line = &query->line;
    line_split(line, query->call->arena, "[]");
    struct text text = text_make(query->call->arena);
    for (size_t index = 0; index < line->count; index++) {
        const struct word *word = &line->words[index];
        if (line_match(line, index, "[") && is_damage_type(line, index + 1) &&
            line_match(line, index + 2, "]")) {
            index += 2;
        } else if (!is_damage_type(line, index)) {
            bool is_spaced = text.length > 0 && line->text[word->start - 1] == ' ';
            text_add(&text, is_spaced ? " " : "");
            text_add(&text, word->text);
        }
    }
    return arena_copy(query->call->arena, text_string(&text), text.failed ? 0 : text.length);
}

/* After a letter or a !, as in `ro<3`, a comparison belongs to the dice. */
static char *find_comparison(char *text)
{
    char *found = strpbrk(text, "<>");
    while (found && found > text && (isalpha((unsigned char)found[-1]) || found[-1] == '!')) {
        found = strpbrk(found + 1, "<>");
    }
    return found;
}

static bool read_comparison(struct query *query, char *comparison)
{
    size_t length = 1 + strspn(comparison + 1, " ");
    bool is_strict = comparison[length] != '=';
    double total = 0;
    if (*comparison != '>' || !number_parse(comparison + length + !is_strict, &total)) {
        return query_refuse(query, SIZE_MAX, ERROR_SYNTAX,
                            "%s is not understood. Ask for a least total, as in \"8d6 >= 30\".",
                            text_quoted(query->call->arena, comparison));
    }
    tree_set(query->request, "atLeast", tree_number(total + is_strict));
    return true;
}

static bool read_dice(struct query *query)
{
    char *text = drop_types(query);
    if (!text) {
        return false;
    }
    char *comparison = find_comparison(text);
    size_t length = comparison ? (size_t)(comparison - text) : strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    query->route = "/v1/dnd/dice";
    tree_set(query->request, "expression", json_stringn(text, length));
    return !comparison || read_comparison(query, comparison);
}

static void list_nothing(const struct query *query, struct vocabulary *vocabulary)
{
    (void)query;
    (void)vocabulary;
}

const struct grammar dice_grammar = {"", read_dice, list_nothing};
