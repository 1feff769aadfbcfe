"""Many requests, and many bad clients."""
import json
import random
import socket
import struct
from collections import Counter

from harness import DPR, LONG, LONG_ROUTE, Server, Test, posting, read_cases, wait_until
from load import IS_SHORT, limit_files, under_load

AT_ONCE = 20
MEMORY = "process_resident_memory_bytes"


def read_status(stream):
    status = int(stream.readline().split()[1])
    length = 0
    while (line := stream.readline()) != b"\r\n":
        if line.startswith(b"Content-Length:"):
            length = int(line.split()[1])
    stream.read(length)
    return status


def mixed_requests(server, chance):
    """Every quick good case, each route's first, a few slow ones, and a bad one for each nine."""
    good = []
    routes = set()
    slow = 0
    for case in read_cases():
        if "request" in case and case.get("status", 200) == 200:
            server.post(case["route"], case["request"])
            was_slow, slow = slow, server.metric("reckoner_worker_jobs_total")
            if slow == was_slow or case["route"] not in routes or chance.random() < 0.03:
                routes.add(case["route"])
                good.append((case["route"], json.dumps(case["request"]).encode()))
    spoilers = [
        lambda body: body[:-1],
        lambda body: b'{"unknown":1,' + body[1:],
        lambda body: body.replace(b'"', b"\xff", 1) + b"]",
        lambda body: b"[" * 40 + body,
    ]
    bad = [
        (route, chance.choice(spoilers)(body))
        for route, body in chance.sample(good, len(good) // 9)
    ]
    return [posting(*request) for request in good + bad]


class Endurance(Test):
    def test_memory_stays_flat(self):
        count = 50000 if IS_SHORT else 1000000
        chance = random.Random(1)
        statuses = Counter()
        sizes = []
        with Server("--access-log", "off") as server:
            requests = mixed_requests(server, chance)
            with server.connect() as connection, connection.makefile("rb") as stream:
                for sent in range(AT_ONCE, count + 1, AT_ONCE):
                    connection.sendall(b"".join(chance.choices(requests, k=AT_ONCE)))
                    statuses.update(read_status(stream) for _ in range(AT_ONCE))
                    if sent % (count // 10) == 0:
                        sizes.append(round(server.metric(MEMORY) / 2**20, 1))
        print(f"\n{count} requests: {dict(statuses)}; MiB after each tenth: {sizes}")
        self.assertEqual(set(statuses), {200, 400, 422})
        self.assertAlmostEqual(statuses[200] / count, 0.9, delta=0.01)
        self.assertLess(min(sizes[-3:]) - max(sizes[:3]), 1)

    def test_bad_clients_leave_others_served(self):
        limit_files(None)
        request = posting(LONG_ROUTE, json.dumps(LONG).encode())
        with Server("--access-log", "off", "--idle-timeout", 20) as server:
            with under_load(server.port, [("/v1/dnd/dpr", DPR)], clients=2) as outcomes:
                idle = [server.connect() for _ in range(2000)]
                slow = [server.connect() for _ in range(200)]
                wait_until(lambda: server.metric("reckoner_connections") >= 2200, "the connections")
                for offset in range(len(request) - 1):
                    for connection in slow:
                        connection.sendall(request[offset : offset + 1])
                for number in range(200):
                    with server.connect() as dropped:
                        dropped.setsockopt(
                            socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
                        )
                        dropped.sendall(
                            request if number % 20 == 0 else request[: number % len(request)]
                        )
                before = outcomes[200]
                wait_until(lambda: outcomes[200] > before + 500, "others to be served")
                for connection in idle + slow:
                    connection.close()
            self.assertEqual(set(outcomes), {200})
            wait_until(lambda: server.metric("reckoner_connections") < 5, "the connections to end")

    def test_overload_is_503_and_then_recovers(self):
        with Server("--access-log", "off", "--workers", 2, "--max-queue", 4) as server:
            with under_load(server.port, [(LONG_ROUTE, LONG)], clients=12) as outcomes:
                wait_until(lambda: outcomes[503] > 100 and outcomes[200] > 2, "overload")
                self.assertEqual(server.post("/v1/dnd/dpr", DPR).status, 200)
            self.assertEqual(set(outcomes), {200, 503})
            self.assertEqual(server.post(LONG_ROUTE, LONG).status, 200)
