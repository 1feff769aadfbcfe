"""Requests as people really send them, and what surrounds a reply."""
import gzip
import json
import time
from datetime import datetime

from harness import DPR, Server, ServerTest, Test, send

ROUTE = "/v1/dnd/dpr"
BODY = json.dumps(DPR).encode()


class Requests(ServerTest):
    def test_the_headline_answers(self):
        self.assertEqual(self.server.post(ROUTE, DPR).json["dpr"], 16.3)
        damage = self.server.post(
            "/v1/pokemon/damage",
            {
                "attacker": {
                    "species": "Latios",
                    "nature": "Timid",
                    "evs": {"spa": 252},
                    "item": "Choice Specs",
                },
                "defender": {"species": "Heatran", "evs": {"hp": 252}},
                "move": "Draco Meteor",
            },
        ).json["damage"]
        self.assertEqual((damage["min"], damage["max"]), (151, 178))

    def test_the_wrapping_changes_no_byte_of_the_reply(self):
        clean = self.server.post(ROUTE, BODY).body
        for path, body, headers in [
            (ROUTE + "/", BODY, {}),
            (f"http://127.0.0.1:{self.server.port}{ROUTE}", BODY, {}),
            (ROUTE, b"\xef\xbb\xbf" + BODY, {}),
            (ROUTE, json.dumps(DPR, indent=2).replace("\n", "\r\n").encode(), {}),
            (ROUTE, BODY, {"Content-Type": "text/plain"}),
            (ROUTE, BODY, {"Content-Type": "application/x-www-form-urlencoded"}),
            (ROUTE, BODY, {"Content-Encoding": "identity"}),
            (ROUTE, BODY, {"Content-Encoding": "UTF-8"}),
            (ROUTE, iter([BODY[:9], BODY[9:]]), {}),
        ]:
            with self.subTest(path=path, body=body, headers=headers):
                self.assertEqual(self.server.post(path, body, headers).body, clean)

    def test_json_that_does_not_parse_has_a_place(self):
        for body, line, column in [
            (b'{\n  "rounds": ,\n}', 2, 13),
            (b"", 1, 1),
            (b'{"rounds":1\0}', 1, 12),
            (b"[" * 33, 1, 33),
            (b'{"rounds":1,"rounds":2}', 1, 20),
        ]:
            with self.subTest(body=body):
                problem = self.assert_problem(self.server.post(ROUTE, body), 400)
                self.assertEqual((problem["line"], problem["column"]), (line, column))

    def test_bytes_that_are_not_text_still_get_json(self):
        for body in [
            b'{"a":"\xff"}',
            '{"a":"\\é"}'.encode(),
            BODY.decode().encode("utf-16"),
            b'{"a":"\\u0000"}',
            b'{"a":NaN}',
            b'{"a":1e999}',
        ]:
            with self.subTest(body=body):
                self.assert_problem(self.server.post(ROUTE, body), 400)
        self.assert_problem(self.server.send_raw(b"GET /\xff\x01 HTTP/1.1\r\nHost: a\r\n\r\n"), 404)

    def test_a_compressed_body_is_told_so(self):
        for encoding in ["gzip", "GZIP", "br"]:
            reply = self.server.post(ROUTE, gzip.compress(BODY), {"Content-Encoding": encoding})
            self.assert_problem(reply, 415)
            self.assertEqual(reply.headers["Accept-Encoding"], "identity")

    def test_a_body_that_is_no_object(self):
        for body in [b"[]", b"7", b"null", b'"text"']:
            self.assert_problem(self.server.post(ROUTE, body), 422, "wrongType", "")

    def test_an_unknown_route_suggests_one(self):
        problem = self.assert_problem(self.server.post("/v1/dnd/drp", DPR), 404)
        self.assertIn(ROUTE, problem["detail"])

    def test_a_wrong_method_is_told_the_right_one(self):
        for method, path, allowed in [
            ("GET", ROUTE, "POST, OPTIONS"),
            ("DELETE", "/healthz", "GET, HEAD, OPTIONS"),
        ]:
            reply = self.server.request(method, path)
            self.assert_problem(reply, 405)
            self.assertEqual(reply.headers["Allow"], allowed)

    def test_a_query_on_a_post_is_not_ignored(self):
        self.assert_problem(self.server.post(ROUTE + "?rounds=3", DPR), 422, "unknownKey")

    def test_head_is_get_without_the_body(self):
        reply = self.server.request("HEAD", "/healthz")
        self.assertEqual((reply.status, reply.body), (200, b""))
        self.assertEqual(
            int(reply.headers["Content-Length"]), len(self.server.get("/healthz").body)
        )

    def test_unclear_framing_is_refused(self):
        for headers in [
            b"Content-Length: 2\r\nContent-Length: 3",
            b"Transfer-Encoding: gzip",
            b"Content-Length: 2\r\nTransfer-Encoding: chunked",
        ]:
            request = b"POST /v1/dnd/dpr HTTP/1.1\r\nHost: a\r\n" + headers + b"\r\n\r\n"
            # libmicrohttpd 1.0 refuses some of these before we see them, in HTML.
            reply = self.server.send_raw(request)
            self.assertEqual((reply.status, reply.headers["Connection"]), (400, "close"))


class Lists(ServerTest):
    def names(self, query):
        return [item["name"] for item in self.server.get("/v1/dnd/monsters?" + query).json["items"]]

    def test_prefixes_come_before_substrings(self):
        self.assertEqual(self.names("q=GOBLIN"), ["Goblin", "Hobgoblin"])
        self.assertEqual(self.names("q=wolf&limit=2"), ["Wolf", "Dire Wolf"])
        self.assertEqual(self.names("q=adult+red%20dr"), ["Adult Red Dragon"])

    def test_pages_join_up(self):
        whole = self.names("limit=2000")
        self.assertEqual(len(whole), 322)
        self.assertEqual(self.names(""), whole[:50])
        self.assertEqual(self.names("offset=300&q=&limit="), whole[300:])
        self.assertEqual(
            self.server.get("/v1/dnd/monsters?offset=999").json, {"total": 322, "items": []}
        )

    def test_a_bad_query(self):
        for query, code, pointer in [
            ("limit=2001", "outOfRange", "/limit"),
            ("limt=1", "unknownKey", "/limt"),
            ("q=a&q=b", "conflict", "/q"),
        ]:
            self.assert_problem(self.server.get("/v1/dnd/monsters?" + query), 422, code, pointer)
        for path in ["/v1/dnd/monsters?q=%ff", "/v1/dnd/monsters/goblin%00x"]:
            self.assert_problem(self.server.get(path), 400)

    def test_an_unknown_record_is_404_with_suggestions(self):
        problem = self.assert_problem(self.server.get("/v1/dnd/monsters/gobiln"), 404)
        self.assertEqual(problem["errors"][0]["suggestions"][0], "Goblin")

    def test_etags(self):
        for path in ["/v1/dnd/monsters", "/v1/dnd/monsters/Adult%20Red%20Dragon/"]:
            tag = self.server.get(path).headers["ETag"]
            for known, status in [(tag, 304), (f'"x", W/{tag}', 304), ('"x"', 200)]:
                reply = self.server.get(path, {"If-None-Match": known})
                self.assertEqual((reply.status, reply.headers["ETag"]), (status, tag))
            self.assertNotEqual(self.server.get(path + "?rules=2024").headers["ETag"], tag)


class Batches(ServerTest):
    def test_each_entry_is_what_it_would_be_alone(self):
        entries = [
            {"route": ROUTE, "request": DPR},
            {"route": ROUTE, "request": {"atacks": []}},
            {"route": "/v1/nothing", "request": {}},
        ]
        results = self.server.post("/v1/batch", {"requests": entries}).json["results"]
        alone = [self.server.post(entry["route"], entry["request"]) for entry in entries]
        self.assertEqual(results, [{"status": each.status, "body": each.json} for each in alone])
        self.assertEqual([each.status for each in alone], [200, 422, 404])

    def test_a_malformed_entry_fails_alone(self):
        entries = [
            7,
            None,
            {},
            {"route": "/v1/batch", "request": {"requests": []}},
            {"route": "/v1/dnd/monsters/goblin?rules=2014"},
        ]
        results = self.server.post("/v1/batch", {"requests": entries}).json["results"]
        self.assertEqual([result["status"] for result in results], [422, 422, 422, 422, 200])
        self.assertEqual(results[3]["body"]["errors"][0]["code"], "unsupported")

    def test_an_empty_batch(self):
        self.assertEqual(self.server.post("/v1/batch", {"requests": []}).json, {"results": []})
        self.assert_problem(self.server.post("/v1/batch", {}), 422, "required", "/requests")
        self.assert_problem(self.server.post("/v1/batch", {"requests": 1}), 422, "wrongType")


class Observation(ServerTest):
    def test_the_log_keeps_time_from_one_second_to_the_next(self):
        connection = self.server.connect()
        self.addCleanup(connection.close)
        for number in range(4):
            before = time.time()
            head = f"GET /healthz HTTP/1.1\r\nHost: a\r\nX-Request-Id: tick-{number}\r\n\r\n"
            connection.sendall(head.encode())
            stamp = self.server.log_entry(f"tick-{number}")["time"]
            logged = datetime.fromisoformat(stamp).timestamp()
            self.assertTrue(before - 0.001 <= logged <= time.time(), stamp)
            time.sleep(0.4)

    def test_a_request_id_is_cleaned_echoed_and_logged(self):
        reply = self.server.post(ROUTE, BODY, {"X-Request-Id": 'trace-7 "<b>"'})
        self.assertEqual(reply.headers["X-Request-Id"], "trace-7b")
        entry = self.server.log_entry("trace-7b")
        self.assertRegex(entry.pop("time"), r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$")
        self.assertGreater(entry.pop("durationMs"), 0)
        self.assertEqual(
            entry,
            {
                "requestId": "trace-7b",
                "method": "POST",
                "path": ROUTE,
                "status": 200,
                "requestBytes": len(BODY),
                "replyBytes": len(reply.body),
            },
        )

    def test_made_ids_differ(self):
        ids = {self.server.get("/healthz").headers["X-Request-Id"] for _ in range(20)}
        self.assertEqual(len(ids), 20)

    def test_a_hostile_path_stays_text_in_the_log(self):
        self.server.send_raw(
            b'GET /"\x1b\xff?secret HTTP/1.1\r\nHost: a\r\nX-Request-Id: odd\r\n\r\n'
        )
        self.assertEqual(self.server.log_entry("odd")["path"], '/"\x1b\ufffd')

    def test_the_count_of_500s_starts_at_zero(self):
        line = f'reckoner_requests_total{{method="POST",route="{ROUTE}",status="500"}} 0\n'
        self.assertIn(line, self.server.get("/metrics").body.decode())

    def test_metrics_count_by_route_not_by_path(self):
        for name in ["goblin", "imp"]:
            self.server.get("/v1/dnd/monsters/" + name, {"X-Request-Id": name})
            self.server.log_entry(name)
        labels = 'method="GET",route="/v1/dnd/monsters/{name}"'
        self.assertEqual(self.server.metric(f'reckoner_requests_total{{{labels},status="200"}}'), 2)
        self.assertEqual(
            self.server.metric(f"reckoner_request_duration_seconds_count{{{labels}}}"), 2
        )


class Origins(Test):
    preflight = {"Origin": "https://a.example", "Access-Control-Request-Method": "POST"}

    def test_open_by_default_errors_and_preflights_included(self):
        with Server() as server:
            replies = [
                server.post(ROUTE, DPR, self.preflight),
                server.get("/no", self.preflight),
                server.post(ROUTE, b" " * 70000, self.preflight),
                server.request("OPTIONS", ROUTE, None, self.preflight),
            ]
        self.assertEqual([reply.status for reply in replies], [200, 404, 413, 204])
        for reply in replies:
            self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "*")
        self.assertIn("X-Request-Id", replies[0].headers["Access-Control-Expose-Headers"])
        self.assertIn("Content-Type", replies[3].headers["Access-Control-Allow-Headers"])

    def test_narrowed_to_a_list(self):
        with Server("--cors-origins", "https://b.example, https://a.example/") as server:
            for origin, allowed in [
                ("https://a.example", True),
                ("https://b.example", True),
                ("https://a.example.net", False),
                ("https://a.exam", False),
            ]:
                headers = server.get("/healthz", {"Origin": origin}).headers
                self.assertEqual(
                    headers["Access-Control-Allow-Origin"], origin if allowed else None
                )
                self.assertEqual(headers["Vary"], "Origin")

    def test_metrics_can_have_a_port_of_their_own(self):
        with Server("--metrics-listen", "127.0.0.1:0") as server:
            port = server.port_of("metrics")
            self.assert_problem(server.get("/metrics"), 404)
            self.assertIn(b"reckoner_build_info", send(port, "GET", "/metrics").body)
            self.assert_problem(send(port, "POST", ROUTE, DPR), 404)
