"""Acts out shot records on a stage and in the panels. Duel, replay and lessons all use it."""

from dataclasses import replace

import numpy as np
from pygame import Surface

from ai.arrays import Floats
from game.duel.preferences import Preferences
from game.duel.record import Record
from game.duel.shot import Shot, context_for
from game.ui import cast
from game.ui.battle import arcs, status
from game.ui.battle.arcs import Arc
from game.ui.battle.captions import Captions, draw_fog_calls
from game.ui.battle.overlays import Overlays
from game.ui.battle.stage import Stage
from game.ui.kit import paint, theme
from game.ui.kit.icons import icon
from game.ui.kit.paint import Point
from game.ui.kit.timeline import Beat, Script, approach, ease
from game.ui.layout import FLOOR
from game.ui.panels.sight import Sight
from game.ui.sound import Cue, Speaker
from game.world.tanks import BOT, PLAYER

UNSEEN_FLIGHT = 0.9  # seconds, whatever the shell really does in the fog
_CUT_RADIUS = 24  # of the hole that a blast leaves, before its walls slide


class Theatre:
    def __init__(self, record: Record, speaker: Speaker, preferences: Preferences) -> None:
        self.record, self.speaker, self.preferences = record, speaker, preferences
        self.overlays = Overlays()
        self._round_index: int | None = None
        self._shell: tuple[Floats, theme.Colour] | None = None

    def cut_to(self, shots: int, round_index: int, tanks: tuple[float, float]) -> None:
        """Show the moment after the first `shots` shots of the record, with no animation."""
        field = self.record.field(shots, round_index, tanks)
        if round_index != self._round_index:
            self.stage, self._round_index = Stage(self.record, round_index, field), round_index
        self.stage.set_field(field)
        self.stage.effects.clear()
        self.score = self.record.score(shots, round_index)
        self.sight = Sight.after(cast.character(self.record.opponent), self.record.shots[:shots])
        self.trails: dict[int, Floats] = {}
        self.calls = [s for s in self.record.shots[:shots] if s.shooter == PLAYER]
        self.calls = [shot for shot in self.calls if shot.round_index == round_index][-4:]
        self.captions = Captions()
        self._health = [float(health) for health in self.score.rounds[-1].health]
        self._shell = None

    def set_wind(self, wind: float) -> None:
        self.stage.wind = wind
        self.sight = self.sight.facing(context_for(BOT, wind))

    def set_fog(self, foggy: bool) -> None:
        if foggy and not self.stage.fog:  # what was seen before must not point into it
            self.trails.clear()
            self.captions.clear()
        self.stage.fog = float(foggy)

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, still=self.preferences.reduced_motion)
        for side, health in enumerate(self.score.rounds[-1].health):
            self._health[side] = approach(self._health[side], health, 60 * seconds)
        truth = self.preferences.true_chances and not self.stage.fog
        self.sight = self.sight.with_truth(
            self.overlays.true_chances(self.stage) if truth else None
        )

    def draw(self, screen: Surface) -> None:
        stage = self.stage
        stage.draw_scenery(screen)
        if self.preferences.ghost_arcs and not stage.fog:
            for path, opacity in self.overlays.ghosts(stage, self.sight.belief):
                arcs.draw_trail(screen, path, theme.INK, opacity)
        for side, path in self.trails.items():
            arcs.draw_trail(screen, path, stage.crews[side].who.colour, (0.9, 0.6)[side])
        stage.draw_action(screen)
        if self._shell:
            arcs.draw_shell(screen, *self._shell)
        self.captions.draw(screen)
        if stage.fog == 1:
            draw_fog_calls(screen, self.calls)

    def draw_status(self, screen: Surface) -> None:
        status.draw_bar(screen, self.stage.wind)
        for side, crew in enumerate(self.stage.crews):
            status.draw_side(screen, side, crew.who, self._health[side], self.score.wins[side])

    def perform(self, shot: Shot) -> Script:
        """The whole of one shot: the thought, the flight, the call and what it taught."""
        yield from self.roll_to(shot.tanks)
        self.set_wind(shot.wind)
        self.stage.crews[shot.shooter].aim = shot.angle
        self.captions.remove(shot.shooter)
        if shot.thought:
            yield from self._think(shot)
        arc = Arc.of(shot, self.stage)
        yield from self._fly(shot, arc)
        yield from self._land(shot, arc)
        if shot.thought:
            self.sight = self.sight.taught_by(shot)
            yield Beat(0.6, self._show_learning)
            yield Beat(0.45)

    def rattle_off(self, shot: Shot, seconds: float = 0.13) -> Script:
        """One shot of a burst of practice. Several are in the air at once."""
        self.stage.move_tanks(shot.tanks)
        self.set_wind(shot.wind)
        self.captions.clear()
        self.trails.pop(BOT, None)
        self.sight = replace(self.sight.weighing(shot), reveal=1.0).taught_by(shot)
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
        self.captions.clear()
        winner = self.score.rounds[-1].winner
        for side in np.flatnonzero(self.stage.field.health[:, 0] == 0).tolist():
            self._burst(self.stage.foot(side))
            self.stage.effects.smoke(self.stage.foot(side), theme.NIGHT, puffs=9, spread=26, life=4)
        self.speaker.cue(Cue.WIN if winner == PLAYER else Cue.LOSE)
        if winner is None or self.preferences.reduced_motion:
            yield Beat(0.8)
            return
        if winner == PLAYER:
            self.stage.effects.confetti()
        dancer = self.stage.crews[winner]
        yield Beat(1.2, lambda t: setattr(dancer, "hop", 14 * abs(np.sin(3 * np.pi * t))))

    def _think(self, shot: Shot) -> Script:
        self.sight = self.sight.weighing(shot)
        self.speaker.cue(Cue.DRAW)
        yield Beat(0.55, lambda t: setattr(self, "sight", replace(self.sight, reveal=t)))
        if not self.stage.fog:
            self.captions.plan(shot, self.stage.foot(BOT))
        yield Beat(0.5)

    def _fly(self, shot: Shot, arc: Arc) -> Script:
        crew = self.stage.crews[shot.shooter]
        self.trails.pop(shot.shooter, None)
        self.speaker.cue(Cue.FIRE)
        if arc.leaves_in_view:
            crew.recoil = 1.0
            self.stage.effects.muzzle_flash(arc.path[0].tolist())
        else:
            yield Beat(UNSEEN_FLIGHT / 2)

        def show(share: float) -> None:
            self.trails[shot.shooter] = arc.flown(share)
            self._shell = (arc.flown(share), crew.who.colour) if share < 1 else None

        yield Beat(arc.seconds, show)
        if not arc.lands_in_view:
            yield Beat(UNSEEN_FLIGHT)

    def _land(self, shot: Shot, arc: Arc) -> Script:
        stage = self.stage
        at = shot.impact[0], FLOOR - shot.impact[1]
        before = stage.field.terrain.heights[0].copy()
        shot.land(stage.field)
        stage.settle()
        self.score = self.score.after(shot)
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
        self.captions.remove(shot.shooter)
        if shot.shooter == PLAYER:
            self.calls = [*self.calls[-3:], shot]
        if shot.hit or at is None:
            self.speaker.cue(Cue.HIT if shot.hit else Cue.MISS)
        if at is not None:
            self.captions.call(shot, at, self.stage.crews[shot.shooter].who.colour)

    def _show_learning(self, progress: float) -> None:
        self.sight = replace(self.sight, settled=ease(progress))
