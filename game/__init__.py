"""Bandit Bomber: the world, the duel, its screens and its command."""

import os

__version__ = "1.0.0"

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # stdout belongs to the command
