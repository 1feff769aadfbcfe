/* Dice as a line has them: with spaces, with types as words, and with other bots' habits. */
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "dnd.h"
#include "reckoner/query/tree.h"

enum {
    FLAT_COST = 3, /* a number alone is seldom damage */
};

struct sum {
    const struct token *tokens;
    size_t at;
    struct text text;
    int depth;
    bool has_function; /* max or min, in which a comma may stand */
    bool awaits_operand;
    bool has_die;
    bool is_tagged; /* its last part was a type */
};

static const struct choice *type_at(const struct token *token)
{
    const struct choices *types = &dnd_damage_type_names;
    for (size_t index = 0; index < types->count; index++) {
        if (*token->key == *types->items[index].name &&
            strcmp(token->key, types->items[index].name) == 0) {
            return &types->items[index];
        }
    }
    return NULL;
}

static bool take_type(struct sum *sum, bool keeps_types)
{
    const struct token *token = &sum->tokens[sum->at];
    bool is_bracketed = token->mark == '(' && type_at(token + 1) && token[2].mark == ')';
    const struct choice *type =
        sum->awaits_operand || sum->is_tagged ? NULL : type_at(token + is_bracketed);
    if (type) {
        text_add(&sum->text, keeps_types ? text_format(sum->text.arena, " [%s]", type->name) : "");
        sum->at += is_bracketed ? 3 : 1;
        sum->at += token_is_among(&sum->tokens[sum->at], " damage dmg ");
        sum->is_tagged = true;
    }
    return type;
}

static char operator_of(const struct token *token)
{
    if (token_is_among(token, " plus minus ")) {
        return *token->key == 'p' ? '+' : '-';
    }
    return token->mark;
}

static bool take_function(struct sum *sum)
{
    const struct token *token = &sum->tokens[sum->at];
    if (!sum->awaits_operand || !token_is_among(token, " max min ") || token[1].mark != '(') {
        return false;
    }
    text_add(&sum->text, sum->text.length > 0 && token->joint == JOINT_SPACE ? " " : "");
    text_add(&sum->text, token->joint == JOINT_HYPHEN ? "-" : "");
    text_add(&sum->text, token->key);
    sum->has_function = true;
    sum->at++;
    return true;
}

static bool take_operator(struct sum *sum)
{
    const struct token *token = &sum->tokens[sum->at];
    char mark = operator_of(token);
    bool closes = mark == ')' && sum->depth > 0 && !sum->awaits_operand;
    bool parts = mark == ',' && sum->depth > 0 && sum->has_function && !sum->awaits_operand;
    bool doubles = mark == '/' && token->joint == JOINT_TIGHT && token[-1].mark == '/';
    if (!closes && !parts && !doubles &&
        (!mark || !strchr(sum->awaits_operand ? "+-(" : "+-*/", mark))) {
        return false;
    }
    text_add(&sum->text, sum->text.length > 0 && token->joint == JOINT_SPACE ? " " : "");
    text_add_char(&sum->text, mark);
    sum->depth += (mark == '(') - closes;
    sum->awaits_operand = !closes;
    sum->is_tagged = false;
    sum->at++;
    return true;
}

/* "1d8 slashing 1d6 fire" is a sum; in "2d6 slashing 15" the number may be an AC. */
static bool take_operand(struct sum *sum, const char *typed)
{
    const struct token *token = &sum->tokens[sum->at];
    bool is_number = token->kind == TOKEN_NUMBER && !token->scale &&
                     token->form & (FORM_PLAIN | FORM_PLUS | FORM_MINUS);
    bool counts = is_number && sum->text.length > 0 && token->joint == JOINT_SPACE &&
                  token_is_among(token + 1, " attacks times targets rounds beams rays ");
    if (is_number ? counts : token->kind != TOKEN_DICE) {
        return false;
    }
    if (!sum->awaits_operand && !strchr("+-", typed[token->start])) {
        if (!sum->is_tagged || (is_number && !type_at(token + 1))) {
            return false;
        }
        text_add(&sum->text, " + ");
    } else if (sum->text.length > 0 && token->joint == JOINT_SPACE) {
        text_add_char(&sum->text, ' ');
    }
    text_add_bytes(&sum->text, typed + token->start, token->end - token->start);
    sum->awaits_operand = false;
    sum->has_die |= token->kind == TOKEN_DICE;
    sum->is_tagged = false;
    sum->at++;
    return true;
}

/* A sum may end at any space, since what follows may be another term: "2d6+5 +7 to hit". */
static void read_sum(const struct walk *walk, bool is_damage)
{
    struct sum sum = {walk->line->tokens, walk->at, text_make(walk->arena), .awaits_operand = true};
    char first = walk->line->text[sum.tokens[sum.at].start];
    bool is_word = sum.tokens[sum.at].kind == TOKEN_WORD && !take_function(&sum);
    if (is_word || (is_damage && (first == '+' || first == '-'))) {
        return;
    }
    while (sum.text.length < DICE_TEXT_LIMIT &&
           (take_type(&sum, is_damage) || take_operand(&sum, walk->line->text) ||
            take_function(&sum) || take_operator(&sum))) {
        const struct token *next = &sum.tokens[sum.at];
        bool runs_on =
            next->joint == JOINT_TIGHT && next->mark && strchr("+-*/", next->mark) &&
            (next[1].kind == TOKEN_NUMBER || next[1].kind == TOKEN_DICE || next[1].mark == '(');
        bool is_flat = is_damage && (sum.is_tagged || !strchr(text_string(&sum.text), ' '));
        if (!sum.awaits_operand && sum.depth == 0 && !runs_on && (sum.has_die || is_flat)) {
            walk_offer(walk, sum.at, json_string(text_string(&sum.text)),
                       sum.has_die || sum.is_tagged ? 0 : FLAT_COST);
        }
    }
}

void dice_read_damage(const struct walk *walk)
{
    read_sum(walk, true);
}

void dice_read_plain(const struct walk *walk)
{
    read_sum(walk, false);
}

size_t dice_measure_d20(const char *text)
{
    size_t length = (*text == '1') + strlen("d20");
    return strncasecmp(text + (*text == '1'), "d20", strlen("d20")) == 0 &&
                   !isalnum((unsigned char)text[length])
               ? length
               : 0;
}

void dice_read_d20(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    if (token->kind == TOKEN_DICE && dice_measure_d20(walk->line->text + token->start) &&
        (token[1].mark == '+' || token[1].mark == '-') && token[2].form == FORM_PLAIN) {
        walk_offer(walk, walk->at + 3,
                   tree_number(token[1].mark == '+' ? token[2].number : -token[2].number), 0);
    }
}

/* Returns the start of the first dice term of a text, or NULL. */
static const char *find_term(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (tolower(*at) == 'd' && (at == text || !isalpha(at[-1])) &&
            (isdigit(at[1]) || at[1] == '%')) {
            while (at > text && isdigit(at[-1])) {
                at--;
            }
            return at;
        }
    }
    return NULL;
}

static const char *end_of_term(const char *term)
{
    return term + strcspn(term, " +-*/()[,");
}

/* Dice Maiden writes advantage as +d20, and disadvantage as -d20. Only the d20 is rolled twice. */
static const char *roll_twice(struct reading *reading, const char *text, const struct fact *word)
{
    const char *term = find_term(text);
    while (term && !dice_measure_d20(term)) {
        term = find_term(end_of_term(term));
    }
    if (!term) {
        reading_object(reading, word, ERROR_SYNTAX,
                       "Advantage and disadvantage need one d20 to roll twice.");
        return text;
    }
    bool is_advantage = word ? *json_string_value(word->value) == 'a' : *text == '+';
    return text_format(reading_arena(reading), "%.*s2d20k%c1%s", word ? (int)(term - text) : 0,
                       text, is_advantage ? 'h' : 'l', term + dice_measure_d20(term));
}

static const char *modify(struct reading *reading, const char *text, const struct fact *word,
                          const char *count)
{
    const char *term = find_term(text);
    if (!term || find_term(end_of_term(term))) {
        reading_object(reading, word, ERROR_SYNTAX,
                       "%s may be meant for any of the dice. Write it in them, as in \"4d6kh3\".",
                       fact_quoted(reading, word));
        return text;
    }
    return text_format(reading_arena(reading), "%.*s%s%s%s", (int)(end_of_term(term) - text), text,
                       json_string_value(word->value), count, end_of_term(term));
}

/* A bonus that stands apart, as in "DC 15 check with +4", is a d20's. */
static void place_bonus(struct reading *reading)
{
    struct fact *bonus = reading_find(reading, WHOLE_LINE, "/~bonus", NULL);
    if (bonus) {
        const char *sum =
            text_format(reading_arena(reading), "d20%+g", json_number_value(bonus->value));
        reading_set(reading, WHOLE_LINE, "/expression", NULL, json_string(sum));
        fact_drop(bonus);
    }
}

static void resolve_words(struct reading *reading, struct fact *expression, struct fact *reroll,
                          struct fact *keep, struct fact *count)
{
    const char *text = json_string_value(expression->value);
    if (text && strchr("+-", *text) && tolower(text[1]) == 'd' && dice_measure_d20(text + 1)) {
        text = roll_twice(reading, text, NULL);
    }
    const char *how = keep ? json_string_value(keep->value) : "";
    if (text && reroll) {
        text = modify(reading, text, reroll, "");
    }
    if (text && strstr(how, "advantage")) {
        text = roll_twice(reading, text, keep);
    } else if (text && keep) {
        double number = count ? json_number_value(count->value) : 1;
        text = modify(reading, text, keep,
                      *how == '!' ? "" : text_format(reading_arena(reading), "%g", number));
    }
    expression->value = text ? json_string(text) : expression->value;
    fact_drop(reroll);
    fact_drop(keep);
    fact_drop(count);
}

/* Roll20 reads "10d10>7" as the number of dice that show 7 or more. */
static void note_pool(struct reading *reading, const struct fact *bound, char sign)
{
    const char *text = json_string_value(reading_get(reading, WHOLE_LINE, "/expression"));
    if (!text || find_term(text) != text || *end_of_term(text) ||
        !strchr(fact_quoted(reading, bound), sign)) {
        return;
    }
    char *end = NULL;
    long count = strtol(text, &end, 10);
    long sides = strtol(end + 1, &end, 10);
    double face = json_number_value(bound->value);
    if (!*end && count > 1 && face >= 1 && face <= (double)sides) {
        READING_NOTE(reading, "diceReading",
                     "%c%g asks about the total. Roll20 counts the dice that match: for that, "
                     "write %scs%c=%g.",
                     sign, face, text, sign, face);
    }
}

/* "Over 29" is at least 30, and "under 5" at most 4. */
static void resolve_bound(struct reading *reading, char sign)
{
    bool is_above = sign == '>';
    struct fact *bound = reading_find(reading, WHOLE_LINE, is_above ? "/~above" : "/~below", NULL);
    if (bound) {
        note_pool(reading, bound, sign);
        bound->value = tree_number(json_number_value(bound->value) + (is_above ? 1 : -1));
        reading_move(reading, bound, WHOLE_LINE, is_above ? "/atLeast" : "/atMost", NULL);
    }
}

void dice_resolve(struct reading *reading)
{
    place_bonus(reading);
    resolve_words(reading, reading_find(reading, WHOLE_LINE, "/expression", NULL),
                  reading_find(reading, WHOLE_LINE, "/~reroll", NULL),
                  reading_find(reading, WHOLE_LINE, "/~keep", NULL),
                  reading_find(reading, WHOLE_LINE, "/~count", NULL));
    struct fact *versus = reading_find(reading, WHOLE_LINE, "/versus", NULL);
    if (versus) {
        resolve_words(reading, versus, NULL, reading_find(reading, WHOLE_LINE, "/~opposed", NULL),
                      NULL);
    }
    resolve_bound(reading, '>');
    resolve_bound(reading, '<');
}

static void join(struct text *text, const json_t *value)
{
    const char *dice = json_is_string(value)
                           ? json_string_value(value)
                           : text_format(text->arena, "%g", json_number_value(value));
    text_add(text, text->length > 0 && !strchr("+-", *dice) ? "+" : "");
    text_add(text, dice);
}

/* A tag covers all the terms before it, though "1d8+4 + 2d6 fire" may mean a flaming sword. */
static void review_damage(struct reading *reading, const struct fact *fact, const char *damage)
{
    const char *start = damage;
    for (const char *tag = strchr(start, '['); tag; tag = strchr(start, '[')) {
        start += strspn(start, "] +");
        const char *second = find_term(start) ? find_term(end_of_term(find_term(start))) : NULL;
        if (second && second < tag) {
            READING_NOTE(reading, "assumed",
                         "All of %.*s is taken as %.*s. For two types, write each after its part: "
                         "\"1d8+4 slashing + 2d6 fire\".",
                         (int)(tag - start) - 1, start, (int)strcspn(tag + 1, "]"), tag + 1);
        }
        start = tag + strcspn(tag, "]");
    }
    /* A character sheet writes a versatile weapon as "1d8+4/1d10+4". */
    for (const char *slash = strchr(damage, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (find_term(slash) == slash + 1 + strspn(slash + 1, " ")) {
            reading_object(reading, fact, ERROR_SYNTAX,
                           "\"/\" divides. Give one damage for each attack.");
        }
    }
}

void dice_resolve_damage(struct reading *reading, size_t part)
{
    struct fact *damage = reading_find(reading, part, "damage", NULL);
    struct fact *type = reading_find(reading, part, "~type", NULL);
    struct text text = text_make(reading_arena(reading));
    join(&text, damage->value);
    bool is_tagged = strchr(text_string(&text), '[');
    if (type || (reading_get(reading, part, "~smite") && !is_tagged)) {
        text_add_format(&text, " [%s]", type ? json_string_value(type->value) : "radiant");
    }
    FOR_FACTS (extra, reading, part, "~extras/*") {
        if (strchr(json_string_value(extra->value), '[') && !is_tagged && !type) {
            reading_object(reading, extra, ERROR_REQUIRED,
                           "a type for the attack's own damage too, as in \"1d8+3 slashing\"");
        }
        join(&text, extra->value);
        fact_drop(extra);
    }
    fact_drop(type);
    damage->value = json_string(text_string(&text));
    review_damage(reading, damage, text_string(&text));
}

void dice_resolve_bonuses(struct reading *reading, size_t part)
{
    static const char *const slots[] = {"~bless", "~bane", "~bonuses/*"};
    struct text bonuses = text_make(reading_arena(reading));
    for (size_t index = 0; index < COUNT_OF(slots); index++) {
        FOR_FACTS (bonus, reading, part, slots[index]) {
            join(&bonuses, bonus->value);
        }
    }
    if (bonuses.length > 0) {
        fact_silence(
            reading_set(reading, part, "bonusDice", NULL, json_string(text_string(&bonuses))));
    }
}
