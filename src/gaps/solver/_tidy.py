"""Takes the pointless moves out of a line, and replays what is left through `gaps.core`."""

import numpy as np

from gaps.core import Move, Position
from gaps.solver._board import (
    BOARD,
    GAP,
    card_of,
    legal_moves,
    piece_at,
    run_lengths,
    swap,
)
from gaps.solver._encoding import Line, Problem, decode_move
from gaps.solver._intrinsics import copy_record
from gaps.solver._jit import Array, Record, kernel, step


def tidy_line(
    position: Position, problem: Problem, found: Line, must_be_stuck: bool
) -> tuple[tuple[Move, ...], Position]:
    """Moves that end with the same runs as `found`, and the position that they end in."""
    line = np.array(found, np.int64).reshape(-1, 2)
    boards = np.array([problem.board] * 2, BOARD)
    while True:
        line = line[: _drop_needless(line, boards, problem.rules, must_be_stuck)]
        moves = tuple(decode_move(position, card, cell) for card, cell in line.tolist())
        end, reached = position, {position.cells: 0}
        for played, move in enumerate(moves, 1):
            end = end.play(move)
            if (earlier := reached.setdefault(end.cells, played)) < played:
                line = np.delete(line, slice(earlier, played), axis=0)
                break
        else:
            return moves, end


@kernel
def _drop_needless(line: Array, boards: Array, rules: Record, must_be_stuck: bool) -> int:
    """Leave out each move in turn, with all that then become illegal, if the end is as good.

    `boards[0]` is the start. Returns the new length of `line`.
    """
    length, left_out, since_last_drop = len(line), 0, 0
    _replay(line, length, -1, False, boards, rules)
    runs = run_lengths(boards[1], rules)
    while since_last_drop < length:
        left_out %= length
        _replay(line, length, left_out, False, boards, rules)
        is_stuck = not legal_moves(boards[1], rules)
        if run_lengths(boards[1], rules) == runs and (is_stuck or not must_be_stuck):
            length, since_last_drop = _replay(line, length, left_out, True, boards, rules), 0
        else:
            left_out, since_last_drop = left_out + 1, since_last_drop + 1
    return length


@step
def _replay(
    line: Array, length: int, left_out: int, rewrite: bool, boards: Array, rules: Record
) -> int:
    """Play the legal moves of `line` on `boards[1]`, and count them."""
    copy_record(boards[1], boards[0])
    played = 0
    for index in range(length):
        card, cell = line[index, 0], line[index, 1]
        if index != left_out and _is_legal(boards[1], rules, card, cell):
            swap(boards[1], card, piece_at(boards[1], cell))
            if rewrite:
                line[played, 0], line[played, 1] = card, cell
            played += 1
    return played


@step
def _is_legal(board: Record, rules: Record, card: int, cell: int) -> bool:
    gap = piece_at(board, cell)
    if gap & 15 != GAP:
        return False
    moves = legal_moves(board, rules)
    for move in range(gap >> 2, (gap >> 2) + 4):
        if moves >> move & 1 and card_of(board, move) == card:
            return True
    return False
