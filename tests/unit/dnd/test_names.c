/* The names that players write are known, and mean what they mean in the game. */
#include "reckoner/dnd/character.h"
#include "support.h"

enum {
    MOST_NAMES = 24
};

/* Each is a name, or "alias=name". */
static const struct {
    const struct choices *choices;
    const char *names[MOST_NAMES];
} lists[] = {
    {&dnd_subclass_names,
     {"Path of the Berserker=Berserker", "College of Lore=Lore", "Life Domain=Life",
      "Circle of the Land=Land", "Way of the Open Hand=Open Hand",
      "Warrior of the Open Hand=Open Hand", "Oath of Devotion=Devotion", "Hunter Conclave=Hunter",
      "Gloom Stalker Conclave=Gloom Stalker", "Draconic Bloodline=Draconic",
      "Draconic Sorcery=Draconic", "The Fiend=Fiend", "Fiend Patron=Fiend", "The Hexblade=Hexblade",
      "Hexblade Patron=Hexblade", "Evocation=Evoker", "School of Evocation=Evoker"}},
    {&dnd_subclass_names,
     {"Path of the Zealot=Zealot", "Oath of Vengeance=Vengeance", "Bladesinging=Bladesinger",
      "School of Bladesinging=Bladesinger", "College of Valor=Valor", "Valour=Valor",
      "War Domain=War", "Light Domain=Light", "Way of Mercy=Mercy", "Warrior of Mercy=Mercy",
      "The Genie=Genie", "Genie Patron=Genie"}},
    {&dnd_species_names,
     {"Aasimar", "Bugbear", "Custom Lineage", "Dragonborn", "Dwarf", "Elf", "Gnome", "Goliath",
      "Half-Elf", "Half-Orc", "Halfling", "Human", "Orc", "Tiefling", "Vuman=Variant Human"}},
    {&dnd_concentration_names, {"Divine Favour=Divine Favor", "CME=Conjure Minor Elementals"}},
    {&dnd_element_names, {"acid", "cold", "fire", "lightning", "thunder"}},
    {&dnd_style_names,
     {"Defence=Defense", "Duelling=Dueling", "GWF=Great Weapon Fighting",
      "TWF=Two-Weapon Fighting"}},
    {&dnd_feat_names,
     {"CBE=Crossbow Expert", "XBE=Crossbow Expert", "GWM=Great Weapon Master", "PAM=Polearm Master",
      "SS=Sharpshooter"}},
    {&dnd_flag_names,
     {"twoHanded",      "advantage",    "disadvantage",   "bless",   "hex",
      "huntersMark",    "firstRound",   "surprise",       "mastery", "rage",
      "recklessAttack", "brutalStrike", "actionSurge",    "flurry",  "sacredWeapon",
      "sneakAttack",    "pactWeapon",   "hexbladesCurse", "smite",   "offHand",
      "magicBonus"}},
    {&dnd_flag_names,
     {"fightingSpirit", "vowOfEnmity", "warPriest", "handOfHarm", "studiedAttacks", "quicken",
      "innateSorcery", "stunningStrike", "steadyAim", "haste", "spiritualWeapon", "shillelagh",
      "charge", "secondTarget", "eldritchSmite", "maneuvers", "spell", "reactionChance",
      "moveChance"}},
    {&dnd_ability_names,
     {"Strength=str", "Dexterity=dex", "Constitution=con", "Intelligence=int", "Wisdom=wis",
      "Charisma=cha"}},
    {&dnd_material_names, {"silver=silvered", "adamantine"}},
    {&dnd_when_names, {"always", "afterCrit", "noCrit"}},
    {&dnd_condition_names,
     {"blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
      "invisible", "paralysed=paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned",
      "unconscious"}},
};

START_TEST(a_name_or_alias_is_read_as_the_game_means_it)
{
    for (const char *const *text = lists[_i].names; *text; text++) {
        size_t length = strcspn(*text, "=");
        const struct choice *found = choice_find(lists[_i].choices, *text, length);
        ck_assert_msg(found, "%s is unknown", *text);
        ck_assert_str_eq(choice_name(lists[_i].choices, found->value),
                         (*text)[length] ? *text + length + 1 : *text);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_name_or_alias_is_read_as_the_game_means_it, 0, COUNT_OF(lists));
}
