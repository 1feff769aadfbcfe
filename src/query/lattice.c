#include "lattice.h"

#include <ctype.h>

#include "reckoner/query/tree.h"
#include "reckoner/schema/decoder.h"

enum {
    UNITS_PER_TOKEN = 150,
    UNITS_PER_EDGE = 120,
    TOKENS_TO_TELL_THE_GAME = 30,
};

/* The name "SpA" is the key "spa". */
static const char *key_of(const struct walk *walk, const json_t *value)
{
    if (!isupper((unsigned char)*json_string_value(value))) {
        return json_string_value(value);
    }
    struct folded folded;
    fold_name(json_string_value(value), json_string_length(value), &folded);
    const char *key = arena_copy(walk->arena, folded.bytes, folded.length);
    return key ? key : "";
}

/* An assignment whose variable the phrase has left out states nothing. */
static void state_facts(const struct walk *walk, const struct phrase *phrase, struct edge *edge)
{
    json_t *values[VARIABLES_MAX] = {0};
    for (size_t index = 0; index < phrase->count; index++) {
        values[phrase->variables[index]] = walk->values[index];
    }
    for (size_t index = 0; index < phrase->rule->assignment_count; index++) {
        const struct assignment *assignment = &phrase->rule->assignments[index];
        json_t *value = assignment->variable == NO_VARIABLE ? tree_literal(assignment->literal)
                                                            : values[assignment->variable];
        const char *key = assignment->key_variable == NO_VARIABLE
                              ? assignment->key
                              : key_of(walk, values[assignment->key_variable]);
        if (value) {
            edge->facts[edge->count++] = (struct fact){assignment->slot,
                                                       key,
                                                       value,
                                                       phrase->rule,
                                                       WHOLE_LINE,
                                                       (uint8_t)edge->first,
                                                       (uint8_t)edge->end,
                                                       walk->is_denied && *assignment->slot != '?',
                                                       walk->is_guess};
        }
    }
}

static bool may_deny(const struct walk *walk, const struct rule *rule)
{
    for (size_t index = 0; index < walk->value_count; index++) {
        if (json_is_number(walk->values[index])) {
            return false;
        }
    }
    return rule->section->is_deniable && rule->assignment_count > 0 &&
           strcmp(rule->assignments[0].literal, "false") != 0;
}

static void add_edge(const struct walk *walk, const struct phrase *phrase)
{
    const struct rule *rule = phrase->rule;
    size_t end = walk->stop ? walk->stop : walk->at;
    if (walk->line->tokens[end].joint == JOINT_HYPHEN ||
        (walk->is_denied && !may_deny(walk, rule)) ||
        !budget_charge(&walk->lattice->inquiry->allowance, UNITS_PER_EDGE)) {
        return;
    }
    struct edge *edge = arena_take(walk->arena, sizeof *edge);
    struct fact *facts = arena_take(walk->arena, (rule->assignment_count + 1) * sizeof *facts);
    if (edge && facts) {
        struct edge **list = &walk->lattice->edges[walk->first];
        int cost = TERM_COST + rule->term.cost + walk->cost;
        *edge = (struct edge){rule, walk->first, end,          cost,           facts,
                              0,    *list,       walk->finish, walk->finish_at};
        state_facts(walk, phrase, edge);
        *list = edge;
        if (!walk->is_guess) {
            memset(&walk->lattice->is_known[walk->first], true, end - walk->first);
        }
    }
}

static void go_on(const struct walk *walk);

/* Within a word, a pattern's space may be left out: "lightscreen". */
static void spell(const struct walk *walk, const struct node *node, const char *letters, int cost)
{
    if (!*letters) {
        struct walk next = *walk;
        next.node = node;
        next.at++;
        next.cost += cost;
        go_on(&next);
        return;
    }
    for (const struct node *child = node->child; child; child = child->sibling) {
        if (child->symbol == (uint8_t)*letters) {
            spell(walk, child, letters + 1, cost);
        } else if (child->symbol == ' ') {
            spell(walk, child, letters, cost);
        }
    }
}

static void match_lexicon(const struct walk *walk, const struct lexicon *lexicon)
{
    const struct vocabulary *vocabulary = &lexicon->vocabulary;
    const struct token *token = &walk->line->tokens[walk->at];
    if (vocabulary->read) {
        vocabulary->read(walk);
    } else if (vocabulary->forms) {
        walk_offer(walk, walk->at + 1, tree_number(token->number + vocabulary->offset), 0);
    } else {
        walk_offer_names(walk, lexicon);
    }
}

static void follow(const struct walk *walk, const struct node *child)
{
    struct walk next = *walk;
    next.node = child;
    if (child->symbol >= FIRST_LEXICON) {
        next.cost += walk->line->tokens[walk->at].joint == JOINT_HYPHEN;
        match_lexicon(&next, &walk->lattice->grammar->lexicons[child->symbol - FIRST_LEXICON]);
        return;
    }
    next.stop = child->symbol == '&' ? walk->at : walk->stop;
    next.at += child->symbol != '&' && child->symbol != '^';
    go_on(&next);
}

static bool may_start(const struct lexicon *lexicon, const struct token *token)
{
    const struct vocabulary *vocabulary = &lexicon->vocabulary;
    return vocabulary->forms ? vocabulary->forms & token->form : vocabulary->read || *token->key;
}

static void go_on(const struct walk *walk)
{
    struct lattice *lattice = walk->lattice;
    const struct token *token = &walk->line->tokens[walk->at];
    for (const struct phrase *phrase = walk->node->phrases; phrase; phrase = phrase->next_alike) {
        add_edge(walk, phrase);
    }
    if (!walk->node->child || !budget_charge(&lattice->inquiry->allowance, UNITS_PER_TOKEN)) {
        return;
    }
    if (walk->at > lattice->progress) {
        lattice->progress = walk->at;
        lattice->wanted = 0;
    }
    bool may_spell = !isalnum(walk->node->symbol) || token->joint != JOINT_SPACE;
    for (const struct node *child = walk->node->child; child; child = child->sibling) {
        int symbol = child->symbol;
        if (symbol >= FIRST_LEXICON) {
            lattice->wanted |= (uint64_t)(walk->at == lattice->progress)
                               << (symbol - FIRST_LEXICON);
            if (token->kind &&
                may_start(&lattice->grammar->lexicons[symbol - FIRST_LEXICON], token)) {
                follow(walk, child);
            }
        } else if (symbol == *token->key && may_spell) {
            spell(walk, child, token->key + 1, 0);
        } else if (symbol == ' ' && *token->key) {
            spell(walk, child, token->key, token->joint == JOINT_HYPHEN);
        } else if (symbol == '^' ? walk->at == 0 : symbol == '&' || symbol == token->mark) {
            follow(walk, child);
        }
    }
}

void walk_offer(const struct walk *walk, size_t end, json_t *value, int cost)
{
    struct walk next = *walk;
    next.at = end;
    next.cost += cost;
    next.values[next.value_count++] = value;
    if (value) {
        go_on(&next);
    }
}

static void finish_keywords(struct walk walk)
{
    const struct name_index *keywords = &walk.lattice->grammar->keywords;
    const struct span *begun = line_span(walk.line, walk.arena, walk.at, walk.line->count);
    if (!begun) {
        return;
    }
    walk.finish_at = walk.at;
    walk.at = walk.line->count;
    for (size_t index = 0; index < keywords->count; index++) {
        const struct name_entry *entry = &keywords->entries[index];
        if (strncmp(entry->folded, begun->key.folded, begun->length) == 0 &&
            entry->folded[begun->length]) {
            walk.finish = entry->name;
            add_edge(&walk, entry->record);
        }
    }
}

/* "no rocks or spikes" denies both. */
static bool denies(const struct line *line, size_t at)
{
    bool goes_on = token_is_among(&line->tokens[at], " or nor ");
    while (goes_on && at > 0 && !token_is_among(&line->tokens[at], DENIALS)) {
        at--;
    }
    return token_is_among(&line->tokens[at], DENIALS);
}

static void match_at(struct lattice *lattice, const struct node *root, size_t at)
{
    const struct line *line = &lattice->inquiry->line;
    struct walk walk = {line, lattice->inquiry->call->arena, at, lattice, root, at};
    go_on(&walk);
    if (lattice->leniency == MATCH_ENDINGS) {
        finish_keywords(walk);
    }
    if (denies(line, at)) {
        walk.at += 1 + token_is_among(&line->tokens[at + 1],
                                      " a an the any using holding in under behind ");
        walk.is_denied = true;
        go_on(&walk);
    }
}

/* Names depend on the edition, so the words that name it are looked for first. */
static void find_edition(struct lattice *lattice)
{
    const struct game *game = lattice->grammar->game;
    for (size_t at = 0; game->editions && at < lattice->inquiry->line.count; at++) {
        const struct line *line = &lattice->inquiry->line;
        struct walk walk = {line, lattice->inquiry->call->arena, at, lattice, NULL, at};
        if (*line->tokens[at].key) {
            spell(&walk, &lattice->grammar->edition_root, line->tokens[at].key, 0);
        }
        if (lattice->edges[at]) {
            lattice->edition = tree_choice(lattice->edges[at]->facts[0].value, game->editions);
            return;
        }
    }
}

bool lattice_rebuild(struct lattice *lattice)
{
    size_t count = lattice->inquiry->line.count;
    bool is_reached[TOKENS_MAX + 2] = {true};
    lattice->progress = 0;
    for (size_t at = 0; at <= count; at++) {
        lattice->edges[at] = NULL;
        if (!is_reached[at]) {
            continue;
        }
        lattice->reach = at;
        if (at < count) {
            match_at(lattice, &lattice->grammar->root, at);
        }
        for (const struct edge *edge = lattice->edges[at]; edge; edge = edge->next) {
            is_reached[edge->end] = true;
        }
    }
    return !lattice->inquiry->call->arena->failed;
}

bool lattice_build(struct lattice *lattice, struct inquiry *inquiry, const struct game *game,
                   enum leniency leniency)
{
    struct call *call = inquiry->call;
    *lattice = (struct lattice){inquiry, grammar_of(game), leniency};
    if (!lattice->grammar) {
        return problem_set(call->problem, STATUS_UNAVAILABLE, "The server is short of memory.");
    }
    lattice->edges = ARENA_ARRAY(call->arena, struct edge *, inquiry->line.count + 1);
    if (!lattice->edges) {
        return false;
    }
    lattice->edition = game->editions ? game->usual_edition(&inquiry->defaults) : 0;
    find_edition(lattice);
    return lattice_rebuild(lattice);
}

size_t lattice_count_understood(struct lattice *lattice)
{
    const struct line *line = &lattice->inquiry->line;
    size_t progress = lattice->progress;
    uint64_t wanted = lattice->wanted;
    size_t covered = 0;
    size_t count = 0;
    for (size_t at = 0; at < MIN(line->count, (size_t)TOKENS_TO_TELL_THE_GAME); at++) {
        if (at > lattice->reach) {
            match_at(lattice, &lattice->grammar->root, at);
        }
        for (const struct edge *edge = lattice->edges[at]; edge; edge = edge->next) {
            bool is_name_or_word =
                edge->rule->term.cost < TERM_COST && rule_has_meaning(edge->rule);
            covered = is_name_or_word ? MAX(covered, edge->end) : covered;
        }
        count += at < covered && line->tokens[at].kind != TOKEN_NUMBER && !line->tokens[at].mark;
    }
    lattice->progress = progress;
    lattice->wanted = wanted;
    return count;
}

const struct name_index *lattice_names(const struct lattice *lattice, const struct lexicon *lexicon)
{
    if (!lexicon->vocabulary.names) {
        return &lexicon->index;
    }
    const struct decoder decoder = {.catalog = lattice->inquiry->call->catalog,
                                    .edition = lattice->edition};
    return lexicon->vocabulary.names->index(&decoder);
}
