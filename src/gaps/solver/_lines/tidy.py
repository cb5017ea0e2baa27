"""Takes the pointless moves out of a line, and replays what is left through `gaps.core`."""

from copy import copy
from itertools import chain
from typing import Final

from gaps.core import Move, Position
from gaps.solver._machine.block import SPAN, Region, Struct
from gaps.solver._problem import BOARD, RULES, Line, Problem, decode_move

MOVE: Final = Struct(card="B", cell="B")
TIDYING: Final = Struct(start=BOARD, end=BOARD, rules=RULES, must_be_stuck="?", line=SPAN)


def without_needless(
    problem: Problem, room: Region, line: Line, must_be_stuck: bool = False
) -> Line:
    """A part of `line` that ends with the same runs."""
    state, span = room.record(TIDYING), room.copy_in(MOVE, bytes(chain.from_iterable(line)))
    problem.write_rules(state)
    state.set(start=problem.board, must_be_stuck=must_be_stuck, line=span)
    length = room.block.call("drop_needless", state.at, len(line))
    kept = room.block.read(span.at, MOVE.size * length)
    return list(zip(kept[::2], kept[1::2], strict=True))


def tidy_line(
    position: Position, problem: Problem, room: Region, line: Line, must_be_stuck: bool
) -> tuple[tuple[Move, ...], Position]:
    """Moves that end with the same runs as `line`, and the position that they end in."""
    while True:
        line = without_needless(problem, copy(room), line, must_be_stuck)
        moves = tuple(decode_move(position, card, cell) for card, cell in line)
        end, reached = position, {position.cells: 0}
        for played, move in enumerate(moves, 1):
            end = end.play(move)
            earlier = reached.setdefault(end.cells, played)
            if earlier < played:
                # The line has come full circle. Cut that out, and tidy what is left.
                del line[earlier:played]
                break
        else:
            return moves, end
