/*
 * The prose of a stat block. It is read in preference to the structured keys beside it, which in
 * the files that people hold often have the wrong type of damage or lack its bonus.
 */
#include <ctype.h>
#include <pthread.h>
#include <regex.h>
#include <stdlib.h>
#include <strings.h>

#include "checking.h"
#include "reckoner/dnd/vocabulary.h"

/* Moves `*word` to the next run of letters before `end`, and returns its length, or 0. */
static size_t next_word(const char **word, const char *end)
{
    while (*word < end && !isalpha((unsigned char)**word)) {
        ++*word;
    }
    size_t length = 0;
    while (*word + length < end && isalpha((unsigned char)(*word)[length])) {
        length++;
    }
    return length;
}

const char *stat_block_word(const struct choices *choices, const char *text)
{
    const char *end = text + strlen(text);
    size_t length = 0;
    for (const char *word = text; (length = next_word(&word, end)) > 0; word += length) {
        const struct choice *choice = choice_find(choices, word, length);
        if (!choice && word[length - 1] == 's') {
            choice = choice_find(choices, word, length - 1);
        }
        if (choice) {
            return choice->name;
        }
    }
    return text;
}

enum qualifier {
    FILLER,
    NONMAGICAL,
    SILVERED,
    ADAMANTINE,
};

// clang-format off
static const struct choice qualifier_words[] = {
    {"nonmagical", NONMAGICAL}, {"silvered", SILVERED}, {"silver", SILVERED},
    {"nonsilver", SILVERED}, {"nonsilvered", SILVERED}, {"adamantine", ADAMANTINE},
    {"and"}, {"or"}, {"from"}, {"damage"}, {"attacks"}, {"weapons"}, {"weapon"}, {"that"}, {"aren"},
    {"t"}, {"are"}, {"not"}, {"made"}, {"with"}, {"a"},
};
// clang-format on
static const struct choices qualifiers = CHOICES("word", qualifier_words);

static bool is_physical(int type)
{
    return type == DND_BLUDGEONING || type == DND_PIERCING || type == DND_SLASHING;
}

bool stat_block_defences(const char *clause, size_t length, json_t *defences)
{
    const char *end = clause + length;
    unsigned types = 0;
    bool said[ADAMANTINE + 1] = {false};
    size_t letters = 0;
    for (const char *word = clause; (letters = next_word(&word, end)) > 0; word += letters) {
        if (strncasecmp(word, "non-magical", strlen("non-magical")) == 0) {
            letters = strlen("non-magical");
        }
        const struct choice *type = choice_find(&dnd_damage_type_names, word, letters);
        const struct choice *qualifier = choice_find(&qualifiers, word, letters);
        if (!type && !qualifier) {
            return false;
        }
        types |= type ? DND_BIT(type->value) : 0;
        said[type ? FILLER : qualifier->value] = true;
    }
    if ((said[SILVERED] && said[ADAMANTINE]) || (!types && said[NONMAGICAL]) ||
        ((said[SILVERED] || said[ADAMANTINE]) && !said[NONMAGICAL])) {
        return false;
    }
    const char *unless = said[SILVERED] ? "silvered" : said[ADAMANTINE] ? "adamantine" : NULL;
    for (int type = 0; types >> type; type++) {
        bool is_qualified = said[NONMAGICAL] && is_physical(type);
        if (types & DND_BIT(type)) {
            json_array_append_new(defences,
                                  json_pack("{ss sb ss*}", "type",
                                            choice_name(&dnd_damage_type_names, type), "nonmagical",
                                            is_qualified, "unless", is_qualified ? unless : NULL));
        }
    }
    return true;
}

/* These match an action's text once it is lower-case letters, digits and signs with no spaces. */
#define DAMAGE "([0-9]+)(\\(([0-9]+d[0-9]+([-+][0-9]+)?)\\))?([a-z]+)damage"
enum {
    TO_HIT_GROUP = 2,
    AVERAGE_GROUP = 2,
    DICE_GROUP = 4,
    TYPE_GROUP = 6,
    GROUP_COUNT = 7,
    LONGEST_ACTION = 1000, /* an attack's figures come first */
};

static struct {
    regex_t to_hit;
    regex_t first;
    regex_t two_handed;
    regex_t further;
    bool are_compiled;
} patterns;

static void compile_patterns(void)
{
    patterns.are_compiled =
        regcomp(&patterns.to_hit, "attack(roll)?:([-+]?[0-9]{1,2})", REG_EXTENDED) == 0 &&
        regcomp(&patterns.first, "(hit:|ft\\.|target\\.)" DAMAGE, REG_EXTENDED) == 0 &&
        regcomp(&patterns.two_handed, "^,?or[^,]*withtwohands[a-z]*", REG_EXTENDED) == 0 &&
        regcomp(&patterns.further, "^(,?plus|,?and)" DAMAGE, REG_EXTENDED) == 0;
}

static const char *squeeze(struct arena *arena, const char *text)
{
    struct text squeezed = text_make(arena);
    for (; *text && squeezed.length < LONGEST_ACTION; text++) {
        if (strncmp(text, "−", strlen("−")) == 0 || strncmp(text, "–", strlen("–")) == 0) {
            text_add_char(&squeezed, '-');
        } else if (isalnum((unsigned char)*text) || strchr("+-():,.", *text)) {
            text_add_char(&squeezed, (char)tolower((unsigned char)*text));
        }
    }
    return text_string(&squeezed);
}

/* Appends a matched figure as "2d6+5 [fire]"; false if its type is none that we know. */
static bool add_damage(struct text *damage, const char *text, const regmatch_t groups[GROUP_COUNT])
{
    const regmatch_t *amount = &groups[groups[DICE_GROUP].rm_so < 0 ? AVERAGE_GROUP : DICE_GROUP];
    const regmatch_t *word = &groups[TYPE_GROUP];
    const struct choice *type = choice_find(&dnd_damage_type_names, text + word->rm_so,
                                            (size_t)(word->rm_eo - word->rm_so));
    if (type) {
        text_add_format(damage, "%s%.*s [%s]", damage->length ? " + " : "",
                        (int)(amount->rm_eo - amount->rm_so), text + amount->rm_so, type->name);
    }
    return type != NULL;
}

static bool is_conditional(const char *rest)
{
    return strncmp(rest, "if", strlen("if")) == 0;
}

json_t *stat_block_attack(struct arena *arena, const char *text)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compile_patterns);
    arena->failed |= !patterns.are_compiled;
    text = squeeze(arena, text);
    regmatch_t groups[GROUP_COUNT];
    if (arena->failed || regexec(&patterns.to_hit, text, GROUP_COUNT, groups, 0) != 0) {
        return NULL;
    }
    int to_hit = (int)strtol(text + groups[TO_HIT_GROUP].rm_so, NULL, 10);
    struct text damage = text_make(arena);
    if (regexec(&patterns.first, text, GROUP_COUNT, groups, 0) != 0 ||
        !add_damage(&damage, text, groups)) {
        return NULL;
    }
    text += groups[0].rm_eo;
    if (regexec(&patterns.two_handed, text, GROUP_COUNT, groups, 0) == 0) {
        text += groups[0].rm_eo;
    }
    while (regexec(&patterns.further, text, GROUP_COUNT, groups, 0) == 0 &&
           !is_conditional(text + groups[0].rm_eo) && add_damage(&damage, text, groups)) {
        text += groups[0].rm_eo;
    }
    return json_pack("{si ss}", "toHit", to_hit, "damage", text_string(&damage));
}
