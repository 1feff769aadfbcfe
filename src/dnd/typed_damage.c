#include "typed_damage.h"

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
                       struct dice_options options)
{
    for (size_t part = 0; part < expression->part_count; part++) {
        enum dnd_damage_type type = expression->parts[part].type;
        typed_damage_add(&calculation->work, damage, type == DND_UNTYPED ? untagged : type,
                         dice_roll_part(calculation, expression, part, options));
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

struct guard guard_against(const struct dnd_toughness *target, const struct dnd_attack *attack)
{
    return (struct guard){
        .immune = types_met(target->immunities, attack),
        .resistant = types_met(target->resistances, attack),
        .vulnerable = types_met(target->vulnerabilities, attack),
    };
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

struct distribution typed_damage_taken(struct workspace *work, const struct typed_damage *damage,
                                       struct guard guard, int whole, int halved)
{
    struct distribution total = distribution_point(0);
    for (enum dnd_damage_type type = 0; type < DND_DAMAGE_TYPE_COUNT; type++) {
        struct distribution amount = damage->of[type];
        if (amount.count == 0 || (guard.immune & DND_BIT(type))) {
            continue;
        }
        struct landing landing = {guard.resistant & DND_BIT(type), guard.vulnerable & DND_BIT(type),
                                  whole, halved};
        bool unchanged = amount.min >= 0 && !landing.resistant && !landing.vulnerable &&
                         whole == 1 && halved == 0;
        if (!unchanged) {
            amount = distribution_map(work, amount, taken, &landing);
        }
        total = distribution_add(work, total, amount);
    }
    return total;
}
