"""Plays one chapter: shows each step's text, and offers the controls that its task needs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from ai.gunners.grid import BUCKETS, CENTRES
from game.duel.preferences import Preferences
from game.duel.shot import Shot
from game.lessons.chapters import CHAPTERS
from game.lessons.classroom import Classroom
from game.lessons.steps import Aid, Draw, Drive, Order, Predict, Shoot, Step, Watch
from game.ui.battle import status
from game.ui.battle.aim import Aim
from game.ui.kit import paint, theme, write
from game.ui.kit.controls import Control, Look, row
from game.ui.kit.icons import icon
from game.ui.kit.stepper import End, draw_readout, stepper
from game.ui.kit.timeline import Beat, Script
from game.ui.layout import BAR, FLOOR, STATUS
from game.ui.panels.choice import ChoiceChart
from game.ui.panels.curve import BetaCurve
from game.ui.panels.dock import SLOTS
from game.ui.scenes.show import Show
from game.world.tanks import PLAYER

if TYPE_CHECKING:
    from game.ui.app import App

_TEXT = Rect(160, 76, 960, 0)
_LEFT = BAR.move_to(x=32, w=196)
_PICKER = _LEFT.move(208, 0)
_ACTION = BAR.move_to(x=448, w=384)
_SKIP = BAR.move_to(x=1118, w=150)
_FEEBLE = 3  # a bucket that surely misses
_GO = (pygame.K_SPACE, pygame.K_RETURN)


class Lesson(Show):
    def __init__(self, app: "App", number: int) -> None:
        self.number, self.chapter = number, CHAPTERS[number]
        self.room = Classroom(self.chapter.seed)
        self._aids = Preferences(reduced_motion=app.preferences.reduced_motion)
        super().__init__(app, self.room.match.record, self._aids)
        self.aim = Aim(self.hands, lambda: self.theatre.stage, _LEFT)
        self.curve, self._choice = BetaCurve(SLOTS[1]), ChoiceChart(SLOTS[1])
        self._choice.wins = self.room.wins
        self._enter(0)

    @property
    def step(self) -> Step:
        return self.chapter.steps[self.position]

    def controls(self) -> list[Control]:
        controls = self._task_controls(idle=not self.timeline.busy)
        if self.step.task:
            controls.append(Control("Skip", _SKIP, self._skip, keys=(pygame.K_s,), hint="S"))
        return [*controls, *self.dock.controls(), self.back_button(), self.sound_button()]

    def draw(self, screen: Surface) -> None:
        self.draw_field(screen)
        match self.step.task:
            case Shoot():
                self.aim.draw_readouts(screen)
            case Order(bucket=None):
                draw_readout(screen, _PICKER, "Power", f"{CENTRES[self.curve.bucket]:.0f}")
        status.draw_bar(screen, self.theatre.stage.wind)
        status.draw_heading(screen, f"{self.number + 1}. {self.chapter.title}")
        for index in range(len(self.chapter.steps)):
            x = STATUS.right - 76 - 22 * (len(self.chapter.steps) - index)
            mark = (
                icon("dot", 14, theme.BLUE)
                if index <= self.position
                else icon("ring", 12, theme.LINE)
            )
            paint.stamp(screen, mark, (x, STATUS.centery))
        self.dock.draw(screen)

    def draw_over_field(self, screen: Surface) -> None:
        match self.step.task:
            case Shoot() if not self.timeline.busy:
                self.aim.draw_line(screen)
            case Drive(to):
                ground = FLOOR - self.theatre.stage.field.terrain.heights[0, int(to)]
                write.tag(screen, "Drive here", (to, ground - 84), theme.YELLOW)
                paint.stamp(screen, icon("arrow-down", 24, theme.NIGHT), (to, ground - 56))
        lines = len(write.wrapped(self.text, theme.READING, _TEXT.w))
        box = _TEXT.move_to(h=lines * write.line_height(theme.READING))
        paint.card(screen, box.inflate(44, 22).move(0, -2), theme.INK, 14)
        write.paragraph(screen, self.text, box, theme.READING, theme.NIGHT)

    def _task_controls(self, idle: bool) -> list[Control]:
        main = partial(
            Control, rect=_ACTION, keys=_GO, look=Look.PRIMARY, hint="Space", enabled=idle
        )
        steering = idle and not self.dock.enlarged
        match self.step.task:
            case Shoot() as task:
                return [
                    *self.aim.controls(steering),
                    main("Fire", action=self._starts(self._shoot(task))),
                ]
            case Watch(label) as task:
                return [main(label, action=self._starts(self._watch(task)))]
            case Order(shots, bucket) as task:
                ends = (
                    End("Less power", "arrow-down", pygame.K_DOWN),
                    End("More power", "arrow-up", pygame.K_UP),
                )
                label = f"Fire {shots} shots" if bucket and shots != 1 else "Fire"
                picker = [] if bucket else stepper(_PICKER, self._pick, *ends, enabled=steering)
                return [*picker, main(label, action=self._starts(self._order(task)))]
            case Draw(times):
                return [main(f"Draw {times} times", action=self._starts(self._draws(times)))]
            case Drive(to):
                keys = (*_GO, pygame.K_d, pygame.K_RIGHT)
                return [
                    main(
                        "Hold to drive", action=partial(self._drive, to, 4), keys=keys, repeats=True
                    )
                ]
            case Predict(options):
                rects = row(BAR.move_to(x=240, w=800), len(options))
                return [
                    Control(
                        option,
                        rect,
                        partial(self._guess, index),
                        keys=(pygame.K_a + index,),
                        hint="ABC"[index],
                        look=Look.CHOSEN,
                    )
                    for index, (option, rect) in enumerate(zip(options, rects, strict=True))
                ]
        if self.position + 1 < len(self.chapter.steps):
            return [main("Next", action=self._advance)]
        if self.number + 1 < len(CHAPTERS):
            return [
                main("Next lesson", action=lambda: self.app.go(Lesson(self.app, self.number + 1)))
            ]
        return [main("Choose an opponent", action=self.app.show_title)]

    def _starts(self, script: Script) -> Callable[[], None]:
        return partial(self.timeline.play, script)

    def _enter(self, position: int) -> None:
        self.position, room, theatre = position, self.room, self.theatre
        step, task = self.step, self.step.task
        self.dock.close()  # the new text, and any panel that it speaks of, must be in view
        self._aids.hidden_panels.clear()
        if step.setup:
            step.setup(room)
            theatre.record = room.match.record
            theatre.cut_to(len(theatre.record.shots), 0, room.match.tanks)
            self.curve.bucket = _FEEBLE if isinstance(task, Order) else room.chancy
        if isinstance(task, Shoot):
            theatre.set_wind(task.wind)
            self.aim.set(self.aim.angle, self.aim.power)
        if isinstance(task, Shoot | Watch | Order):
            room.bursts.append([])
        theatre.set_fog(isinstance(task, Shoot) and task.fog)
        self._aids.true_chances = Aid.TRUTH in step.aids
        extras = {Aid.CURVE: self.curve, Aid.CHOICE: self._choice}
        self.dock.guest = next((panel for aid, panel in extras.items() if aid in step.aids), None)
        self.text = step.words(room)
        done = self.app.preferences.lessons_done
        if position + 1 == len(self.chapter.steps) and self.chapter.name not in done:
            done.append(self.chapter.name)
            self.app.store_preferences()

    def _advance(self) -> None:
        self._enter(self.position + 1)

    def _skip(self) -> None:
        """Whatever the bot was to do still happens, since later steps speak of it."""
        position = self.position
        self.timeline.skip()
        while self.position == position:
            match self.step.task:
                case Shoot():
                    self._advance()
                case Predict():
                    self._guess(None)
                case task:
                    if isinstance(task, Order):
                        self.curve.bucket = _FEEBLE
                    self._task_controls(idle=True)[-1].action()
                    self.timeline.skip()

    def _guess(self, option: int | None) -> None:
        self.room.guess = option
        self._advance()

    def _pick(self, direction: int) -> None:
        self.curve.bucket = min(max(self.curve.bucket + direction, 0), BUCKETS - 1)

    def _drive(self, goal: float, step: float) -> None:
        self.room.stand_at(min(self.room.match.tanks[PLAYER] + step, goal))
        self.theatre.stage.move_tanks(self.room.match.tanks)
        if self.room.match.tanks[PLAYER] >= goal:
            self._advance()

    def _shoot(self, task: Shoot) -> Script:
        shot = self.room.match.try_out(self.aim.angle, self.aim.power, task.wind)
        self.room.bursts[-1].append(shot)
        yield from self.director.perform(shot)
        if shot.hit:
            yield from self.director.lift_fog()
            self._advance()

    def _watch(self, task: Watch) -> Script:
        shots = (self.room.match.practise(wind) for wind in task.winds for _ in range(task.shots))
        yield from self._fire(shots, task.until, slowly=task.shots == 1)
        self._advance()

    def _order(self, task: Order) -> Script:
        if task.bucket:
            self.curve.bucket = task.bucket(self.room)
        count = task.shots if task.bucket and task.shots else 1
        shots = (self.room.order(self.curve.bucket) for _ in range(count))
        yield from self._fire(shots, task.until, slowly=count == 1)
        if len(self.room.bursts[-1]) == task.shots or task.until(self.room):
            self._advance()

    def _fire(
        self, shots: Iterable[Shot], until: Callable[[Classroom], bool], slowly: bool
    ) -> Script:
        for shot in shots:
            self.room.bursts[-1].append(shot)
            yield from (
                self.director.perform(shot) if slowly else self.director.rattle_off(shot, 0.18)
            )
            if until(self.room):
                break
        yield Beat(0 if slowly else 0.6)

    def _draws(self, times: int) -> Script:
        for index in range(times):
            draws, winner = self.room.draw()
            self.theatre.sight = replace(self.theatre.sight, draws=draws, winner=winner, reveal=1.0)
            yield Beat(max(0.5 * 0.8**index, 0.02))
        self._advance()
