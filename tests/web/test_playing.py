"""The game on WebAssembly, played by key, mouse and finger."""

import random

import pytest

from game.host import SIZE
from game.ui.tour import SCREENS
from game.world.tanks import BOT, PLAYER
from tests.web.tab import PHONE

BEST_POWER = """
import numpy as np
def best_power(match, angle):
    def damage(power):
        impact = match.field.shoot(0, angle, np.array([float(power)]), np.array([match.wind]))
        return impact.damage[1, 0]
    return max(range(5, 101), key=damage)
"""
SHOWS_THE_BOT = """
def shows_the_bot(stage):
    def picture(bot_x):
        stage.move_tanks((app.match.tanks[0], bot_x))
        app.draw()
        return pygame.image.tobytes(app.host.screen, "RGB")
    return picture(850.0) != picture(1050.0)
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
LISTEN = """() => {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (output) {
    connect.call(this, (window.ear = output.context.createAnalyser()));
    ear.fftSize = 32768;
    return connect.call(this, output);
  };
}"""
HEARD = """() => {
  const wave = new Float32Array(32768);
  window.ear?.getFloatTimeDomainData(wave);
  return wave.some((sample) => Math.abs(sample) > 0.02);
}"""


def aim(tab):
    return tab.ask("app.scene.aim.angle, app.scene.aim.power")


def test_a_round_is_won_by_keyboard(new_tab):
    tab = new_tab().open("?seed=7")
    tab.run(BEST_POWER)
    while not tab.ask("app.match.standing.over"):
        best = tab.ask("best_power(app.match, app.scene.aim.angle)")
        while (power := aim(tab)[1]) != best:
            tab.press("ArrowUp" if power < best else "ArrowDown")
        tab.fire(lambda: tab.press("Space"))
        tab.until("not app.scene.timeline.busy")
    assert tab.ask("app.match.score.wins") == [1, 0]
    tab.press("Enter")
    tab.until("app.match.round_index == 1 and app.scene.awaits_player")


def test_a_shot_by_mouse_in_a_window_of_another_shape_makes_a_sound(new_tab):
    tab = new_tab(device={"viewport": {"width": 900, "height": 900}}).open()
    tab.page.evaluate(LISTEN)
    tab.click("Play")
    tab.until("app.scene.awaits_player")
    before = aim(tab)
    tab.page.mouse.move(*tab.on_page(400, 300))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.on_page(380, 120), steps=4)
    tab.page.mouse.up()
    tab.catch_up()
    angle, power = aim(tab)
    assert angle > before[0] and power > before[1]
    tab.fire(lambda: tab.click("Fire"))
    assert tab.shots()[0][:3] == [PLAYER, angle, power]
    tab.until("app.scene.awaits_player")
    tab.page.mouse.click(*tab.control("Practice"))
    tab.page.wait_for_function(HEARD)


def test_a_shot_by_touch_on_a_phone_without_audio(new_tab):
    tab = new_tab(device=PHONE)
    tab.page.add_init_script("delete window.AudioContext")
    tab.open()
    tab.tap("Play")
    tab.until("app.scene.awaits_player")
    before = aim(tab)
    tab.page.touchscreen.tap(*tab.on_page(380, 120))
    tab.catch_up()
    angle, power = aim(tab)
    assert angle > before[0]
    tab.tap("Less power")
    tab.fire(lambda: tab.tap("Fire"))
    assert tab.shots()[0][:3] == [PLAYER, angle, power - 1], "a tap counts once"

    for width, height in ((390, 844), (844, 390), (2560, 1080)):
        tab.page.set_viewport_size({"width": width, "height": height})
        scale = min(width / SIZE[0], height / SIZE[1])
        wide, high = SIZE[0] * scale, SIZE[1] * scale
        centred = {"x": (width - wide) / 2, "y": (height - high) / 2, "width": wide, "height": high}
        assert tab.page.locator("#canvas").bounding_box() == pytest.approx(centred, abs=1)
        assert tab.page.locator("#turn").is_visible() == (height > width)


def test_play_fair_shows_nothing_of_where_the_bot_stands(new_tab):
    tab = new_tab().open("?play-fair&seed=7&opponent=spotter&wind=calm")
    assert tab.ask("app.match.record.opponent, app.match.wind") == ["spotter", 0]
    tab.fire(lambda: tab.press("Space"))
    tab.until("app.scene.awaits_player")
    assert [shot[0] for shot in tab.shots()] == [PLAYER, BOT]
    tab.run(SHOWS_THE_BOT)
    assert not tab.ask("shows_the_bot(app.scene.theatre.stage)")
    tab.press("Escape")
    for label in ("Settings", "Play Fair: fog hides the bot", "Done"):
        tab.click(label)
    tab.until("shows_the_bot(app.scene.theatre.stage)")


def test_browser_keys_stay_with_the_browser_and_a_hidden_tab_pauses(new_tab):
    tab = new_tab().open("?seed=7")
    cancelled = """(key) => !document.getElementById("canvas").dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key }))"""
    r_key = {"key": "r", "code": "KeyR", "keyCode": 82}
    for key in (r_key | {"ctrlKey": True}, r_key | {"metaKey": True}, {"key": "F5", "code": "F5"}):
        assert not tab.page.evaluate(cancelled, key), key
    for name in ("Tab", "PageDown"):
        assert tab.page.evaluate(cancelled, {"key": name, "code": name}), name

    tab.page.evaluate(HIDE, True)
    tab.page.evaluate(HIDE, False)
    tab.until("type(app.scene).__name__ == 'Pause'")


def test_a_monkey_on_every_screen_breaks_nothing(new_tab):
    tab = new_tab(device={"viewport": {"width": 1280, "height": 720}, "has_touch": True}).open()
    page, rng = tab.page, random.Random(1)
    keys = [*"adgmnpstw1234", "Space", "Enter", "Escape", "Tab", "Shift+Tab", "PageUp", "PageDown"]
    keys += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]

    def somewhere():
        controls = tab.ask("[control.rect.center for control in app.scene.controls()]")
        anywhere = rng.randrange(SIZE[0]), rng.randrange(SIZE[1])
        return tab.on_page(*rng.choice([*controls, anywhere, anywhere]))

    def resize():
        page.set_viewport_size({"width": rng.randint(300, 1300), "height": rng.randint(300, 800)})

    antics = {
        lambda: page.keyboard.press(rng.choice(keys)): 8,
        lambda: page.mouse.click(*somewhere()): 4,
        lambda: page.touchscreen.tap(*somewhere()): 4,
        lambda: (page.mouse.down(), page.mouse.move(*somewhere()), page.mouse.up()): 2,
        lambda: page.mouse.wheel(0, rng.choice([-300, 300])): 1,
        lambda: page.evaluate("dispatchEvent(new Event('blur'))"): 1,
        lambda: (page.evaluate(HIDE, True), page.evaluate(HIDE, False)): 1,
        resize: 1,
    }
    tab.run("from game.duel.preferences import Preferences; from game.ui import tour")
    for name in SCREENS:
        # The tour expects the defaults, which the monkey may have changed.
        tab.run(f"app.preferences = Preferences(); tour.SCREENS[{name!r}](app)")
        for antic in rng.choices(list(antics), list(antics.values()), k=20):
            antic()
            tab.catch_up()  # which fails if the game has

    tab.run("app.show_title()")
    tab.click("Settings")
    assert tab.scene() == "Settings", "the game still answers"
