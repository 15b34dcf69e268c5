"""A browser tab with the game in it. Input goes through the browser, as a player's does."""

import json
from collections.abc import Callable

from playwright.sync_api import Page

from game.host import SIZE
from web.chromium import PATIENCE_MS, settled

# The game keeps no global for its App.
FIND_APP = """
import gc, json, pygame
from game.ui.app import App
app = next(thing for thing in gc.get_objects() if type(thing) is App)
"""
PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


class Tab:
    def __init__(self, page: Page, address: str) -> None:
        self.page, self.address = page, address
        self.complaints: list[str] = []
        self.requests: list[str] = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda line: line.type == "error" and self.complaints.append(line.text))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("dialog", self._refuse)
        page.on("request", lambda request: self.requests.append(request.url))

    def open(self, query: str = "") -> "Tab":
        self.page.goto(self.address + query)
        return self.playing()

    def reload(self) -> "Tab":
        self.page.reload()
        return self.playing()

    def playing(self) -> "Tab":
        assert settled(self.page) == "ready", self.page.inner_text("#failure")
        self.find_app()
        return self

    def find_app(self) -> None:
        """Make `app` and `pygame` names that questions can use."""
        self.run(FIND_APP)

    def failure(self) -> str:
        """What the failure screen says, once it is up."""
        self.page.wait_for_selector("body[data-state=failed] #failure")
        self.complaints.clear()
        return self.page.inner_text("#failure")

    def run(self, statements: str) -> None:
        self.page.evaluate("(code) => { pyodide.runPython(code) }", statements)

    def ask(self, expression: str):
        """The value of a Python expression in the page, passed through JSON."""
        code = f"json.dumps(({expression}))"
        return json.loads(self.page.evaluate("(code) => pyodide.runPython(code)", code))

    def until(self, condition: str) -> None:
        self.page.wait_for_function(
            "(code) => document.body?.dataset.state == 'failed' || pyodide.runPython(code)",
            arg=f"bool({condition})",
        )
        assert self.page.get_attribute("body", "data-state") != "failed", self.failure()

    def scene(self) -> str:
        return self.ask("type(app.scene).__name__")

    def shots(self) -> list:
        return self.ask("[(s.shooter, s.angle, s.power, s.damage) for s in app.match.record.shots]")

    def fire(self, trigger: Callable[[], None]) -> None:
        """Wait for the player's turn, pull the trigger, and wait for the bot's answer."""
        self.until("app.scene.awaits_player")
        before = len(self.shots())
        trigger()
        self.until(f"len(app.match.record.shots) == {before + 2} or app.match.standing.over")

    def catch_up(self) -> None:
        """Wait until the game has handled the input so far."""
        self.until("not pygame.event.peek()")

    def on_page(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the game's screen lies in the window."""
        box = self.page.locator("#canvas").bounding_box()
        return box["x"] + x * box["width"] / SIZE[0], box["y"] + y * box["height"] / SIZE[1]

    def control(self, label: str) -> tuple[float, float]:
        """Where the control with that label lies in the window, once it can be pressed."""
        wanted = f"c.label == {label!r} and c.enabled"
        found = f"[c.rect.center for c in app.scene.controls() if {wanted}]"
        self.until(found)
        return self.on_page(*self.ask(found)[0])

    def click(self, label: str) -> None:
        self.page.mouse.click(*self.control(label))
        self.catch_up()

    def tap(self, label: str) -> None:
        self.page.touchscreen.tap(*self.control(label))
        self.catch_up()

    def press(self, key: str) -> None:
        self.page.keyboard.press(key)
        self.catch_up()

    def _refuse(self, dialog) -> None:
        self.complaints.append(f"a {dialog.type} dialog: {dialog.message}")
        dialog.accept()
