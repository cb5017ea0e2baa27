"""Looking ahead without playing: where a move leads, and what stands in a card's way."""

from contextlib import suppress
from itertools import pairwise
from typing import Literal, NamedTuple

from gaps.core._cards import Card, Cell, Move
from gaps.core._errors import IllegalActionError
from gaps.core._position import Position


class Chain(NamedTuple):
    moves: list[Move]
    """Each fills the gap that the one before has left."""
    end: Literal["won", "dead", "choice", "back"]
    """Of the last gap. `back`: it takes only a card that is home, or has moved in this chain."""


class Way(NamedTuple):
    cards: list[Card]
    """The card itself, then the one in its way, then the one in that card's way."""
    moves: list[Move]
    """If it is `open`: they move the last of the cards first, and the card itself last."""
    end: Literal["open", "edge", "placed", "circle"]
    """Of the last card. `edge`: the card that it must follow stands in the last column. `placed`:
    it follows that card already. `circle`: the cards need each other's cells or company."""


def chain_from(position: Position, move: Move) -> Chain:
    moves = [move]
    while True:
        gap, position = position.cell_of(moves[-1].card), position.play(moves[-1])
        if position.status == "won":
            return Chain(moves, "won")
        fillers = [each for each in position.moves if each.cell == gap]
        moved = [each.card for each in moves]
        onward = [m for m in fillers if not (m.card in moved or position.is_home(m.card))]
        if len(onward) != 1:
            return Chain(moves, "choice" if onward else "back" if fillers else "dead")
        moves.append(onward[0])


def way_for(position: Position, card: Card) -> Way:
    """The shortest that is open. If none is, the first that ends."""
    paths, reached, closed = [[card]], {card}, None
    for cards in paths:
        own, length = position.cell_of(cards[-1]), len(paths)
        places = _places_for(position, cards[-1])
        for place in places:
            blocker = position.card_at(place)
            if blocker is None and (moves := _unblocking(position, cards, place)):
                return Way(cards, moves, "open")
            if blocker and blocker not in reached:
                reached.add(blocker)
                paths.append([*cards, blocker])
        if len(paths) == length and not closed:
            is_placed = own in places or position.is_home(cards[-1])
            closed = Way(cards, [], "placed" if is_placed else "circle" if places else "edge")
    assert closed
    return closed


def _places_for(position: Position, card: Card) -> list[Cell]:
    fits, width, places = position.fits, position.rules.ranks, []
    if position.is_home(card):
        return []
    for row, twos in enumerate(fits.starts):
        if card in twos and not position.runs[row]:
            places.append(Cell(row + 1, 1))
    for table, side in ((fits.after, 1), (fits.before, -1)):
        for lead in (lead for lead, fitting in table.items() if lead and fitting == card):
            row, column = position.cell_of(lead)
            if 1 < column + side <= width:
                places.append(Cell(row, column + side))
    return places


def _unblocking(position: Position, cards: list[Card], gap: Cell) -> list[Move] | None:
    """`None` if one move takes away the card that a later one must follow."""
    following = [Move(card, position.cell_of(gone)) for gone, card in pairwise(reversed(cards))]
    moves = [Move(cards[-1], gap), *following]
    with suppress(IllegalActionError):
        position.along(moves)
        return moves
    return None
