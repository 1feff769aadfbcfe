/* POST /v1/pokemon/stats */
#include "reckoner/api/pokemon/stats.h"

#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/pokemon/battle.h"

enum {
    UNITS_PER_CALCULATION = 2000
};

struct stats_request {
    int generation;
    struct pokemon pokemon;
    struct battlefield field;
    unsigned activations;
};

// clang-format off
static const struct field request_fields[] = {
    EDITION_FIELDS(struct stats_request, generation),
    OBJECT(struct stats_request, pokemon, "pokemon", &pokemon_schema, .required = true,
           .doc = "The Pokémon. It stands on `attackerSide`, with no foe."),
    BATTLEFIELD_FIELD(struct stats_request, field),
    ACTIVATE_FIELD(struct stats_request, activations),
};
static const struct schema request_schema = {
    SCHEMA("PokemonStatsRequest", struct stats_request, request_fields)};

static const struct field value_fields[] = {
    INT(struct stat_values, values[STAT_HP], "hp", .doc = "HP."),
    INT(struct stat_values, values[STAT_ATK], "atk", .doc = "Attack."),
    INT(struct stat_values, values[STAT_DEF], "def", .doc = "Defence."),
    INT(struct stat_values, values[STAT_SPA], "spa", .doc = "Special Attack."),
    INT(struct stat_values, values[STAT_SPD], "spd", .doc = "Special Defence."),
    INT(struct stat_values, values[STAT_SPE], "spe", .doc = "Speed."),
};
const struct schema stat_values_schema = {
    SCHEMA("PokemonStatValues", struct stat_values, value_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct stats_reply, summary),
    NAME(struct stats_reply, lineup.pokemon[ATTACKER].species, "species", &species_names,
         .doc = "Its forme, after `activate`."),
    OBJECT(struct stats_reply, stats, "stats", &stat_values_schema,
           .doc = "Its stats, before stages, items and Dynamax."),
    OBJECT(struct stats_reply, boosted_stats, "boostedStats", &stat_values_schema,
           .doc = "Its stats on the field: with stages, those gained on entry too, Power Trick, "
                  "Wonder Room and Dynamax, but not items or abilities that multiply them."),
    INT(struct stats_reply, speed, "speed",
        .doc = "Final Speed, with stages, item, ability, paralysis and Tailwind."),
    INT(struct stats_reply, ev_total, "evTotal", .doc = "The sum of its EVs, or stat points."),
    NOTES_FIELD(struct stats_reply, notes),
};
// clang-format on
static const struct schema reply_schema = {
    SCHEMA("PokemonStatsReply", struct stats_reply, reply_fields)};

static const char *summarise(const struct stats_reply *reply, int level, struct arena *arena)
{
    struct text text = text_make(arena);
    text_add_format(&text, "Level %d %s", level, reply->lineup.pokemon[ATTACKER].species->name);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        text_add_format(&text, "%s%d %s", stat ? " / " : ": ", reply->stats.values[stat],
                        stat_label(stat));
    }
    if (reply->speed != reply->stats.values[STAT_SPE]) {
        text_add_format(&text, "; final Speed %d", reply->speed);
    }
    return text_string(&text);
}

static void note_total(struct call *call, unsigned generation, struct stats_reply *reply)
{
    int allowed = generation & CHAMPIONS ? CHAMPIONS_POINTS_TOTAL : EV_TOTAL;
    if (reply->ev_total > allowed && (generation & SINCE(3))) {
        notes_add(&reply->notes, call->arena, "tooManyEVs",
                  "The total is %d, but the game allows %d.", reply->ev_total, allowed);
    }
}

static bool calculate(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct stats_request *request = typed_request;
    struct stats_reply *reply = typed_reply;
    if (!budget_charge(call->budget, UNITS_PER_CALCULATION)) {
        return false;
    }
    struct matchup given = {call_dex(call, request->generation), &request->pokemon, NULL,
                            &request->field};
    struct matchup matchup =
        activation_apply(&given, request->activations, &reply->lineup, &reply->notes, call->arena);
    struct battle battle;
    battle_enter(&battle, &matchup, NULL);

    const struct pokemon *pokemon = matchup.attacker;
    const struct fighter *fighter = &battle.fighters[ATTACKER];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        reply->stats.values[stat] = pokemon_stat(pokemon, request->generation, stat);
        reply->boosted_stats.values[stat] =
            stat == STAT_HP ? fighter->max_hp : battle_staged_stat(&battle, fighter, stat);
        reply->ev_total += pokemon->evs.values[stat];
    }
    reply->speed = fighter->speed;
    reply->summary = summarise(reply, pokemon->level, call->arena);
    note_total(call, battle.generation, reply);
    activation_note_missing(&matchup, &reply->notes, call->arena);
    return true;
}

DEFINE_GIST(struct stats_reply, summary, notes)

const struct operation pokemon_stats_operation = {
    .id = "pokemonStats",
    .title = "A Pokémon's stats",
    .description = "A set's stats, before and after stages, and its final Speed.",
    .example = "{\"pokemon\":{\"species\":\"Garchomp\",\"nature\":\"Jolly\","
               "\"item\":\"Choice Scarf\",\"evs\":{\"atk\":252,\"spe\":252}}}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = calculate,
    .gist = gist_of,
};
