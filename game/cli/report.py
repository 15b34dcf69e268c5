"""What `sim` and `lab` share: their output options, and table, JSON and CSV."""

import argparse
import csv
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tabulate import tabulate

from ai.settings import known
from game.options import checked


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object in place of the table")
    add("--csv", metavar="FILE", type=checked(writable), help="write the curves, a row a step")
    add("--plot", metavar="FILE", type=checked(_picture), help="draw them (PNG, SVG or PDF)")


def writable(name: str) -> Path:
    """The path, checked before any long work starts. Nothing is created or emptied."""
    path = Path(name).expanduser()
    if path.is_dir():
        raise ValueError(f"cannot write {name}: it is a folder")
    if not path.parent.is_dir():
        raise ValueError(f"cannot write {name}: there is no folder {path.parent}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise ValueError(f"cannot write {name}: no permission")
    return path


def print_json(document: Mapping[str, Any]) -> None:
    print(json.dumps(document, allow_nan=False))


def print_table(title: str, headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    align = ["left", *["right"] * (len(headers) - 1)]
    print(title, tabulate(rows, headers, colalign=align, disable_numparse=True), sep="\n\n")


def write_csv(path: Path, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(headers)
        writer.writerows(map(_as_text, row) for row in rows)


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from reading a name as a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell


def _picture(name: str) -> Path:
    known("picture type", Path(name).suffix.lower(), (".png", ".svg", ".pdf"))
    if find_spec("matplotlib") is None:
        raise ValueError('plots need matplotlib: pip install ".[plots]" in the project folder')
    return writable(name)
