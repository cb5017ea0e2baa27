"""Looking ahead in words, and what a click on a cell does. Both need only the rules."""

from typing import NamedTuple

from gaps.core import Card, Move, Position, chain_from, freeing_moves, lead_of
from gaps.i18n import Message, as_message, message


class Click(NamedTuple):
    """What a click does: it plays `move`, or says `words` and lights any `choices`."""

    move: Move | None
    choices: dict[int, Move]
    words: list[Message]


def click_on(position: Position, index: int) -> Click:
    """What a click on the cell `index` does."""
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
    """The cards of `card`'s chain, or those that free it, in their order; and that in words."""
    chains = [chain_from(position, move) for move in position.moves if move.card == card]
    words = []
    for moves, end in chains:
        words += [message("chain", cards=[move.card for move in moves]), message(f"chain-{end}")]
    if chains:
        return [move.card for move in chains[0].moves], words
    words = [_where_it_goes(position, card)]
    freeing = [move.card for move in freeing_moves(position, card) or []]
    if freeing:
        words.append(message("freed-by", card=card, in_turn=freeing))
    return freeing, words


def _where_it_goes(position: Position, card: Card) -> Message:
    lead = lead_of(position, card)
    if lead is None:
        return message("goes-first", card=card)
    if position.cell_of(lead).column == position.rules.ranks:
        return message("goes-after-last", card=card, other=lead)
    follows = position.cells[position.cells.index(lead) + 1] == card
    return message("follows-already" if follows else "goes-after", card=card, other=lead)
