/* What a reply says beside its numbers: notes and steps. And sets, from a paste to a calculation.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reckoner/base/macros.h"
#include "support.h"

enum {
    BODY_CAPACITY = 2048
};

/* Requests here have ' for ", to be legible. */
static json_t *damage(const char *request)
{
    char body[BODY_CAPACITY];
    snprintf(body, sizeof body, "{%s}", request);
    for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return ask(200, "/v1/pokemon/damage", body);
}

static bool has_note(json_t *reply, const char *code, const char *words)
{
    for (size_t index = 0; index < json_array_size(at(reply, "/notes")); index++) {
        json_t *note = json_array_get(at(reply, "/notes"), index);
        if (strcmp(string_at(note, "/code"), code) == 0 &&
            strstr(string_at(note, "/text"), words)) {
            return true;
        }
    }
    return false;
}

// clang-format off
static const struct {
    const char *code;
    const char *words;
    const char *request;
} misleading[] = {
    {"laterTurnsDiffer", "Yache Berry",
     "'attacker':'Weavile','move':'Ice Punch','defender':{'species':'Garchomp',"
     "'item':'Yache Berry','nature':'Impish','evs':{'hp':252,'def':252}}"},
    {"laterTurnsDiffer", "Multiscale",
     "'attacker':{'species':'Garchomp','evs':{'atk':252}},'move':'Dragon Claw',"
     "'defender':{'species':'Dragonite','ability':'Multiscale'}"},
    {"laterTurnsDiffer", "Draco Meteor",
     "'attacker':'Latios','defender':'Heatran','move':'Draco Meteor'"},
    {"laterTurnsDiffer", "Disguise", "'attacker':'Mew','defender':'Mimikyu','move':'Fissure'"},
    {"laterTurnsDiffer", "Disguise", "'attacker':'Mew','defender':'Mimikyu','move':'Ruination'"},
    {"laterTurnsDiffer", "Focus Sash",
     "'attacker':'Mew','defender':{'species':'Mew','item':'Focus Sash'},'move':'Sheer Cold'"},
    {"assumed", "Protosynthesis",
     "'attacker':'Great Tusk','defender':'Mew','move':'eq','field':{'weather':'Sun'}"},
    {"assumed", "Protosynthesis",
     "'attacker':{'species':'Great Tusk','item':'Booster Energy'},'move':'eq',"
     "'defender':{'species':'Golduck','ability':'Cloud Nine'},'field':{'weather':'Sun'}"},
    {"healingItem", "Sitrus Berry",
     "'attacker':'Garchomp','defender':{'species':'Mew','item':'Sitrus Berry'},'move':'Outrage'"},
    {"survivesAtFullHP", "Focus Sash",
     "'attacker':'Garchomp','defender':{'species':'Pikachu','item':'Focus Sash'},'move':'eq'"},
    {"survivesAtFullHP", "Sturdy",
     "'attacker':'Garchomp','defender':{'species':'Aron','ability':'Sturdy'},'move':'eq'"},
    {"assumed", "3 times", "'attacker':'Mew','defender':'Mew','move':'Bullet Seed'"},
    {"assumed", "Slash", "'gen':1,'attacker':'Parasect','defender':'Mew','move':'Slash'"},
    {"incalculable", "Counter", "'attacker':'Mew','defender':'Mew','move':'Counter'"},
    {"assumed", "only once", "'attacker':'Mew','defender':'Skarmory','move':'Explosion'"},
    {"assumed", "only once",
     "'gen':7,'attacker':'Mew','defender':'Blissey','move':{'name':'Surf','useZ':true}"},
    {"basePowerNotSet", "at 50", "'attacker':'Mew','defender':'Mew','move':'Rage Fist'"},
    {"noDamage", "Natural Gift", "'attacker':'Mew','defender':'Mew','move':'Natural Gift'"},
    {"inactive", "Low Kick",
     "'attacker':'Mew','defender':'Mew','move':{'name':'Low Kick','overrides':{'basePower':90}}"},
    {"noDamage", "Levitate", "'attacker':'Mew','defender':'Latios','move':'eq'"},
    {"weatherNotSet", "Drought", "'attacker':'Groudon','defender':'Mew','move':'Ember'"},
    {"terrainNotSet", "Grassy", "'attacker':'Mew','defender':'Tapu Bulu','move':'Ember'"},
    {"formeNotSet", "Charizard-Mega-X",
     "'attacker':{'species':'Charizard','item':'Charizardite X'},'defender':'Mew','move':'Ember'"},
    {"assumed", "Quark Drive",
     "'attacker':{'species':'Iron Moth','item':'Booster Energy'},'defender':'Mew','move':'Ember'"},
    {"abilityOnNotSet", "Intimidate", "'attacker':'Mew','defender':'Gyarados','move':'Tackle'"},
    {"activated", "Intimidate",
     "'attacker':'Mew','defender':'Gyarados','move':'Tackle','activate':true"},
    {"notModelled", "Moody", "'attacker':'Mew','move':'Surf','defender':{'species':'Mew','ability':'Moody'}"},
    {"notModelled", "Red Card", "'attacker':'Mew','move':'Surf','defender':{'species':'Mew','item':'Red Card'}"},
    {"inactive", "boostedStat", "'attacker':{'species':'Mew','boostedStat':'spa'},'defender':'Mew','move':'Surf'"},
    {"assumed", "useMax",
     "'gen':8,'attacker':{'species':'Mew','isDynamaxed':true},'defender':'Mew','move':'Surf'"},
    {"assumed", "toxicCounter",
     "'attacker':'Mew','defender':{'species':'Mew','status':'tox'},'move':'Surf'"},
};

static const char *const plain[] = {
    "'attacker':'Garchomp','defender':'Mew','move':'Earthquake'",
    "'attacker':'Mew','defender':'Mew','move':'Surf'",
    "'attacker':'Great Tusk','defender':{'species':'Golduck','ability':'Cloud Nine'},'move':'eq',"
    "'field':{'weather':'Sun'}",
    "'attacker':'Great Tusk','defender':'Rayquaza','move':'Tackle','field':{'weather':'Sun'}",
    "'attacker':{'species':'Iron Hands','item':'Booster Energy'},'move':'Tackle',"
    "'defender':{'species':'Weezing','ability':'Neutralizing Gas'}",
    "'attacker':{'species':'Iron Hands','item':'Booster Energy'},'move':'Tackle','defender':'Mew',"
    "'field':{'isMagicRoom':true}",
    "'attacker':'Starmie','defender':'Gyarados','move':'Thunderbolt'",
    "'attacker':'Groudon','defender':'Mew','move':'Earthquake','field':{'weather':'Rain'}",
    "'attacker':'Mew','defender':{'species':'Pikachu','item':'Focus Sash','curHP':1},'move':'eq'",
    "'attacker':'Mew','defender':'Mew','move':{'name':'Rage Fist','overrides':{'basePower':200}}",
};
// clang-format on

START_TEST(a_misleading_answer_has_a_note)
{
    json_t *reply = damage(misleading[_i].request);
    ck_assert_msg(has_note(reply, misleading[_i].code, misleading[_i].words), "no %s in %s",
                  misleading[_i].code, misleading[_i].request);
    json_decref(reply);
}
END_TEST

START_TEST(a_plain_answer_has_none)
{
    json_t *reply = damage(plain[_i]);
    ck_assert_ptr_null(at(reply, "/notes"));
    ck_assert_ptr_null(at(reply, "/steps"));
    json_decref(reply);
}
END_TEST

START_TEST(steps_give_each_modifier_with_the_running_value)
{
    /* By hand: 42 × 130 × 538 / 248 / 50 + 2 = 238, and 238 × 1.5 × 0.5 = 178. */
    static const struct {
        const char *code;
        double factor;
        int value;
    } expected[] = {
        {"power", 0, 130},   {"attack", 0, 359},     {"attack", 1.5, 538},
        {"defense", 0, 248}, {"base", 0, 238},       {"final", 1.5, 357},
        {"final", 0.5, 178}, {"lowestRoll", 0, 151}, {"highestRoll", 0, 178},
    };
    json_t *reply = damage("'explain':true,'defender':'Heatran','move':'Draco Meteor','attacker':{"
                           "'species':'Latios','item':'Choice Specs','evs':{'spa':252}}");
    ck_assert_uint_eq(json_array_size(at(reply, "/steps")), COUNT_OF(expected));
    for (size_t index = 0; index < COUNT_OF(expected); index++) {
        json_t *step = json_array_get(at(reply, "/steps"), index);
        ck_assert_str_eq(string_at(step, "/code"), expected[index].code);
        ck_assert_double_eq(json_number_value(at(step, "/factor")), expected[index].factor);
        ck_assert_double_eq(number_at(step, "/value"), expected[index].value);
    }
    ck_assert_str_eq(string_at(reply, "/steps/2/text"), "Choice Specs");
    json_decref(reply);
}
END_TEST

static json_t *ask_with(const char *route, json_t *request)
{
    char *body = json_dumps(request, JSON_COMPACT);
    json_t *reply = ask(200, route, body);
    free(body);
    return reply;
}

/* Runs `check` on each case of a file that expects success. */
static void for_each_case(const char *path, void (*check)(json_t *test))
{
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    size_t count = 0;
    for (json_t *test; (test = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)); json_decref(test)) {
        if (!at(test, "/status")) {
            check(test);
            count++;
        }
    }
    fclose(file);
    ck_assert_uint_gt(count, 0);
}

static void check_explained(json_t *test)
{
    if (!json_is_number(at(json_object_get(at(test, "/expect"), "/damage"), "/max"))) {
        return;
    }
    json_t *request = at(test, "/request");
    json_t *bare = ask_with("/v1/pokemon/damage", request);
    json_object_set_new(request, "explain", json_true());
    json_t *explained = ask_with("/v1/pokemon/damage", request);
    json_t *steps = at(explained, "/steps");
    json_t *hits = at(explained, "/damage/rolls");
    json_t *rolls = json_array_get(hits, json_array_size(hits) - 1);
    ck_assert_uint_gt(json_array_size(steps), 0);
    /* The last modifier leaves the highest roll, before that is raised to 1. */
    size_t last = json_array_size(steps) - (json_array_size(rolls) > 1 ? 3 : 1);
    double highest = json_number_value(json_array_get(rolls, json_array_size(rolls) - 1));
    double value = number_at(json_array_get(steps, last), "/value");
    ck_assert_msg(value == highest || (value == 0 && highest <= 2), "%s", string_at(test, "/name"));

    json_object_del(explained, "steps");
    ck_assert(json_equal(bare, explained));
    json_decref(bare);
    json_decref(explained);
}

static const char *const explained_files[] = {
    SOURCE_ROOT "/tests/cases/pokemon-attack.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-defense.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-entry.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-hits.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-immunities.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-modifiers.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-move-types.jsonl",
    SOURCE_ROOT "/tests/cases/pokemon-power.jsonl",
};

START_TEST(steps_end_at_the_damage_and_change_nothing)
{
    for_each_case(explained_files[_i], check_explained);
}
END_TEST

static void check_sets(json_t *test)
{
    json_t *parsed = ask_with("/v1/pokemon/teams/parse", at(test, "/request"));
    for (size_t index = 0; index < json_array_size(at(parsed, "/team")); index++) {
        json_t *set = json_array_get(at(parsed, "/team"), index);
        json_t *request = json_pack("{sO* sO sO ss}", "gen", at(test, "/request/gen"), "attacker",
                                    set, "defender", set, "move", "Surf");
        json_t *reply = ask_with("/v1/pokemon/damage", request);
        ck_assert_str_eq(string_at(reply, "/attacker/species"), string_at(set, "/species"));
        ck_assert_ptr_null(strstr(string_at(reply, "/summary"), "Tera"));
        json_decref(reply);
        json_decref(request);
    }
    json_decref(parsed);
}

START_TEST(a_parsed_set_is_valid_as_it_stands)
{
    for_each_case(SOURCE_ROOT "/tests/cases/pokemon-teams.jsonl", check_sets);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_misleading_answer_has_a_note, 0, COUNT_OF(misleading));
    tcase_add_loop_test(tests, a_plain_answer_has_none, 0, COUNT_OF(plain));
    tcase_add_test(tests, steps_give_each_modifier_with_the_running_value);
    tcase_add_loop_test(tests, steps_end_at_the_damage_and_change_nothing, 0,
                        COUNT_OF(explained_files));
    tcase_add_test(tests, a_parsed_set_is_valid_as_it_stands);
}
