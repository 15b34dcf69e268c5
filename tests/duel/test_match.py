import numpy as np
import pytest

from ai.gunners.grid import Belief
from game.duel import odds, words
from game.duel.debrief import verdict
from game.duel.match import Conditions, Match
from game.duel.record import KEPT_PRACTICE, Score, Standing
from game.duel.shot import exploits
from game.world import rules
from game.world.tanks import BOT, PLAYER
from tests.driver import played


def hitting_power(match):
    powers = np.arange(5.0, 100)
    impact = match.field.shoot(PLAYER, 50, powers, np.full(len(powers), match.wind))
    return float(powers[np.abs(impact.miss).argmin()])


def test_turns_alternate_and_a_move_out_of_turn_changes_nothing():
    match = Match(1, "classic")
    with pytest.raises(ValueError, match="other side"):
        match.answer()
    match.fire(50, 50)
    for move in (lambda: match.fire(50, 50), lambda: match.drive(5), match.practise):
        with pytest.raises(ValueError, match="other side"):
            move()
    assert len(match.record.shots) == 1


def test_fuel_limits_driving_and_returns_each_turn():
    match = Match(1, "classic")
    start = match.tanks[PLAYER]
    match.drive(-10)
    match.drive(1000)
    assert match.tanks[PLAYER] == start - 10 + (rules.FUEL - 10)
    assert match.fuel == 0
    match.fire(50, 50), match.answer()
    assert match.fuel == rules.FUEL


@pytest.mark.parametrize("repositions", [True, False])
def test_the_bot_moves_after_a_hit_only_if_set_to(repositions):
    match = Match(2, "classic", Conditions(repositions=repositions))
    before = match.tanks[BOT]
    assert match.fire(50, hitting_power(match)).hit
    assert (match.tanks[BOT] != before) == repositions


def test_practice_teaches_and_harms_nothing():
    match = Match(3, "classic", Conditions(shifting_wind=False))
    ground = match.field.terrain.heights.copy()
    shots = [match.practise() for _ in range(KEPT_PRACTICE + 30)]
    assert sum(shot.hit for shot in shots[-30:]) >= 24
    assert match.standing == Standing()
    assert (match.field.terrain.heights == ground).all()
    assert match.record.shots == shots[-KEPT_PRACTICE:]


def test_beliefs_carry_over_to_the_next_round():
    shots = [shot for shot in played(4).record.shots if shot.thought]
    first = next(index for index, shot in enumerate(shots) if shot.round_index == 1)
    assert (shots[first].thought.before.beta == shots[first - 1].thought.after.beta).all()
    assert shots[first].thought.before.tried.sum() == first


def test_a_round_that_nobody_ends_goes_to_the_healthier_tank():
    limit = 2 * rules.MAX_VOLLEYS
    assert not Standing((40, 60), limit - 1).over
    assert Standing((40, 60), limit).winner == BOT


def test_both_tanks_dying_is_a_drawn_round_and_draws_cannot_go_on_for_ever():
    draw = Standing((0, 0), 3)
    assert draw.over and draw.winner is None
    assert Score((draw,)).round_is_due
    stalemate = Score((draw,) * rules.MAX_ROUNDS)
    assert stalemate.over and words.result(stalemate, "classic") == "drawn 0-0"


def test_exploiting_needs_the_highest_mean_and_a_mean_above_the_prior():
    belief = Belief.blank()
    belief.beta[1, :19] += 1
    assert not exploits(belief, 1, 19)
    belief.alpha[1, 19] += 1
    assert exploits(belief, 1, 19)
    assert not exploits(belief, 1, 3) and not exploits(belief, 0, 19)


def test_chances_of_choice_match_real_draws():
    belief = played(5, "textbook", moves=0, practice=40).gunner.belief()
    context = int(belief.tried.sum(axis=1).argmax())
    draws = np.random.default_rng(0).beta(belief.alpha[context], belief.beta[context], (50_000, 20))
    shares = np.bincount(draws.argmax(axis=1), minlength=20) / len(draws)
    assert odds.chances_of_choice(belief, context) == pytest.approx(shares, abs=0.008)


def test_true_chances_match_real_shots():
    match = Match(6, "random", Conditions(shifting_wind=False))
    truth = odds.true_chances(match.field, 0.0)
    shots = [match.practise() for _ in range(600)]
    expected = sum(truth[shot.thought.bucket] for shot in shots)
    assert sum(shot.hit for shot in shots) == pytest.approx(expected, abs=8)


def test_the_verdict_names_whoever_lands_three_hits_first():
    assert verdict(played(1, "random").record, "Random")[0] == "You learned faster"
    assert verdict(played(1, "veteran").record, "Veteran")[0] == "Veteran learned faster"
    assert verdict(played(1, moves=2).record, "Classic")[0] == "Nobody found the range"


def test_only_certainty_reads_as_0_or_100_percent():
    shown = [words.percent(share) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]
