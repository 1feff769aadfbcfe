#include "rounds.h"

enum {
    UNITS_PER_PLAY = 150,
    UNITS_PER_ROLL = 40,
};

/* One pass through a round. */
struct pass {
    struct dnd_model *model;
    struct chain *chain;
    struct play *play;
    int round;
    int repeats; /* how many rounds this one stands for */
    double mean;
};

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

static void roll_from(struct pass *pass, struct listed_roll roll, size_t from)
{
    const struct chain_node *node = &pass->chain->nodes[from];
    struct attack_tally *tally = &pass->play->attacks[roll.attack];
    struct roll_outcome outcomes[ROLL_RESULT_COUNT];
    size_t count = roll_attack(&node->situation, roll, &pass->model->aims[roll.attack], outcomes);
    if (count == 0) {
        chain_move(pass->chain, from, node->situation, 1);
        return;
    }
    tally->rolls += node->chance * pass->repeats;
    for (const struct roll_outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        count_outcome(pass, tally, node->chance, outcome);
        for (size_t index = 0; index < outcome->branch_count; index++) {
            chain_branch(pass->chain, from, &outcome->branches[index]);
        }
    }
}

static void play_roll(struct pass *pass, struct listed_roll roll)
{
    struct chain *chain = pass->chain;
    workspace_charge(chain->work, chain->count * UNITS_PER_ROLL);
    if (!chain_open(chain)) {
        return;
    }
    for (size_t from = 0; from < chain->count && !chain->work->failed; from++) {
        roll_from(pass, roll, from);
    }
    chain_close(chain);
}

static void offer_reaction(struct chain *chain, double chance)
{
    if (!chain_open(chain)) {
        return;
    }
    for (size_t from = 0; from < chain->count; from++) {
        struct situation now = chain->nodes[from].situation;
        if (chance < 1) {
            chain_move(chain, from, situation_next_turn(now, false), 1 - chance);
        }
        if (chance > 0) {
            chain_move(chain, from, situation_next_turn(now, true), chance);
        }
    }
    chain_close(chain);
}

static void end_round(struct chain *chain)
{
    if (!chain_open(chain)) {
        return;
    }
    for (size_t from = 0; from < chain->count; from++) {
        chain_move(chain, from, situation_next_round(chain->nodes[from].situation), 1);
    }
    chain_close(chain);
}

/* Returns the round's mean. */
static double play_round(struct pass pass)
{
    struct listed_roll rolls[ROUND_ROLL_LIMIT];
    size_t count = prepared_round(&pass.model->prepared, pass.round, rolls);
    for (const struct listed_roll *roll = rolls; roll < rolls + count; roll++) {
        if (roll->opens_reaction) {
            offer_reaction(pass.chain, pass.model->routine->attacks[roll->attack].reaction_chance);
        }
        play_roll(&pass, *roll);
    }
    return pass.mean;
}

static void play_in_sequence(struct pass pass, bool with_distributions)
{
    const struct dnd_setting *setting = pass.model->setting;
    chain_restart(pass.chain, with_distributions);
    pass.repeats = 1;
    for (pass.round = 1; pass.round <= setting->rounds; pass.round++) {
        if (pass.round > 1) {
            end_round(pass.chain);
        }
        pass.play->round_means[pass.round] = play_round(pass);
        bool is_wanted = setting->target.toughness.hp > 0 || pass.round == setting->rounds;
        if (with_distributions && is_wanted) {
            pass.play->carried[pass.round] = chain_total(pass.chain);
        }
    }
}

/* Returns the rounds in which just the same entries act as in `round`. */
static uint32_t rounds_like(const struct dnd_model *model, int round)
{
    uint32_t like = dnd_rounds_up_to(model->setting->rounds);
    for (size_t index = 0; index < model->routine->attack_count; index++) {
        uint32_t rounds = model->prepared.attacks[index].rounds;
        like &= rounds & DND_BIT(round) ? rounds : ~rounds;
    }
    return like;
}

static void play_independently(struct pass pass, bool with_distributions)
{
    struct play *play = pass.play;
    for (pass.round = 1; pass.round <= pass.model->setting->rounds; pass.round++) {
        uint32_t like = rounds_like(pass.model, pass.round);
        int first = __builtin_ctz(like);
        play->carried[pass.round] = distribution_point(0);
        if (first < pass.round) {
            play->round_means[pass.round] = play->round_means[first];
            continue;
        }
        chain_restart(pass.chain, with_distributions);
        pass.repeats = __builtin_popcount(like);
        play->round_means[pass.round] = play_round(pass);
        if (with_distributions) {
            play->stretches[play->stretch_count++] =
                (struct stretch){like, chain_total(pass.chain)};
        }
    }
}

void rounds_play(struct dnd_model *model, int ac, bool with_distributions, struct play *play)
{
    struct pass pass = {model, &model->chain, play};
    workspace_charge(model->work, UNITS_PER_PLAY);
    for (size_t index = 0; index < model->routine->attack_count; index++) {
        aim_change_ac(&model->aims[index], ac);
    }
    if (model->prepared.remembers) {
        play_in_sequence(pass, with_distributions);
    } else {
        play_independently(pass, with_distributions);
    }
}
