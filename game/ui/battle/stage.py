"""One round's battlefield on screen. It has its own copy of the field, which lags the match."""

import math
from dataclasses import dataclass

import numpy as np
from pygame import Surface

from ai.arrays import Floats
from game.duel.record import Record
from game.ui import cast
from game.ui.battle import tank_art
from game.ui.battle.effects import Effects
from game.ui.battle.landscapes import LANDSCAPES
from game.ui.battle.scenery import Scenery
from game.ui.battle.weather import FOG_LINE, Weather, draw_fog
from game.ui.kit import theme
from game.ui.kit.timeline import approach
from game.ui.layout import FIELD, FLOOR
from game.world import rules
from game.world.chance import Stream, stream
from game.world.field import Field
from game.world.tanks import BOT, FACING, PLAYER

_FLAG_X = 560


def on_screen(x: Floats, y: Floats) -> Floats:
    return np.stack([x, FLOOR - y], axis=-1)


@dataclass
class Crew:
    """How one tank looks just now."""

    who: cast.Character
    aim: float
    y: float = 0.0
    tilt: float = 0.0
    recoil: float = 0.0
    hop: float = 0.0


class Stage:
    def __init__(self, record: Record, round_index: int, field: Field) -> None:
        rng = stream(record.seed, Stream.EFFECTS, round_index)
        self.land = LANDSCAPES[(record.seed + round_index) % len(LANDSCAPES)]
        self.scenery = Scenery(self.land, record.grounds[round_index], rng)
        self.weather = Weather(self.land.cloud, rng)
        self.effects = Effects(rng)
        self.crews = Crew(cast.YOU, 50), Crew(cast.character(record.opponent), rules.BOT_ANGLE)
        self.wind = 0.0
        self.fog = 0.0  # 1 hides the bot's side
        self.shake = 0.0
        self._clock = 0.0
        self.set_field(field)

    def set_field(self, field: Field) -> None:
        self.field = field
        self.scenery.show(field.terrain.heights[0])
        self.settle()
        self._ease_crews(1)

    def move_tanks(self, tanks: Floats | tuple[float, float]) -> None:
        self.field.x[:, 0] = tanks
        self.settle()

    def settle(self) -> None:
        """Take note that ground or tanks have moved."""
        self.stance = self.field.stance()
        self._flag_y = FLOOR - float(self.field.terrain.heights[0, _FLAG_X])

    def foot(self, side: int) -> tuple[float, float]:
        return float(self.stance.x[side, 0]), FLOOR - self.crews[side].y

    def hides(self, x: float) -> bool:
        return self.fog == 1 and x >= FOG_LINE

    def update(self, seconds: float, still: bool) -> None:
        """`still` holds back all motion that only decorates."""
        self.weather.update(seconds, self.wind, drifting=not still)
        self.effects.update(seconds)
        self._clock += 0 if still else seconds
        self.shake = 0 if still else approach(self.shake, 0, 3.5 * seconds)
        self._ease_crews(min(14 * seconds, 1))
        for crew in self.crews:
            crew.recoil = approach(crew.recoil, 0, 4 * seconds)

    def draw_scenery(self, screen: Surface) -> None:
        screen.blit(self.scenery.picture)
        self.weather.draw(screen)
        flag = _FLAG_X, self._flag_y
        tank_art.draw_flag(screen, flag, theme.INK, self.weather.wind, self._clock)

    def draw_action(self, screen: Surface) -> None:
        for side in (PLAYER, BOT):
            crew, (x, y) = self.crews[side], self.foot(side)
            if not self.hides(x):
                pose = (x, y - crew.hop), FACING[side], crew.aim
                wrecked = not self.field.health[side, 0]
                tank_art.draw_tank(
                    screen, crew.who, *pose, tilt=crew.tilt, recoil=crew.recoil, wrecked=wrecked
                )
        self.effects.draw(screen)
        self._draw_fog(screen)
        if self.shake:
            reach, turn = 7 * self.shake**2, 70 * self._clock
            screen.subsurface(FIELD).scroll(
                round(reach * math.sin(turn)), round(reach * math.cos(1.3 * turn))
            )

    def draw_margins(self, screen: Surface) -> None:
        """All that shows around an enlarged panel."""
        screen.blit(self.scenery.picture)
        self._draw_fog(screen)

    def _draw_fog(self, screen: Surface) -> None:
        if self.fog:
            draw_fog(screen, self.fog)

    def _ease_crews(self, share: float) -> None:
        for side, crew in enumerate(self.crews):
            crew.y += (float(self.stance.y[side, 0]) - crew.y) * share
            crew.tilt += (math.degrees(math.asin(self.stance.sin[side, 0])) - crew.tilt) * share
