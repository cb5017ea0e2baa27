import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core import GAMES, Game, GapsError, LayoutError, deal
from gaps.formats import read_game, write_layout, write_record
from gaps.i18n import as_message, say
from tests.support.positions import custom_rules, position

START = deal(1)
CLEAN = str(START)
GREEK = write_layout(START, "greek")


def cards(change, text=CLEAN):
    return re.sub(r"(10|[2-9JQK])([CDHS])", lambda match: change(*match.groups()), text)


def suits(spellings):
    return cards(lambda rank, suit: rank + spellings.split()["CDHS".index(suit)])


def each_row(template, separator=" ", gap="--"):
    rows = [separator.join(str(card or gap) for card in row) for row in START.rows]
    return "\n".join(template.format(row=row, number=n) for n, row in enumerate(rows, 1))


AS_TYPED = {
    "lower case, t for ten": CLEAN.lower().replace("10", "t"),
    "suit first": cards(lambda rank, suit: suit + rank),
    "symbols": suits("♣ ♦ ♥ ♠"),
    "outlines first": cards(lambda rank, suit: "♧♢♡♤"["CDHS".index(suit)] + rank),
    "emoji": suits("♣\ufe0f ♦\ufe0f ❤\ufe0f ♠\ufe0f"),
    "a space before the suit": cards(lambda rank, suit: f"{rank} {'♣♦♥♠'['CDHS'.index(suit)]}"),
    "Greek": GREEK,
    "Greek capitals and kappa": GREEK.upper().replace("K", "Κ"),
    "Greek accents": suits("σπ κά κό μπ").replace("--", "κενό"),
    "Greek accents, decomposed": suits("σπ κα\u0301 κο\u0301 μπ").replace("--", "κενο\u0301"),
    "Greek names": suits("Σπαθιά Καρό Κούπες Μπαστούνια"),
    **{
        f"gaps as {gap}": CLEAN.replace("--", gap) for gap in ("_", ".", "gap", "—", "AS", "(κενο)")
    },
    **{f"empty cells, {s!r}": each_row("{row}", s, "") for s in (",", ";", "\t", "|", ", ")},
    "tabs that align": each_row("{row}", "\t\t"),
    "no-break spaces": each_row("{row}", "\u00a0"),
    "quoted": each_row('"{row}"', '","', ""),
    "trailing separator": each_row("{row};", ";", ""),
    "spreadsheet margins": ";;;;\n" + each_row(";{row};;;", ";", ""),
    "row numbers": ",1,2,3,4,5,6,7,8,9,10,11,12,13\n" + each_row("{number},{row}", ",", ""),
    "row labels": each_row("Row {number}: {row}"),
    "notes column": each_row("{row};checked", ";", ""),
    "Markdown table": "|---|---|---|---|\n" + each_row("| {row} |", " | ", ""),
    "title and comments": f"As 7H falls: a hard deal\n\n# {CLEAN[:20]}\n"
    + each_row("{row} # ok\n"),
    "terminal colours": cards(lambda rank, suit: f"\x1b[1;31m{rank}{suit}\x1b[0m"),
    "one line": CLEAN.replace("\n", " "),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    **{name: GREEK.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1253")},
    "Solvitaire": write_layout(START, "solvitaire"),
    "Solvitaire, empty gaps": write_layout(START, "solvitaire").replace("AS", ""),
    "fenced JSON": f"```json\n{write_layout(START, 'solvitaire')}\n```",
    "our JSON": json.dumps(
        {"layout": [[card and str(card) for card in row] for row in START.rows]}
    ),
}


@pytest.mark.parametrize("name", AS_TYPED)
def test_a_layout_reads_the_same_however_it_is_typed(name):
    assert read_game(AS_TYPED[name]).start == START


def refusal(source, rules=None):
    with pytest.raises(GapsError) as error:
        read_game(source, rules)
    return say(as_message(error.value))


def test_one_message_names_every_fault_and_its_place():
    faulty = CLEAN.replace("9D", "9X").replace("QH", "7D").replace(" 4S", "")
    assert refusal(faulty).splitlines()[1:] == [
        "- “9X” at row 3, column 3 is no card. Did you mean 9D?",
        "- Row 2 has 12 cells, not 13.",
        "- 7D stands more than once: at row 1, column 2 and row 4, column 1.",
        "- Missing: 9D, QH, 4S.",
    ]


def test_faults_are_named_in_the_notation_that_was_typed():
    assert "Missing: 10μπ." in refusal(GREEK.replace("10μπ", "7κα"))


def test_empty_cells_with_two_readings_are_refused():
    assert "two ways" in refusal(",2C,3C,4C,\n,2D,3D,4D,\n,2H,3H,4H,\n,2S,3S,4S,")


def test_a_gap_that_was_left_out_is_not_guessed():
    assert "Row 2 has 12 cells" in refusal(CLEAN.replace("5H --", "5H"))


def test_the_width_gives_the_ranks_and_a_row_may_be_all_gaps():
    text = "2C 3C 4C 2D\n-- -- -- --\n3D 4D 2H 3H\n4H 2S 3S 4S"
    assert read_game(text, GAMES["montana"]).start == position(text, GAMES["montana"])


def test_blue_moon_needs_its_aces_or_suits():
    moon, aces = GAMES["blue-moon"], iter(["AD", "AS", "AH", "AC"])
    assert read_game(re.sub("--", lambda _: next(aces), CLEAN), moon).start.suits == "DSHC"
    assert read_game(CLEAN, moon, suits="SHDC").start.suits == "SHDC"
    assert "four aces" in refusal(CLEAN, moon)
    assert "four aces" in refusal(write_layout(START, "solvitaire"), moon)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"", "No layout"),
        (b"x" * (2**20 + 1), "limit is 1 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "cannot be opened as a picture"),
        (b"\x7fELF\x02\x01\x01\0\0\0" + bytes(range(256)), "not text"),
        (b"7H 8H 9H\n" * 10_001, "over 10000 lines"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"sequences": 3}', "no “sequences”"),
        (b'{"sequences": [[', "broken at line 1"),
        (f"{CLEAN}\n{CLEAN}".encode(), "8 rows"),
        (CLEAN.replace("QD", "\x1bc").encode(), "\\x1bc"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_layout_gets_a_clear_refusal(source, words):
    assert words in refusal(source)


def test_a_file_at_the_limit_is_read():
    source = CLEAN.encode()
    assert read_game(b"#" * (2**20 - len(source) - 1) + b"\n" + source).start == START


@given(custom_rules, st.integers(1, 10**18), st.sampled_from(["text", "greek"]))
def test_what_is_written_reads_back(rules, number, style):
    start = deal(number, rules)
    assert read_game(write_layout(start, style), rules).start == start


def assert_game_or_own_error(source):
    try:
        game = read_game(source)
    except GapsError as error:
        words = say(as_message(error))
        assert words.replace("\n", "").isprintable()
        assert not isinstance(error, LayoutError) or error.faults
    else:
        assert len(set(game.position.cells)) == len(game.position.cells) - 3


SAMPLES = [
    *(sample for sample in AS_TYPED.values() if isinstance(sample, str)),
    write_record(Game(START, 5)) + "\nJH@1.7 resign",
    write_record(Game.from_deal(2, GAMES["galary"])) + "\nredeal",
]
json_values = st.recursive(
    st.none() | st.integers() | st.sampled_from(["7H", "", "AS", "?"]) | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.sampled_from(["layout", "sequences", "suits"]), inner)
    ),
)


@settings(max_examples=200)
@given(st.binary(max_size=200) | st.text(max_size=200) | json_values.map(json.dumps))
def test_noise_gives_a_game_or_our_own_error(source):
    assert_game_or_own_error(source)


@settings(max_examples=400)
@given(
    st.sampled_from(SAMPLES),
    st.lists(
        st.tuples(
            st.integers(0, 260), st.integers(0, 12), st.text(",;|\n 2AKH@.=:²٣[") | st.text()
        ),
        max_size=4,
    ),
)
def test_damaged_samples_give_a_game_or_our_own_error(text, edits):
    for at, length, new in edits:
        text = text[:at] + new + text[at + length :]
    assert_game_or_own_error(text)
