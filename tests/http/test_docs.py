"""Each `console` block of the docs is run, and must print what it shows."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT, ServerTest, environment, run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def examples_of(text):
    """Pairs of a command, which a backslash, a pipe or an open quote continues, and its output."""
    for block in re.findall(r"^```console\n(.*?)^```", text, re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            lines = example.splitlines(keepends=True)
            command = lines.pop(0)
            while lines and (command.endswith(("\\\n", "|\n")) or not is_whole(command)):
                command += lines.pop(0)
            yield command, "".join(lines)


def is_whole(command):
    return subprocess.run(["bash", "-n", "-c", command], capture_output=True).returncode == 0


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Docs(ServerTest):
    def test_examples_print_what_they_show(self):
        variables = environment(
            {"PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}", "no_proxy": "*"}
        )
        count = 0
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                for command, shown in examples_of(page.read_text(encoding="utf-8")):
                    count += 1
                    command = command.replace("localhost:8080", f"127.0.0.1:{self.server.port}")
                    result = subprocess.run(
                        ["bash", "-c", command],
                        cwd=folder,
                        env=variables,
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.PIPE,
                        stderr=subprocess.STDOUT,
                        encoding="utf-8",
                        timeout=PATIENCE,
                    )
                    with self.subTest(page=page.name, command=command):
                        self.assertEqual(result.stdout.rstrip("\n"), shown.rstrip("\n"))
        self.assertGreater(count, 3)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            links = re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8"))
            for path, anchor in links:
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    self.assertIn(anchor, anchors_of(target), page.name)

    def test_the_traced_request_names_what_the_code_has(self):
        page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
        steps = "\n".join(re.findall(r"^\| \d+\. .*", page, re.M))
        paths = re.findall(r"`([\w/]+\.c)`", steps)
        self.assertIn("http/exchange.c", paths)
        sources = "".join((ROOT / "src" / path).read_text(encoding="utf-8") for path in paths)
        names = re.findall(r"`(?:struct )?([a-z]\w+)`", steps)
        self.assertEqual([name for name in names if not re.search(rf"\b{name}\b", sources)], [])

    def test_the_words_of_a_line_are_those_of_the_tables(self):
        listed = subprocess.check_output([ROOT / "tools/list-words", PROGRAM], encoding="utf-8")
        self.assertEqual((ROOT / "docs/words.md").read_text(encoding="utf-8"), listed)

    def test_every_note_code_is_documented(self):
        manual = (ROOT / "docs/notes.md").read_text(encoding="utf-8")
        sources = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("src/**/*.c"))
        codes = set(re.findall(r'(?:notes_add|wording_note|READING_NOTE)\([^";]*"(\w+)",', sources))
        self.assertIn("inactive", codes)
        self.assertEqual([code for code in codes if f"`{code}`" not in manual], [])

    def test_every_metric_is_documented(self):
        manual = (ROOT / "docs/operations.md").read_text(encoding="utf-8")
        metrics = self.server.get("/metrics").body.decode()
        names = re.findall(r"^# TYPE reckoner_(\w+)", metrics, re.M)
        self.assertIn("requests_total", names)
        self.assertEqual([name for name in names if f"`{name}`" not in manual], [])

    def test_every_option_is_documented(self):
        manual = (ROOT / "docs/operations.md").read_text(encoding="utf-8")
        options = re.findall(r"^  (--[a-z-]+)", run("serve", "--help").stdout, re.M)
        self.assertIn("--listen", options)
        self.assertEqual([option for option in options if f"`{option}" not in manual], [])
