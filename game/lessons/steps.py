"""What a chapter is made of: steps, each a few lines of text and one thing to do."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto

from game.lessons.classroom import Classroom


@dataclass(frozen=True)
class Shoot:
    """The player fires until a shot hits."""

    wind: float = 0.0
    fog: bool = False


@dataclass(frozen=True)
class Watch:
    """The bot fires `shots` shots in each wind, or fewer if `until` comes true first."""

    label: str
    shots: int
    winds: tuple[float, ...] = (0.0,)
    until: Callable[[Classroom], bool] = lambda room: False


@dataclass(frozen=True)
class Order:
    """The bot fires at a given bucket, or else one shot at a time where the player says."""

    shots: int | None  # None goes on until `until` comes true
    bucket: Callable[[Classroom], int] | None = None
    until: Callable[[Classroom], bool] = lambda room: False


@dataclass(frozen=True)
class Predict:
    options: tuple[str, ...]


@dataclass(frozen=True)
class Draw:
    """The bot chooses again and again without firing."""

    times: int


@dataclass(frozen=True)
class Drive:
    to: float


Task = Shoot | Watch | Order | Predict | Draw | Drive


class Aid(Flag):
    NONE = 0
    TRUTH = auto()  # true hit chances on the belief chart
    CURVE = auto()  # the Beta curve of the bucket in play
    CHOICE = auto()  # each bucket's chance of being chosen


@dataclass(frozen=True)
class Step:
    text: str | Callable[[Classroom], str]  # a callable quotes what really happened
    task: Task | None = None
    aids: Aid = Aid.NONE
    setup: Callable[[Classroom], None] | None = None
    answer: Callable[[Classroom], int] | None = None  # settles the latest prediction

    def words(self, room: Classroom) -> str:
        text = self.text if isinstance(self.text, str) else self.text(room)
        if self.answer is None or room.guess is None:
            return text
        return f"{'You called it.' if room.guess == self.answer(room) else 'Not quite.'} {text}"


@dataclass(frozen=True)
class Chapter:
    name: str  # stored as progress, so it never changes
    title: str
    idea: str
    seed: int
    steps: tuple[Step, ...]
