"""Nothing that a text says about the table is dropped in silence."""

from dataclasses import replace
from random import Random

import pytest

from gaps.core import GAMES, Card, GapsError, LayoutError, Rules, deal, deck
from gaps.formats import overrides, read_game, write_layout
from tests.formats.test_decoration import SPELLINGS

BOARD = deal(3, Rules(aces=True, ranks=6))
SEPARATORS = [",", ", ", ";", "\t", " ", " | "]
GAPS = ["", "", "", "--", "?", "None"]


def random_board(chance):
    """With any gaps, as in the middle of a game. Returns its rows without aces, and its suits."""
    ranks = chance.choice([4, 5, 6, 6, 7, 10, 13])
    cells = [card if card.rank > 1 else None for card in deck(ranks)]
    chance.shuffle(cells)
    rows = [cells[at : at + ranks] for at in range(0, len(cells), ranks)]
    return rows, "".join(chance.sample("CDHS", 4))


def with_aces(rows, suits):
    return [[Card(1, suit), *row] for suit, row in zip(suits, rows, strict=True)]


def in_any_form(rows, chance, gaps=GAPS, separators=SEPARATORS):
    spell, gap, separator = map(chance.choice, (SPELLINGS[:6], gaps, separators))
    width = chance.choice([0, 0, 4])
    lines = [separator.join((spell(c) if c else gap).ljust(width) for c in row) for row in rows]
    match chance.choice(["one line", "one line", "rows", "labels"]):
        case "one line":
            return separator.join(lines) + "\n"
        case "rows":
            return "".join(line.rstrip(" ") + "\n" for line in lines)
    return "".join(f"Row {number}: {line}\n" for number, line in enumerate(lines, 1))


def read(text, rules=None):
    try:
        start = read_game(text, rules).start
    except GapsError:
        return None
    return [list(row) for row in start.rows], start.suits


def test_a_board_with_aces_is_read_rightly_or_not_at_all():
    chance, right = Random(1), 0
    for _ in range(1000):
        board = random_board(chance)
        text = in_any_form(with_aces(*board), chance)
        found = read(text, chance.choice([None, *GAMES.values()]))
        assert found in (board, None), text
        right += found == board
    assert right > 850


def test_a_board_that_lacks_a_cell_is_never_another_layout():
    chance = Random(2)
    for _ in range(1000):
        board = random_board(chance)
        rows = with_aces(*board)
        row = chance.choice(rows)
        del row[chance.randrange(len(row))]
        # Spaces at the end of a line could be any number of blanks.
        text = in_any_form(rows, chance, separators=[",", ", ", ";", " | "])
        assert read(text) in (board, None), text


def test_a_board_on_which_aces_move_is_refused():
    chance = Random(3)
    for _ in range(500):
        ranks = chance.choice([6, 9, 13])
        cells = [*deck(ranks), None, None, None, None]
        chance.shuffle(cells)
        rows = [cells[at : at + ranks + 1] for at in range(0, len(cells), ranks + 1)]
        # A blank between spaces is no more than a stray space.
        text = in_any_form(rows, chance, separators=[",", ", ", ";", "\t", " | "])
        assert read(text) is None, text


def test_aces_may_still_be_the_gaps():
    chance = Random(4)
    for _ in range(300):
        rows, suits = random_board(chance)
        aces = (Card(1, suit) for suit in suits)
        text = in_any_form([[card or next(aces) for card in row] for row in rows], chance)
        assert read(text) == (rows, None) or not any(row[0] for row in rows), text


@pytest.mark.parametrize("name", GAMES)
def test_the_chosen_rules_stay_and_a_note_says_what_the_board_gave(name):
    chosen, text = GAMES[name], write_layout(BOARD)
    game = read_game(text, chosen)
    assert (game.start.cells, game.start.suits) == (BOARD.cells, BOARD.suits)
    kept = replace(game.start.rules, ranks=chosen.ranks, aces=chosen.aces, suits=chosen.suits)
    assert kept == chosen
    assert [note.code for note in overrides(text, game)] == ["suits-from-aces"]


@pytest.mark.parametrize(
    "text",
    [
        write_layout(BOARD).replace(" |", ":"),
        write_layout(BOARD).replace("A", "").replace(" |", ":"),
        "gaps-record 1\nrules: gaps\nlayout:\n" + write_layout(BOARD),
        "\n".join(
            " ".join(str(card or "--") for card in column)
            for column in zip(*with_aces(BOARD.rows, BOARD.suits), strict=True)
        ),
    ],
)
def test_other_ways_to_give_the_rows_their_suits(text):
    assert read_game(text).start == BOARD


@pytest.mark.parametrize(
    "text",
    [
        "AH,3H,3D,2S,4S,AS,4H,2D,,AD,4D,2C,3S,2H,AC,4C,3C,,",
        "AC|4C|3S|4D|4S\nAH|2S|2D|3D|4H\nAS||||\nAD|2C|3C|2H|3H",
        "AC 4C 3S 4D\nAH 2S 2D 3D\nAS 4S 4H 2C\nAD 3C 2H 3H",
    ],
)
def test_aces_before_the_rows_never_pass_for_the_gaps(text):
    found = read(text)
    assert found is None or found[1] == "CHSD"


def test_a_mistyped_ace_is_named():
    ace = Card(1, BOARD.suits[2])
    with pytest.raises(LayoutError) as refusal:
        read_game(write_layout(BOARD).replace(str(ace), "ZZ").replace("--", "").replace(" ", ","))
    assert [fault.data["cards"] for fault in refusal.value.faults] == [[ace]]


def test_aces_in_another_place_are_not_passed_over():
    with pytest.raises(GapsError, match="aces-astray"):
        read_game(f"AH AC AS AD\n{deal(1)}")


@pytest.mark.parametrize("form", ["{}.png", "cards/{}.svg", "card_{}"])
def test_what_all_cells_share_is_passed_over(form):
    names = [form.format(card or "back") for card in deal(1).cells]
    assert read_game(repr(names)).start == deal(1)


@pytest.mark.parametrize("separator", [" ", ","])
@pytest.mark.parametrize("start", [deal(1), BOARD])
def test_a_card_that_one_line_lacks_is_named(separator, start):
    words = write_layout(start).replace("|", "").split()
    for card in filter(None, start.cells):
        text = separator.join(word for word in words if word != str(card))
        with pytest.raises(LayoutError) as refusal:
            read_game(text.replace("--", "") if separator == "," else text)
        assert [fault.data.get("cards") for fault in refusal.value.faults] == [None, [card]]
