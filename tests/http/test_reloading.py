"""A server's own data as it starts, and as its files change."""
import signal
import sqlite3
from contextlib import closing

from harness import DataTest, Server, wait_until
from own_data import CUSTOM, ENTRY_COUNT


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
            self.data("restore", self.folder / "copy")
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
            lambda: self.database.write_bytes(b""),
        ]:
            self.database.unlink(missing_ok=True)
            self.data("import", CUSTOM)
            backup = self.folder / "copy"
            backup.unlink(missing_ok=True)
            self.data("backup", backup)
            with Server("--db", self.database) as server:
                damage()
                wait_until(lambda: server.metric("reckoner_data_stale") == 1, "the failure")
                self.assertEqual(server.get(self.url).json["ac"], 20)
                self.data("restore", backup)
                wait_until(lambda: server.metric("reckoner_data_stale") == 0, "the recovery")
                self.assertEqual(server.metric("reckoner_data_entries"), ENTRY_COUNT)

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

    def test_a_reload_that_met_a_lock_is_tried_again(self):
        self.data("import", CUSTOM)
        with Server("--db", self.database) as server:
            with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")
                connection.execute(self.spoil.replace("999", "21"))
                # A change that is seen as it happens is read twice anyway.
                server.process.send_signal(signal.SIGHUP)
                failures = "reckoner_data_reloads_failed_total"
                wait_until(lambda: server.metric(failures) >= 2, "two failures")
                self.assertIn("locked", server.messages.read_text())
                self.assertEqual(server.get(self.url).json["ac"], 20)
            wait_until(lambda: server.metric("reckoner_data_stale") == 0, "another try")
            self.assertEqual(server.get(self.url).json["ac"], 21)

    def test_the_last_entry_can_be_deleted(self):
        self.data("import", self.write({"name": "Goblin Tank", "ac": 20, "hp": 1}))
        with Server("--db", self.database) as server:
            self.data("delete", "monster", "Goblin Tank")
            wait_until(lambda: server.get(self.url).status == 404, "the deletion")

    def test_a_server_says_what_it_starts_with(self):
        def messages(*arguments):
            with Server(*arguments) as server:
                return server.messages.read_text()

        said = messages("--db", self.database)
        self.assertIn(f"created the new database {self.database}\n", said)
        self.assertIn("0 entries are your own\n", said)
        self.assertNotIn("created", messages("--db", self.database))
        self.assertIn(
            f'{ENTRY_COUNT} entries are your own; the default ruleset is "v36"; '
            'in place of built-in ones: species "Garchomp" (gen 4)\n',
            messages("--import", CUSTOM),
        )
        self.database.write_bytes(b"")
        self.assertIn("is an empty file", messages("--db", self.database))
        self.assertIn("is an empty file", self.data("export").stderr)
