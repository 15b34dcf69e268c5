"""The pause menu."""

from typing import TYPE_CHECKING

import pygame

from game.ui.kit import theme
from game.ui.kit.controls import Control, Look, column
from game.ui.kit.hands import CONFIRM
from game.ui.scenes.settings import Settings
from game.ui.scenes.sheet import Sheet

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.duel import Duel


class Pause(Sheet):
    def __init__(self, app: "App", duel: "Duel") -> None:
        super().__init__(app, duel, "Paused", (400, 432))
        self.duel = duel

    def controls(self) -> list[Control]:
        app, duel = self.app, self.duel
        resume, settings, reset, export, leave = column(self.inside.move_to(h=theme.TOUCH), 5)
        return [
            Control(
                "Resume",
                resume,
                lambda: app.go(duel),
                keys=(pygame.K_ESCAPE, *CONFIRM),
                look=Look.PRIMARY,
            ),
            Control(
                "Settings", settings, lambda: app.go(Settings(app, duel, duel.match, self._resume))
            ),
            Control("Reset the bot", reset, self._reset_bot),
            Control(
                "Export replay",
                export,
                lambda: app.export(duel.match.record),
                enabled=bool(duel.match.record.shots) and not duel.theatre.stage.fog,
            ),
            Control("Title screen", leave, app.show_title),
        ]

    def _reset_bot(self) -> None:
        self.duel.reset_bot()
        self.app.notices.add("The bot has forgotten everything.")
        self._resume()

    def _resume(self) -> None:
        self.duel.take_settings()
        self.app.go(self.duel)
