"""Names and settings of learners, as in ``ucb:c=0.5``, and the errors that explain them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from numbers import Integral, Real


@dataclass(frozen=True)
class Setting:
    """One number that tunes a learner. Both bounds are allowed values."""

    default: float
    low: float
    high: float
    about: str


def known(kind: str, name: str, names: Collection[str]) -> str:
    """Return `name` if it is among `names`, or raise a ValueError that suggests the nearest."""
    if name in names:
        return name
    from difflib import get_close_matches  # only a mistake pays for this import

    guesses = get_close_matches(str(name)[:40].lower(), names, n=1)
    hint = f"; did you mean '{guesses[0]}'?" if guesses else "."
    choices = f"Choose from: {', '.join(names)}" if names else "There are none"
    raise ValueError(f"unknown {kind} {str(name)[:40]!r}{hint} {choices}")


def whole(what: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is a whole number within the bounds, or raise a ValueError."""
    if (
        isinstance(value, bool)
        or not isinstance(value, (int, Integral))
        or not low <= int(value) <= high
    ):
        raise ValueError(f"{what} must be a whole number from {low} to {high}, not {value!r:.40}")
    return int(value)


def number(what: str, value: object, low: float, high: float) -> float:
    """Return `value` if it is a number within the bounds (NaN is not), or raise a ValueError."""
    if (
        isinstance(value, bool)
        or not isinstance(value, (float, Real))
        or value < low
        or not value <= high
    ):
        raise ValueError(f"{what} must be a number from {low:g} to {high:g}, not {value!r:.40}")
    return float(value)


def resolve(table: Mapping[str, Setting], given: Mapping[str, object]) -> dict[str, float]:
    """Check the given settings against a learner's table and fill in the defaults."""
    values = {key: float(setting.default) for key, setting in table.items()}
    for key, value in given.items():
        setting = table[known("setting", key, table)]
        values[key] = number(key, value, setting.low, setting.high)
    return values


def parse_spec(spec: str) -> tuple[str, dict[str, float]]:
    """Split a learner as typed into its name and settings.

    >>> parse_spec("classic:penalty=2,decay=0.95")
    ('classic', {'penalty': 2.0, 'decay': 0.95})
    >>> parse_spec("my.py:Agent:epsilon=0.2")
    ('my.py:Agent', {'epsilon': 0.2})
    """
    path, suffix, rest = spec.strip().rpartition(".py:")
    name, _, pairs = rest.partition(":")
    settings: dict[str, float] = {}
    for pair in filter(str.strip, pairs.split(",")):
        key, _, value = (part.strip() for part in pair.partition("="))
        if key in settings:
            raise ValueError(f"setting {key!r:.40} is given twice")
        try:
            settings[key] = float(value)
        except ValueError:
            raise ValueError(f"a setting is written name=number, not {pair!r:.40}") from None
    return path + suffix + name.strip(), settings


def names_own_class(name: str) -> bool:
    """Whether the name points at a user's file, so that using it runs their code."""
    return ".py:" in name
