#include "suspects.h"

#include <stdlib.h>

#include "clues.h"
#include "reckoner/pokemon/variants.h"
#include "roster.h"

enum {
    UNITS_PER_VARIANT = 900,
    UNITS_PER_ENTRY = 20,
};

struct listing {
    struct suspects *suspects;
    const struct dossier *dossier;
    struct member *member;
    struct replay *replay;
};

static bool is_listed_for(const struct dex *dex, const struct format_entry *entry,
                          const struct pokemon_format *format, const struct species *species)
{
    const struct species *listed = entry->species;
    if (listed->number != species->number || listed == species) {
        return listed == species;
    }
    const struct pokemon_item *item =
        listed->required_item ? dex_item(dex, listed->required_item) : NULL;
    const struct item_bond *bond = item ? item_bond(item, species) : NULL;
    struct pokemon bare = {.species = species, .given.item = true};
    bool is_changed_in_battle = strstr(listed->name, "-Mega") || strstr(listed->name, "-Primal");
    return (bond && bond->forme && is_changed_in_battle && is_named(bond->forme, listed->name)) ||
           is_named(listed->name, "Rayquaza-Mega") || format_listing(dex, format, &bare) == entry;
}

static void measure(const struct listing *listing, const struct pokemon *set, int stats[STAT_COUNT])
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        stats[stat] = pokemon_stat(set, listing->replay->dex->generation, stat);
    }
}

static bool fits(const struct listing *listing, const struct suspect *suspect)
{
    const struct member *member = listing->member;
    int stats[STAT_COUNT];
    measure(listing, &suspect->set, stats);
    if (member->set) {
        int given[STAT_COUNT];
        measure(listing, member->set, given);
        return memcmp(stats, given, sizeof stats) == 0;
    }
    if (member->hides_forme) {
        return true;
    }
    const struct prospect *prospect = dossier_find(listing->dossier, suspect->outfit);
    return prospect && prospect_holds(prospect, member, stats);
}

static bool add_suspect(const struct listing *listing, const struct suspect *suspect)
{
    struct suspects *suspects = listing->suspects;
    if (!(suspect->prior > 0) || !fits(listing, suspect)) {
        return false;
    }
    suspects->items =
        arena_extend(listing->replay->arena, suspects->items, suspects->count, sizeof *suspect);
    if (suspects->items) {
        suspects->items[suspects->count++] = *suspect;
    } else {
        suspects->count = 0;
    }
    return true;
}

/* The stat that its nature lowers has an IV of 31 or of 0. */
static bool add_ivs(const struct listing *listing, struct suspect suspect)
{
    const struct nature *nature = suspect.set.nature;
    bool has_choice = nature && nature->plus != nature->minus &&
                      listing->replay->dex->generation != GENERATION_CHAMPIONS;
    suspect.prior /= has_choice ? 2 : 1;
    bool is_added = add_suspect(listing, &suspect);
    if (has_choice) {
        suspect.set.ivs.values[nature->minus] = 0;
        is_added |= add_suspect(listing, &suspect);
    }
    return is_added;
}

/* A Mega is listed with its own ability, which leaves open the one that it came with. */
static bool add_abilities(const struct listing *listing, struct suspect suspect,
                          const struct pokemon *variant)
{
    const struct member *member = listing->member;
    const struct species *species = member->species;
    const struct pokemon_ability *listed = pokemon_ability(variant);
    bool is_open = !species_may_have(species, listed) ||
                   (variant->species->required_item && variant->species != species &&
                    species_may_have(variant->species, listed));
    double prior = suspect.prior / (is_open ? MAX(species->ability_count, 1) : 1);
    bool is_added = false;
    for (int slot = 0; slot < species->ability_count; slot++) {
        const struct pokemon_ability *ability = species->abilities[slot];
        if ((is_open || ability == listed) && (!member->ability || member->ability == ability)) {
            suspect.outfit.ability = ability;
            suspect.prior = prior * clues_weigh(member, listing->replay->dex->generation,
                                                variant->item, ability);
            is_added |= add_ivs(listing, suspect);
        }
    }
    return is_added;
}

static void add_variant(const struct listing *listing, const struct pokemon *variant, double weight)
{
    struct member *member = listing->member;
    if ((member->knows_item && variant->item != member->item) ||
        (member->nature && variant->nature != member->nature && !member->set)) {
        return;
    }
    struct suspect suspect = {{member->species, .nature = variant->nature, .evs = variant->evs,
                               .level = member->level, .dynamax_level = DYNAMAX_LEVEL_MAX},
                              {variant->item},
                              member->candidate_count,
                              weight};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        suspect.set.ivs.values[stat] = IV_MAX;
    }
    if (!add_abilities(listing, suspect, variant)) {
        return;
    }
    member->candidates = arena_extend(listing->replay->arena, member->candidates,
                                      member->candidate_count, sizeof *member->candidates);
    if (!member->candidates) {
        member->candidate_count = 0;
        return;
    }
    struct likely_set *candidate = &member->candidates[member->candidate_count++];
    *candidate = (struct likely_set){variant->nature, .item = variant->item,
                                     .ability = pokemon_ability(variant)};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        candidate->evs[stat] = variant->evs.values[stat];
    }
}

static bool add_entry(const struct listing *listing, const struct format_entry *entry)
{
    struct replay *replay = listing->replay;
    struct opponent opponent = {{entry->species}, entry};
    struct variants variants;
    if (!variants_make(replay->dex, &opponent, replay->arena, &variants) ||
        !budget_charge(replay->budget, variants.count * UNITS_PER_VARIANT)) {
        return false;
    }
    listing->member->is_listed = true;
    for (size_t number = 0; number < variants.count && !replay->arena->failed; number++) {
        struct pokemon variant;
        double weight = variant_at(&variants, number, &variant);
        variant.species = entry->species;
        variant.ability =
            variant.ability ? variant.ability : format_entry_ability(entry, entry->species);
        add_variant(listing, &variant, weight * entry->usage);
    }
    return !replay->arena->failed;
}

static void scale(struct suspects *suspects)
{
    double sum = 0;
    for (size_t index = 0; index < suspects->count; index++) {
        sum += suspects->items[index].prior;
    }
    for (size_t index = 0; index < suspects->count; index++) {
        suspects->items[index].prior /= sum;
        suspects->items[index].weight = suspects->items[index].prior;
    }
}

/* The variants that are the given set have their shares at once, and the set takes their place. */
static bool believe_set(struct suspects *suspects, const struct dossier *dossier)
{
    suspects_conclude(suspects, dossier->member);
    *suspects = (struct suspects){ARENA_NEW(dossier->replay->arena, struct suspect)};
    if (suspects->items) {
        suspects->items[suspects->count++] =
            (struct suspect){*dossier->member->set, dossier->prospects[0].outfit, .prior = 1};
    }
    return suspects->items != NULL;
}

bool suspects_list(struct suspects *suspects, const struct dossier *dossier)
{
    struct replay *replay = dossier->replay;
    struct member *member = dossier->member;
    const struct pokemon_format *format = replay->format;
    struct listing listing = {suspects, dossier, member, replay};
    size_t count = format && !member->is_contradicted ? format->entry_count : 0;
    *suspects = (struct suspects){0};
    budget_charge(replay->budget, count * UNITS_PER_ENTRY);
    for (const struct format_entry *entry = format ? format->entries : NULL; count > 0;
         count--, entry++) {
        bool may_be_hidden =
            member->hides_forme && entry->species->number == member->species->number;
        if ((may_be_hidden || is_listed_for(replay->dex, entry, format, member->species)) &&
            !add_entry(&listing, entry)) {
            return false;
        }
    }
    scale(suspects);
    return !member->set || believe_set(suspects, dossier);
}

/* Equal shares keep an order that does not depend on the sort. */
static int compare_candidates(const void *first, const void *second)
{
    const struct likely_set *one = first;
    const struct likely_set *other = second;
    if (one->share == other->share) {
        return (int)one->rank - (int)other->rank;
    }
    return one->share < other->share ? 1 : -1;
}

void suspects_conclude(const struct suspects *suspects, struct member *member)
{
    double sum = 0;
    if (member->candidate_count == 0) {
        return;
    }
    for (size_t index = 0; index < suspects->count; index++) {
        sum += suspects->items[index].weight;
    }
    for (size_t index = 0; sum > 0 && index < suspects->count; index++) {
        const struct suspect *suspect = &suspects->items[index];
        member->candidates[suspect->candidate].share += suspect->weight / sum;
        member->candidates[suspect->candidate].rank = suspect->candidate;
    }
    qsort(member->candidates, member->candidate_count, sizeof *member->candidates,
          compare_candidates);
    while (member->candidate_count > 0 &&
           !(member->candidates[member->candidate_count - 1].share > 0)) {
        member->candidate_count--;
    }
}
