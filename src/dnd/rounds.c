#include "rounds.h"

#include <string.h>

enum {
    UNITS_PER_PLAY = 150,
    UNITS_PER_ROLL = 40,
    UNITS_PER_BONUS = 10,
};

/* One pass through a round. */
struct pass {
    struct dnd_model *model;
    struct chain *chain;
    struct play *play;
    int ac;
    int round;
    int repeats; /* how many rounds this one stands for */
    double mean;
};

/* One attack roll, in whatever situation. */
struct roll {
    struct model_attack *attack;
    struct attack_tally *tally;
    uint8_t last_for; /* the riders that no later roll is sure to offer a chance to */
    struct attack_odds odds[D20_EDGE_COUNT]; /* worked out when first needed */
};

static bool acts(const struct model_attack *attack, int round)
{
    return attack->rounds & DND_BIT(round);
}

static bool is_sure(const struct dnd_attack *entry)
{
    return entry->when == DND_ALWAYS && !entry->is_reaction;
}

static bool is_made(const struct dnd_attack *entry, const struct situation *now)
{
    if (entry->is_reaction) {
        return now->reacting;
    }
    return entry->when == DND_ALWAYS || now->has_crit == (entry->when == DND_AFTER_CRIT);
}

static struct attack_odds odds_in(struct pass *pass, struct roll *roll, const struct situation *now)
{
    const struct dnd_attack *entry = roll->attack->entry;
    bool advantage = entry->advantage || now->vex != VEX_NONE || (now->prone && !entry->ranged);
    bool disadvantage = entry->disadvantage || (now->prone && entry->ranged);
    enum d20_edge edge = d20_edge_of(advantage, disadvantage);
    struct attack_odds *odds = &roll->odds[edge];
    struct distribution bonus = roll->attack->bonus;
    if (odds->crit == 0 && workspace_charge(pass->model->work, bonus.count * UNITS_PER_BONUS)) {
        struct d20_roll d20 = {edge, entry->elven_accuracy, entry->halfling_luck, bonus};
        *odds = d20_attack(d20, entry->crit_range, pass->ac);
        if (entry->auto_crit) {
            *odds = (struct attack_odds){odds->miss, 0, odds->hit + odds->crit};
        }
    }
    return *odds;
}

static bool wants(const struct dnd_rider *rider, bool crit, bool is_last)
{
    return crit || rider->policy == DND_FIRST_HIT || (rider->policy == DND_CRIT_OR_LAST && is_last);
}

/* Returns the riders that join a hit, counting those that have a limit in `next`. */
static uint8_t spend_riders(const struct pass *pass, const struct roll *roll, bool crit,
                            struct situation *next)
{
    const struct dnd_routine *routine = pass->model->routine;
    uint8_t spent = 0;
    for (size_t index = 0; index < routine->rider_count; index++) {
        const struct dnd_rider *rider = &routine->riders[index];
        bool available = (roll->attack->riders & DND_BIT(index)) &&
                         (!rider->has_uses || next->uses[index] < rider->uses) &&
                         (!rider->has_per_turn || next->turn_uses[index] < rider->per_turn);
        if (available && wants(rider, crit, roll->last_for & DND_BIT(index))) {
            spent |= DND_BIT(index);
            next->uses[index] += rider->has_uses;
            next->turn_uses[index] += rider->has_per_turn;
        }
    }
    return spent;
}

static void branch_on_topple(struct pass *pass, const struct roll *roll, size_t from,
                             struct branch branch)
{
    struct save_odds save = branch.next.prone ? (struct save_odds){0, 1} : roll->attack->topple;
    double weight = branch.weight;
    if (save.success > 0) {
        branch.weight = weight * save.success;
        chain_branch(pass->chain, from, &branch);
    }
    if (save.failure > 0) {
        branch.weight = weight * save.failure;
        branch.next.prone = true;
        chain_branch(pass->chain, from, &branch);
    }
}

/* Only a hit that deals damage vexes, so one that may deal none is split in two. */
static void branch_on_vex(struct pass *pass, const struct roll *roll, size_t from,
                          struct branch branch)
{
    struct distribution damage = branch.damage;
    if (roll->attack->entry->vex && distribution_max(damage) > 0) {
        if (damage.min == 0) {
            branch.damage.count = 1;
            branch.damage_chance = damage.pmf[0];
            branch_on_topple(pass, roll, from, branch);
            workspace_charge(pass->model->work, damage.count);
            branch.damage = (struct distribution){1, damage.count - 1, damage.pmf + 1};
            branch.damage_chance = distribution_at_least(damage, 1);
        }
        branch.next.vex = VEX_FRESH;
    }
    branch_on_topple(pass, roll, from, branch);
}

static void land(struct pass *pass, const struct roll *roll, size_t from, bool crit, double odds)
{
    struct dnd_model *model = pass->model;
    const struct dnd_attack *entry = roll->attack->entry;
    const struct chain_node *node = &pass->chain->nodes[from];
    struct situation next = node->situation;
    struct blow_kind kind = {crit, entry->savage_attacker && !next.savage_spent};
    const struct blow *own = model_blow(model, roll->attack, kind);
    kind.riders = spend_riders(pass, roll, crit, &next);
    const struct blow *blow = kind.riders ? model_blow(model, roll->attack, kind) : own;

    double expected = node->chance * odds * pass->repeats;
    roll->tally->landed[crit] += expected;
    roll->tally->own_damage[crit] += expected * own->mean;
    roll->tally->rider_damage += expected * (blow->mean - own->mean);
    for (size_t rider = 0; rider < model->routine->rider_count; rider++) {
        pass->play->rider_uses[rider] += kind.riders & DND_BIT(rider) ? expected : 0;
    }
    pass->mean += node->chance * odds * blow->mean;

    next.vex = VEX_NONE;
    next.savage_spent |= entry->savage_attacker;
    next.has_crit |= crit && model->watches_crits && is_sure(entry);
    branch_on_vex(pass, roll, from, (struct branch){next, odds, blow->damage, 1});
}

static void miss(struct pass *pass, const struct roll *roll, size_t from, double odds)
{
    const struct chain_node *node = &pass->chain->nodes[from];
    roll->tally->misses += node->chance * odds * pass->repeats;
    pass->mean += node->chance * odds * (double)roll->attack->graze;
    struct branch branch = {node->situation, odds, distribution_point(roll->attack->graze), 1};
    branch.next.vex = VEX_NONE;
    chain_branch(pass->chain, from, &branch);
}

static void play_roll(struct pass *pass, struct roll *roll)
{
    struct chain *chain = pass->chain;
    workspace_charge(chain->work, chain->count * UNITS_PER_ROLL);
    if (!chain_open(chain)) {
        return;
    }
    for (size_t from = 0; from < chain->count && !chain->work->failed; from++) {
        const struct chain_node *node = &chain->nodes[from];
        if (!is_made(roll->attack->entry, &node->situation)) {
            chain_move(chain, from, node->situation, 1);
            continue;
        }
        struct attack_odds odds = odds_in(pass, roll, &node->situation);
        roll->tally->rolls += node->chance * pass->repeats;
        miss(pass, roll, from, odds.miss);
        if (odds.hit > 0) {
            land(pass, roll, from, false, odds.hit);
        }
        land(pass, roll, from, true, odds.crit);
    }
    chain_close(chain);
}

/* Returns the riders that the turn's sure rolls can carry, from the entry at `first` on. */
static uint8_t riders_from(const struct pass *pass, size_t first)
{
    uint8_t riders = 0;
    for (size_t index = first; index < pass->model->routine->attack_count; index++) {
        const struct model_attack *attack = &pass->model->attacks[index];
        if (acts(attack, pass->round) && is_sure(attack->entry)) {
            riders |= attack->riders;
        }
    }
    return riders;
}

static void play_entry(struct pass *pass, size_t index)
{
    struct roll roll = {&pass->model->attacks[index], &pass->play->attacks[index]};
    const struct dnd_attack *entry = roll.attack->entry;
    for (int left = entry->count; left > 0; left--) {
        uint8_t later = entry->is_reaction ? 0 : riders_from(pass, left > 1 ? index : index + 1);
        roll.last_for = (uint8_t)~later;
        play_roll(pass, &roll);
    }
}

static struct situation after_turn(struct situation now)
{
    memset(now.turn_uses, 0, sizeof now.turn_uses);
    now.has_crit = false;
    now.savage_spent = false;
    now.reacting = false;
    return now;
}

static void offer_reaction(struct chain *chain, double chance)
{
    if (!chain_open(chain)) {
        return;
    }
    for (size_t from = 0; from < chain->count; from++) {
        struct situation next = after_turn(chain->nodes[from].situation);
        if (chance < 1) {
            chain_move(chain, from, next, 1 - chance);
        }
        next.reacting = true;
        if (chance > 0) {
            chain_move(chain, from, next, chance);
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
        struct situation next = after_turn(chain->nodes[from].situation);
        next.prone = false;
        next.vex = next.vex == VEX_FRESH ? VEX_FADING : VEX_NONE;
        chain_move(chain, from, next, 1);
    }
    chain_close(chain);
}

/* Plays the turn and then each reaction, and returns the round's mean. */
static double play_round(struct pass pass)
{
    const struct model_attack *attacks = pass.model->attacks;
    size_t count = pass.model->routine->attack_count;
    for (size_t index = 0; index < count; index++) {
        if (acts(&attacks[index], pass.round) && !attacks[index].entry->is_reaction) {
            play_entry(&pass, index);
        }
    }
    for (size_t index = 0; index < count; index++) {
        if (acts(&attacks[index], pass.round) && attacks[index].entry->is_reaction) {
            offer_reaction(pass.chain, attacks[index].entry->reaction_chance);
            play_entry(&pass, index);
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
        const struct model_attack *attack = &model->attacks[index];
        like &= acts(attack, round) ? attack->rounds : ~attack->rounds;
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
    struct pass pass = {model, &model->chain, play, ac};
    workspace_charge(model->work, UNITS_PER_PLAY);
    if (model->remembers) {
        play_in_sequence(pass, with_distributions);
    } else {
        play_independently(pass, with_distributions);
    }
}
