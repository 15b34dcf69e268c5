"""Fonts and the icon. All other art and sound is made by code."""

from pathlib import Path

FOLDER = Path(__file__).parent
