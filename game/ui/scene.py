"""What every screen is: some controls, an update and a picture."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.ui.kit import theme
from game.ui.kit.controls import Control, Look
from game.ui.kit.hands import Hands
from game.ui.layout import STATUS
from game.ui.sound import Cue

if TYPE_CHECKING:
    from game.ui.app import App

TOP_LEFT = Rect(4, 0, theme.TOUCH, theme.TOUCH)
TOP_RIGHT = TOP_LEFT.move_to(right=STATUS.right - 4)


class Scene(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app
        self.hands = Hands(self.controls, click=lambda: app.speaker.cue(Cue.CLICK))

    @abstractmethod
    def controls(self) -> list[Control]:
        """What can be pressed now. Later controls lie on top of earlier ones."""

    @abstractmethod
    def draw(self, screen: Surface) -> None:
        """Paint everything that lies under the controls."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Most screens stand still."""

    def scroll(self, rows: int) -> None:  # noqa: B027
        """The wheel, or Page Up and Page Down."""

    def pause(self) -> None:  # noqa: B027
        """The window was hidden."""

    def back_button(self, action: Callable[[], object] | None = None) -> Control:
        action = action or self.app.show_title
        return Control(
            "Back", TOP_LEFT, action, keys=(pygame.K_ESCAPE,), icon="left", look=Look.QUIET
        )

    def sound_button(self, rect: Rect = TOP_RIGHT, look: Look = Look.QUIET) -> Control:
        glyph = "silent" if self.app.preferences.muted else "sound"
        return Control(
            "Sound",
            rect,
            lambda: self.app.toggle("muted"),
            keys=(pygame.K_m,),
            icon=glyph,
            look=look,
        )
