"""Real cards: entering them, mending slips, redeals, following the coach and catching up."""

import pytest
from playwright.sync_api import expect

from gaps.core import Game, Rules, deal
from gaps.formats import read_game, write_layout, write_record
from gaps.solver import solve
from tests.browser.visitor import PHONE, names
from tests.support.positions import greedy_game

WORKED_EXAMPLE = """\
2κα 3κα 4κα 5κα 6κα 9κα 10κα Jκα Qκα Kκα (κενο) 8μπ 9μπ
2σπ 3σπ 7κα 8κα 2κο 3κο 6κο 5κο 4κο Kμπ (κενο) 7κο 8κο
10μπ Qμπ 4σπ 6σπ 5σπ 7σπ 9κο 10κο Jκο Qκο Kκο (κενο) Jμπ
2μπ 3μπ 4μπ 5μπ 6μπ 7μπ 8σπ 9σπ 10σπ Jσπ Qσπ Kσπ (κενο)"""

LISTEN = """window.taps = 0; window.spoken = []; window.wakes = 0;
addEventListener("pointerdown", () => taps++, {capture: true});
SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.assign(speechSynthesis, {
    getVoices: () => [{lang: "el-GR"}], speak: ({text}) => spoken.push(text)});
navigator.wakeLock.request = async () => void wakes++;"""


def winnable_redeal(start):
    for seed in range(1, 99):
        game = Game(start, seed)
        game.play("redeal")
        if solve(game.position).verdict == "won":
            return game.position
    raise AssertionError("no such shuffle")


@pytest.mark.long
def test_the_worked_example_in_greek_by_taps_alone(visit, serve, coached):
    start = read_game(WORKED_EXAMPLE).start
    coached.must("settings", changes={"speak": True})
    phone = visit({**PHONE, "viewport": {"width": 360, "height": 640}}, serve(coached), locale="el")
    phone.page.add_init_script(LISTEN)
    phone.open().new_game("cards").enter(start.cells[:-1])
    assert phone.dialog.locator(".sheet").evaluate("sheet => sheet.scrollTop") == 0
    phone.choose("done").offer("redeal").wait_for()
    assert phone.cells == names(start)
    assert phone.page.evaluate("taps") <= 55

    phone.offer("redeal").tap()
    expect(phone.dialog).to_contain_text(f"μαζέψτε τα άλλα {48 - start.home}")
    dealt = winnable_redeal(start)
    rows = zip(dealt.rows, start.runs, strict=True)
    phone.choose("enter").enter([card for row, run in rows for card in row[run + 1 :]][:-1])
    phone.choose("done").expect_figure("round", 2)
    assert phone.cells == names(dealt)

    phone.offer("watch").tap()
    while phone.page.locator(".board:not([data-status=won])").count():
        phone.offer("done").tap()
    phone.expect_dialog("ending")
    assert phone.page.evaluate("spoken[0]").startswith("Βάλτε")
    assert phone.page.evaluate("wakes") == 1
    coached.must("open")
    assert (coached.status, coached.game.start, coached.position.round) == ("won", start, 2)


def test_slips_are_mended_in_a_whole_deck_and_the_draft_outlasts_a_reload(table, player):
    player.must("settings", changes={"rules": "gaps ranks=5"})
    cells = deal(1).cells
    a, b, skipped, d, *rest, last = cells
    assert None not in (a, b, skipped, last)
    table.open().new_game("cards").enter([b, a, last, d])
    drafted = table.reload().new_game("cards").dialog.locator(".draft button")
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
