"""Each bucket's chance of being chosen, beside the share of draws that it has won."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from pygame import Rect, Surface

from ai.arrays import Floats
from ai.gunners.grid import BUCKETS
from game.duel.odds import chances_of_choice
from game.ui.kit import paint, theme
from game.ui.kit.icons import icon
from game.ui.panels.panel import Panel, bucket_columns, legend, power_axis, share_axis
from game.ui.panels.sight import Sight

_chances = lru_cache(maxsize=1)(chances_of_choice)


class ChoiceChart(Panel):
    title = "Chance of being chosen"

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect)
        self.wins: Floats = np.zeros(BUCKETS)

    def depends_on(self, sight: Sight) -> Sequence[object]:
        return sight.belief, sight.context, int(self.wins.sum())

    def paint(self, picture: Surface, sight: Sight) -> None:
        plot, draws = Rect(56, 66, picture.width - 72, 98), int(self.wins.sum())
        chances = _chances(sight.belief, sight.context)
        top = min(1.0, np.ceil(chances.max() * 12) / 10)
        self.heading(picture)
        marks = icon("square", 12, sight.who.colour), icon("diamond", 9, theme.BLUE)
        legend(
            picture,
            14,
            43,
            list(zip(marks, ("chance of being best", f"wins in {draws} draws"), strict=True)),
        )
        share_axis(picture, plot, top)
        power_axis(picture, plot, every=4)
        xs = bucket_columns(plot)
        for x, height in zip(xs, np.rint(chances / top * plot.h).astype(int).tolist(), strict=True):
            picture.fill(sight.who.colour, (x - 6, plot.bottom - height, 12, height))
        if draws:
            rows = plot.bottom - np.minimum(self.wins / draws / top, 1) * plot.h
            paint.scatter(picture, marks[1], zip(xs, rows.tolist(), strict=True))
