"""Every policy as the opponent."""

import json

import numpy as np
import pytest

from ai import make_gunner
from ai.gunners.blind import Blind
from ai.policies import POLICIES

every_policy = pytest.mark.parametrize("name", [name for name in POLICIES if name != "random"])


def fire(gunner, shots):
    """As a match does it, with a new generator for every shot. Each wind has its own bucket."""
    buckets = []
    for shot in shots:
        gunner.rng = np.random.default_rng(shot)
        decision = gunner.aim(gunner.rng.integers(-1, 2, gunner.runs))
        if decision.draws is not None:
            assert np.isfinite(decision.draws).all()
            assert decision.draws[0, decision.bucket[0]] == decision.draws[0].max()
        gunner.learn(decision.bucket == 12 - 3 * decision.context, 0.1)
        buckets.append(decision.bucket.tolist())
    return buckets


def stored(gunner):
    text = json.dumps({k: v.tolist() for k, v in gunner.memory().items()}, allow_nan=False)
    return {name: np.array(values) for name, values in json.loads(text).items()}


@every_policy
def test_a_stored_memory_goes_on_exactly(name):
    gunner, resumed = (make_gunner(name, seed=seed, runs=1) for seed in (1, 2))
    fire(gunner, range(90))
    gunner.tune(**{key: (s.default + s.low) / 2 for key, s in gunner.SETTINGS.items()})
    fire(gunner, range(90, 120))
    resumed.tune(**gunner.settings)
    resumed.recall(stored(gunner))
    assert resumed.policy.settings == gunner.settings
    assert fire(resumed, range(120, 180)) == fire(gunner, range(120, 180))
    assert all((values == stored(gunner)[key]).all() for key, values in stored(resumed).items())


@every_policy
def test_an_impossible_memory_is_refused_and_changes_nothing(name):
    gunner = make_gunner(name, seed=1, runs=1)
    fire(gunner, range(30))
    good = stored(gunner)
    bad = [{key: np.full_like(good[key], value)} for key in good for value in (np.nan, -1e18)]
    bad += [{"hits": good["tried"] + 1}, {"pulls": good["pulls"] + 0.5}]
    bad += [{key: good[key] + 25} for key in ("total", "past_arms", "inverse") if key in good]
    for damage in bad:
        with pytest.raises(ValueError):
            gunner.recall(good | damage)
    assert all((values == good[key]).all() for key, values in stored(gunner).items())


@pytest.mark.parametrize("name", ["greedy", "ucb", "thompson", "linucb", "ab-test:trial=1"])
def test_it_learns_each_wind_and_shows_the_plain_tally(name):
    gunner = make_gunner(name, seed=1, runs=10)
    fire(gunner, range(400))
    assert (gunner.tried.sum(axis=0).argmax(axis=1) == [12, 9, 6]).all()
    alpha, beta = gunner.posterior()
    assert (alpha + beta - 2 == gunner.tried).all() and (beta[:, 1, 9] == 1).all()


def test_gunner_names_win_and_mistakes_get_a_suggestion():
    assert isinstance(make_gunner("random", runs=1), Blind)
    assert make_gunner("ucb:c=0.25", runs=1).policy.settings == {"c": 0.25}
    with pytest.raises(ValueError, match="unknown opponent 'linubc'; did you mean 'linucb'"):
        make_gunner("linubc")
