"""Much own data: memory follows its size, and whatever a database holds imports back."""
import filecmp
import os
import re
import signal
import subprocess
from pathlib import Path

from harness import PROGRAM, DataTest, Server, wait_until
from load import IS_SHORT
from own_data import KINDS

MIB = 1 << 20
MOST_ENTRIES = 500000
MOST_BYTES = 256 * MIB

# The kind, what its entries extend, and how many there are.
LOADS = [
    ("species", "Garchomp", 5000),
    ("rulesets", "v34", 2000 if IS_SHORT else 10000),
    ("monsters", "Adult Red Dragon", 10000 if IS_SHORT else 50000),
    ("spells", "Fireball", 10000 if IS_SHORT else 50000),
    ("moves", "Surf", 10000 if IS_SHORT else 50000),
    ("builds", "hexblade-paladin", 10000 if IS_SHORT else 50000),
]


def allowance(count, size):
    """The rule of the manual's Sizing."""
    return 32 * MIB + 2 * size + 2304 * count


class Sizes(DataTest):
    def measure(self, command, *arguments, output=os.devnull):
        """Run a data command, and return its peak of resident memory."""
        report = self.folder / "peak"
        timed = ["/usr/bin/time", "--format=%M", "--output", report]
        with open(output, "w") as file:
            line = [*timed, PROGRAM, "data", command, "--db", self.database, *arguments]
            subprocess.run(line, stdout=file, check=True)
        return int(report.read_text()) * 1024

    def go_round(self):
        """Import the export into a new database; return the export's size and the import's peak."""
        exports = [self.folder / "first.json", self.folder / "second.json"]
        self.measure("export", output=exports[0])
        self.database.unlink()
        peak = self.measure("import", exports[0])
        self.measure("export", output=exports[1])
        self.assertTrue(filecmp.cmp(*exports, shallow=False))
        return exports[0].stat().st_size, peak

    def measure_server(self, count):
        """Return its peak as it starts, its memory at rest, and its peak over two reloads."""
        with Server("--db", self.database, "--threads", 2, "--workers", 1) as server:

            def memory(key):
                status = Path(f"/proc/{server.process.pid}/status").read_text()
                return int(re.search(key + r":\s*(\d+)", status)[1]) * 1024

            self.assertEqual(server.metric("reckoner_data_entries"), count)
            starting, resting = memory("VmHWM"), memory("VmRSS")
            for done in range(2):
                server.process.send_signal(signal.SIGHUP)
                wait_until(lambda: server.metric("reckoner_data_reloads_total") > done, "a reload")
            return starting, resting, memory("VmHWM")

    def test_memory_follows_the_size_of_the_data(self):
        print("\nMiB: the export, an import, its import, a start, at rest, a reload", end="")
        for plural, parent, count in LOADS:
            self.database.unlink(missing_ok=True)
            document = KINDS[plural].file(*(f"Own {n}" for n in range(count)), extends=parent)
            importing = self.measure("import", self.write(document))
            size, importing_back = self.go_round()
            starting, resting, reloading = self.measure_server(count)
            figures = [size, importing, importing_back, starting, resting, reloading]
            print(f"\n{count} {plural}: {[round(figure / MIB) for figure in figures]}", end="")
            with self.subTest(kind=plural):
                most = allowance(count, size)
                self.assertLess(max(importing, importing_back, starting), most)
                self.assertLess(resting, starting - size // 2)
                self.assertLess(reloading, most + resting)

    def test_what_two_imports_stored_imports_back_in_one(self):
        for half in "AB":
            monsters = [{"name": f"{half}{n}", "ac": 10, "hp": 1} for n in range(26000)]
            self.data("import", self.write(monsters))
        self.go_round()
        self.assertEqual(len(self.data("list").stdout.splitlines()), 52000)

    def assert_full(self, document):
        messages = self.data("import", self.write(document), status=1).stderr
        self.assertIn(f"at most {MOST_ENTRIES} entries, and 256 MiB when exported", messages)

    def test_a_database_takes_no_more_bytes_than_its_export_may_have(self):
        self.data("import", self.write({"version": 1}))
        self.execute(
            "INSERT INTO entry VALUES ('monsters', '2014', 'pad', 'Pad',"
            f" json_object('pad', hex(zeroblob({MOST_BYTES // 2 - 500}))))"
        )
        self.assert_full(KINDS["monsters"].file("A", "B", "C"))
        self.data("import", self.write(KINDS["monsters"].file("A")))
        self.measure("export", output=self.folder / "export")
        self.assertLessEqual((self.folder / "export").stat().st_size, MOST_BYTES)

    def test_a_database_takes_no_more_entries_than_its_export_may_have(self):
        def builds(numbers):
            return [{"name": str(number), "character": {"class": "Monk"}} for number in numbers]

        self.assert_full(builds(range(MOST_ENTRIES + 1)))
        if not IS_SHORT:
            self.measure("import", self.write(builds(range(MOST_ENTRIES))))
            self.assert_full(builds([MOST_ENTRIES]))
            size, peak = self.go_round()
            self.assertLess(peak, allowance(MOST_ENTRIES, size))
