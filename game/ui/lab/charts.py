"""The lab's two charts: regret curves, and one rival's beliefs."""

import numpy as np
from pygame import Rect, Surface

from ai.lab import Experiment
from game.ui.kit import paint, theme, write
from game.ui.kit.icons import icon
from game.ui.lab.race import RUNS, STEPS, Race
from game.ui.panels.panel import legend

MARKS = (
    ("dot", theme.BLUE),
    ("diamond", theme.ORANGE),
    ("square", theme.GREEN),
    ("triangle", theme.PINK),
)
_SCALES = [digits * 10**power for power in range(1, 5) for digits in (1, 1.6, 2, 3, 4, 6, 8)]


def paint_regret(picture: Surface, race: Race) -> None:
    plot = Rect(56, 48, picture.width - 300, picture.height - 78)
    end = write.line(picture, "Regret", theme.LABEL, midleft=(14, 20))
    about = f"reward lost by not choosing the best arm, mean of {RUNS} runs. Lower is better."
    write.line(picture, about, colour=theme.MUTED, midleft=(end.right + 10, 21))
    steps = race.steps
    worst = max(curve[steps] for curve in race.regrets)
    top = next(scale for scale in _SCALES if scale >= worst)
    for share in (0, 0.5, 1):
        y = round(plot.bottom - share * plot.h)
        picture.fill(theme.RAISED, (plot.x, y, plot.w, 1))
        write.line(picture, f"{share * top:g}", colour=theme.MUTED, midright=(plot.x - 8, y))
    for step in range(250, STEPS + 1, 250):
        label = f"{step} steps" if step == STEPS else str(step)
        write.line(
            picture,
            label,
            colour=theme.MUTED,
            center=(plot.x + plot.w * step / STEPS, plot.bottom + 14),
        )

    shown = [*range(0, steps, 10), steps]
    xs = plot.x + np.array(shown) * plot.w / STEPS
    label_row = plot.bottom + 20.0
    ranked = sorted(range(len(race.rivals)), key=lambda seat: race.regrets[seat][steps])
    for place, seat in enumerate(ranked):
        (shape, colour), curve = MARKS[seat], race.regrets[seat]
        ys = plot.bottom - np.array([curve[step] for step in shown]) * plot.h / top
        paint.stroke(picture, colour, xs, ys)
        paint.stamp(picture, icon(shape, 12, colour), (xs[-1], ys[-1]))
        # Labels follow their curves, and make room for each other.
        label_row = max(min(ys[-1], label_row - 19), plot.y + 19 * (len(ranked) - 1 - place))
        label_row = min(label_row, plot.bottom - 8)
        paint.stamp(picture, icon(shape, 9, colour), (xs[-1] + 22, label_row))
        name = write.line(
            picture,
            race.rivals[seat].title,
            theme.SMALL_BOLD,
            colour,
            midleft=(xs[-1] + 32, label_row),
        )
        write.line(picture, f"{curve[steps]:.0f}", midleft=(name.right + 8, label_row))


def paint_beliefs(
    picture: Surface, experiment: Experiment, context: int, colour: theme.Colour
) -> None:
    """The first run's estimate of each arm against the truth, over its share of the pulls."""
    view, testbed = experiment.view(context).of_run(0), experiment.testbed
    plot = Rect(10, 30, picture.width - 20, picture.height - 84)
    low, high = (0.0, 1.0) if testbed.bounded else (-3.0, 3.0)
    high = 0.4 if testbed.bounded and experiment.means.max() < 0.3 else high
    values = np.array(
        [
            view.estimate + view.uncertainty,
            view.estimate,
            view.estimate - view.uncertainty,
            experiment.means[0, context],
        ]
    )
    rows = np.rint(plot.bottom - np.clip((values - low) / (high - low), 0, 1) * plot.h).astype(int)
    shares = (view.pulls / max(view.pulls.max(), 1)).tolist()
    band = theme.mix(theme.PANEL, colour, 0.45)
    picture.fill(theme.RAISED, (plot.x, plot.bottom, plot.w, 1))
    for arm, (upper, estimate, lower, truth) in enumerate(rows.T.tolist()):
        x = round(plot.x + (arm + 0.5) * plot.w / len(testbed.arms))
        picture.fill(band, (x - 5, upper, 10, lower - upper))
        picture.fill(colour, (x - 8, estimate - 1, 16, 3))
        paint.stamp(picture, icon("ring", 11, theme.INK), (x, truth))
        height = round(24 * shares[arm])
        picture.fill(theme.MUTED, (x - 8, plot.bottom + 32 - height, 16, height))
        write.line(picture, testbed.arms[arm], colour=theme.MUTED, center=(x, plot.bottom + 44))
    marks = (
        icon("minus", 12, colour),
        icon("square", 10, band),
        icon("ring", 11, theme.INK),
        icon("square", 10, theme.MUTED),
    )
    legend(picture, 6, 12, list(zip(marks, ("guess", "doubt", "truth", "pulls"), strict=True)))
