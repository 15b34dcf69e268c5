"""An opponent's card: its tank, name, creed, strength, and the player's results against it."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from game.ui.battle.tank_art import draw_tank
from game.ui.cast import CAST, Character
from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon

_BACKGROUND = {True: theme.RAISED, False: theme.PANEL}


def draw_portrait(
    screen: Surface, rect: Rect, who: Character, chosen: bool, results: Sequence[int]
) -> None:
    """`results` holds the matches won and lost, or nothing before the first."""
    face = _face(rect.size, who, chosen, tuple(results))
    paint.card(screen, rect, _BACKGROUND[chosen], 12, face)
    if chosen:
        paint.outline(screen, rect, who.colour)


@lru_cache(maxsize=2 * len(CAST))
def _face(size: tuple[int, int], who: Character, chosen: bool, results: tuple[int, ...]) -> Surface:
    face = Surface(size).convert()
    face.fill(_BACKGROUND[chosen])
    middle = face.width // 2
    if chosen:
        paint.stamp(face, icon("tick", 20, who.colour), (face.width - 22, 22))
    draw_tank(face, who, (middle + 6, 82), -1, 35, scale=1.5)
    write.line(face, who.name, theme.LARGE, who.colour, center=(middle, 108))
    write.line(face, who.creed, colour=theme.INK if chosen else theme.MUTED, center=(middle, 135))
    for level in range(len(CAST)):
        bar = Rect(14 + 6 * level, 24 - 3 * level, 4, 6 + 3 * level)
        paint.card(face, bar, who.colour if level < who.stars else theme.LINE, 1)
    for row, (verb, count) in enumerate(zip(("Won", "Lost"), results, strict=False)):
        write.line(face, f"{verb} {count}", colour=theme.MUTED, topleft=(14, 38 + 18 * row))
    return face
