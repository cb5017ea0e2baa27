"""A player with real cards: their own redeals, and catching up."""

import pytest

from gaps.coach import ModelPlayer
from gaps.core import Game, Rules, deal
from gaps.formats import write_layout
from tests.support.positions import ALL_RULES, greedy_game


def names(position):
    return [card and str(card) for card in position.cells]


def sit_with_cards(player, start):
    assert player.start("cards", text=write_layout(start), rules=str(start.rules))["view"][
        "has_real_cards"
    ]


@pytest.mark.parametrize("rules", [each for each in ALL_RULES if each.rounds != 1], ids=str)
def test_a_whole_game_follows_the_real_table(player, rules):
    real = greedy_game(2, rules)
    sit_with_cards(player, real.start)
    for cursor, action in enumerate(real.actions, 1):
        if action == "redeal":
            kept, cards, places = player.view["gathering"].values()
            dealt = names(real.position_at(cursor))
            assert all(card == kept[at] for at, card in enumerate(dealt) if at not in places)
            assert sorted(filter(None, (dealt[at] for at in places))) == sorted(
                c for c in cards if c[0] != "A"
            )
            action = player.about_game("redeal", cells=dealt)["step"]
        player.play(action)
    assert player.position == player.game.position == real.position
    assert len(player.exported()) == 1


@pytest.mark.parametrize("rules", [Rules(), Rules(two_way=True)], ids=str)
@pytest.mark.parametrize("number", range(1, 6))
def test_catching_up_finds_the_moves(player, rules, number):
    start = deal(number, rules)
    there = start.along(ModelPlayer.named("looks-1").moves(start)[:10])[-1]
    sit_with_cards(player, start)
    reply = player.must("catch-up", game=player.view["game"], cells=names(there))
    assert (reply["remark"]["code"], player.position, len(player.exported())) == (
        "caught-up",
        there,
        1,
    )


def test_otherwise_a_new_game_goes_on_in_the_same_round(player):
    sit_with_cards(player, deal(1, Rules(rounds=3, early_redeal=True)))
    old = player.play("redeal")["view"]["game"]
    reply = player.must("catch-up", game=old, cells=names(Game.from_deal(2).start))
    assert reply["remark"] == {"code": "caught-up-anew", "round": 2}
    assert (player.game.position.redeals_left, player.view["has_real_cards"]) == (1, True)
    assert player.exported()[old]["actions"] == "redeal"
