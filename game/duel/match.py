"""A live match. Every move resolves at once; screens animate the records afterwards."""

from dataclasses import dataclass, replace

import numpy as np

from ai import make_gunner
from ai.gunners.grid import MAX_POWER, MIN_POWER
from ai.settings import number, parse_spec
from game.duel.record import Record, Score, Standing
from game.duel.shot import Shot, Thought, exploits, felt_by
from game.world import rules
from game.world.chance import Stream, stream
from game.world.field import Field
from game.world.tanks import BOT, PLAYER
from game.world.wind import shifting_wind


@dataclass(frozen=True)
class Conditions:
    """What may be changed in the middle of a match."""

    shifting_wind: bool = True
    repositions: bool = True
    play_fair: bool = False


class Match:
    """The player fires first in each volley; the wind holds until the bot has answered.

    >>> match = Match(seed=1, opponent="classic")
    >>> match.fire(angle=55, power=50).shooter, match.answer().shooter
    (0, 1)
    """

    def __init__(self, seed: int, opponent: str, conditions: Conditions | None = None) -> None:
        self.record = Record(seed, parse_spec(opponent)[0])
        self.conditions = conditions or Conditions()
        self.gunner = make_gunner(opponent, seed=stream(seed, Stream.LEARNER))
        self.bot_shots = 0
        self.score = Score(())
        self.next_round()

    @property
    def standing(self) -> Standing:
        return self.score.rounds[-1]

    @property
    def round_index(self) -> int:
        return len(self.score.rounds) - 1

    @property
    def tanks(self) -> tuple[float, float]:
        return float(self.field.x[PLAYER, 0]), float(self.field.x[BOT, 0])

    @property
    def wind(self) -> float:
        if not self.conditions.shifting_wind:
            return 0.0
        return float(shifting_wind(self._this_volley(Stream.WIND), runs=1)[0])

    def next_round(self) -> None:
        if not self.score.round_is_due:
            raise ValueError("no new round is due")
        self.score = self.score.next_round()
        self.field = Field.generate(self.record.seed, round_index=self.round_index)
        self.record.grounds.append(self.field.terrain.heights[0].copy())
        self.fuel = rules.FUEL

    def take_up(self, record: Record, tanks: tuple[float, float]) -> None:
        """Go on from the end of a stored record."""
        end = len(record.shots), len(record.grounds) - 1
        self.record, self.score, self.field = record, record.score(*end), record.field(*end, tanks)

    def drive(self, distance: float) -> None:
        """Move the player rightward, as far as fuel and zone allow."""
        self._expect(PLAYER)
        start = self.tanks[PLAYER]
        self.field.drive(PLAYER, max(-self.fuel, min(distance, self.fuel)))
        self.fuel = max(0.0, self.fuel - abs(self.tanks[PLAYER] - start))

    def fire(self, angle: float, power: float) -> Shot:
        """The player's shot."""
        self._expect(PLAYER)
        angle = number("angle", angle, rules.MIN_ANGLE, rules.MAX_ANGLE)
        power = number("power", power, MIN_POWER, MAX_POWER)
        shot = self._land(self._shoot(PLAYER, angle, power, self.wind))
        if shot.hit and self.conditions.repositions and not self.standing.over:
            self.field.retreat(BOT, self._this_volley(Stream.MOVES), np.array([True]))
        return shot

    def answer(self) -> Shot:
        """The bot's shot, in the wind that the player had."""
        self._expect(BOT)
        shot = self._land(self._bot_shot(self.record.shots[-1].wind))
        self.fuel = rules.FUEL
        return shot

    def practise(self, wind: float | None = None) -> Shot:
        """A harmless shot that the bot learns from, in the current wind unless one is given."""
        self._expect(PLAYER)
        return self._land_harmless(self._bot_shot(self.wind if wind is None else wind))

    def try_out(self, angle: float, power: float, wind: float) -> Shot:
        """A harmless shot by the player."""
        self._expect(PLAYER)
        return self._land_harmless(self._shoot(PLAYER, angle, power, wind))

    def _bot_shot(self, wind: float) -> Shot:
        # A stream for each shot: a saved match then needs no generator state to go on exactly.
        self.gunner.batch.rng = stream(self.record.seed, Stream.LEARNER, self.bot_shots)
        before = self.gunner.belief()
        decision = self.gunner.aim(felt_by(BOT, wind))
        shot = self._shoot(BOT, rules.BOT_ANGLE, decision.power, wind)
        self.gunner.learn(shot.hit, shot.miss)
        self.bot_shots += 1
        exploited = exploits(before, decision.context, decision.bucket)
        after = self.gunner.belief()
        thought = Thought(self.bot_shots, decision.bucket, exploited, decision.draws, before, after)
        return replace(shot, thought=thought)

    def _shoot(self, side: int, angle: float, power: float, wind: float) -> Shot:
        impact = self.field.shoot(side, angle, np.array([power]), np.array([wind]))
        return Shot(
            round_index=self.round_index,
            shooter=side,
            practice=False,
            wind=wind,
            tanks=self.tanks,
            angle=angle,
            power=power,
            impact=(float(impact.x[0]), float(impact.y[0])),
            flight_time=float(impact.time[0]),
            hit=bool(impact.hit[0]),
            miss=float(impact.miss[0]),
            damage=(int(impact.damage[PLAYER, 0]), int(impact.damage[BOT, 0])),
            thought=None,
        )

    def _land(self, shot: Shot) -> Shot:
        shot.land(self.field)
        self.record.add(shot)
        self.score = self.score.after(shot)
        return shot

    def _land_harmless(self, shot: Shot) -> Shot:
        return self._land(replace(shot, practice=True, damage=(0, 0)))

    def _expect(self, side: int) -> None:
        if self.standing.over:
            raise ValueError("the round is over")
        if self.standing.turn != side:
            raise ValueError("it is the other side's turn")

    def _this_volley(self, purpose: Stream) -> np.random.Generator:
        return stream(self.record.seed, purpose, self.round_index, self.standing.volley)
