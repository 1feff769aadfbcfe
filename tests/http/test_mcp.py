"""The Model Context Protocol's envelope and its two transports, by the specification."""
import json
import signal
import subprocess

from harness import (LONG, LONG_ROUTE, PATIENCE, PROGRAM, ROOT, Server, ServerTest, Test,
                     environment)
from mcp_messages import (CAPABILITIES, LATEST, REVISION, converse, headers_of, modern, rpc,
                          tool_call)

LEGACY = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]
DICE = tool_call("query", text="2d6")
PING = rpc("ping")
PONG = {"jsonrpc": "2.0", "id": 1, "result": {}}
NOTICE = {"jsonrpc": "2.0", "method": "notifications/initialized"}


class Http(ServerTest):
    def send(self, message, **changes):
        """Post a modern message with its headers; a change to None takes one out."""
        headers = headers_of(message) | {key.replace("_", "-"): to for key, to in changes.items()}
        kept = {name: value for name, value in headers.items() if value is not None}
        return self.server.post("/mcp", message, kept)

    def assert_error(self, reply, status, code, has_id=True):
        self.assertEqual((reply.status, reply.json["error"]["code"]), (status, code), reply.body)
        self.assertEqual(reply.headers["Content-Type"], "application/json")
        self.assertEqual(reply.json.get("id", "absent"), 1 if has_id else "absent")
        return reply.json["error"]

    def test_discovery_needs_no_handshake(self):
        result = self.send(modern(rpc("server/discover"))).json["result"]
        self.assertEqual(result["supportedVersions"], [LATEST, *LEGACY])
        self.assertEqual(result["capabilities"], {"tools": {}})
        self.assertEqual(result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "reckoner")

    def test_a_modern_result_has_its_type_and_a_list_its_hints_for_caching(self):
        for message, scope in [(rpc("server/discover"), "public"), (rpc("tools/list"), "public"),
                               (DICE, None), (tool_call("query"), None)]:
            result = self.send(modern(message)).json["result"]
            self.assertEqual((result["resultType"], result.get("cacheScope")), ("complete", scope))
            self.assertEqual("ttlMs" in result, bool(scope))

    def test_the_handshake_agrees_on_a_revision_and_starts_no_session(self):
        for asked, agreed in [*zip(LEGACY, LEGACY), (LATEST, LEGACY[0]), ("1.0", LEGACY[0])]:
            reply = self.server.post("/mcp", rpc("initialize", protocolVersion=asked))
            self.assertEqual(reply.json["result"]["protocolVersion"], agreed)
            self.assertNotIn("Mcp-Session-Id", reply.headers)
            headers = {"MCP-Protocol-Version": agreed, "Mcp-Session-Id": "ignored"}
            self.assertEqual(self.server.post("/mcp", PING, headers).json, PONG)

    def test_a_notification_or_a_response_gets_no_body(self):
        cancelled = modern({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {}})
        for message in [NOTICE, cancelled, PONG, [NOTICE, NOTICE]]:
            reply = self.server.post("/mcp", message)
            self.assertEqual((reply.status, reply.body), (202, b""))

    def test_there_is_no_stream_to_open_and_no_session_to_end(self):
        for method in ["GET", "DELETE"]:
            self.assert_problem(self.server.request(method, "/mcp"), 405)

    def test_each_header_must_be_there_and_repeat_the_body(self):
        for name in ["MCP_Protocol_Version", "Mcp_Method", "Mcp_Name"]:
            for value in [None, "", "QUERY", LEGACY[0], "=?base64?!?=", "=?base64?cXVlcnkA?="]:
                with self.subTest(name=name, value=value):
                    self.assert_error(self.send(modern(DICE), **{name: value}), 400, -32020)
        self.assertEqual(self.send(modern(DICE), Mcp_Name="=?base64?cXVlcnk=?=").status, 200)
        self.assert_error(self.server.post("/mcp", DICE, {"Mcp-Name": "lookup"}), 400, -32020)

    def test_an_unknown_revision_is_told_the_known_ones(self):
        by_header = self.server.post("/mcp", PING, {"MCP-Protocol-Version": "2099-01-01"})
        for reply in [self.send(modern(DICE, "2099-01-01")), by_header]:
            data = self.assert_error(reply, 400, -32022)["data"]
            self.assertEqual(data, {"supported": [LATEST, *LEGACY], "requested": "2099-01-01"})

    def test_a_modern_request_needs_its_revision_and_capabilities(self):
        for meta in [{}, {REVISION: LATEST}, {CAPABILITIES: {}}, {REVISION: 1, CAPABILITIES: {}}]:
            message = rpc("tools/list", _meta=meta)
            reply = self.server.post("/mcp", message, headers_of(modern(message)))
            self.assert_error(reply, 400, -32602)
        self.assert_error(self.server.post("/mcp", rpc("server/discover")), 400, -32602)

    def test_an_unknown_method_is_a_404_only_where_that_ends_no_session(self):
        for method in ["resources/list", "ping", "initialize"]:
            self.assert_error(self.send(modern(rpc(method))), 404, -32601)
        self.assert_error(self.server.post("/mcp", rpc("resources/list")), 200, -32601)

    def test_what_is_no_message_is_refused(self):
        for body in [b"", b'{"id":1,', b"\xff"]:
            self.assert_error(self.server.post("/mcp", body), 400, -32700, has_id=False)
        ids = [PING | {"id": wrong} for wrong in [None, 1.5, True, {}]]
        for body in [b"7", [], [modern(DICE)], [PING] * 1001, *ids]:
            self.assert_error(self.server.post("/mcp", body), 400, -32600, has_id=False)
        for body in [PING | {"jsonrpc": "1.0"}, PING | {"method": 7}]:
            self.assert_error(self.server.post("/mcp", body), 400, -32600)
        self.assert_error(self.server.post("/mcp", PING | {"params": []}), 400, -32602)

    def test_an_id_comes_back_as_it_was(self):
        for given in [0, -7, 2**53 + 1, "", 'é"\n']:
            self.assertEqual(self.server.post("/mcp", PING | {"id": given}).json["id"], given)

    def test_json_that_breaks_a_rule_of_ours_is_refused_by_its_id(self):
        nested = json.loads("[" * 40 + "]" * 40)
        for message in [tool_call("query", text="a\0b"), tool_call("query", text=nested)]:
            self.assert_error(self.server.post("/mcp", message), 400, -32700)

    def test_a_list_is_answered_in_order_without_its_notifications(self):
        replies = self.server.post("/mcp", [NOTICE, PING, 7, NOTICE, DICE | {"id": 2}]).json
        self.assertEqual([reply.get("id") for reply in replies], [1, None, 2])
        self.assertEqual(replies[1]["error"]["code"], -32600)

    def test_long_work_goes_to_a_worker_and_is_counted_and_logged(self):
        counted = 'reckoner_requests_total{method="POST",route="/mcp",status="%d"}'
        names = ["reckoner_worker_jobs_total", counted % 200, counted % 202, counted % 403]
        with Server() as server:
            message = tool_call("calculate", route=LONG_ROUTE, request=LONG)
            result = server.post("/mcp", message).json["result"]
            server.post("/mcp", NOTICE)
            server.post("/mcp", PING, {"Origin": "null", "X-Request-Id": "last"})
            self.assertEqual(server.log_entry("last")["path"], "/mcp")
            self.assertEqual([server.metric(name) for name in names], [1, 1, 1, 1])
            self.assertEqual(result["structuredContent"], server.post(LONG_ROUTE, LONG).json)


class Origins(Test):
    def check(self, options, trusted, untrusted):
        with Server(*options) as server:
            self.assertEqual(server.post("/mcp", PING).json, PONG)
            for origin in trusted:
                self.assertEqual(server.post("/mcp", PING, {"Origin": origin}).json, PONG, origin)
            for origin in untrusted:
                headers = {"Origin": origin, "Host": origin.split("/")[-1]}
                for method in ["POST", "GET", "OPTIONS"]:
                    self.assert_problem(server.request(method, "/mcp", PING, headers), 403)
                self.assertEqual(server.post("/v1/query", {"text": "d6"}, headers).status, 200)

    def test_by_default_only_pages_on_this_machine_may_call(self):
        self.check(
            [],
            ["http://localhost", "http://localhost:6274", "https://127.0.0.1:1", "http://[::1]:80"],
            ["http://rebound.example:8080", "http://localhost.example", "http://127.0.0.1.example",
             "http://localhost:80@a.example", "ftp://localhost", "null", "*"],
        )

    def test_a_list_and_the_public_address_say_who_may(self):
        self.check(
            ["--cors-origins", "https://a.example/", "--public-url", "https://own.example/calc"],
            ["https://a.example", "https://own.example"],
            ["http://a.example", "https://own.example:1", "https://own.exam", "http://localhost"],
        )

    def test_an_origin_can_be_named_while_the_other_routes_stay_open(self):
        options = ["--cors-origins", "*,https://a.example"]
        self.check(options, ["https://a.example", "http://localhost"], ["https://b.example"])
        with Server(*options) as server:
            reply = server.get("/healthz", {"Origin": "https://b.example"})
            self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "*")


class Stdio(Test):
    def test_only_responses_are_written_whatever_the_line_ends(self):
        ping = json.dumps(PING)
        refused_notice = modern(NOTICE | {"params": {}}, "1")
        lines = ["\ufeff" + ping + "\r", "", " \r", NOTICE, refused_notice, ping]
        self.assertEqual(converse(lines), [PONG, PONG])

    def test_both_eras_are_served_by_one_process_with_no_headers(self):
        old, new = converse([DICE, modern(DICE)])
        self.assertEqual(old["result"]["structuredContent"]["result"]["distribution"]["mean"], 7)
        self.assertEqual(set(new["result"]) - set(old["result"]), {"resultType", "_meta"})

    def test_a_bad_or_endless_line_gets_an_error_and_the_next_an_answer(self):
        broken, endless, last = converse(["{", "x" * (3 << 20), PING])
        self.assertEqual([broken["error"]["code"], endless["error"]["code"]], [-32700, -32600])
        self.assertIn("1048576 bytes", endless["error"]["message"])
        self.assertEqual(last, PONG)

    def test_it_takes_the_operators_data_and_defaults(self):
        path = ROOT / "tests/data/custom.json"
        name = json.loads(path.read_text(encoding="utf-8"))["species"][0]["name"]
        messages = [tool_call("lookup", route="pokemon/species", request={"name": name})]
        self.assertTrue(converse(messages)[0]["result"]["isError"])
        own = converse(messages, "--import", path)[0]["result"]
        self.assertEqual(own["structuredContent"]["name"], name)
        line = tool_call("query", text="tauros body slam vs chansey")
        result = converse([line], "--query-defaults", "gen1")[0]["result"]
        self.assertIn("Read as: gen1 ", result["content"][0]["text"])

    def test_it_answers_while_its_input_is_open_and_ends_well_on_sigterm(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([PROGRAM, "mcp"], env=environment(), **pipes) as process:
            process.stdin.write(json.dumps(PING).encode() + b"\n")
            process.stdin.flush()
            self.assertEqual(json.loads(process.stdout.readline()), PONG)
            process.send_signal(signal.SIGTERM)
            self.assertEqual(process.wait(PATIENCE), 0)
