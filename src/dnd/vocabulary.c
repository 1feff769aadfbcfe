#include "reckoner/dnd/vocabulary.h"

static const struct choice rules[] = {
    {"2014", DND_2014},
    {"2024", DND_2024},
};
const struct choices dnd_rules_names = CHOICES("rules", rules);

static const struct choice abilities[] = {
    {"str", DND_STR},          {"dex", DND_DEX},       {"con", DND_CON},
    {"int", DND_INT},          {"wis", DND_WIS},       {"cha", DND_CHA},
    {"strength", DND_STR},     {"dexterity", DND_DEX}, {"constitution", DND_CON},
    {"intelligence", DND_INT}, {"wisdom", DND_WIS},    {"charisma", DND_CHA},
};
const struct choices dnd_ability_names = CHOICES("ability", abilities);

static const struct choice damage_types[] = {
    {"acid", DND_ACID},         {"bludgeoning", DND_BLUDGEONING},
    {"cold", DND_COLD},         {"fire", DND_FIRE},
    {"force", DND_FORCE},       {"lightning", DND_LIGHTNING},
    {"necrotic", DND_NECROTIC}, {"piercing", DND_PIERCING},
    {"poison", DND_POISON},     {"psychic", DND_PSYCHIC},
    {"radiant", DND_RADIANT},   {"slashing", DND_SLASHING},
    {"thunder", DND_THUNDER},
};
const struct choices dnd_damage_type_names = CHOICES("damage type", damage_types);

static const struct choice materials[] = {
    {"silvered", DND_SILVERED},
    {"adamantine", DND_ADAMANTINE},
    {"silver", DND_SILVERED},
};
const struct choices dnd_material_names = CHOICES("material", materials);

static const struct choice conditions[] = {
    {"blinded", DND_BLINDED},
    {"charmed", DND_CHARMED},
    {"deafened", DND_DEAFENED},
    {"exhaustion", DND_EXHAUSTION},
    {"frightened", DND_FRIGHTENED},
    {"grappled", DND_GRAPPLED},
    {"incapacitated", DND_INCAPACITATED},
    {"invisible", DND_INVISIBLE},
    {"paralyzed", DND_PARALYZED},
    {"petrified", DND_PETRIFIED},
    {"poisoned", DND_POISONED},
    {"prone", DND_PRONE},
    {"restrained", DND_RESTRAINED},
    {"stunned", DND_STUNNED},
    {"unconscious", DND_UNCONSCIOUS},
    {"paralysed", DND_PARALYZED},
};
const struct choices dnd_condition_names = CHOICES("condition", conditions);

static const struct choice sizes[] = {
    {"tiny", DND_TINY},   {"small", DND_SMALL}, {"medium", DND_MEDIUM},
    {"large", DND_LARGE}, {"huge", DND_HUGE},   {"gargantuan", DND_GARGANTUAN},
};
const struct choices dnd_size_names = CHOICES("size", sizes);

static const struct choice creature_types[] = {
    {"aberration", DND_ABERRATION},
    {"beast", DND_BEAST},
    {"celestial", DND_CELESTIAL},
    {"construct", DND_CONSTRUCT},
    {"dragon", DND_DRAGON},
    {"elemental", DND_ELEMENTAL},
    {"fey", DND_FEY},
    {"fiend", DND_FIEND},
    {"giant", DND_GIANT},
    {"humanoid", DND_HUMANOID},
    {"monstrosity", DND_MONSTROSITY},
    {"ooze", DND_OOZE},
    {"plant", DND_PLANT},
    {"undead", DND_UNDEAD},
};
const struct choices dnd_creature_type_names = CHOICES("creature type", creature_types);

static const struct choice triggers[] = {
    {"always", DND_ALWAYS},        {"afterCrit", DND_AFTER_CRIT},   {"noCrit", DND_NO_CRIT},
    {"afterHit", DND_AFTER_A_HIT}, {"afterMiss", DND_AFTER_A_MISS},
};
const struct choices dnd_when_names = CHOICES("trigger", triggers);

static const struct choice covers[] = {
    {"none", DND_NO_COVER},
    {"half", DND_HALF_COVER},
    {"threeQuarters", DND_THREE_QUARTERS_COVER},
};
const struct choices dnd_cover_names = CHOICES("cover", covers);

static const struct choice policies[] = {
    {"firstHit", DND_FIRST_HIT},
    {"critOnly", DND_CRIT_ONLY},
    {"critOrLast", DND_CRIT_OR_LAST},
};
const struct choices dnd_policy_names = CHOICES("policy", policies);

static const struct choice save_effects[] = {
    {"half", DND_SAVE_HALF},
    {"none", DND_SAVE_NONE},
};
const struct choices dnd_on_save_names = CHOICES("effect of a save", save_effects);

static const struct choice miss_effects[] = {
    {"none", DND_MISS_NONE},
    {"half", DND_MISS_HALF},
};
const struct choices dnd_on_miss_names = CHOICES("effect of a miss", miss_effects);

static const struct choice deliveries[] = {
    {"attack", DND_BY_ATTACK},
    {"save", DND_BY_SAVE},
    {"automatic", DND_BY_NO_ROLL},
    {"rider", DND_BY_RIDER},
};
const struct choices dnd_delivery_names = CHOICES("kind of part", deliveries);

static const struct choice action_kinds[] = {
    {"attack", DND_BY_ATTACK},
    {"save", DND_BY_SAVE},
    {"automatic", DND_BY_NO_ROLL},
};
const struct choices dnd_action_kind_names = CHOICES("kind of action", action_kinds);

static const struct choice events[] = {
    {"hit", DND_AFTER_HIT},
    {"failedSaves", DND_AFTER_FAILED_SAVES},
};
const struct choices dnd_after_names = CHOICES("event", events);

static const struct choice needs[] = {
    {"curse", DND_NEEDS_CURSE},
    {"movement", DND_NEEDS_MOVEMENT},
    {"randomRay", DND_NEEDS_RANDOM_RAY},
    {"restrained", DND_NEEDS_RESTRAINED},
    {"burning", DND_NEEDS_BURNING},
    {"grapple", DND_NEEDS_GRAPPLE},
    {"prone", DND_NEEDS_PRONE},
    {"charmed", DND_NEEDS_CHARMED},
    {"frightened", DND_NEEDS_FRIGHTENED},
    {"charge", DND_NEEDS_CHARGE},
    {"thirdRoar", DND_NEEDS_THIRD_ROAR},
    {"underwater", DND_NEEDS_UNDERWATER},
    {"hit", DND_NEEDS_HIT},
    {"secondTarget", DND_NEEDS_SECOND_TARGET},
    {"other", DND_NEEDS_OTHER},
};
const struct choices dnd_need_names = CHOICES("situation", needs);

const char *dnd_ability_title(enum dnd_ability ability)
{
    static const char *const titles[DND_ABILITY_COUNT] = {
        "Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma",
    };
    return titles[ability];
}

int dnd_modifier(int score)
{
    return score / 2 - 5;
}

int dnd_proficiency(int level)
{
    return 2 + (level - 1) / 4;
}

int dnd_cantrip_tier(int level)
{
    return (level >= 5) + (level >= 11) + (level >= 17);
}

const char *dnd_need_title(enum dnd_need need)
{
    static const char *const titles[DND_NEED_COUNT] = {
        [DND_NEEDS_CURSE] = "a cursed target",
        [DND_NEEDS_MOVEMENT] = "the target to move",
        [DND_NEEDS_RANDOM_RAY] = "a ray that is picked at random",
        [DND_NEEDS_RESTRAINED] = "a restrained target",
        [DND_NEEDS_BURNING] = "a target that is still burning",
        [DND_NEEDS_GRAPPLE] = "a grappled target",
        [DND_NEEDS_PRONE] = "a prone target",
        [DND_NEEDS_CHARMED] = "a charmed target",
        [DND_NEEDS_FRIGHTENED] = "a frightened target",
        [DND_NEEDS_CHARGE] = "a charge",
        [DND_NEEDS_THIRD_ROAR] = "two earlier roars",
        [DND_NEEDS_UNDERWATER] = "a fight under water",
        [DND_NEEDS_HIT] = "an earlier hit",
        [DND_NEEDS_SECOND_TARGET] = "a second target",
        [DND_NEEDS_OTHER] = "a situation that no request states",
    };
    return titles[need];
}
