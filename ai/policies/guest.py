"""Run a user's code repeatably, and report its mistakes by file and line."""

import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from ai.settings import known

MAX_BYTES = 1_000_000
_default_rng = np.random.default_rng


def load_class(path: Path, name: str, rng: np.random.Generator) -> type:
    """Run the file afresh, so that no state passes from one batch to the next."""
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path} is larger than {MAX_BYTES:,} bytes")
    module = ModuleType(f"own_policy_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up there
    folder = str(path.resolve().parent)
    if folder not in sys.path:
        sys.path.append(folder)  # for the files beside it that it imports
    with supervised(path, rng):
        # Compiled from bytes, so that Python itself deals with BOM, CRLF and encoding.
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type)}
    return classes[known(f"class in {path}:", name, classes)]


@contextmanager
def supervised(path: Path, rng: np.random.Generator, line: int = 1) -> Iterator[None]:
    """Lend `rng` to the global generators, keep stdout clean and turn errors into ValueError.

    `line` is blamed for an error raised outside the file, such as by a wrong signature.
    """
    numpy_random: Any = np.random
    theirs = numpy_random.get_bit_generator(), random.getstate()
    numpy_random.set_bit_generator(np.random.PCG64(seed := int(rng.integers(2**62))))
    numpy_random.default_rng = _seeded_rng
    random.seed(seed)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        raise ValueError(_blame(path, line, error)) from error
    finally:
        numpy_random.default_rng = _default_rng
        numpy_random.set_bit_generator(theirs[0])
        random.setstate(theirs[1])


def _seeded_rng(seed: Any = None) -> np.random.Generator:
    return _default_rng(random.getrandbits(64) if seed is None else seed)


def _blame(path: Path, line: int, error: BaseException) -> str:
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == str(path):
            line = number
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        line, message = error.lineno or line, error.msg
    cause = f"{type(error).__name__}: {' '.join(message.split()):.300}"
    return f"{path}, line {line}: {cause.removesuffix(': ')}"
