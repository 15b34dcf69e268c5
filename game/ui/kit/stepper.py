"""A number between two buttons that step it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.kit import theme, write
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
    """Its corners lie under the buttons, so it can be a plain opaque strip."""
    strip = box.inflate(-2 * theme.TOUCH + 20, 0)
    screen.blit(_readout(strip.size, name, value), strip)


@lru_cache(maxsize=16)
def _readout(size: tuple[int, int], name: str, value: str) -> Surface:
    strip = Surface(size).convert()
    strip.fill(theme.PANEL)
    write.line(strip, name, colour=theme.MUTED, center=(strip.width // 2, 14))
    write.line(strip, value, theme.LARGE, center=(strip.width // 2, 37))
    return strip
