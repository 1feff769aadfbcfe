/* The runner of cases must fail what is wrong, and refuse what it would not really check. */
#include "reckoner/base/macros.h"
#include "support.h"

#define ROLL(keys) \
    "{\"name\":\"roll\",\"route\":\"/v1/dnd/dice\",\"request\":{\"expression\":\"2d6\"}" keys "}"

static const struct {
    const char *text;
    const char *fault;
    bool passes;
} samples[] = {
    {ROLL(",\"expect\":{\"/distribution/mean\":7}"), NULL, true},
    {ROLL(",\"expect\":{\"/distribution/mean\":8}"), NULL, false},
    {ROLL(",\"wording\":{\"/distribution/mean\":7}"), NULL, true},
    {ROLL(",\"expect\":{\"/distribution/mean\":7},\"wording\":{\"/summary\":\"Seven\"}"), NULL,
     false},
    {ROLL(",\"starts\":{\"/summary\":\"2d6\"}"), NULL, true},
    {ROLL(",\"starts\":{\"/summary\":\"3d6\"}"), NULL, false},
    {ROLL(",\"absent\":[\"/nothing\"]"), NULL, true},
    {ROLL(",\"absent\":[\"/distribution/mean\"]"), NULL, false},
    {ROLL(",\"status\":422"), NULL, false},
    {"{\"name\":\"lost\",\"route\":\"/v1/nowhere\",\"status\":404}", NULL, true},
    {ROLL(",\"expect\":{\"/distribution/mean\":7},\"expects\":{\"/distribution/mean\":8}"),
     "an unknown key", false},
    {ROLL(""), "nothing to check", false},
    {ROLL(",\"status\":200,\"expect\":{},\"absent\":[]"), "nothing to check", false},
    {ROLL(",\"expect\":[7]"), "a key whose value has the wrong form", false},
    {ROLL(",\"expect\":{\"mean\":{}}"), "a key whose value has the wrong form", false},
    {"{\"name\":\"lost\",\"status\":404}", "no name or no route", false},
};

START_TEST(a_case_passes_only_if_it_checks_something_and_is_right)
{
    json_t *test = json_loads(samples[_i].text, 0, NULL);
    ck_assert_ptr_nonnull(test);
    ck_assert_pstr_eq(case_fault(test), samples[_i].fault);
    ck_assert_int_eq(case_passes(test, samples[_i].passes), samples[_i].passes);
    json_decref(test);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_case_passes_only_if_it_checks_something_and_is_right, 0,
                        COUNT_OF(samples));
}
