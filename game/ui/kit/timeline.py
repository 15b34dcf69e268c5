"""Animations written as generators that yield their beats, one after another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Beat:
    """A span of seconds. `show` is told how far along it is, and always ends on 1."""

    seconds: float
    show: Callable[[float], None] = lambda progress: None


Script = Iterator[Beat]


class Timeline:
    """Time left over from one beat goes to the next, so frame rate changes no duration."""

    def __init__(self) -> None:
        self.play(iter(()))

    @property
    def busy(self) -> bool:
        return self._beat is not None

    def play(self, script: Script) -> None:
        self._script, self._elapsed = script, 0.0
        self._beat = next(script, None)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beat is not None and self._elapsed >= self._beat.seconds:
            self._elapsed -= self._beat.seconds
            self._beat.show(1.0)
            self._beat = next(self._script, None)
        if self._beat is not None:
            self._beat.show(self._elapsed / self._beat.seconds)

    def skip(self) -> None:
        self.advance(float("inf"))


def ease(progress: float) -> float:
    """Fast, then settling."""
    return 1 - (1 - min(max(progress, 0.0), 1.0)) ** 3


def approach(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
