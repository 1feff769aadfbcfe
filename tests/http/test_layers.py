"""Each layer uses only those below it. The linker enforces none of this, so it is checked here."""
import re
import subprocess
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT

CORES = {"pokemon", "dnd", "openfront"}
MAY_INCLUDE = {
    "base": {"utf8proc"},
    **{core: {"base"} for core in CORES},
    "schema": {"base", "jansson", "utf8proc"},
    "catalog": {"base", *CORES, "sqlite3"},
    "api": {"base", *CORES, "schema", "catalog", "jansson", "utf8proc", "sodium", "cairo"},
    "http": {"base", "schema", "catalog", "api", "microhttpd"},
    "cli": {"base", "schema", "catalog", "api", "http", "jansson"},
}
LIBRARIES = {"utf8proc", "jansson", "sqlite3", "sodium", "cairo", "microhttpd"}
IMPURE = re.compile(
    r"_*(malloc|calloc|realloc|free|strn?dup|f?open|f?read|f?write|f?puts|f?putc|"
    r"putchar|v?f?printf|std(in|out|err)|time|clock|clock_gettime|gettimeofday|"
    r"s?rand|random|getenv|exit)(64|_chk)?"
)


def used_by(path):
    """The layers and libraries that a file includes."""
    for name in re.findall(r'^#include [<"](.+)[>"]', path.read_text(encoding="utf-8"), re.M):
        if name.startswith("reckoner/"):
            yield name.split("/")[1]
        elif name.startswith("../"):
            yield (path.parent / name).resolve().relative_to(ROOT / "src").parts[0]
        elif (library := re.split(r"[-./]", name)[0]) in LIBRARIES:
            yield library


class Layers(unittest.TestCase):
    def test_includes_point_downwards(self):
        for layer, allowed in MAY_INCLUDE.items():
            folders = [ROOT / "src" / layer, ROOT / "include/reckoner" / layer]
            paths = [path for folder in folders for path in folder.rglob("*.[ch]")]
            self.assertTrue(paths, layer)
            for path in paths:
                self.assertEqual(set(used_by(path)) - allowed - {layer}, set(), path)

    def test_cores_neither_allocate_nor_print_nor_read_the_clock(self):
        for core in CORES:
            library = Path(PROGRAM).parent / "src" / core / f"lib{core}.a"
            symbols = subprocess.run(
                ["nm", "--undefined-only", "--format=just-symbols", library],
                capture_output=True,
                text=True,
                check=True,
            ).stdout.split()
            self.assertTrue(symbols, core)
            self.assertEqual([name for name in symbols if IMPURE.fullmatch(name)], [], core)
