"""Where things are on the 1280 x 720 screen."""

from pygame import Rect

from game.host import SIZE

SCREEN = Rect((0, 0), SIZE)
STATUS = Rect(0, 0, 1280, 56)
FIELD = Rect(0, 56, 1280, 398)
BAR = Rect(12, 456, 1256, 56)
DOCK = Rect(12, 520, 1256, 192)
ENLARGED = Rect(12, 62, 1256, 388)

FLOOR = 446  # the screen row of the world's y = 0
