"""deploy/nginx.conf, in real nginx, over two replicas."""
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from harness import (DPR, LARGE_BATCH, LONG, LONG_ROUTE, ROOT, Server, Test, posting, send,
                     wait_until)
from load import IS_SHORT, limit_files, under_load
from mcp_messages import headers_of, modern, tool_call

ROUTE = "/v1/dnd/dpr"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def bytes_in_open_files(process, folder):
    """Of the files under `folder` that a process's children hold, as nginx unlinks them at once."""
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    links = [link for child in children for link in Path(f"/proc/{child}/fd").iterdir()]
    total = 0
    for link in links:
        with suppress(FileNotFoundError):
            total += link.stat().st_size if link.readlink().is_relative_to(folder) else 0
    return total


class Proxy(Test):
    def start(self, rate, workers="auto"):
        """Start nginx with the deployed file, changed only in its addresses, folder and numbers."""
        self.replicas = [Server("--access-log", "off") for _ in range(2)]
        self.addCleanup(lambda: [replica.stop() for replica in self.replicas])
        folder = self.folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        Path(folder).chmod(0o755)
        self.port = free_port()
        text = (ROOT / "deploy/nginx.conf").read_text()
        for old, new in [
            ("/tmp/", folder + "/"),
            ("listen 8080", f"listen 127.0.0.1:{self.port}"),
            ("reckoner-a:8080", f"127.0.0.1:{self.replicas[0].port}"),
            ("reckoner-b:8080", f"127.0.0.1:{self.replicas[1].port}"),
            ("rate=100r/s", f"rate={rate}"),
            ("worker_processes auto", f"worker_processes {workers}"),
        ]:
            self.assertIn(old, text)
            text = text.replace(old, new)
        Path(folder, "nginx.conf").write_text(text)
        nginx = self.nginx = subprocess.Popen(
            ["/usr/sbin/nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf", "-g", "daemon off;"],
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: limit_files(1024),
        )
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)
        wait_until(lambda: is_open(self.port), "nginx")

    def test_no_request_fails_while_each_replica_restarts(self):
        self.start("100000r/s")
        restarts = 4 if IS_SHORT else 40
        with under_load(self.port, [(ROUTE, DPR)] * 50 + [(LONG_ROUTE, LONG)]) as outcomes:
            for turn in range(restarts):
                old = self.replicas[turn % 2]
                old.stop()
                new = self.replicas[turn % 2] = Server(
                    "--access-log", "off", listen=f"127.0.0.1:{old.port}"
                )
                counted = f'reckoner_requests_total{{method="POST",route="{ROUTE}",status="200"}}'
                wait_until(lambda: new.metric(counted) > 100, "load on the new replica")
        print(f"\n{restarts} restarts behind nginx: {dict(outcomes)}")
        self.assertEqual(set(outcomes), {200})

    def test_an_assistant_is_let_through_with_its_headers(self):
        self.start("100r/s")
        message = modern(tool_call("calculate", route=ROUTE, request=DPR))
        reply = send(self.port, "POST", "/mcp", message, headers_of(message))
        self.assertEqual(reply.json["result"]["structuredContent"]["dpr"], 16.3)
        foreign = headers_of(message) | {"Origin": "https://other.example"}
        self.assert_problem(send(self.port, "POST", "/mcp", message, foreign), 403)

    def test_what_nginx_refuses_is_a_problem_too(self):
        self.start("1r/s")
        reply = send(self.port, "POST", ROUTE, DPR, {"X-Request-Id": "through"})
        self.assertEqual((reply.status, reply.headers["X-Request-Id"]), (200, "through"))
        self.assert_problem(send(self.port, "POST", "/v1/batch", b" " * (1 << 20) + b"{}"), 413)
        for replica in self.replicas:
            replica.process.terminate()
            replica.process.wait()
        unavailable = send(self.port, "POST", ROUTE, DPR)
        self.assert_problem(unavailable, 503)
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(lambda _: send(self.port, "GET", "/healthz"), range(400)))
        limited = next(reply for reply in replies if reply.status == 429)
        self.assert_problem(limited, 429)
        for reply in (limited, unavailable):
            self.assertEqual(reply.headers["Retry-After"], "1")
            self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "*")
            self.assertEqual(reply.headers["Access-Control-Expose-Headers"], "Retry-After")

    def test_metrics_are_not_public(self):
        self.start("100r/s")
        for path in ["/metrics", "/metrics/", "/metrics?a", "/%6detrics", "http://a/metrics"]:
            self.assert_problem(send(self.port, "GET", path), 404)

    def test_a_304_varies_as_its_200_does(self):
        self.start("100r/s")
        headers = {"Accept-Encoding": "gzip"}
        full = send(self.port, "GET", "/v1/dnd/monsters", None, headers)
        headers["If-None-Match"] = full.headers["ETag"]
        kept = send(self.port, "GET", "/v1/dnd/monsters", None, headers)
        self.assertEqual((full.status, kept.status), (200, 304))
        for reply in (full, kept):
            self.assertEqual(reply.headers.get_all("Vary"), ["Accept-Encoding"])

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=5)
        self.addCleanup(connection.close)
        return connection

    def test_more_idle_connections_than_docker_allows_files(self):
        limit_files(None)
        self.start("100r/s", workers=1)
        for _ in range(1100):
            self.connect()
        # Well before nginx closes the idle ones, after ten seconds.
        connection = self.connect()
        connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        self.assertIn(b"200 OK", connection.recv(100))

    def test_unread_replies_take_no_files(self):
        self.start("100r/s")
        unread = [self.connect() for _ in range(8 if IS_SHORT else 80)]
        for connection in unread:
            connection.settimeout(60)
            connection.sendall(posting("/v1/batch", LARGE_BATCH))
        for connection in unread:
            connection.recv(1)
        self.assertEqual(send(self.port, "POST", ROUTE, DPR).status, 200)
        self.assertEqual(bytes_in_open_files(self.nginx, self.folder), 0)
