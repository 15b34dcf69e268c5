"""The belief chart: each power's mean and credible interval, the 20 draws and their winner."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from pygame import Rect, Surface

from ai.arrays import Floats
from ai.gunners.grid import BUCKETS, CONTEXTS
from game.host import FAST_BLEND
from game.ui.kit import paint, theme
from game.ui.kit.icons import icon
from game.ui.kit.timeline import ease
from game.ui.panels.panel import Panel, bucket_columns, legend, power_axis, share_axis
from game.ui.panels.sight import Sight

_UNTOUCHED = theme.mix(theme.PANEL, theme.LINE, 0.6)
_SPOTLIGHT = theme.mix(theme.PANEL, theme.YELLOW, 0.16)


class BeliefChart(Panel):
    title = "Belief"

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect)
        self.plot = Rect(92, 94, 1120, 258) if self.large else Rect(56, 66, rect.w - 72, 98)
        self.selected: int | None = None
        self._xs = bucket_columns(self.plot)
        self._bar, self._mark = (22, 16) if self.large else (8, 9)

    def column(self, bucket: int) -> Rect:
        width = self.plot.w // BUCKETS
        return Rect(self._xs[bucket] - width // 2, self.plot.y - 5, width, self.plot.h + 10)

    def depends_on(self, sight: Sight) -> Sequence[object]:
        beliefs = sight.belief, sight.context, sight.settled
        return *beliefs, sight.draws, sight.winner, sight.reveal, sight.truth, self.selected

    def paint_frame(self, picture: Surface, sight: Sight) -> None:
        wind = f"chance of a hit in {'its ' * (sight.context != 1)}{CONTEXTS[sight.context]}"
        self.heading(picture, f"{wind}.  {sight.who.method}" if self.large else wind)
        share_axis(picture, self.plot)
        power_axis(picture, self.plot, every=1 if self.large else 4)
        entries = [
            (paint.pill(12, 3, theme.INK), "mean"),
            (paint.pill(8, 14, _band(sight)), "90% range"),
            (icon("diamond", 9, theme.BLUE), sight.who.draw),
            (icon("star", 14, theme.YELLOW), "fired"),
        ]
        if sight.truth is not None:
            entries.append(
                (icon("ring", 12, theme.GREEN), "true chance" if self.large else "truth")
            )
        legend(picture, 14, 64 if self.large else 43, entries)

    def paint(self, picture: Surface, sight: Sight) -> None:
        decided = sight.winner if sight.reveal == 1 else None
        if decided is not None:
            paint.card(picture, self.column(decided), _SPOTLIGHT, 5)
        if self.selected is not None:
            paint.outline(picture, self.column(self.selected), theme.INK)
        means = self._rows(sight.means[sight.context])
        self._paint_beliefs(picture, sight, means)
        if sight.truth is not None:
            rings = zip(self._xs, self._rows(sight.truth), strict=True)
            paint.scatter(picture, icon("ring", self._mark + 3, theme.GREEN), rings)
        if sight.draws is not None:
            self._paint_draws(picture, sight.draws, means, sight.reveal, decided)

    def _paint_beliefs(self, picture: Surface, sight: Sight, means: list[int]) -> None:
        width, sprites = self._bar, []
        looks = (_UNTOUCHED, theme.MUTED), (_band(sight), theme.INK)
        informed = sight.informed[sight.context].tolist()
        lows, highs = self._rows(sight.intervals)
        for x, low, high, mean, known in zip(self._xs, lows, highs, means, informed, strict=True):
            band, tick = looks[known]
            sprites.append((paint.pill(width, max(low - high, 4), band), (x - width // 2, high)))
            sprites.append((paint.pill(width + 4, 3, tick), (x - width // 2 - 2, mean - 1)))
        picture.fblits(sprites, FAST_BLEND)

    def _paint_draws(
        self, picture: Surface, draws: Floats, means: list[int], reveal: float, winner: int | None
    ) -> None:
        """Each draw springs from its bucket's mean, in a wave from left to right."""
        ends = self._rows(draws / max(draws.max(), 1))  # a policy's scores may pass 1
        places = [
            (self._xs[bucket], means[bucket] + (ends[bucket] - means[bucket]) * ease(along))
            for bucket in range(BUCKETS)
            if (along := 2 * reveal - bucket / BUCKETS) > 0
        ]
        paint.scatter(picture, icon("diamond", self._mark, theme.BLUE), places)
        if winner is not None:
            paint.stamp(picture, icon("star", self._mark + 12, theme.YELLOW), places[winner])

    def _rows(self, shares: Floats) -> list[Any]:
        return np.rint(self.plot.bottom - np.maximum(shares, 0) * self.plot.h).astype(int).tolist()


def _band(sight: Sight) -> theme.Colour:
    return theme.mix(theme.PANEL, sight.who.colour, 0.5)
