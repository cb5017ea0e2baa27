"""Looking ahead in words, and what a click on a cell does. Both need only the rules."""

from typing import NamedTuple

from gaps.core import Card, Move, Position, chain_from, way_for
from gaps.i18n import Message, as_message, message


class Click(NamedTuple):
    """It plays `move`; or says `words`, and lights any `choices` for a second click."""

    move: Move | None
    choices: dict[int, Move]
    words: list[Message]


def click_on(position: Position, index: int) -> Click:
    card, cell = position.cells[index], position.cell_at(index)
    if card:
        choices = {position.index_of(m.cell): m for m in position.moves if m.card == card}
    else:
        choices = {position.cells.index(m.card): m for m in position.moves if m.cell == cell}
    if position.is_over:
        return Click(None, {}, [message("game-over")])
    if not choices:
        return Click(
            None,
            {},
            look_ahead(position, card)[1] if card else [as_message(position.gap_rule(cell))],
        )
    first, *others = choices.values()
    if others:
        return Click(
            None, choices, [message("choose-gap" if card else "choose-card", card=first.card)]
        )
    if position.is_home(first.card):
        return Click(None, {**choices, index: first}, [message("leaves-run", card=first.card)])
    return Click(first, choices, [])


def look_ahead(position: Position, card: Card) -> tuple[list[Card], list[Message]]:
    """The cards of its chain, or of what is in its way; and that in words."""
    chains = [chain_from(position, move) for move in position.moves if move.card == card]
    words = []
    for moves, end in chains:
        words += [message("chain", cards=[move.card for move in moves]), message(f"chain-{end}")]
    if chains:
        return [move.card for move in chains[0].moves], words
    cards, _, blocked = way_for(position, card)
    in_the_way = [message("way", card=card, cards=cards[1:])] if cards[1:] else []
    ending = message(f"way-{blocked}", card=cards[-1])
    return cards, [message("card-cannot-move", card=card), *in_the_way, ending]
