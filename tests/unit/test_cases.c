/* Every file of tests/cases, or the files that CASES matches, through the real dispatch. */
#include <glob.h>

#include "support.h"

START_TEST(every_case_passes)
{
    glob_t files;
    ck_assert_int_eq(glob(chosen_cases(), 0, NULL, &files), 0);
    size_t failures = 0;
    for (size_t index = 0; index < files.gl_pathc; index++) {
        failures += run_case_file(files.gl_pathv[index]);
    }
    globfree(&files);
    ck_assert_uint_eq(failures, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_case_passes);
}
