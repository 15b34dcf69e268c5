"""Messages that appear over any screen, one at a time, and go by themselves."""

from collections import deque

from pygame import Rect, Surface

from game.ui.kit import paint, theme, write
from game.ui.layout import FIELD

_WIDTH = 900


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque(maxlen=4)
        self._age = 0.0

    def add(self, message: str) -> None:
        message = "".join(filter(str.isprintable, message[:400]))
        if message not in self.waiting:
            self.waiting.append(message)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._age += seconds
            if self._age > 2.5 + len(self.waiting[0]) / 20:  # time to read it
                self.waiting.popleft()
                self._age = 0.0

    def draw(self, screen: Surface) -> None:
        if not self.waiting:
            return
        lines = write.wrapped(self.waiting[0], theme.BODY, _WIDTH)
        width = max(theme.font(theme.BODY).size(line)[0] for line in lines)
        box = Rect(0, 0, width, len(lines) * write.line_height(theme.BODY))
        box.midtop = FIELD.centerx, FIELD.top + 20
        plate = box.inflate(44, 24).move(0, -2)
        paint.card(screen, plate, theme.NIGHT, 12)
        paint.outline(screen, plate, theme.YELLOW)
        write.paragraph(screen, self.waiting[0], box.move_to(w=_WIDTH), theme.BODY, theme.INK)
