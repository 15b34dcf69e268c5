"""Headless runs: many gunners at once on the game's own world, and what they add up to."""
