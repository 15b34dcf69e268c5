"""The attempt log: each of the bot's shots in plain words, newest first."""

from collections.abc import Sequence

from pygame import Rect, Surface

from ai.gunners.grid import CENTRES, CONTEXTS
from game.duel import words
from game.duel.shot import Shot
from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon
from game.ui.panels.panel import Panel
from game.ui.panels.sight import Sight


def describe(shot: Shot) -> tuple[str, str, str]:
    """What the bot did, what came of it, and how its confidence in that power moved."""
    assert shot.thought
    thought, cell = shot.thought, (shot.context, shot.thought.bucket)
    old, new = words.percent(thought.before.mean[cell]), words.percent(thought.after.mean[cell])
    moved = f"still {old}" if old == new else f"{old} → {new}"
    return (
        f"{'Exploited' if thought.exploited else 'Explored'} power {CENTRES[thought.bucket]:.0f}",
        "Hit" if shot.hit else words.call(shot),
        f"Confidence {moved} in {CONTEXTS[shot.context]}",
    )


class AttemptLog(Panel):
    title = "Attempts"

    def __init__(self, rect: Rect) -> None:
        super().__init__(rect)
        self.first_row = (
            Rect(8, 64, rect.w - 88, 62) if self.large else Rect(6, 36, rect.w - 18, 38)
        )
        self.rows = 5 if self.large else 4
        self.scroll = 0  # how many newer shots are out of view
        self.selected: Shot | None = None

    def visible(self, log: Sequence[Shot]) -> list[tuple[Shot, Rect]]:
        """The shots in view, each with its row on the panel."""
        shots = log[::-1][self.scroll : self.scroll + self.rows]
        return [
            (shot, self.first_row.move(0, i * self.first_row.h)) for i, shot in enumerate(shots)
        ]

    def scroll_by(self, rows: int, log: Sequence[Shot]) -> None:
        self.scroll = max(0, min(self.scroll + rows, len(log) - self.rows))

    def depends_on(self, sight: Sight) -> Sequence[object]:
        return len(sight.log), sight.log[-1:], self.scroll, self.selected

    def paint(self, picture: Surface, sight: Sight) -> None:
        hits = sum(shot.hit for shot in sight.log)
        tally = f"{words.count(hits, 'hit')} in {len(sight.log)}"
        hint = ".  Choose a shot to see, below, what the bot believed as it fired."
        self.heading(picture, tally + hint * self.large if sight.log else "")
        if not sight.log:
            empty = f"{sight.who.name[:20]} knows no physics. "
            empty += "Its shots will be listed here, with what each one taught it."
            box = Rect(0, 0, 300, 60).move_to(center=picture.get_rect().center)
            write.paragraph(picture, empty, box, theme.SMALL, theme.MUTED, anchor="midtop")
        for index, (shot, row) in enumerate(self.visible(sight.log)):
            if shot is self.selected:
                paint.card(picture, row, theme.RAISED, 8)
            elif index:
                picture.fill(theme.RAISED, (row.x + 8, row.y, row.w - 12, 1))
            self._paint_row(picture, shot, row)
        if len(sight.log) > self.rows:
            track = Rect(
                self.first_row.right + 3, self.first_row.y, 4, self.rows * self.first_row.h - 4
            )
            thumb = track.move_to(height=max(12, track.h * self.rows // len(sight.log)))
            thumb.y += (track.h - thumb.h) * self.scroll // (len(sight.log) - self.rows)
            paint.card(picture, thumb, theme.LINE, 2)

    def _paint_row(self, picture: Surface, shot: Shot, row: Rect) -> None:
        assert shot.thought
        action, outcome, moved = describe(shot)
        if self.large:
            action += f", fired as {shot.power:.1f}{' in practice' * shot.practice}"
        bold, plain = (theme.LABEL, theme.BODY) if self.large else (theme.SMALL_BOLD, theme.SMALL)
        upper, lower = row.centery - bold.size * 0.6, row.centery + bold.size * 0.6
        indent = row.x + 3 * bold.size
        write.line(
            picture,
            str(shot.thought.number),
            plain,
            theme.MUTED,
            center=(row.x + 1.4 * bold.size, row.centery),
        )
        write.line(picture, action, bold, midleft=(indent, upper))
        write.line(picture, moved, plain, theme.MUTED, midleft=(indent, lower))
        colour = theme.GREEN if shot.hit else theme.MUTED
        said = write.line(picture, outcome, bold, colour, midright=(row.right - 8, upper))
        mark = icon("tick" if shot.hit else "cross", bold.size, colour)
        paint.stamp(picture, mark, (said.x - 11, upper))
