/* `help`, which shows the tables of terms, and the words that every game passes over. */
#include "grammar.h"
#include "inquiry.h"

// clang-format off
const struct term filler_terms[] = {
    {"a|an|the|of|for|to|in|on|at|with|and|from|by|if|when|while|that|this|there|so|then|as|just|but"},
    {"i|i'm|me|my|we|you|it|its|it's|his|her|their|they|he|she"},
    {"is|are|am|be|do|does|can|could|will|would|should|has|have|got|get|gets|give|gives|use|uses|using"},
    {"what|what's|whats|how|how much|how many|show|tell me|about|calc|calculate|^check|you check|find|lookup|look up"},
    {"please|pls|plz|thanks|thx|ty|hey|hi|yo|ok|bro|lol|rn|again|exactly &?|roughly|approx"},
    {",|.|?|!|(|)|:|\"|-"},
    {"with {and|or|vs} without", .refusal = "asks for two answers. Give one calculation at a time."},
    {0},
};

static const struct section sections[] = {
    {.is_leading = true, TERMS(
        {"<game>", "/~game=<game>"},
        {"help|^?|commands|examples", "?help"},
    )},
    {.terms = filler_terms},
    {0},
};
// clang-format on

static const struct vocabulary vocabularies[] = {
    {"game", .words = "pokemon|showdown; dnd|dice|dpr; openfront"},
    {0},
};
static const struct question questions[] = {{NULL, "help"}, {0}};
static const struct need needs[] = {{1, 0, "?help", "a question; try \"help\""}, {0}};

const struct game help_game = {"", "", sections, vocabularies, questions, needs};

static void add_rule(struct arena *arena, const struct rule *rule, struct query_examples *examples)
{
    const struct section *section = rule->section;
    struct query_example *last = examples->count > 0 ? &examples->items[examples->count - 1] : NULL;
    if (!last || last->meaning != section->meaning) {
        struct query_example *items =
            arena_extend(arena, examples->items, examples->count, sizeof *items);
        if (!items) {
            return;
        }
        int before = (int)strcspn(section->host, "_");
        examples->items = items;
        last = &items[examples->count++];
        last->meaning = section->meaning;
        last->text = text_format(arena, "%.*s%s%s", before, section->host, rule_example(rule),
                                 section->host + before + 1);
    }
    const char **words = arena_extend(arena, last->words, last->word_count, sizeof *words);
    if (words) {
        last->words = words;
        words[last->word_count++] = rule_example(rule);
    }
}

void help_list(struct arena *arena, const char *game, struct query_examples *examples)
{
    for (size_t index = 0; index < GAME_COUNT; index++) {
        const struct grammar *grammar = grammar_of(query_games[index]);
        arena->failed |= !grammar;
        if (!grammar || (game && strcmp(game, grammar->game->name) != 0)) {
            continue;
        }
        for (const struct rule *rule = grammar->rules; rule; rule = rule->next) {
            if (rule->section->meaning && !rule->term.refusal &&
                (game || rule->section->is_headline)) {
                add_rule(arena, rule, examples);
            }
        }
    }
    for (size_t index = 0; !game && index < examples->count; index++) {
        examples->items[index].word_count = 0;
    }
}
