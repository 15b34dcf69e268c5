"""The ground: one height per pixel column, joined by straight lines."""

from functools import cache

import numpy as np

from ai.arrays import Bools, Floats, Ints

WIDTH = 1280
CEILING = 200.0  # no hill is higher; the floor is 0
REPOSE = 0.75  # the steepest slope that loose dirt keeps: 37 degrees, flatter than the bot's barrel
HEIGHT_STEP = 1 / 16  # fresh ground lies on this grid, so a file can hold it exactly

CRATER_DEPTH = 17.0
CRATER_CURVE = 30.0  # radius of a crater's rounded bottom
CRATER_REACH = 80  # dirt further than this from a blast stays put
_CRATER_SPAN = np.arange(-CRATER_REACH, CRATER_REACH + 1)

# Wavelength and largest amplitude of the waves that make a landscape.
_WAVES = np.array([(1500, 14), (760, 13), (430, 10), (260, 5), (150, 2), (83, 0.6)])
_ROUND_SHARE = 0.3  # how much of each wave is drawn again every round


class Terrain:
    def __init__(self, heights: Floats) -> None:
        self.heights = np.array(heights, dtype=np.float64, order="C")
        # Craters never steepen ground beyond REPOSE, so this bound holds for good.
        self.steepest = max(REPOSE, float(np.abs(np.diff(self.heights)).max()))
        self._row_starts = np.arange(len(self.heights)) * WIDTH

    @classmethod
    def generate(
        cls, runs: int, land: np.random.Generator, this_round: np.random.Generator
    ) -> "Terrain":
        """Rolling hills from `land`, with a smaller change from `this_round`."""
        ridge, waves = _landforms()
        weights = (1 - _ROUND_SHARE) * land.uniform(-1, 1, (runs, len(waves)))
        weights += _ROUND_SHARE * this_round.uniform(-1, 1, weights.shape)
        heights = np.clip(ridge + np.einsum("rw,wx->rx", weights, waves), 0, CEILING)
        return cls(np.rint(heights / HEIGHT_STEP) * HEIGHT_STEP)

    def height_at(self, x: Floats) -> Floats:
        """Ground level under `x`, whose last axis is the run. Past the edges it is level."""
        x = np.clip(x, 0, WIDTH - 1)
        column = np.minimum(x.astype(np.intp), WIDTH - 2)
        flat, index = self.heights.reshape(-1), self._row_starts + column
        left = flat[index]
        return left + (flat[index + 1] - left) * (x - column)

    def blast(self, x: Floats, y: Floats) -> None:
        """Cut a crater in each run, as it lies once its walls have slid to the stable slope."""
        runs = np.flatnonzero(on_field(x))
        columns = np.rint(x[runs]).astype(np.intp)[:, None] + _CRATER_SPAN
        index = self._row_starts[runs, None] + np.clip(columns, 0, WIDTH - 1)
        flat = self.heights.reshape(-1)
        old = flat[index]

        # Each bound keeps to the stable slope, so their minimum and maximum do too.
        new = y[runs, None] + _bowl()
        np.maximum(new, old[:, :1] - REPOSE * (CRATER_REACH + _CRATER_SPAN), out=new)
        np.maximum(new, old[:, -1:] - REPOSE * (CRATER_REACH - _CRATER_SPAN), out=new)
        np.clip(new, 0, old, out=new)
        real = on_field(columns)
        flat[index[real]] = new[real]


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
def _bowl() -> Floats:
    """A crater's profile around the blast: a round bottom that runs into straight walls."""
    away = np.abs(_CRATER_SPAN)
    rounded = np.minimum(away, REPOSE * CRATER_CURVE)
    return rounded**2 / (2 * CRATER_CURVE) + REPOSE * (away - rounded) - CRATER_DEPTH
