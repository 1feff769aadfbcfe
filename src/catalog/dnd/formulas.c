/* Dice as values of a request, and the formulas that stand for them in a character's extras. */
#include "reckoner/catalog/dnd.h"
#include "reckoner/schema/encoder.h"

/* A formula is tried at one level here; whatever fails at another is refused when that is met. */
static const struct dnd_scale sample_scale = {.proficiency = 4, .modifier = 5, .level = 12};

/* Returns a formula with its sample numbers, or NULL after reporting why not. */
static const char *try_formula(struct decoder *decoder, const char *formula)
{
    struct dnd_calculation calculation = {{decoder->arena, decoder->budget}};
    const char *text = dnd_scale_formula(&calculation, formula, sample_scale);
    if (calculation.work.failed && !decoder->budget->spent && !decoder->arena->failed) {
        decoder_refuse(decoder, NULL, ERROR_SYNTAX,
                       "A count of dice in brackets must be a sum of numbers, PB, MOD and LEVEL.");
    }
    return calculation.work.failed ? NULL : text;
}

/* The expression has the formula as its text, and the sample's terms. */
static const struct dice_expression *decode_formula(struct decoder *decoder, const char *formula,
                                                    enum dice_dialect dialect)
{
    const char *text = try_formula(decoder, formula);
    const struct dice_expression *sample =
        text ? dnd_decode_dice(decoder, NULL, text, dialect) : NULL;
    struct dice_expression *copy =
        sample ? ARENA_NEW(decoder->arena, struct dice_expression) : NULL;
    if (copy) {
        *copy = *sample;
        copy->text = formula;
    }
    return copy;
}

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
        *(const struct dice_expression **)member =
            decoder->preset == &dnd_extras_schema ? decode_formula(decoder, text, dialect)
                                                  : dnd_decode_dice(decoder, NULL, text, dialect);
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

static void decode_number(struct decoder *decoder, const struct field *field, json_t *value,
                          void *member)
{
    (void)field;
    const char **formula = (const char **)member;
    if (decode_value(decoder, forms[0], value, member) && *formula) {
        decode_formula(decoder, *formula, DICE_PLAIN);
    }
}

static void encode_number(struct encoder *encoder, const struct field *field, const void *member)
{
    (void)field;
    encode_string(encoder, *(const char *const *)member);
}

const struct custom dnd_number_formula = {decode_number, encode_number, FORMS(forms)};
