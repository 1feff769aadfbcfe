/* What would mislead about a fight's result, though it is no error. */
#include "typed_damage.h"

struct review {
    const struct dnd_setting *setting;
    struct notes *notes;
    struct arena *arena;
};

static void review_dice(const struct review *review, const struct dice_expression *dice)
{
    dice_add_notes(dice, review->setting->explode_depth, review->notes, review->arena);
}

/* `attack` is NULL for damage that is no attack. */
static void review_damage(const struct review *review, const struct dice_expression *damage,
                          const struct dnd_attack *attack)
{
    const struct dnd_toughness *target = &review->setting->target.toughness;
    enum dnd_damage_type type = main_type_of(damage);
    struct guard guard = guard_against(target, attack);
    review_dice(review, damage);
    if (type == DND_UNTYPED && (guard.immune | guard.resistant | guard.vulnerable)) {
        notes_add(review->notes, review->arena, "untypedDamage",
                  "Damage with no type tag, such as [slashing], meets none of the target's "
                  "resistances, immunities and vulnerabilities.");
    }
    if (guard.immune & DND_BIT(type)) {
        bool from_any_source = guard_against(target, NULL).immune & DND_BIT(type);
        notes_add(review->notes, review->arena, "immune", "The target is immune to %s%s damage.",
                  from_any_source ? "" : "nonmagical ", choice_name(&dnd_damage_type_names, type));
    }
}

static void review_rounds(const struct review *review, struct dnd_selection in_rounds,
                          const char *kind, size_t index)
{
    if (!(dnd_selected(in_rounds) & dnd_rounds_up_to(review->setting->rounds))) {
        notes_add(review->notes, review->arena, "inactive",
                  "%s %zu never acts: its inRounds has no round from 1 to %d.", kind, index + 1,
                  review->setting->rounds);
    }
}

static void review_attacks(const struct review *review, const struct dnd_routine *routine)
{
    bool can_follow_a_crit = false;
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct dnd_attack *attack = &routine->attacks[index];
        review_damage(review, attack->damage, attack);
        review_dice(review, attack->bonus_dice);
        review_dice(review, attack->crit_damage);
        review_rounds(review, attack->in_rounds, "Attack", index);
        if (attack->when == DND_AFTER_CRIT && !can_follow_a_crit) {
            notes_add(review->notes, review->arena, "inactive",
                      "Attack %zu is never made: afterCrit must follow the attacks that can crit.",
                      index + 1);
        }
        can_follow_a_crit |= attack->when == DND_ALWAYS && !attack->is_reaction;
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        const struct dnd_rider *rider = &routine->riders[index];
        review_dice(review, rider->damage);
        if (routine->attack_count == 0 || !dnd_selected(rider->on)) {
            notes_add(review->notes, review->arena, "inactive",
                      "Rider %zu does nothing: no attack carries it.", index + 1);
        }
    }
}

static bool forces_a_save(const struct dnd_routine *routine)
{
    for (size_t index = 0; index < routine->attack_count; index++) {
        if (routine->attacks[index].topples) {
            return true;
        }
    }
    return routine->save_count > 0;
}

void dnd_add_notes(const struct dnd_setting *setting, const struct dnd_routine *routine,
                   struct notes *notes, struct arena *arena)
{
    struct review review = {setting, notes, arena};
    review_attacks(&review, routine);
    for (size_t index = 0; index < routine->save_count; index++) {
        const struct dnd_save *save = &routine->saves[index];
        review_damage(&review, save->damage, NULL);
        review_dice(&review, save->bonus_dice);
        review_rounds(&review, save->in_rounds, "Save", index);
    }
    for (size_t index = 0; index < routine->automatic_count; index++) {
        review_damage(&review, routine->automatic[index].damage, NULL);
        review_rounds(&review, routine->automatic[index].in_rounds, "Automatic entry", index);
    }
    const struct dnd_monster *monster = setting->target.monster;
    if (monster && monster->legendary_resistance > 0 && forces_a_save(routine)) {
        notes_add(notes, arena, "notModelled",
                  "%s has Legendary Resistance (%d a day), which is never spent here.",
                  monster->name, monster->legendary_resistance);
    }
}
