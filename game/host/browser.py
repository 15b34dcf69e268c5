"""A browser tab as host: a canvas, Web Storage, downloads and a file picker."""

from base64 import b64decode
from collections.abc import Callable
from typing import Any

import pygame

from game.duel.files import MAX_BYTES
from game.host import FILE_OPENED, SIZE, Host, Slot
from game.host.bridge import Bridge, BrowserError

# sessionStorage belongs to one tab: a reload resumes the match, and a new tab starts fresh.
AREAS = {Slot.MATCH: "sessionStorage", Slot.SETTINGS: "localStorage"}
PREFIX = "bandit-bomber:"  # other games may share the origin


class BrowserHost(Host):
    resumes_at_once = True

    def __init__(self, bridge: Bridge, asked_for: str) -> None:
        """`asked_for` stands for the link's options. A match stored under others is not resumed."""
        self._bridge = bridge
        self._headings = {Slot.MATCH: f"{asked_for}\n", Slot.SETTINGS: ""}
        self._shown = False
        pygame.display.init()
        pygame.display.set_caption("Bandit Bomber")  # SDL renames the tab
        self.screen = pygame.display.set_mode(SIZE)  # the page scales it, and SDL maps the mouse
        bridge.call("acceptFiles", MAX_BYTES + 1)  # one byte more tells that a file is too large

    def events(self) -> list[pygame.Event]:
        return [*pygame.event.get(), *map(_opened, self._bridge.call("collectFiles"))]

    def present(self) -> None:
        pygame.display.flip()
        if not self._shown:
            self._shown = True
            self._bridge.call("ready")

    async def next_frame(self) -> None:
        await self._bridge.next_paint()

    def read(self, slot: Slot) -> bytes | None:
        stored: str | None = self._storage("get", slot, PREFIX + slot)
        heading = self._headings[slot]
        if stored is None or not stored.startswith(heading):
            return None
        return stored.removeprefix(heading).encode(errors="replace")

    def write(self, slot: Slot, text: str) -> None:
        self._storage("set", slot, PREFIX + slot, self._headings[slot] + text)

    def set_aside(self, slot: Slot) -> str:
        key, aside = PREFIX + slot, f"{PREFIX}{slot}-unreadable"
        self._storage("set", slot, aside, self._storage("get", slot, key))
        self._storage("remove", slot, key)
        return aside

    def export(self, name: str, text: str) -> str:
        self._bridge.call("download", name, text)
        return f"Look for {name} in your downloads."

    def file_choices(self) -> dict[str, Callable[[], None]]:
        return {"Choose a file": lambda: self._bridge.call("pickFile")}

    def _storage(self, action: str, slot: Slot, *args: str) -> Any:
        try:
            return self._bridge.call(action, AREAS[slot], *args)
        except BrowserError as error:
            state = "full" if str(error) == "QuotaExceededError" else "blocked"
            raise OSError(f"this browser's storage is {state}") from None


def _opened(file: dict[str, str]) -> pygame.Event:
    if "base64" not in file:
        return pygame.Event(FILE_OPENED, name=file["name"], error="the browser cannot read it")
    return pygame.Event(FILE_OPENED, name=file["name"], data=b64decode(file["base64"]))
