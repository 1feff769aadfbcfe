#include "options.h"

#include "dnd/routine.h"

#define IS_NAMED(weapon, ...)                                                   \
    (names_count((struct dnd_names){(const char *[]){__VA_ARGS__},              \
                                    COUNT_OF(((const char *[]){__VA_ARGS__}))}, \
                 (weapon)->name) > 0)

static bool knows_all_martial(const struct plan *plan)
{
    const int *levels = plan->levels;
    return levels[DND_BARBARIAN] || levels[DND_FIGHTER] || levels[DND_PALADIN] ||
           levels[DND_RANGER] || plan_is(plan, DND_WARLOCK, DND_HEXBLADE, 1) ||
           plan_is(plan, DND_BARD, DND_VALOR, 3) || plan_is(plan, DND_CLERIC, DND_WAR_DOMAIN, 1);
}

static bool knows_martial(const struct plan *plan, const struct dnd_weapon *weapon)
{
    const int *levels = plan->levels;
    if (IS_NAMED(weapon, "Lance", "Musket", "Pistol")) {
        return false;
    }
    if (knows_all_martial(plan) || (plan_is(plan, DND_WIZARD, DND_BLADESINGER, 2) &&
                                    !weapon->ranged && !weapon_has(weapon, DND_NEEDS_TWO_HANDS))) {
        return true;
    }
    if (plan_is_2024(plan)) {
        return (levels[DND_ROGUE] && weapon_has(weapon, DND_FINESSE)) ||
               ((levels[DND_ROGUE] || levels[DND_MONK]) && weapon_has(weapon, DND_LIGHT));
    }
    return (levels[DND_MONK] && weapon->group == DND_SHORTSWORD) ||
           ((levels[DND_ROGUE] || levels[DND_BARD]) &&
            IS_NAMED(weapon, "Hand Crossbow", "Longsword", "Rapier", "Shortsword"));
}

static bool is_allowed(const struct plan *plan, const struct dnd_weapon *weapon)
{
    return weapon->category == DND_SIMPLE || weapon == plan->sheet.classes[0].class->weapon ||
           knows_martial(plan, weapon);
}

static enum dnd_mastery mastery_that_counts(const struct plan *plan,
                                            const struct dnd_weapon *weapon)
{
    unsigned counting = DND_BIT(DND_GRAZE) | DND_BIT(DND_NICK) | DND_BIT(DND_TOPPLE) |
                        DND_BIT(DND_VEX) | (plan->targets > 1 ? DND_BIT(DND_CLEAVE) : 0);
    return counting & DND_BIT(weapon->mastery) ? weapon->mastery : DND_NO_MASTERY;
}

/* Tells whether no feature can tell two weapons apart, but by the sides of their dice. */
static bool are_alike(const struct plan *plan, const struct dnd_weapon *one,
                      const struct dnd_weapon *other)
{
    unsigned idle =
        DND_BIT(DND_AMMUNITION) | DND_BIT(DND_REACH) | DND_BIT(DND_SPECIAL) | DND_BIT(DND_THROWN);
    return ((one->properties ^ other->properties) & ~idle) == 0 && one->ranged == other->ranged &&
           one->damage_type == other->damage_type && one->group == other->group &&
           one->damage.count == other->damage.count &&
           mastery_that_counts(plan, one) == mastery_that_counts(plan, other) &&
           (!plan->levels[DND_MONK] || one->category == other->category) &&
           !plan->options[DND_SHILLELAGH] && one != &dnd_unarmed_strike &&
           other != &dnd_unarmed_strike;
}

/* Of two that are just as good, the one that is listed first is kept. */
static bool is_needless(const struct plan *plan, const struct name_index *weapons, size_t index)
{
    const struct dnd_weapon *weapon = weapons->entries[index].record;
    for (size_t place = 0; place < weapons->count; place++) {
        const struct dnd_weapon *rival = weapons->entries[place].record;
        int lead = rival->damage.sides - weapon->damage.sides;
        int two_handed_lead = rival->versatile_damage.sides - weapon->versatile_damage.sides;
        if (lead >= 0 && two_handed_lead >= 0 && (lead + two_handed_lead > 0 || place < index) &&
            are_alike(plan, weapon, rival) && is_allowed(plan, rival)) {
            return true;
        }
    }
    return false;
}

struct armory armory_stock(const struct plan *plan, const struct name_index *weapons)
{
    struct workspace *work = &plan->calculation->work;
    workspace_charge(work, 10 * weapons->count * weapons->count);
    struct armory armory = {
        (const struct dnd_weapon **)workspace_alloc(work, weapons->count, sizeof(void *))};
    for (size_t index = 0; armory.weapons && index < weapons->count; index++) {
        const struct dnd_weapon *weapon = weapons->entries[index].record;
        if (is_allowed(plan, weapon) && !is_needless(plan, weapons, index)) {
            armory.weapons[armory.count++] = weapon;
        }
    }
    return armory;
}
