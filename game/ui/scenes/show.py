"""The common ground of duel, replay and lesson: a theatre, its panels and a timeline."""

from typing import TYPE_CHECKING

from pygame import Surface

from game.duel.preferences import Preferences
from game.duel.record import Record
from game.ui.battle.director import Director
from game.ui.battle.theatre import Theatre
from game.ui.kit.timeline import Timeline
from game.ui.panels.dock import Dock
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


class Show(Scene):
    def __init__(self, app: "App", record: Record, preferences: Preferences | None = None) -> None:
        super().__init__(app)
        self.hands.space_fires = True
        preferences = preferences or app.preferences
        self.theatre = Theatre(record, preferences)
        self.director = Director(self.theatre, app.speaker)
        self.dock = Dock(
            lambda: self.theatre.sight, preferences.hidden_panels, app.store_preferences
        )
        self.timeline = Timeline()

    @property
    def speed(self) -> float:
        return self.app.preferences.speed

    def update(self, seconds: float) -> None:
        self.timeline.advance(seconds * self.speed)
        self.theatre.update(seconds * self.speed)

    def draw_field(self, screen: Surface) -> None:
        if self.dock.enlarged:
            self.theatre.stage.draw_margins(screen)
        else:
            self.theatre.draw(screen)
            self.draw_over_field(screen)

    def draw_over_field(self, screen: Surface) -> None:
        """The scene's own marks on the field, which an enlarged panel hides with it."""

    def scroll(self, rows: int) -> None:
        self.dock.scroll(rows)
