"""Spellings and decorations, in any combination, on layouts of any size."""

from dataclasses import replace
from itertools import chain
from textwrap import fill

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gaps.core import GAMES, RANK_NAMES, Game, GapsError, LayoutError, Rules, deal
from gaps.formats import layout_reading, read_game, write_layout
from tests.support.positions import custom_rules, nearly_won, wander

ENGLISH = "- ace two three four five six seven eight nine ten jack queen king"
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
GREEK_WORDS = {"C": "σπαθί", "D": "καρό", "H": "κούπα", "S": "μπαστούνι"}
GREEK_RANKS = [*RANK_NAMES[:11], "Βαλές", "Ντάμα", "Ρήγας"]
SPELLINGS = [
    str,
    lambda card: str(card).replace("10", "X"),
    lambda card: str(card).replace("10", "0").lower(),
    lambda card: f"{card.rank}{card.suit}",
    lambda card: f"{card.suit}{card.rank}",
    lambda card: f"{card.suit}{card.rank:02}",
    lambda card: f"{ENGLISH.split()[card.rank].title()} of {SUIT_WORDS[card.suit].title()}",
    lambda card: f"{RANK_NAMES[card.rank]}_of_{SUIT_WORDS[card.suit]}",
    lambda card: f"{GREEK_RANKS[card.rank]} {GREEK_WORDS[card.suit]}",
    lambda card: f"**{card}**",
    lambda card: f"[{card}]",
    lambda card: f"'{card}'",
]
AT_ENDS = "2D 3D 4D 5D 5S\n2S 3S 4S -- --\n2C 3C 4C 5C --\n2H 3H 4H 5H --"
GAPS = ["--", "x", "None", "null", "[  ]", "A", "τρύπα", "?", "*", "''"]
SEPARATORS = [" ", ", ", ";", "\t", " | "]
ROWS = [
    "{row}",
    "- {row}",
    "* {row}",
    "{number}. {row}.",
    "{number}η σειρά: {row}",
    "Row {number}: {row}",
    "    [{row}],",
    "row{number} = [{row}]",
    "| {row} |",
    "{row}\tthen move 4H first",
]
PAGES = [
    "{rows}\n",
    "Stuck after 4D 3D 2C\n{rows}\nsent from my phone\n",
    "layout = [\n{rows}\n]\n",
    "```\n{rows}\n```\n",
]


@st.composite
def positions(draw):
    game = Game.from_deal(draw(st.integers(1, 10**6)), draw(custom_rules))
    list(wander(game, 0, draw(st.integers(0, 60))))
    return game.position


def styles(gaps):
    return st.tuples(*map(st.sampled_from, (SPELLINGS, gaps, SEPARATORS, ROWS, PAGES)))


def typed(rows, style):
    spell, gap, separator, row, page = style
    cells = [separator.join(spell(card) if card else gap for card in each) for each in rows]
    return page.format(rows="\n".join(row.format(row=c, number=n) for n, c in enumerate(cells, 1)))


def cells_or_none(text):
    try:
        return read_game(text).start.cells
    except GapsError:
        return None


@settings(max_examples=300)
@given(st.integers(1, 10**6), styles(GAPS))
def test_decoration_is_passed_over(number, style):
    start = deal(number)
    assert read_game(typed(start.rows, style)).start == start


@settings(max_examples=300)
@given(positions(), styles([*GAPS, ""]))
def test_a_layout_is_read_rightly_or_not_at_all(position, style):
    assume(style[1:3] != ("", " "))  # Nothing shows such gaps.
    assert cells_or_none(typed(position.rows, style)) in (position.cells, None)


@settings(max_examples=300)
@given(positions(), styles(GAPS), st.integers(0, 51))
def test_a_cell_that_was_left_out_is_never_made_up(position, style, index):
    rows = [list(row) for row in position.rows]
    del rows[index % 4][index // 4 % position.rules.ranks]
    assert cells_or_none(typed(rows, style)) is None


@settings(max_examples=200)
@given(positions(), st.sampled_from(["utf-8", "utf-16", "utf-8-sig", "cp1253"]))
def test_greek_reads_in_every_encoding(position, encoding):
    data = write_layout(position, "greek").encode(encoding)
    assert read_game(data, position.rules).start.cells == position.cells


def blank_gaps(start, separator, width=0):
    return [separator.join(str(card or "").rjust(width) for card in row) for row in start.rows]


@pytest.mark.parametrize("number", range(1, 21))
@pytest.mark.parametrize(("separator", "width"), [("\t", 0), (" ", 3)])
def test_blank_gaps_survive_the_stripping_of_line_ends(number, separator, width):
    lines = blank_gaps(deal(number), separator, width)
    assert read_game("".join(line.rstrip() + "\n" for line in lines)).start == deal(number)


def test_a_blank_that_may_have_been_stripped_from_either_end_is_not_guessed():
    start = next(each for each in map(deal, range(1, 99)) if each.cells[0] is None)
    with pytest.raises(GapsError, match="two-readings"):
        read_game("\n".join(blank_gaps(start, "\t")).strip())


@pytest.mark.parametrize("gap", ["", "--"])
@pytest.mark.parametrize("start", [deal(2, GAMES["red-moon"]), nearly_won(GAMES["red-moon"])])
def test_a_moon_game_as_a_markdown_table(start, gap):
    rows = [
        f"| A{suit} | " + " | ".join(str(card or gap) for card in row) + " |"
        for suit, row in zip(start.suits, start.rows, strict=True)
    ]
    text = "\n".join(["| ace |" + " n |" * 13, "|---" * 14 + "|", *rows])
    assert read_game(text, start.rules).start == start


@pytest.mark.parametrize(
    "write",
    [
        repr,
        lambda rows: repr(list(chain(*rows))),
        lambda rows: "\n".join(str(cell) for row in rows for cell in row),
        lambda rows: "deck = " + fill(repr(list(chain(*rows))), 30),
        lambda rows: repr([[cell and (cell[:-1], cell[-1]) for cell in row] for row in rows]),
    ],
)
@pytest.mark.parametrize("rules", [Rules(), Rules(ranks=6)])
def test_lists_pasted_from_code(write, rules):
    start = deal(1, rules)
    rows = [[card and str(card) for card in row] for row in start.rows]
    assert read_game(write(rows)).start == start


def upright(rows, style):
    return typed(zip(*rows, strict=True), style)


@settings(max_examples=200)
@given(positions(), styles([*GAPS, ""]), st.none() | st.integers(0, 51))
def test_an_upright_table_is_read_rightly_or_not_at_all(position, style, left_out):
    assume(position.rules.ranks > 4 and style[1:3] != ("", " "))
    # With its bullets or labels, such a table can be as good a layout of five ranks.
    assume(position.rules.ranks > 5 or style[3] == "{row}")
    columns = [list(column) for column in zip(*position.rows, strict=True)]
    if left_out is not None:
        del columns[left_out // 4 % position.rules.ranks][left_out % 4]
    assert cells_or_none(typed(columns, style)) in (position.cells, None)


@settings(max_examples=150)
@given(st.integers(1, 10**6), styles(GAPS))
def test_an_upright_table_may_be_decorated(number, style):
    # In so short a line, a note or label that spells a card is not told from the cells.
    assume("4H" not in style[3] and "η" not in style[3])
    assert cells_or_none(upright(deal(number).rows, style)) == deal(number).cells


@given(st.integers(1, 10**6), st.integers(0, 51), st.sampled_from([" note ", "\n", " <b> "]))
def test_a_flaw_does_not_turn_an_upright_table_into_a_list(number, index, flaw):
    words = upright(deal(number).rows, (str, "--", " ", "{row} ", "{rows}")).split(" ")
    words[index] += flaw
    assert cells_or_none(" ".join(words)) in (deal(number).cells, None)


def test_four_lines_of_four_are_rows():
    start = deal(1, Rules(ranks=4))
    assert read_game(str(start)).start == start


@given(
    positions(), st.sampled_from([">A< >B< >C< >D<", ">1< >2< >3< >4<", "g1 g2 g3 g4", "□ □ ■ ■"])
)
def test_each_gap_may_have_a_mark_of_its_own(position, marks):
    assume(position.rules.ranks > 5)
    marks = iter(marks.split())
    text = "\n".join(" ".join(str(c or next(marks)) for c in row) for row in position.rows)
    at_one_edge = {gap.column for gap in position.gaps} in ({1}, {position.rules.ranks})
    assert cells_or_none(text) in (position.cells, *[None] * at_one_edge)


@settings(max_examples=200)
@given(positions(), st.sampled_from([("\t", 0), ("  ", 3), (" ", 4)]))
def test_blank_gaps_are_never_put_in_another_place(position, spacing):
    text = "".join(line.rstrip() + "\n" for line in blank_gaps(position, *spacing))
    assert cells_or_none(text) in (position.cells, None)


@pytest.mark.parametrize(("separator", "width"), [("\t", 0), ("  ", 3)])
def test_all_the_gaps_may_be_at_the_ends_of_rows(separator, width):
    game = Game.from_deal(1, GAMES["station"])
    game.play("redeal")
    for position in (game.position, read_game(AT_ENDS).start):
        text = "".join(line.rstrip() + "\n" for line in blank_gaps(position, separator, width))
        assert cells_or_none(text) == position.cells


def test_gaps_that_were_squeezed_out_are_not_guessed():
    assert cells_or_none(AT_ENDS.replace(" --", "")) is None


def test_a_row_that_is_given_twice_in_different_orders_is_not_chosen_between():
    lines = str(deal(1)).splitlines()
    with pytest.raises(GapsError, match="two-readings"):
        read_game("\n".join([*lines, " ".join(reversed(lines[1].split()))]))


@given(
    st.integers(1, 1000),
    st.integers(0, 51),
    st.from_regex(r"[1-9KQΛ][1-9CHZκο]{1,2}", fullmatch=True),
)
def test_only_a_missing_card_is_suggested(number, index, slip):
    start = deal(number)
    cells = list(start.cells)
    lost, cells[index] = cells[index], slip
    try:
        read_game(str(replace(start, cells=tuple(cells))))
    except LayoutError as error:
        assert {f.data["card"] for f in error.faults if f.code == "unknown-word-near"} <= {lost}


@given(st.integers(1, 1000), st.sets(st.integers(0, 51), min_size=1, max_size=3))
def test_mistyped_cards_keep_their_places(number, indexes):
    start = deal(number)
    slips = {index: f"Z{index}" for index in indexes if start.cells[index]}
    assume(slips)
    cells = tuple(slips.get(index, card) for index, card in enumerate(start.cells))
    reading, _ = layout_reading(str(replace(start, cells=cells)))
    assert reading.cells == tuple(None if index in slips else c for index, c in enumerate(cells))
