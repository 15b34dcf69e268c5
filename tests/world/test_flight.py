"""The faults of other artillery games: tunnelling, ignored hulls, shells that never land."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.world import rules, tanks
from game.world.ballistics import CONTACT, Flight, power_to_strike
from game.world.field import Field
from game.world.tanks import BOT, PLAYER
from game.world.terrain import WIDTH, Terrain

LEVEL = 80.0


def flat(player=300.0, bot=900.0, wall=None):
    heights = np.full((1, WIDTH), LEVEL)
    if wall:
        heights[0, wall] = 600
    return Field(Terrain(heights), np.array([[player], [bot]]))


def fire(field, side, angle, power, wind=0.0):
    return field.shoot(side, angle, np.array([float(power)]), np.array([float(wind)]))


def inside_a_hull(stance, x, y, margin=0.0):
    centre_x, centre_y = stance.above_tracks(tanks.HEIGHT / 2)
    along = (x - centre_x) * stance.cos + (y - centre_y) * stance.sin
    up = (y - centre_y) * stance.cos - (x - centre_x) * stance.sin
    return (abs(along) < tanks.HALF_WIDTH + margin) & (abs(up) < tanks.HEIGHT / 2 + margin)


@pytest.mark.parametrize("wall", [345, 500, 677])
def test_full_power_stops_at_a_one_pixel_wall(wall):
    assert wall - 1 <= fire(flat(wall=wall), PLAYER, 15, 100, wind=1).x[0] <= wall


@pytest.mark.parametrize("angle", [10.0, 45.0, 80.0])
def test_a_shell_aimed_at_a_hull_bursts_on_it(angle):
    field = flat(bot=600.0)
    impact = fire(
        field, PLAYER, angle, power_to_strike(field.stance(), PLAYER, angle, np.zeros(1))[0]
    )
    assert impact.hit[0] and impact.y[0] > LEVEL + 10
    assert inside_a_hull(field.stance(), impact.x, impact.y, margin=1e-6)[BOT]
    assert impact.damage[BOT, 0] >= (rules.MIN_DAMAGE + rules.MAX_DAMAGE) / 2


def test_a_fast_vertical_shell_comes_down_on_its_own_hull():
    impact = fire(flat(), PLAYER, 90, 100)
    assert impact.y[0] == pytest.approx(LEVEL + tanks.HEIGHT)
    assert impact.damage[PLAYER, 0] > 0 and not impact.hit[0]


@pytest.mark.parametrize("offset", [-30, -12, 0, 12, 30])
def test_the_bot_fires_out_of_a_deep_crater(offset):
    field = flat()
    for _ in range(6):
        x = field.x[BOT] + offset
        field.terrain.blast(x, field.terrain.height_at(x))
    for wind in (-1.0, 0.0, 1.0):
        power = power_to_strike(field.stance(), BOT, rules.BOT_ANGLE, np.array([wind]))[0]
        impact = fire(field, BOT, rules.BOT_ANGLE, power, wind)
        assert impact.hit[0] and impact.damage[BOT, 0] == 0


@pytest.mark.parametrize("side", [PLAYER, BOT])
def test_a_tank_at_the_very_edge_fires_and_can_be_hit(side):
    field = flat(0.0, 700.0) if side == PLAYER else flat(580.0, WIDTH - 1.0)
    for shooter in (PLAYER, BOT):
        power = power_to_strike(field.stance(), shooter, 45.0, np.zeros(1))[0]
        assert fire(field, shooter, 45, power).hit[0]


@pytest.mark.parametrize(("side", "tailwind"), [(PLAYER, 1), (BOT, -1)])
def test_a_shell_that_leaves_the_field_is_called_long_and_harms_nothing(side, tailwind):
    field = flat()
    impact = fire(field, side, 45, 100, tailwind)
    field.blast(impact.x, impact.y, impact.damage)
    assert not 0 <= impact.x[0] < WIDTH and impact.miss[0] > 0.3 and impact.time[0] < 5
    assert (field.terrain.heights == LEVEL).all() and (field.health == rules.HEALTH).all()


def test_one_blast_can_kill_both_tanks():
    field = flat(600.0, 680.0)
    field.health[:] = 1
    impact = fire(field, PLAYER, 80, 10)
    field.blast(impact.x, impact.y, impact.damage)
    assert field.health.tolist() == [[0], [0]]


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(
    seed=st.integers(0, 1000),
    side=st.sampled_from([PLAYER, BOT]),
    angle=st.floats(rules.MIN_ANGLE, rules.MAX_ANGLE),
    power=st.floats(5, 100),
    wind=st.floats(-1, 1),
    craters=st.lists(st.floats(150, 1150), max_size=12),
)
def test_the_impact_is_the_first_contact_along_the_curve(seed, side, angle, power, wind, craters):
    field = Field.generate(seed)
    for x in np.array(craters)[:, None]:
        field.terrain.blast(x, field.terrain.height_at(x))
    impact, stance = fire(field, side, angle, power, wind), field.stance()
    flight = Flight.launch(stance, side, angle, np.array([power]), np.array([wind]))
    x, y = flight.at(np.linspace(0, impact.time[0], 2000))
    gap = y - field.terrain.height_at(x)
    assert (x[-1], y[-1]) == pytest.approx((impact.x[0], impact.y[0]))
    assert gap[-1] <= CONTACT or inside_a_hull(stance, x[-1], y[-1], margin=1e-6).any()
    assert impact.time[0] == 0 or (gap > -1e-6).all()
    assert not inside_a_hull(stance, x, y, margin=-1e-6).any()


def test_a_run_lands_the_same_alone_and_in_a_batch():
    field, rng = Field.generate(5, runs=40), np.random.default_rng(5)
    power, wind = rng.uniform(5, 100, 40), rng.uniform(-1, 1, 40)
    together = field.shoot(BOT, rules.BOT_ANGLE, power, wind)
    for run in range(40):
        alone = Field(Terrain(field.terrain.heights[[run]]), field.x[:, [run]])
        assert fire(alone, BOT, rules.BOT_ANGLE, power[run], wind[run]).x[0] == together.x[run]
