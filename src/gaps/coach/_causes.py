"""Why a move lost the round: a move of a win, and how the fatal one ruled it out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from gaps.coach._judging import moved_up
from gaps.coach._ordering import dependencies
from gaps.core import Move, Position

MistakeKind: TypeAlias = Literal["wrong-two", "left-early", "gap-spent"]
MISTAKE_KINDS: Final[tuple[MistakeKind, ...]] = get_args(MistakeKind)

_ORDERS_TRIED: Final = 4


class Cause(NamedTuple):
    """A winning line, and the move in it that the fatal move made impossible."""

    line: tuple[Move, ...]
    """It wins from just before the fatal move."""
    clash: int
    """The place in `line` of the first move that fails after the fatal one."""
    kind: MistakeKind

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
    return Cause(line, clash, _kind(fatal, line[clash]))


def _kind(fatal: Move, spoiled: Move) -> MistakeKind:
    """Beyond column 1, a move can spoil another only by taking its gap or the card it follows."""
    if fatal.cell.column == 1:
        return "wrong-two"
    return "gap-spent" if spoiled.cell == fatal.cell else "left-early"


def prerequisites(position: Position, line: Sequence[Move]) -> list[set[int]]:
    """For each move of a line: its own place, and those of all the moves that it depends on."""
    needs: list[set[int]] = []
    for index, earlier in enumerate(dependencies(position, line)):
        needs.append({index}.union(*(needs[each] for each in earlier)))
    return needs


def brought_forward(line: Sequence[Move], places: set[int]) -> tuple[Move, ...]:
    """The same line, with the moves at these places first."""
    return tuple(line[at] for at in sorted(range(len(line)), key=lambda at: at not in places))


def _orders(position: Position, fatal: Move, win: Sequence[Move]) -> Iterator[tuple[Move, ...]]:
    """`win` itself, and other orders of its moves that may show the clash sooner.

    Each brings forward one move that may clash, with only the moves that it depends on.
    """
    yield tuple(win)
    steps = zip(prerequisites(position, win), position.along(win), win, strict=False)
    suspects = [
        needed
        for needed, before, move in steps
        if move != fatal and (move.cell == fatal.cell or before.lead_of(move) == fatal.card)
    ]
    for needed in sorted(suspects, key=len)[:_ORDERS_TRIED]:
        yield brought_forward(win, needed)
