"""Each layer uses only those below it. The linker enforces none of this, so it is checked here."""
import re
import subprocess
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT

CORES = {"pokemon", "dnd", "openfront"}
BELOW_API = {"base", *CORES, "schema", "catalog"}
MAY_INCLUDE = {
    "base": {"utf8proc"},
    **{core: {"base"} for core in CORES},
    "schema": {"base", "jansson", "utf8proc"},
    "catalog": {"base", *CORES, "schema", "jansson", "sqlite3"},
    "api": {*BELOW_API, "jansson", "utf8proc"},
    "charts": {*BELOW_API, "api", "jansson", "utf8proc", "cairo"},
    "query": {*BELOW_API, "api", "charts", "jansson", "utf8proc"},
    "chat": {*BELOW_API, "api", "charts", "query", "jansson", "utf8proc", "sodium"},
    "mcp": {"base", "schema", "api", "query", "jansson", "sodium"},
    "routes": {"api", "query", "chat", "mcp"},
    "import": {*BELOW_API, "api", "jansson", "utf8proc"},
    "http": {"base", "schema", "catalog", "api", "microhttpd"},
    "cli": {
        *("base", "schema", "catalog", "api", "chat", "mcp", "routes", "import", "http", "jansson")
    },
}
LIBRARIES = {"utf8proc", "jansson", "sqlite3", "sodium", "cairo", "microhttpd"}
IMPURE = re.compile(
    r"_*(malloc|calloc|realloc|free|strn?dup|f?open|f?read|f?write|f?puts|f?putc|"
    r"putchar|v?f?printf|std(in|out|err)|time|clock|clock_gettime|gettimeofday|"
    r"s?rand|random|getenv|exit)(64|_chk)?"
)


def includes_of(path):
    return re.findall(r'^#include [<"](.+)[>"]', path.read_text(encoding="utf-8"), re.M)


def files_of(layer):
    folders = [ROOT / "src" / layer, ROOT / "include/reckoner" / layer]
    return [path for folder in folders for path in folder.rglob("*.[ch]")]


def used_by(path):
    """The layers whose public headers a file includes, and the libraries."""
    for name in includes_of(path):
        if name.startswith("reckoner/"):
            yield name.split("/")[1]
        elif (library := re.split(r"[-./]", name)[0]) in LIBRARIES:
            yield library


def symbols_of(library, *options):
    command = ["nm", *options, "--format=just-symbols", library]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


class Layers(unittest.TestCase):
    def test_every_folder_is_a_known_layer(self):
        for parent, others in [("src", {"web"}), ("include/reckoner", set())]:
            found = {path.name for path in (ROOT / parent).iterdir()}
            self.assertEqual(found - set(MAY_INCLUDE), others, parent)

    def test_includes_point_downwards(self):
        for layer, allowed in MAY_INCLUDE.items():
            self.assertTrue(files_of(layer), layer)
            for path in files_of(layer):
                self.assertEqual(set(used_by(path)) - allowed - {layer}, set(), path)

    def test_a_header_under_src_is_private_to_its_layer(self):
        for layer in MAY_INCLUDE:
            for path in files_of(layer):
                for name in includes_of(path):
                    if (ROOT / "src" / name).exists():
                        owner = ROOT / "src" / name.split("/")[0]
                        self.assertTrue(path.is_relative_to(owner), path)

    def test_no_include_climbs(self):
        for folder in ["src", "include", "tests"]:
            for path in (ROOT / folder).rglob("*.[ch]"):
                self.assertEqual([name for name in includes_of(path) if ".." in name], [], path)

    def test_no_global_name_is_a_single_word(self):
        libraries = list((Path(PROGRAM).parent / "src").rglob("*.a"))
        self.assertGreaterEqual(len(libraries), len(MAY_INCLUDE) - 1)
        for library in libraries:
            names = symbols_of(library, "--extern-only", "--defined-only")
            self.assertEqual([name for name in names if name.isalpha()], [], library)

    def test_cores_neither_allocate_nor_print_nor_read_the_clock(self):
        for core in CORES:
            library = Path(PROGRAM).parent / "src" / core / f"lib{core}.a"
            symbols = symbols_of(library, "--undefined-only")
            self.assertTrue(symbols, core)
            self.assertEqual([name for name in symbols if IMPURE.fullmatch(name)], [], core)
