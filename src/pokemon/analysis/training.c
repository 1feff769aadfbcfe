#include "reckoner/pokemon/training.h"

#include <stdlib.h>
#include <string.h>

struct ev_steps ev_steps_of(int generation)
{
    return generation == GENERATION_CHAMPIONS ? (struct ev_steps){1, CHAMPIONS_POINTS_MAX + 1}
                                              : (struct ev_steps){4, EV_STEPS_MAX};
}

struct pokemon stance_apply(const struct stance *stance, const struct pokemon *pokemon)
{
    struct pokemon standing = *pokemon;
    standing.boosts = stance->given.boosts ? stance->boosts : pokemon->boosts;
    standing.status = stance->given.status ? stance->status : pokemon->status;
    standing.dynamax = stance->given.dynamax ? stance->dynamax : pokemon->dynamax;
    standing.boosted_stat =
        stance->given.boosted_stat ? stance->boosted_stat : pokemon->boosted_stat;
    if (stance->given.tera_type) {
        standing.tera_type = stance->tera_type;
        standing.is_terastallized = true;
    }
    if (stance->given.is_terastallized) {
        standing.is_terastallized = stance->is_terastallized;
    }
    if (stance->given.ability_on) {
        standing.ability_on = stance->ability_on;
        standing.given.ability_on = true;
    }
    return standing;
}

static int compare_natures(const void *first, const void *second)
{
    return strcmp((*(const struct nature *const *)first)->name,
                  (*(const struct nature *const *)second)->name);
}

size_t natures_by_name(const struct dex *dex, const struct nature *natures[NATURE_COUNT])
{
    size_t count = MIN(dex->natures.count, NATURE_COUNT);
    for (size_t index = 0; index < count; index++) {
        natures[index] = dex->natures.entries[index].record;
    }
    qsort(natures, count, sizeof *natures, compare_natures);
    return count;
}

void note_unequal_levels(const struct pokemon *one, const struct pokemon *other,
                         struct notes *notes, struct arena *arena)
{
    const struct pokemon *higher = one->level > other->level ? one : other;
    const struct pokemon *lower = higher == one ? other : one;
    if (higher->level == LEVEL_MAX && !higher->given.level && lower->level < LEVEL_MAX) {
        notes_add(
            notes, arena, "assumed",
            "%s is taken at level 100, though %s is level %d. Set its `level`, or a `format`.",
            higher->species->name, lower->species->name, lower->level);
    }
}
