/* The keys that say what one side does each round. */
#include "reckoner/api/dnd/tables.h"

enum {
    /* Numbers past the last round do nothing, so they need no tight bound. */
    LATEST_ROUND = 1000,
    MOST_SELECTED = 100,
};

#define NAME_FIELD(type)                                              \
    TEXT(type, name, "name", .max = DND_NAME_LIMIT, .optional = true, \
         .doc = "A label, which the reply echoes. `turns` and `after` go by it.")

#define IN_ROUNDS_FIELD(type)                                                             \
    LIST(type, in_rounds.items, in_rounds.count, "inRounds",                              \
         ITEM_INT(int, .min = 1, .max = LATEST_ROUND, .doc = "A round, counted from 1."), \
         GIVEN(type, in_rounds.given), .max = MOST_SELECTED,                              \
         .doc = "The rounds in which it acts; by default all.")

#define SPELL_LEVEL_FIELD(type)                                                      \
    INT(type, origin.level, "spellLevel", GIVEN(type, origin.is_spell), .min = 0,    \
        .max = DND_SLOT_LIMIT,                                                       \
        .doc = "It is a spell cast at this level, 0 for a cantrip. Only a target's " \
               "`limitedMagicImmunity` and `greaterMagicResistance` ask.")

#define AFTER_FIELD(type)                                                                       \
    CHOICE(type, after, "after", &dnd_after_names, .optional = true,                            \
           .doc = "It acts only once an attack of the same `name` has hit; or only on targets " \
                  "that have failed every save of that `name`. Both start afresh whenever the " \
                  "earliest entry of that name acts again.")

#define TARGETS_FIELD(type, meaning) \
    INT(type, targets, "targets", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1, .doc = (meaning))

static const struct field saving_throw_fields[] = {
    INT(struct dnd_save, dc, "dc", .required = true, .min = 1, .max = DND_DC_LIMIT,
        .doc = "The save succeeds on this total or more; 1 and 20 are not special."),
    CHOICE(struct dnd_save, ability, "ability", &dnd_ability_names, .required = true,
           .doc = "The ability with which the target saves."),
    CUSTOM(struct dnd_save, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "Dice with type tags, rolled once for all targets."),
    CHOICE(struct dnd_save, on_save, "onSave", &dnd_on_save_names,
           .doc = "The damage on a successful save."),
};
static const struct schema saving_throw_schema = {
    SCHEMA("DndSavingThrow", struct dnd_save, saving_throw_fields)};

static bool attack_has_bonus_dice(const void *object)
{
    return ((const struct dnd_attack *)object)->bonus_dice;
}

static bool has_crit_damage(const void *object)
{
    return ((const struct dnd_attack *)object)->crit_damage;
}

static void finish_attack(struct decoder *decoder, void *object)
{
    const struct dnd_attack *attack = object;
    if (attack->is_reaction && decoder_given(decoder, "when")) {
        decoder_refuse(decoder, "when", ERROR_CONFLICT,
                       "A reaction comes after the turn, so it takes no \"when\".");
    }
    if (attack->graze > 0 && attack->on_miss == DND_MISS_HALF) {
        decoder_refuse(decoder, "onMiss", ERROR_CONFLICT,
                       "Give \"graze\" or \"onMiss\", not both.");
    }
}

static const struct field attack_fields[] = {
    NAME_FIELD(struct dnd_attack),
    INT(struct dnd_attack, to_hit, "toHit", .required = true, .min = -DND_BONUS_LIMIT,
        .max = DND_BONUS_LIMIT, .doc = "The bonus to the attack roll."),
    CUSTOM(struct dnd_attack, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "Dice with type tags, as in `2d6+5 [slashing] + 1d6 [fire]`. The first tag is "
                  "the main type; damage with none meets no defence."),
    INT(struct dnd_attack, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Separate attack rolls."),
    IN_ROUNDS_FIELD(struct dnd_attack),
    CHOICE(struct dnd_attack, when, "when", &dnd_when_names,
           .doc = "`afterCrit` and `noCrit` act only if some, or no, earlier `always` attack of "
                  "this turn was a crit."),
    REAL(struct dnd_attack, reaction_chance, "reactionChance",
         GIVEN(struct dnd_attack, is_reaction), .min = 0, .max = 1,
         .doc = "Makes it a reaction, taken after the turn with this chance. It is another turn "
                "for `perTurn` and Savage Attacker."),
    BOOL(struct dnd_attack, advantage, "advantage", .doc = "The better of two d20."),
    BOOL(struct dnd_attack, disadvantage, "disadvantage",
         .doc = "The worse of two d20. Any advantage and any disadvantage cancel."),
    BOOL(struct dnd_attack, elven_accuracy, "elvenAccuracy",
         .doc = "With net advantage, the best of three d20."),
    BOOL(struct dnd_attack, halfling_luck, "halflingLuck",
         .doc = "One natural 1 among the d20 is rerolled once."),
    CUSTOM(struct dnd_attack, bonus_dice, "bonusDice", &dnd_plain_dice,
           .shown = attack_has_bonus_dice,
           .doc = "Added to the roll: `1d4` for Bless, `-1d4` for Bane."),
    INT(struct dnd_attack, crit_range, "critRange", .min = 2, .max = DND_NATURAL_CRIT,
        .fallback = DND_NATURAL_CRIT,
        .doc = "The lowest natural roll that crits, whatever the AC."),
    BOOL(struct dnd_attack, auto_crit, "autoCrit", .doc = "Every hit is a crit."),
    CUSTOM(struct dnd_attack, crit_damage, "critDamage", &dnd_damage_dice, .shown = has_crit_damage,
           .doc = "Damage added on a crit, rolled once."),
    BOOL(struct dnd_attack, great_weapon_fighting, "greatWeaponFighting",
         .doc = "The dice of `damage` and `critDamage` gain `ro<3` (2014) or `mi3` (2024)."),
    BOOL(struct dnd_attack, savage_attacker, "savageAttacker",
         .doc = "The turn's first such hit rolls its main-type damage twice and keeps the higher."),
    BOOL(struct dnd_attack, power_attack, "powerAttack", .doc = "-5 to hit, +10 damage."),
    INT(struct dnd_attack, graze, "graze", .min = 0, .max = DND_BONUS_LIMIT,
        .doc = "Main-type damage on a miss."),
    BOOL(struct dnd_attack, vex, "vex",
         .doc = "A hit that deals damage gives the next roll advantage, this round or the next."),
    INT(struct dnd_attack, topple_dc, "topple", GIVEN(struct dnd_attack, topples), .min = 1,
        .max = DND_DC_LIMIT,
        .doc = "The DC of a Constitution save after each hit, or the target is prone until the "
               "round ends."),
    BOOL(struct dnd_attack, ranged, "ranged",
         .doc = "Made from beyond 5 feet, so a prone target gives disadvantage, not advantage."),
    BOOL(struct dnd_attack, magical, "magical", .doc = "It passes `nonmagical` defences."),
    CHOICE(struct dnd_attack, material, "material", &dnd_material_names, .optional = true,
           .doc = "It passes the `nonmagical` defences that have this as their `unless`."),
    CHOICE(struct dnd_attack, on_miss, "onMiss", &dnd_on_miss_names,
           .doc = "`half`: a miss deals half of `damage`, as a successful save would."),
    OBJECT_POINTER(struct dnd_attack, save, "save", &saving_throw_schema, .optional = true,
                   .doc = "A save after each hit. It is not magical, and its damage is separate "
                          "and never doubled."),
    INLINE(struct dnd_attack, limit, &dnd_limit_schema),
    SPELL_LEVEL_FIELD(struct dnd_attack),
};
const struct schema dnd_attack_schema = {SCHEMA("DndAttack", struct dnd_attack, attack_fields),
                                         .finish = finish_attack};

static const struct field rider_fields[] = {
    NAME_FIELD(struct dnd_rider),
    CUSTOM(struct dnd_rider, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "Part of the hit, so its dice double on a crit. Untagged terms take the "
                  "attack's main type."),
    LIST(struct dnd_rider, on.items, on.count, "on",
         ITEM_INT(int, .min = 0, .max = DND_ATTACK_LIMIT - 1, .doc = "An index, counted from 0."),
         GIVEN(struct dnd_rider, on.given), .max = MOST_SELECTED,
         .doc = "The `attacks` that can carry it; by default all."),
    INT(struct dnd_rider, per_turn, "perTurn", GIVEN(struct dnd_rider, has_per_turn), .min = 1,
        .max = DND_COUNT_LIMIT, .doc = "The most uses in a turn; by default no limit."),
    INT(struct dnd_rider, uses, "uses", GIVEN(struct dnd_rider, has_uses), .min = 0,
        .max = DND_COUNT_LIMIT, .doc = "The most uses in the fight; by default no limit."),
    CHOICE(struct dnd_rider, policy, "policy", &dnd_policy_names,
           .doc = "It is spent on any hit; on crits; or on crits and the round's last chance."),
    IN_ROUNDS_FIELD(struct dnd_rider),
    SPELL_LEVEL_FIELD(struct dnd_rider),
};
static const struct schema rider_schema = {SCHEMA("DndRider", struct dnd_rider, rider_fields)};

static bool save_has_bonus_dice(const void *object)
{
    return ((const struct dnd_save *)object)->bonus_dice;
}

static const struct field save_fields[] = {
    NAME_FIELD(struct dnd_save),
    EXTENDS(struct dnd_save, &saving_throw_schema),
    TARGETS_FIELD(struct dnd_save, "Copies of the target, which each save alone."),
    INT(struct dnd_save, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Separate saves, each with its own roll of the damage."),
    BOOL(struct dnd_save, magical, "magical", .fallback = true,
         .doc = "A target with `magicResistance` has advantage."),
    BOOL(struct dnd_save, advantage, "advantage", .doc = "The target saves with advantage."),
    BOOL(struct dnd_save, disadvantage, "disadvantage",
         .doc = "The target saves with disadvantage."),
    CUSTOM(struct dnd_save, bonus_dice, "bonusDice", &dnd_plain_dice, .shown = save_has_bonus_dice,
           .doc = "Added to the target's save: `-1d4` for Bane."),
    IN_ROUNDS_FIELD(struct dnd_save),
    INLINE(struct dnd_save, limit, &dnd_limit_schema),
    AFTER_FIELD(struct dnd_save),
    SPELL_LEVEL_FIELD(struct dnd_save),
};
static const struct schema save_schema = {SCHEMA("DndSave", struct dnd_save, save_fields)};

static const struct field automatic_fields[] = {
    NAME_FIELD(struct dnd_automatic),
    CUSTOM(struct dnd_automatic, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "Dice with type tags."),
    INT(struct dnd_automatic, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Separate rolls, which each meet the defences alone."),
    TARGETS_FIELD(struct dnd_automatic, "Copies of the target, which share each roll."),
    IN_ROUNDS_FIELD(struct dnd_automatic),
    INLINE(struct dnd_automatic, limit, &dnd_limit_schema),
    AFTER_FIELD(struct dnd_automatic),
    SPELL_LEVEL_FIELD(struct dnd_automatic),
};
static const struct schema automatic_schema = {
    SCHEMA("DndAutomatic", struct dnd_automatic, automatic_fields)};

bool dnd_routine_acts(const struct dnd_routine *routine)
{
    return routine->attack_count + routine->save_count + routine->automatic_count > 0;
}

static void finish_routine(struct decoder *decoder, void *object)
{
    const struct dnd_routine *routine = object;
    struct dnd_objection objection = dnd_routine_check(routine, decoder->arena);
    if (objection.key) {
        decoder_refuse(decoder, objection.key, ERROR_OUT_OF_RANGE, "%s.", objection.message);
    }
    for (size_t rider = 0; rider < routine->rider_count; rider++) {
        struct dnd_selection on = routine->riders[rider].on;
        for (size_t index = 0; index < on.count; index++) {
            if ((size_t)on.items[index] >= routine->attack_count) {
                const char *path = text_format(decoder->arena, "riders/%zu/on/%zu", rider, index);
                decoder_refuse(decoder, path, ERROR_OUT_OF_RANGE,
                               "\"attacks\" has no index %d; they count from 0.", on.items[index]);
            }
        }
    }
}

static const struct field routine_fields[] = {
    LIST(struct dnd_routine, attacks, attack_count, "attacks",
         ITEM_OBJECT(struct dnd_attack, &dnd_attack_schema), .max = DND_ATTACK_LIMIT,
         .doc = "Attack rolls, made in this order; at most 40 a round."),
    LIST(struct dnd_routine, riders, rider_count, "riders",
         ITEM_OBJECT(struct dnd_rider, &rider_schema), .max = DND_RIDER_LIMIT,
         .doc = "Extra damage on a hit, such as Hex, Sneak Attack or Divine Smite."),
    LIST(struct dnd_routine, saves, save_count, "saves", ITEM_OBJECT(struct dnd_save, &save_schema),
         .max = DND_EFFECT_LIMIT, .doc = "Effects that force a saving throw, once a round."),
    LIST(struct dnd_routine, automatic, automatic_count, "automatic",
         ITEM_OBJECT(struct dnd_automatic, &automatic_schema), .max = DND_EFFECT_LIMIT,
         .doc = "Damage that needs no roll to hit, such as Magic Missile."),
    LIST(struct dnd_routine, turns, turn_count, "turns",
         ITEM_LIST(struct dnd_names, items, count,
                   ITEM_TEXT(.max = DND_NAME_LIMIT, .doc = "The `name` of one or more entries."),
                   .min = 1, .max = DND_TURN_LIMIT, .doc = "What one turn uses, in order."),
         .max = DND_TURN_LIMIT,
         .doc = "Turns to choose from, the best first. A round takes the first whose entries can "
                "all act, by their `recharge`, `uses` and `inRounds`. An entry that no turn names "
                "acts beside it."),
};
const struct schema dnd_routine_schema = {SCHEMA("DndRoutine", struct dnd_routine, routine_fields),
                                          .finish = finish_routine};
