"""Each lesson can be played, and what its words say of the cards is so."""

from itertools import pairwise

import pytest

from benchmarks.strategy import FIRST_DEAL, HABITS, cards_home
from gaps.core import Card, Cell, parse_action
from gaps.deals import LESSONS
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
        assert codes(player.view["situation"]["words"]) == [f"strategy-{lesson.name}-first"]
        while player.view["suggested"]:
            assert player.hint()["action"] == player.view["suggested"]
            player.play(player.view["suggested"])
        assert codes(player.view["situation"]["words"][1:]) == [f"strategy-{lesson.name}"]
        player.run(player.view["situation"]["offers"][0])
    assert (
        [each["game"] for each in player.must("games")["games"]] == [own] == [player.view["game"]]
    )
    assert all(each["is_done"] for each in player.progress()["lessons"])


def test_another_move_is_answered_with_the_way_back(player):
    player.pick("lesson-1")
    player.play(next(m for m in LESSONS[0].start.moves if str(m) != player.view["suggested"]))
    assert player.view["situation"] == {"words": [{"code": "strategy-astray"}], "offers": ["undo"]}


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
