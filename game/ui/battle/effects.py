"""Fire, dust, debris and confetti. Each is a function of its age, and touches no outcome."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pygame import Surface

from game.ui.kit import paint, theme, write
from game.ui.kit.paint import Point
from game.ui.kit.theme import Colour
from game.ui.kit.timeline import ease
from game.ui.layout import FLOOR, SCREEN
from game.world import rules

_FLAMES = [theme.rgb(code) for code in ("fffbe0", "ffe27a", "ffb23e", "f2702f", "a8402f")]
_SMOKE = theme.rgb("4a4458")

Painter = Callable[[Surface, float], None]


@dataclass
class _Effect:
    life: float
    paint: Painter  # given the share of its life that has passed
    age: float = 0.0


class Effects:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._alive: deque[_Effect] = deque(maxlen=32)

    def add(self, life: float, painter: Painter) -> None:
        self._alive.append(_Effect(life, painter))

    def clear(self) -> None:
        self._alive.clear()

    def update(self, seconds: float) -> None:
        for effect in list(self._alive):
            effect.age += seconds
            if effect.age >= effect.life:
                self._alive.remove(effect)

    def draw(self, screen: Surface) -> None:
        for effect in self._alive:
            effect.paint(screen, effect.age / effect.life)

    def muzzle_flash(self, at: Point) -> None:
        self.smoke(at, _SMOKE, puffs=4, spread=10, life=0.7)
        self._fireball(at, radius=13, life=0.16)

    def blast(self, at: Point, dirt: Colour, wind: float) -> None:
        self.smoke(at, theme.mix(dirt, _SMOKE, 0.5), puffs=10, spread=34, life=1.7, wind=wind)
        self.debris(at, [theme.mix(dirt, theme.NIGHT, 0.3), dirt, _FLAMES[1]], pieces=14, life=0.9)
        self._fireball(at, radius=36, life=0.42)
        # The ring ends where the damage does.
        self.add(0.3, lambda screen, t: paint.stamp(screen, _shockwave(int(8 * t)), at))

    def puff(self, at: Point, hit: bool) -> None:
        """A harmless shell's landing."""
        self._fireball(at, radius=20 if hit else 9, life=0.3)

    def smoke(
        self, at: Point, colour: Colour, puffs: int, spread: float, life: float, wind: float = 0
    ) -> None:
        offsets = self._rng.uniform(-1, 1, (puffs, 2)) * (spread, spread / 2) - (0, spread / 3)

        def painter(screen: Surface, t: float) -> None:
            radius = round(spread * (0.4 + 0.4 * t) / 2) * 2 + 4
            sprite = paint.glow(radius, colour, round(0.8 * (1 - t) * 10) / 10)
            paint.scatter(
                screen,
                sprite,
                (offsets * ease(2 * t) + (at[0] + 70 * wind * t, at[1] - 40 * t)).tolist(),
            )

        self.add(life, painter)

    def debris(self, at: Point, colours: Sequence[Colour], pieces: int, life: float) -> None:
        throws = self._rng.uniform((-130, -330), (130, -90), (len(colours), pieces, 2))

        def painter(screen: Surface, t: float) -> None:
            places = throws * (t * life) + (at[0], at[1] + 380 * (t * life) ** 2)
            for index, (colour, group) in enumerate(zip(colours, places, strict=True)):
                sprite = paint.disc(max(1, 3 - index - int(2 * t)), colour)
                paint.scatter(screen, sprite, group[group[:, 1] < at[1] + 12].tolist())

        self.add(life, painter)

    def number(self, at: Point, words: str, colour: Colour) -> None:
        def painter(screen: Surface, t: float) -> None:
            write.shadowed(screen, words, theme.HEADING, colour, (at[0], at[1] - 34 * ease(t)))

        self.add(1.4, painter)

    def confetti(self) -> None:
        colours = (theme.BLUE, theme.YELLOW, theme.GREEN, theme.PINK, theme.INK)
        x, lead, sway = self._rng.random((3, len(colours), 26))

        def painter(screen: Surface, t: float) -> None:
            xs = x * SCREEN.w + 22 * np.sin(14 * t + 9 * sway)
            ys = (900 + 300 * sway) * t - 420 * lead
            for colour, group in zip(colours, np.stack([xs, ys], axis=-1), strict=True):
                paint.scatter(screen, paint.disc(3.5, colour), group[group[:, 1] < FLOOR].tolist())

        self.add(3.6, painter)

    def _fireball(self, at: Point, radius: int, life: float) -> None:
        self.add(life, lambda screen, t: paint.stamp(screen, _flame(radius, int(10 * t)), at))


@lru_cache(maxsize=48)
def _flame(radius: int, frame: int) -> Surface:
    """One of ten frames: it swells white, cools to red and thins out."""
    t = frame / 10
    heat = min(int(t * 4), 2)
    size = radius * (0.45 + 0.55 * ease(2 * t))
    opacity = min(1.0, 2.2 * (1 - t))
    away = paint.distances(round(3.2 * radius))
    offsets = np.arange(len(away)) - len(away) / 2
    bearing = np.arctan2(offsets[:, None], offsets)
    flame = paint.stencil(_FLAMES[2], np.maximum(1 - away / (1.6 * radius), 0) * opacity * 0.7)
    for colour, share in zip(_FLAMES[heat : heat + 3][::-1], (1, 0.8, 0.55 - 0.4 * t), strict=True):
        billows = (
            1 + 0.16 * np.abs(np.sin(3.5 * bearing + 9 * share + t)) + 0.06 * np.sin(3 * bearing)
        )
        cover = np.minimum((size * share * billows - away) / 3, 1)
        flame.blit(paint.stencil(colour, cover * opacity))
    return flame


@lru_cache(maxsize=8)
def _shockwave(frame: int) -> Surface:
    radius = rules.REACH * ease((frame + 1) / 8)
    away = paint.distances(2 * int(radius) + 6)
    return paint.stencil(theme.INK, (1 - np.abs(away - radius) / 2) * (1 - frame / 9))
