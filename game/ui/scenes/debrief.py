"""After the match: the result, the misses of both sides, and who learned faster."""

from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.duel.debrief import Form, verdict
from game.duel.match import Match
from game.ui import cast
from game.ui.battle.tank_art import draw_tank
from game.ui.kit import theme, write
from game.ui.kit.controls import Control, Look, row
from game.ui.layout import SCREEN
from game.ui.panels.misses import paint_misses
from game.ui.scene import Scene
from game.world.chance import fresh_seed
from game.world.tanks import BOT, FACING, PLAYER

if TYPE_CHECKING:
    from game.ui.app import App


class Debrief(Scene):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._picture = picture = Surface(SCREEN.size).convert()
        picture.fill(theme.NIGHT)
        score, crews = match.score, (cast.YOU, cast.character(match.record.opponent))
        outcome = {PLAYER: "Victory", BOT: "Defeat", None: "Draw"}[score.winner]
        write.line(
            picture,
            f"{outcome}  {score.wins[PLAYER]}-{score.wins[BOT]}",
            theme.BANNER,
            center=(640, 56),
        )
        faster, evidence = verdict(match.record, crews[BOT].name[:20])
        write.line(picture, faster, theme.LARGE, theme.YELLOW, center=(640, 112))
        write.line(picture, evidence, theme.BODY, theme.MUTED, center=(640, 143))
        for side, who in enumerate(crews):
            foot = 640 - 500 * FACING[side], 140
            draw_tank(
                picture, who, foot, FACING[side], 45, wrecked=score.winner == 1 - side, scale=2
            )
        forms = [Form.of(match.record, side) for side in (PLAYER, BOT)]
        paint_misses(picture, Rect(24, 174, 1232, 456), forms, crews)

    def controls(self) -> list[Control]:
        app, record = self.app, self._match.record
        again, watch, export, leave = row(Rect(24, 646, 1232, theme.TOUCH), 4)
        return [
            # Not Space: a player who taps it through the last turn would never see this screen.
            Control(
                "Rematch", again, self._rematch, keys=(pygame.K_r,), look=Look.PRIMARY, hint="R"
            ),
            Control("Watch replay", watch, lambda: app.watch(record)),
            Control("Export replay", export, lambda: app.export(record)),
            Control("Title screen", leave, app.show_title, keys=(pygame.K_ESCAPE,)),
        ]

    def draw(self, screen: Surface) -> None:
        screen.blit(self._picture)

    def _rematch(self) -> None:
        old = self._match
        match = Match(fresh_seed(), old.record.opponent, old.conditions)
        match.gunner.batch.tune(**old.gunner.batch.settings)
        self.app.play(match)
