"""The whole solver and each of its searches, against brute force."""

import pytest

from gaps.core import Rules, deal
from gaps.solver import solve
from gaps.solver._beam import Beam
from gaps.solver._clearing.proof import ClearingProof
from gaps.solver._encoding import decode_move, encode
from gaps.solver._evaluation.network import network_name, shipped_weights
from gaps.solver._proof import Proof
from gaps.solver._proof_kernel import ALL_PRUNING, FORKS_ONLY, REACHABILITY, SLEEP_SETS
from gaps.solver._table import new_table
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
SEARCHES = [(Proof, kind) for kind in ONE_WAY] + [(ClearingProof, kind) for kind in WITH_HOPS]
ROOMY = 1 << 26
CROWDED_DEAL = 29


def prove(search, position, pruning, most=10**7):
    """The search, and how many positions it took."""
    proof, nodes = search(encode(position), new_table(ROOMY), ROOMY, pruning), 0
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
    for search, kind in SEARCHES:
        for position, won in judged(kind):
            proof, _ = prove(search, position, PRUNINGS[name])
            assert (proof.has_won, proof.has_lost) == (won, not won), (search, position)


@pytest.mark.parametrize(("search", "kind"), SEARCHES)
def test_pruning_keeps_the_plain_verdict_of_longer_games(search, kind):
    plain = [(each, prove(Proof, each, 0, most=20_000)[0]) for each in positions(kind, 7, 150)]
    decided = [(position, proof.has_won) for position, proof in plain if proof.is_finished]
    assert len(decided) > 50
    for position, won in decided:
        pruned, _ = prove(search, position, ALL_PRUNING)
        assert ends_won(position, pruned.line()) if won else pruned.has_lost, position


def test_a_won_outline_is_not_taken_for_a_won_game():
    """Nor may a line that cannot be played hide another that can."""
    fooled = {"won": 0, "lost": 0}
    for position in [*positions("gaps", 5, 1000), *positions("gaps", 7, 300)]:
        proof, met_false_win = ClearingProof(encode(position), new_table(ROOMY), ROOMY), False
        while not proof.is_finished:
            proof.advance(400)
            met_false_win = met_false_win or proof._memory.frames["hangs_on_family"].any()
        if met_false_win and proof.has_won:
            assert ends_won(position, proof.line()), position
            fooled["won"] += 1
        elif met_false_win and proof.has_lost:
            assert not prove(Proof, position, 0, most=300_000)[0].has_won, position
            fooled["lost"] += 1
    assert min(fooled.values()) > 20


@pytest.mark.parametrize(("ranks", "number"), [(4, 640), (4, 1479), (5, 152), (5, 1056)])
def test_a_loss_for_one_family_does_not_count_for_another(ranks, number):
    """These wins are missed if such an entry sleeps, or if the key leaves out the family."""
    start = deal(number, Rules(ranks=ranks))
    proof, _ = prove(ClearingProof, start, ALL_PRUNING)
    assert proof.has_won
    assert ends_won(start, proof.line())


def test_searchers_that_share_a_table_equal_brute_force():
    for position, won in judged("gaps"):
        problem, table = encode(position), new_table(ROOMY)
        running = [ClearingProof(problem, table, ROOMY, searcher=each) for each in range(4)]
        while running:
            proof = running.pop(0)
            proof.advance(40)
            if proof.is_finished:
                assert (proof.has_won, proof.has_lost) == (won, not won), position
            else:
                running.append(proof)


@pytest.mark.parametrize("search", [Proof, ClearingProof])
@pytest.mark.parametrize("rule", [SLEEP_SETS, REACHABILITY])
def test_each_pruning_rule_saves_work(search, rule):
    lost = [position for position, won in judged("gaps") if not won]
    plain, pruned = (sum(prove(search, each, rules)[1] for each in lost) for rules in (0, rule))
    assert pruned < plain


def test_outlines_save_work():
    def work(search):
        return sum(prove(search, each, ALL_PRUNING)[1] for each in lost)

    starts = positions("gaps", 8, 60)
    lost = [each for each in starts if prove(ClearingProof, each, ALL_PRUNING)[0].has_lost]
    assert 5 * work(ClearingProof) < work(Proof)


@pytest.mark.parametrize("pruning", [0, ALL_PRUNING])
@pytest.mark.parametrize(
    ("search", "kinds"),
    [(Proof, ["gaps", "gaps suits=DSCH", "gaps two-way suits=CSHD"]), (ClearingProof, WITH_HOPS)],
)
def test_a_table_too_small_costs_work_but_never_a_wrong_verdict(search, kinds, pruning):
    repeated = 0
    for kind in kinds:
        for position, won in judged(kind):
            cramped = search(encode(position), new_table(128), ROOMY, pruning)
            nodes = cramped.advance(30_000)
            assert not (cramped.has_lost if won else cramped.has_won), position
            repeated += cramped.has_lost and nodes > prove(search, position, pruning)[1]
    assert repeated >= 5


def test_a_search_without_room_for_its_orders_claims_nothing():
    problem = encode(deal(CROWDED_DEAL))
    cramped, roomy = (ClearingProof(problem, new_table(ROOMY), size) for size in (0, ROOMY))
    for proof in (cramped, roomy):
        while not proof.is_finished:
            proof.advance(100_000)
    assert (cramped.has_won, cramped.has_lost, roomy.has_won) == (False, False, True)


@pytest.mark.parametrize("kind", KINDS)
def test_a_beam_that_drops_nothing_finds_every_win(kind):
    for position, won in judged(kind)[:60]:
        problem = encode(position)
        beam = Beam(problem, shipped_weights(network_name(problem.rules)), 3000)
        beam.advance(10**9)
        assert beam.has_won == won or position.status == "won", position
        assert not beam.has_won or ends_won(position, beam.line())
