/*
 * Joins the observations' tables. Stats that no observation ties together are counted apart, for
 * each HP, and the counts multiplied, so the 64^6 spreads are never walked.
 */
#include <limits.h>

#include "evidence.h"
#include "regions.h"

_Static_assert((int)OBSERVATIONS_MAX <= RANKINGS_MAX, "each observation has a ranking");

enum {
    UNITS_PER_CHOICE = 15,
    UNITS_PER_REGION = 2000,
    UNITS_PER_CANDIDATE = 4000,
    GROUP_STEPS_MAX = TIED_STATS_MAX * EV_STEPS_MAX,
};

/* A nature counts only through the stats that were read, so most natures share a table. */
struct drawer {
    struct evidence tables[NATURE_COUNT];
    const struct nature *natures[NATURE_COUNT];
    size_t count;
};

/* The search of one nature and outfit. */
struct weighing {
    struct search *search;
    const struct inquiry *inquiry;
    struct drawer (*drawers)[STAT_COUNT]; /* by observation and `highest_stat` */
    struct candidate *candidate;
    struct lineup *lineups; /* by observation */
    struct recollection recollections[OBSERVATIONS_MAX];
};

/* The count of one region. */
struct tally {
    const struct region *region;
    double spreads[EV_STEPS_MAX];            /* that fit, by HP step */
    int least_steps[EV_STEPS_MAX];           /* that the other stats of any of those take */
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
                                           const struct lineup *lineup,
                                           struct recollection *recollection)
{
    const struct pokemon *opponent = &lineup->pokemon[observation_role(observation)];
    for (size_t index = 0; index < drawer->count; index++) {
        if (act_alike(drawer->natures[index], opponent->nature, drawer->tables[index].stats)) {
            return &drawer->tables[index];
        }
    }
    struct evidence *table = &drawer->tables[drawer->count];
    drawer->natures[drawer->count++] = opponent->nature;
    return evidence_gather(search, observation, lineup, recollection, table) ? table : NULL;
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

/* Fills `chosen` with the tables that read `group`, or no unknown stat if that is empty. */
static size_t choose_tables(const struct search *search, const struct evidence *const *tables,
                            size_t count, unsigned group, const struct evidence **chosen)
{
    unsigned unknown = unknown_stats(search);
    size_t chosen_count = 0;
    for (size_t index = 0; index < count; index++) {
        unsigned varied = tables[index]->stats & unknown;
        if (group ? (varied & group) != 0 : varied == 0) {
            chosen[chosen_count++] = tables[index];
        }
    }
    return chosen_count;
}

/* Adds to each HP step the fewest steps of a group, `least` or more, with which it fits. */
static void add_least_steps(const hp_steps *fits_by_steps, int least, int most, struct tally *tally)
{
    hp_steps settled = 0;
    for (int steps = least; steps <= most; steps++) {
        for (hp_steps fresh = fits_by_steps[steps] & ~settled; fresh; fresh &= fresh - 1) {
            tally->least_steps[__builtin_ctzll(fresh)] += steps;
        }
        settled |= fits_by_steps[steps];
    }
}

/* Multiplies the tally by the choices of `group` that fit; an empty group takes what reads none. */
static bool count_group(struct search *search, const struct evidence *const *tables, size_t count,
                        unsigned group, struct tally *tally)
{
    const struct evidence *chosen[OBSERVATIONS_MAX];
    size_t chosen_count = choose_tables(search, tables, count, group, chosen);
    int steps[STAT_COUNT] = {0};
    size_t choices = start(tally->region, group, steps);
    size_t size = search_size(search, group);
    if (size == 0 ||
        !budget_charge(search->budget, choices * UNITS_PER_CHOICE * (chosen_count + 1))) {
        return false;
    }
    int64_t changes[EV_STEPS_MAX] = {0};
    hp_steps fits_by_steps[GROUP_STEPS_MAX] = {0};
    int least = GROUP_STEPS_MAX;
    int total = 0;
    do {
        hp_steps fits = UINT64_MAX;
        for (size_t index = 0; index < chosen_count; index++) {
            fits &= evidence_at(chosen[index], steps);
        }
        count_runs(fits, changes);
        total = 0;
        for (unsigned stats = group; stats; stats &= stats - 1) {
            int stat = __builtin_ctz(stats);
            tally->fits[stat][steps[stat]] |= fits;
            total += steps[stat];
        }
        fits_by_steps[total] |= fits;
        least = MIN(least, total);
    } while (advance(tally->region, group, steps));
    add_least_steps(fits_by_steps, least, total, tally);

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

/* Adds a region's spreads to the candidate's. */
static void conclude(const struct search *search, struct tally *tally, struct candidate *candidate)
{
    bool is_first = candidate->share == 0;
    hp_steps possible = 0;
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        candidate->share += tally->spreads[step];
        tally->fits[STAT_HP][step] = (hp_steps)(tally->spreads[step] > 0) << step;
        possible |= tally->fits[STAT_HP][step];
        if (tally->spreads[step] > 0) {
            int total = search->known_total + (step + tally->least_steps[step]) * search->step;
            candidate->least_total = MIN(candidate->least_total, total);
        }
    }
    for (int stat = 0; possible && stat < STAT_COUNT; stat++) {
        int low = tally->region->first[stat];
        int high = tally->region->last[stat];
        while (low < high && !(tally->fits[stat][low] & possible)) {
            low++;
        }
        while (low < high && !(tally->fits[stat][high] & possible)) {
            high--;
        }
        struct ev_range *range = &candidate->evs[stat];
        int min = search->first[stat] + low * search->step;
        int max = search->first[stat] + high * search->step;
        range->min = is_first ? min : MIN(range->min, min);
        range->max = MAX(range->max, max);
    }
}

struct matchup observation_stage(const struct inquiry *inquiry,
                                 const struct observation *observation, size_t outfit,
                                 struct lineup *lineup, struct notes *notes, struct arena *arena)
{
    struct pokemon opponent = stance_apply(&observation->stance, &inquiry->opponent);
    opponent.item = inquiry->items[outfit / inquiry->ability_count];
    opponent.ability = inquiry->abilities[outfit % inquiry->ability_count];
    struct matchup given = {inquiry->dex, observation->attacker ? observation->attacker : &opponent,
                            observation->defender ? observation->defender : &opponent,
                            &observation->field};
    return activation_apply(&given, observation->activations, lineup, notes, arena);
}

/* Returns the opponent as it stands in one observation. */
static struct pokemon *opponent_in(const struct weighing *weighing, size_t index)
{
    return &weighing->lineups[index]
                .pokemon[observation_role(&weighing->inquiry->observations[index])];
}

static bool weigh_region(void *context, const struct region *region)
{
    struct weighing *weighing = context;
    const struct inquiry *inquiry = weighing->inquiry;
    struct search *search = weighing->search;
    const struct evidence *tables[OBSERVATIONS_MAX];
    for (size_t index = 0; index < inquiry->observation_count; index++) {
        opponent_in(weighing, index)->highest_stat = region->highest[index];
        struct drawer *drawer = &weighing->drawers[index][region->highest[index]];
        tables[index] = evidence_for(search, drawer, &inquiry->observations[index],
                                     &weighing->lineups[index], &weighing->recollections[index]);
        if (!tables[index]) {
            return false;
        }
    }
    struct tally tally = {region};
    if (!budget_charge(search->budget, UNITS_PER_REGION) ||
        !count_spreads(search, tables, inquiry->observation_count, &tally)) {
        return false;
    }
    conclude(search, &tally, weighing->candidate);
    return true;
}

static bool weigh(struct weighing *weighing)
{
    const struct search *search = weighing->search;
    int stats[STAT_COUNT][EV_STEPS_MAX];
    struct survey survey = {
        .stats = stats, .budget = search->budget, .visit = weigh_region, .context = weighing};
    for (size_t index = 0; index < weighing->inquiry->observation_count; index++) {
        const struct lineup *lineup = &weighing->lineups[index];
        struct matchup matchup = {search->dex, &lineup->pokemon[ATTACKER],
                                  &lineup->pokemon[DEFENDER], &lineup->field};
        opponent_in(weighing, index)->nature = weighing->candidate->nature;
        survey.rankings[index] =
            ranking_of(&matchup, observation_role(&weighing->inquiry->observations[index]));
    }
    struct pokemon opponent = *opponent_in(weighing, 0);
    struct region whole = {0};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        whole.last[stat] = (uint8_t)(search->counts[stat] - 1);
        for (int step = 0; step < search->counts[stat]; step++) {
            opponent.evs.values[stat] = (int16_t)(search->first[stat] + step * search->step);
            stats[stat][step] = pokemon_stat(&opponent, search->dex->generation, stat);
        }
    }
    return budget_charge(search->budget, UNITS_PER_CANDIDATE) && survey_regions(&survey, &whole);
}

/* Fills in the candidates of one outfit, among those of each nature. */
static bool weigh_outfit(struct search *search, const struct inquiry *inquiry, size_t outfit,
                         struct candidate *all)
{
    struct arena_mark mark = arena_mark(search->arena);
    struct weighing weighing = {search, inquiry};
    weighing.drawers =
        arena_alloc(search->arena, inquiry->observation_count, sizeof *weighing.drawers);
    weighing.lineups = ARENA_ARRAY(search->arena, struct lineup, inquiry->observation_count);
    bool is_weighed = weighing.drawers && weighing.lineups;
    for (size_t index = 0; is_weighed && index < inquiry->observation_count; index++) {
        observation_stage(inquiry, &inquiry->observations[index], outfit, &weighing.lineups[index],
                          NULL, search->arena);
    }
    for (size_t nature = 0; is_weighed && nature < inquiry->nature_count; nature++) {
        struct candidate *candidate = &all[nature * inquiry_outfits(inquiry) + outfit];
        const struct pokemon *opponent = opponent_in(&weighing, 0);
        *candidate = (struct candidate){inquiry->natures[nature], opponent->item,
                                        pokemon_ability(opponent), .least_total = INT_MAX};
        weighing.candidate = candidate;
        is_weighed = weigh(&weighing);
    }
    arena_rewind(search->arena, mark);
    return is_weighed;
}

int inquiry_spare_evs(const struct inquiry *inquiry)
{
    const struct spread *known = &inquiry->opponent.evs;
    int spare =
        inquiry->dex->generation == GENERATION_CHAMPIONS ? CHAMPIONS_POINTS_TOTAL : EV_TOTAL;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        spare -= known->given[stat] ? known->values[stat] : 0;
    }
    return spare;
}

/* Where the known EVs pass the game's limit, the Pokémon is not held to it. */
enum search_outcome infer_spreads(const struct inquiry *inquiry, struct arena *arena,
                                  struct budget *budget, struct candidates *candidates)
{
    struct ev_steps steps = ev_steps_of(inquiry->dex->generation);
    struct search search = {inquiry->dex, arena, budget, steps.step};
    const struct spread *known = &inquiry->opponent.evs;
    int spare = inquiry_spare_evs(inquiry);
    int reach = spare < 0 ? steps.count : MIN(steps.count, spare / steps.step + 1);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        search.first[stat] = known->given[stat] ? known->values[stat] : 0;
        search.counts[stat] = known->given[stat] ? 1 : reach;
        search.known_total += search.first[stat];
    }
    size_t count = inquiry->nature_count * inquiry_outfits(inquiry);
    *candidates = (struct candidates){ARENA_ARRAY(arena, struct candidate, count)};
    for (size_t outfit = 0; outfit < inquiry_outfits(inquiry); outfit++) {
        if (!candidates->items || !weigh_outfit(&search, inquiry, outfit, candidates->items)) {
            return search.is_too_tangled ? SEARCH_TOO_TANGLED : SEARCH_TOO_COSTLY;
        }
    }
    for (size_t index = 0; index < count; index++) {
        const struct candidate *candidate = &candidates->items[index];
        bool is_allowed = spare < 0 || candidate->least_total <= search.known_total + spare;
        candidates->excessive_count += candidate->share > 0 && !is_allowed;
        if (candidate->share > 0 && is_allowed) {
            candidates->items[candidates->count++] = *candidate;
        }
    }
    return SEARCH_DONE;
}
