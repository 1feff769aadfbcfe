/* A character's `extras`: entries as for /dpr, whose formulas follow its level. */
#include "routine.h"

#include <ctype.h>
#include <strings.h>

#include "dnd/routine.h"
#include "reckoner/base/text.h"

enum {
    UNITS_PER_CHARACTER = 20
};

struct scaler {
    struct dnd_calculation *calculation;
    struct dnd_scale scale;
    size_t own_attacks; /* those of the character, which come first */
};

/* Returns the value of a formula with no dice, or fails the calculation. */
static int64_t value_of(struct dnd_calculation *calculation, const char *text)
{
    const struct dice_expression *parsed =
        dice_parse(calculation->work.arena, text, DICE_PLAIN, &calculation->fault);
    struct distribution value =
        parsed ? dice_roll(calculation, parsed, 0) : (struct distribution){0};
    if (value.count > 1) {
        calculation->refusal = "A bonus to hit, a DC and a count of dice take no dice of their own";
    }
    calculation->work.failed |= value.count != 1;
    return value.min;
}

/* If `at` starts with a variable's name, appends its value, and returns the name's length. */
static size_t add_variable(struct text *text, const char *at, struct dnd_scale scale)
{
    const struct {
        const char *name;
        int value;
    } variables[] = {{"PB", scale.proficiency}, {"MOD", scale.modifier}, {"LEVEL", scale.level}};
    for (size_t index = 0; index < COUNT_OF(variables); index++) {
        size_t length = strlen(variables[index].name);
        if (strncasecmp(at, variables[index].name, length) == 0) {
            text_add_format(text, variables[index].value < 0 ? "(%d)" : "%d",
                            variables[index].value);
            return length;
        }
    }
    return 0;
}

/* Replaces the brackets that end a text by their value, as a count of dice. */
static void settle_count(struct dnd_calculation *calculation, struct text *text)
{
    size_t start = text->length;
    for (int depth = 0; start > 0 && (depth > 0 || start == text->length);) {
        start--;
        depth += (text->bytes[start] == ')') - (text->bytes[start] == '(');
    }
    int64_t count =
        value_of(calculation, text_format(text->arena, "%s", text_string(text) + start));
    text_truncate(text, start);
    text_add_integer(text, MAX(count, 0));
}

const char *dnd_scale_formula(struct dnd_calculation *calculation, const char *formula,
                              struct dnd_scale scale)
{
    struct text text = text_make(calculation->work.arena);
    workspace_charge(&calculation->work, strlen(formula) * UNITS_PER_CHARACTER);
    for (const char *at = formula; *at && !text.failed && !calculation->work.failed;) {
        bool starts_dice = tolower((unsigned char)at[0]) == 'd' && at > formula;
        if (starts_dice && text.length > 0 && text.bytes[text.length - 1] == ')') {
            settle_count(calculation, &text);
        }
        /* Straight after a digit, a variable would run on into another number. */
        bool may_start = at == formula || !isalnum((unsigned char)at[-1]);
        size_t length = may_start ? add_variable(&text, at, scale) : 0;
        if (length == 0) {
            text_add_char(&text, *at);
        }
        at += MAX(length, 1);
    }
    return text_string(&text);
}

static const struct dice_expression *scaled(const struct scaler *scaler,
                                            const struct dice_expression *dice)
{
    struct dnd_calculation *calculation = scaler->calculation;
    const char *text = dice ? dnd_scale_formula(calculation, dice->text, scaler->scale) : NULL;
    if (!text || calculation->work.failed) {
        return NULL;
    }
    dice = dice_parse(calculation->work.arena, text, DICE_DAMAGE, &calculation->fault);
    calculation->work.failed |= !dice;
    return dice;
}

static int scaled_number(const struct scaler *scaler, const char *formula, int least, int most)
{
    struct dnd_calculation *calculation = scaler->calculation;
    int64_t value = value_of(calculation, dnd_scale_formula(calculation, formula, scaler->scale));
    if (!calculation->work.failed && (value < least || value > most)) {
        calculation->work.failed = true;
        calculation->refusal = text_format(
            calculation->work.arena, "In extras, %s is outside %d to %d at level %d",
            text_quoted(calculation->work.arena, formula), least, most, scaler->scale.level);
    }
    return (int)value;
}

static struct dnd_save scaled_save(const struct scaler *scaler, struct dnd_save save)
{
    save.dc = scaled_number(scaler, save.dc_formula, 1, DND_DC_LIMIT);
    save.damage = scaled(scaler, save.damage);
    save.bonus_dice = scaled(scaler, save.bonus_dice);
    return save;
}

/* Returns a copy of so many bytes, or NULL for none or with the work failed. */
static void *copy_of(const struct scaler *scaler, const void *original, size_t size)
{
    void *copy = original ? workspace_alloc(&scaler->calculation->work, 1, size) : NULL;
    return copy ? memcpy(copy, original, size) : NULL;
}

static struct dnd_selection shifted(const struct scaler *scaler, struct dnd_selection attacks)
{
    uint32_t chosen = dnd_selected(attacks) << scaler->own_attacks;
    return attacks.given ? selection_of(&scaler->calculation->work, chosen, ~chosen) : attacks;
}

static struct dnd_attack scaled_attack(const struct scaler *scaler, struct dnd_attack attack)
{
    attack.to_hit = scaled_number(scaler, attack.to_hit_formula, -DND_BONUS_LIMIT, DND_BONUS_LIMIT);
    attack.damage = scaled(scaler, attack.damage);
    attack.bonus_dice = scaled(scaler, attack.bonus_dice);
    attack.crit_damage = scaled(scaler, attack.crit_damage);
    attack.follows = shifted(scaler, attack.follows);
    attack.save = copy_of(scaler, attack.save, sizeof *attack.save);
    if (attack.save) {
        *attack.save = scaled_save(scaler, *attack.save);
    }
    attack.follow_up = copy_of(scaler, attack.follow_up, sizeof *attack.follow_up);
    if (attack.follow_up) {
        attack.follow_up->damage = scaled(scaler, attack.follow_up->damage);
    }
    return attack;
}

/* Without `on`, it joins the character's own attacks; a reaction, only if it has no limit. */
static struct dnd_rider scaled_rider(const struct scaler *scaler, struct dnd_rider rider,
                                     const struct dnd_routine *routine)
{
    bool is_limited = rider.has_per_turn || rider.has_uses;
    uint32_t own = 0;
    for (size_t index = 0; index < scaler->own_attacks; index++) {
        own |= is_limited && routine->attacks[index].is_reaction ? 0 : DND_BIT(index);
    }
    rider.on = rider.on.given ? shifted(scaler, rider.on)
                              : selection_of(&scaler->calculation->work, own, ~own);
    rider.damage = scaled(scaler, rider.damage);
    rider.stages = copy_of(scaler, rider.stages, rider.stage_count * sizeof *rider.stages);
    for (size_t index = 0; rider.stages && index < rider.stage_count; index++) {
        rider.stages[index].damage = scaled(scaler, rider.stages[index].damage);
    }
    return rider;
}

void plan_add_extras(const struct plan *plan, struct dnd_routine *routine)
{
    const struct dnd_routine *extras = &plan->character->extras.routine;
    struct workspace *work = &plan->calculation->work;
    struct scaler scaler = {
        plan->calculation,
        {plan->proficiency, plan_modifier(plan, plan->rising), plan->sheet.level},
        MIN(routine->attack_count, DND_ATTACK_LIMIT),
    };
    for (size_t index = 0; index < extras->attack_count; index++) {
        routine_add_attack(work, routine, scaled_attack(&scaler, extras->attacks[index]));
    }
    for (size_t index = 0; index < extras->rider_count; index++) {
        routine_add_rider(work, routine, scaled_rider(&scaler, extras->riders[index], routine));
    }
    for (size_t index = 0; index < extras->save_count; index++) {
        routine_add_save(work, routine, scaled_save(&scaler, extras->saves[index]));
    }
    for (size_t index = 0; index < extras->automatic_count; index++) {
        struct dnd_automatic automatic = extras->automatic[index];
        automatic.damage = scaled(&scaler, automatic.damage);
        routine_add_automatic(work, routine, automatic);
    }
}
