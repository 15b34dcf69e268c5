"""Turns keys and pointer into presses of controls: focus, hover, drag and hold-to-repeat."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Vector2

from game.ui.kit import paint, theme
from game.ui.kit.controls import Control, Identity

CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_POINTER = 0  # stands among the held keys for the mouse button or finger


def repeats_after(seconds: float) -> int:
    """How often a held control has repeated: after a pause, from 12 to 48 times a second."""
    running = max(seconds - 0.25, 0.0)
    ramp = min(running, 1.0)
    return int(12 * ramp + 18 * ramp**2 + 48 * (running - ramp))


class Hands:
    """Controls are rebuilt all the time, so the focus is a place and a hold is an identity."""

    def __init__(self, controls: Callable[[], Sequence[Control]], click: Callable[[], None]):
        self._controls = controls
        self._click = click
        self.space_fires = False  # whether Space keeps its own job when something has the focus
        self.focus: Rect | None = None
        self.fine = False  # Shift is down
        self._pointer: tuple[int, int] | None = None
        self._held: dict[int, tuple[Identity, float]] = {}

    def let_go(self) -> None:
        self._held.clear()
        self._pointer, self.fine = None, False

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.fine = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
            if event.type == pygame.KEYUP:
                self._held.pop(event.key, None)
            elif event.key not in (_POINTER, *self._held):
                self._key(event.key)
        elif event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
            if (held := self._held_by(_POINTER)) and held.drag:
                held.drag(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(event.pos)
            if getattr(event, "touch", False):
                self._pointer = None  # a lifted finger hovers over nothing

    def update(self, seconds: float) -> None:
        for key, (identity, held_for) in list(self._held.items()):
            self._held[key] = identity, held_for + seconds
            due = repeats_after(held_for + seconds) - repeats_after(held_for)
            if due and (control := self._find(identity)) and control.repeats:
                for _ in range(due):
                    control.action()

    def draw(self, screen: pygame.Surface) -> None:
        controls = self._controls()
        hovered = _topmost(controls, self._pointer)
        pressed = [identity for identity, _ in self._held.values()]
        for control in controls:
            control.draw(screen, control is hovered, control.identity in pressed)
        if self.focus and any(control.rect == self.focus for control in controls):
            paint.outline(screen, self.focus.inflate(6, 6), theme.YELLOW)

    def _key(self, key: int) -> None:
        controls = [control for control in self._controls() if control.enabled]
        stops = [control for control in controls if control.focusable]
        focused = next((control for control in stops if control.rect == self.focus), None)
        bound = next((control for control in controls if key in control.keys), None)
        if focused and key in CONFIRM and not (self.space_fires and key == pygame.K_SPACE):
            bound = focused
        if bound:
            self._held[key] = bound.identity, 0.0
            self._act(bound)
        elif stops and key == pygame.K_TAB:
            step = -1 if self.fine else 1
            self.focus = stops[(stops.index(focused) + step) % len(stops) if focused else 0].rect
        elif stops and key in _ARROWS and not any(key in c.keys for c in self._controls()):
            self._arrow(Vector2(_ARROWS[key]), focused, stops)

    def _arrow(self, way: Vector2, focused: Control | None, stops: list[Control]) -> None:
        if focused is None:
            self.focus = stops[0].rect
        elif not (way.x and focused.nudge(int(way.x))):
            offsets = [(Vector2(c.rect.center) - focused.rect.center, c.rect) for c in stops]
            ahead = [
                (offset.dot(way) + 2.5 * abs(offset.cross(way)), rect)
                for offset, rect in offsets
                if offset.dot(way) > 8
            ]
            self.focus = min(ahead, key=lambda pair: pair[0], default=(0, self.focus))[1]

    def _press(self, position: tuple[int, int]) -> None:
        self._pointer, self.focus = position, None
        control = _topmost(self._controls(), position)
        if control and control.enabled:
            self._held[_POINTER] = control.identity, 0.0
            if control.drag:
                control.drag(position)
            elif control.repeats:
                self._act(control)

    def _release(self, position: tuple[int, int]) -> None:
        control = self._held_by(_POINTER)
        self._held.pop(_POINTER, None)
        if control and not control.repeats and control.rect.collidepoint(position):
            self._act(control)

    def _act(self, control: Control) -> None:
        self._click()
        control.action()

    def _held_by(self, key: int) -> Control | None:
        return self._find(self._held[key][0]) if key in self._held else None

    def _find(self, identity: Identity) -> Control | None:
        return next((c for c in self._controls() if c.identity == identity and c.enabled), None)


def _topmost(controls: Sequence[Control], point: tuple[int, int] | None) -> Control | None:
    if point is None:
        return None
    return next((c for c in reversed(controls) if c.rect.collidepoint(point)), None)
