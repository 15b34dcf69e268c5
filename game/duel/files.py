"""Replays and saves. A replay is a match's record; a save is a replay that can be resumed."""

from dataclasses import asdict, fields

import numpy as np

from ai.gunners.grid import Belief
from ai.settings import names_own_class
from game.duel import shot_format
from game.duel.document import FORMAT, MAX_BYTES, Node, compact, parse
from game.duel.match import Conditions, Match
from game.duel.record import MAX_SHOTS, Record, Score
from game.world import rules
from game.world.chance import MAX_SEED
from game.world.terrain import CEILING, HEIGHT_STEP, WIDTH

__all__ = ["MAX_BYTES", "can_save", "read_replay", "read_save", "replay_text", "save_text"]

_STEEPEST_RISE = 2 / HEIGHT_STEP


def replay_text(record: Record, **more: object) -> str:
    """JSON with one shot to a line."""
    head = {
        "format": FORMAT,
        "seed": record.seed,
        "opponent": record.opponent_title,
        "grounds": [_ground_fields(heights) for heights in record.grounds],
        **more,
    }
    lines = []
    belief: Belief | None = None
    for shot in record.shots:
        lines.append(shot_format.encode(shot, belief))
        belief = shot.thought.after if shot.thought else belief
    return compact(head).removesuffix("}") + ',"shots":[\n' + ",\n".join(lines) + "\n]}\n"


def can_save(match: Match) -> bool:
    """What a user's own class has learned is its own affair, so no file can hold it."""
    return not names_own_class(match.record.opponent)


def save_text(match: Match) -> str:
    gunner = match.gunner.batch
    resume = {
        "conditions": asdict(match.conditions),
        "tanks": match.tanks,
        "fuel": match.fuel,
        "bot_shots": match.bot_shots,
        "settings": gunner.settings,
        "memory": {name: values.ravel().tolist() for name, values in gunner.memory().items()},
    }
    return replay_text(match.record, resume=resume)


def read_replay(data: bytes) -> Record:
    """Open a replay or a save. No learner runs, so a file can never name code to load."""
    return _record(parse(data))


def read_save(data: bytes) -> Match:
    root = parse(data)
    record, resume = _record(root), root["resume"]
    if names_own_class(record.opponent):
        raise ValueError("a save cannot name a Python file as its opponent")
    match = Match(record.seed, record.opponent, read_conditions(resume["conditions"]))
    match.take_up(record, resume["tanks"].pair(0, WIDTH - 1))
    match.fuel = resume["fuel"].number(0, WIDTH)
    match.bot_shots = resume["bot_shots"].whole(0, 10**9 - 1)

    gunner = match.gunner.batch
    gunner.tune(**read_settings(resume["settings"]))
    stored = resume["memory"]
    gunner.recall(
        {
            name: stored[name].numbers(-1e300, 1e300, blank.size).reshape(blank.shape)
            for name, blank in gunner.memory().items()
        }
    )
    return match


def read_conditions(node: Node) -> Conditions:
    return Conditions(**{field.name: node[field.name].flag() for field in fields(Conditions)})


def read_settings(node: Node) -> dict[str, float]:
    return {key: value.number(-1e12, 1e12) for key, value in node.members()}


def _record(root: Node) -> Record:
    record = Record(root["seed"].whole(0, MAX_SEED), root["opponent"].name())
    record.grounds = [_ground(node) for node in root["grounds"].items(most=rules.MAX_ROUNDS)]
    score = Score(()).next_round()
    belief: Belief | None = None
    for node in root["shots"].items(most=MAX_SHOTS):
        shot = shot_format.decode(node, belief)
        if score.round_is_due:
            score = score.next_round()
        standing = score.rounds[-1]
        in_turn = shot.practice or shot.shooter == standing.turn
        if standing.over or not in_turn or shot.round_index != len(score.rounds) - 1:
            raise ValueError(f"{node.path} is out of turn")
        score = score.after(shot)
        record.shots.append(shot)
        belief = shot.thought.after if shot.thought else belief
    if len(record.grounds) not in (len(score.rounds), len(score.rounds) + score.round_is_due):
        raise ValueError("grounds must hold one ground for each round")
    return record


def _ground_fields(heights: np.ndarray) -> dict[str, object]:
    steps = np.rint(heights / HEIGHT_STEP).astype(np.int32)
    return {"start": int(steps[0]), "rises": np.diff(steps).tolist()}


def _ground(node: Node) -> np.ndarray:
    start = node["start"].number(0, CEILING / HEIGHT_STEP)
    rises = node["rises"].numbers(-_STEEPEST_RISE, _STEEPEST_RISE, WIDTH - 1)
    heights = np.cumsum([start, *rises]) * HEIGHT_STEP
    if heights.min() < 0 or heights.max() > CEILING:
        raise ValueError(f"{node.path} leaves the heights 0 to {CEILING:g}")
    return heights
