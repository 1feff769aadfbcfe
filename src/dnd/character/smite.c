#include "spending.h"

#include "dnd/routine.h"
#include "reckoner/base/text.h"

enum {
    MOST_2014_SMITE_DICE = 5
};

static bool smites_with_its_pact(const struct plan *plan)
{
    return plan->options[DND_ELDRITCH_SMITE] && plan->options[DND_PACT_WEAPON] &&
           plan->levels[DND_WARLOCK] >= 5 && strike_is_main_melee_weapon(plan, &plan->strikes[0]);
}

static int most_uses(const struct dnd_smite *smite)
{
    return smite->has_uses ? smite->uses : DND_USE_LIMIT;
}

/* Returns a rider's `uses` where there are so many slots. */
static int uses_of(const struct plan *plan, const struct dnd_smite *smite, int slots)
{
    if (plan->purse.is_endless) {
        return smite->has_uses ? smite->uses : 0;
    }
    return MIN(slots, most_uses(smite));
}

bool eldritch_smite_is_possible(const struct plan *plan, const struct strike *strike)
{
    return smites_with_its_pact(plan) && plan->purse.pact_slots > 0 &&
           strike_is_main_melee_weapon(plan, strike);
}

void eldritch_smite(struct plan *plan, struct strike *strike)
{
    const struct dnd_smite *smite = &plan->character->eldritch_smite;
    plan_carry(plan, strike,
               (struct boon){{plan->purse.pact_level + 1, 8},
                             DND_FORCE,
                             1,
                             uses_of(plan, smite, plan->purse.pact_slots),
                             .rider = {.policy = smite->policy, .knocks_prone = true}});
}

static struct purse left_for_smites(const struct plan *plan)
{
    struct purse purse = plan->purse;
    purse.pact_slots = smites_with_its_pact(plan) ? 0 : purse.pact_slots;
    return purse;
}

static int take_slot(const struct plan *plan, struct purse *purse)
{
    const struct dnd_smite *smite = &plan->character->smite;
    return purse_take(purse, 1, smite->has_slot_level ? smite->slot_level : DND_SLOT_LIMIT);
}

bool smite_is_possible(const struct plan *plan, const struct strike *strike)
{
    struct purse purse = left_for_smites(plan);
    return strike_is_melee(plan, &plan->strikes[0]) && strike_is_melee(plan, strike) &&
           take_slot(plan, &purse) > 0;
}

static int smite_dice(const struct plan *plan, int slot)
{
    const struct dnd_monster *monster = plan->setting->target.monster;
    bool unholy = monster && (monster->type == DND_FIEND || monster->type == DND_UNDEAD);
    return (plan_is_2024(plan) ? slot + 1 : MIN(slot + 1, MOST_2014_SMITE_DICE)) + unholy;
}

/* Makes a stage of the last so many Smites, before one with fewer dice. */
static void end_stage(struct plan *plan, struct boon *boon, int uses)
{
    struct workspace *work = &plan->calculation->work;
    struct dnd_rider *rider = &boon->rider;
    if (!rider->stages) {
        rider->stages = workspace_alloc(work, DND_STAGE_LIMIT, sizeof *rider->stages);
    }
    if (rider->stages) {
        const char *damage = text_format(plan->arena, "%dd8 [radiant]", boon->dice.count);
        rider->stages[rider->stage_count++] = (struct dnd_stage){uses, damage_of(work, damage)};
    }
}

static struct boon list_smites(struct plan *plan)
{
    const struct dnd_smite *smite = &plan->character->smite;
    struct boon boon = {{0, 8}, DND_RADIANT, smite->per_turn, .rider = {.policy = smite->policy}};
    struct purse purse = left_for_smites(plan);
    struct text levels = text_make(plan->arena);
    int count = 0;
    int staged = 0;
    for (int slot = 0;
         count < (purse.is_endless ? 1 : most_uses(smite)) && (slot = take_slot(plan, &purse));
         count++) {
        if (count > 0 && smite_dice(plan, slot) != boon.dice.count) {
            end_stage(plan, &boon, count - staged);
            staged = count;
        }
        boon.dice.count = smite_dice(plan, slot);
        text_add(&levels, count > 0 ? ", " : "");
        text_add_integer(&levels, slot);
    }
    boon.uses = uses_of(plan, smite, count);
    dnd_assume(plan->remarks, plan->arena,
               purse.is_endless
                   ? "Each Smite spends a level %s slot."
                   : "Smites spend slots of level %s, in that order; later hits have none.",
               text_string(&levels));
    return boon;
}

void divine_smite(struct plan *plan, struct strike *strike)
{
    const struct boon *last = plan->boon_count > 0 ? &plan->boons[plan->boon_count - 1] : NULL;
    struct boon boon = last && last->feature == plan->feature ? *last : list_smites(plan);
    boon.reach = plan_is_2024(plan) ? REACH_OWN_TURNS : REACH_TARGET;
    if (plan_is_2024(plan) && !boon.feature) {
        boon.rider.in_rounds =
            selection_of(&plan->calculation->work, plan->smiting_turns & ~SECOND_TURN,
                         dnd_rounds_up_to(plan->setting->rounds));
    }
    plan_carry(plan, strike, boon);
}
