"""The Knowledge Surface: the belief in every wind and power, as a heat map."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from ai.gunners.grid import BUCKETS, CONTEXTS
from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon
from game.ui.panels.panel import Panel, legend, power_axis
from game.ui.panels.sight import Sight


class KnowledgeSurface(Panel):
    title = "Knowledge Surface"

    def depends_on(self, sight: Sight) -> Sequence[object]:
        return sight.belief, sight.context, sight.settled

    def paint(self, picture: Surface, sight: Sight) -> None:
        width, height = (56, 84) if self.large else (16, 34)
        plot = Rect(picture.width - 16 - BUCKETS * width, 0, BUCKETS * width, 3 * height)
        plot.bottom = picture.height - (36 if self.large else 28)
        self.heading(
            picture, "chance of a hit, in percent, for each wind as the bot feels it" * self.large
        )
        power_axis(picture, plot, every=1 if self.large else 4)

        belief = sight.belief
        percents = np.rint(100 * sight.means).astype(int).tolist()
        blank = (~sight.informed).tolist()
        untried = (belief.tried == 0).tolist()
        for row, name in enumerate(CONTEXTS):
            line = Rect(plot.x, plot.y + row * height, plot.w, height - 2)
            for bucket, percent in enumerate(percents[row]):
                cell = Rect(line.x + bucket * width, line.y, width - 1, line.h)
                colour = theme.RAISED if blank[row][bucket] else theme.viridis(percent)
                picture.blit(_cell(cell.size, colour, untried[row][bucket]), cell)
                if self.large and not blank[row][bucket]:
                    ink = theme.NIGHT if percent > 55 else theme.INK
                    write.line(
                        picture, str(percent), theme.LABEL, ink, center=cell.move(0, 16).center
                    )
            self._label(picture, name, line, current=row == sight.context)
            peak = int(belief.mean[row].argmax())
            if (
                not blank[row][peak]
                and belief.mean[row, peak] > np.median(belief.mean[row]) + 0.005
            ):
                at = line.x + (peak + 0.5) * width - 0.5, line.centery - 14 * self.large
                paint.stamp(picture, _peak(24 if self.large else 15), at)

        y = 64 if self.large else 43
        end = write.line(picture, "0", colour=theme.MUTED, midleft=(14, y))
        scale = (_scale(), "100% hit")
        marks = (_cell((14, 14), theme.RAISED, True), "never tried"), (_peak(15), "peak")
        legend(picture, end.right + 5, y, [scale, *marks])

    def _label(self, picture: Surface, name: str, line: Rect, current: bool) -> None:
        style, colour = (theme.SMALL_BOLD, theme.INK) if current else (theme.SMALL, theme.MUTED)
        write.line(picture, name, style, colour, midright=(line.x - 8, line.centery))
        if current:
            pygame.draw.rect(picture, theme.INK, line.inflate(3, 4).move(-1, 0), width=2)


@lru_cache(maxsize=512)
def _cell(size: tuple[int, int], colour: theme.Colour, hatched: bool) -> Surface:
    cell = Surface(size).convert()
    cell.fill(colour)
    if hatched:
        paint.blend(cell, _hatching(size), (0, 0))
    return cell


@lru_cache(maxsize=4)
def _hatching(size: tuple[int, int]) -> Surface:
    across = (np.arange(size[0])[:, None] + np.arange(size[1])) % 8
    return paint.stencil(theme.PANEL, np.array([0.25, 0.6, 0.25, 0, 0, 0, 0, 0])[across])


@lru_cache(maxsize=2)
def _peak(size: int) -> Surface:
    mark = icon("triangle", size, theme.NIGHT).copy()
    paint.stamp(mark, icon("triangle", size - 6, theme.INK), (size / 2, size / 2 + 1))
    return mark


@lru_cache(maxsize=1)
def _scale() -> Surface:
    bar = paint.gradient((10, 80), [theme.viridis(percent) for percent in range(0, 101, 10)])
    return pygame.transform.rotate(bar, 90)
