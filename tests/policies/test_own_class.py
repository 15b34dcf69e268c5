"""A student's class, run unchanged."""

import random

import numpy as np
import pytest

from ai import make_gunner, make_policy
from ai.lab import TESTBEDS, Trial

AGENT = """\
import numpy as np
class Agent:
    def __init__(self, n_arms, epsilon=0.1):
        self.n, self.q, self.epsilon = np.zeros(n_arms), np.zeros(n_arms), epsilon
    def select_action(self):
        if np.random.rand() < self.epsilon:
            return np.random.randint(len(self.q))
        return np.argmax(self.q)
    def update(self, action, reward):
        self.n[action] += 1
        self.q[action] += (reward - self.q[action]) / self.n[action]
"""
CONTEXTUAL = """\
import numpy as np
class Agent:
    def __init__(self, n_arms, context_dim):
        self.wins, self.pulls = np.ones((2, context_dim, n_arms))
    def select_action(self, context):
        return np.argmax(context @ self.wins / (context @ self.pulls))
    def update(self, action, context, reward):
        self.wins[:, action] += reward * context
        self.pulls[:, action] += context
        context *= 0
"""


@pytest.fixture
def saved(tmp_path):
    def save(source):
        (tmp_path / "my.py").write_bytes(source if isinstance(source, bytes) else source.encode())
        return f"{tmp_path / 'my.py'}:Agent"

    return save


def summary(spec, testbed="bernoulli", runs=5, steps=40, seed=1):
    return Trial(spec, TESTBEDS[testbed], runs, steps, seed).run().summary()


def test_epsilon_greedy_with_ties_to_the_first_arm_has_its_known_regret(saved):
    assert summary(saved(AGENT), runs=100, steps=1000)["regret"] == pytest.approx(88.6, abs=10)


def test_a_contextual_class_sees_the_context(saved):
    assert summary(saved(CONTEXTUAL), "treatments", 30, 300)["best_arm_rate"] > 0.75


@pytest.mark.parametrize(
    "draw",
    [
        "np.random.randint(10)",
        "np.random.seed(7) or np.random.randint(10)",
        "random.randrange(10)",
        "np.random.default_rng().integers(10)",
        "shared.integers(10)",
    ],
)
def test_runs_repeat_whatever_generator_it_uses(saved, draw):
    top = "import random\nfrom numpy.random import default_rng\nshared = default_rng()\n"
    spec = saved(top + AGENT.replace("np.argmax(self.q)", draw))
    ours = random.getstate(), np.random.get_bit_generator(), np.random.default_rng
    assert summary(f"{spec}:epsilon=0") == summary(f"{spec}:epsilon=0")
    assert summary(spec) != summary(spec, seed=2)
    assert ours == (random.getstate(), np.random.get_bit_generator(), np.random.default_rng)


def test_a_file_saved_with_bom_and_crlf_runs_the_same(saved):
    plain = summary(saved(AGENT))
    assert summary(saved(AGENT.replace("\n", "\r\n").encode("utf-8-sig"))) == plain


def test_an_optional_context_does_not_make_a_class_contextual(saved):
    plain = summary(saved(AGENT))
    assert summary(saved(AGENT.replace("action(self)", "action(self, context=None)"))) == plain


def test_settings_reach_the_constructor(saved):
    assert make_policy(f"{saved(AGENT)}:epsilon=0.5", 3).batch.agents[0].epsilon == 0.5
    with pytest.raises(ValueError, match="did you mean 'epsilon'"):
        make_policy(f"{saved(AGENT)}:epsilom=0.5", 3)


def test_its_printing_stays_off_stdout(saved, capsys):
    summary(saved(AGENT + "        print('learning')\n"), steps=1, runs=1)
    assert capsys.readouterr() == ("", "learning\n")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("class Agent:", "class Agent", "line 2: SyntaxError"),
        ("import numpy as np", "import nothing_here", "line 1: ModuleNotFoundError"),
        ("+= 1", "+= 1 / 0", "line 10: ZeroDivisionError"),
        ("self.n[action] += 1", "raise SystemExit", "line 10: SystemExit"),
        ("np.argmax(self.q)", "99", "line 5: .*arm from 0 to 9, not 99"),
        ("return np.argmax(self.q)", "pass", "line 5: .*not None"),
        ("action, reward)", "action)", "line 9: TypeError"),
        ("def update", "def learn", "needs a method update"),
        ("class Agent", "class Agents", "did you mean 'Agents'"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(saved, right, wrong, message):
    with pytest.raises(ValueError, match=message) as raised:
        summary(saved(AGENT.replace(right, wrong)))
    assert "my.py" in str(raised.value)


@pytest.mark.parametrize(("source", "agents"), [(AGENT, 3), (CONTEXTUAL, 1)])
def test_it_can_be_the_opponent(saved, source, agents):
    gunner = make_gunner(saved(source), seed=1)
    decision = gunner.aim(wind=1.0)
    gunner.learn(hit=True, miss=0.0)
    assert gunner.alpha[2, decision.bucket] == 2 and decision.draws is None
    assert len(gunner.batch.policy.agents) == agents
