/* What saves work must change no answer, and must really save it. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "decoding.h"
#include "pokemon/analysis/ending.h"
#include "reckoner/pokemon/knockout.h"
#include "support.h"

enum {
    BODY_CAPACITY = 512
};

/* The keys of a request, with ' for ". Both sides are Mew unless they say otherwise. */
struct terms {
    const char *attacker;
    const char *move;
    const char *defender;
    const char *rest;
};

struct fight {
    struct arena arena;
    struct budget budget;
    struct damage_request request;
    struct lineup lineup;
    struct matchup matchup;
    struct damage_result result;
    struct assault assault;
    struct trace trace;
    int firings;
};

static void count_firing(const struct rule *rule, void *context)
{
    (void)rule;
    ((struct fight *)context)->firings++;
}

static void calculate(struct fight *fight)
{
    const struct matchup *matchup = &fight->matchup;
    damage_calculate(matchup, &fight->request.move, &fight->trace, &fight->result);
    fight->assault = (struct assault){
        .dex = matchup->dex,
        .assailants = {{*matchup->attacker, {fight->request.move}, 1}},
        .defender = *matchup->defender,
        .field = *matchup->field,
        .turns = fight->result.uses > 1 ? fight->result.uses : TURNS_MAX,
    };
}

static void open_fight(struct fight *fight, struct terms terms)
{
    char body[BODY_CAPACITY];
    snprintf(body, sizeof body,
             "{'attacker':{%s%s'species':'Mew'},'move':{'name':%s},%s%s"
             "'defender':{%s%s'species':'Mew'}}",
             terms.attacker, *terms.attacker ? "," : "", terms.move, terms.rest ? terms.rest : "",
             terms.rest ? "," : "", terms.defender, *terms.defender ? "," : "");
    for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    *fight = (struct fight){.arena = arena_make(SIZE_MAX), .budget.left = UINT64_MAX};
    fight->trace = (struct trace){.on_rule = count_firing, .context = fight};
    json_t *json = json_loads(body, 0, NULL);
    struct matchup given;
    ck_assert_msg(decode_damage(test_catalog(), &fight->arena, json, &fight->request, &given), "%s",
                  body);
    json_decref(json);
    fight->matchup = activation_apply(&given, 0, &fight->lineup, &(struct notes){0}, &fight->arena);
    calculate(fight);
}

static void set_hp(struct fight *fight, int hp)
{
    fight->lineup.pokemon[DEFENDER].hp = (uint16_t)hp;
    calculate(fight);
}

static struct forecast *start_forecast(struct fight *fight)
{
    struct forecast *forecast = forecast_new(&fight->arena, &fight->budget, &fight->trace);
    ck_assert_ptr_nonnull(forecast);
    forecast_start(forecast, &fight->assault);
    return forecast;
}

// clang-format off
#define SAND "'field':{'weather':'Sand'}"
#define ROCKS "'field':{'defenderSide':{'isSR':true}}"

/* Each takes one line from some HP, and most fork from another. */
static const struct terms varied_fights[] = {
    {"", "'Surf'", "", SAND},
    {"", "'Surf'", "'item':'Leftovers'"},
    {"", "'Surf'", "'item':'Leftovers','status':'tox'", ROCKS},
    {"'level':52", "'Surf'", "'item':'Leftovers'"},
    {"'level':55", "'Surf'", "'item':'Leftovers','status':'brn'"},
    {"", "'Surf','timesUsed':3", "'item':'Leftovers'"},
    {"", "'Surf','timesUsed':2", "'item':'Sitrus Berry'", SAND},
    {"", "'Salt Cure','timesUsed':2", ""},
    {"", "'Fire Spin'", "'item':'Leftovers'", SAND},
    {"", "'Surf'", "'item':'Sitrus Berry'", SAND},
    {"", "'Double Hit'", "'item':'Oran Berry','ability':'Cheek Pouch'"},
    {"", "'Surf'", "'item':'Apicot Berry'"},
    {"", "'Pound'", "'item':'Chilan Berry','ability':'Cheek Pouch'"},
    {"'level':60", "'Surf'", "'item':'Oran Berry','ability':'Harvest'", "'field':{'weather':'Sun'}"},
    {"'level':70", "'Shadow Ball'", "'item':'Oran Berry','ability':'Cud Chew'"},
    {"", "'Surf'", "'item':'Sitrus Berry','ability':'Berserk','status':'psn'"},
    {"", "'Surf'", "'item':'Leftovers','ability':'Multiscale'"},
    {"'level':68", "'Surf'", "'item':'Leftovers','ability':'Multiscale'"},
    {"'level':50", "'Surf'", "'item':'Leftovers','ability':'Tera Shell'"},
    {"'boosts':{'spa':6}", "'Shadow Ball'", "'item':'Focus Sash'", SAND},
    {"'boosts':{'spa':4}", "'Hydro Pump'", "'ability':'Sturdy'"},
    {"", "'Seismic Toss'", "'level':25,'ability':'Sturdy','item':'Leftovers'"},
    {"", "'Double Hit'", "'level':20,'item':'Focus Sash'"},
    {"", "'False Swipe'", "'status':'psn'"},
    {"", "'Brine'", "", ROCKS},
    {"", "'Hard Press'", ""},
    {"", "'Super Fang'", "'item':'Leftovers'"},
    {"", "'Surf'", "'ability':'Water Absorb','status':'tox'"},
    {"", "'Payback'", "'item':'Custap Berry','boosts':{'spe':-1}"},
    {"", "'Draco Meteor'", "", ROCKS},
    {"", "'Double Kick'", "'level':60", "'gen':1"},
    {"", "'Surf'", "'item':'Gold Berry','status':'psn'", "'gen':2"},
};

/* No roll sets off what another does not, and every turn is like the first. */
static const struct terms steady_fights[] = {
    {"", "'Surf'", ""},
    {"", "'Surf'", "", "'gen':1"},
    {"", "'Double Kick'", "", "'gen':2"},
    {"", "'Double Hit'", "'item':'Rocky Helmet'", ROCKS},
    {"", "'Surf'", "'item':'Leftovers'"},
    {"", "'Surf'", "'status':'tox'", SAND},
    {"", "'Surf'", "'item':'Focus Sash'"},
    {"", "'Seismic Toss'", "'item':'Sitrus Berry'"},
    {"", "'Seismic Toss'", "'level':25,'ability':'Sturdy'"},
    {"", "'Close Combat'", "'level':70"},
    {"", "'Surf'", "'ability':'Multiscale'", ROCKS},
    {"", "'Surf'", "'ability':'Water Absorb','curHP':100"},
};

enum {
    ATK = 1 << STAT_ATK,
    DEF = 1 << STAT_DEF,
    SPA = 1 << STAT_SPA,
    SPD = 1 << STAT_SPD,
    SPE = 1 << STAT_SPE,
};

/* The stats in each formula, and whether less HP can only bring a KO nearer. */
static const struct {
    struct terms terms;
    struct dependence expected;
} dependences[] = {
    {{"", "'Surf'", ""}, {SPA, SPD, true}},
    {{"", "'Psyshock'", "'item':'Leftovers'"}, {SPA, DEF, true}},
    {{"", "'Foul Play'", ""}, {0, ATK | DEF, true}},
    {{"", "'Gyro Ball'", ""}, {ATK | SPE, DEF | SPE, true}},
    {{"", "'Seismic Toss'", ""}, {0, 0, true}},
    {{"", "'Photon Geyser'", ""}, {ATK | SPA, SPD, true}},
    {{"", "'Surf'", "", "'field':{'isWonderRoom':true}"}, {SPA, DEF, true}},
    {{"", "'Tackle'", "", "'field':{'isWonderRoom':true}"}, {ATK, SPD, true}},
    {{"", "'Surf'", "'item':'Sitrus Berry'"}, {SPA, SPD, false}},
    {{"", "'Surf'", "'item':'Apicot Berry'"}, {SPA, SPD, false}},
    {{"", "'Surf'", "", SAND}, {SPA, SPD, false}},
    {{"", "'Surf'", "'level':5,'item':'Focus Sash'"}, {SPA, SPD, false}},
    {{"", "'Surf'", "'item':'Leftovers','ability':'Tera Shell'"}, {SPA, SPD, false}},
    {{"", "'Brine'", ""}, {SPA, SPD, false}},
};
// clang-format on

static bool is_same_text(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

static bool has_same_causes(const struct causes *one, const struct causes *other)
{
    bool is_same = one->count == other->count && is_same_text(one->savior, other->savior) &&
                   is_same_text(one->healer, other->healer);
    for (size_t index = 0; is_same && index < one->count; index++) {
        is_same = is_same_text(one->tolls[index].text, other->tolls[index].text);
    }
    return is_same;
}

static bool is_same_ending(const struct ending *one, const struct ending *other)
{
    bool is_alike = fabs(one->chance - other->chance) < 1e-12 &&
                    fabs(one->chance_at_once - other->chance_at_once) < 1e-12;
    /* A sure KO at once needs no more words, and may be the hazards' alone. */
    return is_alike && (one->chance_at_once == 1 ||
                        (one->has_dealt == other->has_dealt &&
                         (one->chance == 0 || has_same_causes(&one->causes, &other->causes))));
}

START_TEST(the_line_ends_as_the_graph_does_from_every_hp)
{
    static struct fight fight;
    open_fight(&fight, varied_fights[_i]);
    struct forecast *forecast = start_forecast(&fight);
    int compared = 0;
    for (int hp = fight.result.first.fighters[DEFENDER].max_hp; hp > 0; hp--) {
        struct ending line;
        struct ending graph;
        set_hp(&fight, hp);
        if (!straight_ending(&fight.result, &fight.budget, &line)) {
            continue;
        }
        ck_assert(forecast_ending(forecast, fight.result.uses, &graph));
        bool is_same_turn = line.chance == 0 || MAX(line.turn, fight.result.uses) == graph.turn;
        if (!is_same_turn || !is_same_ending(&line, &graph)) {
            ck_abort_msg("from %d HP: %g by turn %d, but the graph has %g by turn %d", hp,
                         line.chance, line.turn, graph.chance, graph.turn);
        }
        compared++;
    }
    bool always_forks = fight.result.first.generation & GEN(1); /* it rolls once for all hits */
    ck_assert_int_eq(compared == 0, always_forks);
    arena_release(&fight.arena);
}
END_TEST

START_TEST(a_steady_fight_needs_no_graph)
{
    static struct fight fight;
    open_fight(&fight, steady_fights[_i]);
    struct referee referee = {&fight.arena, &fight.budget};
    struct knockout knockout;
    ck_assert(knockout_find(&referee, &fight.matchup, &fight.result, &knockout));
    ck_assert_ptr_null(referee.forecast);
    arena_release(&fight.arena);
}
END_TEST

static struct ending play_line(struct fight *fight, int hp)
{
    struct ending ending;
    set_hp(fight, hp);
    fight->firings = 0;
    fight->budget.left = UINT64_MAX;
    ck_assert(straight_ending(&fight->result, &fight->budget, &ending));
    return ending;
}

/* Each turn takes 40 HP, and Leftovers gives 21 back. */
START_TEST(a_line_repeats_a_turn_without_the_rules)
{
    static struct fight fight;
    open_fight(&fight, (struct terms){"'level':40", "'Seismic Toss'", "'item':'Leftovers'"});
    ck_assert_int_eq(play_line(&fight, 40 + 2 * 19).turn, 3);
    int firings = fight.firings;
    uint64_t left = fight.budget.left;
    struct ending ending = play_line(&fight, 40 + 12 * 19);
    ck_assert_int_eq(ending.turn, 13);
    ck_assert(ending.is_unchanging);
    ck_assert_int_eq(fight.firings, firings);
    ck_assert_uint_lt(fight.budget.left, left);
    arena_release(&fight.arena);
}
END_TEST

/* A drop in the attacker's defences has each turn played, and the other changes the rolls. */
START_TEST(a_line_knows_whether_its_rolls_changed)
{
    static struct fight fight;
    open_fight(&fight, (struct terms){"", _i ? "'Overheat'" : "'Close Combat'", ""});
    ck_assert_int_eq(play_line(&fight, 200).is_unchanging, !_i);
    arena_release(&fight.arena);
}
END_TEST

START_TEST(a_second_run_needs_no_rules_and_no_memory)
{
    static struct fight fight;
    open_fight(&fight, (struct terms){"'level':50,'item':'Wide Lens'", "'Rock Blast'",
                                      "'item':'Sitrus Berry'", SAND});
    fight.assault.can_miss = true;
    fight.assault.can_crit = true;
    struct forecast *forecast = start_forecast(&fight);
    struct odds first;
    struct odds later;
    ck_assert(forecast_run(forecast, &first));
    fight.firings = 0;
    const char *first_free = fight.arena.next;
    for (int run = 0; run < 20; run++) {
        ck_assert(forecast_run(forecast, &later));
    }
    ck_assert_int_eq(fight.firings, 0);
    ck_assert(fight.arena.next == first_free);
    ck_assert_double_eq(later.turns[4].mean_hp, first.turns[4].mean_hp);
    arena_release(&fight.arena);
}
END_TEST

START_TEST(a_forecast_stops_for_good_when_its_budget_is_spent)
{
    static struct fight fight;
    open_fight(&fight, varied_fights[0]);
    struct forecast *forecast = start_forecast(&fight);
    struct odds odds;
    struct ending ending;
    fight.budget.left = 1;
    ck_assert(!forecast_run(forecast, &odds));
    ck_assert(!forecast_run(forecast, &odds));
    ck_assert(!forecast_ending(forecast, 1, &ending));
    arena_release(&fight.arena);
}
END_TEST

static uint64_t cost_of_knockout(struct fight *fight, bool is_strict)
{
    struct budget budget = {.left = UINT32_MAX, .is_strict = is_strict};
    struct knockout knockout;
    ck_assert(knockout_find(&(struct referee){&fight->arena, &budget}, &fight->matchup,
                            &fight->result, &knockout));
    return UINT32_MAX - budget.left;
}

START_TEST(a_long_knockout_pays_a_twentieth_past_ten_thousand_units)
{
    static struct fight fight;
    open_fight(&fight, (struct terms){"'level':50", "'Rock Blast'", "'item':'Sitrus Berry'"});
    uint64_t whole = cost_of_knockout(&fight, true);
    ck_assert_uint_gt(whole, 20000);
    ck_assert_uint_eq(cost_of_knockout(&fight, false), 10000 + (whole - 10000) / 20);
    arena_release(&fight.arena);
}
END_TEST

START_TEST(a_search_is_told_what_it_may_prune)
{
    static struct fight fight;
    open_fight(&fight, dependences[_i].terms);
    struct forecast *forecast = start_forecast(&fight);
    struct odds odds;
    ck_assert(forecast_run(forecast, &odds));
    struct dependence found = forecast_dependence(forecast);
    struct dependence expected = dependences[_i].expected;
    ck_assert_uint_eq(found.attacker_stats, expected.attacker_stats);
    ck_assert_uint_eq(found.defender_stats & ~(1U << STAT_HP), expected.defender_stats);
    ck_assert_int_eq(found.is_steady, expected.is_steady);
    arena_release(&fight.arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_line_ends_as_the_graph_does_from_every_hp, 0,
                        COUNT_OF(varied_fights));
    tcase_add_loop_test(tests, a_steady_fight_needs_no_graph, 0, COUNT_OF(steady_fights));
    tcase_add_test(tests, a_line_repeats_a_turn_without_the_rules);
    tcase_add_loop_test(tests, a_line_knows_whether_its_rolls_changed, 0, 2);
    tcase_add_test(tests, a_second_run_needs_no_rules_and_no_memory);
    tcase_add_test(tests, a_forecast_stops_for_good_when_its_budget_is_spent);
    tcase_add_test(tests, a_long_knockout_pays_a_twentieth_past_ten_thousand_units);
    tcase_add_loop_test(tests, a_search_is_told_what_it_may_prune, 0, COUNT_OF(dependences));
}
