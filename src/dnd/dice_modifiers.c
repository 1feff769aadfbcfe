/*
 *     dice    = [number] "d" (number | "%") [reroll] ["mi" number] ["ma" number] ending
 *     ending  = "cs" faces | [keeping] [explosion]
 *
 * Avrae, Roll20 and Foundry each have their own letters. Where they read the same ones differently,
 * the expression gets a note.
 */
#include "dice_scanner.h"

#include <ctype.h>

#include "reckoner/base/text.h"

#define DIGITS "0123456789"
#define COMPARISONS "<>="
#define NOTE_READING(parser, ...) \
    notes_add(&(parser)->expression->readings, (parser)->arena, "diceReading", __VA_ARGS__)

static struct face_range parse_faces(struct parser *parser)
{
    bool below = accept(parser, "<");
    bool above = !below && accept(parser, ">");
    bool strict = !accept(parser, "=") && (below || above);
    int face = parser_number(parser, "the faces to match, such as 1, <3 or >=19");
    parser->expression->compares_strictly |= strict;
    return (struct face_range){below ? 0 : face + strict, above ? ANY_FACE : face - strict};
}

/* Passes over `word` only if one of `followers` comes after it, so that "2d6radiant" has no r. */
static bool accept_before(struct parser *parser, const char *word, const char *followers)
{
    int start = parser->at;
    if (accept(parser, word) && peek(parser) && strchr(followers, peek(parser))) {
        return true;
    }
    parser->at = start;
    return false;
}

/* Returns the number of Roll20's `<1` or `<2`, or 0. Read strictly, they would be of no use. */
static int accept_low_faces(struct parser *parser)
{
    int start = parser->at;
    int face = accept_before(parser, "<", DIGITS) ? parser_number(parser, "a face") : 0;
    if (face == 1 || face == 2) {
        return face;
    }
    parser->at = start;
    return 0;
}

static struct face_range parse_single_reroll(struct parser *parser)
{
    int low = accept_low_faces(parser);
    if (low == 2) {
        NOTE_READING(parser, "ro<2 rerolls a 1 or a 2, as in Roll20. Avrae rerolls only a 1: for "
                             "that, write ro1.");
    }
    return low ? (struct face_range){0, low} : parse_faces(parser);
}

static void refuse_bare_comparison(struct parser *parser)
{
    int start = parser->at;
    const char *typed = &parser->symbols[start];
    int signs = (int)strspn(typed, COMPARISONS);
    int digits = (int)strspn(typed + signs, DIGITS);
    parser_refuse(parser, DICE_SYNTAX, start - 1,
                  text_format(parser->arena,
                              "tools read r%.*s differently; write ro%.*s to reroll once, as in "
                              "Foundry, or rr%.*s=%.*s to go on rerolling, as in Roll20",
                              signs + digits, typed, signs + digits, typed, *typed != '=', typed,
                              digits, typed + signs));
}

static struct face_range parse_bare_reroll(struct parser *parser)
{
    int low = accept_low_faces(parser);
    if (low) {
        NOTE_READING(parser,
                     "r<%d goes on rerolling %d or less, as in Roll20. Foundry rerolls once, and "
                     "only under %d: for that, write ro<=%d.",
                     low, low, low, low - 1);
        return (struct face_range){0, low};
    }
    if (!at_digit(parser)) {
        refuse_bare_comparison(parser);
    }
    int face = parser_number(parser, "a face");
    NOTE_READING(parser,
                 "r%d goes on rerolling, as in Roll20. Foundry rerolls once: for that, write ro%d.",
                 face, face);
    return (struct face_range){face, face};
}

static void parse_reroll(struct parser *parser, struct dice_term *term)
{
    int start = parser->at;
    if (accept(parser, "ro")) {
        term->reroll = REROLL_ONCE;
        term->rerolled = parse_single_reroll(parser);
    } else if (accept(parser, "rr")) {
        term->reroll = REROLL_ALWAYS;
        term->rerolled = parse_faces(parser);
    } else if (accept_before(parser, "r", DIGITS COMPARISONS)) {
        term->reroll = REROLL_ALWAYS;
        term->rerolled = parse_bare_reroll(parser);
    }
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

/* "Keep the highest 3", or "drop the lowest 1". */
struct keeping {
    bool keeps;
    bool lowest;
    int count;
};

static bool parse_keeping_letters(struct parser *parser, const struct dice_term *term,
                                  struct keeping *keeping)
{
    keeping->keeps = accept(parser, "k");
    bool is_avraes = !keeping->keeps && accept_before(parser, "p", "lh");
    if (is_avraes && !isdigit((unsigned char)parser->symbols[parser->at + 1])) {
        parser->at--;
        return false;
    }
    if (!keeping->keeps && !is_avraes && !accept(parser, "d")) {
        return false;
    }
    bool is_bare = at_digit(parser);
    keeping->lowest = is_bare ? !keeping->keeps : accept(parser, "l");
    if (!is_bare && !keeping->lowest && !accept(parser, "h")) {
        parser_expected(parser,
                        "h for the highest dice or l for the lowest, as in 4d6kh3 or 4d6dl1");
    }
    int count = at_digit(parser) ? parser_number(parser, "a number of dice") : 1;
    if (is_bare && keeping->keeps) {
        NOTE_READING(parser,
                     "k%d keeps the highest %d, as in Roll20. Avrae keeps the dice that show %d: "
                     "for that, write %d*%dd%dcs=%d.",
                     count, count, count, count, term->count, term->sides, count);
    }
    keeping->count = count;
    return true;
}

/* Passes over spaces and one of `words`, which end with NULL. Returns its place from 1, or 0. */
static int accept_word(struct parser *parser, const char *const *words)
{
    int start = parser->at;
    next_token(parser);
    int first = parser->at;
    for (int index = 0; words[index]; index++) {
        if (accept(parser, words[index]) && !isalpha((unsigned char)peek(parser))) {
            return index + 1;
        }
        parser->at = first;
    }
    parser->at = start;
    return 0;
}

#define ACCEPT_WORD(parser, ...) accept_word(parser, (const char *const[]){__VA_ARGS__, NULL})

/* Returns -1 if no number comes next. */
static int accept_count(struct parser *parser)
{
    int spelt = ACCEPT_WORD(parser, "one", "two", "three", "four", "five", "six");
    if (spelt) {
        return spelt;
    }
    next_token(parser);
    return at_digit(parser) ? parser_number(parser, "a number of dice") : -1;
}

static bool parse_keeping_words(struct parser *parser, struct keeping *keeping)
{
    int start = parser->at;
    if (!accept(parser, ",") && peek(parser) != ' ') {
        return false;
    }
    keeping->keeps = ACCEPT_WORD(parser, "keep", "keeping", "take", "taking");
    if (!keeping->keeps && !ACCEPT_WORD(parser, "drop", "dropping", "discard")) {
        parser->at = start;
        return false;
    }
    ACCEPT_WORD(parser, "the");
    int count = accept_count(parser);
    bool lowest = ACCEPT_WORD(parser, "lowest", "lower", "low", "worst", "bottom");
    bool highest = !lowest && ACCEPT_WORD(parser, "highest", "higher", "high", "best", "top");
    count = count < 0 ? accept_count(parser) : count;
    if (count < 0 && !lowest && !highest) {
        parser_expected(parser, "\"highest\" or \"lowest\", as in 4d6 drop lowest");
    }
    ACCEPT_WORD(parser, "die", "dice", "roll", "rolls");
    keeping->lowest = lowest || (!highest && !keeping->keeps);
    keeping->count = count < 0 ? 1 : count;
    return true;
}

static void parse_keeping(struct parser *parser, struct dice_term *term)
{
    int start = parser->at;
    struct keeping keeping = {0};
    if (accept_before(parser, "p", DIGITS COMPARISONS)) {
        term->matching = MATCHES_DROPPED;
        term->matched = parse_faces(parser);
    } else if (parse_keeping_letters(parser, term, &keeping) ||
               parse_keeping_words(parser, &keeping)) {
        if (keeping.count > term->count) {
            parser_refuse(parser, DICE_OUT_OF_RANGE, start,
                          "it keeps or drops more dice than are rolled");
        }
        term->kept = keeping.keeps ? keeping.count : term->count - keeping.count;
        term->keeps_lowest = keeping.keeps == keeping.lowest;
    }
}

/* Foundry's x needs its comparison here, since people also write "2d6x2" for twice the roll. */
static bool at_foundry_explosion(const struct parser *parser)
{
    const char *typed = &parser->symbols[parser->at];
    return *typed == 'x' && strspn(typed + 1 + strspn(typed + 1, DIGITS), COMPARISONS) > 0;
}

static void parse_foundry_explosion(struct parser *parser, struct dice_term *term)
{
    int start = parser->at++;
    term->explosion = at_digit(parser) ? EXPLODE_CAPPED : EXPLODE_TO_DEPTH;
    term->most_added = at_digit(parser) ? parser_number(parser, "a number of dice") : 0;
    if (term->most_added > DICE_COUNT_LIMIT) {
        parser_refuse(parser, DICE_OUT_OF_RANGE, start, "x adds at most 100 dice");
    }
    term->exploding = parse_faces(parser);
    if (term->exploding.low > MAX(term->sides, term->bounds.low) + 1) {
        parser_refuse(parser, DICE_OUT_OF_RANGE, start,
                      "x explodes dice, and none shows that much; to multiply, write *");
    }
}

static void parse_explosion(struct parser *parser, struct dice_term *term)
{
    if (accept(parser, "!")) {
        term->explosion = EXPLODE_TO_DEPTH;
        term->exploding = (struct face_range){term->sides, term->sides};
    } else if (accept(parser, "e")) {
        term->explosion = EXPLODE_TO_DEPTH;
        term->exploding = parse_faces(parser);
    } else if (at_foundry_explosion(parser)) {
        parse_foundry_explosion(parser, term);
    }
    parser->expression->explodes |= term->explosion == EXPLODE_TO_DEPTH;
}

static void parse_counting(struct parser *parser, struct dice_term *term)
{
    term->matching = MATCHES_COUNTED;
    term->matched = parse_faces(parser);
    if (term->sides == 20) {
        NOTE_READING(parser, "cs counts the dice that match, as in Foundry. In Roll20 it only "
                             "colours a critical hit: for that, leave it out.");
    }
}

/* Roll20 counts the dice of "10d10>7" that show 7 or more. */
static void refuse_comparison(struct parser *parser, int start)
{
    const char *face = &parser->symbols[parser->at];
    face += strspn(face, COMPARISONS);
    parser_expected(parser, text_format(parser->arena,
                                        "an operator or the end; to count the dice that match, as "
                                        "Roll20 does, write %.*scs%c=%.*s, and to ask about the "
                                        "total, give atLeast or atMost",
                                        parser->at - start, &parser->symbols[start], peek(parser),
                                        (int)strspn(face, DIGITS), face));
}

struct dice_term parser_term(struct parser *parser, int start, int count)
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
    if (peek(parser) == '<' || peek(parser) == '>') {
        refuse_comparison(parser, start);
    } else if (accept(parser, "cs")) {
        parse_counting(parser, &term);
    } else {
        parse_keeping(parser, &term);
        parse_explosion(parser, &term);
    }
    if (peek(parser) == '!' || (peek(parser) >= 'a' && peek(parser) <= 'z')) {
        parser_expected(parser, "an operator; a term's modifiers go in the order ro or rr, mi, ma, "
                                "one of kh, kl, dh, dl and p, and then ! or e");
    }
    return term;
}
