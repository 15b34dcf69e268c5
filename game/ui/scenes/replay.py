"""A recorded match, played back with pause, speed and scrubbing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.duel.record import Record
from game.ui.kit import paint, theme
from game.ui.kit.controls import Control, Look, Slider
from game.ui.kit.timeline import Beat, Script
from game.ui.layout import BAR
from game.ui.scenes.show import Show

if TYPE_CHECKING:
    from game.ui.app import App

_SPEEDS = (1.0, 2.0, 4.0, 0.5)
_PREVIOUS, _PLAY, _NEXT = (BAR.move_to(x=x, w=w) for x, w in ((12, 64), (84, 120), (212, 64)))
_SCRUBBER, _SPEED = BAR.move_to(x=288, w=868), BAR.move_to(x=1168, w=100)


class Replay(Show):
    def __init__(self, app: "App", record: Record, leave: Callable[[], None]) -> None:
        super().__init__(app, record)
        self._shots, self._leave = record.shots, leave
        self._pace = 0
        self.playing = True
        self.seek(0)

    @property
    def speed(self) -> float:
        return _SPEEDS[self._pace] * self.playing

    def controls(self) -> list[Control]:
        total, free = len(self._shots), not self.dock.enlarged
        step = partial(Control, repeats=True, enabled=free)
        return [
            step(
                "Previous shot",
                _PREVIOUS,
                partial(self._step, -1),
                keys=(pygame.K_LEFT,),
                icon="back",
            ),
            Control(
                "Play or pause",
                _PLAY,
                self._toggle,
                keys=(pygame.K_SPACE, pygame.K_RETURN),
                icon="pause" if self.playing and self.timeline.busy else "play",
                hint="Space",
                look=Look.PRIMARY,
            ),
            step(
                "Next shot", _NEXT, partial(self._step, 1), keys=(pygame.K_RIGHT,), icon="forward"
            ),
            Slider(
                "Replay",
                _SCRUBBER,
                notch=self.position,
                count=total + 1,
                pick=self.seek,
                readout=f"Round {len(self.theatre.score.rounds)}, {self.position} of {total} shots",
            ),
            Control(
                f"{_SPEEDS[self._pace]:g}×",
                _SPEED,
                self._change_pace,
                keys=(pygame.K_s,),
                hint="S · speed",
            ),
            *self.dock.controls(),
            self.back_button(self._leave),
            self.sound_button(),
        ]

    def draw(self, screen: Surface) -> None:
        self.draw_field(screen)
        self.theatre.draw_status(screen)
        paint.card(screen, _SCRUBBER, theme.PANEL)
        self.dock.draw(screen)

    def pause(self) -> None:
        self.playing = False

    def seek(self, position: int) -> None:
        """Go to the moment after that many shots."""
        self.position = min(max(position, 0), len(self._shots))
        shot = self._shots[max(self.position - 1, 0)]
        self.dock.close()
        self.theatre.cut_to(self.position, shot.round_index, shot.tanks)
        self.theatre.set_wind(shot.wind)
        self.timeline.play(self._play())

    def _play(self) -> Script:
        theatre = self.theatre
        while self.position < len(self._shots):
            yield Beat(0.01)  # so that a paused replay shows the moment that was sought
            shot = self._shots[self.position]
            if shot.round_index != len(theatre.score.rounds) - 1:
                theatre.cut_to(self.position, shot.round_index, shot.tanks)
            yield from (
                self.director.rattle_off
                if shot.practice and shot.thought
                else self.director.perform
            )(shot)
            self.position += 1
            if theatre.score.rounds[-1].over:
                yield from self.director.end_round()

    def _step(self, shots: int) -> None:
        self.pause()
        self.seek(self.position + shots)

    def _toggle(self) -> None:
        self.playing = not (self.playing and self.timeline.busy)
        if not self.timeline.busy:
            self.seek(0)

    def _change_pace(self) -> None:
        self._pace = (self._pace + 1) % len(_SPEEDS)
