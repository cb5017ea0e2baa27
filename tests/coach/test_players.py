from dataclasses import replace
from random import Random

import pytest

from gaps.coach import ModelPlayer
from gaps.coach.players import greedy_action, random_action
from gaps.core import GAMES, REDEAL, Game, Rules, deal, parse_action
from tests.support.positions import ALL_RULES, STUCK, position


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_both_players_end_every_game(rules):
    for at_random in (False, True):
        game = Game.from_deal(5, replace(rules, ranks=7))
        ModelPlayer.named("random" if at_random else "greedy").play(game, game.seed)
        assert game.position.status == "won" or game.position.redeals_left == 0
        assert greedy_action(game.position) is random_action(game.position, (), Random(1)) is None


def test_greedy_brings_a_card_home_when_it_can():
    start = position("3H 2H -- 4C\n2C -- 4H 3D\n4D -- 3C 2D\n4S -- 3S 2S")
    assert len(start.moves) == 2
    assert greedy_action(start) == parse_action("3C@2.2")


def test_a_stuck_round_is_redealt():
    assert greedy_action(position(STUCK)) == random_action(position(STUCK), (), Random(1)) == REDEAL


def test_neither_player_hops():
    start = deal(1, Rules(first_deal="column-one")).play(parse_action("2H@1.1"))
    chosen = {random_action(start, (), Random(seed)) for seed in range(100)}
    assert greedy_action(start) in chosen
    assert chosen == {move for move in start.moves if str(move.card) != "2H"} != set(start.moves)


def test_a_two_way_player_redeals_rather_than_go_back():
    start = deal(1, GAMES["free-parking"])
    seen = {start.play(move).cells for move in start.moves}
    assert greedy_action(start) != REDEAL
    assert greedy_action(start, seen) == random_action(start, seen, Random(1)) == REDEAL
