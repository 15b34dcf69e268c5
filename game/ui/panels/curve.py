"""One bucket's Beta curve."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Rect, Surface

from ai import beta
from ai.gunners.grid import CENTRES
from game.ui.kit import paint, theme, write
from game.ui.panels.panel import Panel
from game.ui.panels.sight import Sight


class BetaCurve(Panel):
    title = "Beta curve"
    bucket = 9

    def depends_on(self, sight: Sight) -> Sequence[object]:
        return self.bucket, sight.shape(self.bucket)  # most shots leave this bucket as it was

    def paint(self, picture: Surface, sight: Sight) -> None:
        alpha, beta_ = sight.shape(self.bucket)
        shape = f"α = {alpha:.3g},  β = {beta_:.3g},  mean {alpha / (alpha + beta_):.0%}"
        self.heading(picture, title=f"Power {CENTRES[self.bucket]:.0f}")
        write.line(picture, shape, theme.SMALL_BOLD, midright=(picture.width - 14, 21))
        write.line(picture, sight.who.curve, colour=theme.MUTED, midleft=(14, 43))
        note = "shaded: 90%"
        write.line(picture, note, colour=theme.MUTED, midright=(picture.width - 14, 43))

        plot = Rect(28, 60, picture.width - 60, 104)
        chances = (np.arange(160) + 0.5) / 160
        density = beta.curve(np.array(alpha), np.array(beta_), chances)
        height = density / max(3 * density.mean(), 1)  # a flat belief lies low, a sharp one towers
        xs, ys = plot.x + chances * plot.w, plot.bottom - height * plot.h
        low, high = sight.intervals[:, self.bucket]
        for inside, tint in ((chances > 0, 0.14), ((chances >= low) & (chances <= high), 0.45)):
            if inside.any():
                edge = np.column_stack([xs[inside], ys[inside]]).tolist()
                area = [(edge[0][0], plot.bottom), *edge, (edge[-1][0], plot.bottom)]
                pygame.draw.polygon(picture, theme.mix(theme.PANEL, sight.who.colour, tint), area)
        paint.stroke(picture, sight.who.colour, xs, ys)
        picture.fill(theme.LINE, (plot.x, plot.bottom, plot.w, 1))
        for share, words in ((0, "0%"), (0.5, "chance of a hit"), (1, "100%")):
            at = plot.x + share * plot.w, plot.bottom + 13
            write.line(picture, words, colour=theme.MUTED, center=at)
