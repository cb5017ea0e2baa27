"""The search of two-way games, against brute force."""

from functools import cache
from itertools import islice

import pytest

from gaps.core import Rules, deal
from gaps.solver import solve
from gaps.solver._beam.detours import detours_from
from gaps.solver._positions.search import ALL_PRUNING, PositionSearch
from gaps.solver._problem import decode_move, encode
from gaps.solver._two_way.search import TwoWaySearch
from tests.solver.searches import ends_won, new_beam, new_search, prove
from tests.solver.short_games import KINDS, after, positions
from tools.harness.brute_force import brute_force

TWO_WAY = [kind for kind in KINDS if "two-way" in kind]


@cache
def judged(kind):
    """Pairs of a position and whether it can be won."""
    starts = [*positions(kind, 4, 150), *positions(kind, 5, 150), *positions(kind, 6, 60)]
    pairs = [(start, brute_force(start, 20_000)[0]) for start in starts]
    return [pair for pair in pairs if pair[1] is not None]


@pytest.mark.parametrize("pruning", [0, ALL_PRUNING])
@pytest.mark.parametrize("kind", TWO_WAY)
def test_verdicts_equal_brute_force(kind, pruning):
    assert min(sum(won == each for _, won in judged(kind)) for each in (True, False)) > 20
    for position, won in judged(kind):
        proof, _ = prove(TwoWaySearch, position, pruning)
        assert (proof.has_won, proof.has_lost) == (won, not won), position
        assert not won or ends_won(position, proof.line()), position


@pytest.mark.parametrize("limit", [{"transpositions": 2048}, {"size": 0}], ids=str)
def test_too_little_memory_never_gives_a_wrong_verdict(limit):
    hindered = 0
    for position, won in judged("gaps two-way suits=CSHD"):
        cramped = new_search(TwoWaySearch, position, **limit)
        nodes = cramped.advance(30_000)
        assert not (cramped.has_lost if won else cramped.has_won), position
        hindered += nodes != new_search(TwoWaySearch, position).advance(30_000)
    assert hindered >= 5


def test_outlines_and_reachability_each_save_work():
    lost = [position for position, won in judged("gaps two-way") if not won]
    plain, outlines, pruned = (
        sum(prove(search, each, pruning)[1] for each in lost)
        for search, pruning in [(PositionSearch, 0), (TwoWaySearch, 0), (TwoWaySearch, ALL_PRUNING)]
    )
    assert plain > outlines > pruned


def test_a_first_deal_of_eight_ranks_is_proven_lost():
    start = deal(800_367, Rules(ranks=8, two_way=True))
    assert prove(TwoWaySearch, start, ALL_PRUNING)[0].has_lost


@pytest.mark.parametrize("two_way", [False, True])
def test_a_beam_that_seeks_only_wins_finds_more(two_way):
    def wins(only_wins):
        for number in range(1, 101):
            beam = new_beam(encode(deal(number, Rules(two_way=two_way))), 48)
            if only_wins:
                beam.seek_only_wins()
            beam.advance(10**9)
            yield beam.has_won

    assert sum(wins(only_wins=True)) > sum(wins(only_wins=False))


@pytest.mark.parametrize("kind", TWO_WAY)
def test_every_detour_opens_with_legal_moves_and_leaves_one_to_make(kind):
    for position in positions(kind, 6, 10):
        for detour in islice(detours_from(position), 8):
            end = after(position, [decode_move(position, *move) for move in detour.opening])
            assert end.moves
            cards = bytes(piece if piece % 16 else 0 for piece in encode(end).pieces)
            opened = encode(position).after(detour.opening).pieces
            assert bytes(piece if piece % 16 else 0 for piece in opened) == cards


def test_detours_win_deals_that_ever_wider_beams_do_not(monkeypatch):
    starts = [deal(number, Rules(two_way=True)) for number in (800_020, 800_106, 800_128, 800_142)]

    def wins():
        return sum(solve(start, nodes=400_000).verdict == "won" for start in starts)

    with_detours = wins()
    monkeypatch.setattr("gaps.solver._portfolio.detours_from", lambda _: None)
    assert with_detours > wins()
