"""The status bar: health, rounds won and the wind."""

from functools import lru_cache

from pygame import Rect, Surface

from game.ui.cast import Character
from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon
from game.ui.layout import STATUS
from game.world import rules
from game.world.tanks import FACING, PLAYER


def draw_bar(screen: Surface, wind: float | None = None) -> None:
    screen.fill(theme.NIGHT, STATUS)
    if wind is not None:
        screen.blit(_gauge(round(10 * wind)), (STATUS.centerx - 120, 0))


def draw_heading(screen: Surface, title: str, note: str = "") -> None:
    """For screens that have no health to show."""
    end = write.line(screen, title, theme.LARGE, midleft=(72, STATUS.centery))
    write.line(screen, note, theme.BODY, theme.MUTED, midleft=(end.right + 14, STATUS.centery + 1))


def draw_side(screen: Surface, side: int, who: Character, health: float, wins: int) -> None:
    plate = _side(side, who, round(health), wins)
    screen.blit(plate, (72 if side == PLAYER else STATUS.w - 72 - plate.width, 0))


@lru_cache(maxsize=4)
def _side(side: int, who: Character, health: int, wins: int) -> Surface:
    plate = Surface((360, STATUS.h)).convert()
    plate.fill(theme.NIGHT)
    outer, inner = ("midleft", "midright")[:: FACING[side]]
    track, line = Rect(0, 34, 360, 12), Rect(0, 7, 360, 22)
    name = write.shortened(who.name, theme.LABEL, 220)
    named = write.line(plate, name, theme.LABEL, who.colour, **{outer: getattr(line, outer)})
    write.line(plate, str(health), theme.LABEL, **{inner: getattr(line, inner)})
    for index in range(rules.ROUNDS_TO_WIN):
        x = getattr(named, inner)[0] + FACING[side] * (20 + 20 * index)
        star = icon("star", 17, theme.YELLOW) if index < wins else icon("ring", 11, theme.LINE)
        paint.stamp(plate, star, (x, line.centery))
    left = Rect(0, 0, round(track.w * health / rules.HEALTH), track.h)
    setattr(left, outer, getattr(track, outer))
    paint.card(plate, track, theme.RAISED, 6)
    paint.card(plate, left, who.colour, 6)
    return plate


@lru_cache(maxsize=21)
def _gauge(tenths: int) -> Surface:
    plate = Surface((240, STATUS.h)).convert()
    plate.fill(theme.NIGHT)
    words = write.line(
        plate, f"Wind {abs(tenths)}" if tenths else "No wind", theme.LABEL, center=(120, 18)
    )
    if tenths:
        way, x = ("right", words.right + 18) if tenths > 0 else ("left", words.left - 18)
        paint.stamp(plate, icon(f"arrow-{way}", 20, theme.INK), (x, 18))
    for notch in range(-10, 11):
        lit = notch * tenths > 0 and abs(notch) <= abs(tenths)
        colour = theme.INK if lit else theme.RAISED if notch else theme.MUTED
        height = 6 + abs(notch) * 2 // 3 if notch else 4
        paint.card(plate, Rect(117 + 10 * notch, 46 - height, 6, height), colour, 2)
    return plate
