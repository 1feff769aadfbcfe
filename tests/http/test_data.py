"""The operator's own data, from a file to a reply."""
import json
import shutil
import subprocess

from harness import DPR, PATIENCE, PROGRAM, ROOT, DataTest, Server, run
from own_data import CUSTOM, ENTRY_COUNT, KINDS

SECOND_EXPORT = ROOT / "tests/data/format-2.json"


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
        self.assertEqual(server.get("/v1/openfront/rulesets").json["default"], "v36")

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

    def check_second_format(self, server):
        """The entries that format-2 has beyond those of custom.json, by hand."""

        def dpr(route, **request):
            return server.post(f"/v1/dnd/{route}", request).json["dpr"]

        self.check_custom_answers(server)
        self.assertEqual(server.metric("reckoner_data_entries"), ENTRY_COUNT + 13)
        # +5 against AC 15, with a level 2 slot: 0.5 x 13 + 0.05 x 26.
        self.assertEqual(dpr("spell", spell="Storm Leash", slotLevel=2, toHit=5), 7.8)
        # Two claws and a legendary one, at +6 against AC 5: 3 x (0.9 x 11 + 0.05 x 18).
        self.assertEqual(dpr("monster", monster="Ash Bear", target={"ac": 5}), 32.4)
        bear = server.get("/v1/dnd/monsters/ash-bear").json
        self.assertEqual(bear["traits"]["regeneration"], {"amount": 5, "stoppedBy": ["cold"]})
        self.assertEqual(bear["actions"][1]["recharge"], 6)
        # 2 x (0.6 x 18 + 0.05 x 32), and the wolf's 0.5 x 7.5 + 0.05 x 12.
        self.assertEqual(dpr("character", character={"build": "Flame and Wolf"}), 29.15)
        smiter = server.get("/v1/dnd/builds/one-smite").json["character"]
        self.assertEqual((smiter["slots"], smiter["increases"]), ([1], "paid"))
        caster = server.get("/v1/dnd/builds/stormcaller").json["character"]
        self.assertEqual(caster["spell"], {"name": "Storm Leash", "slotLevel": 2, "uses": 1})
        boats = server.get("/v1/openfront/rulesets/fast-boats").json["constants"]
        self.assertEqual((boats["boatSpeed"], boats["smallEconomyLevels"]), (2, 9))
        # ((2 x 102 + 31 + 63) x 66 / 100 + 5) x 1.1, each rounded down.
        cynthia = {"pokemon": {"species": "Garchomp", "set": "Cynthia"}}
        self.assertEqual(server.post("/v1/pokemon/stats", cynthia).json["stats"]["spe"], 221)
        # In chaos.json, 48 of 50 have Rough Skin.
        usage = server.get("/v1/pokemon/sets/garchomp?format=gen9vgc2027regz").json
        self.assertEqual(usage["abilities"][0], {"name": "Rough Skin", "share": 0.96})

    def test_the_second_released_format_opens_whole(self):
        shutil.copy(ROOT / "tests/data/format-2.sqlite", self.database)
        self.assertEqual(self.export(), json.loads(SECOND_EXPORT.read_bytes()))
        with Server("--db", self.database) as server:
            self.check_second_format(server)

    def test_an_export_of_the_second_release_imports_whole(self):
        self.data("import", SECOND_EXPORT)
        with Server("--db", self.database) as server:
            self.check_second_format(server)

    def test_a_build_casts_the_operators_spell(self):
        """Also one that replaces a built-in spell, and is imported after the build."""

        def wizard(spell):
            return {"name": spell, "character": {"class": "Wizard", "level": 5, "spell": spell}}

        def sure_spell(name, damage):
            return {"name": name, "level": 1, "parts": [{"kind": "automatic", "damage": damage}]}

        builds = [wizard("Fireball"), wizard("Zap")]
        self.data("import", self.write({"builds": builds, "spells": [sure_spell("Zap", "7")]}))
        self.data("import", self.write(sure_spell("Fireball", "100")))
        with Server("--db", self.database) as server:
            for build, dpr in [("Zap", 7), ("Fireball", 100)]:
                reply = server.post("/v1/dnd/character", {"character": {"build": build}})
                self.assertEqual(reply.json["dpr"], dpr)
        self.assertIn('"Zap"', self.data("delete", "spell", "Zap", status=1).stderr)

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
            ({"monsters": [good], "feats": []}, ['"feats"']),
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
        self.data("delete", "feats", "x", status=2)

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

    def test_a_database_path_is_always_a_file(self):
        for name in [":memory:", "file:own?mode=memory"]:
            run("data", "import", "--db", name, CUSTOM, cwd=self.folder, check=True)
            self.database = self.folder / name
            self.assertEqual(len(self.data("list").stdout.splitlines()), ENTRY_COUNT)
        self.assertEqual(run("data", "import", "--db", "", CUSTOM).returncode, 1)

    def test_an_import_says_when_it_makes_a_database(self):
        self.assertIn("would create the new", self.data("import", "--dry-run", CUSTOM).stdout)
        said = self.data("import", CUSTOM).stdout
        self.assertIn(f"created the new database {self.database}", said)
        self.assertNotIn("database", self.data("import", CUSTOM).stdout)
        self.database.write_bytes(b"")
        self.assertIn("created the new database", self.data("import", CUSTOM).stdout)

    def test_a_build_keeps_what_it_turns_off_in_the_build_that_it_starts_from(self):
        character = {"build": "hex-warlock", "hex": False}
        self.data("import", self.write({"builds": [{"name": "Plain", "character": character}]}))
        self.assertEqual(
            self.record(KINDS["builds"], "Plain")["character"], {"class": "Warlock", "level": 11}
        )
        self.assertIn("1 unchanged", self.data("import", self.write(self.export())).stdout)

    def test_a_species_keeps_its_learnset_beside_a_namesake_in_another_case(self):
        species = [
            {"name": "Twin", "gen": 3, "extends": "Mew", "learnset": ["Surf"]},
            {"name": "TWIN", "gen": 9, "extends": "Mew", "learnset": ["Tackle"]},
        ]
        self.data("import", self.write({"species": species}))
        for entry in species:
            found = self.record(KINDS["species"], f"twin?gen={entry['gen']}")
            self.assertEqual(found["learnset"], entry["learnset"])

    def test_imports_at_the_same_time_lose_nothing(self):
        """Each is slow enough to read the database before any other has written to it."""
        filler = [{"name": f"Filler {number}", "extends": "Orc"} for number in range(500)]
        names = ["Orc +1", "Orc -1", "Ogre Chief", "Troll Chief"]
        processes = []
        for name in names:
            path = self.write({"monsters": [*filler, {"name": name, "ac": 1, "hp": 1}]}, name)
            command = [PROGRAM, "data", "import", "--db", self.database, path]
            quiet = subprocess.DEVNULL
            processes.append(subprocess.Popen(command, stdout=quiet, stderr=quiet))
        accepted = [name for name, one in zip(names, processes) if one.wait(PATIENCE) == 0]
        self.assertIn(accepted, [names[1:], names[:1] + names[2:]])
        stored = [monster["name"] for monster in self.export()["monsters"]]
        self.assertCountEqual([name for name in stored if name in names], accepted)
