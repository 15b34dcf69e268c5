"""Starting the game from the command line."""

import asyncio
from pathlib import Path

import pygame

from game.duel.record import Record
from game.host.desktop import DesktopHost
from game.host.offscreen import OffscreenHost
from game.options import PlayOptions
from game.ui.app import App
from game.ui.autoplay import Autoplay
from game.ui.scenes.duel import Duel


def in_window(options: PlayOptions, replay: Record | None = None) -> None:
    app = App(DesktopHost(), options)
    if replay:
        app.watch(replay)
    asyncio.run(app.run())


def screenshot(options: PlayOptions, shots: int, path: Path) -> None:
    """Play until that many shots, of both sides, have landed, or to the end of the match."""
    app = App(OffscreenHost(), options)
    autoplay = Autoplay(app)
    while isinstance(duel := app.scene, Duel) and _landed(duel) < shots:
        autoplay.step()
        app.update(0.05)
    if isinstance(duel, Duel):
        for _ in range(10):  # let the blast bloom and the belief move
            app.update(0.03)
    app.draw()
    try:
        pygame.image.save(app.host.screen, path)
    except pygame.error as error:
        raise OSError(f"cannot write {path}: {error}") from None


def _landed(duel: Duel) -> int:
    return sum(standing.fired for standing in duel.theatre.score.rounds)
