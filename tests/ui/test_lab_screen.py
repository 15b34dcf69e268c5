from ai.lab import Experiment
from game.ui.lab.race import RUNS, STEPS
from tests.driver import Driver


def finish(game):
    while game.scene.race.steps < STEPS:
        game.scene.race.advance(1)
    return {
        rival.name: curve[-1]
        for rival, curve in zip(game.scene.race.rivals, game.scene.race.regrets, strict=True)
    }


def test_the_race_is_the_real_experiment():
    game = Driver()
    game.tap("Lab")
    regret = finish(game)
    alone = Experiment("thompson", "uniform", RUNS, seed=1)
    alone.step(STEPS)
    assert (
        regret["thompson"]
        == alone.regret.sum() / RUNS
        < regret["epsilon-greedy"]
        < regret["greedy"]
    )


def test_a_slider_restarts_the_race_with_the_new_setting():
    game = Driver()
    game.tap("Lab")
    before = finish(game)
    track = game.control("c").rect
    game.drag(track.center, track.midright)
    assert game.scene.race.steps == 0
    after = finish(game)
    assert after["ucb"] > 3 * before["ucb"] and after["thompson"] == before["thompson"]


def test_pause_holds_the_race():
    game = Driver()
    game.tap("Lab", "Pause")
    game.wait(1)
    assert game.scene.race.steps == 0
