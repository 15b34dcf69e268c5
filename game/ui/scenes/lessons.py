"""The list of lessons."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.lessons.chapters import CHAPTERS
from game.ui.kit import paint, theme, write
from game.ui.kit.controls import Control, Look, column, row
from game.ui.kit.hands import CONFIRM
from game.ui.kit.icons import icon
from game.ui.scene import Scene
from game.ui.scenes.lesson import Lesson
from game.ui.scenes.sheet import Sheet

if TYPE_CHECKING:
    from game.ui.app import App


class Lessons(Sheet):
    def __init__(self, app: "App", title: Scene) -> None:
        super().__init__(app, title, "Lessons", (860, 524))
        self._leave = partial(app.go, title)
        lines = column(self.inside.move_to(y=self.inside.y + 40, h=88), 3, gap=12)
        self._cards = [card for line in lines for card in row(line, 2)]

    def controls(self) -> list[Control]:
        done = self.app.preferences.lessons_done
        due = next((index for index, chapter in enumerate(CHAPTERS) if chapter.name not in done), 0)
        back, start = row(self.inside.move_to(y=self.inside.bottom - theme.TOUCH, h=theme.TOUCH), 2)
        return [
            *(
                Control(chapter.title, card, partial(self._open, index), look=Look.FRAMED)
                for index, (chapter, card) in enumerate(zip(CHAPTERS, self._cards, strict=True))
            ),
            Control("Back", back, self._leave, keys=(pygame.K_ESCAPE,)),
            Control(
                f"Start lesson {due + 1}",
                start,
                partial(self._open, due),
                keys=CONFIRM,
                look=Look.PRIMARY,
            ),
        ]

    def draw(self, screen: Surface) -> None:
        super().draw(screen)
        about = "One idea each, about two minutes each. Play, predict, then see."
        write.line(screen, about, theme.BODY, theme.MUTED, topleft=self.inside.topleft)
        for number, (chapter, card) in enumerate(zip(CHAPTERS, self._cards, strict=True), 1):
            paint.card(screen, card, theme.RAISED)
            badge = Rect(card.x + 10, card.y, 60, card.h)
            write.line(screen, str(number), theme.HEADING, theme.ORANGE, center=badge.center)
            write.line(screen, chapter.title, theme.LARGE, midleft=(badge.right + 4, card.y + 31))
            write.line(
                screen,
                chapter.idea,
                theme.BODY,
                theme.MUTED,
                midleft=(badge.right + 4, card.y + 59),
            )
            if chapter.name in self.app.preferences.lessons_done:
                paint.stamp(screen, icon("tick", 24, theme.GREEN), (card.right - 30, card.centery))

    def _open(self, index: int) -> None:
        self.app.go(Lesson(self.app, index))
