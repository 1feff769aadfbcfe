"""The commands, their options and their exit statuses."""
import json
import os
import pty
import socket
import subprocess
import tempfile

from harness import DPR, PATIENCE, PROGRAM, ROOT, Server, Test, run


class Commands(Test):
    def test_call_gives_the_bytes_of_the_server(self):
        with Server() as server, tempfile.NamedTemporaryFile("w") as file:
            served = server.post("/v1/dnd/dpr", DPR).body.decode() + "\n"
            json.dump(DPR, file)
            file.flush()
            for result in [
                run("call", "/v1/dnd/dpr", file.name),
                run("call", "dnd/dpr", stdin=json.dumps(DPR)),
                run("call", "v1/dnd/dpr", "-", stdin=json.dumps(DPR)),
            ]:
                self.assertEqual((result.returncode, result.stdout), (0, served))

    def test_lines_are_answered_in_order_and_a_bad_one_fails_alone(self):
        lines = [json.dumps({"expression": f"1d{sides}"}) for sides in range(1, 1001)]
        lines[300] = "{"
        lines[600] = " " * 400000 + "{}"
        result = run(
            "call", "--lines", "--threads", 4, "dnd/dice", stdin="\ufeff" + "\r\n\n".join(lines)
        )
        replies = [json.loads(line) for line in result.stdout.splitlines()]
        expected = [{301: 400, 601: 413}.get(sides, sides) for sides in range(1, 1001)]
        self.assertEqual(
            [reply.get("status") or reply["distribution"]["max"] for reply in replies], expected
        )
        self.assertEqual((result.returncode, result.stderr), (1, ""))

    def test_lines_may_name_their_routes(self):
        entries = [{"route": "/v1/dnd/dpr", "request": DPR}, {"route": "/v1/dnd/monsters/goblin"}]
        result = run(
            "call", "--lines", stdin="".join(json.dumps(entry) + "\n" for entry in entries)
        )
        first, second = map(json.loads, result.stdout.splitlines())
        self.assertEqual((result.returncode, first["dpr"], second["ac"]), (0, 16.3, 15))

    def test_a_byte_order_mark_alone_is_a_blank_line(self):
        result = run("call", "--lines", "dnd/dpr", stdin="\ufeff\r\n" + json.dumps(DPR))
        self.assertEqual((result.returncode, json.loads(result.stdout)["dpr"]), (0, 16.3))

    def test_a_mistyped_route_is_not_only_called_a_missing_file(self):
        result = run("call", "--lines", "dnd/dyce", stdin="{}")
        self.assertEqual(result.returncode, 1)
        self.assertIn("neither a route nor a file", result.stderr)

    def test_a_terminal_sees_progress(self):
        terminal, its_end = pty.openpty()
        with tempfile.TemporaryFile() as file:
            file.write((json.dumps(DPR) + "\n").encode() * 5)
            file.seek(0)
            subprocess.run(
                [PROGRAM, "call", "--lines", "dnd/dpr"],
                stdin=file,
                stderr=its_end,
                stdout=subprocess.DEVNULL,
                check=True,
            )
        self.assertIn(b"#] 100%  5 lines, 0 refused", os.read(terminal, 1000))
        os.close(terminal)
        os.close(its_end)

    def test_query_takes_one_argument_or_many(self):
        for line in [["2x +7 2d6+5 vs ac 15"], ["+7", "2d6+5", "-rr", "2", "-ac", "15"]]:
            self.assertIn("16.3", run("query", *line, "--plain").stdout)
            self.assertEqual(json.loads(run("query", *line).stdout)["result"]["dpr"], 16.3)
        self.assertTrue(
            run("query", "--plain", "-1 Mew Tackle vs. Mew").stdout.startswith("-1 0 Atk Mew")
        )
        result = run("query", "--plain", "--", "garchmop earthquake vs mew")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("Garchomp", result.stderr)

    def test_chat_settings(self):
        self.assertEqual(json.loads(run("discord-commands").stdout)[0]["name"], "calc")
        for variables in [
            {"RECKONER_DISCORD_PUBLIC_KEY": "zz"},
            {"RECKONER_SLACK_SIGNING_SECRET_FILE": "absent"},
        ]:
            self.assertEqual(run("serve", "--listen", "0", env=variables).returncode, 2)
        with tempfile.NamedTemporaryFile("w") as file:
            print("0123456789abcdef0123456789abcdef", file=file, flush=True)
            with Server(env={"RECKONER_SLACK_SIGNING_SECRET_FILE": file.name}) as server:
                self.assert_problem(server.post("/v1/slack", b"text=d6"), 401)

    def test_call_reads_a_reference_route(self):
        self.assertEqual(json.loads(run("call", "/v1/dnd/monsters/goblin").stdout)["ac"], 15)

    def test_a_reference_route_takes_its_keys_from_the_input_too(self):
        # The SRDs give the ogre 59 hit points in 2014, and 68 in 2024.
        keys = '{"rules":2024}'
        with tempfile.NamedTemporaryFile("w") as file:
            print(keys, file=file, flush=True)
            ways = [([], keys), (["-"], keys), ([file.name], ""), (["--lines"], keys)]
            for arguments, stdin in ways:
                result = run("call", "dnd/monsters/ogre", *arguments, stdin=stdin)
                self.assertEqual((json.loads(result.stdout)["hp"], result.stderr), (68, ""))
        blank = run("call", "dnd/monsters/ogre", stdin="\r\n")
        self.assertEqual(json.loads(blank.stdout)["hp"], 59)
        found = json.loads(run("call", "dnd/monsters?limit=1", stdin='{"q":"ogre"}').stdout)
        self.assertEqual([item["name"] for item in found["items"]], ["Ogre"])

    def test_input_that_a_reference_route_cannot_use_is_refused(self):
        for route, stdin, status in [
            ("dnd/monsters/ogre", "rules=2024", 1),
            ("dnd/monsters/ogre", '{"rule":2024}', 1),
            ("dnd/monsters/ogre", "[]", 1),
            ("dnd/monsters/ogre?rules=2014", '{"rules":2024}', 1),
            ("chart.svg?q=d6", '{"q":"d8"}', 2),
        ]:
            self.assertEqual(run("call", route, stdin=stdin).returncode, status, stdin)

    def test_a_reference_route_does_not_wait_for_ever_on_an_unused_pipe(self):
        reading, writing = os.pipe()
        with open(reading) as unused, open(writing, "w"):
            command = [PROGRAM, "call", "dnd/monsters/ogre"]
            result = subprocess.run(command, stdin=unused, capture_output=True, timeout=PATIENCE)
        self.assertEqual(json.loads(result.stdout)["hp"], 59)
        self.assertIn(b"no input came", result.stderr)

    def test_a_reference_route_is_answered_under_nohup(self):
        with open(os.devnull, "w") as unreadable:
            command = [PROGRAM, "call", "dnd/monsters/ogre"]
            result = subprocess.run(command, stdin=unreadable, capture_output=True,
                                    timeout=PATIENCE)
        self.assertEqual(result.stderr, b"")
        self.assertEqual(json.loads(result.stdout)["hp"], 59)

    def test_a_refusal_exits_1(self):
        for arguments, stdin, status in [
            (["/v1/dnd/dpr"], '{"x":1}', 422),
            (["/v1/dnd/dpr"], "{", 400),
            (["/v1/dnd/dpr"], " " * 70000, 413),
            (["/nothing"], "", 404),
        ]:
            result = run("call", *arguments, stdin=stdin)
            self.assertEqual((result.returncode, json.loads(result.stdout)["status"]), (1, status))
        result = run("call", "/v1/dnd/dpr", "no-such-file")
        self.assertEqual(result.returncode, 1)
        self.assertIn("no-such-file", result.stderr)

    def test_wrong_usage_exits_2(self):
        for arguments in [
            [],
            ["frobnicate"],
            ["call"],
            ["serve", "extra"],
            ["serve", "--lisen", "1"],
            ["serve", "--listen"],
            ["query", "--pla", "d6"],
            ["query", "--gen", "8", "mew surf vs mew"],
            ["serve", "--listen", "127.0.0.1:99999"],
            ["serve", "--threads", "0"],
            ["serve", "--threads", "-1"],
            ["serve", "--threads", "2K"],
            ["serve", "--max-body", "1.5M"],
            ["serve", "--access-log", "maybe"],
            ["openapi", "--threads", "1"],
        ]:
            with self.subTest(arguments=arguments):
                result = run(*arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertTrue(result.stderr)

    def test_version_and_help(self):
        self.assertRegex(run("--version").stdout, r"^reckoner \d+\.\d+\.\d+\n$")
        version = run("--version").stdout.split()[1]
        manifest = (ROOT / "deploy/kubernetes/kustomization.yaml").read_text(encoding="utf-8")
        self.assertIn(f"newTag: {version}\n", manifest)
        self.assertIn("serve", run("--help").stdout)
        self.assertRegex(run("serve", "--help").stdout, r"--listen .*\(127\.0\.0\.1:8080\)")

    def test_options_are_variables_and_flags_win(self):
        variables = {
            "RECKONER_LISTEN": "127.0.0.1:0",
            "RECKONER_MAX_BODY": "10",
            "RECKONER_ACCESS_LOG": "off",
            "RECKONER_PORT": "tcp://x:1",
            "RECKONER_THREADS": "",
        }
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
