from dataclasses import replace
from itertools import islice

import pytest

from gaps.coach import hint
from gaps.core import Game, Rules
from tests.support.positions import ALL_RULES
from tests.support.tables import IdleCoach, PromptCoach, codes
from tools.harness.positions import lost_rounds

SHORT = Rules(ranks=7)


def follow_hints(player):
    hints = []
    while (advice := player.hint())["action"]:
        hints.append((codes(advice["words"]), player.position))
        player.play(advice["action"])
        assert len(hints) < 3000
    return hints


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("coach", [PromptCoach, IdleCoach], ids=["solver", "simple"])
def test_hints_end_the_game_without_circling_and_proven_ones_win(sit, rules, coach):
    player = sit(coach())
    player.deal(11, replace(rules, ranks=6))
    hints = follow_hints(player)
    assert len({now for _, now in hints}) == len(hints)
    for said, now in hints:
        assert ("hint-simple-absent" in said) == (coach is IdleCoach)
        if {"hint-wins", "hint-keeps-win"} & set(said):
            assert (player.status, player.position.round) == ("won", now.round)


@pytest.mark.parametrize("rules", [SHORT, replace(SHORT, two_way=True)], ids=str)
@pytest.mark.parametrize("number", [987654321, *range(1, 9)])
def test_hints_that_each_start_afresh_do_not_circle(rules, number):
    game = Game.from_deal(number, rules)
    while action := hint(game, seconds=5).action:
        game.play(action)
        assert game.position not in map(game.position_at, range(game.cursor))
    assert game.position.status == "won"


def test_without_a_solver_nothing_is_claimed(player):
    player.deal(1)
    advice = player.advice("hint", aids=["show_outlook", "show_safe_moves"])
    assert (advice["words"][1], advice["outlook"]) == ({"code": "hint-simple-absent"}, "unknown")
    assert {mark["sign"] for mark in advice["marks"]} == {"unknown"}
    review = player.settled("review")
    assert (review["verdicts"], codes(review["words"])) == (["unknown"], ["no-solver"])


def test_the_coach_is_handed_positions_and_never_the_seed(sit):
    player = sit(PromptCoach())
    player.deal(987654321, SHORT)
    follow_hints(player)
    player.about_game("review")
    assert any(player.coach.tasks)
    assert "987654321" not in repr(player.coach.tasks)


def test_a_plan_keeps_its_numbers_while_it_is_played(sit):
    player = sit(PromptCoach())
    player.pick("easy-16")
    while len((plan := player.advice("plan"))["marks"]) < 3:
        player.play(plan["action"])
    assert player.hint()["has_plan"]
    player.play(plan["action"])
    assert player.advice("plan", played=1)["marks"] == plan["marks"][1:]


def test_a_watched_coach_says_why_it_keeps_little_and_that_it_will_redeal(sit):
    player, said = sit(PromptCoach()), set()
    for _, now in islice(lost_rounds(Rules(ranks=10)), 4):
        player.begin(now)
        while "@" in (
            (advice := player.about_game("advice", want="watch", waited=0))["step"] or ""
        ):
            said.update(codes(advice["words"]))
            player.play(advice["step"])
        assert (codes(advice["words"]), advice["step"]) == (["coach-redeals"], None)
        assert player.about_game("advice", want="watch", waited=9)["step"] == "redeal"
    assert "coach-keeps-little" in said
