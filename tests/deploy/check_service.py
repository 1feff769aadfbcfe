"""Check a deployed server on a loopback port: the core cases, a chart and the page."""
import json
import math
import sys

from harness import ROOT, send


def matches(got, want, case):
    if isinstance(want, dict):
        return all(matches(got[key], value, case) for key, value in want.items())
    if isinstance(want, list):
        return len(got) == len(want) and all(matches(*pair, case) for pair in zip(got, want))
    if isinstance(want, float):
        return math.isclose(
            got, want, rel_tol=case.get("tolerance", 1e-9), abs_tol=case.get("margin", 1e-12)
        )
    return got == want


def check(port, case):
    reply = send(port, "POST" if "request" in case else "GET", case["route"], case.get("request"))
    assert reply.status == case.get("status", 200), case["name"]
    for pointer, want in case.get("expect", {}).items():
        got = reply.json
        for key in pointer.split("/")[1:]:
            got = got[int(key) if isinstance(got, list) else key]
        assert matches(got, want, case), f"{case['name']} {pointer}"


def main(port):
    cases = [
        json.loads(line)
        for game in ["pokemon", "dnd", "openfront"]
        for line in (ROOT / f"tests/cases/{game}-core.jsonl").read_bytes().splitlines()
    ]
    for case in cases:
        check(port, case)
    assert send(port, "GET", "/v1/chart.png?q=4d6kh3").body.startswith(b"\x89PNG")
    assert b"<title>" in send(port, "GET", "/").body
    print(f"{len(cases)} core cases, a chart and the page are served")


main(int(sys.argv[1]))
