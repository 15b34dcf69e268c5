"""Frame times on the desktop and in Chromium, the wait for the first frame, and the archive's size.

Run it alone with `python -m benchmarks.frames`. It takes about seven minutes.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from playwright.sync_api import Browser

from benchmarks import Row, show
from benchmarks.frame_probe import MATCH
from web import chromium
from web.builder import NAME, ROOT, WEB, Page, build
from web.preview import serving

Results = dict[str, Any]  # by screen: the fields of frame_probe.Timings

HERE = Path(__file__).parent
ENTRIES = {
    "game": WEB / "main.py",
    "empty": HERE / "empty_page.py",
    "probe": HERE / "frame_probe.py",
}
LOADS = 5
ARCHIVE_BYTES = 400_000
PROBE_SECONDS = 1200


def run() -> list[Row]:
    missing = chromium.what_is_missing() if shutil.which("xvfb-run") else "xvfb-run is not on PATH"
    if missing:
        raise SystemExit(f"cannot time frames: {missing}")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, entry in ENTRIES.items():
            build(folder / name, Page.PYODIDE, chromium.RUNTIME, entry)
        rows = [*_frame_rows("desktop", on_desktop(folder / "home"))]
        with serving(folder) as address, chromium.chromium() as browser:
            results = in_browser(browser, f"{address}probe/")
            rows += _frame_rows("browser", results)
            rate = len(results[MATCH]["work"]) / results[MATCH]["elapsed"]
            rows.append(("browser, match: frames a second / 60", rate / 60, "1.00"))
            rows += _first_frame_rows(browser, address)
        size = (folder / "game" / f"{NAME}.apk").stat().st_size
    return [*rows, ("archive / 400 KB", size / ARCHIVE_BYTES, "at most 1")]


def on_desktop(home: Path) -> Results:
    command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"]
    command += [sys.executable, "-m", "benchmarks.frame_probe"]
    settings = {"BOMBER_HOME": str(home), "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    # With no graphics card SDL would flip through emulated OpenGL, and the slow flip would flatter.
    settings["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    output = subprocess.check_output(
        command, cwd=ROOT, env=os.environ | settings, timeout=PROBE_SECONDS
    )
    return json.loads(output.splitlines()[-1])


def in_browser(browser: Browser, address: str) -> Results:
    with browser.new_page() as page:
        with page.expect_console_message(
            lambda line: line.type in ("info", "error"), timeout=PROBE_SECONDS * 1000
        ) as report:
            page.add_init_script("addEventListener('error', (e) => console.error(e.error), true)")
            page.goto(address)
        if report.value.type == "error":
            raise RuntimeError(report.value.text)
        return json.loads(report.value.text)


def first_frame(browser: Browser, address: str) -> float:
    """Milliseconds from navigation to the first frame, with nothing cached."""
    with browser.new_page() as page:
        page.add_init_script("addEventListener('bomberready', () => readyAt = performance.now())")
        page.goto(address)
        if chromium.settled(page) != "ready":
            raise RuntimeError(page.inner_text("#failure"))
        return page.evaluate("readyAt")


def _frame_rows(platform: str, results: Results) -> Iterator[Row]:
    for screen, timings in results.items():
        middle, slow = np.percentile(timings["work"], (50, 99)) / median(timings["bare"])
        yield f"{platform}, {screen}: median frame / bare blit and flip", float(middle), "at most 3"
        yield f"{platform}, {screen}: 99th percentile / the same", float(slow), "at most 8"


def _first_frame_rows(browser: Browser, address: str) -> Iterator[Row]:
    pages = ("empty/", "game/", "game/?seed=7")
    rounds = [[first_frame(browser, address + page) for page in pages] for _ in range(LOADS)]
    empty, *games = map(median, zip(*rounds, strict=True))
    for screen, wait in zip(("title", "match"), games, strict=True):
        yield f"browser, {screen}: first frame / an empty page's", wait / empty, "at most 1.25"


if __name__ == "__main__":
    show(run())
