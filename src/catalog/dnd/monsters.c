/* Monsters. */
#include <stdlib.h>
#include <strings.h>

#include "catalog/loader.h"
#include "reckoner/catalog/dnd.h"

enum {
    UNREMARKABLE_SCORE = 10,
};

static const struct name_index *monster_index(const struct decoder *decoder)
{
    return &dnd_edition_of(decoder)->monsters;
}

const struct name_source dnd_monster_names = {"monster", monster_index, true};

static void finish_attack(struct decoder *decoder, void *object)
{
    const struct dnd_monster_attack *attack = object;
    dnd_decode_dice(decoder, "damage", attack->damage, DICE_DAMAGE);
}

static const struct field attack_fields[] = {
    TEXT(struct dnd_monster_attack, name, "name", .required = true, .min = 1, .max = DND_NAME_LIMIT,
         .doc = "The action's name."),
    INT(struct dnd_monster_attack, to_hit, "toHit", .required = true, .min = -DND_BONUS_LIMIT,
        .max = DND_BONUS_LIMIT, .doc = "The bonus to the attack roll."),
    TEXT(struct dnd_monster_attack, damage, "damage", .required = true, .min = 1,
         .max = DICE_TEXT_LIMIT, .doc = "Its damage with no condition or save, with type tags."),
};
static const struct schema attack_schema = {
    SCHEMA("DndMonsterAttack", struct dnd_monster_attack, attack_fields), .finish = finish_attack};

static const struct field item_fields[] = {
    DND_RULES_FIELD(struct dnd_monster, rules, .doc = "The edition that it belongs to."),
    TEXT(struct dnd_monster, name, "name", .required = true, .min = 1, .max = DND_NAME_LIMIT,
         .doc = "What to send as `monster`."),
    CHOICE(struct dnd_monster, size, "size", &dnd_size_names, .fallback = DND_MEDIUM,
           .doc = "Its size."),
    CHOICE(struct dnd_monster, type, "type", &dnd_creature_type_names, .fallback = DND_HUMANOID,
           .doc = "Its creature type; a swarm has its members'."),
    REAL(struct dnd_monster, challenge_rating, "cr", .min = 0, .max = DND_CHALLENGE_LIMIT,
         .doc = "Challenge rating; 1/8 is 0.125."),
    INT(struct dnd_monster, toughness.ac, "ac", .required = true, .min = 0, .max = DND_AC_LIMIT,
        .doc = "Armor Class, without spells."),
    INT(struct dnd_monster, toughness.hp, "hp", .required = true, .min = 1, .max = DND_HP_LIMIT,
        .doc = "Average hit points."),
};
const struct schema dnd_monster_item_schema = {
    SCHEMA("DndMonsterListItem", struct dnd_monster, item_fields)};

static bool has_undead_fortitude(const void *object)
{
    return ((const struct dnd_monster *)object)->toughness.undead_fortitude;
}

static bool has_pack_tactics(const void *object)
{
    return ((const struct dnd_monster *)object)->pack_tactics;
}

static bool has_greater_resistance(const void *object)
{
    return ((const struct dnd_monster *)object)->toughness.greater_magic_resistance;
}

static bool has_magic_immunity(const void *object)
{
    return ((const struct dnd_monster *)object)->toughness.limited_magic_immunity > 0;
}

static const struct field trait_fields[] = {
    OBJECT(struct dnd_monster, toughness.regeneration, "regeneration", &dnd_regeneration_schema,
           GIVEN(struct dnd_monster, given.regeneration), .doc = "It regains hit points."),
    BOOL(struct dnd_monster, toughness.undead_fortitude, "undeadFortitude",
         .shown = has_undead_fortitude, .doc = "A Constitution save may leave it 1 hit point."),
    BOOL(struct dnd_monster, pack_tactics, "packTactics", .shown = has_pack_tactics,
         .doc = "In an encounter, its attacks have advantage while an ally is up."),
    INT(struct dnd_monster, toughness.limited_magic_immunity, "limitedMagicImmunity", .min = 0,
        .max = DND_SLOT_LIMIT, .shown = has_magic_immunity,
        .doc = "Cantrips, and spells cast at this level or lower, do nothing to it; 0 for none."),
    BOOL(struct dnd_monster, toughness.greater_magic_resistance, "greaterMagicResistance",
         .shown = has_greater_resistance,
         .doc = "A spell's attacks miss it, and it succeeds on every save against a spell."),
};
static const struct schema traits_schema = {
    SCHEMA("DndMonsterTraits", struct dnd_monster, trait_fields)};

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is a member path.
#define UNMODELLED_FIELD(member, key, meaning)                                             \
    LIST(struct dnd_monster, member.items, member.count, key,                              \
         ITEM_TEXT(.min = 1, .max = DND_NAME_LIMIT, .doc = "Its name in the stat block."), \
         .max = DND_UNMODELLED_LIMIT, .doc = (meaning))
// NOLINTEND(bugprone-macro-parentheses)

static const struct field unmodelled_fields[] = {
    UNMODELLED_FIELD(unmodelled_dealt, "dealt", "What would change the damage that it deals."),
    UNMODELLED_FIELD(unmodelled_taken, "taken", "What would change the damage that it takes."),
};
static const struct schema unmodelled_schema = {
    SCHEMA("DndMonsterOmissions", struct dnd_monster, unmodelled_fields)};

static void finish_monster(struct decoder *decoder, void *object)
{
    struct dnd_monster *monster = object;
    struct dnd_by_ability *scores = &monster->abilities;
    struct dnd_by_ability *saves = &monster->toughness.save_bonuses;
    for (int ability = 0; ability < DND_ABILITY_COUNT; ability++) {
        if (!scores->given[ability]) {
            scores->of[ability] = UNREMARKABLE_SCORE;
        }
        if (!saves->given[ability]) {
            saves->of[ability] = dnd_modifier(scores->of[ability]);
        }
        scores->given[ability] = true;
        saves->given[ability] = true;
    }
    if (monster->hit_dice) {
        dnd_decode_dice(decoder, "hitDice", monster->hit_dice, DICE_PLAIN);
    }
}

static const struct field monster_fields[] = {
    EXTENDS(struct dnd_monster, &dnd_monster_item_schema),
    TEXT(struct dnd_monster, hit_dice, "hitDice", .min = 1, .max = DICE_TEXT_LIMIT,
         .optional = true, .doc = "Its hit points as dice."),
    OBJECT(struct dnd_monster, abilities, "abilities", &dnd_scores_schema, .column = "",
           .doc = "Ability scores; each is by default 10."),
    OBJECT(struct dnd_monster, toughness.save_bonuses, "saveBonuses", &dnd_save_bonuses_schema,
           .column = "save",
           .doc = "Bonuses to saving throws; each is by default the ability's modifier."),
    DND_DEFENCES_FIELD(struct dnd_monster, toughness.resistances, "resistances",
                       .doc = "Types of damage that are halved."),
    DND_DEFENCES_FIELD(struct dnd_monster, toughness.immunities, "immunities",
                       .doc = "Types of damage that do nothing."),
    DND_DEFENCES_FIELD(struct dnd_monster, toughness.vulnerabilities, "vulnerabilities",
                       .doc = "Types of damage that are doubled."),
    CHOICE_SET(struct dnd_monster, toughness.condition_immunities, "conditionImmunities",
               &dnd_condition_names, .doc = "Conditions that it cannot have."),
    BOOL(struct dnd_monster, toughness.magic_resistance, "magicResistance",
         .doc = "It has advantage on saves against magic."),
    BOOL(struct dnd_monster, toughness.evasion, "evasion", .doc = "It has Evasion."),
    INT(struct dnd_monster, legendary_resistance, "legendaryResistance", .min = 0,
        .max = DND_COUNT_LIMIT, .doc = "Uses a day outside its lair."),
    LIST(struct dnd_monster, attacks, attack_count, "attacks",
         ITEM_OBJECT(struct dnd_monster_attack, &attack_schema), .max = DND_ATTACK_LIMIT,
         .doc =
             "Its attacks that deal damage. Without `actions`, its turn is the best one of them."),
    INT(struct dnd_monster, xp, "xp", GIVEN(struct dnd_monster, given.xp), .min = 0,
        .max = DND_XP_LIMIT, .doc = "Experience points; by default those of a `cr` above 0."),
    INT(struct dnd_monster, initiative, "initiative", GIVEN(struct dnd_monster, given.initiative),
        .min = -DND_BONUS_LIMIT, .max = DND_BONUS_LIMIT,
        .doc = "Its bonus to initiative; by default its Dexterity modifier."),
    EXTENDS(struct dnd_monster, &dnd_turn_schema),
    GROUP(struct dnd_monster, "traits", &traits_schema, GIVEN(struct dnd_monster, given.traits),
          .column = "trait", .doc = "Its traits that change a figure."),
    GROUP(struct dnd_monster, "notModelled", &unmodelled_schema,
          GIVEN(struct dnd_monster, given.unmodelled),
          .doc = "What its stat block has beyond these keys; replies name each in a note."),
};
const struct schema dnd_monster_schema = {SCHEMA("DndMonster", struct dnd_monster, monster_fields),
                                          .finish = finish_monster};

static int compare_names(const void *one, const void *other)
{
    return strcasecmp(((const struct dnd_monster *)one)->name,
                      ((const struct dnd_monster *)other)->name);
}

static void load_monsters(struct loader *loader)
{
    struct records records = loader_read(loader, &dnd_monster_kind);
    struct dnd_monster *monsters = records.items;
    if (monsters) {
        qsort(monsters, records.count, sizeof *monsters, compare_names);
    }
    for (size_t index = 0; monsters && index < records.count; index++) {
        const struct dnd_monster *monster = &monsters[index];
        struct dnd_edition *edition = &loader->catalog->dnd->editions[monster->rules];
        loader_index(loader, &edition->monsters, monster->name, monster);
    }
}

const struct record_kind dnd_monster_kind = {"dnd_monster", "dnd-monsters.jsonl",
                                             &dnd_monster_schema, .load = load_monsters};
