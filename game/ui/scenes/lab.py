"""The lab: pick a testbed and four rivals, tune them, and watch them race."""

from functools import partial
from itertools import chain, cycle
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from ai.lab import TESTBEDS
from ai.policies import POLICIES
from game.ui.battle import status
from game.ui.kit import paint, theme, write
from game.ui.kit.controls import Control, Look, row
from game.ui.kit.dial import dial
from game.ui.kit.icons import icon
from game.ui.lab.charts import MARKS, paint_beliefs, paint_regret
from game.ui.lab.race import SEATS, STEPS, Race
from game.ui.layout import SCREEN
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_TABS = row(Rect(12, 58, 1256, theme.TOUCH), len(TESTBEDS), gap=8)
_REGRET = Rect(12, 122, 1075, 252)
_SIDE = Rect(1095, 122, 173, 78)
_CARDS = row(Rect(12, 382, 1256, 330), SEATS, gap=8)


class Lab(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._picture = Surface(SCREEN.size).convert()
        cards = (partial(self._paint_beliefs, seat) for seat in range(SEATS))
        turns = ([partial(self._paint_regret), card] for card in cards)
        self._repaints = cycle(chain.from_iterable(turns))
        self._open(next(iter(TESTBEDS)))

    def controls(self) -> list[Control]:
        race = self.race
        controls = [self.back_button()]
        for name, rect in zip(TESTBEDS, _TABS, strict=True):
            if name == race.name:  # pressing it again must not undo the choice of rivals
                controls.append(Control(name, rect, look=Look.CHOSEN))
            else:
                controls.append(Control(name, rect, partial(self._open, name)))
        label = "Race again" if race.steps == STEPS else "Pause" if self.running else "Go on"
        controls += [
            Control(
                label, _SIDE, self._toggle, keys=(pygame.K_SPACE,), look=Look.PRIMARY, hint="Space"
            ),
            Control(
                "New luck",
                _SIDE.move(0, 87),
                self._reseed,
                keys=(pygame.K_n,),
                hint=f"N · seed {race.seed}",
            ),
        ]
        if len(race.testbed.contexts) > 1:
            context = race.testbed.contexts[self._context]
            controls.append(
                Control(
                    context,
                    _SIDE.move(0, 174),
                    self._next_context,
                    keys=(pygame.K_c,),
                    hint="C · context shown",
                )
            )
        return controls + [
            control for seat in range(SEATS) for control in self._seat_controls(seat)
        ]

    def update(self, seconds: float) -> None:
        if self.running and self.race.steps < STEPS:
            self.race.advance(seconds)
            # One chart a frame is quick enough for the eye; at the finish all catch up.
            (self._paint_all if self.race.steps == STEPS else next(self._repaints))()

    def draw(self, screen: Surface) -> None:
        screen.blit(self._picture)

    def pause(self) -> None:
        self.running = False

    def _seat_controls(self, seat: int) -> list[Control]:
        card, rival = _CARDS[seat], self.race.rivals[seat]
        corner = Rect(card.topleft, (theme.TOUCH, theme.TOUCH))
        controls = [
            Control(
                f"{way} rival {seat + 1}",
                rect,
                partial(self._swap, seat, step),
                icon=glyph,
                look=Look.QUIET,
            )
            for way, glyph, step, rect in (
                ("Previous", "left", -1, corner),
                ("Next", "right", 1, corner.move_to(right=card.right)),
            )
        ]
        if table := rival.table:
            name = list(table)[rival.shown_setting % len(table)]
            strip = Rect(
                card.x, card.bottom - 60, card.w - theme.TOUCH * (len(table) > 1), theme.TOUCH
            )
            value = rival.settings.get(name, table[name].default)
            controls.append(dial(name, table[name], value, strip, partial(self._tune, seat, name)))
            if len(table) > 1:
                rect = corner.move_to(topleft=strip.topright)
                turn = partial(setattr, rival, "shown_setting", rival.shown_setting + 1)
                controls.append(
                    Control(f"Next setting {seat + 1}", rect, turn, icon="down", look=Look.QUIET)
                )
        return controls

    def _open(self, testbed: str) -> None:
        self.race, self._context = Race(testbed), 0
        self._start()

    def _swap(self, seat: int, direction: int) -> None:
        self.race.swap(seat, direction)
        self._start()

    def _tune(self, seat: int, setting: str, value: float) -> None:
        self.race.tune(seat, setting, value)
        self._start()

    def _reseed(self) -> None:
        self.race.seed += 1
        self.race.restart()
        self._start()

    def _toggle(self) -> None:
        self.running = not self.running
        if self.race.steps == STEPS:
            self.race.restart()
            self._start()

    def _next_context(self) -> None:
        self._context = (self._context + 1) % len(self.race.testbed.contexts)
        self._paint_all()

    def _start(self) -> None:
        self.running = True
        self._paint_all()

    def _paint_all(self) -> None:
        picture = self._picture
        picture.fill(theme.NIGHT)
        status.draw_heading(picture, "Lab", self.race.testbed.about)
        paint.card(picture, _REGRET, theme.PANEL)
        self._paint_regret()
        for seat, (card, rival) in enumerate(zip(_CARDS, self.race.rivals, strict=True)):
            shape, colour = MARKS[seat]
            paint.card(picture, card, theme.PANEL)
            name = write.line(
                picture, rival.title, theme.LABEL, colour, center=(card.centerx + 8, card.y + 28)
            )
            paint.stamp(picture, icon(shape, 12, colour), (name.x - 11, card.y + 28))
            creed = (POLICIES[rival.name].__doc__ or "").partition("\n")[0]
            box = Rect(card.x + 8, card.y + 46, card.w - 16, 0)
            write.paragraph(picture, creed, box, theme.SMALL, theme.MUTED, anchor="midtop")
            self._paint_beliefs(seat)

    def _paint_regret(self) -> None:
        paint_regret(self._cleared(_REGRET.inflate(-8, -8)), self.race)

    def _paint_beliefs(self, seat: int) -> None:
        card = _CARDS[seat]
        chart = self._cleared(Rect(card.x + 8, card.y + 90, card.w - 16, 182))
        paint_beliefs(chart, self.race.experiments[seat], self._context, MARKS[seat][1])

    def _cleared(self, area: Rect) -> Surface:
        self._picture.fill(theme.PANEL, area)
        return self._picture.subsurface(area)
