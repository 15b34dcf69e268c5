"""The Knowledge Surface: the belief in every wind and power, as a heat map."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from ai.gunners.grid import BUCKETS, CONTEXTS, GRID
from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon
from game.ui.panels.panel import Panel, legend, power_axis
from game.ui.panels.sight import Sight

_UNKNOWN = -1  # the percent of a cell that is still at its prior


class KnowledgeSurface(Panel):
    title = "Knowledge Surface"

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect)
        width, height = (56, 84) if self.large else (16, 34)
        self._plot = Rect(0, 0, BUCKETS * width, len(CONTEXTS) * height)
        self._plot.bottomright = rect.w - 16, rect.h - (36 if self.large else 28)
        self._cells = [
            Rect(self._plot.x + bucket * width, self._plot.y + row * height, width - 1, height - 2)
            for row, bucket in np.ndindex(GRID)
        ]

    def depends_on(self, sight: Sight) -> Sequence[object]:
        return sight.belief, sight.settled

    def paint_frame(self, picture: Surface, sight: Sight) -> None:
        note = "chance of a hit, in percent, for each wind as the bot feels it"
        self.heading(picture, note * self.large)
        power_axis(picture, self._plot, every=1 if self.large else 4)
        for row, name in enumerate(CONTEXTS):
            current = row == sight.context
            look = (theme.SMALL_BOLD, theme.INK) if current else (theme.SMALL, theme.MUTED)
            write.line(picture, name, *look, midright=self._row(row).move(-8, 0).midleft)
        y = 64 if self.large else 43
        end = write.line(picture, "0", colour=theme.MUTED, midleft=(14, y))
        marks = _scale(), _cell((14, 14), _UNKNOWN, hatched=True), _peak(15)
        entries = list(zip(marks, ("100% hit", "never tried", "peak"), strict=True))
        legend(picture, end.right + 5, y, entries)

    def paint(self, picture: Surface, sight: Sight) -> None:
        percents = np.where(sight.informed, np.rint(100 * sight.means), _UNKNOWN).astype(int)
        untried, size = (sight.belief.tried == 0).ravel().tolist(), self._cells[0].size
        picture.fblits(
            (_cell(size, percent, hatched), cell)
            for percent, hatched, cell in zip(
                percents.ravel().tolist(), untried, self._cells, strict=True
            )
        )
        pygame.draw.rect(picture, theme.INK, self._row(sight.context).inflate(4, 4), width=2)
        for row, means in enumerate(sight.belief.mean.tolist()):
            if (peak := max(means)) > sorted(means)[BUCKETS // 2] + 0.005:
                bucket = means.index(peak)
                if sight.informed[row, bucket]:
                    at = self._cells[row * BUCKETS + bucket].move(0, -14 * self.large).center
                    paint.stamp(picture, _peak(24 if self.large else 15), at)

    def _row(self, row: int) -> Rect:
        return self._cells[row * BUCKETS].union(self._cells[(row + 1) * BUCKETS - 1])


@lru_cache(maxsize=512)
def _cell(size: tuple[int, int], percent: int, hatched: bool) -> Surface:
    """Wide cells have room for their number."""
    cell = Surface(size).convert()
    cell.fill(theme.RAISED if percent == _UNKNOWN else theme.viridis(percent))
    if hatched:
        paint.blend(cell, _hatching(size, on_dark=percent < 45), (0, 0))
    if percent != _UNKNOWN and cell.width > 40:
        ink = theme.NIGHT if percent > 55 else theme.INK
        write.line(cell, str(percent), theme.LABEL, ink, center=cell.get_rect().move(0, 16).center)
    return cell


@lru_cache(maxsize=8)
def _hatching(size: tuple[int, int], on_dark: bool) -> Surface:
    across = (np.arange(size[0])[:, None] + np.arange(size[1])) % 8
    colour, opacity = (theme.INK, 0.17) if on_dark else (theme.PANEL, 0.6)
    return paint.stencil(colour, opacity * np.array([0.4, 1, 0.4, 0, 0, 0, 0, 0])[across])


@lru_cache(maxsize=2)
def _peak(size: int) -> Surface:
    mark = icon("triangle", size, theme.NIGHT).copy()
    paint.stamp(mark, icon("triangle", size - 6, theme.INK), (size / 2, size / 2 + 1))
    return mark


@lru_cache(maxsize=1)
def _scale() -> Surface:
    bar = paint.gradient((10, 80), [theme.viridis(percent) for percent in range(0, 101, 10)])
    return pygame.transform.rotate(bar, 90)
