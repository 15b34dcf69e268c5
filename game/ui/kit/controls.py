"""Buttons, switches and sliders. A scene lists them afresh each frame, from its own state."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon

Identity = tuple[str, tuple[int, int]]


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    CHOSEN = auto()
    QUIET = auto()  # no plate until the pointer is over it
    UNSEEN = auto()  # the scene draws what is under it
    FRAMED = auto()  # the same, with a frame while the pointer is over it


@dataclass
class Control:
    """Its label is shown unless it has an icon; `hint` names its key."""

    label: str
    rect: Rect
    action: Callable[[], object] = lambda: None
    _: KW_ONLY
    keys: tuple[int, ...] = ()
    look: Look = Look.PLAIN
    icon: str = ""
    hint: str = ""
    enabled: bool = True
    repeats: bool = False  # acts when pressed, then faster and faster while held
    drag: Callable[[tuple[int, int]], None] | None = None  # follows the pointer while held
    focusable: bool = True

    @property
    def identity(self) -> Identity:
        return self.label, self.rect.topleft

    def draw(self, screen: Surface, hovered: bool, pressed: bool) -> None:
        if self.look is Look.FRAMED:
            if hovered:
                paint.outline(screen, self.rect, theme.MUTED)
        elif self.look is not Look.UNSEEN:
            face = self.label, self.rect.size, self.look, self.icon, self.hint
            sprite = _button(*face, self.enabled, hovered and self.enabled)
            paint.blend(screen, sprite, self.rect.move(0, pressed))

    def nudge(self, direction: int) -> bool:
        """Take a left or right key while focused. False lets the focus move on."""
        return False


@dataclass
class Switch(Control):
    on: bool = False

    def draw(self, screen: Surface, hovered: bool, pressed: bool) -> None:
        if hovered and self.enabled:
            paint.card(screen, self.rect, theme.RAISED)
        ink = theme.INK if self.enabled else theme.MUTED
        write.line(screen, self.label, theme.BODY, ink, midleft=self.rect.move(14, 0).midleft)
        track = Rect(self.rect.right - 62, self.rect.centery - 13, 48, 26)
        paint.card(screen, track, theme.BLUE if self.on else theme.LINE, 13)
        knob = track.right - 13 if self.on else track.left + 13
        paint.stamp(screen, paint.disc(10, ink), (knob, track.centery))
        state = "On" if self.on else "Off"
        write.line(screen, state, colour=theme.MUTED, midright=(track.x - 10, track.centery))


@dataclass(kw_only=True)
class Slider(Control):
    """Picks one of `count` notches."""

    notch: int
    count: int
    pick: Callable[[int], None]
    readout: str = ""

    def __post_init__(self) -> None:
        self.drag = self._follow

    @property
    def track(self) -> Rect:
        return Rect(self.rect.x + 16, self.rect.bottom - 18, self.rect.w - 32, 6)

    def nudge(self, direction: int) -> bool:
        self._settle(self.notch + direction)
        return True

    def draw(self, screen: Surface, hovered: bool, pressed: bool) -> None:
        track, line = self.track, self.rect.y + 17
        write.line(screen, self.label, theme.BODY, midleft=(track.x - 2, line))
        write.line(screen, self.readout, theme.LABEL, theme.BLUE, midright=(track.right + 2, line))
        filled = round(track.w * self.notch / max(self.count - 1, 1))
        paint.card(screen, track, theme.LINE, 3)
        paint.card(screen, Rect(track.topleft, (filled, track.h)), theme.BLUE, 3)
        knob = paint.disc(10 if hovered or pressed else 9, theme.INK)
        paint.stamp(screen, knob, (track.x + filled, track.centery))

    def _follow(self, pointer: tuple[int, int]) -> None:
        self._settle(round((pointer[0] - self.track.x) / self.track.w * (self.count - 1)))

    def _settle(self, notch: int) -> None:
        notch = min(max(notch, 0), self.count - 1)
        if notch != self.notch:
            self.pick(notch)


def row(area: Rect, count: int, gap: int = 12) -> list[Rect]:
    """The area cut into equal columns."""
    step = (area.w + gap) / count
    return [Rect(round(area.x + i * step), area.y, round(step - gap), area.h) for i in range(count)]


def column(first: Rect, count: int, gap: int = 10) -> list[Rect]:
    return [first.move(0, i * (first.h + gap)) for i in range(count)]


@lru_cache(maxsize=128)
def _button(
    label: str, size: tuple[int, int], look: Look, glyph: str, hint: str, enabled: bool, lit: bool
) -> Surface:
    sprite = Surface(size, pygame.SRCALPHA)
    rect = sprite.get_rect()
    plate, ink = {
        Look.PRIMARY: (theme.BLUE, theme.NIGHT),
        Look.CHOSEN: (theme.INK, theme.NIGHT),
        Look.QUIET: (theme.PANEL, theme.MUTED),
    }.get(look, (theme.RAISED, theme.INK))
    if not enabled:
        plate, ink = (
            theme.mix(theme.PANEL, theme.RAISED, 0.4),
            theme.mix(theme.LINE, theme.MUTED, 0.4),
        )
    elif lit:
        plate = theme.mix(plate, theme.INK, 0.14)
    if look is not Look.QUIET:
        paint.card(sprite, rect, theme.mix(plate, theme.NIGHT, 0.4))
        rect.h -= 3
        paint.card(sprite, rect, plate)
    elif lit:
        paint.card(sprite, rect.inflate(-16, -16), plate)

    centre = rect.centerx, rect.centery - (8 if hint else 0)
    if glyph:
        paint.stamp(sprite, icon(glyph, 20, ink), centre)
    else:
        style = theme.LARGE if look is Look.PRIMARY else theme.LABEL
        write.line(sprite, write.shortened(label, style, rect.w - 16), style, ink, center=centre)
    if hint:
        faint = theme.mix(ink, plate, 0.3)
        write.line(sprite, hint, colour=faint, center=(rect.centerx, rect.centery + 14))
    return sprite
