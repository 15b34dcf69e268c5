"""The title screen: the chosen opponent practises in the background until the player is ready."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.duel.match import Match
from game.duel.preferences import Preferences
from game.ui import cast
from game.ui.battle.director import Director
from game.ui.battle.theatre import Theatre
from game.ui.kit import theme, write
from game.ui.kit.controls import Control, Look, row
from game.ui.kit.hands import CONFIRM
from game.ui.kit.timeline import Script, Timeline
from game.ui.layout import SCREEN
from game.ui.portrait import draw_portrait
from game.ui.scene import TOP_RIGHT, Scene
from game.ui.scenes.lab import Lab
from game.ui.scenes.lesson import Lesson
from game.ui.scenes.lessons import Lessons
from game.ui.scenes.replays import Replays
from game.ui.scenes.settings import Settings
from game.ui.sound import Speaker
from game.world.chance import fresh_seed
from game.world.tanks import BOT

if TYPE_CHECKING:
    from game.ui.app import App

_BACKDROP_SEED = 4
_CARDS = row(Rect(24, 470, 1232, 156), len(cast.CAST))
_MENU = Rect(24, 646, 1232, theme.TOUCH)
_START = Rect(0, 0, 240, 68).move_to(center=(SCREEN.centerx, 416))
_BESIDE = Rect(0, 0, 170, theme.TOUCH).move_to(midright=(_START.left - 12, _START.centery))


class Title(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._backdrop = Match(_BACKDROP_SEED, app.preferences.opponent)
        self._theatre = Theatre(self._backdrop.record, Preferences())
        self._theatre.cut_to(0, 0, self._backdrop.tanks)
        self._wants_change = False  # an opponent or the fog was chosen, which Continue would ignore
        self._timeline = Timeline()
        self._timeline.play(self._practice())

    def controls(self) -> list[Control]:
        app = self.app
        controls = self._start_buttons()
        controls += [
            Control(who.name, rect, partial(self._choose, name), look=Look.FRAMED)
            for (name, who), rect in zip(cast.CAST.items(), _CARDS, strict=True)
        ]
        menu = {
            "Lessons": lambda: app.go(Lessons(app, self)),
            "Lab": lambda: app.go(Lab(app)),
            "Replays": lambda: app.go(Replays(app, self)),
            "Settings": lambda: app.go(
                Settings(app, self, app.preferences.new_match(0), partial(app.go, self))
            ),
        }
        if app.host.has_window:
            menu["Quit"] = app.quit
        controls += map(Control, menu, row(_MENU, len(menu)), menu.values())
        return [*controls, self.sound_button(TOP_RIGHT.move(-8, 12), Look.PLAIN)]

    def update(self, seconds: float) -> None:
        if not self.app.preferences.reduced_motion:
            self._timeline.advance(seconds)
            self._theatre.update(seconds)

    def draw(self, screen: Surface) -> None:
        self._theatre.draw(screen)
        write.shadowed(screen, "BANDIT BOMBER", theme.LOGO, theme.INK, (SCREEN.centerx, 92))
        tagline = "Duel a bot that knows no physics, and watch it learn."
        write.shadowed(screen, tagline, theme.READING, theme.INK, (SCREEN.centerx, 156))
        preferences = self.app.preferences
        for (name, who), rect in zip(cast.CAST.items(), _CARDS, strict=True):
            results = preferences.results.get(name, ())
            draw_portrait(screen, rect, who, name == preferences.opponent, results)

    def _start_buttons(self) -> list[Control]:
        saved, fair = self.app.keeper.unfinished, self.app.preferences.conditions.play_fair
        main = partial(Control, rect=_START, keys=CONFIRM, look=Look.PRIMARY, hint="Space")
        fog = Control(
            "Play Fair",
            _BESIDE.move_to(left=_START.right + 12),
            self._toggle_fog,
            keys=(pygame.K_f,),
            look=Look.CHOSEN if fair else Look.PLAIN,
            hint=f"F · fog {'on' if fair else 'off'}",
        )
        if saved is None:
            return [
                main("Play", action=self._play),
                Control(
                    "How it learns",
                    _BESIDE,
                    self._first_lesson,
                    keys=(pygame.K_h,),
                    hint="H · 2 minutes",
                ),
                fog,
            ]
        resume = partial(self.app.play, saved)
        against = f"vs {cast.character(saved.record.opponent).name[:12]}"
        if self._wants_change:
            old = Control("Continue", _BESIDE, resume, keys=(pygame.K_c,), hint=f"C · {against}")
            return [main("New match", action=self._play), old, fog]
        fresh = Control("New match", _BESIDE, self._play, keys=(pygame.K_n,), hint="N")
        return [main("Continue", action=resume, hint=f"Space · {against}"), fresh, fog]

    def _first_lesson(self) -> None:
        self.app.go(Lesson(self.app, 0))

    def _toggle_fog(self) -> None:
        self._wants_change = True
        preferences = self.app.preferences
        fair = not preferences.conditions.play_fair
        preferences.conditions = replace(preferences.conditions, play_fair=fair)
        self.app.store_preferences()

    def _choose(self, name: str) -> None:
        self._wants_change = True
        self.app.preferences.opponent = name
        self.app.store_preferences()
        self._backdrop.gunner = self.app.preferences.new_match(0).gunner
        self._theatre.stage.crews[BOT].who = cast.CAST[name]

    def _play(self) -> None:
        self.app.play(self.app.preferences.new_match(fresh_seed()))

    def _practice(self) -> Script:
        director = Director(self._theatre, Speaker())  # a speaker that is never woken
        while True:
            for _ in range(40):
                yield from director.rattle_off(self._backdrop.practise(wind=0.0), seconds=0.7)
            self._backdrop.gunner.reset()
