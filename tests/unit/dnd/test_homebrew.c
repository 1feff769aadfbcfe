/* Operators' own monsters and spells, with what the SRD's never have. Figures are by hand. */
#include "reckoner/base/text.h"
#include "support.h"

/* JSON, with single quotes for double ones. */
struct trial {
    enum catalog_kind kind;
    const char *record;
    const char *route;
    const char *request;
    const char *pointer;
    const char *want;
};

#define BEAST(keys) KIND_MONSTERS, "{'name':'Own','ac':10,'hp':10," keys "}"
#define CHARM(keys) KIND_SPELLS, "{'name':'Own'," keys "}"
#define SURE(name, damage, more) \
    "{'name':'" name "','kind':'automatic','damage':'" damage "'" more "}"
#define ITS_TURNS "/v1/dnd/monster", "{'monster':'Own'}", "/request/turns"
#define ITS_XP \
    "/v1/dnd/encounter", "{'party':[{'monster':'Rat','level':1}],'monsters':['Own'],'fights':1}"

static const struct trial trials[] = {
    /* As the first release stored them. */
    {BEAST("'attacks':[{'name':'A','toHit':0,'damage':'1'},{'name':'A','toHit':0,'damage':'2'}]"),
     ITS_TURNS, "[['A (2)']]"},
    {BEAST("'cr':3"), ITS_XP, "/difficulty/xp", "700"},
    {BEAST("'cr':0.25"), ITS_XP, "/difficulty/xp", "50"},
    {BEAST("'cr':0"), ITS_XP, "/difficulty", NULL},

    {BEAST("'actions':[" SURE("A", "1", "") "," SURE("B", "5", ",'recharge':6") "," SURE(
         "C", "4", ",'uses':3") "],"
                                "'multiattack':[[{'count':2,'of':['A','B','C']}]]"),
     ITS_TURNS, "[['B','C'],['C','C'],['A','B'],['A','C'],['A','A']]"},
    {BEAST("'actions':[" SURE("A", "1", "") "," SURE("B", "2", "") "," SURE(
         "C", "9", ",'uses':1") "],"
                                "'multiattack':[[{'of':['A','B']},{'of':['C']},{'of':['A']}]]"),
     ITS_TURNS, "[['B','C','A'],['B','A']]"},
    {BEAST("'actions':[" SURE(
         "A", "9",
         ",'uses':1") "],'legendaryActions':{'uses':3,'options':["
                      "{'name':'A','action':{'kind':'automatic','damage':'2','recharge':4}},"
                      "{'name':'B','cost':2,'of':['A']}]}"),
     ITS_TURNS, "[['A','A (2)'],['A'],['A (2)']]"},
    {BEAST("'actions':[{'name':'A','kind':'attack','toHit':0,'damage':'1','count':20}],"
           "'multiattack':[[{'count':3,'of':['A']}]]"),
     "/v1/dnd/monster", "{'monster':'Own'}", "/errors/0/code", "'outOfRange'"},

    {CHARM(
         "'level':1,'damageTypes':['fire','cold'],'parts':[{'kind':'automatic','addModifier':true,"
         "'damage':'2d4kh1 [ Fire ] + 1d6 [acid] + 2','perSlot':{'damage':'1d4+1 [fire]'}}]"),
     "/v1/dnd/spell", "{'spell':'Own','slotLevel':3,'damageType':'cold'}",
     "/request/automatic/0/damage", "'2d4kh1+2+1d4+1+1d4+1+4 [cold] + 1d6 [acid]'"},
    /* One casting: 10 if the first ray hit, then 10 if either did. */
    {CHARM("'level':1,'parts':[{'kind':'attack','damage':'0','rounds':[1,2]},"
           "{'kind':'automatic','damage':'10','rounds':[1,2],'after':'hit'}]"),
     "/v1/dnd/spell", "{'spell':'Own','toHit':4,'rounds':2}", "/dpr", "6.25"},
    {CHARM(
         "'level':1,'parts':[{'kind':'automatic','damage':'1','count':20,'perSlot':{'count':1}}]"),
     "/v1/dnd/spell", "{'spell':'Own','slotLevel':2}", "/errors/0/code", "'outOfRange'"},
};

/* Records that are refused; `want` is the pointer that the message names. */
static const struct trial faults[] = {
    {BEAST("'actions':[{'name':'A','kind':'attack','damage':'1'}]"), .want = "/actions/0/toHit"},
    {BEAST("'actions':[" SURE("A", "1", ",'dc':9") "]"), .want = "/actions/0/dc"},
    {BEAST("'actions':[" SURE("A", "1d", "") "]"), .want = "/actions/0/damage"},
    {BEAST("'actions':[" SURE("A", "1", "") "," SURE("A", "2", "") "]"), .want = "/actions/1/name"},
    {BEAST("'multiattack':[[{'of':['A']}]]"), .want = "/multiattack/0/0/of/0"},
    {BEAST("'legendaryActions':{'uses':1,'options':[{'name':'A'}]}"), .want = "/options/0/of"},
    {CHARM("'level':1,'parts':[{'kind':'attack'}]"), .want = "/parts/0/damage"},
    {CHARM("'level':1,'parts':[{'kind':'rider','damage':'1','rounds':[2,1]}]"), .want = "/rounds"},
    {CHARM("'level':0,'parts':[{'kind':'rider','damage':'1','perSlot':{'count':1}}]"),
     .want = "/perSlot"},
    {CHARM("'level':1,'parts':[{'kind':'automatic','damage':'1','after':'hit'}]"),
     .want = "/parts/0/after"},
};

static struct arena arena;
static struct catalog_error error;

static void start(void)
{
    arena = arena_make(1 << 20);
}

static void finish(void)
{
    arena_release(&arena);
}

static const char *as_json(const char *text)
{
    char *copy = arena_copy(&arena, text, strlen(text));
    for (char *quote = copy; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    return copy;
}

/* A later record takes the place of an earlier, as they have one name. */
static bool add(const struct trial *trial)
{
    const char *line = as_json(trial->record);
    return catalog_add((struct catalog *)test_catalog(), trial->kind, line, strlen(line), &error);
}

START_TEST(an_own_record_is_answered)
{
    const struct trial *trial = &trials[_i];
    ck_assert_msg(add(trial), "%s", error.message);
    int status = 0;
    json_t *reply = dispatch_text(trial->route, as_json(trial->request), &status);
    json_t *got = at(reply, trial->pointer);
    json_t *want = trial->want ? json_loads(as_json(trial->want), JSON_DECODE_ANY, NULL) : NULL;
    ck_assert_msg(trial->want ? json_equal(got, want) : status == 200 && !got, "%.900s",
                  json_dumps(got ? got : reply, JSON_ENCODE_ANY));
    json_decref(want);
    json_decref(reply);
}
END_TEST

START_TEST(a_faulty_record_is_refused_at_its_key)
{
    ck_assert(!add(&faults[_i]));
    ck_assert_msg(strstr(error.message, faults[_i].want), "%s", error.message);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_loop_test(tests, an_own_record_is_answered, 0, COUNT_OF(trials));
    tcase_add_loop_test(tests, a_faulty_record_is_refused_at_its_key, 0, COUNT_OF(faults));
}
