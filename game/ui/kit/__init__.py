"""The small toolkit that every screen is made of."""
