"""A card laid over a dimmed picture of the screen that opened it."""

from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.ui.kit import paint, theme, write
from game.ui.layout import SCREEN
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


class Sheet(Scene):
    def __init__(self, app: "App", behind: Scene, title: str, size: tuple[int, int]) -> None:
        super().__init__(app)
        self.rect = Rect((0, 0), size).move_to(center=SCREEN.center)
        self.inside = Rect(self.rect.x + 28, self.rect.y + 84, self.rect.w - 56, self.rect.h - 112)
        self._picture = Surface(SCREEN.size).convert()
        behind.hands.let_go()
        behind.draw(self._picture)
        behind.hands.draw(self._picture)
        self._picture.fill((84, 86, 108), special_flags=pygame.BLEND_RGB_MULT)
        paint.card(self._picture, self.rect.inflate(2, 2), theme.LINE, 17)
        paint.card(self._picture, self.rect, theme.PANEL, 16)
        write.line(self._picture, title, theme.HEADING, midleft=(self.inside.x, self.rect.y + 44))

    def draw(self, screen: Surface) -> None:
        screen.blit(self._picture)
