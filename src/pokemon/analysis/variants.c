#include "reckoner/pokemon/variants.h"

#include "pokemon/formes.h"

/* Rarer items and abilities would set a range that hardly anyone meets. */
#define LEAST_SHARE 0.01

double metagame_share(const struct metagame *metagame, size_t rank)
{
    double sum = 0;
    for (size_t index = 0; index < metagame->count; index++) {
        sum += metagame->opponents[index].entry->usage;
    }
    return sum > 0 ? metagame->opponents[rank].entry->usage / sum : 1.0 / (double)metagame->count;
}

/* These two are listed as they enter, but hardly ever fight so. */
static void take_fighting_forme(const struct dex *dex, struct pokemon *pokemon)
{
    static const char *const formes[SPECIES_EFFECT_COUNT] = {
        [SPECIES_PALAFIN] = "Palafin-Hero",
        [SPECIES_TERAPAGOS] = "Terapagos-Terastal",
    };
    const char *name = formes[pokemon->species->effect];
    const struct species *forme = name ? dex_species(dex, name) : NULL;
    if (forme) {
        forme_become(dex, pokemon, forme);
    }
}

static bool open_axis(struct variant_axis *axis, size_t listed, struct arena *arena)
{
    *axis = (struct variant_axis){MAX(listed, 1), .is_listed = listed > 0};
    axis->weights = ARENA_ARRAY(arena, double, axis->count);
    return axis->weights != NULL;
}

/* Cuts an axis at its first later share below `least`, scales it, and returns its former sum. */
static double scale_axis(struct variant_axis *axis, double least)
{
    double sum = axis->weights[0];
    size_t count = 1;
    for (; count < axis->count && axis->weights[count] >= least; count++) {
        sum += axis->weights[count];
    }
    axis->count = count;
    for (size_t index = 0; index < count; index++) {
        axis->weights[index] = sum > 0 ? axis->weights[index] / sum : 1.0 / (double)count;
    }
    return sum;
}

bool variants_make(const struct dex *dex, const struct opponent *opponent, struct arena *arena,
                   struct variants *variants)
{
    const struct format_entry *entry = opponent->entry;
    *variants = (struct variants){opponent->pokemon, entry, dex->generation};
    struct pokemon *base = &variants->base;
    take_fighting_forme(dex, base);
    size_t spreads = base->given.evs ? 0 : MIN(entry->spread_count, VARIANT_SPREADS_MAX);
    size_t items = base->item || base->given.item ? 0 : entry->item_count;
    size_t abilities = base->ability || base->species != entry->species ? 0 : entry->ability_count;
    if (!open_axis(&variants->spreads, spreads, arena) ||
        !open_axis(&variants->items, items, arena) ||
        !open_axis(&variants->abilities, abilities, arena)) {
        return false;
    }
    for (size_t index = 0; index < spreads; index++) {
        variants->spreads.weights[index] = entry->spreads[index].share;
    }
    for (size_t index = 0; index < items; index++) {
        variants->items.weights[index] = entry->items[index].share;
    }
    for (size_t index = 0; index < abilities; index++) {
        variants->abilities.weights[index] = entry->abilities[index].share;
    }
    double covered = scale_axis(&variants->spreads, 0);
    scale_axis(&variants->items, LEAST_SHARE);
    scale_axis(&variants->abilities, LEAST_SHARE);
    variants->coverage = base->given.evs ? 1 : MIN(covered, 1);
    variants->count = variants->spreads.count * variants->items.count * variants->abilities.count;
    return true;
}

double variant_at(const struct variants *variants, size_t number, struct pokemon *pokemon)
{
    const struct format_entry *entry = variants->entry;
    size_t spread = number % variants->spreads.count;
    size_t item = number / variants->spreads.count % variants->items.count;
    size_t ability = number / variants->spreads.count / variants->items.count;
    *pokemon = variants->base;
    if (variants->spreads.is_listed) {
        spread_apply(&entry->spreads[spread], variants->generation, pokemon);
    }
    if (variants->items.is_listed) {
        pokemon->item = entry->items[item].item;
        pokemon->given.item = true;
    }
    if (variants->abilities.is_listed) {
        pokemon->ability = entry->abilities[ability].ability;
    }
    return variants->spreads.weights[spread] * variants->items.weights[item] *
           variants->abilities.weights[ability];
}
