"""The OpenAPI document is current, complete and true, by a validator that is not ours."""
import json
import re
from urllib.parse import quote, urlencode

import jsonschema
import yaml
from harness import ROOT, ServerTest, read_cases, run


class Document(ServerTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.document = cls.server.get("/openapi.json").json
        cls.resolver = jsonschema.RefResolver.from_schema(cls.document)
        cls.operations = {
            (method.upper(), path): operation
            for path, methods in cls.document["paths"].items()
            for method, operation in methods.items()
        }

    def validate(self, value, schema):
        jsonschema.Draft202012Validator(schema, resolver=self.resolver).validate(value)

    def check_reply(self, operation, reply):
        response = operation["responses"][str(reply.status)]
        if "$ref" in response:
            response = self.resolver.resolve(response["$ref"])[1]
        media_type = reply.headers["Content-Type"]
        schema = response["content"][media_type]["schema"]
        if media_type.endswith("json"):
            self.validate(reply.json, schema)

    def route_of(self, case):
        method = "POST" if "request" in case else "GET"
        path = case["route"].split("?")[0].rstrip("/")
        named = re.sub(r"^((?:/[^/]+){3})/.+", r"\1/{name}", path)
        return (method, path) if (method, path) in self.operations else (method, named)

    def test_the_committed_file_is_current(self):
        committed = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
        self.assertTrue(
            run("openapi").stdout == committed, "stale: run build/reckoner openapi > openapi.yaml"
        )

    def test_yaml_and_json_say_the_same(self):
        self.assertTrue(yaml.safe_load(self.server.get("/openapi.yaml").body) == self.document)

    def test_every_schema_is_valid_and_every_key_described(self):
        for name, schema in self.document["components"]["schemas"].items():
            jsonschema.Draft202012Validator.check_schema(schema)
            for key, value in schema["properties"].items():
                self.assertTrue(value.get("description"), f"{name}.{key}")
                if "default" in value:
                    self.validate(value["default"], value)

    def test_every_example_works(self):
        for (method, path), operation in self.operations.items():
            if operation.get("security"):
                continue  # Signed routes are off without a key; the chat tests sign requests.
            with self.subTest(method=method, path=path):
                if method == "POST":
                    content = operation["requestBody"]["content"]["application/json"]
                    self.validate(content["example"], content["schema"])
                    reply = self.server.post(path, content["example"])
                else:
                    given = {
                        parameter["name"]: parameter["example"]
                        for parameter in operation.get("parameters", [])
                        if "example" in parameter
                    }
                    url = path.replace("{name}", quote(given.pop("name", "")))
                    reply = self.server.get(url + "?" + urlencode(given))
                self.assertEqual(reply.status, 200, reply.body[:500])
                self.check_reply(operation, reply)

    def test_every_game_route_has_a_case(self):
        tried = {self.route_of(case) for case in read_cases() if case.get("status", 200) == 200}
        wanted = {route for route in self.operations if re.match(r"/v1/\w+/", route[1])}
        self.assertEqual(wanted - tried, set())

    def test_every_reply_to_a_case_fits_its_schema(self):
        for case in read_cases():
            with self.subTest(case=case.get("name")):
                route = self.route_of(case)
                body = json.dumps(case["request"]).encode() if "request" in case else None
                reply = self.server.request(route[0], case["route"], body)
                self.assertEqual(reply.status, case.get("status", 200))
                self.check_reply(self.operations[route], reply)
