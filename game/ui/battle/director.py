"""Acts out shot records in a theatre. Duel, replay, lessons and title all use it."""

from dataclasses import replace

import numpy as np
from pygame import Surface

from game.duel.shot import Shot
from game.ui.battle import arcs
from game.ui.battle.arcs import Arc
from game.ui.battle.stage import Stage
from game.ui.battle.theatre import Theatre
from game.ui.kit import paint, theme
from game.ui.kit.icons import icon
from game.ui.kit.paint import Point
from game.ui.kit.timeline import Beat, Script, ease
from game.ui.layout import FLOOR
from game.ui.sound import Cue, Speaker
from game.world.tanks import BOT, PLAYER

UNSEEN_FLIGHT = 0.9  # seconds, whatever the shell really does in the fog
_CUT_RADIUS = 24  # of the hole that a blast leaves, before its walls slide


class Director:
    def __init__(self, theatre: Theatre, speaker: Speaker) -> None:
        self.theatre, self.speaker = theatre, speaker

    @property
    def stage(self) -> Stage:
        return self.theatre.stage

    def perform(self, shot: Shot) -> Script:
        """The whole of one shot: the thought, the flight, the call and what it taught."""
        yield from self.roll_to(shot.tanks)
        self.theatre.set_wind(shot.wind)
        self.stage.crews[shot.shooter].aim = shot.angle
        self.theatre.captions.remove(shot.shooter)
        if shot.thought:
            yield from self._think(shot)
        arc = Arc.of(shot, self.stage)
        yield from self._fly(shot, arc)
        yield from self._land(shot, arc)
        if shot.thought:
            self.theatre.sight = self.theatre.sight.taught_by(shot)
            yield Beat(0.6, self._show_learning)
            yield Beat(0.45)

    def rattle_off(self, shot: Shot, seconds: float = 0.13) -> Script:
        """One shot of a burst of practice. Several are in the air at once."""
        self.stage.move_tanks(shot.tanks)
        self.theatre.set_wind(shot.wind)
        self.theatre.captions.clear()
        self.theatre.trails.pop(BOT, None)
        self.theatre.sight = replace(self.theatre.sight.weighing(shot), reveal=1.0).taught_by(shot)
        self.stage.crews[BOT].recoil = 0.6
        self.speaker.cue(Cue.POP)
        arc, colour = Arc.of(shot, self.stage), self.stage.crews[BOT].who.colour
        mark = icon("tick", 18, theme.GREEN) if shot.hit else icon("cross", 14, theme.INK)

        def tracer(screen: Surface, t: float) -> None:
            if t < 0.3:
                arcs.draw_shell(screen, arc.flown(t / 0.3), colour)
            elif arc.lands_in_view:
                paint.stamp(screen, mark, arc.path[-1] - (0, 6 + 50 * shot.hit * ease(t - 0.3)))

        self.stage.effects.add(1.6, tracer)
        yield Beat(seconds, self._show_learning)

    def roll_to(self, tanks: tuple[float, float]) -> Script:
        """Drive the tanks to new places. In fog the bot is simply there."""
        start = self.stage.field.x[:, 0].copy()
        if self.stage.fog == 1:
            start[BOT] = tanks[BOT]
        if (start != tanks).any():
            yield Beat(0.6, lambda t: self.stage.move_tanks(start + (tanks - start) * ease(t)))
        self.stage.move_tanks(tanks)

    def lift_fog(self) -> Script:
        if self.stage.fog:
            yield Beat(1.1, lambda t: setattr(self.stage, "fog", 1 - t * t))

    def end_round(self) -> Script:
        """Lift the fog, wreck the loser and let the winner dance."""
        yield from self.lift_fog()
        self.theatre.captions.clear()
        winner = self.theatre.score.rounds[-1].winner
        for side in np.flatnonzero(self.stage.field.health[:, 0] == 0).tolist():
            self._burst(self.stage.foot(side))
            self.stage.effects.smoke(self.stage.foot(side), theme.NIGHT, puffs=9, spread=26, life=4)
        self.speaker.cue(Cue.WIN if winner == PLAYER else Cue.LOSE)
        if winner is None or self.theatre.preferences.reduced_motion:
            yield Beat(0.8)
            return
        if winner == PLAYER:
            self.stage.effects.confetti()
        dancer = self.stage.crews[winner]
        yield Beat(1.2, lambda t: setattr(dancer, "hop", 14 * abs(np.sin(3 * np.pi * t))))

    def _think(self, shot: Shot) -> Script:
        self.theatre.sight = self.theatre.sight.weighing(shot)
        self.speaker.cue(Cue.DRAW)
        yield Beat(
            0.55, lambda t: setattr(self.theatre, "sight", replace(self.theatre.sight, reveal=t))
        )
        if not self.stage.fog:
            self.theatre.captions.plan(shot, self.stage.foot(BOT))
        yield Beat(0.5)

    def _fly(self, shot: Shot, arc: Arc) -> Script:
        crew = self.stage.crews[shot.shooter]
        self.theatre.trails.pop(shot.shooter, None)
        self.speaker.cue(Cue.FIRE)
        if arc.leaves_in_view:
            crew.recoil = 1.0
            self.stage.effects.muzzle_flash(arc.path[0].tolist())
        else:
            yield Beat(UNSEEN_FLIGHT / 2)

        def show(share: float) -> None:
            self.theatre.trails[shot.shooter] = arc.flown(share)
            self.theatre.shell = (arc.flown(share), crew.who.colour) if share < 1 else None

        yield Beat(arc.seconds, show)
        if not arc.lands_in_view:
            yield Beat(UNSEEN_FLIGHT)

    def _land(self, shot: Shot, arc: Arc) -> Script:
        stage = self.stage
        at = shot.impact[0], FLOOR - shot.impact[1]
        before = stage.field.terrain.heights[0].copy()
        shot.land(stage.field)
        stage.settle()
        self.theatre.score = self.theatre.score.after(shot)
        self._call(shot, at if arc.lands_in_view else None)
        if arc.lands_in_view and shot.practice:
            stage.effects.puff(at, shot.hit)
        elif arc.lands_in_view:
            self._burst(at)
        for side, damage in enumerate(shot.damage):
            x, y = stage.foot(side)
            if damage and not stage.hides(x):
                stage.effects.number((x, y - 62), f"−{damage}", theme.YELLOW)

        # The blast cuts a round hole, whose walls then slide to where the world says they rest.
        after = stage.field.terrain.heights[0]
        away = np.abs(np.arange(len(after)) - shot.impact[0]) / _CUT_RADIUS
        hole = before - (before - after).max() * 1.3 * np.sqrt(np.maximum(1 - away**2, 0))
        hole = np.maximum(hole, 0)
        yield Beat(0.5, lambda t: stage.scenery.show(after + (hole - after) * (1 - ease(t))))

    def _burst(self, at: Point) -> None:
        self.speaker.cue(Cue.BLAST)
        self.stage.shake = 1.0
        self.stage.effects.blast(at, self.stage.land.strata[0], self.stage.wind)

    def _call(self, shot: Shot, at: Point | None) -> None:
        self.theatre.captions.remove(shot.shooter)
        if shot.shooter == PLAYER:
            self.theatre.calls = [*self.theatre.calls[-3:], shot]
        if shot.hit or at is None:
            self.speaker.cue(Cue.HIT if shot.hit else Cue.MISS)
        if at is not None:
            self.theatre.captions.call(shot, at, self.stage.crews[shot.shooter].who.colour)

    def _show_learning(self, progress: float) -> None:
        self.theatre.sight = replace(self.theatre.sight, settled=ease(progress))
