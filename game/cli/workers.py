"""Run independent chunks of work on all cores, with a progress bar on stderr."""

import argparse
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

from game.options import whole_number

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--workers",
        metavar="N",
        type=whole_number(1, 61),  # the most that Windows allows
        default=min(os.cpu_count() or 1, 8),
        help="processes to use (default: every core, up to 8); the result is the same",
    )


def in_order(
    work: Callable[[Chunk], Result], chunks: Sequence[Chunk], workers: int
) -> Iterator[Result]:
    """Yield `work(chunk)` for each chunk. Both must be picklable."""
    if min(workers, len(chunks)) == 1:
        yield from _with_progress(map(work, chunks), len(chunks))
        return
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(workers, len(chunks)), None, signal.signal, ignore_ctrl_c)
    try:
        yield from _with_progress(pool.map(work, chunks), len(chunks))
    except BrokenExecutor:
        raise OSError("a worker process died, perhaps for lack of memory") from None
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _with_progress(results: Iterable[Result], total: int) -> Iterable[Result]:
    return tqdm(results, total=total, unit="chunk", delay=1, leave=False, disable=None)
