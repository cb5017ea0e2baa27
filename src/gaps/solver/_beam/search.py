"""Drives the beams: what one keeps in the block, the line that it found, and the next width."""

from array import array
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import Final, NamedTuple, TypeAlias

from gaps.solver._beam.detours import Detour
from gaps.solver._evaluation.data import CHAINS, SCORE_SCALE, read_networks
from gaps.solver._job import Budget
from gaps.solver._machine.block import LANES, SPAN, RecordView, Region, Span, Struct, largest_hole
from gaps.solver._positions.search import REACH
from gaps.solver._problem import BOARD, RULES, SEARCHING, WON, Line, Problem, zobrist_keys

Worth: TypeAlias = Callable[[tuple[int, ...]], float]

EXHAUSTED: Final = 2
WORTH_BITS: Final = 20
NO_FLOOR: Final = -(1 << 30)
HISTOGRAM_BINS: Final = 1024

# A link is `parent << 8 | card << 2 | gap`: how a position follows from the layer before.
CANDIDATE: Final = Struct(
    key="q",
    score="i",
    link="I",
    family="i",  # a key of the links that were gained on the way
    turns=("B", 4),
    asleep="H",
    shuffles="H",  # hops and the like in a row: they could fill a beam for long
)
BEAM: Final = Struct(
    chains=CHAINS,
    reach=REACH,
    rules=RULES,
    status="q",
    width="q",
    noise="q",  # a mask: that much of each key is added to the score
    depth="q",
    cursor="q",  # the next position of this layer to expand
    candidates="q",
    dropped="q",  # whether some layer did not fit
    floor="q",  # the score that it took to get into this layer
    cost_of_crowding="q",  # for each doubling of a family within a layer
    drops_lost="q",  # whether positions that cannot be won are left out
    pull="q",  # how much the highest worth adds to a score
    must_be_stuck="q",  # a line may end only where no move is left
    best_worth="q",
    best_depth="q",
    best_link="q",
    weights=SPAN,
    worth=SPAN,  # of the runs that a line ends with; empty when only a win matters
    layer=SPAN,  # the candidates that were kept
    boards=SPAN,  # of this layer and the one before, in alternate places
    sums=SPAN,  # two rows of lanes for each board
    progress=SPAN,  # for each board
    candidate_room=SPAN,  # for the next layer
    links=SPAN,  # of all layers, one after the other
    layer_starts=SPAN,  # into links
    seen=SPAN,
    crowds=SPAN,  # by family: how many candidates it has
    histogram=SPAN,
)
_LINK: Final = Struct(link="I")

OVERHEAD: Final = 16 << 10
"""The bytes that a beam needs besides those for its width."""
_NO_WORTH: Final = Span(0, 0)
_FIRST_WIDTH: Final = 16
_MOST_WIDTH: Final = 1 << 22
_GROWTH: Final = 3
_COST_OF_CROWDING: Final = 3 * SCORE_SCALE
_BEAMS_BEFORE_DETOURS: Final = 2
_LONGEST_DETOUR: Final = 140
"""A two-way beam that has lost goes on moving to and fro, so it must be stopped."""
_SAFETY: Final = 0.9
"""A wider beam lives longer, so it costs more than in proportion."""


class Objective(NamedTuple):
    """What a beam looks for besides a win."""

    worth: bytes
    """As `tabulate` gives it."""
    must_be_stuck: bool
    pull: int
    """How much the highest worth adds to a position's score."""


@lru_cache(maxsize=8)
def tabulate(worth: Worth, ranks: int) -> bytes:
    """`worth` as int32s from 0 up, for the four runs packed in four bits each."""
    values = {runs: worth(runs) for runs in combinations_with_replacement(range(ranks), 4)}
    least = min(values.values())
    spread = max(values.values()) - least or 1
    packed = array("i", [0]) * (1 << 16)
    for runs, value in values.items():
        whole = round((value - least) * (1 << WORTH_BITS) / spread)
        for first, second, third, fourth in permutations(runs):
            packed[first | second << 4 | third << 8 | fourth << 12] = whole
    return packed.tobytes()


class _Shape(NamedTuple):
    """The sizes of a beam's arrays, for each unit of width."""

    layers: int
    candidates: int
    seen: int
    crowds: int


def _shape(two_way: bool) -> _Shape:
    # Two-way moves can be taken back, so that search has to remember many more layers.
    return _Shape(300, 8, 128, 4) if two_way else _Shape(150, 5, 64, 0)


def bytes_per_width(two_way: bool) -> int:
    """The memory that a beam needs for each position of its width."""
    layers, candidates, seen, crowds = _shape(two_way)
    positions = 2 * (BOARD.size + 4 * LANES + 8) + CANDIDATE.size * (1 + candidates)
    # `seen` and `crowds` are rounded up to a power of two, so they count double.
    return positions + 4 * layers + 8 * (seen + crowds)


class Beam:
    """One beam search of a fixed width, which sets out after the moves of `opening`.

    With a `variation` above 0 it adds noise to its scores, and so goes another way.
    """

    def __init__(
        self,
        problem: Problem,
        room: Region,
        weights: Span,
        width: int,
        variation: int = 0,
        opening: Line | None = None,
    ) -> None:
        self.width = width
        self._opening = opening or []
        self._problem = problem = problem.after(self._opening)
        self.state = state = room.record(BEAM)
        shape, block = _shape(problem.two_way), room.block
        seen, crowds = (1 << (each * width - 1).bit_length() for each in (shape.seen, shape.crowds))
        layer, boards = room.array(CANDIDATE, width + 1, zeroed=1), room.array(BOARD, 2 * width)
        self._starts = room.array("q", shape.layers + 1)
        self._links = room.array(_LINK, shape.layers * width)
        problem.write_rules(state)
        state.set(
            width=width,
            noise=2 * SCORE_SCALE - 1 if variation else 0,
            floor=NO_FLOOR,
            best_worth=-1,
            best_depth=-1,
            weights=weights,
            layer=layer,
            boards=boards,
            layer_starts=self._starts,
            links=self._links,
            sums=room.array("h", 4 * width * LANES),
            progress=room.array("q", 2 * width),
            candidate_room=room.array(CANDIDATE, shape.candidates * width + 32),
            crowds=room.array("i", crowds, zeroed=crowds),
            histogram=room.array("q", HISTOGRAM_BINS),
            seen=room.array("i", seen, zeroed=seen),
        )
        keys = memoryview(zobrist_keys()).cast("q")
        RecordView(block, CANDIDATE, layer.at).set(key=keys[variation % len(keys)])
        block.write(boards.at, problem.board)
        block.write(self._starts.at, array("q", [0, 1]).tobytes())

    @property
    def is_finished(self) -> bool:
        return self.state["status"] != SEARCHING

    @property
    def has_won(self) -> bool:
        return self.state["status"] == WON

    @property
    def was_too_narrow(self) -> bool:
        """Whether another beam would see more. This is a hint, and never part of a proof."""
        return bool(self.state["dropped"])

    @property
    def best_worth(self) -> int:
        """The worth at the end of `line`; -1 while there is no line."""
        return self.state["best_worth"]

    def seek_only_wins(self) -> None:
        """Keep it from filling up with lost positions or, two-way, with the many forms of one."""
        two_way = self._problem.two_way
        self.state.set(drops_lost=not two_way, cost_of_crowding=_COST_OF_CROWDING if two_way else 0)

    def end_within(self, moves: int) -> None:
        """Makes the beam give up after so many moves."""
        self.state.part("layer_starts").set(length=min(moves + 1, self._starts.length))

    def advance(self, budget: int) -> int:
        """Search about `budget` more positions, and return how many it was."""
        return self.state.block.call("advance_beam", self.state.at, budget)

    def line(self) -> Line:
        """The way to the win, or else to the best ending so far."""
        block = self.state.block
        link = self.state["best_link"]
        swaps = []
        starts = array("q", block.read(self._starts.at, 8 * (self.state["best_depth"] + 1)))
        links = RecordView(block, _LINK, self._links.at)
        for start in reversed(starts):
            swaps.append((link >> 2 & 63, (link & 3) << 4))
            link = links.after(start + (link >> 8))["link"]
        cells, line = list(self._problem.cells), list(self._opening)
        for card, gap in reversed(swaps):
            line.append((card, cells[gap]))
            cells[card], cells[gap] = cells[gap], cells[card]
        return line


class Beams:
    """Gives each thread its next beam: ever wider, within `size` bytes and the time left.

    If there are `detours`, they soon take over. Threads must hold a lock to call it.
    """

    def __init__(
        self,
        problem: Problem,
        objective: Objective | None,
        budget: Budget,
        room: Region,
        size: int,
        threads: int,
        detours: Iterator[Detour] | None = None,
    ) -> None:
        self._detours = detours
        self._given = 0
        self._problem = problem
        self._objective = objective
        self._budget = budget
        self._threads = threads
        self._worth = room.copy_in("i", objective.worth) if objective else _NO_WORTH
        self._weights_room = room.split(sum(map(len, read_networks())))
        self._copied_weights: dict[bool, Span] = {}
        self._unit = bytes_per_width(problem.two_way)
        # A thread that finds the shared room full can still run a beam of width 1.
        self._spares = [room.split(OVERHEAD + self._unit).start for _ in range(threads)]
        self._shared = room.split(OVERHEAD + size)
        self._taken: dict[int, tuple[int, int]] = {}
        self._widest = self._variations = 0
        # As shares of the budget. They differ by thread, for some also work on a proof.
        self._cost_per_width = [0.0] * threads
        self._started_at = [0.0] * threads

    def take(self, thread: int) -> Beam:
        """Starts the next beam for this thread."""
        self._given += 1
        if self._detours and self._given > _BEAMS_BEFORE_DETOURS:
            return self._take_detour(thread, next(self._detours))
        room, width = self._reserve(thread, self._wanted(thread))
        # A beam no wider than an earlier one must go another way to be of any use.
        is_repeat = width <= self._widest
        if is_repeat:
            self._variations += 1
        self._widest = max(self._widest, width)
        weights = self._weights(self._problem.two_way)
        beam = Beam(self._problem, room, weights, width, self._variations if is_repeat else 0)
        if self._objective:
            _, must_be_stuck, pull = self._objective
            beam.state.set(worth=self._worth, pull=pull * SCORE_SCALE, must_be_stuck=must_be_stuck)
        else:
            beam.seek_only_wins()
        self._started_at[thread] = self._budget.used
        return beam

    def give_back(self, thread: int, beam: Beam) -> None:
        """Frees a finished beam's memory, and learns from it what a unit of width costs."""
        self._taken.pop(thread, None)
        self._cost_per_width[thread] = (self._budget.used - self._started_at[thread]) / beam.width

    def _take_detour(self, thread: int, detour: Detour) -> Beam:
        room, width = self._reserve(thread, detour.width)
        problem = self._problem._replace(two_way=detour.two_way)
        beam = Beam(problem, room, self._weights(detour.two_way), width, opening=detour.opening)
        beam.seek_only_wins()
        beam.end_within(_LONGEST_DETOUR)
        # It leaves out every other opening, so its failure must not end the beams.
        beam.state.set(dropped=True)
        return beam

    def _reserve(self, thread: int, wanted: int) -> tuple[Region, int]:
        """Room for a beam, and the width that fits it."""
        start, size = largest_hole(self._shared.start, self._shared.end, self._taken.values())
        fits = (size - OVERHEAD) // self._unit
        width = max(1, min(wanted, fits if self._threads == 1 else fits * 2 // 3))
        size = OVERHEAD + width * self._unit
        if fits < 1:
            start = self._spares[thread]
        else:
            self._taken[thread] = start, start + size
        return Region(self._shared.block, start, size), width

    def _weights(self, two_way: bool) -> Span:
        """The network's weights in the block.

        They are copied late, for many searches end before their first beam.
        """
        if two_way not in self._copied_weights:
            network = read_networks()[two_way]
            self._copied_weights[two_way] = self._weights_room.copy_in("h", network)
        return self._copied_weights[two_way]

    def _wanted(self, thread: int) -> int:
        """The width that the next beam should have, if memory allows."""
        width = self._widest * _GROWTH or _FIRST_WIDTH
        if cost := self._cost_per_width[thread]:
            affordable = int(_SAFETY * (1 - self._budget.used) / cost)
            # An unfinished beam is worth nothing, so the last one takes just the time left.
            if affordable < 2 * width:
                width = max(affordable, _FIRST_WIDTH)
        return min(width, _MOST_WIDTH)
