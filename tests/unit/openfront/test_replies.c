/* What case files cannot say: that a key is absent, and exactly which notes a reply has. */
#include <stdio.h>
#include <string.h>

#include "reckoner/base/macros.h"
#include "support.h"

/* Asks with single quotes standing for double ones. */
static json_t *ask_openfront(const char *name, const char *request)
{
    char route[64];
    char body[512];
    snprintf(route, sizeof route, "/v1/openfront/%s", name);
    snprintf(body, sizeof body, "%s", request);
    for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return ask(200, route, body);
}

#define ARMIES "'attacker':{'troops':9000},'defender':{'troops':9000,'tiles':900}"
#define GIANT "'attacker':{'troops':9000,'tiles':100001},'defender':{'troops':9000,'tiles':900}"
#define WARHEAD "'unit':'mirvWarhead','sams':[{'x':0,'y':0}],'victim':{'troops':9,'tiles':9}"

struct expectation {
    const char *route;
    const char *request;
    const char *words; /* each followed by a space */
};

// clang-format off
static const struct expectation notes[] = {
    {"troops", "{'tiles':9,'type':'bot'}", ""},
    {"troops", "{'tiles':9,'ruleset':'sheet'}", "troopCap "},
    {"troops", "{'tiles':9,'type':'bot','ruleset':'sheet'}", "troopCap growthFactor "},
    {"troops", "{'tiles':9,'difficulty':'hard'}", "inactive "},
    {"troops", "{'tiles':9,'troops':900000}", "assumed "},
    {"troops", "{'tiles':9,'troops':900000,'cityLevels':0}", "aboveCap "},
    {"troops", "{'maxTroops':142000,'troops':142000}", ""},
    {"troops", "{'maxTroops':142000,'troops':142001}", "aboveCap "},
    {"economy", "{'ruleset':'sheet','ships':150}", "tradeShipCap "},
    {"economy", "{'ruleset':'sheet','ships':150,'coast':false}", ""},
    {"attack", "{" ARMIES ",'ruleset':'sheet'}", ""},
    {"attack", "{" GIANT ",'ruleset':'sheet'}", "largeAttacker "},
    {"attack", "{" GIANT ",'ruleset':'v31','falloutRatio':0}", ""},
    {"attack", "{" ARMIES ",'ruleset':'sheet','falloutRatio':0}", "fallout "},
    {"attack", "{" ARMIES ",'frontWidth':1,'defensePost':true}", ""},
    {"attack", "{'attacker':{'troops':9000},'defensePost':true}", "inactive "},
    {"battle", "{" ARMIES "}", ""},
    {"battle", "{" ARMIES ",'ruleset':'sheet'}", "troopCap "},
    {"battle", "{" GIANT ",'ruleset':'sheet','regrowth':false}", "largeAttacker "},
    {"battle", "{" ARMIES ",'terrain':{'plains':1,'mountain':1}}", "mixedTerrain "},
    {"battle", "{'attacker':{'troops':900000},'frontWidth':1}", "limit "},
    {"income", "{'ruleset':'sheet','tradeShip':{'distance':9,'ships':149}}", ""},
    {"income", "{'ruleset':'sheet','tradeShip':{'distance':9,'ships':150}}", "tradeShipCap "},
    {"nuke", "{" WARHEAD "}", ""},
    {"nuke", "{" WARHEAD ",'ruleset':'sheet'}", "warheadInterception troopCap "},
    {"nuke", "{" WARHEAD ",'from':{'x':9,'y':9}}", "notModelled "},
    {"nuke", "{'series':true}", "fromNotSet "},
    {"timers", "{'ruleset':'sheet','betrayedAt':0}", "betrayalEmbargo "},
    {"timers", "{'ruleset':'sheet','betrayedAt':0,'attackedAt':0}", ""},
    {"timers", "{'ruleset':'v31','alliance':{'startedAt':0,'minutes':3}}", "allianceMinutes "},
    {"timers", "{'ruleset':'v34','alliance':{'startedAt':0,'minutes':3}}", ""},
};

static const struct expectation absences[] = {
    {"attack", "{" ARMIES "}", "/steps /notes "},
    {"attack", "{" ARMIES ",'terrain':{'plains':1,'mountain':1}}", "/factors/mag /factors/speed "},
    {"battle", "{" ARMIES "}", "/leastTroops /series "},
    {"battle", "{'attacker':{'troops':9},'defender':{'troops':9,'tiles':100001}}", "/fronts /boat /conquestGold "},
    {"conquest", "{'defender':{'troops':9,'tiles':900}}", "/verdict /attackPercent /boat /conquestGold /series "},
    {"economy", "{}", "/saveFor "},
    {"troops", "{'tiles':9}", "/ticksToTarget /secondsToTarget /series "},
    {"income", "{}", "/train /tradeShip /series "},
    {"nuke", "{'from':{'x':9,'y':9}}", "/sams /intercepted /salvo /samCooldown /victim /series "},
    {"nuke", "{'sams':[{'x':0,'y':0}],'series':true}", "/series "},
    {"timers", "{}", "/alliance /traitor /embargo "},
    {"timers", "{'betrayedAt':0}", "/embargo "},
};

#define STATED "'frontWidth':50,'terrain':'plains','attacker':{'troops':9000,'tiles':900}"
#define DEFENDER(more) "'defender':{'troops':9000,'tiles':900,'cityLevels':0" more "}"

/* The second request of each row rests on an assumption with these words, and the first does not. */
static const struct {
    const char *route;
    const char *requests[2];
    const char *words;
} assumptions[] = {
    {"battle", {"{" STATED "}", "{" ARMIES "}"}, "100 tiles wide"},
    {"battle", {"{" STATED "}", "{" ARMIES "}"}, "plains"},
    {"battle", {"{" STATED "}", "{" ARMIES "}"}, "encirclement"},
    {"battle", {"{" GIANT "}", "{" ARMIES "}"}, "1,000 tiles"},
    {"battle", {"{" STATED "," DEFENDER("") "}", "{" ARMIES "}"}, "city levels"},
    {"battle", {"{" ARMIES "}", "{" ARMIES ",'boat':{'distance':9}}"}, "beachhead"},
    {"battle", {"{" ARMIES "}", "{" ARMIES ",'defensePost':true}"}, "post covers"},
    {"battle", {"{" ARMIES "}", "{" ARMIES ",'falloutRatio':0}"}, "Fallout covers"},
    {"battle", {"{" ARMIES "}", "{" ARMIES ",'terrain':{'plains':1,'mountain':1}}"}, "average"},
    {"conquest", {"{" DEFENDER("") "}", "{" DEFENDER(",'traitor':true") "}"}, "traitor"},
    {"conquest", {"{" DEFENDER(",'gold':9,'type':'bot'") "}", "{" DEFENDER(",'gold':9") "}"}, "pays no gold"},
    {"troops", {"{'tiles':9}", "{'maxTroops':90000}"}, "cap, which the screen rounds"},
    {"troops", {"{'tiles':9}", "{'landPercent':9,'map':'world'}"}, "land, which the screen rounds"},
    {"nuke", {"{}", "{" WARHEAD "}"}, "loaded"},
    {"income", {"{'tradeShip':{'distance':9,'portLevels':2}}", "{'tradeShip':{'distance':9}}"}, "only one"},
    {"economy", {"{'distance':500}", "{}"}, "500 tiles"},
    {"economy", {"{'ships':0}", "{}"}, "No ships"},
    {"economy", {"{'stops':2}", "{}"}, "No stops"},
    {"economy", {"{'coast':false}", "{}"}, "Every ship arrives"},
};
// clang-format on

START_TEST(an_assumption_is_stated_only_where_it_is_made)
{
    for (size_t index = 0; index < 2; index++) {
        json_t *reply = ask_openfront(assumptions[_i].route, assumptions[_i].requests[index]);
        json_t *list = at(reply, "/assumptions");
        size_t count = 0;
        for (size_t item = 0; item < json_array_size(list); item++) {
            count += strstr(json_string_value(json_array_get(list, item)), assumptions[_i].words) !=
                     NULL;
        }
        ck_assert_uint_eq(count, index);
        json_decref(reply);
    }
}
END_TEST

START_TEST(a_reply_has_just_the_notes_that_apply)
{
    json_t *reply = ask_openfront(notes[_i].route, notes[_i].request);
    json_t *list = at(reply, "/notes");
    char codes[256] = "";
    for (size_t index = 0; index < json_array_size(list); index++) {
        size_t length = strlen(codes);
        snprintf(codes + length, sizeof codes - length, "%s ",
                 string_at(json_array_get(list, index), "/code"));
    }
    ck_assert_str_eq(codes, notes[_i].words);
    json_decref(reply);
}
END_TEST

START_TEST(a_part_that_was_not_asked_for_is_absent)
{
    json_t *reply = ask_openfront(absences[_i].route, absences[_i].request);
    for (const char *word = absences[_i].words; *word; word = strchr(word, ' ') + 1) {
        char pointer[64];
        snprintf(pointer, sizeof pointer, "%s", word);
        pointer[strcspn(pointer, " ")] = '\0';
        ck_assert_msg(!at(reply, pointer), "%s is there", pointer);
    }
    json_decref(reply);
}
END_TEST

START_TEST(the_steps_end_in_the_requests_units)
{
    json_t *reply = ask_openfront("attack", "{" ARMIES ",'explain':true,'troopUnits':'screen'}");
    json_t *steps = at(reply, "/steps");
    json_t *last = json_array_get(steps, json_array_size(steps) - 1);
    ck_assert_double_eq(number_at(last, "/value"), number_at(reply, "/attackerLoss"));
    json_decref(reply);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_reply_has_just_the_notes_that_apply, 0, COUNT_OF(notes));
    tcase_add_loop_test(tests, a_part_that_was_not_asked_for_is_absent, 0, COUNT_OF(absences));
    tcase_add_loop_test(tests, an_assumption_is_stated_only_where_it_is_made, 0,
                        COUNT_OF(assumptions));
    tcase_add_test(tests, the_steps_end_in_the_requests_units);
}
