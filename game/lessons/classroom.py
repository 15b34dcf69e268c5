"""A harmless match that a lesson runs in, and the facts that its text may quote."""

import numpy as np

from ai import beta
from ai.arrays import Floats, Ints
from ai.gunners.grid import BUCKETS, CENTRES, Belief, jittered
from ai.gunners.solo import SoloGunner
from ai.gunners.thompson import Textbook
from ai.settings import parse_spec
from game.duel import odds
from game.duel.match import Conditions, Match
from game.duel.shot import Shot
from game.world.tanks import PLAYER

CALM = 1  # the row of the grid that most lessons stay in


class Ordered(Textbook):
    """Textbook's beliefs, with the player choosing the bucket."""

    order = 0

    def choose(self, wind: Floats, context: Ints) -> tuple[Ints, Floats, None]:  # type: ignore[override]
        bucket = np.full(self.runs, self.order)
        return bucket, jittered(bucket, self.rng), None


class Classroom:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.bursts: list[list[Shot]] = []  # the shots of each task that fired any
        self.guess: int | None = None
        self.wins = np.zeros(BUCKETS)  # draws won by each bucket, with nothing fired
        self.bring("textbook")

    def bring(self, opponent: str, rehearsal: int = 0) -> None:
        """A new bot on the same field, which has already fired `rehearsal` shots."""
        self.match = Match(self.seed, opponent, Conditions(shifting_wind=False))
        for _ in range(rehearsal):
            self.match.practise()

    def bring_ordered(self, opponent: str) -> None:
        self.bring(opponent)
        self.match.gunner = SoloGunner(
            Ordered(1, self.match.gunner.batch.rng, **parse_spec(opponent)[1])
        )

    def order(self, bucket: int) -> Shot:
        gunner = self.match.gunner.batch
        assert isinstance(gunner, Ordered)
        gunner.order = bucket
        return self.match.practise()

    def stand_at(self, x: float) -> None:
        self.match.field.drive(PLAYER, x - self.match.tanks[PLAYER])

    def draw(self) -> tuple[Floats | None, int]:
        """Let the bot choose, and count the winner, without firing."""
        decision = self.match.gunner.aim(0.0)
        self.wins[decision.bucket] += 1
        return decision.draws, decision.bucket

    @property
    def belief(self) -> Belief:
        return self.match.gunner.belief()

    @property
    def truth(self) -> Floats:
        return odds.true_chances(self.match.field, 0.0)

    @property
    def best(self) -> int:
        """The bucket that truly hits most often."""
        return int(self.truth.argmax())

    @property
    def chancy(self) -> int:
        """The bucket nearest to an even chance."""
        return int(np.abs(self.truth - 0.5).argmin())

    @property
    def choice(self) -> Floats:
        return odds.chances_of_choice(self.belief, CALM)

    def favourite(self, context: int = CALM) -> int:
        return int(self.belief.mean[context].argmax())

    def interval(self, bucket: int) -> tuple[float, float]:
        low, high = beta.interval(self.belief.alpha[CALM], self.belief.beta[CALM])
        return float(low[bucket]), float(high[bucket])

    @property
    def fired(self) -> list[list[Shot]]:
        return [burst for burst in self.bursts if burst]

    @property
    def last(self) -> Shot:
        return self.fired[-1][-1]

    @property
    def moved(self) -> int:
        """How many means the last shot moved by a percent or more."""
        thought = self.last.thought
        assert thought
        return int((np.abs(thought.after.mean - thought.before.mean) >= 0.01).sum())


def power(bucket: int) -> str:
    return f"power {CENTRES[bucket]:.0f}"


def hits(shots: list[Shot]) -> int:
    return sum(shot.hit for shot in shots)


def buckets(shots: list[Shot]) -> list[int]:
    return [shot.thought.bucket for shot in shots if shot.thought]
