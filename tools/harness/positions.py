"""Positions to judge the solver and the coach on."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Final

from gaps import solver
from gaps.coach import ModelPlayer
from gaps.core import Position, Rules, deal
from gaps.formats import read_game

FIRST_DEAL: Final = 710_001
JUDGE: Final = ModelPlayer.named("follows-chains")
"""This model had no part in tuning the coach."""
NODES: Final = 1_000_000
_MOVES_BEFORE_ASKING: Final = 10


def lost_rounds(rules: Rules) -> Iterator[tuple[int, Position]]:
    """Yields deal numbers, each with a position that is proven lost after the judge's opening."""
    for number in count(FIRST_DEAL):
        start = deal(number, rules)
        now = start.along(JUDGE.moves(start, number)[:_MOVES_BEFORE_ASKING])[-1]
        if now.moves and solver.solve(now, nodes=NODES).verdict == "lost":
            yield number, now


def read_layouts(path: Path, rules: Rules) -> list[Position]:
    """Reads a corpus: one JSON object a line, each with a `layout`."""
    layouts = [json.loads(line)["layout"] for line in path.read_text("utf-8").splitlines()]
    return [read_game(json.dumps(layout), rules).start for layout in layouts]
