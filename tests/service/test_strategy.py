"""Each lesson can be played, and what its words say of the cards is so."""

from itertools import pairwise

import pytest

from benchmarks.strategy import FIRST_DEAL, HABITS, cards_home
from gaps.core import Card, Cell, Game, chain_from, parse_action
from gaps.deals import LESSONS
from gaps.service._games.lesson_words import lesson_task
from gaps.solver import solve
from tests.service.test_review import reachable
from tests.solver.short_games import after
from tests.support.tables import codes

BY_NAME = {lesson.name: lesson for lesson in LESSONS}


def left_of(position, card):
    row, column = position.cell_of(Card.parse(card))
    return position.card_at(Cell(row, column - 1))


def test_the_lessons_lead_from_one_to_the_next_and_back_to_the_game(player):
    own = player.deal(1)["view"]["game"]
    player.play("JH@1.7")
    player.pick(player.progress()["lessons"][0]["pick"])
    for lesson in LESSONS:
        assert codes(player.view["situation"]["words"]) == [f"strategy-{lesson.name}-ask"]
        assert player.advice()["action"] is None
        for move in lesson.line.split():
            assert player.view["situation"]["offers"] == ["tell"]
            assert player.hint()["action"] == player.advice("tell")["action"] == move
            player.play(move)
        assert codes(player.view["situation"]["words"][1:]) == [f"strategy-{lesson.name}"]
        player.run(player.view["situation"]["offers"][0])
    assert (
        [each["game"] for each in player.must("games")["games"]] == [own] == [player.view["game"]]
    )
    assert all(each["is_done"] for each in player.progress()["lessons"])


def faults_of(lesson, game):
    """Each wrong move at each step of a lesson, with the game before it."""
    for move in game.position.moves if lesson.moves_left(game) else ():
        tried = game.until(game.cursor)
        tried.play(move)
        if lesson.moves_left(tried) is None:
            yield game, move, lesson_task(lesson, tried)
        else:
            yield from faults_of(lesson, tried)


@pytest.mark.parametrize("lesson", LESSONS, ids=BY_NAME)
def test_each_wrong_move_gets_a_reason_that_is_true(lesson):
    faults = list(faults_of(lesson, Game(lesson.start)))
    assert faults
    for game, move, said in faults:
        (reason,), before, now = said["words"], game.position, game.position.play(move)
        other, left = reason.get("other"), lesson.moves_left(game)
        assert said["offers"] == ["undo"]
        match reason["code"].removeprefix("strategy-"):
            case "dead-gap":
                assert (str(left_of(before, str(move.card))), other[0]) == (other, "K")
            case "why-followed":
                assert Card.parse(reason["card"]) == before.fits.after[move.card]
                assert move in left
            case "chain-wrong":
                assert (
                    max(at.home for at in before.along(chain_from(before, move).moves))
                    == before.home
                )
            case "backwards-wrong":
                assert move not in left and before.along(left)[-1].is_home(Card.parse(other))
            case "kings-wrong":
                assert left_of(now, other) == left_of(before, other)
            case "twos-wrong":
                assert not now.is_home(Card.parse(other))
            case "twos-wrong-next":
                assert now.runs.count(0) == before.runs.count(0)
            case "ending-wrong":
                assert max(each.home for each in reachable(now)) == reason["home"]
            case _:
                raise AssertionError(f"no check for {reason}")


@pytest.mark.parametrize("lesson", LESSONS, ids=BY_NAME)
def test_no_lessons_move_loses_the_round(lesson):
    end = after(lesson.start, lesson.line.split())
    assert solve(end, nodes=10**8).verdict == solve(lesson.start, nodes=10**8).verdict != "unknown"


@pytest.mark.parametrize("name", ["chain", "backwards"])
def test_each_move_fills_the_gap_of_the_last_and_a_card_comes_home(name):
    position, moves = BY_NAME[name].start, list(map(parse_action, BY_NAME[name].line.split()))
    if name == "backwards":
        # Its first two moves use a card before the chain takes it away.
        assert position.play(moves[0]).lead_of(moves[1]) == moves[3].card
        position, moves = after(position, moves[:2]), moves[2:]
    for move, following in pairwise(moves):
        assert following.cell == position.cell_of(move.card)
        position = position.play(move)
    assert position.play(moves[-1]).home > BY_NAME[name].start.home


def test_the_king_stands_before_the_card_until_it_is_played():
    lesson = BY_NAME["kings"]
    card, *first = lesson.values["card"], *lesson.line.split()[:-1]
    assert Card.parse(card) in [move.card for move in lesson.start.moves]
    assert str(left_of(lesson.start, card)) == lesson.values["other"]
    assert left_of(after(lesson.start, first), card).rank < 13


def test_the_hop_brings_a_card_home_and_the_other_two_stands_behind_a_king():
    lesson = BY_NAME["twos"]
    hopped = after(lesson.start, lesson.line.split()[:1])
    assert hopped.home == lesson.start.home + 1
    assert (left_of(hopped, "2H").rank, left_of(hopped, "2S").rank < 13) == (13, True)


def test_the_ending_is_lost_and_its_counts_are_the_most_that_each_move_allows():
    lesson = BY_NAME["ending"]
    most = {
        str(move.card): max(each.home for each in reachable(lesson.start.play(move)))
        for move in lesson.start.moves
    }
    values = lesson.values
    assert solve(lesson.start).verdict == "lost"
    assert (most[values["other"]], most[values["card"]]) == (values["home"], values["total"])


@pytest.mark.parametrize("lesson", LESSONS, ids=BY_NAME)
def test_the_habit_brings_more_cards_home(lesson):
    deals = range(FIRST_DEAL, FIRST_DEAL + 400)
    without, with_it = (sum(cards_home(each, deals)) for each in HABITS[lesson.name])
    assert with_it > 1.04 * without
