"""The whole solver and each of its searches, against brute force."""

import pytest

from gaps.solver import solve
from gaps.solver._beam import Beam
from gaps.solver._encoding import decode_move, encode
from gaps.solver._evaluation.network import network_name, shipped_weights
from gaps.solver._proof import Proof
from gaps.solver._proof_kernel import ALL_PRUNING, FORKS_ONLY, LOOSE_TWOS, REACHABILITY, SLEEP_SETS
from tests.solver.short_games import KINDS, after, judged, positions

PRUNINGS = {
    "none": 0,
    "sleep sets": SLEEP_SETS,
    "reachability": REACHABILITY,
    "forks only": FORKS_ONLY,
    "loose twos": LOOSE_TWOS,
    "all": ALL_PRUNING,
}
ONE_WAY = [kind for kind in KINDS if "two-way" not in kind]
ROOMY = 1 << 24


def prove(position, pruning, most=10**7):
    """The search, and how many positions it took."""
    proof, nodes = Proof(encode(position), ROOMY, pruning), 0
    while not proof.is_finished and nodes < most:
        nodes += proof.advance(10_000)
    return proof, nodes


def ends_won(position, line):
    return after(position, [decode_move(position, *move) for move in line]).status == "won"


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
    for kind in ONE_WAY:
        for position, won in judged(kind):
            proof, _ = prove(position, PRUNINGS[name])
            assert (proof.has_won, proof.has_lost) == (won, not won), (kind, position)


@pytest.mark.parametrize("kind", ONE_WAY)
def test_pruning_keeps_the_plain_verdict_of_longer_games(kind):
    plain = [(each, prove(each, 0, most=20_000)[0]) for each in positions(kind, 7, 150)]
    decided = [(position, proof.has_won) for position, proof in plain if proof.is_finished]
    assert len(decided) > 50
    for position, won in decided:
        pruned, _ = prove(position, ALL_PRUNING)
        assert ends_won(position, pruned.line()) if won else pruned.has_lost, position


@pytest.mark.parametrize("name", ["sleep sets", "reachability", "loose twos"])
def test_each_pruning_rule_saves_work(name):
    lost = [position for position, won in judged("gaps") if not won]
    plain, pruned = (sum(prove(each, rule)[1] for each in lost) for rule in (0, PRUNINGS[name]))
    assert pruned < plain


@pytest.mark.parametrize("pruning", [0, ALL_PRUNING])
def test_a_table_too_small_costs_work_but_never_a_wrong_verdict(pruning):
    repeated = 0
    for kind in ("gaps", "gaps suits=DSCH", "gaps two-way suits=CSHD"):
        for position, won in judged(kind):
            cramped = Proof(encode(position), 512, pruning)
            nodes = cramped.advance(30_000)
            assert not (cramped.has_lost if won else cramped.has_won), position
            repeated += cramped.has_lost and nodes > prove(position, pruning)[1]
    assert repeated >= 5


@pytest.mark.parametrize("kind", KINDS)
def test_a_beam_that_drops_nothing_finds_every_win(kind):
    for position, won in judged(kind)[:60]:
        problem = encode(position)
        beam = Beam(problem, shipped_weights(network_name(problem.rules)), 3000)
        beam.advance(10**9)
        assert beam.has_won == won or position.status == "won", position
        assert not beam.has_won or ends_won(position, beam.line())
