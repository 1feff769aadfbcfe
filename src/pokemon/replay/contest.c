#include "contest.h"

#include <limits.h>

enum {
    UNITS_PER_ATTEMPT = 1100,
    UNITS_PER_ROLL = 300,
    FINE_HP = 9600, /* stands in for an unknown maximum, where only a share of it counts */
    SLACK_SHARE = 25,
    LEAST_SLACK = 2,
};

void study_open(struct study *study, struct replay *replay, const struct blow *blow)
{
    *study = (struct study){replay, blow};
    variations_list(&study->variations, blow, replay->dex);
}

bool study_grows_with(const struct study *study, enum role role, enum battle_stat stat)
{
    if (stat == STAT_SPE) {
        return (study->blow->move->effect == MOVE_GYRO_BALL) == (role == DEFENDER);
    }
    return role == ATTACKER || stat == STAT_ATK;
}

static int max_hp_of(const struct presence *presence, int hp_stat, int dynamax_level)
{
    if (presence->bar.kind == BAR_EXACT && presence->dynamax) {
        return presence->bar.scale;
    }
    return presence->dynamax && hp_stat > 1 ? hp_stat * (150 + 5 * dynamax_level) / 100 : hp_stat;
}

struct sighting study_sighting(const struct study *study, int hp_stat, int dynamax_level)
{
    const struct presence *defender = PRESENCE_OF(study->blow, DEFENDER);
    int max_hp = max_hp_of(defender, hp_stat, dynamax_level);
    return (struct sighting){bar_hp(defender->bar, max_hp), bar_hp(study->blow->after, max_hp)};
}

bool study_may_be_endured(const struct study *study)
{
    return study->blow->after.value > 0;
}

struct interval study_damage_seen(const struct study *study, const struct guess *defender)
{
    int most = defender->set ? defender->set->dynamax_level : DYNAMAX_LEVEL_MAX;
    int least = PRESENCE_OF(study->blow, DEFENDER)->dynamax && !defender->set ? 0 : most;
    struct interval seen = EMPTY_INTERVAL;
    for (int hp = defender->stats[STAT_HP].low; hp <= defender->stats[STAT_HP].high; hp++) {
        for (int level = least; level <= most; level++) {
            seen = interval_join(seen, sighting_damage(study_sighting(study, hp, level),
                                                       study_may_be_endured(study)));
        }
    }
    return seen;
}

int study_slack(const struct study *study, int damage)
{
    bool is_old = GEN(study->replay->dex->generation) & GENS(3, 4);
    /* The simulator raises these defences by 5325/4096, and the calculator by 5324. */
    int boosted = PRESENCE_OF(study->blow, DEFENDER)->boosted_stat;
    return is_old || boosted == STAT_DEF || boosted == STAT_SPD ? LEAST_SLACK + damage / SLACK_SHARE
                                                                : 0;
}

/* The log has what these rules would work out: a berry eaten, a type changed, a shell raised. */
static void stage_attempt(struct attempt *attempt, struct study *study,
                          const struct variation *variation)
{
    const struct blow *blow = study->blow;
    struct pokemon *target = &attempt->lineup.pokemon[DEFENDER];
    if (target->item && target->item->effect == ITEM_RESIST_BERRY && !blow->is_resisted_by_berry) {
        target->item = &idle_item;
    }
    attempt->lineup.field.sides[DEFENDER].protect = blow->is_through_protect;
    variation_lend(variation, blow, &attempt->lineup);
    struct battle *battle = &attempt->battle;
    battle_stage(battle, study->replay->dex, &attempt->lineup, NULL);
    for (int role = 0; role < ROLE_COUNT; role++) {
        const struct presence *presence = PRESENCE_OF(blow, role);
        struct fighter *fighter = &battle->fighters[role];
        fighter->marks.has_shifted = true;
        fighter->marks.is_smacked_down = presence->states & STATE_GROUNDED;
        fighter->is_unhurt = presence->bar.value == presence->bar.scale;
        fighter->hp = fighter->is_unhurt ? fighter->max_hp : 1;
    }
    battle->fighters[DEFENDER].is_unhurt |= blow->is_shell_raised;
    battle->moment.is_ionized = blow->snapshot.is_ionized;
    battle_survey(battle);
}

static bool aim_attempt(struct attempt *attempt, struct study *study,
                        const struct variation *variation)
{
    const struct blow *blow = study->blow;
    struct battle *battle = &attempt->battle;
    struct hp_changes none;
    if (!battle_aim(battle, &variation->choice)) {
        return false;
    }
    battle_undergo(battle, PHASE_CONNECT, &none);
    for (int role = 0; role < ROLE_COUNT; role++) {
        memcpy(battle->fighters[role].stages, PRESENCE_OF(blow, role)->stages,
               sizeof battle->fighters[role].stages);
    }
    battle->move.hit = blow->number;
    if (variation->category) {
        bool touches = blow->move->effect == MOVE_SHELL_SIDE_ARM;
        battle->move.category = variation->category;
        battle->move.flags &= touches ? ~FLAG(CONTACT) : ~0ULL;
        battle->move.flags |=
            touches && variation->category == CATEGORY_PHYSICAL ? FLAG(CONTACT) : 0;
    }
    battle->moment.known_order = blow->is_last ? ORDER_LAST : ORDER_FIRST;
    battle->trace.reads = study->reads;
    return true;
}

void contest_open(struct contest *contest, struct study *study,
                  const struct guess *const guesses[ROLE_COUNT])
{
    const struct variations *variations = &study->variations;
    struct replay *replay = study->replay;
    *contest = (struct contest){study};
    if (budget_charge(replay->budget, variations->count * UNITS_PER_ATTEMPT)) {
        contest->attempts = arena_take(replay->arena, variations->count * sizeof(struct attempt));
    }
    for (size_t index = 0; contest->attempts && index < variations->count; index++) {
        struct attempt *attempt = &contest->attempts[contest->count];
        lineup_stage(&attempt->lineup, &study->blow->snapshot, study->blow->positions, guesses);
        stage_attempt(attempt, study, &variations->items[index]);
        contest->count += aim_attempt(attempt, study, &variations->items[index]);
    }
}

static bool goes_by_speeds(const struct blow *blow)
{
    return blow->move->effect == MOVE_GYRO_BALL || blow->move->effect == MOVE_ELECTRO_BALL;
}

static void set_stats(struct study *study, struct battle *battle,
                      const struct guess *const guesses[ROLE_COUNT], enum extreme extreme)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        struct fighter *fighter = &battle->fighters[role];
        for (int place = STAT_ATK; place < STAT_COUNT; place++) {
            enum battle_stat stat = fighter->origins[place];
            struct interval range = guesses[role]->stats[stat];
            bool is_high = study_grows_with(study, role, stat) == (extreme == STRONGEST);
            fighter->stats[place] = (uint16_t)(is_high ? range.high : range.low);
        }
        if (goes_by_speeds(study->blow)) {
            battle_update_speed(battle, role);
        }
    }
    struct interval repeats = study->blow->repeats;
    battle->move.repeats = (uint8_t)(extreme == STRONGEST ? repeats.high : repeats.low);
}

/* Gives a fighter the least or the most HP that its bar stands for. */
static void set_hp(struct fighter *fighter, const struct presence *presence,
                   const struct guess *guess, bool is_most)
{
    struct interval stat = guess->stats[STAT_HP];
    bool is_exact = presence->bar.kind == BAR_EXACT;
    bool is_known = is_exact || (stat.low == stat.high && (guess->set || !presence->dynamax));
    int max_hp = is_exact   ? presence->bar.scale
                 : is_known ? max_hp_of(presence, stat.low, fighter->set->dynamax_level)
                            : FINE_HP;
    struct interval shown = bar_hp(presence->bar, max_hp);
    int margin = is_known || presence->bar.value == presence->bar.scale ? 0 : 1;
    fighter->stats[STAT_HP] = (uint16_t)(is_known ? stat.low : FINE_HP);
    fighter->max_hp = (uint16_t)max_hp;
    fighter->hp = (uint16_t)CLAMP(is_most ? shown.high + margin : shown.low - margin, 1, max_hp);
}

/* `corner` has a bit for each role whose HP is to be the most. Returns those whose HP was read. */
static unsigned roll(struct study *study, struct battle *battle,
                     const struct guess *const guesses[ROLE_COUNT], unsigned corner,
                     struct rolls *rolls)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        set_hp(&battle->fighters[role], PRESENCE_OF(study->blow, role), guesses[role],
               corner >> role & 1);
    }
    budget_charge(study->replay->budget, UNITS_PER_ROLL);
    battle_hit(battle, study->blow->is_critical, rolls);
    return (study->reads[ATTACKER] & HP_BIT) | (study->reads[DEFENDER] & HP_BIT) << DEFENDER;
}

/* Super Fang and its like take an amount of HP, which a share does not give. */
static bool lacks_amount(const struct battle *battle, unsigned heeded)
{
    for (int role = 0; battle->move.is_fixed && role < ROLE_COUNT; role++) {
        if ((heeded >> role & 1) && battle->fighters[role].max_hp == FINE_HP) {
            return true;
        }
    }
    return false;
}

int contest_damage(struct contest *contest, const struct guess *const guesses[ROLE_COUNT],
                   enum extreme extreme)
{
    bool is_strongest = extreme == STRONGEST;
    int best = is_strongest ? INT_MIN : INT_MAX;
    for (size_t index = 0; index < contest->count; index++) {
        struct battle *battle = &contest->attempts[index].battle;
        set_stats(contest->study, battle, guesses, extreme);
        for (unsigned corner = 0, heeded = 0; corner <= heeded; corner++) {
            struct rolls rolls;
            if (corner & ~heeded) {
                continue;
            }
            heeded = roll(contest->study, battle, guesses, corner, &rolls);
            if (lacks_amount(battle, heeded)) {
                return is_strongest ? HP_LIMIT : 0;
            }
            best = is_strongest ? MAX(best, rolls.values[rolls.count - 1])
                                : MIN(best, rolls.values[0]);
        }
    }
    return best;
}

bool contest_rolls(struct contest *contest, const struct guess *const guesses[ROLE_COUNT],
                   struct rolls *rolls)
{
    struct study *study = contest->study;
    struct battle *battle = &contest->attempts[0].battle;
    bool may_repeat = battle->fighters[ATTACKER].item == ITEM_METRONOME &&
                      study->blow->repeats.low < study->blow->repeats.high;
    set_stats(study, battle, guesses, STRONGEST);
    unsigned heeded = roll(study, battle, guesses, 0, rolls);
    bool is_sure = contest->count == 1 && !may_repeat;
    for (unsigned corner = 1; is_sure && corner <= heeded; corner++) {
        struct rolls others;
        roll(study, battle, guesses, corner, &others);
        is_sure = others.count == rolls->count &&
                  memcmp(others.values, rolls->values, rolls->count * sizeof *rolls->values) == 0;
    }
    return is_sure;
}
