/*
 * Variants that differ only in their spread mostly meet a move alike. So each attack notes which of
 * the variant's stats it read, and serves every later spread that enters alike and has those stats.
 */
#include "reckoner/pokemon/threats.h"

#include <float.h>

#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/caveats.h"

enum {
    UNITS_PER_MEMBER = 4000,
    UNITS_PER_ENTRY = 450,
    UNITS_PER_RECALL = 15,
    UNITS_PER_HIT = 400,
    UNITS_PER_REVIEW = 4000,
    UNITS_PER_FIGURE = 200,
    BITS_PER_TRAINING = 10,
};

/* What one variant made of one move. The masks are of the trainings of the stats that were read. */
struct precedent {
    size_t entrance;
    uint64_t training;
    uint64_t damage_mask;
    uint64_t whole_mask;
    int min;
    int max;
    int bare_min; /* once Disguise or Ice Face is gone */
    int bare_max;
    uint8_t category;
    struct first_turn turn;
    struct weighed_blow blow;
};

struct precedents {
    struct precedent items[VARIANT_SPREADS_MAX];
    size_t count;
};

/* A battle just entered, without the variant's stats. IVs are no stat, but Hidden Power asks. */
struct entrance {
    struct battle battle;
    int speed_iv;
};

/* The attacks of one side, on or by the spreads of one item and ability. */
struct front {
    enum role striker; /* ATTACKER for the member */
    struct battlefield field;
    const struct move_choice *moves;
    struct weighed_blows *blows;
    struct precedents *precedents; /* for each move */
    struct entrance entrances[VARIANT_SPREADS_MAX];
    size_t entrance_count;
};

struct work {
    const struct metagame *metagame;
    struct referee referee;
    struct notes *notes;
    struct front fronts[ROLE_COUNT];
    struct lineup lineup;
    struct matchup matchup;
    struct battle entered;
    struct forecast *forecast; /* NULL until it is needed */
    struct assault assault;
};

/* Returns all that sets a spread's stats apart from another's: each one's EVs and nature. */
static uint64_t training_of(const struct pokemon *pokemon)
{
    const struct nature *nature = pokemon->nature;
    uint64_t training = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int lean = nature ? 1 + (nature->plus == stat) - (nature->minus == stat) : 1;
        training |= (uint64_t)(pokemon->evs.values[stat] * 4 + lean) << stat * BITS_PER_TRAINING;
    }
    return training;
}

static uint64_t mask_of(unsigned stats)
{
    uint64_t mask = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        uint64_t bits = stats >> stat & 1 ? (1U << BITS_PER_TRAINING) - 1 : 0;
        mask |= bits << stat * BITS_PER_TRAINING;
    }
    return mask;
}

/* Numbers the way in which the battle was entered, the same for all that are alike. */
static size_t find_entrance(struct front *front, const struct battle *entered)
{
    struct entrance *entrance = &front->entrances[front->entrance_count];
    entrance->battle = *entered;
    struct fighter *variant = &entrance->battle.fighters[!front->striker];
    memset(variant->stats, 0, sizeof variant->stats);
    variant->speed = 0;
    variant->hp = 0;
    variant->max_hp = 0;
    entrance->speed_iv = variant->set->ivs.values[STAT_SPE];
    size_t index = 0;
    while (index < front->entrance_count &&
           (front->entrances[index].speed_iv != entrance->speed_iv ||
            memcmp(&front->entrances[index].battle, &entrance->battle, sizeof *entered) != 0)) {
        index++;
    }
    front->entrance_count += index == front->entrance_count;
    return index;
}

static void take_percentages(struct precedent *precedent, int max_hp)
{
    struct weighed_blow *blow = &precedent->blow;
    blow->min_percent = damage_percent(precedent->min, max_hp);
    blow->max_percent = damage_percent(precedent->max, max_hp);
    double least = damage_percent(precedent->bare_min, max_hp);
    double most = damage_percent(precedent->bare_max, max_hp);
    blow->mean_percent = MIN((least + most) / 2, 100);
    blow->ko_chance = precedent->turn.ko_chance;
    blow->blocked = precedent->max == 0 && precedent->bare_max > 0;
}

/* Disguise and Ice Face stop one use, so a race needs what the later ones do. */
static void strike_unshielded(struct work *work, const struct move_choice *choice,
                              struct precedent *precedent)
{
    struct battle unmasked = work->entered;
    unmasked.fighters[DEFENDER].marks.is_unmasked = true;
    struct damage_result result;
    damage_calculate_in(&unmasked, choice, &result);
    precedent->bare_min = result.min;
    precedent->bare_max = result.max;
    budget_charge(work->referee.budget, result.hit_count * UNITS_PER_HIT);
}

static bool take_damage(struct work *work, const struct move_choice *choice,
                        uint8_t reads[ROLE_COUNT], struct damage_result *result,
                        struct precedent *precedent)
{
    work->entered.trace.reads = reads;
    damage_calculate_in(&work->entered, choice, result);
    precedent->min = precedent->bare_min = result->min;
    precedent->max = precedent->bare_max = result->max;
    precedent->category = result->first.move.category;
    if (result->max == 0 && !result->first.move.obstacle && battle_shield(&result->first)) {
        strike_unshielded(work, choice, precedent);
    }
    work->entered.trace.reads = NULL;
    return budget_charge(work->referee.budget, result->hit_count * UNITS_PER_HIT);
}

static bool is_taken_as_critical(const struct damage_result *result)
{
    const struct strike *move = &result->first.move;
    return (result->first.generation & GEN(1)) && move->is_critical && !move->choice->is_critical;
}

/* Gen 1's Slash has the damage of a critical hit, but that is luck, which no KO here counts. */
static bool forecast_plain_hit(struct work *work, const struct move_choice *choice,
                               struct first_turn *turn)
{
    struct referee *referee = &work->referee;
    const struct matchup *matchup = &work->matchup;
    if (!work->forecast) {
        work->forecast = forecast_new(referee->arena, referee->budget, NULL);
    }
    if (!work->forecast) {
        return false;
    }
    work->assault = (struct assault){.dex = matchup->dex,
                                     .assailants = {{*matchup->attacker, {*choice}, 1}},
                                     .defender = *matchup->defender,
                                     .field = *matchup->field,
                                     .turns = 1};
    struct odds odds = {0};
    forecast_start(work->forecast, &work->assault);
    bool is_done = forecast_run(work->forecast, &odds);
    *turn = (struct first_turn){odds.turns[0].ko_chance};
    return is_done;
}

/* Where one spread's turn was calm so is every other's, which only the hit itself can then end. */
static bool strike(struct work *work, const struct front *front, const struct move_choice *choice,
                   const struct precedent *calm, struct precedent *precedent)
{
    enum role role = !front->striker;
    uint8_t reads[ROLE_COUNT] = {0};
    reads[role] = work->lineup.pokemon[role].hp > 0 ? HP_BIT : 0;
    struct damage_result result;
    if (!take_damage(work, choice, reads, &result, precedent)) {
        return false;
    }
    const struct fighter *defender = &result.first.fighters[DEFENDER];
    precedent->damage_mask = mask_of(reads[role]);
    if (is_taken_as_critical(&result)) {
        if (!forecast_plain_hit(work, choice, &precedent->turn)) {
            return false;
        }
    } else if (calm && calm->category == precedent->category && result.max < defender->hp) {
        precedent->turn = calm->turn;
    } else if (!knockout_in_one_turn(&work->referee, &work->matchup, &result, reads,
                                     &precedent->turn)) {
        return false;
    }
    precedent->whole_mask = mask_of(reads[role] | (role == DEFENDER ? HP_BIT : 0));
    take_percentages(precedent, defender->max_hp);
    return true;
}

static const struct weighed_blow *recall_or_strike(struct work *work, struct front *front,
                                                   size_t move, size_t entrance, uint64_t training)
{
    struct precedents *known = &front->precedents[move];
    const struct fighter *defender = &work->entered.fighters[DEFENDER];
    const struct precedent *calm = NULL;
    const struct precedent *as_harmless = NULL;
    struct precedent *precedent = known->items;
    for (; precedent < known->items + known->count; precedent++) {
        uint64_t difference = precedent->training ^ training;
        if (precedent->entrance == entrance && !(difference & precedent->whole_mask)) {
            return &precedent->blow;
        }
        if (precedent->entrance == entrance && precedent->turn.is_calm) {
            bool has_same_rolls = !(difference & precedent->damage_mask);
            calm = precedent;
            as_harmless = has_same_rolls && precedent->max < defender->hp ? precedent : as_harmless;
        }
    }
    known->count++;
    if (as_harmless) {
        *precedent = *as_harmless;
        take_percentages(precedent, defender->max_hp);
    } else if (!strike(work, front, &front->moves[move], calm, precedent)) {
        return NULL;
    }
    precedent->entrance = entrance;
    precedent->training = training;
    return &precedent->blow;
}

static void enter(struct work *work, const struct front *front,
                  const struct pokemon *const sides[ROLE_COUNT])
{
    const struct metagame *metagame = work->metagame;
    struct matchup given = {metagame->dex, sides[front->striker], sides[!front->striker],
                            &front->field};
    work->matchup =
        activation_apply(&given, metagame->activations, &work->lineup, NULL, work->referee.arena);
    battle_enter(&work->entered, &work->matchup, NULL);
}

static bool strike_all(struct work *work, struct front *front, uint64_t training, double weight)
{
    size_t entrance = find_entrance(front, &work->entered);
    for (size_t move = 0; move < front->blows->count; move++) {
        struct weighed_blow *sum = front->blows->items[move];
        if (!sum) {
            continue;
        }
        const struct weighed_blow *blow = recall_or_strike(work, front, move, entrance, training);
        if (!blow) {
            return false;
        }
        sum->min_percent = MIN(sum->min_percent, blow->min_percent);
        sum->max_percent = MAX(sum->max_percent, blow->max_percent);
        sum->mean_percent += weight * blow->mean_percent;
        sum->blocked += weight * blow->blocked;
        sum->ko_chance = MIN(sum->ko_chance + weight * blow->ko_chance, 1);
    }
    return true;
}

static void forget_precedents(struct front *front)
{
    front->entrance_count = 0;
    for (size_t move = 0; move < front->blows->count; move++) {
        front->precedents[move].count = 0;
    }
}

static bool meet_variant(struct work *work, const struct pokemon *member,
                         const struct variants *variants, size_t number,
                         struct encounter *encounter)
{
    struct pokemon variant;
    double weight = variant_at(variants, number, &variant);
    const struct pokemon *const sides[ROLE_COUNT] = {member, &variant};
    uint64_t training = training_of(&variant);
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        struct front *front = &work->fronts[role];
        if (!budget_charge(work->referee.budget,
                           UNITS_PER_ENTRY + front->blows->count * UNITS_PER_RECALL)) {
            return false;
        }
        if (number % variants->spreads.count == 0) {
            forget_precedents(front);
        }
        enter(work, front, sides);
        if (role == ATTACKER) {
            enum first_mover first = battle_faster(&work->entered);
            encounter->faster = MIN(encounter->faster + weight * (first == FIRST_DEFENDER), 1);
            encounter->tied = MIN(encounter->tied + weight * (first == FIRST_TIE), 1);
        }
        if (!strike_all(work, front, training, weight)) {
            return false;
        }
    }
    return true;
}

static bool has_figure(const struct pokemon *user, const struct move_choice *choice)
{
    const struct pokemon_move *move = choice->move;
    int category = choice->overrides.category ? choice->overrides.category : move->category;
    return category != CATEGORY_STATUS && !(move->flags & FLAG(ONE_HIT_KO)) && choice->uses <= 1 &&
           !pokemon_damage_varies(user, choice);
}

static bool open_front(struct work *work, struct front *front, const struct pokemon *user,
                       struct weighed_blows *blows)
{
    struct arena *arena = work->referee.arena;
    front->blows = blows;
    blows->items = ARENA_ARRAY(arena, struct weighed_blow *, blows->count);
    struct weighed_blow *sums = ARENA_ARRAY(arena, struct weighed_blow, blows->count);
    if (arena->failed || !budget_charge(work->referee.budget, blows->count * UNITS_PER_FIGURE)) {
        return false;
    }
    for (size_t move = 0; move < blows->count; move++) {
        sums[move].min_percent = DBL_MAX;
        blows->items[move] = has_figure(user, &front->moves[move]) ? &sums[move] : NULL;
    }
    return true;
}

/* Of all that could be noted of so many attacks, only a power that was left open is. */
static void review_moves(struct work *work, const struct front *front,
                         const struct pokemon *const sides[ROLE_COUNT])
{
    for (size_t move = 0; move < front->blows->count; move++) {
        const struct move_choice *choice = &front->moves[move];
        if (front->blows->items[move] && (choice->move->flags & FLAG(NEEDS_HISTORY)) &&
            budget_charge(work->referee.budget, UNITS_PER_REVIEW)) {
            struct damage_result result;
            enter(work, front, sides);
            damage_calculate_in(&work->entered, choice, &result);
            if (!result.first.move.obstacle) {
                caveats_of_power(&work->matchup, &result, work->notes, work->referee.arena);
            }
        }
    }
}

static bool meet(struct work *work, const struct pokemon *member, const struct variants *variants,
                 struct encounter *encounter)
{
    const struct pokemon *const sides[ROLE_COUNT] = {member, &variants->base};
    work->fronts[ATTACKER].moves = member->moves;
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        if (!open_front(work, &work->fronts[role], sides[role], &encounter->by[role])) {
            return false;
        }
        review_moves(work, &work->fronts[role], sides);
    }
    for (size_t number = 0; number < variants->count; number++) {
        if (!meet_variant(work, member, variants, number, encounter)) {
            return false;
        }
    }
    return true;
}

/* An opponent's moves are those that it was given, or else all that are listed. */
static bool list_moves(struct work *work, const struct opponent *opponent, struct threat *threat)
{
    struct arena *arena = work->referee.arena;
    const struct pokemon *given = &opponent->pokemon;
    threat->move_count = given->move_count ? given->move_count : opponent->entry->move_count;
    threat->moves = ARENA_ARRAY(arena, struct move_share, threat->move_count);
    struct move_choice *choices = ARENA_ARRAY(arena, struct move_choice, threat->move_count);
    for (size_t index = 0; !arena->failed && index < threat->move_count; index++) {
        threat->moves[index] = given->move_count ? (struct move_share){given->moves[index].move, 1}
                                                 : opponent->entry->moves[index];
        choices[index] = given->move_count
                             ? given->moves[index]
                             : (struct move_choice){.move = threat->moves[index].move, .uses = 1};
    }
    work->fronts[DEFENDER].moves = choices;
    return !arena->failed;
}

static bool weigh_threat(struct work *work, const struct team *team,
                         const struct opponent *opponent, struct threat *threat)
{
    struct variants variants;
    if (!variants_make(work->metagame->dex, opponent, work->referee.arena, &variants) ||
        !list_moves(work, opponent, threat)) {
        return false;
    }
    threat->species = opponent->pokemon.species;
    threat->usage = opponent->entry->usage;
    threat->coverage = variants.coverage;
    for (; threat->member_count < team->count; threat->member_count++) {
        const struct pokemon *member = &team->sets[threat->member_count];
        struct encounter *encounter = &threat->against[threat->member_count];
        encounter->by[ATTACKER].count = member->move_count;
        encounter->by[DEFENDER].count = threat->move_count;
        if (!meet(work, member, &variants, encounter)) {
            return false;
        }
    }
    return true;
}

static void introduce(struct work *work, const struct pokemon *member)
{
    const struct metagame *metagame = work->metagame;
    struct arena *arena = work->referee.arena;
    struct matchup given = {metagame->dex, member, NULL, &metagame->field};
    struct matchup alone =
        activation_apply(&given, metagame->activations, &work->lineup, work->notes, arena);
    activation_note_missing(&alone, work->notes, arena);
    if (member->move_count == 0) {
        notes_add(work->notes, arena, "assumed",
                  "%s has no moves, so it deals nothing. Give its `moves`, or \"set\":\"usual\".",
                  member->species->name);
    }
}

static size_t most_moves(const struct metagame *metagame)
{
    size_t most = SET_MOVES_MAX;
    for (size_t index = 0; index < metagame->count; index++) {
        most = MAX(most, metagame->opponents[index].entry->move_count);
    }
    return most;
}

bool threats_calculate(const struct metagame *metagame, const struct team *team,
                       struct arena *arena, struct budget *budget, struct threats *threats)
{
    struct work *work = ARENA_NEW(arena, struct work);
    threats->items = ARENA_ARRAY(arena, struct threat, metagame->count);
    if (arena->failed || !budget_charge(budget, team->count * UNITS_PER_MEMBER)) {
        return false;
    }
    work->metagame = metagame;
    work->referee = (struct referee){arena, budget};
    work->notes = &threats->notes;
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        struct front *front = &work->fronts[role];
        front->striker = role;
        front->field = battlefield_seen_from(&metagame->field, role);
        front->precedents = ARENA_ARRAY(arena, struct precedents, most_moves(metagame));
    }
    for (size_t index = 0; index < team->count; index++) {
        introduce(work, &team->sets[index]);
    }
    for (; threats->count < metagame->count; threats->count++) {
        if (arena->failed || !weigh_threat(work, team, &metagame->opponents[threats->count],
                                           &threats->items[threats->count])) {
            return false;
        }
    }
    return true;
}
