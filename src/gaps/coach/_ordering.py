"""Puts a line in an order that a person can follow: each goal's moves together, the nearest first.

A move depends on the move that opened its gap, on those that last placed its card and the card that
it follows, and on each move that follows its card where it stands now. Any order that respects this
is legal, and ends in the same position.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from gaps.core import Card, Cell, Move, Position

_COST_OF_HOP: Final = 3
_COST_OF_CARD_UNHOMED: Final = 2
_COST_OF_WAITING: Final = 0.04
"""For each move, times the moves since a card came home: a long wait is hard to follow."""
_COST_OF_SLOW_START: Final = 2
"""For each move with no card home. It falls to nothing once half of the cards are."""


def in_goal_order(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Reorders a line by its goals, and drops the moves that this shows to be of no use."""
    while True:
        ordered = _reordered(position, line)
        idle = _idle_moves(position, ordered)
        if idle is None:
            return ordered
        line = [move for index, move in enumerate(ordered) if index not in idle]


def _idle_moves(position: Position, line: Sequence[Move]) -> set[int] | None:
    """The places of one or two moves that can go, or `None` if there are none.

    A move is idle if its card moves again before anything has come of it.
    """
    direct, positions = dependencies(position, line), position.along(line)
    first_use = {each: index for index in reversed(range(len(line))) for each in direct[index]}
    for index, use in first_use.items():
        if line[use].card != line[index].card:
            continue
        source, target = positions[index].cell_of(line[index].card), line[use].cell
        if source == target:
            return {index, use}
        if position.rules.hops or not source.column == target.column == 1:
            return {index}
    return None


def _reordered(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Again and again, brings forward the fewest moves that get another card home."""
    direct = dependencies(position, line)
    # Sets of moves are kept as bits. `needs` has each move itself, and all that it depends on.
    needs: list[int] = []
    for index, earlier in enumerate(direct):
        needs.append(1 << index)
        for each in earlier:
            needs[index] |= needs[each]
    left, ordered = (1 << len(line)) - 1, list[Move]()

    def way_to(goal: int, way: dict[int, None]) -> dict[int, None]:
        # The longest errand goes first, so that the short ones stand beside the move they serve.
        for each in sorted(direct[goal], key=lambda each: -(needs[each] & left).bit_count()):
            if left >> each & 1 and each not in way:
                way_to(each, way)
        way[goal] = None
        return way

    while left:
        waiting = [index for index in range(len(line)) if left >> index & 1]
        waiting.sort(key=lambda each: (needs[each] & left).bit_count())
        goals = [index for index in waiting if _may_come_home(position, line[index])]
        for goal in [*goals, *waiting]:
            way = way_to(goal, {})
            end = position.along([line[index] for index in way])[-1]
            if end.home > position.home:
                break
        position, left = end, left & ~needs[goal]
        ordered += [line[index] for index in way]
    return tuple(ordered)


def dependencies(position: Position, line: Sequence[Move]) -> list[list[int]]:
    """For each move, the places of the earlier ones that it depends on directly."""
    last_change: dict[Card | Cell | None, int] = {}
    followers: dict[Card | None, list[int]] = defaultdict(list)
    direct = []
    for index, move in enumerate(line):
        lead = position.lead_of(move)
        earlier = [last_change[each] for each in (*move, lead) if each in last_change]
        direct.append(earlier + followers.pop(move.card, []))
        followers[lead].append(index)
        last_change[move.card] = last_change[position.cell_of(move.card)] = index
        position = position.play(move)
    return direct


def _may_come_home(position: Position, move: Move) -> bool:
    """A quick test of whether the move could extend a run.

    The second cell of any row may soon follow a 2 that has hopped there.
    """
    row, column = move.cell
    return move.card.rank == column + 1 and column <= max(2, position.runs[row - 1] + 1)


def effort(position: Position, line: Sequence[Move]) -> float:
    """How hard a line is to follow, in moves."""
    total, most_home, waited = 0.0, position.home, 0
    for move in line:
        following = position.play(move)
        waited = 0 if following.home > most_home else waited + 1
        total += 1 + _COST_OF_WAITING * waited + _COST_OF_HOP * position.is_home(move.card)
        total += _COST_OF_CARD_UNHOMED * max(0, position.home - following.home)
        total += _COST_OF_SLOW_START * max(0, 1 - 2 * following.home / len(position.cells))
        position, most_home = following, max(most_home, following.home)
    return total
