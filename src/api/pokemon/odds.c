/* POST /v1/pokemon/odds */
#include "reckoner/api/pokemon/odds.h"

#include <math.h>

#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/pokemon/caveats.h"

enum {
    USUAL_TURNS = 4,
    UNITS_PER_REVIEWED_MOVE = 5000,
};

static void finish_request(struct decoder *decoder, void *object)
{
    decoder_finish_assault(decoder, &((struct odds_request *)object)->assault, USUAL_TURNS);
}

// clang-format off
static const struct field request_fields[] = {
    EDITION_FIELDS(struct odds_request, generation),
    OBJECT(struct odds_request, assault.assailants[0].pokemon, "attacker", &pokemon_schema,
           .required = true, .doc = "It acts every turn; its HP and status never change."),
    OBJECT(struct odds_request, assault.defender, "defender", &pokemon_schema, .required = true,
           .doc = "It does nothing, and stays in."),
    INLINE(struct odds_request, assault, &assault_schema),
    BOOL(struct odds_request, assault.can_miss, "accuracy", .fallback = true,
         .doc = "If false, nothing misses."),
    BOOL(struct odds_request, assault.can_crit, "crits", .fallback = true,
         .doc = "If false, no critical hit lands unless it is certain."),
    ACTIVATE_FIELD(struct odds_request, activations),
};
static const struct schema request_schema = {
    SCHEMA("PokemonOddsRequest", struct odds_request, request_fields), .finish = finish_request};

static const struct field defender_fields[] = {
    INT(struct odds, max_hp, "maxHP", .doc = "Maximum HP, with Dynamax."),
    INT(struct odds, start_hp, "startHP", .doc = "HP as turn 1 starts, after hazards."),
};
static const struct schema defender_schema = {
    SCHEMA("PokemonOddsDefender", struct odds, defender_fields)};

static const struct field turn_fields[] = {
    REAL(struct turn_odds, ko_chance, "koChance",
         .doc = "The chance that the defender has fainted by the end of this turn."),
    REAL(struct turn_odds, mean_hp, "meanHP", .doc = "Its mean HP then, a faint counting as 0."),
};
static const struct schema turn_schema = {SCHEMA("PokemonTurnOdds", struct turn_odds, turn_fields)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct odds_reply, summary),
    OBJECT(struct odds_reply, odds, "defender", &defender_schema, .doc = "The defender."),
    ARRAY(struct odds_reply, odds.turns, odds.turn_count, "byTurn",
          ITEM_OBJECT(struct turn_odds, &turn_schema), .doc = "Each turn, from the first."),
    NOTES_FIELD(struct odds_reply, notes),
};
// clang-format on
static const struct schema reply_schema = {
    SCHEMA("PokemonOddsReply", struct odds_reply, reply_fields)};

static void add_assailant(struct text *text, const struct assailant *assailant, size_t turns)
{
    text_add(text, assailant->pokemon.species->name);
    for (size_t index = 0; index < MIN(assailant->move_count, turns); index++) {
        text_add_format(text, "%s%s", index ? ", " : " ", assailant->moves[index].move->name);
    }
}

/* A chance that is neither 0 nor 1 is never rounded to either. */
static void add_chance(struct text *text, double chance)
{
    double percent = round(1000 * chance) / 10;
    if (chance < 1 && (percent == 0 || percent == 100)) {
        text_add(text, percent == 0 ? "under 0.1" : "over 99.9");
    } else {
        text_add_real(text, percent);
    }
    text_add_char(text, '%');
}

static const char *summarise(const struct assault *assault, const struct odds *odds,
                             struct arena *arena)
{
    struct text text = text_make(arena);
    for (int index = 0; index < assault_size(assault); index++) {
        text_add(&text, index ? " and " : "");
        add_assailant(&text, &assault->assailants[index], odds->turn_count);
    }
    text_add_format(&text, " vs. %s: ", assault->defender.species->name);
    double told = 0;
    for (size_t turn = 0; turn < odds->turn_count; turn++) {
        double chance = odds->turns[turn].ko_chance;
        if (chance > told) {
            text_add(&text, told > 0 ? ", " : "");
            add_chance(&text, chance);
            text_add_format(&text, "%s by turn %zu", told > 0 ? "" : " to KO", turn + 1);
            told = chance;
        }
    }
    if (told == 0) {
        text_add_format(&text, "no KO by turn %zu", odds->turn_count);
    }
    return text_string(&text);
}

static bool calculate(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct odds_request *request = typed_request;
    struct odds_reply *reply = typed_reply;
    struct assault assault = request->assault;
    size_t moves = assault.assailants[0].move_count + assault.assailants[1].move_count;
    struct forecast *forecast = forecast_new(call->arena, call->budget, NULL);
    if (!forecast || !budget_charge(call->budget, moves * UNITS_PER_REVIEWED_MOVE)) {
        return false;
    }
    assault_activate(&assault, request->activations, &reply->notes, call->arena);
    forecast_start(forecast, &assault);
    if (!forecast_run(forecast, &reply->odds)) {
        return call_refuse(call, ERROR_TOO_COSTLY, "/turns",
                           "These turns can go too many ways. Ask for fewer `turns`, fix `hits`, "
                           "or set `accuracy` or `crits` to false.");
    }
    reply->summary = summarise(&assault, &reply->odds, call->arena);
    caveats_of_assault(&assault, &reply->notes, call->arena);
    return true;
}

DEFINE_GIST(struct odds_reply, summary, notes)

const struct operation pokemon_odds_operation = {
    .id = "pokemonOdds",
    .title = "The true chance of a KO, turn by turn",
    .description = "The exact chance that the defender has fainted by the end of each turn, with "
                   "accuracy, critical hits, hit counts, berries, Focus Sash, stat changes, "
                   "hazards and the end of each turn. An effect whose chance is below 100% never "
                   "happens; luck or a switch that is left out is named in `notes`.",
    .example = "{\"attacker\":{\"species\":\"Garchomp\",\"evs\":{\"atk\":252}},\"defender\":"
               "{\"species\":\"Mew\",\"item\":\"Sitrus Berry\"},\"move\":\"Outrage\",\"turns\":2}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = calculate,
    .gist = gist_of,
};
