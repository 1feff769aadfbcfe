#include "resources.h"

enum {
    HIGHEST_PACT_SLOT = 5
};

/* For each level of slot, the caster level at which the first, second and so on is gained. */
static const uint8_t slot_gains[DND_SLOT_LIMIT + 1][4] = {
    [1] = {1, 1, 2, 3}, [2] = {3, 3, 4}, [3] = {5, 5, 6}, [4] = {7, 8, 9}, [5] = {9, 10, 18},
    [6] = {11, 19},     [7] = {13, 20},  [8] = {15},      [9] = {17},
};

static bool is_unlimited(const struct plan *plan)
{
    return plan->character->slots.source == DND_UNLIMITED_SLOTS;
}

static struct dnd_day day_of(const struct plan *plan)
{
    bool has_day = plan->setting->has_day && !is_unlimited(plan);
    return has_day ? plan->setting->day : (struct dnd_day){1, 0};
}

/* Returns how many of a day's first `total` cards fall to this fight. */
static int deal(struct plan *plan, int total)
{
    int encounters = day_of(plan).encounters;
    int with_one_more = total % encounters;
    if (plan->fight < with_one_more) {
        plan->same_until = MIN(plan->same_until, with_one_more);
    }
    return total / encounters + (plan->fight < with_one_more);
}

int plan_uses(struct plan *plan, int count, enum rest rest)
{
    return deal(plan, count * (rest == SHORT_REST ? 1 + day_of(plan).short_rests : 1));
}

int plan_points(struct plan *plan, int count, enum rest rest)
{
    return is_unlimited(plan) ? ENDLESS : plan_uses(plan, count, rest);
}

int plan_ki_share(const struct plan *plan, bool others_wait)
{
    int rounds = plan->setting->likely_rounds;
    return others_wait && rounds > 0 && plan->ki != ENDLESS ? MIN(plan->ki, rounds) : plan->ki;
}

bool plan_wants_to_harm(const struct plan *plan)
{
    return plan->options[DND_HAND_OF_HARM] && plan_is(plan, DND_MONK, DND_MERCY, 3);
}

bool plan_wants_to_stun(const struct plan *plan)
{
    return plan->options[DND_STUNNING_STRIKE] && plan->levels[DND_MONK] >= 5;
}

bool plan_casts_as_wizard(const struct plan *plan, enum dnd_class_id class)
{
    return plan_is(plan, class, DND_ELDRITCH_KNIGHT, 3) ||
           plan_is(plan, class, DND_ARCANE_TRICKSTER, 3);
}

/* Returns how many levels of a class make one caster level, or 0 if they count for nothing. */
static int levels_per_caster_level(const struct plan *plan, enum dnd_class_id class)
{
    unsigned full = DND_BIT(DND_BARD) | DND_BIT(DND_CLERIC) | DND_BIT(DND_DRUID) |
                    DND_BIT(DND_SORCERER) | DND_BIT(DND_WIZARD);
    if (class == DND_PALADIN || class == DND_RANGER) {
        return plan_is_2024(plan) || plan->levels[class] > 1 ? 2 : 0;
    }
    return plan_casts_as_wizard(plan, class) ? 3 : (full & DND_BIT(class)) != 0;
}

static int caster_level(const struct plan *plan)
{
    int casters = 0;
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        casters += levels_per_caster_level(plan, plan->sheet.classes[index].class->id) > 0;
    }
    int level = 0;
    for (size_t index = 0; index < plan->sheet.class_count; index++) {
        const struct dnd_class_level *taken = &plan->sheet.classes[index];
        int step = levels_per_caster_level(plan, taken->class->id);
        bool rounds_up = casters == 1 || (step == 2 && plan_is_2024(plan));
        level += step > 0 ? (taken->level + (rounds_up ? step - 1 : 0)) / step : 0;
    }
    return level;
}

bool plan_has_free_smite(const struct plan *plan)
{
    return plan_is_2024(plan) && plan->levels[DND_PALADIN] >= 2;
}

static int rested_slots(const struct plan *plan, int caster, int level)
{
    int count = level == 1 && plan_has_free_smite(plan);
    for (size_t nth = 0; nth < COUNT_OF(slot_gains[level]); nth++) {
        count += slot_gains[level][nth] > 0 && caster >= slot_gains[level][nth];
    }
    return count;
}

static int slots_of_a_day(const struct plan *plan, int caster, int level)
{
    const struct dnd_slots *slots = &plan->character->slots;
    if (slots->source == DND_COUNTED_SLOTS) {
        return (size_t)level <= slots->count ? slots->counts[level - 1] : 0;
    }
    return rested_slots(plan, caster, level);
}

int plan_surplus_slot_level(const struct plan *plan)
{
    int caster = caster_level(plan);
    int level = DND_SLOT_LIMIT;
    while (level > 0 && slots_of_a_day(plan, caster, level) <= rested_slots(plan, caster, level)) {
        level--;
    }
    return level;
}

static void deal_slots(struct plan *plan)
{
    struct purse *purse = &plan->purse;
    int warlock = plan->levels[DND_WARLOCK];
    int caster = caster_level(plan);
    purse->is_endless = is_unlimited(plan);
    purse->pact_level = MIN((warlock + 1) / 2, HIGHEST_PACT_SLOT);
    purse->pact_slots = plan_uses(
        plan, (warlock >= 1) + (warlock >= 2) + (warlock >= 11) + (warlock >= 17), SHORT_REST);
    int higher = 0; /* the day's slots above this level, which are dealt before it */
    for (int level = DND_SLOT_LIMIT; level > 0; level--) {
        int so_far = higher + slots_of_a_day(plan, caster, level);
        purse->slots[level] = purse->is_endless ? so_far > 0 || level <= purse->pact_level
                                                : deal(plan, so_far) - deal(plan, higher);
        higher = so_far;
    }
    purse->had_any = higher > 0 || warlock > 0;
}

int purse_take(struct purse *purse, int least, int ceiling)
{
    int step = ceiling > 0 ? -1 : 1;
    for (int level = ceiling > 0 ? ceiling : least; level >= least && level <= DND_SLOT_LIMIT;
         level += step) {
        bool is_pact = purse->slots[level] == 0 && level == purse->pact_level;
        int *left = is_pact ? &purse->pact_slots : &purse->slots[level];
        if (*left > 0) {
            *left -= !purse->is_endless;
            return level;
        }
    }
    return 0;
}

static void deal_fight_long(struct plan *plan, enum dnd_option option, int total)
{
    if (plan->options[option] && deal(plan, total) == 0) {
        plan_deny(plan, option, "the day's uses are spent");
    }
}

static void deal_what_lasts_a_fight(struct plan *plan)
{
    bool is_2024 = plan_is_2024(plan);
    int rests = day_of(plan).short_rests;
    int barbarian = plan->levels[DND_BARBARIAN];
    int rages = 2 + (barbarian >= 3) + (barbarian >= 6) + (barbarian >= 12) + (barbarian >= 17);
    if (is_2024 || barbarian < DND_LEVEL_LIMIT) {
        deal_fight_long(plan, DND_RAGE, rages + (is_2024 ? rests : 0));
    }
    int channels = rests + (is_2024 ? 2 + (plan->levels[DND_PALADIN] >= 11) : 1);
    if (plan->subclasses[DND_PALADIN] == DND_VENGEANCE) {
        deal_fight_long(plan, DND_VOW_OF_ENMITY, channels);
    }
    deal_fight_long(plan, DND_SACRED_WEAPON, channels);
    deal_fight_long(plan, DND_HEXBLADES_CURSE, 1 + rests);
    deal_fight_long(plan, DND_INNATE_SORCERY, 2);
    deal_fight_long(plan, DND_AASIMAR, 1);
}

void plan_deal_resources(struct plan *plan)
{
    const struct dnd_spell_choice *concentration = &plan->character->concentration;
    plan->same_until = plan->setting->has_day ? plan->setting->day.encounters : 1;
    plan->ki =
        plan->levels[DND_MONK] >= 2 ? plan_points(plan, plan->levels[DND_MONK], SHORT_REST) : 0;
    deal_what_lasts_a_fight(plan);
    deal_slots(plan);
    if (concentration->running != DND_NO_OPTION) {
        plan->concentration_slot = purse_take(
            &plan->purse, concentration_level(concentration->running), concentration->slot_level);
        if (plan->concentration_slot == 0) {
            plan_deny(plan, concentration->running, "the character has no slot for it");
        }
    }
    if (plan->options[DND_SPIRITUAL_WEAPON] && purse_take(&plan->purse, 2, 0) == 0) {
        plan_deny(plan, DND_SPIRITUAL_WEAPON, "no slot of level 2 or more is left for it");
    }
}
