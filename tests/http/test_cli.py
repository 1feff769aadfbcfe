"""The commands, their options and their exit statuses."""
import json
import socket
import tempfile

from harness import DPR, Server, Test, run


class Commands(Test):
    def test_call_gives_the_bytes_of_the_server(self):
        with Server() as server, tempfile.NamedTemporaryFile("w") as file:
            served = server.post("/v1/dnd/dpr", DPR).body.decode() + "\n"
            json.dump(DPR, file)
            file.flush()
            for result in [run("call", "/v1/dnd/dpr", file.name),
                           run("call", "dnd/dpr", stdin=json.dumps(DPR)),
                           run("call", "v1/dnd/dpr", "-", stdin=json.dumps(DPR))]:
                self.assertEqual((result.returncode, result.stdout), (0, served))

    def test_call_reads_a_reference_route(self):
        self.assertEqual(json.loads(run("call", "/v1/dnd/monsters/goblin").stdout)["ac"], 15)

    def test_a_refusal_exits_1(self):
        for arguments, stdin, status in [(["/v1/dnd/dpr"], '{"x":1}', 422), (["/v1/dnd/dpr"], "{", 400),
                                         (["/v1/dnd/dpr"], " " * 70000, 413), (["/nothing"], "", 404)]:
            result = run("call", *arguments, stdin=stdin)
            self.assertEqual((result.returncode, json.loads(result.stdout)["status"]), (1, status))
        result = run("call", "/v1/dnd/dpr", "no-such-file")
        self.assertEqual(result.returncode, 1)
        self.assertIn("no-such-file", result.stderr)

    def test_wrong_usage_exits_2(self):
        for arguments in [[], ["frobnicate"], ["call"], ["serve", "extra"], ["serve", "--lisen", "1"],
                          ["serve", "--listen"], ["serve", "--listen", "127.0.0.1:99999"],
                          ["serve", "--threads", "0"], ["serve", "--threads", "-1"],
                          ["serve", "--threads", "2K"], ["serve", "--max-body", "1.5M"],
                          ["serve", "--access-log", "maybe"], ["openapi", "--threads", "1"]]:
            with self.subTest(arguments=arguments):
                result = run(*arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertTrue(result.stderr)

    def test_version_and_help(self):
        self.assertRegex(run("--version").stdout, r"^reckoner \d+\.\d+\.\d+\n$")
        self.assertIn("serve", run("--help").stdout)
        self.assertRegex(run("serve", "--help").stdout, r"--listen .*\(127\.0\.0\.1:8080\)")

    def test_options_are_variables_and_flags_win(self):
        variables = {"RECKONER_LISTEN": "127.0.0.1:0", "RECKONER_MAX_BODY": "10",
                     "RECKONER_ACCESS_LOG": "off", "RECKONER_PORT": "tcp://x:1", "RECKONER_THREADS": ""}
        with Server(env=variables, listen=None) as server:
            self.assert_problem(server.post("/v1/dnd/dpr", DPR), 413)
            self.assertEqual(server.output.read_text(), "")
        with Server("--max-body=1KiB", env=variables) as server:
            self.assertEqual(server.post("/v1/dnd/dpr", DPR).status, 200)
        result = run("serve", env={"RECKONER_THREADS": "many"})
        self.assertEqual(result.returncode, 2)
        self.assertIn("RECKONER_THREADS", result.stderr)

    def test_health(self):
        with Server() as server:
            result = run("health", env={"RECKONER_LISTEN": f"127.0.0.1:{server.port}"})
            self.assertEqual(result.returncode, 0)
        with socket.socket() as unserved:
            unserved.bind(("127.0.0.1", 0))
            self.assertEqual(run("health", "--listen", unserved.getsockname()[1]).returncode, 1)
