"""Words on the battlefield: the bot's plan, each side's last call, and the calls from the fog."""

from collections.abc import Sequence

from pygame import Surface

from ai.gunners.grid import CENTRES
from game.duel import words
from game.duel.shot import Shot
from game.ui.battle.weather import FOG_LINE
from game.ui.kit import theme, write
from game.ui.kit.paint import Point
from game.ui.layout import FIELD, SCREEN

_ELBOW_ROOM = 130


class Captions:
    """At most one for each side."""

    def __init__(self) -> None:
        self._shown: dict[int, tuple[str, Point, theme.Colour]] = {}

    def plan(self, shot: Shot, foot: Point) -> None:
        assert shot.thought
        plan = "Exploiting" if shot.thought.exploited else "Exploring"
        said = f"{plan}: power {CENTRES[shot.thought.bucket]:.0f}"
        self._shown[shot.shooter] = said, (foot[0], foot[1] - 76), theme.YELLOW

    def call(self, shot: Shot, at: Point, colour: theme.Colour) -> None:
        x, y = at[0], min(at[1] + 46, FIELD.bottom - 18)
        self._shown = {
            side: caption
            for side, caption in self._shown.items()
            if abs(caption[1][0] - x) > _ELBOW_ROOM
        }
        self._shown[shot.shooter] = "Hit!" if shot.hit else words.call(shot), (x, y), colour

    def remove(self, side: int) -> None:
        self._shown.pop(side, None)

    def clear(self) -> None:
        self._shown.clear()

    def draw(self, screen: Surface) -> None:
        for caption in self._shown.values():
            write.tag(screen, *caption)


def draw_fog_calls(screen: Surface, shots: Sequence[Shot]) -> None:
    """In the fog, the calls are all that the player has to go on."""
    x = (FOG_LINE + SCREEN.w) // 2
    if not shots:
        write.line(screen, "Somewhere in here", theme.HEADING, center=(x, 240))
        write.line(screen, "Fire, and listen for the call.", theme.BODY, center=(x, 282))
        return
    last, *older = shots[::-1]
    colour = theme.GREEN if last.hit else theme.INK
    write.shadowed(screen, words.call(last), theme.BANNER, colour, (x, 236))
    write.line(screen, _aim(last), theme.BODY, center=(x, 284))
    for row, shot in enumerate(older):
        line = f"{_aim(shot)}: {words.call(shot).lower()}"
        write.line(screen, line, theme.BODY, theme.MUTED, center=(x, 324 + 28 * row))


def _aim(shot: Shot) -> str:
    return f"Angle {shot.angle:.4g}°, power {shot.power:.4g}, {words.wind(shot.wind)}"
