"""Discord, Slack and charts, signed with throwaway keys. Nothing is sent to either platform."""
import ctypes
import ctypes.util
import email
import hashlib
import hmac
import json
import re
import struct
import tempfile
import time
import xml.etree.ElementTree as xml
import zlib
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode, urljoin

import yaml
from harness import HEAVY, HEAVY_ROUTE, ROOT, Server, ServerTest, Test, posting, wait_until

sodium = ctypes.CDLL(ctypes.util.find_library("sodium"))
PUBLIC_KEY, SECRET_KEY = ctypes.create_string_buffer(32), ctypes.create_string_buffer(64)
assert sodium.sodium_init() >= 0 and sodium.crypto_sign_keypair(PUBLIC_KEY, SECRET_KEY) == 0
SLACK_SECRET = "0123456789abcdef0123456789abcdef"
KEYS = {"RECKONER_DISCORD_PUBLIC_KEY": PUBLIC_KEY.raw.hex(),
        "RECKONER_SLACK_SIGNING_SECRET": SLACK_SECRET}

CPU = "process_cpu_seconds_total"
DPR_LINE = "2x +7 2d6+5 vs ac 15"
COSTLY_LINE = "20x +7 100d100 20 rounds"
LINE_OF_MANY_NOTES = "; ".join(f"{name} 1 gwm pam sharpshooter" for name in (
    "fighter", "rogue", "paladin", "barbarian", "monk", "ranger", "warlock")) + " vs werewolf"
TEAM = "\n\n".join(f"{species}\nEVs: 252 Atk / 252 SpA\n- {move}" for species, move in (
    ("Garchomp", "Earthquake"), ("Charizard @ Charizardite Y", "Heat Wave"), ("Amoonguss", "Spore"),
    ("Urshifu-Rapid-Strike", "Surging Strikes"), ("Flutter Mane", "Moonblast"), ("Mew", "Surf")))
OPPONENTS = "\n\n".join(f"{species}\n- {move}" for species, move in (
    ("Incineroar", "Knock Off"), ("Rillaboom", "Wood Hammer"), ("Landorus-Therian", "Rock Slide"),
    ("Calyrex-Shadow", "Astral Barrage"), ("Pelipper", "Hurricane"), ("Kingambit", "Iron Head")))
LOG = ["|gen|9\n|switch|p1a: Mew|Mew|341/341\n|switch|p2a: Garchomp|Garchomp|100/100\n|turn|1",
       "|move|p2a: Garchomp|Earthquake|p1a: Mew\n|-damage|p1a: Mew|157/341\n|turn|2\n"
       "|move|p2a: Garchomp|Stealth Rock|p1a: Mew"]
HOSTILE_LINES = ["@everyone <@123> <!channel> **b** [x](https://example.org) `` ` ```",
                 "garchomp earthquake vs <#1>\n# heading", "8d6 <https://example.org|x> &",
                 "+7 2d6 vs `@here`", "😀" * 499, "<" * 6000, "`" * 500, "8d6 \uffff"]
LINES_WITH_CHARTS = ["garchomp earthquake vs heatran", "gen1 tauros body slam vs chansey",
                     "snorlax body slam vs gengar", "cloyster icicle spear vs 30% mew",
                     "odds mew surf vs mew over 16 turns", "odds mew tackle vs gengar",
                     "8d6 >= 30", "dice 5", "1d20-30", "100d100", "10d6! >= 900", DPR_LINE,
                     "+7 1d8 vs ac 10-20", "+7 1d8 fire vs immune fire", "fighter 5 vs troll",
                     "fighter; rogue levels 1-20 vs ac 12-18", "fighter 5; rogue 5",
                     "2024 best fighter 8", "paladin 5 smite 3 rounds 4 fights a day",
                     "of troops 50k tiles", "of troops 1 tiles ticks 0", "of cost city count 100",
                     "of battle 80k troops vs 50k troops 20k tiles", "of battle 5k troops",
                     "of conquer 5k/20k with 9k", "of what to buy 2 ports 1 factory"]


def discord_headers(body, age=0):
    stamp = str(int(time.time()) - age)
    message = stamp.encode() + body
    signature = ctypes.create_string_buffer(64)
    sodium.crypto_sign_detached(signature, None, message, ctypes.c_ulonglong(len(message)),
                                SECRET_KEY)
    return {"X-Signature-Ed25519": signature.raw.hex(), "X-Signature-Timestamp": stamp}


def slack_headers(body, age=0):
    stamp = str(int(time.time()) - age)
    digest = hmac.new(SLACK_SECRET.encode(), f"v0:{stamp}:".encode() + body, hashlib.sha256)
    return {"X-Slack-Signature": "v0=" + digest.hexdigest(), "X-Slack-Request-Timestamp": stamp}


def interact(server, interaction):
    """Discord's reply, and its picture or None."""
    body = json.dumps(interaction).encode()
    reply = server.post("/v1/discord", body, discord_headers(body))
    assert reply.status == 200, reply.body
    media_type = reply.headers["Content-Type"]
    if media_type == "application/json":
        return reply.json, None
    whole = email.message_from_bytes(f"Content-Type: {media_type}\r\n\r\n".encode() + reply.body)
    parts = {part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
             for part in whole.get_payload()}
    return json.loads(parts["payload_json"]), parts["files[0]"]


def calc(server, text, kind=2):
    option = {"type": 3, "name": "query", "value": text}
    return interact(server, {"type": kind, "data": {"name": "calc", "options": [option]}})


def submit(server, command, *values):
    """Opens a command's form, and sends it with its boxes filled in order."""
    modal = interact(server, {"type": 2, "data": {"name": command}})[0]
    assert modal["type"] == 9
    inputs = [label["component"]["custom_id"] for label in modal["data"]["components"]]
    rows = [{"type": 1, "components": [{"type": 4, "custom_id": name, "value": value}]}
            for name, value in zip(inputs, values)]
    data = {"custom_id": modal["data"]["custom_id"], "components": rows}
    return interact(server, {"type": 5, "data": data})


def slash(server, text):
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    body = urlencode({"command": "/calc", "text": escaped, "team_id": "T1"}).encode()
    reply = server.post("/v1/slack", body, slack_headers(body))
    assert reply.status == 200, reply.body
    return reply.json


def notes_of(server, text):
    reply = server.post("/v1/query", {"text": text}).json
    return [note["text"] for note in reply["remarks"]]


def texts_of(value):
    """Every text object in Slack's blocks."""
    if isinstance(value, dict) and isinstance(value.get("text"), str):
        yield value
    elif isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_of(item)


def pixels_of(png):
    """The rows of an 8-bit RGB picture, each as bytes."""
    width, height, depth, colours = struct.unpack(">IIBB", png[16:26])
    assert png.startswith(b"\x89PNG\r\n\x1a\n") and (depth, colours) == (8, 2)
    data, at = b"", 8
    while at < len(png):
        length, kind = struct.unpack(">I4s", png[at:at + 8])
        data += png[at + 8:at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    data, size, above = zlib.decompress(data), 3 * width, bytes(3 * width + 3)
    for start in range(0, height * (size + 1), size + 1):
        method, row = data[start], bytearray(3) + data[start + 1:start + 1 + size]
        for index in range(3, size + 3):
            left, up, corner = row[index - 3], above[index], above[index - 3]
            guess = (0, left, up, (left + up) // 2)[method] if method < 4 else min(
                (left, up, corner), key=lambda near: abs(left + up - corner - near))
            row[index] = (row[index] + guess) % 256
        above = row
        yield bytes(row[3:])


class Signatures(ServerTest):
    variables = KEYS
    routes = {"/v1/discord": (b'{"type":1}', discord_headers),
              "/v1/slack": (b"command=%2Fcalc&text=1d6", slack_headers)}

    def test_only_a_whole_and_recent_signature_passes(self):
        for route, (body, sign) in self.routes.items():
            good = sign(body)
            signature, stamp = good
            for age in (0, 280, -280):
                self.assertEqual(self.server.post(route, body, sign(body, age)).status, 200)
            for headers in ({}, {stamp: good[stamp]}, {signature: good[signature]},
                            sign(body, 320), sign(body, -320), sign(body + b" "),
                            good | {stamp: str(int(good[stamp]) + 1)}, good | {stamp: "9" * 30},
                            good | {signature: good[signature][:-2]},
                            good | {signature: good[signature] + "00"},
                            good | {signature: good[signature][:-2] + "zz"}):
                with self.subTest(route=route, headers=headers):
                    self.assert_problem(self.server.post(route, body, headers), 401)

    def test_nothing_is_parsed_before_the_signature(self):
        for route in self.routes:
            self.assert_problem(self.server.post(route, b"{%00\xff"), 401)

    def test_a_route_is_off_without_its_key(self):
        with Server() as server:
            for route, (body, sign) in self.routes.items():
                self.assert_problem(server.post(route, body, sign(body)), 404)
            self.assert_problem(server.post("/v1/slack", b"ssl_check=1"), 404)

    def test_slacks_certificate_check_answers_nothing(self):
        reply = self.server.post("/v1/slack", b"text=8d6&ssl_check=1&token=x")
        self.assertEqual((reply.status, reply.body), (200, b""))
        self.assert_problem(self.server.post("/v1/slack", b"text=ssl_check=1"), 401)


class Discord(ServerTest):
    variables = KEYS

    def test_ping(self):
        self.assertEqual(interact(self.server, {"type": 1}), ({"type": 1}, None))

    def test_a_result_is_public_and_has_its_chart(self):
        reply, picture = calc(self.server, DPR_LINE)
        embed, = reply["data"]["embeds"]
        self.assertTrue(reply["data"]["content"].startswith("16.3 damage per round"))
        self.assertNotIn("flags", reply["data"])
        self.assertEqual(embed["image"]["url"], "attachment://chart.png")
        self.assertEqual(reply["data"]["attachments"], [{"id": 0, "filename": "chart.png"}])
        chart = self.server.get("/v1/chart.png?" + urlencode({"q": DPR_LINE}))
        self.assertEqual(picture, chart.body)

    def test_every_chart_is_small_enough_to_ride_along(self):
        for line in LINES_WITH_CHARTS:
            self.assertLess(len(calc(self.server, line)[1]), 64000, line)

    def test_notes_are_passed_on(self):
        content = calc(self.server, "dc 15 dex 4d6ro<2")[0]["data"]["content"]
        self.assertIn('Add "half"', content)
        self.assertIn("Roll20", content)

    def test_notes_with_no_room_are_counted(self):
        content = calc(self.server, LINE_OF_MANY_NOTES)[0]["data"]["content"]
        *shown, last = content.split("\n-# ")[1:]
        rest = len(notes_of(self.server, LINE_OF_MANY_NOTES)) - len(shown)
        self.assertEqual(last, f"And {rest} more notes.")
        self.assertLessEqual(len(content), 2000)

    def test_a_mistake_is_private_and_suggests(self):
        data = calc(self.server, "garchmp earthquake vs mew")[0]["data"]
        self.assertEqual(data["flags"], 64)
        self.assertIn("Did you mean: Garchomp", data["content"])
        self.assertEqual(calc(self.server, COSTLY_LINE)[0]["data"]["flags"], 64)

    def test_typed_text_stays_in_code_spans(self):
        for line in HOSTILE_LINES:
            data = calc(self.server, line)[0]["data"]
            self.assertEqual(data["allowed_mentions"], {"parse": []})
            self.assertLessEqual(len(data["content"].encode("utf-16-le")), 2 * 2000)
            outside = re.sub(r"`[^`\n]+`", "", data["content"])
            self.assertNotRegex(outside, r"[`@<*#\[😀]|example\.org", line)

    def test_a_summary_is_escaped(self):
        content = calc(self.server, "2*1d6*3")[0]["data"]["content"]
        self.assertTrue(content.startswith(r"2\*1d6\*3: mean 21"), content)

    def test_autocomplete(self):
        reply = calc(self.server, "garchomp earthq", kind=4)[0]
        line = "garchomp Earthquake"
        self.assertEqual(reply, {"type": 8, "data": {"choices": [{"name": line, "value": line}]}})
        self.assertEqual(calc(self.server, "x" * 2000, kind=4)[0]["data"], {"choices": []})

    def test_the_modals_pastes_give_the_matrix(self):
        request = {"team": TEAM, "opponents": OPPONENTS, "activate": True, "level": 50,
                   "field": {"gameType": "Doubles"}}
        chart = self.server.post("/v1/chart.png", {"route": "pokemon/matrix", "request": request})
        self.assertEqual(submit(self.server, "matrix", TEAM, OPPONENTS, "VGC")[1], chart.body)
        for values, cause in (((TEAM, "Garchmp", ""), "Garchomp"), ((TEAM, TEAM, "vgx"), "vgx"),
                              (("https://pokepast.es/1", TEAM, ""), "paste")):
            data = submit(self.server, "matrix", *values)[0]["data"]
            self.assertEqual(data["flags"], 64)
            self.assertIn(cause, data["content"])

    def test_the_forms_for_threats_and_a_replay(self):
        threats = self.server.post("/v1/pokemon/threats", {"format": "uu", "team": TEAM}).json
        content = submit(self.server, "threats", TEAM, "UU")[0]["data"]["content"]
        self.assertIn(threats["summary"], content.replace("\\", ""))
        request = {"team": "Mew", "log": "\n".join(LOG)}
        replay = self.server.post("/v1/pokemon/replay", request).json
        content = submit(self.server, "replay", "Mew", *LOG)[0]["data"]["content"]
        self.assertIn("no Choice item", replay["summary"])
        self.assertIn(replay["summary"], content.replace("\\", ""))
        cut = (LOG[0] + "\n|c|é" * 1000)[:4000]
        self.assertIn("is full", submit(self.server, "replay", "", cut)[0]["data"]["content"])

    def test_anything_else_gets_help(self):
        for interaction in ({"type": 3, "data": {"custom_id": "x"}}, {"type": 2}, []):
            data = interact(self.server, interaction)[0]["data"]
            self.assertEqual(data["flags"], 64)
            self.assertIn(DPR_LINE, data["content"])


class Slack(ServerTest):
    variables = KEYS

    def test_a_paste_goes_under_the_name_of_its_question(self):
        log = "\n".join(LOG)
        for text, route, request in (
                (f"Threats uu\r\n{TEAM}", "threats", {"format": "uu", "team": TEAM}),
                (f"matrix\n{TEAM}\n\nVS.\n{OPPONENTS}", "matrix",
                 {"team": TEAM, "opponents": OPPONENTS, "activate": True}),
                (f"replay\nMew\n\n{log}", "replay", {"team": "Mew", "log": log}),
                (f"replay\n{log}", "replay", {"log": log})):
            reply = slash(self.server, text)
            summary = self.server.post(f"/v1/pokemon/{route}", request).json["summary"]
            self.assertEqual((reply["response_type"], reply["text"]), ("in_channel", summary))
        for text in ("replay", f"matrix\n{TEAM}"):
            self.assertIn("paste your team", slash(self.server, text)["text"])

    def test_a_result_is_public_and_has_bars(self):
        reply = slash(self.server, "1d4 >= 2")
        self.assertEqual(reply["response_type"], "in_channel")
        self.assertTrue(reply["text"].endswith("the chance of 2 or more is 75%"))
        self.assertEqual(reply["blocks"][1]["text"]["text"].count("█" * 16 + " 25%"), 4)

    def test_a_plus_survives_the_form(self):
        reply = slash(self.server, "252+ SpA specs Latios Draco Meteor vs. 252 HP Heatran")
        self.assertIn("166-196", reply["text"])
        self.assertIn("190 / 386", reply["blocks"][1]["text"]["text"])

    def test_the_bar_starts_after_hazards(self):
        reply = slash(self.server, "blissey seismic toss vs charizard stealth rock")
        # The rocks take 148 of 297 HP, and the move 100.
        self.assertIn("149 / 297", reply["blocks"][1]["text"]["text"])
        self.assertIn(" 49 / 297", reply["blocks"][1]["text"]["text"])

    def test_notes_past_ten_go_on_in_another_block(self):
        blocks = slash(self.server, LINE_OF_MANY_NOTES)["blocks"]
        groups = [block["elements"] for block in blocks if block["type"] == "context"]
        self.assertEqual(len(groups[0]), 10)
        self.assertRegex(groups[0][0]["text"], "^Read as: Fighter 1")
        self.assertEqual([element["text"] for group in groups for element in group][1:],
                         notes_of(self.server, LINE_OF_MANY_NOTES))
        self.assertGreater(len(groups), 1)

    def test_emoji_codes_are_their_signs(self):
        for code, sign in ((":male_sign:", "♂"), (":female_sign:", "♀")):
            reply = slash(self.server, f"nidoran{code} tackle vs mew")
            self.assertEqual(reply["response_type"], "in_channel")
            self.assertEqual(reply, slash(self.server, f"nidoran{sign} tackle vs mew"))

    def test_a_mistake_and_help_are_private(self):
        for line, expected in (("garchmp eq vs mew", "Garchomp"), ("", DPR_LINE),
                               ("help", DPR_LINE), (COSTLY_LINE, "help")):
            reply = slash(self.server, line)
            self.assertEqual(reply["response_type"], "ephemeral")
            self.assertIn(expected, json.dumps(reply["blocks"]))

    def test_typed_text_is_plain_and_within_the_limits(self):
        for line in HOSTILE_LINES + LINES_WITH_CHARTS:
            reply = slash(self.server, line)
            self.assertNotRegex(json.dumps(reply), r"[<>]|&(?!amp;|lt;|gt;)", line)
            for block in reply["blocks"]:
                for text in texts_of(block):
                    limit = 2000 if block["type"] == "context" else 3000
                    self.assertTrue(0 < len(text["text"]) <= limit, line)
                    self.assertTrue(text["type"] == "plain_text" or
                                    (text["verbatim"] and line not in HOSTILE_LINES), line)

    def test_the_manifest_points_at_the_route(self):
        manifest = yaml.safe_load((ROOT / "deploy/slack-manifest.yaml").read_text(encoding="utf-8"))
        command, = manifest["features"]["slash_commands"]
        self.assertTrue(command["url"].endswith("/v1/slack"))
        self.assertEqual(manifest["oauth_config"]["scopes"]["bot"], ["commands"])


class Haste(Test):
    def test_chat_and_its_picture_go_before_heavy_jobs(self):
        with Server("--workers", 1, "--queue-timeout", 600, "--shutdown-timeout", 0,
                    env=KEYS) as server:
            self.queue_heavy(server, 40)
            self.assertIn("mean 28", calc(server, "8d6")[0]["data"]["content"])
            self.assertTrue(slash(server, "8d6")["text"].startswith("8d6: mean 28"))
            self.assertEqual(server.get("/v1/chart.png?q=100d100").status, 200)
            self.assertGreater(server.metric("reckoner_worker_jobs_in_flight"), 20)

    def test_with_no_worker_to_spare_chat_gets_words(self):
        endless = {"requests": [{"route": HEAVY_ROUTE, "request": HEAVY}] * 20}
        for queue in (0, 64):
            with Server("--workers", 1, "--max-queue", queue, "--max-work", 10**12,
                        "--max-reply", "64M", env=KEYS) as server:
                # A job that is only queued would let chat go first.
                at_rest = server.metric(CPU)
                self.begin(server, posting("/v1/batch", endless))
                wait_until(lambda: server.metric(CPU) > at_rest + 0.2, "the job to run")
                with ThreadPoolExecutor(3) as pool:
                    light = pool.submit(calc, server, "8d6")
                    heavy = pool.submit(calc, server, HEAVY["expression"])
                    slack = pool.submit(slash, server, HEAVY["expression"])
                reply, picture = light.result()
                self.assertIn("mean 28", reply["data"]["content"])
                self.assertIsNone(picture)
                self.assertIn("too busy", heavy.result()[0]["data"]["content"])
                self.assertEqual(heavy.result()[0]["data"]["flags"], 64)
                self.assertIn("too busy", slack.result()["text"])
                self.assertEqual(slack.result()["response_type"], "ephemeral")


class Settings(Test):
    def test_a_public_url_gives_slack_the_picture(self):
        with Server("--public-url", "https://example.org/calc/", env=KEYS) as server:
            url = server.post("/v1/query", {"text": "8d6"}).json["chartUrl"]
            self.assertEqual(url, "https://example.org/calc/v1/chart.png?q=8d6")
            self.assertEqual(slash(server, "8d6")["blocks"][1]["image_url"], url)

    def test_slack_gets_bars_for_a_picture_that_it_could_not_fetch(self):
        for limit, line in ((250000000, "(d1000*57+d57)/d1000"), (20000000, "8d6")):
            with Server("--public-url", "https://example.org", "--max-work", limit,
                        env=KEYS) as server:
                self.assert_problem(server.get("/v1/chart.png?" + urlencode({"q": line})), 422)
                self.assertIn("█", slash(server, line)["blocks"][1]["text"]["text"])

    def test_defaults_apply_unless_the_request_or_the_line_says_otherwise(self):
        for defaults in ("gen8 vgc", "gen=8,level=50", '{"gen":8,"level":50}'):
            with Server("--query-defaults", defaults, env=KEYS) as server:
                def format_of(**body):
                    request = server.post("/v1/query", body).json["request"]
                    return request["gen"], request["attacker"]["level"]
                self.assertEqual(format_of(text="mew surf vs mew"), (8, 50))
                self.assertEqual(format_of(text="mew surf vs mew", defaults={"gen": 7}), (7, 50))
                self.assertEqual(format_of(text="gen6 lc mew surf vs mew", defaults="gen7"), (6, 5))
                self.assertIn("Level 50", slash(server, "speed mew")["text"])

    def test_a_line_knows_the_operators_own_names(self):
        data = {"version": 1,
                "species": [{"name": "Old Mewtant", "extends": "Mew"}],
                "moves": [{"name": "Big Wave", "extends": "Surf"}],
                "monsters": [{"name": "Goblin Tank", "extends": "Goblin", "ac": 20}],
                "builds": [{"name": "Sir Robin", "character": {"class": "Fighter", "level": 5}}],
                "rulesets": [{"name": "big-cities", "extends": "v34"}]}
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            json.dump(data, file)
            file.flush()
            with Server("--import", file.name, "--query-defaults", "big-cities") as server:
                def ask(text, route="/v1/query"):
                    return server.post(route, {"text": text}).json
                self.assertEqual(ask("old mewtant big wave vs mew")["result"]["damage"],
                                 ask("mew surf vs mew")["result"]["damage"])
                self.assertEqual(ask("sir robin vs goblin tank")["result"]["dpr"],
                                 ask("fighter 5 vs ac 20")["result"]["dpr"])
                self.assertEqual(ask("of cost city")["result"]["ruleset"], "big-cities")
                self.assertEqual(ask("old m", "/v1/query/complete")["choices"][0]["value"],
                                 "Old Mewtant")


class Query(ServerTest):
    def test_each_example_is_what_its_route_gives(self):
        examples = self.server.post("/v1/query", {"text": "help"}).json["examples"]
        self.assertGreater(len(examples), 10)
        for example in examples:
            with self.subTest(example["text"]):
                reply = self.server.post("/v1/query", {"text": example["text"]}).json
                direct = (self.server.get(reply["route"]) if "?" in reply["route"]
                          else self.server.post(reply["route"], reply["request"]))
                self.assertEqual(direct.json, reply["result"])
                if "summary" in direct.json and not reply["route"].endswith("/matrix"):
                    self.assertEqual(reply["summary"], direct.json["summary"])

    def test_a_chart_url_holds_behind_a_prefix_and_keeps_the_defaults(self):
        url = self.server.post("/v1/query", {"text": "mew surf vs mew", "defaults": "lc"}).json
        path = urljoin("/prefix/v1/query", url["chartUrl"])
        self.assertTrue(path.startswith("/prefix/v1/chart.png?"))
        self.assertEqual(self.server.get(path.removeprefix("/prefix")).body,
                         self.server.get("/v1/chart.png?q=lc+mew+surf+vs+mew").body)


class Charts(ServerTest):
    def chart(self, line, kind="png"):
        reply = self.server.get(f"/v1/chart.{kind}?" + urlencode({"q": line}))
        self.assertEqual(reply.status, 200, line)
        return reply

    def test_bars_are_as_tall_as_their_chances(self):
        rows = list(pixels_of(self.chart("2d2 >= 4").body))
        columns = [[row[x:x + 3].hex() for row in rows[140:]] for x in range(0, 2400, 3)]
        plain = sorted({column.count("55bbee") for column in columns} - {0})
        marked = sorted({column.count("eeaa33") for column in columns} - {0})
        self.assertEqual((len(plain), marked), (2, plain[:1]))
        self.assertAlmostEqual(plain[1], 2 * plain[0], delta=2)
        self.assertTrue(any(b"\xff\xff\xff" in row for row in rows[:50]), "the title is not drawn")

    def test_svg_is_inert_and_needs_no_font(self):
        for line in LINES_WITH_CHARTS:
            reply = self.chart(line, "svg")
            self.assertIn("default-src 'none'", reply.headers["Content-Security-Policy"])
            tags = {element.tag.split("}")[1] for element in xml.fromstring(reply.body).iter()}
            self.assertIn("use", tags)
            self.assertEqual(tags & {"text", "script", "image", "a"}, set())

    def test_the_same_line_gives_the_same_bytes_on_any_thread(self):
        for kind in ("png", "svg"):
            with ThreadPoolExecutor(4) as pool:
                bodies = pool.map(lambda _: self.chart(DPR_LINE, kind).body, range(12))
                self.assertEqual(len(set(bodies)), 1)

    def test_a_posted_request_draws_what_its_line_does(self):
        for line in ("of troops 50k tiles", DPR_LINE):
            reply = self.server.post("/v1/query", {"text": line}).json
            body = {"route": reply["route"], "request": reply["request"]}
            self.assertEqual(self.server.post("/v1/chart.png", body).body, self.chart(line).body)

    def test_any_name_can_be_drawn(self):
        builds = [{"name": name, "build": "gwf-fighter"}
                  for name in ("<script>", "\uffff\u202e\n", "戦士😀" * 30, "W" * 100)]
        for kind in ("png", "svg"):
            reply = self.server.post(f"/v1/chart.{kind}",
                                     {"route": "dnd/compare", "request": {"builds": builds * 2}})
            self.assertEqual(reply.status, 200, reply.body[:300])
            self.assertNotIn(b"<script", reply.body)

    def test_refusals_point_at_their_cause(self):
        get, post = self.server.get, self.server.post
        self.assert_problem(get("/v1/chart.png"), 422, "required", "/q")
        self.assert_problem(get("/v1/chart.png?q=garchmp"), 422, "unknownName", "/q")
        self.assert_problem(get("/v1/chart.png?q=help"), 422, "unsupported", "/q")
        self.assert_problem(get("/v1/chart.svg?q=weak+fire"), 422, "unsupported", "/q")
        self.assert_problem(post("/v1/chart.png", {"route": "/v1/batch", "request": {}}), 422,
                            "unsupported", "/route")
        self.assert_problem(post("/v1/chart.png", {"route": "/v1/dnd/dice", "request": {}}), 422,
                            "required", "/request/expression")
