"""What phones do unlike a computer. Each stand-in follows the source that its comment names."""

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from gaps.core import Rules
from tests.browser.in_the_app import before_worker, stored_player, wait_until_saved
from tests.browser.visitor import PHONE, names
from tests.support.positions import greedy_game

GAME = greedy_game(1, Rules())
in_the_app = pytest.mark.parametrize("where", ["app"])

# WebKit pull 60094: the dead connection is the page's, so all its workers have it until a reload.
KILL_STORAGE = """IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
}"""
INHERIT_IN_PAGE = """Worker = class extends Worker {
    constructor(url, options) { super(url, {...options, name: window.isDead ? "dead" : ""}) }
}"""
KILL_IN_MID_WRITE = f"""IDBTransaction.prototype.commit = function () {{
    {KILL_STORAGE};
    this.abort();
}}"""


@pytest.fixture
def loads():
    return []


@pytest.fixture
def iphone(visit, static_host, loads):
    before_worker(static_host, f"if (self.name === 'dead') {{ {KILL_STORAGE} }}")
    table = visit(service_workers="block")
    table.page.add_init_script(INHERIT_IN_PAGE)
    table.open(deal=1).page.on("load", loads.append)
    return table


def lose_storage(table, how=KILL_STORAGE):
    table.page.evaluate("window.isDead = true")
    table.page.workers[0].evaluate(f"() => {{ {how} }}")


def notices(table):
    return table.page.locator("#notices")


@in_the_app
@pytest.mark.parametrize("how", [KILL_STORAGE, KILL_IN_MID_WRITE], ids=["at rest", "in mid-write"])
def test_lost_storage_comes_back_by_one_reload_with_every_move(iphone, loads, how):
    with iphone.page.expect_event("load"):
        lose_storage(iphone, how)
        iphone.play(GAME.actions[0])
    iphone.settle().play(GAME.actions[1])
    stored = stored_player(wait_until_saved(iphone))
    stored.must("open")
    assert stored.game.actions == GAME.actions[:2]
    assert (notices(iphone).inner_text(), len(loads)) == ("", 1)


@in_the_app
@pytest.mark.long
def test_if_the_reload_does_not_help_it_says_so_and_plays_on(iphone, loads):
    iphone.page.add_init_script("window.isDead = true")
    with iphone.page.expect_event("load"):
        lose_storage(iphone)
        iphone.play(GAME.actions[0])
    expect(notices(iphone)).to_contain_text("lost touch")
    iphone.settle().play(*GAME.actions[1:3])
    assert (iphone.settle().cells, len(loads)) == (names(GAME.position_at(3)), 1)
    expect(notices(iphone).locator(".words")).to_have_count(1)


@in_the_app
@pytest.mark.long
def test_it_does_not_reload_while_a_move_is_in_memory_alone(iphone, loads):
    iphone.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    lose_storage(iphone)
    iphone.play(GAME.actions[0])
    expect(notices(iphone)).to_contain_text("lost touch")
    assert (iphone.settle().cells, loads) == (names(GAME.position_at(1)), [])


@in_the_app
@pytest.mark.long
def test_the_reload_waits_until_a_dialog_is_closed(iphone, loads):
    iphone.from_menu("settings")
    lose_storage(iphone)
    iphone.dialog.locator("[name=four_colours]").click()
    expect(notices(iphone)).to_contain_text("lost touch")
    assert loads == []
    with iphone.page.expect_event("load"):
        iphone.choose("close")
    assert stored_player(wait_until_saved(iphone)).must("settings")["settings"]["four_colours"]


def test_the_file_input_is_in_the_document_and_takes_the_same_file_twice(table, player, tmp_path):
    """WebKit may collect one that is not (immich pull 29660)."""
    player.deal(2)
    player.play(greedy_game(2, Rules()).actions[0])
    (file := tmp_path / "games.txt").write_text(player.must("export")["export"]["text"])
    table.open().from_menu("games")
    for _ in range(2):
        with table.page.expect_file_chooser() as chooser:
            table.choose("import")
        assert chooser.value.element.evaluate("input => input.isConnected && !input.value")
        with table.page.expect_request(lambda request: '"import"' in (request.post_data or "")):
            chooser.value.set_files(file)
        table.settle()


@pytest.mark.parametrize(
    ("phones", "size", "pixels"),
    [(17, "normal", 16), (23, "normal", 21.6), (23, "large", 25.5), (53, "largest", 32)],
)
def test_text_follows_an_iphones_size_and_the_players(visit, player, phones, size, pixels):
    def as_in_ios(route):
        style = route.fetch().text().replace("-apple-system-body", f"{phones}px serif")
        route.fulfill(body=style.replace("-webkit-touch-callout", "float"), content_type="text/css")

    player.must("settings", changes={"size": size})
    phone = visit(PHONE)
    phone.page.route("**/themes.css", as_in_ios)
    shown = phone.open().page.evaluate("parseFloat(getComputedStyle(root).fontSize)")
    assert shown == pytest.approx(pixels, abs=0.1)


@pytest.mark.in_the_app_too
def test_a_chat_finds_a_preview_in_both_languages(table):
    head = BeautifulSoup(table.page.request.get(table.address).text(), "html.parser").head
    tags = {tag.get("name") or tag.get("property"): tag.get("content") for tag in head("meta")}
    assert tags["description"] == tags["og:description"]
    assert all("Πασιέντζα" in tags[name] for name in ("og:title", "description"))
    assert "solitaire" in tags["description"]
