/* Weighs each nature and outfit against the observations, region by region. */
#include <limits.h>

#include "fitting.h"

_Static_assert((int)OBSERVATIONS_MAX <= RANKINGS_MAX, "each observation has a ranking");

enum {
    UNITS_PER_REGION = 2000,
    UNITS_PER_CANDIDATE = 4000,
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
    return budget_charge(search->budget, UNITS_PER_REGION) &&
           fitting_add(search, region, tables, inquiry->observation_count, weighing->candidate);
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
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            candidate->evs[stat] = EMPTY_INTERVAL;
            candidate->legal_evs[stat] = EMPTY_INTERVAL;
        }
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
    search.spare_steps = spare < 0 ? STAT_COUNT * steps.count : spare / steps.step;
    int reach = MIN(steps.count, search.spare_steps + 1);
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
