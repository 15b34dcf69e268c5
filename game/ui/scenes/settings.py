"""Settings for the bot, the match and the game. They apply at once, and to later matches."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.duel.match import Match
from game.ui import cast
from game.ui.kit import theme, write
from game.ui.kit.controls import Control, Look, Slider, Switch, column, row
from game.ui.kit.dial import dial
from game.ui.scene import Scene
from game.ui.scenes.sheet import Sheet

if TYPE_CHECKING:
    from game.ui.app import App

_SPEEDS = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0)
_CONDITIONS = (
    ("Shifting wind", "shifting_wind"),
    ("Bot moves after it is hit", "repositions"),
    ("Play Fair: fog hides the bot", "play_fair"),
)


class Settings(Sheet):
    def __init__(self, app: "App", behind: Scene, match: Match, done: Callable[[], None]) -> None:
        super().__init__(app, behind, "Settings", (1000, 668))
        self._match, self._gunner, self._done = match, match.gunner.batch, done
        self._behind = behind
        bot, game = row(self.inside, 2, gap=40)
        self._dials = column(
            bot.move_to(y=bot.y + 26, h=theme.TOUCH), len(self._gunner.settings), gap=28
        )
        self._rows = column(game.move_to(y=game.y + 26, h=theme.TOUCH), 8, gap=0)
        self._defaults = Rect(bot.x, self.inside.bottom - theme.TOUCH, 220, theme.TOUCH)
        self._done_rect = self._defaults.move_to(right=self.inside.right)

    def controls(self) -> list[Control]:
        gunner, preferences, rows = self._gunner, self.app.preferences, self._rows
        controls: list[Control] = [
            dial(name, setting, gunner.settings[name], rect, partial(self._tune, name))
            for (name, setting), rect in zip(gunner.SETTINGS.items(), self._dials, strict=True)
        ]
        controls += [
            Switch(label, rect, partial(self._flip, name), on=getattr(self._match.conditions, name))
            for (label, name), rect in zip(_CONDITIONS, rows, strict=False)
        ]
        toggle, rows = self.app.toggle, [rect.move(0, 42) for rect in rows[3:]]
        controls += [
            Switch("Sound", rows[0], partial(toggle, "muted"), on=not preferences.muted),
            Switch(
                "Reduced motion",
                rows[1],
                partial(toggle, "reduced_motion"),
                on=preferences.reduced_motion,
            ),
            Slider(
                "Animation speed",
                rows[2],
                notch=sum(speed < preferences.speed for speed in _SPEEDS),
                count=len(_SPEEDS),
                pick=self._set_speed,
                readout=f"{preferences.speed:g}×",
            ),
            Control("Default tuning", self._defaults, self._restore, enabled=bool(gunner.settings)),
        ]
        if self.app.host.has_window:
            rect = self._done_rect.move(-232, 0)
            controls.append(
                Control("Full screen", rect, self.app.host.toggle_full_screen, hint="F11")
            )
        return [
            *controls,
            Control(
                "Done", self._done_rect, self._done, keys=(pygame.K_ESCAPE,), look=Look.PRIMARY
            ),
        ]

    def draw(self, screen: Surface) -> None:
        super().draw(screen)
        who, x, top = (
            cast.character(self._match.record.opponent),
            self._rows[0].x + 14,
            self.inside.y,
        )
        write.line(
            screen,
            f"How {who.name[:24]} learns",
            theme.LABEL,
            who.colour,
            topleft=(self.inside.x + 14, top),
        )
        write.line(screen, "Match", theme.LABEL, theme.MUTED, topleft=(x, top))
        write.line(screen, "Game", theme.LABEL, theme.MUTED, topleft=(x, self._rows[3].y + 16))
        for setting, rect in zip(self._gunner.SETTINGS.values(), self._dials, strict=True):
            about = write.shortened(
                setting.about[:1].upper() + setting.about[1:], theme.SMALL, rect.w - 28
            )
            write.line(screen, about, colour=theme.MUTED, topleft=(rect.x + 14, rect.bottom - 3))
        if not self._dials:
            write.line(
                screen,
                "There is nothing to tune.",
                theme.BODY,
                theme.MUTED,
                topleft=(self.inside.x + 14, top + 36),
            )

    def pause(self) -> None:
        self._behind.pause()

    def _tune(self, name: str, value: float) -> None:
        self._gunner.tune(**{name: value})
        if (opponent := self._match.record.opponent) in cast.CAST:
            self.app.preferences.tuning.setdefault(opponent, {})[name] = value
            self.app.store_preferences()

    def _restore(self) -> None:
        self._gunner.tune(
            **{name: setting.default for name, setting in self._gunner.SETTINGS.items()}
        )
        self.app.preferences.tuning.pop(self._match.record.opponent, None)
        self.app.store_preferences()

    def _flip(self, name: str) -> None:
        change = {name: not getattr(self._match.conditions, name)}
        self._match.conditions = replace(self._match.conditions, **change)
        self.app.preferences.conditions = replace(self.app.preferences.conditions, **change)
        self.app.store_preferences()

    def _set_speed(self, notch: int) -> None:
        self.app.preferences.speed = _SPEEDS[notch]
        self.app.store_preferences()
