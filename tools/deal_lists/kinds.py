"""Finds the kind of mistake that each shipped puzzle's obvious move is."""

from gaps.coach._causes import cause_of
from gaps.coach.players import greedy_action
from gaps.core import Move, Position, Rules
from gaps.deals import listed_position
from gaps.deals._lists import shipped_lists
from gaps.deals._puzzle_kinds import KINDS_BY_LETTER, KINDS_FILE
from gaps.solver import solve

_NODES = 3_000_000


def kind_of_trap(puzzle: Position) -> str | None:
    obvious = greedy_action(puzzle)
    assert isinstance(obvious, Move)
    rests = {move: solve(puzzle.play(move), nodes=_NODES).moves for move in puzzle.moves}
    cause = cause_of(puzzle, obvious, [(move, *rest) for move, rest in rests.items() if rest])
    return cause.kind if cause else None


def write_kinds() -> None:
    letters, lines = {kind: letter for letter, kind in KINDS_BY_LETTER.items()}, []
    for (rules, series), entries in shipped_lists().items():
        if series == "puzzle":
            numbers = range(1, len(entries) + 1)
            puzzles = (listed_position(series, number, Rules.parse(rules)) for number in numbers)
            lines.append(f"{rules}\t{''.join(letters[kind_of_trap(each)] for each in puzzles)}\n")
    KINDS_FILE.write_text("".join(lines), "ascii")
