"""Make the manual's pictures of the game: `python -m docs.pictures`."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.host.offscreen import OffscreenHost
from game.options import PlayOptions
from game.ui.app import App
from game.ui.layout import DOCK, ENLARGED, SCREEN
from game.ui.scenes.duel import Duel
from game.ui.tour import SCREENS, play_out, press

FOLDER = Path(__file__).parent / "img"
CAPTURE_SIZE, CAPTURE_FPS = (960, 540), 20


def look(app: App, area: pygame.Rect = SCREEN) -> Image.Image:
    app.draw()
    return Image.frombytes(
        "RGB", area.size, pygame.image.tobytes(app.host.screen.subsurface(area), "RGB")
    )


def wait(app: App, seconds: float) -> None:
    for _ in range(round(seconds * 60)):
        app.update(1 / 60)


def converging() -> Iterator[Image.Image]:
    """Classic practises, and then answers a real shot."""
    app = App(OffscreenHost(), PlayOptions(wind="calm", seed=8))
    assert isinstance(app.scene, Duel)
    app.scene.aim.set(50, 45)
    app.preferences.reduced_motion = True  # a still sky keeps the file small
    for label, seconds in (("Practice", 5.6), ("Fire", 8)):
        press(app, label)
        for _ in range(round(seconds * CAPTURE_FPS)):
            app.update(1 / CAPTURE_FPS)
            yield look(app).resize(CAPTURE_SIZE, Image.Resampling.LANCZOS)


def save_capture(frames: list[Image.Image], path: Path) -> None:
    """One palette for all frames, so that what stands still is stored once."""
    samples = frames[:: len(frames) // 8]
    sheet = Image.new("RGB", (CAPTURE_SIZE[0], CAPTURE_SIZE[1] * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * CAPTURE_SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 // CAPTURE_FPS, loop=0)


def stills() -> Iterator[tuple[str, Image.Image]]:
    app = App(OffscreenHost(), PlayOptions(opponent="spotter", seed=22))
    play_out(app, 4)
    wait(app, 3)
    press(app, "Fire")
    wait(app, 4.6)
    yield "duel", look(app)

    app = App(OffscreenHost(), PlayOptions(opponent="textbook:evidence=6", wind="calm", seed=2))
    press(app, "Practice", "Skip", "Enlarge Belief", "Power 60")
    wait(app, 2)
    yield "belief", look(app, ENLARGED.union(DOCK))

    for opponent in ("classic", "spotter", "veteran"):
        app = App(OffscreenHost(), PlayOptions(opponent=opponent, seed=7))
        assert app.match
        for wind in (0.8, 0.0, -0.8) * 4:
            app.match.practise(wind)
        app.play(app.match)
        yield f"panels-{opponent}", look(app, DOCK)

    SCREENS["lab"](app)
    wait(app, 12)
    yield "lab-screen", look(app)


if __name__ == "__main__":
    save_capture(list(converging()), FOLDER / "converging.gif")
    for name, picture in stills():
        picture.save(FOLDER / f"{name}.png", optimize=True)
