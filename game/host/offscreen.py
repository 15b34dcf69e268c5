"""A host with no window and no disk, for screenshots and scripted play."""

import os
from collections.abc import Callable
from functools import partial

import pygame

from game.host import FILE_OPENED, SIZE, Host, Slot


class OffscreenHost(Host):
    def __init__(self) -> None:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        pygame.display.init()
        pygame.display.set_mode(SIZE)
        self.screen = pygame.Surface(SIZE).convert()
        self.pending: list[pygame.Event] = []
        self.stored: dict[str, bytes] = {}
        self.exported: dict[str, bytes] = {}

    def events(self) -> list[pygame.Event]:
        events, self.pending = self.pending, []
        return events

    def present(self) -> None:
        """There is nowhere to show it."""

    async def next_frame(self) -> None:
        """Frames follow at once."""

    def read(self, slot: Slot) -> bytes | None:
        return self.stored.get(slot)

    def write(self, slot: Slot, text: str) -> None:
        self.stored[slot] = text.encode()

    def set_aside(self, slot: Slot) -> str:
        self.stored[f"{slot}-damaged"] = self.stored.pop(slot)
        return f"{slot}-damaged"

    def export(self, name: str, text: str) -> str:
        self.exported = {name: text.encode()}
        return f"Kept {name} in memory"

    def file_choices(self) -> dict[str, Callable[[], None]]:
        return {name: partial(self.hand_over, name, data) for name, data in self.exported.items()}

    def hand_over(self, name: str, data: bytes) -> None:
        self.pending.append(pygame.Event(FILE_OPENED, name=name, data=data))
