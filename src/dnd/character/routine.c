#include "routine.h"

#include "dnd/routine.h"
#include "reckoner/base/text.h"

struct writer {
    struct workspace *work;
    const struct plan *plan;
    struct dnd_routine *routine;
    bool in_second_turn;
    uint32_t carriers[DND_RIDER_LIMIT];     /* of each rider, as a set of attacks */
    uint32_t watched[DND_AFTER_A_MISS + 1]; /* the attacks that each `when` looks back on */
};

/* Dice go through their text and the one parser, so the routine is all that its request says. */
const struct dice_expression *write_dice(struct workspace *work, struct dnd_dice dice, int bonus,
                                         enum dnd_damage_type type)
{
    struct text text = text_make(work->arena);
    text_add_integer(&text, dice.sides > 0 ? dice.count : dice.count + bonus);
    if (dice.sides > 0) {
        text_add_char(&text, 'd');
        text_add_integer(&text, dice.sides);
    }
    if (dice.sides > 0 && bonus != 0) {
        text_add(&text, bonus > 0 ? "+" : "");
        text_add_integer(&text, bonus);
    }
    if (type != DND_UNTYPED) {
        text_add(&text, " [");
        text_add(&text, choice_name(&dnd_damage_type_names, type));
        text_add_char(&text, ']');
    }
    return damage_of(work, text_string(&text));
}

static const struct dice_expression *write_damage(const struct writer *writer,
                                                  const struct strike *strike)
{
    int modifier = plan_modifier(writer->plan, strike->ability);
    int bonus = strike->damage_bonus;
    if (strike->weapon) {
        bonus += strike->adds_modifier ? modifier : MIN(modifier, 0);
    }
    if (!strike->damage) {
        return write_dice(writer->work, strike->dice, bonus, strike->type);
    }
    return damage_of(writer->work, bonus == 0 ? strike->damage
                                              : text_format(writer->work->arena, "%s + %d",
                                                            strike->damage, bonus));
}

/* Returns a strike as an attack; the other kinds of entry take what they share with it. */
static struct dnd_attack write_entry(const struct writer *writer, const struct strike *strike)
{
    struct dnd_attack entry = strike->attack;
    entry.name = strike->source
                     ? text_format(writer->work->arena, "%s (%s)", strike->name, strike->source)
                     : strike->name;
    entry.damage = write_damage(writer, strike);
    entry.manner.in_second_turn = writer->in_second_turn;
    entry.in_rounds = selection_of(
        writer->work, writer->in_second_turn ? DND_BIT(1) : strike->turns & ~SECOND_TURN,
        dnd_rounds_up_to(writer->plan->setting->rounds));
    return entry;
}

static void write_attack(struct writer *writer, const struct strike *strike)
{
    const struct plan *plan = writer->plan;
    struct dnd_attack attack = write_entry(writer, strike);
    attack.to_hit += plan->proficiency + plan_modifier(plan, strike->ability);
    attack.topple_ability = attack.topples ? attack.topple_ability : DND_CON;
    if (strike->blessed) {
        attack.bonus_dice = write_dice(writer->work, (struct dnd_dice){1, 4}, 0, DND_UNTYPED);
    }
    if (strike->crit_dice > 0) {
        struct dnd_dice dice = {strike->crit_dice, strike->dice.sides};
        attack.crit_damage = write_dice(writer->work, dice, 0, DND_UNTYPED);
    }
    size_t index = writer->routine->attack_count++;
    writer->routine->attacks[index] = attack;
    /* A routine with more attacks than a set holds is refused before it is used. */
    uint32_t bit = index < DND_ATTACK_LIMIT ? DND_BIT(index) : 0;
    for (unsigned left = strike->riders; left; left &= left - 1) {
        writer->carriers[__builtin_ctz(left)] |= bit;
    }
    for (unsigned left = strike->sets_off; left; left &= left - 1) {
        writer->watched[__builtin_ctz(left)] |= bit;
    }
}

static void write_effect(struct writer *writer, const struct strike *strike)
{
    struct dnd_routine *routine = writer->routine;
    struct dnd_attack entry = write_entry(writer, strike);
    if (strike->kind == DND_BY_NO_ROLL) {
        routine_add_automatic(writer->work, routine,
                              (struct dnd_automatic){entry.name, entry.damage, entry.count,
                                                     strike->effect.targets, entry.in_rounds,
                                                     strike->effect.after, .origin = entry.origin,
                                                     .manner = entry.manner});
        return;
    }
    struct dnd_save save = {
        .name = entry.name,
        .dc = plan_save_dc(writer->plan, strike),
        .ability = strike->effect.ability,
        .damage = entry.damage,
        .on_save = strike->effect.on_save,
        .targets = strike->effect.targets,
        .magical = true,
        .in_rounds = entry.in_rounds,
        .count = entry.count,
        .after = strike->effect.after,
        .origin = entry.origin,
        .manner = entry.manner,
        .is_reaction = entry.is_reaction,
        .reaction_chance = entry.reaction_chance,
    };
    routine_add_save(writer->work, routine, save);
}

/* Lists the strikes that are made in any of `turns`, in their order, and returns how many. */
static size_t line_up(const struct plan *plan, turn_set turns, const struct strike **order)
{
    size_t count = 0;
    for (size_t index = 0; index < plan->strike_count; index++) {
        const struct strike *strike = &plan->strikes[index];
        if (!strike_is_made(strike) || !(strike->turns & turns)) {
            continue;
        }
        size_t place = count++;
        for (; place > 0 && strike_precedes(strike, order[place - 1]); place--) {
            order[place] = order[place - 1];
        }
        order[place] = strike;
    }
    return count;
}

static void write_strikes(struct writer *writer)
{
    const struct strike *order[2 * STRIKE_LIMIT];
    size_t usual = line_up(writer->plan, ~SECOND_TURN, order);
    size_t count = usual + line_up(writer->plan, SECOND_TURN, order + usual);
    writer->routine->attacks = workspace_alloc(writer->work, count, sizeof(struct dnd_attack));
    for (size_t index = 0; index < count && !writer->work->failed; index++) {
        writer->in_second_turn = index >= usual;
        if (order[index]->kind == DND_BY_ATTACK) {
            write_attack(writer, order[index]);
        } else {
            write_effect(writer, order[index]);
        }
    }
}

/* `follows` is stated only where its default would look back on other attacks. */
static void write_triggers(const struct writer *writer)
{
    struct dnd_routine *routine = writer->routine;
    for (size_t index = 0; index < routine->attack_count; index++) {
        if (routine->attacks[index].when != DND_ALWAYS) {
            struct trigger usual = routine_trigger(routine, index);
            routine->attacks[index].follows =
                selection_of(writer->work, writer->watched[usual.event], usual.attacks);
        }
    }
}

static struct dnd_rider write_rider(const struct writer *writer, size_t index)
{
    const struct boon *boon = &writer->plan->boons[index];
    struct dnd_rider rider = boon->rider;
    rider.name = rider.name ? rider.name : boon->feature->name;
    rider.has_per_turn = boon->per_turn > 0;
    rider.per_turn = boon->per_turn;
    rider.has_uses = boon->uses > 0;
    rider.uses = boon->uses;
    if (boon->dice.count > 0 || boon->type != DND_UNTYPED) {
        rider.damage = write_dice(writer->work, boon->dice, boon->bonus, boon->type);
    }
    /* The attacks of `extras` will follow, and carry none of these. */
    bool is_all_own = writer->plan->character->extras.routine.attack_count == 0;
    rider.on = selection_of(writer->work, writer->carriers[index],
                            is_all_own ? DND_BIT(writer->routine->attack_count) - 1 : UINT32_MAX);
    return rider;
}

bool plan_write_routine(const struct plan *plan, struct dnd_routine *routine)
{
    struct workspace *work = &plan->calculation->work;
    struct writer writer = {work, plan, routine};
    write_strikes(&writer);
    routine->riders = workspace_alloc(work, plan->boon_count, sizeof *routine->riders);
    if (work->failed || routine->attack_count > DND_ATTACK_LIMIT) {
        return !work->failed;
    }
    write_triggers(&writer);
    for (size_t index = 0; index < plan->boon_count; index++) {
        routine->riders[routine->rider_count++] = write_rider(&writer, index);
    }
    return !work->failed;
}
