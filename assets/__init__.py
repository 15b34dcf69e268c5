"""Fonts and the icon. All other art and sound is made by code."""
