/* What a routine must keep to as a whole, whether a request gave it or a translation made it. */
#include "routine.h"

#include "piercer.h"
#include "reckoner/base/text.h"

static const char *path_of(struct arena *arena, struct routine_entry entry, const char *key)
{
    static const char *const lists[] = {
        [DND_BY_ATTACK] = "attacks", [DND_BY_SAVE] = "saves", [DND_BY_NO_ROLL] = "automatic"};
    return text_format(arena, "%s/%zu/%s", lists[entry.kind], entry.index, key);
}

/* Returns the most attack rolls of any round in which `turn` is taken. */
static int most_rolls(const struct dnd_routine *routine, struct dnd_names turn)
{
    int rolls[DND_ROUND_LIMIT + 1] = {0};
    int most = 0;
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct dnd_attack *attack = &routine->attacks[index];
        uint32_t acting = dnd_selected(attack->in_rounds);
        int times =
            routine_has_turn_with(routine, attack->name) ? names_count(turn, attack->name) : 1;
        for (int round = 1; round <= DND_ROUND_LIMIT; round++) {
            rolls[round] += acting & DND_BIT(round) ? times * attack->count : 0;
            most = MAX(most, rolls[round]);
        }
    }
    return most;
}

static struct dnd_objection check_sizes(const struct dnd_routine *routine, struct arena *arena)
{
    if (routine->attack_count > DND_ATTACK_LIMIT || routine->save_count > DND_EFFECT_LIMIT ||
        routine->automatic_count > DND_EFFECT_LIMIT) {
        return (struct dnd_objection){
            "attacks", text_format(arena,
                                   "A routine has at most %d attacks, and %d each of saves "
                                   "and automatic entries",
                                   DND_ATTACK_LIMIT, DND_EFFECT_LIMIT)};
    }
    int rolls = most_rolls(routine, (struct dnd_names){0});
    for (size_t index = 0; index < routine->turn_count; index++) {
        rolls = MAX(rolls, most_rolls(routine, routine->turns[index]));
    }
    if (rolls > DND_ROLL_LIMIT) {
        return (struct dnd_objection){
            "attacks", text_format(arena, "A round has at most %d attack rolls, not %d",
                                   DND_ROLL_LIMIT, rolls)};
    }
    return (struct dnd_objection){0};
}

/* Returns the index of the first entry of an action that `matches`, or the count of entries. */
static size_t find_entry(const struct dnd_routine *routine, const struct routine_entry *like,
                         bool (*matches)(struct routine_entry other,
                                         const struct routine_entry *like))
{
    size_t index = 0;
    for (; index < routine_entry_count(routine); index++) {
        struct routine_entry other = routine_entry(routine, index);
        if (is_same_name(other.name, like->name) && (!matches || matches(other, like))) {
            break;
        }
    }
    return index;
}

static bool is_awaited(struct routine_entry other, const struct routine_entry *like)
{
    return other.kind == (like->after == DND_AFTER_HIT ? DND_BY_ATTACK : DND_BY_SAVE);
}

static bool awaits(struct routine_entry other, const struct routine_entry *like)
{
    (void)like;
    return other.after != DND_AFTER_NOTHING;
}

/* The targets after the first are only counted, so all that catch any of them must catch all. */
static bool parts_the_others(struct routine_entry other, const struct routine_entry *like)
{
    bool bears_on_saves = other.kind == DND_BY_SAVE || other.after == DND_AFTER_FAILED_SAVES;
    return like->after == DND_AFTER_FAILED_SAVES && like->targets > 1 && bears_on_saves &&
           other.targets > 1 && other.targets != like->targets;
}

/* Returns why an entry cannot have its `after`, or NULL. */
static const char *fault_of_after(const struct dnd_routine *routine,
                                  const struct routine_entry *entry)
{
    size_t none = routine_entry_count(routine);
    if (find_entry(routine, entry, is_awaited) == none) {
        return entry->after == DND_AFTER_HIT
                   ? "\"hit\" needs an attack that has the same name"
                   : "\"failedSaves\" needs a save that has the same name";
    }
    if (find_entry(routine, entry, parts_the_others) != none) {
        return "The saves that it follows must have as many targets as it has, or one";
    }
    return NULL;
}

static struct dnd_objection check_entries(const struct dnd_routine *routine, struct arena *arena)
{
    int limited = 0;
    int castings = 0;
    for (size_t index = 0; index < routine_entry_count(routine); index++) {
        struct routine_entry entry = routine_entry(routine, index);
        limited += dnd_is_limited(entry.limit);
        if (limited > DND_LIMITED_LIMIT) {
            return (struct dnd_objection){
                path_of(arena, entry, entry.limit.recharge ? "recharge" : "uses"),
                text_format(arena, "At most %d entries may have \"recharge\" or \"uses\"",
                            DND_LIMITED_LIMIT)};
        }
        if (entry.count > DND_COUNT_LIMIT) {
            return (struct dnd_objection){
                path_of(arena, entry, "count"),
                text_format(arena, "An entry has at most %d rolls", DND_COUNT_LIMIT)};
        }
        if (entry.after == DND_AFTER_NOTHING) {
            continue;
        }
        castings += find_entry(routine, &entry, awaits) == index;
        const char *fault =
            castings > DND_CASTING_LIMIT
                ? text_format(arena, "At most %d names may have an \"after\"", DND_CASTING_LIMIT)
                : fault_of_after(routine, &entry);
        if (fault) {
            return (struct dnd_objection){path_of(arena, entry, "after"), fault};
        }
    }
    return (struct dnd_objection){0};
}

static struct dnd_objection check_attacks(const struct dnd_routine *routine, struct arena *arena)
{
    int triggers = 0;
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct dnd_attack *attack = &routine->attacks[index];
        triggers +=
            attack->when != DND_ALWAYS && routine_first_with_trigger(routine, index) == index;
        if (triggers > DND_TRIGGER_LIMIT) {
            return (struct dnd_objection){
                path_of(arena, routine_entry(routine, index), "when"),
                text_format(arena, "Attacks may wait for at most %d different things",
                            DND_TRIGGER_LIMIT)};
        }
        if (attack->piercer && !piercer_suits(attack->damage)) {
            return (struct dnd_objection){
                path_of(arena, routine_entry(routine, index), "piercer"),
                "Its \"damage\" must start with the weapon's plain dice, as 1d8+4 does"};
        }
    }
    return (struct dnd_objection){0};
}

static struct dnd_objection check_riders(const struct dnd_routine *routine, struct arena *arena)
{
    int by_turn = 0;
    int by_fight = 0;
    for (size_t index = 0; index < routine->rider_count; index++) {
        const struct dnd_rider *rider = &routine->riders[index];
        by_turn += rider->has_per_turn;
        by_fight += rider->has_uses || rider->stage_count > 0;
    }
    if (routine->rider_count <= DND_RIDER_LIMIT &&
        MAX(by_turn, by_fight) <= DND_COUNTED_RIDER_LIMIT) {
        return (struct dnd_objection){0};
    }
    return (struct dnd_objection){
        "riders", text_format(arena,
                              "A routine has at most %d riders, of which %d may have \"perTurn\" "
                              "and %d \"uses\"",
                              DND_RIDER_LIMIT, DND_COUNTED_RIDER_LIMIT, DND_COUNTED_RIDER_LIMIT)};
}

static struct dnd_objection check_turns(const struct dnd_routine *routine, struct arena *arena)
{
    for (size_t turn = 0; turn < routine->turn_count; turn++) {
        for (size_t index = 0; index < routine->turns[turn].count; index++) {
            struct routine_entry named = {.name = routine->turns[turn].items[index]};
            if (find_entry(routine, &named, NULL) == routine_entry_count(routine)) {
                return (struct dnd_objection){
                    text_format(arena, "turns/%zu/%zu", turn, index),
                    text_format(arena, "No attack, save or automatic entry has the name %s",
                                text_quoted(arena, named.name))};
            }
        }
    }
    return (struct dnd_objection){0};
}

struct dnd_objection dnd_routine_check(const struct dnd_routine *routine, struct arena *arena)
{
    struct dnd_objection objection = check_sizes(routine, arena);
    objection = objection.key ? objection : check_attacks(routine, arena);
    objection = objection.key ? objection : check_riders(routine, arena);
    objection = objection.key ? objection : check_entries(routine, arena);
    return objection.key ? objection : check_turns(routine, arena);
}
