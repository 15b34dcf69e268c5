"""Experiments are fair to every opponent, and their figures mean what they say."""

import tracemalloc

import numpy as np
import pytest

from ai import make_gunner
from game.sim.runner import CHUNK_RUNS, Experiment
from game.sim.scenarios import JUMP_EVERY, JUMP_LENGTHS, SCENARIOS
from game.sim.summary import Tally
from game.world import rules
from game.world.field import Field
from game.world.tanks import BOT, PLAYER


def summary(rows, jumps=False):
    """The summary of runs written as text: x is a hit."""
    hits = np.array([[mark == "x" for mark in row] for row in rows]).T
    return Tally.of(hits, np.ones_like(hits), None, jumps).summary()


def steps(scenario, shots):
    """How far each tank moves before each shot, shaped (shot, side, run)."""
    field, rng, places = Field.generate(1, 50), np.random.default_rng(1), []
    for shot in range(-1, shots):
        SCENARIOS[scenario].move(field, rng, max(shot, 0))
        places.append(field.x.copy())
    return np.abs(np.diff(places, axis=0))


def test_figures_match_a_case_worked_by_hand():
    result = summary(["xxxx", ".x.x", "..x.", "...."])
    assert result["hit_rate"] == 7 / 16
    assert result["hit_rate_by_shot"] == [0.25, 0.5, 0.5, 0.5]
    assert result["hit_rate_se"] == pytest.approx(np.std([1, 0.5, 0.25, 0], ddof=1) / 2)
    assert result["regret_by_shot"] == [0.75, 1.25, 1.75, 2.25]
    assert result["regret_se"] == pytest.approx(np.std([0, 2, 3, 4], ddof=1) / 2)
    assert (result["median_first_hit"], result["never_hit"]) == (2, 0.25)


def test_what_cannot_be_known_is_none():
    result = summary(["...."])
    assert result["median_first_hit"] is result["hit_rate_ci"] is result["median_recovery"] is None


def test_recovery_counts_from_the_first_shot_after_a_jump():
    assert summary(["x" * JUMP_EVERY + "..xx"], jumps=True)["median_recovery"] == 3


def test_tallies_of_parts_add_up_to_the_tally_of_the_whole():
    hits, ceiling = np.random.default_rng(1).random((2, 70, 40)) < 0.3
    first, second, whole = (
        Tally.of(hits[:, runs], ceiling[:, runs], None, True)
        for runs in (slice(15), slice(15, 40), slice(40))
    )
    assert (first + second).summary() == whole.summary()


def test_a_result_does_not_depend_on_the_other_opponents():
    alone, among = (
        Experiment(names, "duel", 50, 12, seed=3).run()["spotter"].summary()
        for names in (("spotter",), ("veteran", "oracle", "spotter"))
    )
    assert alone == among


def test_opponents_face_identical_worlds():
    tallies = Experiment(("classic", "classic:"), "duel", 50, 12, seed=3).run()
    assert tallies["classic"].summary() == tallies["classic:"].summary()


def test_only_the_duel_cuts_craters():
    for name in SCENARIOS:
        field = Field.generate(1, 5)
        before = field.terrain.heights.copy()
        Experiment((), name, 5, 3, seed=1).fire(make_gunner("random", seed=1, runs=5), field)
        assert (field.terrain.heights != before).any() == (name == "duel")


def test_who_moves_in_each_scenario():
    assert not steps("still", 40).any() and not steps("wind", 40).any()
    jump, duel = steps("jump", 91), steps("duel", 40)
    assert np.flatnonzero(jump.any(axis=(1, 2))).tolist() == [30, 60, 90]
    assert jump[[30, 60, 90], PLAYER].min() >= JUMP_LENGTHS[0] and not jump[:, BOT].any()
    assert 0 < duel[:, PLAYER].max() <= rules.FUEL and 0 < duel[:, BOT].max() <= rules.RETREAT[1]


def test_chunks_cover_all_runs_with_different_worlds():
    chunks = Experiment(("random",), "still", 4321, 30, seed=1).chunks()
    assert sum(chunk.runs for chunk in chunks) == 4321
    assert len({chunk.seed for chunk in chunks}) == len(chunks) > 1


def test_memory_does_not_grow_with_the_runs():
    def peak(runs):
        tracemalloc.start()
        Experiment(("classic",), "duel", runs, 2, seed=1).run()
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(6 * CHUNK_RUNS[1]) < 1.1 * peak(CHUNK_RUNS[1]) < 150e6
