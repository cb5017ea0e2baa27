"""Cuts a line into stretches of a few moves, each with a goal that can be put into words.

Stretches are counted back from the next card that comes home, so a goal stays the same while its
moves are played. Each move of a stretch is there for one of two reasons: the goal fails without it,
or a later move of the stretch takes away the card that it follows. A goal speaks of a card's cell
only if the card stands there now.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Final, NamedTuple

from gaps.core import Card, Cell, GapsError, Move, Position
from gaps.i18n import Message, message

LONGEST_STRETCH: Final = 6


class Subgoal(NamedTuple):
    """The first moves of a line, and what they are for."""

    moves: Sequence[Move]
    words: Message | None
    """`None` where the line shows no use for its first move."""
    leaving: Card | None = None
    """If the goal does not need the first move: the card that it follows, which is about to go."""


def name_move(position: Position, move: Move) -> Message:
    """Names a move by the card beside it, since the table shows no numbers of rows or columns."""
    if (lead := position.lead_of(move)) is None:
        return _start(*move)
    if lead < move.card:
        return message("move-after", card=move.card, left=lead)
    return message("move-before", card=move.card, right=lead)


def numbered(position: Position, moves: Sequence[Move], first: int = 1) -> list[Message]:
    """The moves of a plan in words, numbered from `first`. Each says so if it breaks a run."""
    pairs = enumerate(zip(position.along(moves), moves, strict=False), first)
    return [
        message(
            "step-move-breaks" if before.is_home(move.card) else "step-move",
            number=number,
            move=name_move(before, move),
        )
        for number, (before, move) in pairs
    ]


def _start(card: Card, cell: Cell) -> Message:
    """Names a move to column 1 by its row, since the same 2 may be free to start another."""
    return message(f"move-start-{cell.row}", card=card)


def next_goal(position: Position, moves: Sequence[Move]) -> Subgoal:
    """The first stretch of `moves`, with its goal."""
    positions = position.along(moves)
    gains = [
        after.home > before.home and not position.is_home(move.card)
        for move, (before, after) in zip(moves, pairwise(positions), strict=True)
    ]
    if not any(gains):
        is_idle = not positions[-1].moves and positions[-1].home <= position.home
        return Subgoal(moves[:1], message("reason-play-out") if is_idle else None)
    line = _Line(positions, moves, gains.index(True))
    first = line.homecoming + 1
    while first:
        first = last = first - 1
        while first and last - first + 1 < LONGEST_STRETCH and line.belongs(first - 1, last):
            first -= 1
    leaving = None if line.needs(0, last) else position.lead_of(moves[0])
    return Subgoal(moves[: last + 1], line.goal_words(last), leaving)


class _Line(NamedTuple):
    """A line with its positions, in which moves are known by their index."""

    positions: Sequence[Position]
    moves: Sequence[Move]
    homecoming: int
    """The first move that brings a card home."""

    def belongs(self, index: int, last: int) -> bool:
        """Whether the move `index` is part of the stretch that ends with the move `last`."""
        return self.needs(index, last) or self._cannot_wait(index, last)

    def _cannot_wait(self, index: int, last: int) -> bool:
        """Whether the rest of the stretch takes away the card that the move `index` follows."""
        end, lead = self._without(index, last)[-1], self._lead(index)
        has_gone = lead is not None and end.cell_of(lead) != self.positions[index].cell_of(lead)
        return has_gone and self.moves[index] not in end.moves

    def _without(self, index: int, last: int) -> list[Position]:
        """The positions of the stretch without the move `index`, as far as it can be played."""
        positions = [self.positions[index]]
        for move in self.moves[index + 1 : last + 1]:
            with suppress(GapsError):
                positions.append(positions[-1].play(move))
        return positions

    def needs(self, index: int, last: int) -> bool:
        """Whether the goal of the move `last` fails if the move `index` is left out."""
        if index == last:
            return True
        (card, cell), filler = self.moves[last], self._filler(last)
        wanted = None if filler is None or last == self.homecoming else self.moves[filler]
        return not any(
            each.card_at(cell) == card or wanted in each.moves
            for each in self._without(index, last)
        )

    def goal_words(self, last: int) -> Message | None:
        """Says what the move `last` is for, if the line shows that."""
        card, cell = self.moves[last]
        if last == self.homecoming:
            return self._homecoming_words(card, cell)
        if (filler := self._filler(last)) is not None:
            return self._clearing_words(card, self.moves[filler], self.positions[last + 1])
        for later in range(last + 1, len(self.moves)):
            if self.moves[later].card == card:
                break
            if self._lead(later) == card:
                return message("goal-lead", card=self.moves[later].card, other=card)
            if self.moves[later].card == self._lead(last):
                return message("goal-in-time", card=card, other=self._lead(last))
        return None

    def _clearing_words(self, card: Card, filler: Move, cleared: Position) -> Message:
        """Says that `card` moves to make room for the move `filler`."""
        now, wanted = self.positions[0], filler.card
        if now.card_at(filler.cell) != card:
            return message("goal-gap", card=wanted)
        if filler in cleared.moves:
            if (lead := cleared.lead_of(filler)) is None:
                return message("goal-clear-start", card=wanted, move=_start(*filler))
            if now.cell_of(lead) == cleared.cell_of(lead):
                side = "after" if lead < wanted else "before"
                return message(f"goal-clear-{side}", card=wanted, other=lead)
        return message("goal-room", card=wanted, other=card)

    def _homecoming_words(self, card: Card, cell: Cell) -> Message:
        now, (row, column), lead = self.positions[0], cell, self._lead(self.homecoming)
        if self.homecoming == 0:
            return message("reason-home", card=card)
        if column == 1:
            return message("goal-home-start", card=card, move=_start(card, cell))
        if now.card_at(cell) not in (None, card) and now.card_at(Cell(row, column - 1)) == lead:
            return message("goal-home-after", card=card, other=lead)
        return message("goal-home", card=card)

    def _lead(self, index: int) -> Card | None:
        return self.positions[index].lead_of(self.moves[index])

    def _filler(self, index: int) -> int | None:
        """The move that fills the gap which this one leaves."""
        gap = self.positions[index].cell_of(self.moves[index].card)
        later = range(index + 1, len(self.moves))
        return next((each for each in later if self.moves[each].cell == gap), None)
