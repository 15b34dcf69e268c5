import zlib

import pygame
import pytest

from game.duel.match import Conditions, Match
from game.ui.battle.weather import FOG_LINE
from game.ui.layout import FIELD
from game.ui.tour import play_out
from game.world.tanks import BOT
from tests.driver import Driver


def until_the_call(enemy_x, angle, power, fair=True):
    """Every frame and sound from before the shot until the call, and the shot."""
    game = Driver()
    game.app.preferences.true_chances = game.app.preferences.ghost_arcs = True
    match = Match(5, "classic", Conditions(shifting_wind=False, play_fair=fair))
    match.field.x[BOT] = enemy_x
    game.app.play(match)
    game.scene.aim.set(angle, power)
    heard, seen = [], []
    game.app.speaker.cue = lambda cue: heard.append((len(seen), cue))
    game.app.frame(0)
    seen.append(zlib.crc32(game.pixels()))
    game.key(pygame.K_SPACE)
    while not game.scene.theatre.calls:
        seen.append(zlib.crc32(game.pixels()))
        game.app.frame(1 / 60)
    return (seen, [sound for sound in heard if sound[0] < len(seen)]), match.record.shots[0]


@pytest.mark.parametrize(("angle", "power"), [(50, 52), (30, 75), (75, 100), (60, 20), (25, 100)])
def test_frames_and_sounds_are_the_same_wherever_the_enemy_stands(angle, power):
    near, far = (until_the_call(x, angle, power)[0] for x in (800, 1080))
    assert len(near[0]) > 30 and near == far


def test_a_direct_hit_looks_and_sounds_like_a_miss_until_the_call():
    missed, miss = until_the_call(800, 50, 55)
    struck, hit = until_the_call(miss.impact[0], 50, 55)
    assert hit.hit and not miss.hit and hit.flight_time < miss.flight_time
    assert struck == missed


def test_without_fog_the_comparison_does_see_a_difference():
    assert until_the_call(800, 50, 52, fair=False)[0] != until_the_call(1080, 50, 52, fair=False)[0]


@pytest.mark.parametrize("taps", [(), ("Enlarge Belief",)])
def test_after_the_call_no_crater_or_tank_shows_through(taps):
    game = Driver(seed=5, play_fair=True)
    play_out(game.app, 3)
    game.tap(*taps)
    game.wait(5)
    fog = game.host.screen.subsurface(FIELD.clip(FIELD.move(FOG_LINE, 0)))
    game.app.draw()
    before = pygame.image.tobytes(fog, "RGB")
    stage = game.scene.theatre.stage
    stage.field.terrain.heights[0, FOG_LINE:] = 0
    stage.set_field(stage.field)
    stage.move_tanks((stage.foot(0)[0], 810))
    game.app.draw()
    assert pygame.image.tobytes(fog, "RGB") == before


def test_the_overlays_are_off_and_the_round_s_end_lifts_the_fog():
    game = Driver(seed=5, opponent="veteran", play_fair=True)
    game.app.preferences.true_chances = True
    game.wait(0.1)
    assert game.scene.theatre.sight.truth is None
    assert not {"Truth", "Ghosts", "Practice"} & set(game.labels)
    while not game.app.match.standing.over:
        assert game.scene.theatre.stage.fog == 1
        play_out(game.app, 1)
    assert game.scene.theatre.stage.fog == 0
    game.tap("Next round")
    assert game.scene.theatre.stage.fog == 1
