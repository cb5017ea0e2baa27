"""Looking ahead without playing: where a move leads, and what frees a card."""

from collections import deque
from typing import Final, Literal, NamedTuple

from gaps.core._cards import Card, Move
from gaps.core._position import Position

_MOST_FREEING_MOVES: Final = 3


class Chain(NamedTuple):
    """The moves that one gap makes, one after another, and why they end."""

    moves: list[Move]
    """Each fills the gap that the one before has left."""
    end: Literal["won", "dead", "choice", "back"]
    """The last gap's state. `back`: it takes only a card that is home, or has just moved."""


def chain_from(position: Position, move: Move) -> Chain:
    """Plays `move`, and follows the gap that it leaves for as long as there is no choice."""
    moves = [move]
    while True:
        gap = position.cell_of(moves[-1].card)
        position = position.play(moves[-1])
        if position.status == "won":
            return Chain(moves, "won")
        fillers = [each for each in position.moves if each.cell == gap]
        moved = [each.card for each in moves]
        onward = [m for m in fillers if not (m.card in moved or position.is_home(m.card))]
        if len(onward) != 1:
            return Chain(moves, "choice" if onward else "back" if fillers else "dead")
        moves.append(onward[0])


def lead_of(position: Position, card: Card) -> Card | None:
    """The card that `card` must follow. A 2 has none."""
    return next((lead for lead, fitting in position.fits.after.items() if fitting == card), None)


def freeing_moves(position: Position, card: Card) -> list[Move] | None:
    """The fewest moves after which `card` can move, or `None` if three are not enough."""
    lines: deque[tuple[Position, list[Move]]] = deque([(position, [])])
    while lines:
        reached, moves = lines.popleft()
        if any(move.card == card for move in reached.moves):
            return moves
        if len(moves) < _MOST_FREEING_MOVES:
            lines.extend((reached.play(move), [*moves, move]) for move in reached.moves)
    return None
