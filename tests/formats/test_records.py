import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core import GAMES, MAX_ACTIONS, Game, GapsError, Shuffle, deal
from gaps.formats import read_game, write_record
from gaps.i18n import as_message, say
from tests.support.positions import custom_rules, wander
from tools.harness.long_games import long_game

RECORD = "gaps-record 1\nrules: montana\ndeal: 1\nactions:\nJH@1.7 QH@1.8\nredeal"


def test_a_record_is_short_and_readable():
    game = read_game(RECORD)
    assert (game.position.round, game.cursor) == (2, 3)
    assert write_record(game) == RECORD


@given(custom_rules, st.integers(1, 10**18), st.none() | st.integers(0, 10**20))
def test_any_game_reads_back(rules, number, seed):
    game = Game(deal(number, rules), number if seed is None else seed)
    list(wander(game, number, 40))
    again = read_game(write_record(game).encode("utf-16"))
    assert (again.start, again.seed, again.actions) == (game.start, game.seed, game.actions)


MISHAPS = [
    lambda text: f"Look at this: {text}",
    lambda text: f"{text}\n\nSent from my phone, as of 12.30 (maria@example.com)",
    lambda text: f"{text} Τι λες;",
    lambda text: text.replace("\n", " "),
    lambda text: text.replace("\n", "\r\n\r\n"),
    lambda text: "> " + text.replace("\n", "\n> "),
    lambda text: f"```\n{text}\n```",
    lambda text: f"“{text}.”",
    lambda text: json.dumps(text, ensure_ascii=False),
    lambda text: text.replace("gaps-record 1", "", 1),
    lambda text: text.replace(" ", "\u00a0"),
    str.upper,
]


@settings(max_examples=300)
@given(
    custom_rules,
    st.integers(1, 10**6),
    st.booleans(),
    st.lists(st.sampled_from(range(len(MISHAPS))), max_size=4, unique=True),
)
def test_a_record_survives_mail_and_chats(rules, number, as_layout, mishaps):
    game = Game(deal(number, rules), number + as_layout)
    list(wander(game, number, number % 30))
    text = write_record(game)
    for index in sorted(mishaps, key=lambda index: index == 8):
        text = MISHAPS[index](text)
    assert write_record(read_game(text)) == write_record(game)


def test_a_later_round_and_a_redeal_by_hand_need_version_2():
    later = Game(read_game(RECORD).position, seed=1)
    by_hand = Game.from_deal(1, GAMES["montana"])
    by_hand.play(Shuffle(later.start.rows))
    for game in (later, by_hand):
        again = read_game(text := write_record(game))
        assert text.startswith("gaps-record 2\n")
        assert (again.start, again.position) == (game.start, later.start)


def test_a_record_may_be_untidy():
    untidy = "From a friend\r\n\r\n" + RECORD.upper().replace("\n", " # note\r\n\r\n  ")
    assert write_record(read_game(untidy)) == RECORD


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("QH@1.8", "KH@1.8", "Move 2 (KH@1.8) is refused. This gap follows J♥, so it takes Q♥."),
        ("redeal", "redael", "Move 3 (redael) is refused."),
        ("record 1", "record 4", "version 4"),
        ("redeal", "QH\n\nBye", "Move 3 (QH) is refused."),
        ("QH@1.8", "and QH@1.8", "Move 2 (and) is refused."),
        ("actions:", "", "unknown or repeated"),
        ("deal: 1", "deal: 1\nround: 4", "only 3 rounds"),
        ("deal: 1", "deal: 1\nround: 0", "“round: 0”"),
        ("redeal", f"redeal\n{RECORD}", "unknown or repeated"),
        ("rules: montana\n", "", "no “rules:” line"),
        ("deal: 1\n", "", "starts either"),
        ("deal: 1", "deal: 1\ndeal: 2", "unknown or repeated"),
        ("deal: 1", "deal: 1\nplayer: me", "unknown or repeated"),
        ("deal: 1", "deal: " + "9" * 5000, "A deal number is"),
        ("montana", "montana sideways", "“sideways” is not a rule"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_record_says_why(old, new, words):
    with pytest.raises(GapsError) as error:
        read_game(RECORD.replace(old, new))
    assert words in say(as_message(error.value))


def test_the_longest_game_reads_and_a_longer_one_is_refused():
    record = write_record(long_game(MAX_ACTIONS))
    assert read_game(record).cursor == MAX_ACTIONS
    with pytest.raises(GapsError, match=r"^too-many-actions"):
        read_game(record + " 2H@1.1")
