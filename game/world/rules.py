"""The numbers that make a match."""

BOT_ANGLE = 55.0
MIN_ANGLE, MAX_ANGLE = 10.0, 90.0

HEALTH = 100
REACH = 56.0  # a blast this near the middle of a hull is a hit
MIN_DAMAGE, MAX_DAMAGE = 14, 30  # at the edge of that reach, and at the middle

ZONES = ((200.0, 480.0), (800.0, 1080.0))  # where each side may stand: always within range
SPAWNS = (310.0, 970.0)
SPAWN_SPREAD, ROUND_SPREAD = 40.0, 15.0  # a match's spawns vary by the first, a round's by both
FUEL = 50.0  # how far the player may drive each turn
RETREAT = (35.0, 70.0)  # how far the bot moves after it is hit

MAX_VOLLEYS = 20  # then the healthier tank takes the round
ROUNDS_TO_WIN = 2
MAX_ROUNDS = 5  # only drawn rounds make a match this long
