"""One protocol: the table checks it, and the server's document and the page's types follow it."""

from typing import Any, get_type_hints
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from starlette.testclient import TestClient

from gaps.app import MemoryStore
from gaps.core import GAMES, deal
from gaps.i18n import say
from gaps.server import Access, create_app
from gaps.service import protocol
from gaps.service._schema import Schemas
from tests.support.tables import Player
from tools.page_types import TYPES_FILE, page_types


def test_the_pages_types_are_those_of_the_protocol():
    assert TYPES_FILE.read_text("utf-8") == page_types(), "run python -m tools.page_types"


def test_any_has_no_schema_and_so_cannot_enter_the_protocol():
    with pytest.raises(KeyError):
        Schemas().schema(dict[str, Any])


@pytest.fixture(scope="module")
def published():
    """Validators from another library, for the bodies that the server's document describes."""
    app = create_app(Player(MemoryStore()).service, Access("127.0.0.1", 8413, "t"))
    document = TestClient(app, base_url="http://127.0.0.1:8413").get("/openapi.json?token=t").json()
    operation = document["paths"]["/api/service"]["post"]
    return [
        Draft202012Validator({**body["content"]["application/json"]["schema"], **document})
        for body in (operation["requestBody"], operation["responses"]["200"])
    ]


values = st.sampled_from(
    ["a", "", "1", "daily", "x" * 251, "a" * 32, 0, 1, -1, 1.5, 10**13, True, [], ["a"]]
)
values |= st.sampled_from([{}, {"theme": "dark"}, {"theme": 1}, {"by": "pick", "name": "easy"}])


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
    reply = Player(MemoryStore()).service.handle(request)
    assert (reply.get("error", {}).get("code") != "bad-request") == published[0].is_valid(request)
    published[1].validate(reply)
    assert "error" not in reply or say(reply["error"])


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({}, "do"),
        ({"do": ["play"]}, "do"),
        ({"do": "play"}, "game"),
        ({"do": "sync", "game": "a" * 32, "revision": True}, "revision"),
        ({"do": "open", "dael": "1"}, "dael"),
        ({"do": "settings", "changes": {"theme": "pink"}}, "changes.theme"),
    ],
)
def test_a_bad_request_names_its_field(player, request_, field):
    assert player.service.handle(request_)["error"] == {"code": "bad-request", "word": field}


def test_a_pasted_link_is_that_game(player):
    text = f"Try this: https://example.org/gaps/?{urlencode({'deal': 5, 'rules': 'blue-moon'})}"
    assert player.must("check", text=text)["checked"]["rules"]["text"] == "blue-moon"
    player.start("text", text=text, rules="gaps")
    assert player.position == deal(5, GAMES["blue-moon"])


def test_a_saved_file_that_is_opened_in_the_wrong_place_names_the_right_one(player):
    player.deal(1)
    record, export = player.about_game("share")["record"], player.must("export")["export"]["text"]
    assert player.ask("import", text=record)["error"]["code"] == "one-game-file"
    assert player.ask("check", text=export)["error"]["code"] == "all-games-file"


@pytest.mark.parametrize(
    "backup", ["", "[]", "{}", '{"actions": ""}', '{"actions": "", "name": 1}']
)
def test_a_backup_that_is_none_is_refused(player, backup):
    assert "error" in player.ask("play", game="a" * 32, steps=[], backup=backup)
    assert player.exported() == {}
