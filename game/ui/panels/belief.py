"""The belief chart: each power's mean and credible interval, the 20 draws and their winner."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from pygame import Rect, Surface

from ai.arrays import Floats
from ai.gunners.grid import BUCKETS, CONTEXTS
from game.ui.kit import paint, theme
from game.ui.kit.icons import icon
from game.ui.kit.timeline import ease
from game.ui.panels.panel import Panel, bucket_columns, legend, power_axis, share_axis
from game.ui.panels.sight import Sight

_UNTOUCHED = theme.mix(theme.PANEL, theme.LINE, 0.6)


class BeliefChart(Panel):
    title = "Belief"

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect)
        self.plot = Rect(92, 94, 1120, 258) if self.large else Rect(56, 66, rect.w - 72, 98)
        self.selected: int | None = None

    def column(self, bucket: int) -> Rect:
        width = self.plot.w // BUCKETS
        column = Rect(
            bucket_columns(self.plot)[bucket] - width // 2, self.plot.y, width, self.plot.h
        )
        return column.inflate(0, 10)

    def depends_on(self, sight: Sight) -> Sequence[object]:
        beliefs = sight.belief, sight.context, sight.settled
        return *beliefs, sight.draws, sight.winner, sight.reveal, sight.truth, self.selected

    def paint(self, picture: Surface, sight: Sight) -> None:
        plot, xs = self.plot, bucket_columns(self.plot)
        wind = f"chance of a hit in {'its ' * (sight.context != 1)}{CONTEXTS[sight.context]}"
        self.heading(picture, f"{wind}.  {sight.who.method}" if self.large else wind)
        decided = sight.winner if sight.reveal == 1 else None
        if decided is not None:
            paint.card(picture, self.column(decided), theme.mix(theme.PANEL, theme.YELLOW, 0.16), 5)
        if self.selected is not None:
            paint.outline(picture, self.column(self.selected), theme.INK)
        share_axis(picture, plot)
        power_axis(picture, plot, every=1 if self.large else 4)

        width, mark = (22, 16) if self.large else (8, 9)
        band = theme.mix(theme.PANEL, sight.who.colour, 0.5)
        informed = sight.informed[sight.context].tolist()
        lows, highs = self._rows(sight.intervals)
        means = self._rows(sight.means[sight.context])
        for x, low, high, mean, known in zip(xs, lows, highs, means, informed, strict=True):
            bar = _pill(width, max(low - high, 4), band if known else _UNTOUCHED)
            paint.blend(picture, bar, (x - width // 2, high))
            paint.stamp(
                picture, _pill(width + 4, 3, theme.INK if known else theme.MUTED), (x, mean)
            )
        if sight.truth is not None:
            paint.scatter(
                picture,
                icon("ring", mark + 3, theme.GREEN),
                zip(xs, self._rows(sight.truth), strict=True),
            )
        if sight.draws is not None:
            self._paint_draws(picture, sight, sight.draws, means, mark)

        entries = [
            (_pill(12, 3, theme.INK), "mean"),
            (_pill(8, 14, band), "90% range" if sight.truth is None or self.large else "90%"),
        ]
        entries += [
            (icon("diamond", 9, theme.BLUE), sight.who.draw),
            (icon("star", 14, theme.YELLOW), "fired"),
        ]
        if sight.truth is not None:
            entries.append((icon("ring", 12, theme.GREEN), "truth"))
        legend(picture, 14, 64 if self.large else 43, entries)

    def _paint_draws(
        self, picture: Surface, sight: Sight, draws: Floats, means: list[int], size: int
    ) -> None:
        """Each draw springs from its bucket's mean, in a wave from left to right."""
        xs, ends = bucket_columns(self.plot), self._rows(draws)
        places = [
            (xs[bucket], means[bucket] + (ends[bucket] - means[bucket]) * ease(along))
            for bucket in range(BUCKETS)
            if (along := 2 * sight.reveal - bucket / BUCKETS) > 0
        ]
        paint.scatter(picture, icon("diamond", size, theme.BLUE), places)
        if sight.reveal == 1 and sight.winner is not None:
            paint.stamp(picture, icon("star", size + 12, theme.YELLOW), places[sight.winner])

    def _rows(self, shares: Floats) -> list[Any]:
        return np.rint(self.plot.bottom - np.clip(shares, 0, 1) * self.plot.h).astype(int).tolist()


@lru_cache(maxsize=512)
def _pill(width: int, height: int, colour: theme.Colour) -> Surface:
    sprite = Surface((width, height), pygame.SRCALPHA)
    paint.card(sprite, sprite.get_rect(), colour, 4)
    return sprite
