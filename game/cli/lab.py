"""Compare bandit algorithms on identical problems."""

import argparse
from collections.abc import Iterator, Mapping
from typing import Any

from ai.lab import TESTBEDS, Experiment, Tally, Testbed, Trial, bernoulli
from ai.lab.trial import LAST_STEPS
from ai.policies import POLICIES
from game.cli import report, workers
from game.duel.words import count
from game.options import checked, one_of, whole_number
from game.sim.summary import Z
from game.world.chance import MAX_SEED

MAX_POLICIES, MAX_RUNS, MAX_STEPS, MAX_DECISIONS = 12, 100_000, 100_000, 1_000_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--policy",
        metavar="NAME",
        nargs="+",
        action="extend",
        help=f"one of {', '.join(POLICIES)}; with settings, as in ucb:c=2; or my.py:Agent. "
        "May be repeated (default: a few that suit the testbed)",
    )
    testbeds = ". ".join(f"{name}: {testbed.about}" for name, testbed in TESTBEDS.items())
    add(
        "--testbed",
        metavar="NAME",
        type=one_of("testbed", TESTBEDS),
        help=f"{testbeds} (default: uniform)",
    )
    add("--means", metavar="P,P,...", type=checked(_with_means), help="the chances in bernoulli")
    add("--runs", metavar="N", type=whole_number(1, MAX_RUNS), default=1000, help="default: 1000")
    add("--steps", metavar="N", type=whole_number(1, MAX_STEPS), default=1000, help="default: 1000")
    add("--seed", metavar="N", type=whole_number(0, MAX_SEED), default=0, help="default: 0")
    report.configure(parser)
    workers.configure(parser)


def run(args: argparse.Namespace) -> None:
    name = args.testbed or ("bernoulli" if args.means else "uniform")
    if args.means and name != "bernoulli":
        raise ValueError(f"--means belongs to the bernoulli testbed, not to {name}")
    testbed: Testbed = args.means or TESTBEDS[name]
    trials = _trials(args, testbed)
    tallies = _tally(trials, args.workers)
    results = {policy: tally.summary() for policy, tally in tallies.items()}
    size = f"{count(args.runs, 'run')} of {count(args.steps, 'step')}"
    title = f"{name}: {testbed.about}\n{size}, seed {args.seed}"
    if args.csv:
        curves = tallies[trials[0].policy].curves()
        report.write_csv(args.csv, ("policy", "step", *curves), _curve_rows(tallies))
    if args.plot:
        from game.cli.lab_plot import draw  # matplotlib is optional, and slow to load

        draw(args.plot, title, trials, list(tallies.values()))
    if args.json:
        asked = {"testbed": name, "runs": args.runs, "steps": args.steps, "seed": args.seed}
        names = {"arms": testbed.pull_labels, "contexts": testbed.contexts}
        means = None if testbed.drawn_per_run else testbed.means
        report.print_json({**asked, **names, "means": means, "results": results})
    else:
        rows = [_table_row(trial, results[trial.policy]) for trial in trials]
        report.print_table(title, list(rows[0]), [list(row.values()) for row in rows])


def _with_means(text: str) -> Testbed:
    try:
        means = [float(mean) for mean in text.split(",")]
    except ValueError:
        raise ValueError(f"write chances as in 0.2,0.5,0.8, not {text!r:.40}") from None
    return bernoulli(means)


def _trials(args: argparse.Namespace, testbed: Testbed) -> list[Trial]:
    """What was asked for, with every mistake reported before any work starts."""
    policies = tuple(dict.fromkeys(args.policy or testbed.rivals))
    if len(policies) > MAX_POLICIES:
        raise ValueError(f"at most {MAX_POLICIES} policies can be compared at once")
    if len(policies) * args.runs * args.steps > MAX_DECISIONS:
        raise ValueError(f"policies x runs x steps must be at most {MAX_DECISIONS:,}")
    for policy in policies:
        Experiment(policy, testbed, 1, args.seed).step()
    return [Trial(policy, testbed, args.runs, args.steps, args.seed) for policy in policies]


def _tally(trials: list[Trial], processes: int) -> dict[str, Tally]:
    jobs = [(trial, batch) for trial in trials for batch in trial.batches]
    tallies: dict[str, Tally] = {}
    for (trial, batch), tally in zip(jobs, workers.in_order(_work, jobs, processes), strict=True):
        tallies[trial.policy] = tallies[trial.policy] + tally if batch else tally
    return tallies


def _work(job: tuple[Trial, int]) -> Tally:
    return Trial.run_batch(*job)


def _table_row(trial: Trial, result: Mapping[str, Any]) -> dict[str, str]:
    error = result["regret_se"]
    row = {
        "policy": trial.policy,
        "regret (95%)": f"{result['regret']:.1f}" + (f" +/- {Z * error:.1f}" if error else ""),
        trial.testbed.unit: f"{result['reward']:.1f}",
        f"best arm, last {min(LAST_STEPS, trial.steps)}": f"{result['best_arm_rate']:.1%}",
    }
    if len(trial.testbed.contexts) > 1:
        rates = [rate for rate in result["best_arm_rate_by_context"] if rate is not None]
        row["in its worst context"] = f"{min(rates):.1%}"
    return row


def _curve_rows(tallies: Mapping[str, Tally]) -> Iterator[tuple[object, ...]]:
    for policy, tally in tallies.items():
        curves = (curve.round(6).tolist() for curve in tally.curves().values())
        for step, values in enumerate(zip(*curves, strict=True), start=1):
            yield policy, step, *values
