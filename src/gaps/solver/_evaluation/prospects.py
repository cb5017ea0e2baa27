"""The features that look ahead, and the order in which the gaps are tried.

They describe each gap's chain (the moves that it would make if no other gap moved), each gap as
it stands, and what is in the way of each row's run.
"""

from typing import Final

import numpy as np

from gaps.compiling import inlined
from gaps.solver._evaluation.features import (
    BEHIND_BLOCKER,
    BLOCKER_LEAVES,
    BLOCKERS_BLOCKER,
    CHAIN_COLUMN,
    CHAIN_END,
    CHAIN_END_ROW,
    CHAIN_MOVE,
    CHAIN_REVIVAL,
    CHAIN_SOURCE,
    CHAIN_TARGET,
    GAP_CONTEST,
    GAP_PLACE,
    GAP_ROW,
    GAP_SIDES,
    GAP_SLEEP,
    GAP_TWO,
    RUN_BLOCKER,
    WANTED_COLUMN,
    WANTED_LEFT,
    feature,
    is_own_row,
    needed_rank,
    past_run,
    rank_after,
    run_end,
)
from gaps.solver._machine.intrinsics import add_feature, copy_record
from gaps.solver._machine.jit import Array, Record, Total
from gaps.solver._moves import FROM_LEFT, cell_of, is_lead, piece_at, put
from gaps.solver._problem import ANY_ACE, GAP, KING

CONTESTED: Final = 64
"""A turn below this says that no other chain clashes with the gap's move."""
_LAST_TURN: Final = 63
_LONGEST: Final = 10
_SOON: Final = 2


@inlined
def prospects(
    total: Total,
    weights: Array,
    board: Record,
    rules: Record,
    progress: int,
    moves: int,
    awake: int,
    chains: Record,
) -> Total:
    """All the features that look ahead. Leaves the gaps' turns in `chains`."""
    taken = soon = 0
    for gap in range(4):
        total = _follow_chain(total, weights, board, progress, awake, gap, chains)
        taken, soon = taken | chains.taken[gap], soon | chains.taken_soon[gap]
    for gap in range(4):
        total = _describe_gap(total, weights, board, rules, progress, moves, awake, gap, chains)
    for row in range(4):
        total = _describe_row(total, weights, board, progress, row, taken, soon)
    return total


@inlined
def _follow_chain(
    total: Total, weights: Array, board: Record, progress: int, awake: int, gap: int, chains: Record
) -> Total:
    """Adds the features of a gap's chain, and fills in that gap's part of `chains`."""
    cell = cell_of(board, 16 * gap)
    lead = piece_at(board, cell - 1)
    taken = taken_soon = length = ending = 0
    if awake >> 4 * gap + FROM_LEFT & 1 and is_lead(lead):
        played = chains.board
        copy_record(played, board)
        while is_lead(lead) and length < _LONGEST:
            card = lead + 1
            source = cell_of(played, card)
            total = _chain_move(total, weights, played, progress, card, source, cell, length)
            progress += (past_run(progress, cell) == 1) << (cell >> 4) * 4
            taken |= 1 << card
            taken_soon = taken if length < _SOON else taken_soon
            played.pieces[np.uint64(source)] = GAP
            put(played, card, cell)
            cell, lead, length = source, piece_at(played, source - 1), length + 1
        ending = _ending(lead, piece_at(played, cell - 2 & 63))
        total = add_feature(total, weights, feature(CHAIN_END, ending, length, cell))
        in_row = feature(CHAIN_END_ROW, lead & 15 == KING, run_end(progress, cell), cell)
        total = add_feature(total, weights, in_row)
    chains.taken[gap], chains.taken_soon[gap], chains.last_lead[gap] = taken, taken_soon, lead
    chains.revival[gap] = feature(CHAIN_REVIVAL, ending, length, 0)
    return total


@inlined
def _nearness(taken: int, taken_soon: int, piece: int) -> int:
    """2 if a chain takes the piece soon, 1 if later, and 0 if none does."""
    return (taken >> piece & 1) + (taken_soon >> piece & 1)


@inlined
def _chain_move(
    total: Total,
    weights: Array,
    board: Record,
    progress: int,
    card: int,
    source: int,
    target: int,
    length: int,
) -> Total:
    """Adds the features of one move of a chain, which has had `length` moves before it."""
    leaves, reaches = past_run(progress, source), past_run(progress, target)
    breaks_link = piece_at(board, source + 1) == card + 1
    kind = (reaches == 1) + 2 * breaks_link + 4 * (leaves == 1)
    wait, own_row = card - needed_rank(progress, card), is_own_row(progress, card, target)
    total = add_feature(total, weights, feature(CHAIN_MOVE, kind, length, card))
    total = add_feature(total, weights, feature(CHAIN_COLUMN, 0, target, card))
    total = add_feature(total, weights, feature(CHAIN_SOURCE, 0, wait, leaves))
    return add_feature(total, weights, feature(CHAIN_TARGET, own_row, wait, reaches))


@inlined
def _ending(lead: int, before_lead: int) -> int:
    """Classifies where a chain ends.

    0 is after a lone King, 1 after a King with its Queen, 2 after a gap, and 3 in column 1. 4 is a
    chain that could go on.
    """
    if lead & 15 == KING:
        return int(before_lead == lead - 1)
    return 2 if lead & 15 == GAP else 3 if lead == ANY_ACE else 4


@inlined
def _describe_gap(
    total: Total,
    weights: Array,
    board: Record,
    rules: Record,
    progress: int,
    moves: int,
    awake: int,
    gap: int,
    chains: Record,
) -> Total:
    """Adds the features of a gap as it stands, and gives the gap its turn.

    All four chains must have been followed.
    """
    cell = cell_of(board, 16 * gap)
    lead, before_lead = piece_at(board, cell - 1), piece_at(board, cell - 2 & 63)
    options, awake_options = moves >> 4 * gap & 15, awake >> 4 * gap & 15
    sleeps = options != awake_options
    taken, soon = _of_others(chains.taken, gap), _of_others(chains.taken_soon, gap)
    # Waiting pays only if another gap takes the lead away, or wants the card as its own lead.
    loses_lead, is_followed = _nearness(taken, soon, lead), _nearness(taken, soon, lead + 2)
    contest = 3 * loses_lead + is_followed
    kind = 2 * sleeps + (before_lead == lead - 1)
    total = add_feature(total, weights, feature(GAP_CONTEST, kind, lead, contest))
    total = add_feature(total, weights, feature(GAP_PLACE, sleeps, cell, lead))
    kind = 2 * (lead & 15 == KING) + sleeps
    total = add_feature(total, weights, feature(GAP_ROW, kind, run_end(progress, cell), cell))
    revival = chains.revival[gap] + _nearness(taken, soon, chains.last_lead[gap])
    total = add_feature(total, weights, revival)
    if rules.two_way:
        right = piece_at(board, cell + 1)
        total = add_feature(
            total, weights, feature(GAP_SIDES, 0, right, 4 * options + awake_options)
        )

    # Uncontested moves go first, which puts hard choices off until more is known.
    turn = 16 * max(loses_lead, is_followed) + 15 - (lead & 15)
    if lead == ANY_ACE:
        total = _choice_of_twos(total, weights, board, progress, cell, awake_options)
        turn = _LAST_TURN
    elif sleeps and is_lead(lead):
        total = add_feature(total, weights, _hope_of_waking(board, lead, before_lead))
    chains.turns[gap] = 4 * turn + gap
    return total


@inlined
def _of_others(sets: Array, gap: int) -> int:
    """The union of the sets of the three other gaps."""
    union: int = sets[gap ^ 1] | sets[gap ^ 2] | sets[gap ^ 3]
    return union


@inlined
def _choice_of_twos(
    total: Total, weights: Array, board: Record, progress: int, cell: int, awake_options: int
) -> Total:
    """Adds a feature for each 2 that a gap in column 1 could take."""
    for suit in range(4):
        two = 16 * suit + (cell & 15) + 1
        source = cell_of(board, two)
        is_hop = source & 15 == cell & 15
        length = run_end(progress, source) if is_hop else 15
        gain = rank_after(two, piece_at(board, cell + 1)) if is_hop else piece_at(board, source - 1)
        total = add_feature(
            total, weights, feature(GAP_TWO, awake_options >> suit & 1, length, gain)
        )
    return total


@inlined
def _hope_of_waking(board: Record, lead: int, before_lead: int) -> int:
    """The feature for how likely a sleeping gap is to wake.

    It goes by the two cards that stand where a clash would have to begin.
    """
    after_card = rank_after(lead + 1, piece_at(board, cell_of(board, lead + 1) + 1))
    after_leads_lead = piece_at(board, cell_of(board, lead - 1) + 1)
    return feature(GAP_SLEEP, 0, after_card, 1 if before_lead == lead - 1 else after_leads_lead)


@inlined
def _describe_row(
    total: Total, weights: Array, board: Record, progress: int, row: int, taken: int, soon: int
) -> Total:
    """Adds the features of what blocks a row's run, and of the card that it wants.

    `taken` and `soon` are the cards in any chain.
    """
    end = 16 * row + run_end(progress, 16 * row)
    top, blocker, behind = piece_at(board, end), piece_at(board, end + 1), piece_at(board, end + 2)
    total = add_feature(total, weights, feature(RUN_BLOCKER, 0, end, blocker))
    total = add_feature(
        total, weights, feature(BLOCKER_LEAVES, 0, end, _nearness(taken, soon, blocker))
    )
    in_its_way = piece_at(board, cell_of(board, blocker - 1 & 63) + 1) if blocker & 15 > 2 else 1
    total = add_feature(total, weights, feature(BLOCKERS_BLOCKER, 0, blocker, in_its_way))
    same_suit = blocker >> 4 == top >> 4 and top != ANY_ACE and blocker & 15 != 0
    total = add_feature(
        total, weights, feature(BEHIND_BLOCKER, same_suit, end, rank_after(blocker, behind))
    )
    if is_lead(top):
        wanted = cell_of(board, top + 1)
        total = add_feature(
            total, weights, feature(WANTED_LEFT, 0, end, piece_at(board, wanted - 1))
        )
        total = add_feature(total, weights, feature(WANTED_COLUMN, 0, end, wanted))
    return total
