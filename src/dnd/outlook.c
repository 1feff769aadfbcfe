#include "reckoner/dnd/outlook.h"

#include "reckoner/base/text.h"

enum {
    HIGHEST_TRADING_AC = 40
};

static int fights_of(const struct dnd_setting *setting)
{
    return setting->has_day ? setting->day.encounters : 1;
}

bool dnd_outlook_start(struct dnd_outlook *outlook, const struct dnd_character *character,
                       struct dnd_remarks *remarks)
{
    outlook->wish = character->power_attack;
    for (int fight = 0; fight < fights_of(outlook->setting);) {
        struct dnd_like_fights *run = &outlook->runs[outlook->run_count];
        if (!dnd_translate(outlook->calculation, character, outlook->setting, fight,
                           fight == 0 ? remarks : NULL, &run->tactics)) {
            return false;
        }
        outlook->run_count++;
        outlook->can_trade |= run->tactics.count > 1;
        run->count = run->tactics.same_until - fight;
        fight += run->count;
    }
    return true;
}

void dnd_outlook_start_routine(struct dnd_outlook *outlook, struct dnd_routine routine)
{
    outlook->runs[outlook->run_count++] =
        (struct dnd_like_fights){fights_of(outlook->setting), {{routine}, 1}};
}

static struct dnd_verdict verdict_with(struct dnd_outlook *outlook, int ac, bool trades)
{
    struct dnd_verdict verdict = {trades};
    for (size_t index = 0; index < outlook->run_count; index++) {
        struct dnd_like_fights *run = &outlook->runs[index];
        size_t tactic = trades && run->tactics.count > 1;
        if (!run->models[tactic]) {
            run->models[tactic] = dnd_model_make(outlook->calculation, outlook->setting,
                                                 &run->tactics.routines[tactic]);
        }
        struct dnd_means means =
            run->models[tactic] ? dnd_model_means(run->models[tactic], ac) : (struct dnd_means){0};
        verdict.burst = index == 0 ? means.burst : verdict.burst;
        verdict.dpr += means.dpr * run->count;
        for (int fight = 0; fight < run->count; fight++) {
            verdict.fights[verdict.fight_count++].dpr = means.dpr;
        }
    }
    verdict.dpr /= fights_of(outlook->setting);
    return verdict;
}

static bool has_a_choice(const struct dnd_outlook *outlook)
{
    return outlook->can_trade && outlook->wish == DND_POWER_BEST;
}

struct dnd_verdict dnd_outlook_at(struct dnd_outlook *outlook, int ac)
{
    struct dnd_verdict usual = verdict_with(outlook, ac, outlook->wish == DND_POWER_ON);
    if (!has_a_choice(outlook)) {
        return usual;
    }
    struct dnd_verdict traded = verdict_with(outlook, ac, true);
    return dnd_is_ahead(traded.dpr, usual.dpr) ? traded : usual;
}

static int break_even_ac(struct dnd_outlook *outlook)
{
    for (int ac = 1; outlook->can_trade && ac <= HIGHEST_TRADING_AC; ac++) {
        if (!dnd_is_ahead(verdict_with(outlook, ac, true).dpr,
                          verdict_with(outlook, ac, false).dpr)) {
            return ac - 1;
        }
    }
    return 0;
}

static void sweep(struct dnd_outlook *outlook, struct dnd_appraisal *appraisal)
{
    const int *range = outlook->setting->ac_range;
    appraisal->ac_count = (size_t)(range[1] - range[0]) + 1;
    appraisal->by_ac =
        workspace_alloc(&outlook->calculation->work, appraisal->ac_count, sizeof *appraisal->by_ac);
    for (int ac = range[0]; appraisal->by_ac && ac <= range[1]; ac++) {
        appraisal->by_ac[ac - range[0]] =
            (struct dnd_ac_outcome){ac, dnd_outlook_at(outlook, ac).dpr};
    }
    appraisal->break_even_ac = break_even_ac(outlook);
}

static struct dnd_verdict choose(struct dnd_outlook *outlook, int ac, struct dnd_remarks *remarks)
{
    struct arena *arena = outlook->calculation->work.arena;
    struct dnd_verdict usual = verdict_with(outlook, ac, false);
    struct dnd_verdict traded = verdict_with(outlook, ac, true);
    bool pays = dnd_is_ahead(traded.dpr, usual.dpr);
    dnd_assume(remarks, arena,
               "-5/+10 is %s: against AC %d a round deals %s with it and %s without.",
               pays ? "on" : "off", ac, text_rounded(arena, traded.dpr, 2),
               text_rounded(arena, usual.dpr, 2));
    return pays ? traded : usual;
}

bool dnd_appraise(struct dnd_calculation *calculation, const struct dnd_character *character,
                  struct dnd_fight *fight, struct dnd_remarks *remarks,
                  struct dnd_appraisal *appraisal)
{
    const struct dnd_setting *setting = &fight->setting;
    int ac = setting->target.toughness.ac;
    struct dnd_outlook outlook = {calculation, setting};
    if (!dnd_outlook_start(&outlook, character, remarks)) {
        return false;
    }
    const struct dnd_tactics *first = &outlook.runs[0].tactics;
    fight->routine = first->routines[0];
    dnd_assume_target(fight, remarks, calculation->work.arena);
    appraisal->day.trades = outlook.wish == DND_POWER_ON;
    if (has_a_choice(&outlook)) {
        appraisal->day = choose(&outlook, ac, remarks);
    } else if (setting->has_day) {
        appraisal->day = dnd_outlook_at(&outlook, ac);
    }
    appraisal->day.fight_count = setting->has_day ? appraisal->day.fight_count : 0;
    fight->routine = first->routines[appraisal->day.trades];
    if (setting->has_ac_range) {
        sweep(&outlook, appraisal);
    }
    return !calculation->work.failed;
}
