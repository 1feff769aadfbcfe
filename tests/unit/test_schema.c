/* The decoder and the encoder, on a table made for the purpose. */
#include <math.h>

#include "reckoner/schema/decoder.h"
#include "reckoner/schema/encoder.h"
#include "reckoner/schema/parse.h"
#include "support.h"

struct topping {
    const char *name;
    int grams;
};

struct order {
    int menu;
    int size;
    signed char tip;
    bool is_spicy;
    double price;
    struct topping toppings[2];
    size_t topping_count;
    bool has_side;
    struct topping side;
};

static const struct choice menu_names[] = {{"2014", 0}, {"2024", 1}};
static const struct choices menus = CHOICES("menu", menu_names);
static const struct choice size_names[] = {
    {"small", 0}, {"extraLarge", 1, 1 << 1}, {"xl", 1, 1 << 1}};
static const struct choices sizes = CHOICES("size", size_names);

static const struct field topping_fields[] = {
    TEXT(struct topping, name, "name", .required = true, .min = 1, .max = 5),
    INT(struct topping, grams, "grams", .min = 1, .max = 99, .fallback = 10),
};
static const struct schema topping_schema = {SCHEMA("Topping", struct topping, topping_fields),
                                             .shorthand = "name"};

static void finish_order(struct decoder *decoder, void *object)
{
    const struct order *order = object;
    if (order->tip < 0 && decoder_given(decoder, "price")) {
        decoder_refuse(decoder, "tip", ERROR_CONFLICT, "Not with a price.");
    }
}

static const struct field order_fields[] = {
    CHOICE(struct order, menu, "menu", &menus, .sets_edition = true),
    CHOICE(struct order, size, "size", &sizes, .fallback = 0),
    INT(struct order, tip, "tip", .min = -9, .max = 50, .fallback = 5),
    BOOL(struct order, is_spicy, "isSpicy", .editions = 1 << 1),
    REAL(struct order, price, "price", .min = 0, .max = 100),
    ARRAY(struct order, toppings, topping_count, "toppings",
          ITEM_OBJECT(struct topping, &topping_schema), .min = 0),
    OBJECT(struct order, side, "side", &topping_schema, GIVEN(struct order, has_side)),
};
static const struct schema order_schema = {SCHEMA("Order", struct order, order_fields),
                                           .finish = finish_order};

static struct arena arena;
static struct problem problem;

static void make_arena(void)
{
    arena = arena_make(1 << 20);
}

static void release_arena(void)
{
    arena_release(&arena);
}

/* The tests' JSON is written with apostrophes for quotes. */
static const char *quoted(const char *json)
{
    char *copy = arena_copy(&arena, json, strlen(json));
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

static struct order decode(const char *json)
{
    struct order order = {0};
    struct budget budget = {.left = 1000000};
    problem = problem_make(&arena, 20);
    struct decoder decoder = {.arena = &arena, .budget = &budget, .problem = &problem};
    json_t *value = parse_json(quoted(json), strlen(json), 32, &problem);
    ck_assert_ptr_nonnull(value);
    bool decoded = decode_object(&decoder, &order_schema, value, &order);
    ck_assert(decoded == !problem_failed(&problem));
    return order;
}

static const char *encode(const struct order *order, bool terse)
{
    struct text out = text_make(&arena);
    struct encoder encoder = {.out = &out, .terse = terse};
    encode_object(&encoder, &order_schema, order);
    return encoder.faulty ? "faulty" : text_string(&out);
}

static const struct {
    const char *typed;
    const char *meant;
} spellings[] = {
    {"{}", "{}"},
    {"{'tip':null,'size':'','side':null}", "{}"},
    {"{'tip':50.0}", "{'tip':50}"},
    {"{'tip':'+7'}", "{'tip':7}"},
    {"{'tip':' -9 '}", "{'tip':-9}"},
    {"{'price':'2.50'}", "{'price':2.5}"},
    {"{'size':'Extra-Large','menu':2024}", "{'menu':'2024','size':'extraLarge'}"},
    {"{'menu':2024.0,'size':'XL','isSpicy':'True'}",
     "{'menu':'2024','size':'extraLarge','isSpicy':true}"},
    {"{'isSpicy':false}", "{}"},
    {"{'isSpicy':0}", "{}"},
    {"{'toppings':['ééééé',{'name':7,'grams':3}]}",
     "{'toppings':[{'name':'ééééé'},{'name':'7','grams':3}]}"},
    {"{'side':'a\\n\\u0001\\\\'}", "{'side':{'name':'a\\n\\u0001\\\\'}}"},
};

START_TEST(spelling_is_forgiven)
{
    struct order order = decode(spellings[_i].typed);
    ck_assert_msg(!problem_failed(&problem), "%s", problem_detail(&problem));
    ck_assert_str_eq(encode(&order, true), quoted(spellings[_i].meant));
}
END_TEST

static const struct {
    const char *typed;
    enum error_code code;
    const char *pointer;
    const char *suggestion;
} faults[] = {
    {"[]", ERROR_WRONG_TYPE, ""},
    {"{'Tip':1}", ERROR_UNKNOWN_KEY, "/Tip", "tip"},
    {"{'is_spicy':null}", ERROR_UNKNOWN_KEY, "/is_spicy", "isSpicy"},
    {"{'a/b~':1}", ERROR_UNKNOWN_KEY, "/a~1b~0"},
    {"{'tip':1.5}", ERROR_WRONG_TYPE, "/tip"},
    {"{'tip':true}", ERROR_WRONG_TYPE, "/tip"},
    {"{'tip':'1,5'}", ERROR_WRONG_TYPE, "/tip"},
    {"{'tip':51}", ERROR_OUT_OF_RANGE, "/tip"},
    {"{'tip':1e300}", ERROR_OUT_OF_RANGE, "/tip"},
    {"{'menu':-2014}", ERROR_UNKNOWN_NAME, "/menu", "2014"},
    {"{'menu':'20.14'}", ERROR_UNKNOWN_NAME, "/menu", "2014"},
    {"{'size':'smal'}", ERROR_UNKNOWN_NAME, "/size", "small"},
    {"{'size':'xl'}", ERROR_UNKNOWN_NAME, "/size"},
    {"{'isSpicy':true}", ERROR_UNSUPPORTED, "/isSpicy"},
    {"{'menu':2024,'isSpicy':'yes'}", ERROR_WRONG_TYPE, "/isSpicy"},
    {"{'toppings':'ham'}", ERROR_WRONG_TYPE, "/toppings"},
    {"{'toppings':['a','b','c']}", ERROR_OUT_OF_RANGE, "/toppings"},
    {"{'toppings':['a',null]}", ERROR_WRONG_TYPE, "/toppings/1"},
    {"{'toppings':['a','anchovy']}", ERROR_OUT_OF_RANGE, "/toppings/1"},
    {"{'toppings':[{'grams':1}]}", ERROR_REQUIRED, "/toppings/0/name"},
    {"{'tip':-1,'price':0}", ERROR_CONFLICT, "/tip"},
};

START_TEST(meaning_is_strict)
{
    decode(faults[_i].typed);
    ck_assert_msg(problem.error_count == 1, "%s", faults[_i].typed);
    const struct error *error = &problem.errors[0];
    ck_assert_int_eq(error->code, faults[_i].code);
    ck_assert_str_eq(error->pointer, faults[_i].pointer);
    ck_assert_pstr_eq(error->suggestions.count ? error->suggestions.names[0] : NULL,
                      faults[_i].suggestion);
}
END_TEST

START_TEST(errors_are_collected)
{
    decode("{'price':-1,'tip':99,'x':1}");
    ck_assert_uint_eq(problem.error_count, 3);
}
END_TEST

START_TEST(a_reply_has_its_defaults)
{
    struct order order = decode("{}");
    ck_assert_str_eq(
        encode(&order, false),
        quoted("{'menu':'2014','size':'small','tip':5,'isSpicy':false,'price':0,'toppings':[]}"));
}
END_TEST

START_TEST(what_json_cannot_say_is_not_written)
{
    struct order order = {.has_side = true, .side = {"a\xff\xc3", 10}, .tip = 5};
    ck_assert_str_eq(encode(&order, true), quoted("{'side':{'name':'a\uFFFD\uFFFD'}}"));
    order.price = NAN;
    ck_assert_str_eq(encode(&order, false), "faulty");
}
END_TEST

/* Strings are scanned eight bytes at a time, and their last eight at once. */
START_TEST(a_quote_is_escaped_wherever_it_stands)
{
    const char *letters = "abcdefghijklmnopqrstuvwxyz";
    for (int before = 0; before <= 26; before++) {
        for (int after = 0; after <= 26; after++) {
            struct text out = text_make(&arena);
            encode_string(&(struct encoder){.out = &out},
                          text_format(&arena, "%.*s\"%.*s", before, letters, after, letters));
            const char *expected =
                text_format(&arena, "\"%.*s\\\"%.*s\"", before, letters, after, letters);
            ck_assert_str_eq(text_string(&out), expected);
        }
    }
}
END_TEST

START_TEST(a_string_that_fills_the_arena_is_refused)
{
    static char text[100000];
    memset(text, 'a', sizeof text);
    text[0] = '"';
    text[sizeof text - 1] = '"';
    for (size_t limit = 0; limit < sizeof text; limit += 1000) {
        struct arena small = arena_make(limit);
        struct problem refusal = problem_make(&small, 1);
        ck_assert_ptr_null(parse_json(text, sizeof text, 1, &refusal));
        ck_assert_int_eq(refusal.status, STATUS_CONTENT_TOO_LARGE);
        arena_release(&small);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_string_that_fills_the_arena_is_refused);
    tcase_add_checked_fixture(tests, make_arena, release_arena);
    tcase_add_loop_test(tests, spelling_is_forgiven, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, meaning_is_strict, 0, COUNT_OF(faults));
    tcase_add_test(tests, errors_are_collected);
    tcase_add_test(tests, a_reply_has_its_defaults);
    tcase_add_test(tests, what_json_cannot_say_is_not_written);
    tcase_add_test(tests, a_quote_is_escaped_wherever_it_stands);
}
