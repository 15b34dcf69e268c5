import copy
import json
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.gunners import GUNNERS
from ai.policies import POLICIES
from game.duel import files
from game.duel.match import Match
from game.duel.preferences import Preferences
from game.duel.rookie import Rookie
from game.duel.verify import verify
from tests.driver import advance, played

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVE = (FIXTURES / "save-1.json").read_bytes()
SETTINGS = (FIXTURES / "settings-1.json").read_bytes()


def changed(data, path, value):
    document = node = json.loads(data)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return json.dumps(document).encode()


@pytest.mark.parametrize("opponent", GUNNERS | POLICIES)
@settings(max_examples=3)
@given(seed=st.integers(0, 2**32 - 1), stop=st.integers(1, 40))
def test_save_then_load_continues_exactly(opponent, seed, stop):
    match, rookie = played(seed, opponent, moves=stop, practice=seed % 3), Rookie(seed)
    loaded, twin = files.read_save(files.save_text(match).encode()), copy.deepcopy(rookie)
    for _ in range(12):
        if not match.score.over:
            advance(match, rookie), advance(loaded, twin)
    assert files.save_text(loaded) == files.save_text(match)
    assert (loaded.field.terrain.heights == match.field.terrain.heights).all()
    assert loaded.score == match.score


def test_tuning_and_a_reset_survive_a_save():
    match = played(1, "classic:penalty=3", moves=6)
    match.gunner.reset()
    match.practise()
    loaded = files.read_save(files.save_text(match).encode())
    assert loaded.gunner.batch.settings["penalty"] == 3
    assert loaded.record.shots[-1].thought.before.tried.sum() == 0


@pytest.mark.parametrize("opponent", ["classic", "spotter", "veteran"])
def test_a_replay_is_small_keeps_the_beliefs_and_verifies(opponent):
    record = played(2, opponent).record
    text = files.replay_text(record)
    read = files.read_replay(text.encode())
    verify(read)
    assert len(text) < 80_000
    for old, new in zip(record.shots, read.shots, strict=True):
        assert (old.impact, old.damage) == (new.impact, new.damage)
        if old.thought:
            assert new.thought.after.mean == pytest.approx(old.thought.after.mean, abs=1e-4)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("power", 99, "lands at"),
        ("damage", [0, 99], "damage"),
        ("miss", 0.9, "call"),
        ("tanks", [700, 970], "zone"),
        ("flight_time", 9, "flies for"),
    ],
)
def test_verify_names_a_shot_that_was_tampered_with(key, value, cause):
    data = files.replay_text(played(3, moves=3).record).encode()
    with pytest.raises(ValueError, match=f"shot 3 .*{cause}"):
        verify(files.read_replay(changed(data, ["shots", 2, key], value)))


RESAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "1.0 for 1": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs, sorted": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_file_that_an_editor_saved_again_opens_the_same(resave):
    assert files.save_text(files.read_save(resave(SAVE.decode()))) == files.save_text(
        files.read_save(SAVE)
    )
    assert Preferences.read(resave(SETTINGS.decode())) == Preferences.read(SETTINGS)


def test_the_longest_match_fits_the_limit_however_it_is_indented():
    match = Match(1, "veteran")
    shots = [match.practise() for _ in range(files.MAX_SHOTS)]
    match.record.shots = shots  # more shots with beliefs than any real match can hold
    assert len(files.save_text(match)) < files.MAX_BYTES / 2
    real = played(1, "veteran", practice=200)
    assert (
        files.read_save(json.dumps(json.loads(files.save_text(real)), indent=4).encode()).score
        == real.score
    )


BAD = {
    "empty": (b" \n", "empty"),
    "cut": (SAVE[:5000], "not valid JSON"),
    "binary": (b"\x89PNG\r\n\x1a\n\xff", "not valid JSON"),
    "a list": (b"[1]", "must be an object"),
    "nested": (b"[" * 500_000, "nested too deeply"),
    "oversized": (b" " * files.MAX_BYTES + b"{}", "larger than"),
    "newer": (changed(SAVE, ["format"], 2), "newer release"),
    "NaN": (changed(SAVE, ["shots", 0, "power"], float("nan")), r"shots\[0\].power"),
    "huge": (changed(SAVE, ["shots", 0, "wind"], 10**400), r"shots\[0\].wind"),
    "text": (changed(SAVE, ["seed"], "7"), "seed must be a whole number"),
    "no ground": (changed(SAVE, ["grounds"], []), "one ground for each round"),
    "too many": (changed(SAVE, ["shots"], [{}] * 9999), "more than"),
    "escape codes": (changed(SAVE, ["opponent"], "\x1b[2J"), "printable"),
    "out of turn": (changed(SAVE, ["shots", -1, "round"], 4), "out of turn"),
}


@pytest.mark.parametrize(("data", "cause"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    for read in (files.read_replay, files.read_save):
        with pytest.raises(ValueError, match=cause):
            read(data)


def test_a_stored_file_never_runs_code(tmp_path):
    (tmp_path / "trap.py").write_text("raise SystemExit('ran')")
    name = "trap.py:Agent"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        assert files.read_replay(changed(SAVE, ["opponent"], name)).opponent == name
        with pytest.raises(ValueError, match="Python file"):
            files.read_save(changed(SAVE, ["opponent"], name))
        with pytest.raises(ValueError, match="opponent"):
            Preferences.read(changed(SETTINGS, ["opponent"], name))


def test_a_replay_keeps_a_users_folders_private():
    record = played(moves=2).record
    record.opponent = "/home/someone/course/my.py:Agent"
    assert json.loads(files.replay_text(record))["opponent"] == "my.py:Agent"


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def mutated(draw, data):
    node, path = json.loads(data), []
    while isinstance(node, dict | list) and node and (not path or draw(st.integers(0, 5))):
        path.append(
            draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        )
        node = node[path[-1]]
    return changed(data, path, draw(JUNK))


@settings(max_examples=400)
@given(mutated(SAVE))
def test_a_mutated_save_is_refused_in_one_line_or_plays_on(data):
    try:
        match = files.read_save(data)
    except ValueError as fault:
        assert "\n" not in str(fault) and len(str(fault)) < 300
        return
    with suppress(ValueError):
        verify(match.record)
    rookie = Rookie(1)
    for _ in range(3):
        if not match.score.over:
            advance(match, rookie)
    assert np.isfinite(match.gunner.belief().mean).all()
    files.read_save(files.save_text(match).encode())


@settings(max_examples=200)
@given(mutated(SETTINGS))
def test_mutated_settings_are_refused_or_start_a_match(data):
    try:
        preferences = Preferences.read(data)
    except ValueError:
        return
    assert Preferences.read(preferences.text().encode()) == preferences
    preferences.new_match(1).practise()
