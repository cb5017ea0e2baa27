"""One complete search of a game with hops: its memory, and the line that it found."""

from typing import Final

import numpy as np

from gaps.solver._board import EACH_ROW, GAP
from gaps.solver._clearing.kernel import CLEARING_STATE, FRAME, ClearingMemory, advance_clearing
from gaps.solver._clearing.orders import CENSUS, FAMILY, ORDER, Orders
from gaps.solver._clearing.outline import MOST_CHANGES
from gaps.solver._encoding import Line, Problem, first_key, zobrist_keys
from gaps.solver._jit import Record, new_record
from gaps.solver._pages import zeroed_pages
from gaps.solver._proof import CompleteSearch
from gaps.solver._proof_kernel import ALL_PRUNING
from gaps.solver._reach import REACH
from gaps.solver._table import Table

_MOST_MOVES: Final = 312
"""In an outline, the card of rank r moves at most r - 1 times."""
_PREFERRED: Final = (0, -1 << 32, -1 << 16, -1 << 48)
"""For each searcher, the cards from some suit on."""
_LEAST_FOR_ORDERS: Final = 1 << 18
_MOST_SLOTS: Final = 1 << 16


class ClearingProof(CompleteSearch):
    """A search of outlines, with `size` bytes for its orders.

    Several may share a table, each under its own `searcher` number. Any of them may finish.
    """

    def __init__(
        self,
        problem: Problem,
        table: Table,
        size: int,
        pruning: int = ALL_PRUNING,
        searcher: int = 0,
    ) -> None:
        self._rules = problem.rules
        self._state = state = new_record(CLEARING_STATE)
        state["pruning"], state["winnable_depth"] = pruning, -1
        state["searcher"], state["preferred"] = searcher, _PREFERRED[searcher]
        frames = np.zeros(_MOST_MOVES + 2, FRAME)
        _draw_outline(frames[0]["outline"], problem)
        changes, families = np.zeros(MOST_CHANGES, np.uint8), np.zeros(MOST_CHANGES + 1, np.int64)
        self._memory = ClearingMemory(frames, changes, families, *table, new_record(REACH))
        self._orders = _new_orders(frames[0]["outline"], max(size, _LEAST_FOR_ORDERS))

    def advance(self, budget: int) -> int:
        search = self._state, self._memory, self._orders, self._rules
        return advance_clearing(*search, zobrist_keys(), budget)

    def line(self) -> Line:
        """The moves of the outlines, each followed by the moves inside that its changes allow."""
        frames, inside = self._memory.frames[: self.depth + 1], self._moves_inside()
        outlines = frames["outline"]
        changes, cells = outlines["changes"].tolist(), outlines["board"]["cells"].tolist()
        line = [move for moves in inside[: changes[0]] for move in moves]
        for depth, card in enumerate(frames["card"][:-1].tolist()):
            if not outlines["inside"][depth] >> card - 1 & 1:
                line.append((card, cells[depth + 1][card]))
            line += [
                move for moves in inside[changes[depth] : changes[depth + 1]] for move in moves
            ]
        return line

    def _moves_inside(self) -> list[Line]:
        """For each change of the line. Each family was built from the one before it."""
        members = self._orders.members
        starts = self._orders.families["start"][1 : self._orders.census["families"]].tolist()
        index, lines = starts[-1], []
        for start in reversed(starts):
            moves: Line = []
            while index >= start:
                *_, card, cell, index, _ = members[index].item()
                moves += [(card, cell)] * (card != 0)
            lines.append(moves[::-1])
        return lines[::-1]


def _draw_outline(outline: Record, problem: Problem) -> None:
    """With nothing cleared yet. The search clears what it can."""
    first_column = int(problem.rules["first_column"])
    outline["board"], outline["key"] = problem.board, first_key("outlines")
    outline["gaps"] = sum(1 << cell for cell in problem.board["cells"][GAP::16].tolist())
    outline["cleared"] = EACH_ROW * ((1 << first_column) - 1)
    outline["inside"] = EACH_ROW * ((2 << first_column) - 1)


def _new_orders(outline: Record, size: int) -> Orders:
    slots = min(1 << (size // 256).bit_length(), _MOST_SLOTS)
    orders = Orders(
        census=new_record(CENSUS),
        families=zeroed_pages(size * 3 // 16 // FAMILY.itemsize, FAMILY),
        members=zeroed_pages(size * 3 // 4 // ORDER.itemsize, ORDER),
        family_slots=zeroed_pages(slots, np.dtype(np.int32)),
        member_slots=zeroed_pages(slots, np.dtype(np.int32)),
    )
    first = orders.families[0]
    first["end"], first["cleared"], first["inside"] = 1, outline["cleared"], outline["inside"]
    orders.census["families"] = orders.census["merges"] = 1
    return orders
