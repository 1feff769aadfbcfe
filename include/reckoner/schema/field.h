/*
 * Field tables: each JSON key is stated once, and that row drives decoding, replies and the
 * OpenAPI document. Write rows with the macros below, which check the member's C type.
 *
 *     static const struct field fighter_fields[] = {
 *         NAME(struct fighter, species, "species", &species_names, .required = true, .doc = "..."),
 *         INT(struct fighter, level, "level", .min = 1, .max = 100, .fallback = 100, .doc = "..."),
 *     };
 *     const struct schema fighter_schema = {SCHEMA("Fighter", struct fighter, fighter_fields)};
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

#include "reckoner/base/choice.h"
#include "reckoner/base/names.h"

struct decoder;
struct encoder;
struct field;
struct slots;

enum field_kind {
    FIELD_BOOL,
    FIELD_INT,
    FIELD_REAL,
    FIELD_TEXT,
    FIELD_CHOICE,
    FIELD_CHOICE_SET,
    FIELD_NAME,
    FIELD_OBJECT,
    FIELD_INLINE,
    FIELD_LIST,
    FIELD_CUSTOM,
};

/* Where the decoder keeps what it has worked out about a table; NULL until it meets the table. */
struct schema_memo {
    const struct slots *slots; /* only for atomic builtins: Clang cannot set an _Atomic one to 0 */
};

/* One JSON object, over one C struct. */
struct schema {
    const char *name; /* in the OpenAPI document, so unique and in PascalCase */
    size_t size;
    const struct field *fields;
    size_t field_count;
    struct schema_memo *memo;
    /* A bare value in place of the object is taken as this key: "Surf" for {"name":"Surf"}. */
    const char *shorthand;
    /* Returns the JSON to decode in place of a value that is spelt as another program has it. */
    json_t *(*respell)(struct decoder *decoder, json_t *value, void *object);
    /* Checks across keys and fills dependent defaults. It runs only while there is no error. */
    void (*finish)(struct decoder *decoder, void *object);
    bool is_fine_if_absent; /* with no key given `finish` does nothing, and so need not run */
};

/* Where a NAME is looked up. Each record must start with its `const char *name`. */
struct name_source {
    const char *noun; /* as in "unknown species" */
    const struct name_index *(*index)(const struct decoder *decoder);
    bool per_edition;    /* the index depends on the edition, so an error names it */
    const char *nothing; /* a folded word, such as "none", that stands for no record; or NULL */
    const char *advice;  /* a sentence that follows the refusal of an unknown name; or NULL */
};

/* The `json_schema` of another route's request or reply. */
#define ANY_OBJECT "{\"type\":\"object\",\"additionalProperties\":true}"

/* A value that no other kind describes, such as a union. */
struct custom {
    /* Stores `value`, which is never null, or reports an error to the decoder. */
    void (*decode)(struct decoder *decoder, const struct field *field, json_t *value, void *member);
    /* Writes exactly one JSON value. */
    void (*encode)(struct encoder *encoder, const struct field *field, const void *member);
    /* The value is described either as any of `forms` (ITEM_ rows) or by a JSON Schema's text. */
    const struct field *const *forms;
    size_t form_count;
    const char *json_schema;
    const struct field *stored; /* in a record: the ITEM_ row by which the database holds it */
};

struct field {
    /* Set by the macros. */
    const char *key;
    size_t key_length;
    enum field_kind kind;
    bool is_signed;
    bool by_pointer; /* the member points to its object or items, rather than holding them */
    size_t offset;
    size_t size; /* of the member; of the object or of one item, for objects and lists */
    const struct choices *choices;
    const struct name_source *names;
    const struct schema *schema;
    const struct custom *custom;
    const struct field *item;
    size_t count_offset;
    size_t count_size; /* 0 for a list of fixed length */

    /* Set by the row. */
    const char *doc;
    /* Bounds of a number, of a text's characters or of a list's items. A request needs them. */
    double min;
    double max;
    double fallback;           /* default of a flag, a number or a choice */
    const char *fallback_text; /* default of a text or a name */
    /* GIVEN(type, flag): a bool that says whether the key is there, in a request or a reply. */
    size_t given;
    /* Says whether a reply has this key; it is passed the enclosing object. */
    bool (*shown)(const void *object);
    /* Bit n: edition n has this key; 0 means all. Elsewhere it is refused, unless false or 0. */
    unsigned editions;
    /* A list of this many items or more is left out of an abridged reply; 0 means never. */
    uint16_t long_from;
    bool required;     /* a request must have it */
    bool sets_edition; /* this choice's value is the edition for all the keys that follow */
    bool no_default;   /* `finish` or the handler decides what absence means; `doc` says what */
    bool optional;     /* a reply leaves out a NULL pointer, an empty list or a nameless choice */
    bool nullable;     /* null in place of no key, or of a 0 below `min`; an item may be null */
    bool terse;        /* this object is a request: write it without the keys at their default */

    /* Only for the rows of a record; src/catalog/layout.h says where each is stored. */
    bool derived;       /* it is worked out, so neither an entry nor the database keeps it */
    bool sparse;        /* an entry leaves it out where a reply has null or its default */
    bool packed;        /* this set of choices is one column of bits, and no child table */
    bool rare;          /* this object is mostly all zero, so it has a child table for the rest */
    const char *column; /* if that is not the key in snake case; "" for an object with no prefix */
};

// clang-format off
#define SCHEMA(schema_name, type, table) \
    .name = (schema_name), .size = sizeof(type), .fields = (table), \
    .field_count = COUNT_OF(table), .memo = &(struct schema_memo){0}

#define FORMS(table) .forms = (table), .form_count = COUNT_OF(table)

#define GIVEN(type, flag) .given = _Generic(MEMBER(type, flag), bool: offsetof(type, flag) + 1)

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and member paths.
#define MEMBER(type, member) (((type *)0)->member)
// NOLINTEND(bugprone-macro-parentheses)
#define KEYED(type, member, name) \
    .key = (name), .key_length = sizeof(name) - 1, .offset = offsetof(type, member)
#define INTEGER_STORAGE(value) \
    .size = sizeof(value), \
    .is_signed = _Generic((value), signed char: true, short: true, int: true, long: true, \
                          long long: true, unsigned char: false, unsigned short: false, \
                          unsigned: false, unsigned long: false, unsigned long long: false)
#define COUNTED_BY(type, count) \
    .count_offset = offsetof(type, count), \
    .count_size = _Generic(MEMBER(type, count), unsigned char: 1, int: sizeof(int), \
                           unsigned: sizeof(unsigned), size_t: sizeof(size_t))

/* A bool. */
#define BOOL(type, member, name, ...) \
    {KEYED(type, member, name), .kind = _Generic(MEMBER(type, member), bool: FIELD_BOOL), \
     .size = sizeof(bool), __VA_ARGS__}

/* An integer of any width. */
#define INT(type, member, name, ...) \
    {KEYED(type, member, name), .kind = FIELD_INT, INTEGER_STORAGE(MEMBER(type, member)), \
     __VA_ARGS__}

/* A double. */
#define REAL(type, member, name, ...) \
    {KEYED(type, member, name), .kind = _Generic(MEMBER(type, member), double: FIELD_REAL), \
     .size = sizeof(double), __VA_ARGS__}

/* A `const char *`. */
#define TEXT(type, member, name, ...) \
    {KEYED(type, member, name), .kind = _Generic(MEMBER(type, member), const char *: FIELD_TEXT), \
     .size = sizeof(char *), __VA_ARGS__}

/* An enum or integer, by the names in a `struct choices`. */
#define CHOICE(type, member, name, table, ...) \
    {KEYED(type, member, name), .kind = FIELD_CHOICE, INTEGER_STORAGE(MEMBER(type, member)), \
     .choices = (table), __VA_ARGS__}

/* A list of choices, held as an integer with bit `value` set for each. */
#define CHOICE_SET(type, member, name, table, ...) \
    {KEYED(type, member, name), .kind = FIELD_CHOICE_SET, INTEGER_STORAGE(MEMBER(type, member)), \
     .choices = (table), __VA_ARGS__}

/* A pointer to a record of the catalog, by its name. */
#define NAME(type, member, name, source, ...) \
    {KEYED(type, member, name), .kind = FIELD_NAME, .size = sizeof(&*MEMBER(type, member)), \
     .names = (source), __VA_ARGS__}

/* A struct. If absent it is decoded as {}, unless the row has GIVEN, which leaves it zeroed. */
#define OBJECT(type, member, name, table, ...) \
    {KEYED(type, member, name), .kind = FIELD_OBJECT, .size = sizeof(MEMBER(type, member)), \
     .schema = (table), __VA_ARGS__}

/* A pointer to a struct; NULL if absent. */
#define OBJECT_POINTER(type, member, name, table, ...) \
    {KEYED(type, member, name), .kind = FIELD_OBJECT, .by_pointer = true, \
     .size = sizeof(*MEMBER(type, member)), .schema = (table), __VA_ARGS__}

/* A nested JSON object whose schema is over the same struct as its parent's. */
#define GROUP(type, name, table, ...) \
    {.key = (name), .key_length = sizeof(name) - 1, .kind = FIELD_OBJECT, .size = sizeof(type), \
     .schema = (table), __VA_ARGS__}

/* The keys of a member's schema, as keys of this object. */
#define INLINE(type, member, table) \
    {.kind = FIELD_INLINE, .offset = offsetof(type, member), \
     .size = sizeof(MEMBER(type, member)), .schema = (table)}

/* The same for a member that points to its struct; for replies only. */
#define INLINE_POINTER(type, member, table) \
    {.kind = FIELD_INLINE, .by_pointer = true, .offset = offsetof(type, member), \
     .size = sizeof(*MEMBER(type, member)), .schema = (table)}

/* The keys of another schema over this same struct. */
#define EXTENDS(type, table) {.kind = FIELD_INLINE, .size = sizeof(type), .schema = (table)}

/* A pointer to items, which decoding puts in the arena, and their count. */
#define LIST(type, member, count, name, item_field, ...) \
    {KEYED(type, member, name), .kind = FIELD_LIST, .by_pointer = true, COUNTED_BY(type, count), \
     .size = sizeof(*MEMBER(type, member)), .item = (item_field), __VA_ARGS__}

/* An array in the struct, and the count in use; its length is the row's `max`. */
#define ARRAY(type, member, count, name, item_field, ...) \
    {KEYED(type, member, name), .kind = FIELD_LIST, COUNTED_BY(type, count), \
     .size = sizeof(*MEMBER(type, member)), .max = ARRAY_LENGTH(type, member), \
     .item = (item_field), __VA_ARGS__}

/* An array in the struct that is always full, such as [low, high]. */
#define TUPLE(type, member, name, item_field, ...) \
    {KEYED(type, member, name), .kind = FIELD_LIST, .size = sizeof(*MEMBER(type, member)), \
     .min = ARRAY_LENGTH(type, member), .max = ARRAY_LENGTH(type, member), \
     .item = (item_field), __VA_ARGS__}
#define ARRAY_LENGTH(type, member) ((int)COUNT_OF(MEMBER(type, member)))

/* A member of any type, read and written by a `struct custom`. */
#define CUSTOM(type, member, name, functions, ...) \
    {KEYED(type, member, name), .kind = FIELD_CUSTOM, .size = sizeof(MEMBER(type, member)), \
     .custom = (functions), __VA_ARGS__}

/* The same, with the whole enclosing struct as its member: a value that is worked out. */
#define COMPUTED(type, name, functions, ...) \
    {.key = (name), .key_length = sizeof(name) - 1, .kind = FIELD_CUSTOM, .size = sizeof(type), \
     .custom = (functions), __VA_ARGS__}

/* Rows without a key, for the items of a list and the forms of a custom value. */
#define ITEM(...) (&(const struct field){__VA_ARGS__})
#define ITEM_BOOL(...) ITEM(.kind = FIELD_BOOL, .size = sizeof(bool), __VA_ARGS__)
#define ITEM_INT(type, ...) ITEM(.kind = FIELD_INT, INTEGER_STORAGE((type)0), __VA_ARGS__)
#define ITEM_REAL(...) ITEM(.kind = FIELD_REAL, .size = sizeof(double), __VA_ARGS__)
#define ITEM_TEXT(...) ITEM(.kind = FIELD_TEXT, .size = sizeof(char *), __VA_ARGS__)
#define ITEM_CHOICE(type, ...) \
    ITEM(.kind = FIELD_CHOICE, INTEGER_STORAGE((type)0), .choices = __VA_ARGS__)
#define ITEM_CHOICE_SET(type, ...) \
    ITEM(.kind = FIELD_CHOICE_SET, INTEGER_STORAGE((type)0), .choices = __VA_ARGS__)
#define ITEM_NAME(...) ITEM(.kind = FIELD_NAME, .size = sizeof(void *), .names = __VA_ARGS__)
#define ITEM_OBJECT(type, ...) \
    ITEM(.kind = FIELD_OBJECT, .size = sizeof(type), .schema = __VA_ARGS__)
#define ITEM_OBJECT_POINTER(type, ...) \
    ITEM(.kind = FIELD_OBJECT, .by_pointer = true, .size = sizeof(type), .schema = __VA_ARGS__)
#define ITEM_CUSTOM(type, ...) \
    ITEM(.kind = FIELD_CUSTOM, .size = sizeof(type), .custom = __VA_ARGS__)
/* An item that is itself a list: a struct whose `member` is an array, with `count` in use. */
#define ITEM_ARRAY(type, member, count, ...) \
    ITEM(.kind = FIELD_LIST, .offset = offsetof(type, member), COUNTED_BY(type, count), \
         .size = sizeof(*MEMBER(type, member)), .max = ARRAY_LENGTH(type, member), \
         .item = __VA_ARGS__)
/* The same where `member` points to the items. */
#define ITEM_LIST(type, member, count, ...) \
    ITEM(.kind = FIELD_LIST, .by_pointer = true, .offset = offsetof(type, member), \
         COUNTED_BY(type, count), .size = sizeof(*MEMBER(type, member)), .item = __VA_ARGS__)
// clang-format on
