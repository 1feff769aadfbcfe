/* What a translation takes for granted, beside the rows that act. */
#include "resources.h"

void plan_assume_sheet(const struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    const struct sheet *sheet = &plan->sheet;
    dnd_assume(plan->remarks, plan->arena,
               "%s under the %s rules, with a proficiency bonus of +%d.",
               dnd_character_title(character, true, plan->arena),
               choice_name(&dnd_rules_names, plan->setting->rules), plan->proficiency);
    if (!character->has_level && character->class) {
        dnd_assume(plan->remarks, plan->arena, "The level is 1, since none was given.");
    }
    for (size_t index = 0; index < sheet->class_count; index++) {
        if (sheet->classes[index].subclass == DND_NO_SUBCLASS) {
            dnd_assume(plan->remarks, plan->arena, "No %s subclass was given, so none acts.",
                       sheet->classes[index].class->name);
        }
    }
    const struct dnd_class *first = sheet->classes[0].class;
    if (!character->weapon && sheet->weapon == first->weapon &&
        (sheet->weapon || !character->cantrip)) {
        dnd_assume(plan->remarks, plan->arena, "The main attack is the %s's default, %s.",
                   first->name, first->default_attack);
    }
}

void plan_assume_abilities(const struct plan *plan)
{
    const bool *given = plan->character->abilities.given;
    unsigned stated = 0;
    for (size_t index = 0; index < plan->strike_count; index++) {
        const struct strike *strike = &plan->strikes[index];
        enum dnd_ability ability = strike->ability;
        if (strike_is_made(strike)) {
            dnd_assume(plan->remarks, plan->arena, "%s uses %s, %s %d (%+d).", strike->name,
                       dnd_ability_title(ability), given[ability] ? "given as" : "taken to be",
                       plan->scores[ability], plan_modifier(plan, ability));
            stated |= DND_BIT(ability);
        }
    }
    for (enum dnd_ability ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        if (!given[ability] && !(stated & DND_BIT(ability))) {
            dnd_assume(plan->remarks, plan->arena, "Any other score that was not given is 16.");
            return;
        }
    }
}

static void assume_feats(const struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    if (character->increases == DND_PAID_INCREASES) {
        dnd_assume(plan->remarks, plan->arena,
                   "Feats are paid for: they leave %d of its ability score increases for %s.",
                   plan->increases_left, dnd_ability_title(plan->rising));
    } else if (character->feat_count > 0 && character->increases == DND_FREE_INCREASES) {
        bool is_human = character->species == DND_NO_OPTION && !plan_is_2024(plan);
        dnd_assume(plan->remarks, plan->arena,
                   "Each feat needs an ability score increase%s, but lowers no score. Ask for "
                   "paid feats to count their cost.",
                   is_human ? " (beyond one that a Variant Human would have)" : "");
    }
}

static void assume_counted_slots(const struct plan *plan)
{
    dnd_assume(plan->remarks, plan->arena, "Its spell slots are those given, whatever its level.%s",
               plan_has_free_smite(plan)
                   ? " If it still has the day's free Smite, give one more of level 1."
                   : "");
    int surplus = plan_surplus_slot_level(plan);
    if (surplus > 0 && plan->remarks) {
        notes_add(&plan->remarks->notes, plan->arena, "assumed",
                  "It was given more level %d slots than its classes have, and may spend them all.",
                  surplus);
    }
}

static void assume_resources(const struct plan *plan)
{
    const struct dnd_day *day = &plan->setting->day;
    if (plan->purse.is_endless) {
        dnd_assume(plan->remarks, plan->arena,
                   "Slots, Ki and sorcery points never run out, and each fight starts with all "
                   "other uses.");
    } else if (plan->setting->has_day) {
        dnd_assume(plan->remarks, plan->arena,
                   "The day's slots and uses are dealt out in turn to %d fight%s, with %d short "
                   "rest%s; what a fight leaves is lost.",
                   day->encounters, day->encounters == 1 ? "" : "s", day->short_rests,
                   day->short_rests == 1 ? "" : "s");
    } else {
        dnd_assume(plan->remarks, plan->arena,
                   "It starts rested, and spends no more slots and uses than it has.");
    }
    if (plan->character->slots.source == DND_COUNTED_SLOTS) {
        assume_counted_slots(plan);
    }
    int claims = plan->used[DND_FLURRY] + plan_wants_to_harm(plan) + plan_wants_to_stun(plan);
    if (claims > 1 && plan->setting->likely_rounds > 0 && !plan->purse.is_endless) {
        dnd_assume(
            plan->remarks, plan->arena,
            "Its Ki is shared out as for %d rounds, and the last of Flurry, Hand of Harm and "
            "Stunning Strike has the rest.",
            plan->setting->likely_rounds);
    }
    if (plan->concentration_slot > 0) {
        dnd_assume(plan->remarks, plan->arena, "%s has taken a level %d slot, and holds.",
                   choice_name(&dnd_concentration_names, plan->character->concentration.running),
                   plan->concentration_slot);
    }
}

void plan_assume_circumstances(const struct plan *plan)
{
    dnd_assume(plan->remarks, plan->arena, "%s",
               plan->options[DND_FIRST_ROUND]
                   ? "Round 1 opens the combat, and the target has not acted."
                   : "The fight is under way, so nothing that needs its first round acts.");
    dnd_assume(plan->remarks, plan->arena,
               "Hex, Rage and the like are already running; proficiency and prerequisites are not "
               "checked.");
    assume_feats(plan);
    assume_resources(plan);
}
