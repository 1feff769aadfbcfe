/* The format that a line names, and the usual sets that it takes from there. */
#include "reckoner/pokemon/formats.h"

#include "pokemon.h"
#include "query/lattice.h"
#include "reckoner/pokemon/sets.h"
#include "reckoner/query/query.h"
#include "reckoner/query/tree.h"

enum {
    BATTLE_STADIUM_LEVEL = 50,
    LITTLE_CUP_LEVEL = 5,
};

static const struct pokemon_data *data_of(const struct inquiry *inquiry)
{
    return inquiry->call->catalog->pokemon;
}

void pokemon_read_format(const struct walk *walk)
{
    const struct token *token = line_spans(walk->line, walk->arena, walk->at);
    for (size_t index = 0; index < token->span_count; index++) {
        const struct span *span = &token->spans[index];
        const struct pokemon_format *format =
            pokemon_format_find(data_of(walk->lattice->inquiry), walk->lattice->edition,
                                span->key.folded, span->length);
        if (format) {
            walk_offer(walk, span->end, json_string(format->id), 0);
        }
    }
}

/* A regulation may be played in several years, and the last is meant. */
static const char *name_regulation(const struct reading *reading, const char *letter)
{
    const char *ending = text_format(reading_arena(reading), "reg%s", letter);
    const struct pokemon_format *format =
        pokemon_format_find_ending(data_of(reading->inquiry), reading->edition, ending);
    return format ? format->id : text_format(reading_arena(reading), "vgc%s", ending);
}

/* Returns the format's name if the line gives one that its level and game type do not tell. */
static const char *name_given(const struct reading *reading)
{
    const char *letter = reading_text(reading, WHOLE_LINE, "/~regulation");
    const char *id = reading_text(reading, WHOLE_LINE, "/~format");
    if (letter) {
        return name_regulation(reading, letter);
    }
    return id ? id : reading_text(reading, WHOLE_LINE, "/~tier");
}

static const struct pokemon_format *find(const struct reading *reading, const char *name)
{
    return pokemon_format_find(data_of(reading->inquiry), reading->edition, name, strlen(name));
}

static bool is_doubles(const struct reading *reading)
{
    const char *game_type = reading_text(reading, WHOLE_LINE, "/field/gameType");
    return game_type && strcmp(game_type, "Doubles") == 0;
}

static const char *name_implied(const struct reading *reading)
{
    double level = reading_number(reading, WHOLE_LINE, "/~level");
    if (is_doubles(reading) || reading->edition == GENERATION_CHAMPIONS) {
        return "vgc";
    }
    if (level == BATTLE_STADIUM_LEVEL) {
        return "bss";
    }
    return level == LITTLE_CUP_LEVEL ? "lc" : "ou";
}

const struct pokemon_format *reading_format(const struct reading *reading)
{
    const char *given = name_given(reading);
    const struct pokemon_format *format = find(reading, given ? given : name_implied(reading));
    return format ? format
                  : pokemon_default_format(data_of(reading->inquiry), reading->edition,
                                           is_doubles(reading));
}

void pokemon_settle_format(struct reading *reading)
{
    const struct query_defaults *usual = &reading->inquiry->defaults;
    struct query_defaults named = defaults_of_format(reading);
    if (usual->format && !named.generation && !named.level && !named.has_game_type &&
        !name_given(reading)) {
        const struct pokemon_format *format = find(reading, usual->format);
        reading_imply(reading, WHOLE_LINE, "/~format", format ? json_string(format->id) : NULL);
    }
    const char *id = reading_text(reading, WHOLE_LINE, "/~format");
    const struct pokemon_format *format = id ? find(reading, id) : NULL;
    if (format) {
        reading_imply(reading, WHOLE_LINE, "/field/gameType",
                      json_string(format->is_doubles ? "Doubles" : "Singles"));
        named = defaults_merge((struct query_defaults){.has_game_type = true,
                                                       .is_doubles = format->is_doubles,
                                                       .level = format->level},
                               named);
    }
    struct query_defaults rules = defaults_settle_format(*usual, named);
    reading_imply(reading, WHOLE_LINE, "/gen",
                  tree_literal(choice_name(&generation_choices, rules.generation)));
    if (reading->asks & (ASK_WEAKNESS | ASK_RECORD)) {
        return;
    }
    reading_imply(reading, WHOLE_LINE, "/field/gameType",
                  rules.is_doubles ? json_string("Doubles") : NULL);
    reading_imply(reading, WHOLE_LINE, "/~level", rules.level ? json_integer(rules.level) : NULL);
    if (format && rules.level == format->level && rules.is_doubles == format->is_doubles) {
        fact_silence(reading_find(reading, WHOLE_LINE, "/~level", NULL));
        fact_silence(reading_find(reading, WHOLE_LINE, "/field/gameType", NULL));
    }
}

/* A request's `format` also sets the level, so a fight has none where the default one will do. */
void pokemon_name_format(struct reading *reading)
{
    bool has_set = false;
    for (size_t part = 1; part < reading->part_count; part++) {
        has_set |= reading_get(reading, part, "set/set") != NULL;
    }
    if (!has_set && !(reading->asks & ASKS_OF_FORMAT)) {
        return;
    }
    const char *given = name_given(reading);
    const char *name = given ? given : name_implied(reading);
    bool is_default = strcmp(name, "ou") == 0 || strcmp(name, "vgc") == 0;
    if (reading->asks & ASKS_OF_FORMAT || (!is_default && (given || find(reading, name)))) {
        const struct pokemon_format *format = find(reading, name);
        json_t *value = json_string(format ? format->id : name);
        fact_silence(reading_set(reading, WHOLE_LINE, "/format", NULL, value));
    }
}

static bool is_listed(const struct reading *reading, size_t part,
                      const struct pokemon_format *format)
{
    struct pokemon pokemon = {.species = part_species(reading, part)};
    return format && format_listing(reading_dex(reading), format, &pokemon);
}

/* A set would fill in again whatever the line only denies. */
static void refuse_vague_words(struct reading *reading, size_t part)
{
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        bool denies_item = fact->is_denied && strcmp(fact->slot, "set/item") == 0;
        if (fact->part == part && (denies_item || strcmp(fact->slot, "~plain") == 0)) {
            reading_object(reading, fact, ERROR_CONFLICT,
                           "%s cannot be taken from a set. Give what it has instead, such as "
                           "\"0 HP\", a nature or \"no item\".",
                           fact_quoted(reading, fact));
        }
    }
}

void pokemon_give_sets(struct reading *reading)
{
    struct fact *all = reading_find(reading, WHOLE_LINE, "/~usual", NULL);
    bool is_wanted = all && json_is_true(all->value);
    bool is_default = !all && reading->inquiry->defaults.is_usual;
    for (size_t part = 1; reading->asks & ASKS_OF_SETS && part < reading->part_count; part++) {
        bool needs_moves =
            reading->asks == ASK_MATCHUP ||
            (reading->asks == ASK_THREATS && !reading_get(reading, part, "set/moves/*"));
        bool is_plain = reading_get(reading, part, "~plain");
        if (needs_moves || is_wanted ||
            (is_default && !is_plain && is_listed(reading, part, reading_format(reading)))) {
            reading_imply(reading, part, "set/set", json_string(USUAL_SET));
        }
        if (reading_get(reading, part, "set/set")) {
            refuse_vague_words(reading, part);
        }
    }
    fact_drop(is_wanted ? all : NULL);
}

static bool is_bare(const struct reading *reading, size_t part)
{
    for (const struct fact *fact = reading->facts; fact < reading->facts + reading->count; fact++) {
        bool is_typed = fact->part == part && fact->rule && *fact->slot != '?';
        if (is_typed && strcmp(fact->slot, "set/species") != 0 &&
            strncmp(fact->slot, "move/", strlen("move/")) != 0) {
            return false;
        }
    }
    return !reading_get(reading, part, "set/set");
}

const char *pokemon_vary(struct reading *reading)
{
    static const char *const assumed[] = {"set/ability", "~idle", "set/boostedStat"};
    if (!(reading->asks & (ASK_DAMAGE | ASK_ODDS | ASK_STATS)) ||
        reading_get(reading, WHOLE_LINE, "/~usual")) {
        return NULL;
    }
    const struct pokemon_format *format = reading_format(reading);
    struct text names = text_make(reading_arena(reading));
    size_t varied = 0;
    for (size_t part = 1; part < reading->part_count; part++) {
        if (is_bare(reading, part) && is_listed(reading, part, format)) {
            for (size_t index = 0; index < COUNT_OF(assumed); index++) {
                fact_drop(reading_find(reading, part, assumed[index], NULL));
            }
            reading_set(reading, part, "set/set", NULL, json_string(USUAL_SET));
            text_add(&names, varied++ > 0 ? " and " : "");
            text_add(&names, part_species(reading, part)->name);
        }
    }
    if (varied == 0) {
        return NULL;
    }
    pokemon_name_format(reading);
    return text_format(reading_arena(reading), "the usual %s of %s", text_string(&names),
                       pokemon_format_label(format, reading_arena(reading)));
}

const char *pokemon_address_usage(const struct reading *reading)
{
    const char *format = reading_text(reading, WHOLE_LINE, "/format");
    struct text route = text_make(reading_arena(reading));
    text_add(&route, reading_question(reading)->route);
    text_add_char(&route, '/');
    query_add_encoded(&route, reading->asks == ASK_SETS ? part_species(reading, 1)->name : format);
    text_add_format(&route, "?gen=%s", choice_name(&generation_choices, reading->edition));
    if (reading->asks == ASK_SETS && strcmp(format, "ou") != 0) {
        text_add(&route, "&format=");
        query_add_encoded(&route, format);
    }
    return text_string(&route);
}
