/* GET /v1/dnd/monsters and /v1/dnd/monsters/{name} */
#include "reckoner/api/dnd/reference.h"

enum {
    UNREMARKABLE_SCORE = 10,
    HIGHEST_CHALLENGE = 30,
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
    REAL(struct dnd_monster, challenge_rating, "cr", .min = 0, .max = HIGHEST_CHALLENGE,
         .doc = "Challenge rating; 1/8 is 0.125."),
    INT(struct dnd_monster, toughness.ac, "ac", .required = true, .min = 0, .max = DND_AC_LIMIT,
        .doc = "Armor Class, without spells."),
    INT(struct dnd_monster, toughness.hp, "hp", .required = true, .min = 1, .max = DND_HP_LIMIT,
        .doc = "Average hit points."),
};
static const struct schema item_schema = {
    SCHEMA("DndMonsterListItem", struct dnd_monster, item_fields)};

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
    EXTENDS(struct dnd_monster, &item_schema),
    TEXT(struct dnd_monster, hit_dice, "hitDice", .min = 1, .max = DICE_TEXT_LIMIT,
         .optional = true, .doc = "Its hit points as dice."),
    OBJECT(struct dnd_monster, abilities, "abilities", &dnd_scores_schema,
           .doc = "Ability scores; each is by default 10."),
    OBJECT(struct dnd_monster, toughness.save_bonuses, "saveBonuses", &dnd_save_bonuses_schema,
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
         .doc = "Its attacks that deal damage. Multiattack is left out, so this is no full turn."),
};
const struct schema dnd_monster_schema = {SCHEMA("DndMonster", struct dnd_monster, monster_fields),
                                          .finish = finish_monster};

static const struct field list_fields[] = {LISTING_FIELDS(struct dnd_monster, &item_schema)};
static const struct schema list_schema = {SCHEMA("DndMonsterList", struct listing, list_fields)};

static bool list_monsters(struct call *call, const void *request, void *reply)
{
    return dnd_list(call, request, &dnd_listed_edition(call, request)->monsters, reply);
}

const struct operation dnd_monsters_operation = {
    .id = "dndListMonsters",
    .title = "List the monsters",
    .description = "The monsters of SRD 5.1 (2014) or SRD 5.2.1 (2024).",
    .example = "{\"q\":\"dragon\",\"limit\":3}",
    .request = &dnd_list_request_schema,
    .reply = &list_schema,
    .run = list_monsters,
};

static const struct field request_fields[] = {DND_RECORD_REQUEST_FIELDS(&dnd_monster_names)};
static const struct schema request_schema = {
    SCHEMA("DndMonsterRequest", struct dnd_record_request, request_fields)};

static bool get_monster(struct call *call, const void *request, void *reply)
{
    (void)call;
    return dnd_copy_record(request, reply, sizeof(struct dnd_monster));
}

const struct operation dnd_monster_operation = {
    .id = "dndMonster",
    .title = "One monster",
    .description = "What a monster's stat block says of its defences and attacks.",
    .example = "{\"name\":\"werewolf\"}",
    .request = &request_schema,
    .reply = &dnd_monster_schema,
    .run = get_monster,
};
