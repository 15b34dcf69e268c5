"""Processor time, which a busy machine disturbs less than it does the wall clock."""

import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from typing import NamedTuple

# A child inherits its parent's peak memory, so the command is started by a small process.
_METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(*resource.getrusage(resource.RUSAGE_CHILDREN)[:3])
"""


class Usage(NamedTuple):
    seconds: float
    peak_bytes: float


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    return min(timeit.repeat(work, timer=time.process_time, repeat=repeats, number=1))


def python(*words: str) -> Usage:
    """What one Python process uses, start-up included."""
    report = subprocess.check_output([sys.executable, "-c", _METER, sys.executable, *words])
    user, system, peak = map(float, report.split())
    return Usage(user + system, peak * (1 if sys.platform == "darwin" else 1024))
