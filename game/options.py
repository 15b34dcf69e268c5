"""Options of `play`, read by the same code from a command line and from a page's query."""

import argparse
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar
from urllib.parse import parse_qsl

from ai import make_gunner
from ai.settings import known, names_own_class, whole
from game.world.chance import MAX_SEED

T = TypeVar("T")
_SWITCH = {"": True, "1": True, "true": True, "0": False, "false": False}


class Parser(argparse.ArgumentParser):
    """Raises ValueError where argparse would print its usage and exit."""

    def __init__(self, **details: Any) -> None:
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **details
        )

    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """An argparse type that keeps the message of the ValueError that `read` raises."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().isdecimal() and len(text) < 40
        return whole("it", int(text) if digits else text, low, high)

    return checked(read)


def one_of(kind: str, names: Collection[str]) -> Callable[[str], str]:
    return checked(lambda text: known(kind, text, names))


@dataclass(frozen=True)
class PlayOptions:
    """What was asked for. Stored settings play no part, so the same options repeat a match."""

    opponent: str | None = None
    wind: str | None = None
    play_fair: bool | None = None
    seed: int | None = None

    @property
    def skips_title(self) -> bool:
        return self != PlayOptions()

    @staticmethod
    def configure(parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("--opponent", metavar="NAME", help="such as spotter, or classic:penalty=2,decay=0.95")
        add("--wind", metavar="calm|shifting", type=one_of("wind", ("calm", "shifting")))
        add("--play-fair", action="store_const", const=True, help="hide the enemy in fog")
        add("--seed", metavar="N", type=whole_number(0, MAX_SEED), help="repeat a match")

    @classmethod
    def from_args(cls, args: argparse.Namespace) -> "PlayOptions":
        if args.opponent == "oracle":
            raise ValueError("the oracle cheats, so it plays only in `bomber sim`")
        if args.opponent is not None:
            make_gunner(args.opponent)  # so that a mistake is reported before a window opens
        return cls(args.opponent, args.wind, args.play_fair, args.seed)

    @classmethod
    def from_query(cls, query: str) -> "PlayOptions":
        """Read `?opponent=spotter&seed=7`. Other keys, which link sharers append, are ignored."""
        given = {
            key.replace("_", "-"): value
            for key, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True)
        }
        if names_own_class(given.get("opponent", "")):
            raise ValueError("your own class can be the opponent on the desktop only")
        parser = Parser(prog="bomber")
        cls.configure(parser)
        words = [f"--{key}={given[key]}" for key in ("opponent", "wind", "seed") if key in given]
        args = parser.parse_args(words)
        if "play-fair" in given:
            args.play_fair = _SWITCH[known("play-fair value", given["play-fair"].lower(), _SWITCH)]
        return cls.from_args(args)
