/*
 *     expression = sum {tag ("+" | "-") sum} [tag]
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "/") factor}
 *     factor     = ("+" | "-") factor | "(" sum ")" | number | dice
 */
#include "dice_scanner.h"

#include "reckoner/base/text.h"

static struct face_range parse_selector(struct parser *parser)
{
    bool below = accept(parser, "<");
    bool above = !below && accept(parser, ">");
    bool strict = !accept(parser, "=") && (below || above);
    int face = parser_number(parser, "the faces to match, such as 1, <3 or >=19");
    parser->expression->compares_strictly |= strict;
    return (struct face_range){below ? 0 : face + strict, above ? ANY_FACE : face - strict};
}

static void parse_reroll(struct parser *parser, struct dice_term *term)
{
    int start = parser->at;
    if (accept(parser, "ro")) {
        term->reroll = REROLL_ONCE;
    } else if (accept(parser, "rr")) {
        term->reroll = REROLL_ALWAYS;
    } else {
        return;
    }
    term->rerolled = parse_selector(parser);
    if (term->reroll == REROLL_ALWAYS && term->rerolled.low <= 1 &&
        term->rerolled.high >= term->sides) {
        parser_refuse(parser, DICE_OUT_OF_RANGE, start,
                      "rr matches every face, so it would never end");
    }
}

static void parse_bounds(struct parser *parser, struct dice_term *term)
{
    term->has_minimum = accept(parser, "mi");
    term->bounds.low = term->has_minimum ? parser_number(parser, "a die's least value") : 0;
    term->bounds.high =
        accept(parser, "ma") ? parser_number(parser, "a die's greatest value") : ANY_FACE;
}

static bool parse_keep(struct parser *parser, struct dice_term *term)
{
    int start = parser->at;
    bool keeps = accept(parser, "k");
    if (!keeps && !accept(parser, "d")) {
        return false;
    }
    bool lowest = accept(parser, "l");
    if (!lowest && !accept(parser, "h")) {
        parser_expected(parser,
                        "h for the highest dice or l for the lowest, as in 4d6kh3 or 4d6dl1");
    }
    int count = at_digit(parser) ? parser_number(parser, "a number of dice") : 1;
    if (count > term->count) {
        parser_refuse(parser, DICE_OUT_OF_RANGE, start,
                      "it keeps or drops more dice than are rolled");
    }
    term->kept = keeps ? count : term->count - count;
    term->keeps_lowest = keeps == lowest;
    return true;
}

static void parse_explosion(struct parser *parser, struct dice_term *term)
{
    if (accept(parser, "!")) {
        term->explodes = true;
        term->exploding = (struct face_range){term->sides, term->sides};
    } else if (accept(parser, "e")) {
        term->explodes = true;
        term->exploding = parse_selector(parser);
    }
    parser->expression->explodes |= term->explodes;
}

/* Parses from the sides on; the term began at `start`. */
static struct dice_term parse_term(struct parser *parser, int start, int count)
{
    struct dice_term term = {.count = count, .kept = count};
    if (count > DICE_COUNT_LIMIT) {
        parser_refuse(parser, DICE_OUT_OF_RANGE, start, "a term has at most 100 dice");
    }
    int sides_at = parser->at;
    term.sides =
        accept(parser, "%") ? 100 : parser_number(parser, "the number of sides, as in 2d6");
    if (term.sides < 1 || term.sides > DICE_SIDES_LIMIT) {
        parser_refuse(parser, DICE_OUT_OF_RANGE, sides_at, "a die has 1 to 1,000 sides");
    }
    parse_reroll(parser, &term);
    parse_bounds(parser, &term);
    if (!parse_keep(parser, &term)) {
        parse_explosion(parser, &term);
    }
    if (peek(parser) == '!' || (peek(parser) >= 'a' && peek(parser) <= 'z')) {
        parser_expected(parser,
                        "an operator; a term's modifiers go in the order ro or rr, mi, ma, and "
                        "then one of kh, kl, dh, dl, ! and e");
    }
    return term;
}

/* Returns a copy of `node` in the arena, or NULL once parsing has failed. */
static const struct dice_node *add_node(struct parser *parser, int at, struct dice_node node)
{
    struct dice_node *added =
        parser_has_failed(parser) ? NULL : arena_take(parser->arena, sizeof node);
    if (added) {
        *added = node;
        added->column = at + 1;
    }
    return added;
}

static const struct dice_node *negated(struct parser *parser, int at, const struct dice_node *node)
{
    return add_node(parser, at, (struct dice_node){.kind = NODE_NEGATE, .left = node});
}

static const struct dice_node *parse_operand(struct parser *parser)
{
    int start = parser->at;
    int number = peek(parser) == 'd' ? 1 : parser_number(parser, "a number, dice or \"(\"");
    if (!accept(parser, "d")) {
        return add_node(parser, start, (struct dice_node){.kind = NODE_NUMBER, .number = number});
    }
    struct dice_term term = parse_term(parser, start, number);
    return add_node(parser, start, (struct dice_node){.kind = NODE_DICE, .term = term});
}

static const struct dice_node *parse_sum(struct parser *parser, const struct dice_node *first);
static const struct dice_node *parse_product(struct parser *parser);

static const struct dice_node *parse_factor(struct parser *parser)
{
    next_token(parser);
    int start = parser->at;
    if (accept(parser, "+")) {
        return parse_factor(parser);
    }
    if (accept(parser, "-")) {
        return negated(parser, start, parse_factor(parser));
    }
    if (!accept(parser, "(")) {
        return parse_operand(parser);
    }
    const struct dice_node *inner = parse_sum(parser, parse_product(parser));
    if (!accept(parser, ")")) {
        parser_expected(parser, peek(parser) == '[' ? "\")\"; a type tag stands outside parentheses"
                                                    : "an operator or \")\"");
        return NULL;
    }
    return inner;
}

static const struct dice_node *parse_product(struct parser *parser)
{
    const struct dice_node *product = parse_factor(parser);
    while (product && (next_token(parser) == '*' || peek(parser) == '/')) {
        struct dice_node node = {.kind = peek(parser) == '*' ? NODE_MULTIPLY : NODE_DIVIDE};
        int start = parser->at++;
        node.left = product;
        node.right = parse_factor(parser);
        product = add_node(parser, start, node);
    }
    return product;
}

static bool at_sign(struct parser *parser)
{
    return next_token(parser) == '+' || peek(parser) == '-';
}

/* Parses a sign and a product. Unlike a unary minus, this one applies after any division. */
static const struct dice_node *parse_signed_product(struct parser *parser)
{
    bool subtracts = peek(parser) == '-';
    int start = parser->at++;
    const struct dice_node *product = parse_product(parser);
    return subtracts ? negated(parser, start, product) : product;
}

static const struct dice_node *parse_sum(struct parser *parser, const struct dice_node *first)
{
    const struct dice_node *sum = first;
    while (sum && at_sign(parser)) {
        int start = parser->at;
        struct dice_node node = {.kind = NODE_ADD, .left = sum};
        node.right = parse_signed_product(parser);
        sum = add_node(parser, start, node);
    }
    return sum;
}

static enum dnd_damage_type parse_tag(struct parser *parser)
{
    if (!accept(parser, "[")) {
        return DND_UNTYPED;
    }
    int start = parser->at;
    const char *name = &parser->symbols[start];
    size_t length = strcspn(name, "]");
    parser->at += (int)length;
    if (!accept(parser, "]")) {
        parser_expected(parser, "\"]\"");
    }
    const struct choice *type = choice_find(&dnd_damage_type_names, name, length);
    if (!type && !parser_has_failed(parser)) {
        struct text message = text_make(parser->arena);
        text_add(&message, "unknown damage type ");
        text_add_quoted(&message, name, length);
        parser_refuse(parser, DICE_UNKNOWN_TYPE, start, text_string(&message));
        parser->fault->suggestions = choice_suggest(&dnd_damage_type_names, name, length);
    }
    return type ? (enum dnd_damage_type)type->value : DND_UNTYPED;
}

static void parse_parts(struct parser *parser, enum dice_dialect dialect)
{
    struct dice_expression *expression = parser->expression;
    const struct dice_node *terms = parse_sum(parser, parse_product(parser));
    while (terms) {
        struct dice_part part = {terms, dialect == DICE_DAMAGE ? parse_tag(parser) : DND_UNTYPED};
        expression->parts =
            arena_extend(parser->arena, expression->parts, expression->part_count, sizeof part);
        if (!expression->parts) {
            return;
        }
        expression->parts[expression->part_count++] = part;
        terms = at_sign(parser) ? parse_sum(parser, parse_signed_product(parser)) : NULL;
        if (!terms && peek(parser) != '\0' && part.type != DND_UNTYPED) {
            parser_expected(parser, "\"+\", \"-\" or the end after a type tag");
        }
    }
}

static const char *what_may_follow(char found, enum dice_dialect dialect)
{
    if (found == '[') {
        return "an operator or the end; only damage has type tags";
    }
    if (dialect == DICE_DAMAGE) {
        return "an operator, a type tag such as [fire], or the end";
    }
    return "an operator or the end";
}

const struct dice_expression *dice_parse(struct arena *arena, const char *text,
                                         enum dice_dialect dialect, struct dice_fault *fault)
{
    *fault = (struct dice_fault){0};
    struct parser parser = {arena, fault, ARENA_NEW(arena, struct dice_expression)};
    if (!parser.expression) {
        return NULL;
    }
    parser.expression->text = text;
    parser_read_symbols(&parser, text);
    parse_parts(&parser, dialect);
    if (peek(&parser) != '\0') {
        parser_expected(&parser, what_may_follow(peek(&parser), dialect));
    }
    return parser_has_failed(&parser) ? NULL : parser.expression;
}
