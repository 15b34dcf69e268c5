"""Check a record by flying every shot again."""

import numpy as np

from game.duel.record import Record
from game.duel.shot import Shot
from game.world import rules
from game.world.field import Field
from game.world.tanks import BOT, PLAYER
from game.world.terrain import WIDTH

TOLERANCE = 0.25  # pixels: far more than platforms differ by in their rounding


def verify(record: Record) -> None:
    """Raise a ValueError that names the first shot that the rules would not have produced."""
    for round_index in range(len(record.grounds)):
        field = record.field(0, round_index, rules.SPAWNS)
        parked: float | None = None
        for number, shot in enumerate(record.shots, 1):
            if shot.round_index != round_index:
                continue
            shot.place_tanks(field)
            if fault := _breach(shot, parked) or _mismatch(shot, field):
                raise ValueError(f"shot {number} does not verify: {fault}")
            shot.land(field)
            parked = parked if shot.practice else shot.tanks[PLAYER]


def _breach(shot: Shot, parked: float | None) -> str | None:
    if not all(low <= x <= high for x, (low, high) in zip(shot.tanks, rules.ZONES, strict=True)):
        return "a tank stands outside its zone"
    if parked is not None and abs(shot.tanks[PLAYER] - parked) > rules.FUEL + TOLERANCE:
        return "the player drove further than the fuel allows"
    if shot.shooter == BOT and shot.angle != rules.BOT_ANGLE:
        return "the bot did not fire at its fixed angle"
    return None


def _mismatch(shot: Shot, field: Field) -> str | None:
    flown = field.shoot(shot.shooter, shot.angle, np.array([shot.power]), np.array([shot.wind]))
    x, y = flown.x[0], flown.y[0]
    if np.hypot(x - shot.impact[0], y - shot.impact[1]) > TOLERANCE:
        return f"it lands at ({x:.1f}, {y:.1f}), not ({shot.impact[0]:.1f}, {shot.impact[1]:.1f})"
    if abs(flown.time[0] - shot.flight_time) > 0.01:
        return f"it flies for {flown.time[0]:.2f} s, not {shot.flight_time:.2f} s"
    if flown.hit[0] != shot.hit or abs(flown.miss[0] - shot.miss) * WIDTH > TOLERANCE:
        return "its call is not the one recorded"
    if tuple(flown.damage[:, 0] * (not shot.practice)) != shot.damage:
        return "its damage is not the one recorded"
    return None
