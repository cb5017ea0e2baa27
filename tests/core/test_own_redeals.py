"""A redeal that the player shuffled."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.core import Game, IllegalActionError, Rules, Shuffle, parse_action
from gaps.formats import read_game, write_record
from tests.support.positions import custom_rules, position, wander

STUCK = "2C 3C 4C 5C --\n2D 3D 5H -- --\n4D 2S 5S 4S 3S\n2H 3H 4H 5D --"
EXAMPLE = "redeal:_/_-5H-3S/_-4D-2S-5S-4S/_-5D"


def by_hand(before, seed):
    game = Game(before, seed)
    game.play("redeal")
    return Shuffle(
        tuple(row[run:] for row, run in zip(game.position.rows, before.runs, strict=True))
    )


@given(custom_rules, st.integers(1, 1000))
def test_whatever_the_rules_deal_can_be_dealt_by_hand(rules, number):
    game = Game.from_deal(number, rules)
    for before, action in wander(game, number, 80):
        if action == "redeal":
            again = Game(before)
            again.play(str(by_hand(before, number)))
            assert again.position == game.position


def test_its_record_has_version_2_and_reads_back():
    game = Game(position(STUCK))
    game.play_all([EXAMPLE.lower(), "4D@2.3"])
    assert game.actions[0] == parse_action(EXAMPLE)
    assert write_record(game).startswith("gaps-record 2")
    assert read_game(write_record(game)).actions == game.actions


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("5D", "5H", "redeal-twice"),
        ("5D", "2C", "redeal-from-run"),
        ("5D", "9D", "card-not-in-play"),
        ("_-5D", "5D-_", "redeal-gap"),
        ("5D", "_", "redeal-missing"),
        ("-5D", "", "redeal-row"),
        ("/_-5D", "", "redeal-rows"),
    ],
)
def test_one_that_the_rules_could_not_have_dealt_is_refused_with_its_cause(old, new, code):
    with pytest.raises(IllegalActionError) as refusal:
        Game(position(STUCK)).play(EXAMPLE.replace(old, new))
    assert refusal.value.code == code


def test_it_is_legal_only_where_a_redeal_is_and_random_gaps_may_lie_anywhere():
    with pytest.raises(IllegalActionError, match="moves-remain"):
        Game.from_deal(1).play(EXAMPLE)
    game = Game(position(STUCK, Rules(gaps="random")))
    game.play("redeal:5D/_-5H-3S/_-4D-2S-5S-4S/_-_")
    assert replace(game.position, rules=game.start.rules).round == 2
