#include "grammar.h"

#include <ctype.h>
#include <math.h>
#include <pthread.h>

#include "reckoner/query/tree.h"

enum {
    GRAMMAR_MEMORY = 8 * 1024 * 1024,
    LONGEST_PATTERN = 2048,
    SHORTEST_SUGGESTED_WORD = 4,
};

static void read_share(const struct walk *walk)
{
    const struct token *token = &walk->line->tokens[walk->at];
    if (token->form == FORM_PLAIN && token[1].mark == '%') {
        walk_offer(walk, walk->at + 2, tree_number(round(token->number * 1e4) / 1e6), 0);
    }
}

static void write_share(struct text *out, const json_t *share)
{
    text_add_real(out, 100 * json_number_value(share));
    text_add_char(out, '%');
}

static void read_rest(const struct walk *walk)
{
    walk_offer(walk, walk->line->count, json_true(), 0);
}

/* A word, with whatever letters and digits follow it with no space. */
static void read_word(const struct walk *walk)
{
    const struct token *tokens = walk->line->tokens;
    size_t end = walk->at + 1;
    while (*tokens[end].key && tokens[end].joint) {
        end++;
    }
    if (*tokens[walk->at].key) {
        walk_offer(walk, end, json_string(line_slice(walk->line, walk->arena, walk->at, end)), 0);
    }
}

static const struct vocabulary common_vocabularies[] = {
    {"share", .read = read_share, .write = write_share},
    {"rest", .read = read_rest},
    {"word", .read = read_word},
    {"n", FORM_PLAIN},
    {"signed", FORM_PLUS | FORM_MINUS},
    {"number", FORM_PLAIN | FORM_PLUS | FORM_MINUS},
    {"nth", FORM_ORDINAL},
    {0},
};

static const char *copy(struct compiler *compiler, const char *text, size_t length)
{
    const char *copied = arena_copy(compiler->arena, text, length);
    return copied ? copied : "";
}

static void add_name(struct compiler *compiler, struct lexicon *lexicon, const char *name,
                     const char *spelling)
{
    const char **record = ARENA_NEW(compiler->arena, const char *);
    if (record && !name_index_find(&lexicon->index, name, strlen(name))) {
        *record = name;
        name_index_add(&lexicon->index, compiler->arena, name, record);
    }
    name_index_alias(&lexicon->index, compiler->arena, spelling, name);
    lexicon->longest = MAX(lexicon->longest, strlen(spelling));
}

static void add_lexicon(struct compiler *compiler, struct vocabulary vocabulary)
{
    struct lexicon *lexicon = &compiler->grammar->lexicons[compiler->grammar->lexicon_count++];
    lexicon->vocabulary = vocabulary;
    lexicon->longest = vocabulary.names ? FOLDED_CAPACITY : 0;
    for (size_t index = 0; vocabulary.choices && index < vocabulary.choices->count; index++) {
        const struct choice *choice = &vocabulary.choices->items[index];
        add_name(compiler, lexicon, choice_name(vocabulary.choices, choice->value), choice->name);
    }
    const char *name = NULL;
    for (const char *at = vocabulary.words; at && *at; at += strspn(at, "|; ")) {
        const char *spelling = copy(compiler, at, strcspn(at, "|;"));
        name = name && at[-1] == '|' ? name : spelling;
        add_name(compiler, lexicon, name, spelling);
        at += strcspn(at, "|;");
    }
}

const char *compiler_vocabulary(struct compiler *compiler, struct vocabulary vocabulary)
{
    const struct grammar *grammar = compiler->grammar;
    for (size_t index = 0; index < grammar->lexicon_count; index++) {
        const struct vocabulary *known = &grammar->lexicons[index].vocabulary;
        if (known->names == vocabulary.names && known->choices == vocabulary.choices) {
            return known->name;
        }
    }
    vocabulary.name = text_format(compiler->arena, "keys%zu", grammar->lexicon_count);
    compiler->arena->failed |= grammar->lexicon_count == VOCABULARIES_MAX;
    if (!compiler->arena->failed) {
        add_lexicon(compiler, vocabulary);
    }
    return vocabulary.name;
}

static bool is_named(const char *name, const char *text, size_t length)
{
    return strncmp(name, text, length) == 0 && name[length] == '\0';
}

/* `text` is at the < of <name> or <name:variable>. A faulty table fails as if out of memory. */
static int variable_of(struct compiler *compiler, const char *text)
{
    size_t skipped = text[strcspn(text, ":>")] == ':' ? strcspn(text, ":") + 1 : 1;
    size_t length = strcspn(text + skipped, ">");
    int index = 0;
    while (compiler->variables[index] &&
           !is_named(compiler->variables[index], text + skipped, length)) {
        index++;
    }
    compiler->arena->failed |= index == VARIABLES_MAX;
    index = MIN(index, VARIABLES_MAX - 1);
    if (!compiler->variables[index]) {
        compiler->variables[index] = copy(compiler, text + skipped, length);
    }
    return index;
}

static uint8_t lexicon_of(struct compiler *compiler, const char *text)
{
    const struct grammar *grammar = compiler->grammar;
    for (size_t index = 0; index < grammar->lexicon_count; index++) {
        if (is_named(grammar->lexicons[index].vocabulary.name, text + 1, strcspn(text + 1, ":>"))) {
            return (uint8_t)index;
        }
    }
    compiler->arena->failed = true;
    return 0;
}

static struct node *descend(struct compiler *compiler, struct node *node, int symbol)
{
    struct node **link = &node->child;
    while (*link && (*link)->symbol != symbol) {
        link = &(*link)->sibling;
    }
    if (!*link && (*link = ARENA_NEW(compiler->arena, struct node))) {
        (*link)->symbol = (uint8_t)symbol;
    }
    return *link ? *link : node;
}

static void index_words(struct compiler *compiler, const char *pattern)
{
    for (const char *at = pattern; *at;) {
        size_t length = 0;
        while (isalpha(at[length])) {
            length++;
        }
        if (length >= SHORTEST_SUGGESTED_WORD && at[length] != '>' && at[-1] != '<') {
            const char *word = copy(compiler, at, length);
            name_index_add(&compiler->grammar->words, compiler->arena, word, word);
        }
        at += MAX(length, 1);
    }
}

static void adopt_phrase(struct compiler *compiler, struct phrase *phrase, const char *text)
{
    struct phrase **link = &compiler->last->canonical;
    while (*link && (*link)->mask != phrase->mask) {
        link = &(*link)->next_canonical;
    }
    if (*link) {
        return;
    }
    *link = phrase;
    size_t length = strcspn(text, "&");
    phrase->text = copy(compiler, text, length - (text[length] && text[length - 1] == ' '));
    if (rule_has_meaning(compiler->last) && phrase->count == 0 && !strpbrk(text, "&=") &&
        !compiler->last->term.refusal) {
        name_index_add(&compiler->grammar->keywords, compiler->arena, phrase->text, phrase);
    }
}

/* In the trie a space stands only between two letters or digits. */
static void add_phrase(struct compiler *compiler, struct node *root, const char *pattern)
{
    struct phrase *phrase = ARENA_NEW(compiler->arena, struct phrase);
    char text[LONGEST_PATTERN];
    size_t length = 0;
    struct node *node = root;
    for (const char *at = pattern; phrase && *at && phrase->count < VARIABLES_MAX; at++) {
        bool follows_space = length > 0 && text[length - 1] == ' ';
        if (*at == '<' && isalpha(at[1])) {
            phrase->lexicons[phrase->count] = lexicon_of(compiler, at);
            phrase->variables[phrase->count] = (uint8_t)variable_of(compiler, at);
            phrase->mask |= 1U << phrase->variables[phrase->count];
            compiler->last->lexicons |= UINT64_C(1) << phrase->lexicons[phrase->count];
            node = descend(compiler, node, FIRST_LEXICON + phrase->lexicons[phrase->count++]);
            text[length++] = 1;
            at = strchr(at, '>');
        } else if (*at == ' ' || *at == '\'') {
            text[length] = *at;
            length += *at != ' ' || (length > 0 && !follows_space);
        } else {
            bool breaks = follows_space && isalnum(*at) && isalnum(node->symbol);
            node = descend(compiler, breaks ? descend(compiler, node, ' ') : node, tolower(*at));
            text[length] = *at;
            length += *at != '^';
        }
    }
    text[length - (length > 0 && text[length - 1] == ' ')] = '\0';
    if (phrase && node != root) {
        phrase->rule = compiler->last;
        phrase->next_alike = node->phrases;
        node->phrases = phrase;
        adopt_phrase(compiler, phrase, text);
    }
}

/* Returns the end of a choice: its |, or the bracket that closes its group. */
static const char *end_of_choice(const char *at)
{
    for (int depth = 0; *at; at++) {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (depth < 0 || (depth == 0 && *at == '|')) {
            break;
        }
    }
    return at;
}

/* Adds every phrase of a pattern, the one with the first choices and nothing optional first. */
static void expand(struct compiler *compiler, struct node *root, const char *pattern)
{
    const char *open = strpbrk(pattern, "[{");
    if (!open) {
        add_phrase(compiler, root, pattern);
        return;
    }
    const char *close = open;
    do {
        close = end_of_choice(close + 1);
    } while (*close == '|');
    char chosen[LONGEST_PATTERN];
    char *place = (char *)memcpy(chosen, pattern, (size_t)(open - pattern)) + (open - pattern);
    for (const char *choice = open + (*open == '{'); choice < close; choice++) {
        size_t length = choice == open ? 0 : (size_t)(end_of_choice(choice) - choice);
        memcpy(place, choice, length);
        memcpy(place + length, close + 1, strlen(close + 1) + 1);
        expand(compiler, root, chosen);
        choice += length;
    }
}

static struct assignment parse_assignment(struct compiler *compiler, const char *text)
{
    struct assignment assignment = {NULL, NULL, NO_VARIABLE, "true", NO_VARIABLE};
    size_t length = strcspn(text, "=;");
    size_t key = MIN(strcspn(text, "*") + 1, length);
    size_t rest = key + strcspn(text + key, "/=;");
    assignment.slot =
        text_format(compiler->arena, "%.*s%.*s", (int)key, text, (int)(length - rest), text + rest);
    if (text[key] == '<') {
        assignment.key_variable = variable_of(compiler, text + key);
    } else if (rest > key) {
        assignment.key = copy(compiler, text + key, rest - key);
    }
    if (text[length] == '=' && text[length + 1] == '<') {
        assignment.variable = variable_of(compiler, text + length + 1);
    } else if (text[length] == '=') {
        assignment.literal = copy(compiler, text + length + 1, strcspn(text + length + 1, ";"));
    }
    return assignment;
}

static void index_slot(struct compiler *compiler, struct rule *rule)
{
    struct name_index *slots = &compiler->grammar->slots;
    const char *slot = rule->assignments[0].slot;
    struct rule *earlier = (struct rule *)name_index_find(slots, slot, strlen(slot));
    if (!earlier) {
        name_index_add(slots, compiler->arena, slot, rule);
        return;
    }
    while (earlier->next_of_slot) {
        earlier = earlier->next_of_slot;
    }
    earlier->next_of_slot = rule;
}

static unsigned narrow(unsigned first, unsigned second)
{
    return (first ? first : ~0U) & (second ? second : ~0U);
}

void compiler_add_term(struct compiler *compiler, const struct term *term)
{
    struct grammar *grammar = compiler->grammar;
    struct rule *rule = ARENA_NEW(compiler->arena, struct rule);
    if (!rule) {
        return;
    }
    *rule = (struct rule){compiler->section, *term};
    rule->term.place.asks = narrow(term->place.asks, compiler->section->place.asks);
    rule->term.place.in = narrow(term->place.in, compiler->section->place.in);
    rule->rank = compiler->last ? compiler->last->rank + 1 : 0;
    *(compiler->last ? &compiler->last->next : &grammar->rules) = rule;
    compiler->last = rule;
    memset(compiler->variables, 0, sizeof compiler->variables);

    const char *unstated = term->note || term->refusal ? "?remark" : "";
    const char *at = term->sets ? term->sets : unstated;
    for (; *at && rule->assignment_count < ASSIGNMENTS_MAX; at += strspn(at, "; ")) {
        rule->assignments[rule->assignment_count++] = parse_assignment(compiler, at);
        at += strcspn(at, ";");
    }
    const char *pattern = text_format(compiler->arena, "{%s}", term->patterns);
    compiler->arena->failed |= *at || strlen(pattern) >= LONGEST_PATTERN;
    if (compiler->arena->failed) {
        return;
    }
    expand(compiler, &grammar->root, pattern);
    if (rule_has_meaning(rule)) {
        index_words(compiler, pattern);
    }
    if (rule->assignment_count > 0) {
        index_slot(compiler, rule);
        const char *edition = grammar->game->edition_slot;
        if (edition && strcmp(rule->assignments[0].slot, edition) == 0) {
            expand(compiler, &grammar->edition_root, pattern);
        }
    }
}

static struct grammar *compile(struct arena *arena, const struct game *game)
{
    struct compiler compiler = {arena, ARENA_NEW(arena, struct grammar)};
    if (!compiler.grammar) {
        return NULL;
    }
    compiler.grammar->game = game;
    const struct vocabulary *const lists[] = {game->vocabularies, common_vocabularies};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (const struct vocabulary *vocabulary = lists[list]; vocabulary->name; vocabulary++) {
            add_lexicon(&compiler, *vocabulary);
        }
    }
    for (compiler.section = game->sections; compiler.section->terms; compiler.section++) {
        for (const struct term *term = compiler.section->terms; term->patterns; term++) {
            (term->keys_of ? compiler_add_keys : compiler_add_term)(&compiler, term);
        }
    }
    return arena->failed ? NULL : compiler.grammar;
}

const struct grammar *grammar_of(const struct game *game)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct compiled {
        const struct game *game;
        struct arena arena;
        const struct grammar *_Atomic grammar;
    } all[] = {{&pokemon_game}, {&dnd_game}, {&openfront_game}, {&help_game}, {&defaults_game}};
    struct compiled *compiled = all;
    while (compiled->game != game) {
        compiled++;
    }
    if (!compiled->grammar) {
        pthread_mutex_lock(&lock);
        if (!compiled->grammar) {
            arena_release(&compiled->arena);
            compiled->arena = arena_make(GRAMMAR_MEMORY);
            compiled->grammar = compile(&compiled->arena, game);
        }
        pthread_mutex_unlock(&lock);
    }
    return compiled->grammar;
}

bool rule_has_meaning(const struct rule *rule)
{
    return rule->assignment_count > 0 || rule->term.opens || rule->section->meaning;
}

void text_add_as_words(struct text *out, const char *key, size_t length)
{
    for (size_t index = 0; index < length; index++) {
        bool starts_word = index > 0 && isupper((unsigned char)key[index]) &&
                           islower((unsigned char)key[index - 1]);
        text_add(out, starts_word ? " " : "");
        text_add_char(out, (char)tolower((unsigned char)key[index]));
    }
}
