"""The token lets its owner in, and reaches nobody else."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from gaps.core import Game, deal
from gaps.server import Access
from tests.browser.visitor import names

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""


@pytest.fixture
def neighbour():
    """A server on another port. Gives its address, and all that it has received."""
    received = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            received.append(f"{self.requestline}\n{self.headers}")
            self.send_response(200)
            self.send_header("content-type", "text/html")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Recorder) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/", received
        server.shutdown()


def test_a_whole_visit_leaves_no_cookie_and_tells_another_port_nothing(table, neighbour):
    (bare, _, token), (elsewhere, received) = table.address.partition("?token="), neighbour
    page, game = table.page, Game.from_deal(7)
    old = [{"name": "gaps-token-8413", "httpOnly": True}, {"name": "gaps-unsent-x"}]
    page.context.add_cookies([{**each, "value": "old", "url": bare} for each in old])
    table.open(deal=7).play(game.start.moves[0])
    table.from_menu("settings")
    table.keys("Escape", "Escape")
    # A step that cannot be sent stays in the journal.
    page.route("**/api/service", lambda route: route.abort())
    table.keys("u")
    table.expect_figure("moves", 0)
    assert (page.url, page.context.cookies()) == (bare, [])

    page.evaluate("address => { location.href = address }", elsewhere)
    page.wait_for_url(elsewhere)
    readable = page.evaluate("""JSON.stringify([
        {...localStorage}, {...sessionStorage}, document.cookie, document.referrer, name,
        history.state])""")
    everything = "".join(received) + readable
    assert received
    assert [word for word in (token, "gaps-", "Cookie") if word in everything] == []


def test_a_link_keeps_its_deal_and_any_bookmark_then_gets_in(table):
    bare = table.address.partition("?")[0]
    assert table.open(deal=7).cells == names(deal(7))
    table.play(move := deal(7).moves[0])
    table.settle()
    for bookmark in (f"{bare}?token=παλιό", bare, table.address):
        table.page.goto(bookmark)
        assert (table.settle().cells, table.page.url) == (names(deal(7).play(move)), bare)


def test_the_ticket_lets_in_one_browser_for_good(visit, serve, player, monkeypatch):
    monkeypatch.setattr("tests.browser.conftest.Access", lambda *at: Access(*at, ticket="once"))
    address = serve(player).partition("?")[0] + "?token=once"
    assert len(visit(address=address).open().reload().cells) == 52
    (late := visit(address=address).page).goto(address)
    expect(late.get_by_role("alert")).to_contain_text("open the full address")


def test_with_storage_blocked_it_plays_and_outlives_a_reload(table):
    table.page.add_init_script(BLOCK_STORAGE)
    table.open(deal=7).from_menu("settings")
    before = table.cells
    assert (table.reload().cells, "token" in table.page.url) == (before, False)


def test_without_the_token_it_says_what_to_do_in_both_languages(table):
    table.page.goto(table.address.partition("?")[0])
    expect(notice := table.page.get_by_role("alert")).to_contain_text("open the full address")
    expect(notice).to_contain_text("ανοίξτε ολόκληρη τη διεύθυνση")
    # This page gets in by itself once another tab has.
    table.page.context.new_page().goto(table.address)
    expect(table.settle().page.locator("#refusal")).to_be_empty()
