/* What /solve says where no spread will do: which natures would, and the nearest miss. */
#include "reckoner/api/service.h"
#include "solve.h"

enum {
    /* Each search for advice has this much, or less if the default budget would not last. */
    UNITS_FOR_ADVICE = 60 * 1000 * 1000,
    UNITS_FOR_THE_REST = 5 * 1000 * 1000,
};

/*
 * Advice is left out where it costs more than an allowance that is the same in every run, so that
 * the reply is too. If the run itself cannot pay that much, it is spent as by any other step.
 */
struct allowance {
    struct budget budget;
    uint64_t granted;
    bool is_cut_short; /* by the run's own budget */
};

static struct allowance allow(const struct call *call, uint64_t left_at_start)
{
    uint64_t used = left_at_start - call->budget->left + UNITS_FOR_THE_REST;
    uint64_t due = MIN(UNITS_FOR_ADVICE, DEFAULT_WORK_LIMIT - MIN(used, DEFAULT_WORK_LIMIT));
    uint64_t granted = MIN(due, call->budget->left);
    return (struct allowance){{granted}, granted, granted < due};
}

static void settle(struct call *call, const struct allowance *allowance)
{
    budget_charge(call->budget, allowance->granted - allowance->budget.left);
    call->budget->spent |= allowance->budget.spent && allowance->is_cut_short;
}

static bool was_tried(const struct regimen *regimen, const struct nature *nature)
{
    bool was = false;
    for (size_t index = 0; index < regimen->nature_count; index++) {
        was |= regimen->natures[index] == nature;
    }
    return was;
}

static void try_other_natures(struct call *call, const struct regimen *regimen,
                              struct budget *budget, struct advice *advice)
{
    struct regimen others = *regimen;
    size_t count = natures_by_name(regimen->dex, others.natures);
    others.nature_count = 0;
    for (size_t index = 0; index < count; index++) {
        if (!was_tried(regimen, others.natures[index])) {
            others.natures[others.nature_count++] = others.natures[index];
        }
    }
    int totals[NATURE_COUNT];
    advice->has_others = solve_each_nature(&others, call->arena, budget, totals) == SEARCH_DONE;
    for (size_t index = 0; advice->has_others && index < others.nature_count; index++) {
        if (totals[index] < 0) {
            continue;
        }
        advice->others[advice->other_count++] = others.natures[index];
        if (!advice->cheapest || totals[index] < advice->lowest_total) {
            advice->cheapest = others.natures[index];
            advice->lowest_total = totals[index];
        }
    }
}

static struct near_miss *find_nearest(struct call *call, const struct regimen *regimen,
                                      struct budget *budget)
{
    struct near_miss *miss = ARENA_NEW(call->arena, struct near_miss);
    if (!miss || solve_nearly(regimen, call->arena, budget, &miss->solution) != SEARCH_DONE) {
        return NULL;
    }
    miss->goal_count = regimen->goal_count;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        miss->evs.values[stat] = miss->solution.pokemon.evs.values[stat];
    }
    return miss;
}

void solve_advise(struct call *call, const struct regimen *regimen, uint64_t left_at_start,
                  struct advice *advice)
{
    for (; advice->tried_count < regimen->nature_count; advice->tried_count++) {
        advice->tried[advice->tried_count] = regimen->natures[advice->tried_count];
    }
    struct allowance allowance = allow(call, left_at_start);
    try_other_natures(call, regimen, &allowance.budget, advice);
    settle(call, &allowance);
    allowance = allow(call, left_at_start);
    advice->nearest = find_nearest(call, regimen, &allowance.budget);
    settle(call, &allowance);
}
