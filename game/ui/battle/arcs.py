"""Flights as they are seen: shells, trails, and the arcs that the bot believes in."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pygame import Surface

from ai.arrays import Floats
from ai.gunners.grid import CENTRES
from game.duel.shot import Shot
from game.ui.battle.stage import Stage, on_screen
from game.ui.battle.weather import FOG_LINE
from game.ui.kit import paint, theme
from game.ui.kit.icons import icon
from game.ui.layout import FIELD
from game.world import rules
from game.world.ballistics import Flight
from game.world.tanks import BOT, PLAYER

_TICK = 1 / 120  # a fixed step: the points seen must not depend on where the flight ends
_GHOSTS = 5


@dataclass(frozen=True, eq=False)
class Arc:
    """The part of a flight that the fog lets the player see."""

    path: Floats
    leaves_in_view: bool
    lands_in_view: bool

    @classmethod
    def of(cls, shot: Shot, stage: Stage) -> "Arc":
        power, wind = np.array([shot.power]), np.array([shot.wind])
        flight = Flight.launch(stage.stance, shot.shooter, shot.angle, power, wind)
        path = on_screen(
            *flight.at(np.append(np.arange(0, shot.flight_time, _TICK), shot.flight_time))
        )
        hidden = np.flatnonzero((path[:, 0] >= FOG_LINE) & (stage.fog == 1))
        if len(hidden) == 0:
            return cls(path, True, True)
        if shot.shooter == PLAYER:
            return cls(path[: hidden[0]], hidden[0] > 0, False)
        return cls(path[hidden[-1] + 1 :], False, hidden[-1] < len(path) - 1)

    @property
    def seconds(self) -> float:
        return len(self.path) * _TICK

    def flown(self, share: float) -> Floats:
        return self.path[: round(share * len(self.path))]


def draw_trail(screen: Surface, path: Floats, colour: theme.Colour, opacity: float) -> None:
    paint.scatter(screen, _bead(colour, opacity), path[::5].tolist())


@lru_cache(maxsize=32)
def _bead(colour: theme.Colour, opacity: float) -> Surface:
    """Pale with a dark rim, to show against any sky."""
    bead = paint.disc(3, theme.NIGHT, 0.45 * opacity).copy()
    bead.blit(paint.disc(2, theme.mix(colour, theme.INK, 0.35), opacity), (1, 1))
    return bead


def draw_shell(screen: Surface, path: Floats, colour: theme.Colour) -> None:
    """A shell at the path's end with a tail of fire, or a marker while it is above the screen."""
    if len(path) == 0:
        return
    x, y = path[-1].tolist()
    for index, point in enumerate(path[-12:-1].tolist()):
        paint.stamp(screen, paint.disc(1 + index // 4, colour, round(0.2 + index * 0.07, 1)), point)
    paint.stamp(screen, paint.glow(16, colour, 0.8), (x, y))
    paint.stamp(screen, paint.disc(4, theme.INK), (x, y))
    if y < FIELD.top:
        paint.stamp(screen, icon("triangle", 14, colour), (x, FIELD.top + 12))


def ghost_arcs(stage: Stage, chances: Floats) -> list[tuple[Floats, float]]:
    """The flights of the bot's likeliest powers, each with an opacity for its chance of a hit."""
    buckets = np.argsort(-chances)[:_GHOSTS]
    buckets = buckets[chances[buckets] > np.sort(chances)[len(chances) // 2] + 0.02]
    if len(buckets) == 0:
        return []
    shots = BOT, rules.BOT_ANGLE, CENTRES[buckets], np.full(len(buckets), stage.wind)
    times = np.linspace(0, 1, 240)[:, None] * stage.field.shoot(*shots).time
    paths = on_screen(*Flight.launch(stage.stance, *shots).at(times))
    return [
        (paths[:, index], round(0.1 + 0.8 * chance**2, 1))
        for index, chance in enumerate(chances[buckets].tolist())
    ]
