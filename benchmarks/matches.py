"""Start-up, saving, loading and replaying, and whether a long sitting slows anything down."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import Row, clock, show
from game.duel import files
from game.duel.match import Match
from game.duel.verify import verify
from game.host.offscreen import OffscreenHost
from game.options import PlayOptions
from game.ui.app import App
from game.ui.scenes.duel import Duel
from game.ui.tour import play_out, press

USUAL_SHOTS = 30
SOAK_SHOTS = 10_000
BARE_START = "import numpy, pygame; pygame.display.init(); pygame.display.set_mode((1280, 720))"
GAME_START = (
    "from game.host.offscreen import OffscreenHost; from game.options import PlayOptions; "
    "from game.ui.app import App; App(OffscreenHost(), PlayOptions()).frame(0)"
)


def run() -> list[Row]:
    OffscreenHost()  # child processes inherit its choice of drivers
    rows = [*_start_up(), *_soak()]
    for opponent in ("classic", "veteran"):
        for shots in (USUAL_SHOTS, 10 * USUAL_SHOTS):
            rows += _files(_match(opponent, shots))
    return rows


def _seconds(work: Callable[[], object]) -> float:
    return clock.seconds(work, repeats=7)


def _process(*words: str) -> float:
    return min(clock.python(*words).seconds for _ in range(5))


def _start_up() -> Iterator[Row]:
    ratio = _process("-c", GAME_START) / _process("-c", BARE_START)
    yield "desktop: first frame / an empty numpy and pygame program", ratio, ""


def _match(opponent: str, shots: int) -> Match:
    """A match of about that many shots. The player fires wide, and practice fills a long one."""
    match = Match(11, opponent)
    for _ in range(shots * 2 // 5):
        match.practise()
    while len(match.record.shots) < shots and not match.score.over:
        if match.score.round_is_due:
            match.next_round()
        match.fire(30, 100)
        match.answer()
    return match


def _files(match: Match) -> Iterator[Row]:
    data = files.save_text(match).encode()
    document = json.loads(data)
    dump, load = _seconds(lambda: json.dumps(document)), _seconds(lambda: json.loads(data))
    with TemporaryDirectory() as folder:
        path = Path(folder, "match.json")
        path.write_bytes(data)
        command = _process("-m", "game", "replay", str(path), "--verify")
    ratios = {
        "save / json.dumps of it": _seconds(lambda: files.save_text(match)) / dump,
        "load / json.loads of it": _seconds(lambda: files.read_save(data)) / load,
        "verify / json.loads of it": _seconds(lambda: verify(match.record)) / load,
        "replay --verify / importing numpy": command / _process("-c", "import numpy"),
    }
    for what, ratio in ratios.items():
        yield f"{match.record.opponent}, {len(match.record.shots)} shots: {what}", ratio, ""


def _soak() -> Iterator[Row]:
    app = App(OffscreenHost(), PlayOptions(seed=1))
    frames, saves, shots = [], [], 0
    while shots < SOAK_SHOTS:
        press(app, "Practice", "Skip", "Practice", "Skip")
        play_out(app, 3)
        match = app.match
        assert match and isinstance(app.scene, Duel)
        for _ in range(60):
            app.update(0.1)
        frames.append(_seconds(lambda: app.frame(1 / 60)))
        saves.append(_seconds(partial(files.save_text, match)))
        play_out(app)
        shots += len(match.record.shots)
        press(app, "Rematch")
    for name, times in (("frame", frames), ("save", saves)):
        tenth = len(times) // 10
        ratio = median(times[-tenth:]) / median(times[:tenth])
        yield (
            f"{SOAK_SHOTS} shots in one sitting: last tenth's {name} / first tenth's",
            ratio,
            "about 1",
        )


if __name__ == "__main__":
    show(run())
