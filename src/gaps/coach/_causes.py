"""Why a move lost the round: a move of a win, and how the fatal one ruled it out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from gaps.coach._goals import name_move
from gaps.coach._judging import moved_up
from gaps.coach._ordering import dependencies
from gaps.core import Move, Position
from gaps.i18n import Message, message

_ORDERS_TRIED: Final = 4


class Cause(NamedTuple):
    """A winning line, and the move in it that the fatal move made impossible."""

    line: tuple[Move, ...]
    """It wins from just before the fatal move."""
    clash: int
    """The place in `line` of the first move that fails after the fatal one."""
    words: Message

    @property
    def move(self) -> Move:
        return self.line[self.clash]


def cause_of(position: Position, fatal: Move, wins: Iterable[Sequence[Move]]) -> Cause | None:
    """Explains a fatal move by the win, in any order tried, that it spoils soonest."""
    clashes = []
    for line in (order for win in wins for order in _orders(position, fatal, win)):
        skipped = line.index(fatal) if fatal in line else len(line)
        played = len(moved_up(position, fatal, line)) - 1
        if (clash := played + (skipped <= played)) < len(line):
            clashes.append((clash, line))
    if not clashes:
        return None
    clash, line = min(clashes)
    before, move = position.along(line[:clash])[-1], line[clash]
    code = "cause-filled" if move.cell == fatal.cell else "cause-other"
    lead, about = before.lead_of(move), {"count": clash + 1, "other": fatal.card}
    if lead and before.cell_of(lead) != position.cell_of(lead):
        # To name a neighbour that has yet to move would point at the wrong place on the table.
        words = message(f"{code}-later", card=move.card, **about)
    else:
        code = "cause-moved" if lead == fatal.card else code
        words = message(code, move=name_move(before, move), **about)
    return Cause(line, clash, words)


def _orders(position: Position, fatal: Move, win: Sequence[Move]) -> Iterator[tuple[Move, ...]]:
    """`win` itself, and other orders of its moves that may show the clash sooner.

    Each brings forward one move that may clash, with only the moves that it depends on.
    """
    yield tuple(win)
    needs: list[set[int]] = []
    for index, earlier in enumerate(dependencies(position, win)):
        needs.append({index}.union(*(needs[each] for each in earlier)))
    suspects = [
        needed
        for needed, before, move in zip(needs, position.along(win), win, strict=False)
        if move != fatal and (move.cell == fatal.cell or before.lead_of(move) == fatal.card)
    ]
    for needed in sorted(suspects, key=len)[:_ORDERS_TRIED]:
        yield tuple(win[at] for at in sorted(range(len(win)), key=lambda at: at not in needed))
