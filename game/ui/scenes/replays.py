"""Where a replay is chosen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.ui.kit import theme, write
from game.ui.kit.controls import Control, column
from game.ui.scene import Scene
from game.ui.scenes.sheet import Sheet

if TYPE_CHECKING:
    from game.ui.app import App

_HINT = "Export a match from its debrief or the pause menu. To watch any replay file, drop it here."


class Replays(Sheet):
    def __init__(self, app: "App", title: Scene) -> None:
        self._choices: dict[str, Callable[[], None]] = {}
        if (last := app.keeper.match) and last.score.over:
            self._choices["Your last match"] = partial(app.watch, last.record)
        self._choices |= app.host.file_choices()
        self._leave = partial(app.go, title)
        super().__init__(app, title, "Replays", (480, 232 + 66 * len(self._choices)))

    def controls(self) -> list[Control]:
        *rows, last = column(
            self.inside.move_to(y=self.inside.y + 64, h=theme.TOUCH), len(self._choices) + 1
        )
        back = Control("Back", last, self._leave, keys=(pygame.K_ESCAPE,))
        return [*map(Control, self._choices, rows, self._choices.values()), back]

    def draw(self, screen: Surface) -> None:
        super().draw(screen)
        write.paragraph(screen, _HINT, self.inside, theme.BODY, theme.MUTED)
