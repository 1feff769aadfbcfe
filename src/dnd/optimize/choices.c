/* The feats and fighting styles that the rules let a character choose. */
#include "options.h"

enum {
    FIRST_FEAT_LEVEL = 4,
    PREREQUISITE_SCORE = 13,
    GRANT_LIMIT = 4,
};

static bool has_the_score(const struct plan *plan, enum dnd_option feat)
{
    unsigned raised = feat_raises(feat, DND_2024);
    bool has = feat == DND_PIERCER || feat == DND_CRUSHER || feat == DND_ELVEN_ACCURACY ||
               !(raised & (DND_BIT(DND_STR) | DND_BIT(DND_DEX)));
    for (; raised; raised &= raised - 1) {
        has |= plan->scores[__builtin_ctz(raised)] >= PREREQUISITE_SCORE;
    }
    return has;
}

static bool has_the_background(const struct plan *plan, enum dnd_option feat)
{
    switch (feat) {
    case DND_ELVEN_ACCURACY:
        return plan->options[DND_ELF] || plan->options[DND_HALF_ELF];
    case DND_WAR_CASTER:
    case DND_SPELL_SNIPER:
    case DND_ELEMENTAL_ADEPT:
        return plan->purse.had_any;
    case DND_CHARGER:
        return plan_is_2024(plan);
    default:
        return true;
    }
}

bool may_take_feat(const struct plan *plan, enum dnd_option feat)
{
    if (plan->wanted[feat] || !has_the_background(plan, feat)) {
        return false;
    }
    bool can_pay = plan->has_free_feat || plan->increases_left > 0;
    if (!plan_is_2024(plan)) {
        return can_pay;
    }
    return feat == DND_SAVAGE_ATTACKER ||
           (can_pay && plan->sheet.level >= FIRST_FEAT_LEVEL && has_the_score(plan, feat));
}

/* Tells whether each of a set of styles can come from another grant; a grant is what it offers. */
static bool can_match(unsigned styles, const unsigned *grants, size_t count)
{
    if (count == 0) {
        return styles == 0;
    }
    bool can = can_match(styles, grants + 1, count - 1);
    for (unsigned left = styles & grants[0]; left && !can; left &= left - 1) {
        can = can_match(styles & ~(left & -left), grants + 1, count - 1);
    }
    return can;
}

bool may_have_styles(const struct plan *plan, unsigned styles)
{
    bool is_2024 = plan_is_2024(plan);
    unsigned paladin = is_2024 ? ~0U : ~(DND_BIT(DND_ARCHERY) | DND_BIT(DND_TWO_WEAPON_FIGHTING));
    unsigned ranger = is_2024 ? ~0U : ~DND_BIT(DND_GREAT_WEAPON_FIGHTING);
    const unsigned grants[GRANT_LIMIT] = {
        plan->levels[DND_FIGHTER] >= 1 ? ~0U : 0,
        plan->levels[DND_PALADIN] >= 2 ? paladin : 0,
        plan->levels[DND_RANGER] >= 2 ? ranger : 0,
        plan_is(plan, DND_FIGHTER, DND_CHAMPION, is_2024 ? 7 : 10) ? ~0U : 0,
    };
    return can_match(styles, grants, GRANT_LIMIT);
}
