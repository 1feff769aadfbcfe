/*
 *     expression = sum {tag ("+" | "-") sum} [tag]
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "/" | "//") factor}
 *     factor     = ("+" | "-") factor | "(" sum ")" | extreme | number | dice
 *     extreme    = ("max" | "min") "(" sum "," sum {"," sum} ")"
 */
#include "dice_scanner.h"

#include "reckoner/base/text.h"

/* Follows the parts that other tools leave as fractions, to the step at which that would matter. */
static void trace_rounding(struct parser *parser, struct dice_node *node)
{
    if (node->kind == NODE_NUMBER || node->kind == NODE_DICE) {
        return;
    }
    bool left = node->left->is_rounded;
    bool right = node->right && node->right->is_rounded;
    bool scales = node->kind == NODE_NEGATE || node->kind == NODE_MULTIPLY;
    parser->expression->rounds_early |= (scales && (left || right)) ||
                                        (node->kind == NODE_ADD && left && right) ||
                                        (node->kind == NODE_DIVIDE && right);
    node->is_rounded |= node->kind != NODE_DIVIDE && (left || right);
}

/* Returns a copy of `node` in the arena, or NULL once parsing has failed. */
static const struct dice_node *add_node(struct parser *parser, int at, struct dice_node node)
{
    struct dice_node *added =
        parser_has_failed(parser) ? NULL : arena_take(parser->arena, sizeof node);
    if (added) {
        *added = node;
        added->column = at + 1;
        trace_rounding(parser, added);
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
    struct dice_term term = parser_term(parser, start, number);
    return add_node(parser, start, (struct dice_node){.kind = NODE_DICE, .term = term});
}

static const struct dice_node *parse_sum(struct parser *parser, const struct dice_node *first);
static const struct dice_node *parse_product(struct parser *parser);

static const struct dice_node *parse_extreme(struct parser *parser, int start,
                                             enum dice_node_kind kind)
{
    next_token(parser);
    if (!accept(parser, "(")) {
        parser_expected(parser, "\"(\", as in max(2d6, 1d12)");
        return NULL;
    }
    const struct dice_node *extreme = parse_sum(parser, parse_product(parser));
    if (peek(parser) != ',') {
        parser_expected(parser, "\",\" and a second expression, as in max(2d6, 1d12)");
    }
    while (extreme && accept(parser, ",")) {
        struct dice_node node = {.kind = kind, .left = extreme};
        node.right = parse_sum(parser, parse_product(parser));
        extreme = add_node(parser, start, node);
    }
    if (!accept(parser, ")")) {
        parser_expected(parser, "an operator, \",\" or \")\"");
        return NULL;
    }
    return extreme;
}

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
    if (accept(parser, "max")) {
        return parse_extreme(parser, start, NODE_HIGHER);
    }
    if (accept(parser, "min")) {
        return parse_extreme(parser, start, NODE_LOWER);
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
        node.is_rounded = node.kind == NODE_DIVIDE && !accept(parser, "/");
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
    if (strchr("<>=", found)) {
        return "an operator or the end; to ask about the total, give atLeast, atMost or exactly";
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
