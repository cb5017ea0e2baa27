"""Plays rounds as a model of a person would."""

from typing import Final

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.solver._machine.intrinsics import copy_record, lowest_bit, record_at
from gaps.solver._machine.jit import Record, widen
from gaps.solver._models.state import CERTAIN, LONGEST_ROUND, MODEL
from gaps.solver._moves import (
    card_of,
    cell_of,
    gap_of,
    is_won,
    legal_moves,
    piece_at,
    placed_twos,
    run_lengths,
    swap,
)
from gaps.solver._problem import ANY_ACE, GAP, LAST_COLUMN

_CARD_WORTH: Final = 4
_WIN_WORTH: Final = 1000
_LONGEST_WAY_BACK: Final = 6
_ENDING_GAPS: Final = 2
_ENDING_LOOKS: Final = 10


@kernel
def play_rounds(block: int, at: int, rounds: int) -> int:
    """Plays the round from its start so many times, and returns how many were won."""
    state = record_at(block + at, MODEL)
    board, rules, wins = state.board, state.rules, 0
    for _ in range(rounds):
        copy_record(board, state.start)
        state.length = 0
        while state.length < LONGEST_ROUND and _useful_moves(board, rules):
            for index in range(_choose(state, board, rules)):
                card, gap = card_of(board, state.best[index]), gap_of(state.best[index])
                state.line[state.length, 0], state.line[state.length, 1] = card, cell_of(board, gap)
                state.length += 1
                swap(board, card, gap)
        runs = run_lengths(board, rules)
        state.home += _total(runs)
        wins += is_won(runs, rules)
    return wins


@inlined
def _choose(state: Record, board: Record, rules: Record) -> int:
    """Puts the next moves in `state.best`, and counts them."""
    moves = _useful_moves(board, rules)
    if _draw(state, CERTAIN) < state.slips:
        state.best[0] = _any_of(state, moves)
        return 1
    if state.works_backwards and _work_backwards(state, board, rules):
        return 1
    is_ending = state.counts_the_ending and _live_gaps(moves) <= _ENDING_GAPS
    looks, gap_worth = (_ENDING_LOOKS, 0) if is_ending else (state.looks, state.gap_worth)
    count = _look_ahead(state, board, rules, looks, gap_worth)
    first = state.best[0]
    if not state.chooses_twos and _takes_any_two(board, first):
        state.best[0] = _any_of(state, moves & 15 << (first & 12))
        return 1
    # A hop could be taken back for ever, unless the line that it begins is played out.
    return count if state.follows or not moves >> first & 1 else 1


@inlined
def _look_ahead(state: Record, board: Record, rules: Record, looks: int, gap_worth: int) -> int:
    """Puts the best line in `state.best`, and returns its length. Ties are broken at random."""
    deepest = max(looks, state.follows)
    home_before = _total(run_lengths(board, rules))
    best_score, ties, best_length, depth = -1, 0, 0, 0
    moves = _useful_moves(board, rules)
    state.untried[0] = moves | _hops(state, board, rules)
    while depth or state.untried[0]:
        if not state.untried[depth]:
            depth -= 1
            swap(board, state.tried[depth, 1], gap_of(state.tried[depth, 0]))
            continue
        move = lowest_bit(state.untried[depth])
        state.untried[depth] ^= 1 << move
        card = card_of(board, move)
        # Only the first move of a line can be a hop.
        has_hopped = state.tried[0, 2] if depth else ~moves >> move & 1
        state.tried[depth, 0], state.tried[depth, 1], state.tried[depth, 2] = move, card, has_hopped
        swap(board, card, gap_of(move))
        depth += 1
        following = _useful_moves(board, rules)
        chain = following & 15 << (move & 12) if depth < deepest else 0
        state.untried[depth] = following if depth < looks else chain
        if depth < looks and following:
            continue
        runs = run_lengths(board, rules)
        score = _CARD_WORTH * _total(runs) + gap_worth * _live_gaps(following)
        score += _WIN_WORTH * is_won(runs, rules)
        if score < best_score or (has_hopped and _total(runs) <= home_before):
            continue
        ties = 1 if score > best_score else ties + 1
        best_score = score
        if _draw(state, ties) == 0:
            best_length = depth
            for index in range(depth):
                state.best[index] = state.tried[index, 0]
    return best_length


@inlined
def _work_backwards(state: Record, board: Record, rules: Record) -> bool:
    """Puts in `state.best` the first move of the shortest chain to the cell after a run."""
    runs, shortest = run_lengths(board, rules), _LONGEST_WAY_BACK
    for row in range(4):
        cell = 16 * row + rules.first_column + (runs >> 4 * row & 15)
        for length in range(shortest):
            piece = piece_at(board, cell)
            if piece & 15 == GAP:
                move = piece >> 2
                if not _takes_any_two(board, move) and _useful_moves(board, rules) >> move & 1:
                    state.best[0], shortest = move, length
                break
            # The card in the way needs the cell after the card below it.
            if piece & 15 == rules.first_column + 1:
                break
            cell = cell_of(board, piece - 1) + 1
            if cell & 15 > LAST_COLUMN:
                break
    return shortest < _LONGEST_WAY_BACK


@inlined
def _useful_moves(board: Record, rules: Record) -> int:
    """The legal moves that cannot lead in a circle.

    That leaves out hops, and moves that part a card from the one below it.
    """
    moves = rest = legal_moves(board, rules)
    if not rules.two_way:
        for gap in range(4):
            if _takes_any_two(board, 4 * gap):
                moves &= ~(placed_twos(board, rules) << 4 * gap)
        return moves
    while rest:
        move = lowest_bit(rest)
        rest &= rest - 1
        card = card_of(board, move)
        left = piece_at(board, cell_of(board, card) - 1)
        is_placed_two = left == ANY_ACE and card & 15 == rules.first_column + 1
        moves ^= (left == card - 1 or is_placed_two) << move
    return moves


@inlined
def _hops(state: Record, board: Record, rules: Record) -> int:
    """The hops that this model would think of, as a set of moves."""
    hops = 0
    if state.hops and rules.hops:
        for gap in range(4):
            if _takes_any_two(board, 4 * gap):
                hops |= placed_twos(board, rules) << 4 * gap
    return hops


@inlined
def _takes_any_two(board: Record, move: int) -> bool:
    """Whether the move's gap is in column 1 of a row whose suit is free."""
    return piece_at(board, cell_of(board, gap_of(move)) - 1) == ANY_ACE


@inlined
def _live_gaps(moves: int) -> int:
    return (moves & 0xF != 0) + (moves & 0xF0 != 0) + (moves & 0xF00 != 0) + (moves >> 12 != 0)


@inlined
def _total(runs: int) -> int:
    """The cards home: the sum of the four packed runs."""
    return (runs & 15) + (runs >> 4 & 15) + (runs >> 8 & 15) + (runs >> 12)


@inlined
def _any_of(state: Record, moves: int) -> int:
    """One move of the set, at random."""
    count = 0
    for move in range(16):
        count += moves >> move & 1
    for _ in range(_draw(state, count)):
        moves &= moves - 1
    chosen: int = lowest_bit(moves)
    return chosen


@inlined
def _draw(state: Record, choices: int) -> int:
    """A random number below `choices`, from the high bits of Knuth's 64-bit linear congruential
    generator.
    """
    state.chance = state.chance * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return widen(state.chance >> np.uint64(33)) * choices >> 31
