"""Each limit is refused cheaply. The measure is the server's CPU time, which load does not sway."""
import resource

from harness import DPR, LONG, LONG_ROUTE, Server, Test
from mcp_messages import tool_call

DPR_ROUTE = "/v1/dnd/dpr"
CPU = "process_cpu_seconds_total"
HEAVY_FIGHT = {
    "rounds": 20,
    "attacks": [{"toHit": 9, "damage": "20d6", "count": 20, "vex": True}],
    "riders": [{"damage": "5d8", "uses": 20}] * 4,
}
HEAVY_ENCOUNTER = {
    "party": [{"character": {"class": "Fighter", "level": 20}, "count": 20}],
    "monsters": [{"monster": "Ancient Red Dragon", "count": 20}],
    "fights": 100000,
}
HEAVY_SEARCH = {
    "rules": 2024,
    "rounds": 20,
    "character": {"class": "Paladin", "level": 20, "smite": True},
}
HEAVY_CONQUEST = {"defender": {"troops": 10**7, "tiles": 10**7}, "frontWidth": 1}
USUAL_TEAM = [{"species": "Kingambit", "set": "usual"}] * 6

# What is passed, the request, the status that refuses it, and the CPU seconds that it may take.
LIMITS = [
    ("body", DPR_ROUTE, b" " * (8 << 20), 413, 0.1),
    ("batch body", "/v1/batch", b" " * (8 << 20), 413, 0.1),
    (
        "batch entries",
        "/v1/batch",
        {"requests": [{"route": DPR_ROUTE, "request": DPR}] * 1001},
        422,
        0.1,
    ),
    ("nesting", DPR_ROUTE, b"[" * 60000, 400, 0.1),
    ("memory", "/v1/batch", b"[" + b"{}," * 349000 + b"{}]", 413, 0.1),
    ("errors", DPR_ROUTE, {f"k{number}": 0 for number in range(5000)}, 422, 0.1),
    ("name length", DPR_ROUTE, DPR | {"target": {"monster": "x" * 60000}}, 422, 0.1),
    ("expression length", "/v1/dnd/dice", {"expression": "1+" * 30000}, 422, 0.1),
    ("dice span", "/v1/dnd/dice", {"expression": "100d1000*100d1000"}, 422, 0.1),
    ("sets in a paste", "/v1/pokemon/teams/parse", {"paste": "Mew\n\n" * 9000}, 422, 0.1),
    ("replay body", "/v1/pokemon/replay", b" " * (8 << 20), 413, 0.1),
    ("games in a match", "/v1/pokemon/replay", {"log": ["|gen|9"] * 9000}, 422, 0.1),
    ("a team for threats", "/v1/pokemon/threats", {"team": USUAL_TEAM * 200}, 422, 0.1),
    ("Speed tiers", "/v1/pokemon/speeds", {"opponents": ["Mew"] * 9000}, 422, 0.1),
    ("a spell's targets", "/v1/dnd/spell", {"spell": "Fireball", "targets": 10**6}, 422, 0.1),
    ("a monster's rounds", "/v1/dnd/monster", {"monster": "Kraken", "rounds": 10**6}, 422, 0.1),
    ("ports", "/v1/openfront/economy", {"ports": [1] * 9000}, 422, 0.1),
    ("work", DPR_ROUTE, HEAVY_FIGHT, 422, 0.5),
    ("an encounter's work", "/v1/dnd/encounter", HEAVY_ENCOUNTER, 422, 0.5),
    ("a search's work", "/v1/dnd/optimize", HEAVY_SEARCH, 422, 0.5),
    ("a conquest's work", "/v1/openfront/conquest", HEAVY_CONQUEST, 422, 0.5),
    (
        "a batch's work",
        "/v1/batch",
        {"requests": [{"route": LONG_ROUTE, "request": LONG}] * 1000},
        200,
        0.5,
    ),
    ("an MCP message", "/mcp", b" " * (8 << 20), 413, 0.1),
    ("an MCP message's memory", "/mcp", b"[" + b"{}," * 349000 + b"{}]", 413, 0.1),
    (
        "an MCP list's work",
        "/mcp",
        [tool_call("calculate", route=LONG_ROUTE, request=LONG)] * 1000,
        200,
        0.5,
    ),
]


class Refusals(Test):
    def test_each_limit_under_a_cap_on_memory_and_time(self):
        with Server("--threads", 2, "--workers", 2) as server:
            resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (256 << 20,) * 2)
            resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (30, 30))
            for name, route, body, status, allowed in LIMITS:
                costs = []
                for _ in range(3):
                    before = server.metric(CPU)
                    reply = server.post(route, body)
                    costs.append(server.metric(CPU) - before)
                with self.subTest(limit=name):
                    print(f"\n{name}: {min(costs) * 1000:.1f} ms", end="")
                    self.assertEqual(reply.status, status, reply.body[:300])
                    self.assertIn(b'"title":', reply.body)
                    if name.endswith("work"):
                        self.assertIn(b'"tooCostly"', reply.body)
                    self.assertLess(min(costs), allowed)
