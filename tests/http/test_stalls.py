"""No client can exhaust the server or make others wait, and nor can a reader of its log."""
import os
import socket
import struct
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from harness import (DPR, HEAVY, HEAVY_ROUTE, LARGE_BATCH, LONG, LONG_ROUTE, Server, Test, posting,
                     read_reply, send, wait_until)

MIB = 1 << 20
BYTES = "reckoner_bytes_in_flight"
JOBS = "reckoner_worker_jobs_in_flight"
DROPPED = "reckoner_requests_dropped_total"
UPLOAD = posting("/v1/batch", b'{"requests":[]}'.ljust(1000000))
SOLVE = {"pokemon": "Mew", "goals": [{"kind": "outspeed", "target": "Pikachu"}]}


def serve(*arguments, **options):
    return Server("--threads", 2, "--workers", 1, "--shutdown-timeout", 0, *arguments, **options)


class Bytes(Test):
    def test_uploads_past_the_cap_get_503_and_small_requests_go_on(self):
        with serve() as server:
            uploads = [self.begin(server, UPLOAD[:-1]) for _ in range(60)]
            wait_until(lambda: server.metric(BYTES) > 24 * MIB, "the uploads")
            self.assertLessEqual(server.metric(BYTES), 32 * MIB)
            self.assertEqual(server.get("/v1/dnd/monsters").status, 200)
            replies = []
            for connection in uploads:
                connection.sendall(UPLOAD[-1:])
                replies.append(read_reply(connection))
            self.assertEqual({reply.status for reply in replies}, {200, 503})
            refused = next(reply for reply in replies if reply.status == 503)
            self.assertIn("bytes in flight", self.assert_problem(refused, 503)["detail"])
            self.assertEqual(refused.headers["Retry-After"], "1")
            wait_until(lambda: server.metric(BYTES) == 0, "the bytes to be freed")

    def test_unread_replies_fill_the_cap_and_then_give_way(self):
        with serve("--body-timeout", 5, "--queue-timeout", 600) as server:
            def is_refused():
                return b" 503 " in self.begin(server, posting("/v1/batch", LARGE_BATCH)).recv(20)

            wait_until(is_refused, "the cap")
            self.assertLessEqual(server.metric(BYTES), 32 * MIB)
            wait_until(lambda: server.post("/v1/batch", LARGE_BATCH).status == 200, "room")

    def test_the_largest_reply_fits_any_cap(self):
        with serve("--max-in-flight", "1M") as server:
            self.assertGreater(len(server.post("/v1/batch", LARGE_BATCH).body), 4 * MIB)

    def test_a_close_in_mid_body_frees_it(self):
        with serve("--idle-timeout", 600, "--body-timeout", 600) as server:
            for _ in range(50):
                self.begin(server, UPLOAD[:900000]).close()
            wait_until(lambda: server.metric(DROPPED) == 50, "the uploads to be dropped")
            wait_until(lambda: server.metric(BYTES) == 0, "the bytes to be freed")

    def test_silence_in_mid_request_is_cut_at_the_body_timeout(self):
        with serve("--idle-timeout", 600, "--body-timeout", 1) as server:
            for connection in [self.begin(server, UPLOAD[:length]) for length in (30, 5000)]:
                self.assertEqual(connection.recv(1), b"")

    def test_a_connection_at_rest_outlasts_the_body_timeout(self):
        with serve("--body-timeout", 1) as server:
            request = posting("/v1/dnd/dpr", DPR)
            connection = self.begin(server, request)
            self.assertEqual(read_reply(connection).status, 200)
            time.sleep(1.5)
            connection.sendall(request)
            self.assertEqual(read_reply(connection).status, 200)


class Places(Test):
    def test_idle_connections_do_not_shut_out_the_probes(self):
        with serve("--metrics-listen", "127.0.0.1:0", "--idle-timeout", 600) as server:
            port = server.port_of("metrics")
            for _ in range(200):
                self.addCleanup(socket.create_connection(("127.0.0.1", port)).close)
            self.assertEqual(send(port, "GET", "/healthz").status, 200)

    def test_the_longest_silent_connection_makes_way(self):
        with serve("--max-connections", 8, "--idle-timeout", 600) as server:
            first = self.begin(server, posting("/v1/dnd/dpr", DPR))
            read_reply(first)
            for _ in range(16):
                self.begin(server, b"")
            self.assertEqual(server.get("/healthz").status, 200)
            self.assertEqual(first.recv(1), b"")


class Queue(Test):
    def test_a_short_job_goes_before_heavy_ones(self):
        with serve("--queue-timeout", 600) as server:
            self.queue_heavy(server, 40)
            self.assertEqual(server.post("/v1/pokemon/solve", SOLVE).status, 200)
            self.assertGreater(server.metric(JOBS), 20)

    def test_a_short_job_does_not_wait_for_each_batch_to_be_tried(self):
        gradual = {"requests": [{"route": LONG_ROUTE, "request": LONG}] * 100}
        with serve("--max-queue", 40, "--queue-timeout", 600) as server:
            for _ in range(60):
                self.begin(server, posting("/v1/batch", gradual))
            wait_until(lambda: server.metric("reckoner_worker_jobs_total") == 60, "a full queue")
            before = server.metric("reckoner_work_units_total")
            self.assertEqual(server.post("/v1/pokemon/solve", SOLVE).status, 200)
            self.assertLess(server.metric("reckoner_work_units_total") - before, 1e9)

    def test_a_short_job_takes_a_heavy_ones_place_in_a_full_queue(self):
        with serve("--max-queue", 8, "--queue-timeout", 600) as server:
            self.queue_heavy(server, 8)
            self.assertEqual(server.post("/v1/pokemon/solve", SOLVE).status, 200)
            self.queue_heavy(server, 3)
            self.assertEqual(server.post("/v1/pokemon/solve", SOLVE).status, 200)

    def queue_charts(self, server, line, count):
        request = f"GET /v1/chart.png?{urlencode({'q': line})} HTTP/1.1\r\nHost: a\r\n\r\n"
        handed = server.metric("reckoner_worker_jobs_total")
        for _ in range(count):
            self.begin(server, request.encode())
        wait_until(lambda: server.metric("reckoner_worker_jobs_total") == handed + count, "charts")

    def test_charts_do_not_shut_out_short_jobs(self):
        with serve("--max-queue", 400, "--queue-timeout", 600) as server:
            self.queue_charts(server, "100d100", 300)
            self.assertEqual(server.post("/v1/pokemon/solve", SOLVE).status, 200)
            self.assertGreater(server.metric(JOBS), 100)

    def test_heavy_charts_do_not_shut_out_heavy_jobs(self):
        with serve("--queue-timeout", 600) as server:
            self.queue_charts(server, HEAVY["expression"], 40)
            self.assertEqual(server.post(HEAVY_ROUTE, HEAVY).status, 200)
            self.assertGreater(server.metric(JOBS), 20)

    def test_a_job_that_cannot_start_in_time_gets_503(self):
        with serve("--queue-timeout", 1) as server:
            replies = [read_reply(connection) for connection in self.queue_heavy(server, 60)]
        self.assertEqual({reply.status for reply in replies}, {200, 503})
        self.assertIn("in time", self.assert_problem(replies[-1], 503)["detail"])

    def test_jobs_are_dropped_after_a_reset(self):
        with serve("--queue-timeout", 600) as server:
            for connection in self.queue_heavy(server, 40):
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                connection.close()
            wait_until(lambda: server.metric(DROPPED) > 20, "the jobs to be dropped")

    def test_jobs_go_last_after_a_close(self):
        with serve("--queue-timeout", 600) as server:
            for connection in self.queue_heavy(server, 40):
                connection.close()
            self.assertEqual(server.post(HEAVY_ROUTE, HEAVY).status, 200)
            self.assertGreater(server.metric(JOBS), 20)

    def test_a_half_close_is_still_answered(self):
        with serve("--queue-timeout", 600) as server:
            connections = self.queue_heavy(server, 3)
            connections.append(self.begin(server, posting("/v1/dnd/dpr", DPR)))
            for connection in connections:
                connection.shutdown(socket.SHUT_WR)
            self.assertEqual([read_reply(each).status for each in connections], [200] * 4)


class Log(Test):
    def test_lines_that_nobody_reads_are_dropped_and_counted(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        with serve(stdout=writing) as server:
            with closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as connection:
                for _ in range(6000):
                    connection.request("GET", "/healthz/" + "x" * 200, None,
                                       {"X-Request-Id": "x" * 128})
                    connection.getresponse().read()
            self.assertGreater(server.metric("reckoner_log_lines_dropped_total"), 0)
        self.assertTrue(os.read(reading, MIB).endswith(b"}\n"))
