"""The match itself."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.duel.match import Match
from game.ui import cast
from game.ui.battle import banners
from game.ui.battle.aim import Aim
from game.ui.kit.controls import Control, Look
from game.ui.kit.stepper import End, draw_readout, stepper
from game.ui.kit.timeline import Beat, Script
from game.ui.layout import BAR
from game.ui.scene import TOP_LEFT, TOP_RIGHT
from game.ui.scenes.debrief import Debrief
from game.ui.scenes.pause import Pause
from game.ui.scenes.show import Show
from game.world.tanks import BOT

if TYPE_CHECKING:
    from game.ui.app import App

PRACTICE_SHOTS = 30
DRIVE_STEP = 2.0

_DRIVE = BAR.move_to(w=196)
_ANGLE = _DRIVE.move(208, 0)
_FIRE = BAR.move_to(x=636, w=250)
_PRACTICE = BAR.move_to(x=900, w=150)
_OVERLAYS = (
    ("Truth", "true_chances", pygame.K_t, BAR.move_to(x=1060, w=99)),
    ("Ghosts", "ghost_arcs", pygame.K_g, BAR.move_to(x=1169, w=99)),
)


class Duel(Show):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match.record)
        self.match = match
        self.aim = Aim(self.hands, lambda: self.theatre.stage, _ANGLE)
        self._skippable = False
        self._open_round()
        self.timeline.play(self._play_on())

    @property
    def awaits_player(self) -> bool:
        return not self.timeline.busy and not self.match.standing.over

    def controls(self) -> list[Control]:
        ready = self.awaits_player
        steering = ready and not self.dock.enlarged
        wheels = (
            End("Drive left", "left", pygame.K_a, "A"),
            End("Drive right", "right", pygame.K_d, "D"),
        )
        return [
            *self.aim.controls(steering),
            *stepper(_DRIVE, self._drive, *wheels, enabled=steering and self.match.fuel > 0),
            self._main_button(),
            Control(
                "Practice",
                _PRACTICE,
                self.practise,
                keys=(pygame.K_p,),
                hint=f"P · {PRACTICE_SHOTS} bot shots",
                enabled=ready and not self.theatre.stage.fog,  # its hits would give the range away
            ),
            *(self._overlay_button(*overlay) for overlay in _OVERLAYS),
            *self.dock.controls(),
            self.sound_button(TOP_LEFT),
            Control(
                "Pause",
                TOP_RIGHT,
                self.pause,
                keys=(pygame.K_ESCAPE,),
                icon="pause",
                look=Look.QUIET,
            ),
        ]

    def draw(self, screen: Surface) -> None:
        self.draw_field(screen)
        self.theatre.draw_status(screen)
        self.aim.draw_readouts(screen)
        draw_readout(screen, _DRIVE, "Drive", f"{self.match.fuel:.0f} m")
        self.dock.draw(screen)

    def draw_over_field(self, screen: Surface) -> None:
        stage = self.theatre.stage
        if self.awaits_player:
            self.aim.draw_line(screen)
            banners.draw_prompt(screen, self.match, stage, _PRACTICE.move(0, -20).midtop)
        elif not self.timeline.busy:
            banners.draw_verdict(screen, self.match, stage)

    def fire(self) -> None:
        self.dock.close()
        self.timeline.play(self._volley())

    def practise(self) -> None:
        self.timeline.play(self._practice())

    def carry_on(self) -> None:
        """Leave a finished round."""
        if self.match.score.over:
            self.app.go(Debrief(self.app, self.match))
            return
        self.match.next_round()
        self._store()
        self._open_round()

    def pause(self) -> None:
        self._store()
        self.app.go(Pause(self.app, self))

    def reset_bot(self) -> None:
        self.timeline.skip()
        self.match.gunner.reset()
        self.theatre.sight = replace(self.theatre.sight, draws=None, winner=None)
        self._set_scene()

    def take_settings(self) -> None:
        """Show what the settings screen changed. A shot under way ends as it began."""
        if self.awaits_player:
            self._set_scene()
        self._store()

    def _main_button(self) -> Control:
        button = partial(Control, rect=_FIRE, keys=(pygame.K_SPACE, pygame.K_RETURN), hint="Space")
        if self.timeline.busy and self._skippable:
            return button("Skip", action=self.timeline.skip)
        if self.timeline.busy or not self.match.standing.over:
            return button("Fire", action=self.fire, look=Look.PRIMARY, enabled=self.awaits_player)
        label = "Debrief" if self.match.score.over else "Next round"
        return button(label, action=self.carry_on, look=Look.PRIMARY)

    def _overlay_button(self, label: str, preference: str, key: int, rect: Rect) -> Control:
        allowed = not self.theatre.stage.fog
        on = allowed and getattr(self.app.preferences, preference)
        return Control(
            label,
            rect,
            partial(self.app.toggle, preference),
            keys=(key,),
            look=Look.CHOSEN if on else Look.PLAIN,
            hint=f"{label[0]} · {'on' if on else 'off'}",
            enabled=allowed,
        )

    def _open_round(self) -> None:
        match = self.match
        self.dock.close()
        self.theatre.cut_to(len(match.record.shots), match.round_index, match.tanks)
        last = self.theatre.calls[-1] if self.theatre.calls else self.aim
        self.aim.set(last.angle, last.power)
        self._set_scene()

    def _set_scene(self) -> None:
        match, theatre = self.match, self.theatre
        theatre.set_fog(match.conditions.play_fair and not match.standing.over)
        if not match.standing.over:
            theatre.set_wind(match.wind)
        theatre.sight = theatre.sight.believing(match.gunner.belief())

    def _volley(self) -> Script:
        self._skippable = False
        shot = self.match.fire(self.aim.angle, self.aim.power)
        self._count_result()
        self._store()
        yield from self.director.perform(shot)
        yield from self._play_on()

    def _play_on(self) -> Script:
        """Whatever is due before the player may act again."""
        match = self.match
        if not match.standing.over and match.standing.turn == BOT:
            self._skippable = True
            yield Beat(0.1)
            shot = match.answer()
            self._count_result()
            self._store()
            yield Beat(0.1)  # so that saving and repainting do not share a frame
            yield from self.director.perform(shot)
        if match.standing.over:
            yield from self.director.end_round()
        self._set_scene()

    def _practice(self) -> Script:
        self._skippable = True
        for _ in range(PRACTICE_SHOTS):
            yield from self.director.rattle_off(self.match.practise())
        self._store()
        self._set_scene()

    def _drive(self, direction: int) -> None:
        self.match.drive(direction * DRIVE_STEP)
        self.theatre.stage.move_tanks(self.match.tanks)

    def _store(self) -> None:
        self.app.keeper.store_match(self.match)

    def _count_result(self) -> None:
        winner, opponent = self.match.score.winner, self.match.record.opponent
        if winner is not None and opponent in cast.CAST:
            self.app.preferences.results.setdefault(opponent, [0, 0])[winner] += 1
            self.app.store_preferences()
