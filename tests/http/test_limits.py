"""Each limit gives its refusal, and the server goes on."""
import json
import time
from concurrent.futures import ThreadPoolExecutor

from harness import DPR, LONG, LONG_ROUTE, Server, ServerTest, Test, wait_until

ROUTE = "/v1/dnd/dpr"
ENTRY = {"route": ROUTE, "request": DPR}


def statuses(reply):
    return [result["status"] for result in reply.json["results"]]


class Defaults(ServerTest):
    def tearDown(self):
        self.assertEqual(self.server.post(ROUTE, DPR).json["dpr"], 16.3)

    def test_a_body_may_be_64_kib_and_no_more(self):
        body = json.dumps(DPR).encode()
        self.assertEqual(self.server.post(ROUTE, body.ljust(65536)).status, 200)
        for size in [65537, 5 << 20]:
            self.assert_problem(self.server.post(ROUTE, body.ljust(size)), 413)
        self.assert_problem(self.server.post(ROUTE, iter([b" " * 4096] * 100)), 413)

    def test_a_declared_size_is_refused_before_it_is_sent(self):
        for headers in [
            b"Content-Length: 70000\r\nExpect: 100-continue",
            b"Content-Length: 9999999999",
        ]:
            request = b"POST /v1/dnd/dpr HTTP/1.1\r\nHost: a\r\n" + headers + b"\r\n\r\n"
            self.assert_problem(self.server.send_raw(request), 413)

    def test_a_batch_may_hold_1000_entries_and_1_mib(self):
        self.assertEqual(
            statuses(self.server.post("/v1/batch", {"requests": [ENTRY] * 1000})), [200] * 1000
        )
        self.assert_problem(
            self.server.post("/v1/batch", {"requests": [ENTRY] * 1001}),
            422,
            "outOfRange",
            "/requests",
        )
        self.assert_problem(self.server.post("/v1/batch", b"{}".ljust((1 << 20) + 1)), 413)

    def test_a_batch_of_1000_pastes_is_within_the_budget(self):
        paste = "Garchomp\n- Earthquake"
        entry = {"route": "/v1/pokemon/matrix", "request": {"team": paste, "opponents": paste}}
        self.assertEqual(
            statuses(self.server.post("/v1/batch", {"requests": [entry] * 1000})), [200] * 1000
        )

    def test_a_full_matrix_of_long_fights_is_answered(self):
        moves = ["Bullet Seed", "Scale Shot", "Population Bomb", "Hard Press"]
        team = [{"species": "Blissey", "item": "Sitrus Berry", "moves": moves}] * 24
        reply = self.server.post("/v1/pokemon/matrix", {"team": team, "opponents": team})
        self.assertEqual(reply.status, 200)

    def test_a_body_that_fills_the_memory(self):
        self.assert_problem(self.server.post("/v1/batch", b"[" + b"{}," * 349000 + b"{}]"), 413)

    def test_twenty_errors_at_most(self):
        reply = self.server.post(ROUTE, {f"key{index}": 1 for index in range(500)})
        self.assertEqual(len(self.assert_problem(reply, 422)["errors"]), 20)

    def test_a_long_name_gets_no_suggestions(self):
        for padding, suggestions in [(93, ["Goblin"]), (94, [])]:
            reply = self.server.get("/v1/dnd/monsters/gobiln" + "-" * padding)
            self.assertEqual(reply.json["errors"][0]["suggestions"][:1], suggestions)

    def test_a_search_goes_to_a_worker_only_if_it_is_valid(self):
        search = {"pokemon": "Mew", "goals": [{"kind": "outspeed", "target": "Pikachu"}]}
        before = self.server.metric("reckoner_worker_jobs_total")
        self.assertEqual(self.server.post("/v1/pokemon/solve", {"pokemon": "Mew"}).status, 422)
        self.assertEqual(self.server.metric("reckoner_worker_jobs_total"), before)
        self.assertEqual(self.server.post("/v1/pokemon/solve", search).status, 200)
        self.assertEqual(self.server.metric("reckoner_worker_jobs_total"), before + 1)

    def test_long_work_goes_to_a_worker_and_quick_work_does_not(self):
        before = self.server.metric("reckoner_worker_jobs_total")
        self.assertEqual(self.server.post(ROUTE, DPR).status, 200)
        self.assertEqual(self.server.metric("reckoner_worker_jobs_total"), before)
        self.assertEqual(self.server.post(LONG_ROUTE, LONG).status, 200)
        self.assertEqual(self.server.metric("reckoner_worker_jobs_total"), before + 1)

    def test_long_kos_go_to_a_worker_though_they_are_charged_less(self):
        team = [{"species": "Mew", "ability": "Parental Bond", "moves": ["Crush Grip"]}] * 3
        opponents = [{"species": "Blissey", "item": "Sitrus Berry", "evs": {"def": 252}}] * 3
        before = self.server.metric("reckoner_worker_jobs_total")
        reply = self.server.post("/v1/pokemon/matrix", {"team": team, "opponents": opponents})
        self.assertEqual(reply.status, 200)
        self.assertEqual(self.server.metric("reckoner_worker_jobs_total"), before + 1)

    def test_a_batch_that_spends_its_budget_refuses_the_rest(self):
        entries = [{"route": LONG_ROUTE, "request": LONG}] * 100 + [ENTRY]
        reply = self.server.post("/v1/batch", {"requests": entries})
        answered = statuses(reply).index(422)
        self.assertGreater(answered, 0)
        self.assertEqual(statuses(reply), [200] * answered + [422] * (101 - answered))
        self.assertEqual(reply.json["results"][-1]["body"]["errors"][0]["code"], "tooCostly")


class Configured(Test):
    def test_work(self):
        with Server("--max-work", 1000000) as server:
            self.assert_problem(server.post(LONG_ROUTE, LONG), 422, "tooCostly")
            self.assertEqual(server.post(ROUTE, DPR).status, 200)

    def test_memory(self):
        with Server("--max-memory", "1M") as server:
            request = {"expression": "1d1000*100"}
            problem = self.assert_problem(server.post("/v1/dnd/dice", request), 422, "tooCostly")
            self.assertIn("memory", problem["detail"])

    def test_reply(self):
        with Server("--max-reply", "40K") as server:
            self.assert_problem(
                server.post("/v1/dnd/dice", {"expression": "50d100"}), 422, "tooCostly"
            )
            reply = server.post("/v1/batch", {"requests": [ENTRY] * 60})
        answered = statuses(reply).index(422)
        self.assertGreater(answered, 0)
        self.assertEqual(statuses(reply), [200] * answered + [422] * (60 - answered))
        self.assertLessEqual(len(reply.body), 40 * 1024)

    def test_a_full_queue_is_503_and_then_recovers(self):
        with Server("--workers", 1, "--max-queue", 1) as server, ThreadPoolExecutor(16) as pool:
            replies = list(pool.map(lambda _: server.post(LONG_ROUTE, LONG), range(32)))
            self.assertEqual({reply.status for reply in replies}, {200, 503})
            busy = next(reply for reply in replies if reply.status == 503)
            self.assert_problem(busy, 503)
            self.assertEqual(busy.headers["Retry-After"], "1")
            self.assertEqual(server.post(LONG_ROUTE, LONG).status, 200)

    def test_silent_and_dawdling_clients_are_cut_off(self):
        with Server("--idle-timeout", 1, "--body-timeout", 1) as server:
            with server.connect() as silent, server.connect() as dawdling:
                dawdling.sendall(
                    b"POST /v1/dnd/dpr HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\n"
                )
                with self.assertRaises(ConnectionError):
                    for _ in range(200):
                        dawdling.sendall(b" ")
                        time.sleep(0.1)
                self.assertEqual(silent.recv(1), b"")
            wait_until(lambda: server.metric("reckoner_requests_dropped_total") == 1, "the count")
