"""The game in a resizable window, with its files in the user's data folder."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

import assets
from game.duel.document import read_capped
from game.host import FILE_OPENED, SIZE, Host, Slot
from game.host.folder import DataFolder, unused

FRAME = 1 / 60
_LISTED_REPLAYS = 4


class DesktopHost(Host):
    has_window = True

    def __init__(self) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        if sys.platform == "linux":
            # Left to itself, SDL falls back to a driver that draws nowhere, and would run unseen.
            wayland = ["wayland"] if os.environ.get("XDG_RUNTIME_DIR") else []
            os.environ.setdefault("SDL_VIDEODRIVER", ",".join(["x11", *wayland, "kmsdrm"]))
        try:
            pygame.display.init()
            # SDL hides the window whenever it rebuilds it, which is no reason to pause.
            pygame.event.set_blocked(pygame.WINDOWHIDDEN)
            pygame.display.set_caption("Bandit Bomber")
            pygame.display.set_icon(pygame.image.load(assets.FOLDER / "icon.png"))
            self._open(full_screen=False)
        except pygame.error as error:
            hint = "`bomber sim`, `bomber lab` and --screenshot need none"
            raise OSError(
                f"cannot open a window, as no display answers ({error}); {hint}"
            ) from None
        self.screen = pygame.Surface(SIZE).convert()
        self.folder = DataFolder()
        with suppress(OSError):  # the first write meets the same fault, and reports it
            self.folder.claim()
        self._due = time.perf_counter()

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        view = self._view()
        for event in events:
            if event.type == pygame.DROPFILE:
                self._open_file(Path(event.file))
            elif hasattr(event, "pos"):
                offset = pygame.Vector2(event.pos) - view.topleft
                event.pos = round(offset.x * SIZE[0] / view.w), round(offset.y * SIZE[1] / view.h)
        return events

    def present(self) -> None:
        window, view = self._window(), self._view()
        if view.size != window.size:
            window.fill("black")
        if view.size == SIZE:
            window.blit(self.screen, view)
        else:
            pygame.transform.smoothscale(self.screen, view.size, window.subsurface(view))
        pygame.display.flip()

    async def next_frame(self) -> None:
        now = time.perf_counter()
        self._due = max(self._due + FRAME, now)
        time.sleep(self._due - now)  # finer than Clock.tick, which counts whole milliseconds
        await asyncio.sleep(0)  # where Ctrl-C takes effect

    def toggle_full_screen(self) -> None:
        self._open(not self._full_screen)

    def read(self, slot: Slot) -> bytes | None:
        try:
            return read_capped(self._path(slot))
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, slot: Slot, text: str) -> None:
        self.folder.claim()
        self.folder.write(self._path(slot), text)

    def set_aside(self, slot: Slot) -> str:
        self.folder.claim()
        return self._path(slot).rename(unused(self.folder.path / f"{slot}-damaged.json")).name

    def export(self, name: str, text: str) -> str:
        path = unused(self.folder.path / "replays" / name)
        self.folder.write(path, text)
        return f"Saved as {path}"

    def file_choices(self) -> dict[str, Callable[[], None]]:
        paths = filter(Path.is_file, (self.folder.path / "replays").glob("*.json"))
        newest = sorted(paths, key=lambda path: -path.stat().st_mtime)[:_LISTED_REPLAYS]
        return {path.stem: partial(self._open_file, path) for path in newest}

    def _open(self, full_screen: bool) -> None:
        # Full screens can be huge, so there the graphics card does the scaling.
        flags = pygame.FULLSCREEN | pygame.SCALED if full_screen else pygame.RESIZABLE
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        fits = full_screen or desktop.contains((0, 0), SIZE)
        size = SIZE if fits else pygame.Rect((0, 0), SIZE).fit(desktop).size
        pygame.display.set_mode(size, flags)
        self._full_screen = full_screen

    def _window(self) -> pygame.Surface:
        window = pygame.display.get_surface()
        assert window is not None
        return window

    def _view(self) -> pygame.Rect:
        """Where the screen goes in the window: as large as fits, in the middle."""
        view = pygame.Rect((0, 0), SIZE).fit(self._window().get_rect())
        view.size = max(view.w, 1), max(view.h, 1)
        return view

    def _path(self, slot: Slot) -> Path:
        return self.folder.path / f"{slot}.json"

    def _open_file(self, path: Path) -> None:
        try:
            pygame.event.post(pygame.Event(FILE_OPENED, name=path.name, data=read_capped(path)))
        except OSError as error:
            pygame.event.post(pygame.Event(FILE_OPENED, name=path.name, error=str(error)))
