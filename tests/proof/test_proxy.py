"""deploy/nginx.conf, in real nginx, over two replicas."""
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import DPR, LONG, LONG_ROUTE, ROOT, Server, Test, send, wait_until
from load import IS_SHORT, under_load

ROUTE = "/v1/dnd/dpr"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Proxy(Test):
    def start(self, rate):
        """Start nginx with the deployed file, changed only in its addresses, folder and rate."""
        self.replicas = [Server("--access-log", "off") for _ in range(2)]
        self.addCleanup(lambda: [replica.stop() for replica in self.replicas])
        folder = tempfile.mkdtemp()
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
        ]:
            self.assertIn(old, text)
            text = text.replace(old, new)
        Path(folder, "nginx.conf").write_text(text)
        nginx = subprocess.Popen(
            ["/usr/sbin/nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf", "-g", "daemon off;"],
            stderr=subprocess.DEVNULL,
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

    def test_what_nginx_refuses_is_a_problem_too(self):
        self.start("1r/s")
        reply = send(self.port, "POST", ROUTE, DPR, {"X-Request-Id": "through"})
        self.assertEqual((reply.status, reply.headers["X-Request-Id"]), (200, "through"))
        self.assert_problem(send(self.port, "POST", "/v1/batch", b" " * (1 << 20) + b"{}"), 413)
        for replica in self.replicas:
            replica.process.terminate()
            replica.process.wait()
        self.assert_problem(send(self.port, "POST", ROUTE, DPR), 503)
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(lambda _: send(self.port, "GET", "/healthz"), range(400)))
        limited = next(reply for reply in replies if reply.status == 429)
        self.assert_problem(limited, 429)
        self.assertEqual(limited.headers["Retry-After"], "1")
        self.assertEqual(limited.headers["Access-Control-Allow-Origin"], "*")
