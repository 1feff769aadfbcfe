/* What the conventional KO estimate leaves out. */
#include "reckoner/pokemon/caveats.h"

#include <string.h>

struct review {
    const struct damage_result *result;
    const struct knockout *knockout;
    const struct fighter *defender;
    struct notes *notes;
    struct arena *arena;
};

/* Plays the use that has begun, with the lowest rolls, and gives its range. */
static void play_use(struct battle *battle, int range[2])
{
    struct fighter *defender = &battle->fighters[DEFENDER];
    struct rolls rolls;
    range[0] = 0;
    range[1] = 0;
    while (!battle->move.obstacle && battle->move.hit < battle->move.hits &&
           battle_hit(battle, battle->move.is_critical, &rolls)) {
        range[0] += rolls.values[0];
        range[1] += rolls.values[rolls.count - 1];
        battle_after_hit(battle);
    }
    defender->hp = MAX(defender->hp - range[0], 1);
    battle_end_use(battle);
}

/* Returns the name of what most likely made the second use differ. */
static const char *cause_of_change(const struct damage_result *result, const struct battle *later)
{
    const struct fighter *at_first = result->first.fighters;
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (at_first[role].held_item != later->fighters[role].held_item) {
            return at_first[role].held_item->name;
        }
    }
    bool user_changed = memcmp(at_first[ATTACKER].stages, later->fighters[ATTACKER].stages,
                               sizeof at_first->stages) != 0;
    bool move_changed =
        user_changed || result->first.move.is_fixed || result->description.power > 0;
    if (result->first.move.is_stellar) {
        return "the Stellar boost";
    }
    const struct pokemon_ability *ability = at_first[DEFENDER].working_ability;
    return move_changed || !ability ? result->first.move.record->name : ability->name;
}

static void review_next_turn(const struct review *review)
{
    const struct damage_result *result = review->result;
    struct battle battle = result->first;
    struct move_choice next = *battle.move.choice;
    next.is_stellar_first_use = false;
    int range[2];
    play_use(&battle, range);
    const char *cause = cause_of_change(result, &battle);
    battle_begin_use(&battle, &next);
    play_use(&battle, range);
    if (range[0] != result->min || range[1] != result->max) {
        notes_add(review->notes, review->arena, "laterTurnsDiffer",
                  "The KO estimate repeats the first turn's rolls, but because of %s the next use "
                  "does %d-%d. /odds counts that.",
                  cause, range[0], range[1]);
    }
}

static void review_survival(const struct review *review)
{
    const struct fighter *defender = review->defender;
    const struct rolls *first = &review->result->hits[0];
    bool is_sturdy =
        defender->ability == ABILITY_STURDY && (review->result->first.generation & SINCE(5));
    if (defender->hp == defender->max_hp && first->values[first->count - 1] >= defender->hp &&
        (is_sturdy || defender->item == ITEM_FOCUS_SASH)) {
        notes_add(
            review->notes, review->arena, "survivesAtFullHP",
            "%s leaves 1 HP after a hit from full HP. The KO estimate ignores it; /odds counts it.",
            is_sturdy ? defender->working_ability->name : defender->working_item->name);
    }
    bool heals = defender->item == ITEM_SITRUS_BERRY || defender->item == ITEM_ORAN_BERRY ||
                 defender->item == ITEM_FIGY_BERRY || defender->item == ITEM_BERRY_JUICE ||
                 defender->item == ITEM_BERRY || defender->item == ITEM_GOLD_BERRY;
    if (heals && first->values[0] < defender->hp) {
        notes_add(review->notes, review->arena, "healingItem",
                  "The KO estimate ignores the HP that %s restores.", defender->working_item->name);
    }
}

static bool has_end_of_turn(const struct damage_result *result)
{
    struct battle battle = result->last;
    struct hp_changes changes = {.count = 0};
    for (int phase = PHASE_WEATHER; phase <= PHASE_G_MAX; phase++) {
        battle_hp_changes(&battle, phase, &changes);
    }
    return changes.count > 0;
}

static void review_uses(const struct review *review)
{
    const struct damage_result *result = review->result;
    const struct move_choice *choice = result->first.move.choice;
    if (result->uses > 1 && has_end_of_turn(result)) {
        notes_add(
            review->notes, review->arena, "endOfTurnOnce",
            "The KO estimate counts the end of a turn once, and not %d times; /odds counts each.",
            result->uses);
    }
    if (result->uses == 1 && choice->has_metronome_count && choice->metronome_count != 1) {
        notes_add(
            review->notes, review->arena, "oneTurnOnly",
            "With `timesUsedWithMetronome` the KO estimate is for one turn%s; /odds gives more.",
            result->description.hits > 1 ? ", and overcounts a move of several hits" : "");
    }
    if (review->defender->status == AILMENT_TOXIC && review->defender->set->toxic_counter == 0) {
        notes_add(review->notes, review->arena, "toxicCounterNotSet",
                  "Toxic damage is counted as 0. Set `toxicCounter`.");
    }
}

static void review_luck(const struct review *review)
{
    const struct strike *move = &review->result->first.move;
    const struct pokemon_move *record = move->record;
    if (!review->knockout->has_chance) {
        notes_add(review->notes, review->arena, "chanceUnknown",
                  "\"Possible\" may be nearly certain or nearly hopeless; /odds gives the chance.");
    }
    if (review->knockout->is_approximate && review->knockout->chance < 1) {
        notes_add(review->notes, review->arena, "approximateChance",
                  "The KO chance comes from a sample of the sums of the rolls; /odds is exact.");
    }
    if (move->hits > 1 && (review->result->first.generation & GEN(1))) {
        notes_add(
            review->notes, review->arena, "oneRollForAllHits",
            "Gen 1 rolls once for all hits, but the KO estimate rolls for each; /odds is exact.");
    }
    if (record->min_hits < record->max_hits && !move->choice->hits &&
        review->result->first.fighters[ATTACKER].ability != ABILITY_SKILL_LINK) {
        notes_add(review->notes, review->arena, "assumed",
                  "%s is taken to hit %d times of a possible %d-%d. Set `hits`, or ask /odds.",
                  record->name, move->hits, record->min_hits, record->max_hits);
    }
}

void caveats_of_knockout(const struct damage_result *result, const struct knockout *knockout,
                         struct notes *notes, struct arena *arena)
{
    const struct review review = {result, knockout, &result->first.fighters[DEFENDER], notes,
                                  arena};
    if (result->max == 0) {
        return;
    }
    review_survival(&review);
    if (result->uses == 1 && knockout->hits != 1) {
        review_next_turn(&review);
    }
    review_uses(&review);
    review_luck(&review);
}
