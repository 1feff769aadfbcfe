/* The spell that a character's action casts, as strikes that the later tables can amend. */
#include "spending.h"

#include "dnd/routine.h"
#include "dnd/typed_damage.h"
#include "reckoner/base/text.h"
#include "reckoner/dnd/casting.h"

static int take_slot(const struct plan *plan, struct purse *purse)
{
    const struct dnd_spell_choice *choice = &plan->character->spell;
    return choice->spell->level > 0 ? purse_take(purse, choice->spell->level, choice->slot_level)
                                    : 0;
}

bool spell_is_possible(const struct plan *plan, const struct strike *strike)
{
    struct purse purse = plan->purse;
    return strike_is_main(plan, strike) &&
           (plan->character->spell.spell->level == 0 || take_slot(plan, &purse) > 0);
}

static bool is_cast_once(const struct dnd_spell *spell)
{
    return spell->level > 0 && (dnd_spell_lasts(spell) || dnd_spell_has(spell, DND_BY_RIDER));
}

static struct dnd_routine cast_with(struct plan *plan, int slot, int rounds)
{
    const struct dnd_spell_choice *choice = &plan->character->spell;
    int targets = choice->targets > 0 ? choice->targets : plan->targets;
    struct dnd_casting casting = {
        .spell = choice->spell,
        .slot_level = slot,
        .caster_level = plan->sheet.level,
        .modifier = plan_modifier(plan, plan->casting),
        .targets = MIN(targets, dnd_spell_most_targets(choice->spell, slot)),
        .damage_type = choice->damage_type,
    };
    struct dnd_routine routine = {0};
    return dnd_cast(&plan->calculation->work, &casting, rounds, &routine) ? routine
                                                                          : (struct dnd_routine){0};
}

static struct strike pattern_of(struct plan *plan, const struct dnd_routine *routine, size_t index)
{
    const struct dnd_spell *spell = plan->character->spell.spell;
    struct routine_entry entry = routine_entry(routine, index);
    struct strike pattern = plan_spell_pattern(plan, spell->name, entry.kind, entry.origin.level);
    pattern.spell = spell;
    pattern.cantrip = spell->level == 0 ? &plan->spell_as_cantrip : NULL;
    pattern.damage = entry.damage->text;
    pattern.type = main_type_of(entry.damage);
    pattern.attack.count = entry.count;
    pattern.effect.after = entry.after;
    pattern.effect.targets = entry.targets;
    if (entry.save) {
        pattern.effect.ability = entry.save->ability;
        pattern.effect.on_save = entry.save->on_save;
    } else if (entry.kind == DND_BY_ATTACK) {
        pattern.attack.on_miss = routine->attacks[index].on_miss;
    }
    return pattern;
}

/* What is quickened comes after the action, and anything else before it. */
static void add_part(struct plan *plan, const struct strike *pattern, turn_set turns)
{
    const struct dnd_spell *spell = pattern->spell;
    int slot = pattern->attack.origin.level;
    bool is_renamed = slot > spell->level && !dnd_spell_looks_back(spell);
    bool rolls = dnd_spell_has(spell, DND_BY_ATTACK);
    turn_set late = rolls ? plan->quickened_turns & plan->spell_turns : 0;
    for (int is_late = 0; is_late <= 1; is_late++) {
        turn_set own = turns & (is_late ? late : ~late);
        if (own) {
            plan_add(plan, pattern, is_late ? SLOT_BONUS : SLOT_SPELL, own)->source =
                is_renamed ? text_format(plan->arena, "level %d", slot) : NULL;
        }
    }
}

static void cast_in(struct plan *plan, int slot, turn_set turns)
{
    struct dnd_routine routine = cast_with(plan, slot, 1);
    for (size_t index = 0; index < routine_entry_count(&routine); index++) {
        struct strike pattern = pattern_of(plan, &routine, index);
        pattern.attack.manner.casts_anew = index == 0 && dnd_spell_looks_back(pattern.spell);
        add_part(plan, &pattern, turns);
    }
}

/* Returns the later turns in which the spell acts. The attack that carries riders is no part of it.
 */
static turn_set cast_to_last(struct plan *plan, int slot)
{
    plan->lasting = cast_with(plan, slot, plan->setting->rounds);
    turn_set acting = 0;
    for (size_t index = plan->lasting.rider_count > 0; index < routine_entry_count(&plan->lasting);
         index++) {
        struct strike pattern = pattern_of(plan, &plan->lasting, index);
        turn_set turns = dnd_selected(routine_entry(&plan->lasting, index).in_rounds) &
                         dnd_rounds_up_to(plan->setting->rounds);
        add_part(plan, &pattern, turns);
        acting |= turns;
    }
    return acting & ~ROUND_ONE;
}

/* Fills in the turns of each level of slot, and says which they are. */
static void hand_out_slots(struct plan *plan, turn_set by_slot[DND_SLOT_LIMIT + 1])
{
    const struct dnd_spell_choice *choice = &plan->character->spell;
    int most = choice->uses > 0 ? choice->uses : ENDLESS;
    struct text levels = text_make(plan->arena);
    turn_set left = turns_first(plan->turns, is_cast_once(choice->spell) ? 1 : most);
    for (; left && spell_is_possible(plan, plan->strikes); left &= ~plan->spell_turns) {
        int slot = take_slot(plan, &plan->purse);
        text_add(&levels, plan->spell_turns ? ", " : "");
        text_add_integer(&levels, slot);
        by_slot[slot] |= turns_first(left, 1);
        plan->spell_turns |= by_slot[slot];
    }
    if (choice->spell->level > 0) {
        dnd_assume(plan->remarks, plan->arena, "%s is cast from round 1, at level %s%s.",
                   choice->spell->name, text_string(&levels),
                   is_cast_once(choice->spell) ? ", and lasts" : "");
    }
}

static void give_up_bonus_action(struct plan *plan, turn_set turns)
{
    plan->free_turns &= ~turns;
    for (size_t index = 0; index < plan->strike_count; index++) {
        struct strike *strike = &plan->strikes[index];
        strike->turns &= strike->slot == SLOT_BONUS && !strike->spell ? ~turns : ~0U;
    }
}

/* A spell such as Hunter's Mark would do nothing in its own turn if it took the action. */
static bool takes_the_bonus_action(const struct dnd_spell *spell)
{
    return dnd_spell_has(spell, DND_BY_RIDER) && strcmp(spell->casting_time, "bonusAction") == 0;
}

static void note_spell(const struct plan *plan, const struct dnd_spell *spell)
{
    dnd_note_omissions(spell, &plan->remarks->notes, plan->arena);
    if (takes_the_bonus_action(spell)) {
        dnd_assume(plan->remarks, plan->arena,
                   "%s is cast once, with the bonus action, before the attacks.", spell->name);
    } else if (strcmp(spell->casting_time, "action") != 0) {
        notes_add(&plan->remarks->notes, plan->arena, "notModelled",
                  "%s is counted as taking the action, though that is not its casting time.",
                  spell->name);
    }
}

void cast_spell(struct plan *plan, struct strike *strike)
{
    (void)strike;
    const struct dnd_spell *spell = plan->character->spell.spell;
    plan->spell_as_cantrip = (struct dnd_cantrip){spell->name, .classes = spell->classes,
                                                  .beams = spell->parts[0].tiers[0].count > 0,
                                                  .evocation = spell->evocation};
    turn_set by_slot[DND_SLOT_LIMIT + 1] = {0};
    turn_set kept_up = 0;
    hand_out_slots(plan, by_slot);
    for (int slot = 0; slot <= DND_SLOT_LIMIT; slot++) {
        if (by_slot[slot] && is_cast_once(spell)) {
            kept_up = cast_to_last(plan, slot);
        } else if (by_slot[slot]) {
            cast_in(plan, slot, by_slot[slot]);
        }
    }
    turn_set by_bonus_action =
        plan->spell_turns & (takes_the_bonus_action(spell) ? ~0U : plan->quickened_turns);
    plan->action_turns &= ~(plan->spell_turns & ~by_bonus_action);
    plan->action_turns &= spell->upkeep == DND_ACTION_UPKEEP ? ~kept_up : ~0U;
    give_up_bonus_action(plan, by_bonus_action | (spell->upkeep == DND_BONUS_UPKEEP ? kept_up : 0));
    if (plan->remarks) {
        note_spell(plan, spell);
    }
    if (kept_up && spell->upkeep != DND_NO_UPKEEP) {
        dnd_assume(plan->remarks, plan->arena, "%s takes the %saction of each later turn.",
                   spell->name, spell->upkeep == DND_BONUS_UPKEEP ? "bonus " : "");
    }
}
