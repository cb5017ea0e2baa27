"""The lines that hints follow, and the reasons that they give."""

from dataclasses import replace
from itertools import islice
from statistics import mean

import pytest

from benchmarks.advice import ease, hints_along, reason_holds_without_the_move
from gaps import solver
from gaps.coach import Coach, hint, hint_so_far
from gaps.coach._engine import Knowledge
from gaps.coach._ordering import in_goal_order
from gaps.coach._run_values import worth_of_runs, worth_to_people
from gaps.coach.planner import plan_round
from gaps.core import GAMES, Game, Rules, deal, parse_action
from tests.coach.test_claims import check_hint
from tests.solver.short_games import KINDS, after, positions
from tests.support.positions import ALL_RULES, position
from tools.harness.positions import lost_rounds


def wins(kind, ranks=9, amount=12):
    for start in positions(kind, ranks, amount):
        if line := solver.solve(start, nodes=100_000).moves:
            yield start, line


@pytest.mark.parametrize("kind", KINDS)
def test_a_line_in_goal_order_ends_where_it_did(kind):
    for start, line in wins(kind):
        for length in (len(line) // 2, len(line)):
            ordered = in_goal_order(start, line[:length])
            assert after(start, ordered) == after(start, line[:length])
            assert len(ordered) <= length


def test_a_two_that_hops_twice_hops_once():
    start = position("-- 3C 4C 3D\n-- 4D 2D 3H\n2C 4H 2H --\n2S 3S 4S --")
    twice = list(map(parse_action, ["2C@2.1", "2C@1.1"]))
    assert in_goal_order(start, twice) == (twice[1],)
    assert in_goal_order(start, [twice[0], parse_action("2C@3.1")]) == ()


def test_cards_come_home_sooner_in_goal_order():
    found = list(wins("gaps", 13))
    before = sum(ease(start, line)["homecomings"] for start, line in found)
    ordered = sum(ease(start, in_goal_order(start, line))["homecomings"] for start, line in found)
    assert ordered > before


@pytest.mark.parametrize("kind", KINDS)
def test_every_hinted_move_has_a_reason_that_fails_without_it(kind):
    for start, line in wins(kind):
        for now, advice in hints_along(start, in_goal_order(start, line)):
            step = advice.step
            assert 1 <= len(step) <= 6
            assert step == advice.line[: len(step)]
            assert not reason_holds_without_the_move(now, advice)
            check_hint(now, advice)


def test_the_check_of_reasons_sees_an_idle_one():
    start = deal(1)
    line = in_goal_order(start, solver.solve(start, nodes=10**6).moves)
    idle = []
    for now, advice in hints_along(start, line):
        for move in now.moves if advice.goal["code"] == "reason-home" else ():
            if move != advice.action:
                step = (move, *advice.step)
                idle.append(reason_holds_without_the_move(now, replace(advice, step=step)))
    assert idle
    assert all(idle)


@pytest.mark.parametrize("game", ["gaps", "addiction"])
def test_in_a_lost_round_a_hint_keeps_more_than_the_solver_would_and_says_how_many(game):
    hinted, own = [], []
    for _, now in islice(lost_rounds(replace(GAMES[game], ranks=6)), 8):
        advice = hint(now, seconds=60)
        assert after(now, advice.line).home == advice.keeps
        claim = advice.words[1]
        assert (advice.proven, claim.get("count", 0)) == (False, advice.keeps)
        hinted.append(advice.keeps)
        own.append(now.along(plan_round(now, seconds=60).actions)[-1].home)
    assert mean(hinted) >= mean(own)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_to_people_a_dozen_more_cards_are_always_worth_keeping(rules):
    worth = worth_to_people(deal(1, rules))
    assert worth((0, 0, 0, 0)) < worth((3, 3, 3, 3)) < worth((6, 6, 6, 6)) < worth((9, 9, 9, 9))


def test_to_the_solver_they_are_not():
    worth = worth_of_runs(deal(1))
    assert worth((0, 0, 0, 0)) > worth((3, 3, 3, 3))


def test_a_line_that_is_not_proven_is_never_called_a_win():
    start = deal(1, Rules(ranks=6))
    for verdict, claim in (("unknown", "hint-guess"), ("lost", "hint-keeps")):
        coach = Coach(has_solver=False)
        coach.learn(start, Knowledge(verdict, start.moves[:1], True))
        advice = hint_so_far(Game(start), coach, "")
        assert not advice.proven
        assert advice.words[1]["code"] == claim
