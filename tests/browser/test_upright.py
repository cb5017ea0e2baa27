"""The table on an upright phone, where its rows stand as columns."""

import pytest
from playwright.sync_api import expect

from gaps.core import GAMES, Rules, deal
from gaps.solver import solve
from tests.browser.screens import resize
from tests.browser.visitor import PHONE, names
from tests.support.positions import STUCK, greedy_game, position

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}


def is_turned(table):
    first, second = (table.cell(1, column).bounding_box() for column in (1, 2))
    return first["x"] == second["x"]


def board_box(table):
    return table.page.locator("#table .felt").bounding_box()


@pytest.mark.parametrize(("height", "least"), [(640, 32), (740, 39)])
def test_the_visible_part_of_a_card_is_large(visit, height, least):
    phone = visit({**PHONE, "viewport": {"width": 360, "height": height}}, locale="el-GR")
    phone.open(pick="daily-2026-12-25", rules="addiction")
    paper = phone.page.locator("#table .card .paper").first.bounding_box()
    assert phone.cell(1, 1).bounding_box()["height"] >= least
    assert (paper["width"] >= 70, phone.cards_astray()) == (True, [])


def test_only_a_wide_table_on_an_upright_phone_is_turned(visit, player):
    phone = visit(SMALL_PHONE)
    assert is_turned(phone.open(deal=1))
    assert phone.cells == names(deal(1))
    assert not is_turned(phone.open(deal=1, rules=str(Rules(ranks=7))))
    player.start("cards", text=str(deal(1)))
    assert not is_turned(phone.open())
    resize(phone.open(deal=1), (820, 1180))
    assert not is_turned(phone)


def test_turning_the_phone_keeps_the_game_and_the_choice_in_hand(visit):
    start = deal(1, GAMES["red-moon"])
    phone = visit(SMALL_PHONE).open(deal=1, rules="gaps first-deal=column-one")
    phone.pick(phone.card("2H"))
    resize(phone, (640, 360))
    assert (is_turned(phone), phone.cells) == (False, names(start))
    phone.pick(phone.page.locator(".cell.choice").last)
    expect(phone.cell(4, 1)).to_have_attribute("data-card", "2H")


def test_arrow_keys_and_drags_go_the_way_that_they_look(visit):
    phone = visit({"viewport": SMALL_PHONE["viewport"]}).open(deal=1)
    phone.cell(1, 1).focus()
    phone.keys("ArrowDown", "ArrowDown", "ArrowRight")
    expect(phone.cell(2, 3)).to_be_focused()
    phone.drag(phone.card("JH"), phone.cell(1, 7))
    expect(phone.cell(1, 7)).to_have_attribute("data-card", "JH")


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 800)])
def test_no_message_moves_the_cards_and_a_hint_fits_with_its_button(visit, serve, coached, size):
    table = visit(SMALL_PHONE, serve(coached), locale="el-GR")
    coached.pick("easy-1")
    resize(table.open(), size)
    before = board_box(table)
    for _ in range(6):
        table.tool("hint").click()
        expect(table.offer("coach")).to_be_in_viewport(ratio=1)
        assert table.banner.evaluate("banner => banner.scrollHeight <= banner.clientHeight + 1")
        assert board_box(table) == before
        table.play(coached.advice("hint", waited=9)["action"])
        table.settle()
    table.page.route("**/api/*", lambda route: route.abort())
    table.keys("u")
    expect(table.page.locator("#notices")).not_to_be_empty()
    assert board_box(table) == before


def test_words_that_do_not_fit_open_in_a_sheet(visit, player):
    player.must("settings", changes={"size": "largest"})
    phone = visit(SMALL_PHONE, locale="el-GR").open(deal=1)
    before = board_box(phone)
    phone.keys("g")
    phone.offer("more").click()
    expect(phone.dialog).to_contain_text("σειρά 2, θέση 11")
    assert board_box(phone) == before


@pytest.mark.parametrize("answer", ["keep_rows", "a move"])
def test_a_player_with_games_is_told_once_and_can_keep_rows(visit, player, answer):
    phone = visit(SMALL_PHONE)
    player.must("settings", changes={"tell_of_columns": True})
    expect(phone.open(deal=1).banner).to_contain_text("now stand upright")
    if answer == "keep_rows":
        phone.offer(answer).click()
    else:
        phone.play("JH@1.7")
    expect(phone.settle().reload().banner).not_to_contain_text("upright")
    assert is_turned(phone) == (answer != "keep_rows")


def test_redo_comes_once_there_is_something_to_redo_and_the_other_buttons_stay_put(visit):
    phone = visit(SMALL_PHONE).open(deal=1)
    phone.play("JH@1.7")
    expect(phone.tool("redo")).to_be_hidden()
    others = [phone.tool(name) for name in ("new", "undo", "hint", "menu")]
    before = [button.bounding_box() for button in others]
    phone.tool("undo").click()
    expect(phone.tool("redo")).to_be_visible()
    assert [button.bounding_box() for button in others] == before


def test_a_gap_behind_a_king_looks_unlike_one_behind_a_gap_and_giving_up_marks_no_other(table):
    table.open_position(position(STUCK))
    expect(table.cell(2, 12)).to_contain_class("dead")
    expect(table.cell(2, 13)).to_contain_class("waiting-gap")
    table.open(deal=1).from_menu("again")
    table.choose("resign", "yes").expect_dialog("ending")
    expect(table.page.locator(".cell.dead")).to_have_count(0)


def test_the_first_lesson_explains_its_colours_keeps_the_win_and_ends(visit, player):
    phone = visit(SMALL_PHONE)
    player.must("settings", changes={"taught": False})
    phone.open()
    expect(phone.page.locator(".card.playable")).to_have_count(0)
    for words in ("blue card", "Yellow", "with a 2", "turn green", "striped", "Good luck"):
        expect(phone.banner).to_contain_text(words)
        player.must("open")
        solution = solve(player.position, nodes=10**7)
        assert solution.verdict == "won"
        lit = phone.page.locator(".cell.lit:not([data-card=''])")
        if lit.count():
            phone.pick(lit)
        else:
            phone.play(solution.moves[0])
        phone.settle().reload()
    expect(phone.banner).to_have_text("")


def test_the_lesson_can_be_had_again_at_the_end_of_a_round(table):
    table.open_position(position(STUCK)).from_menu("help")
    expect(table.choose("teach").banner).to_contain_text("A gap takes the next card")


def test_a_loss_gives_its_reason_and_the_ways_on_within_a_small_screen(visit, player):
    phone = visit(SMALL_PHONE, locale="el-GR")
    player.must("settings", changes={"size": "largest"})
    player.pick("daily", "addiction")
    *actions, last = greedy_game(player.game.seed, GAMES["addiction"]).actions
    player.play(*actions)
    phone.open().play(last)
    expect(phone.dialog).to_contain_text("Τελείωσαν οι κινήσεις")
    for command in ("retry", "play_on", "next"):
        expect(phone.dialog.locator(f"[data-command={command}]")).to_be_in_viewport(ratio=1)
    phone.dialog.locator("[data-command=retry]").click()
    phone.expect_figure("round", "1/4")


def test_a_dialog_closed_by_keyboard_returns_to_its_button(table):
    table.open(deal=1).tool("menu").focus()
    table.keys("Enter")
    table.dialog.locator("[data-key=settings]").focus()
    table.keys("Enter")
    table.expect_dialog("settings")
    table.keys("Escape")
    expect(table.dialog.locator("[data-key=settings]")).to_be_focused()
    table.keys("Escape")
    expect(table.tool("menu")).to_be_focused()
