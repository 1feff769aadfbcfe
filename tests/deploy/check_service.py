"""Check a deployed server on a loopback port: a few cases of each file, a chart and the page."""
import json
import math
import sys

from harness import ROOT, send

CASES_A_FILE = 5


def matches(got, want, case):
    if isinstance(want, dict):
        return all(matches(got[key], value, case) for key, value in want.items())
    if isinstance(want, list):
        return len(got) == len(want) and all(matches(*pair, case) for pair in zip(got, want))
    if type(want) in (int, float):
        return math.isclose(
            got, want, rel_tol=case.get("tolerance", 1e-9), abs_tol=case.get("margin", 1e-12)
        )
    return got == want


def check(port, case):
    reply = send(port, "POST", case["route"], case["request"])
    assert reply.status == 200, case["name"]
    for pointer, want in (case.get("expect", {}) | case.get("wording", {})).items():
        got = reply.json
        for key in pointer.split("/")[1:]:
            got = got[int(key) if isinstance(got, list) else key]
        assert matches(got, want, case), f"{case['name']} {pointer}"


def first_cases(path):
    cases = map(json.loads, path.read_bytes().splitlines())
    return [case for case in cases if "request" in case and "status" not in case][:CASES_A_FILE]


def main(port):
    paths = sorted((ROOT / "tests/cases").glob("*.jsonl"))
    cases = [case for path in paths for case in first_cases(path)]
    assert cases
    for case in cases:
        check(port, case)
    assert send(port, "GET", "/v1/chart.png?q=4d6kh3").body.startswith(b"\x89PNG")
    assert b"<title>" in send(port, "GET", "/").body
    print(f"{len(cases)} cases, a chart and the page are served")


main(int(sys.argv[1]))
