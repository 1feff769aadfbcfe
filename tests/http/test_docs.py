"""Each `console` block of the docs is run, and must print what it shows."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT, ServerTest, environment, run

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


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
            for link in re.findall(r"\]\(([^):#]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")

    def test_every_option_is_documented(self):
        manual = (ROOT / "docs/operations.md").read_text(encoding="utf-8")
        options = re.findall(r"^  (--[a-z-]+)", run("serve", "--help").stdout, re.M)
        self.assertIn("--listen", options)
        self.assertEqual([option for option in options if f"`{option}" not in manual], [])
