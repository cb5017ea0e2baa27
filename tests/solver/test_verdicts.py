"""The whole solver and each of its searches, against brute force."""

import pytest

from gaps.core import Rules, deal
from gaps.solver import solve
from gaps.solver._outlines.search import OutlineSearch
from gaps.solver._positions.search import (
    ALL_PRUNING,
    FORKS_ONLY,
    REACHABILITY,
    SLEEP_SETS,
    PositionSearch,
    new_transpositions,
)
from gaps.solver._problem import encode
from tests.solver.searches import ROOMY, ends_won, new_beam, new_room, new_search, prove
from tests.solver.short_games import KINDS, after, judged, positions

PRUNINGS = {
    "none": 0,
    "sleep sets": SLEEP_SETS,
    "reachability": REACHABILITY,
    "forks only": FORKS_ONLY,
    "all": ALL_PRUNING,
}
ONE_WAY = [kind for kind in KINDS if "two-way" not in kind]
WITH_HOPS = ["gaps", "gaps first-deal=column-one"]
SEARCHES = [(PositionSearch, kind) for kind in ONE_WAY] + [
    (OutlineSearch, kind) for kind in WITH_HOPS
]
CROWDED_DEAL = 74


@pytest.mark.parametrize("kind", KINDS)
def test_verdicts_equal_brute_force(kind):
    assert {won for _, won in judged(kind)} == {True, False}
    assert len(judged(kind)) > (280 if kind in ONE_WAY else 140)
    for position, won in judged(kind):
        solution = solve(position, nodes=10**7)
        assert solution.verdict == ("won" if won else "lost"), position
        assert (after(position, solution.moves).status == "won") == won


@pytest.mark.parametrize("name", PRUNINGS)
def test_each_pruning_rule_equals_brute_force(name):
    for search, kind in SEARCHES:
        for position, won in judged(kind):
            proof, _ = prove(search, position, PRUNINGS[name])
            assert (proof.has_won, proof.has_lost) == (won, not won), (search, position)


@pytest.mark.parametrize(("search", "kind"), SEARCHES)
def test_pruning_keeps_the_plain_verdict_of_longer_games(search, kind):
    plain = [
        (each, prove(PositionSearch, each, 0, most=20_000)[0]) for each in positions(kind, 7, 150)
    ]
    decided = [(position, proof.has_won) for position, proof in plain if proof.is_finished]
    assert len(decided) > 50
    for position, won in decided:
        pruned, _ = prove(search, position, ALL_PRUNING)
        assert (pruned.has_won, pruned.has_lost) == (won, not won), position
        assert not won or ends_won(position, pruned.line()), position


@pytest.mark.long
def test_a_won_outline_is_not_taken_for_a_won_game():
    """Nor may a line that cannot be played hide another that can."""
    fooled = {"won": 0, "lost": 0}
    for position in [*positions("gaps", 5, 1000), *positions("gaps", 7, 300)]:
        proof, met_false_win = new_search(OutlineSearch, position), False
        while not proof.is_finished:
            proof.advance(400)
            frames = map(proof._root.after, range(40))
            met_false_win = met_false_win or any(frame["hangs_on_set"] for frame in frames)
        if met_false_win and proof.has_won:
            assert ends_won(position, proof.line()), position
            fooled["won"] += 1
        elif met_false_win and proof.has_lost:
            assert prove(PositionSearch, position, ALL_PRUNING)[0].has_lost, position
            fooled["lost"] += 1
    assert min(fooled.values()) > 20


@pytest.mark.parametrize(("ranks", "number"), [(4, 640), (4, 1479), (5, 152), (5, 1056)])
def test_a_loss_for_one_order_set_does_not_count_for_another(ranks, number):
    """These wins are missed if such an entry sleeps, or if the key leaves out the set."""
    start = deal(number, Rules(ranks=ranks))
    proof, _ = prove(OutlineSearch, start, ALL_PRUNING)
    assert proof.has_won
    assert ends_won(start, proof.line())


@pytest.mark.long
def test_a_search_that_forgets_its_order_sets_keeps_the_verdict(monkeypatch):
    monkeypatch.setattr("gaps.solver._outlines.search._LEAST_FOR_ORDERS", 0)
    saved = []
    for position in positions("gaps", 8, 600):
        proof = prove(OutlineSearch, position, ALL_PRUNING, size=1 << 16)[0]
        if not proof._state["overflows"]:
            continue
        if proof.has_won:
            assert ends_won(position, proof.line()), position
            saved.append("won")
        elif proof.has_lost:
            assert prove(PositionSearch, position, ALL_PRUNING)[0].has_lost, position
            saved.append("lost")
    assert saved.count("won") > 40
    assert "lost" in saved


@pytest.mark.parametrize(("number", "verdict"), [(4546, "won"), (5446, "lost")])
@pytest.mark.long
def test_a_deal_whose_order_sets_fill_their_memory_is_decided(number, verdict):
    assert solve(deal(number), nodes=5 * 10**7, threads=1).verdict == verdict


def test_a_loss_with_too_many_order_sets_is_proven_by_its_positions():
    position = deal(200286)
    for card in ("7H", "8S", "9S", "6C", "2S", "3H", "JD", "10S"):
        position = position.play(next(each for each in position.moves if str(each.card) == card))
    assert solve(position, nodes=10**7, threads=1, memory=16).verdict == "lost"


def test_searchers_that_share_their_transpositions_equal_brute_force():
    for position, won in judged("gaps"):
        problem, room = encode(position), new_room()
        known = new_transpositions(room, ROOMY)
        running = [
            OutlineSearch(problem, room, known, ROOMY // 4, searcher=each, grows=each == 0)
            for each in range(4)
        ]
        while running:
            proof = running.pop(0)
            proof.advance(40)
            if proof.is_finished:
                assert (proof.has_won, proof.has_lost) == (won, not won), position
            else:
                running.append(proof)


@pytest.mark.parametrize(
    ("search", "rule"),
    [(PositionSearch, SLEEP_SETS), (PositionSearch, REACHABILITY), (OutlineSearch, SLEEP_SETS)],
)
def test_each_pruning_rule_saves_work(search, rule):
    lost = [position for position, won in judged("gaps") if not won]
    plain, pruned = (sum(prove(search, each, rules)[1] for each in lost) for rules in (0, rule))
    assert pruned < plain


def test_outlines_save_work():
    def work(search):
        return sum(prove(search, each, ALL_PRUNING)[1] for each in lost)

    starts = positions("gaps", 8, 60)
    lost = [each for each in starts if prove(OutlineSearch, each, ALL_PRUNING)[0].has_lost]
    assert 5 * work(OutlineSearch) < work(PositionSearch)


@pytest.mark.parametrize("pruning", [0, ALL_PRUNING])
@pytest.mark.parametrize(
    ("search", "kinds"),
    [
        (PositionSearch, ["gaps", "gaps suits=DSCH", "gaps two-way suits=CSHD"]),
        (OutlineSearch, WITH_HOPS),
    ],
)
def test_too_few_buckets_cost_work_but_never_a_wrong_verdict(search, kinds, pruning):
    repeated = 0
    for kind in kinds:
        for position, won in judged(kind):
            cramped = new_search(search, position, pruning, transpositions=128)
            nodes = cramped.advance(30_000)
            assert not (cramped.has_lost if won else cramped.has_won), position
            repeated += cramped.has_lost and nodes > prove(search, position, pruning)[1]
    assert repeated >= 5


def test_a_search_without_room_for_its_orders_claims_nothing():
    start = deal(CROWDED_DEAL)
    cramped, roomy = (new_search(OutlineSearch, start, size=size) for size in (0, ROOMY))
    for proof in (cramped, roomy):
        while not proof.is_finished:
            proof.advance(100_000)
    assert (cramped.has_won, cramped.has_lost, roomy.has_won) == (False, False, True)


@pytest.mark.parametrize("kind", KINDS)
def test_a_beam_that_drops_nothing_finds_every_win(kind):
    for position, won in judged(kind)[:60]:
        beam = new_beam(encode(position), 3000)
        beam.advance(10**9)
        assert beam.has_won == won or position.status == "won", position
        assert not beam.has_won or ends_won(position, beam.line())
