"""Swaps cells of a shuffle until three hasty models win it often.

They judge a move without playing it, which makes them many times faster than the coach's models.
A board is the solver's: see gaps.solver._problem.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from gaps.core import Position
from gaps.solver._problem import ANY_ACE, KING, LAST_COLUMN, encode

Array: TypeAlias = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])

_HABITS: Final = np.array([(4, 3, 0, 1), (4, 3, 2, 2), (3, 2, 0, 3)])
"""What a card home, a live gap and going on with the same gap are worth, and the most a whim is."""
_WIN_WORTH: Final = 16
_ROUNDS: Final = 48
_LONGEST_ROUND: Final = 400
_WHERE: Final = 64
"""A board holds the piece in each cell, and from here on the cell of each piece."""
_ENDS: Final = 128
"""From here on, the cell after each row's run."""
_CHANCE: Final = 132
_SIZE: Final = 133


def climbed(start: Position, share: float, rounds: int, seed: int) -> Position | None:
    """A layout that they win this `share` of; `None` if so many `rounds` of play found none.

    It has as many cards home, linked pairs, live gaps and cards in their own column as `start`.
    """
    problem = encode(start)
    board = np.zeros(_SIZE, np.int64)
    board[:_ENDS], board[_CHANCE] = list(problem.board), seed
    places = [
        16 * row + problem.first_column + column for row, column in np.ndindex(4, start.rules.ranks)
    ]
    cards = dict(zip(board[places], start.cells, strict=True))
    keeps_gaps = start.rules.first_deal == "column-one"
    loose = np.array([cell for cell in places if cards[board[cell]] or not keeps_gaps])
    if not _climb(board, board.copy(), loose, problem.first_column, problem.two_way, share, rounds):
        return None
    return replace(start, cells=tuple(cards[piece] for piece in board[places]))


def _compiled(function: _Function) -> _Function:
    return cast(
        _Function,
        numba.njit(cache=True, forceinline=True, _nrt=False, error_model="numpy")(function),
    )


@_compiled
def _climb(
    board: Array, scratch: Array, loose: Array, first: int, two_way: bool, share: float, rounds: int
) -> bool:
    """Swaps `loose` cells of the board, keeping each swap that does no harm.

    Returns whether the models came to win `share` within so many `rounds`.
    """
    looks = _looks(board, first, two_way)
    worth, _, _ = _trial(board, scratch, first, two_way, 0.0, _ROUNDS)
    tries = 0
    while rounds > 0:
        one, other = loose[_draw(board) % len(loose)], loose[_draw(board) % len(loose)]
        _swap(board, one, other)
        rounds -= 1
        is_kept = False
        if one != other and _looks(board, first, two_way) == looks:
            found, _, played = _trial(board, scratch, first, two_way, worth, _ROUNDS)
            is_kept = played == _ROUNDS and found >= worth
            rounds -= played
            tries += 1
        if not is_kept:
            _swap(board, one, other)
        if is_kept or tries == 100:
            # It is rated afresh, or one lucky trial would bar every later swap.
            worth, won, _ = _trial(board, scratch, first, two_way, 0.0, _ROUNDS)
            rounds -= _ROUNDS
            tries = 0
            if (
                won >= share
                and _trial(board, scratch, first, two_way, 0.0, 4 * _ROUNDS)[1] >= share
            ):
                return True
    return False


@_compiled
def _trial(
    board: Array, scratch: Array, first: int, two_way: bool, to_beat: float, rounds: int
) -> tuple[float, float, int]:
    """Has the models play the board.

    Returns the mean worth, the share won and the rounds played: it gives up once it lags far behind
    `to_beat`.
    """
    total = wins = played = 0
    while played < rounds:
        for index in range(_SIZE):
            scratch[index] = board[index]
        home = _play(scratch, first, two_way, played % len(_HABITS))
        board[_CHANCE] = scratch[_CHANCE]
        has_won = home == 4 * (LAST_COLUMN - first)
        total += home + _WIN_WORTH * has_won
        wins += has_won
        played += 1
        if total < to_beat * (played - 0.45 * played**0.5):
            break
    return total / played, wins / played, played


@_compiled
def _play(board: Array, first: int, two_way: bool, model: int) -> int:
    """Plays a round, and counts the cards home."""
    home_worth = _HABITS[model, 0]
    gap_worth = _HABITS[model, 1]
    chain_worth = _HABITS[model, 2]
    whim = _HABITS[model, 3]
    for row in range(4):
        board[_ENDS + row] = _end_of_run(board, 16 * row + first, first)
    last = -1
    for _ in range(_LONGEST_ROUND):
        best = 0
        for from_right in range(1 + two_way):
            whims = _draw(board)
            for gap in range(4):
                cell = _at(board, _WHERE + 16 * gap)
                card = _card_for(board, cell, first, from_right)
                live = _gaps_gained(board, card, cell, first, two_way)
                score = home_worth * (cell == _at(board, _ENDS + (cell >> 4))) * (1 - from_right)
                score += gap_worth * (live + 1) + chain_worth * (cell == last)
                score = 128 * score + whim * (whims >> 7 * gap & 127)
                best = max(best, (score << 12 | card << 6 | cell) * (card > 0))
        if not best:
            break
        cell, last = best & 63, _at(board, _WHERE + (best >> 6 & 63))
        _swap(board, cell, last)
        if cell == board[_ENDS + (cell >> 4)]:
            board[_ENDS + (cell >> 4)] = _end_of_run(board, cell, first)
    home = 0
    for row in range(4):
        home += (board[_ENDS + row] & 15) - first
    return home


@_compiled
def _looks(board: Array, first: int, two_way: bool) -> int:
    """Cards home, linked pairs, live gaps and cards in their own column, a byte for each."""
    home = linked = live = placed = 0
    for row in range(4):
        home += (_end_of_run(board, 16 * row + first, first) & 15) - first
        for column in range(first, LAST_COLUMN + 1):
            cell = 16 * row + column
            left, piece, right = _at(board, cell - 1), _at(board, cell), _at(board, cell + 1)
            linked += (column > first) & _leads(left) & (piece == left + 1)
            placed += piece & 15 == column + 1
            draws = two_way & _draws(right, first)
            live += (piece & 15 == 0) & ((column == first) | _leads(left) | draws)
    return home << 24 | linked << 16 | live << 8 | placed


@_compiled
def _end_of_run(board: Array, cell: int, first: int) -> int:
    """The first cell, from `cell` on, that does not continue the row's run."""
    if _at(board, cell - 1) == ANY_ACE and _at(board, cell) & 15 == first + 1:
        cell += 1
    while _leads(_at(board, cell - 1)) and _at(board, cell) == _at(board, cell - 1) + 1:
        cell += 1
    return cell


@_compiled
def _any_loose_two(board: Array, first: int) -> int:
    """A random 2 that is not in column 1."""
    while True:
        two = 16 * (_draw(board) & 3) + first + 1
        if _at(board, _WHERE + two) & 15 != first:
            return two


@_compiled
def _card_for(board: Array, cell: int, first: int, from_right: int) -> int:
    """The card that one neighbour of a gap draws, or 0. No card leaves a card that it follows."""
    left, right = _at(board, cell - 1), _at(board, cell + 1)
    if not from_right:
        return _any_loose_two(board, first) if left == ANY_ACE else (left + 1) * _leads(left)
    lead = _at(board, _at(board, _WHERE + (right - 1 & 63)) - 1 & 63)
    stays = (lead == right - 2) | (lead == ANY_ACE) & (right & 15 == first + 2)
    return (right - 1) * ((cell & 15 > first) & _draws(right, first) & (not stays))


@_compiled
def _gaps_gained(board: Array, card: int, cell: int, first: int, two_way: bool) -> int:
    """Roughly, how many gaps the move leaves alive, of its own and those beside it."""
    source = _at(board, _WHERE + card)
    before, after = _at(board, source - 1 & 63), _at(board, source + 1 & 63)
    lives_on = _leads(before) | (before == ANY_ACE) | two_way & _draws(after, first)
    return lives_on + (_at(board, cell + 1) & 15 == 0) * _leads(card) - (after & 15 == 0)


@_compiled
def _leads(piece: int) -> bool:
    """Whether a gap right of this piece takes the card above it."""
    return (piece & 15 > 0) & (piece & 15 < KING)


@_compiled
def _draws(piece: int, first: int) -> bool:
    """Whether, in a two-way game, a gap left of this piece takes the card below it."""
    return (piece & 15 > first + 1) & (piece & 15 <= KING)


@_compiled
def _at(board: Array, index: int) -> int:
    # An unsigned index spares the test for a negative one.
    value: int = board[np.uint64(index)]
    return value


@_compiled
def _swap(board: Array, one: int, other: int) -> None:
    piece, other_piece = _at(board, one), _at(board, other)
    board[one], board[other] = other_piece, piece
    board[_WHERE + piece], board[_WHERE + other_piece] = other, one


@_compiled
def _draw(board: Array) -> int:
    """The high 32 bits of Knuth's linear congruential generator."""
    chance = np.uint64(board[_CHANCE]) * np.uint64(6364136223846793005) + np.uint64(
        1442695040888963407
    )
    board[_CHANCE] = chance
    return np.int64(chance >> np.uint64(32))  # type: ignore[return-value]
