"""`gaps.coach` as a program uses it."""

import pytest

from gaps import coach
from gaps.core import Game, GapsError, Rules, deal
from gaps.solver import solve
from tests.solver.short_games import after
from tests.support.positions import STUCK, greedy_game, nearly_won, position


def test_a_hint_for_a_win_a_redeal_and_a_game_that_is_over():
    hint = coach.hint(nearly_won())
    assert (hint.proven, hint.keeps, hint.step, len(hint.line)) == (True, 48, (hint.action,), 4)
    assert "This keeps the win." in hint.text
    assert "This wins the round." in coach.hint(after(nearly_won(), hint.line[:3])).text
    assert coach.hint(Game(position(STUCK))).action == "redeal"
    assert coach.hint(after(nearly_won(), hint.line)).action is None


def test_an_analysis_has_every_legal_move():
    start = deal(4, Rules(ranks=7))
    assert coach.analyse(start) == {move: solve(start.play(move)).verdict for move in start.moves}
    assert coach.analyse(Game(start)) == coach.analyse(start)


def test_a_review_has_every_round():
    game = greedy_game(3, Rules(ranks=7))
    rounds = coach.review(game)
    assert [(each.round, each.kept, each.possible) for each in rounds] == [
        (1, 3, 24),
        (2, 15, 24),
        (3, 19, 20),
        (4, 24, 24),
    ]
    assert after(game.start, rounds[0].line).status == "won"
    assert [each.fatal is None for each in rounds] == [False, False, True, True]


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_bad_limit_is_refused(seconds):
    for ask, about in (
        (coach.hint, deal(1)),
        (coach.analyse, deal(1)),
        (coach.review, Game(deal(1))),
    ):
        with pytest.raises(GapsError, match="bad-limit"):
            ask(about, seconds=seconds)


def test_a_model_refuses_a_count_that_is_not_whole_and_a_chance_above_1():
    with pytest.raises(TypeError):
        coach.ModelPlayer.named("looks-1").trial(deal(1), 3.0)
    with pytest.raises(GapsError, match="bad-chance"):
        coach.ModelPlayer.named("looks-1", slips=10)
