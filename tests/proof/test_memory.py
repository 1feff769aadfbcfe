"""Whatever clients do, the shipped settings stay under the manifests' limit on memory."""
import re
from pathlib import Path

from harness import DPR, LARGE_BATCH, Server, Test, posting, read_reply, wait_until
from load import limit_files

LIMIT = 256
UPLOAD = posting("/v1/batch", b'{"requests":[]}'.ljust(1000000))
UNREAD = posting("/v1/batch", LARGE_BATCH)
# Parsing it takes all that one request may have.
GREEDY = posting("/v1/batch", b"[" + b"{}," * 349000 + b"{}]")


class Memory(Test):
    def setUp(self):
        limit_files(None)
        self.server = Server("--threads", 2, "--workers", 1, "--shutdown-timeout", 0)
        self.addCleanup(self.server.stop)

    def mebibytes(self, measure):
        status = Path(f"/proc/{self.server.process.pid}/status").read_text()
        return int(re.search(measure + r":\s+(\d+) kB", status)[1]) / 1024

    def check_peak(self):
        self.assertEqual(self.server.post("/v1/dnd/dpr", DPR).status, 200)
        print(f"\n{self.id()}: peak {self.mebibytes('VmHWM'):.0f} MiB")
        self.assertLess(self.mebibytes("VmHWM"), LIMIT)

    def leave_unread(self, request, count):
        connections = [self.begin(self.server, request) for _ in range(count)]
        for connection in connections:
            connection.recv(1)
        return connections

    def test_unread_replies(self):
        self.leave_unread(UNREAD, 40)
        self.check_peak()

    def test_unfinished_uploads(self):
        for _ in range(300):
            self.begin(self.server, UPLOAD[:-1])
        self.check_peak()

    def test_abandoned_uploads(self):
        at_rest = self.mebibytes("VmRSS")
        for _ in range(150):
            self.begin(self.server, UPLOAD[:900000]).close()
        wait_until(lambda: self.mebibytes("VmRSS") < at_rest + 16, "memory to be freed", 10)
        self.check_peak()

    def test_everything_at_once(self):
        """Every place is taken by a used connection; then the cap and the worker fill, by turns."""
        small = posting("/v1/dnd/dpr?" + "x" * 2000, b" " * 2000)
        for _ in range(2800):
            connection = self.begin(self.server, small)
            read_reply(connection)
            connection.sendall(small[:-1])
        for size in (1000000, 200000, 1000000):
            upload = posting("/v1/batch", b" " * size)
            held = [self.begin(self.server, upload[:-1]) for _ in range(26000000 // size)]
            held += self.leave_unread(GREEDY, 3)
            for connection in held:
                connection.close()
            held = self.leave_unread(UNREAD, 6) + self.leave_unread(GREEDY, 3)
            for connection in held:
                connection.close()
        self.check_peak()
