"""Clouds and motes that show the wind, and the fog of Play Fair."""

from functools import cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.kit import paint, theme
from game.ui.kit.theme import Colour
from game.ui.layout import FIELD, FLOOR, SCREEN

FOG_LINE = SCREEN.centerx  # a shell vanishes here
_FOG_LEFT, _FOG_SOFT = FOG_LINE - 60, 70
_FOG = theme.rgb("3b4466")


class Weather:
    def __init__(self, colour: Colour, rng: np.random.Generator) -> None:
        self._clouds = [
            (
                _cloud(int(110 + 110 * near), colour, rng),
                300 * index + 200 * start,
                70 + 95 * row,
                near,
            )
            for index, (start, row, near) in enumerate(rng.random((5, 3)).tolist())
        ]
        self._motes = rng.random((14, 3)).tolist()
        self._drift = 0.0
        self.wind = 0.0  # eased toward the real wind

    def update(self, seconds: float, wind: float, drifting: bool) -> None:
        self.wind += (wind - self.wind) * min(4 * seconds, 1)
        self._drift += self.wind * seconds * drifting

    def draw(self, screen: Surface) -> None:
        for sprite, start, y, near in self._clouds:
            x = (start + self._drift * (35 + 45 * near)) % (SCREEN.w + 240) - 240
            paint.blend(screen, sprite, (x, y))
        if strength := round(10 * abs(self.wind)):
            places = [
                ((x * SCREEN.w + self._drift * (220 + 200 * speed)) % SCREEN.w, 80 + 190 * y)
                for x, y, speed in self._motes
            ]
            paint.scatter(screen, _streak(strength), places)


def draw_fog(screen: Surface, thickness: float) -> None:
    """Wholly opaque from the fog line on, down to the floor, while `thickness` is 1."""
    fog = _fog()
    if thickness < 1:  # it rolls away to the right
        paint.blend(screen, fog, (_FOG_LEFT + (1 - thickness) * fog.width, 0))
        return
    soft, solid = fog.get_rect(width=_FOG_SOFT), _solid_fog()
    paint.blend(screen, fog, (_FOG_LEFT, 0), soft)
    screen.blit(solid, (_FOG_LEFT + _FOG_SOFT, 0))
    hem = pygame.Rect(_FOG_SOFT, solid.height, fog.width, fog.height)
    paint.blend(screen, fog, hem.move(_FOG_LEFT, 0), hem)


@cache
def _solid_fog() -> Surface:
    return _fog().subsurface(_FOG_SOFT, 0, _fog().width - _FOG_SOFT, FLOOR + 2).convert()


@cache
def _fog() -> Surface:
    width, height = SCREEN.w - _FOG_LEFT, FIELD.bottom + 30
    fog = paint.gradient((width, height), (theme.mix(_FOG, theme.INK, 0.12), _FOG, theme.PANEL))
    billow = paint.glow(110, theme.mix(_FOG, theme.INK, 0.5), 0.13)
    for x, y in np.random.default_rng(3).random((34, 2)).tolist():
        paint.stamp(fog, billow, (x * width, y * (height - 120)))
    fog = fog.convert_alpha()
    x, y = np.arange(width, dtype=np.float32)[:, None], np.arange(height, dtype=np.float32)
    edge = np.clip((x - 7 - 4 * np.sin(y / 23) - 3 * np.sin(y / 9)) / 46, 0, 1)
    hem = np.clip((height - y) / 30, 0, 1)
    pygame.surfarray.pixels_alpha(fog)[:] = 255 * edge * edge * (3 - 2 * edge) * hem
    return fog


@cache
def _streak(strength: int) -> Surface:
    along = np.sin(np.linspace(0, np.pi, 6 + 4 * strength))
    return paint.stencil(theme.INK, np.outer(along, (0.3, 0.12)))


def _cloud(width: int, colour: Colour, rng: np.random.Generator) -> Surface:
    """Round puffs on a flat base, fading downward."""
    height = width // 4
    x, y = np.arange(width, dtype=np.float32)[:, None], np.arange(height, dtype=np.float32)
    cover = np.zeros((width, height), dtype=np.float32)
    for place in np.linspace(0.14, 0.86, 6) + rng.uniform(-0.03, 0.03, 6):
        radius = height * (0.95 - 1.5 * abs(place - 0.5)) * rng.uniform(0.7, 1)
        cover = np.maximum(cover, radius - np.hypot(x - place * width, y - height))
    return paint.stencil(colour, np.minimum(cover / 1.5, 1) * np.linspace(0.5, 0.06, height))
