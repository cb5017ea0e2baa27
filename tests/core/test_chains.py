"""Each chain is what the rules would play."""

from itertools import pairwise

import pytest

from gaps.core import Game, chain_from, way_for
from tests.support.positions import ALL_RULES, wander


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_chains_and_ways_replay(rules):
    ends = set()
    for now, _ in list(wander(Game.from_deal(5, rules), 5, 60))[::3]:
        for first in now.moves:
            moves, end = chain_from(now, first)
            along = now.along(moves)
            left = [at.cell_of(move.card) for at, move in zip(along, moves, strict=False)]
            assert [move.cell for move in moves[1:]] == left[:-1]
            fillers = [move for move in along[-1].moves if move.cell == left[-1]]
            assert (end == "dead") == (not fillers)
            assert end != "choice" or len(fillers) > 1
        for card in filter(None, now.cells):
            cards, moves, end = way_for(now, card)
            ends.add(end)
            assert bool(moves) == (end == "open")
            if moves:
                there = now.along(moves)[-1]
                assert all(there.cell_of(a) == now.cell_of(b) for a, b in pairwise(cards))
    assert ends >= {"open", "edge", "placed"}
