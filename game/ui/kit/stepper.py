"""A number between two buttons that step it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.kit import paint, theme, write
from game.ui.kit.controls import Control


class End(NamedTuple):
    label: str
    icon: str
    key: int
    hint: str = ""


def stepper(
    box: Rect, step: Callable[[int], None], left: End, right: End, enabled: bool = True
) -> list[Control]:
    """`step` gets -1 from the left button and 1 from the right."""
    return [
        Control(
            end.label,
            Rect(x, box.y, theme.TOUCH, box.h),
            partial(step, direction),
            keys=(end.key,),
            icon=end.icon,
            hint=end.hint,
            enabled=enabled,
            repeats=True,
        )
        for end, direction, x in ((left, -1, box.x), (right, 1, box.right - theme.TOUCH))
    ]


def draw_readout(screen: Surface, box: Rect, name: str, value: str) -> None:
    paint.card(screen, box, theme.PANEL)
    write.line(screen, name, colour=theme.MUTED, center=(box.centerx, box.y + 14))
    write.line(screen, value, theme.LARGE, center=(box.centerx, box.y + 37))
