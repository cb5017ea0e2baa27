"""Simple players that look one move ahead, or not at all. They need no solver."""

from collections.abc import Container, Iterator
from random import Random
from typing import Final, TypeAlias

from gaps.core import MAX_ACTIONS, REDEAL, RESIGN, Action, Card, Cell, Move, Position

Seen: TypeAlias = Container[tuple[Card | None, ...]]
"""The `cells` of this round's earlier positions."""

# A two-way round rarely gets stuck, so the random player ends it after about this many moves.
_RANDOM_PATIENCE: Final = 100


def greedy_action(position: Position, seen: Seen = ()) -> Action | None:
    """The move that brings most cards home, then leaves most gaps alive; `None` when over."""
    if position.is_over:
        return None
    useful = [move for move in position.moves if _is_useful(position, move)]
    moves = _unseen(position, useful, seen)
    if not moves:
        return _end_of_round(position)
    return max(moves, key=lambda move: _promise(position.play(move)))


def greedy_moves(position: Position) -> Iterator[Move]:
    """The greedy player's moves to the end of the round."""
    while isinstance(action := greedy_action(position), Move):
        yield action
        position = position.play(action)


def random_action(position: Position, seen: Seen, chance: Random) -> Action | None:
    """Any move but a hop, drawn from `chance`; `None` when the game is over."""
    if position.is_over:
        return None
    moves = [move for move in position.moves if not _is_hop(position, move)]
    moves = _unseen(position, moves, seen)
    if not moves or (position.rules.two_way and chance.randrange(_RANDOM_PATIENCE) == 0):
        return _end_of_round(position)
    return chance.choice(moves)


def simple_round(position: Position, chance: Random | None) -> Iterator[Action]:
    """The random player's actions to the end of the round; without `chance`, the greedy one's."""
    seen = set()
    for _ in range(MAX_ACTIONS):
        seen.add(position.cells)
        action = random_action(position, seen, chance) if chance else greedy_action(position, seen)
        if action is None:
            return
        yield action
        if not isinstance(action, Move):
            return
        position = position.play(action)


def _unseen(position: Position, moves: list[Move], seen: Seen) -> list[Move]:
    """The moves that lead to a position which this round has not seen."""
    fresh = [move for move in moves if position.play(move).cells not in seen]
    # One-way moves other than hops cannot circle, and the rules may insist on one.
    return fresh if fresh or position.rules.two_way else moves


def _end_of_round(position: Position) -> Action:
    return REDEAL if position.can_redeal else RESIGN


def _promise(position: Position) -> tuple[int, int]:
    """The greedy player's score: the cards home, and then the gaps that take a card."""
    return position.home, len({move.cell for move in position.moves})


def _is_useful(position: Position, move: Move) -> bool:
    """Whether the move takes a card from a place where it does not belong.

    Hops, and moves that part a card from the one below it, could be undone for ever.
    """
    return not _follows_on(position, move.card, position.cell_of(move.card))


def _is_hop(position: Position, move: Move) -> bool:
    """Whether the move takes a 2 from the start of one row to the start of another."""
    return move.cell.column == 1 and not _is_useful(position, move)


def _follows_on(position: Position, card: Card, cell: Cell) -> bool:
    """Whether `card`, in `cell`, starts its row's run or follows the card below it."""
    if cell.column == 1:
        return position.runs[cell.row - 1] > 0
    left = position.card_at(Cell(cell.row, cell.column - 1))
    return left is not None and position.fits.after.get(left) == card
