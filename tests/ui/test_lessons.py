"""Each lesson, played by taps. Its claims are checked against what the panels were given."""

from dataclasses import dataclass

import numpy as np
import pygame
import pytest

from ai.gunners.grid import CENTRES
from game.duel.odds import chances_of_choice
from game.lessons.chapters import CHAPTERS, HIDEOUT
from game.lessons.steps import Drive, Predict, Shoot
from game.ui.kit import theme, write
from game.ui.panels.choice import ChoiceChart
from game.ui.panels.curve import BetaCurve
from game.ui.panels.sight import Sight
from game.world.tanks import PLAYER
from tests.driver import Driver

CALM = 1


@dataclass
class Seen:
    text: str
    sight: Sight
    guest: object
    fog: float
    x: float

    def last(self, count):
        return self.sight.log[-count:]

    @property
    def peak(self):
        return int(self.sight.means[CALM].argmax())


def take(number, guess=0):
    """What is on screen as each step begins. The player corrects by the call, as anyone would."""
    game = Driver()
    game.tap("Lessons", CHAPTERS[number - 1].title)
    lesson, seen = game.scene, []
    while True:
        game.wait(0.05)
        game.app.draw()
        theatre, task, position = lesson.theatre, lesson.step.task, lesson.position
        seen.append(
            Seen(
                lesson.text,
                theatre.sight,
                lesson.dock.guest,
                theatre.stage.fog,
                theatre.stage.foot(PLAYER)[0],
            )
        )
        assert len(write.wrapped(lesson.text, theme.READING, 960)) <= 3
        if position == len(lesson.chapter.steps) - 1:
            assert lesson.chapter.name in Driver(game.host).app.preferences.lessons_done
            return seen, lesson
        for _ in range(8):
            if lesson.position != position:
                break
            if isinstance(task, Predict):
                game.tap(task.options[guess])
            else:
                game.key(pygame.K_SPACE, hold=3 * isinstance(task, Drive))
            game.settle(fps=4)
            if isinstance(task, Shoot) and not theatre.calls[-1].hit:
                lesson.aim.set(50, lesson.aim.power - theatre.calls[-1].miss_pixels / 13)
        assert lesson.position == position + 1
        if isinstance(task, Shoot):
            assert len(lesson.room.fired[-1]) > 1 or position, "the first shot needed no aiming"


def test_greedy_locks_onto_a_lucky_power_and_thompson_does_not():
    seen, _ = take(1, guess=0)
    locked, end = seen[4], seen[6]
    lucky = seen[2].last(1)[0].thought.bucket
    hits = sum(shot.hit for shot in locked.last(30))
    assert {shot.thought.bucket for shot in locked.last(30)} == {lucky}
    assert all(shot.thought.exploited for shot in locked.last(30))
    assert locked.sight.truth[lucky] < 0.65 and locked.sight.truth.max() == 1
    assert locked.text.startswith(f"You called it. It tried no others, and hit {hits} times in 30")
    later = sum(shot.hit for shot in end.last(30))
    assert later >= hits + 10 and f"It hit {later} of its last 30" in end.text
    assert end.sight.truth[end.peak] == 1


def test_a_flat_curve_narrows_around_the_truth():
    seen, lesson = take(2, guess=1)
    flat, narrow, bucket = seen[1], seen[3], lesson.curve.bucket
    assert isinstance(flat.guest, BetaCurve) and flat.sight.shape(bucket) == (1, 1)
    hits = sum(shot.hit for shot in narrow.last(30))
    assert narrow.sight.shape(bucket) == (1 + hits, 31 - hits)
    low, high = narrow.sight.intervals
    assert low[bucket] < narrow.sight.truth[bucket] < high[bucket] < low[bucket] + 0.33
    assert np.delete(high - low, bucket) == pytest.approx(0.9, abs=0.02)
    assert narrow.text.startswith("You called it.")
    assert f"from {low[bucket]:.0%} to {high[bucket]:.0%}" in narrow.text


def test_draws_are_won_in_proportion_to_the_chance_of_being_best():
    seen, _ = take(3, guess=0)
    first, end = seen[1], seen[4]
    assert first.sight.draws.argmax() == first.sight.winner
    assert isinstance(end.guest, ChoiceChart) and end.guest.wins.sum() == 200
    assert (end.sight.belief.alpha == seen[2].sight.belief.alpha).all()
    chances = chances_of_choice(end.sight.belief, CALM)
    assert end.guest.wins / 200 == pytest.approx(chances, abs=0.06)
    assert end.text.startswith(f"Not quite. The favourite won {end.guest.wins[end.peak] / 200:.0%}")


def test_a_hit_moves_neighbours_and_a_miss_does_not():
    seen, _ = take(4, guess=1)
    missed, hit = seen[1], seen[3]
    assert not missed.last(1)[0].hit and (missed.sight.means != 0.5).sum() == 1
    assert "moved 1 belief." in missed.text
    assert hit.last(1)[0].hit
    risen = np.flatnonzero((hit.sight.means - missed.sight.means)[CALM] >= 0.01)
    assert list(risen) == list(range(hit.peak - 2, hit.peak + 3))
    assert hit.text.startswith("You called it. It moved 5.")
    assert seen[5].sight.truth[seen[5].peak] == 1


def test_three_winds_make_three_peaks_in_order():
    seen, _ = take(5, guess=0)
    head, calm, tail = CENTRES[seen[4].sight.means.argmax(axis=1)]
    assert head > calm > tail
    assert seen[4].text.startswith(f"You called it. Three peaks: power {head:.0f} in headwind")


def test_penalty_and_decay_speed_up_unlearning_and_it_ends_in_the_fog():
    seen, _ = take(6, guess=2)
    assert sum(shot.hit for shot in seen[0].last(20)) >= 16
    assert seen[1].x == seen[4].x == HIDEOUT and seen[1].sight.truth[seen[1].peak] == 0
    stubborn, forgetful = (len(step.sight.log) - 60 for step in (seen[3], seen[5]))
    assert forgetful < stubborn / 2
    assert seen[3].text.startswith(f"You called it. It needed {stubborn}")
    assert f"This time {forgetful} shots, not {stubborn}" in seen[5].text
    assert [step.fog for step in seen[5:]] == [0, 1, 0]


def test_every_step_can_be_skipped_and_each_lesson_leads_to_the_next():
    game = Driver()
    game.tap("Lessons", "Start lesson 1")
    for _ in range(sum(len(chapter.steps) for chapter in CHAPTERS)):
        game.tap(*{"Skip", "Next", "Next lesson", "Choose an opponent"}.intersection(game.labels))
    assert game.screen_name == "Title"
    assert game.app.preferences.lessons_done == [chapter.name for chapter in CHAPTERS]
    assert "match" not in game.host.stored


def test_the_lesson_on_misses_waits_for_a_miss():
    game = Driver()
    game.tap("Lessons", CHAPTERS[3].title)
    game.scene.curve.bucket = game.scene.room.best
    for _ in range(6):
        game.tap("Fire")
        game.settle(fps=4)
    assert game.scene.position == 0
    game.tap("Skip")
    assert "moved 1 belief." in game.scene.text


def test_a_new_step_is_never_covered_and_shows_its_own_bot():
    game = Driver()
    game.tap("Lessons", CHAPTERS[0].title, "Hide Knowledge Surface", "Enlarge Attempts", "Skip")
    assert game.scene.dock.enlarged is None and "Hide Knowledge Surface" in game.labels
    game.tap("Skip", "Skip", "Skip", "Next")
    assert game.scene.theatre.stage.crews[1].who.name == "Textbook"
