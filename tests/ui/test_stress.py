"""The monkey and the soak. `--long` runs them at full length."""

import gc
import sys

import pygame

from game.duel import files
from game.host import Slot
from game.host.desktop import DesktopHost
from game.ui.scenes.duel import Duel
from game.ui.tour import SCREENS, play_out, press
from tests.driver import Driver
from tests.monkey import Monkey


def test_a_monkey_breaks_nothing_and_no_turn_sticks(long):
    game = Driver(DesktopHost())
    app, monkey = game.app, Monkey(game.app, seed=1)
    visited, share = set(), (100_000 if long else 4000) // len(SCREENS) // (10 if long else 1)
    for reach in list(SCREENS.values()) * (10 if long else 1):
        app.preferences.hidden_panels.clear()
        reach(app)
        sent = 0
        while sent < share:
            for event in monkey.gesture():
                if event.type == pygame.WINDOWRESIZED:
                    pygame.display.set_mode((event.x, event.y) if sent % 3 == 0 else (1280, 720))
                pygame.event.post(event)
                sent += 1
            app.frame(monkey.rng.choice([0, 0.016, 0.1, 0.1]))
            visited.add(game.screen_name)
        if isinstance(game.scene, Duel):
            game.scene.hands.let_go()
            game.settle()
            assert {"Fire", "Next round", "Debrief"} & set(game.labels)
    assert len(visited) == 10
    files.read_save(game.host.read(Slot.MATCH))


def test_a_soak_keeps_memory_and_saves_bounded(long):
    game = Driver(seed=1)
    shots, samples = 0, []
    while shots < (10_000 if long else 1500):
        for _ in range(5):
            press(game.app, "Practice", "Skip")
        while game.screen_name == "Duel":
            play_out(game.app, 1)
            game.app.frame(0.1)
        shots += game.app.match.bot_shots + sum(
            not shot.thought for shot in game.app.match.record.shots
        )
        assert len(game.host.stored[Slot.MATCH]) < 200_000
        press(game.app, "Rematch")
        gc.collect()
        samples.append(sys.getallocatedblocks())
    settled = samples[len(samples) // 2 :]
    assert max(settled) < 1.03 * min(settled)
