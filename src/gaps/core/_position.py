"""A position and the rules of moving: the one implementation that every front end uses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from gaps.core._cards import (
    ACE,
    RESIGN,
    ROWS,
    Action,
    Card,
    Cell,
    Cells,
    Correction,
    Move,
    deck,
    parse_action,
)
from gaps.core._drawing import table_html
from gaps.core._errors import GapsError, IllegalActionError, LayoutError, RulesError
from gaps.core._fits import Fits, fits_of
from gaps.core._rules import MAX_ROUNDS, Rules, check_suits

Status = Literal["playing", "stuck", "won", "lost"]


@dataclass(frozen=True)
class Position:
    """The table at one moment. Immutable: `play` returns the next position.

    Make one with `deal` or `Position.from_rows`; the constructor checks nothing.
    """

    rules: Rules
    cells: Cells
    """The table in reading order, with `None` for a gap."""
    suits: str | None = None
    """The suits of the rows from the top, or `None` when they are free."""
    round: int = 1
    resigned: bool = False

    @staticmethod
    def from_rows(
        rows: Sequence[Sequence[Card | None]], rules: Rules, suits: str | None = None
    ) -> "Position":
        """Check four rows and make them round 1. An ace is a gap.

        Where the aces fix the rows' suits and the rows hold no aces, give `suits`.
        """
        faults = layout_faults(rows, rules.ranks)
        if faults:
            raise LayoutError(faults=faults)
        cards = [card for row in rows for card in row]
        if rules.aces and rules.suits is None:
            suits = suits or "".join(card.suit for card in cards if card and card.rank == ACE)
            if len(set(suits)) != ROWS:
                raise RulesError("needs-aces")
            check_suits(suits)
        else:
            suits = rules.suits
        cells = tuple(card if card and card.rank != ACE else None for card in cards)
        return Position(rules, cells, suits)

    def __str__(self) -> str:
        return "\n".join(" ".join(str(card or "--") for card in row) for row in self.rows)

    def __repr__(self) -> str:
        return f"<Position: {self._summary}>"

    def _repr_html_(self) -> str:
        return table_html(self.rows, self.runs, self.suits, self._summary)

    @property
    def _summary(self) -> str:
        home = f"{self.home} of {len(self.cells) - ROWS} home"
        return f"{self.rules}, round {self.round}, {home}, {self.status}"

    @property
    def rows(self) -> tuple[Cells, ...]:
        width = self.rules.ranks
        return tuple(self.cells[row * width : (row + 1) * width] for row in range(ROWS))

    @property
    def fits(self) -> Fits:
        return fits_of(self.rules.ranks, self.rules.two_way, self.suits)

    @property
    def gaps(self) -> tuple[Cell, ...]:
        return tuple(self.cell_at(index) for index, card in enumerate(self.cells) if card is None)

    def card_at(self, cell: Cell) -> Card | None:
        """The card in `cell`; `None` for a gap and for a cell off the table."""
        return self.cells[self.index_of(cell)] if self._on_table(cell) else None

    def cell_of(self, card: Card | str) -> Cell:
        card = Card.parse(card) if isinstance(card, str) else card
        try:
            return self.cell_at(self.cells.index(card))
        except ValueError:
            raise IllegalActionError("card-not-in-play", card=card) from None

    @cached_property
    def runs(self) -> tuple[int, ...]:
        """For each row, how many cards stand in order from its 2."""
        return tuple(self._run_length(row) for row in range(ROWS))

    @property
    def home(self) -> int:
        """How many cards are in runs."""
        return sum(self.runs)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Every legal move, gap by gap in reading order."""
        if self.resigned:
            return ()
        return tuple(Move(card, gap) for gap in self.gaps for card in self._cards_for(gap))

    @property
    def redeals_left(self) -> int | None:
        """How many more redeals the rules allow; `None` when there is no limit."""
        return None if self.rules.rounds is None else self.rules.rounds - self.round

    @property
    def possible_rounds(self) -> range:
        """The rounds that a correction may name: this one, and the later ones of the rules."""
        return range(self.round, (self.rules.rounds or MAX_ROUNDS) + 1)

    @property
    def status(self) -> Status:
        """With no move left, a position is `stuck` if it can be redealt, and `lost` if not."""
        if self.home == len(self.cells) - ROWS:
            return "won"
        if self.moves:
            return "playing"
        return "lost" if self.resigned or self.redeals_left == 0 else "stuck"

    @property
    def is_over(self) -> bool:
        return self.status in ("won", "lost")

    @property
    def can_redeal(self) -> bool:
        if self.is_over or self.redeals_left == 0:
            return False
        return self.rules.early_redeal or not self.moves

    def play(self, move: Action | str) -> "Position":
        """The position after a move or its notation. Raises `IllegalActionError` with the reason.

        Only a `Game` can redeal, since that needs its seed.
        """
        if not isinstance(move, Move):
            return self._play_written(str(move))
        source = self.index_of(self.cell_of(move.card))
        if self.resigned:
            raise IllegalActionError("game-over")
        if not self._on_table(move.cell):
            raise IllegalActionError("no-such-cell", cell=move.cell)
        if occupant := self.card_at(move.cell):
            raise IllegalActionError("not-a-gap", cell=move.cell, card=occupant)
        if move.card not in self._cards_for(move.cell):
            if move.cell.column == 1 and move.card.rank == 2 and self.suits is None:
                raise IllegalActionError("no-hops")
            raise self.gap_rule(move.cell)
        cells = list(self.cells)
        cells[source], cells[self.index_of(move.cell)] = None, cells[source]
        return Position(self.rules, tuple(cells), self.suits, self.round)

    def _play_written(self, text: str) -> "Position":
        if isinstance(action := parse_action(text), Move):
            return self.play(action)
        if isinstance(action, Correction):
            return self._corrected(action)
        if action != RESIGN:
            raise IllegalActionError("redeal-needs-game")
        if self.is_over:
            raise IllegalActionError("game-over")
        return replace(self, resigned=True)

    def _corrected(self, correction: Correction) -> "Position":
        if self.is_over:
            raise IllegalActionError("game-over")
        if correction.round not in (rounds := self.possible_rounds):
            if correction.round < self.round:
                raise IllegalActionError("table-round-past", round=self.round)
            raise IllegalActionError("table-round-limit", round=rounds.stop - 1)
        if faults := layout_faults(correction.rows, self.rules.ranks):
            raise IllegalActionError(faults[0].code, **faults[0].data)
        cells = tuple(card for row in correction.rows for card in row)
        return replace(self, cells=cells, round=correction.round)

    def along(self, line: Iterable[Action]) -> list["Position"]:
        """This position, and the one after each move. Other actions are passed over."""
        positions = [self]
        for action in line:
            if isinstance(action, Move):
                positions.append(positions[-1].play(action))
        return positions

    def lead_of(self, move: Move) -> Card | None:
        """The neighbour that lets a legal move into its gap; `None` in column 1."""
        if move.cell.column == 1:
            return None
        left, right = self._neighbours(move.cell)
        return left if self.fits.after.get(left) == move.card else right

    def is_home(self, card: Card) -> bool:
        row, column = self.cell_of(card)
        return column <= self.runs[row - 1]

    def gap_rule(self, gap: Cell) -> IllegalActionError:
        """What `gap` takes and why, as the error that any other card would get."""
        if gap.column == 1:
            if self.suits is None:
                return IllegalActionError("takes-any-two")
            return IllegalActionError("takes-own-two", card=Card(2, self.suits[gap.row - 1]))
        left, right = self._neighbours(gap)
        above, below = self.fits.after.get(left), self.fits.before.get(right)
        if above and below and above != below:
            return IllegalActionError(
                "takes-either", left=left, right=right, card=above, other=below
            )
        if above:
            return IllegalActionError("takes-higher", left=left, card=above)
        if below:
            return IllegalActionError("takes-lower", right=right, card=below)
        either_way = "-both-ways" if self.rules.two_way else ""
        if left:
            return IllegalActionError("dead-after-top" + either_way, left=left)
        return IllegalActionError("dead-after-gap" + either_way)

    def _cards_for(self, gap: Cell) -> list[Card]:
        """The cards that may move into a gap."""
        if gap.column > 1:
            left, right = self._neighbours(gap)
            above, below = self.fits.after.get(left), self.fits.before.get(right)
            return [card for card in dict.fromkeys((above, below)) if card]
        twos = self.fits.starts[gap.row - 1]
        # Where suits are fixed, a 2 in the wrong row must be able to reach its own.
        may_hop = self.rules.hops or self.suits
        return [two for two in twos if may_hop or self.cell_of(two).column > 1]

    def _neighbours(self, gap: Cell) -> tuple[Card | None, Card | None]:
        """The cards that decide what a gap beyond column 1 takes."""
        index = self.index_of(gap)
        has_right = gap.column < self.rules.ranks
        return self.cells[index - 1], self.cells[index + 1] if has_right else None

    def _run_length(self, row: int) -> int:
        fits, cells = self.fits, self.cells
        start = end = row * self.rules.ranks
        if cells[start] not in fits.starts[row]:
            return 0
        while (following := fits.after.get(cells[end])) and cells[end + 1] == following:
            end += 1
        return end - start + 1

    def _on_table(self, cell: Cell) -> bool:
        return 1 <= cell.row <= ROWS and 1 <= cell.column <= self.rules.ranks

    def index_of(self, cell: Cell) -> int:
        """The cell's place in `cells`."""
        return (cell.row - 1) * self.rules.ranks + cell.column - 1

    def cell_at(self, index: int) -> Cell:
        """The cell at this place in `cells`."""
        row, column = divmod(index, self.rules.ranks)
        return Cell(row + 1, column + 1)


def layout_faults(rows: Sequence[Sequence[Card | None]], ranks: int) -> list[GapsError]:
    """Faults of `rows` as a table of `ranks` columns. An ace counts as a gap."""
    if len(rows) != ROWS:
        return [GapsError("row-count", count=len(rows))]
    faults = [
        GapsError("row-length", row=number, count=len(row), expected=ranks)
        for number, row in enumerate(rows, 1)
        if len(row) != ranks
    ]
    places: dict[Card, list[Cell]] = defaultdict(list)
    for row_number, row in enumerate(rows, 1):
        for column, card in enumerate(row, 1):
            if card and card.rank != ACE:
                places[card].append(Cell(row_number, column))
    wanted = [card for card in deck(ranks) if card.rank != ACE]
    for card, cells in places.items():
        # `name` is how the words spell a card. A reader of text puts its spelling there.
        where = {"card": card, "cells": cells, "name": str(card)}
        if card not in wanted:
            faults.append(GapsError("card-too-high", **where, ranks=ranks))
        elif len(cells) > 1:
            faults.append(GapsError("doubled", **where))
    missing = [card for card in wanted if card not in places]
    if missing:
        faults.append(GapsError("missing", cards=missing, name=", ".join(map(str, missing))))
    return faults
