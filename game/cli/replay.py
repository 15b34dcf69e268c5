"""Watch an exported match, or check it against the rules."""

import argparse
from pathlib import Path

from game.duel import files, words
from game.duel.document import read_capped
from game.duel.verify import verify
from game.options import PlayOptions


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a replay, or a saved match")
    parser.add_argument(
        "--verify", action="store_true", help="fly every shot again, with no window"
    )


def run(args: argparse.Namespace) -> None:
    try:
        record = files.read_replay(read_capped(args.file))
        if args.verify:
            verify(record)
    except ValueError as fault:
        raise ValueError(f"{args.file}: {fault}") from None
    if args.verify:
        score = record.score(len(record.shots), len(record.grounds) - 1)
        played = (
            f"{words.count(len(record.shots), 'shot')} in {words.count(len(score.rounds), 'round')}"
        )
        print(f"Verified {played}; {words.result(score, record.opponent)}.")
        return
    from game.ui import launch  # --verify never loads pygame

    launch.in_window(PlayOptions(), record)
