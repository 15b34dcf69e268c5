"""Real files, and real trouble with them."""

import errno
import os
import random
import subprocess
import sys
import time

import pygame
import pytest

from game.duel import files
from game.host import Slot
from game.host.desktop import DesktopHost
from game.ui.tour import play_out, press
from tests.driver import Driver

SAVER = """
from game.duel import files
from game.duel.match import Match
from game.host.folder import DataFolder

folder, match = DataFolder(), Match(1, "veteran")
texts = [files.save_text(match) for _ in range(8) if match.practise()]
folder.claim()
folder.write(folder.path / "match.json", texts[0])
print(flush=True)
while True:
    for text in texts:
        folder.write(folder.path / "match.json", text)
"""


@pytest.fixture
def saved(home):
    game = Driver(DesktopHost(), seed=1)
    play_out(game.app, 2)
    return game, (home / "match.json").read_bytes()


def test_the_save_opens_after_every_kill(home, long):
    rng = random.Random(1)
    for _ in range(200 if long else 12):
        with subprocess.Popen([sys.executable, "-c", SAVER], stdout=subprocess.PIPE) as saver:
            assert saver.stdout.readline()
            time.sleep(rng.uniform(0, 0.02))
            saver.kill()
        assert files.read_save((home / "match.json").read_bytes()).bot_shots > 0


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("mkdir", errno.EROFS)])
def test_a_full_or_read_only_disk_gets_a_message_and_loses_nothing(
    saved, home, monkeypatch, call, code
):
    def fail(*args):
        raise OSError(code, os.strerror(code))

    game, before = saved
    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        if call == "mkdir":
            patch.setattr("pathlib.Path.is_dir", lambda path: False)
        play_out(game.app, 2)
    assert game.notices.count(os.strerror(code)) == 1
    assert (home / "match.json").read_bytes() == before
    play_out(game.app, 1)
    assert files.read_save((home / "match.json").read_bytes()).bot_shots == game.app.match.bot_shots


def test_a_data_folder_that_cannot_exist_does_not_stop_play(home):
    home.write_text("a file")
    game = Driver(DesktopHost(), seed=1)
    play_out(game.app, 1)
    assert f"cannot write to {home}" in game.notices and home.read_text() == "a file"


def test_a_second_copy_plays_without_touching_the_first_one_s_save(saved, home):
    first, before = saved
    second = Driver(DesktopHost(), seed=2)
    play_out(second.app, 1)
    assert "another copy" in second.notices
    assert (home / "match.json").read_bytes() == before
    play_out(first.app, 1)
    assert not first.notices and (home / "match.json").read_bytes() != before


def test_each_damaged_save_is_kept(home):
    host = DesktopHost()
    for junk in ("one", "two"):
        (home / "match.json").write_text(junk)
        assert "kept as match-damaged" in Driver(host).notices
    assert sorted(path.read_text() for path in home.glob("match-damaged*")) == ["one", "two"]
    assert host.read(Slot.MATCH) is None


def test_exports_never_overwrite_and_open_from_the_list_or_by_a_drop(saved, home):
    game, _ = saved
    press(game.app, "Pause", "Export replay", "Export replay", "Title screen", "Replays")
    paths = list((home / "replays").iterdir())
    assert len(paths) == 2
    for open_it in (
        lambda: press(game.app, paths[0].stem),
        lambda: pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(paths[1]))),
    ):
        open_it()
        game.app.frame(0), game.app.frame(0)
        assert game.screen_name == "Replay"
        game.app.show_title()


def test_a_click_in_a_resized_window_lands_on_what_is_under_it():
    game = Driver(DesktopHost(), seed=1)
    pygame.display.set_mode((640, 560))
    x, y = game.control("Fire").rect.center
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=(x // 2, y // 2 + 100), button=1))
    game.app.frame(0)
    assert len(game.app.match.record.shots) == 1
