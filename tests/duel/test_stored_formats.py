"""Real files of each released format. They must open, whole, for ever: never regenerate them."""

from pathlib import Path

import pytest

from game.duel import files
from game.duel.preferences import Preferences
from game.duel.verify import verify

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_replay_format_1():
    text = (FIXTURES / "replay-1.json").read_text()
    record = files.read_replay(text.encode())
    verify(record)
    assert record.score(len(record.shots), len(record.grounds) - 1).over
    assert files.replay_text(record) == text


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("save-1*.json")), ids=lambda path: path.stem)
def test_save_format_1(path):
    match = files.read_save(path.read_bytes())
    assert files.save_text(match) == path.read_text()
    match.fire(50, 55)
    assert match.answer().thought.before.tried.sum() == match.bot_shots - 1


def test_settings_format_1():
    preferences = Preferences.read((FIXTURES / "settings-1.json").read_bytes())
    assert preferences.new_match(1).gunner.batch.settings["penalty"] == 2
    assert (preferences.opponent, preferences.speed, preferences.muted) == ("spotter", 1.5, True)
    assert (preferences.lessons_done, preferences.results) == (["greedy"], {"classic": [2, 1]})
    assert preferences.hidden_panels == ["Attempts"] and preferences.conditions.play_fair
