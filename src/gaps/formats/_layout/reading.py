"""One way to take a text's words as a layout, and what is wrong with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gaps.core import (
    ACE,
    ROWS,
    Card,
    Cell,
    GapsError,
    LayoutError,
    NotationError,
    Position,
    Rules,
    layout_faults,
)
from gaps.formats._spelling import (
    card_named,
    greek,
    has_greek_suit,
    is_unknown,
    nearest_card,
)

Row = list[str]
"""A row's words. An empty string is a blank cell, which may be a gap or a margin."""
Grid = list[Row]
Words = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Reading:
    """One way to take the words: rows of `ranks` cells, and the suits that aces gave them."""

    words: Words
    ranks: int
    suits: str | None = None
    is_cut_by_guess: bool = False
    """One list had too few or too many cells, so nothing shows where its rows end."""

    @property
    def cards(self) -> list[list[Card | None]]:
        return [[card_named(word) for word in row] for row in self.words]

    @property
    def unknown_words(self) -> list[tuple[str, Cell]]:
        """The words that are neither a card nor a gap, each with its cell."""
        return [
            (word, Cell(row, column))
            for row, words in enumerate(self.words, 1)
            for column, word in enumerate(words, 1)
            if is_unknown(word)
        ]

    @property
    def cells(self) -> tuple[Card | None, ...]:
        return tuple(c if c and c.rank != ACE else None for row in self.cards for c in row)

    @property
    def suits_of_aces(self) -> str | None:
        """The rows' suits, from the aces before the rows or else from those that stand for gaps."""
        return self.suits or four_aces([word for row in self.words for word in row])

    @property
    def has_aces_for_gaps(self) -> bool:
        return not self.suits and self.suits_of_aces is not None

    def count_faults(self) -> int:
        """How wrong the reading is; 0 if it is whole.

        Faults are counted in cells, so that a reading gains nothing by dropping the words that it
        cannot read.
        """
        faults = layout_faults(self.cards, self.ranks)
        others = (each for each in faults if each.code != "row-length")
        odd_cells = sum(abs(len(row) - self.ranks) for row in self.words) + len(self.unknown_words)
        # One that is too high also speaks against the width.
        too_high = sum(each.code == "card-too-high" for each in faults)
        return odd_cells + too_high + sum(len(each.data.get("cards", [each])) for each in others)

    def faults(self) -> list[GapsError]:
        """Everything that is wrong with the reading, with cards spelled as the user spells them."""
        faults = layout_faults(self.cards, self.ranks)
        if self.is_cut_by_guess:
            count = sum(map(len, self.words))
            faults = [
                GapsError("cell-count", count=count, expected=ROWS * self.ranks),
                *(fault for fault in faults if fault.code != "row-length"),
            ]
        missing = [card for fault in faults for card in fault.data.get("cards", ())]
        unknown = []
        for word, cell in self.unknown_words:
            nearest = nearest_card(word, missing)
            unknown.append(
                GapsError("unknown-word-near", word=word, cell=cell, card=nearest)
                if nearest
                else GapsError("unknown-word", word=word, cell=cell)
            )
        for fault in unknown + faults:
            cards = fault.data.get("cards") or [fault.data.get("card")]
            if names := ", ".join(map(self._spelled_as_typed, filter(None, cards))):
                fault.data["name"] = names
        return unknown + faults

    def _spelled_as_typed(self, card: Card) -> str:
        in_greek = sum(has_greek_suit(word) for row in self.words for word in row)
        return greek(card) if in_greek > self.ranks else str(card)

    def position(self, rules: Rules, suits: str | None) -> Position:
        """The position under `rules`, with the reading's own width. Raises if it is not whole."""
        if faults := self.faults():
            raise LayoutError(faults=faults)
        rules = replace(rules, ranks=self.ranks)
        if self.suits:
            rules = with_suits(rules, suits or self.suits)
        elif rules.first_deal != "column-one" and four_aces([row[0] for row in self.words]):
            # More likely than four gaps in column 1 is that the real gaps were left out.
            raise NotationError("aces-or-gaps")
        return Position.from_rows(self.cards, rules, suits or self.suits)


def with_suits(rules: Rules, suits: str) -> Rules:
    """The least change to `rules` that lets the rows have these suits."""
    return replace(rules, suits=suits) if rules.suits else replace(rules, aces=True)


def four_aces(words: Sequence[str]) -> str | None:
    """The suits of the aces in order, if the words hold each ace just once."""
    suits = "".join(c.suit for word in words if (c := card_named(word)) and c.rank == ACE)
    return suits if len(set(suits)) == len(suits) == ROWS else None
