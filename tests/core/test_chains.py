"""Each chain is what the rules would play."""

import pytest

from gaps.core import Game, chain_from, freeing_moves
from tests.support.positions import ALL_RULES, wander


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_chains_replay(rules):
    for now, _ in list(wander(Game.from_deal(5, rules), 5, 60))[::3]:
        for first in now.moves:
            moves, end = chain_from(now, first)
            along = now.along(moves)
            left = [at.cell_of(move.card) for at, move in zip(along, moves, strict=False)]
            assert [move.cell for move in moves[1:]] == left[:-1]
            fillers = [move for move in along[-1].moves if move.cell == left[-1]]
            assert (end == "dead") == (not fillers)
            assert end != "choice" or len(fillers) > 1


def movable_within(position, moves):
    """The cards that can move after at most so many moves."""
    cards = {move.card for move in position.moves}
    for move in position.moves if moves else ():
        cards |= movable_within(position.play(move), moves - 1)
    return cards


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_moves_that_free_a_card_replay_and_are_the_fewest(rules):
    lengths = set()
    for now, _ in list(wander(Game.from_deal(5, rules), 5, 12))[::6]:
        movable = [movable_within(now, moves) for moves in range(4)]
        for card in list(filter(None, now.cells))[::3]:
            moves = freeing_moves(now, card)
            if moves is None:
                assert card not in movable[3]
                continue
            lengths.add(len(moves))
            assert card in movable_within(now.along(moves)[-1], 0)
            assert not moves or card not in movable[len(moves) - 1]
    assert max(lengths) > 0
