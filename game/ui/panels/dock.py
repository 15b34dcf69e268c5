"""The three panels along the bottom: hiding them, enlarging them and picking within them."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame
from pygame import Rect, Surface

from ai.gunners.grid import BUCKETS, CENTRES
from game.duel.shot import Shot
from game.ui.kit import paint, theme, write
from game.ui.kit.controls import Control, Look
from game.ui.kit.icons import icon
from game.ui.layout import DOCK, ENLARGED
from game.ui.panels.belief import BeliefChart
from game.ui.panels.curve import BetaCurve
from game.ui.panels.log import AttemptLog
from game.ui.panels.panel import Panel
from game.ui.panels.sight import Sight
from game.ui.panels.surface import KnowledgeSurface

SLOTS = (DOCK.move_to(w=440), DOCK.move_to(x=462, w=428), DOCK.move_to(x=900, w=368))
_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3)
_CLOSE = Rect(ENLARGED.right - theme.TOUCH, ENLARGED.y, theme.TOUCH, theme.TOUCH)


class Dock:
    """`hidden` lists the titles of hidden panels; `on_hide` is told when that list changes."""

    def __init__(
        self, sight: Callable[[], Sight], hidden: list[str], on_hide: Callable[[], None]
    ) -> None:
        self._sight, self._hidden, self._on_hide = sight, hidden, on_hide
        self.chart, self.log = BeliefChart(SLOTS[0]), AttemptLog(SLOTS[2])
        self.panels: list[Panel] = [self.chart, KnowledgeSurface(SLOTS[1]), self.log]
        self.enlarged: Panel | None = None
        self.guest: Panel | None = None  # a lesson's chart, in the middle slot

    @cached_property
    def curve(self) -> BetaCurve:
        return BetaCurve(SLOTS[0])

    def close(self) -> None:
        self.enlarged, self.log.selected, self.log.scroll = None, None, 0

    def scroll(self, rows: int) -> None:
        log = self.enlarged if isinstance(self.enlarged, AttemptLog) else self.log
        log.scroll_by(rows, self._sight().log)

    def controls(self) -> list[Control]:
        controls = []
        for panel, key in zip(self.panels, _KEYS, strict=True):
            if self._in_slot(panel) is self.guest:
                continue
            toggle = partial(self._toggle_hidden, panel)
            if panel.title in self._hidden:
                tab = panel.rect.move_to(h=theme.TOUCH).move_to(bottom=DOCK.bottom)
                controls.append(
                    Control(f"Show {panel.title}", tab, toggle, keys=(key,), look=Look.QUIET)
                )
                continue
            enlarge = partial(self.toggle_size, panel)
            controls.append(
                Control(
                    f"Enlarge {panel.title}", panel.rect, enlarge, keys=(key,), look=Look.FRAMED
                )
            )
            if self._in_slot(panel) is panel:
                controls.append(
                    Control(f"Hide {panel.title}", _corner(panel), toggle, look=Look.UNSEEN)
                )
        return controls + self._enlarged_controls()

    def draw(self, screen: Surface) -> None:
        sight, past = self._sight(), self.log.selected
        for panel in self.panels:
            if panel.title in self._hidden:
                continue
            shown = self._in_slot(panel)
            shown.draw(screen, sight.at(past) if past and shown is not self.log else sight)
            if past and past.thought and shown is not self.log:
                at = panel.rect.right - 50, panel.rect.y + 2
                write.tag(screen, f"Shot {past.thought.number}", at, theme.YELLOW, theme.SMALL_BOLD)
            elif shown is panel:
                x, y = panel.rect.right, panel.rect.y + 20
                paint.stamp(screen, icon("minus", 16, theme.MUTED), (x - 24, y))
                paint.stamp(screen, icon("grow", 14, theme.MUTED), (x - 68, y))
        if self.enlarged:
            self.enlarged.draw(screen, sight)

    def toggle_size(self, panel: Panel) -> None:
        was_open = type(self.enlarged) is type(panel)
        self.close()
        if not was_open:
            self.enlarged = type(panel)(ENLARGED)
        if isinstance(self.enlarged, BeliefChart):
            sight = self._sight()
            best = int(sight.means[sight.context].argmax())
            self._pick_bucket(self.enlarged, best if sight.winner is None else sight.winner)

    def _in_slot(self, panel: Panel) -> Panel:
        """While the chart is enlarged, its slot shows the chosen bucket's curve."""
        if self.guest and self.guest.rect == panel.rect:
            return self.guest
        return (
            self.curve if panel is self.chart and isinstance(self.enlarged, BeliefChart) else panel
        )

    def _toggle_hidden(self, panel: Panel) -> None:
        self.close()
        (self._hidden.remove if panel.title in self._hidden else self._hidden.append)(panel.title)
        self._on_hide()

    def _enlarged_controls(self) -> list[Control]:
        panel = self.enlarged
        if panel is None:
            return []
        controls = [Control("Enlarged panel", ENLARGED, look=Look.UNSEEN, focusable=False)]
        if isinstance(panel, BeliefChart):
            controls += self._bucket_controls(panel)
        if isinstance(panel, AttemptLog):
            controls += self._row_controls(panel)
        return [
            *controls,
            Control(
                "Close", _CLOSE, self.close, keys=(pygame.K_ESCAPE,), icon="cross", look=Look.QUIET
            ),
        ]

    def _bucket_controls(self, chart: BeliefChart) -> list[Control]:
        now = self.curve.bucket
        keys = {(now - 1) % BUCKETS: (pygame.K_LEFT,), (now + 1) % BUCKETS: (pygame.K_RIGHT,)}
        return [
            Control(
                f"Power {CENTRES[bucket]:.0f}",
                chart.column(bucket).move(ENLARGED.topleft),
                partial(self._pick_bucket, chart, bucket),
                keys=keys.get(bucket, ()),
                look=Look.UNSEEN,
                focusable=False,
            )
            for bucket in range(BUCKETS)
        ]

    def _row_controls(self, log: AttemptLog) -> list[Control]:
        controls = [
            Control(
                f"Row {index + 1}",
                row.move(ENLARGED.topleft),
                partial(self._pick_shot, log, shot),
                look=Look.UNSEEN,
                focusable=False,
            )
            for index, (shot, row) in enumerate(log.visible(self._sight().log))
        ]
        for label, glyph, step, key, y in (
            ("Newer", "up", -1, pygame.K_UP, 68),
            ("Older", "down", 1, pygame.K_DOWN, 226),
        ):
            rect = Rect(_CLOSE.x - 8, ENLARGED.y + y, theme.TOUCH, 150)
            walk = partial(self._walk, log, step)
            controls.append(Control(label, rect, walk, keys=(key,), icon=glyph, repeats=True))
        return controls

    def _pick_bucket(self, chart: BeliefChart, bucket: int) -> None:
        chart.selected = self.curve.bucket = bucket

    def _pick_shot(self, log: AttemptLog, shot: Shot) -> None:
        log.selected = self.log.selected = shot

    def _walk(self, log: AttemptLog, step: int) -> None:
        """Choose the next shot up or down, and keep it in view."""
        shots = self._sight().log[::-1]
        if shots:
            row = shots.index(log.selected) + step if log.selected in shots else log.scroll
            row = min(max(row, 0), len(shots) - 1)
            log.scroll = min(max(log.scroll, row - log.rows + 1), row)
            self._pick_shot(log, shots[row])


def _corner(panel: Panel) -> Rect:
    return Rect(panel.rect.right - theme.TOUCH, panel.rect.y, theme.TOUCH, theme.TOUCH)
