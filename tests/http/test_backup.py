"""Backing the operator's database up, and restoring it."""
import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

from harness import DataTest, run
from own_data import CUSTOM, ENTRY_COUNT, KINDS

# Only root can give a file away. For any other user, the owner to be kept is that user.
SERVICE = (61234, 61235) if os.geteuid() == 0 else (os.geteuid(), os.getegid())


def ownership(path):
    status = path.stat()
    return status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)


def journal_of(path):
    return Path(f"{path}-journal")


class Backups(DataTest):
    def setUp(self):
        super().setUp()
        self.data("import", CUSTOM)
        self.saved = self.export()
        self.backup = self.folder / "it's a copy"
        self.data("backup", self.backup)
        self.backup_bytes = self.backup.read_bytes()
        self.data("import", self.write(KINDS["monsters"].file(*(f"M{n}" for n in range(300)))))
        os.chown(self.database, *SERVICE)
        self.database.chmod(0o640)

    def export_of(self, path):
        return run("data", "export", "--db", path, check=True).stdout

    def leave_hot_journal(self):
        """Leave the files as a writer does that is killed after it has changed some pages."""
        files = [self.database, journal_of(self.database)]
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            connection.executescript(
                "PRAGMA cache_size = 1; BEGIN; UPDATE entry SET name = name || ' half done'"
            )
            contents = [path.read_bytes() for path in files]
        self.assertNotEqual(contents[0], self.database.read_bytes())
        for path, content in zip(files, contents):
            path.write_bytes(content)

    def assert_restores(self, mode=0o640):
        said = self.data("restore", self.backup).stdout
        self.assertIn(f"restored {ENTRY_COUNT} entries", said)
        self.assertFalse(journal_of(self.database).exists())
        self.assertEqual(self.export(), self.saved)
        self.assertEqual(ownership(self.database), (*SERVICE, mode))
        self.assertEqual(self.backup.read_bytes(), self.backup_bytes)
        _, is_kept, kept_in = said.strip().partition(" is kept in ")
        return is_kept and Path(kept_in)

    def test_a_backup_replaces_nothing(self):
        self.assertIn("replaces nothing", self.data("backup", self.backup, status=1).stderr)
        self.assertEqual(self.backup.read_bytes(), self.backup_bytes)
        self.assertEqual(len(list(self.folder.glob("it's*"))), 1)

    def test_a_backup_has_the_owner_and_the_mode_of_the_database(self):
        for mode in [0o600, 0o640, 0o664, 0o444]:
            self.database.chmod(mode)
            copy = self.folder / oct(mode)
            self.data("backup", copy)
            self.assertEqual(ownership(copy), (*SERVICE, mode))
            self.assertEqual(self.export_of(copy), self.export_of(self.database))

    def test_a_backup_is_not_spoilt_by_a_journal_left_under_its_name(self):
        self.leave_hot_journal()
        copy = self.folder / "next"
        journal_of(self.database).replace(journal_of(copy))
        run("data", "backup", "--db", self.backup, copy, check=True)
        self.assertEqual(self.export_of(copy), self.export_of(self.backup))

    def test_a_backup_given_to_import_is_sent_to_restore(self):
        self.assertIn("data restore", self.data("import", self.backup, status=1).stderr)

    def test_an_emptied_database_gives_no_backup(self):
        self.database.write_bytes(b"")
        self.assertIn("empty", self.data("backup", self.folder / "next", status=1).stderr)
        self.assertEqual(list(self.folder.glob("next*")), [])

    def test_a_restore_can_be_undone(self):
        before = self.export()
        first = self.assert_restores()
        self.assertEqual(ownership(first), (*SERVICE, 0o640))
        self.assertNotEqual(self.assert_restores(), first)
        self.data("restore", first)
        self.assertEqual(self.export(), before)

    def test_a_restore_after_a_killed_import(self):
        before = self.export_of(self.database)
        self.leave_hot_journal()
        self.assertEqual(self.export_of(self.assert_restores()), before)

    def test_a_restore_over_damage_keeps_the_damaged_file(self):
        whole = self.database.read_bytes()
        for damaged in [b"junk" * 999, whole[:8192], whole[:16384] + bytes(4096) + whole[20480:]]:
            self.database.write_bytes(damaged)
            self.assertEqual(self.assert_restores().read_bytes(), damaged)

    def test_a_restore_over_an_emptied_file_or_a_newer_release_s(self):
        self.database.write_bytes(b"")
        self.assertFalse(self.assert_restores())
        self.execute("PRAGMA user_version = 999")
        self.assertTrue(self.assert_restores())

    def test_a_missing_database_is_restored_for_the_owner_of_its_folder(self):
        self.leave_hot_journal()
        self.database.unlink()
        os.chown(self.folder, *SERVICE)
        self.backup.chmod(0o400)
        self.assertFalse(self.assert_restores(0o600))

    def test_a_restore_follows_a_symbolic_link(self):
        real = self.database.replace(self.folder / "real")
        self.database.symlink_to(real)
        for _ in ["sound", "damaged"]:
            self.assert_restores()
            self.assertTrue(self.database.is_symlink())
            real.write_bytes(b"junk" * 999)

    def test_what_is_no_whole_backup_is_refused(self):
        self.leave_hot_journal()
        cut_short = Path(shutil.copy(self.database, self.folder / "cut short"))
        shutil.copy(journal_of(self.database), journal_of(cut_short))
        before = self.export()
        (self.folder / "empty").touch()
        (self.folder / "half").write_bytes(self.backup_bytes[: len(self.backup_bytes) // 2])
        for path, words in [
            (self.folder / "missing", "No such file"),
            (self.folder / "empty", "empty"),
            (self.folder / "half", "damaged|malformed"),
            (cut_short, "cut short"),
            (CUSTOM, "not a database.*data import"),
            (self.database, "the backup itself"),
        ]:
            with self.subTest(path=path.name):
                content = path.exists() and path.read_bytes()
                messages = self.data("restore", path, status=1).stderr
                self.assertRegex(messages, f"{path}: .*({words})")
                self.assertEqual(path.exists() and path.read_bytes(), content)
                self.assertEqual(self.export(), before)

    def test_another_program_s_database_is_not_replaced(self):
        self.execute("PRAGMA application_id = 7")
        before = self.database.read_bytes()
        self.assertIn("not a Reckoner database", self.data("restore", self.backup, status=1).stderr)
        self.assertEqual(self.database.read_bytes(), before)
