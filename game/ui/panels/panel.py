"""A chart on an opaque picture of its own, repainted only when what it shows has changed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import Rect, Surface

from ai.gunners.grid import BUCKETS, CENTRES
from game.ui.kit import paint, theme, write
from game.ui.panels.sight import Sight


class Panel(ABC):
    title: str

    def __init__(self, rect: Rect) -> None:
        self.rect = rect
        self.large = rect.h > 300
        self._frame, self._picture = Surface(rect.size).convert(), Surface(rect.size).convert()
        self._framed: Sequence[object] = ()
        self._shown: Sequence[object] = ()

    @abstractmethod
    def depends_on(self, sight: Sight) -> Sequence[object]:
        """Everything that `paint` reads. Arrays are compared by identity."""

    @abstractmethod
    def paint(self, picture: Surface, sight: Sight) -> None: ...

    def paint_frame(self, picture: Surface, sight: Sight) -> None:  # noqa: B027
        """Heading, axes and legend: what changes only with the opponent, wind or overlay."""

    def draw(self, screen: Surface, sight: Sight) -> None:
        framing = sight.who, sight.context, sight.truth is None
        if framing != self._framed:
            self._framed, self._shown = framing, ()
            self._frame.fill(theme.PANEL)
            self.paint_frame(self._frame, sight)
        state = [id(part) if hasattr(part, "shape") else part for part in self.depends_on(sight)]
        if state != self._shown:
            self._shown, self._sight = state, sight  # holding the sight keeps those ids unique
            self._picture.blit(self._frame)
            self.paint(self._picture, sight)
        paint.card(screen, self.rect, theme.PANEL, face=self._picture)

    def heading(self, picture: Surface, note: str = "", title: str = "") -> None:
        style, small, y = (
            (theme.LARGE, theme.BODY, 28) if self.large else (theme.LABEL, theme.SMALL, 20)
        )
        end = write.line(picture, title or self.title, style, midleft=(14, y))
        note = write.shortened(note, small, picture.width - end.right - 84)
        write.line(picture, note, small, theme.MUTED, midleft=(end.right + 10, y + 1))


def bucket_columns(plot: Rect) -> list[int]:
    """The middle of each bucket's column."""
    return [round(plot.x + (bucket + 0.5) * plot.w / BUCKETS) for bucket in range(BUCKETS)]


def power_axis(picture: Surface, plot: Rect, every: int) -> None:
    y = plot.bottom + 13
    write.line(picture, "power", colour=theme.MUTED, midleft=(14, y))
    for x, power in list(zip(bucket_columns(plot), CENTRES, strict=True))[every - 1 :: every]:
        write.line(picture, f"{power:.0f}", colour=theme.MUTED, center=(x, y))


def share_axis(picture: Surface, plot: Rect, top: float = 1.0) -> None:
    for share in (0, 0.5, 1):
        y = round(plot.bottom - share * plot.h)
        picture.fill(theme.RAISED, (plot.x, y, plot.w, 1))
        at = plot.x - 4, y - 3 * (share == 0)
        write.line(picture, f"{share * top:.0%}", colour=theme.MUTED, midright=at)


def legend(picture: Surface, x: int, y: int, entries: Sequence[tuple[Surface, str]]) -> None:
    for mark, words in entries:
        paint.stamp(picture, mark, (x + mark.width / 2, y))
        end = write.line(picture, words, colour=theme.MUTED, midleft=(x + mark.width + 5, y))
        x = end.right + 11
