"""How an import reads its files, and finds what their entries extend."""
import json

from harness import DataTest
from own_data import KINDS


class Extending(DataTest):
    def test_the_order_of_an_import_does_not_matter_and_a_second_changes_nothing(self):
        for kind in KINDS.values():
            parent = {"name": kind.builtin, "extends": kind.builtin} | kind.change
            entries = [
                {"name": "Heir", "extends": "Boss"},
                {"name": "Boss", "extends": kind.builtin},
                parent,
            ]
            for order in [entries, entries[::-1]]:
                with self.subTest(kind=kind.plural, first=order[0]["name"]):
                    self.database.unlink(missing_ok=True)
                    files = [self.write({kind.plural: [one]}, one["name"]) for one in order]
                    self.data("import", *files)
                    self.assertTrue(kind.has_change(self.record(kind, "Heir")))
                    again = self.data("import", self.write({kind.plural: order})).stdout
                    self.assertEqual(again, "0 added, 0 changed, 0 deleted, 3 unchanged\n")

    def test_a_nickname_and_a_build_for_both_rules_are_followed_too(self):
        document = {
            "species": [
                {"name": "Boss", "extends": "Chomp"},
                {"name": "Garchomp", "extends": "Garchomp", "weightkg": 1},
            ],
            "builds": [
                {"name": "Boss", "rules": "2024", "extends": "Base"},
                {"name": "Base", "character": {"class": "Monk"}},
            ],
        }
        self.data("import", self.write(document))
        self.assertEqual(self.record(KINDS["species"], "Boss")["weightkg"], 1)
        build = self.record(KINDS["builds"], "Boss?rules=2024")
        self.assertEqual(build["character"]["class"], "Monk")

    def test_a_circle_is_refused_and_a_long_line_is_not(self):
        line = [{"name": f"M{number}", "extends": f"M{number + 1}"} for number in range(5000)]
        circle = self.write({"monsters": [*line, {"name": "M5000", "extends": "M0"}]})
        fault, _ = self.data("import", circle, status=1).stderr.splitlines()
        self.assertIn('"M5000": it extends "M0", which in turn extends it', fault)
        self.data("import", self.write({"monsters": [*line, {"name": "M5000", "ac": 7, "hp": 1}]}))
        self.assertEqual(self.record(KINDS["monsters"], "M0")["ac"], 7)


class Files(DataTest):
    def import_text(self, text, status):
        path = self.folder / "data.json"
        path.write_text(text, encoding="utf-8")
        return self.data("import", "--dry-run", path, status=status)

    def test_every_cut_and_slip_is_refused_just_where_json_refuses_it(self):
        whole = '{"version":1 ,\n"moves":[ ],"monsters":[{"name":"É","ac":1,"hp":1},\n{}]}'
        slips = [whole[:end] for end in range(len(whole))]
        slips += [whole[:place] + whole[place + 1 :] for place in range(len(whole))]
        slips += [whole.replace(sign, "," + sign) for sign in "[]}"] + [whole + "]", "[{},]"]
        for text in slips:
            with self.subTest(text=text):
                messages = self.import_text(text, 1).stderr
                try:
                    json.loads(text)
                    self.assertNotIn("Cannot read the JSON", messages)
                except json.JSONDecodeError as error:
                    self.assertIn(f"Cannot read the JSON at line {error.lineno},", messages)

    def test_a_fault_of_syntax_names_its_column(self):
        for text, words in [
            ('\ufeff{"monsters":[\n{"name":"É","ac":x}]}', "line 2, column 18"),
            ('{"monsters":[{} {}]}', "line 1, column 17: ',' or ']' expected"),
            ('{"moves":[],"moves":[]}', 'duplicate key "moves"'),
            ('{"moves":[]}\0', "line 1, column 13: a NUL byte"),
            ('{"moves":[{"name":' + "[" * 99 + "]" * 99 + "}]}", "nested more than 32 deep"),
        ]:
            self.assertIn(words, self.import_text(text, 1).stderr)

    def test_the_lists_may_be_named_in_any_case(self):
        text = '\ufeff {"Monsters":\r\n[{"name":"A","ac":1,"hp":1}], "moves":null}\r\n'
        self.assertIn("1 added", self.import_text(text, 0).stdout)
