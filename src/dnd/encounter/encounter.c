/* Plays an encounter's fights, and counts how they end. */
#include <math.h>

#include "reckoner/base/text.h"
#include "skirmish.h"

static const struct choice targetings[] = {
    {"inOrder", DND_IN_ORDER},
    {"weakest", DND_WEAKEST},
    {"random", DND_RANDOM},
};
const struct choices dnd_targeting_names = CHOICES("targeting", targetings);

struct creature_tally {
    int64_t drops;
    int64_t hp;
    int64_t dealt;
};

struct tally {
    int defeats[DND_SIDE_COUNT][DND_ROUND_LIMIT];
    int with_a_drop; /* in the party */
    int endings[DND_ROUND_LIMIT];
    struct creature_tally creatures[DND_SIDE_COUNT][DND_SIDE_LIMIT];
};

int dnd_side_size(const struct dnd_side *side)
{
    int size = 0;
    for (size_t index = 0; index < side->count; index++) {
        size += side->entries[index].count;
    }
    return size;
}

/* Returns whether any of the line has dropped. */
static bool count_line(struct creature_tally *tallies, const struct line *line)
{
    bool has_dropped = false;
    for (unsigned place = 0; place < line->count; place++) {
        const struct vitals *end = &line->creatures[place].now;
        tallies[place].drops += end->has_dropped;
        tallies[place].hp += end->hp;
        tallies[place].dealt += end->dealt;
        has_dropped |= end->has_dropped;
    }
    return has_dropped;
}

static void count_fight(struct tally *tally, const struct skirmish *skirmish)
{
    for (enum dnd_side_id side = 0; side < DND_SIDE_COUNT; side++) {
        bool has_dropped = count_line(tally->creatures[side], &skirmish->lines[side]);
        tally->with_a_drop += has_dropped && side == DND_PARTY;
        tally->defeats[side][skirmish->round - 1] += !skirmish->lines[side].up;
    }
    tally->endings[skirmish->round - 1]++;
}

/* Returns half the width of the 95% Wilson interval of a share of `count` trials. */
static double wilson_margin(double share, double count)
{
    const double z = 1.96;
    return z * sqrt(share * (1 - share) / count + z * z / (4 * count * count)) /
           (1 + z * z / count);
}

static void report_line(struct workspace *work, const struct line *line,
                        const struct creature_tally *tallies, double fights,
                        struct dnd_creature_outcome *rows)
{
    int copy = 0;
    for (unsigned place = 0; rows && place < line->count; place++) {
        const struct troop *troop = line->creatures[place].troop;
        copy = place > 0 && line->creatures[place - 1].troop == troop ? copy + 1 : 1;
        rows[place] = (struct dnd_creature_outcome){
            .name = troop->entry->count > 1 ? text_format(work->arena, "%s #%d", troop->name, copy)
                                            : troop->name,
            .ac = troop->target.toughness.ac,
            .hp = troop->target.toughness.hp,
            .drop_chance = (double)tallies[place].drops / fights,
            .mean_hp = (double)tallies[place].hp / fights,
            .mean_damage = (double)tallies[place].dealt / fights,
        };
    }
}

static void report_verdicts(const struct tally *tally, struct dnd_encounter_outcome *outcome)
{
    double fights = outcome->fights;
    int wins = 0;
    int losses = 0;
    for (int index = 0; index < DND_ROUND_LIMIT; index++) {
        wins += tally->defeats[DND_MONSTERS][index];
        losses += tally->defeats[DND_PARTY][index];
        outcome->by_round[index] =
            (struct dnd_round_odds){index + 1, wins / fights, losses / fights};
        outcome->round_count = tally->endings[index] > 0 ? (size_t)index + 1 : outcome->round_count;
    }
    outcome->win_chance = wins / fights;
    outcome->loss_chance = losses / fights;
    outcome->undecided_chance = (fights - wins - losses) / fights;
    outcome->margin = wilson_margin(outcome->win_chance, fights);
    outcome->drop_chance = tally->with_a_drop / fights;
}

static void report(struct workspace *work, const struct skirmish *skirmish,
                   const struct tally *tally, struct dnd_encounter_outcome *outcome)
{
    double fights = outcome->fights;
    report_verdicts(tally, outcome);
    struct distribution rounds;
    double *pmf = distribution_make(work, 1, DND_ROUND_LIMIT, &rounds);
    for (size_t index = 0; pmf && index < rounds.count; index++) {
        pmf[index] = tally->endings[index] / fights;
    }
    outcome->rounds = distribution_summarise(distribution_trim(rounds));
    for (enum dnd_side_id side = 0; side < DND_SIDE_COUNT; side++) {
        const struct line *line = &skirmish->lines[side];
        outcome->sides[side].count = line->count;
        outcome->sides[side].rows =
            workspace_alloc(work, line->count, sizeof(struct dnd_creature_outcome));
        report_line(work, line, tally->creatures[side], fights, outcome->sides[side].rows);
    }
}

static void note_sampling(struct dnd_encounter_outcome *outcome, struct arena *arena)
{
    struct text fights = text_make(arena);
    text_add_grouped(&fights, outcome->fights);
    notes_add(&outcome->remarks.notes, arena, "sampled",
              "These figures are sampled, not exact: in %s fight%s, the chance to win has a margin "
              "of ± %s points, at 95%% confidence.",
              text_string(&fights), outcome->fights == 1 ? "" : "s",
              text_rounded(arena, 100 * outcome->margin, dnd_margin_decimals(outcome->margin)));
}

bool dnd_sample_encounter(struct dnd_calculation *calculation,
                          const struct dnd_encounter *encounter,
                          struct dnd_encounter_outcome *outcome)
{
    struct workspace *work = &calculation->work;
    struct muster muster = {encounter};
    struct dnd_remarks of_troops = {0};
    unsigned underflow = underflow_begin();
    struct skirmish *skirmish =
        muster_troops(calculation, &muster, &of_troops) ? skirmish_make(work, &muster) : NULL;
    if (skirmish) {
        muster_remark(work, &muster, &of_troops);
    }
    struct tally tally = {0};
    for (; skirmish && outcome->fights < encounter->fights && skirmish_play(skirmish);
         outcome->fights++) {
        count_fight(&tally, skirmish);
    }
    underflow_end(underflow);
    if (!skirmish || work->failed) {
        return false;
    }
    report(work, skirmish, &tally, outcome);
    outcome->difficulty = muster_difficulty(&muster);
    outcome->remarks.assumptions = of_troops.assumptions;
    outcome->remarks.assumption_count = of_troops.assumption_count;
    note_sampling(outcome, work->arena);
    notes_add_all(&outcome->remarks.notes, work->arena, &of_troops.notes);
    return !work->failed && !work->arena->failed;
}
