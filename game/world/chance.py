"""Random streams. Each is named by a seed and a key, so that none can disturb another."""

from enum import IntEnum

import numpy as np

MAX_SEED = 2**32 - 1


class Stream(IntEnum):
    LAND = 0
    ROUND = 1
    WIND = 2
    MOVES = 3
    LEARNER = 4
    EFFECTS = 5
    PLAYER = 6
    CHUNKS = 7


def stream(seed: int, purpose: Stream, *key: int) -> np.random.Generator:
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(purpose, *key)))


def fresh_seed() -> int:
    """A seed from the system's entropy, short enough to read out to a class."""
    return int(np.random.default_rng().integers(1_000_000))
