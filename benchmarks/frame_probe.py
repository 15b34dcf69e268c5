"""Times frames from inside the game. It runs as a desktop program, or as a page's entry script."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from importlib import import_module
from time import perf_counter
from typing import Any

import numpy  # noqa: F401  (first: pygame looks for it once, on import)
import pygame

from game.host import Host
from game.options import PlayOptions
from game.ui.app import App
from game.ui.autoplay import Autoplay
from game.ui.scenes.duel import Duel
from game.ui.tour import SCREENS

MATCH = "match"
STEP = 1 / 60  # fixed, so that every run draws the same pictures
SPELL, BARE_SPELL = 120, 15  # game frames and bare frames take turns, and so share the same load


@dataclass
class Timings:
    """In seconds."""

    work: list[float] = field(default_factory=list)  # input, update, drawing and flip
    bare: list[float] = field(default_factory=list)  # one full-screen blit and a flip
    elapsed: float = 0.0  # over the game's frames, waiting included


async def spell(host: Host, frame: Callable[[], None], timings: Timings) -> None:
    timings.elapsed += await _repeat(host, frame, SPELL, timings.work)

    window = pygame.display.get_surface()
    assert window is not None
    picture = window.copy()

    def bare_frame() -> None:
        window.blit(picture)
        pygame.display.flip()

    await _repeat(host, bare_frame, BARE_SPELL, timings.bare)


async def measure(host: Host) -> dict[str, dict[str, Any]]:
    """A whole match with all panels open and sound on, and then each screen."""
    app = App(host, PlayOptions(seed=7))
    app.speaker.wake()
    autoplay = Autoplay(app)

    def match_frame() -> None:
        autoplay.step()
        app.frame(STEP)

    results = {name: Timings() for name in (MATCH, *SCREENS)}
    while isinstance(app.scene, Duel):
        await spell(host, match_frame, results[MATCH])
    assert app.match and app.match.score.over, "the match was interrupted"
    for name, go_there in SCREENS.items():
        go_there(app)
        await spell(host, lambda: app.frame(STEP), results[name])
    return {name: asdict(timings) for name, timings in results.items()}


async def _repeat(host: Host, frame: Callable[[], None], count: int, times: list[float]) -> float:
    await host.next_frame()
    began = perf_counter()
    for _ in range(count):
        start = perf_counter()
        frame()
        times.append(perf_counter() - start)
        await host.next_frame()
    return perf_counter() - began


async def play() -> None:
    from game.host.bridge import Bridge
    from game.host.browser import BrowserHost

    timings = await measure(BrowserHost(Bridge(), asked_for=""))
    import_module("js").console.info(json.dumps(timings))


if __name__ == "__main__":
    from game.host.desktop import DesktopHost

    print(json.dumps(asyncio.run(measure(DesktopHost()))))
