"""Real cards: entering them, mending slips, redeals, following the coach and catching up."""

import pytest
from playwright.sync_api import expect

from gaps.core import Game, Rules, deal, parse_action
from gaps.formats import read_game, write_layout, write_record
from tests.browser.visitor import PHONE, names
from tests.support.positions import WORKED_EXAMPLE, greedy_game

# The system takes each lock back at once.
WAKE_LOCK = """window.wakes = 0;
navigator.wakeLock.request = async () => (wakes++, {released: true, release() {}});"""


def test_the_worked_example_by_taps_alone_with_a_redeal(visit, player):
    start = read_game(WORKED_EXAMPLE).start
    phone = visit({**PHONE, "viewport": {"width": 360, "height": 640}}, locale="el")
    phone.open().new_game("cards", "enter").enter(start.cells[:-1])
    assert phone.dialog.locator(".sheet").evaluate("sheet => sheet.scrollTop") == 0
    phone.choose("done").offer("redeal").tap()
    expect(phone.dialog).to_contain_text(f"μαζέψτε τα άλλα {48 - start.home}")
    game = Game(start, seed=1)
    game.play("redeal")
    rows = zip(game.position.rows, start.runs, strict=True)
    phone.choose("enter").enter([card for row, run in rows for card in row[run + 1 :]][:-1])
    phone.choose("done").expect_figure("round", 2)
    assert phone.cells == names(game.position)


def test_cards_are_typed_and_announced_for_the_chosen_size(table, player):
    player.must("settings", changes={"rules": "gaps ranks=4"})
    start = deal(1, Rules(ranks=4))
    table.open().new_game("cards", "enter").dialog.locator(".keypad").wait_for()
    table.enter(start.cells[:1])
    expect(table.dialog.locator(".unseen")).to_contain_text("row 1, place 1")
    table.page.keyboard.type("".join(str(card or "-").lower() for card in start.cells[1:]))
    expect(table.choose("done").dialog).to_have_count(0)
    assert table.cells == names(start)


def test_two_quick_taps_on_gap_both_count(visit):
    phone = visit(PHONE, hurries=True).open(deal=1)
    phone.keys("n")
    for key in ("cards", "enter"):
        phone.dialog.locator(f"[data-key={key}]").press("Enter")
    phone.enter([None, None])
    expect(phone.dialog.locator(".draft .gap")).to_have_count(2)


def test_the_size_and_the_suits_of_a_draft_are_kept_and_in_sight(table, player):
    player.must("settings", changes={"rules": "blue-moon"})
    table.open().new_game("cards", "enter", "shape")
    table.dialog.locator("[name=ranks]").select_option("6")
    table.dialog.locator("[name=suits]").select_option("SHDC")
    table.choose("done").enter(["5H"])
    table.reload().new_game("cards", "enter")
    expect(table.dialog.locator(".draft button")).to_have_count(24)
    aces = table.dialog.locator(".draft .ace .face")
    expect(aces).to_have_class([f"face suit-{suit}" for suit in "SHDC"])


def test_a_skipped_card_is_in_sight_when_its_cell_is_tapped(visit):
    phone = visit({**PHONE, "viewport": {"width": 360, "height": 640}}, locale="el").open()
    cells = [card for card in deal(1).cells if str(card) not in ("3D", "KD")]
    phone.new_game("cards", "enter").enter(cells)
    phone.dialog.locator(".draft button").nth(25).tap()
    key = phone.dialog.locator("[data-enters='3D']").bounding_box()
    assert key["y"] + key["height"] <= phone.dialog.locator("footer").bounding_box()["y"]


def test_a_correction_can_be_cancelled(table, player):
    player.start("cards", text=str(deal(1)))
    table.open().offer("catch_up").click()
    cells = table.dialog.locator(".draft button")
    first = cells.first.get_attribute("aria-label")
    cells.nth(0).click()
    cells.nth(1).click()
    expect(cells.first).not_to_have_attribute("aria-label", first)
    table.choose("close").offer("catch_up").click()
    expect(cells.first).to_have_attribute("aria-label", first)


def test_following_counts_the_aces_says_that_a_voice_is_lacking_and_keeps_the_screen_on(
    table, player
):
    player.must("settings", changes={"speak": True})
    start = deal(1, Rules.parse("blue-moon"))
    player.start("cards", text=write_layout(start), rules="blue-moon")
    table.page.add_init_script(WAKE_LOCK)
    table.open().offer("watch").click()
    expect(table.offer("done")).to_be_visible()
    row, column = parse_action(player.advice("watch", waited=9)["action"]).cell
    expect(table.banner).to_contain_text(f"To row {row}, place {column + 1}")
    expect(table.banner).to_contain_text("no voice")
    assert table.page.evaluate("wakes") == 2


def test_slips_are_mended_in_a_whole_deck_and_the_draft_outlasts_a_reload(table):
    cells = deal(1).cells
    a, b, skipped, d, *rest, last = cells
    assert None not in (a, b, skipped, last)
    table.open().new_game("cards", "enter").enter([b, a, last, d])
    drafted = table.reload().new_game("cards", "enter").dialog.locator(".draft button")
    drafted.nth(2).click()
    table.choose("take-out")
    drafted.nth(2).click()
    table.enter([skipped])
    drafted.nth(0).click()
    drafted.nth(1).click()
    table.enter(rest)
    expect(table.choose("done").dialog).to_have_count(0)
    assert table.cells == [str(card or "") for card in cells]


def test_a_word_that_is_no_card_keeps_its_cell(table):
    words = str(deal(1)).replace("7H", "7Y").replace("JD", "zz")
    table.open().paste(words)
    expect(table.dialog.locator(".fault")).to_contain_text("zz")
    table.choose("fill").enter(["JD"])
    expect(table.choose("done").dialog).to_have_count(0)
    assert table.cells == names(deal(1))


def test_cells_in_doubt_are_marked_and_the_text_can_be_mended(table):
    start = deal(1)
    words = str(start).split(" ")
    table.open().paste(" ".join([*words[:3], words[0], *words[3:]]))
    expect(table.dialog.locator(".fault")).to_contain_text("Row 1 has 14 cells")
    expect(table.dialog.locator(".doubt")).to_have_count(3)
    table.choose("fill").choose("paste")
    table.dialog.locator("textarea").fill(str(start))
    expect(table.choose("read").dialog).to_have_count(0)
    assert table.cells == names(start)


@pytest.mark.parametrize("slip", ["5H", "5Y"])
def test_a_board_with_aces_keeps_its_size_its_suits_and_the_chosen_rules(table, player, slip):
    player.must("settings", changes={"rules": "addiction"})
    start = deal(1, Rules.parse("addiction aces ranks=6"))
    table.open().paste(write_layout(start).replace("5H", slip))
    if slip != "5H":
        table.choose("fill").choose("done")
    expect(table.dialog).to_have_count(0)
    player.must("open")
    assert player.game.start == start


def test_a_record_is_pasted_and_a_greek_windows_file_is_opened(table):
    game = greedy_game(1).until(9)
    table.open().paste(write_record(game)).expect_figure("moves", 9)
    with table.page.expect_file_chooser() as chooser:
        table.new_game("cards", "paste", "file")
    contents = WORKED_EXAMPLE.encode("cp1253")
    chooser.value.set_files({"name": "cards.txt", "mimeType": "text/plain", "buffer": contents})
    table.offer("redeal").click()
    table.choose("shuffle").expect_figure("round", 2)
    expect(table.banner).to_contain_text("Lay your real cards out")


def test_catching_up_finds_the_moves_that_were_played_without_the_phone(table, player):
    game = greedy_game(1).until(2)
    player.start("cards", text=str(game.start))
    table.open().offer("catch_up").click()
    for at, move in enumerate(game.actions):
        now = game.position_at(at)
        for cell in (now.cell_of(move.card), move.cell):
            table.dialog.locator(".draft button").nth(now.index_of(cell)).click()
    table.choose("done").expect_figure("moves", 2)
    assert table.cells == names(game.position)
