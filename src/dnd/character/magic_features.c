/* What weapon cantrips add, and what classes and feats add to cantrips and spells. */
#include "routine.h"

#include "dnd/routine.h"
#include "reckoner/base/text.h"

#define DRACONIC_TYPES                                                                    \
    (DND_BIT(DND_ACID) | DND_BIT(DND_COLD) | DND_BIT(DND_FIRE) | DND_BIT(DND_LIGHTNING) | \
     DND_BIT(DND_POISON))

static bool is_own_cantrip(const struct plan *plan, const struct strike *strike)
{
    return strike_is_cantrip(plan, strike) &&
           (strike->cantrip->classes & DND_BIT(plan->feature->class));
}

static bool is_eldritch_blast(const struct plan *plan, const struct strike *strike)
{
    return is_own_cantrip(plan, strike) && strike->cantrip->beams;
}

static bool is_draconic_cantrip(const struct plan *plan, const struct strike *strike)
{
    return strike_is_cantrip(plan, strike) && (DRACONIC_TYPES & DND_BIT(strike->type));
}

static bool is_evocation(const struct plan *plan, const struct strike *strike)
{
    return is_own_cantrip(plan, strike) && strike->cantrip->evocation;
}

static void add_wisdom(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_WIS), 0);
}

static void add_charisma(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_CHA), 0);
}

static void add_intelligence(struct plan *plan, struct strike *strike)
{
    strike->damage_bonus += MAX(plan_modifier(plan, DND_INT), 0);
}

static bool is_save(const struct plan *plan, const struct strike *strike)
{
    return strike_is_cantrip(plan, strike) && strike->kind == DND_BY_SAVE;
}

static void halve_on_a_save(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->effect.on_save = DND_SAVE_HALF;
}

static bool is_warlock_cantrip(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return strike->cantrip && (strike->cantrip->classes & DND_BIT(DND_WARLOCK));
}

static bool is_cantrip_attack(const struct plan *plan, const struct strike *strike)
{
    return strike_is_cantrip(plan, strike) && strike_is_attack(plan, strike);
}

static void halve_on_a_miss(struct plan *plan, struct strike *strike)
{
    (void)plan;
    strike->attack.on_miss = DND_MISS_HALF;
}

static bool has_form(const struct strike *strike, enum dnd_cantrip_form form)
{
    return strike->cantrip && strike->cantrip->form == form;
}

static bool is_blade(const struct plan *plan, const struct strike *strike)
{
    return is_weapon_cantrip(strike->cantrip) && dnd_cantrip_tier(plan->sheet.level) > 0;
}

static void add_blade_dice(struct plan *plan, struct strike *strike)
{
    const struct dnd_cantrip *cantrip = strike->cantrip;
    plan_carry(plan, strike,
               (struct boon){{dnd_cantrip_tier(plan->sheet.level), cantrip->sides},
                             cantrip->damage_type,
                             .rider = {.name = cantrip->name, .origin = {.is_spell = true}}});
}

static void follow_up(struct plan *plan, struct strike *strike, int dice, int bonus,
                      struct dnd_follow_up how)
{
    struct workspace *work = &plan->calculation->work;
    const struct dnd_cantrip *cantrip = strike->cantrip;
    how.damage = write_dice(work, (struct dnd_dice){dice, dice > 0 ? cantrip->sides : 0}, bonus,
                            cantrip->damage_type);
    strike->attack.follow_up = workspace_alloc(work, 1, sizeof how);
    if (strike->attack.follow_up) {
        *strike->attack.follow_up = how;
    }
}

static bool booms(const struct plan *plan, const struct strike *strike)
{
    (void)plan;
    return has_form(strike, DND_BOOMING);
}

static void boom(struct plan *plan, struct strike *strike)
{
    follow_up(
        plan, strike, dnd_cantrip_tier(plan->sheet.level) + 1, 0,
        (struct dnd_follow_up){.chance = plan->character->move_chance, .once_per_round = true});
}

static bool leaps(const struct plan *plan, const struct strike *strike)
{
    return has_form(strike, DND_LEAPING) && plan->targets > 1;
}

static void leap(struct plan *plan, struct strike *strike)
{
    int modifier =
        plan_modifier(plan, plan_best_ability(plan, plan_cantrip_abilities(plan, strike->cantrip)));
    follow_up(plan, strike, dnd_cantrip_tier(plan->sheet.level), modifier,
              (struct dnd_follow_up){.chance = 1, .at_other_target = true});
}

static bool bursts(const struct plan *plan, const struct strike *strike)
{
    return has_form(strike, DND_BURSTING) && plan_modifier(plan, strike->ability) > 0;
}

static void burst(struct plan *plan, struct strike *strike)
{
    strike->damage =
        text_format(plan->arena, "%dd%dx%d=%d [%s]", strike->dice.count, strike->dice.sides,
                    plan_modifier(plan, strike->ability), strike->dice.sides,
                    choice_name(&dnd_damage_type_names, strike->type));
}

/* Returns the first type of a strike's damage that is in a set, or DND_UNTYPED. */
static enum dnd_damage_type type_among(const struct plan *plan, const struct strike *strike,
                                       unsigned types)
{
    const struct dice_expression *damage = damage_of(&plan->calculation->work, strike->damage);
    for (size_t part = 0; damage && part < damage->part_count; part++) {
        if (types & ~DND_BIT(DND_UNTYPED) & DND_BIT(damage->parts[part].type)) {
            return damage->parts[part].type;
        }
    }
    return types & DND_BIT(strike->type) ? strike->type : DND_UNTYPED;
}

static unsigned empowered_types(const struct plan *plan, const struct dnd_spell *spell)
{
    if (plan->feature->subclass == DND_DRACONIC) {
        return DRACONIC_TYPES;
    }
    return spell->evocation ? ~0U : 0;
}

static bool has_empowered_type(const struct plan *plan, const struct strike *strike)
{
    return strike->spell && !strike->cantrip &&
           type_among(plan, strike, empowered_types(plan, strike->spell)) != DND_UNTYPED;
}

/* Returns the turns in which a strike is the first such part of a casting. */
static turn_set empowered_turns(const struct plan *plan, const struct strike *strike)
{
    turn_set turns = has_empowered_type(plan, strike) ? strike->turns & plan->spell_turns : 0;
    for (size_t index = 0; turns && index < plan->strike_count; index++) {
        const struct strike *other = &plan->strikes[index];
        bool rivals = other->kind != DND_BY_ATTACK || strike->kind != DND_BY_ATTACK;
        if (rivals && other->place < strike->place && has_empowered_type(plan, other)) {
            turns &= ~other->turns;
        }
    }
    return turns;
}

static bool can_empower(const struct plan *plan, const struct strike *strike)
{
    return empowered_turns(plan, strike);
}

static void empower(struct plan *plan, struct strike *strike)
{
    enum dnd_ability ability = plan->feature->subclass == DND_DRACONIC ? DND_CHA : DND_INT;
    int bonus = MAX(plan_modifier(plan, ability), 0);
    enum dnd_damage_type type = type_among(plan, strike, empowered_types(plan, strike->spell));
    if (strike->kind == DND_BY_ATTACK) {
        plan_narrow(plan, strike, empowered_turns(plan, strike));
        plan_carry(
            plan, strike,
            (struct boon){{bonus, 0}, type, ONCE, .rider = {.origin = strike->attack.origin}});
        return;
    }
    plan_single_out(plan, strike, empowered_turns(plan, strike));
    strike->damage = text_format(plan->arena, "%s + %d [%s]", strike->damage, bonus,
                                 choice_name(&dnd_damage_type_names, type));
}

static bool is_of_the_element(const struct plan *plan, const struct strike *strike)
{
    return (strike->spell || strike_is_cantrip(plan, strike)) &&
           type_among(plan, strike, DND_BIT(plan->character->element)) != DND_UNTYPED;
}

static void elemental_adept(struct plan *plan, struct strike *strike)
{
    strike->attack.manner.adept = plan->character->element;
}

// clang-format off
static const struct feature rows[] = {
    {"Weapon cantrip", IN_BOTH, ANYONE, INNATE, is_blade, add_blade_dice,
     "its hit adds one die from level 5, two from 11 and three from 17"},
    {"Booming Blade", IN_BOTH, ANYONE, DND_MOVE_CHANCE, booms, boom,
     "once a round, a target that was hit moves with the chance moveChance, and takes its thunder"},
    {"Green-Flame Blade", IN_BOTH, ANYONE, INNATE, leaps, leap,
     "a hit deals its fire and the casting modifier to another enemy"},
    {"Sorcerous Burst", IN_2024, ANYONE, INNATE, bursts, burst,
     "its damage is fire, and each 8 adds a d8, as often as the casting modifier"},
    {"Elemental Adept", IN_BOTH, ANYONE, DND_ELEMENTAL_ADEPT, is_of_the_element, elemental_adept,
     "a spell or cantrip of the type element (by default fire) meets no resistance to it, and its "
     "dice count a 1 as 2"},

    {"Potent Spellcasting", IN_2014, SUBCLASS(LIGHT_DOMAIN, CLERIC, 8), INNATE, is_own_cantrip,
     add_wisdom, "Cleric cantrips add Wisdom"},
    {"Potent Spellcasting", IN_2024, CLASS(CLERIC, 7), INNATE, is_own_cantrip, add_wisdom,
     "Cleric cantrips add Wisdom"},
    {"Potent Spellcasting", IN_2024, CLASS(DRUID, 7), INNATE, is_own_cantrip, add_wisdom,
     "Druid cantrips add Wisdom"},
    {"Elemental Affinity", IN_BOTH, SUBCLASS(DRACONIC, SORCERER, 6), INNATE, is_draconic_cantrip,
     add_charisma, "acid, cold, fire, lightning and poison cantrips add Charisma"},
    {"Agonizing Blast", IN_2014, CLASS(WARLOCK, 2), INNATE, is_eldritch_blast, add_charisma,
     "each beam of Eldritch Blast adds Charisma"},
    {"Agonizing Blast", IN_2024, CLASS(WARLOCK, 2), INNATE, is_warlock_cantrip, add_charisma,
     "each beam of Eldritch Blast, or any other Warlock cantrip, adds Charisma"},
    {"Potent Cantrip", IN_2014, SUBCLASS(EVOKER, WIZARD, 6), INNATE, is_save, halve_on_a_save,
     "a cantrip deals half on a successful save"},
    {"Potent Cantrip", IN_2024, SUBCLASS(EVOKER, WIZARD, 3), INNATE, is_save, halve_on_a_save,
     "a cantrip deals half on a successful save"},
    {"Empowered Evocation", IN_BOTH, SUBCLASS(EVOKER, WIZARD, 10), INNATE, is_evocation,
     add_intelligence, "Wizard evocation cantrips add Intelligence"},
    {"Potent Cantrip", IN_2024, SUBCLASS(EVOKER, WIZARD, 3), INNATE, is_cantrip_attack,
     halve_on_a_miss, "a cantrip that misses deals half, with no riders"},
    {"Elemental Affinity", IN_BOTH, SUBCLASS(DRACONIC, SORCERER, 6), INNATE, can_empower, empower,
     "a spell of those types adds Charisma to one roll of its damage"},
    {"Empowered Evocation", IN_BOTH, SUBCLASS(EVOKER, WIZARD, 10), INNATE, can_empower, empower,
     "an evocation adds Intelligence to one roll of its damage"},
};
// clang-format on

const struct feature_table magic_features = {rows, COUNT_OF(rows)};
