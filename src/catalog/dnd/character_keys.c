/* The keys of a character, wherever one appears. */
#include "character_values.h"

static const struct name_index *wieldable_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->wieldables;
}

static const struct name_index *cantrip_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->cantrips;
}

const struct name_source dnd_wieldable_names = {"weapon", wieldable_index, true};
const struct name_source dnd_cantrip_names = {"cantrip", cantrip_index, true};

static const struct field class_level_fields[] = {
    NAME(struct dnd_class_level, class, "class", &dnd_class_source, .required = true,
         .doc = "The class."),
    CHOICE(struct dnd_class_level, subclass, "subclass", &dnd_subclass_names, .optional = true,
           .doc = "Its subclass; by default none."),
    INT(struct dnd_class_level, level, "level", .min = 1, .max = DND_LEVEL_LIMIT, .fallback = 1,
        .doc = "Levels in this class."),
};
static const struct schema class_level_schema = {
    SCHEMA("DndClassLevel", struct dnd_class_level, class_level_fields)};

static bool smites(const void *object)
{
    return ((const struct dnd_character *)object)->smite.active;
}

static bool smites_by_pact(const void *object)
{
    return ((const struct dnd_character *)object)->eldritch_smite.active;
}

static bool has_own_slots(const void *object)
{
    return ((const struct dnd_character *)object)->slots.source != DND_SLOTS_OF_A_DAY;
}

static bool has_extras(const void *object)
{
    return ((const struct dnd_character *)object)->extras.source;
}

static bool has_precision_within(const void *object)
{
    return ((const struct dnd_character *)object)->precision_within > 0;
}

#define FLAG(option, key, ...) BOOL(struct dnd_character, flags[option], key, __VA_ARGS__)
#define STATED(option) GIVEN(struct dnd_character, given[option])
#define USUAL_FLAG(option, key, meaning) \
    FLAG(option, key, STATED(option), .fallback = true, .doc = meaning " On unless false.")

static const struct field character_fields[] = {
    NAME(struct dnd_character, build, "build", &dnd_build_names, .optional = true,
         .doc = "A stored character to start from; the keys given replace its own."),
    NAME(struct dnd_character, class, "class", &dnd_class_source, .optional = true,
         .doc = "The character's one class."),
    CHOICE(struct dnd_character, subclass, "subclass", &dnd_subclass_names, .optional = true,
           .doc = "The subclass of `class`; by default none."),
    LIST(struct dnd_character, classes, class_count, "classes",
         ITEM_OBJECT(struct dnd_class_level, &class_level_schema), .min = 1,
         .max = DND_CLASS_COUNT - 1, .optional = true,
         .doc = "In place of `class`: each class once, with 20 levels at most."),
    INT(struct dnd_character, level, "level", GIVEN(struct dnd_character, has_level), .min = 1,
        .max = DND_LEVEL_LIMIT,
        .doc = "By default 1, or the sum of `classes`, whose levels are taken in order; the last "
               "class takes any surplus."),
    OBJECT(struct dnd_character, abilities, "abilities", &dnd_scores_schema,
           GIVEN(struct dnd_character, has_abilities),
           .doc = "Final scores. An absent one is 16; for the main attack's ability, 18 from "
                  "level 4 and 20 from 8."),
    NAME(struct dnd_character, weapon, "weapon", &dnd_wieldable_names, .optional = true,
         .doc = "The main attack: a weapon or Unarmed Strike. By default the first class's."),
    NAME(struct dnd_character, cantrip, "cantrip", &dnd_cantrip_names, .optional = true,
         .doc =
             "The main attack, in place of `weapon`. A weapon cantrip uses `weapon`, and so does "
             "the turn of an Eldritch Knight, a Bladesinger or a 2024 Valor Bard."),
    NAME(struct dnd_character, off_hand, "offHand", &dnd_wieldable_names, .optional = true,
         .doc = "A second weapon. Both must be light, and in 2014 melee, but for Dual Wielder."),
    FLAG(DND_TWO_HANDED, "twoHanded", STATED(DND_TWO_HANDED),
         .doc = "A versatile weapon is held in two hands."),
    INT(struct dnd_character, magic_bonus, "magicBonus", .min = 0, .max = DND_MAGIC_BONUS_LIMIT,
        .doc = "To hit and damage with each weapon; above 0 they are magical."),
    CHOICE_SET(struct dnd_character, styles, "fightingStyles", &dnd_style_names,
               .doc = "They need Fighter 1, Paladin 2 or Ranger 2."),
    LIST(struct dnd_character, feats, feat_count, "feats",
         ITEM_CHOICE(enum dnd_option, &dnd_feat_names, .doc = "A feat."), .max = DND_FEAT_LIMIT,
         .doc =
             "Each, in order, takes an ability score increase; one with none left does nothing."),
    CHOICE(struct dnd_character, increases, "increases", &dnd_increases_names,
           .doc = "`free`: feats lower no score. `paid`: an absent main score has only what the "
                  "feats leave it. `unlimited`: any number of feats."),
    CHOICE(struct dnd_character, species, "species", &dnd_species_names, .optional = true,
           .doc =
               "By default none, which in 2014 with `free` increases has a Variant Human's feat."),
    FLAG(DND_ADVANTAGE, "advantage", .doc = "On every attack roll."),
    FLAG(DND_DISADVANTAGE, "disadvantage", .doc = "On every attack roll."),
    FLAG(DND_BLESS, "bless", .doc = "+1d4 on every attack roll."),
    FLAG(DND_HEX, "hex", .doc = "1d6 necrotic on every attack."),
    FLAG(DND_HUNTERS_MARK, "huntersMark",
         .doc = "1d6 on weapon attacks; in 2024, 1d6 force on every attack."),
    FLAG(DND_FIRST_ROUND, "firstRound", STATED(DND_FIRST_ROUND),
         .doc =
             "Round 1 opens the combat, and the target has not acted. Over several rounds, a 2014 "
             "Gloom Stalker has it unless it is false."),
    FLAG(DND_SURPRISE, "surprise", .doc = "The target is surprised; it implies `firstRound`."),
    CHOICE(struct dnd_character, power_attack, "powerAttack", &dnd_power_attack_names,
           .doc = "-5/+10 wherever a feat allows. `best` takes it if it deals more at the AC."),
    FLAG(
        DND_MASTERY, "mastery", STATED(DND_MASTERY), .fallback = true,
        .doc =
            "2024: a class with Weapon Mastery uses Cleave, Graze, Nick, Topple and Vex. On unless "
            "false."),
    FLAG(DND_RAGE, "rage", .doc = "Barbarian 1."),
    FLAG(DND_RECKLESS_ATTACK, "recklessAttack", .doc = "Barbarian 2."),
    FLAG(DND_BRUTAL_STRIKE, "brutalStrike", .doc = "2024 Barbarian 9, with `recklessAttack`."),
    FLAG(DND_ACTION_SURGE, "actionSurge", .doc = "Fighter 2: a second action in round 1."),
    FLAG(DND_FLURRY, "flurry", .doc = "Monk 2: Flurry of Blows in each round, while Ki lasts."),
    CUSTOM(struct dnd_character, smite, "smite", &dnd_smite_value, .shown = smites,
           .doc = "Paladin 2: Divine Smite."),
    FLAG(DND_SACRED_WEAPON, "sacredWeapon", .doc = "Devotion Paladin 3."),
    FLAG(DND_SNEAK_ATTACK, "sneakAttack", STATED(DND_SNEAK_ATTACK), .fallback = true,
         .doc = "Rogue 1. On unless false."),
    FLAG(DND_PACT_WEAPON, "pactWeapon", STATED(DND_PACT_WEAPON),
         .doc = "Warlock 3 (2024: 1): a melee main weapon is the pact weapon. A Hexblade has it "
                "unless it is false."),
    FLAG(DND_HEXBLADES_CURSE, "hexbladesCurse", .doc = "Hexblade Warlock 1 (2024: 3)."),
    CUSTOM(struct dnd_character, eldritch_smite, "eldritchSmite", &dnd_eldritch_smite_value,
           .shown = smites_by_pact, .doc = "Warlock 5: with the pact weapon, for a pact slot."),
    CHOICE(struct dnd_character, maneuvers, "maneuvers", &dnd_maneuver_names, STATED(DND_MANEUVERS),
           .doc = "Battle Master 3: its dice go to `damage` (the default), or to near misses."),
    INT(struct dnd_character, precision_within, "precisionWithin", .min = 1, .max = DND_COUNT_LIMIT,
        .no_default = true, .shown = has_precision_within,
        .doc =
            "With `precision`: the most by which a miss may fall short; by default half the die."),
    USUAL_FLAG(DND_FIGHTING_SPIRIT, "fightingSpirit", "Samurai 3."),
    USUAL_FLAG(DND_VOW_OF_ENMITY, "vowOfEnmity", "Vengeance Paladin 3."),
    USUAL_FLAG(DND_WAR_PRIEST, "warPriest", "War Cleric 1 (2024: 3)."),
    USUAL_FLAG(DND_HAND_OF_HARM, "handOfHarm", "Mercy Monk 3."),
    USUAL_FLAG(DND_STUDIED_ATTACKS, "studiedAttacks", "2024 Fighter 13."),
    FLAG(DND_QUICKEN, "quicken",
         .doc = "Sorcerer 3 (2024: 2): Quickened Spell, while points last."),
    FLAG(DND_INNATE_SORCERY, "innateSorcery", .doc = "2024 Sorcerer 1."),
    FLAG(DND_STUNNING_STRIKE, "stunningStrike", .doc = "Monk 5, with the Ki that is left."),
    FLAG(DND_STEADY_AIM, "steadyAim", .doc = "Rogue 3."),
    FLAG(DND_HASTE, "haste", .doc = "Another has cast Haste on it."),
    FLAG(DND_SPIRITUAL_WEAPON, "spiritualWeapon", .doc = "For a slot, the bonus action attacks."),
    FLAG(DND_SHILLELAGH, "shillelagh", .doc = "On a club or quarterstaff in the main hand."),
    FLAG(DND_CHARGE, "charge", .doc = "For Charger: it moves 10 feet in each turn."),
    REAL(struct dnd_character, reaction_chance, "reactionChance", .min = 0, .max = 1,
         .doc = "That a round brings the reaction of Sentinel, Polearm Master or War Caster."),
    REAL(struct dnd_character, move_chance, "moveChance", .min = 0, .max = 1,
         .doc = "That a target of Booming Blade moves."),
    CHOICE(struct dnd_character, element, "element", &dnd_element_names, .fallback = DND_FIRE,
           .doc = "The type that Elemental Adept is for."),
    INT(struct dnd_character, targets, "targets", .min = 1, .max = DND_COUNT_LIMIT, .fallback = 1,
        .doc = "The enemies in reach, which are all copies of the target."),
    FLAG(DND_SECOND_TARGET, "secondTarget", .doc = "`targets` is at least 2."),
    OBJECT(struct dnd_character, spell, "spell", &dnd_spell_choice_schema,
           GIVEN(struct dnd_character, has_spell),
           .doc = "The action casts it from round 1, while slots and `uses` last."),
    OBJECT(struct dnd_character, concentration, "concentration", &dnd_concentration_schema,
           GIVEN(struct dnd_character, has_concentration),
           .doc = "A spell that is already running beside the attacks; it takes a slot."),
    CUSTOM(struct dnd_character, slots, "slots", &dnd_slots_value, .shown = has_own_slots,
           .doc = "`day` (the default): a rested character's. `unlimited`: slots, Ki and sorcery "
                  "points never run out. Or its spell slots, counted from level 1 up."),
    CUSTOM(struct dnd_character, extras, "extras", &dnd_extras_value, .shown = has_extras,
           .doc = "Entries as for `/v1/dnd/dpr`. Their dice, `toHit` and `dc` may use `PB`, `MOD` "
                  "and `LEVEL`, as in `(LEVEL/2)d6`."),
};

/* Giving the first key also displaces the build's second, which could not stand beside it. */
static const char *const displacements[][2] = {
    {"class", "classes"}, {"class", "subclass"}, {"classes", "class"},  {"classes", "subclass"},
    {"classes", "level"}, {"weapon", "cantrip"}, {"cantrip", "weapon"}, {"cantrip", "offHand"},
};

static bool is_replaced(const struct decoder *decoder, const struct dnd_character *character,
                        const char *key)
{
    bool keeps_class = character->class && character->class == character->build->character.class;
    const struct dnd_character *base = &character->build->character;
    const struct dnd_cantrip *cantrip = character->cantrip ? character->cantrip : base->cantrip;
    bool keeps_both = (cantrip && cantrip->form >= DND_BOOMING) ||
                      (base->weapon && base->cantrip && base->cantrip->form < DND_BOOMING);
    for (size_t index = 0; index < COUNT_OF(displacements); index++) {
        const char *rival = displacements[index][0];
        if (keeps_both && strncmp(rival, "class", strlen("class")) != 0) {
            continue;
        }
        if (strcmp(displacements[index][1], key) == 0 && decoder_given(decoder, rival) &&
            !(keeps_class && strcmp(rival, "class") == 0)) {
            return true;
        }
    }
    return decoder_given(decoder, key);
}

static void copy_member(void *to, const void *from, size_t offset, size_t size)
{
    memcpy((char *)to + offset, (const char *)from + offset, size);
}

/* Goes by the table, so that a new key is inherited with no more said. */
static void inherit(const struct decoder *decoder, struct dnd_character *character)
{
    const struct dnd_character *base = &character->build->character;
    for (size_t index = 0; index < COUNT_OF(character_fields); index++) {
        const struct field *field = &character_fields[index];
        if (is_replaced(decoder, character, field->key)) {
            continue;
        }
        copy_member(character, base, field->offset,
                    field->by_pointer ? sizeof(void *) : field->size);
        copy_member(character, base, field->count_offset, field->count_size);
        if (field->given) {
            copy_member(character, base, field->given - 1, sizeof(bool));
        }
    }
}

static void finish_with(struct decoder *decoder, struct dnd_character *character, bool is_draft)
{
    if (character->build) {
        inherit(decoder, character);
    }
    character->has_targets = decoder_given(decoder, "targets") || character->targets > 1;
    struct dnd_objection objection =
        is_draft ? dnd_classes_check(character, decoder->arena)
                 : dnd_character_check(character, decoder->edition, decoder->arena);
    if (objection.key) {
        bool has_class = character->class || character->class_count > 0;
        decoder_refuse(decoder, objection.key, has_class ? ERROR_CONFLICT : ERROR_REQUIRED, "%s.",
                       objection.message);
    }
}

static void finish_character(struct decoder *decoder, void *object)
{
    finish_with(decoder, object, false);
}

static void finish_draft(struct decoder *decoder, void *object)
{
    finish_with(decoder, object, true);
}

const struct schema dnd_character_schema = {
    SCHEMA("DndCharacter", struct dnd_character, character_fields), .finish = finish_character};
const struct schema dnd_draft_schema = {
    SCHEMA("DndDraftCharacter", struct dnd_character, character_fields), .finish = finish_draft};
