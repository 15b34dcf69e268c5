"""Terrain, ballistics, wind and rules for N independent runs at once. numpy only.

Lengths are pixels, x runs rightward from the field's left edge, and y upward from the floor.
"""
