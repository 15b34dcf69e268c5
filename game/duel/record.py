"""The story of a match: each round's ground and every shot. All else follows from these."""

from dataclasses import dataclass, field
from pathlib import PureWindowsPath

import numpy as np

from ai.arrays import Floats
from game.duel.shot import Shot
from game.world import rules
from game.world.field import Field
from game.world.tanks import BOT, PLAYER
from game.world.terrain import Terrain

KEPT_PRACTICE = 120  # older practice shots leave the record, so that it stays small
MAX_SHOTS = 2 * rules.MAX_VOLLEYS * rules.MAX_ROUNDS + KEPT_PRACTICE


@dataclass(frozen=True)
class Standing:
    """How a round stands after some of its shots."""

    health: tuple[int, int] = (rules.HEALTH, rules.HEALTH)
    fired: int = 0

    def after(self, shot: Shot) -> "Standing":
        if shot.practice:
            return self
        player, bot = (max(0, self.health[side] - shot.damage[side]) for side in (PLAYER, BOT))
        return Standing((player, bot), self.fired + 1)

    @property
    def turn(self) -> int:
        return (PLAYER, BOT)[self.fired % 2]

    @property
    def volley(self) -> int:
        return self.fired // 2

    @property
    def over(self) -> bool:
        return min(self.health) == 0 or self.volley >= rules.MAX_VOLLEYS

    @property
    def winner(self) -> int | None:
        """None while the round runs, and for a draw."""
        return _leader(self.health) if self.over else None


@dataclass(frozen=True)
class Score:
    """How each round so far stands."""

    rounds: tuple[Standing, ...]

    @property
    def wins(self) -> tuple[int, int]:
        winners = [standing.winner for standing in self.rounds]
        return winners.count(PLAYER), winners.count(BOT)

    @property
    def over(self) -> bool:
        played = sum(standing.over for standing in self.rounds)
        return max(self.wins) >= rules.ROUNDS_TO_WIN or played >= rules.MAX_ROUNDS

    @property
    def winner(self) -> int | None:
        return _leader(self.wins) if self.over else None

    @property
    def round_is_due(self) -> bool:
        return not self.rounds or (self.rounds[-1].over and not self.over)

    def after(self, shot: Shot) -> "Score":
        return Score((*self.rounds[:-1], self.rounds[-1].after(shot)))

    def next_round(self) -> "Score":
        return Score((*self.rounds, Standing()))


@dataclass
class Record:
    seed: int
    opponent: str
    grounds: list[Floats] = field(default_factory=list)  # each round's heights at its start
    shots: list[Shot] = field(default_factory=list)

    @property
    def opponent_title(self) -> str:
        """The opponent without the folders of a user's file, which are nobody else's business."""
        return PureWindowsPath(self.opponent).name[-80:]  # splits at either kind of slash

    def add(self, shot: Shot) -> None:
        self.shots.append(shot)
        practice = [old for old in self.shots if old.practice] if shot.practice else []
        if len(practice) > KEPT_PRACTICE:
            self.shots.remove(practice[0])

    def score(self, shots: int, round_index: int) -> Score:
        """The score in that round, once the first `shots` shots have landed."""
        rounds = [Standing()] * (round_index + 1)
        for shot in self.shots[:shots]:
            rounds[shot.round_index] = rounds[shot.round_index].after(shot)
        return Score(tuple(rounds))

    def field(self, shots: int, round_index: int, tanks: tuple[float, float]) -> Field:
        """That round's field, once the first `shots` shots have landed."""
        rebuilt = Field(Terrain(self.grounds[round_index][None]), np.array(tanks)[:, None])
        for shot in self.shots[:shots]:
            if shot.round_index == round_index:
                shot.land(rebuilt)
        return rebuilt


def _leader(points: tuple[int, int]) -> int | None:
    if points[PLAYER] == points[BOT]:
        return None
    return PLAYER if points[PLAYER] > points[BOT] else BOT
