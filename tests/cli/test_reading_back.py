"""Gaps reads back what it writes, in every game, and says so when a flag overrides a file."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gaps.core import GAMES, Game, Rules, deal
from gaps.formats import position_as_json, read_game, stated_rules, write_layout, write_record
from tests.support.positions import custom_rules, wander


@st.composite
def games(draw):
    rules = draw(st.sampled_from(list(GAMES.values())) | custom_rules)
    number = draw(st.integers(1, 10**18))
    game = Game(deal(number, rules), draw(st.just(number) | st.integers(0, 10**20)))
    list(wander(game, number, draw(st.integers(0, 120))))
    if draw(st.booleans()) and not game.position.is_over:
        game.play("resign")
    return game


@settings(max_examples=100, suppress_health_check=list(HealthCheck))
@given(games())
def test_the_command_reads_back_all_that_it_writes(gaps, game):
    def shown(text, *flags):
        status, out, err = gaps("show", "-", *flags, stdin=text.encode())
        assert (status, err) == (0, "")
        return out

    position, record = game.position, write_record(game) + "\n"
    assert shown(record, "--format", "record") == record
    as_json = shown(record, "--json")
    assert shown(as_json, "--json") == as_json
    assert read_game(as_json).position == read_game(record).position == position
    assert read_game(as_json).seed == game.seed
    if not position.is_over:
        assert read_game(shown(as_json, "--format", "record")).start == position
    assert stated_rules(as_json) == stated_rules(record) == position.rules
    for style in ("text", "greek", "solvitaire"):
        text = shown(record, "--format", style)
        again = read_game(text, position.rules).position
        assert (again.cells, again.suits) == (position.cells, position.suits)
        if position.rules.aces and style != "solvitaire":
            status, out, err = gaps("show", "-", stdin=text.encode())
            assert (status, "Its aces give the rows their suits" in err) == (0, True)
            assert read_game(out).start.suits == position.suits
        else:
            assert json.loads(shown(text, "--json"))["layout"] == json.loads(as_json)["layout"]


def as_json(rules, *actions):
    game = Game.from_deal(1, Rules.parse(rules))
    game.play_all(actions)
    return json.dumps(position_as_json(game.position))


MOON = write_layout(deal(1, GAMES["blue-moon"]))
MOON_RECORD = write_record(Game.from_deal(1, GAMES["blue-moon"]))


@pytest.mark.parametrize(
    ("text", "flags", "key", "value", "note"),
    [
        (as_json("montana"), "--two-way", "game", "free-parking", "own rules are “montana”"),
        (as_json("montana ranks=6"), "--game montana", "game", "montana ranks=6", ""),
        (as_json("montana", "redeal"), "--game gaps", "round", 2, "read as “gaps”"),
        (as_json("montana", "resign"), "--rounds 5", "status", "lost", "own rules"),
        (MOON, "--game red-moon", "suits", deal(1, GAMES["blue-moon"]).suits, "Its aces give"),
        (MOON, "--game montana", "game", "blue-moon", "Its aces give"),
        (as_json("blue-moon"), "--game montana", "suits", None, "any row takes any suit"),
        (MOON, "--suits CDHS", "suits", "CDHS", "replaced by CDHS"),
        (MOON, "--game rangoon", "game", "blue-moon", ""),
        (MOON_RECORD, "--suits CDHS", "suits", "CDHS", "replaced by CDHS"),
        (MOON_RECORD, "--seed 7", "round", 1, "own seed is 1"),
        (str(deal(1)), "--game Moonlight --seed 7", "game", "free-parking", ""),
    ],
    ids=lambda value: str(value)[:16],
)
def test_flags_override_a_file_with_a_note(gaps, text, flags, key, value, note):
    outcome = gaps("show", "-", "--json", *flags.split(), stdin=text.encode())
    assert outcome.lines[0][key] == value
    assert note in outcome.err
    assert bool(note) == bool(outcome.err)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (as_json("montana", "redeal"), "show --rounds 1", "only 1 round"),
        (as_json("montana"), "show --ranks 6", "13 columns"),
        (as_json("montana").replace('"round": 1', '"round": true'), "show", "“round”"),
        (as_json("montana")[:-9], "show", "broken"),
        (as_json("montana") + "\n" + as_json("gaps"), "show", "broken at line 2"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_an_impossible_mix_is_refused(gaps, text, line, words):
    status, out, err = gaps(*line.split(), "-", stdin=text.encode())
    assert (status, out, words in err) == (2, "", True)


def test_json_keeps_its_rules_under_a_title():
    assert read_game(f"Sunday\n{as_json('spaces')}\nGood luck").start.rules == GAMES["spaces"]


@pytest.mark.parametrize("written", ["2.0", '"2"'])
def test_a_round_that_another_tool_rewrote_is_read(written):
    text = as_json("montana", "redeal").replace('"round": 2', f'"round": {written}')
    assert read_game(text).position.round == 2


def test_a_deal_number_may_have_its_sign():
    assert read_game("gaps-record 1\nrules: gaps\ndeal: #7 # a hard one").seed == 7
