/*
 * Joins the observations' tables. Stats that no observation ties together are counted apart, for
 * each HP, and the counts multiplied, so the 64^6 spreads are never walked.
 */
#include "evidence.h"

enum {
    UNITS_PER_CHOICE = 30,
    UNITS_PER_CANDIDATE = 5000,
};

/* A nature counts only through the stats that were read, so most natures share a table. */
struct drawer {
    struct evidence tables[NATURE_COUNT];
    const struct nature *natures[NATURE_COUNT];
    size_t count;
};

struct tally {
    double spreads[EV_STEPS_MAX];            /* that fit, by HP step */
    hp_steps fits[STAT_COUNT][EV_STEPS_MAX]; /* the HP steps with which each step of a stat fits */
};

static int effect_on(const struct nature *nature, int stat)
{
    return (nature->plus == stat) - (nature->minus == stat);
}

static bool act_alike(const struct nature *first, const struct nature *second, unsigned stats)
{
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if ((stats >> stat & 1) && effect_on(first, stat) != effect_on(second, stat)) {
            return false;
        }
    }
    return true;
}

static const struct evidence *evidence_for(struct search *search, struct drawer *drawer,
                                           const struct observation *observation,
                                           const struct pokemon *opponent)
{
    for (size_t index = 0; index < drawer->count; index++) {
        if (act_alike(drawer->natures[index], opponent->nature, drawer->tables[index].stats)) {
            return &drawer->tables[index];
        }
    }
    struct evidence *table = &drawer->tables[drawer->count];
    drawer->natures[drawer->count++] = opponent->nature;
    return evidence_gather(search, observation, opponent, table) ? table : NULL;
}

static unsigned unknown_stats(const struct search *search)
{
    unsigned stats = 0;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        stats |= (unsigned)(search->counts[stat] > 1) << stat;
    }
    return stats;
}

/* Returns the unknown stats that observations tie to those of `group`, however indirectly. */
static unsigned close_group(const struct evidence *const *tables, size_t count, unsigned unknown,
                            unsigned group)
{
    for (size_t pass = 0; pass < count; pass++) {
        for (size_t index = 0; index < count; index++) {
            if (tables[index]->stats & group) {
                group |= tables[index]->stats & unknown;
            }
        }
    }
    return group;
}

/* Adds one to the count of each HP step in `fits`, as differences between neighbouring steps. */
static void count_runs(hp_steps fits, int64_t changes[EV_STEPS_MAX])
{
    for (hp_steps edges = fits ^ fits << 1; edges; edges &= edges - 1) {
        int step = __builtin_ctzll(edges);
        changes[step] += fits >> step & 1 ? 1 : -1;
    }
}

/* Multiplies the tally by the choices of `group` that fit; an empty group takes what reads none. */
static bool count_group(struct search *search, const struct evidence *const *tables, size_t count,
                        unsigned group, struct tally *tally)
{
    size_t size = search_size(search, group);
    if (size == 0 || !budget_charge(search->budget, size * UNITS_PER_CHOICE * count)) {
        return false;
    }
    unsigned unknown = unknown_stats(search);
    int64_t changes[EV_STEPS_MAX] = {0};
    int steps[STAT_COUNT] = {0};
    do {
        hp_steps fits = UINT64_MAX;
        for (size_t index = 0; index < count; index++) {
            unsigned varied = tables[index]->stats & unknown;
            bool is_of_group = group ? (varied & group) != 0 : varied == 0;
            if (is_of_group) {
                fits &= evidence_at(tables[index], steps);
            }
        }
        count_runs(fits, changes);
        for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
            tally->fits[stat][steps[stat]] |= group >> stat & 1 ? fits : 0;
        }
    } while (search_advance(search, group, steps));

    int64_t fitting = 0;
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        fitting += changes[step];
        tally->spreads[step] *= (double)fitting / (double)size;
    }
    return true;
}

static bool count_spreads(struct search *search, const struct evidence *const *tables, size_t count,
                          struct tally *tally)
{
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        tally->spreads[step] = 1.0 / search->counts[STAT_HP];
    }
    unsigned unknown = unknown_stats(search);
    for (unsigned left = unknown; left;) {
        unsigned group = close_group(tables, count, unknown, left & -left);
        if (!count_group(search, tables, count, group, tally)) {
            return false;
        }
        left &= ~group;
    }
    return count_group(search, tables, count, 0, tally);
}

static void conclude(const struct search *search, struct tally *tally, struct candidate *candidate)
{
    hp_steps possible = 0;
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        candidate->share += tally->spreads[step];
        tally->fits[STAT_HP][step] = (hp_steps)(tally->spreads[step] > 0) << step;
        possible |= tally->fits[STAT_HP][step];
    }
    for (int stat = 0; possible && stat < STAT_COUNT; stat++) {
        int low = 0;
        int high = search->counts[stat] - 1;
        while (low < high && !(tally->fits[stat][low] & possible)) {
            low++;
        }
        while (low < high && !(tally->fits[stat][high] & possible)) {
            high--;
        }
        candidate->evs[stat] = (struct ev_range){search->first[stat] + low * search->step,
                                                 search->first[stat] + high * search->step};
    }
}

static bool weigh(struct search *search, const struct inquiry *inquiry, struct drawer *drawers,
                  struct candidate *candidate)
{
    struct pokemon opponent = inquiry->opponent;
    opponent.nature = candidate->nature;
    opponent.item = candidate->item;
    const struct evidence *tables[OBSERVATIONS_MAX];
    for (size_t index = 0; index < inquiry->observation_count; index++) {
        tables[index] =
            evidence_for(search, &drawers[index], &inquiry->observations[index], &opponent);
        if (!tables[index]) {
            return false;
        }
    }
    struct tally tally = {0};
    if (!budget_charge(search->budget, UNITS_PER_CANDIDATE) ||
        !count_spreads(search, tables, inquiry->observation_count, &tally)) {
        return false;
    }
    conclude(search, &tally, candidate);
    return true;
}

/* Fills in the candidates of one item, which stand `item_count` apart. */
static bool weigh_item(struct search *search, const struct inquiry *inquiry, size_t item,
                       struct candidate *all)
{
    struct arena_mark mark = arena_mark(search->arena);
    struct drawer *drawers = ARENA_ARRAY(search->arena, struct drawer, inquiry->observation_count);
    bool is_weighed = drawers != NULL;
    for (size_t nature = 0; is_weighed && nature < inquiry->nature_count; nature++) {
        struct candidate *candidate = &all[nature * inquiry->item_count + item];
        *candidate = (struct candidate){inquiry->natures[nature], inquiry->items[item]};
        is_weighed = weigh(search, inquiry, drawers, candidate);
    }
    arena_rewind(search->arena, mark);
    return is_weighed;
}

enum search_outcome infer_spreads(const struct inquiry *inquiry, struct arena *arena,
                                  struct budget *budget, struct candidates *candidates)
{
    struct ev_steps steps = ev_steps_of(inquiry->dex->generation);
    struct search search = {inquiry->dex, arena, budget, steps.step};
    const struct spread *known = &inquiry->opponent.evs;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        search.first[stat] = known->given[stat] ? known->values[stat] : 0;
        search.counts[stat] = known->given[stat] ? 1 : steps.count;
    }
    size_t count = inquiry->nature_count * inquiry->item_count;
    *candidates = (struct candidates){ARENA_ARRAY(arena, struct candidate, count)};
    for (size_t item = 0; item < inquiry->item_count; item++) {
        if (!candidates->items || !weigh_item(&search, inquiry, item, candidates->items)) {
            return search.is_too_tangled ? SEARCH_TOO_TANGLED : SEARCH_TOO_COSTLY;
        }
    }
    for (size_t index = 0; index < count; index++) {
        if (candidates->items[index].share > 0) {
            candidates->items[candidates->count++] = candidates->items[index];
        }
    }
    return SEARCH_DONE;
}
