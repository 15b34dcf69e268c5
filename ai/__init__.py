"""Bandit learners on numpy alone. They know no terrain, no physics and no pygame."""

from ai.gunners import make_gunner

__all__ = ["make_gunner"]
