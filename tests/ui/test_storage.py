"""Saves and replays, as the player meets them."""

import pygame
import pytest

from game.duel import files
from game.host import Slot
from game.ui.tour import SCREENS, play_out
from tests.driver import Driver


def test_continue_goes_on_exactly_even_from_the_middle_of_a_shot():
    game = Driver(seed=4)
    play_out(game.app, 2)
    game.key(pygame.K_SPACE)
    stored = dict(game.host.stored)
    game.settle()

    game.host.stored = stored
    again = Driver(game.host)
    again.tap("Continue")
    again.settle()
    assert files.save_text(again.app.match) == files.save_text(game.app.match)
    assert again.scene.aim.power == game.scene.aim.power


def test_a_new_match_leaves_the_save_alone_until_its_first_shot():
    game = Driver(seed=4)
    play_out(game.app, 2)
    saved = game.host.stored[Slot.MATCH]
    Driver(game.host, seed=9).send(pygame.QUIT)
    assert game.host.stored[Slot.MATCH] == saved


@pytest.mark.parametrize("slot", Slot)
def test_a_damaged_file_is_set_aside_with_a_message(slot):
    host = Driver().host
    host.stored[slot] = b'{"format": 1, "se'
    game = Driver(host, seed=1)
    assert "not valid JSON" in game.notices and f"{slot}-damaged" in game.notices
    game.tap("Fire", "Sound")
    assert host.stored[f"{slot}-damaged"] == b'{"format": 1, "se'


@pytest.mark.parametrize("failing", ["read", "set_aside"])
def test_a_save_that_cannot_be_read_or_moved_is_never_overwritten(failing):
    def fail(slot):
        raise OSError("the disk is unwell")

    host = Driver().host
    host.stored[Slot.MATCH] = b"precious"
    setattr(host, failing, fail)
    game = Driver(host, seed=1)
    play_out(game.app, 2)
    assert host.stored[Slot.MATCH] == b"precious"
    assert game.notices == "Playing without saving: the disk is unwell"


def test_a_bad_file_shows_a_message_and_leaves_the_match_alone():
    game = Driver(seed=4)
    play_out(game.app, 2)
    duel, before = game.scene, files.save_text(game.app.match)
    game.host.hand_over("holiday.png", b"\x89PNG\0")
    game.app.frame(0)
    assert "holiday.png could not be opened" in game.notices
    assert game.scene is duel and files.save_text(game.app.match) == before


def test_an_exported_match_plays_back_to_the_same_end():
    game = Driver()
    SCREENS["debrief"](game.app)
    match = game.app.match
    game.tap("Export replay", "Title screen", "Replays")
    game.tap(*game.host.exported)
    game.app.frame(0)
    game.settle(fps=2)
    theatre = game.scene.theatre
    assert theatre.score == match.score
    assert (theatre.stage.field.terrain.heights == match.field.terrain.heights).all()


def test_a_replay_pauses_changes_speed_and_scrubs():
    game = Driver()
    SCREENS["replay"](game.app)
    replay = game.scene
    game.wait(20, fps=10)
    slow = replay.position
    game.key(pygame.K_SPACE)
    game.wait(20, fps=10)
    assert replay.position == slow

    game.tap("1×", "2×", "Play or pause")
    game.wait(20, fps=10)
    assert replay.position > 4 * slow

    track = game.control("Replay").rect
    game.drag(track.center, track.midright)
    assert replay.theatre.score == game.app.match.score
    game.drag(track.center, track.midleft)
    game.key(pygame.K_RIGHT)
    assert replay.position == replay.theatre.score.rounds[0].fired == 1


def test_continue_survives_a_look_at_a_new_match_and_yields_to_a_new_choice():
    game = Driver(seed=4)
    play_out(game.app, 1)
    old = game.app.match
    game.tap("Pause", "Title screen", "New match", "Practice", "Skip", "Pause", "Title screen")
    game.key(pygame.K_SPACE)
    assert game.app.match is old
    game.tap("Pause", "Title screen", "Veteran")
    game.key(pygame.K_SPACE)
    assert game.app.match.record.opponent == "veteran"


def test_closing_the_window_in_the_settings_keeps_them():
    game = Driver(seed=4)
    play_out(game.app, 1)
    game.tap("Pause", "Settings", "Play Fair: fog hides the bot")
    game.send(pygame.QUIT)
    assert files.read_save(game.host.stored[Slot.MATCH]).conditions.play_fair


def test_the_debrief_outlasts_space_and_a_replay():
    game = Driver()
    SCREENS["debrief"](game.app)
    game.key(pygame.K_SPACE)
    game.tap("Watch replay", "Back")
    assert game.screen_name == "Debrief"
