"""A slider for one of a learner's settings."""

from collections.abc import Callable
from functools import cache

from pygame import Rect

from ai.settings import Setting
from game.ui.kit.controls import Slider

_SHARES = (
    0,
    0.01,
    0.02,
    0.05,
    0.1,
    0.15,
    0.2,
    0.3,
    0.4,
    0.5,
    0.6,
    0.7,
    0.8,
    0.85,
    0.9,
    0.95,
    0.98,
    0.99,
    0.995,
    0.999,
    1,
)
_ROUND_NUMBERS = [
    digits * 10.0**power for power in range(-4, 6) for digits in (1, 1.5, 2, 3, 4, 5, 7)
]


def dial(
    name: str, setting: Setting, value: float, rect: Rect, change: Callable[[float], None]
) -> Slider:
    notches = _notches(setting)
    return Slider(
        name.replace("_", " ").capitalize() if len(name) > 1 else name,
        rect,
        notch=min(range(len(notches)), key=lambda notch: abs(notches[notch] - value)),
        count=len(notches),
        pick=lambda notch: change(notches[notch]),
        readout=f"{value:g}",
    )


@cache
def _notches(setting: Setting) -> list[float]:
    """Round values around the default: the allowed range is far wider than the useful one."""
    scale = setting.default or 1
    nearby = [round(value, 6) for value in _ROUND_NUMBERS if scale / 20 <= value <= scale * 20]
    values = _SHARES if setting.high <= 1 else [0, *nearby]
    return sorted({setting.default, *(v for v in values if setting.low <= v <= setting.high)})
