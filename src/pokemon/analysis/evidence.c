#include "evidence.h"

#include "reckoner/base/hash.h"
#include "reckoner/pokemon/damage.h"

enum {
    UNITS_PER_HIT = 1500,
    UNITS_PER_HP_STEP = 600,
    UNITS_PER_RECALL = 40,
    RECALLED_MAX = 1 << 16,
    SMALLEST_RECALLED_TABLE = 1000,
    BITS_PER_STAT = 12,
};

struct recalled {
    uint64_t key; /* 0 in a free slot */
    hp_steps fits;
};

/* What an observation says for one maximum HP of the defender. */
struct view {
    int max_hp;
    struct sighting hp;
};

struct gathering {
    struct search *search;
    const struct observation *observation;
    struct lineup lineup;
    enum role role; /* the opponent's */
    struct recollection *recollection;
    struct view views[EV_STEPS_MAX];
    uint8_t reads[ROLE_COUNT];
};

size_t search_size(struct search *search, unsigned stats)
{
    size_t size = 1;
    int unknown = 0;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if (stats >> stat & 1) {
            size *= (size_t)search->counts[stat];
            unknown += search->counts[stat] > 1;
        }
    }
    search->is_too_tangled |= unknown > TIED_STATS_MAX;
    return search->is_too_tangled ? 0 : size;
}

/* Moves `steps` to the next choice of `stats`, the first stat fastest; false after the last. */
static bool search_advance(const struct search *search, unsigned stats, int steps[STAT_COUNT])
{
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        if ((stats >> stat & 1) && ++steps[stat] < search->counts[stat]) {
            return true;
        }
        steps[stat] = 0;
    }
    return false;
}

static struct matchup matchup_of(const struct gathering *gathering)
{
    return (struct matchup){gathering->search->dex, &gathering->lineup.pokemon[ATTACKER],
                            &gathering->lineup.pokemon[DEFENDER], &gathering->lineup.field};
}

static void set_evs(struct gathering *gathering, enum battle_stat stat, int step)
{
    const struct search *search = gathering->search;
    gathering->lineup.pokemon[gathering->role].evs.values[stat] =
        (int16_t)(search->first[stat] + step * search->step);
}

static struct view view_of(const struct gathering *gathering)
{
    const struct observation *seen = gathering->observation;
    struct matchup matchup = matchup_of(gathering);
    struct battle battle;
    battle_enter(&battle, &matchup, NULL);
    const struct fighter *defender = &battle.fighters[DEFENDER];
    if (seen->has_damage) {
        int left = defender->hp - seen->damage;
        return (struct view){defender->max_hp,
                             {{defender->hp, defender->hp}, {MAX(left, 0), left}}};
    }
    int generation = matchup.dex->generation;
    return (struct view){defender->max_hp,
                         {bar_hp(bar_of_percent(seen->from_percent, generation), defender->max_hp),
                          bar_hp(bar_of_percent(seen->to_percent, generation), defender->max_hp)}};
}

/* A later hit would take the last HP, but for gen 4's Focus Sash. */
static bool is_endured(struct damage_result *result)
{
    struct battle *battle = &result->first;
    struct fighter *defender = &battle->fighters[DEFENDER];
    struct hp_changes changes;
    defender->is_unhurt = defender->hp == defender->max_hp;
    if (battle->move.obstacle) {
        return false;
    }
    if (result->hit_count > 1 && (battle->generation & GEN(4))) {
        battle_undergo(battle, PHASE_BRACE, &changes);
    }
    return (result->hit_count == 1 || battle->move.is_braced) &&
           battle_may_endure(battle, defender->is_unhurt) &&
           battle_undergo(battle, PHASE_ENDURE, &changes) && changes.savior;
}

/* Calculates with the defender at `hp`, if a bar leaves that open, and notes what was read. */
static bool roll(struct gathering *gathering, const struct view *view, int hp,
                 struct reachable *totals)
{
    struct pokemon *defender = &gathering->lineup.pokemon[DEFENDER];
    if (!gathering->observation->has_damage) {
        int plain = pokemon_stat(defender, gathering->search->dex->generation, STAT_HP);
        defender->hp = (uint16_t)MAX(hp * plain / view->max_hp, 1);
    }
    struct matchup matchup = matchup_of(gathering);
    struct damage_result result;
    damage_calculate(&matchup, &gathering->observation->move,
                     &(struct trace){.reads = gathering->reads}, &result);
    *totals = NO_DAMAGE;
    for (size_t hit = 0; hit < result.hit_count; hit++) {
        reachable_add(totals, &result.hits[hit]);
    }
    totals->is_endured = result.max >= result.first.fighters[DEFENDER].hp && is_endured(&result);
    return budget_charge(gathering->search->budget,
                         result.hit_count * result.hit_count * UNITS_PER_HIT);
}

/* For a move whose rolls depend on HP: every maximum, and every HP that shows the first bar. */
static hp_steps fit_each_hp(struct gathering *gathering, int count)
{
    hp_steps fits = 0;
    for (int step = 0; step < count; step++) {
        const struct view *view = &gathering->views[step];
        set_evs(gathering, STAT_HP, step);
        struct reachable totals;
        for (int hp = view->hp.before.low;
             hp <= view->hp.before.high && roll(gathering, view, hp, &totals); hp++) {
            fits |=
                (hp_steps)reachable_explains(&totals, (struct sighting){{hp, hp}, view->hp.after})
                << step;
        }
    }
    return fits;
}

static hp_steps fit(struct gathering *gathering)
{
    int count = gathering->search->counts[STAT_HP];
    const struct view *first = &gathering->views[0];
    set_evs(gathering, STAT_HP, 0);
    struct reachable totals;
    roll(gathering, first, MIN(first->hp.before.low, first->hp.before.high), &totals);
    if (gathering->reads[gathering->role] & HP_BIT) {
        return fit_each_hp(gathering, count);
    }
    if (gathering->reads[DEFENDER] & HP_BIT) {
        return fit_each_hp(gathering, 1) ? UINT64_MAX >> (EV_STEPS_MAX - count) : 0;
    }
    hp_steps fits = 0;
    for (int step = 0; step < count; step++) {
        const struct view *view = &gathering->views[step];
        fits |= (hp_steps)reachable_explains(&totals, view->hp) << step;
    }
    return fits;
}

static unsigned stats_read(const struct gathering *gathering)
{
    return gathering->reads[gathering->role] & ~HP_BIT;
}

static uint64_t key_of(const struct gathering *gathering, unsigned stats)
{
    const struct pokemon *opponent = &gathering->lineup.pokemon[gathering->role];
    uint64_t key = opponent->highest_stat;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        int value = stats >> stat & 1
                        ? pokemon_stat(opponent, gathering->search->dex->generation, stat)
                        : 0;
        key = key << BITS_PER_STAT | (uint64_t)value;
    }
    return key;
}

static hp_steps recall_or_fit(struct gathering *gathering, unsigned stats)
{
    struct recollection *known = gathering->recollection;
    uint64_t key = key_of(gathering, stats);
    size_t place = hash_words(&key, 1) % RECALLED_MAX;
    while (known->slots[place].key && known->slots[place].key != key) {
        place = (place + 1) % RECALLED_MAX;
    }
    budget_charge(gathering->search->budget, UNITS_PER_RECALL);
    if (known->slots[place].key) {
        return known->slots[place].fits;
    }
    hp_steps fits = fit(gathering);
    if (stats_read(gathering) == stats && 2 * known->count < RECALLED_MAX) {
        known->slots[place] = (struct recalled){key, fits};
        known->count++;
    }
    return fits;
}

/* Tells whether a table of `size` cells is to use the recollection, making that if need be. */
static bool prepare_recall(struct gathering *gathering, size_t size)
{
    struct recollection *known = gathering->recollection;
    if (size >= SMALLEST_RECALLED_TABLE && !known->slots &&
        budget_charge(gathering->search->budget, RECALLED_MAX * sizeof *known->slots / 4)) {
        known->slots = ARENA_ARRAY(gathering->search->arena, struct recalled, RECALLED_MAX);
    }
    return size >= SMALLEST_RECALLED_TABLE && known->slots;
}

/* Stops early if the damage reads a stat that the table does not vary. */
static bool tabulate(struct gathering *gathering, struct evidence *evidence)
{
    struct search *search = gathering->search;
    size_t size = search_size(search, evidence->stats);
    bool is_affordable = size > 0 && size * UNITS_PER_HIT <= search->budget->left;
    search->budget->spent |= size > 0 && !is_affordable;
    evidence->fits = is_affordable ? ARENA_ARRAY(search->arena, hp_steps, size) : NULL;
    if (!evidence->fits) {
        return false;
    }
    size_t stride = 1;
    for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
        bool is_varied = evidence->stats >> stat & 1;
        evidence->strides[stat] = is_varied ? stride : 0;
        stride *= is_varied ? (size_t)search->counts[stat] : 1;
    }
    int steps[STAT_COUNT] = {0};
    size_t index = 0;
    bool recalls = prepare_recall(gathering, size);
    do {
        for (int stat = STAT_ATK; stat < STAT_COUNT; stat++) {
            set_evs(gathering, stat, steps[stat]);
        }
        evidence->fits[index++] =
            recalls ? recall_or_fit(gathering, evidence->stats) : fit(gathering);
    } while (!search->budget->spent && stats_read(gathering) == evidence->stats &&
             search_advance(search, evidence->stats, steps));
    return !search->budget->spent;
}

/*
 * Which stats count is found out, not listed: the table starts over whenever a calculation reads
 * one more. When none does, the stats left out can have made no difference.
 */
bool evidence_gather(struct search *search, const struct observation *observation,
                     const struct lineup *lineup, struct recollection *recollection,
                     struct evidence *evidence)
{
    struct gathering gathering = {search, observation, *lineup, observation_role(observation),
                                  recollection};
    if (!budget_charge(search->budget, (uint64_t)search->counts[STAT_HP] * UNITS_PER_HP_STEP)) {
        return false;
    }
    for (int step = 0; step < search->counts[STAT_HP]; step++) {
        set_evs(&gathering, STAT_HP, step);
        bool is_same = step > 0 && gathering.role == ATTACKER;
        gathering.views[step] = is_same ? gathering.views[0] : view_of(&gathering);
    }
    do {
        evidence->stats = stats_read(&gathering);
        if (!tabulate(&gathering, evidence)) {
            return false;
        }
    } while (stats_read(&gathering) != evidence->stats);
    return true;
}
