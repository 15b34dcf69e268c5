"""One shot as JSON. Beliefs are stored as the cells that changed, to five digits."""

from functools import lru_cache

import numpy as np

from ai.gunners.grid import BUCKETS, GRID, MAX_POWER, MIN_POWER, Belief
from game.duel.document import Node, compact
from game.duel.shot import Shot, Thought
from game.world import rules
from game.world.terrain import WIDTH

SIDES = ("player", "bot")
_CELLS = GRID[0] * GRID[1]
_FAR = 100_000  # no shell lands further from the field than this


@lru_cache(maxsize=512)  # a save then encodes the newest shot alone
def encode(shot: Shot, earlier: Belief | None) -> str:
    """`earlier` is the last belief stored before this shot, if any."""
    fields: dict[str, object] = {
        "round": shot.round_index,
        "shooter": SIDES[shot.shooter],
        "practice": shot.practice,
        "wind": shot.wind,
        "tanks": shot.tanks,
        "angle": shot.angle,
        "power": shot.power,
        "impact": shot.impact,
        "flight_time": shot.flight_time,
        "hit": shot.hit,
        "miss": shot.miss,
        "damage": shot.damage,
    }
    if thought := shot.thought:
        fields["thought"] = {
            "number": thought.number,
            "bucket": thought.bucket,
            "exploited": thought.exploited,
            "draws": None if thought.draws is None else thought.draws.round(3).tolist(),
            "before": _changes(earlier or Belief.blank(), thought.before),
            "after": _changes(thought.before, thought.after),
        }
    return compact(fields)


def decode(node: Node, earlier: Belief | None) -> Shot:
    if node["shooter"].value not in SIDES:
        raise ValueError(f"{node.path}.shooter must be player or bot")
    by_bot = node["shooter"].value == "bot"
    to_player, to_bot = map(round, node["damage"].pair(0, rules.HEALTH))
    return Shot(
        round_index=node["round"].whole(0, rules.MAX_ROUNDS - 1),
        shooter=int(by_bot),
        practice=node["practice"].flag(),
        wind=node["wind"].number(-1, 1),
        tanks=node["tanks"].pair(0, WIDTH - 1),
        angle=node["angle"].number(rules.MIN_ANGLE, rules.MAX_ANGLE),
        power=node["power"].number(MIN_POWER, MAX_POWER),
        impact=node["impact"].pair(-_FAR, _FAR),
        flight_time=node["flight_time"].number(0, 30),
        hit=node["hit"].flag(),
        miss=node["miss"].number(-_FAR / WIDTH, _FAR / WIDTH),
        damage=(to_player, to_bot),
        thought=_thought(node["thought"], earlier or Belief.blank()) if by_bot else None,
    )


def _thought(node: Node, earlier: Belief) -> Thought:
    before = _changed(earlier, node["before"])
    return Thought(
        number=node["number"].whole(1, 10**9),
        bucket=node["bucket"].whole(0, BUCKETS - 1),
        exploited=node["exploited"].flag(),
        draws=node["draws"].numbers(-1e12, 1e12, BUCKETS) if "draws" in node else None,
        before=before,
        after=_changed(before, node["after"]),
    )


def _changes(old: Belief, new: Belief) -> list[list[float]]:
    """A row of cell, alpha, beta and shots tried for each cell that differs as stored."""
    old_cells, new_cells = _table(old), _table(new)
    rows = []
    for cell in np.flatnonzero((old_cells != new_cells).any(axis=1)).tolist():
        stored = _stored(*new_cells[cell].tolist())
        if stored != _stored(*old_cells[cell].tolist()):
            rows.append([cell, *stored])
    return rows


def _changed(old: Belief, changes: Node) -> Belief:
    table = _table(old)
    for row in changes.items(most=_CELLS):
        cell, alpha, beta, tried = row.numbers(0, 1e15, count=4)
        if cell >= _CELLS or min(alpha, beta) < 1e-12:
            raise ValueError(f"{row.path} is not a possible belief")
        table[int(cell)] = alpha, beta, tried
    return Belief(*table.T.reshape(3, *GRID))


def _table(belief: Belief) -> np.ndarray:
    return np.stack([belief.alpha, belief.beta, belief.tried], axis=-1).reshape(_CELLS, 3)


def _stored(alpha: float, beta: float, tried: float) -> tuple[float, float, int]:
    return float(f"{alpha:.5g}"), float(f"{beta:.5g}"), int(tried)
