import pygame
import pytest

from ai.gunners.thompson import Classic
from game.duel import files
from game.duel.match import Match
from game.ui.battle.arcs import Arc
from game.ui.kit import theme
from game.ui.layout import BAR, ENLARGED, FLOOR
from game.ui.panels.log import describe
from game.ui.tour import SCREENS, play_out
from game.world import rules
from game.world.tanks import PLAYER
from tests.driver import Driver


def three_volleys(fps=60, skip=False, **preferences):
    game = Driver(seed=3)
    vars(game.app.preferences).update(preferences)
    seconds = 0
    for power in (50, 58, 66):
        game.scene.aim.set(50, power)
        game.key(pygame.K_SPACE)
        while skip and "Skip" not in game.labels:
            game.wait(0.1)
        if skip:
            game.key(pygame.K_SPACE)
        seconds += game.settle(fps)
    assert (
        game.scene.theatre.stage.field.terrain.heights == game.app.match.field.terrain.heights
    ).all()
    return files.save_text(game.app.match), seconds


def test_frame_rate_changes_neither_outcome_nor_duration():
    outcomes, seconds = zip(*(three_volleys(fps) for fps in (30, 60, 144)), strict=True)
    assert len(set(outcomes)) == 1
    assert max(seconds) - min(seconds) <= 3 / 30


@pytest.mark.parametrize(
    "way",
    [
        {"skip": True},
        {"speed": 3},
        {"reduced_motion": True},
        {"true_chances": True, "ghost_arcs": True},
    ],
    ids=str,
)
def test_how_it_is_watched_changes_no_outcome(way):
    assert three_volleys(**way)[0] == three_volleys()[0]


def test_the_shell_on_screen_ends_where_the_world_says():
    game = Driver(seed=3)
    shot = game.app.match.fire(62, 71)
    end = Arc.of(shot, game.scene.theatre.stage).path[-1]
    assert end == pytest.approx((shot.impact[0], FLOOR - shot.impact[1]))


def test_a_tap_steps_by_one_shift_steps_finely_and_holding_accelerates():
    game = Driver(seed=1)
    aim = game.scene.aim
    aim.set(50, 10)
    game.key(pygame.K_UP)
    game.key(pygame.K_LEFT)
    assert (aim.angle, aim.power) == (51, 11)
    game.key(pygame.K_UP, mod=pygame.KMOD_LSHIFT)
    assert aim.power == 11.2
    game.send(pygame.KEYDOWN, key=pygame.K_UP, mod=0)
    readings = []
    for _ in range(3):
        readings.append(aim.power)
        game.wait(0.7)
    assert readings[2] - readings[1] > 2 * (readings[1] - readings[0]) > 0


def test_losing_focus_lets_go_of_a_held_key():
    game = Driver(seed=1)
    game.send(pygame.KEYDOWN, key=pygame.K_UP, mod=0)
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(2)
    assert game.scene.aim.power == 29


def test_dragging_aims_and_does_not_fire():
    game = Driver(seed=1)
    x, y = game.scene.theatre.stage.foot(PLAYER)
    game.drag((600, 300), (round(x + 130), round(y - 21 - 130)))
    assert game.scene.aim.angle == pytest.approx(45, abs=2)
    assert game.scene.aim.power == pytest.approx(59, abs=2)
    assert not game.app.match.record.shots


def test_keys_do_nothing_while_a_shell_flies():
    game = Driver(seed=1)
    game.key(pygame.K_SPACE)
    for key in (pygame.K_UP, pygame.K_a, pygame.K_p, pygame.K_SPACE):
        game.key(key)
    assert game.scene.aim.power == 28 and len(game.app.match.record.shots) == 1


def test_holding_a_button_drives_until_the_fuel_is_gone():
    game = Driver(seed=1)
    start = game.app.match.tanks[PLAYER]
    game.tap("Drive right", hold=3)
    assert game.app.match.tanks[PLAYER] == start + rules.FUEL


@pytest.mark.parametrize("hand", ["keyboard", "touch", "gamepad"])
def test_one_kind_of_input_plays_from_title_to_debrief(hand):
    game = Driver()
    game.app.preferences.opponent = "veteran"
    for _ in range(400):
        if game.screen_name == "Debrief":
            break
        if hand == "keyboard":
            game.key(pygame.K_SPACE)
        elif hand == "gamepad":
            game.send(pygame.JOYBUTTONDOWN, button=0)
            game.send(pygame.JOYBUTTONUP, button=0)
        else:
            game.tap(*{"Play", "Fire", "Skip", "Next round", "Debrief"}.intersection(game.labels))
        game.wait(3.5, fps=4)
    assert game.screen_name == "Debrief"
    assert sum(game.app.preferences.results["veteran"]) == 1


def test_stick_and_hat_aim():
    game = Driver(seed=1)
    for value in (-0.9, 0.1):
        game.send(pygame.JOYAXISMOTION, axis=1, value=value)
    for value in ((-1, 0), (0, 0)):
        game.send(pygame.JOYHATMOTION, value=value)
    game.wait(1)
    assert (game.scene.aim.angle, game.scene.aim.power) == (51, 29)


def test_draws_come_before_the_shot_and_the_belief_moves_after_it():
    game = Driver(seed=1)
    game.key(pygame.K_SPACE)
    theatre, seen = game.scene.theatre, []
    while game.scene.timeline.busy:
        game.wait(1 / 60)
        sight = theatre.sight
        if sight.draws is not None:
            phase = (
                "moving"
                if sight.settled < 1
                else "learnt"
                if sight.log
                else "chosen"
                if sight.reveal == 1
                else "drawing"
            )
            seen.append(phase)
            assert sight.draws.argmax() == sight.winner
    assert list(dict.fromkeys(seen)) == ["drawing", "chosen", "moving", "learnt"]


def test_practice_fires_thirty_harmless_shots_in_a_few_seconds():
    game = Driver(seed=1, wind="calm")
    game.key(pygame.K_p)
    assert game.settle() < 5
    assert game.scene.theatre.sight.belief.tried.sum() == 30
    assert game.app.match.standing.health == (rules.HEALTH, rules.HEALTH)


def test_the_log_tells_a_shot_in_plain_words():
    game = Driver(seed=1, opponent="textbook", wind="calm")
    miss = next(shot for shot in iter(game.app.match.practise, None) if not shot.hit)
    way = "long" if miss.miss > 0 else "short"
    assert describe(miss) == (
        f"Explored power {5 * (miss.thought.bucket + 1)}",
        f"{abs(miss.miss_pixels):.0f} m {way}",
        "Confidence 50% → 33% in calm",
    )


def test_panels_hide_enlarge_scroll_and_show_the_past():
    game = Driver(seed=1, wind="calm")
    game.tap("Practice", "Skip")
    dock = game.scene.dock
    game.send(pygame.MOUSEWHEEL, y=-1)
    assert dock.log.scroll == 1

    game.key(pygame.K_1)
    game.tap("Power 20")
    game.key(pygame.K_RIGHT)
    assert dock.curve.bucket == 4 and game.scene.aim.angle == 50

    game.tap("Enlarge Attempts")
    chart = game.host.screen.subsurface(dock.chart.rect)
    now = pygame.image.tobytes(chart, "RGB")
    game.tap("Row 3")
    game.key(pygame.K_DOWN)
    assert dock.log.selected.thought.number == 27
    assert pygame.image.tobytes(chart, "RGB") != now

    game.key(pygame.K_ESCAPE)
    game.tap("Hide Belief")
    assert "Show Belief" in Driver(game.host, seed=1).labels


def test_no_prompt_shows_below_an_enlarged_panel():
    game = Driver(seed=12)
    play_out(game.app, 3)  # it now offers practice
    game.tap("Enlarge Belief")
    game.app.draw()
    gap = BAR.move_to(y=ENLARGED.bottom, h=BAR.y - ENLARGED.bottom)
    shown, ground = (
        pygame.image.tobytes(picture.subsurface(gap), "RGB")
        for picture in (game.host.screen, game.scene.theatre.stage.scenery.picture)
    )
    assert shown == ground


@pytest.mark.parametrize("screen", ["duel", "replay", "lesson"])
def test_an_enlarged_panel_is_drawn_in_place_of_the_field(screen):
    game = Driver(seed=12)
    SCREENS[screen](game.app)
    game.tap("Enlarge Knowledge Surface")
    game.app.draw()
    assert game.host.screen.get_at((ENLARGED.centerx, ENLARGED.y + 4))[:3] == theme.PANEL


@pytest.mark.parametrize("opponent", ["classic", "veteran"])
def test_a_panel_that_skips_repaints_is_never_out_of_date(opponent):
    game = Driver(seed=3, opponent=opponent)
    game.tap("Enlarge Belief", "Power 50", "Practice")
    dock, looks = game.scene.dock, set()
    while game.scene.timeline.busy:
        game.app.frame(0.05)
        for panel in (dock.curve, *dock.panels[1:]):
            fresh, screen = type(panel)(panel.rect), game.host.screen.copy()
            fresh.bucket = dock.curve.bucket
            fresh.draw(screen, game.scene.theatre.sight)
            chart = panel.rect.inflate(-20, -60).move(0, 15)  # clear of the dock's own icons
            shown, right = (
                pygame.image.tobytes(s.subsurface(chart), "RGB") for s in (game.host.screen, screen)
            )
            assert shown == right
            looks.add((panel, hash(shown)))
    assert sum(panel is dock.curve for panel, _ in looks) > 3


def test_settings_change_the_running_match_and_the_next():
    game = Driver()
    game.tap("Play", "Pause", "Settings", "Shifting wind", "Play Fair: fog hides the bot")
    track = game.control("Penalty").rect
    game.drag(track.center, track.midright)
    game.tap("Done")
    match = game.app.match
    assert (match.wind, match.gunner.batch.settings["penalty"]) == (0, 5)
    assert game.scene.theatre.stage.fog == 1

    later = Driver(game.host)
    later.tap("Play")
    assert later.app.match.conditions == match.conditions
    assert later.app.match.gunner.batch.settings["penalty"] == 5
    assert (
        Driver(game.host, seed=1).app.match.gunner.batch.settings["penalty"]
        == Classic.SETTINGS["penalty"].default
    )


def test_reset_makes_the_bot_forget_even_in_mid_practice():
    game = Driver(seed=1)
    game.tap("Practice", "Pause", "Reset the bot")
    game.settle()
    assert game.app.match.gunner.belief().tried.sum() == 0
    assert game.scene.theatre.sight.belief.tried.sum() == 0


def test_a_hidden_window_pauses():
    game = Driver(seed=1)
    game.key(pygame.K_SPACE)
    game.send(pygame.WINDOWHIDDEN)
    game.wait(10)
    assert game.screen_name == "Pause" and len(game.app.match.record.shots) == 1


def test_the_starting_aim_never_hits():
    aim = Driver(seed=1).scene.aim
    assert not any(Match(seed, "random").fire(aim.angle, aim.power).hit for seed in range(200))


def test_in_a_menu_space_presses_what_has_the_focus():
    game = Driver(seed=1)
    for key in (pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_DOWN, pygame.K_SPACE):
        game.key(key)
    assert game.screen_name == "Settings"


def test_a_volley_keeps_its_wind_when_the_setting_changes_in_flight():
    game = Driver(seed=3)
    game.tap("Fire", "Pause", "Settings", "Shifting wind", "Done")
    game.settle()
    mine, answer = game.app.match.record.shots
    assert mine.wind == answer.wind != game.app.match.wind == 0
