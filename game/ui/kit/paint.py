"""Smooth shapes. Sprites are cached, since making one costs far more than showing it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from ai.arrays import Floats
from game.host import FAST_BLEND
from game.ui.kit.theme import Colour

Point = Sequence[float] | pygame.Vector2


def blend(target: Surface, sprite: Surface, at: Point | Rect, area: Rect | None = None) -> None:
    """Blit a translucent sprite the fastest way that is right for the target."""
    target.blit(sprite, at, area, 0 if target.get_masks()[3] else FAST_BLEND)


def stamp(target: Surface, sprite: Surface, centre: Point) -> None:
    blend(
        target, sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2))
    )


def scatter(target: Surface, sprite: Surface, centres: Iterable[Point]) -> None:
    """Stamp one sprite many times onto an opaque target."""
    left, up = sprite.width / 2 - 0.5, sprite.height / 2 - 0.5
    target.fblits([(sprite, (at[0] - left, at[1] - up)) for at in centres], FAST_BLEND)


def stencil(colour: Colour, cover: Floats) -> Surface:
    """A sprite of one colour, as opaque as `cover` (indexed x, y; clipped to 0..1) says."""
    sprite = Surface(cover.shape, pygame.SRCALPHA)
    sprite.fill(colour)
    pygame.surfarray.pixels_alpha(sprite)[:] = np.clip(cover, 0, 1) * 255
    return sprite


def distances(side: int) -> Floats:
    """How far each pixel of a square is from its middle."""
    offsets = np.arange(side, dtype=np.float32) - (side - 1) / 2
    return np.hypot(offsets[:, None], offsets)


def gradient(size: tuple[int, int], stops: Sequence[Colour]) -> Surface:
    """An opaque surface that runs through the colours from top to bottom."""
    rows = np.linspace(0, len(stops) - 1, size[1])
    channels = [np.interp(rows, range(len(stops)), channel) for channel in zip(*stops, strict=True)]
    column = pygame.surfarray.make_surface(np.stack(channels, axis=-1)[None].astype(np.uint8))
    return pygame.transform.scale(column.convert(), size)


@lru_cache(maxsize=1024)
def disc(radius: float, colour: Colour, opacity: float = 1.0) -> Surface:
    cover = np.minimum(radius + 0.5 - distances(2 * int(np.ceil(radius))), 1)
    return stencil(colour, cover * opacity)


@lru_cache(maxsize=128)
def glow(radius: int, colour: Colour, opacity: float = 1.0) -> Surface:
    return stencil(colour, np.maximum(1 - (distances(2 * radius) / radius) ** 2, 0) ** 3 * opacity)


def card(
    target: Surface, rect: Rect, colour: Colour, radius: int = 10, face: Surface | None = None
) -> None:
    """A rounded rectangle, or an opaque `face` with corners of that colour. Little is blended."""
    radius = min(radius, rect.w // 2, rect.h // 2)
    for band in (
        rect.inflate(0, -2 * radius),
        Rect(rect.x + radius, rect.y, rect.w - 2 * radius, radius),
        Rect(rect.x + radius, rect.bottom - radius, rect.w - 2 * radius, radius),
    ):
        if face is not None:
            target.blit(face, band, band.move(-rect.x, -rect.y))
        else:
            target.fill(colour, band.clip(target.get_rect()))
    if radius > 0:
        _corners(target, rect, disc(radius, colour))


@lru_cache(maxsize=512)
def pill(width: int, height: int, colour: Colour, radius: int = 4) -> Surface:
    """A card as a sprite."""
    sprite = Surface((width, height), pygame.SRCALPHA)
    card(sprite, sprite.get_rect(), colour, radius)
    return sprite


def stroke(target: Surface, colour: Colour, xs: Floats, ys: Floats) -> None:
    """A smooth line two pixels wide."""
    points = np.column_stack([xs, ys])
    if len(points) > 1:
        for nudge in ((-0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (0.5, -0.5)):
            pygame.draw.aalines(target, colour, False, (points + nudge).tolist())


def outline(target: Surface, rect: Rect, colour: Colour) -> None:
    """A rounded frame two pixels thick."""
    radius, corners = 12, _hoop(12, colour)
    for far in (0, 1):
        top = Rect(rect.x + radius, rect.y + far * (rect.h - 2), rect.w - 2 * radius, 2)
        side = Rect(rect.x + far * (rect.w - 2), rect.y + radius, 2, rect.h - 2 * radius)
        for edge in (top, side):
            target.fill(colour, edge.clip(target.get_rect()))
    _corners(target, rect, corners)


@lru_cache(maxsize=8)
def _hoop(radius: int, colour: Colour) -> Surface:
    return stencil(colour, 1.5 - np.abs(distances(2 * radius) - (radius - 1)))


def _corners(target: Surface, rect: Rect, circle: Surface) -> None:
    """Put each quarter of the circle in its corner of the rectangle."""
    radius = circle.width // 2
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        at = rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius)
        blend(target, circle, at, Rect(right * radius, low * radius, radius, radius))


def below(picture: Surface, skyline: Floats) -> Surface:
    """A copy that is clear above the skyline (a row for each column), with a smooth edge."""
    cut = picture.convert_alpha()
    rows = np.arange(min(int(skyline.max()) + 2, cut.height), dtype=np.float32)
    cover = np.clip(rows + 1 - skyline.astype(np.float32)[:, None], 0, 1)
    pygame.surfarray.pixels_alpha(cut)[:, : len(rows)] = cover * 255
    return cut
