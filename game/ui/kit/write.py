"""Text: lines, tags and paragraphs."""

from functools import lru_cache

from pygame import Rect, Surface

from game.ui.kit import theme
from game.ui.kit.paint import Point, blend, pill
from game.ui.kit.theme import Colour, Type


@lru_cache(maxsize=1024)
def lettering(words: str, style: Type, colour: Colour) -> Surface:
    return theme.font(style).render(words or " ", True, colour)


def line(
    target: Surface,
    words: str,
    style: Type = theme.SMALL,
    colour: Colour = theme.INK,
    **anchor: Point,
) -> Rect:
    """Write one line, placed by any of a Rect's anchors, and return where it went."""
    sprite = lettering(words, style, colour)
    rect = sprite.get_rect(**anchor)
    blend(target, sprite, rect)
    return rect


def shadowed(target: Surface, words: str, style: Type, colour: Colour, centre: Point) -> None:
    """Large text that stays readable over any sky."""
    drop = max(2, style.size // 22)
    line(target, words, style, theme.NIGHT, center=(centre[0] + drop / 2, centre[1] + drop))
    line(target, words, style, colour, center=centre)


def tag(
    target: Surface,
    words: str,
    centre: Point,
    colour: Colour = theme.INK,
    style: Type = theme.LABEL,
) -> None:
    """Text on a dark pill, kept inside the target."""
    sprite = _tag(words, style, colour)
    blend(target, sprite, sprite.get_rect(center=centre).clamp(target.get_rect().inflate(-12, 0)))


@lru_cache(maxsize=32)
def _tag(words: str, style: Type, colour: Colour) -> Surface:
    width, height = lettering(words, style, colour).size
    sprite = pill(width + 24, height + 10, theme.NIGHT, radius=height).copy()
    line(sprite, words, style, colour, center=sprite.get_rect().center)
    return sprite


@lru_cache(maxsize=256)
def shortened(words: str, style: Type, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    measure = theme.font(style).size
    if measure(words)[0] <= width:
        return words
    words = words[: width // 3]
    while words and measure(words + "…")[0] > width:
        words = words[:-1]
    return words + "…"


@lru_cache(maxsize=64)
def wrapped(words: str, style: Type, width: int) -> tuple[str, ...]:
    measure = theme.font(style).size
    lines = [""]
    for word in words.split():
        if lines[-1] and measure(f"{lines[-1]} {word}")[0] > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
        while measure(lines[-1])[0] > width:  # a long path: break it where the line ends
            fits = len(shortened(lines[-1], style, width)) - 1
            lines[-1:] = lines[-1][:fits], lines[-1][fits:]
    return tuple(lines)


def line_height(style: Type) -> int:
    return round(style.size * 1.4)


def paragraph(
    target: Surface, words: str, box: Rect, style: Type, colour: Colour, anchor: str = "topleft"
) -> None:
    """Wrap text to the box's width. `anchor` is "topleft" or "midtop"."""
    x, y = getattr(box, anchor)
    for row, words_in_row in enumerate(wrapped(words, style, box.w)):
        line(target, words_in_row, style, colour, **{anchor: (x, y + row * line_height(style))})
