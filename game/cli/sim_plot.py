"""The picture of a `sim`: learning curves above, final Knowledge Surfaces below."""

from collections.abc import Mapping
from math import ceil
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import SubFigure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ai.gunners.grid import BUCKET_WIDTH, CENTRES, CONTEXTS
from game.cli import plot_style as style
from game.sim.oracle import label
from game.sim.runner import Experiment
from game.sim.summary import Summary

SURFACES_PER_ROW = 3
WIDTH, CURVES_HEIGHT, SURFACE_HEIGHT = 12.0, 4.4, 1.55  # inches


def draw(path: Path, title: str, experiment: Experiment, results: Mapping[str, Summary]) -> None:
    learners = {name: result for name, result in results.items() if result["final_belief"]}
    rows = ceil(len(learners) / SURFACES_PER_ROW)
    heights = [CURVES_HEIGHT + 0.05 * len(results), rows * SURFACE_HEIGHT + 0.5][: 1 + bool(rows)]
    with style.sheet(path, title, (WIDTH, sum(heights))) as figure:
        parts = figure.subfigures(len(heights), squeeze=False, height_ratios=heights)[:, 0]
        style.legend(figure, _curves(parts[0], experiment, results))
        if learners:
            _surfaces(parts[1], learners, rows)


def _curves(part: SubFigure, experiment: Experiment, results: Mapping[str, Summary]) -> Axes:
    rate, regret = part.subplots(1, 2)
    shots = np.arange(1, experiment.shots + 1)
    for rival, (name, result) in enumerate(results.items()):
        error = result["hit_rate_se_by_shot"]
        style.curve(rate, shots, result["hit_rate_by_shot"], rival, label(name), error)
        style.curve(regret, shots, result["regret_by_shot"], rival, label(name))
    style.label(rate, "Hit rate, with its 95% band", "shot")
    style.label(regret, "Regret", "shot", "hits fewer than the oracle's")
    style.percent(rate)
    for axes in (rate, regret):
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    return rate


def _surfaces(part: SubFigure, learners: Mapping[str, Summary], rows: int) -> None:
    part.suptitle(
        "Knowledge Surfaces after the last shot, averaged over runs; a dot marks each row's peak",
        x=0.008,
        ha="left",
        size=11,
        color=style.MUTED,
    )
    grid = part.subplots(rows, min(len(learners), SURFACES_PER_ROW), squeeze=False)
    extent = CENTRES[0] - BUCKET_WIDTH / 2, CENTRES[-1] + BUCKET_WIDTH / 2, 2.5, -0.5
    for axes, (name, result) in zip(grid.flat, learners.items(), strict=False):
        belief = np.array(result["final_belief"])
        blew = np.any(result["shots_by_cell"], axis=1)
        image = axes.imshow(belief, "viridis", aspect="auto", vmin=0, vmax=1, extent=extent)
        peaked = np.flatnonzero(blew & (np.ptp(belief, axis=1) > 0))
        axes.scatter(CENTRES[belief[peaked].argmax(axis=1)], peaked, 22, "white", edgecolors="k")
        axes.set_yticks(range(len(CONTEXTS)), CONTEXTS)
        axes.grid(False)
        style.label(axes, _shortened(Path(name).name, 96 // grid.shape[1]), "power")
    for axes in grid.flat[len(learners) :]:
        axes.set_axis_off()
    part.colorbar(
        image, ax=grid, label="chance of a hit", format=PercentFormatter(1), aspect=9 * rows
    )


def _shortened(name: str, letters: int) -> str:
    return name if len(name) <= letters else f"{name[: letters - 1]}…"
