#include "routine.h"

#include <string.h>

enum {
    UNITS_PER_PARSE = 300
};

uint32_t dnd_selected(struct dnd_selection selection)
{
    uint32_t selected = selection.given ? 0 : UINT32_MAX;
    for (size_t index = 0; index < selection.count; index++) {
        if (selection.items[index] < 32) {
            selected |= DND_BIT(selection.items[index]);
        }
    }
    return selected;
}

struct dnd_selection selection_of(struct workspace *work, uint32_t chosen, uint32_t all)
{
    struct dnd_selection selection = {.given = chosen != all};
    if (!selection.given) {
        return selection;
    }
    selection.items = workspace_alloc(work, (size_t)__builtin_popcount(chosen), sizeof(int));
    for (; selection.items && chosen; chosen &= chosen - 1) {
        selection.items[selection.count++] = __builtin_ctz(chosen);
    }
    return selection;
}

#define SHARED_MEMBERS(entry)                                                            \
    .name = (entry)->name, .damage = (entry)->damage, .count = (entry)->count,           \
    .in_rounds = (entry)->in_rounds, .limit = (entry)->limit, .origin = (entry)->origin, \
    .manner = (entry)->manner

struct routine_entry routine_entry(const struct dnd_routine *routine, size_t index)
{
    if (index < routine->attack_count) {
        const struct dnd_attack *attack = &routine->attacks[index];
        return (struct routine_entry){DND_BY_ATTACK, index, SHARED_MEMBERS(attack), .targets = 1,
                                      .is_reaction = attack->is_reaction};
    }
    index -= routine->attack_count;
    if (index < routine->save_count) {
        const struct dnd_save *save = &routine->saves[index];
        return (struct routine_entry){DND_BY_SAVE,
                                      index,
                                      SHARED_MEMBERS(save),
                                      .targets = save->targets,
                                      .after = save->after,
                                      .save = save,
                                      .is_reaction = save->is_reaction};
    }
    index -= routine->save_count;
    const struct dnd_automatic *entry = &routine->automatic[index];
    return (struct routine_entry){DND_BY_NO_ROLL, index, SHARED_MEMBERS(entry),
                                  .targets = entry->targets, .after = entry->after};
}

struct trigger routine_trigger(const struct dnd_routine *routine, size_t index)
{
    const struct dnd_attack *attack = &routine->attacks[index];
    struct trigger trigger = {attack->when == DND_NO_CRIT ? DND_AFTER_CRIT : attack->when};
    if (attack->follows.given) {
        trigger.attacks = dnd_selected(attack->follows);
        return trigger;
    }
    for (size_t other = 0; other < routine->attack_count; other++) {
        trigger.attacks |= attack_is_sure(&routine->attacks[other]) ? DND_BIT(other) : 0;
    }
    return trigger;
}

size_t routine_first_with_trigger(const struct dnd_routine *routine, size_t index)
{
    struct trigger own = routine_trigger(routine, index);
    for (size_t first = 0; first < index; first++) {
        struct trigger other = routine_trigger(routine, first);
        if (other.event == own.event && other.attacks == own.attacks) {
            return first;
        }
    }
    return index;
}

bool is_same_name(const char *one, const char *other)
{
    return one == other || (one && other && strcmp(one, other) == 0);
}

int names_count(struct dnd_names names, const char *name)
{
    int count = 0;
    for (size_t index = 0; index < names.count; index++) {
        count += is_same_name(names.items[index], name);
    }
    return count;
}

bool routine_has_turn_with(const struct dnd_routine *routine, const char *name)
{
    for (size_t index = 0; index < routine->turn_count; index++) {
        if (names_count(routine->turns[index], name) > 0) {
            return true;
        }
    }
    return false;
}

/* Returns a copy of a list with one more item, or the list itself if the work has failed. */
static void *append(struct workspace *work, void *items, size_t *count, const void *item,
                    size_t size)
{
    char *longer = workspace_alloc(work, *count + 1, size);
    if (!longer) {
        return items;
    }
    if (*count > 0) {
        memcpy(longer, items, *count * size);
    }
    memcpy(longer + (*count)++ * size, item, size);
    return longer;
}

void routine_add_attack(struct workspace *work, struct dnd_routine *routine,
                        struct dnd_attack attack)
{
    routine->attacks =
        append(work, routine->attacks, &routine->attack_count, &attack, sizeof attack);
}

void routine_add_rider(struct workspace *work, struct dnd_routine *routine, struct dnd_rider rider)
{
    routine->riders = append(work, routine->riders, &routine->rider_count, &rider, sizeof rider);
}

void routine_add_save(struct workspace *work, struct dnd_routine *routine, struct dnd_save save)
{
    routine->saves = append(work, routine->saves, &routine->save_count, &save, sizeof save);
}

void routine_add_automatic(struct workspace *work, struct dnd_routine *routine,
                           struct dnd_automatic automatic)
{
    routine->automatic =
        append(work, routine->automatic, &routine->automatic_count, &automatic, sizeof automatic);
}

const struct dice_expression *damage_of(struct workspace *work, const char *text)
{
    if (!text || !workspace_charge(work, UNITS_PER_PARSE)) {
        return NULL;
    }
    struct dice_fault fault;
    const struct dice_expression *parsed = dice_parse(work->arena, text, DICE_DAMAGE, &fault);
    work->failed |= !parsed;
    return parsed;
}
