"""The one loop: it polls events, runs the current scene, and holds what scenes share."""

import time
from functools import partial

import pygame

from game.duel import files
from game.duel.match import Conditions, Match
from game.duel.record import Record
from game.host import FILE_OPENED, Host
from game.options import PlayOptions
from game.ui.keeper import Keeper
from game.ui.kit.gamepad import Gamepads
from game.ui.notices import Notices
from game.ui.scene import Scene
from game.ui.scenes.duel import Duel
from game.ui.scenes.replay import Replay
from game.ui.scenes.title import Title
from game.ui.sound import Speaker
from game.world.chance import fresh_seed

LONGEST_FRAME = 0.1  # after a stall, time slips rather than jumps
_PAGE_KEYS = {pygame.K_PAGEUP: -4, pygame.K_PAGEDOWN: 4}


class App:
    scene: Scene

    def __init__(self, host: Host, options: PlayOptions) -> None:
        self.host = host
        self.running = True
        self.speaker, self.notices, self._gamepads = Speaker(), Notices(), Gamepads()
        self.keeper = Keeper(host, self.notices.add)
        self.preferences = self.keeper.load_preferences()
        self.match = self.keeper.load_match()
        if self.match and host.resumes_at_once:
            self.play(self.match)
        elif options.skips_title:
            conditions = Conditions(options.wind != "calm", play_fair=bool(options.play_fair))
            seed = fresh_seed() if options.seed is None else options.seed
            self.play(Match(seed, options.opponent or "classic", conditions))
        else:
            self.show_title()

    async def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            self.frame(min(now - last, LONGEST_FRAME))
            last = now
            await self.host.next_frame()

    def frame(self, seconds: float) -> None:
        for raw in self.host.events():
            for event in self._gamepads.translate(raw):
                self._handle(event)
        self.update(seconds)
        self.draw()

    def update(self, seconds: float) -> None:
        self.scene.hands.update(seconds)
        self.scene.update(seconds)
        self.notices.update(seconds)
        self.speaker.flush(self.preferences.muted)

    def draw(self) -> None:
        self.scene.draw(self.host.screen)
        self.scene.hands.draw(self.host.screen)
        self.notices.draw(self.host.screen)
        self.host.present()

    def go(self, scene: Scene) -> None:
        scene.hands.let_go()
        self.scene = scene

    def show_title(self) -> None:
        self.go(Title(self))

    def play(self, match: Match) -> None:
        self.match = match
        self.go(Duel(self, match))

    def watch(self, record: Record) -> None:
        if record.shots:
            leave = (
                self.show_title if isinstance(self.scene, Replay) else partial(self.go, self.scene)
            )
            self.go(Replay(self, record, leave))
        else:
            self.notices.add("That match has no shots to watch.")

    def export(self, record: Record) -> None:
        name = f"bomber-{time.strftime('%Y-%m-%d-%H%M')}.json"
        try:
            self.notices.add(self.host.export(name, files.replay_text(record)))
        except OSError as fault:
            self.notices.add(f"The replay was not exported: {fault}")

    def toggle(self, preference: str) -> None:
        setattr(self.preferences, preference, not getattr(self.preferences, preference))
        self.store_preferences()

    def store_preferences(self) -> None:
        self.keeper.store_preferences(self.preferences)

    def quit(self) -> None:
        self.scene.pause()  # which stores a match in progress
        self.running = False

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP) and not self.speaker.wake():
            self.notices.add("No audio device was found, so the game is silent.")
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED):
            self.scene.pause()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.scene.hands.let_go()
        elif event.type == FILE_OPENED:
            self._open(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.scene.scroll((event.y < 0) - (event.y > 0))
        elif event.type == pygame.KEYDOWN and event.key in _PAGE_KEYS:
            self.scene.scroll(_PAGE_KEYS[event.key])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.host.toggle_full_screen()
        else:
            self.scene.hands.handle(event)

    def _open(self, event: pygame.Event) -> None:
        try:
            if hasattr(event, "error"):
                raise ValueError(event.error)
            record = files.read_replay(event.data)
        except ValueError as fault:
            self.notices.add(f"{event.name[:60]} could not be opened: {fault}.")
        else:
            self.scene.pause()
            self.watch(record)
