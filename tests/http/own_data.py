"""What the tests of the operator's data know of the kinds that can extend an entry."""
from typing import NamedTuple

from harness import ROOT

CUSTOM = ROOT / "tests/data/custom.json"
ENTRY_COUNT = 13  # in that file


class Kind(NamedTuple):
    plural: str
    route: str
    builtin: str  # the name of a built-in entry
    change: dict  # that makes an entry differ from that one

    def has_change(self, record):
        ((key, value),) = self.change.items()
        if isinstance(value, dict):
            return value.items() <= record[key].items()
        return record[key] == value

    def file(self, *names, **keys):
        """A data file with a copy of the built-in entry under each name."""
        return {self.plural: [{"name": name, "extends": self.builtin} | keys for name in names]}


KINDS = {
    kind.plural: kind
    for kind in [
        Kind("species", "pokemon/species", "Garchomp", {"weightkg": 1}),
        Kind("moves", "pokemon/moves", "Surf", {"pp": 1}),
        Kind("monsters", "dnd/monsters", "Goblin", {"ac": 20}),
        Kind("spells", "dnd/spells", "Fireball", {"level": 4}),
        Kind("builds", "dnd/builds", "hex-warlock", {"character": {"level": 3}}),
        Kind("rulesets", "openfront/rulesets", "v31", {"constants": {"cityTroops": 7}}),
    ]
}
