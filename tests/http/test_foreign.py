"""Made-up monsters in the forms of 5e-database and Open5e."""
from harness import DataTest

SCORES = {
    "strength": 18,
    "dexterity": 8,
    "constitution": 14,
    "intelligence": 3,
    "wisdom": 10,
    "charisma": 5,
}
COMMON = {"name": "Bog Brute", "hit_points": 45, "hit_dice": "6d10+12"}
TRAITS = [{"name": "Magic Resistance"}, {"name": "Legendary Resistance (2/Day)"}]
ACTIONS = [
    {"name": "Multiattack", "desc": "It makes two attacks."},
    {
        "name": "Slam (Mud Form Only)",
        "damage_dice": "9d9",
        "desc": "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) "
        "bludgeoning damage plus 2 (1d4) acid damage.",
    },
]
MUNDANE = "piercing and slashing from nonmagical attacks not made with silvered weapons"

DATABASE = (
    COMMON
    | SCORES
    | {
        "size": "Large",
        "type": "swarm of Tiny beasts",
        "challenge_rating": 0.5,
        "armor_class": [{"value": 12}, {"value": 14}, {"value": 19, "spell": {}}],
        "proficiencies": [
            {"value": 9, "proficiency": {"index": "skill-stealth"}},
            {"value": 5, "proficiency": {"index": "saving-throw-con"}},
        ],
        "damage_resistances": ["cold", MUNDANE],
        "condition_immunities": [{"name": "Prone"}],
        "special_abilities": [TRAITS[0], {"name": "Legendary Resistance", "usage": {"times": 2}}],
        "actions": ACTIONS,
    }
)
OPEN5E_1 = (
    COMMON
    | SCORES
    | {
        "size": "Large",
        "type": "Beast",
        "challenge_rating": "1/2",
        "armor_class": 14,
        "constitution_save": 5,
        "wisdom_save": None,
        "damage_resistances": "cold; " + MUNDANE,
        "damage_immunities": "",
        "condition_immunities": "prone",
        "special_abilities": TRAITS,
        "actions": ACTIONS,
    }
)
OPEN5E_2 = COMMON | {
    "size": {"name": "Large"},
    "type": {"name": "Beast"},
    "challenge_rating": "0.500",
    "armor_class": 14,
    "ability_scores": SCORES,
    "saving_throws": {"constitution": 5},
    "resistances_and_immunities": {
        "damage_resistances": [{"name": "Cold"}, {"name": "Piercing"}],
        "damage_resistances_display": "cold, " + MUNDANE,
        "condition_immunities": [{"name": "Prone"}],
    },
    "traits": TRAITS,
    "actions": [action | {"action_type": "ACTION"} for action in ACTIONS]
    + [{"name": "Wallow", "desc": "It moves.", "action_type": "LEGENDARY_ACTION"}],
}

OURS = {
    "rules": "2014",
    "name": "Bog Brute",
    "size": "large",
    "type": "beast",
    "cr": 0.5,
    "ac": 14,
    "hp": 45,
    "hitDice": "6d10+12",
    "abilities": {"str": 18, "dex": 8, "con": 14, "int": 3, "wis": 10, "cha": 5},
    "saveBonuses": {"str": 4, "dex": -1, "con": 5, "int": -4, "wis": 0, "cha": -3},
    "resistances": [
        {"type": "cold"},
        {"type": "piercing", "nonmagical": True, "unless": "silvered"},
        {"type": "slashing", "nonmagical": True, "unless": "silvered"},
    ],
    "immunities": [],
    "vulnerabilities": [],
    "conditionImmunities": ["prone"],
    "magicResistance": True,
    "evasion": False,
    "legendaryResistance": 2,
    "attacks": [{"name": "Slam", "toHit": 6, "damage": "2d6+4 [bludgeoning] + 1d4 [acid]"}],
    "xp": 100,
    "initiative": -1,
    "actions": [
        {"name": "Slam", "kind": "attack", "toHit": 6, "damage": "2d6+4 [bludgeoning] + 1d4 [acid]"}
    ],
    "multiattack": [[{"count": 2, "of": ["Slam"]}]],
    "traits": {},
    "notModelled": {"dealt": [], "taken": ["Legendary Resistance"]},
}


class Foreign(DataTest):
    def convert(self, document, *options):
        self.database.unlink(missing_ok=True)
        self.warnings = self.data("import", *options, self.write(document)).stderr
        (monster,) = self.export()["monsters"]
        return monster

    def test_each_format_gives_the_same_monster(self):
        for document in [[DATABASE], {"count": 1, "results": [OPEN5E_1]}, OPEN5E_2]:
            self.assertEqual(self.convert(document), OURS)
            self.assertEqual(self.warnings, "")

    def test_the_rules_come_from_the_option_or_the_file(self):
        newer = OPEN5E_2 | {"document": {"gamesystem": {"key": "5e-2024"}}}
        self.assertEqual(self.convert(newer)["rules"], "2024")
        self.assertEqual(self.convert(OPEN5E_1, "--rules", 2024)["rules"], "2024")

    def test_attacks_are_read_from_their_text(self):
        old = "Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: "
        new = "*Melee Attack Roll:* +3, reach 5 ft. "
        for text, damage in [
            (old + "1 piercing damage.", "1 [piercing]"),
            (
                old + "2 (1d6 − 1) cold damage, and it must save, taking 7 (2d6) poison damage.",
                "1d6-1 [cold]",
            ),
            (
                old
                + "4 (1d8) slashing damage, or 5 (1d10) slashing damage if used with two hands, "
                "plus 3 (1d6) fire damage.",
                "1d8 [slashing] + 1d6 [fire]",
            ),
            (old + "The target is grappled.", None),
            (
                new
                + "*Hit:* 5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if the attack "
                "roll had Advantage.",
                "1d6+2 [slashing]",
            ),
            (new + "5 (1d6 + 2) Fire damage.", "1d6+2 [fire]"),
        ]:
            with self.subTest(text=text):
                attacks = self.convert(OPEN5E_1 | {"actions": [{"name": "A", "desc": text}]})[
                    "attacks"
                ]
                self.assertEqual(
                    attacks, [{"name": "A", "toHit": 3, "damage": damage}] if damage else []
                )

    def test_what_is_not_modelled_is_left_out_with_a_warning(self):
        monster = self.convert(OPEN5E_1 | {"damage_resistances": "fire; cold while in darkness"})
        self.assertEqual(monster["resistances"], [{"type": "fire"}])
        self.assertIn('"cold while in darkness" is not modelled', self.warnings)
