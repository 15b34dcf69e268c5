"""A browser tab with the game in it. Input is real; Python in the page is only asked questions."""

from collections.abc import Callable

from playwright.sync_api import Page

from game.host import SIZE
from web.chromium import FIND_APP, PATIENCE_MS, python_value, run_python, settled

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
        """Make `app` a name that questions can use."""
        run_python(self.page, FIND_APP)

    def failure(self) -> str:
        """What the failure screen says, once it is up."""
        self.page.wait_for_selector("body[data-state=failed] #failure")
        self.complaints.clear()
        return self.page.inner_text("#failure")

    def ask(self, expression: str):
        return python_value(self.page, expression)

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

    def frames(self, count: int = 3) -> None:
        """Let the game see the input so far."""
        self.page.evaluate(
            "async (count) => { while (count--) await new Promise(requestAnimationFrame) }", count
        )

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
        self.frames()

    def tap(self, label: str) -> None:
        self.page.touchscreen.tap(*self.control(label))
        self.frames()

    def press(self, key: str) -> None:
        self.page.keyboard.press(key)
        self.frames()

    def _refuse(self, dialog) -> None:
        self.complaints.append(f"a {dialog.type} dialog: {dialog.message}")
        dialog.accept()
