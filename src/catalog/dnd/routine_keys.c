/* The keys that say what one side does each round. */
#include "reckoner/catalog/dnd.h"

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

// NOLINTBEGIN(bugprone-macro-parentheses): `member` names a member.
#define INDEXES_FIELD(type, member, key, meaning)                                                  \
    LIST(type, member.items, member.count, key,                                                    \
         ITEM_INT(int, .min = 0, .max = DND_ATTACK_LIMIT - 1, .doc = "An index, counted from 0."), \
         GIVEN(type, member.given), .max = MOST_SELECTED, .doc = (meaning))
// NOLINTEND(bugprone-macro-parentheses)

#define REACTION_FIELD(type)                                                                      \
    REAL(type, reaction_chance, "reactionChance", GIVEN(type, is_reaction), .min = 0, .max = 1,   \
         .doc = "Makes it a reaction, taken after the turn with this chance. It is another turn " \
                "for `perTurn` and Savage Attacker.")

/* A number is a formula among a character's extras, so each table that has one comes in two. */
#define DC_FIELD                                                                    \
    INT(struct dnd_save, dc, "dc", .required = true, .min = 1, .max = DND_DC_LIMIT, \
        .doc = "The save succeeds on this total or more; 1 and 20 are not special.")
#define DC_FORMULA_FIELD                                                             \
    CUSTOM(struct dnd_save, dc_formula, "dc", &dnd_number_formula, .required = true, \
           .doc = "The DC, as a number or a formula such as `8+PB+MOD`.")
#define SAVE_ON_HIT_FIELD(schema)                                                                 \
    OBJECT_POINTER(struct dnd_attack, save, "save", schema, .optional = true,                     \
                   .doc = "A save after each hit. It is not magical, and its damage is separate " \
                          "and never doubled.")

static const struct field manner_fields[] = {
    BOOL(struct dnd_manner, in_second_turn, "secondTurn",
         .doc = "It acts in a second turn of the round, where `perTurn` and `when` start afresh."),
    BOOL(struct dnd_manner, casts_anew, "castsAnew",
         .doc = "Whenever it acts, `after` starts afresh for the entries of its `name`."),
    BOOL(struct dnd_manner, ignores_cover, "ignoresCover",
         .doc = "The target's `cover` does nothing against it."),
    CHOICE(struct dnd_manner, adept, "elementalAdept", &dnd_element_names, .optional = true,
           .doc = "It meets no resistance to this type, and its own dice of that type gain `mi2`."),
};
static const struct schema manner_schema = {SCHEMA("DndManner", struct dnd_manner, manner_fields)};

static const struct field follow_up_fields[] = {
    CUSTOM(struct dnd_follow_up, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "Dice with type tags."),
    REAL(struct dnd_follow_up, chance, "chance", .min = 0, .max = 1, .fallback = 1,
         .doc = "The chance that it comes."),
    BOOL(struct dnd_follow_up, once_per_round, "oncePerRound",
         .doc = "Of all hits that say so, only the round's first brings its follow-up."),
    BOOL(struct dnd_follow_up, at_other_target, "otherTarget", .doc = "Another enemy takes it."),
};
static const struct schema follow_up_schema = {
    SCHEMA("DndFollowUp", struct dnd_follow_up, follow_up_fields)};

static const struct field stakes_fields[] = {
    CHOICE(struct dnd_save, ability, "ability", &dnd_ability_names, .required = true,
           .doc = "The ability with which the target saves."),
    CUSTOM(struct dnd_save, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "Dice with type tags, rolled once for all targets."),
    CHOICE(struct dnd_save, on_save, "onSave", &dnd_on_save_names,
           .doc = "The damage on a successful save."),
};
static const struct schema stakes_schema = {SCHEMA("DndStakes", struct dnd_save, stakes_fields)};

static const struct field saving_throw_fields[] = {DC_FIELD,
                                                   EXTENDS(struct dnd_save, &stakes_schema)};
static const struct schema saving_throw_schema = {
    SCHEMA("DndSavingThrow", struct dnd_save, saving_throw_fields)};

static const struct field extra_throw_fields[] = {DC_FORMULA_FIELD,
                                                  EXTENDS(struct dnd_save, &stakes_schema)};
static const struct schema extra_throw_schema = {
    SCHEMA("DndExtraSavingThrow", struct dnd_save, extra_throw_fields)};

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
    if (attack->save && attack->follow_up) {
        decoder_refuse(decoder, "followUp", ERROR_CONFLICT,
                       "Give \"save\" or \"followUp\", not both.");
    }
    if (attack->follows.given && attack->when == DND_ALWAYS) {
        decoder_refuse(decoder, "follows", ERROR_CONFLICT, "\"follows\" needs a \"when\".");
    }
    if (attack->graze > 0 && attack->on_miss == DND_MISS_HALF) {
        decoder_refuse(decoder, "onMiss", ERROR_CONFLICT,
                       "Give \"graze\" or \"onMiss\", not both.");
    }
}

static const struct field strike_fields[] = {
    CUSTOM(struct dnd_attack, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "Dice with type tags, as in `2d6+5 [slashing] + 1d6 [fire]`. The first tag is "
                  "the main type; damage with none meets only a defence "
                  "against all weapons."),
    INT(struct dnd_attack, count, "count", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "Separate attack rolls."),
    IN_ROUNDS_FIELD(struct dnd_attack),
    CHOICE(struct dnd_attack, when, "when", &dnd_when_names,
           .doc = "It acts only if an earlier attack of this turn was a crit, if none was, or if "
                  "one hit, or missed."),
    INDEXES_FIELD(struct dnd_attack, follows, "follows",
                  "The `attacks` that `when` looks back on; by default the `always` ones."),
    REACTION_FIELD(struct dnd_attack),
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
        .doc = "The DC of a save after each hit, or the target is prone until the "
               "round ends."),
    CHOICE(struct dnd_attack, topple_ability, "toppleAbility", &dnd_ability_names,
           .fallback = DND_CON, .doc = "The ability of that save."),
    BOOL(struct dnd_attack, vex_on_miss, "vexOnMiss",
         .doc = "A miss gives advantage as a hit with `vex` does."),
    BOOL(struct dnd_attack, piercer, "piercer",
         .doc =
             "The turn's first such hit rolls the lowest of the first dice of `damage` again, if "
             "it shows half its sides or less."),
    BOOL(struct dnd_attack, crusher, "crusher",
         .doc = "A crit gives the rest of the round's attack rolls advantage."),
    BOOL(struct dnd_attack, at_other_target, "otherTarget",
         .doc = "Each roll is at another enemy. It takes nothing that was done to the target, "
                "carries only riders with no limit, and sets nothing off."),
    BOOL(struct dnd_attack, ranged, "ranged",
         .doc = "Made from beyond 5 feet, so a prone target gives disadvantage, not advantage."),
    BOOL(struct dnd_attack, magical, "magical", .doc = "It passes `nonmagical` defences."),
    CHOICE(struct dnd_attack, material, "material", &dnd_material_names, .optional = true,
           .doc = "It passes the `nonmagical` defences that have this as their `unless`."),
    CHOICE(struct dnd_attack, on_miss, "onMiss", &dnd_on_miss_names,
           .doc = "`half`: a miss deals half of `damage`, as a successful save would."),
    OBJECT_POINTER(struct dnd_attack, follow_up, "followUp", &follow_up_schema, .optional = true,
                   .doc = "Separate damage after a hit, which is never doubled."),
    INLINE(struct dnd_attack, limit, &dnd_limit_schema),
    SPELL_LEVEL_FIELD(struct dnd_attack),
    INLINE(struct dnd_attack, manner, &manner_schema),
};
static const struct schema strike_schema = {SCHEMA("DndStrike", struct dnd_attack, strike_fields)};

static const struct field attack_fields[] = {
    NAME_FIELD(struct dnd_attack),
    INT(struct dnd_attack, to_hit, "toHit", .required = true, .min = -DND_BONUS_LIMIT,
        .max = DND_BONUS_LIMIT, .doc = "The bonus to the attack roll."),
    EXTENDS(struct dnd_attack, &strike_schema),
    SAVE_ON_HIT_FIELD(&saving_throw_schema),
};
const struct schema dnd_attack_schema = {SCHEMA("DndAttack", struct dnd_attack, attack_fields),
                                         .finish = finish_attack};

static const struct field extra_attack_fields[] = {
    NAME_FIELD(struct dnd_attack),
    CUSTOM(struct dnd_attack, to_hit_formula, "toHit", &dnd_number_formula, .required = true,
           .doc = "The bonus to the attack roll, as a number or a formula such as `PB+2`."),
    EXTENDS(struct dnd_attack, &strike_schema),
    SAVE_ON_HIT_FIELD(&extra_throw_schema),
};
static const struct schema extra_attack_schema = {
    SCHEMA("DndExtraAttack", struct dnd_attack, extra_attack_fields), .finish = finish_attack};

static const struct field stage_fields[] = {
    INT(struct dnd_stage, uses, "uses", .required = true, .min = 1, .max = DND_COUNT_LIMIT,
        .doc = "So many uses."),
    CUSTOM(struct dnd_stage, damage, "damage", &dnd_damage_dice, .required = true,
           .doc = "What each of them deals."),
};
static const struct schema stage_schema = {SCHEMA("DndRiderStage", struct dnd_stage, stage_fields)};

static const struct field precision_fields[] = {
    INT(struct dnd_precision, die, "die", .required = true, .min = 2, .max = DND_COUNT_LIMIT,
        .doc = "The sides of the die."),
    INT(struct dnd_precision, within, "within", .required = true, .min = 1, .max = DND_COUNT_LIMIT,
        .doc = "The most by which a miss may fall short and take it."),
};
static const struct schema precision_schema = {
    SCHEMA("DndPrecision", struct dnd_precision, precision_fields)};

static bool has_damage(const void *object)
{
    return ((const struct dnd_rider *)object)->damage;
}

static bool stuns(const void *object)
{
    return ((const struct dnd_rider *)object)->stun_dc > 0;
}

static bool doubles(const void *object)
{
    return ((const struct dnd_rider *)object)->doubling_dc > 0;
}

static void finish_rider(struct decoder *decoder, void *object)
{
    const struct dnd_rider *rider = object;
    bool has_effect = stuns(rider) || doubles(rider) || rider->knocks_prone;
    int mendings = rider->rerolls + rider->has_precision;
    if (mendings > 0 && mendings + (rider->damage || has_effect) > 1) {
        decoder_refuse(decoder, rider->rerolls ? "reroll" : "precision", ERROR_CONFLICT,
                       "A rider that is spent on a miss does nothing else.");
    } else if (!rider->damage && (rider->stage_count > 0 || (mendings == 0 && !has_effect))) {
        decoder_refuse(decoder, "damage", ERROR_REQUIRED, "\"damage\" is required.");
    }
}

static const struct field rider_fields[] = {
    NAME_FIELD(struct dnd_rider),
    CUSTOM(struct dnd_rider, damage, "damage", &dnd_damage_dice, .shown = has_damage,
           .doc = "Part of the hit, so its dice double on a crit. Untagged terms take the "
                  "attack's main type."),
    INDEXES_FIELD(struct dnd_rider, on, "on", "The `attacks` that can carry it; by default all."),
    INT(struct dnd_rider, per_turn, "perTurn", GIVEN(struct dnd_rider, has_per_turn), .min = 1,
        .max = DND_COUNT_LIMIT, .doc = "The most uses in a turn; by default no limit."),
    INT(struct dnd_rider, uses, "uses", GIVEN(struct dnd_rider, has_uses), .min = 0,
        .max = DND_USE_LIMIT, .doc = "The most uses in the fight; by default no limit."),
    CHOICE(struct dnd_rider, policy, "policy", &dnd_policy_names,
           .doc = "It is spent on any hit; on crits; or on crits and the round's last chance."),
    IN_ROUNDS_FIELD(struct dnd_rider),
    SPELL_LEVEL_FIELD(struct dnd_rider),
    LIST(struct dnd_rider, stages, stage_count, "first",
         ITEM_OBJECT(struct dnd_stage, &stage_schema), .optional = true, .max = DND_STAGE_LIMIT,
         .doc = "What its first uses of the fight deal in place of `damage`, as higher slots do."),
    INT(struct dnd_rider, stun_dc, "stun", .min = 1, .max = DND_DC_LIMIT, .no_default = true,
        .shown = stuns,
        .doc = "The DC of a Constitution save against Stunning Strike, as these `rules` have it. "
               "None is spent on a target that is stunned or immune."),
    INT(struct dnd_rider, doubling_dc, "double", .min = 1, .max = DND_DC_LIMIT, .no_default = true,
        .shown = doubles,
        .doc =
            "The DC of a Constitution save, or all the hit's damage is doubled before defences."),
    BOOL(struct dnd_rider, knocks_prone, "prone",
         .doc = "The target is prone until the round ends."),
    BOOL(struct dnd_rider, rerolls, "reroll",
         .doc = "It is spent on a miss without net disadvantage, to roll one plain d20 again."),
    OBJECT(struct dnd_rider, precision, "precision", &precision_schema,
           GIVEN(struct dnd_rider, has_precision),
           .doc = "It is spent on a near miss, but no natural 1, to add a die to the roll."),
};
static const struct schema rider_schema = {SCHEMA("DndRider", struct dnd_rider, rider_fields),
                                           .finish = finish_rider};

static bool save_has_bonus_dice(const void *object)
{
    return ((const struct dnd_save *)object)->bonus_dice;
}

static const struct field effect_fields[] = {
    EXTENDS(struct dnd_save, &stakes_schema),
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
    REACTION_FIELD(struct dnd_save),
    INLINE(struct dnd_save, manner, &manner_schema),
};
static const struct schema effect_schema = {SCHEMA("DndEffect", struct dnd_save, effect_fields)};

static const struct field extra_save_fields[] = {NAME_FIELD(struct dnd_save), DC_FORMULA_FIELD,
                                                 EXTENDS(struct dnd_save, &effect_schema)};
static const struct schema extra_save_schema = {
    SCHEMA("DndExtraSave", struct dnd_save, extra_save_fields)};

static const struct field save_fields[] = {NAME_FIELD(struct dnd_save), DC_FIELD,
                                           EXTENDS(struct dnd_save, &effect_schema)};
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
    INLINE(struct dnd_automatic, manner, &manner_schema),
};
static const struct schema automatic_schema = {
    SCHEMA("DndAutomatic", struct dnd_automatic, automatic_fields)};

bool dnd_routine_acts(const struct dnd_routine *routine)
{
    return routine->attack_count + routine->save_count + routine->automatic_count > 0;
}

static void check_indexes(struct decoder *decoder, const struct dnd_routine *routine,
                          struct dnd_selection attacks, const char *list, size_t entry,
                          const char *key)
{
    for (size_t index = 0; index < attacks.count; index++) {
        if ((size_t)attacks.items[index] >= routine->attack_count) {
            const char *path =
                text_format(decoder->arena, "%s/%zu/%s/%zu", list, entry, key, index);
            decoder_refuse(decoder, path, ERROR_OUT_OF_RANGE,
                           "\"attacks\" has no index %d; they count from 0.", attacks.items[index]);
        }
    }
}

static void finish_routine(struct decoder *decoder, void *object)
{
    const struct dnd_routine *routine = object;
    struct dnd_objection objection = dnd_routine_check(routine, decoder->arena);
    if (objection.key) {
        decoder_refuse(decoder, objection.key, ERROR_OUT_OF_RANGE, "%s.", objection.message);
    }
    for (size_t index = 0; index < routine->rider_count; index++) {
        check_indexes(decoder, routine, routine->riders[index].on, "riders", index, "on");
    }
    for (size_t index = 0; index < routine->attack_count; index++) {
        check_indexes(decoder, routine, routine->attacks[index].follows, "attacks", index,
                      "follows");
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

static const struct field extras_fields[] = {
    LIST(struct dnd_routine, attacks, attack_count, "attacks",
         ITEM_OBJECT(struct dnd_attack, &extra_attack_schema), .max = DND_ATTACK_LIMIT,
         .doc = "They follow the character's turn, and take none of its bonuses or riders."),
    LIST(struct dnd_routine, riders, rider_count, "riders",
         ITEM_OBJECT(struct dnd_rider, &rider_schema), .max = DND_RIDER_LIMIT,
         .doc = "Each is on the character's own attacks; with `on`, on those of `extras` instead."),
    LIST(struct dnd_routine, saves, save_count, "saves",
         ITEM_OBJECT(struct dnd_save, &extra_save_schema), .max = DND_EFFECT_LIMIT,
         .doc = "Effects that force a saving throw, once a round."),
    LIST(struct dnd_routine, automatic, automatic_count, "automatic",
         ITEM_OBJECT(struct dnd_automatic, &automatic_schema), .max = DND_EFFECT_LIMIT,
         .doc = "Damage that needs no roll to hit."),
};
const struct schema dnd_extras_schema = {SCHEMA("DndExtras", struct dnd_routine, extras_fields),
                                         .finish = finish_routine};
