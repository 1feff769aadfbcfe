/* POST /v1/pokemon/solve */
#include "solve.h"

#include "reckoner/api/pokemon/fields.h"
#include "reckoner/api/pokemon/operations.h"
#include "reckoner/api/remarks.h"
#include "reckoner/pokemon/caveats.h"
#include "reckoner/schema/encoder.h"

enum {
    UNITS_PER_REVIEWED_MOVE = 5000,
};

struct solve_reply {
    const char *summary;
    struct solution solution;
    size_t goal_count;
    struct stat_values evs;
    struct stat_values stats;
    struct advice advice;
    struct notes notes;
};

static bool is_race(const void *attainment)
{
    return ((const struct attainment *)attainment)->kind == GOAL_OUTSPEED;
}

static bool is_fight(const void *attainment)
{
    return !is_race(attainment);
}

static bool is_feasible(const void *reply)
{
    return ((const struct solve_reply *)reply)->solution.is_feasible;
}

static bool is_infeasible(const void *reply)
{
    return !is_feasible(reply);
}

static void encode_others(struct encoder *encoder, const struct field *field, const void *advice)
{
    if (((const struct advice *)advice)->has_others) {
        encode_value(encoder, field->custom->forms[0], advice);
    } else {
        encode_null(encoder);
    }
}

static void encode_nearest(struct encoder *encoder, const struct field *field, const void *nearest)
{
    encode_value(encoder, field->custom->forms[0], nearest);
}

// clang-format off
static const struct field attainment_fields[] = {
    REAL(struct attainment, chance, "chance", .shown = is_fight,
         .doc = "`survive` and `ko`: the chance with this spread."),
    INT(struct attainment, speed, "speed", .shown = is_race, .doc = "`outspeed`: its final Speed."),
    INT(struct attainment, target_speed, "targetSpeed", .shown = is_race,
        .doc = "`outspeed`: the target's."),
};
static const struct schema attainment_schema = {
    SCHEMA("PokemonAttainment", struct attainment, attainment_fields)};

static const struct field near_miss_fields[] = {
    NAME(struct near_miss, solution.pokemon.nature, "nature", &nature_names, .doc = "One of `natures`."),
    OBJECT(struct near_miss, evs, "evs", &stat_values_schema, .doc = "The spread."),
    ARRAY(struct near_miss, solution.attainments, goal_count, "goals",
          ITEM_OBJECT(struct attainment, &attainment_schema), .doc = "How it does at each goal."),
};
static const struct schema near_miss_schema = {
    SCHEMA("PokemonNearMiss", struct near_miss, near_miss_fields)};

static const struct field *const natures_forms[] = {
    ITEM_ARRAY(struct advice, others, other_count, ITEM_NAME(&nature_names), .nullable = true)};
static const struct field *const near_miss_forms[] = {
    ITEM_OBJECT_POINTER(struct near_miss, &near_miss_schema, .nullable = true)};
static const struct custom others_custom = {.encode = encode_others, FORMS(natures_forms)};
static const struct custom nearest_custom = {.encode = encode_nearest, FORMS(near_miss_forms)};

static const struct field reply_fields[] = {
    SUMMARY_FIELD(struct solve_reply, summary),
    BOOL(struct solve_reply, solution.is_feasible, "feasible", .doc = "Some spread meets every goal."),
    NAME(struct solve_reply, solution.pokemon.nature, "nature", &nature_names, .shown = is_feasible,
         .doc = "The nature."),
    OBJECT(struct solve_reply, evs, "evs", &stat_values_schema, .shown = is_feasible,
           .doc = "The cheapest spread. Spare EVs stay unspent."),
    INT(struct solve_reply, solution.total, "total", .shown = is_feasible, .doc = "Its sum."),
    OBJECT(struct solve_reply, stats, "stats", &stat_values_schema, .shown = is_feasible,
           .doc = "The stats that it gives, before stages and items."),
    ARRAY(struct solve_reply, solution.attainments, goal_count, "goals",
          ITEM_OBJECT(struct attainment, &attainment_schema), .shown = is_feasible,
          .doc = "How it does at each goal."),
    ARRAY(struct solve_reply, solution.conflict, solution.conflict_count, "conflict",
          ITEM_INT(int, .doc = "An index of `goals`."), .optional = true,
          .doc = "If there is no spread: the smallest set of goals that cannot all be met."),
    ARRAY(struct solve_reply, advice.tried, advice.tried_count, "natures", ITEM_NAME(&nature_names),
          .optional = true, .doc = "If there is no spread: the natures that were tried."),
    CUSTOM(struct solve_reply, advice, "otherNatures", &others_custom, .shown = is_infeasible,
           .doc = "If there is no spread: those of the other natures that meet every goal, in "
                  "alphabetical order; null if that search is too costly."),
    CUSTOM(struct solve_reply, advice.nearest, "nearest", &nearest_custom, .shown = is_infeasible,
           .doc = "If there is no spread: one that meets each goal that it can beside the earlier "
                  "ones, and comes nearest to the first of the rest; null if too costly."),
    NOTES_FIELD(struct solve_reply, notes),
};
// clang-format on
static const struct schema reply_schema = {
    SCHEMA("PokemonSolveReply", struct solve_reply, reply_fields)};

static void add_spread(struct text *text, const struct solution *solution, int budget)
{
    const struct pokemon *pokemon = &solution->pokemon;
    text_add_format(text, "%s %s: ", pokemon->nature->name, pokemon->species->name);
    size_t told = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (pokemon->evs.values[stat] > 0) {
            text_add_format(text, "%s%d %s", told++ ? " / " : "", pokemon->evs.values[stat],
                            stat_label(stat));
        }
    }
    text_add_format(text, "%s (%d to spare)", told ? "" : "no EVs needed",
                    budget - solution->total);
}

static void add_attacks(struct text *text, const struct assault *assault)
{
    for (int index = 0; index < assault_size(assault); index++) {
        const struct assailant *assailant = &assault->assailants[index];
        text_add_format(text, "%s%s's ", index ? " plus " : "", assailant->pokemon.species->name);
        for (size_t move = 0; move < MIN(assailant->move_count, (size_t)assault->turns); move++) {
            text_add_format(text, "%s%s", move ? ", then " : "", assailant->moves[move].move->name);
        }
    }
    if (assault->turns > 1) {
        text_add_format(text, " over %d turns", assault->turns);
    }
}

static void add_goal(struct text *text, const struct goal *goal)
{
    const struct assault *assault = &goal->assault;
    if (goal->kind == GOAL_SURVIVE) {
        text_add(text, "survive ");
        add_attacks(text, assault);
    } else {
        text_add_format(text, "%s %s", goal->kind == GOAL_KO ? "KO" : "move before",
                        assault->defender.species->name);
    }
}

static void add_natures(struct text *text, const struct nature *const *natures, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        text_add(text, index == 0 ? "" : index + 1 < count ? ", " : " or ");
        text_add(text, natures[index]->name);
    }
}

static const char *summarise(const struct regimen *regimen, const struct solve_reply *reply,
                             struct arena *arena)
{
    const struct solution *solution = &reply->solution;
    const struct advice *advice = &reply->advice;
    struct text text = text_make(arena);
    if (solution->is_feasible) {
        add_spread(&text, solution, regimen->budget);
        return text_string(&text);
    }
    if (advice->has_others && advice->other_count == 0) {
        text_add_format(&text, "No spread lets %s ", regimen->pokemon.species->name);
    } else {
        add_natures(&text, advice->tried, advice->tried_count);
        text_add_format(&text, " %s cannot ", regimen->pokemon.species->name);
    }
    for (size_t index = 0; index < solution->conflict_count; index++) {
        text_add(&text, index ? " and " : "");
        add_goal(&text, &regimen->goals[solution->conflict[index]]);
    }
    if (advice->other_count > 0) {
        text_add(&text, "; ");
        add_natures(&text, advice->others, advice->other_count);
        text_add_format(&text, " can meet every goal, %s with %d EVs", advice->cheapest->name,
                        advice->lowest_total);
    }
    text_add(&text, advice->has_others ? "" : "; the other natures are too costly to try");
    return text_string(&text);
}

/* Puts the Pokémon into a goal, and notes what would mislead about it. */
static bool stage_goal(struct call *call, const struct regimen *regimen,
                       const struct stated_goal *stated, struct goal *goal, struct notes *notes)
{
    *goal = stated->goal;
    struct assault *assault = &goal->assault;
    assault->dex = regimen->dex;
    *goal_trainee(goal) = stance_apply(&stated->stance, &regimen->pokemon);
    assault_activate(assault, stated->activations, notes, call->arena);
    if (!species_share_stats(goal_trainee(goal)->species, regimen->pokemon.species)) {
        return call_refuse(call, ERROR_CONFLICT, "/pokemon/species",
                           "`activate` would change the forme that is being trained. Name %s.",
                           goal_trainee(goal)->species->name);
    }
    for (int index = 0; index < assault_size(assault); index++) {
        note_unequal_levels(&assault->assailants[index].pokemon, &assault->defender, notes,
                            call->arena);
    }
    if (goal->kind == GOAL_OUTSPEED) {
        struct matchup matchup = assault_matchup(assault, 0);
        activation_note_missing(&matchup, notes, call->arena);
        return true;
    }
    size_t moves = assault->assailants[0].move_count + assault->assailants[1].move_count;
    caveats_of_assault(assault, notes, call->arena);
    return budget_charge(call->budget, moves * UNITS_PER_REVIEWED_MOVE);
}

static bool refuse(struct call *call, enum search_outcome outcome)
{
    if (outcome == SEARCH_TOO_TANGLED) {
        return call_refuse(call, ERROR_TOO_COSTLY, "/goals",
                           "These goals tie more than %d stats together. Solve them apart.",
                           TIED_STATS_MAX);
    }
    return call_refuse(call, ERROR_TOO_COSTLY, "/goals",
                       "This search is too large. List fewer `natures` or `goals`, give the goals "
                       "fewer `turns`, or raise the minimums in `evs`.");
}

static bool solve(struct call *call, const void *typed_request, void *typed_reply)
{
    const struct solve_request *request = typed_request;
    struct solve_reply *reply = typed_reply;
    uint64_t left_at_start = call->budget->left;
    struct regimen regimen = request->regimen;
    struct goal *goals = ARENA_ARRAY(call->arena, struct goal, request->goal_count);
    for (size_t index = 0; index < request->goal_count; index++) {
        if (!goals ||
            !stage_goal(call, &regimen, &request->goals[index], &goals[index], &reply->notes)) {
            return false;
        }
    }
    regimen.goals = goals;
    regimen.goal_count = reply->goal_count = request->goal_count;
    struct solution *solution = &reply->solution;
    enum search_outcome outcome = solve_spread(&regimen, call->arena, call->budget, solution);
    if (outcome != SEARCH_DONE) {
        return refuse(call, outcome);
    }
    for (int stat = 0; stat < STAT_COUNT && solution->is_feasible; stat++) {
        reply->evs.values[stat] = solution->pokemon.evs.values[stat];
        reply->stats.values[stat] = pokemon_stat(&solution->pokemon, request->generation, stat);
    }
    if (!solution->is_feasible) {
        solve_advise(call, &regimen, left_at_start, &reply->advice);
    }
    reply->summary = summarise(&regimen, reply, call->arena);
    return true;
}

DEFINE_GIST(struct solve_reply, summary, notes)

const struct operation pokemon_solve_operation = {
    .id = "pokemonSolve",
    .title = "The cheapest EVs that meet every goal",
    .description = "The nature and spread with the lowest total that survive, knock out and "
                   "outspeed as asked, or the smallest set of goals that conflict. Ties go to the "
                   "nature listed first, then to the most HP, Attack and so on. Gens 3-9 and "
                   "Champions.",
    .example = "{\"pokemon\":{\"species\":\"Incineroar\",\"level\":50},\"goals\":[{\"kind\":"
               "\"survive\",\"attacker\":{\"species\":\"Garchomp\",\"level\":50,\"nature\":"
               "\"Jolly\",\"evs\":{\"atk\":252}},\"move\":\"Earthquake\"}]}",
    .request = &solve_request_schema,
    .reply = &reply_schema,
    .run = solve,
    .gist = gist_of,
    .is_search = true,
};
