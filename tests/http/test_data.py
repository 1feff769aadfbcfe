"""The operator's own data, from a file to a reply."""
import shutil
import signal

from harness import DPR, ROOT, DataTest, Server, run, wait_until

CUSTOM = ROOT / "tests/data/custom.json"
ENTRY_COUNT = 13


class Commands(DataTest):
    def check_custom_answers(self, server):
        """What the entries of custom.json must give, by hand or from an equal built-in request."""

        def damage(attacker, move, gen=9):
            request = {
                "gen": gen,
                "attacker": attacker,
                "defender": {"species": "Mew"},
                "move": move,
            }
            return server.post("/v1/pokemon/damage", request).json["damage"]

        strong = {"species": "Mew", "overrides": {"baseStats": {"atk": 150}}}
        for gen in [3, 9]:
            self.assertEqual(
                damage({"species": "mewtant"}, "Tackle", gen), damage(strong, "Tackle", gen)
            )
        self.assertEqual(damage({"species": "Mew"}, "Pebble Toss")["rolls"][0][::15], [62, 73])
        self.assertEqual(
            damage({"species": "Mew"}, "Root Trip"), damage({"species": "Mew"}, "Grass Knot")
        )
        self.assertEqual(server.get("/v1/pokemon/species/mewtant?gen=8").status, 404)
        self.assertCountEqual(
            server.get("/v1/pokemon/species/pebble").json["learnset"], ["Pebble Toss", "Tackle"]
        )
        shadowed, untouched = (
            server.get(f"/v1/pokemon/species/garchomp?gen={gen}").json for gen in [4, 5]
        )
        self.assertEqual((shadowed["types"], shadowed["learnset"]), (["Water"], ["Surf"]))
        self.assertEqual(untouched["types"], ["Dragon", "Ground"])
        self.assertIn("Earthquake", untouched["learnset"])

        # +7 hits AC 20 on 13 or more: 2 x (0.35 x 12 + 0.05 x 19).
        self.assertEqual(
            server.post("/v1/dnd/dpr", DPR | {"target": {"monster": "goblin tank"}}).json["dpr"],
            10.3,
        )
        wall = server.get("/v1/dnd/monsters/goblin-wall").json
        self.assertEqual((wall["ac"], wall["hp"], wall["saveBonuses"]["dex"]), (20, 7, 4))
        self.assertEqual(server.get("/v1/dnd/monsters/dummy?rules=2024").json["hp"], 50)
        for build, dpr in [("my fighter", 15), ("hexer", 17.8)]:
            self.assertEqual(
                server.post("/v1/dnd/character", {"character": {"build": build}}).json["dpr"], dpr
            )
        # 2 x (1 x 1000 + 50000) + 500000
        request = {"ruleset": "big-cities", "tiles": 1, "cityLevels": 1}
        self.assertEqual(server.post("/v1/openfront/troops", request).json["maxTroops"], 602000)
        self.assertEqual(server.get("/v1/openfront/rulesets").json["default"], "v34")

    def test_entries_work_on_the_routes(self):
        self.assertIn(f"{ENTRY_COUNT} added", self.data("import", CUSTOM).stdout)
        with Server("--db", self.database) as server:
            self.check_custom_answers(server)
        self.assertEqual(
            run("call", "--db", self.database, "dnd/monsters/goblin tank").returncode, 0
        )

    def test_files_can_be_loaded_into_memory(self):
        shutil.copy(CUSTOM, self.folder)
        (self.folder / ".hidden.json").write_text("not data")
        with Server("--import", self.folder) as server:
            self.check_custom_answers(server)

    def test_the_first_released_format_opens_whole(self):
        shutil.copy(ROOT / "tests/data/format-1.sqlite", self.database)
        with Server("--db", self.database) as server:
            self.check_custom_answers(server)
            self.assertEqual(server.metric("reckoner_data_entries"), ENTRY_COUNT)
        self.data("import", self.write({"monsters": [{"name": "New", "ac": 1, "hp": 1}]}))
        self.assertEqual(len(self.data("list").stdout.splitlines()), ENTRY_COUNT + 1)

    def test_an_export_of_the_first_release_imports_whole(self):
        """It has every key of each record, so it fails if a later release requires one more."""
        self.data("import", ROOT / "tests/data/format-1.json")
        with Server("--db", self.database) as server:
            self.check_custom_answers(server)
            self.assertEqual(server.metric("reckoner_data_entries"), ENTRY_COUNT)

    def test_an_export_imports_back_to_the_same(self):
        self.data("import", CUSTOM)
        exported = self.export()
        for source in [CUSTOM, self.write(exported)]:
            self.assertIn(
                f"0 added, 0 changed, 0 deleted, {ENTRY_COUNT} unchanged",
                self.data("import", source).stdout,
            )
        self.database.unlink()
        self.data("import", self.write(exported))
        self.assertEqual(self.export(), exported)

    def test_every_built_in_record_is_a_valid_entry(self):
        lists = [
            ("pokemon/moves", "gen=9"),
            ("pokemon/moves", "gen=1"),
            ("pokemon/species", "gen=1"),
            ("pokemon/species", "gen=champions"),
            ("dnd/monsters", "rules=2024"),
            ("dnd/builds", "rules=2014"),
            ("openfront/rulesets", ""),
        ]
        for path, query in lists:
            with self.subTest(path=path, query=query), Server() as server:
                items = server.get(f"/v1/{path}?limit=2000&{query}").json["items"]
                urls = [
                    f"/v1/{path}/{item.get('id') or item['name'].replace(' ', '%20')}?{query}"
                    for item in items
                ]
                records = [server.get(url).json for url in urls]
                options = ["--import-" + query] if query.startswith("gen") else []
                with Server("--import", self.write(records), *options) as shadowed:
                    self.assertEqual(shadowed.metric("reckoner_data_entries"), len(records))
                    for url, record in zip(urls, records):
                        self.assertEqual(shadowed.get(url).json, record)

    def test_a_dry_run_changes_nothing(self):
        self.assertIn(
            'would add monster "Dummy" (rules 2024)',
            self.data("import", "--dry-run", CUSTOM).stdout,
        )
        self.assertFalse(self.database.exists())
        self.data("import", CUSTOM)
        before = self.database.read_bytes()
        change = self.write({"monsters": [{"name": "DUMMY", "ac": 11, "hp": 50}]})
        self.assertIn(
            "would change", self.data("import", "--dry-run", "--rules", 2024, change).stdout
        )
        self.assertIn("would delete", self.data("delete", "--dry-run", "monster", "dummy").stdout)
        self.assertEqual(self.database.read_bytes(), before)

    def test_a_fault_names_its_place_and_nothing_is_stored(self):
        good = {"name": "Good", "ac": 10, "hp": 10}
        for document, words in [
            (
                {"monsters": [good, {"name": "Bad", "ac": 99, "hp": 1}]},
                ['monsters[1] "Bad"', "/ac"],
            ),
            ({"monsters": [good, {"name": "Bad", "extends": "Gobiln"}]}, ["/extends", "Goblin"]),
            ({"monsters": [good, good | {"hp": 11}]}, ["already has a different"]),
            ({"monsters": [good | {"name": "two\nlines"}]}, ["one short line"]),
            ({"species": [{"name": "Bad", "extends": "Mew", "basestats": {}}]}, ["baseStats"]),
            ({"species": [{"name": "Bad", "extends": "Mew", "gen": 12}]}, ["/gen"]),
            ({"moves": [{"name": "Bad", "extends": "Surf", "effect": "Tackle"}]}, ["/effect"]),
            (
                {"rulesets": [{"name": "bad", "extends": "v34", "constants": {"cityTroops": -1}}]},
                ["/constants/cityTroops"],
            ),
            ({"version": 2, "monsters": [good]}, ['"version": 1']),
            ({"monsters": [good], "spells": []}, ['"spells"']),
            ([7], ["[0]"]),
        ]:
            with self.subTest(document=document):
                messages = self.data("import", CUSTOM, self.write(document), status=1).stderr
                for word in ["data.json", "nothing was changed", *words]:
                    self.assertIn(word, messages)
                self.assertFalse(self.database.exists())

    def test_two_default_rulesets_are_refused_by_name(self):
        rulesets = [{"name": name, "extends": "v34", "default": True} for name in ["one", "two"]]
        messages = self.data("import", self.write({"rulesets": rulesets}), status=1).stderr
        self.assertIn('"one" and "two" both say "default"', messages)

    def test_a_build_for_one_set_of_rules_wins_over_one_for_both_in_either_order(self):
        builds = [
            {"name": "Twin", "rules": "2024", "character": {"class": "Rogue"}},
            {"name": "Twin", "character": {"class": "Monk"}},
        ]
        for order in [builds, builds[::-1]]:
            with Server("--import", self.write({"builds": order})) as server:
                for rules, wanted in [(2024, "Rogue"), (2014, "Monk")]:
                    build = server.get(f"/v1/dnd/builds/twin?rules={rules}").json
                    self.assertEqual(build["character"]["class"], wanted)

    def test_list_and_delete(self):
        self.data("import", CUSTOM)
        self.data("delete", "--gen", 3, "species", "MEWTANT")
        self.assertEqual(
            self.data("list", "species").stdout.splitlines(),
            ['species "Garchomp" (gen 4)', 'species "Mewtant" (gen 9)', 'species "Pébblé" (gen 9)'],
        )
        self.assertIn(
            "Goblin Wall", self.data("delete", "monsters", "dummy", "goblin wal", status=1).stderr
        )
        self.assertIn("Pébblé", self.data("delete", "move", "Pebble Toss", status=1).stderr)
        self.assertEqual(len(self.data("list").stdout.splitlines()), ENTRY_COUNT - 1)
        self.data("delete", "spells", "x", status=2)

    def test_a_backup_is_a_whole_database_and_replaces_nothing(self):
        self.data("import", CUSTOM)
        exported = self.export()
        copy = self.folder / "it's a copy"
        self.data("backup", copy)
        self.data("backup", copy, status=1)
        copy.replace(self.database)
        self.assertEqual(self.export(), exported)

    def test_a_newer_or_foreign_database_is_refused_unchanged(self):
        for sql, words in [
            ("PRAGMA user_version = 999", "newer release"),
            ("PRAGMA application_id = 7", "not a Reckoner database"),
        ]:
            self.database.unlink(missing_ok=True)
            self.data("import", CUSTOM)
            self.execute(sql)
            before = self.database.read_bytes()
            for arguments in [
                ["data", "import", CUSTOM],
                ["data", "list"],
                ["serve", "--listen", "0"],
            ]:
                result = run(*arguments, "--db", self.database)
                self.assertEqual(result.returncode, 1)
                self.assertIn(words, result.stderr)
            self.assertEqual(self.database.read_bytes(), before)

    def test_an_older_file_is_read_without_being_touched(self):
        self.database.touch()
        self.assertEqual(self.export()["monsters"], [])
        self.assertEqual(self.database.read_bytes(), b"")


class Reloading(DataTest):
    spoil = "UPDATE entry SET record = json_set(record, '$.ac', 999) WHERE id = 'goblintank'"
    url = "/v1/dnd/monsters/goblin-tank"

    def test_a_running_server_follows_its_database(self):
        with Server("--db", self.database) as server:
            self.assertEqual(server.get(self.url).status, 404)
            self.data("import", CUSTOM)
            wait_until(lambda: server.get(self.url).status == 200, "the import")
            self.data("backup", self.folder / "copy")
            self.data("delete", "monster", "Goblin Tank")
            wait_until(lambda: server.get(self.url).status == 404, "the deletion")
            (self.folder / "copy").replace(self.database)
            wait_until(lambda: server.get(self.url).status == 200, "the restored backup")

    def test_it_follows_imported_files_and_sighup(self):
        path = self.write({"version": 1})
        with Server("--import", path) as server:
            path.write_text(CUSTOM.read_text())
            wait_until(lambda: server.get(self.url).status == 200, "the new file")
            before = server.metric("reckoner_data_reloads_total")
            server.process.send_signal(signal.SIGHUP)
            wait_until(lambda: server.metric("reckoner_data_reloads_total") > before, "a reload")

    def test_a_failed_reload_keeps_the_old_data(self):
        for damage in [
            lambda: self.execute(self.spoil),
            self.database.unlink,
            lambda: self.database.write_bytes(b"junk" * 999),
        ]:
            self.database.unlink(missing_ok=True)
            self.data("import", CUSTOM)
            with Server("--db", self.database) as server:
                damage()
                wait_until(lambda: server.metric("reckoner_data_stale") == 1, "the failure")
                self.assertEqual(server.get(self.url).json["ac"], 20)

    def test_a_bad_row_is_skipped_at_start_up(self):
        self.data("import", CUSTOM)
        self.execute(self.spoil)
        with Server("--db", self.database) as server:
            self.assertEqual(server.get(self.url).status, 404)
            self.assertEqual(server.get("/v1/dnd/monsters/goblin-wall").status, 200)
            self.assertEqual(server.metric("reckoner_data_entries_skipped"), 1)
            self.assertIn('"Goblin Tank"', server.messages.read_text())
        self.assertIn("Goblin Tank", [monster["name"] for monster in self.export()["monsters"]])
        self.data("delete", "monster", "Goblin Tank")
