"""Shots and results in plain words. A pixel counts as a metre."""

from game.duel.record import Score
from game.duel.shot import Shot
from game.world.tanks import BOT, PLAYER


def call(shot: Shot) -> str:
    """What the shooter hears: "Hit" or "Miss", and how far short or long."""
    return f"Hit, {distance(shot)}" if shot.hit else distance(shot)


def distance(shot: Shot) -> str:
    metres = round(shot.miss_pixels)
    return f"{abs(metres)} m {'long' if metres > 0 else 'short'}" if metres else "dead on"


def wind(strength: float) -> str:
    """The wind as a shooter feels it, tailwind positive."""
    tenths = round(10 * strength)
    return f"{'tailwind' if tenths > 0 else 'headwind'} {abs(tenths)}" if tenths else "no wind"


def percent(share: float) -> str:
    """Only a certainty is 0% or 100%."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def result(score: Score, opponent: str) -> str:
    tally = f"{max(score.wins)}-{min(score.wins)}"
    if not score.over:
        return f"unfinished: player {score.wins[PLAYER]}, {opponent} {score.wins[BOT]}"
    if score.winner is None:
        return f"drawn {tally}"
    return f"{'player' if score.winner == PLAYER else opponent} wins {tally}"
