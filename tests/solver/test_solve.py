"""The solver's entry points: limits, threads, stopping, and the lines that it shows."""

import subprocess
import sys
import threading

import pytest

from gaps import solver
from gaps.compiling import kernel
from gaps.core import GAMES, GapsError, Rules, deal
from gaps.solver import solve
from tests.solver.short_games import HARD_DEAL, after, judged
from tests.support.positions import ALL_RULES, STUCK, nearly_won, position

HARD = deal(HARD_DEAL)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_game_is_solved_near_its_end(rules):
    start = nearly_won(rules)
    solution = solve(start)
    assert (solution.verdict, len(solution.moves)) == ("won", 4)
    assert solve(after(start, solution.moves)).verdict == "won"


def test_a_stuck_round_is_lost():
    assert solve(position(STUCK)).verdict == "lost"


def test_a_count_of_nodes_gives_the_same_search_on_every_machine():
    """These figures change with the weights or the search."""
    starts = [deal(1), deal(2), deal(3, GAMES["fixed-suit"]), deal(4, GAMES["free-parking"])]
    solutions = [solve(start, nodes=400_000) for start in [*starts, deal(12)]]
    assert [(each.verdict, each.nodes, len(each.moves)) for each in solutions] == [
        ("won", 219843, 113),
        ("won", 7725, 86),
        ("lost", 11277, 0),
        ("won", 56887, 99),
        ("lost", 307323, 0),
    ]


def test_a_spent_budget_gives_unknown():
    solution = solve(HARD, nodes=20_000)
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert 20_000 <= solution.nodes <= 20_016
    assert solve(HARD, seconds=0).verdict == "unknown"


@pytest.mark.parametrize("rules", ["gaps", "gaps two-way"])
def test_a_winning_line_has_no_move_to_spare(rules):
    starts = [deal(number, Rules.parse(f"{rules} ranks=7")) for number in range(1, 9)]
    lines = [(start, moves) for start in starts if (moves := solve(start, nodes=10**6).moves)]
    assert len(lines) > 3
    for start, moves in lines:
        for left_out in range(len(moves)):
            end = start
            for move in moves[:left_out] + moves[left_out + 1 :]:
                end = end.play(move) if move in end.moves else end
            assert end.status != "won"


@pytest.mark.parametrize(
    ("rules", "limits"),
    [("gaps", {}), ("gaps", {"threads": 2}), ("gaps", {"memory": 1}), ("gaps two-way", {})],
    ids=str,
)
def test_the_rest_of_the_limit_makes_a_win_shorter(rules, limits):
    start = deal(4, Rules.parse(rules))
    plain, short = (solve(start, nodes=200_000, shorten=each, **limits) for each in (False, True))
    assert len(short.moves) < len(plain.moves)
    assert after(start, short.moves).status == "won"
    assert 200_000 <= short.nodes <= 200_016


def test_shortening_ends_when_there_is_nothing_left_to_try():
    assert solve(nearly_won(Rules()), nodes=10**6, shorten=True).nodes < 10**4
    assert solve(deal(3, GAMES["fixed-suit"]), nodes=10**6, shorten=True).nodes < 10**5


def test_a_win_is_kept_when_shortening_is_stopped():
    reports = []
    solution = solve(
        deal(2),
        seconds=600,
        shorten=True,
        stop=lambda: any(nodes > 100_000 for nodes in reports),
        progress=lambda _, nodes: reports.append(nodes),
    )
    assert after(deal(2), solution.moves).status == "won"


@pytest.mark.parametrize("threads", [2, 5])
def test_threads_agree_with_one_thread(threads):
    for number in range(1, 7):
        start = deal(number, GAMES["fixed-suit"])
        solution = solve(start, nodes=10**8, threads=threads)
        assert solution.verdict == solve(start, nodes=10**8).verdict != "unknown"


@pytest.mark.parametrize("threads", [2, 5])
def test_threads_that_share_outlines_agree_with_one_thread(threads):
    verdicts = [solve(deal(number), nodes=10**8, threads=threads).verdict for number in (6, 7, 12)]
    assert verdicts == ["won", "won", "lost"]


def test_a_two_way_round_is_not_lost_for_being_lost_one_way():
    assert solve(deal(12), nodes=10**6).verdict == "lost"
    assert solve(deal(12, Rules(two_way=True)), nodes=10**6).verdict != "lost"


def test_one_megabyte_is_enough_for_short_games():
    for start, won in judged("gaps")[-50:]:
        assert solve(start, nodes=10**7, memory=1).verdict == ("won" if won else "lost")


@pytest.mark.parametrize("threads", [1, 3])
def test_progress_is_reported_until_the_search_is_stopped(threads):
    reports = []
    solution = solve(
        HARD,
        seconds=600,
        threads=threads,
        stop=lambda: len(reports) == 2,
        progress=lambda *report: reports.append(report),
    )
    assert solution.verdict == "unknown"
    assert reports[0] < reports[1] <= (solution.seconds, solution.nodes)


def test_an_interrupt_leaves_no_thread_behind():
    def interrupt(_seconds, nodes):
        if nodes > 100_000:
            raise KeyboardInterrupt

    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        solve(HARD, seconds=600, threads=3, progress=interrupt)
    assert threading.active_count() == before


@pytest.mark.parametrize(
    "limit",
    [{"seconds": -1}, {"seconds": float("nan")}, {"nodes": -1}, {"memory": 0}, {"threads": 0}],
    ids=str,
)
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(GapsError) as refusal:
        solve(HARD, **limit)
    assert refusal.value.code == "bad-limit"


def test_without_numba_the_solver_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr("gaps.solver._api._engine", None)
    assert not solver.is_available()
    with pytest.raises(GapsError) as refusal:
        solve(HARD)
    assert refusal.value.code == "no-solver"


def test_a_second_process_compiles_nothing_and_keeps_to_its_memory():
    solver.prepare()
    program = f"""
import psutil
from gaps import core, solver
solver.prepare(lambda: print("compiling"))
memory = psutil.Process().memory_info
sizes = [memory().rss]
start = core.deal({HARD_DEAL})
solver.solve(start, nodes=3 * 10**6, memory=8, stop=lambda: sizes.append(memory().rss))
print((max(sizes) - sizes[0]) / 2**20)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert 2 < float(output) < 8


def add_up(first, second, third):
    return first + second + third


def test_a_kernel_is_compiled_once_into_the_solvers_own_folder(monkeypatch, tmp_path):
    def compilations():
        fresh = kernel(add_up)
        assert fresh(1, 2, 3) == 6
        return fresh.stats.cache_misses.total()

    monkeypatch.setattr("gaps.compiling.cache_folder", lambda _: tmp_path)
    assert [compilations(), compilations()] == [1, 0]
    assert list(tmp_path.rglob("*.nbc"))


def test_a_kernel_runs_where_that_folder_cannot_be_made(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr("gaps.compiling.cache_folder", lambda _: tmp_path / "file" / "in")
    assert kernel(add_up)(1, 2, 3) == 6
