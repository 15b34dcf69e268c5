"""The player's angle and power: the controls that set them, and the line that shows them."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from ai.gunners.grid import MAX_POWER, MIN_POWER
from game.ui.battle.stage import Stage, on_screen
from game.ui.kit import paint, theme
from game.ui.kit.controls import Control, Look
from game.ui.kit.hands import Hands
from game.ui.kit.stepper import End, draw_readout, stepper
from game.ui.layout import FIELD
from game.world import rules, tanks
from game.world.tanks import PLAYER

PIXELS_PER_POWER = 2.6
FINE_STEP = 0.2


class Aim:
    def __init__(self, hands: Hands, stage: Callable[[], Stage], angle_box: Rect) -> None:
        self.angle, self.power = 50.0, 28.0  # well short in any wind: the player must aim
        self._hands, self._stage = hands, stage
        self._angle_box, self._power_box = angle_box, angle_box.move(angle_box.w + 12, 0)

    def controls(self, enabled: bool) -> list[Control]:
        turn, charge = partial(self._step, angle=-1, power=0), partial(self._step, angle=0, power=1)
        angle_keys = (
            End("Raise", "arrow-left", pygame.K_LEFT),
            End("Lower", "arrow-right", pygame.K_RIGHT),
        )
        power_keys = (
            End("Less power", "arrow-down", pygame.K_DOWN),
            End("More power", "arrow-up", pygame.K_UP),
        )
        return [
            Control(
                "Aim",
                FIELD,
                look=Look.UNSEEN,
                drag=self._point_at,
                enabled=enabled,
                focusable=False,
            ),
            *stepper(self._angle_box, turn, *angle_keys, enabled=enabled),
            *stepper(self._power_box, charge, *power_keys, enabled=enabled),
        ]

    def set(self, angle: float, power: float) -> None:
        self.angle = round(min(max(angle, rules.MIN_ANGLE), rules.MAX_ANGLE), 1)
        self.power = round(min(max(power, MIN_POWER), MAX_POWER), 1)
        self._stage().crews[PLAYER].aim = self.angle

    def draw_line(self, screen: Surface) -> None:
        """Straight, and blind to gravity and wind: it shows the aim and predicts nothing."""
        pivot, way = self._pivot(), Vector2(1, 0).rotate(-self.angle)
        length = tanks.BARREL + self.power * PIXELS_PER_POWER
        dots = [pivot + way * step for step in range(int(tanks.BARREL) + 8, int(length) - 8, 10)]
        paint.scatter(screen, paint.disc(1.5, theme.INK, 0.8), dots)
        paint.stamp(screen, paint.disc(9, theme.INK), pivot + way * length)
        paint.stamp(screen, paint.disc(6, theme.BLUE), pivot + way * length)

    def draw_readouts(self, screen: Surface) -> None:
        draw_readout(screen, self._angle_box, "Angle", f"{self.angle:g}°")
        draw_readout(screen, self._power_box, "Power", f"{self.power:g}")

    def _step(self, direction: int, angle: int, power: int) -> None:
        step = direction * (FINE_STEP if self._hands.fine else 1)
        self.set(self.angle + angle * step, self.power + power * step)

    def _point_at(self, pointer: tuple[int, int]) -> None:
        reach = pointer - self._pivot()
        angle = Vector2(max(reach.x, 0), min(reach.y, 0)).angle_to((1, 0))
        self.set(round(angle), round((reach.length() - tanks.BARREL) / PIXELS_PER_POWER))

    def _pivot(self) -> Vector2:
        x, y = self._stage().stance.above_tracks(tanks.PIVOT_HEIGHT)
        return Vector2(*on_screen(x, y)[PLAYER, 0].tolist())
