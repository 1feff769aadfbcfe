#include "reckoner/pokemon/matrix.h"

#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/caveats.h"

enum {
    UNITS_PER_BLOW = 1000,
    UNITS_PER_PAIRING = 1000,
    UNITS_PER_ACTIVATION = 6000,
    UNITS_PER_CONTESTANT = 4000,
};

struct work {
    const struct contest *contest;
    struct arena *arena;
    struct budget *budget;
    struct matrix *matrix;
    struct pokemon *sets[ROLE_COUNT]; /* with what each cannot lack filled in, once */
    struct referee referee;
};

static void introduce(struct work *work, enum role role, struct pokemon *set,
                      struct contestant *contestant)
{
    const struct contest *contest = work->contest;
    struct notes *notes = &work->matrix->notes;
    struct battlefield field = battlefield_seen_from(&contest->field, role);
    struct lineup lineup;
    const struct matchup given = {contest->dex, set, NULL, &field};
    *set = *activation_apply(&given, 0, &lineup, notes, work->arena).attacker;
    struct matchup alone =
        activation_apply(&given, contest->activations, &lineup, notes, work->arena);
    activation_note_missing(&alone, notes, work->arena);
    struct battle battle;
    battle_enter(&battle, &alone, NULL);
    const struct fighter *fighter = &battle.fighters[ATTACKER];
    *contestant = (struct contestant){alone.attacker->species, set->nickname, fighter->max_hp,
                                      fighter->speed};
    for (; contestant->move_count < set->move_count; contestant->move_count++) {
        contestant->moves[contestant->move_count] = set->moves[contestant->move_count].move;
    }
}

/* Of all that could be noted in so many cells, only what the move itself leaves open is. */
static void note_move(struct work *work, const struct matchup *matchup,
                      const struct damage_result *result, const struct knockout *knockout)
{
    const struct strike *move = &result->first.move;
    bool is_open = result->max == 0 ||
                   (move->flags & (FLAG(NEEDS_HISTORY) | FLAG(HIDDEN_POWER) | FLAG(MAX_MOVE))) ||
                   move->effect == MOVE_RETURN || move->effect == MOVE_FRUSTRATION;
    if (is_open && !move->obstacle && budget_charge(work->budget, UNITS_PER_ACTIVATION)) {
        caveats_of_power(matchup, result, &work->matrix->notes, work->arena);
    }
    if (knockout->hits > 1) {
        caveats_of_repeating(result, &work->matrix->notes, work->arena);
    }
}

static bool strike_all(struct work *work, const struct matchup *matchup,
                       const struct battle *entered, struct blows *blows)
{
    for (; blows->count < matchup->attacker->move_count; blows->count++) {
        const struct move_choice *choice = &matchup->attacker->moves[blows->count];
        struct blow *blow = &blows->items[blows->count];
        struct damage_result result;
        damage_calculate_in(entered, choice, &result);
        int max_hp = result.first.fighters[DEFENDER].max_hp;
        *blow =
            (struct blow){result.has_figure, result.min, result.max,
                          damage_percent(result.min, max_hp), damage_percent(result.max, max_hp)};
        if (!budget_charge(work->budget, result.hit_count * UNITS_PER_BLOW) ||
            !knockout_find(&work->referee, matchup, &result, &blow->knockout)) {
            return false;
        }
        note_move(work, matchup, &result, &blow->knockout);
    }
    return true;
}

static bool pair(struct work *work, size_t row, size_t column, struct pairing *pairing)
{
    const struct contest *contest = work->contest;
    if (!budget_charge(work->budget,
                       contest->activations ? UNITS_PER_ACTIVATION : UNITS_PER_PAIRING)) {
        return false;
    }
    struct matchup given = {contest->dex, &work->sets[ATTACKER][row], &work->sets[DEFENDER][column],
                            &contest->field};
    struct lineup lineup;
    activation_apply(&given, contest->activations, &lineup, &work->matrix->notes, work->arena);

    struct battle entered[ROLE_COUNT];
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        struct battlefield field = battlefield_seen_from(&lineup.field, role);
        struct matchup matchup = {contest->dex, &lineup.pokemon[role], &lineup.pokemon[!role],
                                  &field};
        battle_enter(&entered[role], &matchup, NULL);
        if (!strike_all(work, &matchup, &entered[role], &pairing->by[role])) {
            return false;
        }
    }
    pairing->faster = battle_faster(&entered[ATTACKER]);
    return true;
}

static bool list_team(struct work *work, enum role role)
{
    const struct team *team = &work->contest->teams[role];
    struct roster *roster = &work->matrix->rosters[role];
    roster->members = ARENA_ARRAY(work->arena, struct contestant, team->count);
    work->sets[role] = ARENA_ARRAY(work->arena, struct pokemon, team->count);
    if (work->arena->failed || !budget_charge(work->budget, team->count * UNITS_PER_CONTESTANT)) {
        return false;
    }
    for (; roster->count < team->count; roster->count++) {
        work->sets[role][roster->count] = team->sets[roster->count];
        introduce(work, role, &work->sets[role][roster->count], &roster->members[roster->count]);
    }
    return true;
}

bool matrix_calculate(const struct contest *contest, struct arena *arena, struct budget *budget,
                      struct matrix *matrix)
{
    struct work work = {contest, arena, budget, matrix, .referee = {arena, budget}};
    size_t rows = contest->teams[ATTACKER].count;
    size_t columns = contest->teams[DEFENDER].count;
    matrix->rows = ARENA_ARRAY(arena, struct matrix_row, rows);
    struct pairing *cells = ARENA_ARRAY(arena, struct pairing, rows * columns);
    if (arena->failed || !list_team(&work, ATTACKER) || !list_team(&work, DEFENDER)) {
        return false;
    }
    for (size_t row = 0; row < rows; row++) {
        matrix->rows[row] = (struct matrix_row){cells + row * columns, columns};
        for (size_t column = 0; column < columns; column++) {
            if (!pair(&work, row, column, &matrix->rows[row].cells[column])) {
                return false;
            }
        }
    }
    return true;
}
