"""A gamepad, heard as the keys that do the same jobs."""

import pygame

# The numbering that Xbox-style pads and the browser's standard layout share.
_BUTTONS = {
    0: pygame.K_RETURN,
    1: pygame.K_ESCAPE,
    2: pygame.K_p,
    3: pygame.K_TAB,
    4: pygame.K_a,
    5: pygame.K_d,
    # Browsers report the direction pad as buttons.
    12: pygame.K_UP,
    13: pygame.K_DOWN,
    14: pygame.K_LEFT,
    15: pygame.K_RIGHT,
}
_DIRECTIONS = ((pygame.K_LEFT, pygame.K_RIGHT), (pygame.K_UP, pygame.K_DOWN))
_DEAD_ZONE = 0.5


class Gamepads:
    def __init__(self) -> None:
        pygame.joystick.init()
        self._open: dict[int, pygame.joystick.JoystickType] = {}  # a pad speaks only while open
        self._leaning: dict[tuple[str, int], int | None] = {}

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """Key events for a gamepad event; any other event comes back as it is."""
        if event.type == pygame.JOYDEVICEADDED and event.device_index < pygame.joystick.get_count():
            pad = pygame.joystick.Joystick(event.device_index)
            self._open[pad.get_instance_id()] = pad
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            return [pygame.Event(pygame.WINDOWFOCUSLOST)]  # lets go of whatever it held
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) and event.button in _BUTTONS:
            kind = pygame.KEYDOWN if event.type == pygame.JOYBUTTONDOWN else pygame.KEYUP
            return [pygame.Event(kind, key=_BUTTONS[event.button])]
        elif event.type == pygame.JOYAXISMOTION and event.axis < len(_DIRECTIONS):
            return self._lean("stick", event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            return self._lean("hat", 0, event.value[0]) + self._lean("hat", 1, -event.value[1])
        return [event]

    def _lean(self, source: str, axis: int, value: float) -> list[pygame.Event]:
        old = self._leaning.get((source, axis))
        new = _DIRECTIONS[axis][value > 0] if abs(value) > _DEAD_ZONE else None
        self._leaning[source, axis] = new
        changes = ((pygame.KEYUP, old), (pygame.KEYDOWN, new)) if new != old else ()
        return [pygame.Event(kind, key=key) for kind, key in changes if key is not None]
