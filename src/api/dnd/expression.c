/* Dice expressions as values of a request, and the errors that name a place in one. */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"
#include "reckoner/schema/encoder.h"

static const struct field *const forms[] = {
    ITEM_TEXT(.max = DICE_TEXT_LIMIT, .doc = "Dice notation."),
    ITEM_INT(int, .min = -DICE_MAGNITUDE_LIMIT, .max = DICE_MAGNITUDE_LIMIT, .doc = "A number."),
};

static void decode_expression(struct decoder *decoder, const struct field *field, json_t *value,
                              void *member)
{
    enum dice_dialect dialect = field->custom == &dnd_damage_dice ? DICE_DAMAGE : DICE_PLAIN;
    const char *text = NULL;
    decode_value(decoder, forms[0], value, &text);
    if (text) {
        *(const struct dice_expression **)member = dnd_decode_dice(decoder, NULL, text, dialect);
    }
}

static void encode_expression(struct encoder *encoder, const struct field *field,
                              const void *member)
{
    (void)field;
    encode_string(encoder, (*(const struct dice_expression *const *)member)->text);
}

const struct custom dnd_plain_dice = {decode_expression, encode_expression, FORMS(forms)};
const struct custom dnd_damage_dice = {decode_expression, encode_expression, FORMS(forms)};

bool dnd_refuse(struct call *call, const struct dnd_calculation *calculation, const char *pointer,
                const char *advice)
{
    if (calculation->fault.kind != DICE_SOUND) {
        dnd_report_dice(call->problem, pointer, &calculation->fault);
        return false;
    }
    if (calculation->work.too_wide) {
        return call_refuse(call, ERROR_TOO_COSTLY, pointer,
                           "The damage spans more than 100,000 values; %s.", advice);
    }
    return call_refuse(call, ERROR_TOO_COSTLY, pointer,
                       "An exact answer needs more work than a request may have; %s.", advice);
}

struct search {
    struct arena *arena;
    const char *base;
    const struct dice_expression *wanted;
    const char *pointer;
};

static void try_key(struct search *search, const struct dice_expression *expression,
                    const char *list, size_t index, const char *key)
{
    if (expression && expression == search->wanted) {
        search->pointer =
            text_format(search->arena, "%s/%s/%zu/%s", search->base, list, index, key);
    }
}

const char *dnd_locate(struct arena *arena, const struct dnd_routine *routine, const char *base,
                       const struct dice_expression *expression)
{
    struct search search = {arena, base, expression};
    for (size_t index = 0; index < routine->attack_count; index++) {
        try_key(&search, routine->attacks[index].damage, "attacks", index, "damage");
        try_key(&search, routine->attacks[index].bonus_dice, "attacks", index, "bonusDice");
        try_key(&search, routine->attacks[index].crit_damage, "attacks", index, "critDamage");
        const struct dnd_save *save = routine->attacks[index].save;
        try_key(&search, save ? save->damage : NULL, "attacks", index, "save/damage");
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        try_key(&search, routine->riders[index].damage, "riders", index, "damage");
    }
    for (size_t index = 0; index < routine->save_count; index++) {
        try_key(&search, routine->saves[index].damage, "saves", index, "damage");
        try_key(&search, routine->saves[index].bonus_dice, "saves", index, "bonusDice");
    }
    for (size_t index = 0; index < routine->automatic_count; index++) {
        try_key(&search, routine->automatic[index].damage, "automatic", index, "damage");
    }
    return search.pointer;
}
