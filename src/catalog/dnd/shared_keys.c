/* What records share with a request's target and routine: scores, defences, limits and dice. */
#include "reckoner/catalog/dnd.h"

#define ABILITY_FIELD(ability, key, least, most, meaning)                                      \
    INT(struct dnd_by_ability, of[ability], key, GIVEN(struct dnd_by_ability, given[ability]), \
        .min = (least), .max = (most), .doc = (meaning))
#define ABILITY_FIELDS(least, most)                                  \
    ABILITY_FIELD(DND_STR, "str", least, most, "Strength."),         \
        ABILITY_FIELD(DND_DEX, "dex", least, most, "Dexterity."),    \
        ABILITY_FIELD(DND_CON, "con", least, most, "Constitution."), \
        ABILITY_FIELD(DND_INT, "int", least, most, "Intelligence."), \
        ABILITY_FIELD(DND_WIS, "wis", least, most, "Wisdom."),       \
        ABILITY_FIELD(DND_CHA, "cha", least, most, "Charisma.")

static const struct field score_fields[] = {ABILITY_FIELDS(1, DND_SCORE_LIMIT)};
const struct schema dnd_scores_schema = {
    SCHEMA("DndAbilityScores", struct dnd_by_ability, score_fields)};

static const struct field save_bonus_fields[] = {ABILITY_FIELDS(-DND_BONUS_LIMIT, DND_BONUS_LIMIT)};
const struct schema dnd_save_bonuses_schema = {
    SCHEMA("DndSaveBonuses", struct dnd_by_ability, save_bonus_fields)};

static bool is_nonmagical(const void *object)
{
    return ((const struct dnd_defence *)object)->nonmagical;
}

static void finish_defence(struct decoder *decoder, void *object)
{
    const struct dnd_defence *defence = object;
    if (defence->unless != DND_ORDINARY && !defence->nonmagical) {
        decoder_refuse(decoder, "unless", ERROR_CONFLICT, "\"unless\" needs \"nonmagical\".");
    }
}

static const struct field defence_fields[] = {
    CHOICE(struct dnd_defence, type, "type", &dnd_damage_type_names, .required = true,
           .doc = "The type of damage."),
    BOOL(struct dnd_defence, nonmagical, "nonmagical", .shown = is_nonmagical,
         .doc = "It applies only to attacks that are not `magical`, and never to saves."),
    CHOICE(struct dnd_defence, unless, "unless", &dnd_material_names, .optional = true,
           .doc = "With `nonmagical`: nor does it apply to attacks of this `material`."),
};
const struct schema dnd_defence_schema = {SCHEMA("DndDefense", struct dnd_defence, defence_fields),
                                          .shorthand = "type", .finish = finish_defence};

static const struct field regeneration_fields[] = {
    INT(struct dnd_regeneration, amount, "amount", .required = true, .min = 0, .max = DND_HP_LIMIT,
        .doc = "The hit points that it regains on each of its turns."),
    CHOICE_SET(struct dnd_regeneration, stopped_by, "stoppedBy", &dnd_damage_type_names,
               .doc = "Types of damage that stop it for a turn."),
};
const struct schema dnd_regeneration_schema = {
    SCHEMA("DndRegeneration", struct dnd_regeneration, regeneration_fields), .shorthand = "amount"};

static bool recharges(const void *object)
{
    return ((const struct dnd_limit *)object)->recharge > 0;
}

static bool has_uses(const void *object)
{
    return ((const struct dnd_limit *)object)->uses > 0;
}

static const struct field limit_fields[] = {
    INT(struct dnd_limit, recharge, "recharge", .min = 2, .max = DND_RECHARGE_DIE,
        .no_default = true, .shown = recharges,
        .doc = "Once used, it is spent until a d6, rolled as each later turn starts, shows this or "
               "more. By default it is never spent."),
    INT(struct dnd_limit, uses, "uses", .min = 1, .max = DND_COUNT_LIMIT, .no_default = true,
        .shown = has_uses, .doc = "How often it can be used in a fight; by default without limit."),
};
const struct schema dnd_limit_schema = {SCHEMA("DndLimit", struct dnd_limit, limit_fields)};

void dnd_check_keys(struct decoder *decoder, enum dnd_delivery kind, const struct dnd_key_use *uses,
                    size_t count)
{
    const char *name = choice_name(&dnd_delivery_names, kind);
    for (const struct dnd_key_use *use = uses; use < uses + count; use++) {
        bool belongs = use->kinds & DND_BIT(kind);
        const json_t *given = decoder_given(decoder, use->key);
        if (given && !json_is_false(given) && !belongs) {
            decoder_refuse(decoder, use->key, ERROR_CONFLICT, "The kind \"%s\" takes no \"%s\".",
                           name, use->key);
        } else if (!given && belongs && use->required) {
            decoder_refuse(decoder, use->key, ERROR_REQUIRED, "The kind \"%s\" needs \"%s\".", name,
                           use->key);
        }
    }
}

void dnd_report_dice(struct problem *problem, const char *pointer, const struct dice_fault *fault)
{
    static const enum error_code codes[] = {
        [DICE_SYNTAX] = ERROR_SYNTAX,
        [DICE_UNKNOWN_TYPE] = ERROR_UNKNOWN_NAME,
        [DICE_OUT_OF_RANGE] = ERROR_OUT_OF_RANGE,
    };
    struct error *error = problem_add(problem, codes[fault->kind], pointer, "At column %d, %s.",
                                      fault->column, fault->message);
    error->line = 1;
    error->column = fault->column;
    error->suggestions = fault->suggestions;
}

const struct dice_expression *dnd_decode_dice(struct decoder *decoder, const char *path,
                                              const char *text, enum dice_dialect dialect)
{
    struct dice_fault fault;
    const struct dice_expression *expression = dice_parse(decoder->arena, text, dialect, &fault);
    if (fault.kind != DICE_SOUND) {
        const char *pointer = decoder_pointer(decoder);
        dnd_report_dice(decoder->problem,
                        path ? text_format(decoder->arena, "%s/%s", pointer, path) : pointer,
                        &fault);
    }
    return expression;
}

void dnd_check_damage(struct decoder *decoder, const char *path, const char *text)
{
    if (text) {
        dnd_decode_dice(decoder, path, text, DICE_DAMAGE);
    }
}
