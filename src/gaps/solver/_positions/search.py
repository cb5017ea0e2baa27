"""Drives a complete search: what it keeps in the block, and what it has proven."""

from abc import ABC, abstractmethod
from typing import ClassVar, Final

from gaps.solver._machine.block import SPAN, Kernel, RecordView, Region, Struct
from gaps.solver._problem import BOARD, RULES, SEARCHING, WON, Line, Problem, first_key

LOST: Final = 2
OUT_OF_ROOM: Final = 3

# The ways to save work. Each can be switched off, so that each can be tested alone.
SLEEP_SETS: Final = 1
REACHABILITY: Final = 2
FORKS_ONLY: Final = 4
ALL_PRUNING: Final = SLEEP_SETS | REACHABILITY | FORKS_ONLY

TEST_INTERVAL: Final = 4
"""Reachability is tested at one in so many forks of a line, or layers of a beam.

The test is dear, and little is lost by putting it off: it mostly fails again further on.
"""

BUCKET_WORDS: Final = 8
BUCKET: Final = Struct(words=("q", BUCKET_WORDS))
TRANSPOSITIONS: Final = Struct(buckets=SPAN, in_use="q", stored="q", split="q")
REACH: Final = Struct(
    origins=("q", 16, 4),  # by rank and suit: where the card may stand now
    closed=("q", 4),  # by gap: its cell, if it sleeps
    wakers=("q", 4),  # by gap: the cells of the cards that would wake it
)
FRAME: Final = Struct(
    key=("q", 2),
    untried="H",
    asleep="H",
    preferred="H",
    forks="H",  # on the line so far
    card="B",  # with gap and cell: the move being tried
    gap="B",
    cell="B",
)
POSITION_SEARCH: Final = Struct(
    board=BOARD,
    reach=REACH,
    rules=RULES,
    status="q",
    pruning="q",
    depth="q",
    transpositions="q",
    frames=SPAN,
)

_FIRST_BUCKETS: Final = 1024
_LEAST_DEPTH: Final = 1024


def new_transpositions(room: Region, size: int) -> int:
    """Allocates transpositions that grow to at most `size` bytes, and returns their offset."""
    most = 1 << max(size // BUCKET.size, 1).bit_length() - 1
    state, in_use = room.record(TRANSPOSITIONS), min(_FIRST_BUCKETS, most)
    state.set(buckets=room.array(BUCKET, most, zeroed=in_use), in_use=in_use)
    return state.at


class CompleteSearch(ABC):
    """The driver of a search that tries every line, and so can prove a loss.

    Once it is finished, it has won, has lost, or has run out of room.
    """

    _kernel: ClassVar[Kernel]
    _state: RecordView

    @property
    def is_finished(self) -> bool:
        return self._state["status"] != SEARCHING

    @property
    def has_won(self) -> bool:
        return self._state["status"] == WON

    @property
    def has_lost(self) -> bool:
        return self._state["status"] == LOST

    @property
    def depth(self) -> int:
        return self._state["depth"]

    def advance(self, budget: int) -> int:
        """Search up to `budget` more positions, and return how many it was."""
        return self._state.block.call(self._kernel, self._state.at, budget)

    @abstractmethod
    def line(self) -> Line:
        """The way to the win."""


class PositionSearch(CompleteSearch):
    """A search of the positions themselves, with `size` bytes for its line. It serves any game."""

    _kernel = "advance_positions"

    def __init__(
        self,
        problem: Problem,
        room: Region,
        transpositions: int,
        size: int,
        pruning: int = ALL_PRUNING,
    ) -> None:
        self._state = state = room.record(POSITION_SEARCH)
        frames = room.array(FRAME, max(size // FRAME.size, _LEAST_DEPTH), zeroed=1)
        problem.write_rules(state)
        state.set(board=problem.board, depth=-1, transpositions=transpositions, frames=frames)
        state.set(pruning=pruning & FORKS_ONLY if problem.two_way else pruning)
        self._root = RecordView(room.block, FRAME, frames.at)
        self._root.set(key=first_key("two-way" if problem.two_way else "one-way", problem))

    def line(self) -> Line:
        frames = map(self._root.after, range(self.depth))
        return [(frame["card"], frame["cell"]) for frame in frames]
