/* Every case of tests/cases says where its values came from. CONTRIBUTING.md explains the names. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "reckoner/base/macros.h"
#include "support.h"

static bool is_source(json_t *name)
{
    static const char *const sources[] = {"@smogon/calc",      "@pkmn/sim",  "brute force",
                                          "outside reference", "arithmetic", "manual"};
    for (size_t index = 0; json_is_string(name) && index < COUNT_OF(sources); index++) {
        if (strcmp(json_string_value(name), sources[index]) == 0) {
            return true;
        }
    }
    return false;
}

static bool names_known_sources(json_t *source)
{
    size_t known = 0;
    for (size_t index = 0; index < json_array_size(source); index++) {
        known += is_source(json_array_get(source, index));
    }
    return is_source(source) || (known > 0 && known == json_array_size(source));
}

static void check_file(const char *path)
{
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    char *line = NULL;
    size_t capacity = 0;
    for (size_t number = 1; getline(&line, &capacity, file) > 0; number++) {
        json_t *test = json_loads(line, JSON_ALLOW_NUL, NULL);
        ck_assert_msg(names_known_sources(json_object_get(test, "source")),
                      "%s: line %zu has no known source", path, number);
        json_decref(test);
    }
    free(line);
    fclose(file);
}

START_TEST(every_case_has_a_known_source)
{
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_ROOT "/tests/cases/*.jsonl", 0, NULL, &files), 0);
    for (size_t index = 0; index < files.gl_pathc; index++) {
        check_file(files.gl_pathv[index]);
    }
    globfree(&files);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_case_has_a_known_source);
}
