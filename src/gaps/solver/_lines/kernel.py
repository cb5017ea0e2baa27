"""Takes the pointless moves out of a line."""

from gaps.compiling import inlined, kernel
from gaps.solver._lines.tidy import MOVE, TIDYING
from gaps.solver._machine.intrinsics import array_in, copy_record, record_at
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._moves import card_of, legal_moves, piece_at, run_lengths, swap
from gaps.solver._problem import GAP


@kernel
def drop_needless(block: int, at: int, length: int) -> int:
    """Leave out each move in turn, with all that then become illegal, if the end is as good.

    Returns the new length of the line.
    """
    state = record_at(block + at, TIDYING)
    line, rules = array_in(block, state.line, MOVE), state.rules
    left_out = since_last_drop = 0
    _replay(state, line, length, -1, False)
    runs = run_lengths(state.end, rules)
    while since_last_drop < length:
        left_out %= length
        _replay(state, line, length, left_out, False)
        is_stuck = not legal_moves(state.end, rules)
        if run_lengths(state.end, rules) == runs and (is_stuck or not state.must_be_stuck):
            length, since_last_drop = _replay(state, line, length, left_out, True), 0
        else:
            left_out, since_last_drop = left_out + 1, since_last_drop + 1
    return length


@inlined
def _replay(state: Record, line: Array, length: int, left_out: int, rewrite: bool) -> int:
    """Play the legal moves of `line` from the start to `state.end`, and count them."""
    board, played = state.end, 0
    copy_record(board, state.start)
    for index in range(length):
        card, cell = widen(line[index].card), widen(line[index].cell)
        if index != left_out and _is_legal(board, state.rules, card, cell):
            swap(board, card, piece_at(board, cell))
            if rewrite:
                line[played].card, line[played].cell = card, cell
            played += 1
    return played


@inlined
def _is_legal(board: Record, rules: Record, card: int, cell: int) -> bool:
    gap = piece_at(board, cell)
    if gap & 15 != GAP:
        return False
    moves = legal_moves(board, rules)
    for move in range(gap >> 2, (gap >> 2) + 4):
        if moves >> move & 1 and card_of(board, move) == card:
            return True
    return False
