"""Searches that keep each other's proofs give the verdicts of searches that do not."""

import pytest

from gaps import coach, solver
from tests.solver.across_engines import verdicts_in_series
from tests.solver.short_games import KINDS, can_be_won, judged, positions

WORDS = {True: "won", False: "lost"}


@pytest.mark.parametrize("kind", KINDS)
def test_an_analysis_is_that_of_brute_force(kind):
    seen = set()
    for start, _ in judged(kind)[::4]:
        for move, verdict in coach.analyse(start, seconds=60).items():
            if (is_won := can_be_won(start.play(move))) is not None:
                assert verdict == WORDS[is_won], (start, move)
                seen.add(verdict)
    assert seen == {"won", "lost"}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.long
def test_a_series_agrees_with_single_searches_of_longer_games(kind):
    for start in positions(kind, 6 if "two-way" in kind else 9, 12):
        near = list(map(start.play, start.moves))
        near += [each.play(move) for each in near for move in each.moves]
        alone = [solver.solve(each, nodes=10**8, memory=64).verdict for each in near]
        assert "unknown" not in alone
        assert [verdict for verdict, _, _ in verdicts_in_series(near, 10**8)] == alone
