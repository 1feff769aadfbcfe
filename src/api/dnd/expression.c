/* Why a calculation failed, with the place of the dice that were at fault. */
#include "reckoner/api/dnd/operations.h"
#include "reckoner/api/dnd/tables.h"

bool dnd_refuse(struct call *call, const struct dnd_calculation *calculation, const char *pointer,
                const char *advice)
{
    if (calculation->fault.kind != DICE_SOUND) {
        dnd_report_dice(call->problem, pointer, &calculation->fault);
        return false;
    }
    if (calculation->refusal) {
        return call_refuse(call, ERROR_OUT_OF_RANGE, pointer, "%s.", calculation->refusal);
    }
    if (calculation->work.too_wide) {
        return call_refuse(call, ERROR_TOO_COSTLY, pointer,
                           "The damage spans more than 100,000 values; %s.", advice);
    }
    return call_refuse(call, ERROR_TOO_COSTLY, pointer,
                       "An exact answer needs more work than a request may have; %s.", advice);
}

struct search {
    struct arena *arena;
    const char *base;
    const struct dice_expression *wanted;
    const char *pointer;
};

static void try_key(struct search *search, const struct dice_expression *expression,
                    const char *list, size_t index, const char *key)
{
    if (expression && expression == search->wanted) {
        search->pointer =
            text_format(search->arena, "%s/%s/%zu/%s", search->base, list, index, key);
    }
}

const char *dnd_locate(struct arena *arena, const struct dnd_routine *routine, const char *base,
                       const struct dice_expression *expression)
{
    struct search search = {arena, base, expression};
    for (size_t index = 0; index < routine->attack_count; index++) {
        try_key(&search, routine->attacks[index].damage, "attacks", index, "damage");
        try_key(&search, routine->attacks[index].bonus_dice, "attacks", index, "bonusDice");
        try_key(&search, routine->attacks[index].crit_damage, "attacks", index, "critDamage");
        const struct dnd_save *save = routine->attacks[index].save;
        try_key(&search, save ? save->damage : NULL, "attacks", index, "save/damage");
        const struct dnd_follow_up *follow_up = routine->attacks[index].follow_up;
        try_key(&search, follow_up ? follow_up->damage : NULL, "attacks", index, "followUp/damage");
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        try_key(&search, routine->riders[index].damage, "riders", index, "damage");
    }
    for (size_t index = 0; index < routine->save_count; index++) {
        try_key(&search, routine->saves[index].damage, "saves", index, "damage");
        try_key(&search, routine->saves[index].bonus_dice, "saves", index, "bonusDice");
    }
    for (size_t index = 0; index < routine->automatic_count; index++) {
        try_key(&search, routine->automatic[index].damage, "automatic", index, "damage");
    }
    return search.pointer;
}
