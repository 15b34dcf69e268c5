"""Random input for every screen. It needs only pygame, so it also runs in a browser."""

import random

import pygame

KEYS = [
    *(getattr(pygame, f"K_{name}") for name in "abcdgmnpst123"),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_LSHIFT),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_UNKNOWN),
    *[pygame.K_SPACE] * 6,
]
WINDOW = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN]


class Monkey:
    def __init__(self, app, seed):
        self.app, self.rng = app, random.Random(seed)

    def gesture(self):
        """A few events. Releases are sometimes lost, as they are in life."""
        rng, roll = self.rng, self.rng.random()
        if roll < 0.4:
            details = {"key": rng.choice(KEYS), "mod": rng.choice([0, 0, pygame.KMOD_LSHIFT])}
            events = [(pygame.KEYDOWN, details), (pygame.KEYUP, details)]
        elif roll < 0.86:
            start = self._point()
            end = start if rng.random() < 0.8 else self._point()
            button = {"button": rng.choice([1, 1, 1, 1, 3]), "touch": rng.random() < 0.5}
            events = [
                (pygame.MOUSEBUTTONDOWN, {"pos": start, **button}),
                (pygame.MOUSEMOTION, {"pos": end}),
                (pygame.MOUSEBUTTONUP, {"pos": end, **button}),
            ]
        else:
            pad = {"button": rng.randrange(16)}
            events = rng.choice(
                [
                    [(pygame.MOUSEWHEEL, {"y": rng.randint(-3, 3)})],
                    [(rng.choice(WINDOW), {})],
                    [(pygame.FINGERDOWN, {"x": rng.random(), "y": rng.random()})],
                    [
                        (
                            pygame.WINDOWRESIZED,
                            {"x": rng.randint(1, 2000), "y": rng.randint(1, 1200)},
                        )
                    ],
                    [(pygame.JOYBUTTONDOWN, pad), (pygame.JOYBUTTONUP, pad)],
                    [
                        (
                            pygame.JOYAXISMOTION,
                            {"axis": rng.randrange(4), "value": rng.uniform(-1, 1)},
                        )
                    ],
                ]
            )
        return [pygame.Event(*event) for event in events[: len(events) - (rng.random() < 0.03)]]

    def _point(self):
        controls = [control for control in self.app.scene.controls() if control.label != "Quit"]
        if self.rng.random() < 0.25:
            return self.rng.randint(-50, 1330), self.rng.randint(-50, 770)
        rect = self.rng.choice(controls).rect
        return self.rng.randrange(rect.left, rect.right), self.rng.randrange(rect.top, rect.bottom)
