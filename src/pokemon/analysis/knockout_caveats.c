/* What a KO counted that the standard calculator does not, for a player who compares the two. */
#include "pokemon/course.h"
#include "position_key.h"
#include "reckoner/pokemon/caveats.h"

struct span {
    int min;
    int max;
};

/* The first turn whose damage is not that of the first. */
struct difference {
    int turn; /* 0 if there is none */
    struct span damage;
};

/* Leaves the defender standing, with the HP that the lowest rolls give, for the rules to read. */
static void settle_hp(struct course *course)
{
    course->low = course->high = MAX(course->high, 1);
    course_show_hp(course);
}

/* Plays a turn, with the HP that the lowest rolls leave. */
static struct span play_turn(struct course *course, const struct move_choice *choice)
{
    struct battle *battle = course->battle;
    struct span damage = {0};
    settle_hp(course);
    course_undergo(course, PHASE_HASTE);
    bool lands = battle_aim(battle, choice);
    course_undergo(course, lands ? PHASE_CONNECT : PHASE_STOPPED);
    while (lands && battle->move.hit < battle->move.hits) {
        struct rolls rolls;
        settle_hp(course);
        course_undergo(course, PHASE_BRACE);
        battle_hit(battle, battle_is_critical(battle), &rolls);
        damage.min += rolls.values[0];
        damage.max += rolls.values[rolls.count - 1];
        course_take(course, &rolls);
        course->low = course->high = MAX(course->high, 1);
        course_after_hit(course);
    }
    course_finish_use(course);
    course_end_turn(course);
    return damage;
}

static void begin_fight(struct course *course, struct battle *battle, const struct matchup *matchup)
{
    battle_enter(battle, matchup, NULL);
    course_start(course, battle, NULL);
    course_undergo(course, PHASE_HAZARDS);
    course_undergo(course, PHASE_PINCH);
}

static struct difference find_difference(const struct matchup *matchup,
                                         const struct move_choice *choice, int turns)
{
    struct battle battle;
    struct course course;
    begin_fight(&course, &battle, matchup);
    struct position_key keys[2]; /* as the last two turns began */
    position_key_make(&keys[1], &battle);
    struct span first = play_turn(&course, choice);
    for (int turn = 2; turn <= turns; turn++) {
        position_key_make(&keys[turn % 2], &battle);
        bool minds_hp = course.has_trigger || battle.heeds_hp || (battle.heeds_health && turn == 2);
        if (!minds_hp && position_keys_match(&keys[0], &keys[1])) {
            break;
        }
        course.has_trigger = false;
        struct span later = play_turn(&course, choice);
        if (later.min != first.min || later.max != first.max) {
            return (struct difference){turn, later};
        }
    }
    return (struct difference){0};
}

/* Tells whether the difference remains with no ability or item but `kept`, which may be NULL. */
static bool differs_with(const struct matchup *matchup, const struct move_choice *choice, int turn,
                         const void *kept)
{
    static const struct pokemon_ability no_ability = {""};
    struct pokemon sides[ROLE_COUNT] = {*matchup->attacker, *matchup->defender};
    for (struct pokemon *side = sides; side < sides + ROLE_COUNT; side++) {
        side->ability = pokemon_ability(side) == kept ? pokemon_ability(side) : &no_ability;
        side->item = side->item == kept ? side->item : NULL;
    }
    struct matchup bare = {matchup->dex, &sides[ATTACKER], &sides[DEFENDER], matchup->field};
    return find_difference(&bare, choice, turn).turn > 0;
}

/* Returns the name of the one ability or item that is enough to cause it, or else the move's. */
static const char *cause_of(const struct matchup *matchup, const struct damage_result *result,
                            const struct knockout *knockout, int turn)
{
    const struct strike *move = &result->first.move;
    if (battle_shield(&result->first)) {
        return battle_shield(&result->first)->name;
    }
    if ((move->flags & FLAG(ONE_HIT_KO)) && knockout->savior) {
        return knockout->savior; /* without which there would be no later turn */
    }
    if (differs_with(matchup, move->choice, turn, NULL)) {
        bool is_stellar = move->is_stellar && move->effect != MOVE_TERA_BLAST;
        return is_stellar ? "the end of the Stellar boost" : move->record->name;
    }
    const struct pokemon *const sides[] = {matchup->defender, matchup->attacker};
    for (size_t index = 0; index < COUNT_OF(sides); index++) {
        const struct pokemon_item *item = sides[index]->item;
        const struct pokemon_ability *ability = pokemon_ability(sides[index]);
        if (item && differs_with(matchup, move->choice, turn, item)) {
            return item->name;
        }
        if (ability && ability->effect && differs_with(matchup, move->choice, turn, ability)) {
            return ability->name;
        }
    }
    return move->record->name;
}

static void review_later_turns(const struct matchup *matchup, const struct damage_result *result,
                               const struct knockout *knockout, int turns, struct notes *notes,
                               struct arena *arena)
{
    struct difference difference = find_difference(matchup, result->first.move.choice, turns);
    if (difference.turn) {
        const char *bound = result->heeds_health || result->heeds_hp ? "can do" : "does";
        notes_add(notes, arena, "laterTurnsDiffer", "Counts %s: on turn %d the move %s %d-%d.",
                  cause_of(matchup, result, knockout, difference.turn), difference.turn, bound,
                  difference.damage.min, difference.damage.max);
    }
}

/* The damage is for the HP given, but the KO starts from what hazards or a berry leave. */
static void review_first_turn(const struct matchup *matchup, const struct damage_result *result,
                              struct notes *notes, struct arena *arena)
{
    int start = damage_start_hp(result);
    if (start == 0 || start == result->entered.fighters[DEFENDER].hp) {
        return;
    }
    struct battle battle;
    struct course course;
    begin_fight(&course, &battle, matchup);
    struct span first = play_turn(&course, result->first.move.choice);
    if (first.min != result->min || first.max != result->max) {
        notes_add(notes, arena, "laterTurnsDiffer",
                  "The KO starts from %d HP, where the move does %d-%d.", start, first.min,
                  first.max);
    }
}

static void review_hits(const struct damage_result *result, struct notes *notes,
                        struct arena *arena)
{
    const struct strike *move = &result->first.move;
    struct strike planned = *move;
    strike_plan_hits(&planned, &result->first.fighters[ATTACKER]);
    if (planned.lottery && planned.fewest_hits < planned.hits) {
        notes_add(
            notes, arena, "assumed",
            "%s is taken to hit %d times of a possible %d-%d%s. Set `hits` for another count.",
            move->record->name, move->hits, planned.fewest_hits, planned.hits,
            strike_draws_hits(&planned) ? " in `damage`; `ko` weighs them all" : "");
    }
}

void caveats_of_repeating(const struct damage_result *result, struct notes *notes,
                          struct arena *arena)
{
    const struct strike *move = &result->first.move;
    bool is_last = move->effect == MOVE_EXPLOSION || move->effect == MOVE_MISTY_EXPLOSION ||
                   move->effect == MOVE_FINAL_GAMBIT;
    if (!move->obstacle &&
        (is_last || move->effect == MOVE_FAKE_OUT || (move->flags & FLAG(Z_MOVE)))) {
        notes_add(notes, arena, "assumed",
                  "%s can be used only once. Each later turn is taken as one more such hit.",
                  move->record->name);
    }
}

void caveats_of_knockout(const struct matchup *matchup, const struct damage_result *result,
                         const struct knockout *knockout, struct notes *notes, struct arena *arena)
{
    const struct strike *move = &result->first.move;
    if (move->obstacle || !result->has_figure || move->category == CATEGORY_STATUS) {
        return;
    }
    int turns = knockout->hits ? knockout->hits : TURNS_MAX;
    struct extent extent = {turns > 1, turns > 1 || move->hits > 1};
    if (knockout->savior) {
        notes_add(notes, arena, "survivesAtFullHP", "Counts %s, which leaves 1 HP.",
                  knockout->savior);
    }
    if (knockout->healer && extent.has_later_hit) {
        notes_add(notes, arena, "healingItem", "Counts %s, which restores HP.", knockout->healer);
    }
    if (result->heeds_hp && result->uses == 1) {
        review_first_turn(matchup, result, notes, arena);
    }
    if (knockout->may_differ && result->uses == 1 && turns > 1) {
        review_later_turns(matchup, result, knockout, turns, notes, arena);
    }
    if (turns > 1 || knockout->chance < 1) {
        caveats_of_repeating(result, notes, arena);
    }
    review_hits(result, notes, arena);
    caveats_of_omissions(result, extent, notes, arena);
}
