"""The picture of `bomber lab`: how the rivals did, then a panel on each one's beliefs."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import SubFigure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ai.arrays import Floats, Ints
from ai.lab import Experiment, Tally, Testbed, Trial
from ai.policies.bayesian import Bayesian
from game.cli import plot_style as style

POINTS = 200  # in a curve, however many steps there were
FOLLOWED = ((style.INK, "solid"), ("#7b4fb0", "dashed"), ("#a9781f", "dotted"))  # best arms


def draw(path: Path, title: str, trials: Sequence[Trial], tallies: Sequence[Tally]) -> None:
    testbed, count = trials[0].testbed, len(trials)
    contextual = len(testbed.contexts) > 1
    rows = -(-count // 5)
    heights = [4.0] + [0.7 + 2.5 * rows] * (1 + contextual)
    with style.sheet(path, title + "\n", size=(14, 0.9 + sum(heights))) as figure:
        grid = figure.add_gridspec(len(heights), 1, height_ratios=heights)
        bands = [figure.add_subfigure(grid[row]) for row in range(len(heights))]
        _outcomes(bands[0], trials, tallies)
        where = f", in the context {testbed.contexts[0]}" if contextual else ""
        heading = f"What one run believed about the best arms{where}"
        for axes, trial in zip(_panels(bands[1], heading, trials, rows), trials, strict=True):
            _beliefs(axes, trial)
        _name_followed_arms(bands[1], testbed)
        if contextual:
            heading = "Share of pulls in each context (a star marks the truly best arm)"
            for axes, tally in zip(_panels(bands[2], heading, trials, rows), tallies, strict=True):
                _choices(axes, testbed, tally)


def _outcomes(band: SubFigure, trials: Sequence[Trial], tallies: Sequence[Tally]) -> None:
    testbed, steps = trials[0].testbed, trials[0].steps
    regret, best, pulls = band.subplots(1, 3)
    ends = np.unique(np.linspace(1, steps, POINTS).astype(int))
    width = 0.8 / len(trials)
    for rival, (trial, tally) in enumerate(zip(trials, tallies, strict=True)):
        curves, name = tally.curves(), _short(trial.policy)
        error = curves["regret_se"][ends - 1]
        style.curve(regret, ends, curves["regret"][ends - 1], rival, name, error)
        rate = np.diff(curves["best_arm_rate"].cumsum()[ends - 1], prepend=0)
        style.curve(best, ends, rate / np.diff(ends, prepend=0), rival, name)
        places = np.arange(len(testbed.arms)) - 0.4 + width * (rival + 0.5)
        pulls.bar(places, tally.pulls.sum(axis=0) / tally.runs, width, color=style.colour(rival))
    style.label(regret, "Regret, with 95% bands", "step", "expected reward lost so far")
    regret.set_ylim(bottom=0)
    style.label(best, "Best arm chosen", "step")
    style.percent(best)
    order = "arm, best first" if testbed.drawn_per_run else "arm"
    style.label(pulls, "Pulls of each arm", order, "pulls in a run")
    every = -(-len(testbed.arms) // 12)
    pulls.set_xticks(range(0, len(testbed.arms), every), testbed.pull_labels[::every])
    columns = len(trials) if len(trials) < 6 else 4
    names = [_short(trial.policy) for trial in trials]
    band.legend(regret.lines, names, loc="outside lower center", ncols=columns, handlelength=3)


def _panels(band: SubFigure, heading: str, trials: Sequence[Trial], rows: int) -> Iterator[Axes]:
    band.suptitle(heading, x=0.008, ha="left", size=12, weight="bold")
    columns = max(3, -(-len(trials) // rows))
    for rival, trial in enumerate(trials):
        axes = band.add_subplot(rows, columns, rival + 1)
        axes.set_title(_short(trial.policy), color=style.colour(rival))
        yield axes


def _beliefs(axes: Axes, trial: Trial) -> None:
    experiment = Experiment(trial.policy, trial.testbed, 1, trial.seed)
    arms = np.argsort(-experiment.means[0, 0])[: len(FOLLOWED)]
    if isinstance(experiment.policy, Bayesian):
        _posteriors(axes, experiment, experiment.policy, arms, trial.steps)
    else:
        _bounds(axes, experiment, arms, trial.steps)


def _bounds(axes: Axes, experiment: Experiment, arms: Ints, steps: int) -> None:
    """Each arm's estimate and confidence bound, step by step."""
    times = np.unique(np.linspace(1, steps, POINTS).astype(int))
    history = []
    for time in times:
        experiment.step(time - experiment.steps)
        view = experiment.view().of_run(0)
        history.append((view.estimate, view.uncertainty, experiment.means[0, 0]))
    estimate, reach, truth = np.array(history).transpose(1, 2, 0)
    for arm, (colour, dash) in zip(arms, FOLLOWED, strict=False):
        axes.plot(times, estimate[arm], color=colour, linestyle=dash, linewidth=1.4)
        low, high = estimate[arm] - reach[arm], estimate[arm] + reach[arm]
        axes.fill_between(times, low, high, color=colour, alpha=0.14, linewidth=0)
        axes.plot(steps, truth[arm, -1], "D", color=colour, markersize=5, clip_on=False)
    axes.set(xlabel="step", ylabel="estimate and bound" if reach.any() else "estimate")
    axes.set(xlim=(0, steps), ylim=_span(experiment))
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))


def _posteriors(
    axes: Axes, experiment: Experiment, policy: Bayesian, arms: Ints, steps: int
) -> None:
    """Each arm's posterior curve, at three moments."""
    times = sorted({max(1, steps // 50), max(1, steps // 8), steps})
    values = np.linspace(*_span(experiment), 602)[1:-1]
    for level, time in enumerate(times):
        experiment.step(time - experiment.steps)
        curves: Floats = policy.density(experiment.learner.rows(np.array([0])), values)[0]
        for arm, (colour, dash) in zip(arms, FOLLOWED, strict=False):
            height = 0.85 * curves[arm] - level
            axes.plot(values, height, color=colour, linestyle=dash, linewidth=1.4)
            axes.fill_between(values, -level, height, color=colour, alpha=0.14, linewidth=0)
            truth = experiment.means[0, 0, arm]
            axes.plot(truth, -level, "D", color=colour, markersize=5, clip_on=False)
    axes.set_yticks(-np.arange(len(times)), [f"{time:,}" for time in times])
    axes.set(xlabel="mean reward", ylabel="posterior at step", xlim=_span(experiment))


def _span(experiment: Experiment) -> tuple[float, float]:
    """The range of means worth showing."""
    best = float(experiment.means[0, 0].max())
    return (0, min(1, 2 * best + 0.1)) if experiment.testbed.bounded else (best - 3, best + 2)


def _name_followed_arms(band: SubFigure, testbed: Testbed) -> None:
    axes = band.axes[0]
    ranks = ("best arm" + (" at the start" if testbed.period else ""), "second", "third")
    marks = [
        axes.plot([], color=colour, linestyle=dash, label=rank)[0]
        for rank, (colour, dash) in zip(ranks[: len(testbed.arms)], FOLLOWED, strict=False)
    ]
    marks += axes.plot([], "D", color=style.MUTED, markersize=5, label="true mean")
    band.legend(handles=marks, loc="outside lower center", ncols=len(marks))


def _choices(axes: Axes, testbed: Testbed, tally: Tally) -> None:
    shares = tally.pulls / np.maximum(tally.pulls.sum(axis=1, keepdims=True), 1)
    image = axes.imshow(shares.T, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    best = np.array(testbed.means).argmax(axis=1)
    axes.plot(best, "*", markersize=12, color="white", markeredgecolor=style.INK)
    every = -(-len(testbed.contexts) // 6)
    axes.set_xticks(range(0, len(testbed.contexts), every), testbed.contexts[::every])
    axes.set_yticks(range(len(testbed.arms)), testbed.arms)
    axes.grid(False)
    axes.figure.colorbar(image, format=FuncFormatter(lambda share, _: f"{share:.0%}"))


def _short(name: str) -> str:
    return name if len(name) <= 26 else f"{name[:11]}…{name[-14:]}"
