"""How each side did over a match, and who learned faster."""

from dataclasses import dataclass

from game.duel.record import Record
from game.duel.shot import Shot
from game.world.tanks import BOT, PLAYER

RANGE_FOUND = 3  # one hit may be luck; this many mean that a gunner has the range


@dataclass(frozen=True)
class Form:
    """One side's real shots, in order."""

    shots: list[Shot]

    @classmethod
    def of(cls, record: Record, side: int) -> "Form":
        return cls([shot for shot in record.shots if shot.shooter == side and not shot.practice])

    @property
    def hits(self) -> int:
        return sum(shot.hit for shot in self.shots)

    def shots_until(self, hits: int) -> int | None:
        numbers = [number for number, shot in enumerate(self.shots, 1) if shot.hit]
        return numbers[hits - 1] if len(numbers) >= hits else None


def verdict(record: Record, opponent: str) -> tuple[str, str]:
    """Who learned faster, and the evidence."""
    names = "You", opponent
    needed = [Form.of(record, side).shots_until(RANGE_FOUND) for side in (PLAYER, BOT)]
    told = [
        f"{name} had {RANGE_FOUND} hits by shot {shots}."
        if shots
        else f"{name} never had {RANGE_FOUND}."
        for name, shots in zip(names, needed, strict=True)
    ]
    evidence = " ".join(sorted(told, key=lambda sentence: "never" in sentence))
    if not any(needed):
        return "Nobody found the range", f"Neither side landed {RANGE_FOUND} hits."
    if any(shot.practice for shot in record.shots):
        evidence += " Its practice shots are not counted."
    if needed[PLAYER] == needed[BOT]:
        return "You learned equally fast", evidence
    player_first = (needed[PLAYER] or float("inf")) < (needed[BOT] or float("inf"))
    if record.opponent == "random" and not player_first:
        return f"{opponent} got lucky", evidence
    return f"{'You' if player_first else opponent} learned faster", evidence
