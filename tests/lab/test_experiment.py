"""The experiment keeps honest books, and gives every rival the same problems."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.lab import TESTBEDS, Experiment, Trial, bernoulli
from ai.lab.trial import BATCH_RUNS
from ai.policies import POLICIES


@pytest.mark.parametrize("testbed", TESTBEDS)
def test_every_policy_meets_the_same_problems_on_every_testbed(testbed):
    rivals = [Experiment(name, testbed, 3, seed=1) for name in (*POLICIES, "ucb:per_context=1")]
    for rival in rivals:
        rival.step(30)
        view = rival.view(len(rival.testbed.contexts) - 1)
        assert view.estimate.shape == view.pulls.shape == (3, len(rival.testbed.arms))
        assert np.isfinite([view.estimate, view.uncertainty]).all()
        assert (rival.means == rivals[0].means).all()
        assert (rival.pulls.sum(axis=2) == rivals[0].pulls.sum(axis=2)).all()


def test_rivals_share_their_luck():
    one, other = (Experiment(p, bernoulli([0.5, 0.5]), 20, seed=1) for p in ("random", "thompson"))
    one.step(50)
    other.step(50)
    assert (one.reward == other.reward).all()


@given(
    st.sampled_from(list(POLICIES)),
    st.lists(st.floats(0, 1), min_size=2, max_size=6),
    st.integers(0, 2**32),
)
def test_regret_is_pulls_times_gaps_and_looking_changes_nothing(policy, means, seed):
    watched, unwatched = (Experiment(policy, bernoulli(means), 2, seed) for _ in range(2))
    unwatched.step(20)
    for _ in range(20):
        watched.step()
        watched.view()
    assert (watched.pulls == unwatched.pulls).all()
    assert watched.regret == pytest.approx(watched.pulls[:, 0] @ (max(means) - np.array(means)))


def test_the_best_arm_moves_on_every_period():
    experiment, best = Experiment("random", "drifting", 1, seed=1), []
    for _ in range(4):
        experiment.step(250)
        best.append(int(experiment.means.argmax()))
    assert best == [1, 2, 3, 4]


def test_batches_add_up_to_the_statistics_of_all_runs():
    result = Trial("ucb", TESTBEDS["uniform"], BATCH_RUNS + 30, 20, seed=1).run().summary()
    parts = [Experiment("ucb", "uniform", n, 1, batch) for batch, n in enumerate((BATCH_RUNS, 30))]
    for part in parts:
        part.step(20)
    regret = np.concatenate([part.regret for part in parts])
    assert not np.isin(parts[1].means, parts[0].means).any()
    assert result["regret"] == pytest.approx(regret.mean())
    assert result["regret_se"] == pytest.approx(regret.std(ddof=1) / len(regret) ** 0.5)
    assert np.sum(result["pulls"]) == pytest.approx(20)
