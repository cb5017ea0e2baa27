"""Drives the search of a two-way game: what it keeps in the block, and the line that it found."""

from typing import Final

from gaps.solver._machine.block import SPAN, RecordView, Region, Struct
from gaps.solver._outlines.search import MOST_CHANGES, OUTLINE
from gaps.solver._positions.search import ALL_PRUNING, CompleteSearch
from gaps.solver._problem import BOARD, RULES, Line, Problem, first_key

_QUEUES: Final = 64
_FIRST_QUEUE: Final = 8
"""Links are counted from here. Each suit can lose one by a hop, and gain twelve."""
_LEAST_SIZE: Final = 1 << 18

POSITION: Final = Struct(
    board=BOARD,
    key=("q", 2),
    parent="i",
    next_in_queue="i",
    links="B",
    card="B",  # with cell: the move from the parent
    cell="B",
)
FRAME: Final = Struct(
    outline=OUTLINE,
    from_left="q",  # the untried cards that can follow a lead, or enter the clearing
    from_right="q",
    parent="i",
    gained_link="?",
)
REACH: Final = Struct(origins=("q", 16, 4), places=("q", 16, 4))
"""By rank and suit: where the card may stand now, and where it may come to stand."""
TWO_WAY_SEARCH: Final = Struct(
    reach=REACH,
    rules=RULES,
    status="q",
    pruning="q",
    met="q",  # how many positions there are
    position="q",  # the one whose outline is being judged
    is_winnable="q",  # that outline, as far as is known
    open_frames="q",
    frame="q",  # the one whose moves are being tried
    queues="q",  # a bit for each that has a position
    heads=("i", _QUEUES),
    tails=("i", _QUEUES),
    changes=("B", MOST_CHANGES),  # of the clearing; nothing reads them
    transpositions="q",
    positions=SPAN,
    frames=SPAN,
)


class TwoWaySearch(CompleteSearch):
    """The complete search of a two-way game, with `size` bytes for positions and open outlines."""

    _kernel = "advance_two_way"

    def __init__(
        self,
        problem: Problem,
        room: Region,
        transpositions: int,
        size: int,
        pruning: int = ALL_PRUNING,
    ) -> None:
        size = max(size, _LEAST_SIZE) // 2
        self._state = state = room.record(TWO_WAY_SEARCH)
        positions = room.array(POSITION, size // POSITION.size, zeroed=1)
        problem.write_rules(state)
        state.set(pruning=pruning, transpositions=transpositions, met=1, queues=1 << _FIRST_QUEUE)
        state.set(positions=positions, frames=room.array(FRAME, size // FRAME.size))
        self._start = RecordView(room.block, POSITION, positions.at)
        self._start.set(board=problem.board, key=first_key("links", problem), links=_FIRST_QUEUE)

    @property
    def depth(self) -> int:
        return len(self.line())

    def line(self) -> Line:
        index, line = self._state["position"], []
        while index:
            position = self._start.after(index)
            line.append((position["card"], position["cell"]))
            index = position["parent"]
        return line[::-1]
