"""Whatever stops an import, a backup or a restore, the old data is whole or the new data is."""
import os
import random
import resource
import shutil
import signal
import subprocess
import time
from collections import Counter

from harness import PROGRAM, DataTest, run
from load import IS_SHORT

NOBODY = 65534


def monsters(count, hp):
    return {
        "monsters": [{"name": f"Monster {number}", "ac": 10, "hp": hp} for number in range(count)]
    }


class Crashes(DataTest):
    def setUp(self):
        super().setUp()
        self.data("import", self.write(monsters(1000, 1)))
        self.old = self.data("export").stdout
        self.old_bytes = self.database.read_bytes()
        self.change = self.write(monsters(2000, 2))
        self.command = [PROGRAM, "data", "import", "--db", self.database, self.change]
        self.journal = self.folder / "own.sqlite-journal"

    def start_import(self, until_writing):
        self.journal.unlink(missing_ok=True)
        self.database.write_bytes(self.old_bytes)
        process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        while until_writing and process.poll() is None and not self.journal.exists():
            time.sleep(0.0002)
        return process

    def time_import(self, until_writing):
        process = self.start_import(until_writing)
        start = time.monotonic()
        self.assertEqual(process.wait(), 0)
        return time.monotonic() - start

    def test_kill_9_at_random_points(self):
        # Most of an import is checking, so every other kill is aimed at its transaction.
        spans = [self.time_import(False), self.time_import(True)]
        new = self.data("export").stdout
        chance = random.Random(1)
        outcomes = Counter()
        for attempt in range(20 if IS_SHORT else 200):
            process = self.start_import(attempt % 2)
            time.sleep(chance.uniform(0, spans[attempt % 2]))
            process.kill()
            process.wait()
            outcomes["in the transaction"] += self.journal.exists()
            found = self.data("export").stdout
            self.assertTrue(found in (self.old, new), f"attempt {attempt} left a mixture")
            outcomes["old" if found == self.old else "new"] += 1
        print(f"\nkilled imports: {dict(outcomes)}")
        self.assertGreater(outcomes["in the transaction"], 0)

    def assert_refused_whole(self, result, words):
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stderr, f"own.sqlite: .*({words})")
        self.assertIn("nothing was changed", result.stderr)
        self.assertTrue(self.data("export").stdout == self.old)

    def test_a_full_disk(self):
        disk = self.folder / "disk"
        disk.mkdir()
        script = (
            'mount -t tmpfs -o size="$1" tmpfs disk && cp own.sqlite disk/ || exit 9; shift; '
            '"$@"; status=$?; cp disk/* .; exit $status'
        )
        for room in [4096, len(self.old_bytes) * 3 // 2]:
            result = subprocess.run(
                [
                    "unshare",
                    "--map-root-user",
                    "--mount",
                    "sh",
                    "-c",
                    script,
                    "sh",
                    str(len(self.old_bytes) + room),
                    PROGRAM,
                    "data",
                    "import",
                    "--db",
                    "disk/own.sqlite",
                    self.change,
                ],
                cwd=self.folder,
                capture_output=True,
                text=True,
            )
            self.assert_refused_whole(result, "disk is full")

    def test_a_limit_on_file_size(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (len(self.old_bytes) * 3 // 2,) * 2)

        self.assert_refused_whole(run(*self.command[1:], preexec_fn=limit), "I/O error|full")

    def test_a_copy_that_finds_no_room_leaves_nothing(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (len(self.old_bytes) * 3 // 2,) * 2)

        large = self.folder / "large"
        run("data", "import", "--db", large, self.change, check=True)
        files = set(self.folder.iterdir())
        backup = run("data", "backup", "--db", large, self.folder / "copy", preexec_fn=limit)
        self.assertRegex(backup.stderr, "copy: .*(I/O error|full)")
        restore = run("data", "restore", "--db", self.database, large, preexec_fn=limit)
        self.assert_refused_whole(restore, "I/O error|full")
        self.assertEqual(set(self.folder.iterdir()), files)

    def test_a_read_only_file(self):
        program = shutil.copy(PROGRAM, self.folder)
        self.database.chmod(0o444)
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o700)
        options = {"user": NOBODY} if os.geteuid() == 0 else {}
        self.assert_refused_whole(run(*self.command[1:], executable=program, **options), "readonly")
        reading = run(
            "call", "--db", self.database, "dnd/monsters/monster-7", executable=program, **options
        )
        self.assertEqual(reading.returncode, 0, reading.stderr)

    def test_a_backup_by_a_stranger_opens_nothing_to_their_group(self):
        program = shutil.copy(PROGRAM, self.folder)
        self.folder.chmod(0o777)
        self.database.chmod(0o664)
        is_root = os.geteuid() == 0
        options = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if is_root else {}
        copy = self.folder / "copy"
        run("data", "backup", "--db", self.database, copy, executable=program, **options)
        self.assertEqual(copy.stat().st_mode & 0o777, 0o644 if is_root else 0o664)

    def test_a_damaged_file(self):
        middle = len(self.old_bytes) // 8192 * 4096
        for damaged in [
            self.old_bytes[:middle],
            b"junk" + self.old_bytes[4:],
            self.old_bytes[:middle] + bytes(4096) + self.old_bytes[middle + 4096 :],
        ]:
            self.database.write_bytes(damaged)
            for arguments in [self.command[1:], ["serve", "--listen", "0", "--db", self.database]]:
                result = run(*arguments)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, "own.sqlite: .*(damaged|malformed|not a database)")
            self.assertTrue(self.database.read_bytes() == damaged)


class KilledCopies(DataTest):
    """Most of such a command is checking, so each kill comes after it has begun to write."""

    def setUp(self):
        super().setUp()
        self.data("import", self.write(monsters(10000, 1)))
        self.old = self.data("export").stdout
        self.copy = self.folder / "copy"

    def run_killed(self, command, sign_of_writing, seconds):
        """Return for how long it wrote; with `seconds` of None it is left to end."""
        arguments = [PROGRAM, "data", command, "--db", self.database, self.copy]
        with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None and not any(self.folder.glob(sign_of_writing)):
                time.sleep(0.0002)
            start = time.monotonic()
            if seconds is not None:
                time.sleep(seconds)
                process.kill()
        return time.monotonic() - start

    def delays(self, span):
        chance = random.Random(1)
        return [0] + [chance.uniform(0, span) for _ in range(9 if IS_SHORT else 99)]

    def test_a_killed_backup_is_whole_or_absent(self):
        outcomes = Counter()
        for delay in self.delays(self.run_killed("backup", "copy*", None)):
            for path in self.folder.glob("copy*"):
                path.unlink()
            self.run_killed("backup", "copy*", delay)
            outcomes["whole" if self.copy.exists() else "absent"] += 1
            if not self.copy.exists():
                self.data("backup", self.copy)
            self.assertTrue(run("data", "export", "--db", self.copy).stdout == self.old)
        print(f"\nkilled backups: {dict(outcomes)}")
        self.assertGreater(outcomes["absent"], 0)

    def test_a_killed_restore_leaves_the_old_data_or_the_new(self):
        run("data", "import", "--db", self.copy, self.write(monsters(12000, 2)), check=True)
        new = run("data", "export", "--db", self.copy).stdout
        old_bytes, copy_bytes = self.database.read_bytes(), self.copy.read_bytes()
        outcomes = Counter()
        for delay in self.delays(self.run_killed("restore", "*-journal", None)):
            for path in self.folder.glob("own.sqlite?*"):
                path.unlink()
            self.database.write_bytes(old_bytes)
            self.run_killed("restore", "*-journal", delay)
            found = self.data("export").stdout
            self.assertTrue(found in (self.old, new) and self.copy.read_bytes() == copy_bytes)
            outcomes["old" if found == self.old else "new"] += 1
        print(f"\nkilled restores: {dict(outcomes)}")
        self.assertGreater(outcomes["old"], 0)
