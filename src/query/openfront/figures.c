/* Times, places and percentages, as OpenFront's players type them. */
#include <math.h>
#include <stdlib.h>

#include "openfront.h"
#include "reckoner/query/tree.h"

enum {
    TICKS_PER_SECOND = 10,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
};

static int ticks_in(const struct token *unit)
{
    if (token_is_among(unit, " s sec secs second seconds ")) {
        return TICKS_PER_SECOND;
    }
    if (token_is_among(unit, " m min mins minute minutes ")) {
        return TICKS_PER_MINUTE;
    }
    return token_is_among(unit, " tick ticks ") ? 1 : 0;
}

/* In "5m" the m is minutes, where a time may stand. */
void openfront_read_time(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    if (token->form == FORM_PLAIN && token[1].mark == ':' && token[2].form == FORM_PLAIN &&
        token[2].joint) {
        walk_offer(
            walk, walk->at + 3,
            tree_number(token->number * TICKS_PER_MINUTE + token[2].number * TICKS_PER_SECOND), 0);
    }
    double ticks = 0;
    while (token->form == FORM_PLAIN) {
        double unit = ticks_in(token + 1);
        if (unit == 0 && token->scale != 'm') {
            return;
        }
        ticks += unit > 0 ? token->number * unit : token->number / 1e6 * TICKS_PER_MINUTE;
        token += unit > 0 ? 2 : 1;
        walk_offer(walk, (size_t)(token - walk->line->tokens), tree_number(round(ticks)),
                   unit > 0 ? 0 : 2);
    }
}

void openfront_write_time(struct text *out, const json_t *ticks)
{
    text_add_real(out, json_number_value(ticks) / TICKS_PER_SECOND);
    text_add(out, " s");
}

static const struct token *read_coordinate(const struct token *token, const char *label,
                                           json_t *place)
{
    token += token_is_among(token, label);
    token += token->mark == '=';
    bool is_number =
        token->kind == TOKEN_NUMBER && token->form & (FORM_PLAIN | FORM_PLUS | FORM_MINUS);
    json_array_append(place, is_number ? tree_number(token->number) : NULL);
    return token + is_number;
}

/* In a place a comma parts two numbers, and never groups thousands. */
void openfront_read_place(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    const char *text = walk->line->text + token->start;
    const char *comma =
        token->kind == TOKEN_NUMBER ? memchr(text, ',', token->end - token->start) : NULL;
    json_t *place = json_array();
    if (comma) {
        json_array_append(place, json_integer(strtol(text, NULL, 10)));
        json_array_append(place, json_integer(strtol(comma + 1, NULL, 10)));
        token++;
    } else {
        token = read_coordinate(token + (token->mark == '('), " x ", place);
        token = read_coordinate(token + (token->mark == ','), " y ", place);
    }
    if (json_array_size(place) == 2) {
        walk_offer(walk, (size_t)(token - walk->line->tokens), place, 0);
    }
}

void openfront_write_place(struct text *out, const json_t *place)
{
    text_add_format(out, "x %g y %g", json_number_value(json_array_get(place, 0)),
                    json_number_value(json_array_get(place, 1)));
}

void openfront_read_percent(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    if (token->form == FORM_PLAIN &&
        (token[1].mark == '%' || token_is_among(token + 1, " percent "))) {
        walk_offer(walk, walk->at + 2, tree_number(token->number), 0);
    }
}

void openfront_write_percent(struct text *out, const json_t *percent)
{
    size_t start = out->length;
    text_add_real(out, json_number_value(percent));
    /* 1.125 would be unclear. */
    const char *point = out->failed ? NULL : strchr(text_string(out) + start, '.');
    text_add(out, point && strlen(point) == strlen(".125") ? "0%" : "%");
}
