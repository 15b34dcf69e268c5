"""The ground: one height per pixel column, joined by straight lines."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ai.arrays import Bools, Floats, Ints

WIDTH = 1280
CEILING = 200.0  # no hill is higher; the floor is 0
REPOSE = 0.75  # the steepest slope that loose dirt keeps: 37 degrees, flatter than the bot's barrel
HEIGHT_STEP = 1 / 16  # fresh ground lies on this grid, so a file can hold it exactly

CRATER_DEPTH = 17.0
CRATER_CURVE = 30.0  # radius of a crater's rounded bottom
CRATER_REACH = 80  # dirt slides in from this far to each side of a blast
_SPAN = 2 * CRATER_REACH + 1
_RAMP = REPOSE * np.arange(_SPAN)

# Wavelength and largest amplitude of the waves that make a landscape.
_WAVES = np.array([(1500, 14), (760, 13), (430, 10), (260, 5), (150, 2), (83, 0.6)])
_ROUND_SHARE = 0.3  # how much of each wave is drawn again every round


class Terrain:
    def __init__(self, heights: Floats) -> None:
        self.heights = np.array(heights, dtype=np.float64, order="C")
        # Craters never steepen ground beyond REPOSE, so this bound holds for good.
        rises = np.diff(self.heights)
        self.steepest = max(REPOSE, float(rises.max()), -float(rises.min()))
        self.runs = np.arange(len(self.heights))

    @classmethod
    def generate(
        cls, runs: int, land: np.random.Generator, this_round: np.random.Generator
    ) -> "Terrain":
        """Rolling hills from `land`, with a smaller change from `this_round`."""
        ridge, waves = _landforms()
        weights = (1 - _ROUND_SHARE) * land.uniform(-1, 1, (runs, len(waves)))
        weights += _ROUND_SHARE * this_round.uniform(-1, 1, weights.shape)
        steps = np.einsum("rw,wx->rx", weights / HEIGHT_STEP, waves)
        steps += ridge / HEIGHT_STEP
        heights = np.multiply(np.rint(steps, out=steps), HEIGHT_STEP, out=steps)
        return cls(np.clip(heights, 0, CEILING, out=heights))

    def height_at(self, x: Floats, runs: Ints | None = None) -> Floats:
        """Ground level under `x`, whose last axis is the run, or one of the chosen `runs`.

        Past the field's edges the ground is level.
        """
        x = np.minimum(np.maximum(x, 0), WIDTH - 1)
        column = np.minimum(x.astype(np.intp), WIDTH - 2)
        index = column + WIDTH * (self.runs if runs is None else runs)
        left = self.heights.take(index)
        return left + (self.heights.take(index + 1) - left) * (x - column)

    def blast(self, x: Floats, y: Floats) -> None:
        """Cut a crater in each run, as it lies once its walls have slid to the stable slope."""
        runs = np.flatnonzero(on_field(x))
        centre = np.rint(x[runs]).astype(np.intp)
        start = np.clip(centre - CRATER_REACH, 0, WIDTH - _SPAN)
        stretches = sliding_window_view(self.heights, _SPAN, axis=1, writeable=True)
        old = stretches[runs, start]
        new = _bowls()[centre - start]
        new += y[runs, None]

        # Untouched ground at each end holds up a ramp of dirt; the field's edge holds up none.
        # Each bound keeps to the stable slope, so their minimum and maximum do too.
        left, right = old[:, 0] * (start > 0), old[:, -1] * (start < WIDTH - _SPAN)
        np.maximum(new, left[:, None] - _RAMP, out=new)
        np.maximum(new, right[:, None] - _RAMP[::-1], out=new)
        np.maximum(new, 0, out=new)
        stretches[runs, start] = np.minimum(new, old, out=new)


def on_field(x: Floats | Ints) -> Bools:
    return (x >= 0) & (x <= WIDTH - 1)


@cache
def _landforms() -> tuple[Floats, Floats]:
    """The ridge that every field has in its middle, and the waves laid over it."""
    x = np.arange(WIDTH)
    ridge = 72 + 52 * np.exp(-(((x - WIDTH / 2) / 170) ** 2))
    phase = 2 * np.pi * x / _WAVES[:, :1]
    return ridge, np.vstack([_WAVES[:, 1:] * np.sin(phase), _WAVES[:, 1:] * np.cos(phase)])


@cache
def _bowls() -> Floats:
    """Row c is the profile of a crater around column c: a round bottom, then straight walls."""
    away = np.abs(np.arange(_SPAN) - np.arange(_SPAN)[:, None])
    rounded = np.minimum(away, REPOSE * CRATER_CURVE)
    return rounded**2 / (2 * CRATER_CURVE) + REPOSE * (away - rounded) - CRATER_DEPTH
