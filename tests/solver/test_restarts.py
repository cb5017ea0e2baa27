"""The restarts of the search of outlines cost no verdict, and find wins sooner."""

from functools import partial

import pytest

from gaps.core import GAMES, deal
from gaps.solver._outlines.search import OutlineSearch
from gaps.solver._positions.search import ALL_PRUNING, new_transpositions
from gaps.solver._problem import encode
from tests.solver.searches import ROOMY, ends_won, new_room, new_search, prove
from tests.solver.short_games import judged, positions

IN_TINY_RUNS = partial(OutlineSearch, first_run=1)
IN_ONE_RUN = partial(OutlineSearch, first_run=10**12)
TWO_BUCKETS = 128


def restarts(proof):
    return proof._state.part("guide")["runs"]


@pytest.mark.parametrize("kind", ["gaps", "gaps first-deal=column-one"])
@pytest.mark.parametrize("transpositions", [ROOMY, TWO_BUCKETS])
def test_tiny_runs_reach_the_verdict_of_brute_force(kind, transpositions):
    """With two buckets the proofs are forgotten, so only the growth of the runs ends the search."""
    restarted = {True: 0, False: 0}
    for position, won in judged(kind):
        proof = new_search(IN_TINY_RUNS, position, transpositions=transpositions)
        proof.advance(10**7)
        assert (proof.has_won, proof.has_lost) == (won, not won), position
        assert not won or ends_won(position, proof.line()), position
        restarted[won] += restarts(proof) > 5
    assert min(restarted.values()) > 10


def test_tiny_runs_keep_the_verdict_of_one_run_in_longer_games():
    verdicts = set()
    for position in positions("gaps", 8, 150):
        whole, _ = prove(IN_ONE_RUN, position, ALL_PRUNING)
        proof, _ = prove(IN_TINY_RUNS, position, ALL_PRUNING)
        assert (proof.has_won, proof.has_lost) == (whole.has_won, whole.has_lost), position
        assert not proof.has_won or ends_won(position, proof.line()), position
        verdicts.add((proof.has_won, proof.has_lost))
    assert verdicts == {(True, False), (False, True)}


def test_guided_runs_win_more_deals_than_one_run():
    def wins(search):
        starts = (deal(10**9 + number, GAMES["one-deal"]) for number in range(100))
        return sum(prove(search, each, ALL_PRUNING, most=100_000)[0].has_won for each in starts)

    assert wins(OutlineSearch) > 1.3 * wins(IN_ONE_RUN)


def test_searchers_go_different_ways():
    def line_of(searcher):
        room = new_room()
        known = new_transpositions(room, ROOMY)
        proof = OutlineSearch(encode(deal(2)), room, known, ROOMY, searcher=searcher)
        while not proof.is_finished:
            proof.advance(100_000)
        return tuple(proof.line())

    assert len({line_of(searcher) for searcher in range(4)}) == 4
