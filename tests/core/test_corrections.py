"""The action `table:…`, in a game, a record and a link."""

import pytest

from gaps.core import Correction, Game, GapsError, IllegalActionError, Rules, deal, parse_action
from gaps.formats import read_game, write_game_link, write_record
from gaps.i18n import as_message, say
from tests.support.positions import ALL_RULES, wander

ROWS = "2C-3C-_-4D/_-2D-4C-3S/2H-_-3D-4S/2S-3H-4H-_"


def corrected_game(rules):
    """Moves, a correction in the same round, moves, one into the last round or the 5th, moves."""
    game = Game.from_deal(1, rules)
    for number, later_round in ((2, 1), (3, rules.rounds or 5)):
        game.play(game.position.moves[0])
        game.play(Correction(later_round, deal(number, rules).rows))
    list(wander(game, 1, 30))
    return game


def test_a_correction_sets_the_cards_and_the_round_and_is_no_move():
    game = Game.from_deal(1, Rules(ranks=4))
    game.play_all([game.position.moves[0], f"table:1:{ROWS}"])
    assert (game.round_start, game.position.round, game.position.home) == (2, 1, 4)
    game.play_all([f"TABLE:3:{ROWS.lower()}", "4C@1.3"])
    assert str(game.actions[2]) == f"table:3:{ROWS}"
    assert (game.round_start, game.moves_until(4), game.homes_by_round) == (3, 2, {1: 4, 3: 5})
    game.seek(1)
    assert (game.round_start, game.position.round) == (0, 1)


@pytest.mark.parametrize(
    ("rounds", "text", "words"),
    [
        (3, f"table:1:{ROWS}", "is in round 2"),
        (3, f"table:4:{ROWS}", "than round 3"),
        (None, f"table:1001:{ROWS}", "than round 1000"),
        (3, f"table:2:{ROWS.replace('4D', '4C')}", "4C stands more than once"),
        (3, f"table:2:{ROWS.replace('4D', '_')}", "Missing: 4D"),
        (3, f"table:2:{ROWS.replace('4D', '5D')}", "5D at row 1, column 4 is too high"),
        (3, f"table:2:{ROWS}-_", "Row 4 has 5 cells"),
        (3, "table:2:", "It has 1 row"),
        (3, f"table:{ROWS}", "is no move"),
    ],
)
def test_a_faulty_one_is_refused_with_its_cause(rounds, text, words):
    game = Game.from_deal(1, Rules(ranks=4, rounds=rounds))
    game.play(f"table:2:{ROWS}")
    with pytest.raises(GapsError) as refusal:
        game.play(text)
    assert words in say(as_message(refusal.value))
    assert game.length == 1


def test_none_follows_an_ending():
    with pytest.raises(IllegalActionError, match="game-over"):
        deal(1, Rules(ranks=4)).play("resign").play(parse_action(f"table:1:{ROWS}"))


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_records_and_links_carry_it(rules):
    game = corrected_game(rules)
    assert write_record(game).startswith("gaps-record 3\n")
    assert write_record(game.until(1)).startswith("gaps-record 1\n")
    for text in (write_record(game), write_game_link(game, "deal")):
        again = read_game(text)
        assert (again.actions, again.position) == (game.actions, game.position)
