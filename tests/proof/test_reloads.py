"""Data changes under load. CI runs this against a build with ThreadSanitizer too."""
import time

from harness import DPR, LONG, LONG_ROUTE, DataTest, Server, wait_until
from load import IS_SHORT, under_load


class Reloads(DataTest):
    def store(self, hp):
        self.data("import", self.write({"monsters": [{"name": "Dummy", "ac": 10, "hp": hp}]}))

    def test_every_change_is_picked_up_and_no_request_fails(self):
        self.store(1)
        requests = [("/v1/dnd/dpr", DPR | {"target": {"monster": "Dummy"}})] * 100 + [
            (LONG_ROUTE, LONG)
        ]
        delays = []
        # Under ThreadSanitizer a long request can outwait the usual deadline.
        options = ["--db", self.database, "--queue-timeout", 600]
        with Server(*options) as server, under_load(server.port, requests) as outcomes:
            for hp in range(2, 8 if IS_SHORT else 52):
                self.store(hp)
                start = time.monotonic()
                wait_until(
                    lambda: server.get("/v1/dnd/monsters/dummy").json["hp"] == hp, "the change"
                )
                delays.append(time.monotonic() - start)
                self.assertEqual(server.metric("reckoner_data_reloads_failed_total"), 0)
        print(
            f"\n{len(delays)} reloads, the slowest seen after {max(delays):.2f} s: {dict(outcomes)}"
        )
        self.assertEqual(set(outcomes), {200})
