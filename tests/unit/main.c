#include <stdio.h>
#include <stdlib.h>

#include "reckoner/schema/parse.h"
#include "support.h"

static struct catalog *catalog;

const struct catalog *test_catalog(void)
{
    return catalog;
}

int main(int count, char **arguments)
{
    parse_initialise();
    struct catalog_error error;
    catalog = catalog_load(&error);
    if (!catalog) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    TCase *tests = tcase_create("all");
    add_tests(tests);
    Suite *suite = suite_create(count > 0 ? arguments[0] : "tests");
    suite_add_tcase(suite, tests);

    /* One process, so that a sanitizer's report and a debugger's breakpoint land where expected. */
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    catalog_free(catalog);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
