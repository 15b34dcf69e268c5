"""Works the game as a person does: by events, one frame at a time."""

import pygame

from game.duel.match import Match
from game.duel.rookie import Rookie
from game.host.offscreen import OffscreenHost
from game.options import PlayOptions
from game.ui.app import App


class Driver:
    def __init__(self, host=None, **options):
        self.host = host or OffscreenHost()
        self.app = App(self.host, PlayOptions(**options))

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen_name(self):
        return type(self.scene).__name__

    @property
    def labels(self):
        return [control.label for control in self.scene.controls() if control.enabled]

    @property
    def notices(self):
        return " ".join(self.app.notices.waiting)

    def pixels(self):
        return self.host.screen.get_buffer().raw

    def send(self, kind, **details):
        self.host.pending.append(pygame.Event(kind, **details))
        self.app.frame(0)

    def key(self, key, mod=0, hold=0.0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.wait(hold)
        self.send(pygame.KEYUP, key=key, mod=mod)

    def drag(self, start, end, hold=0.0, touch=False):
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=touch)
        self.wait(hold)
        self.send(pygame.MOUSEMOTION, pos=end, touch=touch)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=touch)

    def control(self, label):
        return next(control for control in self.scene.controls() if control.label == label)

    def tap(self, *labels, hold=0.0):
        for label in labels:
            centre = self.control(label).rect.center
            self.drag(centre, centre, hold, touch=True)

    def wait(self, seconds, fps=60):
        for _ in range(round(seconds * fps)):
            self.app.update(1 / fps)

    def settle(self, fps=20):
        """Wait out the animation, and return how long it took."""
        frames = 0
        while self.scene.timeline.busy:
            self.app.update(1 / fps)
            frames += 1
            assert frames < 600 * fps, "the turn is stuck"
        self.app.draw()
        return frames / fps


def advance(match, rookie):
    """Make the next move of a match, whoever's it is."""
    if match.score.round_is_due:
        match.next_round()
    elif match.standing.turn:
        rookie.hear(match.answer())
    else:
        match.drive(rookie.dodge())
        rookie.hear(match.fire(*rookie.aim(match)))


def played(seed=1, opponent="classic", moves=1000, practice=0):
    match, rookie = Match(seed, opponent), Rookie(seed)
    for _ in range(practice):
        match.practise()
    while moves and not match.score.over:
        advance(match, rookie)
        moves -= 1
    return match
