"""All that is on show of a match at one moment: stage, trails, captions, score and beliefs."""

from pygame import Surface

from ai.arrays import Floats
from game.duel.preferences import Preferences
from game.duel.record import Record
from game.duel.shot import context_for
from game.ui import cast
from game.ui.battle import arcs, status
from game.ui.battle.captions import Captions, draw_fog_calls
from game.ui.battle.overlays import Overlays
from game.ui.battle.stage import Stage
from game.ui.kit import theme
from game.ui.kit.timeline import approach
from game.ui.panels.sight import Sight
from game.world.tanks import BOT, PLAYER


class Theatre:
    def __init__(self, record: Record, preferences: Preferences) -> None:
        self.record, self.preferences = record, preferences
        self.overlays = Overlays()
        self._round_index: int | None = None
        self.shell: tuple[Floats, theme.Colour] | None = None

    def cut_to(self, shots: int, round_index: int, tanks: tuple[float, float]) -> None:
        """Show the moment after the first `shots` shots of the record, with no animation."""
        field = self.record.field(shots, round_index, tanks)
        if round_index != self._round_index:
            self.stage, self._round_index = Stage(self.record, round_index, field), round_index
        self.stage.set_field(field)
        self.stage.effects.clear()
        self.stage.crews[BOT].who = who = cast.character(self.record.opponent)
        self.score = self.record.score(shots, round_index)
        self.sight = Sight.after(who, self.record.shots[:shots])
        self.trails: dict[int, Floats] = {}
        self.calls = [s for s in self.record.shots[:shots] if s.shooter == PLAYER]
        self.calls = [shot for shot in self.calls if shot.round_index == round_index][-4:]
        self.captions = Captions()
        self._health = [float(health) for health in self.score.rounds[-1].health]
        self.shell = None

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
            arcs.draw_trail(screen, path, stage.crews[side].who.colour, (1.0, 0.8)[side])
        stage.draw_action(screen)
        if self.shell:
            arcs.draw_shell(screen, *self.shell)
        self.captions.draw(screen)
        if stage.fog == 1:
            draw_fog_calls(screen, self.calls)

    def draw_status(self, screen: Surface) -> None:
        status.draw_bar(screen, self.stage.wind)
        for side, crew in enumerate(self.stage.crews):
            status.draw_side(screen, side, crew.who, self._health[side], self.score.wins[side])
