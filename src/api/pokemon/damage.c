/* POST /v1/pokemon/damage */
#include "reckoner/api/pokemon/damage.h"

#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/pokemon/caveats.h"

enum {
    UNITS_PER_CALCULATION = 6000,
    UNITS_PER_EXPLAINED_HIT = 2000,
};

static bool has_ability_on(const void *pokemon)
{
    return ((const struct pokemon *)pokemon)->ability_on;
}

static bool has_status(const void *pokemon)
{
    return ((const struct pokemon *)pokemon)->status != 0;
}

// clang-format off
static const struct field request_fields[] = {
    EDITION_FIELDS(struct damage_request, generation),
    OBJECT(struct damage_request, attacker, "attacker", &pokemon_schema, .required = true,
           .doc = "The Pokémon that uses the move."),
    OBJECT(struct damage_request, defender, "defender", &pokemon_schema, .required = true,
           .doc = "The Pokémon that takes it."),
    OBJECT(struct damage_request, move, "move", &move_choice_schema, .required = true,
           .doc = "The move: a name, or an object that says how it is used."),
    BATTLEFIELD_FIELD(struct damage_request, field),
    ACTIVATE_FIELD(struct damage_request, activations),
    BOOL(struct damage_request, focus_energy, "focusEnergy",
         .doc = "The attacker has used Focus Energy. The rolls change only if that makes a "
                "critical hit certain."),
    EXPLAIN_FIELD(struct damage_request, explain),
};
static const struct schema request_schema = {
    SCHEMA("PokemonDamageRequest", struct damage_request, request_fields)};

#define UNLESS_IT_VARIES GIVEN(struct damage_reply, result.has_figure), .nullable = true
static const struct field range_fields[] = {
    INT(struct damage_reply, result.min, "min", UNLESS_IT_VARIES,
        .doc = "The sum of each hit's lowest roll. These four are null if the damage varies."),
    INT(struct damage_reply, result.max, "max", UNLESS_IT_VARIES,
        .doc = "The sum of each hit's highest roll."),
    REAL(struct damage_reply, min_percent, "minPercent", UNLESS_IT_VARIES,
         .doc = "`min` as a percentage of maximum HP, rounded down to a tenth."),
    REAL(struct damage_reply, max_percent, "maxPercent", UNLESS_IT_VARIES,
         .doc = "The same for `max`."),
    ARRAY(struct damage_reply, result.hits, result.hit_count, "rolls",
          ITEM_ARRAY(struct rolls, values, count, ITEM_INT(uint16_t, .doc = "HP.")),
          .doc = "For each hit of every use, its equally likely rolls in ascending order."),
};
static const struct schema range_schema = {
    SCHEMA("PokemonDamageRange", struct damage_reply, range_fields)};

static const struct field knockout_fields[] = {
    INT(struct knockout, hits, "hits", GIVEN(struct knockout, has_figure), .nullable = true,
        .doc = "The first turn with a chance of a KO, or `timesUsed`; 0 for no damage or no KO in "
               "16 turns; null if the damage varies."),
    REAL(struct knockout, chance, "chance", GIVEN(struct knockout, has_figure), .nullable = true,
         .doc = "The exact chance of a KO by that turn; null if the damage varies."),
    TEXT(struct knockout, text, "text", .doc = "The conventional wording, or \"varies\"."),
};
const struct schema knockout_schema = {
    SCHEMA("PokemonKnockout", struct knockout, knockout_fields)};

static const struct field move_fields[] = {
    NAME(struct damage_reply, result.first.move.record, "name", &move_names,
         .doc = "The move used: a Z-move, a Max move or a called move, if there is one."),
    CHOICE(struct damage_reply, result.first.move.type, "type", &move_type_choices,
           .doc = "Its type, after abilities, items and the field."),
    CHOICE(struct damage_reply, result.first.move.category, "category", &category_choices,
           .doc = "Its category."),
    REAL(struct damage_reply, base_power, "basePower",
         .doc = "The first hit's power by the move's own rule, before abilities and items."),
    INT(struct damage_reply, result.first.move.hits, "hits",
        .doc = "Hits in one use, Parental Bond's included."),
    INT(struct damage_reply, result.first.move.priority, "priority",
        .doc = "Its priority, with Prankster and the like."),
    REAL(struct damage_reply, effectiveness, "effectiveness",
         .doc = "The type multiplier; 0 for an immunity, even one from an ability or item."),
    REAL(struct damage_reply, accuracy, "accuracy", .doc = "The chance that it hits."),
    REAL(struct damage_reply, crit_chance, "critChance",
         .doc = "The chance that a hit is critical."),
};
static const struct schema move_schema = {
    SCHEMA("PokemonResolvedMove", struct damage_reply, move_fields)};

static const struct field identity_fields[] = {
    NAME(struct pokemon, species, "species", &species_names, .doc = "Its forme, after `activate`."),
    NAME(struct pokemon, ability, "ability", &ability_names, .nullable = true,
         .doc = "Its ability; null before gen 3."),
    BOOL(struct pokemon, ability_on, "abilityOn", .shown = has_ability_on,
         .doc = "Only if its ability has been set off, by the request or by `activate`."),
    CHOICE(struct pokemon, status, "status", &ailment_choices, .shown = has_status,
           .doc = "Its status after `activate`, if it has one."),
};
static const struct schema identity_schema = {
    SCHEMA("PokemonIdentity", struct pokemon, identity_fields)};

static const struct field fighter_fields[] = {
    INLINE_POINTER(struct fighter, set, &identity_schema),
    INT(struct fighter, max_hp, "maxHP", .doc = "Maximum HP, with Dynamax."),
    INT(struct fighter, hp, "curHP", .doc = "Current HP, with Dynamax."),
    INT(struct fighter, speed, "speed", .doc = "Final Speed."),
};
static const struct schema fighter_schema = {
    SCHEMA("PokemonFighter", struct fighter, fighter_fields)};

static const struct field hp_range_fields[] = {
    INT(struct hp_range, min, "min", .doc = "The least HP."),
    INT(struct hp_range, max, "max", .doc = "The most HP."),
    TEXT(struct hp_range, text, "text", .doc = "The conventional wording, in percent."),
};
static const struct schema hp_range_schema = {
    SCHEMA("PokemonHPRange", struct hp_range, hp_range_fields)};
// clang-format on

static const struct choice movers[] = {
    {"attacker", FIRST_ATTACKER},
    {"defender", FIRST_DEFENDER},
    {"tie", FIRST_TIE},
};
static const struct choices mover_choices = CHOICES("side", movers);

static bool has_other_start(const void *typed_reply)
{
    const struct damage_reply *reply = typed_reply;
    return reply->start_hp != reply->result.entered.fighters[DEFENDER].hp;
}

static bool has_weather(const void *reply)
{
    return ((const struct damage_reply *)reply)->lineup.field.weather != 0;
}

static bool has_terrain(const void *reply)
{
    return ((const struct damage_reply *)reply)->lineup.field.terrain != 0;
}

static bool has_recoil(const void *reply)
{
    return ((const struct damage_reply *)reply)->recoil.text != NULL;
}

static bool has_recovery(const void *reply)
{
    return ((const struct damage_reply *)reply)->recovery.text != NULL;
}

// clang-format off
static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct damage_reply, summary),
    GROUP(struct damage_reply, "damage", &range_schema, .doc = "The damage."),
    OBJECT(struct damage_reply, knockout, "ko", &knockout_schema,
           .doc = "The KO, as `/odds` has it with `accuracy` and `crits` false."),
    GROUP(struct damage_reply, "move", &move_schema, .doc = "The move, as it resolved."),
    OBJECT(struct damage_reply, result.first.fighters[ATTACKER], "attacker", &fighter_schema,
           .doc = "The attacker."),
    OBJECT(struct damage_reply, result.first.fighters[DEFENDER], "defender", &fighter_schema,
           .doc = "The defender."),
    CHOICE(struct damage_reply, lineup.field.weather, "weather", &weather_choices,
           .shown = has_weather, .doc = "The weather after `activate`, if there is any."),
    CHOICE(struct damage_reply, lineup.field.terrain, "terrain", &terrain_choices,
           .shown = has_terrain, .doc = "The same for the terrain."),
    INT(struct damage_reply, start_hp, "startHP", .shown = has_other_start,
        .doc = "The defender's HP that `ko` starts from, if hazards or a berry change it before "
               "the move lands."),
    OBJECT(struct damage_reply, recoil, "recoil", &hp_range_schema, .shown = has_recoil,
           .doc = "What the attacker loses to recoil or Liquid Ooze, or to a crash if it misses."),
    OBJECT(struct damage_reply, recovery, "recovery", &hp_range_schema, .shown = has_recovery,
           .doc = "What the attacker regains; negative if Pain Split costs it HP."),
    CHOICE(struct damage_reply, first_mover, "movesFirst", &mover_choices,
           .doc = "Who moves first, if the defender's move has priority 0."),
    NOTES_FIELD(struct damage_reply, notes),
    STEPS_FIELD(struct damage_reply, steps),
};
// clang-format on
static const struct schema reply_schema = {
    SCHEMA("PokemonDamageReply", struct damage_reply, reply_fields)};

/* The description's power has what the move's own rule adds, but sums it over several hits. */
static double base_power_of(const struct damage_result *result)
{
    if (result->description.power > 0 && result->hit_count == 1) {
        return result->description.power;
    }
    return result->first.move.obstacle ? result->first.move.power : result->hits[0].base_power;
}

static void describe_move(struct damage_reply *reply)
{
    struct battle *battle = &reply->result.first;
    reply->base_power = base_power_of(&reply->result);
    reply->effectiveness = (double)battle->move.effectiveness / EFFECTIVENESS_NEUTRAL;
    reply->accuracy = battle_accuracy(battle);
    reply->crit_chance = battle_crit_chance(battle);
    reply->first_mover = damage_first_mover(&reply->result);
}

static bool calculate(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct damage_request *request = typed_request;
    struct damage_reply *reply = typed_reply;
    int most_hits = MAX(request->move.move->max_hits, 2 * request->move.uses);
    if (!budget_charge(call->budget, UNITS_PER_CALCULATION + (uint64_t)request->explain *
                                                                 most_hits *
                                                                 UNITS_PER_EXPLAINED_HIT)) {
        return false;
    }
    struct matchup given = {call_dex(call, request->generation), &request->attacker,
                            &request->defender, &request->field};
    struct matchup matchup =
        activation_apply(&given, request->activations, &reply->lineup, &reply->notes, call->arena);
    for (int role = 0; role < ROLE_COUNT; role++) {
        reply->lineup.pokemon[role].ability = pokemon_ability(&reply->lineup.pokemon[role]);
    }
    reply->lineup.pokemon[ATTACKER].has_focus_energy = request->focus_energy;

    struct damage_result *result = &reply->result;
    reply->steps.arena = call->arena;
    struct trace trace = {.steps = request->explain ? &reply->steps : NULL};
    damage_calculate(&matchup, &request->move, &trace, result);
    struct referee referee = {call->arena, call->budget};
    if (!knockout_find(&referee, &matchup, result, &reply->knockout)) {
        return false;
    }
    reply->summary = damage_summary(result, reply->knockout.text, call->arena);
    reply->start_hp = damage_start_hp(result);
    reply->min_percent = damage_percent(result->min, result->first.fighters[DEFENDER].max_hp);
    reply->max_percent = damage_percent(result->max, result->first.fighters[DEFENDER].max_hp);
    reply->recoil = damage_recoil(result, call->arena);
    reply->recovery = damage_recovery(result, call->arena);
    describe_move(reply);
    caveats_of_damage(&matchup, result, &reply->notes, call->arena);
    caveats_of_knockout(&matchup, result, &reply->knockout, &reply->notes, call->arena);
    return true;
}

DEFINE_GIST(struct damage_reply, summary, notes)

const struct operation pokemon_damage_operation = {
    .id = "pokemonDamage",
    .title = "Damage of one move",
    .description = "Every roll of one move, in any generation, with the description that players "
                   "know and the exact chance of a KO. A state that can occur in a battle is "
                   "answered as given, and "
                   "legality is not checked.",
    .example = "{\"attacker\":{\"species\":\"Latios\",\"nature\":\"Timid\",\"evs\":{\"spa\":252},"
               "\"item\":\"Choice Specs\"},\"defender\":{\"species\":\"Heatran\","
               "\"evs\":{\"hp\":252}},\"move\":\"Draco Meteor\"}",
    .request = &request_schema,
    .reply = &reply_schema,
    .run = calculate,
    .gist = gist_of,
};
