"""Smogon's monthly files, and named sets, as the operator's data."""
import gzip
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT

MOVESET = (ROOT / "tests/data/moveset.txt").read_text(encoding="utf-8")
CHAOS = json.loads((ROOT / "tests/data/chaos.json").read_text(encoding="utf-8"))
PASTE = (ROOT / "tests/data/sets.txt").read_text(encoding="utf-8")
CYNTHIA = {"name": "Cynthia", "species": "Garchomp", "level": 66, "item": "Yache Berry"}


def shares(entries):
    return [(entry["name"], round(entry["share"], 9)) for entry in entries]


class Importing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.database = self.folder / "own.sqlite"

    def run_command(self, *arguments, given="", status=0):
        done = subprocess.run(
            [PROGRAM, *arguments, "--db", self.database],
            input=given, capture_output=True, text=True, timeout=60, check=False,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def take(self, name, content, *options, status=0):
        """Imports a file, and returns what was said about it."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        done = self.run_command("data", "import", path, *options, status=status)
        return done.stdout + done.stderr

    def call(self, route, request=None, status=0):
        given = json.dumps(request) if request else ""
        done = self.run_command("call", f"pokemon/{route}", given=given, status=status)
        return json.loads(done.stdout)

    def export(self):
        return self.run_command("data", "export").stdout


class Statistics(Importing):
    def test_a_moveset_file_takes_the_place_of_a_format_whole(self):
        said = self.take("2026-05-DLC/moveset/gen9ou-1695.txt", MOVESET)
        self.assertIn('added format "gen9ou", which replaces the built-in "gen9ou"', said)
        self.assertIn('left out 2 of its names, which gen 9 lacks: "Fakemon", "Fake Move"', said)
        found = self.call("formats/ou")
        self.assertEqual((found["name"], found["month"]), ("[Gen 9] OU", "2026-05"))
        # The weights are 50, 100 and 750: a third of six places, two thirds, and five.
        usage = [(each["species"], round(each["usage"], 9)) for each in found["pokemon"]]
        self.assertEqual(usage, [("Aegislash-Both", 0.666666667), ("Garchomp", 0.333333333)])
        sets = self.call("sets/Garchomp")
        self.assertEqual(shares(sets["items"]), [("Life Orb", 0.6), (None, 0.35)])
        self.assertEqual(shares(sets["moves"]), [("Earthquake", 0.995), ("U-turn", 0.5)])
        self.assertEqual(shares(sets["teraTypes"]), [("Steel", 0.8)])
        spread = {"nature": "Jolly", "evs": {"atk": 252, "spd": 4, "spe": 252}, "share": 0.4}
        self.assertEqual(sets["spreads"], [spread])

    def test_a_chaos_file_is_cut_at_most_of_its_weight(self):
        said = self.take("any.json", CHAOS, "--month", "2026-06")
        self.assertIn("left out 1 species with no weight", said)
        found = self.call("formats/gen9vgc2027regz")
        self.assertEqual([found[key] for key in ("gen", "gameType", "level")], [9, "Doubles", 50])
        self.assertEqual(self.call("formats/vgc")["month"], "2026-06")
        sets = self.call("sets/Garchomp?format=vgc")
        self.assertEqual(sets["usage"], 0.25)
        self.assertEqual(shares(sets["abilities"]), [("Rough Skin", 0.96)])
        items = [("Life Orb", 0.4), (None, 0.4), ("Leftovers", 0.16)]
        self.assertEqual(shares(sets["items"]), items)
        moves = [("Earthquake", 1), ("Protect", 0.9), ("Rock Slide", 0.5), ("Outrage", 0.45)]
        self.assertEqual(shares(sets["moves"]), moves)
        self.assertEqual(shares(sets["teraTypes"]), [("Steel", 0.7)])

    def test_an_id_says_the_rules(self):
        for given, rules in [
            ("gen7lc", [7, "Singles", 5]),
            ("gen8doublesou", [8, "Doubles", 100]),
            ("gen6battlespotsingles", [6, "Singles", 50]),
            ("gen9championsou", ["champions", "Singles", 50]),
        ]:
            self.take("any.json", CHAOS, "--format", given)
            found = self.call(f"formats/{given}")
            self.assertEqual([found[key] for key in ("gen", "gameType", "level")], rules)
            self.assertIsNone(found["month"])

    def test_an_old_generation_gets_a_usual_set(self):
        self.take("gen2ou-0.txt", MOVESET.replace("Garchomp", "Snorlax"))
        sets = self.call("sets/Snorlax?gen=2")
        self.assertEqual((sets["abilities"], sets["spreads"][0]["nature"]), ([], None))
        stats = self.call("stats", {"gen": 2, "pokemon": {"species": "Snorlax", "set": "usual"}})
        self.assertEqual(stats["stats"]["hp"], 2 * (160 + 15) + 110)
        self.assertIn("gen2ou (month unknown)", stats["notes"][0]["text"])

    def test_a_gen_1_threat_counts_no_likely_critical_hit(self):
        self.take("gen1ou.json", {"id": "gen1ou", "gen": 1,
                                  "pokemon": [{"species": "Slowbro", "usage": 1}]})
        moves = ["Razor Leaf", {"name": "Razor Leaf", "isCrit": True}]
        # By @smogon/calc a critical hit takes 316-372 HP; by hand a plain one takes 163-192.
        for left, chances in [(300, [0, 1]), (150, [1, 1])]:
            asked = {"format": "gen1ou", "team": [{"species": "Exeggutor", "moves": moves}],
                     "opponents": [{"species": "Slowbro", "curHP": left}]}
            dealt = self.call("threats", asked)["threats"][0]["against"][0]["dealt"]
            self.assertEqual([blow["koChance"] for blow in dealt], chances)

    def test_a_file_is_the_same_however_it_was_saved(self):
        self.take("gen9ou.txt", MOVESET)
        for saved in [
            "\ufeff" + MOVESET.replace("\n", "\r\n"),
            "Saved from Smogon\n\n" + MOVESET.replace("\n", " \n\n "),
            MOVESET.rstrip(),
            MOVESET.replace(" ", "\u00a0"),
        ]:
            self.assertIn("1 unchanged", self.take("Gen9OU-0.txt", saved))

    def test_a_folder_says_that_its_text_files_are_passed_over(self):
        (self.folder / "gen9ou-0.txt").write_text(MOVESET, encoding="utf-8")
        self.assertIn("*.txt", self.run_command("data", "import", self.folder).stderr)

    def test_a_file_that_is_cut_off_is_refused(self):
        lines = MOVESET.splitlines(keepends=True)
        second = next(number for number, line in enumerate(lines) if "Aegislash" in line)
        for end in [4, 9, second - 2, second, second + 1, len(lines) - 1]:
            self.assertIn("cut off", self.take("gen9ou.txt", "".join(lines[:end]), status=1))
        self.take("gen9ou.json", json.dumps(CHAOS)[:-30], status=1)
        self.assertFalse(self.database.exists())

    def test_what_cannot_be_a_format_says_why(self):
        ranking = "Total battles: 5\n + ---- + ---- +\n | Rank | Pokemon |\n + ---- + ---- +\n"
        self.assertIn("moveset/", self.take("gen9ou.txt", ranking, status=1))
        self.assertIn("--format", self.take("stats.txt", MOVESET, status=1))
        self.assertIn("--format", self.take("gen10ou.txt", MOVESET, status=1))
        packed = self.folder / "gen9ou-0.txt.gz"
        packed.write_bytes(gzip.compress(MOVESET.encode()))
        self.assertIn("gunzip", self.run_command("data", "import", packed, status=1).stderr)
        for month in ["2026-13", "2026-4", "04-2026", "2026-04-01"]:
            self.assertIn("2026-04,", self.take("gen9ou.txt", MOVESET, "--month", month, status=1))
        for number in ["0.25", "48"]:
            spoilt = json.dumps(CHAOS).replace(number, '"n/a"')
            self.assertIn("other than a number", self.take("any.json", spoilt, status=1))
        entries = [{"species": "Mew", "usage": 0.1}, {"species": "Mewtwo", "usage": 0.2}]
        said = self.take("own.json", {"id": "gen9own", "pokemon": entries}, status=1)
        self.assertIn("most used must come first", said)

    def test_six_against_fifty_with_twelve_spreads_fit_the_budget(self):
        lines = (ROOT / "data/smogon-formats.jsonl").read_text(encoding="utf-8").splitlines()
        heaviest = next(each for each in map(json.loads, lines) if each["id"] == "gen9nu")
        for entry in heaviest["pokemon"]:
            spreads = entry["spreads"]
            for less, spread in enumerate(list(spreads), 1):
                evs = {stat: max(value - 4 * less, 0) for stat, value in spread["evs"].items()}
                spreads.append(spread | {"evs": evs, "share": spreads[-1]["share"]})
        self.take("nu.json", heaviest)
        team = [{"species": entry["species"], "set": "usual"} for entry in heaviest["pokemon"][:6]]
        self.assertEqual(len(self.call("threats", {"format": "nu", "team": team})["threats"]), 50)

    def test_formats_and_sets_survive_an_export(self):
        self.take("gen9ou.txt", MOVESET, "--month", "2026-05")
        self.take("sets.txt", PASTE)
        exported = self.export()
        self.database.unlink()
        self.take("export.json", exported)
        self.assertEqual(self.export(), exported)
        self.run_command("data", "delete", "format", "gen9ou")
        self.assertEqual(self.call("formats/ou")["month"], "2026-04")


class NamedSets(Importing):
    def test_a_set_is_known_by_species_and_name(self):
        other = CYNTHIA | {"species": "Milotic", "level": 63}
        said = self.take("sets.json", {"sets": [CYNTHIA, other]})
        self.assertIn('added set "Cynthia (Garchomp)" (gen 9)', said)
        for species, level in [("Garchomp", 66), ("Milotic", 63)]:
            asked = {"format": "vgc", "pokemon": {"species": species, "set": "cynthia"}}
            self.assertRegex(self.call("stats", asked)["summary"], f"^Level {level} ")
        listed = [each["name"] for each in self.call("sets/Garchomp")["sets"]]
        self.assertEqual(listed, ["usual", "Cynthia"])
        refused = self.call("stats", {"pokemon": {"species": "Mew", "set": "Cynthia"}}, status=1)
        self.assertEqual(refused["errors"][0]["pointer"], "/pokemon/set")
        self.run_command("data", "delete", "set", "Cynthia (Milotic)")
        self.assertEqual(len(json.loads(self.export())["sets"]), 1)

    def test_a_bare_set_needs_no_format(self):
        self.take("set.json", CYNTHIA | {"gen": 4, "moves": ["Earthquake"], "evs": {"spe": 252}})
        asked = {"gen": 4, "pokemon": {"species": "Garchomp", "set": "Cynthia", "level": 100}}
        self.assertEqual(self.call("stats", asked)["speed"], 2 * 102 + 31 + 63 + 5)
        (listed,) = self.call("sets/Garchomp?gen=4")["sets"]
        self.assertEqual(listed["pokemon"]["moves"], ["Earthquake"])

    def test_a_paste_names_its_sets_by_nickname_or_title(self):
        self.take("sets.txt", PASTE)
        asked = {"pokemon": {"species": "Garchomp", "set": "Scarf"}}
        self.assertEqual(self.call("stats", asked)["speed"], 499)
        asked = {"pokemon": {"species": "Milotic", "set": "Cynthia", "evs": {}}}
        self.assertEqual(self.call("stats", asked)["speed"], 2 * 81 + 31 + 5)
        self.assertIn("no nickname", self.take("more.txt", "Mew\n- Surf\n", status=1))
        self.assertIn("line 2", self.take("more.txt", "A (Mew)\n- Surff\n", status=1))

    def test_a_paste_may_be_long_and_have_own_species(self):
        own = self.folder / "own.json"
        own.write_text(json.dumps({"species": [{"name": "Mewtant", "extends": "Mew"}]}))
        paste = "".join(f"Set {number} (Mewtant)\n- Surf\n\n" for number in range(300))
        self.assertIn("301 added", self.take("many.txt", paste, own))

    def test_what_cannot_be_a_set_is_refused(self):
        for change in [{"name": "Usual"}, {"gen": "champions"}, {"extends": "A"}, {"boosts": {}}]:
            self.take("set.json", CYNTHIA | change, status=1)
