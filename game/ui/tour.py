"""A way to reach each screen, for benchmarks, tests and pictures."""

from collections.abc import Callable
from functools import partial

from game.duel.match import Conditions, Match
from game.ui.app import App
from game.ui.autoplay import Autoplay
from game.ui.scenes.duel import Duel

SEED = 12


def press(app: App, *labels: str) -> None:
    """Press controls by label, one after another."""
    for label in labels:
        next(c for c in app.scene.controls() if c.label == label and c.enabled).action()


def play_out(app: App, volleys: int = 1000) -> None:
    """Play the duel on screen at once, for some volleys or to its debrief."""
    autoplay = Autoplay(app)
    while volleys and isinstance(duel := app.scene, Duel):
        autoplay.step()
        duel.timeline.skip()
        volleys -= 1


def _menu(*labels: str) -> Callable[[App], None]:
    def reach(app: App) -> None:
        app.show_title()
        press(app, *labels)

    return reach


def _duel(*labels: str, volleys: int = 5, play_fair: bool = False) -> Callable[[App], None]:
    def reach(app: App) -> None:
        app.play(Match(SEED, "classic", Conditions(play_fair=play_fair)))
        play_out(app, volleys)
        press(app, *labels)

    return reach


_finished = partial(_duel, volleys=1000)

SCREENS: dict[str, Callable[[App], None]] = {
    "title": _menu(),
    "duel": _duel("Fire"),
    "practice": _duel("Practice"),
    "play fair": _duel("Fire", volleys=2, play_fair=True),
    "large belief": _duel("Enlarge Belief", "Practice"),
    "large surface": _duel("Enlarge Knowledge Surface", "Practice"),
    "large log": _duel("Enlarge Attempts", "Row 2", "Practice"),
    "pause": _duel("Pause"),
    "settings": _duel("Pause", "Settings"),
    "debrief": _finished(),
    "replay": _finished("Watch replay"),
    "replays": _menu("Replays"),
    "lessons": _menu("Lessons"),
    "lesson": _menu("Lessons", "Three winds", "Skip", "Skip", "Skip", "Fire 35 shots in each wind"),
    "lab": _menu("Lab"),
    "lab with a network": _menu("Lab", "nonlinear"),
}
