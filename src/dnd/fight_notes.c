/* What would mislead about a fight's result, though it is no error. */
#include <string.h>

#include "reckoner/dnd/monster_routine.h"
#include "routine.h"
#include "typed_damage.h"

struct review {
    const struct dnd_setting *setting;
    struct notes *notes;
    struct arena *arena;
    enum dnd_damage_type adept; /* of the entry under review */
};

static void review_dice(const struct review *review, const struct dice_expression *dice)
{
    dice_add_notes(dice, review->setting->explode_depth, review->notes, review->arena);
}

static void note_defence(const struct review *review, const char *code, const char *verb,
                         bool from_any_source, enum dnd_damage_type type)
{
    if (type == DND_UNTYPED) {
        notes_add(review->notes, review->arena, code,
                  "An attack with no type tag is taken to be a weapon's, and the target is %s to "
                  "that damage; give it a tag, magical or a material if that is wrong.",
                  verb);
        return;
    }
    notes_add(review->notes, review->arena, code, "The target is %s to %s%s damage.", verb,
              from_any_source ? "" : "nonmagical ", choice_name(&dnd_damage_type_names, type));
}

static void review_type(const struct review *review, enum dnd_damage_type type,
                        const struct dnd_attack *attack)
{
    const struct dnd_toughness *target = &review->setting->target.toughness;
    struct guard guard = guard_against(target, attack, (struct dnd_origin){0}, review->adept);
    struct guard always = guard_against(target, NULL, (struct dnd_origin){0}, review->adept);
    unsigned bit = DND_BIT(type);
    if (guard.immune & bit) {
        note_defence(review, "immune", "immune", always.immune & bit, type);
        return;
    }
    if (guard.resistant & bit) {
        note_defence(review, "resisted", "resistant", always.resistant & bit, type);
    }
    if (guard.vulnerable & bit) {
        note_defence(review, "vulnerable", "vulnerable", always.vulnerable & bit, type);
    }
}

/* `attack` is NULL for damage that is no attack's, and `damage` may be too. */
static void review_types(const struct review *review, const struct dice_expression *damage,
                         const struct dnd_attack *attack, struct dnd_origin origin)
{
    const struct dnd_toughness *target = &review->setting->target.toughness;
    review_dice(review, damage);
    if (is_shrugged_off(target, origin)) {
        notes_add(review->notes, review->arena, "immune",
                  "The target is immune to cantrips, and to spells cast at level %d or lower.",
                  target->limited_magic_immunity);
        return;
    }
    for (size_t part = 0; damage && part < damage->part_count; part++) {
        enum dnd_damage_type type = damage->parts[part].type;
        bool takes_main_type = type == DND_UNTYPED && attack;
        review_type(review, takes_main_type ? main_type_of(attack->damage) : type, attack);
    }
}

static void review_damage(const struct review *review, const struct dice_expression *damage,
                          const struct dnd_attack *attack, struct dnd_origin origin)
{
    struct guard guard = guard_against(&review->setting->target.toughness, attack,
                                       (struct dnd_origin){0}, review->adept);
    unsigned defended = guard.immune | guard.resistant | guard.vulnerable;
    review_types(review, damage, attack, origin);
    if (main_type_of(damage) == DND_UNTYPED && strcmp(damage->text, "0") != 0 && defended &&
        !(defended & DND_BIT(DND_UNTYPED))) {
        notes_add(review->notes, review->arena, "untypedDamage",
                  "Damage with no type tag, such as [slashing], meets none of the target's "
                  "resistances, immunities and vulnerabilities.");
    }
}

static void review_rounds(const struct review *review, struct routine_entry entry)
{
    static const char *const kinds[] = {[DND_BY_ATTACK] = "Attack",
                                        [DND_BY_SAVE] = "Save",
                                        [DND_BY_NO_ROLL] = "Automatic entry",
                                        [DND_BY_RIDER] = "Rider"};
    int rounds = review->setting->rounds;
    uint32_t acting = dnd_selected(entry.in_rounds);
    if (acting & dnd_rounds_up_to(rounds)) {
        return;
    }
    if (acting && entry.origin.is_spell && entry.name) {
        notes_add(review->notes, review->arena, "inactive",
                  "%s has damage that comes after round %d; ask for more rounds to count it.",
                  entry.name, rounds);
    } else {
        notes_add(review->notes, review->arena, "inactive",
                  "%s %zu never acts: its inRounds has no round from 1 to %d.", kinds[entry.kind],
                  entry.index + 1, rounds);
    }
}

static void review_entry(struct review *review, const struct dnd_routine *routine, size_t index)
{
    struct routine_entry entry = routine_entry(routine, index);
    const struct dnd_attack *attack = entry.kind == DND_BY_ATTACK ? &routine->attacks[index] : NULL;
    review->adept = entry.manner.adept;
    review_damage(review, entry.damage, attack, entry.origin);
    if (attack) {
        review_dice(review, attack->bonus_dice);
        review_types(review, attack->crit_damage, attack, entry.origin);
    }
    if (attack && attack->save) {
        review_damage(review, attack->save->damage, NULL, entry.origin);
    }
    if (attack && attack->follow_up) {
        review_damage(review, attack->follow_up->damage, NULL, entry.origin);
    }
    if (entry.save) {
        review_dice(review, entry.save->bonus_dice);
    }
    if (entry.origin.is_spell && entry.kind != DND_BY_NO_ROLL &&
        review->setting->target.toughness.greater_magic_resistance) {
        notes_add(review->notes, review->arena, "immune",
                  "A spell's attacks miss the target, and it succeeds on every save against one.");
    }
    review_rounds(review, entry);
}

static void review_follow_ups(const struct review *review, const struct dnd_routine *routine)
{
    bool can_follow = false;
    for (size_t index = 0; index < routine->attack_count; index++) {
        const struct dnd_attack *attack = &routine->attacks[index];
        if (attack->when != DND_ALWAYS && attack->when != DND_NO_CRIT && !can_follow &&
            !attack->follows.given && routine->turn_count == 0) {
            notes_add(review->notes, review->arena, "inactive",
                      "Attack %zu is never made: %s must follow the attacks that it waits for.",
                      index + 1, choice_name(&dnd_when_names, attack->when));
        }
        can_follow |= attack_is_sure(attack);
    }
}

static void review_rider(struct review *review, const struct dnd_routine *routine, size_t index)
{
    const struct dnd_rider *rider = &routine->riders[index];
    uint32_t carriers = dnd_selected(rider->on) & (DND_BIT(routine->attack_count) - 1);
    review_dice(review, rider->damage);
    for (uint32_t left = carriers; left; left &= left - 1) {
        const struct dnd_attack *attack = &routine->attacks[__builtin_ctz(left)];
        review->adept = attack->manner.adept;
        review_types(review, rider->damage, attack, rider->origin);
    }
    if (!carriers) {
        notes_add(review->notes, review->arena, "inactive",
                  "Rider %zu does nothing: no attack carries it.", index + 1);
    }
    review_rounds(review,
                  (struct routine_entry){DND_BY_RIDER, index, rider->name,
                                         .in_rounds = rider->in_rounds, .origin = rider->origin});
}

static bool has_spells(const struct dnd_routine *routine)
{
    bool has = false;
    for (size_t index = 0; index < routine_entry_count(routine); index++) {
        has |= routine_entry(routine, index).origin.is_spell;
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        has |= routine->riders[index].origin.is_spell;
    }
    return has;
}

static bool forces_a_save(const struct dnd_routine *routine)
{
    for (size_t index = 0; index < routine->attack_count; index++) {
        if (routine->attacks[index].topples || routine->attacks[index].save) {
            return true;
        }
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        if (routine->riders[index].stun_dc > 0 || routine->riders[index].doubling_dc > 0) {
            return true;
        }
    }
    return routine->save_count > 0;
}

void dnd_add_notes(const struct dnd_setting *setting, const struct dnd_routine *routine,
                   struct notes *notes, struct arena *arena)
{
    struct review review = {setting, notes, arena};
    for (size_t index = 0; index < routine->attack_count; index++) {
        review_entry(&review, routine, index);
    }
    review_follow_ups(&review, routine);
    for (size_t index = 0; index < routine->rider_count; index++) {
        review_rider(&review, routine, index);
    }
    for (size_t index = routine->attack_count; index < routine_entry_count(routine); index++) {
        review_entry(&review, routine, index);
    }
    const struct dnd_monster *monster = setting->target.monster;
    if (monster && forces_a_save(routine)) {
        dnd_note_legendary_resistance(monster, notes, arena);
    }
    if (monster) {
        dnd_note_taken(monster, has_spells(routine), notes, arena);
    }
}

static void assume_save(const struct dnd_target *target, const struct dnd_save *save,
                        struct dnd_remarks *remarks, struct arena *arena)
{
    if (save && !target->toughness.save_bonuses.given[save->ability]) {
        dnd_assume(remarks, arena, "The target's %s save is +0, since none was given.",
                   dnd_ability_title(save->ability));
    }
}

void dnd_assume_target(const struct dnd_fight *fight, struct dnd_remarks *remarks,
                       struct arena *arena)
{
    const struct dnd_target *target = &fight->setting.target;
    const struct dnd_routine *routine = &fight->routine;
    if (target->monster) {
        return;
    }
    if (routine->attack_count > 0 && !target->given.ac) {
        dnd_assume(remarks, arena, "The target's AC is 15, since none was given.");
    }
    for (size_t index = 0; index < routine->attack_count; index++) {
        assume_save(target, routine->attacks[index].save, remarks, arena);
    }
    for (size_t index = 0; index < routine->save_count; index++) {
        assume_save(target, &routine->saves[index], remarks, arena);
    }
}
