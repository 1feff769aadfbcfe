/* What the order of two moves says of Speed. */
#include "dossier.h"

enum {
    UNITS_PER_RUNNER = 1500,
    STEPS_PER_PRIORITY = 2, /* one that lags is last within its priority */
};

#define QUICK_CLAW_CHANCE 0.2

/* One cohort in a race, ready to be given any Speed. */
struct runner {
    struct lineup lineup;
    struct move_choice choice;
    struct battle battle;
    struct pace pace;
};

static bool lags(const struct battle *battle)
{
    const struct fighter *user = &battle->fighters[ATTACKER];
    return user->item == ITEM_LAGGING_TAIL || user->ability == ABILITY_STALL ||
           (user->ability == ABILITY_MYCELIUM_MIGHT &&
            battle->move.choice->move->category == CATEGORY_STATUS);
}

static void runner_open(struct runner *runner, const struct race *race, struct replay *replay,
                        enum role role, const struct guess *guess)
{
    const struct presence *rival = PRESENCE_OF(race, !role);
    const struct presence *own = PRESENCE_OF(race, role);
    struct battle *battle = &runner->battle;
    struct guess other = {{NULL, &idle_ability}};
    lineup_stage(&runner->lineup, &race->snapshot,
                 (const uint8_t[]){race->positions[role], race->positions[!role]},
                 (const struct guess *[]){guess, &other});
    if (rival->announced == ABILITY_CLOUD_NINE || rival->announced == ABILITY_AIR_LOCK) {
        runner->lineup.field.weather = WEATHER_NONE;
    }
    budget_charge(replay->budget, UNITS_PER_RUNNER);
    battle_stage(battle, replay->dex, &runner->lineup, NULL);
    struct fighter *user = &battle->fighters[ATTACKER];
    user->hp = own->bar.value == own->bar.scale ? user->max_hp : 0;
    user->marks.is_smacked_down = own->states & STATE_GROUNDED;
    runner->choice = (struct move_choice){race->moves[role]};
    struct battle aimed = *battle;
    battle_aim(&aimed, &runner->choice);
    runner->pace =
        (struct pace){.priority = STEPS_PER_PRIORITY * aimed.move.priority - lags(&aimed),
                      .may_jump = race->hides_quick_claw && user->working_item &&
                                  is_named(user->working_item->name, "Quick Claw")};
}

static struct pace runner_pace(struct runner *runner, int speed)
{
    struct battle *battle = &runner->battle;
    fighter_set_stat(&battle->fighters[ATTACKER], STAT_SPE, speed);
    battle_update_speed(battle, ATTACKER);
    int final_speed = battle->fighters[ATTACKER].speed;
    runner->pace.speed = battle->field.trick_room ? -final_speed : final_speed;
    return runner->pace;
}

struct pace race_pace(const struct race *race, struct replay *replay, enum role role,
                      const struct guess *guess)
{
    struct runner runner;
    runner_open(&runner, race, replay, role, guess);
    return runner_pace(&runner, guess->stats[STAT_SPE].low);
}

double pace_lead(struct pace first, struct pace second)
{
    int lead = first.priority - second.priority;
    bool may_jump = first.may_jump && lead > -STEPS_PER_PRIORITY;
    lead = lead ? lead : first.speed - second.speed;
    return lead > 0 ? 1 : lead == 0 ? 0.5 : may_jump ? QUICK_CLAW_CHANCE : 0;
}

/* Returns the pace at a range's end that best suits the Pokémon's place in the race. */
static struct pace best_pace(struct runner *runner, enum role role, struct interval speeds)
{
    bool is_high = (role == ATTACKER) != runner->battle.field.trick_room;
    return runner_pace(runner, is_high ? speeds.high : speeds.low);
}

struct heat {
    struct party parties[ROLE_COUNT];
    struct runner *runners[ROLE_COUNT];
    struct pace *paces[ROLE_COUNT]; /* the best of each cohort */
};

static bool suits(struct heat *heat, enum role role, size_t cohort, int speed)
{
    struct interval speeds =
        party_convert(&heat->parties[role], STAT_SPE, (struct interval){speed, speed});
    struct pace own = best_pace(&heat->runners[role][cohort], role, speeds);
    for (size_t other = 0; other < heat->parties[!role].count; other++) {
        struct pace others = heat->paces[!role][other];
        if ((role == ATTACKER ? pace_lead(own, others) : pace_lead(others, own)) > 0) {
            return true;
        }
    }
    return false;
}

static struct interval suitable_speeds(struct heat *heat, enum role role, size_t cohort)
{
    struct interval range = heat->parties[role].cohorts[cohort].stats[STAT_SPE];
    bool is_high = (role == ATTACKER) != heat->runners[role][cohort].battle.field.trick_room;
    int surest = is_high ? range.high : range.low;
    int beyond = is_high ? range.low - 1 : range.high + 1;
    if (!suits(heat, role, cohort, surest)) {
        return EMPTY_INTERVAL;
    }
    while (surest - beyond > 1 || beyond - surest > 1) {
        int middle = (surest + beyond) / 2;
        *(suits(heat, role, cohort, middle) ? &surest : &beyond) = middle;
    }
    return is_high ? (struct interval){surest, range.high} : (struct interval){range.low, surest};
}

static void narrow_speed(struct heat *heat, enum role role)
{
    const struct party *party = &heat->parties[role];
    struct dossier *dossier = party->dossier;
    for (size_t cohort = 0; cohort < party->count; cohort++) {
        struct interval speeds = suitable_speeds(heat, role, cohort);
        for (size_t index = 0; index < dossier->count; index++) {
            struct prospect *prospect = &dossier->prospects[index];
            if (prospect->is_open && party->cohort_of[index] == cohort) {
                prospect->stats[STAT_SPE] = interval_meet(prospect->stats[STAT_SPE], speeds);
                prospect->is_open = !interval_is_empty(prospect->stats[STAT_SPE]);
            }
        }
    }
}

static bool line_up(struct heat *heat, struct dossiers *dossiers, const struct race *race,
                    enum role role)
{
    const struct presence *presence = PRESENCE_OF(race, role);
    struct party *party = &heat->parties[role];
    struct replay *replay = dossier_of(dossiers, presence)->replay;
    if (!party_form(party, dossier_of(dossiers, presence), presence,
                    (struct bearing){item_bears_on_race, race, role})) {
        return false;
    }
    heat->runners[role] = arena_take(replay->arena, party->count * sizeof(struct runner));
    heat->paces[role] = ARENA_ARRAY(replay->arena, struct pace, party->count);
    for (size_t cohort = 0; !replay->arena->failed && cohort < party->count; cohort++) {
        const struct guess *guess = &party->cohorts[cohort].guess;
        struct runner *runner = &heat->runners[role][cohort];
        runner_open(runner, race, replay, role, guess);
        heat->paces[role][cohort] = best_pace(runner, role, guess->stats[STAT_SPE]);
    }
    return !replay->arena->failed;
}

void narrow_by_race(struct dossiers *dossiers, const struct race *race)
{
    struct arena *arena = dossier_of(dossiers, PRESENCE_OF(race, ATTACKER))->replay->arena;
    struct arena_mark mark = arena_mark(arena);
    struct heat heat;
    if (line_up(&heat, dossiers, race, ATTACKER) && line_up(&heat, dossiers, race, DEFENDER)) {
        for (int role = 0; role < ROLE_COUNT; role++) {
            if (!PRESENCE_OF(race, role)->member->set) {
                narrow_speed(&heat, role);
            }
        }
    }
    arena_rewind(arena, mark);
}
