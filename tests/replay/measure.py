#!/usr/bin/env python3
"""Sets /v1/pokemon/replay against battles whose sets are known.

usage: measure.py PROGRAM BATTLES [--verbose]

BATTLES has one battle a line, as pokemon-battles.mjs prints them. This prints the figures of
docs/pokemon-replays.md, and fails if the truth is ever excluded or a figure misses its goal.
"""
import argparse
import collections
import json
import re
import subprocess
import sys
from pathlib import Path

ROUTE = "pokemon/replay"
STATS = ["hp", "atk", "def", "spa", "spd", "spe"]
USAGE = (Path(__file__).parents[2] / "data/smogon-formats.jsonl").read_text(encoding="utf-8")
FORMATS = {format_["id"]: format_ for format_ in map(json.loads, USAGE.splitlines())}
LATER_FORME = re.compile("-(Mega|Crowned|Both)")
# The log, and the sides that are given.
VIEWS = [("log", []), ("ownLog", []), ("log", ["p1"]), ("ownLog", ["p1"]), ("ownLog", ["p2"]),
         ("log", ["p1", "p2"]), ("ownLog", ["p1", "p2"])]
CALIBRATED = [("ownLog", "p1"), ("log",)]
LEAST_CUTS = {"Attack and Sp. Atk": (["atk", "spa"], 0.17), "the defences": (["def", "spd"], 0.10),
              "Speed": (["spe"], 0.11)}
SHARE_EDGES = [0.01, 0.05, 0.2, 0.4, 0.6, 0.8, 1.01]


def ask(program, route, requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run([program, "call", "--lines", route], input=lines, text=True,
                          capture_output=True, check=False)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    if len(replies) != len(requests):
        sys.exit(f"{route} gave {len(replies)} of {len(requests)} replies: {done.stderr}")
    return replies


def fold(name):
    return re.sub("[^a-z0-9]", "", (name or "").lower())


def family(species):
    return fold(re.sub("-.*", "", species))


def same_move(credited, true):
    is_untyped = credited == "Hidden Power" and true.startswith(credited)
    return is_untyped or fold(credited) == fold(true)


def bare(log):
    """Returns the log of a battle in which the same Pokémon enter, and nothing happens."""
    kept = re.compile(r"\|(gen|gametype|tier|player|poke|switch|drag)\|")
    return "\n".join(line for line in log.split("\n") if kept.match(line))


def width_of(bounds):
    return bounds["max"] - bounds["min"]


def place_of(species, truths):
    places = [at for at, truth in enumerate(truths) if family(truth["species"]) == family(species)]
    return next((at for at in places if truths[at]["species"] == species), places[0])


def is_mega(truth):
    return truth.get("item") != "Eviolite" and bool(re.search("ite( .)?$", truth.get("item", "")))


def common(shares):
    return [each["name"] for rank, each in enumerate(shares) if rank == 0 or each["share"] >= 0.01]


def is_listed(format_id, truth):
    """Tells, from the usage data alone, whether a true set is one of its species' variants."""
    spread = (truth["nature"], {stat: evs for stat, evs in truth["evs"].items() if evs})
    return all(iv == 31 for iv in truth.get("ivs", {}).values()) and any(
        family(entry["species"]) == family(truth["species"])
        and (entry["species"] == truth["species"] or LATER_FORME.search(entry["species"]))
        and spread in [(each["nature"], each["evs"]) for each in entry["spreads"][:12]]
        and truth.get("item") in common(entry["items"])
        and (is_mega(truth) or truth["ability"] in common(entry["abilities"]))
        for entry in FORMATS.get(format_id, {}).get("pokemon", []))


def true_rank(pokemon, truth):
    """A Mega is listed with its own ability, and a set has the one from before."""
    for rank, candidate in enumerate(pokemon["candidates"]):
        if (candidate["nature"] == truth["nature"] and candidate["evs"] == truth["evs"]
                and candidate["item"] == truth.get("item")
                and (candidate["ability"] == truth["ability"] or is_mega(truth))):
            return rank
    return None


class Tally:
    def __init__(self, is_verbose):
        self.is_verbose = is_verbose
        self.counts = collections.Counter()
        self.faults = []
        self.lines = []
        self.shares = collections.defaultdict(collections.Counter)

    def remark(self, text):
        if self.is_verbose:
            print(text)

    def check_pokemon(self, where, pokemon, truth, stats):
        for stat in STATS if stats else []:
            bounds = pokemon["stats"][stat]
            if not bounds["min"] <= stats[stat] <= bounds["max"]:
                self.faults.append(f"{where}: {stat} is {stats[stat]}, outside {bounds}")
        for key in ["item", "ability", "teraType"]:
            if pokemon[key] and pokemon[key] != truth.get(key):
                self.faults.append(f"{where}: {key} is {truth.get(key)}, not {pokemon[key]}")
        for move in pokemon["moves"]:
            if not any(same_move(move, true) for true in truth["moves"]):
                self.faults.append(f"{where}: it lacks {move}")

    def add_cuts(self, pokemon, legal):
        for stat in STATS:
            widths = [width_of(each["stats"][stat]) for each in (pokemon, legal)]
            self.counts["cut", stat] += 1 - widths[0] / widths[1] if widths[1] else 0
        self.counts["entered"] += 1

    def add_shares(self, view, pokemon, truth, is_first_before):
        self.counts[view, "variants"] += 1
        self.counts[view, "first before"] += is_first_before
        place = true_rank(pokemon, truth)
        self.counts[view, "first after"] += place == 0
        for rank, candidate in enumerate(pokemon["candidates"]):
            edge = next(edge for edge in SHARE_EDGES if candidate["share"] < edge)
            self.shares[view, edge].update(count=1, share=candidate["share"],
                                           true=rank == place)

    def check_sides(self, battle, view, reply, before):
        for side, legal_side in zip(reply["sides"], before["sides"]):
            truths = battle["teams"][side["id"]]
            for pokemon, legal in zip(side["pokemon"], legal_side["pokemon"]):
                place = place_of(pokemon["species"], truths)
                truth, stats = truths[place], battle["stats"][side["id"]][place]
                where = f"{battle['name']} {view} {side['id']} {pokemon['species']}"
                self.check_pokemon(where, pokemon, truth, stats)
                was_listed = is_listed(battle["format"], truth)
                if was_listed and true_rank(pokemon, truth) is None:
                    self.faults.append(f"{where}: its variant is missing")
                if side["id"] == "p2" and stats and view == ("ownLog", "p1"):
                    self.add_cuts(pokemon, legal)
                if side["id"] == "p2" and stats and was_listed and view in CALIBRATED:
                    self.add_shares(view, pokemon, truth, true_rank(legal, truth) == 0)

    def check_hits(self, battle, view, reply):
        if [(hit["turn"], hit["defender"]["side"]) for hit in reply["hits"]] != \
                [(hit["turn"], hit["defender"]["side"]) for hit in battle["hits"]]:
            self.counts[view, "hits"] += len(battle["hits"])
            self.remark(f"{battle['name']} {view}: the hits differ")
            return
        for hit, truth in zip(reply["hits"], battle["hits"]):
            self.counts[view, "hits"] += 1
            self.counts[view, "used"] += hit["used"]
            self.counts["reason", hit.get("reason")] += view == ("log",)
            if "fits" not in hit:
                continue
            least = 0 if truth["left"] <= 1 else hit["min"]
            is_inside = least <= truth["damage"] <= hit["max"]
            if not (hit["fits"] and is_inside):
                self.counts[view, "misfits"] += 1
                self.remark(f"misfit {battle['name']} {view} {truth} {hit}")
            if truth["strikes"] == 1:
                self.counts[view, "single"] += 1
                if hit["line"]:
                    self.lines.append((view, hit))
                else:
                    self.remark(f"no line {battle['name']} {hit}")

    def check_lines(self, program):
        replies = ask(program, "query", [{"text": hit["line"]} for _, hit in self.lines])
        for (view, hit), reply in zip(self.lines, replies):
            damage = reply.get("result", {}).get("damage", {})
            if (damage.get("min"), damage.get("max")) == (hit["min"], hit["max"]):
                self.counts[view, "lines"] += 1
            else:
                self.faults.append(f"{hit['line']} does not give {hit['min']}-{hit['max']}")

    def goal(self, text, share, least=0.0, most=1.0):
        print(f"{text}: {share:.2%}")
        if not least <= share <= most:
            self.faults.append(f"{text} misses its goal")

    def report(self, is_sample):
        counts = self.counts
        for name, (stats, least) in LEAST_CUTS.items():
            cut = sum(counts["cut", stat] for stat in stats) / len(stats) / counts["entered"]
            self.goal(f"Cut off {name}", cut, least * (0.8 if is_sample else 1))
        for view in [(log, *sides) for log, sides in VIEWS]:
            hits, used = counts[view, "hits"], counts[view, "used"]
            self.goal(f"{view} hits used, of {hits}", used / hits, 0.9)
            if len(view) == 3:
                self.goal(f"{view} misfits", counts[view, "misfits"] / used, most=0.002)
                self.goal(f"{view} lines", counts[view, "lines"] / counts[view, "single"], 0.9)
            if counts[view, "variants"]:
                self.report_shares(view)
        for key, count in counts.most_common():
            if key[0] == "reason" and key[1]:
                self.remark(f"{count} not used: {key[1]}")

    def report_shares(self, view):
        total = self.counts[view, "variants"]
        for when in ["first before", "first after"]:
            self.goal(f"{view} true variant {when}, of {total}", self.counts[view, when] / total)
        for edge in SHARE_EDGES:
            band = self.shares[view, edge]
            if band["count"]:
                share, true = band["share"] / band["count"], band["true"] / band["count"]
                print(f"  below {min(edge, 1):.0%}: {band['count']} candidates, mean share "
                      f"{share:.1%}, true {true:.1%}")


def measure(program, battles, tally):
    befores = ask(program, ROUTE, [{"log": bare(battle["log"])} for battle in battles])
    for log, sides in VIEWS:
        requests = [{"log": battle[log], "teams": {side: battle["teams"][side] for side in sides}}
                    for battle in battles]
        for battle, before, reply in zip(battles, befores, ask(program, ROUTE, requests)):
            if "sides" not in reply:
                tally.faults.append(f"{battle['name']} {log} {sides}: {reply['detail']}")
                continue
            tally.check_sides(battle, (log, *sides), reply, before)
            tally.check_hits(battle, (log, *sides), reply)
            for note in reply.get("notes", []):
                if note["code"] == "contradiction":
                    tally.counts["contradictions"] += 1
                    tally.remark(f"contradiction {battle['name']} {log}: {note['text'][:50]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("battles", type=argparse.FileType())
    parser.add_argument("--verbose", action="store_true", help="name each hit that falls short")
    options = parser.parse_args()
    battles = [json.loads(line) for line in options.battles]
    tally = Tally(options.verbose)
    for start in range(0, len(battles), 100):
        measure(options.program, battles[start:start + 100], tally)
    tally.check_lines(options.program)
    tally.report(is_sample=len(battles) < 1000)
    contradictions = tally.counts["contradictions"]
    print(f"{len(battles)} battles; {contradictions} contradictions; {len(tally.faults)} faults")
    for fault in tally.faults:
        print("fault:", fault)
    return 1 if tally.faults else 0


if __name__ == "__main__":
    sys.exit(main())
