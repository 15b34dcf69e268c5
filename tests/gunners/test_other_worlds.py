"""Spotter and veteran are learners: they do well in worlds that are not the game's."""

import numpy as np
import pytest

from ai import make_gunner
from tests.gunners.toy_worlds import WORLDS, linear

SEED = 9001
each_world = pytest.mark.parametrize("world", WORLDS.values(), ids=WORLDS)


@each_world
def test_spotter_hits_three_times_as_often_as_textbook(world):
    spotter, textbook = (world.play(name, seed=SEED).mean() for name in ("spotter", "textbook"))
    assert spotter > 3 * textbook


@each_world
def test_veteran_finds_the_target_and_no_run_stays_lost(world):
    hits = world.play("veteran", shots=80, runs=100, seed=SEED)
    assert hits[:30].mean() > 0.55
    assert hits[50:].mean() > (0.7 if world.gusts or world.duds else 0.93)
    assert hits[50:].any(axis=0).all()


def volley(gunner, rng, target=0.5, call=None):
    """One shot per run, and the share that hit. A `call` replaces the true one."""
    wind = rng.choice([-0.8, 0, 0.8], gunner.runs)
    lands = linear(gunner.aim(wind).power / 100, wind)
    miss = lands - target if call is None else call
    gunner.learn(np.abs(miss) < 0.04, miss)
    return np.mean(np.abs(miss) < 0.04)


def trained(name):
    gunner, rng = make_gunner(name, seed=SEED, runs=500), np.random.default_rng(SEED)
    rates = [volley(gunner, rng) for _ in range(30)]
    return gunner, rng, np.mean(rates[-5:])


@pytest.mark.parametrize("call", [-0.25, -0.5, 0.5, 3.0])
@pytest.mark.parametrize(("name", "kept"), [("spotter", 0.75), ("veteran", 0.99)])
def test_a_stopped_or_lost_shell_does_not_wreck_what_is_known(name, kept, call):
    gunner, rng, before = trained(name)
    volley(gunner, rng, call=call)
    assert np.mean([volley(gunner, rng) for _ in range(3)]) > kept * before


@pytest.mark.parametrize("target", [0.3, 0.42, 0.6, 0.75])
def test_veteran_is_back_on_target_by_the_third_shot_after_a_move(target):
    gunner, rng, _ = trained("veteran")
    assert [volley(gunner, rng, target) for _ in range(3)][-1] > 0.7


@pytest.mark.parametrize("name", ["spotter", "veteran"])
def test_the_belief_shown_is_high_where_shots_hit_and_low_elsewhere(name):
    mean = trained(name)[0].belief().mean.mean(axis=0)
    assert mean.argmax(axis=1).tolist() == [10, 9, 8]  # the best powers are 57, 50 and 45
    assert (mean.max(axis=1) > 0.6).all() and (mean[:, :4] < 0.25).all()


def spotter_after(miss):
    """The powers fired from the middle buckets in a calm, and the beliefs after one call."""
    gunner = make_gunner("spotter", seed=SEED, runs=100)
    shot = gunner.aim(0)
    gunner.learn(False, miss)
    middle = (shot.power > 30) & (shot.power < 70)
    return shot.power[middle], gunner.alpha[middle], gunner.beta[middle]


@pytest.mark.parametrize("miss", [-0.2, 0.2])
def test_spotter_credits_where_the_call_points_and_rules_out_the_other_side(miss):
    power, alpha, beta = spotter_after(miss)
    assert np.abs(5 * (alpha[:, 1].argmax(axis=1) + 1) - (power - 100 * miss)).max() <= 2.5
    ruled_out, still_open = (0, -1) if miss < 0 else (-1, 0)
    assert (beta[:, 1, ruled_out] > beta[:, 1, still_open]).all()


def test_spotter_gives_the_other_winds_a_wider_weaker_share():
    credit = spotter_after(0.2)[1] - 1
    own, other = credit[:, 1], credit[:, 0]
    assert (other.sum(axis=1) < own.sum(axis=1)).all()
    assert (other.sum(axis=1) / other.max(axis=1) > own.sum(axis=1) / own.max(axis=1)).all()
