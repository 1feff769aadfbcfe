/* Arenas, numbers, text and names. */
#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "reckoner/base/budget.h"
#include "reckoner/base/fold.h"
#include "reckoner/base/names.h"
#include "reckoner/base/number.h"
#include "reckoner/base/text.h"
#include "support.h"

static struct arena arena;

static void make_arena(void)
{
    arena = arena_make(1 << 20);
}

static void release_arena(void)
{
    arena_release(&arena);
}

START_TEST(an_arena_stays_failed_past_its_limit)
{
    ck_assert_ptr_nonnull(arena_take(&arena, 1000000));
    ck_assert(!arena.failed);
    ck_assert_ptr_null(arena_take(&arena, 100000));
    ck_assert_ptr_null(arena_alloc(&arena, SIZE_MAX / 2, 4));
    ck_assert_ptr_nonnull(arena_take(&arena, 8));
    ck_assert(arena.failed);
}
END_TEST

START_TEST(a_size_that_would_wrap_is_refused)
{
    ck_assert_ptr_null(arena_take(&arena, SIZE_MAX));
    ck_assert(arena.failed);
}
END_TEST

/* The ligature's 3 bytes fold to 15 letters of 2 bytes each. */
START_TEST(a_name_that_grows_as_it_folds_must_still_fit)
{
#define THREE_LIGATURES "\uFDFA\uFDFA\uFDFA"
    const char *name = THREE_LIGATURES THREE_LIGATURES THREE_LIGATURES;
    struct folded folded;
    ck_assert(fold_name(name, strlen(name) - 3, &folded));
    ck_assert_uint_eq(folded.length, 240);
    ck_assert(!fold_name(name, strlen(name), &folded));
    ck_assert_uint_eq(folded.length, 0);
}
END_TEST

START_TEST(rewinding_gives_memory_back)
{
    const char *kept = arena_copy(&arena, "kept", 4);
    struct arena_mark mark = arena_mark(&arena);
    for (int round = 0; round < 10; round++) {
        ck_assert_ptr_nonnull(arena_alloc(&arena, 900000, 1));
        arena_rewind(&arena, mark);
    }
    ck_assert_str_eq(kept, "kept");
}
END_TEST

START_TEST(an_extended_array_keeps_its_elements)
{
    size_t *items = NULL;
    for (size_t count = 0; count < 1000; count++) {
        items = arena_extend(&arena, items, count, sizeof *items);
        ck_assert_uint_eq(items[count], 0);
        items[count] = count + 1;
        arena_take(&arena, count % 3 * 8);
    }
    for (size_t index = 0; index < 1000; index++) {
        ck_assert_uint_eq(items[index], index + 1);
    }
}
END_TEST

START_TEST(a_budget_stays_spent)
{
    struct budget budget = {.left = 10};
    ck_assert(budget_charge(&budget, 6));
    ck_assert(!budget_charge(&budget, 5));
    ck_assert(!budget_charge(&budget, 1));
}
END_TEST

static const char *printed(double value)
{
    static char digits[NUMBER_CAPACITY + 1];
    digits[number_format_real(digits, value)] = '\0';
    return digits;
}

static const struct {
    double value;
    const char *text;
} reals[] = {
    {0, "0"},
    {-0.0, "0"},
    {16.3, "16.3"},
    {0.1 + 0.2, "0.3"},
    {-1.0 / 3, "-0.333333333333"},
    {0.99999999999999, "1"},
    {0.000001, "0.000001"},
    {1.5e-7, "1.5e-7"},
    {123456789012345.0, "123456789012000"},
    {1e15, "1e15"},
    {DBL_MAX, "1.79769313486e308"},
    {DBL_TRUE_MIN, "4.94065645841e-324"},
};

START_TEST(reals_have_twelve_digits)
{
    ck_assert_str_eq(printed(reals[_i].value), reals[_i].text);
}
END_TEST

START_TEST(any_real_reads_back_within_half_a_digit)
{
    uint64_t state = 1;
    for (int round = 0; round < 20000; round++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        double value = ldexp(1 + (double)(state >> 12) * 0x1p-52, (int)(state >> 33) % 2000 - 1000);
        double unit = pow(10, floor(log10(value)) - 11);
        ck_assert_double_le(fabs(strtod(printed(value), NULL) - value), 0.51 * unit);
    }
}
END_TEST

START_TEST(only_decimal_numbers_parse)
{
    double value = 0;
    ck_assert(number_parse(" +7 ", &value) && value == 7);
    ck_assert(number_parse("-2.5e1", &value) && value == -25);
    const char *others[] = {"", " ", "0x10", "nan", "inf", "1,500", "1e999", "1 2", "--1", "7a"};
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        ck_assert_msg(!number_parse(others[index], &value), "%s", others[index]);
    }
}
END_TEST

START_TEST(integers_are_written_as_printf_has_them)
{
    for (int value = -1100; value <= 1100; value++) {
        char digits[NUMBER_CAPACITY + 1] = {0};
        number_format_integer(digits, value);
        ck_assert_str_eq(digits, text_format(&arena, "%d", value));
    }
}
END_TEST

START_TEST(of_ascii_only_letters_and_digits_are_kept)
{
    for (int code = 0; code < 128; code++) {
        const char name[] = {'x', (char)code};
        const char expected[] = {'x', (char)(isalnum(code) ? tolower(code) : '\0'), '\0'};
        struct folded folded;
        ck_assert(fold_name(name, sizeof name, &folded));
        ck_assert_str_eq(folded.bytes, expected);
    }
}
END_TEST

START_TEST(text_takes_numbers_and_quotes)
{
    struct text text = text_make(&arena);
    text_add_integer(&text, INT64_MIN);
    text_add_char(&text, ' ');
    text_add_grouped(&text, -123456);
    text_add_char(&text, ' ');
    text_add_rounded(&text, 2.4996, 2);
    text_add_quoted(&text, "a\nb", 3);
    ck_assert_str_eq(text_string(&text), "-9223372036854775808 -123,456 2.5\"a b\"");
}
END_TEST

START_TEST(a_quote_is_cut_between_characters)
{
    const char *quoted = text_quoted(&arena, text_format(&arena, "%59séé", ""));
    ck_assert_str_eq(quoted, text_format(&arena, "\"%59s...\"", ""));
}
END_TEST

START_TEST(text_stays_failed_past_its_limit)
{
    struct text text = text_make(&arena);
    text_add(&text, "abc");
    text_set_limit(&text, 5);
    text_add(&text, "de");
    ck_assert_str_eq(text_string(&text), "abcde");
    text_add(&text, "f");
    text_add(&text, "");
    ck_assert(text.failed);
    ck_assert_str_eq(text_string(&text), "");
}
END_TEST

static const char *const names[] = {"Flabébé", "Farfetch'd", "Mr. Mime", "Nidoran-F", "Nidoran-M",
                                    "???",     "ピカチュウ", "Mew",      "Mewtwo"};

static struct name_index make_index(void)
{
    struct name_index index = {0};
    for (size_t position = 0; position < COUNT_OF(names); position++) {
        ck_assert(name_index_add(&index, &arena, names[position], names[position]));
    }
    return index;
}

static const char *find(const struct name_index *index, const char *name)
{
    return name_index_find(index, name, strlen(name));
}

START_TEST(names_match_however_they_are_spelt)
{
    struct name_index index = make_index();
    const char *typed[] = {"FLABEBE", "Farfetch’d", "mr mime",   "Nidoran♀",    "nidoran ♂",
                           "???",     "ﾋﾟｶﾁｭｳ",     " Ｍｅｗ\t", "mew\u00a0two"};
    for (size_t position = 0; position < COUNT_OF(names); position++) {
        ck_assert_pstr_eq(find(&index, typed[position]), names[position]);
    }
    ck_assert_ptr_null(find(&index, "!!!"));
    ck_assert_ptr_null(find(&index, "Mew\xff"));
    ck_assert_ptr_null(find(&index, text_format(&arena, "Mew%300s", "")));
}
END_TEST

START_TEST(an_alias_follows_a_replaced_record)
{
    struct name_index index = make_index();
    ck_assert(name_index_alias(&index, &arena, "mime", "Mr. Mime"));
    ck_assert(name_index_alias(&index, &arena, "mew", "Mewtwo"));
    ck_assert(name_index_add(&index, &arena, "MR MIME", "custom"));
    ck_assert_str_eq(find(&index, "mime"), "custom");
    ck_assert_str_eq(find(&index, "mew"), "Mew");
    ck_assert_uint_eq(index.count, COUNT_OF(names));

    ck_assert(name_index_add(&index, &arena, "Mime", "new"));
    ck_assert_str_eq(find(&index, "mime"), "new");
    ck_assert_str_eq(find(&index, "Mr. Mime"), "custom");
}
END_TEST

START_TEST(the_nearest_name_is_suggested_first)
{
    struct name_index index = make_index();
    ck_assert_str_eq(name_index_suggest(&index, "Mewtow", 6).names[0], "Mewtwo");
    ck_assert_str_eq(name_index_suggest(&index, "farf", 4).names[0], "Farfetch'd");
    ck_assert_uint_eq(name_index_suggest(&index, "nidoran", 7).count, 2);
    ck_assert_uint_eq(name_index_suggest(&index, "zzzzzz", 6).count, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_arena, release_arena);
    tcase_add_test(tests, an_arena_stays_failed_past_its_limit);
    tcase_add_test(tests, a_size_that_would_wrap_is_refused);
    tcase_add_test(tests, a_name_that_grows_as_it_folds_must_still_fit);
    tcase_add_test(tests, rewinding_gives_memory_back);
    tcase_add_test(tests, an_extended_array_keeps_its_elements);
    tcase_add_test(tests, a_budget_stays_spent);
    tcase_add_loop_test(tests, reals_have_twelve_digits, 0, COUNT_OF(reals));
    tcase_add_test(tests, any_real_reads_back_within_half_a_digit);
    tcase_add_test(tests, only_decimal_numbers_parse);
    tcase_add_test(tests, integers_are_written_as_printf_has_them);
    tcase_add_test(tests, of_ascii_only_letters_and_digits_are_kept);
    tcase_add_test(tests, text_takes_numbers_and_quotes);
    tcase_add_test(tests, a_quote_is_cut_between_characters);
    tcase_add_test(tests, text_stays_failed_past_its_limit);
    tcase_add_test(tests, names_match_however_they_are_spelt);
    tcase_add_test(tests, an_alias_follows_a_replaced_record);
    tcase_add_test(tests, the_nearest_name_is_suggested_first);
}
