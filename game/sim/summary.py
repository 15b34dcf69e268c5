"""Totals over runs, which add up chunk by chunk, and the figures that follow from them."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from ai.arrays import Bools, Floats, Ints
from ai.gunners.grid import GRID, Belief
from game.sim.scenarios import JUMP_EVERY

Z = 1.96  # standard errors to each side of a 95% confidence interval

Summary = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Tally:
    """Every field is a sum over runs, so its size does not depend on how many there are."""

    runs: int
    hits_by_shot: Ints
    ceiling_by_shot: Ints  # the oracle's hits on the same worlds
    hits_squared: int
    regret_squared: int
    first_hits: Ints  # how many runs first hit with each shot; the last entry counts "never"
    recoveries: Ints  # the same, counted from each jump
    belief: Floats  # the final mean of each cell; the oracle has none
    tried: Floats

    @classmethod
    def of(cls, hits: Bools, ceiling: Bools, belief: Belief | None, jumps: bool) -> "Tally":
        """`hits` and the oracle's `ceiling` are shaped (shot, run)."""
        totals = hits.sum(axis=0, dtype=np.int64)
        return cls(
            runs=len(totals),
            hits_by_shot=hits.sum(axis=1),
            ceiling_by_shot=ceiling.sum(axis=1),
            hits_squared=int((totals**2).sum()),
            regret_squared=int(((ceiling.sum(axis=0) - totals) ** 2).sum()),
            first_hits=_waits(hits),
            recoveries=_recoveries(hits) if jumps else np.zeros(1, dtype=np.intp),
            belief=belief.mean.sum(axis=0) if belief else np.zeros(GRID),
            tried=belief.tried.sum(axis=0) if belief else np.zeros(GRID),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    def summary(self) -> Summary:
        """Plain numbers and lists, as `bomber sim --json` prints them."""
        shots, hits = len(self.hits_by_shot), int(self.hits_by_shot.sum())
        regret = np.cumsum(self.ceiling_by_shot - self.hits_by_shot) / self.runs
        hits_se = self._standard_error(hits / self.runs, self.hits_squared)
        rate, rate_se = hits / self.runs / shots, None if hits_se is None else hits_se / shots
        by_shot, learns = self.hits_by_shot / self.runs, self.tried.any()
        return {
            "hit_rate": rate,
            "hit_rate_se": rate_se,
            "hit_rate_ci": None if rate_se is None else _interval(rate, rate_se),
            "hit_rate_by_shot": by_shot.tolist(),
            "hit_rate_se_by_shot": np.sqrt(by_shot * (1 - by_shot) / self.runs).tolist(),
            "median_first_hit": _median(self.first_hits),
            "never_hit": float(self.first_hits[-1] / self.runs),
            "median_recovery": _median(self.recoveries),
            "regret": float(regret[-1]),
            "regret_se": self._standard_error(float(regret[-1]), self.regret_squared),
            "regret_by_shot": regret.tolist(),
            "final_belief": (self.belief / self.runs).tolist() if learns else None,
            "shots_by_cell": (self.tried / self.runs).tolist() if learns else None,
        }

    def _standard_error(self, mean: float, sum_of_squares: int) -> float | None:
        """Taken across runs, since the shots of one run are not independent."""
        if self.runs == 1:
            return None
        return float(np.sqrt(max(sum_of_squares / self.runs - mean**2, 0) / (self.runs - 1)))


def recovery_span(shots: int) -> int:
    """For how many shots after each jump a recovery is looked for."""
    return min(JUMP_EVERY, shots - JUMP_EVERY)


def _interval(rate: float, standard_error: float) -> list[float]:
    return [max(rate - Z * standard_error, 0.0), min(rate + Z * standard_error, 1.0)]


def _waits(hits: Bools) -> Ints:
    first = np.where(hits.any(axis=0), hits.argmax(axis=0), len(hits))
    return np.bincount(first, minlength=len(hits) + 1)


def _recoveries(hits: Bools) -> Ints:
    """Waits over stretches of equal length, since a stretch cut short would bias the median."""
    span = recovery_span(len(hits))
    jumps = range(JUMP_EVERY, len(hits) - span + 1, JUMP_EVERY)
    return _waits(np.hstack([hits[jump : jump + span] for jump in jumps]))


def _median(waits: Ints) -> int | None:
    """The shot by which half have hit, counted from 1; None if half never do."""
    shot = int(np.searchsorted(np.cumsum(waits), waits.sum() / 2)) + 1
    return shot if shot < len(waits) else None
