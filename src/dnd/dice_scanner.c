#include "dice_scanner.h"

#include "reckoner/base/text.h"

enum {
    /* Stands for any character that the notation has no use for. */
    FOREIGN = '?'
};

/* What text copied from a rule book has in place of ASCII. */
static const struct {
    const char *bytes;
    char symbol;
} typography[] = {
    {"\u00a0", ' '}, {"\u2009", ' '}, {"\u202f", ' '}, {"\u2212", '-'},
    {"\u2013", '-'}, {"\u00d7", '*'}, {"\u00f7", '/'},
};

static char symbol_of(const char *character)
{
    char byte = *character;
    if (byte >= 'A' && byte <= 'Z') {
        return (char)(byte - 'A' + 'a');
    }
    if (byte >= '\t' && byte <= '\r') {
        return ' ';
    }
    if ((unsigned char)byte < 0x80) {
        return byte;
    }
    for (size_t index = 0; index < COUNT_OF(typography); index++) {
        if (strncmp(character, typography[index].bytes, strlen(typography[index].bytes)) == 0) {
            return typography[index].symbol;
        }
    }
    return FOREIGN;
}

void parser_refuse(struct parser *parser, enum dice_fault_kind kind, int at, const char *message)
{
    if (!parser_has_failed(parser)) {
        *parser->fault = (struct dice_fault){.kind = kind, .message = message, .column = at + 1};
    }
}

void parser_expected(struct parser *parser, const char *what)
{
    if (!parser_has_failed(parser)) {
        parser_refuse(parser, DICE_SYNTAX, parser->at,
                      text_format(parser->arena, "expected %s", what));
    }
}

void parser_read_symbols(struct parser *parser, const char *text)
{
    int count = 0;
    for (; *text; text++) {
        bool continues_a_character = ((unsigned char)*text & 0xC0) == 0x80;
        if (continues_a_character) {
            continue;
        }
        if (count == DICE_TEXT_LIMIT) {
            parser_refuse(parser, DICE_OUT_OF_RANGE, count,
                          "an expression has at most 256 characters");
            break;
        }
        parser->symbols[count++] = symbol_of(text);
    }
    parser->symbols[count] = '\0';
}

int parser_number(struct parser *parser, const char *what)
{
    int start = parser->at;
    if (!at_digit(parser)) {
        parser_expected(parser, what);
    }
    int64_t number = 0;
    for (; at_digit(parser); parser->at++) {
        number = MIN(number * 10 + (peek(parser) - '0'), ANY_FACE);
    }
    if (number > DICE_MAGNITUDE_LIMIT) {
        parser_refuse(parser, DICE_OUT_OF_RANGE, start, "a number is at most 1,000,000,000");
    }
    if (peek(parser) == '.') {
        parser_expected(parser, "a whole number; to halve, write /2");
    }
    return (int)number;
}
