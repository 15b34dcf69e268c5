"""Bandit learners on numpy alone. They know no terrain, no physics and no pygame."""

from ai.gunners import make_gunner
from ai.policies import make_policy

__all__ = ["make_gunner", "make_policy"]
