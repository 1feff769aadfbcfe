/* The names of what a character is made of. */
#include "reckoner/dnd/character.h"

static const struct choice classes[] = {
    {"Barbarian", DND_BARBARIAN}, {"Bard", DND_BARD},       {"Cleric", DND_CLERIC},
    {"Druid", DND_DRUID},         {"Fighter", DND_FIGHTER}, {"Monk", DND_MONK},
    {"Paladin", DND_PALADIN},     {"Ranger", DND_RANGER},   {"Rogue", DND_ROGUE},
    {"Sorcerer", DND_SORCERER},   {"Warlock", DND_WARLOCK}, {"Wizard", DND_WIZARD},
};
const struct choices dnd_class_names = CHOICES("class", classes);

static const struct choice subclasses[] = {
    {"Berserker", DND_BERSERKER},
    {"Lore", DND_LORE},
    {"Life", DND_LIFE},
    {"Land", DND_LAND},
    {"Champion", DND_CHAMPION},
    {"Open Hand", DND_OPEN_HAND},
    {"Devotion", DND_DEVOTION},
    {"Oathbreaker", DND_OATHBREAKER},
    {"Hunter", DND_HUNTER},
    {"Gloom Stalker", DND_GLOOM_STALKER},
    {"Thief", DND_THIEF},
    {"Assassin", DND_ASSASSIN},
    {"Draconic", DND_DRACONIC},
    {"Fiend", DND_FIEND_PATRON},
    {"Hexblade", DND_HEXBLADE},
    {"Evoker", DND_EVOKER},
    {"Battle Master", DND_BATTLE_MASTER},
    {"Eldritch Knight", DND_ELDRITCH_KNIGHT},
    {"Samurai", DND_SAMURAI},
    {"Zealot", DND_ZEALOT},
    {"Vengeance", DND_VENGEANCE},
    {"Swashbuckler", DND_SWASHBUCKLER},
    {"Arcane Trickster", DND_ARCANE_TRICKSTER},
    {"Soulknife", DND_SOULKNIFE},
    {"Bladesinger", DND_BLADESINGER},
    {"Valor", DND_VALOR},
    {"War", DND_WAR_DOMAIN},
    {"Light", DND_LIGHT_DOMAIN},
    {"Fey Wanderer", DND_FEY_WANDERER},
    {"Mercy", DND_MERCY},
    {"Genie", DND_GENIE},
    {"Path of the Berserker", DND_BERSERKER},
    {"College of Lore", DND_LORE},
    {"Life Domain", DND_LIFE},
    {"Circle of the Land", DND_LAND},
    {"Way of the Open Hand", DND_OPEN_HAND},
    {"Warrior of the Open Hand", DND_OPEN_HAND},
    {"Oath of Devotion", DND_DEVOTION},
    {"Hunter Conclave", DND_HUNTER},
    {"Gloom Stalker Conclave", DND_GLOOM_STALKER},
    {"Draconic Bloodline", DND_DRACONIC},
    {"Draconic Sorcery", DND_DRACONIC},
    {"The Fiend", DND_FIEND_PATRON},
    {"Fiend Patron", DND_FIEND_PATRON},
    {"The Hexblade", DND_HEXBLADE},
    {"Hexblade Patron", DND_HEXBLADE},
    {"Evocation", DND_EVOKER},
    {"School of Evocation", DND_EVOKER},
    {"Path of the Zealot", DND_ZEALOT},
    {"Oath of Vengeance", DND_VENGEANCE},
    {"Bladesinging", DND_BLADESINGER},
    {"School of Bladesinging", DND_BLADESINGER},
    {"College of Valor", DND_VALOR},
    {"Valour", DND_VALOR},
    {"War Domain", DND_WAR_DOMAIN},
    {"Light Domain", DND_LIGHT_DOMAIN},
    {"Way of Mercy", DND_MERCY},
    {"Warrior of Mercy", DND_MERCY},
    {"The Genie", DND_GENIE},
    {"Genie Patron", DND_GENIE},
};
const struct choices dnd_subclass_names = CHOICES("subclass", subclasses);

static const struct choice styles[] = {
    {"Archery", DND_ARCHERY},
    {"Defense", DND_DEFENSE},
    {"Dueling", DND_DUELING},
    {"Great Weapon Fighting", DND_GREAT_WEAPON_FIGHTING},
    {"Two-Weapon Fighting", DND_TWO_WEAPON_FIGHTING},
    {"Defence", DND_DEFENSE},
    {"Duelling", DND_DUELING},
    {"GWF", DND_GREAT_WEAPON_FIGHTING},
    {"TWF", DND_TWO_WEAPON_FIGHTING},
};
const struct choices dnd_style_names = CHOICES("fighting style", styles);

static const struct choice feats[] = {
    {"Crossbow Expert", DND_CROSSBOW_EXPERT},
    {"Elven Accuracy", DND_ELVEN_ACCURACY},
    {"Great Weapon Master", DND_GREAT_WEAPON_MASTER},
    {"Polearm Master", DND_POLEARM_MASTER},
    {"Savage Attacker", DND_SAVAGE_ATTACKER},
    {"Sharpshooter", DND_SHARPSHOOTER},
    {"Charger", DND_CHARGER},
    {"Crusher", DND_CRUSHER},
    {"Dual Wielder", DND_DUAL_WIELDER},
    {"Elemental Adept", DND_ELEMENTAL_ADEPT},
    {"Piercer", DND_PIERCER},
    {"Sentinel", DND_SENTINEL},
    {"Spell Sniper", DND_SPELL_SNIPER},
    {"War Caster", DND_WAR_CASTER},
    {"CBE", DND_CROSSBOW_EXPERT},
    {"XBE", DND_CROSSBOW_EXPERT},
    {"GWM", DND_GREAT_WEAPON_MASTER},
    {"PAM", DND_POLEARM_MASTER},
    {"SS", DND_SHARPSHOOTER},
};
const struct choices dnd_feat_names = CHOICES("feat", feats);

static const struct choice flags[] = {
    {"twoHanded", DND_TWO_HANDED},
    {"advantage", DND_ADVANTAGE},
    {"disadvantage", DND_DISADVANTAGE},
    {"bless", DND_BLESS},
    {"hex", DND_HEX},
    {"huntersMark", DND_HUNTERS_MARK},
    {"firstRound", DND_FIRST_ROUND},
    {"surprise", DND_SURPRISE},
    {"mastery", DND_MASTERY},
    {"rage", DND_RAGE},
    {"recklessAttack", DND_RECKLESS_ATTACK},
    {"brutalStrike", DND_BRUTAL_STRIKE},
    {"actionSurge", DND_ACTION_SURGE},
    {"flurry", DND_FLURRY},
    {"sacredWeapon", DND_SACRED_WEAPON},
    {"sneakAttack", DND_SNEAK_ATTACK},
    {"pactWeapon", DND_PACT_WEAPON},
    {"hexbladesCurse", DND_HEXBLADES_CURSE},
    {"smite", DND_SMITE},
    {"offHand", DND_OFF_HAND},
    {"magicBonus", DND_MAGIC_BONUS},
    {"fightingSpirit", DND_FIGHTING_SPIRIT},
    {"vowOfEnmity", DND_VOW_OF_ENMITY},
    {"warPriest", DND_WAR_PRIEST},
    {"handOfHarm", DND_HAND_OF_HARM},
    {"studiedAttacks", DND_STUDIED_ATTACKS},
    {"quicken", DND_QUICKEN},
    {"innateSorcery", DND_INNATE_SORCERY},
    {"stunningStrike", DND_STUNNING_STRIKE},
    {"steadyAim", DND_STEADY_AIM},
    {"haste", DND_HASTE},
    {"spiritualWeapon", DND_SPIRITUAL_WEAPON},
    {"shillelagh", DND_SHILLELAGH},
    {"charge", DND_CHARGE},
    {"secondTarget", DND_SECOND_TARGET},
    {"eldritchSmite", DND_ELDRITCH_SMITE},
    {"maneuvers", DND_MANEUVERS},
    {"spell", DND_SPELL},
    {"reactionChance", DND_REACTION_CHANCE},
    {"moveChance", DND_MOVE_CHANCE},
};
const struct choices dnd_flag_names = CHOICES("flag", flags);

static const struct choice power_attacks[] = {
    {"best", DND_POWER_BEST},
    {"on", DND_POWER_ON},
    {"off", DND_POWER_OFF},
};
const struct choices dnd_power_attack_names = CHOICES("choice of -5/+10", power_attacks);

static const struct choice categories[] = {
    {"simple", DND_SIMPLE},
    {"martial", DND_MARTIAL},
};
const struct choices dnd_weapon_category_names = CHOICES("weapon category", categories);

static const struct choice properties[] = {
    {"ammunition", DND_AMMUNITION}, {"finesse", DND_FINESSE}, {"heavy", DND_HEAVY},
    {"light", DND_LIGHT},           {"loading", DND_LOADING}, {"reach", DND_REACH},
    {"special", DND_SPECIAL},       {"thrown", DND_THROWN},   {"two-handed", DND_NEEDS_TWO_HANDS},
    {"versatile", DND_VERSATILE},
};
const struct choices dnd_weapon_property_names = CHOICES("weapon property", properties);

static const struct choice groups[] = {
    {"crossbow", DND_CROSSBOW},
    {"polearm", DND_POLEARM},
    {"shortsword", DND_SHORTSWORD},
};
const struct choices dnd_weapon_group_names = CHOICES("weapon group", groups);

static const struct choice masteries[] = {
    {"cleave", DND_CLEAVE}, {"graze", DND_GRAZE}, {"nick", DND_NICK},     {"push", DND_PUSH},
    {"sap", DND_SAP},       {"slow", DND_SLOW},   {"topple", DND_TOPPLE}, {"vex", DND_VEX},
};
const struct choices dnd_mastery_names = CHOICES("mastery", masteries);

const struct dnd_weapon dnd_unarmed_strike = {
    .name = "Unarmed Strike",
    .damage = {1, 0},
    .damage_type = DND_BLUDGEONING,
};

static const struct choice armors[] = {
    {"mageArmor", DND_MAGE_ARMOR}, {"light", DND_LIGHT_ARMOR},       {"medium", DND_MEDIUM_ARMOR},
    {"heavy", DND_HEAVY_ARMOR},    {"constitution", DND_HARDY_SKIN}, {"wisdom", DND_WARY_SKIN},
};
const struct choices dnd_armor_names = CHOICES("armor", armors);

static const struct choice species_choices[] = {
    {"Aasimar", DND_AASIMAR},
    {"Bugbear", DND_BUGBEAR},
    {"Custom Lineage", DND_CUSTOM_LINEAGE},
    {"Dragonborn", DND_DRAGONBORN},
    {"Dwarf", DND_DWARF},
    {"Elf", DND_ELF},
    {"Gnome", DND_GNOME},
    {"Goliath", DND_GOLIATH},
    {"Half-Elf", DND_HALF_ELF},
    {"Half-Orc", DND_HALF_ORC},
    {"Halfling", DND_HALFLING},
    {"Human", DND_HUMAN},
    {"Orc", DND_ORC},
    {"Tiefling", DND_TIEFLING},
    {"Variant Human", DND_VARIANT_HUMAN},
    {"Vuman", DND_VARIANT_HUMAN},
};
const struct choices dnd_species_names = CHOICES("species", species_choices);

static const struct choice concentration_choices[] = {
    {"Spirit Guardians", DND_SPIRIT_GUARDIANS},
    {"Conjure Minor Elementals", DND_MINOR_ELEMENTALS, DND_BIT(DND_2024)},
    {"Spirit Shroud", DND_SPIRIT_SHROUD},
    {"Haste", DND_OWN_HASTE},
    {"Divine Favor", DND_DIVINE_FAVOR},
    {"Shadow Blade", DND_SHADOW_BLADE},
    {"Divine Favour", DND_DIVINE_FAVOR},
    {"CME", DND_MINOR_ELEMENTALS, DND_BIT(DND_2024)},
};
const struct choices dnd_concentration_names =
    CHOICES("spell to concentrate on", concentration_choices);

static const struct choice increases_choices[] = {
    {"free", DND_FREE_INCREASES},
    {"paid", DND_PAID_INCREASES},
    {"unlimited", DND_UNLIMITED_INCREASES},
};
const struct choices dnd_increases_names = CHOICES("cost of feats", increases_choices);

static const struct choice maneuver_choices[] = {
    {"damage", DND_DAMAGE_MANEUVERS},
    {"precision", DND_PRECISION_MANEUVERS},
    {"none", DND_NO_MANEUVERS},
};
const struct choices dnd_maneuver_names = CHOICES("use of maneuvers", maneuver_choices);

static const struct choice slot_source_choices[] = {
    {"day", DND_SLOTS_OF_A_DAY},
    {"unlimited", DND_UNLIMITED_SLOTS},
};
const struct choices dnd_slot_source_names = CHOICES("supply of slots", slot_source_choices);

static const struct choice element_choices[] = {
    {"acid", DND_ACID},           {"cold", DND_COLD},       {"fire", DND_FIRE},
    {"lightning", DND_LIGHTNING}, {"thunder", DND_THUNDER},
};
const struct choices dnd_element_names = CHOICES("element", element_choices);

static const struct choice cantrip_form_choices[] = {
    {"bursting", DND_BURSTING},
    {"booming", DND_BOOMING},
    {"leaping", DND_LEAPING},
    {"guided", DND_GUIDED},
};
const struct choices dnd_cantrip_form_names = CHOICES("form of cantrip", cantrip_form_choices);
