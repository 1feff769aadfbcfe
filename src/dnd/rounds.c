#include "rounds.h"

#include "survival.h"

enum {
    UNITS_PER_PLAY = 150,
    UNITS_PER_ROLL = 40,
    UNITS_PER_VOLLEY = 150,
};

/* One pass through a round. */
struct pass {
    struct dnd_model *model;
    struct chain *chain;
    struct play *play;
    struct survival *survival; /* NULL unless it follows the first target's hit points */
    int round;
    int repeats; /* how many rounds this one stands for */
    double mean;
    size_t from; /* the node that is being left */
};

static void follow(void *context, const struct branch *branch)
{
    struct pass *pass = context;
    if (pass->survival) {
        survival_branch(pass->survival, pass->from, branch);
    } else {
        chain_branch(pass->chain, pass->from, branch);
    }
}

static void follow_each(struct pass *pass, const struct branch *branches, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        follow(pass, &branches[index]);
    }
}

/* Counts one outcome of a roll that is reached with `chance`. */
static void count_outcome(struct pass *pass, struct attack_tally *tally, double chance,
                          const struct roll_outcome *outcome)
{
    double expected = chance * outcome->chance * pass->repeats;
    tally->results[outcome->result] += expected;
    tally->own_damage[outcome->result] += expected * outcome->own_mean;
    tally->rider_damage += expected * (outcome->mean - outcome->own_mean);
    for (unsigned left = outcome->riders; left; left &= left - 1) {
        pass->play->rider_uses[__builtin_ctz(left)] += expected;
    }
    pass->mean += chance * outcome->chance * outcome->mean;
}

static void play_attack(struct pass *pass, const struct chain_node *node, struct listed_roll roll)
{
    struct attack_tally *tally = &pass->play->attacks[roll.index];
    struct roll_outcome outcomes[ROLL_OUTCOME_LIMIT];
    struct aim *aim = &pass->model->engagement.aims[roll.index];
    bool is_idle = pass->survival && aim->attack->entry->at_other_target;
    size_t count = is_idle ? 0 : roll_attack(&node->situation, roll, aim, outcomes);
    if (count == 0) {
        chain_move(pass->chain, pass->from, node->situation, 1);
        return;
    }
    tally->rolls += node->chance * pass->repeats;
    for (const struct roll_outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        count_outcome(pass, tally, node->chance, outcome);
        follow_each(pass, outcome->branches, outcome->branch_count);
    }
}

static int targets_of(const struct pass *pass, struct listed_roll roll)
{
    return pass->survival ? 1 : pass->model->prepared.effects[roll.index].targets;
}

static void play_effect(struct pass *pass, const struct chain_node *node, struct listed_roll roll)
{
    const struct prepared_routine *routine = &pass->model->prepared;
    struct effect_aim *aim = &pass->model->engagement.effects[roll.index];
    struct situation now = node->situation;
    bool is_elsewhere = aim->effect->at_other_target;
    if (!roll_effect(&now, routine, aim->effect) || (pass->survival && is_elsewhere)) {
        chain_move(pass->chain, pass->from, now, 1);
        return;
    }
    workspace_charge(pass->chain->work, UNITS_PER_VOLLEY);
    struct volley volley = volley_in(&now, routine, aim->effect, targets_of(pass, roll));
    int first = volley.catches_first && !is_elsewhere;
    int others = volley.watched + volley.unwatched + is_elsewhere;
    struct effect_tally *tally = &pass->play->effects[roll.index];
    tally->on_first += node->chance * pass->repeats * first;
    tally->on_others += node->chance * pass->repeats * others;
    pass->mean += node->chance * (first + others) * aim->mean;
    volley_branch(aim, routine, &now, volley, follow, pass);
}

static void play_roll(struct pass *pass, const struct chain_node *node, struct listed_roll roll)
{
    if (roll.kind == LISTED_ATTACK) {
        play_attack(pass, node, roll);
    } else if (roll.kind == LISTED_EFFECT) {
        play_effect(pass, node, roll);
    } else {
        struct branch branches[INTERLUDE_BRANCH_LIMIT];
        follow_each(pass, branches,
                    roll_interlude(&node->situation, roll, &pass->model->prepared, branches));
    }
}

static size_t ways_of(const struct pass *pass, struct listed_roll roll)
{
    if (roll.kind == LISTED_ATTACK) {
        return pass->model->prepared.attacks[roll.index].branch_limit;
    }
    return roll.kind == LISTED_EFFECT ? volley_branch_limit(targets_of(pass, roll))
                                      : INTERLUDE_BRANCH_LIMIT;
}

/* Returns the most ways out of a node at one place of the scripts; 0 if all have ended. */
static size_t ways_at(const struct pass *pass, const struct script *scripts, size_t place)
{
    size_t ways = 0;
    for (size_t turn = 0; turn < pass->model->repertoire.count; turn++) {
        if (place < scripts[turn].count) {
            ways = MAX(ways, ways_of(pass, scripts[turn].rolls[place]));
        }
    }
    return pass->survival ? ways * SURVIVAL_BRANCH_FACTOR : ways;
}

/* Each node takes the roll at `place` of its own turn's script. */
static void play_place(struct pass *pass, const struct script *scripts, size_t place)
{
    struct chain *chain = pass->chain;
    for (pass->from = 0; pass->from < chain->count && !chain->work->failed; pass->from++) {
        const struct chain_node *node = &chain->nodes[pass->from];
        const struct script *script = &scripts[node->situation.turn];
        if (place < script->count) {
            play_roll(pass, node, script->rolls[place]);
        } else {
            chain_move(chain, pass->from, node->situation, 1);
        }
    }
}

static void open_round(struct pass *pass)
{
    struct chain *chain = pass->chain;
    const struct dnd_model *model = pass->model;
    if (!chain_open(chain, (size_t)1 << model->prepared.limit_count)) {
        return;
    }
    for (pass->from = 0; pass->from < chain->count && !chain->work->failed; pass->from++) {
        struct branch branches[OPENING_BRANCH_LIMIT];
        const struct situation *before = &chain->nodes[pass->from].situation;
        follow_each(pass, branches,
                    roll_opening(before, &model->repertoire, pass->round, branches));
    }
    chain_close(chain);
}

/* Returns the round's mean. A fresh chain needs no opening unless there is something to choose. */
static double play_round(struct pass pass, const struct script *scripts, bool is_fresh)
{
    struct chain *chain = pass.chain;
    if (!is_fresh || pass.model->repertoire.count > 1 || pass.model->prepared.limit_count > 0) {
        open_round(&pass);
    }
    for (size_t place = 0; scripts; place++) {
        size_t ways = ways_at(&pass, scripts, place);
        if (ways == 0 || !workspace_charge(chain->work, chain->count * UNITS_PER_ROLL) ||
            !chain_open(chain, ways)) {
            break;
        }
        play_place(&pass, scripts, place);
        chain_close(chain);
        if (pass.survival) {
            survival_clear(pass.survival);
        }
    }
    return pass.mean;
}

static void play_in_sequence(struct pass pass, bool with_distributions)
{
    const struct dnd_setting *setting = pass.model->setting;
    chain_restart(pass.chain, with_distributions);
    pass.repeats = 1;
    for (pass.round = 1; pass.round <= setting->rounds; pass.round++) {
        const struct script *scripts = model_scripts(pass.model, pass.round);
        pass.play->round_means[pass.round] = play_round(pass, scripts, pass.round == 1);
        bool is_wanted = setting->target.toughness.hp > 0 || pass.round == setting->rounds;
        if (with_distributions && is_wanted) {
            pass.play->carried[pass.round] = chain_total(pass.chain);
        }
    }
}

static void play_independently(struct pass pass, bool with_distributions)
{
    struct play *play = pass.play;
    for (pass.round = 1; pass.round <= pass.model->setting->rounds; pass.round++) {
        uint32_t like = model_rounds_like(pass.model, pass.round);
        int first = __builtin_ctz(like);
        play->carried[pass.round] = distribution_point(0);
        if (first < pass.round) {
            play->round_means[pass.round] = play->round_means[first];
            continue;
        }
        chain_restart(pass.chain, with_distributions);
        pass.repeats = __builtin_popcount(like);
        play->round_means[pass.round] =
            play_round(pass, model_scripts(pass.model, pass.round), true);
        if (with_distributions) {
            play->stretches[play->stretch_count++] =
                (struct stretch){like, chain_total(pass.chain)};
        }
    }
}

static void count_free_effect(const struct effect_aim *aim, struct effect_tally *tally,
                              double round_means[DND_ROUND_LIMIT + 1])
{
    const struct prepared_effect *effect = aim->effect;
    for (uint32_t left = effect->timing.rounds; left; left &= left - 1) {
        tally->on_first += effect->count;
        tally->on_others += effect->count * (effect->targets - 1);
        round_means[__builtin_ctz(left)] += aim->mean * effect->count * effect->targets;
    }
}

void rounds_play(struct dnd_model *model, int ac, bool with_distributions, struct play *play)
{
    struct pass pass = {model, &model->chain, play};
    workspace_charge(model->work, UNITS_PER_PLAY);
    for (size_t index = 0; index < model->routine->attack_count; index++) {
        aim_change_ac(&model->engagement.aims[index], ac);
    }
    if (model->prepared.remembers) {
        play_in_sequence(pass, with_distributions);
    } else {
        play_independently(pass, with_distributions);
    }
    for (uint32_t left = model->free_effects; left; left &= left - 1) {
        int index = __builtin_ctz(left);
        count_free_effect(&model->engagement.effects[index], &play->effects[index],
                          play->round_means);
    }
}

void rounds_find_kills(struct dnd_model *model, double chances[DND_ROUND_LIMIT + 1])
{
    struct play ignored = {0};
    struct survival survival = {&model->chain, &model->setting->target.toughness};
    struct pass pass = {model, &model->chain, &ignored, &survival};
    chain_restart(pass.chain, true);
    for (pass.round = 1; pass.round <= model->setting->rounds; pass.round++) {
        play_round(pass, model_write_scripts(model, pass.round, 0), pass.round == 1);
        chances[pass.round] = MIN(survival.dropped, 1);
        survival_regenerate(&survival);
    }
}
