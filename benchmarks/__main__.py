"""Every benchmark: `python -m benchmarks`."""

from benchmarks import frames, matches, policies, show, sim

for benchmark in (policies, sim, matches, frames):
    show(benchmark.run())
