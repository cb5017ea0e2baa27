"""Features of a gap as it stands, and the order in which the gaps are tried."""

from typing import Final

from gaps.solver._board import ANY_ACE, KING, cell_of, is_lead, piece_at
from gaps.solver._evaluation.cards import rank_after
from gaps.solver._evaluation.chains import nearness
from gaps.solver._evaluation.families import (
    GAP_CONTEST,
    GAP_PLACE,
    GAP_ROW,
    GAP_SIDES,
    GAP_SLEEP,
    GAP_TWO,
    feature,
)
from gaps.solver._evaluation.progress import run_end
from gaps.solver._intrinsics import take_in
from gaps.solver._jit import Array, Record, Total, step

CONTESTED: Final = 64
"""A turn below this says that no other chain clashes with the gap's move."""
_LAST_TURN: Final = 63


@step
def describe_gap(
    total: Total,
    table: Array,
    board: Record,
    rules: Record,
    progress: int,
    moves: int,
    awake: int,
    gap: int,
    chains: Record,
) -> Total:
    """Needs all four chains. Also gives this gap its turn."""
    cell = cell_of(board, 16 * gap)
    lead, before_lead = piece_at(board, cell - 1), piece_at(board, cell - 2 & 63)
    options, awake_options = moves >> 4 * gap & 15, awake >> 4 * gap & 15
    sleeps = options != awake_options
    taken, soon = _of_others(chains.taken, gap), _of_others(chains.taken_soon, gap)
    # Waiting pays only if another gap takes the lead away, or wants the card as its own lead.
    loses_lead, is_followed = nearness(taken, soon, lead), nearness(taken, soon, lead + 2)
    contest, kind = 3 * loses_lead + is_followed, 2 * sleeps + (before_lead == lead - 1)
    total = take_in(total, table, feature(GAP_CONTEST, kind, lead, contest))
    total = take_in(total, table, feature(GAP_PLACE, sleeps, cell, lead))
    kind = 2 * (lead & 15 == KING) + sleeps
    total = take_in(total, table, feature(GAP_ROW, kind, run_end(progress, cell), cell))
    revival = chains.revival[gap] + nearness(taken, soon, chains.last_lead[gap])
    total = take_in(total, table, revival)
    if rules.two_way:
        right = piece_at(board, cell + 1)
        total = take_in(total, table, feature(GAP_SIDES, 0, right, 4 * options + awake_options))

    # Uncontested moves go first, which puts hard choices off until more is known.
    turn = 16 * max(loses_lead, is_followed) + 15 - (lead & 15)
    if lead == ANY_ACE:
        total, turn = (
            _choice_of_twos(total, table, board, progress, cell, awake_options),
            _LAST_TURN,
        )
    elif sleeps and is_lead(lead):
        total = take_in(total, table, _hope_of_waking(board, lead, before_lead))
    chains.turns[gap] = 4 * turn + gap
    return total


@step
def _of_others(sets: Array, gap: int) -> int:
    union: int = sets[gap ^ 1] | sets[gap ^ 2] | sets[gap ^ 3]
    return union


@step
def _choice_of_twos(
    total: Total, table: Array, board: Record, progress: int, cell: int, awake_options: int
) -> Total:
    for suit in range(4):
        two = 16 * suit + (cell & 15) + 1
        source = cell_of(board, two)
        is_hop = source & 15 == cell & 15
        length = run_end(progress, source) if is_hop else 15
        gain = rank_after(two, piece_at(board, cell + 1)) if is_hop else piece_at(board, source - 1)
        total = take_in(total, table, feature(GAP_TWO, awake_options >> suit & 1, length, gain))
    return total


@step
def _hope_of_waking(board: Record, lead: int, before_lead: int) -> int:
    """By the two cards that stand where a clash would have to begin."""
    after_card = rank_after(lead + 1, piece_at(board, cell_of(board, lead + 1) + 1))
    after_leads_lead = piece_at(board, cell_of(board, lead - 1) + 1)
    return feature(GAP_SLEEP, 0, after_card, 1 if before_lead == lead - 1 else after_leads_lead)
