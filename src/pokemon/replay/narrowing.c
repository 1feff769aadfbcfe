/*
 * Damage grows or falls steadily with each stat, so the values that explain a blow are found by
 * halving, with all else at whichever of its bounds helps most.
 */
#include "contest.h"
#include "dossier.h"
#include "twins.h"

enum {
    UNITS_PER_HP_STEP = 60,
    UNITS_PER_MERGE = 10,
};

/* One cohort of the attacker against one of the defender. */
struct pairing {
    struct contest contest;
    uint64_t print;
    bool has_earlier_twin; /* so that it can say nothing new of the defender */
};

/* A blow between two parties, with a contest for each two cohorts once that is needed. */
struct duel {
    struct study study;
    struct party parties[ROLE_COUNT];
    struct pairing *pairings; /* a row for each cohort of the defender */
};

/* The most extreme damage that any of the first `tried` cohorts of the other party has given. */
struct record {
    int16_t damage;
    uint16_t tried;
};

/* The search of one stat of one cohort. */
struct gauge {
    struct duel *duel;
    enum role role;
    size_t cohort;
    enum battle_stat stat;
    struct interval range;
    bool grows;
    struct record records[STAT_SPAN_MAX][EXTREME_COUNT]; /* by rank: in the order of damage */
};

static int value_at(const struct gauge *gauge, int rank)
{
    return gauge->grows ? gauge->range.low + rank : gauge->range.high - rank;
}

/* Opens it on first use. */
static struct pairing *pairing_of(struct duel *duel, size_t attacker, size_t defender)
{
    struct pairing *row = &duel->pairings[defender * duel->parties[ATTACKER].count];
    struct pairing *pairing = &row[attacker];
    if (pairing->contest.study) {
        return pairing;
    }
    const struct guess *guesses[ROLE_COUNT] = {&duel->parties[ATTACKER].cohorts[attacker].guess,
                                               &duel->parties[DEFENDER].cohorts[defender].guess};
    contest_open(&pairing->contest, &duel->study, guesses);
    pairing->print = contest_drop_twins(&pairing->contest, guesses);
    for (const struct pairing *earlier = row; pairing->print && earlier < pairing; earlier++) {
        pairing->has_earlier_twin |= earlier->print == pairing->print;
    }
    return pairing;
}

static int try_against(struct gauge *gauge, size_t other, int rank, enum extreme extreme)
{
    struct duel *duel = gauge->duel;
    enum role role = gauge->role;
    const struct party *party = &duel->parties[role];
    struct guess own = party->cohorts[gauge->cohort].guess;
    const struct guess *guesses[ROLE_COUNT];
    size_t places[ROLE_COUNT];
    int value = value_at(gauge, rank);
    own.stats[gauge->stat] = party_convert(party, gauge->stat, (struct interval){value, value});
    guesses[role] = &own;
    guesses[!role] = &duel->parties[!role].cohorts[other].guess;
    places[role] = gauge->cohort;
    places[!role] = other;
    struct pairing *pairing = pairing_of(duel, places[ATTACKER], places[DEFENDER]);
    struct contest *contest = &pairing->contest;
    if (contest->count == 0 || (role == DEFENDER && pairing->has_earlier_twin)) {
        return extreme == STRONGEST ? INT16_MIN : INT16_MAX;
    }
    int damage = contest_damage(contest, guesses, extreme);
    damage = MIN(damage, HP_LIMIT);
    int slack = study_slack(&duel->study, damage);
    return extreme == STRONGEST ? damage + slack : damage - slack;
}

static bool reaches(int damage, enum extreme extreme, int limit)
{
    return extreme == STRONGEST ? damage >= limit : damage <= limit;
}

/* Tells whether the damage at a rank can be as high, or as low, as `limit`. */
static bool can_reach(struct gauge *gauge, int rank, enum extreme extreme, int limit)
{
    struct record *record = &gauge->records[rank][extreme];
    while (record->tried == 0 || !reaches(record->damage, extreme, limit)) {
        if (record->tried == gauge->duel->parties[!gauge->role].count) {
            return false;
        }
        int damage = try_against(gauge, record->tried, rank, extreme);
        if (record->tried++ == 0 || reaches(damage, extreme, record->damage)) {
            record->damage = (int16_t)damage;
        }
    }
    return true;
}

/* Returns the rank nearest to `wanted` that reaches a limit, which `surest` does. */
static int find_edge(struct gauge *gauge, int wanted, int surest, enum extreme extreme, int limit)
{
    if (can_reach(gauge, wanted, extreme, limit)) {
        return wanted;
    }
    while (wanted - surest > 1 || surest - wanted > 1) {
        int middle = (wanted + surest) / 2;
        *(can_reach(gauge, middle, extreme, limit) ? &surest : &wanted) = middle;
    }
    return surest;
}

/* Returns the values of the stat with which the damage can be within `seen`. */
static struct interval gauge_read(struct gauge *gauge, struct interval seen)
{
    int last = gauge->range.high - gauge->range.low;
    if (interval_is_empty(seen) || !can_reach(gauge, last, STRONGEST, seen.low) ||
        !can_reach(gauge, 0, WEAKEST, seen.high)) {
        return EMPTY_INTERVAL;
    }
    int weakest = value_at(gauge, find_edge(gauge, 0, last, STRONGEST, seen.low));
    int strongest = value_at(gauge, find_edge(gauge, last, 0, WEAKEST, seen.high));
    return gauge->grows ? (struct interval){weakest, strongest}
                        : (struct interval){strongest, weakest};
}

static void gauge_open(struct gauge *gauge, enum battle_stat stat)
{
    gauge->stat = stat;
    gauge->range = gauge->duel->parties[gauge->role].cohorts[gauge->cohort].stats[stat];
    gauge->grows = study_grows_with(&gauge->duel->study, gauge->role, stat);
    memset(gauge->records, 0, (gauge->range.high - gauge->range.low + 1) * sizeof *gauge->records);
}

static bool is_in_cohort(const struct gauge *gauge, size_t index)
{
    const struct party *party = &gauge->duel->parties[gauge->role];
    return party->dossier->prospects[index].is_open && party->cohort_of[index] == gauge->cohort;
}

static void narrow_stat(struct gauge *gauge, enum battle_stat stat, struct interval seen)
{
    struct dossier *dossier = gauge->duel->parties[gauge->role].dossier;
    gauge_open(gauge, stat);
    struct interval range = gauge_read(gauge, seen);
    for (size_t index = 0; index < dossier->count; index++) {
        struct interval *own = &dossier->prospects[index].stats[stat];
        *own = is_in_cohort(gauge, index) ? interval_meet(*own, range) : *own;
    }
}

/* `seen` is by HP above the least that is legal. */
static void narrow_defence(struct gauge *gauge, enum battle_stat stat, const struct interval *seen)
{
    const struct party *party = &gauge->duel->parties[DEFENDER];
    struct dossier *dossier = party->dossier;
    struct interval hp = party->cohorts[gauge->cohort].stats[STAT_HP];
    int least = dossier->member->legal[STAT_HP].low;
    gauge_open(gauge, stat);
    budget_charge(dossier->replay->budget, (uint64_t)(hp.high - hp.low + 1) * UNITS_PER_HP_STEP);
    struct interval ranges[TRAININGS];
    for (int step = hp.low - least; step <= hp.high - least; step++) {
        ranges[step] = gauge_read(gauge, seen[step]);
    }
    for (size_t index = 0; index < dossier->count; index++) {
        for (int step = hp.low - least; step <= hp.high - least && is_in_cohort(gauge, index);
             step++) {
            struct interval *own = &dossier->prospects[index].defences[step][stat == STAT_SPD];
            *own = interval_meet(*own, ranges[step]);
        }
    }
}

/* Fills in the damage seen for each HP of an unknown defender, and returns it for all together. */
static struct interval look(const struct duel *duel, struct interval seen[TRAININGS])
{
    const struct party *party = &duel->parties[DEFENDER];
    const struct member *member = party->dossier->member;
    struct guess guess = party->cohorts[0].guess;
    if (member->set) {
        return study_damage_seen(&duel->study, &guess);
    }
    struct interval hp = EMPTY_INTERVAL;
    struct interval all = EMPTY_INTERVAL;
    for (size_t cohort = 0; cohort < party->count; cohort++) {
        hp = interval_join(hp, party->cohorts[cohort].stats[STAT_HP]);
    }
    for (int value = hp.low; value <= hp.high; value++) {
        guess.stats[STAT_HP] = party_convert(party, STAT_HP, (struct interval){value, value});
        seen[value - member->legal[STAT_HP].low] = study_damage_seen(&duel->study, &guess);
        all = interval_join(all, seen[value - member->legal[STAT_HP].low]);
    }
    return all;
}

/*
 * Which stats count is found out by rolling. The usual one comes first, whether it is read or not,
 * since even a Seismic Toss says something of HP, and a move that lands says something of Levitate.
 */
static void narrow_party(struct duel *duel, enum role role, const struct interval *by_hp,
                         struct interval seen)
{
    const struct party *party = &duel->parties[role];
    struct dossier *dossier = party->dossier;
    bool is_special = duel->study.blow->move->category == CATEGORY_SPECIAL;
    enum battle_stat usual = STAT_ATK + role + (is_special ? STAT_SPA - STAT_ATK : 0);
    struct gauge gauge = {duel, role};
    for (; gauge.cohort < party->count; gauge.cohort++) {
        unsigned done = HP_BIT;
        for (unsigned left = 1U << usual; left; left = duel->study.reads[role] & ~done) {
            enum battle_stat stat = __builtin_ctz(left);
            if (role == DEFENDER && (stat == STAT_DEF || stat == STAT_SPD)) {
                narrow_defence(&gauge, stat, by_hp);
            } else {
                narrow_stat(&gauge, stat, seen);
            }
            done |= 1U << stat;
        }
    }
    budget_charge(dossier->replay->budget, dossier->count * TRAININGS * UNITS_PER_MERGE);
    for (size_t index = 0; index < dossier->count; index++) {
        if (dossier->prospects[index].is_open) {
            prospect_tighten(&dossier->prospects[index], dossier->member);
        }
    }
}

static bool duel_open(struct duel *duel, struct dossiers *dossiers, const struct blow *blow)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        const struct presence *presence = PRESENCE_OF(blow, role);
        if (!party_form(&duel->parties[role], dossier_of(dossiers, presence), presence,
                        (struct bearing){item_bears_on_blow, blow, role})) {
            return false;
        }
    }
    struct replay *replay = duel->parties[ATTACKER].dossier->replay;
    study_open(&duel->study, replay, blow);
    duel->pairings = ARENA_ARRAY(replay->arena, struct pairing,
                                 duel->parties[ATTACKER].count * duel->parties[DEFENDER].count);
    return duel->pairings != NULL;
}

void narrow_by_blow(struct dossiers *dossiers, const struct blow *blow)
{
    struct arena *arena = dossier_of(dossiers, PRESENCE_OF(blow, ATTACKER))->replay->arena;
    struct arena_mark mark = arena_mark(arena);
    struct duel duel;
    if (duel_open(&duel, dossiers, blow)) {
        struct interval by_hp[TRAININGS] = {{0}};
        struct interval seen = look(&duel, by_hp);
        for (int role = 0; role < ROLE_COUNT; role++) {
            if (!PRESENCE_OF(blow, role)->member->set) {
                narrow_party(&duel, role, by_hp, seen);
            }
        }
    }
    arena_rewind(arena, mark);
}
