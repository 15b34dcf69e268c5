"""The entry script of the page that the game's first frame is compared with."""

from importlib import import_module

import numpy  # noqa: F401
import pygame


async def play() -> None:
    pygame.display.init()
    pygame.display.set_mode((1280, 720))
    pygame.display.flip()
    import_module("js").bomberPage.ready()
