"""One protocol: the table checks it, and the server's document and the page's types follow it."""

from typing import Any, get_type_hints
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from starlette.testclient import TestClient

from gaps.app import MemoryStore
from gaps.core import GAMES, Card, Game, deal
from gaps.i18n import say
from gaps.server import Access, create_app
from gaps.table import protocol
from gaps.table._shapes import Shapes
from tests.support.positions import ALL_RULES, position, wander
from tests.support.tables import Player
from tools.page_types import TYPES_FILE, page_types


def test_the_pages_types_are_those_of_the_protocol():
    assert TYPES_FILE.read_text("utf-8") == page_types(), "run python -m tools.page_types"


def test_any_has_no_schema_and_so_cannot_enter_the_protocol():
    with pytest.raises(KeyError):
        Shapes().schema(dict[str, Any])


@pytest.fixture(scope="module")
def published():
    """Validators from another library, for the bodies that the server's document describes."""
    app = create_app(Player(MemoryStore()).table, Access("127.0.0.1", 8413, "t"))
    document = TestClient(app, base_url="http://127.0.0.1:8413").get("/openapi.json?token=t").json()
    operation = document["paths"]["/api/table"]["post"]
    return [
        Draft202012Validator({**body["content"]["application/json"]["schema"], **document})
        for body in (operation["requestBody"], operation["responses"]["200"])
    ]


values = st.sampled_from(["a", "", "1", "daily", "x" * 201, 0, 1, -1, 1.5, 10**13, True, [], ["a"]])
values |= st.sampled_from([{}, {"theme": "dark"}, {"theme": 1}, {"colour": "red"}])


@st.composite
def requests(draw):
    name = draw(st.sampled_from(list(protocol._REQUESTS)))
    fields = [*get_type_hints(protocol._REQUESTS[name]).keys() - {"do"}, "unheard-of"]
    return {
        "do": name,
        **draw(st.dictionaries(st.sampled_from(sorted(fields)), values, max_size=3)),
    }


@settings(max_examples=300)
@given(requests())
def test_the_table_accepts_what_the_document_allows_and_answers_as_it_says(published, request):
    reply = Player(MemoryStore()).table.handle(request)
    assert (reply.get("error", {}).get("code") != "bad-request") == published[0].is_valid(request)
    if "view" in reply:
        del reply["view"]["nodes"][1:]
    published[1].validate(reply)
    assert "error" not in reply or say(reply["error"])


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({}, "do"),
        ({"do": ["play"]}, "do"),
        ({"do": "play"}, "game"),
        ({"do": "undo", "game": "a", "revision": True}, "revision"),
        ({"do": "new", "dael": "1"}, "dael"),
        ({"do": "settings", "changes": {"theme": "pink"}}, "changes.theme"),
    ],
)
def test_a_bad_request_names_its_field(player, request_, field):
    assert player.table.handle(request_)["error"] == {"code": "bad-request", "word": field}


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_picks_reach_every_legal_move_and_one_click_never_breaks_a_run(rules):
    player = Player(MemoryStore())
    player.must("new", deal="4", rules=str(rules))
    for before, action in wander(Game.from_deal(4, rules), 4, 25):
        node = player.view["nodes"][0]
        for cells in (set(node["gaps"]), node["picks"].keys() - node["gaps"].keys()):
            reached = [each for cell in cells for each in node["picks"][cell]["choices"].values()]
            assert sorted(reached) == sorted(map(str, before.moves))
        breaks_a_run = {move["action"] for move in node["moves"] if move["leaves_run"]}
        for pick in node["picks"].values():
            assert bool(pick["action"]) != bool(pick["words"] and say(pick["words"]))
            assert pick["action"] not in breaks_a_run
        player.play(action)


def test_the_aids_name_neighbours_places_and_the_next_gap(player):
    cells = player.must("new", deal="1")["view"]["cells"]
    aid = player.view["aids"][str(cells.index("JH"))]
    assert (cells[aid["before"]], cells[aid["after"]], aid["targets"]) == ("10H", "QH", [6])
    assert (aid["next_gap"]["code"], aid["next_cards"]) == ("next-gap-dead", [])
    left = cells[cells.index("3S") - 1]
    (wanted,) = player.view["aids"][str(cells.index("3S"))]["next_cards"]
    assert Card.parse(wanted) == (Card.parse(left).rank + 1, left[-1])


def test_a_hop_that_the_rules_forbid_says_so(player):
    player.begin(position("2C 3C 4C --\n-- 3H 4H 2D\n2S 3S 4S --\n3D 4D 2H --", GAMES["aisleriot"]))
    assert player.view["nodes"][0]["drops"]["2C>4"] == {"code": "no-hops"}


def test_a_pasted_link_is_that_game(player):
    text = f"Try this: https://example.org/gaps/?{urlencode({'deal': 5, 'rules': 'blue-moon'})}"
    assert player.must("check", text=text)["rules"]["text"] == "blue-moon"
    view = player.must("new", text=text, rules="gaps")["view"]
    assert (view["seed"], view["suits"]) == ("5", deal(5, GAMES["blue-moon"]).suits)


def test_a_saved_file_that_is_opened_in_the_wrong_place_names_the_right_one(player):
    game = player.must("new", deal="1")["view"]["game"]
    record, export = player.must("record", game=game)["record"], player.must("export")["export"]
    assert player.ask("import", text=record)["error"]["code"] == "one-game-file"
    assert player.ask("check", text=export)["error"]["code"] == "all-games-file"
