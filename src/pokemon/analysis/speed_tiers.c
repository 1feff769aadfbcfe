#include "reckoner/pokemon/speed_tiers.h"

#include <stdlib.h>

#include "reckoner/base/text.h"
#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/battle.h"

enum {
    UNITS_PER_VARIANT = 500,
    UNITS_PER_TIER = 2000,
};

struct work {
    const struct metagame *metagame;
    struct battlefield field; /* as an opponent sees it */
    struct arena *arena;
    struct budget *budget;
    struct speed_tiers *tiers;
};

static int speed_alone(const struct metagame *metagame, const struct battlefield *field,
                       const struct pokemon *pokemon, struct notes *notes, struct arena *arena)
{
    struct matchup given = {metagame->dex, pokemon, NULL, field};
    struct lineup lineup;
    struct matchup alone = activation_apply(&given, metagame->activations, &lineup, notes, arena);
    if (notes) {
        activation_note_missing(&alone, notes, arena);
    }
    struct battle battle;
    battle_enter(&battle, &alone, NULL);
    return battle.fighters[ATTACKER].speed;
}

static int opponents_speed(const struct work *work, const struct pokemon *pokemon)
{
    return speed_alone(work->metagame, &work->field, pokemon, NULL, work->arena);
}

/* An item or an ability is named if the Speed would be another without it. */
static void add_causes(const struct work *work, const struct pokemon *variant, int speed,
                       struct text *text)
{
    static const struct pokemon_ability no_ability = {""};
    struct pokemon without = *variant;
    without.item = NULL;
    without.given.item = true;
    if (variant->item && opponents_speed(work, &without) != speed) {
        text_add_format(text, ", %s", variant->item->name);
    }
    without = *variant;
    without.ability = &no_ability;
    if (pokemon_ability(variant) && opponents_speed(work, &without) != speed) {
        text_add_format(text, ", %s", pokemon_ability(variant)->name);
    }
    if (variant->boosts.values[STAT_SPE]) {
        text_add_format(text, ", at %+d", variant->boosts.values[STAT_SPE]);
    }
    text_add(text, variant->status == AILMENT_PARALYSIS ? ", paralysed" : "");
    text_add(text, work->field.sides[ATTACKER].tailwind ? ", Tailwind" : "");
}

static const char *describe(const struct work *work, const struct variants *variants,
                            const struct speed_tier *tier)
{
    struct pokemon variant;
    variant_at(variants, tier->variant, &variant);
    struct text text = text_make(work->arena);
    if (variant.nature) {
        text_add_format(&text, "%s, ", variant.nature->name);
    }
    text_add_format(&text, "%d Spe", variant.evs.values[STAT_SPE]);
    if (variant.ivs.values[STAT_SPE] != IV_MAX) {
        text_add_format(&text, ", IV %d", variant.ivs.values[STAT_SPE]);
    }
    add_causes(work, &variant, tier->speed, &text);
    return text_string(&text);
}

/* Returns the tier, from `first` on, that has a Speed, adding it if need be; or NULL. */
static struct speed_tier *tier_for(struct work *work, size_t first, int speed)
{
    struct speed_tiers *tiers = work->tiers;
    for (size_t index = first; index < tiers->count; index++) {
        if (tiers->items[index].speed == speed) {
            return &tiers->items[index];
        }
    }
    struct speed_tier *items = arena_extend(work->arena, tiers->items, tiers->count, sizeof *items);
    if (!items || !budget_charge(work->budget, UNITS_PER_TIER)) {
        return NULL;
    }
    tiers->items = items;
    items[tiers->count] = (struct speed_tier){speed, .heaviest = -1};
    return &items[tiers->count++];
}

static bool add_opponent(struct work *work, size_t rank, double usage)
{
    const struct opponent *opponent = &work->metagame->opponents[rank];
    struct speed_tiers *tiers = work->tiers;
    struct variants variants;
    if (!variants_make(work->metagame->dex, opponent, work->arena, &variants) ||
        !budget_charge(work->budget, variants.count * UNITS_PER_VARIANT)) {
        return false;
    }
    size_t first = tiers->count;
    for (size_t number = 0; number < variants.count; number++) {
        struct pokemon variant;
        double weight = variant_at(&variants, number, &variant);
        struct speed_tier *tier = tier_for(work, first, opponents_speed(work, &variant));
        if (!tier) {
            return false;
        }
        tier->share = MIN(tier->share + weight * usage, 1);
        tier->variant = weight > tier->heaviest ? number : tier->variant;
        tier->heaviest = MAX(tier->heaviest, weight);
    }
    for (size_t index = first; index < tiers->count; index++) {
        tiers->items[index].species = opponent->pokemon.species;
        tiers->items[index].rank = rank;
        tiers->items[index].text = describe(work, &variants, &tiers->items[index]);
    }
    tiers->coverage += usage * variants.coverage;
    return true;
}

static int compare_tiers(const void *first, const void *second)
{
    const struct speed_tier *one = first;
    const struct speed_tier *other = second;
    return one->speed != other->speed ? other->speed - one->speed
                                      : (int)one->rank - (int)other->rank;
}

bool speed_tiers_calculate(const struct metagame *metagame, struct arena *arena,
                           struct budget *budget, struct speed_tiers *tiers)
{
    struct work work = {metagame, battlefield_seen_from(&metagame->field, DEFENDER), arena, budget,
                        tiers};
    for (size_t rank = 0; rank < metagame->count; rank++) {
        if (!add_opponent(&work, rank, metagame_share(metagame, rank))) {
            return false;
        }
    }
    qsort(tiers->items, tiers->count, sizeof *tiers->items, compare_tiers);
    return true;
}

struct speed_standing speed_tiers_place(const struct metagame *metagame,
                                        const struct speed_tiers *tiers,
                                        const struct pokemon *pokemon, struct notes *notes,
                                        struct arena *arena)
{
    struct speed_standing standing = {
        speed_alone(metagame, &metagame->field, pokemon, notes, arena)};
    for (size_t index = 0; index < tiers->count; index++) {
        const struct speed_tier *tier = &tiers->items[index];
        int lead = (standing.speed - tier->speed) * (metagame->field.trick_room ? -1 : 1);
        standing.outspeeds = MIN(standing.outspeeds + (lead > 0 ? tier->share : 0), 1);
        standing.ties = MIN(standing.ties + (lead == 0 ? tier->share : 0), 1);
    }
    return standing;
}
