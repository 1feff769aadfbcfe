/* What a character has opted into, and which of its feats it can pay for. */
#include "plan.h"

bool option_is_usual(enum dnd_option option, enum dnd_subclass subclass)
{
    switch (option) {
    case DND_MASTERY:
    case DND_SNEAK_ATTACK:
    case DND_FIGHTING_SPIRIT:
    case DND_VOW_OF_ENMITY:
    case DND_WAR_PRIEST:
    case DND_HAND_OF_HARM:
    case DND_STUDIED_ATTACKS:
    case DND_MANEUVERS:
        return true;
    default:
        return option == DND_PACT_WEAPON && subclass == DND_HEXBLADE;
    }
}

void plan_deny(struct plan *plan, enum dnd_option option, const char *reason)
{
    plan->options[option] = false;
    plan->denials[option] = reason;
}

static int count_increases(const struct plan *plan)
{
    int fighter = plan->levels[DND_FIGHTER];
    int count = (fighter >= 6) + (fighter >= 14) + (plan->levels[DND_ROGUE] >= 10);
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        int level = plan->sheet.classes[index].level;
        count += MIN(level, 16) / 4 + (level >= 19);
    }
    return count;
}

static bool has_free_feat(const struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    if (character->species == DND_NO_OPTION) {
        return character->increases == DND_FREE_INCREASES && !plan_is_2024(plan);
    }
    return character->species == DND_VARIANT_HUMAN || character->species == DND_CUSTOM_LINEAGE;
}

static void pay_for(struct plan *plan, enum dnd_option feat)
{
    plan->wanted[feat] = true;
    plan->options[feat] = true;
    if (plan->character->increases == DND_UNLIMITED_INCREASES ||
        (feat == DND_SAVAGE_ATTACKER && plan_is_2024(plan))) {
        return;
    }
    if (plan->has_free_feat) {
        plan->has_free_feat = false;
    } else if (plan->increases_left > 0) {
        plan->increases_left--;
    } else {
        plan_deny(plan, feat,
                  "no ability score increase is left to pay for it; ask for unlimited feats "
                  "to allow any number");
    }
}

static void read_feats(struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    plan->increases_left = count_increases(plan);
    plan->has_free_feat = has_free_feat(plan);
    for (size_t index = 0; index < character->feat_count; index++) {
        if (!plan->wanted[character->feats[index]]) {
            pay_for(plan, character->feats[index]);
        }
    }
}

static void want(struct plan *plan, enum dnd_option option, bool is_wanted)
{
    plan->options[option] = is_wanted;
    plan->wanted[option] = is_wanted;
}

static void read_values(struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    for (unsigned left = character->styles; left; left &= left - 1) {
        want(plan, __builtin_ctz(left), true);
        if (!plan_has_styles(plan)) {
            plan_deny(plan, __builtin_ctz(left),
                      "a fighting style needs Fighter 1, Paladin 2 or Ranger 2");
        }
    }
    want(plan, character->concentration.running, true);
    want(plan, DND_SPELL, character->has_spell);
    want(plan, DND_SMITE, character->smite.active);
    want(plan, DND_ELDRITCH_SMITE, character->eldritch_smite.active);
    want(plan, DND_OFF_HAND, character->off_hand != NULL);
    want(plan, DND_MAGIC_BONUS, character->magic_bonus > 0);
    want(plan, DND_REACTION_CHANCE, character->reaction_chance > 0);
    want(plan, DND_MOVE_CHANCE, character->move_chance > 0);
    plan->options[DND_MANEUVERS] = character->maneuvers != DND_NO_MANEUVERS;
    plan->wanted[DND_MANEUVERS] = plan->options[DND_MANEUVERS] && character->given[DND_MANEUVERS];
    plan->options[character->species] = true;
    plan->wanted[DND_BUGBEAR] = character->species == DND_BUGBEAR;
}

/* A flag that is merely on by default, or implied by another, is no wish of the player's. */
static void read_flags(struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    const bool *given = character->given;
    for (enum dnd_option option = 0; option < DND_OPTION_COUNT; option++) {
        plan->options[option] = character->flags[option];
        plan->wanted[option] = character->flags[option] &&
                               (given[option] || !option_is_usual(option, DND_NO_SUBCLASS));
    }
    plan->wanted[DND_SNEAK_ATTACK] |= plan->options[DND_SNEAK_ATTACK] && plan->levels[DND_ROGUE];
    plan->options[DND_PACT_WEAPON] |=
        !given[DND_PACT_WEAPON] && plan_is(plan, DND_WARLOCK, DND_HEXBLADE, 1);
    bool ambushes = !plan_is_2024(plan) && plan->setting->rounds > 1 &&
                    plan_is(plan, DND_RANGER, DND_GLOOM_STALKER, 3);
    plan->options[DND_FIRST_ROUND] |=
        character->flags[DND_SURPRISE] || (!given[DND_FIRST_ROUND] && ambushes);
}

void plan_read_options(struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    read_flags(plan);
    read_values(plan);
    read_feats(plan);
    plan->options[DND_NO_OPTION] = true;
    plan->targets = MAX(character->targets, 1 + character->flags[DND_SECOND_TARGET]);
    plan->used[DND_SECOND_TARGET] = true;
}
