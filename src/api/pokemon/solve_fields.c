/* The keys of a request to /v1/pokemon/solve. */
#include "reckoner/api/pokemon/odds.h"
#include "solve.h"
#include "training_fields.h"

enum {
    USUAL_BUDGET = 508
};

static const struct choice kinds[] = {
    {"survive", GOAL_SURVIVE},
    {"ko", GOAL_KO},
    {"outspeed", GOAL_OUTSPEED},
};
static const struct choices kind_choices = CHOICES("kind of goal", kinds);
static const struct choice survive_kind[] = {{"survive", GOAL_SURVIVE}};
static const struct choices survive_choices = CHOICES("kind of goal", survive_kind);
static const struct choice ko_kind[] = {{"ko", GOAL_KO}};
static const struct choices ko_choices = CHOICES("kind of goal", ko_kind);
static const struct choice outspeed_kind[] = {{"outspeed", GOAL_OUTSPEED}};
static const struct choices outspeed_choices = CHOICES("kind of goal", outspeed_kind);

static void finish_fight(struct decoder *decoder, void *object)
{
    struct goal *goal = &((struct stated_goal *)object)->goal;
    decoder_finish_assault(decoder, &goal->assault, 1);
    if (goal->chance == 0) {
        decoder_refuse(decoder, "chance", ERROR_OUT_OF_RANGE, "It must be above 0.");
    }
}

// clang-format off
#define KIND_FIELD(choices) \
    CHOICE(struct stated_goal, goal.kind, "kind", choices, .required = true, .doc = "What is to be met.")

static const struct field fight_fields[] = {
    INLINE(struct stated_goal, goal.assault, &assault_schema),
    BOOL(struct stated_goal, goal.assault.can_miss, "accuracy", .doc = "If true, moves can miss."),
    BOOL(struct stated_goal, goal.assault.can_crit, "crits",
         .doc = "If true, critical hits land by chance."),
    REAL(struct stated_goal, goal.chance, "chance", .min = 0, .max = 1, .fallback = 1,
         .doc = "The least chance that will do, after the last turn; above 0."),
    STANCE_FIELD(struct stated_goal, stance),
    ACTIVATE_FIELD(struct stated_goal, activations),
};
static const struct schema fight_schema = {SCHEMA("PokemonFightGoal", struct stated_goal, fight_fields)};

static const struct field survive_fields[] = {
    KIND_FIELD(&survive_choices),
    OBJECT(struct stated_goal, goal.assault.assailants[0].pokemon, "attacker", &pokemon_schema,
           .required = true, .doc = "Whose attacks the Pokémon is to survive."),
    EXTENDS(struct stated_goal, &fight_schema),
};
static const struct schema survive_schema = {
    SCHEMA("PokemonSurviveGoal", struct stated_goal, survive_fields), .finish = finish_fight};

static const struct field ko_fields[] = {
    KIND_FIELD(&ko_choices),
    OBJECT(struct stated_goal, goal.assault.defender, "defender", &pokemon_schema, .required = true,
           .doc = "Whom the Pokémon is to knock out."),
    EXTENDS(struct stated_goal, &fight_schema),
};
static const struct schema ko_schema = {
    SCHEMA("PokemonKOGoal", struct stated_goal, ko_fields), .finish = finish_fight};

static const struct field outspeed_fields[] = {
    KIND_FIELD(&outspeed_choices),
    OBJECT(struct stated_goal, goal.assault.defender, "target", &pokemon_schema, .required = true,
           .doc = "Whom the Pokémon, on `attackerSide`, is to move before. A tie will not do."),
    BATTLEFIELD_FIELD(struct stated_goal, goal.assault.field),
    STANCE_FIELD(struct stated_goal, stance),
    ACTIVATE_FIELD(struct stated_goal, activations),
};
static const struct schema outspeed_schema = {
    SCHEMA("PokemonOutspeedGoal", struct stated_goal, outspeed_fields)};

static const struct field *const goal_forms[] = {
    [GOAL_SURVIVE] = ITEM_OBJECT(struct stated_goal, &survive_schema),
    [GOAL_KO] = ITEM_OBJECT(struct stated_goal, &ko_schema),
    [GOAL_OUTSPEED] = ITEM_OBJECT(struct stated_goal, &outspeed_schema),
};
static const struct field *const kind_field = ITEM_CHOICE(uint8_t, &kind_choices);
// clang-format on

static void decode_goal(struct decoder *decoder, const struct field *field, json_t *value,
                        void *member)
{
    json_t *given = json_object_get(value, "kind");
    if (!given || json_is_null(given)) {
        decoder_refuse(decoder, json_is_object(value) ? "kind" : NULL, ERROR_REQUIRED,
                       "A goal is an object whose `kind` is survive, ko or outspeed.");
        return;
    }
    uint8_t kind = UINT8_MAX;
    struct decoder_step step;
    decoder_enter(decoder, &step, "kind", 0);
    decode_value(decoder, kind_field, given, &kind);
    decoder_leave(decoder);
    if (kind < field->custom->form_count) {
        decode_value(decoder, field->custom->forms[kind], value, member);
    }
}

static const struct custom goal_custom = {decode_goal, FORMS(goal_forms)};

/* Rounds each minimum up to a step. */
static void check_minimums(struct decoder *decoder, struct regimen *regimen)
{
    struct ev_steps steps = ev_steps_of(decoder->edition);
    int most = (steps.count - 1) * steps.step;
    int total = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int16_t *minimum = &regimen->pokemon.evs.values[stat];
        if (*minimum > most) {
            const char *key = choice_name(&stat_choices, stat);
            decoder_refuse(decoder, text_format(decoder->arena, "pokemon/evs/%s", key),
                           ERROR_OUT_OF_RANGE, "A minimum is at most %d.", most);
        }
        *minimum = (int16_t)((*minimum + steps.step - 1) / steps.step * steps.step);
        total += *minimum;
    }
    if (total > regimen->budget) {
        decoder_refuse(decoder, "pokemon/evs", ERROR_OUT_OF_RANGE,
                       "These minimums take %d, which is above the budget of %d.", total,
                       regimen->budget);
    }
}

static void finish_request(struct decoder *decoder, void *object)
{
    struct solve_request *request = object;
    struct regimen *regimen = &request->regimen;
    regimen->dex = decoder_dex(decoder);
    format_give_ability(decoder->catalog->pokemon, decoder_format(decoder), &regimen->pokemon);
    decoder_check_trainee(decoder, &regimen->pokemon);
    if (GEN(decoder->edition) & GENS(1, 2)) {
        return;
    }
    bool has_points = GEN(decoder->edition) & CHAMPIONS;
    if (!request->has_budget) {
        regimen->budget = has_points ? CHAMPIONS_POINTS_TOTAL : USUAL_BUDGET;
    } else if (has_points && regimen->budget > CHAMPIONS_POINTS_TOTAL) {
        decoder_refuse(decoder, "budget", ERROR_OUT_OF_RANGE, "Champions has at most %d points.",
                       CHAMPIONS_POINTS_TOTAL);
    }
    check_minimums(decoder, regimen);
    for (size_t index = 0; index < request->goal_count; index++) {
        decoder_check_stance(decoder, "goals", index, &request->goals[index].stance,
                             &regimen->pokemon);
    }
    if (regimen->nature_count == 0) {
        const struct nature *own = regimen->pokemon.nature;
        regimen->natures[regimen->nature_count++] =
            own ? own : decoder_find_name(decoder, &nature_names, "Serious", strlen("Serious"));
    }
}

// clang-format off
static const struct field request_fields[] = {
    EDITION_FIELDS(struct solve_request, generation),
    CUSTOM(struct solve_request, regimen.pokemon, "pokemon", &trainee_custom, .required = true,
           .doc = "The Pokémon to train. Its `evs` are minimums."),
    ARRAY(struct solve_request, regimen.natures, regimen.nature_count, "natures",
          ITEM_NAME(&nature_names), .min = 1,
          .doc = "Natures to choose from, the preferred first. Default: its own."),
    INT(struct solve_request, regimen.budget, "budget", .min = 0, .max = EV_TOTAL, .no_default = true,
        GIVEN(struct solve_request, has_budget), .doc = "The highest total. Default: 508; in Champions, 66."),
    LIST(struct solve_request, goals, goal_count, "goals", ITEM_CUSTOM(struct stated_goal, &goal_custom),
         .required = true, .min = 1, .max = GOALS_MAX, .doc = "What the spread must do."),
};
// clang-format on
const struct schema solve_request_schema = {
    SCHEMA("PokemonSolveRequest", struct solve_request, request_fields), .finish = finish_request};
