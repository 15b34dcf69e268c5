"""Plays the player's side of a duel, for screenshots, captures and benchmarks."""

from game.duel.rookie import Rookie
from game.duel.shot import Shot
from game.ui.app import App
from game.ui.scenes.duel import Duel
from game.world.tanks import PLAYER


class Autoplay:
    def __init__(self, app: App) -> None:
        self._app = app
        self._rookie = Rookie(app.match.record.seed if app.match else 0, wind_sense=10)
        self._heard: Shot | None = None

    def step(self) -> None:
        """Act, if the duel is waiting for the player."""
        duel = self._app.scene
        if not isinstance(duel, Duel) or duel.timeline.busy:
            return
        if not duel.awaits_player:
            duel.carry_on()
            return
        mine = [shot for shot in duel.match.record.shots[-2:] if shot.shooter == PLAYER]
        if mine and mine[-1] is not self._heard:
            self._heard = mine[-1]
            self._rookie.hear(self._heard)
        duel.aim.set(*self._rookie.aim(duel.match))
        duel.fire()
