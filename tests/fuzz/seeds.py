"""Write each fuzz target's first inputs, from the cases and the test data, under a folder."""
import json
import sys
from pathlib import Path
from urllib.parse import urlencode

sys.path.append(str(Path(__file__).parent.parent / "http"))
from harness import ROOT, read_cases  # noqa: E402
from test_foreign import DATABASE, OPEN5E_1, OPEN5E_2  # noqa: E402
from mcp_messages import headers_of, modern, rpc, tool_call  # noqa: E402
from test_stat_blocks import ARSENAL, monster, paragraphs  # noqa: E402

MULTIATTACK = "Two melee attacks, only one a bite, or 3 Spits. It can replace one with Glare."


def chat_bodies(text):
    option = {"type": 3, "name": "query", "value": text}
    yield json.dumps({"type": 2, "data": {"name": "calc", "options": [option]}})
    yield json.dumps({"type": 4, "data": {"name": "calc", "options": [option | {"focused": True}]}})
    yield urlencode({"command": "/calc", "text": text})


def mcp_inputs():
    messages = [
        rpc("tools/list"),
        rpc("server/discover"),
        tool_call("query", text="2d6", full=True),
        tool_call("calculate", route="dnd/dpr", request={"attacks": [{"toHit": 1, "dmg": "d6"}]}),
        tool_call("lookup", route="pokemon/species", request={"name": "Mew"}),
        tool_call("describe", route="openfront/cost", reply=True),
    ]
    yield json.dumps(messages)
    for message in map(modern, messages):
        yield json.dumps(message)
        lines = [f"{name}:{value}" for name, value in headers_of(message).items()]
        yield "\n".join([json.dumps(message), *lines]).replace(":query", ":=?base64?cXVlcnk=?=")


def seeds():
    yield from (("mcp", text) for text in mcp_inputs())
    for case in read_cases():
        request = case.get("request", {})
        yield "dispatch", f"{case['route']}\n{json.dumps(request)}"
        if case["route"] == "/mcp":
            yield "mcp", json.dumps(request)
        for target, key in [("dice", "expression"), ("paste", "paste"), ("query", "text"),
                            ("replay", "log")]:
            if isinstance(request, dict) and isinstance(request.get(key), str):
                yield target, request[key]
                if target == "query":
                    yield from (("chat", body) for body in chat_bodies(request[key]))
    yield "dispatch", '/v1/batch\n{"requests":[{"route":"dnd/dice","request":{"expression":"d6"}}]}'
    yield "dice", "max(4d6r1k3x2>=5, 5d6 drop the lowest 2)//2 [cold] + 3d4p1! - 6d10cs>=7"
    for line in (ROOT / "tests/data/battles.jsonl").read_text(encoding="utf-8").splitlines():
        yield "replay", json.loads(line)["ownLog"]
    yield "dice", "2d6+5 [slashing] + 1d6 [fire]"
    entries = []
    for name in ["custom.json", "format-2.json"]:
        lists = json.loads((ROOT / "tests/data" / name).read_text(encoding="utf-8"))
        del lists["version"]
        entries += [{kind: [entry]} for kind in lists for entry in lists[kind]]
    for document in [
        DATABASE,
        OPEN5E_1,
        OPEN5E_2,
        monster(
            actions=paragraphs({"Multiattack": MULTIATTACK} | ARSENAL),
            legendary_actions=paragraphs({"Rake (Costs 2 Actions)": "It makes two claw attacks."}),
        ),
        *entries,
    ]:
        yield "import", json.dumps(document)
    for name in ["chaos.json", "moveset.txt", "sets.txt"]:
        yield "import", (ROOT / "tests/data" / name).read_text(encoding="utf-8")
    yield "import", '{"name":"A","species":"Mew","evs":{"spe":4},"moves":["Surf"]}'
    yield "import", '{"id":"gen9own","pokemon":[{"species":"Mew","usage":1}]}'


for number, (target, text) in enumerate(seeds()):
    folder = Path(sys.argv[1], target)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"seed-{number}").write_text(text, encoding="utf-8", errors="replace")
