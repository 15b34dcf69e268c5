"""Everything behind the ground, painted once a round: sky, sun, stars and three ranges."""

import numpy as np
import pygame
from pygame import Surface

from ai.arrays import Floats
from game.ui.battle.landscapes import Landscape
from game.ui.kit import paint, theme
from game.ui.kit.theme import Colour
from game.ui.layout import FIELD, SCREEN

_HORIZON = 330
_RANGES = ((272, 62, 0.36), (312, 40, 0.62), (346, 20, 0.92))  # base row, height, nearness


def paint_sky(land: Landscape, rng: np.random.Generator) -> Surface:
    sky = Surface((SCREEN.w, FIELD.bottom)).convert()
    sky.fill(land.sky[-1])
    sky.blit(paint.gradient((SCREEN.w, _HORIZON), land.sky))
    for x, y, size in rng.random((land.stars, 3)).tolist():
        star = paint.disc(1.5 if size > 0.85 else 1, theme.INK, round(0.9 - 0.7 * y, 1))
        paint.stamp(sky, star, (x * SCREEN.w, y * 220))
    paint.stamp(sky, paint.glow(4 * land.sun_radius + 40, land.sun, 0.36), land.sun_at)
    paint.stamp(sky, paint.disc(land.sun_radius, land.sun), land.sun_at)
    for base, height, nearness in _RANGES:
        ridge = base - height * _ridge(land.ruggedness * (1.25 - nearness), rng)
        colour = theme.mix(land.sky[-2], land.peaks, nearness)
        _paint_range(
            sky, ridge, colour, haze=theme.mix(colour, land.sky[-1], 0.5 - 0.14 * nearness)
        )
        if nearness > 0.9:
            _plant(sky, ridge, land.trees, colour, rng)
    return sky


def _ridge(ruggedness: float, rng: np.random.Generator) -> Floats:
    """A skyline of about -1..1: smooth swells, sharpened toward straight-sided crags."""
    x = np.arange(SCREEN.w)
    line = np.zeros(SCREEN.w)
    for spacing, height in (
        (210, 0.9),
        (83, 0.4),
        (29, 0.13 * ruggedness),
        (11, 0.05 * ruggedness),
    ):
        knots = rng.uniform(-height, height, SCREEN.w // spacing + 3)
        index, part = np.divmod(x / spacing + rng.random(), 1)
        part = part + (1 - ruggedness) * (part * part * (3 - 2 * part) - part)
        line += np.interp(index + part, np.arange(len(knots)), knots)
    return line


def _paint_range(sky: Surface, ridge: Floats, colour: Colour, haze: Colour) -> None:
    top = int(ridge.min())
    layer = paint.gradient((sky.width, sky.height - top), (colour, haze, haze))
    paint.blend(sky, paint.below(layer, ridge - top), (0, top))


def _plant(
    sky: Surface, ridge: Floats, kind: str, colour: Colour, rng: np.random.Generator
) -> None:
    tree = Surface((80, 160), pygame.SRCALPHA)
    tree.fill((*colour, 0))
    if kind == "pine":
        for tip, half in ((0, 20), (30, 30), (66, 39)):
            pygame.draw.polygon(
                tree, colour, [(40, tip), (40 + half, tip + 80), (40 - half, tip + 80)]
            )
        tree.fill(colour, (35, 140, 10, 20))
    else:
        limbs = (
            (31, 14, 18, 160),
            (4, 52, 14, 56),
            (4, 94, 36, 14),
            (62, 36, 14, 52),
            (40, 74, 36, 14),
        )
        for limb in limbs:
            pygame.draw.rect(tree, colour, limb, border_radius=8)
    sizes = [pygame.transform.smoothscale(tree, (width, 2 * width)) for width in (9, 12, 15, 18)]
    groves = rng.uniform(0, sky.width, 9).repeat(6 if kind == "pine" else 2)
    for x in np.clip(groves + rng.normal(0, 34, len(groves)), 0, sky.width - 1).astype(int):
        sprite = sizes[rng.integers(len(sizes))]
        paint.blend(sky, sprite, sprite.get_rect(midbottom=(int(x), int(ridge[x]) + 3)))
