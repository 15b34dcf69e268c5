"""The real command in a real window, with real keys and clicks."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.duel import files

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("Xvfb") and shutil.which("xdotool"))),
    reason="needs Xvfb and xdotool",
)


@pytest.fixture
def display(monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.delenv("SDL_VIDEODRIVER")
        yield
        server.terminate()


def keep_doing(words, until):
    deadline = time.monotonic() + 60
    while not until():
        assert time.monotonic() < deadline
        subprocess.run(["xdotool", *words.split(), "sleep", "0.2"], check=True)


def test_a_click_fires_and_space_plays_on(display, home):
    def shots():
        save = home / "match.json"
        return len(files.read_save(save.read_bytes()).record.shots) if save.exists() else 0

    with subprocess.Popen([sys.executable, "-m", "game", "--seed", "7"]) as game:
        try:
            keep_doing("mousemove 870 484 click 1", until=shots)  # clear of any menu's buttons
            keep_doing("key space", until=lambda: shots() >= 4)
        finally:
            game.kill()
