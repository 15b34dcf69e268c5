"""The debrief's chart: both sides' misses, shot by shot, with moves and wind marked."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from pygame import Rect, Surface

from game.duel.debrief import Form
from game.ui.cast import Character
from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon
from game.ui.panels.panel import legend
from game.world import rules
from game.world.tanks import PLAYER

_SHAPES = ("dot", "diamond")
_SPAN = 600  # metres either way; wilder misses sit on the edge


def paint_misses(
    picture: Surface, card: Rect, forms: Sequence[Form], crews: Sequence[Character]
) -> None:
    paint.card(picture, card, theme.PANEL)
    plot = Rect(card.x + 124, card.y + 56, card.w - 148, card.h - 164)
    volleys = forms[PLAYER].shots  # the player opens every volley
    xs = plot.x + (np.arange(len(volleys)) + 0.5) * plot.w / len(volleys)
    _paint_scale(picture, plot)

    for index, (x, shot) in enumerate(zip(xs.tolist(), volleys, strict=True)):
        if index == 0 or shot.round_index != volleys[index - 1].round_index:
            edge = round(plot.x + index * plot.w / len(volleys))
            picture.fill(theme.LINE, (edge, plot.y, 1, plot.h + 96))
            write.line(
                picture,
                f"Round {shot.round_index + 1}",
                colour=theme.MUTED,
                topleft=(edge + 6, plot.y + 2),
            )
        strong = abs(shot.wind) > 1 / 3
        glyph = ("arrow-right" if shot.wind > 0 else "arrow-left") if strong else "dot"
        size = min(16, plot.w // len(volleys)) if strong else 5
        paint.stamp(
            picture, icon(glyph, size, theme.INK if strong else theme.MUTED), (x, plot.bottom + 28)
        )
    write.line(picture, "Wind", colour=theme.MUTED, midright=(plot.x - 10, plot.bottom + 28))

    for side, (form, who) in enumerate(zip(forms, crews, strict=True)):
        lane = plot.bottom + 56 + 26 * side
        label = "You moved" if side == PLAYER else "Bot moved"
        write.line(picture, label, colour=theme.MUTED, midright=(plot.x - 10, lane))
        for round_index in {shot.round_index for shot in form.shots}:
            start = sum(shot.round_index < round_index for shot in volleys)
            shots = [shot for shot in form.shots if shot.round_index == round_index]
            columns = xs[start : start + len(shots)] + (side - 0.5) * 0.4 * plot.w / len(xs)
            rows = (
                plot.centery
                - _stretched(np.array([shot.miss_pixels for shot in shots])) * plot.h / 2
            )
            paint.stroke(picture, theme.mix(theme.PANEL, who.colour, 0.55), columns, rows)
            for shot, at in zip(shots, np.column_stack([columns, rows]).tolist(), strict=True):
                if shot.hit:
                    paint.stamp(picture, icon(_SHAPES[side], 20, theme.INK), at)
                paint.stamp(picture, icon(_SHAPES[side], 13, who.colour), at)
            for x, (old, new) in zip(columns[1:].tolist(), pairwise(shots), strict=True):
                if moved := new.tanks[side] - old.tanks[side]:
                    paint.stamp(
                        picture, icon("right" if moved > 0 else "left", 16, who.colour), (x, lane)
                    )

    write.line(picture, "Misses, shot by shot", theme.LABEL, midleft=(card.x + 20, card.y + 26))
    entries = [
        (icon(shape, 13, who.colour), f"{who.name[:20]}: {form.hits} of {len(form.shots)} hit")
        for shape, who, form in zip(_SHAPES, crews, forms, strict=True)
    ]
    legend(
        picture,
        card.x + 230,
        card.y + 27,
        [*entries, (icon("ring", 18, theme.INK), "a hit has a white rim")],
    )


def _paint_scale(picture: Surface, plot: Rect) -> None:
    reach = round(float(_stretched(np.array(rules.REACH))) * plot.h / 2)
    picture.fill(
        theme.mix(theme.PANEL, theme.GREEN, 0.13), (plot.x, plot.centery - reach, plot.w, 2 * reach)
    )
    write.line(picture, "on target", colour=theme.GREEN, midright=(plot.x - 10, plot.centery))
    for metres in (-600, -200, 200, 600):
        y = round(plot.centery - float(_stretched(np.array(metres))) * plot.h / 2)
        picture.fill(theme.RAISED, (plot.x, y, plot.w, 1))
        label = f"{abs(metres)} m {'long' if metres > 0 else 'short'}"
        write.line(picture, label, colour=theme.MUTED, midright=(plot.x - 10, y))


def _stretched(metres: np.ndarray) -> np.ndarray:
    """Misses on -1..1, with more room for the near ones."""
    return np.arcsinh(np.clip(metres, -_SPAN, _SPAN) / 120) / np.arcsinh(_SPAN / 120)
