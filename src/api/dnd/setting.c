/* The keys that say whom a routine meets, and for how long. */
#include "reckoner/api/dnd/tables.h"

static void finish_target(struct decoder *decoder, void *object)
{
    (void)decoder;
    dnd_target_complete(object);
}

static const struct field target_fields[] = {
    NAME(struct dnd_target, monster, "monster", &dnd_monster_names, .optional = true,
         .doc = "A monster of these `rules`. It supplies each key that is not given."),
    INT(struct dnd_target, toughness.ac, "ac", GIVEN(struct dnd_target, given.ac), .min = 0,
        .max = DND_AC_LIMIT, .doc = "Armor Class; by default the monster's, or 15."),
    INT(struct dnd_target, toughness.hp, "hp", GIVEN(struct dnd_target, given.hp), .min = 1,
        .max = DND_HP_LIMIT, .doc = "Hit points, for each round's `killChance`."),
    OBJECT(struct dnd_target, toughness.save_bonuses, "saveBonuses", &dnd_save_bonuses_schema,
           GIVEN(struct dnd_target, given.save_bonuses),
           .doc = "Bonuses to saving throws; each is by default the monster's, or 0."),
    DND_DEFENCES_FIELD(struct dnd_target, toughness.resistances, "resistances",
                       GIVEN(struct dnd_target, given.resistances),
                       .doc = "Types of damage that are halved."),
    DND_DEFENCES_FIELD(struct dnd_target, toughness.immunities, "immunities",
                       GIVEN(struct dnd_target, given.immunities),
                       .doc = "Types of damage that do nothing."),
    DND_DEFENCES_FIELD(struct dnd_target, toughness.vulnerabilities, "vulnerabilities",
                       GIVEN(struct dnd_target, given.vulnerabilities),
                       .doc = "Types of damage that are doubled."),
    CHOICE_SET(struct dnd_target, toughness.condition_immunities, "conditionImmunities",
               &dnd_condition_names, GIVEN(struct dnd_target, given.condition_immunities),
               .doc = "Conditions that it cannot have. Only `prone` and `stunned` have an effect."),
    CHOICE(struct dnd_target, toughness.cover, "cover", &dnd_cover_names,
           .doc = "+2 or +5 to AC and Dexterity saves. Every `ac` is before cover."),
    BOOL(struct dnd_target, toughness.magic_resistance, "magicResistance",
         GIVEN(struct dnd_target, given.magic_resistance),
         .doc = "It has advantage on `magical` saves."),
    BOOL(struct dnd_target, toughness.evasion, "evasion", GIVEN(struct dnd_target, given.evasion),
         .doc = "A Dexterity save for half deals half on a failure and none on a success."),
    OBJECT(struct dnd_target, toughness.regeneration, "regeneration", &dnd_regeneration_schema,
           GIVEN(struct dnd_target, given.regeneration),
           .doc = "It regains hit points after each round, which `killChance` counts. An `amount` "
                  "of 0 clears a monster's."),
    BOOL(struct dnd_target, toughness.undead_fortitude, "undeadFortitude",
         GIVEN(struct dnd_target, given.undead_fortitude),
         .doc = "A Constitution save, against 5 + the damage, leaves it 1 hit point, unless the "
                "blow is radiant or a crit. `killChance` counts it."),
    INT(struct dnd_target, toughness.limited_magic_immunity, "limitedMagicImmunity",
        GIVEN(struct dnd_target, given.limited_magic_immunity), .min = 0, .max = DND_SLOT_LIMIT,
        .doc = "Entries with a `spellLevel` of this or lower do nothing to it; 0 for none."),
    BOOL(struct dnd_target, toughness.greater_magic_resistance, "greaterMagicResistance",
         GIVEN(struct dnd_target, given.greater_magic_resistance),
         .doc = "Attacks with a `spellLevel` miss it, and it succeeds on such saves."),
};
const struct schema dnd_target_schema = {SCHEMA("DndTarget", struct dnd_target, target_fields),
                                         .finish = finish_target};

void dnd_check_range(struct decoder *decoder, const char *key, const int range[2])
{
    if (range[0] > range[1]) {
        decoder_refuse(decoder, key, ERROR_OUT_OF_RANGE, "Must be [low, high], not [%d, %d].",
                       range[0], range[1]);
    }
}

static void finish_setting(struct decoder *decoder, void *object)
{
    dnd_check_range(decoder, "acRange", ((const struct dnd_setting *)object)->ac_range);
}

static const struct field ground_fields[] = {
    DND_RULES_FIELD(struct dnd_setting, rules,
                    .doc = "The edition: its monsters, weapons and class features, and its form "
                           "of Great Weapon Fighting."),
    OBJECT(struct dnd_setting, target, "target", &dnd_target_schema,
           .doc = "Whom the damage is dealt to; by default AC 15 with no defences."),
    INT(struct dnd_setting, rounds, "rounds", .min = 1, .max = DND_ROUND_LIMIT, .fallback = 1,
        .doc = "Rounds of one turn each. Damage goes on after the target drops."),
    DND_EXPLODE_DEPTH_FIELD(struct dnd_setting, explode_depth),
};
const struct schema dnd_ground_schema = {SCHEMA("DndGround", struct dnd_setting, ground_fields)};

static const struct field setting_fields[] = {
    EXTENDS(struct dnd_setting, &dnd_ground_schema),
    TUPLE(struct dnd_setting, ac_range, "acRange",
          ITEM_INT(int, .min = 0, .max = DND_AC_LIMIT, .doc = "An AC."),
          GIVEN(struct dnd_setting, has_ac_range),
          .doc = "`[low, high]`: gives the damage per round at each of these ACs."),
};
const struct schema dnd_setting_schema = {SCHEMA("DndSetting", struct dnd_setting, setting_fields),
                                          .finish = finish_setting};

static void finish_day(struct decoder *decoder, void *object)
{
    const struct dnd_day *day = object;
    if (day->short_rests >= day->encounters) {
        decoder_refuse(decoder, "shortRests", ERROR_OUT_OF_RANGE,
                       "A short rest comes between two fights, so this day has at most %d.",
                       day->encounters - 1);
    }
}

static const struct field day_fields[] = {
    INT(struct dnd_day, encounters, "encounters", .required = true, .min = 1, .max = DND_DAY_LIMIT,
        .doc = "The fights between two long rests."),
    INT(struct dnd_day, short_rests, "shortRests", .min = 0, .max = DND_DAY_LIMIT - 1,
        .doc = "The short rests between them."),
};
const struct schema dnd_day_schema = {SCHEMA("DndDay", struct dnd_day, day_fields),
                                      .shorthand = "encounters", .finish = finish_day};
