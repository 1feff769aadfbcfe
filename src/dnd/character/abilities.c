/* Which ability each strike uses, and the scores that were not given. */
#include "resources.h"

enum {
    UNREMARKABLE_SCORE = 10,
    USUAL_SCORE = 16,
    HIGHEST_SCORE = 20,
};

#define MENTAL (DND_BIT(DND_INT) | DND_BIT(DND_WIS) | DND_BIT(DND_CHA))

/* Returns the allowed ability with the highest of `scores`, an absent one counting as 10. */
static enum dnd_ability highest(const struct plan *plan, unsigned allowed,
                                const struct dnd_by_ability *scores)
{
    static const enum dnd_ability usual[] = {DND_CHA, DND_INT, DND_WIS, DND_DEX, DND_STR};
    static const enum dnd_ability barbaric[] = {DND_STR, DND_CHA, DND_INT, DND_WIS, DND_DEX};
    const enum dnd_ability *preferred = plan->levels[DND_BARBARIAN] > 0 ? barbaric : usual;
    enum dnd_ability best = DND_STR;
    int most = 0;
    for (size_t index = 0; index < COUNT_OF(usual); index++) {
        enum dnd_ability ability = preferred[index];
        int score = scores->given[ability] ? scores->of[ability] : UNREMARKABLE_SCORE;
        if ((allowed & DND_BIT(ability)) && score > most) {
            best = ability;
            most = score;
        }
    }
    return best;
}

/* A score that was left open is a good one, so only another good one takes the attack from it. */
enum dnd_ability plan_best_ability(const struct plan *plan, unsigned allowed)
{
    static const struct dnd_by_ability none;
    const struct dnd_by_ability *stated = &plan->character->abilities;
    enum dnd_ability usual = highest(plan, allowed, &none);
    enum dnd_ability best = highest(plan, allowed, stated);
    bool is_good = stated->given[best] && stated->of[best] >= USUAL_SCORE;
    return stated->given[usual] || is_good ? best : usual;
}

unsigned plan_cantrip_abilities(const struct plan *plan, const struct dnd_cantrip *cantrip)
{
    unsigned abilities = 0;
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        const struct dnd_class *class = plan->sheet.classes[index].class;
        if (cantrip->classes & DND_BIT(class->id)) {
            abilities |= DND_BIT(class->casting_ability);
        }
        if (plan_casts_as_wizard(plan, class->id) && (cantrip->classes & DND_BIT(DND_WIZARD))) {
            abilities |= DND_BIT(DND_INT);
        }
    }
    return abilities ? abilities : MENTAL;
}

static enum dnd_ability casting_ability(const struct plan *plan)
{
    unsigned martial =
        DND_BIT(DND_BARBARIAN) | DND_BIT(DND_FIGHTER) | DND_BIT(DND_MONK) | DND_BIT(DND_ROGUE);
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        const struct dnd_class *class = plan->sheet.classes[index].class;
        if (plan_casts_as_wizard(plan, class->id)) {
            return DND_INT;
        }
        if (!(martial & DND_BIT(class->id))) {
            return class->casting_ability;
        }
    }
    return plan_best_ability(plan, MENTAL);
}

unsigned feat_raises(enum dnd_option feat, enum dnd_rules rules)
{
    enum {
        STR = DND_BIT(DND_STR),
        DEX = DND_BIT(DND_DEX),
    };
    static const unsigned raised[DND_OPTION_COUNT][DND_RULES_COUNT] = {
        [DND_CHARGER] = {0, STR | DEX},
        [DND_CROSSBOW_EXPERT] = {0, DEX},
        [DND_CRUSHER] = {STR, STR},
        [DND_DUAL_WIELDER] = {0, STR | DEX},
        [DND_ELEMENTAL_ADEPT] = {0, MENTAL},
        [DND_ELVEN_ACCURACY] = {DEX | MENTAL, DEX | MENTAL},
        [DND_GREAT_WEAPON_MASTER] = {0, STR},
        [DND_PIERCER] = {STR | DEX, STR | DEX},
        [DND_POLEARM_MASTER] = {0, STR | DEX},
        [DND_SENTINEL] = {0, STR | DEX},
        [DND_SHARPSHOOTER] = {0, DEX},
        [DND_SPELL_SNIPER] = {0, MENTAL},
        [DND_WAR_CASTER] = {0, MENTAL},
    };
    return raised[feat][rules];
}

static int rising_score(const struct plan *plan)
{
    const struct dnd_character *character = plan->character;
    if (character->increases != DND_PAID_INCREASES) {
        return USUAL_SCORE + 2 * (plan->sheet.level >= 4) + 2 * (plan->sheet.level >= 8);
    }
    int score = USUAL_SCORE + (plan_is_2024(plan) || character->species == DND_CUSTOM_LINEAGE);
    for (enum dnd_option feat = 0; feat < DND_OPTION_COUNT; feat++) {
        if (plan->options[feat] &&
            (feat_raises(feat, plan->setting->rules) & DND_BIT(plan->rising))) {
            score++;
        }
    }
    return MIN(score + 2 * plan->increases_left, HIGHEST_SCORE);
}

void plan_choose_abilities(struct plan *plan)
{
    for (size_t index = 0; index < plan->strike_count; index++) {
        plan->strikes[index].ability = plan_best_ability(plan, plan->strikes[index].abilities);
    }
    bool is_guided = plan->cast && plan->cast->cantrip->form == DND_GUIDED && !plan_can_weave(plan);
    plan->rising = is_guided ? plan->cast->ability : plan->strikes[0].ability;
    plan->casting = casting_ability(plan);
    const struct dnd_by_ability *stated = &plan->character->abilities;
    for (enum dnd_ability ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        int assumed = ability == plan->rising ? rising_score(plan) : USUAL_SCORE;
        plan->scores[ability] = stated->given[ability] ? stated->of[ability] : assumed;
    }
}
