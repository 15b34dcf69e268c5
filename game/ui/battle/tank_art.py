"""Tanks, drawn large and scaled down. The hull fills the box that shells can strike."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.cast import Character
from game.ui.kit import paint, theme
from game.ui.kit.paint import Point
from game.ui.kit.theme import Colour
from game.world import tanks

_ZOOM = 4
_STEEL = theme.rgb("2a2f45")
_WRECK = theme.rgb("565a70")


class _Sketch:
    """Draws in tank units: x forward from the middle, y up from the tracks."""

    def __init__(self, side: int, zoom: int) -> None:
        self.zoom = zoom
        self.surface = Surface((side * zoom,) * 2, pygame.SRCALPHA)
        self.surface.fill((*theme.NIGHT, 0))

    def at(self, x: float, y: float) -> Point:
        return self.surface.width / 2 + x * self.zoom, self.surface.height / 2 - y * self.zoom

    def box(
        self, colour: Colour, x: float, y: float, w: float, h: float, round_: float = 0
    ) -> None:
        rect = pygame.Rect(self.at(x, y + h), (w * self.zoom, h * self.zoom))
        pygame.draw.rect(self.surface, colour, rect, border_radius=round(round_ * self.zoom))

    def dot(self, colour: Colour, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self.surface, colour, self.at(x, y), radius * self.zoom)

    def shape(self, colour: Colour, *points: Point) -> None:
        pygame.draw.polygon(self.surface, colour, [self.at(*point) for point in points])


def draw_tank(
    screen: Surface,
    who: Character,
    foot: Point,
    facing: int,
    aim: float,
    *,
    tilt: float = 0,
    recoil: float = 0,
    wrecked: bool = False,
    scale: float = 1,
) -> None:
    """`foot` is the middle of the tracks. Angles are in degrees."""
    colour = _WRECK if wrecked else who.colour
    x, y = foot[0] - 3 * recoil * facing, foot[1]
    lean = math.radians(tilt)
    heading = round(90 - facing * (90 - (-8 if wrecked else aim)))
    pivot = pygame.Vector2(-math.sin(lean), -math.cos(lean)) * tanks.PIVOT_HEIGHT * scale + (x, y)
    pivot -= pygame.Vector2(8 * recoil, 0).rotate(-heading)
    paint.stamp(screen, _barrel(colour, heading, scale), pivot)
    paint.stamp(screen, _hull(colour, who.headgear, facing, round(tilt), scale), (x, y))


def draw_flag(screen: Surface, foot: Point, colour: Colour, wind: float, clock: float) -> None:
    """A pennant that hangs in a calm and streams in a gale."""
    sprite = _flag(colour, round(10 * wind), int(clock * (4 + 10 * abs(wind))) % 6)
    paint.stamp(screen, sprite, (foot[0], foot[1] - 40))


def _scaled(sprite: Surface, angle: float) -> Surface:
    """A sprite drawn at twice its size, turned and halved; halving is what smooths it."""
    return pygame.transform.rotozoom(sprite, angle, 0.5)


@lru_cache(maxsize=192)
def _barrel(colour: Colour, heading: int, scale: float) -> Surface:
    return _scaled(_barrel_master(colour, scale), heading)


@lru_cache(maxsize=128)
def _hull(colour: Colour, headgear: str, facing: int, tilt: int, scale: float) -> Surface:
    return _scaled(_hull_master(colour, headgear, facing, scale), tilt)


def _master(sketch: _Sketch) -> Surface:
    return pygame.transform.smoothscale_by(sketch.surface, 2 / _ZOOM)


@lru_cache(maxsize=16)
def _barrel_master(colour: Colour, scale: float) -> Surface:
    pen = _Sketch(66, round(_ZOOM * scale))
    pen.box(theme.NIGHT, 0, -3.2, tanks.BARREL, 6.4)
    pen.box(theme.NIGHT, tanks.BARREL - 7, -4.2, 8, 8.4, 2)
    pen.box(theme.mix(colour, theme.NIGHT, 0.25), 0, -2.2, tanks.BARREL, 4.4)
    pen.box(theme.mix(colour, theme.INK, 0.45), tanks.BARREL - 6, -3.2, 6, 6.4, 1)
    return _master(pen)


@lru_cache(maxsize=24)
def _hull_master(colour: Colour, headgear: str, facing: int, scale: float) -> Surface:
    pen = _Sketch(84, round(_ZOOM * scale))
    light, dark = theme.mix(colour, theme.INK, 0.4), theme.mix(colour, theme.NIGHT, 0.35)
    pen.box(theme.NIGHT, -14, 12, 27, 15, 7)
    pen.box(colour, -13, 13, 25, 13, 6)
    pen.box(light, -9, 23, 14, 1.6, 1)
    _wear(pen, headgear, colour)
    if headgear != "hatch":  # the bots look out through a visor
        pen.box(theme.NIGHT, 0, 18, 11, 4.6, 2.3)
        for eye in (3.6, 7.8):
            pen.dot(theme.INK, eye, 20.3, 1.3)
    pen.shape(theme.NIGHT, (-27, 7), (-24, 17.5), (20, 17.5), (28, 10), (27, 7))
    pen.shape(colour, (-26, 8), (-23, 16.5), (19.6, 16.5), (26.6, 10), (26, 8))
    pen.shape(light, (-22.6, 15), (-22.2, 16.5), (19.6, 16.5), (21, 15))
    pen.box(dark, -25.6, 8, 51.6, 3)
    pen.box(theme.NIGHT, -26, -1.5, 52, 11, 5.5)
    pen.box(_STEEL, -24.6, -0.2, 49.2, 8.4, 4.2)
    for wheel in range(-20, 21, 8):
        pen.dot(theme.MUTED, wheel, 4, 3.2)
        pen.dot(_STEEL, wheel, 4, 1.3)
    return pygame.transform.flip(_master(pen), facing < 0, False)


def _wear(pen: _Sketch, headgear: str, colour: Colour) -> None:
    match headgear:
        case "hatch":
            pen.box(theme.NIGHT, -9, 25.5, 11, 3.6, 1.6)
            pen.box(theme.mix(colour, theme.INK, 0.6), -8, 26, 9, 2.2, 1)
        case "antenna":
            pen.box(theme.INK, -7.6, 26, 1.2, 9)
            pen.dot(theme.NIGHT, -7, 36, 3.4)
            pen.dot(theme.YELLOW, -7, 36, 2.5)
        case "propeller":
            pen.box(theme.INK, -4.6, 26, 1.2, 7)
            pen.shape(theme.YELLOW, (-4, 33), (-13, 35.5), (-13, 31))
            pen.shape(theme.GREEN, (-4, 33), (5, 35.5), (5, 31))
        case "mortarboard":
            pen.box(theme.NIGHT, -10, 25, 14, 5)
            pen.shape(theme.MUTED, (-18, 31), (-3, 36), (12, 31), (-3, 27.6))
            pen.shape(_STEEL, (-16, 31), (-3, 35), (10, 31), (-3, 28.6))
            pen.box(theme.YELLOW, -16.6, 24, 1.4, 7)
        case "periscope":
            pen.box(theme.MUTED, -9, 26, 3.4, 12)
            pen.box(theme.MUTED, -9, 34, 10, 5, 2)
            pen.box(theme.BLUE, 0, 33.4, 2.4, 6.2, 1)
        case "helmet":
            olive = theme.rgb("7a8a4e")
            pen.box(theme.NIGHT, -15, 22, 27, 12, 7)
            pen.box(olive, -14, 23, 25, 10, 6)
            pen.box(theme.mix(olive, theme.NIGHT, 0.4), -16, 23, 30, 2.4, 1)
            pen.dot(theme.YELLOW, -1, 29, 1.8)


@lru_cache(maxsize=256)
def _flag(colour: Colour, tenths: int, phase: int) -> Surface:
    pen = _Sketch(84, 3)
    droop = math.radians(78 * (1 - min(abs(tenths), 9) / 9))
    way = -1 if tenths < 0 else 1
    edges: tuple[list[Point], list[Point]] = [], []
    for step in range(9):
        along, half = 3.2 * step, 6 * (1 - step / 8)
        flutter = math.sin(step * 0.9 - phase * math.tau / 6) * step * (0.05 + 0.02 * abs(tenths))
        x, y = way * along * math.cos(droop), -6 - along * math.sin(droop) + flutter
        edges[0].append((x + way * half * math.sin(droop) * min(step, 1), y + half))
        edges[1].append((x, y - half))
    pen.shape(colour, *edges[0], *reversed(edges[1]))
    pen.box(theme.INK, -0.8, -42, 1.6, 43)
    return pygame.transform.smoothscale(pen.surface, (84, 84))
