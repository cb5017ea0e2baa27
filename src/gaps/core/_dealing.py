"""First deals and redeals. docs/shuffle.md specifies their generator; it must never change."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import Final, NamedTuple

from gaps.core._cards import ACE, ROWS, Card, Cells, Shuffle, deck
from gaps.core._errors import IllegalActionError, NotationError
from gaps.core._position import Position
from gaps.core._rules import GAMES, Rules

MAX_DEAL: Final = 10**18
MAX_SEED: Final = 10**20
_WORD_RANGE = 1 << 32


def deal(number: int, rules: Rules = GAMES["gaps"]) -> Position:
    """The first layout of deal `number`: the same cards for ever."""
    if not 1 <= number <= MAX_DEAL:
        raise NotationError("bad-deal-number")
    return lay_out(shuffled(deck(rules.ranks), f"gaps/deal/{number}"), rules)


def lay_out(cards: Sequence[Card], rules: Rules) -> Position:
    """Deal a whole deck, aces included, row by row."""
    cells: list[Card | None] = list(cards)
    if rules.first_deal == "column-one":
        cells = [card for card in cards if card.rank != ACE]
        for row, ace in enumerate(card for card in cards if card.rank == ACE):
            cells.insert(row * rules.ranks, ace)
    rows = [cells[row * rules.ranks : (row + 1) * rules.ranks] for row in range(ROWS)]
    return Position.from_rows(rows, rules)


class Gathering(NamedTuple):
    """How a redeal goes, before any card is shuffled."""

    kept: Cells
    """The table with only its runs."""
    cards: list[Card]
    """What is shuffled. Where the gaps are random, the aces are too."""
    places: list[int]
    """The cells that those fill, in order. Any other empty cell is a gap."""


def gathering(position: Position) -> Gathering:
    """What a redeal keeps, shuffles and fills. Raises if the rules allow no redeal now."""
    if position.is_over:
        raise IllegalActionError("game-over")
    if position.redeals_left == 0:
        raise IllegalActionError("no-redeals-left")
    if not position.can_redeal:
        raise IllegalActionError("moves-remain")
    rules, width = position.rules, position.rules.ranks
    kept: list[Card | None] = []
    places: list[int] = []
    for row, run in zip(position.rows, position.runs, strict=True):
        gap_at = {"after-run": run, "last-column": width - 1}.get(rules.gaps)
        places += [len(kept) + column for column in range(run, width) if column != gap_at]
        kept += [*row[:run], *[None] * (width - run)]
    cards = [
        card
        for card in deck(width)
        if card not in kept and (card.rank != ACE or rules.gaps == "random")
    ]
    return Gathering(tuple(kept), cards, places)


def redeal(position: Position, seed: int) -> Position:
    """The next round. It depends only on `seed`, the round and the runs kept."""
    kept, cards, places = gathering(position)
    dealt = dict(
        zip(places, shuffled(cards, f"gaps/redeal/{seed}/{position.round + 1}"), strict=True)
    )
    cells = (dealt.get(index, card) for index, card in enumerate(kept))
    without_aces = tuple(card if card and card.rank != ACE else None for card in cells)
    return replace(position, cells=without_aces, round=position.round + 1)


def redeal_by_hand(position: Position, shuffle: Shuffle) -> Position:
    """The next round as the player dealt it, if the rules could have dealt it so."""
    kept, _, places = gathering(position)
    width = position.rules.ranks
    if len(shuffle.rows) != ROWS:
        raise IllegalActionError("redeal-rows", count=len(shuffle.rows))
    cells: list[Card | None] = []
    for number, (row, run) in enumerate(zip(shuffle.rows, position.runs, strict=True), 1):
        if len(row) != width - run:
            raise IllegalActionError("redeal-row", row=number, count=len(row), expected=width - run)
        cells += [*kept[len(cells) : len(cells) + run], *row]
    dealt = [card for row in shuffle.rows for card in row if card]
    for card in dealt:
        if card.rank > width:
            raise IllegalActionError("card-not-in-play", card=card)
        if card in kept:
            raise IllegalActionError("redeal-from-run", card=card)
        if dealt.count(card) > 1:
            raise IllegalActionError("redeal-twice", card=card)
    for index, held in enumerate(cells):
        if held and not kept[index] and index not in places:
            raise IllegalActionError("redeal-gap", cell=position.cell_at(index))
    if missing := [card for card in position.cells if card and card not in cells]:
        raise IllegalActionError("redeal-missing", cards=sorted(missing))
    return replace(position, cells=tuple(cells), round=position.round + 1)


def shuffled(cards: Iterable[Card], key: str) -> list[Card]:
    """The cards after a Fisher-Yates shuffle that depends on `key` alone."""
    result = list(cards)
    words = _words(key)
    for last in range(len(result) - 1, 0, -1):
        choices = last + 1
        # Words from the uneven tail of the range would favour low choices.
        fair_limit = _WORD_RANGE - _WORD_RANGE % choices
        chosen = next(word for word in words if word < fair_limit) % choices
        result[last], result[chosen] = result[chosen], result[last]
    return result


def _words(key: str) -> Iterator[int]:
    """An endless stream of random 32-bit numbers, made from `key` with SHA-256."""
    for block in count():
        digest = sha256(f"{key}/{block}".encode("ascii")).digest()
        for start in range(0, len(digest), 4):
            yield int.from_bytes(digest[start : start + 4], "big")
