"""What differs between desktop and browser: the screen, frame pacing, storage, file exchange."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum

import pygame

SIZE = (1280, 720)

# On WebAssembly SDL's alpha blitter is seven times faster than pygame's; natively it is slower.
# It is right only onto opaque surfaces.
FAST_BLEND = pygame.BLEND_ALPHA_SDL2 if sys.platform == "emscripten" else 0

# A user handed over a file: the event has its `name`, and `data` or else an `error` message.
FILE_OPENED = pygame.event.custom_type()


class Slot(StrEnum):
    MATCH = "match"
    SETTINGS = "settings"


class Host(ABC):
    """Storage methods raise OSError, with a message fit for the screen, when they cannot work."""

    has_window = False  # whether Quit and Full screen are the game's to offer
    resumes_at_once = False  # whether a stored match opens without the title screen
    screen: pygame.Surface  # opaque, and always SIZE

    @abstractmethod
    def events(self) -> list[pygame.Event]:
        """Input since the last frame, with positions in the screen's own pixels."""

    @abstractmethod
    def present(self) -> None:
        """Show the screen."""

    @abstractmethod
    async def next_frame(self) -> None:
        """Wait until the next frame is due."""

    @abstractmethod
    def read(self, slot: Slot) -> bytes | None:
        """What the slot holds, or None if it is empty."""

    @abstractmethod
    def write(self, slot: Slot, text: str) -> None:
        """Replace what the slot holds, wholly or not at all."""

    @abstractmethod
    def set_aside(self, slot: Slot) -> str:
        """Move an unreadable slot out of harm's way, and return the name that it now has."""

    @abstractmethod
    def export(self, name: str, text: str) -> str:
        """Give the user a file, and return a sentence that says where it went."""

    @abstractmethod
    def file_choices(self) -> dict[str, Callable[[], None]]:
        """Labelled ways to open a replay. Each leads to a FILE_OPENED event."""

    def toggle_full_screen(self) -> None:  # noqa: B027
        """Only a host with a window has anything to do."""
