"""What only an onlooker may know: true hit chances, and the flights behind the bot's belief."""

import numpy as np

from ai.arrays import Floats
from ai.gunners.grid import Belief
from game.duel.odds import true_chances
from game.duel.shot import context_for
from game.ui.battle.arcs import ghost_arcs
from game.ui.battle.stage import Stage
from game.world.tanks import BOT


class Overlays:
    """Each is worked out again only when tanks, ground, wind or belief have changed."""

    def __init__(self) -> None:
        self._truth: tuple[object, Floats] = None, np.zeros(0)
        self._ghosts: tuple[object, list[tuple[Floats, float]]] = None, []

    def true_chances(self, stage: Stage) -> Floats:
        if (state := (stage.stance, stage.wind)) != self._truth[0]:
            self._truth = state, true_chances(stage.field, stage.wind)
        return self._truth[1]

    def ghosts(self, stage: Stage, belief: Belief) -> list[tuple[Floats, float]]:
        if (state := (stage.stance, stage.wind, belief)) != self._ghosts[0]:
            self._ghosts = state, ghost_arcs(stage, belief.mean[context_for(BOT, stage.wind)])
        return self._ghosts[1]
