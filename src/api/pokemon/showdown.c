#include "showdown.h"

#include <ctype.h>
#include <stdlib.h>

#include "presets.h"

enum {
    UNITS_PER_SET = 3000,
    POWER_DIGITS_MAX = 3,
};

static void decode_name(struct decoder *decoder, const struct field *field, json_t *value,
                        void *member)
{
    decode_value(decoder, field->custom->forms[0], value, member);
}

static void decode_idly(struct decoder *decoder, const struct field *field, json_t *value,
                        void *pokemon)
{
    (void)pokemon;
    union {
        const char *text;
        bool flag;
    } unused;
    decode_value(decoder, field->custom->forms[0], value, &unused);
}

static const struct field *const text_forms[] = {ITEM_TEXT(.max = NICKNAME_MAX)};
static const struct field *const flag_forms[] = {ITEM_BOOL(.doc = "Either.")};
const struct custom showdown_name = {.decode = decode_name, FORMS(text_forms)};
const struct custom idle_text = {.decode = decode_idly, FORMS(text_forms)};
const struct custom idle_flag = {.decode = decode_idly, FORMS(flag_forms)};

bool is_never_shown(const void *pokemon)
{
    (void)pokemon;
    return false;
}

static bool spells(const json_t *value, const char *folded)
{
    struct folded typed;
    return json_is_string(value) &&
           fold_name(json_string_value(value), json_string_length(value), &typed) &&
           strcmp(typed.bytes, folded) == 0;
}

static bool says_nothing(const json_t *value)
{
    return !value || json_is_null(value) || spells(value, "") || spells(value, "none") ||
           spells(value, "noability") || spells(value, "noitem");
}

static void leave_out(struct decoder *decoder, json_t *set, const char *key,
                      struct pokemon *pokemon)
{
    if (!says_nothing(json_object_get(set, key))) {
        notes_add(decoder_remarks(decoder, pokemon), decoder->arena, "leftOut",
                  "Gen %s has no such `%s`, so it is left out.",
                  choice_name(&generation_choices, decoder->edition), key);
    }
    json_object_del(set, key);
}

static void leave_out_what_is_lacking(struct decoder *decoder, json_t *set, struct pokemon *pokemon)
{
    static const struct {
        const char *key;
        unsigned generations;
    } keys[] = {
        {"item", SINCE(2)},   {"gender", SINCE(2)}, {"happiness", SINCE(2)}, {"ability", SINCE(3)},
        {"nature", SINCE(3)}, {"ivs", GENS(1, 9)},  {"teraType", GEN(9)},
    };
    for (size_t index = 0; index < COUNT_OF(keys); index++) {
        if (!(GEN(decoder->edition) & keys[index].generations) ||
            says_nothing(json_object_get(set, keys[index].key))) {
            leave_out(decoder, set, keys[index].key, pokemon);
        }
    }
    double level = 0;
    if (decoder->edition == GENERATION_CHAMPIONS &&
        decode_as_number(json_object_get(set, "level"), &level) && level != CHAMPIONS_LEVEL) {
        leave_out(decoder, set, "level", pokemon);
    }
}

static void pair_specials(struct decoder *decoder, json_t *set, const char *key,
                          struct pokemon *pokemon)
{
    json_t *stats = json_object_get(set, key);
    json_t *special = json_object_get(stats, "spa");
    if (!special || json_equal(special, json_object_get(stats, "spd"))) {
        return;
    }
    if (json_object_get(stats, "spd")) {
        notes_add(decoder_remarks(decoder, pokemon), decoder->arena, "oneSpecialStat",
                  "Gens 1-2 have one number for SpA and SpD, so `spa` serves for both.");
    }
    stats = json_copy(stats);
    json_object_set(stats, "spd", special);
    json_object_set_new(set, key, stats);
}

/* The team builder keeps an empty slot as "". */
static void drop_empty_moves(json_t *set)
{
    json_t *moves = json_object_get(set, "moves");
    json_t *kept = json_is_array(moves) ? json_array() : NULL;
    for (size_t index = 0; index < json_array_size(moves); index++) {
        if (!spells(json_array_get(moves, index), "")) {
            json_array_append(kept, json_array_get(moves, index));
        }
    }
    if (kept) {
        json_object_set_new(set, "moves", kept);
    }
}

json_t *respell_showdown_set(struct decoder *decoder, json_t *value, void *pokemon)
{
    json_t *name = json_object_get(value, "name");
    json_t *set = name && !json_is_null(name) ? json_copy(value) : NULL;
    if (!set) {
        return value;
    }
    budget_charge(decoder->budget, UNITS_PER_SET);
    if (says_nothing(json_object_get(set, "species")) && !says_nothing(name)) {
        json_object_set(set, "species", name);
    }
    bool has_no_item = spells(json_object_get(set, "item"), "none");
    leave_out_what_is_lacking(decoder, set, pokemon);
    if (has_no_item) {
        json_object_set_new(set, "item", json_string("none"));
    }
    if (GEN(decoder->edition) & GENS(1, 2)) {
        pair_specials(decoder, set, "evs", pokemon);
        pair_specials(decoder, set, "ivs", pokemon);
    }
    if (json_object_get(set, "teraType") && !json_object_get(set, "isTerastallized")) {
        json_object_set(set, "isTerastallized", json_false());
    }
    drop_empty_moves(set);
    return set;
}

/* Returns the move whose name is followed by a number, and that number; or NULL. */
static const struct pokemon_move *move_with_power(const struct dex *dex, const json_t *name,
                                                  int *power)
{
    const char *text = json_string_value(name);
    size_t length = json_string_length(name);
    size_t stem = length;
    while (stem > 0 && isdigit((unsigned char)text[stem - 1])) {
        stem--;
    }
    if (stem == length || length - stem > POWER_DIGITS_MAX || dex_move(dex, text)) {
        return NULL;
    }
    *power = (int)strtol(text + stem, NULL, 10);
    return name_index_find(&dex->moves, text, stem);
}

json_t *respell_showdown_move(struct decoder *decoder, json_t *value, void *choice)
{
    (void)choice;
    json_t *name = json_is_object(value) ? json_object_get(value, "name") : value;
    int power = 0;
    const struct pokemon_move *move = move_with_power(decoder_dex(decoder), name, &power);
    if (!move || move->category == CATEGORY_STATUS) {
        return value;
    }
    json_t *respelt = name == value ? json_object() : json_deep_copy(value);
    json_object_set_new(respelt, "name", json_string(move->name));
    if (!json_object_get(respelt, "overrides")) {
        json_object_set_new(respelt, "overrides", json_object());
    }
    json_t *overrides = json_object_get(respelt, "overrides");
    if (!json_object_get(overrides, "basePower")) {
        json_object_set_new(overrides, "basePower", json_integer(power));
    }
    return respelt ? respelt : value;
}
