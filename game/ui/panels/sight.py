"""What the panels show at one instant. It never changes; each step makes a new one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from ai import beta
from ai.arrays import Bools, Floats
from ai.gunners.grid import Belief
from game.duel.record import MAX_SHOTS
from game.duel.shot import Shot
from game.ui.cast import Character


@dataclass(frozen=True, eq=False)
class Sight:
    who: Character
    belief: Belief
    earlier: Belief  # the charts move from this belief as `settled` goes from 0 to 1
    log: tuple[Shot, ...] = ()
    context: int = 1
    settled: float = 1.0
    draws: Floats | None = None
    winner: int | None = None
    reveal: float = 1.0  # the draws appear as this goes from 0 to 1
    truth: Floats | None = None

    @classmethod
    def after(cls, who: Character, shots: Sequence[Shot]) -> "Sight":
        blank = Belief.blank()
        log = tuple(shot for shot in shots if shot.thought)
        sight = cls(who, blank, blank, log[:-1])
        return replace(sight.at(log[-1]).taught_by(log[-1]), settled=1.0) if log else sight

    def facing(self, context: int) -> "Sight":
        if context == self.context:
            return self
        return replace(self, context=context, draws=None, winner=None)

    def believing(self, belief: Belief) -> "Sight":
        return replace(self, belief=belief, earlier=self.belief, settled=1.0)

    def weighing(self, shot: Shot) -> "Sight":
        """Just before the shot, with its draws about to appear."""
        assert shot.thought
        sight = self.believing(shot.thought.before).facing(shot.context)
        return replace(sight, draws=shot.thought.draws, winner=shot.thought.bucket, reveal=0.0)

    def at(self, shot: Shot) -> "Sight":
        """The belief and the draws that led to a past shot."""
        return replace(self.weighing(shot), reveal=1.0, truth=None)

    def taught_by(self, shot: Shot) -> "Sight":
        assert shot.thought
        log = (*self.log[-MAX_SHOTS:], shot)
        return replace(self.believing(shot.thought.after), settled=0.0, log=log)

    def with_truth(self, truth: Floats | None) -> "Sight":
        return self if truth is self.truth else replace(self, truth=truth)

    @cached_property
    def means(self) -> Floats:
        return self._eased(self.earlier.mean, self.belief.mean)

    @cached_property
    def informed(self) -> Bools:
        """The cells that have been tried, or have moved visibly from the prior."""
        belief = self.belief
        moved = np.abs(belief.alpha - beta.PRIOR) + np.abs(belief.beta - beta.PRIOR)
        return (moved > 0.04) | (belief.tried > 0)

    @property
    def intervals(self) -> Floats:
        """The low and high end of each bucket's 90% credible interval, in the current wind."""
        new = _intervals(self.belief, self.context)
        return (
            new if self.settled == 1 else self._eased(_intervals(self.earlier, self.context), new)
        )

    def shape(self, bucket: int) -> tuple[float, float]:
        """A bucket's alpha and beta in the current wind."""
        cell = self.context, bucket
        old, new = (np.array([b.alpha[cell], b.beta[cell]]) for b in (self.earlier, self.belief))
        alpha, beta_ = self._eased(old, new).tolist()
        return alpha, beta_

    def _eased(self, old: Floats, new: Floats) -> Floats:
        return new + (old - new) * (1 - self.settled)


@lru_cache(maxsize=8)
def _intervals(belief: Belief, context: int) -> Floats:
    return np.array(beta.interval(belief.alpha[context], belief.beta[context]))
