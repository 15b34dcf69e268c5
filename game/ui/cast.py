"""The opponents as characters, and what the panels may truthfully say of each."""

from dataclasses import dataclass

from game.ui.kit import theme
from game.ui.kit.theme import Colour, rgb


@dataclass(frozen=True)
class Character:
    name: str
    creed: str
    colour: Colour
    headgear: str
    method: str  # how it chooses, in a sentence
    curve: str = "α grows with hits, β with misses"  # where its Beta curves come from
    draw: str = "draw"  # what its 20 numbers are
    stars: int = 0


YOU = Character("You", "", theme.BLUE, "hatch", "")
_DRAWS = "It draws once from each power's belief and fires the highest draw."

CAST = {
    "random": Character(
        "Random",
        "Every shot is my first.",
        rgb("#d98bb6"),
        "propeller",
        "It draws 20 random numbers, fires the highest and learns nothing.",
        curve="It never leaves its prior",
        stars=1,
    ),
    "textbook": Character(
        "Textbook", "One shot, one vote.", rgb("#d9c27e"), "mortarboard", _DRAWS, stars=2
    ),
    "classic": Character(
        "Classic", "Hit or miss is all I ask.", theme.ORANGE, "antenna", _DRAWS, stars=3
    ),
    "spotter": Character(
        "Spotter",
        "Just tell me how far off.",
        rgb("#e3cf3f"),
        "periscope",
        "It draws from each belief and fires the highest. The call's distance moves many at once.",
        curve="α grows where calls point, β elsewhere",
        stars=4,
    ),
    "veteran": Character(
        "Veteran",
        "Every miss is a measurement.",
        rgb("#e2683a"),
        "helmet",
        "It draws one model of miss against power and wind, and fires where that model hits.",
        curve="Fitted to its model's mean and doubt",
        stars=5,
    ),
}


def character(opponent: str) -> Character:
    """Any other opponent is a bandit policy, ours or the user's."""
    return CAST.get(opponent) or Character(
        opponent.rpartition(":")[2].title() if opponent.islower() else opponent.rpartition(":")[2],
        "",
        theme.ORANGE,
        "hatch",
        "It chooses by its own rule. These are its hits and misses so far.",
        curve="A tally: α − 1 hits, β − 1 misses",
        draw="score",
    )
