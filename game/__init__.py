"""Bandit Bomber: the world, the duel, its screens and its command."""
