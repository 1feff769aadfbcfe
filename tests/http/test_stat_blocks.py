"""A monster's turn and defences, read from stat blocks that were written for these tests."""
import json

from harness import DataTest, run

HIT = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "
SEVEN = HIT + "7 (1d8 + 3) piercing damage"
ATTACK = {"kind": "attack", "toHit": 5, "damage": "1d8+3 [piercing]"}
VENOM = {"dc": 13, "ability": "con", "damage": "2d6 [poison]", "onSave": "half"}
BLAST = {"kind": "save", "dc": 14, "ability": "dex", "damage": "6d6 [fire]", "onSave": "half"}
CONE = (
    "Sparks fill a 30-foot cone. Each creature there must make a DC 14 Dexterity saving throw, "
    "taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one."
)
ARSENAL = {
    "Bite": SEVEN,
    "Claws": SEVEN,
    "Barbed Tail": SEVEN,
    "Spit": "Ranged Spell Attack: +5 to hit, range 60 ft., one target. Hit: 7 (2d6) acid damage.",
    "Spark Breath (Recharge 5-6)": CONE,
    "Glare": "One creature must succeed on a DC 12 Wisdom saving throw or be frightened.",
}
MUNDANE = [{"type": each, "nonmagical": True} for each in ["bludgeoning", "piercing", "slashing"]]


def paragraphs(texts):
    return [{"name": name, "desc": text} for name, text in texts.items()]


def monster(name="Mire Drake", **keys):
    return {"name": name, "armor_class": 14, "hit_points": 60, "challenge_rating": "3"} | keys


def page(*monsters, **keys):
    return {"count": len(monsters), "results": list(monsters)} | keys


class Reading(DataTest):
    def read_all(self, variants):
        """Imports a monster for each set of keys, and gives each one's record and warnings."""
        self.database.unlink(missing_ok=True)
        names = [f"Drake {number}" for number in range(len(variants))]
        document = page(*(monster(name, **keys) for name, keys in zip(names, variants)))
        lines = self.data("import", self.write(document)).stderr.splitlines()
        records = {record["name"]: record for record in self.export()["monsters"]}
        return [
            (records[name], "\n".join(line for line in lines if f'"{name}"' in line))
            for name in names
        ]

    def read(self, **keys):
        return self.read_all([keys])[0]

    def read_actions(self, texts):
        return self.read_all([{"actions": paragraphs({"Jab": text})} for text in texts])


class Actions(Reading):
    def test_what_is_plain_is_read_without_a_warning(self):
        area = BLAST | {"area": True}
        cases = {
            SEVEN + ".": ATTACK,
            "Melee Weapon Attack: +5 to hit, 5 ft., one target, 7 (1d8+3) piercing damage + 3 (1d6)"
            " cold.": ATTACK | {"damage": "1d8+3 [piercing] + 1d6 [cold]"},
            "_Ranged Spell Attack:_ -1 to hit, range 30 ft. _Hit:_ 1d8 + 3 piercing damage.":
            ATTACK | {"toHit": -1, "ranged": True, "magical": True},
            "Melee or Ranged Attack Roll: +5, reach 5 ft. 7 (1d8 + 3) Piercing damage—or 9 (2d8) "
            "Piercing damage if it charged—plus 2 Fire damage.":
            ATTACK | {"damage": "1d8+3 [piercing] + 2 [fire]"},
            SEVEN.replace("one target", "one prone creature"): ATTACK | {"needs": "prone"},
            SEVEN.replace("one target", "one target not grappled by it"): ATTACK,
            SEVEN + ". If the target is a creature, it makes a DC 13 CON save. On a failure it "
            "takes 7 (2d6) poison damage. On a success it takes half the poison damage.":
            ATTACK | {"save": VENOM},
            SEVEN + " and 7 (2d6) poison (DC 13 Con half).": ATTACK | {"save": VENOM},
            HIT + "The target must succeed on a DC 13 Constitution saving throw or take 7 (2d6) "
            "poison damage, and its speed is halved.":
            ATTACK | {"damage": "0", "save": VENOM | {"onSave": "none"}},
            CONE: area,
            CONE.replace(" ", "\r\n").replace("fi", "\ufb01"): area,
            "Each creature within 10': 21 (6d6) fire and is deafened (DC 14 Dex half).": area,
            "Each creature in the line takes 21 (6d6) fire damage, or half damage with a "
            "successful DC 14 Dexterity saving throw.": area,
            "Dexterity Saving Throw: DC 14, one creature Grappled by it. Failure: 21 (6d6) Fire "
            "damage. Success: Half damage.": BLAST | {"needs": "grapple"},
            "It magically hurls two bolts, each of which strikes a target. The target must succeed "
            "on a DC 14 Dexterity saving throw or take 21 (6d6) fire damage. It then flies half "
            "its speed.": BLAST | {"onSave": "none", "count": 2, "magical": True},
        }
        for (text, want), (record, warnings) in zip(cases.items(), self.read_actions(cases)):
            with self.subTest(text=text):
                self.assertEqual((record["actions"], warnings), ([{"name": "Jab"} | want], ""))

    def test_damage_that_is_not_certain_is_left_out_and_named(self):
        saving = ", and the target must succeed on a DC 13 Constitution saving throw or "
        cases = {
            SEVEN + " plus 3 (1d6) fire damage if the target is prone.": [ATTACK],
            SEVEN + " plus 3 (1d6) damage of a type that it chooses.": [ATTACK],
            SEVEN + saving + "take 3 (1d6) poison damage at the start of its turns.": [ATTACK],
            SEVEN + saving + "sicken. It repeats the save daily. On a failure it takes 3 (1d6) "
            "poison damage.": [ATTACK],
            SEVEN + ", and each creature near the target must succeed on a DC 13 Dexterity saving "
            "throw or take 3 (1d6) fire damage.": [ATTACK],
            HIT + "The target is grappled. While grappled it takes 7 (2d6) acid damage.": [],
            "A creature that enters the mist must succeed on a DC 14 Constitution saving throw or "
            "take 7 (2d6) acid damage.": [],
            "It shoots a ray at random. " + CONE: [],
            "Each dart deals 3 (1d4 + 1) force damage.": [],
            HIT + "700 (200d6) fire damage.": [],
        }
        for (text, want), (record, warnings) in zip(cases.items(), self.read_actions(cases)):
            with self.subTest(text=text):
                self.assertEqual(record["actions"], [{"name": "Jab"} | each for each in want])
                self.assertRegex(warnings, '"Jab" .*left out')
                self.assertEqual(record["notModelled"]["dealt"], ["Jab"])

    def test_a_misprint_gets_a_warning(self):
        ((record, warnings),) = self.read_actions([HIT + "22 (1d8 + 3) piercing damage."])
        self.assertEqual(record["actions"], [{"name": "Jab"} | ATTACK])
        self.assertIn("does not fit its dice", warnings)

    def test_limits_in_each_form(self):
        heading = {"name": "Breath (Recharge 4-6)", "desc": "It uses one of the following:"}
        cases = [
            ([{"name": "Sparks (Recharge 5–6)"}], {"recharge": 5}),
            ([{"name": "Sparks (2/Day)"}], {"uses": 2}),
            ([{"name": "Sparks (Recharges after a Short Rest)"}], {"uses": 1}),
            ([{"usage": {"type": "recharge on roll", "min_value": 6}}], {"recharge": 6}),
            ([{"usage": {"type": "per day", "times": 3}}], {"uses": 3}),
            ([{"usage_limits": {"type": "RECHARGE_ON_ROLL", "param": 5}}], {"recharge": 5}),
            ([{"name": "Spark Breath"}, heading], {"name": "Spark Breath", "recharge": 4}),
            (
                [{"name": "Breaths (1/Day)", "desc": "Use one of the following.\nEmbers. " + CONE}],
                {"name": "Embers", "uses": 1},
            ),
        ]
        plain = {"name": "Sparks", "desc": CONE}
        read = self.read_all([{"actions": [plain | each for each in case[0]]} for case in cases])
        for (actions, want), (record, _) in zip(cases, read):
            with self.subTest(actions=actions):
                self.assertEqual(
                    record["actions"], [{"name": "Sparks", "area": True} | BLAST | want]
                )

    def test_more_than_a_record_holds_is_named(self):
        limited = {f"Sparks {number} (1/Day)": CONE for number in range(7)}
        many = {f"Jab {number}": SEVEN for number in range(19)}
        record, warnings = self.read(actions=paragraphs(limited | many))
        self.assertEqual((len(record["actions"]), len(record["attacks"])), (24, 18))
        self.assertIn('"Sparks 6" is one limited action too many', warnings)
        self.assertIn('"Jab 18" is one action too many', warnings)

    def test_a_name_that_stands_twice_keeps_its_brackets(self):
        record, _ = self.read(actions=paragraphs({"Bite (Wolf)": SEVEN, "Bite (Bat)": SEVEN}))
        self.assertEqual([each["name"] for each in record["actions"]], ["Bite", "Bite (Bat)"])

    def test_legendary_actions(self):
        options = {
            "Sniff": "It makes a Perception check.",
            "Lash": "It moves and makes one tail attack. It can't take this action again.",
            "Rake (Costs 2 Actions)": "It makes two claw attacks.",
            "Flare (Costs 3 Actions)": CONE,
            "Sear": "One creature that it can see takes 3 (1d6) fire damage.",
            "Order": "It commands an ally, which makes one melee attack.",
        }
        record, _ = self.read(
            actions=paragraphs(ARSENAL),
            legendary_desc="It can take 4 legendary actions.",
            legendary_actions=paragraphs(options),
        )
        want = [
            {"name": "Lash", "cost": 1, "oncePerRound": True, "of": ["Barbed Tail"]},
            {"name": "Rake", "cost": 2, "action": ATTACK | {"count": 2}},
            {"name": "Flare", "cost": 3, "action": BLAST | {"area": True}},
            {"name": "Sear", "cost": 1, "action": {"kind": "automatic", "damage": "1d6 [fire]"}},
        ]
        self.assertEqual(record["legendaryActions"], {"uses": 4, "options": want})


class Multiattack(Reading):
    def check(self, cases, warning):
        read = self.read_all(
            [{"actions": paragraphs({"Multiattack": text} | ARSENAL)} for text in cases]
        )
        for (text, want), (record, warnings) in zip(cases.items(), read):
            got = " | ".join(
                ", ".join(
                    f"{slot['count']} {'/'.join(slot['of'])} {slot.get('needs', '')}".strip()
                    for slot in option
                )
                for option in record.get("multiattack", [])
            )
            with self.subTest(text=text):
                self.assertEqual(got, want)
                self.assertRegex(warnings, warning)

    def test_each_way_of_listing(self):
        two = "It makes two Claw attacks"
        self.check(
            {
                "The drake can use its Glare. It then makes three attacks: one with its bite and "
                "two with its claws.": "1 Bite, 2 Claws",
                "One Bite and two Claws or 3 Spits.": "1 Bite, 2 Claws | 3 Spit",
                "It attacks once with its tail and twice with its claw.": "1 Barbed Tail, 2 Claws",
                "It makes two attacks with its bite and claws.": "1 Bite, 1 Claws",
                "It makes two melee attacks or three ranged attacks.":
                "2 Bite/Claws/Barbed Tail | 3 Spit",
                "It makes three attacks, using Bite, Claws, or Spit in any combination.":
                "3 Bite/Claws/Spit",
                "It makes two attacks, either with its claws or its tail.":
                "2 Claws | 2 Barbed Tail",
                "It makes two attacks, each either with its claws or its tail.":
                "2 Claws/Barbed Tail",
                "It makes two attacks with either its claws or its tail, and one with its bite.":
                "2 Claws, 1 Bite | 2 Barbed Tail, 1 Bite",
                "It makes one Bite attack and either two Claw attacks or one Spit attack.":
                "1 Bite, 2 Claws | 1 Bite, 1 Spit",
                "It makes one Bite attack and either two Claw attacks, one Tail attack, or three "
                "Spit attacks.": "1 Bite, 2 Claws | 1 Bite, 1 Barbed Tail | 1 Bite, 3 Spit",
                "It makes two attacks: one with its bite and one with either its claws or its "
                "tail, or it makes three Spit attacks.": "1 Bite, 1 Claws/Barbed Tail | 3 Spit",
                "It makes two Bite attacks, two Claw attacks, or two Spit attacks.":
                "2 Bite | 2 Claws | 2 Spit",
                "It makes three attacks: one with its bite and two with its claws or two with its "
                "tail.": "1 Bite, 2 Claws/Barbed Tail",
                two + ". Alternatively, it can use Spit twice.": "2 Claws | 2 Spit",
                two + " and uses Spark Breath if available.": "2 Claws, 1 Spark Breath",
                two + ", or it makes three Claw attacks if it is hasted.": "2 Claws",
                two + ". It can replace one attack with a Bite attack.": "1 Claws, 1 Bite/Claws",
                two + ". It can replace any attack with a use of Spit.": "2 Claws/Spit",
                two + ". It can use Spit in place of its two claw attacks.": "2 Claws | 1 Spit",
                two + ". In place of one of them, it can Bite.": "1 Claws, 1 Bite/Claws",
                two + ". If both hit, it can make one Bite attack.": "2 Claws",
                "It makes two melee attacks, only one of which can be a bite.":
                "1 Claws/Barbed Tail, 1 Bite/Claws/Barbed Tail",
                "It makes two melee attacks, each with a different weapon.":
                "1 Bite, 1 Claws/Barbed Tail | 1 Claws, 1 Barbed Tail",
                "It makes a Claw attack. If that attack hits, it can make one Bite attack.":
                "1 Claws, 1 Bite hit",
                "It attacks two different targets with its bite and its tail.":
                "1 Bite, 1 Barbed Tail secondTarget",
            },
            "^$",
        )

    def test_what_is_unclear_gets_a_warning(self):
        self.check(
            {
                "It makes 1d4 Bite attacks.": "",
                "It makes two attacks with its sword.": "",
                "It makes two attacks: two with its bite and two with its claws.": "",
                "It makes 30 Bite attacks.": "",
                "It makes one Bite attack and two Hoof attacks.": "1 Bite",
                "It makes two Claw attacks and one Bite attack for each head.": "2 Claws",
            },
            '"Multiattack" was (not understood|read only in part)',
        )

    def test_the_turn_gives_its_damage(self):
        self.read(actions=paragraphs({"Multiattack": "Two Bites.", "Bite": SEVEN}))
        request = json.dumps({"monster": "Drake 0", "target": {"ac": 16}})
        reply = run("call", "--db", self.database, "dnd/monster", stdin=request)
        self.assertAlmostEqual(json.loads(reply.stdout)["dpr"], 2 * (0.5 * 7.5 + 0.05 * 4.5))


class Toughness(Reading):
    def test_traits(self):
        mends = "It regains 5 hit points at the start of its turn"
        traits = {
            "Regeneration": mends + ". If it takes cold or acid damage, this trait stops.",
            "Pack Tactics": "It has advantage on attack rolls beside an ally.",
            "Undead Fortitude": "It drops to 1 hit point instead.",
            "Limited Magic Immunity": "It is not affected by spells of 4th level or lower.",
            "Iron Teeth": "Its weapon attacks are magical.",
            "Many Heads": "It has three heads.",
            "Ambush": "It deals an extra 7 (2d6) damage to a surprised creature.",
        }
        (record, _), (snowy, _) = self.read_all(
            [
                {
                    "special_abilities": paragraphs(traits),
                    "reactions": paragraphs({"Duck": "It adds 2 to its AC against one attack."}),
                    "actions": paragraphs(
                        {"Multiattack": "It makes as many bites as it has heads.", "Bite": SEVEN}
                    ),
                },
                {"traits": paragraphs({"Regeneration": mends + " if it is in snow."})},
            ]
        )
        self.assertEqual(
            record["traits"],
            {
                "regeneration": {"amount": 5, "stoppedBy": ["acid", "cold"]},
                "undeadFortitude": True,
                "packTactics": True,
                "limitedMagicImmunity": 4,
            },
        )
        self.assertEqual(record["actions"], [{"name": "Bite", "magical": True} | ATTACK])
        self.assertEqual(record["multiattack"], [[{"count": 3, "of": ["Bite"]}]])
        self.assertEqual(record["notModelled"], {"dealt": ["Ambush"], "taken": ["Duck"]})
        self.assertEqual((snowy["traits"], snowy["notModelled"]["taken"]), ({}, ["Regeneration"]))

    def test_each_defence_stands_or_falls_alone(self):
        acid = [{"type": "acid"}]
        silvered = [each | {"unless": "silvered"} for each in MUNDANE]
        cases = [
            ("False", [], None),
            ("nonmagic B/P/S attacks", MUNDANE, None),
            ("acid; damage from nonmagical weapons", acid + MUNDANE, None),
            ("damage from nonmagical, non-silvered weapons", silvered, None),
            ("acid, nonmagic B/P/S attacks not made w/silvered weapons", acid + silvered, None),
            ("nonmagical bludgeoning, piercing &amp; slashing attacks", MUNDANE, None),
            ("B/P/S from nonmagical attacks not made with cold iron weapons", MUNDANE, None),
            ("acid,poisoned", acid, None),
            ("acid,Bog Resilience", acid + [{"type": "cold"}] + MUNDANE, None),
            ("acid,Odd Resilience", acid, "Odd Resilience"),
            ("acid, piercing, and slashing from magic", acid, "piercing, and slashing from magic"),
            ("acid, fire while in darkness", [], "acid, fire while in darkness"),
            ("nonmagical fire", [], "nonmagical fire"),
        ]
        trait = paragraphs(
            {
                "Bog Resilience": "It is immune to acid and cold damage, to bludgeoning, piercing, "
                "and slashing damage from nonmagical attacks, and to the poisoned condition."
            }
        )
        read = self.read_all([{"damage_immunities": case[0], "traits": trait} for case in cases])
        for (text, want, left_out), (record, warnings) in zip(cases, read):
            with self.subTest(text=text):
                self.assertEqual(record["immunities"], want)
                self.assertRegex(warnings, f'"{left_out}" is not modelled' if left_out else "^$")
                is_hardy = "poisoned" in text or "Bog" in text
                self.assertEqual(record["conditionImmunities"], ["poisoned"] * is_hardy)

    def test_what_bears_on_no_figure_is_accepted(self):
        record, warnings = self.read(
            size="Titanic", type="Swarm", dexterity=36, charisma=-3, hit_dice="many"
        )
        self.assertEqual((record["size"], record["type"]), ("gargantuan", "beast"))
        self.assertEqual((record["abilities"]["dex"], record["abilities"]["cha"]), (30, 1))
        self.assertEqual((record["saveBonuses"]["dex"], record["saveBonuses"]["cha"]), (13, -7))
        self.assertEqual((record["initiative"], record["xp"]), (13, 700))
        self.assertIn('"many" is not dice', warnings)


class Pages(DataTest):
    def names(self):
        return sorted(each["name"] for each in self.export()["monsters"])

    def test_a_later_book_adds_its_title_to_a_name_that_repeats(self):
        path = self.write(
            page(
                monster(document__title="Fens"),
                monster(document__title="Fens"),
                monster(document__title="Moors"),
                monster(document={"name": "Bogs"}, hit_points=9),
                monster("Seahorse"),
            )
        )
        self.assertIn('it is named "Mire Drake (Moors)"', self.data("import", path).stderr)
        self.assertEqual(
            self.names(), ["Mire Drake", "Mire Drake (Bogs)", "Mire Drake (Moors)", "Sea Horse"]
        )
        self.assertIn("0 added, 0 changed", self.data("import", path).stdout)

    def test_a_next_page_gets_a_warning(self):
        result = self.data("import", self.write(page(monster(), next="/v1/monsters/?page=2")))
        self.assertRegex(result.stderr, r"more pages exist.*\?page=2")

    def test_invalid_entries_can_be_skipped(self):
        heir = {"name": "Heir", "extends": "Hollow"}
        path = self.write({"monsters": [monster(), monster("Hollow", hit_points=0), heir, 7]})
        self.data("import", path, status=1)
        result = self.data("import", "--skip-invalid", path)
        for skipped in [r'\[1\] "Hollow"', r'\[2\] "Heir"', r"\[3\]"]:
            self.assertRegex(result.stderr, "skipped .*monsters" + skipped)
        self.assertIn("skipped 3 that are not valid\n1 added", result.stdout)
        self.assertEqual(self.names(), ["Mire Drake"])

    def test_a_broken_file_is_never_skipped(self):
        path = self.write(page(monster(), monster("Other")))
        path.write_text(path.read_text()[:-20])
        self.data("import", "--skip-invalid", path, status=1)
        self.assertFalse(self.database.exists())
