import json
import pickle

import pytest

from gaps.core import GAMES
from gaps.formats import read_game, write_layout
from gaps.formats._pysol import pysol_game

SAME_AS_CLEAN = [
    "lower-case.txt",
    "symbols.txt",
    "spreadsheet.csv",
    "greek-capitals.txt",
    "notepad-utf16.txt",
    "with-aces.txt",
    "solvitaire.json",
    "printed/padded-ranks.txt",
    "printed/lettered-gaps.txt",
    "printed/upright.txt",
    "printed/file-names.txt",
]
REFUSED = {
    "aces/aces-move.txt": ["aces are cards that move"],
    "short-row.txt": ["Row 2 has 12 cells", "Missing: 9S"],
    "unknown-card.txt": ["“9X” at row 3, column 3 is no card", "Missing: 9D"],
    "example-greek-as-typed.txt": [
        "7κα stands more than once: at row 2, column 3 and row 3, column 1",
        "8κα stands more than once: at row 2, column 4 and row 3, column 2",
        "Missing: 10μπ, Qμπ",
    ],
}


@pytest.mark.shared
@pytest.mark.parametrize("name", SAME_AS_CLEAN)
def test_typed_layouts_equal_the_clean_one(gaps, shared, name):
    clean = (shared / "layouts/clean.txt").read_text()
    assert gaps("show", shared / "layouts" / name) == (0, clean, "")


@pytest.mark.shared
def test_every_typed_form_equals_the_clean_one(gaps, shared):
    clean = (shared / "layouts/clean.txt").read_text()
    shown = {path.name: gaps("show", path) for path in (shared / "layouts/typed").iterdir()}
    assert len(shown) >= 11
    assert {name: each for name, each in shown.items() if each != (0, clean, "")} == {}


@pytest.mark.shared
@pytest.mark.parametrize("name", REFUSED)
def test_faulty_layouts_are_refused(gaps, shared, name):
    status, out, err = gaps("show", shared / "layouts" / name)
    assert (status, out) == (2, "")
    assert [words for words in REFUSED[name] if words not in err] == []


@pytest.mark.shared
@pytest.mark.parametrize("name", ["rows.txt", "one-line.txt"])
@pytest.mark.parametrize("game", GAMES)
def test_a_phone_apps_board_keeps_its_suits(gaps, shared, name, game):
    outcome = gaps("show", shared / "layouts/aces" / name, "--game", game, "--json")
    (shown,) = outcome.lines
    assert (shown["suits"], shown["layout"][0]) == ("HCSD", [None, "5C", "6D", None, "5H", "2C"])
    assert "♥ ♣ ♠ ♦, and its cards go up to 6" in outcome.err


@pytest.mark.shared
def test_the_other_printed_forms(shared):
    at_ends, in_a_chat = (
        read_game((shared / f"layouts/printed/{name}.txt").read_bytes())
        for name in ("gaps-at-row-ends", "record-in-a-chat")
    )
    assert at_ends.position.runs == (4, 3, 4, 4)
    assert (in_a_chat.start.rules, in_a_chat.cursor) == (GAMES["montana"], 1)


@pytest.mark.parametrize("protocol", range(1, 6))
def test_a_save_of_pysolfc_is_named(gaps, protocol):
    save = b"".join(pickle.dumps(each, protocol) for each in ("PySolFC", "3.2.0", (3, 2, 0), 53))
    status, _, err = gaps("show", "-", stdin=save)
    assert (status, "saved by PySolFC. Give its game number" in err) == (2, True)


@pytest.mark.parametrize("typed", ["# 1234", "#1234", "№ 1 234", " 1,234 "])
def test_a_number_may_be_typed_as_it_is_shown(gaps, typed):
    assert gaps("show", "--pysol", typed) == gaps("show", "--pysol", 1234)


@pytest.mark.shared
def test_the_worked_example(shared):
    game = read_game((shared / "layouts/example-greek.txt").read_bytes())
    assert (game.position.status, game.position.runs) == ("stuck", (5, 2, 0, 6))
    game.play("redeal")
    rows = [row.split("(κενο)") for row in write_layout(game.position, "greek").splitlines()]
    assert [(kept.strip(), len(rest.split())) for kept, rest in rows] == [
        ("2κα 3κα 4κα 5κα 6κα", 7),
        ("2σπ 3σπ", 10),
        ("", 12),
        ("2μπ 3μπ 4μπ 5μπ 6μπ 7μπ", 6),
    ]


@pytest.mark.shared
def test_pysol_numbers_deal_what_pysolfc_deals(gaps, shared):
    deals = [
        json.loads(line) for line in (shared / "corpus/pysol-deals.jsonl").read_text().splitlines()
    ]
    assert len(deals) == 63
    for theirs in deals:
        (ours,) = gaps(
            "show", "--pysol", theirs["number"], "--game", theirs["game"], "--json"
        ).lines
        assert (ours["layout"], ours["suits"]) == (theirs["layout"], theirs.get("suits"))


def test_a_game_that_pysolfc_lacks_takes_montanas_layout():
    # PySolFC's game 1 is the first FreeCell deal, which begins so.
    assert str(pysol_game(1, GAMES["gaps"]).start).startswith("JD 2D 9H JC 5D 7H 7C 5H")
    for number in (31999, 32000, 10**20):
        ours, montana = (pysol_game(number, GAMES[name]) for name in ("addiction", "montana"))
        assert (ours.start.cells, ours.seed) == (montana.start.cells, number)
