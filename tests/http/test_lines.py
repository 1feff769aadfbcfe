"""Lines as players type them, each beside the request that it means.

A language model wrote and labelled tests/data/players-lines.jsonl, with no sight of the tables of
terms. A line with no `means` must be refused, and an `ambiguous` one may be. `or` lists other
readings that are as fair.
"""
import json

from harness import ROOT, ServerTest


def figures_of(reply, pointers):
    figures = []
    for pointer in pointers:
        value = reply
        for key in pointer.split("/")[1:]:
            value = value[int(key)] if isinstance(value, list) else value[key]
        figures.append(value)
    return figures


class Lines(ServerTest):
    def agrees(self, reply, fair):
        route, request = fair["means"]["route"], fair["means"].get("request")
        direct = self.server.get(route) if request is None else self.server.post(route, request)
        if request is not None and reply["route"] != route:
            return False
        pointers = fair["figures"]
        return figures_of(reply["result"], pointers) == figures_of(direct.json, pointers)

    def test_each_line_is_read_as_it_was_meant(self):
        lines = (ROOT / "tests/data/players-lines.jsonl").read_text(encoding="utf-8").splitlines()
        self.assertGreater(len(lines), 500)
        for case in map(json.loads, lines):
            with self.subTest(case["text"]):
                reply = self.server.post("/v1/query", {"text": case["text"]})
                if reply.status == 422:
                    self.assertTrue(case.get("ambiguous") or "means" not in case, reply.json)
                    continue
                fair = [each for each in [case, *case.get("or", [])] if "means" in each]
                self.assertTrue(any(self.agrees(reply.json, each) for each in fair),
                                reply.json["reading"])
