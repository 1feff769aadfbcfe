/* The keys of /v1/pokemon/replay. The log sets the generation, so it is read before the rest. */
#include "presets.h"
#include "reckoner/api/remarks.h"
#include "reckoner/schema/parse.h"
#include "replay.h"
#include "training_fields.h"

#define ACCEPTED_LOGS                                                                           \
    "Give Showdown's protocol text (lines such as \"|move|p1a: ...\", from its \"|gen|\" line " \
    "on), the replay site's JSON, or the page that \"Download replay\" saves."

enum {
    LONGEST_LOG = 1024 * 1024,
    UNITS_PER_JSON_BYTE = 20,
};

struct edition {
    int generation;
};

static const struct field edition_fields[] = {GEN_FIELD(struct edition, generation)};

static void refuse_log(struct decoder *decoder, enum transcript_fault fault)
{
    static const struct {
        enum error_code code;
        const char *detail;
    } refusals[] = {
        [TRANSCRIPT_NO_LOG] = {ERROR_SYNTAX, "This is no log of a battle. " ACCEPTED_LOGS},
        [TRANSCRIPT_LINK] = {ERROR_UNSUPPORTED,
                             "The service fetches no link, so paste the log. Add \".log\" to a "
                             "replay's address to see it."},
        [TRANSCRIPT_OTHER_GENERATION] = {ERROR_UNSUPPORTED,
                                         "Only battles of gens 3-9 and Champions can be read."},
        [TRANSCRIPT_OTHER_GAME_TYPE] =
            {ERROR_UNSUPPORTED, "Only Singles and Doubles between two players can be read."},
        [TRANSCRIPT_SEVERAL_BATTLES] = {ERROR_CONFLICT, "This text has several battles. Give the "
                                                        "games of a match as a list of logs."},
        [TRANSCRIPT_TOO_LONG] = {ERROR_TOO_COSTLY, "This battle is too long. Give its first few "
                                                   "hundred turns."},
    };
    if (!decoder->arena->failed) {
        decoder_refuse(decoder, NULL, refusals[fault].code, "%s", refusals[fault].detail);
    }
}

/* The replay site's JSON has the protocol text as its `log`. */
static const char *text_of_log(struct decoder *decoder, json_t *value)
{
    const char *text = json_string_value(value);
    const char *start = text ? text + text_byte_order_mark(text, strlen(text)) : "";
    if (start[strspn(start, " \t\r\n")] == '{' &&
        budget_charge(decoder->budget, strlen(start) * UNITS_PER_JSON_BYTE)) {
        json_error_t error;
        value = parse_load(start, strlen(start), 0, &error);
    }
    return json_string_value(json_is_object(value) ? json_object_get(value, "log") : value);
}

static void decode_log(struct decoder *decoder, const struct field *field, json_t *value,
                       void *member)
{
    (void)field;
    const char *text = text_of_log(decoder, value);
    if (!budget_charge(decoder->budget, text ? strlen(text) * TRANSCRIPT_UNITS_PER_BYTE : 0)) {
        return;
    }
    enum transcript_fault fault =
        text ? transcript_read(text, decoder->arena, member) : TRANSCRIPT_NO_LOG;
    if (fault != TRANSCRIPT_READ) {
        refuse_log(decoder, fault);
    }
}

// clang-format off
static const struct field *const log_forms[] = {
    ITEM_TEXT(.min = 1, .max = LONGEST_LOG, .doc = "Protocol text, a saved page, or JSON as text."),
    ITEM_CUSTOM(json_t *, &any_object, .doc = "The replay site's JSON."),
};
static const struct custom log_custom = {.decode = decode_log, FORMS(log_forms)};

static const struct field *const logs_forms[] = {
    ITEM_CUSTOM(struct transcript, &log_custom),
    ITEM_ARRAY(struct logs, games, count, ITEM_CUSTOM(struct transcript, &log_custom), .min = 1),
};
// clang-format on

static void decode_logs(struct decoder *decoder, const struct field *field, json_t *value,
                        void *member)
{
    struct logs *logs = member;
    logs->is_list = json_is_array(value);
    logs->count = !logs->is_list;
    if (decode_value(decoder, field->custom->forms[logs->is_list], value, logs)) {
        decoder->edition = logs->games[0].generation;
        decoder->edition_field = edition_fields;
    }
}

static const struct custom logs_custom = {.decode = decode_logs, FORMS(logs_forms)};

static void decode_format(struct decoder *decoder, const struct field *field, json_t *value,
                          void *member)
{
    const char *name = NULL;
    decode_value(decoder, field->custom->forms[0], value, (void *)&name);
    const struct pokemon_format *format =
        name && decoder->edition ? decoder_find_format(decoder, name) : NULL;
    if (format && format->generation != decoder->edition) {
        decoder_refuse(decoder, NULL, ERROR_CONFLICT,
                       "The format %s is of gen %s, and the log of gen %s.", format->id,
                       choice_name(&generation_choices, format->generation),
                       choice_name(&generation_choices, decoder->edition));
    }
    *(const struct pokemon_format **)member = format;
}

static const struct field *const format_forms[] = {ITEM_TEXT(.min = 1, .max = POKEMON_NAME_LIMIT)};
static const struct custom usage_custom = {.decode = decode_format, FORMS(format_forms)};

/* With no log that could be read, there is no generation to read a team in. */
static void decode_known_team(struct decoder *decoder, const struct field *field, json_t *value,
                              void *member)
{
    if (decoder->edition) {
        decode_team(decoder, field, value, member);
    }
}

static const struct field *const team_forms[] = TEAM_FORMS(TEAM_SETS_MAX);
static const struct custom team_custom = {.decode = decode_known_team, FORMS(team_forms)};

static void finish_request(struct decoder *decoder, void *object)
{
    (void)object;
    if (decoder_given(decoder, "team") && decoder_given(decoder, "teams")) {
        decoder_refuse(decoder, "teams", ERROR_CONFLICT, "Give either `team` or `teams`.");
    }
}

// clang-format off
static const struct field teams_fields[] = {
    CUSTOM(struct given_teams, of[0], "p1", &team_custom, .doc = "The first game's p1."),
    CUSTOM(struct given_teams, of[1], "p2", &team_custom, .doc = "Its p2."),
};
static const struct schema teams_schema = {SCHEMA("PokemonReplayTeams", struct given_teams, teams_fields)};

static const struct field request_fields[] = {
    CUSTOM(struct replay_request, logs, "log", &logs_custom, .required = true,
           .doc = "One battle, or a list of the games of one match. Each is protocol text, the "
                  "replay site's JSON, or the page that \"Download replay\" saves."),
    CUSTOM(struct replay_request, format, "format", &usage_custom,
           .doc = "Whose usage gives `candidates`. Default: the log's tier."),
    CUSTOM(struct replay_request, team, "team", &team_custom,
           .doc = "Your own sets, as a paste or a list. They go to the side whose species they match."),
    OBJECT(struct replay_request, teams, "teams", &teams_schema,
           .doc = "In place of `team`: the true sets of either side or both, matched by species."),
};
const struct schema replay_request_schema = {
    SCHEMA("PokemonReplayRequest", struct replay_request, request_fields), .finish = finish_request};

static const struct field candidate_fields[] = {
    NAME(struct likely_set, nature, "nature", &nature_names, .nullable = true, .doc = "The nature."),
    OBJECT(struct likely_set, evs, "evs", &stat_values_schema, .doc = "The EVs, or stat points."),
    NAME(struct likely_set, item, "item", &item_names, .nullable = true, .doc = "The item, if any."),
    NAME(struct likely_set, ability, "ability", &ability_names, .nullable = true,
         .doc = "The ability, as the format lists it."),
    REAL(struct likely_set, share, "share", .doc = "The chance that it is this one, if it is any of them."),
};
static const struct schema candidate_schema = {
    SCHEMA("PokemonReplayCandidate", struct likely_set, candidate_fields)};

static const struct field member_fields[] = {
    NAME(struct member, species, "species", &species_names, .doc = "The forme in which it first entered."),
    INT(struct member, level, "level", .doc = "Its level."),
    NAME(struct member, item, "item", &item_names, .nullable = true,
         .doc = "The item that it came with, if that is known."),
    NAME(struct member, ability, "ability", &ability_names, .nullable = true,
         .doc = "The ability that it came with, if that is known."),
    CHOICE(struct member, tera_type, "teraType", &type_choices, .nullable = true,
           .doc = "Its Tera type, if that is known."),
    ARRAY(struct member, moves, move_count, "moves", ITEM_NAME(&move_names),
          .doc = "Those of its own moves that are known."),
    OBJECT(struct member, stats, "stats", &stat_ranges_schema,
           .doc = "Bounds of each stat, before stages, over every legal set that fits."),
    LIST(struct member, candidates, candidate_count, "candidates",
         ITEM_OBJECT(struct likely_set, &candidate_schema), .long_from = 7,
         .doc = "Each of the format's variants that fits, likeliest first."),
};
static const struct schema member_schema = {SCHEMA("PokemonReplayPokemon", struct member, member_fields)};

static const struct field side_fields[] = {
    TEXT(struct replay_side, id, "id", .doc = "`p1` or `p2`, as in the first game."),
    ARRAY(struct replay_side, members, count, "pokemon", ITEM_OBJECT(struct member, &member_schema),
          .doc = "In the order of Team Preview, or else of first appearance."),
};
static const struct schema side_schema = {SCHEMA("PokemonReplaySide", struct replay_side, side_fields)};

static const struct choice sides[] = {{"p1", 0}, {"p2", 1}};
static const struct choices side_choices = CHOICES("side", sides);

static const struct field place_fields[] = {
    CHOICE(struct member, side, "side", &side_choices, .doc = "Its side."),
    INT(struct member, index, "index", .doc = "Its place in that side's `pokemon`."),
    NAME(struct member, species, "species", &species_names, .doc = "Its `species` there."),
};
static const struct schema place_schema = {SCHEMA("PokemonReplayPlace", struct member, place_fields)};

#define JUDGED GIVEN(struct replay_hit, is_judged)
static const struct field hit_fields[] = {
    INT(struct replay_hit, game, "game", .doc = "From 1."),
    INT(struct replay_hit, turn, "turn", .doc = "The turn."),
    OBJECT_POINTER(struct replay_hit, attacker, "attacker", &place_schema, .doc = "Whose move it was."),
    OBJECT_POINTER(struct replay_hit, defender, "defender", &place_schema, .doc = "Who lost HP."),
    TEXT(struct replay_hit, move, "move", .doc = "As the log names it."),
    BOOL(struct replay_hit, is_used, "used", .doc = "It counts as evidence."),
    TEXT(struct replay_hit, reason, "reason", .optional = true, .doc = "Why it is not used."),
    BOOL(struct replay_hit, fits, "fits", JUDGED,
         .doc = "Where it is used and both sets are given: whether what was seen agrees with them."),
    INT(struct replay_hit, damage.low, "min", JUDGED,
        .doc = "The least damage of the strikes that landed, before a Focus Sash or fainting cuts it."),
    INT(struct replay_hit, damage.high, "max", JUDGED, .doc = "The most."),
    TEXT(struct replay_hit, line, "line", JUDGED, .nullable = true,
         .doc = "A typed line that gives the same range, or null if none can."),
};
static const struct schema hit_schema = {SCHEMA("PokemonReplayHit", struct replay_hit, hit_fields)};

static const struct field finding_fields[] = {
    TUPLE(struct replay, sides, "sides", ITEM_OBJECT(struct replay_side, &side_schema),
          .doc = "p1, then p2."),
    LIST(struct replay, hits, hit_count, "hits", ITEM_OBJECT(struct replay_hit, &hit_schema),
         .long_from = 20, .doc = "Each loss of HP to another Pokémon's move."),
};
static const struct schema finding_schema = {SCHEMA("PokemonReplayFindings", struct replay, finding_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct replay_reply, summary),
    INLINE_POINTER(struct replay_reply, replay, &finding_schema),
    NOTES_FIELD(struct replay_reply, notes),
};
const struct schema replay_reply_schema = {SCHEMA("PokemonReplayReply", struct replay_reply, reply_fields)};
// clang-format on
