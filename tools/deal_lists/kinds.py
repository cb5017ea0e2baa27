"""Finds the kind of mistake that each shipped puzzle's obvious move is."""

from gaps.coach._causes import cause_of
from gaps.coach.players import greedy_action
from gaps.core import Move, Position, Rules
from gaps.deals import listed_position, puzzle_kinds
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
    """Adds the kinds that are missing. Those that are shipped stay."""
    letters, lines = {kind: letter for letter, kind in KINDS_BY_LETTER.items()}, []
    for (text, series), entries in shipped_lists().items():
        if series == "puzzle":
            kinds = puzzle_kinds(rules := Rules.parse(text))
            for number in range(len(kinds) + 1, len(entries) + 1):
                kinds.append(kind_of_trap(listed_position(series, number, rules)))
            lines.append(f"{text}\t{''.join(letters[kind] for kind in kinds)}\n")
    KINDS_FILE.write_text("".join(lines), "ascii", newline="\n")
