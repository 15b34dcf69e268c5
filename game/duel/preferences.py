"""What the player chose and achieved, kept from one match to the next."""

import json
from dataclasses import asdict, dataclass, field

from ai import make_gunner
from game.duel.document import FORMAT, parse
from game.duel.files import read_conditions, read_settings
from game.duel.match import Conditions, Match

_SWITCHES = ("muted", "reduced_motion", "true_chances", "ghost_arcs")
SLOWEST, FASTEST = 0.5, 3.0


@dataclass
class Preferences:
    opponent: str = "classic"
    conditions: Conditions = field(default_factory=Conditions)
    tuning: dict[str, dict[str, float]] = field(default_factory=dict)  # by opponent
    speed: float = 1.0
    muted: bool = False
    reduced_motion: bool = False
    true_chances: bool = False
    ghost_arcs: bool = False
    hidden_panels: list[str] = field(default_factory=list)
    lessons_done: list[str] = field(default_factory=list)
    results: dict[str, list[int]] = field(default_factory=dict)  # by opponent: won, lost

    def new_match(self, seed: int) -> Match:
        match = Match(seed, self.opponent, self.conditions)
        match.gunner.batch.tune(**self.tuning.get(self.opponent, {}))
        return match

    def text(self) -> str:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1) + "\n"

    @classmethod
    def read(cls, data: bytes) -> "Preferences":
        root = parse(data)
        chosen = cls(
            opponent=root["opponent"].name(),
            conditions=read_conditions(root["conditions"]),
            tuning={name: read_settings(node) for name, node in root["tuning"].members()},
            speed=root["speed"].number(SLOWEST, FASTEST),
            hidden_panels=[node.name() for node in root["hidden_panels"].items(most=100)],
            lessons_done=[node.name() for node in root["lessons_done"].items(most=100)],
            results={
                name: [round(count) for count in node.pair(0, 1e9)]
                for name, node in root["results"].members()
            },
        )
        for switch in _SWITCHES:
            setattr(chosen, switch, root[switch].flag())
        for name in {chosen.opponent, *chosen.tuning}:
            if ":" in name:  # the mark of a Python file, which stored data must never load
                raise ValueError(f"{name[:40]!r} is not the name of an opponent")
            make_gunner(name).batch.tune(**chosen.tuning.get(name, {}))
        return chosen
