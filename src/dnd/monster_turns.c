/* A monster's choice: the action, and the legendary actions, with the highest mean damage. */
#include "arsenal.h"
#include "roll.h"
#include "routine.h"

enum {
    UNITS_PER_TRY = 60,
    UNITS_PER_TURN = 2000,
    PICK_LIMIT = DND_COUNT_LIMIT + DND_LEGENDARY_USE_LIMIT,
    NO_LIMIT = UINT8_MAX,
};

/* How often each weapon can be used in this round. */
struct supply {
    uint8_t left[ARSENAL_LIMIT];
};

/* Weapons in the order of their use. */
struct picks {
    uint8_t weapons[PICK_LIMIT];
    size_t count;
    double mean;
};

struct choice_of_turn {
    struct picks picks; /* the action's, and then the legendary ones */
    double action_mean;
    size_t rank; /* where its action is listed, with Multiattack first */
};

struct chooser {
    struct workspace *work;
    const struct arsenal *arsenal;
    double means[ARSENAL_LIMIT]; /* of one use of each weapon */
    struct choice_of_turn *turns;
    size_t turn_count;
};

/* The search for the best picks of one kind. */
struct search {
    struct chooser *chooser;
    struct supply supply;
    struct picks picks;
    struct picks best;
    bool has_best;
};

static double attack_mean(struct engagement *engagement, struct aim *aim)
{
    const struct situation rested = {.acting = UINT8_MAX};
    struct roll_outcome outcomes[ROLL_OUTCOME_LIMIT];
    size_t count = roll_attack(&rested, (struct listed_roll){LISTED_ATTACK}, aim, outcomes);
    const struct prepared_attack *attack = aim->attack;
    double on_hit = attack->entry->save ? engagement->effects[attack->effect].mean : 0;
    double mean = 0;
    for (const struct roll_outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        mean += outcome->chance * (outcome->mean + (outcome->result == ROLL_MISS ? 0 : on_hit));
    }
    return mean;
}

static double weapon_mean(struct engagement *engagement, const struct weapon *weapon, int targets)
{
    const struct prepared_routine *routine = engagement->routine;
    size_t action = prepared_action_named(routine, weapon->name);
    size_t index = 0;
    if (weapon->action.kind == DND_BY_ATTACK) {
        while (routine->attacks[index].timing.action != action) {
            index++;
        }
        return weapon->action.count * attack_mean(engagement, &engagement->aims[index]);
    }
    while (routine->effects[index].timing.action != action) {
        index++;
    }
    return weapon->action.count * (weapon->action.area ? targets : 1) *
           engagement->effects[index].mean;
}

/* Returns the index of the weapon that is the monster's action of this name, or else the count. */
static size_t weapon_named(const struct arsenal *arsenal, const char *name)
{
    size_t index = 0;
    while (index < arsenal->count &&
           (arsenal->weapons[index].option || strcmp(arsenal->weapons[index].name, name) != 0)) {
        index++;
    }
    return index;
}

static bool is_at_hand(const struct search *search, size_t weapon)
{
    return weapon < search->chooser->arsenal->count && search->supply.left[weapon] > 0;
}

static void pick(struct search *search, size_t weapon)
{
    search->picks.weapons[search->picks.count++] = (uint8_t)weapon;
    search->picks.mean += search->chooser->means[weapon];
    search->supply.left[weapon] -= search->supply.left[weapon] != NO_LIMIT;
}

static void put_back(struct search *search, double mean_before)
{
    size_t weapon = search->picks.weapons[--search->picks.count];
    search->picks.mean = mean_before;
    search->supply.left[weapon] += search->supply.left[weapon] != NO_LIMIT;
}

/* Keeps the present picks if they are the best so far; a tie leaves the earlier. */
static void consider(struct search *search)
{
    if (search->picks.count > 0 &&
        (!search->has_best || dnd_is_ahead(search->picks.mean, search->best.mean))) {
        search->best = search->picks;
        search->has_best = true;
    }
}

/* Lists, in order, the weapons among `names` that may be the best pick, and returns how many. */
static size_t list_candidates(const struct search *search, struct dnd_names names,
                              size_t candidates[DND_ACTION_LIMIT])
{
    const double *means = search->chooser->means;
    size_t count = 0;
    size_t unlimited = SIZE_MAX; /* the place of the best one that never runs out */
    workspace_charge(search->chooser->work, names.count * UNITS_PER_TRY);
    for (size_t index = 0; index < names.count; index++) {
        size_t weapon = weapon_named(search->chooser->arsenal, names.items[index]);
        if (!is_at_hand(search, weapon) ||
            (unlimited < count && !dnd_is_ahead(means[weapon], means[candidates[unlimited]]))) {
            continue;
        }
        if (search->supply.left[weapon] == NO_LIMIT) {
            if (unlimited < count) {
                memmove(&candidates[unlimited], &candidates[unlimited + 1],
                        (--count - unlimited) * sizeof *candidates);
            }
            unlimited = count;
        }
        candidates[count++] = weapon;
    }
    return count;
}

/* Fills the rest of a Multiattack. What is left of a slot with nothing at hand stays empty. */
static void fill_slots(struct search *search, const struct dnd_multiattack *option, size_t slot,
                       int filled)
{
    if (slot == option->slot_count) {
        consider(search);
        return;
    }
    const struct dnd_slot *open = &option->slots[slot];
    size_t candidates[DND_ACTION_LIMIT];
    bool is_open = filled < open->count && open->needs == DND_NEEDS_NOTHING;
    size_t count = is_open ? list_candidates(search, open->of, candidates) : 0;
    if (count == 0) {
        fill_slots(search, option, slot + 1, 0);
    }
    for (size_t index = 0; index < count && !search->chooser->work->failed; index++) {
        double mean = search->picks.mean;
        pick(search, candidates[index]);
        fill_slots(search, option, slot, filled + 1);
        put_back(search, mean);
    }
}

static struct choice_of_turn best_action(struct chooser *chooser, struct supply supply)
{
    const struct dnd_monster *monster = chooser->arsenal->stance.monster;
    struct search search = {chooser, supply};
    struct choice_of_turn turn = {0};
    for (size_t rank = 0; rank < monster->multiattack_count + chooser->arsenal->count; rank++) {
        size_t weapon = rank - monster->multiattack_count;
        if (rank < monster->multiattack_count) {
            fill_slots(&search, &monster->multiattacks[rank], 0, 0);
        } else if (is_at_hand(&search, weapon) && !chooser->arsenal->weapons[weapon].option) {
            pick(&search, weapon);
            consider(&search);
            put_back(&search, 0);
        }
        if (turn.picks.count == 0 || search.best.mean != turn.action_mean) {
            turn = (struct choice_of_turn){search.best, search.best.mean, rank};
        }
    }
    return turn;
}

static size_t list_legendary(const struct search *search, const struct dnd_legendary_option *option,
                             size_t candidates[DND_ACTION_LIMIT])
{
    const struct arsenal *arsenal = search->chooser->arsenal;
    for (size_t weapon = 0; option->action && weapon < arsenal->count; weapon++) {
        if (arsenal->weapons[weapon].option == option && is_at_hand(search, weapon)) {
            candidates[0] = weapon;
            return 1;
        }
    }
    return list_candidates(search, option->of, candidates);
}

/* Spends `uses` on the options from `first` on, trying the earlier options first. */
static void spend_uses(struct search *search, size_t first, int uses)
{
    const struct dnd_legendary_actions *legendary =
        search->chooser->arsenal->stance.monster->legendary;
    if (first == legendary->option_count) {
        consider(search);
        return;
    }
    const struct dnd_legendary_option *option = &legendary->options[first];
    size_t candidates[DND_ACTION_LIMIT];
    size_t count = option->cost <= uses ? list_legendary(search, option, candidates) : 0;
    for (size_t index = 0; index < count; index++) {
        double mean = search->picks.mean;
        pick(search, candidates[index]);
        spend_uses(search, first + option->once_per_round, uses - option->cost);
        put_back(search, mean);
    }
    if (workspace_charge(search->chooser->work, UNITS_PER_TRY)) {
        spend_uses(search, first + 1, uses);
    }
}

static struct choice_of_turn best_turn(struct chooser *chooser, struct supply supply)
{
    const struct dnd_stance *stance = &chooser->arsenal->stance;
    struct choice_of_turn turn = best_action(chooser, supply);
    if (stance->legendary && stance->monster->legendary) {
        struct search search = {chooser, supply};
        for (size_t index = 0; index < turn.picks.count; index++) {
            pick(&search, turn.picks.weapons[index]);
        }
        spend_uses(&search, 0, stance->monster->legendary->uses);
        turn.picks = search.best;
    }
    return turn;
}

static bool comes_before(const struct choice_of_turn *one, const struct choice_of_turn *other)
{
    if (dnd_is_ahead(one->action_mean, other->action_mean) ||
        dnd_is_ahead(other->action_mean, one->action_mean)) {
        return one->action_mean > other->action_mean;
    }
    return one->rank != other->rank ? one->rank < other->rank
                                    : dnd_is_ahead(one->picks.mean, other->picks.mean);
}

static void keep_turn(struct chooser *chooser, const struct choice_of_turn *turn)
{
    for (size_t index = 0; index < chooser->turn_count; index++) {
        const struct picks *known = &chooser->turns[index].picks;
        if (known->count == turn->picks.count &&
            memcmp(known->weapons, turn->picks.weapons, known->count) == 0) {
            return;
        }
    }
    struct choice_of_turn *turns =
        chooser->turn_count < DND_TURN_LIMIT
            ? arena_extend(chooser->work->arena, chooser->turns, chooser->turn_count, sizeof *turn)
            : NULL;
    if (!turns) {
        chooser->work->failed = true;
        return;
    }
    size_t place = chooser->turn_count++;
    for (; place > 0 && comes_before(turn, &turns[place - 1]); place--) {
        turns[place] = turns[place - 1];
    }
    turns[place] = *turn;
    chooser->turns = turns;
}

/* Keeps the best turn, and the best for each way of having too little left for that one. */
static void explore(struct chooser *chooser, struct supply supply)
{
    struct choice_of_turn turn = best_turn(chooser, supply);
    if (turn.picks.count == 0 || !workspace_charge(chooser->work, UNITS_PER_TURN)) {
        return;
    }
    keep_turn(chooser, &turn);
    uint8_t times[ARSENAL_LIMIT] = {0};
    for (size_t index = 0; index < turn.picks.count; index++) {
        times[turn.picks.weapons[index]]++;
    }
    for (size_t weapon = 0; weapon < chooser->arsenal->count; weapon++) {
        if (times[weapon] > 0 && supply.left[weapon] != NO_LIMIT) {
            struct supply less = supply;
            less.left[weapon] = times[weapon] - 1;
            explore(chooser, less);
        }
    }
}

static struct turn_list name_turns(const struct chooser *chooser)
{
    struct turn_list list = {
        workspace_alloc(chooser->work, chooser->turn_count, sizeof *list.items)};
    for (; list.items && list.count < chooser->turn_count; list.count++) {
        const struct picks *picks = &chooser->turns[list.count].picks;
        struct dnd_names *names = &list.items[list.count];
        names->items = workspace_alloc(chooser->work, picks->count, sizeof *names->items);
        for (; names->items && names->count < picks->count; names->count++) {
            names->items[names->count] =
                chooser->arsenal->weapons[picks->weapons[names->count]].name;
        }
    }
    return list;
}

struct turn_list arsenal_choose_turns(struct workspace *work, const struct arsenal *arsenal,
                                      struct engagement *engagement, int targets)
{
    struct chooser chooser = {work, arsenal};
    struct supply supply = {0};
    for (size_t index = 0; index < arsenal->count; index++) {
        struct dnd_limit limit = arsenal->weapons[index].action.limit;
        int most = limit.recharge > 0 ? 1 : limit.uses;
        supply.left[index] = most > 0 ? (uint8_t)most : NO_LIMIT;
        chooser.means[index] = weapon_mean(engagement, &arsenal->weapons[index], targets);
    }
    explore(&chooser, supply);
    return name_turns(&chooser);
}
