/* Gathers a fight's outcome from its attacks and its effects. */
#include "rounds.h"

#include "reckoner/base/text.h"

enum {
    UNITS_PER_EXPLAINED_ENTRY = 5000
};

struct evaluation {
    struct dnd_model *model;
    struct dnd_outcome *outcome;
    struct steps *steps; /* NULL unless explaining */
    struct play play;
};

static double share(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

/* Returns how an entry is called in the steps. */
static const char *label(const struct evaluation *evaluation, const char *name, const char *kind,
                         size_t index)
{
    if (name || !evaluation->steps) {
        return name;
    }
    return text_format(evaluation->steps->arena, "%s %zu", kind, index + 1);
}

/* An entry that never lands this way still has a damage that it would deal. */
static double own_mean(struct evaluation *evaluation, size_t index, enum roll_result result)
{
    const struct attack_tally *tally = &evaluation->play.attacks[index];
    if (tally->results[result] > 0) {
        return tally->own_damage[result] / tally->results[result];
    }
    struct blow_kind kind = {.crit = result == ROLL_CRIT};
    return aim_blow(&evaluation->model->engagement.aims[index], kind)->mean;
}

/* Sums the textbook's terms into the mean of one roll. */
static double sum_terms(struct evaluation *evaluation, size_t index, const char *name)
{
    struct steps *steps = evaluation->steps;
    const struct attack_tally *tally = &evaluation->play.attacks[index];
    const struct dnd_attack_outcome *attack = &evaluation->outcome->attacks[index];
    steps_add(steps, "hitChance", attack->hit_chance, "%s: chance to hit AC %d, crits included",
              name, evaluation->model->setting->target.toughness.ac);
    steps_add(steps, "critChance", attack->crit_chance, "%s: chance to crit", name);

    double plain_chance = share(tally->results[ROLL_HIT], tally->rolls);
    double mean = plain_chance * attack->mean_on_hit;
    steps_add(steps, "hit", mean, "%s: hit term, %.6g × %.6g = %.6g", name, plain_chance,
              attack->mean_on_hit, mean);
    double term = attack->crit_chance * attack->mean_on_crit;
    mean += term;
    steps_add(steps, "crit", mean, "%s: crit term, %.6g × %.6g = %.6g", name, attack->crit_chance,
              attack->mean_on_crit, term);

    const struct aim *aim = &evaluation->model->engagement.aims[index];
    if (aim->miss->mean > 0) {
        bool grazes = aim->attack->entry->graze > 0;
        term = attack->miss_chance * aim->miss->mean;
        mean += term;
        steps_add(steps, grazes ? "graze" : "miss", mean, "%s: %s on a miss, %.6g × %.6g = %.6g",
                  name, grazes ? "Graze" : "half", attack->miss_chance, aim->miss->mean, term);
    }
    if (aim->attack->has_effect) {
        bool is_save = aim->attack->entry->save;
        const struct effect_tally *uses = &evaluation->play.effects[aim->attack->effect];
        double chance = share(uses->on_first + uses->on_others, tally->rolls);
        double each = evaluation->model->engagement.effects[aim->attack->effect].mean;
        term = chance * each;
        mean += term;
        steps_add(steps, is_save ? "saveOnHit" : "followUp", mean,
                  "%s: the %s after a hit, %.6g × %.6g = %.6g", name,
                  is_save ? "save" : "follow-up", chance, each, term);
    }
    if (tally->rider_damage != 0) {
        term = share(tally->rider_damage, tally->rolls);
        mean += term;
        steps_add(steps, "riders", mean, "%s: riders add %.6g a roll", name, term);
    }
    return mean;
}

static double report_attack(struct evaluation *evaluation, size_t index)
{
    const struct attack_tally *tally = &evaluation->play.attacks[index];
    struct dnd_attack_outcome *attack = &evaluation->outcome->attacks[index];
    *attack = (struct dnd_attack_outcome){
        .name = evaluation->model->routine->attacks[index].name,
        .hit_chance = share(tally->results[ROLL_HIT] + tally->results[ROLL_CRIT], tally->rolls),
        .crit_chance = share(tally->results[ROLL_CRIT], tally->rolls),
        .miss_chance = share(tally->results[ROLL_MISS], tally->rolls),
        .mean_on_hit = own_mean(evaluation, index, ROLL_HIT),
        .mean_on_crit = own_mean(evaluation, index, ROLL_CRIT),
    };
    const char *name = label(evaluation, attack->name, "Attack", index);
    double rolls = tally->rolls / evaluation->model->setting->rounds;
    attack->mean = sum_terms(evaluation, index, name);
    attack->dpr = attack->mean * rolls;
    steps_add_factor(evaluation->steps, "rolls", rolls, attack->dpr,
                     "%s: × %.6g, its rolls a round", name, rolls);
    return attack->dpr;
}

static void report_effect(struct evaluation *evaluation, size_t index, const char *name,
                          struct dnd_effect_outcome *outcome)
{
    struct steps *steps = evaluation->steps;
    const struct effect_aim *aim = &evaluation->model->engagement.effects[index];
    const struct dnd_save *save = aim->effect->save;
    if (save) {
        outcome->fail_chance = aim->save.odds.failure;
        steps_add(steps, "failChance", outcome->fail_chance, "%s: chance to fail a DC %d %s save",
                  name, save->dc, dnd_ability_title(save->ability));
    }
    outcome->mean = aim->mean;
    steps_add(steps, save ? "save" : "automatic", outcome->mean,
              "%s: mean damage of one use to one target", name);
    int rounds = evaluation->model->setting->rounds;
    const struct effect_tally *tally = &evaluation->play.effects[index];
    double uses = (tally->on_first + tally->on_others) / rounds;
    outcome->dpr = outcome->mean * uses;
    steps_add_factor(steps, "uses", uses, outcome->dpr, "%s: × %.6g, its %s a round", name, uses,
                     save ? "targets" : "uses");
    evaluation->outcome->dpr += outcome->dpr;
    evaluation->outcome->first_target_dpr += outcome->mean * tally->on_first / rounds;
    evaluation->outcome->targets = MAX(evaluation->outcome->targets, aim->effect->targets);
}

/* Parts the `dpr` of an attack between the first target and the others. */
static void count_targets(struct evaluation *evaluation, size_t index, double dpr)
{
    const struct dnd_model *model = evaluation->model;
    const struct prepared_attack *attack = &model->prepared.attacks[index];
    struct dnd_outcome *outcome = evaluation->outcome;
    if (attack->entry->at_other_target) {
        outcome->targets = MAX(outcome->targets, 1 + attack->entry->count);
        return;
    }
    outcome->first_target_dpr += dpr;
    if (attack->has_effect && model->prepared.effects[attack->effect].at_other_target) {
        outcome->targets = MAX(outcome->targets, 2);
        outcome->first_target_dpr -= model->engagement.effects[attack->effect].mean *
                                     evaluation->play.effects[attack->effect].on_others /
                                     model->setting->rounds;
    }
}

static void report_entries(struct evaluation *evaluation)
{
    const struct dnd_routine *routine = evaluation->model->routine;
    struct dnd_outcome *outcome = evaluation->outcome;
    outcome->targets = 1;
    for (size_t index = 0; index < routine->attack_count; index++) {
        double dpr = report_attack(evaluation, index);
        outcome->dpr += dpr;
        count_targets(evaluation, index, dpr);
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        outcome->riders[index].name = routine->riders[index].name;
        outcome->riders[index].mean_uses = evaluation->play.rider_uses[index];
    }
    for (size_t index = 0; index < routine->save_count; index++) {
        struct dnd_effect_outcome *save = &outcome->saves[index];
        save->name = routine->saves[index].name;
        report_effect(evaluation, index, label(evaluation, save->name, "Save", index), save);
    }
    for (size_t index = 0; index < routine->automatic_count; index++) {
        struct dnd_effect_outcome *automatic = &outcome->automatic[index];
        automatic->name = routine->automatic[index].name;
        const char *name = label(evaluation, automatic->name, "Automatic", index);
        report_effect(evaluation, routine->save_count + index, name, automatic);
    }
    steps_add(evaluation->steps, "dpr", outcome->dpr, "Damage per round: the sum of the entries");
}

static void report_round_means(struct evaluation *evaluation)
{
    for (int round = 1; round <= evaluation->model->setting->rounds; round++) {
        evaluation->outcome->by_round[round - 1] =
            (struct dnd_round_outcome){round, evaluation->play.round_means[round]};
    }
}

static int64_t at_most(int64_t value, const void *limit)
{
    return MIN(value, *(const int *)limit);
}

/* Damage past `hp` makes no odds to a kill, and leaving it out keeps the sums short. */
static struct distribution add_up_to(struct workspace *work, struct distribution left,
                                     struct distribution right, int hp)
{
    struct distribution sum = distribution_add(work, left, right);
    return distribution_max(sum) > hp ? distribution_map(work, sum, at_most, &hp) : sum;
}

/* Where nothing but the first target's total matters, it is summed from what has been played. */
static void sum_kill_chances(struct evaluation *evaluation, int hp,
                             double chances[DND_ROUND_LIMIT + 1])
{
    struct dnd_model *model = evaluation->model;
    const struct play *play = &evaluation->play;
    struct stretch parts[DND_ROUND_LIMIT + 2 * DND_EFFECT_LIMIT];
    size_t count = play->stretch_count;
    memcpy(parts, play->stretches, count * sizeof *parts);
    for (uint32_t left = model->free_effects; left; left &= left - 1) {
        struct effect_aim *aim = &model->engagement.effects[__builtin_ctz(left)];
        parts[count++] = (struct stretch){aim->effect->timing.rounds, effect_in_a_round(aim, 1)};
    }

    struct distribution so_far = distribution_point(0);
    for (int round = 1; round <= model->setting->rounds; round++) {
        for (size_t index = 0; index < count; index++) {
            if (parts[index].rounds & DND_BIT(round)) {
                so_far = add_up_to(model->work, so_far, parts[index].damage, hp);
            }
        }
        struct distribution taken = distribution_add(model->work, so_far, play->carried[round]);
        chances[round] = distribution_at_least(taken, hp);
    }
}

/* Tells whether the target's traits, or damage to others, part a kill from the played total. */
static bool needs_each_blow(const struct dnd_model *model)
{
    const struct dnd_toughness *target = &model->setting->target.toughness;
    bool is_needed = target->regeneration.amount > 0 || target->undead_fortitude;
    for (size_t index = 0; index < model->prepared.effect_count; index++) {
        const struct prepared_effect *effect = &model->prepared.effects[index];
        is_needed |=
            effect->at_other_target || (effect->targets > 1 && !model_is_free(model, index));
    }
    for (size_t index = 0; index < model->routine->attack_count; index++) {
        is_needed |= model->routine->attacks[index].at_other_target;
    }
    return is_needed;
}

static void report_kill_chances(struct evaluation *evaluation, int hp)
{
    double chances[DND_ROUND_LIMIT + 1] = {0};
    if (needs_each_blow(evaluation->model)) {
        rounds_find_kills(evaluation->model, chances);
    } else {
        sum_kill_chances(evaluation, hp, chances);
    }
    for (int round = 1; round <= evaluation->model->setting->rounds; round++) {
        evaluation->outcome->by_round[round - 1].has_kill_chance = true;
        evaluation->outcome->by_round[round - 1].kill_chance = chances[round];
    }
}

static struct distribution add_stretch(struct workspace *work, struct distribution total,
                                       struct stretch stretch)
{
    int times = __builtin_popcount(stretch.rounds);
    return distribution_add(work, total, distribution_repeat(work, stretch.damage, times));
}

static struct distribution total_damage(struct evaluation *evaluation)
{
    struct dnd_model *model = evaluation->model;
    const struct play *play = &evaluation->play;
    struct distribution total = play->carried[model->setting->rounds];
    for (size_t index = 0; index < play->stretch_count; index++) {
        total = add_stretch(model->work, total, play->stretches[index]);
    }
    for (uint32_t left = model->free_effects; left; left &= left - 1) {
        struct effect_aim *aim = &model->engagement.effects[__builtin_ctz(left)];
        const struct prepared_effect *effect = aim->effect;
        if (effect->timing.rounds) {
            struct stretch stretch = {effect->timing.rounds,
                                      effect_in_a_round(aim, effect->targets)};
            total = add_stretch(model->work, total, stretch);
        }
    }
    return total;
}

struct dnd_means dnd_model_means(struct dnd_model *model, int ac)
{
    struct play play = {0};
    unsigned underflow = underflow_begin();
    rounds_play(model, ac, false, &play);
    underflow_end(underflow);
    double total = 0;
    double burst = 0;
    for (int round = 1; round <= model->setting->rounds; round++) {
        total += play.round_means[round];
        burst = MAX(burst, play.round_means[round]);
    }
    return (struct dnd_means){total / model->setting->rounds, burst};
}

static bool make_room(struct workspace *work, const struct dnd_fight *fight,
                      struct dnd_outcome *outcome)
{
    const struct dnd_setting *setting = &fight->setting;
    outcome->attack_count = fight->routine.attack_count;
    outcome->rider_count = fight->routine.rider_count;
    outcome->save_count = fight->routine.save_count;
    outcome->automatic_count = fight->routine.automatic_count;
    outcome->round_count = (size_t)setting->rounds;
    if (setting->has_ac_range) {
        outcome->ac_count = (size_t)(setting->ac_range[1] - setting->ac_range[0]) + 1;
    }
    outcome->attacks = workspace_alloc(work, outcome->attack_count, sizeof *outcome->attacks);
    outcome->riders = workspace_alloc(work, outcome->rider_count, sizeof *outcome->riders);
    outcome->saves = workspace_alloc(work, outcome->save_count, sizeof *outcome->saves);
    outcome->automatic =
        workspace_alloc(work, outcome->automatic_count, sizeof *outcome->automatic);
    outcome->by_round = workspace_alloc(work, outcome->round_count, sizeof *outcome->by_round);
    outcome->by_ac = workspace_alloc(work, outcome->ac_count, sizeof *outcome->by_ac);
    return !work->failed;
}

bool dnd_evaluate(struct dnd_calculation *calculation, const struct dnd_fight *fight,
                  struct dnd_outcome *outcome)
{
    struct workspace *work = &calculation->work;
    const struct dnd_toughness *target = &fight->setting.target.toughness;
    struct dnd_model *model = dnd_model_make(calculation, &fight->setting, &fight->routine);
    if (!model || !make_room(work, fight, outcome)) {
        return false;
    }
    struct evaluation evaluation = {model, outcome, fight->explain ? &outcome->steps : NULL};
    if (fight->explain) {
        outcome->steps.arena = work->arena;
        workspace_charge(work, (outcome->attack_count + model->prepared.effect_count) *
                                   UNITS_PER_EXPLAINED_ENTRY);
    }

    unsigned underflow = underflow_begin();
    rounds_play(model, target->ac, true, &evaluation.play);
    outcome->distribution = distribution_summarise(total_damage(&evaluation));
    report_entries(&evaluation);
    report_round_means(&evaluation);
    if (target->hp > 0) {
        report_kill_chances(&evaluation, target->hp);
    }
    underflow_end(underflow);

    for (size_t index = 0; index < outcome->ac_count; index++) {
        int ac = fight->setting.ac_range[0] + (int)index;
        outcome->by_ac[index] = (struct dnd_ac_outcome){ac, dnd_model_means(model, ac).dpr};
    }
    return !work->failed && !work->arena->failed;
}
