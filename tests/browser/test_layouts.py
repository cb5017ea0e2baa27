from playwright.sync_api import expect

from gaps.core import Rules, deal
from gaps.formats import read_game, write_layout
from gaps.formats._pysol import pysol_game
from tests.browser.visitor import names
from tests.support.positions import greedy_game

MARKUP = "<img/src=x/onerror=alert(1)>"


def test_mistakes_are_marked_in_place_and_then_the_layout_plays(table):
    table.open().from_menu("layout")
    text = table.dialog.locator("textarea")
    text.fill(str(deal(1)).replace("7H", "8H"))
    expect(table.dialog.locator(".wrong")).to_have_count(2)
    expect(table.dialog.locator(".error")).to_contain_text("Missing: 7H")
    text.fill(str(deal(1)))
    expect(table.dialog).to_contain_text("ready to play")
    table.press("Play")
    expect(table.dialog).to_have_count(0)
    assert table.cells == names(deal(1))


def test_a_layout_can_be_set_up_by_picking_cards(table):
    start = deal(3, Rules(ranks=4))
    table.open_position(deal(1, start.rules)).from_menu("layout")
    for card in start.cells:
        table.dialog.locator(f"[data-key='{card or 'gap'}']").click()
    table.press("Play")
    expect(table.dialog).to_have_count(0)
    assert table.cells == names(start)


def test_a_greek_windows_file_opens(table):
    table.open().from_menu("layout")
    saved = write_layout(deal(2), "greek").replace("\n", "\r\n").encode("cp1253")
    file = {"name": "φύλλα.txt", "mimeType": "text/plain", "buffer": saved}
    table.dialog.locator("[type=file]").set_input_files(file)
    expect(table.dialog).to_contain_text("ready to play")
    table.press("Play")
    expect(table.dialog).to_have_count(0)
    assert table.cells == names(deal(2))


def test_a_record_goes_out_and_comes_back(table):
    game = greedy_game(1)
    game.seek(game.actions.index("redeal") + 2)
    table.open_game(game).from_menu("share")
    with table.page.expect_download() as download:
        table.press("Save as a file")
    assert read_game(download.value.path().read_bytes()).actions == game.actions
    table.open(deal=2).from_menu("layout")
    table.dialog.locator("[type=file]").set_input_files(download.value.path())
    expect(table.dialog).to_contain_text("ready to play")
    table.press("Play")
    table.expect_figure("round", 2)
    assert table.cells == names(game.position)


def test_a_pysol_number_deals_pysols_layout(table):
    table.open().tool("new").click()
    table.dialog.locator("summary").click()
    table.dialog.locator("[name=game]").select_option("blue-moon")
    table.dialog.locator("[name=pysol]").fill("32000")
    table.press("Start")
    expect(table.dialog).to_have_count(0)
    assert table.cells == names(pysol_game(32000, Rules.parse("blue-moon")).start)


def test_text_from_a_layout_or_a_link_stays_text(table):
    table.open(rules=MARKUP)
    expect(table.dialog).to_contain_text("<img/src")
    table.keys("Escape")
    table.from_menu("layout")
    table.dialog.locator("textarea").fill(str(deal(1)).replace("7H", MARKUP))
    expect(table.dialog.locator(".error")).to_contain_text("<img/src")
    expect(table.page.locator("img")).to_have_count(0)
