#include "smite.h"

enum {
    MOST_2014_SMITE_DICE = 5,
    HIGHEST_PACT_SLOT = 5,
};

static int caster_level(const struct plan *plan)
{
    static const enum dnd_class_id full_casters[] = {DND_BARD, DND_CLERIC, DND_DRUID, DND_SORCERER,
                                                     DND_WIZARD};
    int paladin = plan->levels[DND_PALADIN];
    int ranger = plan_is_2024(plan) || plan->levels[DND_RANGER] > 1 ? plan->levels[DND_RANGER] : 0;
    int classes = (paladin > 0) + (ranger > 0);
    int level = 0;
    for (size_t index = 0; index < COUNT_OF(full_casters); index++) {
        level += plan->levels[full_casters[index]];
        classes += plan->levels[full_casters[index]] > 0;
    }
    int round_up = plan_is_2024(plan) || classes < 2;
    return level + (paladin + round_up) / 2 + (ranger + round_up) / 2;
}

static int smite_slot(const struct plan *plan)
{
    const struct dnd_smite *smite = &plan->character->smite;
    int pact_slot = MIN((plan->levels[DND_WARLOCK] + 1) / 2, HIGHEST_PACT_SLOT);
    int highest = MAX(pact_slot, (caster_level(plan) + 1) / 2);
    return MIN(highest, smite->has_slot_level ? smite->slot_level : DND_SLOT_LIMIT);
}

bool smite_is_possible(const struct plan *plan, const struct strike *strike)
{
    return strike_is_melee(plan, &plan->strikes[0]) && strike_is_melee(plan, strike);
}

void divine_smite(struct plan *plan, struct strike *strike)
{
    const struct dnd_smite *smite = &plan->character->smite;
    const struct dnd_monster *monster = plan->setting->target.monster;
    bool unholy = monster && (monster->type == DND_FIEND || monster->type == DND_UNDEAD);
    int slot = smite_slot(plan);
    int dice = (plan_is_2024(plan) ? slot + 1 : MIN(slot + 1, MOST_2014_SMITE_DICE)) + unholy;
    int uses = smite->has_uses ? smite->uses : 0;
    plan_carry(plan, strike,
               (struct extra){{dice, 8}, DND_RADIANT, smite->per_turn, uses, smite->policy});
    dnd_assume(plan->remarks, plan->arena, "Each Smite spends a level %d slot%s, for %dd8%s.", slot,
               smite->has_slot_level && smite->slot_level == slot ? "" : ", the highest there is",
               dice, smite->has_uses ? "" : "; the slots never run out");
}
