"""Looking ahead without playing: where a move leads, and what stands in a card's way."""

from contextlib import suppress
from itertools import pairwise
from typing import Literal, NamedTuple

from gaps.core._cards import Card, Cell, Move
from gaps.core._errors import IllegalActionError
from gaps.core._position import Position


class Chain(NamedTuple):
    """The moves that one gap makes, one after another, and why they end."""

    moves: list[Move]
    """Each fills the gap that the one before has left."""
    end: Literal["won", "dead", "choice", "back"]
    """The last gap's state. `back`: it takes only a card that is home, or has just moved."""


class Way(NamedTuple):
    """What stands between a card and its place, and whether that can be cleared."""

    cards: list[Card]
    """The card itself, then the one in its way, then the one in that card's way."""
    moves: list[Move]
    """If it is `open`: they move the last of the cards first, and the card itself last."""
    end: Literal["open", "edge", "placed", "circle"]
    """Why the last card ends the way. `edge`: the card that it must follow stands in the last
    column. `placed`: it follows that card already. `circle`: the cards need each other's cells or
    company."""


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


def way_for(position: Position, card: Card) -> Way:
    """The shortest open way to move `card`. If none is open, the first that comes to an end."""
    paths = [[card]]
    reached = {card}
    closed = None
    # This is a breadth-first search: the loop also meets the paths that it appends.
    for cards in paths:
        own = position.cell_of(cards[-1])
        length = len(paths)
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
    """The cells that the card could move to, if they were gaps."""
    fits = position.fits
    width = position.rules.ranks
    places = []
    if position.is_home(card):
        return []
    for row, twos in enumerate(fits.starts):
        if card in twos and not position.runs[row]:
            places.append(Cell(row + 1, 1))
    for card_beside, side in ((fits.after, 1), (fits.before, -1)):
        for lead in (lead for lead, fitting in card_beside.items() if lead and fitting == card):
            row, column = position.cell_of(lead)
            if 1 < column + side <= width:
                places.append(Cell(row, column + side))
    return places


def _unblocking(position: Position, cards: list[Card], gap: Cell) -> list[Move] | None:
    """The moves that shift each card into the cell that the next one leaves, the last into `gap`.

    It is `None` if one move takes away the card that a later one must follow.
    """
    following = [Move(card, position.cell_of(gone)) for gone, card in pairwise(reversed(cards))]
    moves = [Move(cards[-1], gap), *following]
    with suppress(IllegalActionError):
        position.along(moves)
        return moves
    return None
