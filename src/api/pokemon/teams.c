/* POST /v1/pokemon/teams/parse */
#include "teams.h"

#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"

enum {
    PASTE_CHARACTERS_MAX = 64 * 1024
};

struct parse_request {
    struct paste_defaults defaults;
    const char *paste;
};

struct parse_reply {
    const char *summary;
    struct team first;
    struct paste paste;
    struct notes notes;
};

static void finish_request(struct decoder *decoder, void *object)
{
    struct paste_defaults *defaults = &((struct parse_request *)object)->defaults;
    defaults->format = decoder_format(decoder);
    decoder_check_level(decoder, defaults->level);
}

// clang-format off
static const struct field request_fields[] = {
    EDITION_FIELDS(struct parse_request, defaults.generation),
    TEXT(struct parse_request, paste, "paste", .required = true, .max = PASTE_CHARACTERS_MAX,
         .doc = "One or more teams, in Showdown's export or packed format."),
    PASTE_LEVEL_FIELD(struct parse_request, defaults.level),
};
static const struct schema request_schema = {
    SCHEMA("PokemonParseTeamsRequest", struct parse_request, request_fields),
    .finish = finish_request};

#define SET_ITEM ITEM_OBJECT(struct pokemon, &pokemon_schema, .terse = true)

static const struct field team_fields[] = {
    TEXT(struct team, name, "name", .nullable = true, .doc = "The title in its header."),
    TEXT(struct team, folder, "folder", .nullable = true, .doc = "The folder in its header."),
    TEXT(struct team, format, "format", .nullable = true, .doc = "The format in its header."),
    LIST(struct team, sets, count, "team", SET_ITEM, .doc = "Its sets."),
};
static const struct schema team_schema = {SCHEMA("PokemonTeam", struct team, team_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct parse_reply, summary),
    LIST(struct parse_reply, first.sets, first.count, "team", SET_ITEM,
         .doc = "The first team's sets. Each is valid as it stands wherever a Pokémon is."),
    LIST(struct parse_reply, paste.teams, paste.count, "teams",
         ITEM_OBJECT(struct team, &team_schema), .doc = "Every team in the paste."),
    NOTES_FIELD(struct parse_reply, notes),
};
// clang-format on
static const struct schema reply_schema = {
    SCHEMA("PokemonParseTeamsReply", struct parse_reply, reply_fields)};

static void give_abilities(const struct call *call, const struct pokemon_format *format,
                           struct paste *paste)
{
    for (const struct team *team = paste->teams; team < paste->teams + paste->count; team++) {
        for (struct pokemon *set = team->sets; set < team->sets + team->count; set++) {
            format_give_ability(call->catalog->pokemon, format, set);
        }
    }
}

static bool read_paste(struct call *call, const struct paste_defaults *defaults,
                       const char *pointer, const char *text, struct paste *paste,
                       struct notes *notes)
{
    static const enum error_code codes[] = {
        [PASTE_SYNTAX] = ERROR_SYNTAX,
        [PASTE_UNKNOWN_NAME] = ERROR_UNKNOWN_NAME,
        [PASTE_OUT_OF_RANGE] = ERROR_OUT_OF_RANGE,
        [PASTE_CONFLICT] = ERROR_CONFLICT,
        [PASTE_UNSUPPORTED] = ERROR_UNSUPPORTED,
    };
    if (!budget_charge(call->budget, strlen(text) * PASTE_UNITS_PER_BYTE)) {
        return false;
    }
    const struct dex *dex = call_dex(call, defaults->generation);
    int level = defaults->format && !defaults->level ? defaults->format->level : defaults->level;
    if (paste_read(dex, text, level, paste, notes, call->arena)) {
        give_abilities(call, defaults->format, paste);
        return true;
    }
    /* Reading ends at the first fault, which has looked for suggestions twice at most. */
    uint64_t suggesting = 2 * dex->species.count * SUGGEST_UNITS_PER_CANDIDATE;
    if (budget_charge(call->budget, suggesting) && !call->arena->failed) {
        struct error *error = problem_add(call->problem, codes[paste->error.fault], pointer,
                                          "Line %d: %s", paste->error.line, paste->error.detail);
        error->line = paste->error.line;
        error->column = 1;
        error->suggestions = paste->error.suggestions;
    }
    return false;
}

void decode_team(struct decoder *decoder, const struct field *field, json_t *value, void *member)
{
    decode_value(decoder, field->custom->forms[json_is_string(value)], value, member);
}

bool call_read_team(struct call *call, const struct paste_defaults *defaults, const char *pointer,
                    const struct given_team *given, struct team *team, struct notes *notes)
{
    *team = given->team;
    if (!given->paste) {
        return true;
    }
    struct paste paste;
    if (!read_paste(call, defaults, pointer, given->paste, &paste, notes)) {
        return false;
    }
    if (paste.count > 1) {
        notes_add(notes, call->arena, "assumed",
                  "The paste in `%s` has %zu teams; the first is used.", pointer + 1, paste.count);
    }
    *team = paste.teams[0];
    return true;
}

static const char *summarise(const struct paste *paste, struct arena *arena)
{
    const struct team *team = &paste->teams[0];
    struct text text = text_make(arena);
    for (size_t index = 0; index < team->count; index++) {
        text_add(&text, index ? ", " : "");
        text_add(&text, team->sets[index].species->name);
    }
    if (paste->count > 1) {
        text_add_format(&text, " (the first of %zu teams)", paste->count);
    }
    return text_string(&text);
}

static bool parse(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct parse_request *request = typed_request;
    struct parse_reply *reply = typed_reply;
    if (!read_paste(call, &request->defaults, "/paste", request->paste, &reply->paste,
                    &reply->notes)) {
        return false;
    }
    reply->first = reply->paste.teams[0];
    reply->summary = summarise(&reply->paste, call->arena);
    return true;
}

DEFINE_GIST(struct parse_reply, summary, notes)

const struct operation pokemon_parse_operation = {
    .id = "pokemonParseTeams",
    .title = "Read a team paste",
    .description = "Showdown's export or packed text, as sets. A line that cannot be read is "
                   "refused with its number. Legality is not checked.",
    .example = "{\"paste\":\"Garchomp @ Choice Scarf\\nAbility: Rough Skin\\n"
               "EVs: 252 Atk / 4 SpD / 252 Spe\\nJolly Nature\\n- Earthquake\\n- Outrage\"}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = parse,
    .gist = gist_of,
};
