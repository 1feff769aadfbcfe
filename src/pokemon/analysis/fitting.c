/*
 * Stats that no observation ties together are counted apart, for each HP, and the counts
 * multiplied, so the 64^6 spreads are never walked.
 */
#include "fitting.h"

enum {
    UNITS_PER_CHOICE = 15,
    GROUP_STEPS_MAX = TIED_STATS_MAX * EV_STEPS_MAX,
};

/* Unknown stats that are tied together, with the tables that read them. */
struct group {
    unsigned stats;
    const struct evidence *tables[OBSERVATIONS_MAX];
    size_t table_count;
    int least_steps[EV_STEPS_MAX]; /* by HP step: that any fitting choice of the stats takes */
};

/* The count of one region. */
struct tally {
    struct search *search;
    const struct region *region;
    struct group groups[STAT_COUNT];
    size_t group_count;
    double spreads[EV_STEPS_MAX];  /* that fit, by HP step */
    int least_steps[EV_STEPS_MAX]; /* that any of those takes, with those of HP */
    hp_steps possible;             /* the HP steps at which any fits */
    hp_steps legal;                /* those at which the game allows one that does */
};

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

/* Moves `steps` to the region's next choice of `stats`; false after the last. */
static bool advance(const struct region *region, unsigned stats, int steps[STAT_COUNT])
{
    for (; stats; stats &= stats - 1) {
        int stat = __builtin_ctz(stats);
        if (++steps[stat] <= region->last[stat]) {
            return true;
        }
        steps[stat] = region->first[stat];
    }
    return false;
}

/* Puts `steps` at the region's first choice of `stats`, and returns how many choices it has. */
static size_t start(const struct region *region, unsigned stats, int steps[STAT_COUNT])
{
    size_t choices = 1;
    for (; stats; stats &= stats - 1) {
        int stat = __builtin_ctz(stats);
        steps[stat] = region->first[stat];
        choices *= region->last[stat] - region->first[stat] + 1;
    }
    return choices;
}

/* A group of no stats takes the tables that read no unknown one. */
static void add_group(struct tally *tally, const struct evidence *const *tables, size_t count,
                      unsigned stats)
{
    unsigned unknown = unknown_stats(tally->search);
    struct group *group = &tally->groups[tally->group_count++];
    group->stats = stats;
    for (size_t index = 0; index < count; index++) {
        unsigned varied = tables[index]->stats & unknown;
        if (stats ? (varied & stats) != 0 : varied == 0) {
            group->tables[group->table_count++] = tables[index];
        }
    }
}

static void form_groups(struct tally *tally, const struct evidence *const *tables, size_t count)
{
    unsigned unknown = unknown_stats(tally->search);
    for (unsigned left = unknown; left;) {
        unsigned stats = close_group(tables, count, unknown, left & -left);
        add_group(tally, tables, count, stats);
        left &= ~stats;
    }
    add_group(tally, tables, count, 0);
}

static hp_steps fits_at(const struct group *group, const int steps[STAT_COUNT])
{
    hp_steps fits = UINT64_MAX;
    for (size_t index = 0; index < group->table_count; index++) {
        fits &= evidence_at(group->tables[index], steps);
    }
    return fits;
}

static int total_of(unsigned stats, const int steps[STAT_COUNT])
{
    int total = 0;
    for (; stats; stats &= stats - 1) {
        total += steps[__builtin_ctz(stats)];
    }
    return total;
}

static void find_least_steps(struct group *group, const hp_steps *fits_by_total, int most)
{
    hp_steps settled = 0;
    for (int total = 0; total <= most; total++) {
        for (hp_steps fresh = fits_by_total[total] & ~settled; fresh; fresh &= fresh - 1) {
            group->least_steps[__builtin_ctzll(fresh)] = total;
        }
        settled |= fits_by_total[total];
    }
}

/* Multiplies the tally by the choices of a group that fit. */
static bool count_group(struct tally *tally, struct group *group)
{
    struct search *search = tally->search;
    int steps[STAT_COUNT] = {0};
    size_t choices = start(tally->region, group->stats, steps);
    size_t size = search_size(search, group->stats);
    if (size == 0 ||
        !budget_charge(search->budget, choices * UNITS_PER_CHOICE * (group->table_count + 1))) {
        return false;
    }
    int64_t changes[EV_STEPS_MAX] = {0};
    hp_steps fits_by_total[GROUP_STEPS_MAX] = {0};
    int total = 0;
    do {
        hp_steps fits = fits_at(group, steps);
        count_runs(fits, changes);
        total = total_of(group->stats, steps);
        fits_by_total[total] |= fits;
    } while (advance(tally->region, group->stats, steps));
    find_least_steps(group, fits_by_total, total);

    int64_t fitting = 0;
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        fitting += changes[step];
        tally->spreads[step] *= (double)fitting / (double)size;
        tally->least_steps[step] += group->least_steps[step];
    }
    return true;
}

static void widen(struct interval *range, int evs)
{
    *range = interval_join(*range, (struct interval){evs, evs});
}

/* Takes a step of a stat, with which some spread fits, into the candidate's bounds. */
static void admit(const struct search *search, struct candidate *candidate, int stat, int step,
                  bool is_legal)
{
    int evs = search->first[stat] + step * search->step;
    widen(&candidate->evs[stat], evs);
    if (is_legal) {
        widen(&candidate->legal_evs[stat], evs);
    }
}

static void add_hp_steps(struct tally *tally, struct candidate *candidate)
{
    const struct search *search = tally->search;
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        if (tally->spreads[step] > 0) {
            bool is_legal = tally->least_steps[step] <= search->spare_steps;
            int total = search->known_total + tally->least_steps[step] * search->step;
            candidate->share += tally->spreads[step];
            candidate->least_total = MIN(candidate->least_total, total);
            tally->possible |= (hp_steps)1 << step;
            tally->legal |= (hp_steps)is_legal << step;
            admit(search, candidate, STAT_HP, step, is_legal);
        }
    }
}

/* Fills in, for each total of a group's steps, the HP steps at which the rest leave it room. */
static void find_room(const struct tally *tally, const struct group *group, hp_steps *room)
{
    int most = __builtin_popcount(group->stats) * (EV_STEPS_MAX - 1);
    for (hp_steps left = tally->legal; left; left &= left - 1) {
        int step = __builtin_ctzll(left);
        int rest = tally->least_steps[step] - group->least_steps[step];
        room[MIN(tally->search->spare_steps - rest, most)] |= (hp_steps)1 << step;
    }
    for (int total = most; total > 0; total--) {
        room[total - 1] |= room[total];
    }
}

static void bound_group(const struct tally *tally, const struct group *group,
                        struct candidate *candidate)
{
    hp_steps room[GROUP_STEPS_MAX] = {0};
    find_room(tally, group, room);
    int steps[STAT_COUNT] = {0};
    start(tally->region, group->stats, steps);
    do {
        hp_steps fits = fits_at(group, steps) & tally->possible;
        bool is_legal = fits && (fits & room[total_of(group->stats, steps)]);
        for (unsigned stats = fits ? group->stats : 0; stats; stats &= stats - 1) {
            int stat = __builtin_ctz(stats);
            admit(tally->search, candidate, stat, steps[stat], is_legal);
        }
    } while (advance(tally->region, group->stats, steps));
}

static void add_bounds(const struct tally *tally, struct candidate *candidate)
{
    for (size_t index = 0; index < tally->group_count; index++) {
        bound_group(tally, &tally->groups[index], candidate);
    }
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if (tally->search->counts[stat] == 1) {
            admit(tally->search, candidate, stat, 0, true);
        }
    }
}

bool fitting_add(struct search *search, const struct region *region,
                 const struct evidence *const *tables, size_t count, struct candidate *candidate)
{
    struct tally tally = {search, region};
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        tally.spreads[step] = 1.0 / search->counts[STAT_HP];
        tally.least_steps[step] = step;
    }
    form_groups(&tally, tables, count);
    for (size_t index = 0; index < tally.group_count; index++) {
        if (!count_group(&tally, &tally.groups[index])) {
            return false;
        }
    }
    add_hp_steps(&tally, candidate);
    if (tally.possible) {
        add_bounds(&tally, candidate);
    }
    return true;
}
