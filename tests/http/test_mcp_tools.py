"""The tools: all that the API offers is reached through them, and a refusal says what to change."""
import json
import re

import jsonschema
from harness import HEAVY, HEAVY_ROUTE, ServerTest
from mcp_messages import converse, rpc, tool_call

USUAL_TEAM = {"format": "ou", "team": [{"species": "Dragapult", "set": "usual"}]}


def text_of(result):
    return result["content"][0]["text"]


class Tools(ServerTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.listed = cls.server.post("/mcp", rpc("tools/list"))
        cls.tools = {tool["name"]: tool for tool in cls.listed.json["result"]["tools"]}

    def use(self, tool, is_error=False, **arguments):
        result = self.server.post("/mcp", tool_call(tool, **arguments)).json["result"]
        self.assertEqual(result["isError"], is_error, result)
        return result

    def game_routes(self):
        """Each game route of the OpenAPI document: its tool, name, example and reply."""
        for path, methods in self.server.get("/openapi.json").json["paths"].items():
            if not re.match(r"/v1/\w+/", path):
                continue
            name = path.removeprefix("/v1/").removesuffix("/{name}")
            if "post" in methods:
                example = methods["post"]["requestBody"]["content"]["application/json"]["example"]
                yield "calculate", name, example, self.server.post(path, example).json
                continue
            given = methods["get"]["parameters"]
            example = {key["name"]: key["example"] for key in given if "example" in key}
            rest = {key: value for key, value in example.items() if key != "name"}
            entry = {"route": path.replace("{name}", example.get("name", "")), "request": rest}
            reply = self.server.post("/v1/batch", {"requests": [entry]}).json["results"][0]["body"]
            yield "lookup", name, example, reply

    def test_the_list_is_small_valid_and_read_only(self):
        self.assertLessEqual(len(self.listed.body), 40000)
        self.assertEqual(list(self.tools), ["query", "calculate", "lookup", "describe"])
        for tool in self.tools.values():
            jsonschema.Draft202012Validator.check_schema(tool["inputSchema"])
            self.assertIs(tool["annotations"]["readOnlyHint"], True)
            self.assertIs(tool["annotations"]["destructiveHint"], False)
            self.assertLessEqual(len(tool["description"]), 2048, "some clients cut it there")

    def test_every_route_is_listed_described_and_answers_as_over_http(self):
        routes = list(self.game_routes())
        self.assertGreater(len(routes), 50)
        for tool, name, example, reply in routes:
            with self.subTest(name=name, example=example):
                arguments = {"route": name, "request": example, "full": True}
                jsonschema.validate(arguments, self.tools[tool]["inputSchema"])
                result = self.use(tool, **arguments)
                self.assertEqual(result["structuredContent"], reply)
                self.assertEqual(json.loads(result["content"][-1]["text"]), reply)
                notes = [note["text"] for note in reply.get("notes", [])]
                for words in [reply.get("summary", ""), *notes]:
                    self.assertIn(words, text_of(result))
                for keys, wants_reply in [(example, False), (reply, True)]:
                    text = text_of(self.use("describe", route=name, reply=wants_reply))
                    self.assertEqual([key for key in keys if f"\n- {key} (" not in text], [])

    def test_a_key_is_described_with_what_openapi_says_of_it(self):
        for route, line in [
            ("openfront/economy", "ports (integer 0..100 or [integer 1..100] up to 100)"),
            ("openfront/economy", 'relation (self|team|ally|other; default "self")'),
            ("openfront/economy", "saveFor (OpenFrontGoal)"),
            ("openfront/economy", "coast (boolean; default true)"),
            ("pokemon/stats", "gender (M|F|N; only in 2|3|4|5|6|7|8|9|champions)"),
            ("pokemon/stats", "isTerastallized (boolean; only in 9)"),
            ("pokemon/stats", "species (string; required)"),
        ]:
            self.assertIn(f"\n- {line}: ", text_of(self.use("describe", route=route)))

    def test_the_list_titles_each_route_and_gives_its_example(self):
        calculate, lookup = (
            self.tools[tool]["inputSchema"]["properties"]["request"]["description"]
            for tool in ["calculate", "lookup"]
        )
        title = "\nopenfront/economy: What to buy next"
        self.assertIn(title, self.tools["calculate"]["description"])
        self.assertRegex(calculate, r"(?s)^The route's keys\..*\nopenfront/economy: \{")
        self.assertRegex(lookup, r"\ndnd/monsters: \w[^\n]* \{")

    def test_a_mistake_in_a_key_points_to_the_right_ones(self):
        def refusal(pokemon):
            request = {"pokemon": pokemon}
            return text_of(self.use("calculate", True, route="pokemon/stats", request=request))

        advice = "The tool describe explains the keys of pokemon/stats."
        unknown_key = refusal({"species": "Mew", "evs": {"attack": 4}})
        self.assertIn("The keys of /pokemon/evs are: hp, atk, def,", unknown_key)
        self.assertIn(advice, unknown_key)
        self.assertIn(advice, refusal({"species": "Mew", "level": "high"}))
        self.assertIn(advice, refusal({"level": 5}))
        self.assertNotIn(advice, refusal({"species": "Mewthree"}))

    def test_a_mistake_in_a_line_or_a_route_says_where_to_look(self):
        for line in ["garchomp xyzzy vs mew", "2d6 >="]:
            self.assertIn('"help pokemon"', text_of(self.use("query", True, text=line)))
        refusal = self.use("calculate", True, route="encounters")
        self.assertIn("Did you mean dnd/encounter?", text_of(refusal))

    def test_a_record_is_told_in_a_line(self):
        result = self.use("lookup", route="dnd/monsters", request={"name": "Ogre"})
        self.assertRegex(text_of(result), r"^Ogre: .*AC 11, 59 hp")

    def test_every_line_that_query_shows_is_answered(self):
        lines = self.tools["query"]["description"].split("\n")[1:]
        self.assertGreater(len(lines), 20)
        for line in lines:
            self.assertIn("\nRead as: ", text_of(self.use("query", text=line)))

    def test_help_shows_its_words_as_text(self):
        result = self.use("query", text="help dnd")
        self.assertIn('"words":', result["content"][1]["text"])

    def test_a_long_list_is_named_and_can_be_asked_for(self):
        for tool, route, request, key in [
            ("calculate", "dnd/dice", {"expression": "8d6"}, "pmf"),
            ("calculate", "pokemon/threats", USUAL_TEAM, "threats"),
            ("calculate", "pokemon/speeds", {"format": "ou"}, "tiers"),
            ("lookup", "pokemon/species", {"name": "Mew"}, "learnset"),
        ]:
            short = self.use(tool, route=route, request=request)
            self.assertRegex(text_of(short), f'Left out for length: {key}\\..*"full":true')
            self.assertNotIn(f'"{key}":', json.dumps(short["structuredContent"]))
            whole = self.use(tool, route=route, request=request, full=True)
            self.assertNotIn("Left out", text_of(whole))
            self.assertIn(f'"{key}":', json.dumps(whole["structuredContent"]))

    def test_a_list_that_is_short_or_was_asked_for_stays(self):
        for route, request, key in [
            ("pokemon/threats", USUAL_TEAM | {"top": 3}, "threats"),
            ("openfront/troops", {"maxTroops": 20000, "series": True}, "series"),
        ]:
            result = self.use("calculate", route=route, request=request)
            self.assertTrue(result["structuredContent"][key])

    def test_a_request_may_be_as_large_as_its_route_takes(self):
        log = "|gen|9\n|switch|p1a: Mew|Mew|341/341\n|switch|p2a: Mew|Mew|100/100\n"
        self.use("calculate", route="pokemon/replay", request={"log": log + "|c|a|hello\n" * 9000})
        request = {"paste": "\n" * 40000}
        result = self.use("calculate", True, route="pokemon/teams/parse", request=request)
        self.assertIn("65536 bytes", text_of(result))

    def test_each_limit_is_a_refusal_that_the_next_message_survives(self):
        heavy = tool_call("calculate", route=HEAVY_ROUTE, request=HEAVY, full=True)
        wide = tool_call("query", text="d1000*d100 + d2", full=True)
        listing = tool_call("lookup", route="pokemon/natures")
        for message, option, limit, words in [
            (heavy, "--max-work", 10**6, "work"),
            (wide, "--max-memory", "1M", "memory"),
            (listing, "--max-reply", "1K", "1024 bytes"),
            (listing, "--max-reply", "2K", "2048 bytes"),
        ]:
            refused, after = converse([message, tool_call("query", text="d6")], option, limit)
            self.assertIn(words, text_of(refused["result"]))
            problem = refused["result"]["structuredContent"]
            self.assertEqual(problem["errors"][0]["code"], "tooCostly")
            self.assertFalse(after["result"]["isError"])
