"""Sky and ground as one opaque picture. A blast repaints only the columns that it touched."""

import numpy as np
import pygame
from pygame import Rect, Surface

from ai.arrays import Floats
from game.ui.battle.landscapes import Landscape
from game.ui.battle.sky import paint_sky
from game.ui.kit import paint, theme
from game.ui.layout import FIELD, FLOOR, SCREEN
from game.world.terrain import CEILING, WIDTH

_TOP = FLOOR - int(CEILING) - 2  # no ground is above this row
_TURF = 7
_SOOT = np.array(theme.rgb("1d1622"), dtype=np.float32)


class Scenery:
    def __init__(self, land: Landscape, untouched: Floats, rng: np.random.Generator) -> None:
        self._untouched = untouched
        self._sky = paint_sky(land, rng)
        self._earth = _earth(land, untouched, rng)
        self.picture = Surface(SCREEN.size).convert()
        self.picture.blit(self._earth, (0, _TOP))
        self.picture.blit(self._sky)
        self._shown = np.full(WIDTH, np.nan)

    def show(self, heights: Floats) -> None:
        changed = np.flatnonzero(heights != self._shown)
        if len(changed) == 0:
            return
        self._shown = heights.copy()
        left, right = int(changed[0]), int(changed[-1]) + 1
        top = int(FLOOR - self._untouched[left:right].max()) - 1
        area = Rect(left, top, right - left, FIELD.bottom - top)
        skyline = FLOOR - heights[left:right] - top
        patch = paint.below(self._earth.subsurface(area.move(0, -_TOP)), skyline)
        _scorch(patch, skyline, dug=(self._untouched - heights)[left:right])
        self.picture.blit(self._sky, area, area)
        paint.blend(self.picture, patch, area)


def _scorch(patch: Surface, skyline: Floats, dug: Floats) -> None:
    """Blacken the skin of dug ground. Only colours change, so no mark can hang in the air."""
    columns = np.flatnonzero(dug > 0.1)[:, None]
    depths = np.arange(12)
    rows = np.clip(skyline[columns].astype(np.intp) + depths, 0, patch.height - 1)
    fade = np.clip(1 - (rows - skyline[columns]) / 11, 0, 1)
    burn = (np.minimum(dug[columns] / 7, 0.8) * fade)[..., None]
    pixels = pygame.surfarray.pixels3d(patch)
    pixels[columns, rows] = pixels[columns, rows] * (1 - burn) + _SOOT * burn


def _earth(land: Landscape, heights: Floats, rng: np.random.Generator) -> Surface:
    """Turf over wavy strata, with grit and stones, darkening with depth."""
    size = WIDTH, SCREEN.h - _TOP
    x = np.arange(WIDTH)
    skyline = FLOOR - heights - _TOP

    bands = np.array(land.strata, dtype=np.float32)[np.arange(80) % len(land.strata)]
    layers = bands.repeat(rng.integers(12, 30, len(bands)), axis=0)
    steps = np.linspace(0, 1, 4, endpoint=False)[:, None, None]  # sub-pixel shifts smooth the seams
    core = pygame.surfarray.make_surface(
        (layers[:-1] * (1 - steps) + layers[1:] * steps).astype("u1")
    )
    core = core.convert()
    shifts = 200 - 0.6 * skyline + 3 * np.sin(x / 47) + 2 * np.sin(x / 19)
    earth = Surface(size).convert()
    earth.blits(
        [
            (core, (column, 0), (int(shift % 1 * 4), int(shift), 1, size[1]))
            for column, shift in enumerate(shifts.tolist())
        ]
    )

    for across, down, kind in rng.random((420, 3)).tolist():
        stone = theme.mix(land.strata[0], theme.INK if kind > 0.45 else theme.NIGHT, 0.25)
        sprite = paint.disc(1 + round(kind * 9) % 3, stone, 0.55)
        paint.stamp(earth, sprite, (across * WIDTH, down * size[1]))
    deep = theme.mix(theme.NIGHT, (255, 255, 255), 0.08)
    shade = paint.gradient(
        size, [(255, 255, 255)] * 2 + [(215, 210, 222), (120, 116, 145)] + [deep] * 3
    )
    earth.blit(shade, special_flags=pygame.BLEND_RGB_MULT)

    fringe = _TURF + 1.6 * np.sin(x / 4.3) * np.sin(x / 11.7) + np.sin(x / 31)
    band = int((skyline + fringe).max()) + 6
    for colour, depth in ((theme.mix(land.strata[-1], theme.NIGHT, 0.2), 3), (land.turf, 0)):
        cover = (skyline + fringe + depth).astype(np.float32)[:, None] - np.arange(band, dtype="f4")
        paint.blend(earth, paint.stencil(colour, cover), (0, 0))

    grit = pygame.surfarray.make_surface(rng.integers(0, 7, (160, size[1], 1), "u1").repeat(3, 2))
    earth.fblits([(grit.convert(), (at, 0)) for at in range(0, WIDTH, 160)], pygame.BLEND_RGB_ADD)
    return earth
