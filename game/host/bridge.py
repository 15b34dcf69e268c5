"""Calls into the page, the same on pygbag and on Pyodide. The other half is bridge.js."""

import asyncio
import json
import platform
from importlib import import_module
from pathlib import Path
from typing import Any


class BrowserError(Exception):
    """The browser refused. The message is its name for the cause, such as SecurityError."""


class Bridge:
    def __init__(self) -> None:
        pygbag_window = getattr(platform, "window", None)
        self._on_pygbag = pygbag_window is not None
        window: Any = pygbag_window if self._on_pygbag else import_module("js")
        self._script = window.eval(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))

    def call(self, service: str, *args: str | int) -> Any:
        """Only ASCII JSON crosses over: the runtimes disagree on null, errors and other text."""
        reply = json.loads(self._script.call(json.dumps([service, *args])))
        if "error" in reply:
            raise BrowserError(reply["error"])
        return reply.get("value")

    async def next_paint(self) -> None:
        """A hidden tab is not painted, so the game stands still there."""
        if self._on_pygbag:
            await asyncio.sleep(0)  # its event loop takes one step for each paint
        else:
            await self._script.nextPaint()
