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
};

/* Returns the field as the holder of one side sees it when it attacks. */
static struct battlefield seen_from(const struct battlefield *field, enum role role)
{
    struct battlefield seen = *field;
    seen.sides[ATTACKER] = field->sides[role];
    seen.sides[DEFENDER] = field->sides[!role];
    return seen;
}

static struct fighter enter_alone(const struct dex *dex, const struct pokemon *pokemon,
                                  const struct battlefield *field)
{
    struct battle battle;
    battle_enter(&battle, &(struct matchup){dex, pokemon, NULL, field}, NULL);
    return battle.fighters[ATTACKER];
}

static void introduce(struct work *work, enum role role, const struct pokemon *set,
                      struct contestant *contestant)
{
    const struct contest *contest = work->contest;
    struct notes *notes = &work->matrix->notes;
    struct battlefield field = seen_from(&contest->field, role);
    struct lineup lineup;
    struct matchup alone = activation_apply(&(struct matchup){contest->dex, set, NULL, &field},
                                            contest->activations, &lineup, notes, work->arena);
    activation_note_missing(&alone, notes, work->arena);
    struct fighter fighter = enter_alone(contest->dex, alone.attacker, alone.field);
    *contestant =
        (struct contestant){alone.attacker->species, set->nickname, fighter.max_hp, fighter.speed};
    for (; contestant->move_count < set->move_count; contestant->move_count++) {
        contestant->moves[contestant->move_count] = set->moves[contestant->move_count].move;
    }
}

/* Of all that could be noted in so many cells, only a figure that is not the move's damage is. */
static void note_unknown_power(struct work *work, const struct matchup *matchup,
                               const struct damage_result *result)
{
    const struct strike *move = &result->first.move;
    bool has_no_power = !move->obstacle && result->max == 0;
    if (!has_no_power && !(move->flags & (FLAG(INCALCULABLE) | FLAG(NEEDS_HISTORY) |
                                          FLAG(HIDDEN_POWER) | FLAG(INHERITS_POWER)))) {
        return;
    }
    if (budget_charge(work->budget, UNITS_PER_ACTIVATION)) {
        caveats_of_power(matchup, result, &work->matrix->notes, work->arena);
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
        *blow = (struct blow){result.min, result.max, damage_percent(result.min, max_hp),
                              damage_percent(result.max, max_hp)};
        if (!budget_charge(work->budget, result.hit_count * UNITS_PER_BLOW) ||
            !knockout_estimate(&result, work->arena, work->budget, &blow->knockout)) {
            return false;
        }
        note_unknown_power(work, matchup, &result);
    }
    return true;
}

/* As when one's Cloud Nine stops the rain that the other swims in. */
static void note_order(struct work *work, const struct battle *entered, enum first_mover faster)
{
    if (battle_first_mover(entered, 0) != faster) {
        const struct fighter *own = &entered->fighters[ATTACKER];
        const struct fighter *foe = &entered->fighters[DEFENDER];
        notes_add(&work->matrix->notes, work->arena, "orderDiffers",
                  "`faster` takes each Speed with no foe, but face to face %s has %d and %s %d.",
                  own->set->species->name, own->speed, foe->set->species->name, foe->speed);
    }
}

static bool pair(struct work *work, size_t row, size_t column, struct pairing *pairing)
{
    const struct contest *contest = work->contest;
    if (!budget_charge(work->budget,
                       contest->activations ? UNITS_PER_ACTIVATION : UNITS_PER_PAIRING)) {
        return false;
    }
    struct matchup given = {contest->dex, &contest->teams[ATTACKER].sets[row],
                            &contest->teams[DEFENDER].sets[column], &contest->field};
    struct lineup lineup;
    activation_apply(&given, contest->activations, &lineup, &work->matrix->notes, work->arena);

    const size_t places[ROLE_COUNT] = {row, column};
    struct battle race = {.field = lineup.field};
    struct battle entered[ROLE_COUNT];
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        struct battlefield field = seen_from(&lineup.field, role);
        struct matchup matchup = {contest->dex, &lineup.pokemon[role], &lineup.pokemon[!role],
                                  &field};
        /* The weather that either one activates may change both speeds. */
        race.fighters[role].speed = contest->activations
                                        ? enter_alone(contest->dex, matchup.attacker, &field).speed
                                        : work->matrix->rosters[role].members[places[role]].speed;
        battle_enter(&entered[role], &matchup, NULL);
        if (!strike_all(work, &matchup, &entered[role], &pairing->by[role])) {
            return false;
        }
    }
    pairing->faster = battle_first_mover(&race, 0);
    note_order(work, &entered[ATTACKER], pairing->faster);
    return true;
}

static bool list_team(struct work *work, enum role role)
{
    const struct team *team = &work->contest->teams[role];
    struct roster *roster = &work->matrix->rosters[role];
    roster->members = ARENA_ARRAY(work->arena, struct contestant, team->count);
    if (!roster->members || !budget_charge(work->budget, team->count * UNITS_PER_CONTESTANT)) {
        return false;
    }
    for (; roster->count < team->count; roster->count++) {
        introduce(work, role, &team->sets[roster->count], &roster->members[roster->count]);
    }
    return true;
}

bool matrix_calculate(const struct contest *contest, struct arena *arena, struct budget *budget,
                      struct matrix *matrix)
{
    struct work work = {contest, arena, budget, matrix};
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
