"""One contract for every screen."""

from itertools import combinations

import pygame
import pytest

from ai.gunners import GUNNERS
from ai.lab import TESTBEDS
from ai.policies import POLICIES
from game.duel import files
from game.ui.kit import theme, write
from game.ui.layout import SCREEN
from game.ui.tour import SCREENS, play_out
from tests.driver import Driver


@pytest.fixture
def written(monkeypatch):
    """Each line of text must be big enough, in the font, whole, and inside what it is put on."""
    lines, real = [], write.line

    def line(target, words, style=theme.SMALL, *args, **kwargs):
        rect = real(target, words, style, *args, **kwargs)
        assert style.size >= 14
        assert None not in theme.font(style).metrics(words or " "), f"no glyph in {words!r}"
        assert not words.endswith("…") or words.endswith(" be…"), f"{words!r} is cut short"
        assert target.get_rect().contains(rect.inflate(0, -style.size // 2)), (
            f"{words!r} is clipped"
        )
        lines.append((target, words, rect.inflate(0, -style.size // 2)))
        return rect

    monkeypatch.setattr(write, "line", line)
    return lines


@pytest.fixture(params=SCREENS)
def game(request, written):
    game = Driver()
    SCREENS[request.param](game.app)
    game.wait(3, fps=20)
    written.clear()
    game.app.draw()
    return game


def test_targets_are_big_enough_and_on_screen(game):
    for control in game.scene.controls():
        assert min(control.rect.size) >= theme.TOUCH, control.label
        assert SCREEN.contains(control.rect), control.label


def test_tab_reaches_every_control(game):
    reached = []
    for _ in game.labels:
        game.key(pygame.K_TAB)
        reached.append(game.scene.hands.focus)
    stops = [c for c in game.scene.controls() if c.enabled and c.focusable]
    assert stops and all(control.rect in reached for control in stops)


def test_escape_leads_back_to_a_place_with_a_way_out(game):
    for _ in range(4):
        if game.screen_name not in ("Title", "Pause"):
            game.key(pygame.K_ESCAPE)
    assert game.screen_name in ("Title", "Pause")


@pytest.mark.parametrize("opponent", GUNNERS | POLICIES)
def test_panels_and_settings_explain_every_opponent_without_overlap(opponent, written):
    game = Driver(seed=2, opponent=opponent)
    game.app.preferences.true_chances = True
    game.tap("Practice", "Skip")
    play_out(game.app, 1)
    for label in ("Enlarge Belief", "Enlarge Knowledge Surface", "Enlarge Attempts"):
        game.scene.theatre.sight = game.scene.theatre.sight.facing(0)
        game.wait(0.1)
        written.clear()
        game.tap(label)
        panels = {
            (target, words, tuple(rect))
            for target, words, rect in written
            if target.size != SCREEN.size
        }
        assert len(panels) > 10
        for (first, one, a), (second, other, b) in combinations(panels, 2):
            assert first is not second or not pygame.Rect(a).colliderect(b), (one, other)
    game.tap("Pause", "Settings")
    rects = [control.rect for control in game.scene.controls()]
    assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


@pytest.mark.parametrize("testbed", TESTBEDS)
def test_every_policy_races_on_every_testbed(testbed, written):
    game = Driver()
    game.tap("Lab", testbed)
    seated = set()
    for _ in range(len(POLICIES) + 2):
        game.tap("Next rival 1")
        game.wait(0.2)
        assert game.scene.race.steps > 0
        seated.add(game.scene.race.rivals[0].name)
    assert seated == set(POLICIES)


@pytest.mark.parametrize("opponent", GUNNERS | POLICIES)
def test_every_notch_of_every_slider_is_a_setting_that_plays_and_saves(opponent):
    game = Driver(seed=1, opponent=opponent)
    game.tap("Pause", "Settings")
    match = game.app.match
    for slider in game.scene.controls()[: len(match.gunner.batch.settings)]:
        for notch in range(slider.count):
            slider.pick(notch)
            match.practise()
    loaded = files.read_save(files.save_text(match).encode())
    assert loaded.gunner.batch.settings == match.gunner.batch.settings
