"""Starting and stopping."""
import re
import signal

from harness import (DPR, LONG, LONG_ROUTE, PATIENCE, Server, Test, posting, read_reply, run,
                     wait_until)


def begin_request(server, route, request):
    """Send all but the last byte, and return the socket and that byte."""
    data = posting(route, request)
    connection = server.connect()
    connection.sendall(data[:-1])
    return connection, data[-1:]


def wait_for_requests(server, count):
    # The request for the metrics is in flight too.
    wait_until(lambda: server.metric("reckoner_requests_in_flight") == count + 1, "the requests")


class Lifecycle(Test):
    def test_sigterm_finishes_the_requests_in_flight(self):
        with Server("--shutdown-timeout", PATIENCE) as server:
            begun = [
                begin_request(server, "/v1/dnd/dpr", DPR),
                begin_request(server, LONG_ROUTE, LONG),
            ]
            wait_for_requests(server, 2)
            server.process.send_signal(signal.SIGTERM)
            wait_until(lambda: server.get("/readyz").status == 503, "readiness to fail")
            self.assertEqual(server.get("/healthz").status, 200)
            for connection, rest in begun:
                with connection:
                    connection.sendall(rest)
                    reply = read_reply(connection)
                self.assertEqual((reply.status, reply.headers["Connection"]), (200, "close"))
            self.assertEqual(server.process.wait(PATIENCE), 0)

    def test_a_stalled_request_does_not_hold_up_the_end(self):
        with Server("--shutdown-timeout", 0) as server:
            connection, _ = begin_request(server, "/v1/dnd/dpr", DPR)
            with connection:
                wait_for_requests(server, 1)
                server.process.send_signal(signal.SIGTERM)
                self.assertEqual(server.process.wait(PATIENCE), 0)

    def test_stopping_with_a_queue_answers_each_job(self):
        with Server("--shutdown-timeout", 0, "--workers", 1) as server:
            connections = self.queue_heavy(server, 50)
            server.process.send_signal(signal.SIGINT)
            statuses = [read_reply(connection).status for connection in connections]
            self.assertEqual(server.process.wait(PATIENCE), 0)
        self.assertGreater(statuses.count(503), 25)
        self.assertEqual(statuses.count(200) + statuses.count(503), 50)

    def test_a_mistyped_variable_is_named_and_its_value_is_not(self):
        variables = {"RECKONER_DATABASE": "a", "RECKONER_SLACK_SECRET": "hush", "reckoner_db": "b"}
        with Server(env=variables | {"RECKONER_MAX_BODY": "1M"}) as server:
            messages = server.messages.read_text()
        self.assertEqual(set(re.findall(r"(\S+) is not a setting", messages)), set(variables))
        self.assertNotIn("hush", messages)

    def test_the_delay_serves_on_while_readiness_fails(self):
        with Server("--shutdown-delay", 3) as server:
            self.assertEqual(server.get("/readyz").status, 200)
            server.process.send_signal(signal.SIGTERM)
            wait_until(lambda: server.get("/readyz").status == 503, "readiness to fail")
            self.assertEqual(server.post(LONG_ROUTE, LONG).status, 200)

    def test_a_port_in_use_is_a_refusal(self):
        with Server() as server:
            result = run("serve", "--listen", f"127.0.0.1:{server.port}")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Address already in use", result.stderr)
