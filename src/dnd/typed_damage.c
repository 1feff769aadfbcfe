#include "typed_damage.h"

#include <string.h>

/* How one type of damage lands. */
struct landing {
    bool resistant;
    bool vulnerable;
    int whole;
    int halved;
};

void typed_damage_add(struct workspace *work, struct typed_damage *damage,
                      enum dnd_damage_type type, struct distribution amount)
{
    struct distribution *sum = &damage->of[type];
    *sum = sum->count > 0 ? distribution_add(work, *sum, amount) : amount;
}

void typed_damage_merge(struct workspace *work, struct typed_damage *damage,
                        const struct typed_damage *extra, enum dnd_damage_type untagged)
{
    for (enum dnd_damage_type type = 0; type < DND_DAMAGE_TYPE_COUNT; type++) {
        if (extra->of[type].count > 0) {
            typed_damage_add(work, damage, type == DND_UNTYPED ? untagged : type, extra->of[type]);
        }
    }
}

void typed_damage_roll(struct dnd_calculation *calculation, struct typed_damage *damage,
                       const struct dice_expression *expression, enum dnd_damage_type untagged,
                       struct dice_options options, enum dnd_damage_type adept)
{
    for (size_t part = 0; part < expression->part_count; part++) {
        enum dnd_damage_type tagged = expression->parts[part].type;
        enum dnd_damage_type type = tagged == DND_UNTYPED ? untagged : tagged;
        struct dice_options own = options;
        if (adept != DND_UNTYPED && type == adept) {
            own.least_face = MAX(own.least_face, 2);
        }
        typed_damage_add(&calculation->work, damage, type,
                         dice_roll_part(calculation, expression, part, own));
    }
}

static unsigned types_met(struct dnd_defences defences, const struct dnd_attack *attack)
{
    unsigned types = 0;
    for (size_t index = 0; index < defences.count; index++) {
        const struct dnd_defence *defence = &defences.items[index];
        bool bypassed = !attack || attack->magical ||
                        (defence->unless != DND_ORDINARY && defence->unless == attack->material);
        if (!defence->nonmagical || !bypassed) {
            types |= DND_BIT(defence->type);
        }
    }
    return types;
}

struct guard guard_against(const struct dnd_toughness *target, const struct dnd_attack *attack,
                           struct dnd_origin origin, enum dnd_damage_type adept)
{
    struct guard guard = {
        .immune = is_shrugged_off(target, origin) ? ~0U : types_met(target->immunities, attack),
        .resistant = types_met(target->resistances, attack) & ~DND_BIT(adept),
        .vulnerable = types_met(target->vulnerabilities, attack),
        .scorching = target->regeneration.amount > 0 ? target->regeneration.stopped_by : 0,
        .felling = target->undead_fortitude ? DND_BIT(DND_RADIANT) : 0,
    };
    /* An attack with no type has one of a weapon's, so it meets what all three would. */
    unsigned weapons = DND_BIT(DND_BLUDGEONING) | DND_BIT(DND_PIERCING) | DND_BIT(DND_SLASHING);
    if (attack && (guard.immune & weapons) == weapons) {
        guard.immune |= DND_BIT(DND_UNTYPED);
    } else if (attack && ((guard.immune | guard.resistant) & weapons) == weapons) {
        guard.resistant |= DND_BIT(DND_UNTYPED);
    }
    return guard;
}

static int64_t defended(const struct landing *landing, int64_t amount)
{
    if (landing->resistant) {
        amount /= 2;
    }
    return landing->vulnerable ? 2 * amount : amount;
}

static int64_t taken(int64_t rolled, const void *context)
{
    const struct landing *landing = context;
    int64_t amount = MAX(rolled, 0);
    return landing->whole * defended(landing, amount) +
           landing->halved * defended(landing, amount / 2);
}

static struct landing landing_of(const struct guard *guard, enum dnd_damage_type type, int whole,
                                 int halved)
{
    return (struct landing){guard->resistant & DND_BIT(type), guard->vulnerable & DND_BIT(type),
                            whole, halved};
}

/* Returns the marks of a blow that deals at least 1 of a type. */
static unsigned marks_of(const struct guard *guard, enum dnd_damage_type type)
{
    return (guard->scorching & DND_BIT(type) ? MARK_SCORCHES : 0) |
           (guard->felling & DND_BIT(type) ? MARK_FELLS : 0);
}

void wound_add(struct wound *wound, const struct guard *guard, enum portion portion,
               enum dnd_damage_type type, int64_t rolled)
{
    struct landing landing =
        landing_of(guard, type, portion == PORTION_WHOLE, portion == PORTION_HALF);
    int64_t damage = guard->immune & DND_BIT(type) ? 0 : taken(rolled, &landing);
    wound->damage += damage;
    wound->marks |= damage > 0 ? marks_of(guard, type) : 0;
}

/* Returns what lands of one type; it is empty if there is none, or the target is immune. */
static struct distribution type_taken(struct workspace *work, const struct typed_damage *damage,
                                      const struct guard *guard, enum dnd_damage_type type,
                                      int whole, int halved)
{
    struct distribution amount = damage->of[type];
    if (amount.count == 0 || (guard->immune & DND_BIT(type))) {
        return (struct distribution){0};
    }
    struct landing landing = landing_of(guard, type, whole, halved);
    bool unchanged =
        amount.min >= 0 && !landing.resistant && !landing.vulnerable && whole == 1 && halved == 0;
    return unchanged ? amount : distribution_map(work, amount, taken, &landing);
}

struct distribution typed_damage_taken(struct workspace *work, const struct typed_damage *damage,
                                       struct guard guard, int whole, int halved)
{
    struct distribution total = distribution_point(0);
    for (enum dnd_damage_type type = 0; type < DND_DAMAGE_TYPE_COUNT; type++) {
        struct distribution amount = type_taken(work, damage, &guard, type, whole, halved);
        if (amount.count > 0) {
            total = distribution_add(work, total, amount);
        }
    }
    return total;
}

/* Adds the amount of one type to each part of a harm. Only an amount above 0 brings its marks. */
static void add_marked(struct workspace *work, struct distribution parts[MARK_SET_COUNT],
                       struct distribution amount, unsigned marks)
{
    struct distribution none = distribution_between(amount, 0, 0);
    struct distribution some = distribution_between(amount, 1, INT64_MAX);
    struct distribution sums[MARK_SET_COUNT] = {0};
    for (unsigned set = 0; set < MARK_SET_COUNT; set++) {
        struct distribution *marked = &sums[set | marks];
        sums[set] = distribution_mix(work, sums[set], distribution_add(work, parts[set], none), 1);
        *marked = distribution_mix(work, *marked, distribution_add(work, parts[set], some), 1);
    }
    memcpy(parts, sums, sizeof sums);
}

void typed_damage_harm(struct workspace *work, const struct typed_damage *damage,
                       struct guard guard, enum portion portion, bool is_crit, struct harm *harm)
{
    int whole = portion == PORTION_WHOLE;
    int halved = portion == PORTION_HALF;
    harm->damage = typed_damage_taken(work, damage, guard, whole, halved);
    harm->mean = distribution_mean(harm->damage);
    if (!guard.scorching && !guard.felling) {
        harm->marked[0] = harm->damage;
        return;
    }
    harm->marked[is_crit && guard.felling ? MARK_FELLS : 0] = distribution_point(0);
    for (enum dnd_damage_type type = 0; type < DND_DAMAGE_TYPE_COUNT; type++) {
        struct distribution amount = type_taken(work, damage, &guard, type, whole, halved);
        if (amount.count > 0) {
            add_marked(work, harm->marked, amount, marks_of(&guard, type));
        }
    }
}
