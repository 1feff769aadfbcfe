#!/usr/bin/env python3
"""Reads battles as real servers and players saved them.

usage: saved.py PROGRAM FOLDER

Each file must be answered, the same however it is saved. Where NAME.teams.json has the true sets,
every hit must fit them, and the bounds found without them must hold their stats.
"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

REFUSED = {"gen1ou.log": "gens 3-9"}


def call(program, *arguments):
    done = subprocess.run([program, "call", "pokemon/replay", *map(str, arguments)],
                          capture_output=True, text=True, check=False)
    return json.loads(done.stdout)


def faults_of_truth(reply, known):
    for hit in known["hits"]:
        if hit["used"] and not hit["fits"]:
            yield f"this hit does not fit: {hit}"
    for side, true_side in zip(reply["sides"], known["sides"]):
        for pokemon, truth in zip(side["pokemon"], true_side["pokemon"]):
            for stat, bounds in pokemon["stats"].items():
                if not bounds["min"] <= truth["stats"][stat]["min"] <= bounds["max"]:
                    yield f"{pokemon['species']}'s {stat} is outside {bounds}"
            for key in ["item", "ability"]:
                if pokemon[key] not in (None, truth[key]):
                    yield f"{pokemon['species']} is credited with {pokemon[key]}"


def faults_of(program, path):
    reply = call(program, path)
    if path.name in REFUSED or "sides" not in reply:
        if REFUSED.get(path.name, "is answered") not in reply.get("detail", ""):
            yield reply.get("detail", "it is not refused")
        return
    used = sum(hit["used"] for hit in reply["hits"])
    print(f"{path.name}: {used} of {len(reply['hits'])} hits used")
    with tempfile.NamedTemporaryFile() as resaved:
        resaved.write(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
        resaved.flush()
        if call(program, resaved.name) != reply:
            yield "it reads otherwise with a byte order mark, CRLF and blank lines"
    teams = path.with_suffix(".teams.json")
    if teams.exists():
        yield from faults_of_truth(reply, call(program, "--team", teams, path))


def main():
    program, folder = sys.argv[1], Path(sys.argv[2])
    paths = [path for path in sorted(folder.iterdir())
             if path.suffix != ".md" and not path.name.endswith(".teams.json")]
    faults = [f"{path.name}: {fault}" for path in paths for fault in faults_of(program, path)]
    games = sorted(folder.glob("champions-game*.json"))
    if {hit["game"] for hit in call(program, *games).get("hits", [])} != {1, 2}:
        faults.append("the two games of a match are not read together")
    print(*faults, f"{len(paths)} files; {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
