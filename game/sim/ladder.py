"""Whole matches between the scripted player and an opponent."""

from dataclasses import dataclass

from game.duel.match import Match
from game.duel.rookie import Rookie
from game.world.tanks import BOT, PLAYER

SECONDS_PER_VOLLEY = 11  # in play: the player aims and fires, and the bot answers


def play_match(opponent: str, seed: int, wind_sense: float = 0.0) -> Match:
    match, player = Match(seed, opponent), Rookie(seed, wind_sense)
    while not match.score.over:
        if match.standing.over:
            match.next_round()
        elif match.standing.turn == PLAYER:
            match.drive(player.dodge())
            player.hear(match.fire(*player.aim(match)))
        else:
            player.hear(match.answer())
    return match


@dataclass(frozen=True)
class Rung:
    """How one opponent fares over many matches."""

    win_rate: float
    hit_rate: float
    player_hit_rate: float
    minutes: float


def measure(opponent: str, seeds: range, wind_sense: float = 0.0) -> Rung:
    """One match for each seed, under the game's default conditions.

    >>> measure("random", range(2)).win_rate
    0.0
    """
    wins, fired, hits = 0, [0, 0], [0, 0]
    for seed in seeds:
        match = play_match(opponent, seed, wind_sense)
        wins += match.score.winner == BOT
        for shot in match.record.shots:
            fired[shot.shooter] += 1
            hits[shot.shooter] += shot.hit
    return Rung(
        win_rate=wins / len(seeds),
        hit_rate=hits[BOT] / fired[BOT],
        player_hit_rate=hits[PLAYER] / fired[PLAYER],
        minutes=fired[PLAYER] * SECONDS_PER_VOLLEY / 60 / len(seeds),
    )
