"""Which entry a name replaces or deletes, and what an import says of it."""
import json
import shutil

from harness import ROOT, DataTest, Server, run
from own_data import KINDS

# Both were made by the first release, which took any name.
RELEASED_DATABASE = ROOT / "tests/data/format-1-names.sqlite"
RELEASED_EXPORT = ROOT / "tests/data/format-1-names.json"


class Names(DataTest):
    def store(self, document):
        return self.data("import", self.write(document)).stdout

    def assert_refused(self, document, *words):
        before = self.database.exists() and self.database.read_bytes()
        messages = self.data("import", self.write(document), status=1).stderr
        for word in words:
            self.assertIn(word, messages)
        self.assertEqual(self.database.exists() and self.database.read_bytes(), before)
        return messages

    def test_a_clash_with_an_own_entry_is_refused_by_both_names(self):
        for kind in KINDS.values():
            with self.subTest(kind=kind.plural):
                self.assert_refused(kind.file("Orc +1", "Orc -1"), '"Orc +1"', '"Orc -1"')
                self.store(kind.file("Orc +1"))
                for name in ["Orc -1", "Orc+1", "Órc +1"]:
                    self.assert_refused(kind.file(name), '"Orc +1"', f'"{name}"')
                self.assertIn("1 changed", self.store(kind.file("ORC +1", **kind.change)))
                self.assertTrue(kind.has_change(self.record(kind, "orc1")))

    def test_a_clash_with_a_built_in_entry_is_refused_by_both_names(self):
        for kind in KINDS.values():
            with self.subTest(kind=kind.plural):
                rival = kind.builtin + "+"
                self.assert_refused(kind.file(rival), f'"{rival}"', f'"{kind.builtin}"')
                in_memory = run("call", "--import", self.write(kind.file(rival)), "healthz")
                self.assertEqual(in_memory.returncode, 1)
                said = self.store(kind.file(kind.builtin.upper(), **kind.change))
                self.assertIn(f'which replaces the built-in "{kind.builtin}"', said)
                self.assertTrue(kind.has_change(self.record(kind, kind.builtin)))

    def test_a_build_for_both_rules_clashes_with_one_for_either(self):
        both, one = KINDS["builds"].file("A+"), KINDS["builds"].file("A-", rules="2024")
        for first, second in [(both, one), (one, both)]:
            self.database.unlink(missing_ok=True)
            self.store(first)
            self.assert_refused(second, '"A+"', '"A-"')

    def test_what_only_a_keyboard_changes_is_the_same_spelling(self):
        species = KINDS["species"].file("Farfetch'd", "Farfetch\u2019d-Galar", "FLABE\u0301B\u00c9")
        self.assertEqual(self.store(species).count("replaces the built-in"), 3)

    def test_an_import_says_when_it_takes_a_nickname(self):
        said = self.store(KINDS["species"].file("Zard"))
        self.assertIn('a built-in nickname of "Charizard"', said)

    def test_a_deletion_takes_no_entry_with_other_signs(self):
        monsters = KINDS["monsters"]
        self.store(monsters.file("Orc +1", "Orc Chief"))
        self.assertIn('"Orc +1"', self.data("delete", "monster", "Orc -1", status=1).stderr)
        self.store({"monsters": [{"name": "Orc -1", "rules": "2024", "ac": 1, "hp": 1}]})
        self.data("delete", "monster", "orc -1", "orc-chief")
        self.assertEqual(self.data("list").stdout, 'monster "Orc +1" (rules 2014)\n')

    def test_an_import_says_when_the_default_ruleset_changes(self):
        copy = json.loads(run("call", "openfront/rulesets/v36").stdout) | {"id": "mine"}
        dry = self.data("import", "--dry-run", self.write(copy)).stdout
        self.assertIn('"mine" would become the default ruleset, in place of "v36"', dry)
        self.assertIn('"mine" becomes the default ruleset, in place of "v36"', self.store(copy))
        self.assertNotIn("default", self.store(copy | {"description": "Changed."}))
        self.assert_refused(copy | {"id": "next"}, '"mine" and "next" both say "default"')
        said = self.store([copy | {"id": "next"}, copy | {"default": False}])
        self.assertIn('"next" becomes the default ruleset, in place of "mine"', said)
        said = self.data("delete", "ruleset", "next").stdout
        self.assertIn('"v36" becomes the default ruleset, in place of "next"', said)

    def test_two_default_rulesets_are_refused_however_far_apart(self):
        document = KINDS["rulesets"].file(*(f"r{number}" for number in range(300)))
        for place in [0, -1]:
            document["rulesets"][place]["default"] = True
        self.assert_refused(document, '"r0" and "r299" both say "default"')

    def test_controls_are_refused_and_never_printed(self):
        for control in "\x1b\x7f\x85\x9b\u061c\u200f\u2028\u202a\u202e\u2066\u2069":
            document = {}
            for kind in KINDS.values():
                document |= kind.file(f"a{control}b")
            with self.subTest(control=control):
                messages = self.assert_refused(document)
                self.assertEqual(messages.count(f"U+{ord(control):04X}"), len(KINDS))
                self.assertNotIn(control, messages)

    def test_controls_are_refused_in_every_text(self):
        attack = {"name": "a\u202eb", "toHit": 1, "damage": "1"}
        self.assert_refused(KINDS["monsters"].file("A", attacks=[attack]), "U+202E")
        self.assert_refused(KINDS["species"].file("A", baseSpecies="a\x9b"), "`baseSpecies`")
        self.assert_refused(KINDS["rulesets"].file("A", description="a\n\x1b"), "U+001B")
        self.store(KINDS["rulesets"].file("A", description="Two\nlines."))
        self.store(KINDS["monsters"].file("تنین\u200cها", "ゴブリン", "🐻\u200d❄️"))


class Released(DataTest):
    """Names that the first release stored, and that an import now refuses."""

    def check_whole(self):
        self.assertEqual(self.data("export").stdout, RELEASED_EXPORT.read_text(encoding="utf-8"))
        with Server("--db", self.database) as server:
            self.assertEqual(server.metric("reckoner_data_entries"), 12)
            for kind in (kind for kind in KINDS.values() if kind.plural != "spells"):
                for name in [kind.builtin, "oddname"]:
                    self.assertTrue(kind.has_change(server.get(f"/v1/{kind.route}/{name}").json))
            for rules, name in [(2014, "Twin+"), (2024, "Twin-")]:
                build = server.get(f"/v1/dnd/builds/twin?rules={rules}").json
                self.assertEqual(build["name"], name)

    def test_the_database_opens_and_takes_its_export_back(self):
        shutil.copy(RELEASED_DATABASE, self.database)
        self.assertIn("12 unchanged", self.data("import", RELEASED_EXPORT).stdout)
        self.check_whole()

    def test_the_export_imports_whole_with_a_warning_for_each(self):
        self.assertEqual(self.data("import", RELEASED_EXPORT).stderr.count("warning"), 11)
        self.check_whole()

    def test_an_edited_export_cannot_bring_a_new_clash(self):
        shutil.copy(RELEASED_DATABASE, self.database)
        document = self.export()
        document["monsters"].append(document["monsters"][0] | {"name": "Orc+"})
        self.assertIn('"Orc"', self.data("import", self.write(document), status=1).stderr)
        self.database.unlink()
        for typed in [{"ac": 1, "hp": 1}, {"extends": "Orc", "legendaryResistance": 1}]:
            document["monsters"][-1] = {"name": "Orc+"} | typed
            self.assertIn('"Orc"', self.data("import", self.write(document), status=1).stderr)

    def test_its_entries_can_be_listed_changed_and_deleted(self):
        shutil.copy(RELEASED_DATABASE, self.database)
        self.assertIn('"odd\\u009B\\u202Ename"', self.data("list", "monsters").stdout)
        changed = self.write({"name": "Goblin+", "ac": 3, "hp": 3})
        self.assertIn("1 changed", self.data("import", changed).stdout)
        self.data("delete", "monsters", "Goblin+", "oddname")
        self.assertEqual(self.record(KINDS["monsters"], "goblin")["ac"], 15)
        self.assertEqual(self.data("list", "monsters").stdout, "")
