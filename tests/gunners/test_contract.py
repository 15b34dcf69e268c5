"""What holds for every gunner, whatever it is told."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai import make_gunner
from ai.beta import PRIOR
from ai.gunners.grid import CENTRES

NAMES = ["random", "textbook", "classic", "spotter", "veteran"]
each_gunner = pytest.mark.parametrize("name", NAMES)
seeded = settings(derandomize=True, deadline=None, max_examples=25, database=None)

misses = st.floats(-1, 1) | st.floats(allow_nan=False, allow_infinity=False)
calls = st.lists(st.tuples(st.floats(-1, 1), st.booleans(), misses), min_size=1, max_size=30)


def any_gunner(name, data):
    table = make_gunner(name).batch.SETTINGS
    chosen = {key: data.draw(st.floats(s.low, s.high), label=key) for key, s in table.items()}
    return make_gunner(name, seed=1, **chosen)


def fire_and_check(gunner, wind, hit, miss):
    shot = gunner.aim(wind)
    gunner.learn(hit, miss)
    assert 5 <= shot.power <= 100 and abs(shot.power - CENTRES[shot.bucket]) <= 2.5
    assert shot.bucket == shot.draws.argmax() and ((shot.draws >= 0) & (shot.draws <= 1)).all()
    for table in (gunner.alpha, gunner.beta):
        assert table.shape == (3, 20) and np.isfinite(table).all() and (table > 0).all()


@each_gunner
@seeded
@given(calls=calls, data=st.data())
def test_any_calls_under_any_settings_leave_a_sound_state(name, calls, data):
    gunner = any_gunner(name, data)
    for call in calls:
        fire_and_check(gunner, *call)
        gunner.batch.recall(gunner.batch.memory())
    if name != "veteran":  # its Beta is a summary of a model, not a count
        assert min(gunner.alpha.min(), gunner.beta.min()) >= PRIOR


@each_gunner
@seeded
@given(before=calls, after=calls)
def test_a_recalled_memory_continues_exactly(name, before, after):
    original, restored = make_gunner(name, seed=1), make_gunner(name, seed=2)
    for wind, hit, miss in before:
        original.aim(wind)
        original.learn(hit, miss)
    restored.batch.recall(original.batch.memory())
    original.batch.rng, restored.batch.rng = np.random.default_rng(3), np.random.default_rng(3)
    for wind, hit, miss in after:
        restored.belief()  # reading a belief must change nothing
        assert original.aim(wind).power == restored.aim(wind).power
        original.learn(hit, miss)
        restored.learn(hit, miss)
    assert (original.alpha == restored.alpha).all() and (original.beta == restored.beta).all()


@each_gunner
@seeded
@given(calls=calls, seed=st.integers(0, 10**6), extremes=st.booleans(), data=st.data())
def test_any_memory_that_recall_accepts_is_safe(name, calls, seed, extremes, data):
    gunner, rng = any_gunner(name, data), np.random.default_rng(seed)
    memory = gunner.batch.memory()
    for key, bounds in gunner.batch.MEMORY.items():
        shape = memory[key].shape
        memory[key] = rng.choice(bounds, shape) if extremes else rng.uniform(*bounds, shape)
    gunner.batch.recall(memory)
    for call in calls:
        fire_and_check(gunner, *call)


@each_gunner
@pytest.mark.parametrize("value", [np.nan, np.inf, -1e6])
def test_an_impossible_memory_is_refused_and_changes_nothing(name, value):
    gunner = make_gunner(name, runs=1)
    for key, kept in gunner.memory().items():
        with pytest.raises(ValueError, match=key):
            gunner.recall(gunner.memory() | {key: np.full_like(kept, value)})
        assert (gunner.memory()[key] == kept).all()


@each_gunner
def test_reset_forgets_everything(name):
    gunner = make_gunner(name, seed=1, runs=2)
    fresh = gunner.memory()
    gunner.aim(0.5)
    gunner.learn([True, False], [0.01, 0.9])
    gunner.reset()
    assert all((gunner.memory()[key] == fresh[key]).all() for key in fresh)


@each_gunner
def test_runs_of_a_batch_do_not_hear_each_other(name):
    memories = []
    for other_call in ((True, 0.0), (False, -0.7)):
        gunner = make_gunner(name, seed=1, runs=2)
        gunner.aim(0.0)
        gunner.learn(*zip((False, 0.2), other_call, strict=True))
        memories.append(gunner.memory())
    assert all((memories[0][key][0] == memories[1][key][0]).all() for key in memories[0])


@each_gunner
def test_bad_input_is_refused(name):
    gunner = make_gunner(name)
    with pytest.raises(ValueError, match="aim"):
        gunner.learn(True, 0.0)
    for wind in (1.5, np.nan, [0, 0]):
        with pytest.raises(ValueError, match="wind"):
            gunner.aim(wind)
    gunner.aim(0)
    for hit, miss in ((0.5, 0.0), (False, np.nan), (False, np.inf)):
        with pytest.raises(ValueError, match="must be"):
            gunner.learn(hit, miss)
    assert not gunner.belief().tried.any()
