/* POST /v1/pokemon/matrix */
#include "reckoner/api/pokemon/matrix.h"

#include "briefs.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"
#include "teams.h"

struct matrix_request {
    struct paste_defaults defaults;
    struct given_team teams[ROLE_COUNT];
    struct battlefield field;
    unsigned activations;
};

static const struct field *const team_forms[] = TEAM_FORMS(TEAM_SETS_MAX);
static const struct custom team_custom = {.decode = decode_team, FORMS(team_forms)};

static void finish_request(struct decoder *decoder, void *object)
{
    struct matrix_request *request = object;
    request->defaults.format = decoder_format(decoder);
    decoder_check_level(decoder, request->defaults.level);
    for (int role = 0; role < ROLE_COUNT && request->defaults.level > 0; role++) {
        const struct team *team = &request->teams[role].team;
        for (size_t index = 0; index < team->count; index++) {
            if (!team->sets[index].given.level) {
                team->sets[index].level = (uint8_t)request->defaults.level;
            }
        }
    }
}

static const struct choice side_names[] = {
    {"team", FIRST_ATTACKER}, {"opponent", FIRST_DEFENDER}, {"tie", FIRST_TIE}};
static const struct choices sides = CHOICES("side", side_names);

// clang-format off
static const struct field request_fields[] = {
    EDITION_FIELDS(struct matrix_request, defaults.generation),
    CUSTOM(struct matrix_request, teams[ATTACKER], "team", &team_custom, .required = true,
           .doc = "Sets with `moves`, or a paste. A paste's Tera types are not applied."),
    CUSTOM(struct matrix_request, teams[DEFENDER], "opponents", &team_custom, .required = true,
           .doc = "The same for the other team."),
    INT(struct matrix_request, defaults.level, "level", .min = 1, .max = LEVEL_MAX, .no_default = true,
        .doc = "The level of each set that states none."),
    OBJECT(struct matrix_request, field, "field", &battlefield_schema,
           .doc = "`attackerSide` is the team's and `defenderSide` the opponents', whoever attacks."),
    ACTIVATE_FIELD(struct matrix_request, activations),
};
static const struct schema request_schema = {
    SCHEMA("PokemonMatrixRequest", struct matrix_request, request_fields), .finish = finish_request};

static const struct field contestant_fields[] = {
    NAME(struct contestant, species, "species", &species_names,
         .doc = "Its forme, after `activate`."),
    TEXT(struct contestant, nickname, "nickname", .optional = true, .doc = "As given."),
    INT(struct contestant, max_hp, "maxHP", .doc = "Maximum HP, with Dynamax."),
    INT(struct contestant, speed, "speed", .doc = "Final Speed, with no foe."),
    ARRAY(struct contestant, moves, move_count, "moves", ITEM_NAME(&move_names),
          .doc = "Its moves, in the order of `dealt` or `taken`."),
};
static const struct schema contestant_schema = {
    SCHEMA("PokemonContestant", struct contestant, contestant_fields)};

#define UNLESS_IT_VARIES GIVEN(struct blow, has_figure), .nullable = true
static const struct field blow_fields[] = {
    INT(struct blow, min, "min", UNLESS_IT_VARIES,
        .doc = "The least damage. Each figure is null if the damage varies."),
    INT(struct blow, max, "max", UNLESS_IT_VARIES, .doc = "The most."),
    REAL(struct blow, min_percent, "minPercent", UNLESS_IT_VARIES,
         .doc = "`min` as a percentage of maximum HP."),
    REAL(struct blow, max_percent, "maxPercent", UNLESS_IT_VARIES, .doc = "The same for `max`."),
    INLINE(struct blow, knockout, &knockout_schema),
};
static const struct schema blow_schema = {SCHEMA("PokemonBlow", struct blow, blow_fields)};

static const struct field pairing_fields[] = {
    CHOICE(struct pairing, faster, "faster", &sides,
           .doc = "By Speed face to face, whatever the moves' priority. Trick Room reverses it."),
    ARRAY(struct pairing, by[ATTACKER].items, by[ATTACKER].count, "dealt",
          ITEM_OBJECT(struct blow, &blow_schema), .doc = "Each move of the team's Pokémon."),
    ARRAY(struct pairing, by[DEFENDER].items, by[DEFENDER].count, "taken",
          ITEM_OBJECT(struct blow, &blow_schema), .doc = "Each move of the opponent."),
};
static const struct schema pairing_schema = {
    SCHEMA("PokemonPairing", struct pairing, pairing_fields)};

#define ROSTER_FIELD(role, key, text) \
    LIST(struct matrix_reply, matrix.rosters[role].members, matrix.rosters[role].count, key, \
         ITEM_OBJECT(struct contestant, &contestant_schema), .doc = (text))
static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct matrix_reply, summary),
    ROSTER_FIELD(ATTACKER, "team", "The team, a row each."),
    ROSTER_FIELD(DEFENDER, "opponents", "The opponents, a column each."),
    LIST(struct matrix_reply, matrix.rows, matrix.rosters[ATTACKER].count, "cells",
         ITEM_LIST(struct matrix_row, cells, count, ITEM_OBJECT(struct pairing, &pairing_schema)),
         .doc = "`cells[i][j]` is `team[i]` against `opponents[j]`."),
    NOTES_FIELD(struct matrix_reply, matrix.notes),
};
// clang-format on
static const struct schema reply_schema = {
    SCHEMA("PokemonMatrixReply", struct matrix_reply, reply_fields)};

static bool has_level_cap(const char *format)
{
    return format && (strstr(format, "vgc") || strstr(format, "bss") || strstr(format, "lc"));
}

/* A team sheet states no levels, and would otherwise meet level 50 foes at level 100 unremarked. */
static void note_levels(const struct contest *contest, struct notes *notes, struct arena *arena)
{
    bool has_default = false;
    bool has_lower = false;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const struct team *team = &contest->teams[role];
        has_lower |= has_level_cap(team->format);
        for (size_t index = 0; index < team->count; index++) {
            has_default |= team->sets[index].level == LEVEL_MAX && !team->sets[index].given.level;
            has_lower |= team->sets[index].level < LEVEL_MAX;
        }
    }
    if (has_default && has_lower) {
        notes_add(notes, arena, "assumed",
                  "A set that states no level is taken at 100. Set `level` for another.");
    }
}

static size_t count_moveless(const struct matrix *matrix, enum role role)
{
    size_t count = 0;
    for (size_t index = 0; index < matrix->rosters[role].count; index++) {
        count += matrix->rosters[role].members[index].move_count == 0;
    }
    return count;
}

/* A bare opponent is a target, but a bare member would read as one that knocks nothing out. */
static void note_moveless(struct matrix *matrix, struct arena *arena)
{
    size_t count = count_moveless(matrix, ATTACKER);
    if (count > 0) {
        notes_add(&matrix->notes, arena, "assumed",
                  "%zu of the team %s no moves, and so no attacks. Give `moves`, or "
                  "\"set\":\"usual\".",
                  count, count == 1 ? "has" : "have");
    }
}

static bool surely_knocks_out(const struct blows *blows)
{
    bool does = false;
    for (size_t index = 0; index < blows->count; index++) {
        const struct knockout *knockout = &blows->items[index].knockout;
        does |= knockout->hits == 1 && knockout->chance == 1;
    }
    return does;
}

static const char *summarise(const struct matrix *matrix, struct arena *arena)
{
    size_t rows = matrix->rosters[ATTACKER].count;
    size_t columns = matrix->rosters[DEFENDER].count;
    size_t faster = 0;
    size_t knockouts[ROLE_COUNT] = {0};
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            const struct pairing *cell = &matrix->rows[row].cells[column];
            faster += cell->faster == FIRST_ATTACKER;
            knockouts[ATTACKER] += surely_knocks_out(&cell->by[ATTACKER]);
            knockouts[DEFENDER] += surely_knocks_out(&cell->by[DEFENDER]);
        }
    }
    size_t moveless = count_moveless(matrix, DEFENDER);
    const char *caveat = moveless == 0
                             ? ""
                             : text_format(arena, ", but %zu of the opponents %s no moves",
                                           moveless, moveless == 1 ? "has" : "have");
    return text_format(arena,
                       "%zu against %zu: the team is faster in %zu of %zu matchups, has a "
                       "guaranteed OHKO in %zu, and faces one in %zu%s",
                       rows, columns, faster, rows * columns, knockouts[ATTACKER],
                       knockouts[DEFENDER], caveat);
}

static bool compare_teams(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct matrix_request *request = typed_request;
    struct matrix_reply *reply = typed_reply;
    struct contest contest = {call_dex(call, request->defaults.generation), .field = request->field,
                              .activations = request->activations};
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        if (!call_read_team(call, &request->defaults, role == ATTACKER ? "/team" : "/opponents",
                            &request->teams[role], &contest.teams[role], &reply->matrix.notes)) {
            return false;
        }
    }
    note_levels(&contest, &reply->matrix.notes, call->arena);
    if (!matrix_calculate(&contest, call->arena, call->budget, &reply->matrix)) {
        return call_refuse(call, ERROR_TOO_COSTLY, "",
                           "These teams need too much work. Send fewer sets at a time.");
    }
    note_moveless(&reply->matrix, call->arena);
    reply->summary = summarise(&reply->matrix, call->arena);
    return true;
}

DEFINE_GIST(struct matrix_reply, summary, matrix.notes)

const struct operation pokemon_matrix_operation = {
    .id = "pokemonMatrix",
    .title = "Team against team",
    .description = "Every move of two teams against each Pokémon of the other, with who is "
                   "faster. Each entry is what `/v1/pokemon/damage` gives.",
    .example = "{\"team\":[{\"species\":\"Garchomp\",\"moves\":[\"Dragon Claw\"]}],"
               "\"opponents\":\"Corviknight\\n- Brave Bird\"}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = compare_teams,
    .gist = gist_of,
    .write_brief = matrix_write_brief,
};
