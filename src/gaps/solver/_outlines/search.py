"""Drives a search of outlines: what it keeps in the block, and the line that it found."""

from typing import Final

from gaps.solver._machine.block import SPAN, RecordView, Region, Struct
from gaps.solver._positions.search import ALL_PRUNING, CompleteSearch
from gaps.solver._problem import BOARD, EACH_ROW, GAP, RULES, Line, Problem, first_key, key_of_cards

MOST_SEARCHERS: Final = 4
KINDS_OF_CHANGE: Final = 25
CARDS: Final = 64
CELLS: Final = 64
GUIDE_MOVES: Final = 160
"""The guide keeps so many moves of a line. Few wins have more."""
ORDERS_PER_OUTLINE: Final = 64
"""A run may look at so many orders for each outline of its length."""

OUTLINE: Final = Struct(
    board=BOARD,  # of the cards outside
    key=("q", 2),
    gaps="q",  # outside
    cleared="q",  # cells, from column 0
    inside="q",  # cards, from rank 0
    changes="q",  # how many the clearing has had since the search began
)
FRAME: Final = Struct(
    outline=OUTLINE,
    untried="q",
    asleep="q",
    barred="q",  # on arrival
    newly_barred="q",
    card="q",  # the move being tried
    forks="B",  # on the line so far
    is_open="?",
    is_to_store="?",
    hangs_on_set="?",
)
# `rows` has a byte for each column, and two bits in it for each suit. `card` and `cell` are the
# move from `parent`, if any.
ORDER: Final = Struct(low="q", high="i", card="B", cell="B", parent="i", next_in_slot="i").overlay(
    "rows", "B", 12
)
ORDER_SET: Final = Struct(
    start="q", end="q", cleared="q", inside="q", digest="q", after=("i", KINDS_OF_CHANGE)
)
_CENSUS: Final = Struct(
    sets="q",  # the finished ones; the next is being built
    expanded="q",  # how many members have been expanded towards that one
    forgotten="q",  # how many sets there were before these
    merges="q",  # whether equal sets become one, which breaks the parent links
)
_GUIDE: Final = Struct(
    priorities=("B", CARDS * CELLS),  # by move: the higher, the sooner the guide makes it
    line=("H", GUIDE_MOVES),  # the moves that have come furthest
    length="q",
    progress="q",  # what another line must beat, in changes of the clearing
    runs="q",  # the finished ones
    first_run="q",  # its length, in outlines
    run_length="q",
    outlines_left="q",
    orders_left="q",
    postponed="q",  # the cards that this run tries last
    seed="q",
    has_new_line="?",  # which the priorities do not show yet
)
OUTLINE_SEARCH: Final = Struct(
    guide=_GUIDE,
    rules=RULES,
    census=_CENSUS,
    status="q",
    pruning="q",
    searcher="q",  # its number among those that share the transpositions
    grows="q",  # whether it is the one that makes them grow
    overflows="q",  # how often the order sets have filled their memory
    depth="q",
    winnable_depth="q",  # the outlines of the line are known to be winnable down to here
    followed="q",  # how many changes of the line have their order sets
    wanted="q",  # and how many should
    transpositions="q",
    frames=SPAN,
    changes=SPAN,  # of the clearing, along the current line
    line_sets=SPAN,  # the number of the order set before each change, and after the last
    sets=SPAN,
    members=SPAN,
    set_slots=SPAN,
    member_slots=SPAN,
)

_MOST_FRAMES: Final = 314
"""In an outline, the card of rank r moves at most r - 1 times: 312 moves in all."""
MOST_CHANGES: Final = 96
_LEAST_FOR_ORDERS: Final = 1 << 18
_MOST_SLOTS: Final = 1 << 16
_FIRST_RUN: Final = 300
"""In outlines. It is enough for a few lines from the root to a dead end."""


class OutlineSearch(CompleteSearch):
    """A search of outlines, with `size` bytes for its orders.

    Several may share their transpositions, at once or in turn, each under its own `searcher`
    number. Any may finish. Of those that run at once, just one `grows` the transpositions.
    """

    _kernel = "advance_outlines"

    def __init__(
        self,
        problem: Problem,
        room: Region,
        transpositions: int,
        size: int,
        pruning: int = ALL_PRUNING,
        searcher: int = 0,
        *,
        grows: bool = True,
        first_run: int = _FIRST_RUN,
    ) -> None:
        size = max(size, _LEAST_FOR_ORDERS)
        slots = min(1 << (size // 256).bit_length(), _MOST_SLOTS)
        self._state = state = room.record(OUTLINE_SEARCH)
        frames = room.array(FRAME, _MOST_FRAMES, zeroed=1)
        problem.write_rules(state)
        # No two searches may give one number to an order set.
        state.part("census").set(sets=1, merges=True, forgotten=problem.turn << 32)
        # Each has its own seed, so that searchers go different ways.
        seed = problem.turn * MOST_SEARCHERS + searcher
        state.part("guide").set(
            first_run=first_run,
            run_length=first_run,
            outlines_left=first_run,
            orders_left=ORDERS_PER_OUTLINE * first_run,
            seed=seed,
        )
        state.set(
            pruning=pruning,
            searcher=searcher,
            grows=grows,
            winnable_depth=-1,
            transpositions=transpositions,
            frames=frames,
            changes=room.array("B", MOST_CHANGES, zeroed=MOST_CHANGES),
            line_sets=room.array("q", MOST_CHANGES + 1, zeroed=MOST_CHANGES + 1),
            set_slots=room.array("i", slots),
            member_slots=room.array("i", slots),
        )
        sets = room.array(ORDER_SET, size * 3 // 16 // ORDER_SET.size, zeroed=1)
        members = room.array(ORDER, size * 3 // 4 // ORDER.size, zeroed=1)
        state.set(sets=sets, members=members)
        self._root = RecordView(room.block, FRAME, frames.at)
        self._first_set = RecordView(room.block, ORDER_SET, sets.at)
        self._first_member = RecordView(room.block, ORDER, members.at)
        self._draw_outline(problem)

    def _draw_outline(self, problem: Problem) -> None:
        """Writes the first outline, with nothing cleared yet. The search clears what it can."""
        cleared = EACH_ROW * ((1 << problem.first_column) - 1)
        inside = EACH_ROW * ((2 << problem.first_column) - 1)
        gaps = sum(1 << cell for cell in problem.cells[GAP::16])
        outline = self._root.part("outline")
        # Only proven losses are stored, and those hold from any start.
        key = key_of_cards(problem) if problem.turn else first_key("outlines", problem)
        outline.set(board=problem.board, key=key)
        outline.set(gaps=gaps, cleared=cleared, inside=inside)
        self._first_set.set(end=1, cleared=cleared, inside=inside)

    def line(self) -> Line:
        """The moves of the outlines, each followed by the moves inside that its changes allow."""
        frames = [self._root.after(depth) for depth in range(self.depth + 1)]
        outlines, inside = [frame.part("outline") for frame in frames], self._moves_inside()
        changes = [outline["changes"] for outline in outlines]
        line = [move for moves in inside[: changes[0]] for move in moves]
        for depth, frame in enumerate(frames[:-1]):
            card = frame["card"]
            if not outlines[depth]["inside"] >> card - 1 & 1:
                line.append((card, outlines[depth + 1].part("board").array("cells")[card]))
            line += [
                move for moves in inside[changes[depth] : changes[depth + 1]] for move in moves
            ]
        return line

    def _moves_inside(self) -> list[Line]:
        """The moves inside the clearing, for each change of the line.

        Each order set was built from the one before it, so the parent links lead back to the start.
        """
        numbers = range(1, self._state.part("census")["sets"])
        starts = [self._first_set.after(number)["start"] for number in numbers]
        index, lines = starts[-1], []
        for start in reversed(starts):
            moves: Line = []
            while index >= start:
                member = self._first_member.after(index)
                if card := member["card"]:
                    moves.append((card, member["cell"]))
                index = member["parent"]
            lines.append(moves[::-1])
        return lines[::-1]
