"""Starts the program that RECKONER names on a free loopback port, and talks to it."""
import http.client
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("RECKONER", ROOT / "build/reckoner")).resolve())
PATIENCE = 60

DPR = {"target": {"ac": 15}, "attacks": [{"toHit": 7, "damage": "2d6+5", "count": 2}]}
# Tens of milliseconds of work, so it runs on a worker.
LONG_ROUTE = "/v1/openfront/battle"
LONG = {
    "troopUnits": "internal",
    "attacker": {"troops": 10**9},
    "targetTiles": 100000,
    "defender": {"troops": 10**6, "tiles": 10**6},
}
# A fifth of a second, nearly all that one request may take.
HEAVY_ROUTE = "/v1/dnd/dice"
HEAVY = {"expression": "(d1000*50+d50)/d1000"}
# Its reply is near the limit of 8 MiB.
LARGE_BATCH = {"requests": [{"route": "/v1/pokemon/species?limit=2000"}] * 60}


def environment(variables=None):
    """The caller's environment without its own settings for the program."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("RECKONER_")}
    return kept | (variables or {})


def run(*arguments, stdin="", env=None, **options):
    """Run one command of the program to its end."""
    return subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment(env),
        timeout=PATIENCE,
        **options,
    )


def wait_until(condition, what, patience=PATIENCE):
    """Return the first true value of `condition`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.01)
    return value


class Reply:
    def __init__(self, response):
        self.status = response.status
        self.headers = response.headers
        self.body = response.read()

    @property
    def json(self):
        return json.loads(self.body)


def read_reply(connection):
    """Read one reply from a bare socket."""
    response = http.client.HTTPResponse(connection)
    response.begin()
    return Reply(response)


def posting(route, body):
    """The bytes of a POST; a body that is not bytes is sent as JSON."""
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    head = f"POST {route} HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def send(port, method, path, body=None, headers=None):
    """One request on a connection of its own; a body that is not bytes is sent as JSON."""
    if isinstance(body, (dict, list)):
        body = json.dumps(body).encode()
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request(method, path, body, headers or {})
        return Reply(connection.getresponse())
    finally:
        connection.close()


class Server:
    """A running server. Leaving its `with` block stops it, and checks that it ended well."""

    def __init__(self, *arguments, env=None, listen="127.0.0.1:0", stdout=None):
        self.folder = tempfile.TemporaryDirectory()
        self.output = Path(self.folder.name, "output")
        self.messages = Path(self.folder.name, "messages")
        command = [
            PROGRAM,
            "serve",
            *(["--listen", listen] if listen else []),
            *map(str, arguments),
        ]
        with self.output.open("w") as output, self.messages.open("w") as messages:
            self.process = subprocess.Popen(
                command, stdout=stdout or output, stderr=messages, env=environment(env)
            )
        self.port = self.port_of("listening")

    def port_of(self, what):
        def announced():
            text = self.messages.read_text()
            assert self.process.poll() is None, f"the server ended: {text}"
            return re.search(what + r" on http://\S+:(\d+)\n", text)

        return int(wait_until(announced, "the server to start")[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        messages = self.messages.read_text()
        self.folder.cleanup()
        assert status == 0, f"the server ended with {status}: {messages}"

    def request(self, method, path, body=None, headers=None):
        return send(self.port, method, path, body, headers)

    def get(self, path, headers=None):
        return self.request("GET", path, None, headers)

    def post(self, path, body, headers=None):
        return self.request("POST", path, body, headers)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)

    def send_raw(self, data):
        with self.connect() as connection:
            connection.sendall(data)
            return read_reply(connection)

    def metric(self, name):
        """The value of one line of /metrics, labels and all; 0 if it is not there."""
        match = re.search(f"^{re.escape(name)} (\\S+)$", self.get("/metrics").body.decode(), re.M)
        return float(match[1]) if match else 0

    def log_entry(self, request_id):
        def find():
            entries = map(json.loads, self.output.read_text().split("\n")[:-1])
            return next((entry for entry in entries if entry["requestId"] == request_id), None)

        return wait_until(find, "a line of the access log")


class Test(unittest.TestCase):
    def begin(self, server, data):
        """Send bytes on a connection that stays open until the test ends."""
        connection = server.connect()
        self.addCleanup(connection.close)
        connection.sendall(data)
        return connection

    def queue_heavy(self, server, count):
        """Return the connections of that many heavy jobs, once the workers have them all."""
        handed = server.metric("reckoner_worker_jobs_total")
        connections = [self.begin(server, posting(HEAVY_ROUTE, HEAVY)) for _ in range(count)]
        wait_until(lambda: server.metric("reckoner_worker_jobs_total") == handed + count, "a queue")
        return connections

    def assert_problem(self, reply, status, code=None, pointer=None):
        self.assertEqual(reply.status, status, reply.body[:500])
        self.assertEqual(reply.headers["Content-Type"], "application/problem+json")
        problem = reply.json
        self.assertEqual(problem["status"], status)
        self.assertTrue(problem["type"] and problem["title"] and problem["detail"])
        if code:
            self.assertEqual(problem["errors"][0]["code"], code)
        if pointer is not None:
            self.assertEqual(problem["errors"][0]["pointer"], pointer)
        return problem


class ServerTest(Test):
    """Tests that share one server, started with `arguments` and `variables`."""

    arguments = ()
    variables = None

    @classmethod
    def setUpClass(cls):
        cls.server = Server(*cls.arguments, env=cls.variables)
        cls.addClassCleanup(cls.server.stop)


class DataTest(Test):
    """Tests with a folder of their own, and a database in it."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.database = self.folder / "own.sqlite"

    def data(self, command, *arguments, status=0):
        result = run("data", command, "--db", self.database, *arguments)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def write(self, document, name="data.json"):
        path = self.folder / name
        path.write_text(json.dumps(document))
        return path

    def export(self):
        return json.loads(self.data("export").stdout)

    def record(self, kind, name):
        """What the reference route of a kind gives with the database."""
        result = run("call", "--db", self.database, f"{kind.route}/{name}")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return json.loads(result.stdout)

    def execute(self, sql):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            connection.executescript(sql)


def read_cases():
    """Every case of tests/cases."""
    for path in sorted((ROOT / "tests/cases").glob("*.jsonl")):
        yield from map(json.loads, path.read_text(encoding="utf-8").rstrip("\n").split("\n"))
