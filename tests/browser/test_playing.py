from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from gaps.core import GAMES, Game, Rules, deal
from tests.browser.visitor import PHONE, marked, names
from tests.support.positions import STUCK, greedy_game, nearly_won, position

TWOS = "-- 3S 4S 2H\n-- 3H 4H 2D\n2C 3C 4C --\n3D 4D 2S --"


def test_a_whole_game_by_clicks_through_redeals_and_a_reload(animated, player):
    game = min(map(greedy_game, range(1, 13)), key=lambda each: each.cursor)
    after_redeal = game.actions.index("redeal") + 3
    animated.open().new_game("rules")
    animated.dialog.locator("[name=deal]").fill(str(game.seed))
    animated.press("Start")
    expect(animated.dialog).to_have_count(0)
    animated.play(*game.actions[:after_redeal])
    assert animated.settle().reload().cells == names(game.position_at(after_redeal))
    animated.keys(*"uuuu")
    assert animated.settle().cells == names(game.position_at(after_redeal - 4))
    animated.keys(*"yyyy")
    animated.settle().play(*game.actions[after_redeal:])
    animated.expect_dialog("win")
    rounds = game.position.round
    assert rounds > 2
    expect(animated.dialog.locator("dd").nth(0)).to_have_text(str(rounds))
    expect(animated.dialog.locator("dd").nth(1)).to_have_text(str(game.cursor - rounds + 1))
    assert player.tally()["rounds"] == {str(rounds): 1}


@pytest.mark.in_the_app_too
def test_a_short_game_by_touch(visit):
    phone, game = visit(PHONE), greedy_game(2, Rules(ranks=6))
    phone.open(deal=2, rules="gaps ranks=6").play(*game.actions)
    phone.expect_dialog("win")


@pytest.mark.in_the_app_too
def test_a_choice_lights_up_and_a_second_click_picks(table):
    table.open_position(position(TWOS)).pick(table.card("2H"))
    expect(table.page.locator(".cell.choice")).to_have_count(2)
    table.pick(table.cell(2, 1))
    expect(table.cell(2, 1)).to_have_attribute("data-card", "2H")
    table.pick(table.cell(1, 1))
    table.pick(table.card("2S"))
    table.expect_figure("home", "9/12")


def test_a_card_never_leaves_its_run_by_one_click(table):
    start = position("2C 3C 4C --\n-- 3H 4H 2D\n2S 3S 4S --\n3D 4D 2H --")
    table.open_position(start).pick(table.card("2C"))
    expect(table.banner).to_contain_text("is in a run")
    assert table.settle().cells == names(start)
    table.pick(table.cell(2, 1))
    expect(table.cell(2, 1)).to_have_attribute("data-card", "2C")


def test_a_drag_plays_and_a_wrong_drop_says_why(table):
    table.open(deal=1).card("3S").drag_to(table.cell(1, 7))
    expect(table.banner).to_contain_text("so it takes J♥")
    assert (table.cells, table.cards_astray()) == (names(deal(1)), [])
    table.card("JH").drag_to(table.cell(1, 7))
    expect(table.cell(1, 7)).to_have_attribute("data-card", "JH")


def test_the_aids_show_and_can_be_turned_off(table, player):
    table.open(deal=1).card("JH").hover()
    expect(table.card("10H")).to_have_class(marked("before"))
    expect(table.card("QH")).to_have_class(marked("after"))
    expect(table.cell(1, 7)).to_have_class(marked("target"))
    expect(table.card("JH").locator(".tag")).to_be_visible()
    expect(table.cell(1, 7).locator("svg")).to_be_visible()
    table.keys("k")
    expect(table.page.locator(".cell.found")).to_have_count(4)
    table.keys("7", "h")
    expect(table.card("7H")).to_be_focused()
    table.tool("settings").click()
    for aid in ("playable", "wanted", "neighbours", "next_gap"):
        table.dialog.locator(f"[name=show_{aid}]").uncheck()
    with table.page.expect_response(lambda reply: "type_to_find" in reply.request.post_data):
        table.dialog.locator("[name=type_to_find]").uncheck()
    table.reload().card("JH").hover()
    table.keys("k")
    aids = ".cell:is(.before, .after, .target, .found, .playable), .cell :is(.tag, svg)"
    expect(table.page.locator(aids)).to_have_count(0)


@pytest.mark.in_the_app_too
def test_finish_plays_the_rest(table):
    table.open_position(nearly_won()).offer("finish").click()
    table.expect_dialog("win")


def test_an_early_redeal_asks_first_and_a_lost_game_can_be_played_on(table, player):
    table.open(deal=1, rules="montana").tool("redeal").click()
    table.press("Keep playing")
    table.expect_figure("redeals", 2)
    table.tool("redeal").click()
    table.press("Redeal")
    table.expect_figure("redeals", 1)
    table.from_menu("resign")
    table.press("Give up")
    table.offer("playOn").click()
    expect(table.page.locator("#redeals")).to_have_count(0)
    assert (player.tally("montana")["played"], player.tally("montana")["lost"]) == (1, 1)


@pytest.mark.parametrize("two_way", [False, True])
def test_new_game_has_the_variations_as_switches_and_a_link_carries_them(visit, two_way):
    first, second = visit().open(), visit()
    first.new_game("rules")
    first.dialog.locator("[name=random-gaps]").check()
    first.dialog.locator("[name=two-way]").set_checked(two_way)
    first.dialog.locator("[name=deal]").fill(str(10**18))
    first.press("Start")
    expect(first.dialog).to_have_count(0)
    first.from_menu("share")
    link = first.dialog.locator("[name=link]").input_value()
    second.page.goto(second.address + "&?"["?" not in second.address] + link.partition("?")[2])
    assert second.settle().cells == names(deal(10**18))
    second.from_menu("share")
    rules = Rules(two_way=two_way, gaps="random")
    assert f"rules: {rules}\n" in second.dialog.locator("textarea").input_value()


def test_the_language_follows_the_browser_and_the_switch_is_remembered(visit):
    table = visit(locale="el-GR").open_position(position(STUCK))
    expect(table.offer("redeal")).to_have_text("Ξαναμοίρασμα")
    with table.page.expect_response(lambda reply: "changes" in reply.request.post_data):
        table.page.locator("#language").click()
    expect(table.reload().offer("redeal")).to_have_text("Redeal")


def test_the_first_visit_teaches_in_four_moves(table, player, monkeypatch):
    monkeypatch.setattr("gaps.table._starting.randbelow", Random(1).randrange)
    player.must("settings", changes={"taught": False})
    table.open()
    for step in range(1, 5):
        expect(table.banner).to_have_attribute("data-kind", "lesson")
        expect(table.banner).to_contain_text(str(step))
        table.pick(table.page.locator(".cell.suggested:not([data-card=''])"))
        if table.page.locator(".cell.choice").count():
            table.pick(table.page.locator(".cell.choice").first)
        table.settle().expect_figure("moves", step)
    expect(table.offer("skip")).to_have_count(0)


def test_the_lesson_can_be_skipped(table, player):
    player.must("settings", changes={"taught": False})
    with table.open().page.expect_response(lambda reply: "taught" in reply.request.post_data):
        table.offer("skip").click()
    expect(table.reload().offer("skip")).to_have_count(0)


def test_the_clock_stops_while_paused_or_hidden(table):
    clock = table.page.locator("#clock")
    table.page.clock.install()
    table.open(deal=1).play("JH@1.7")
    table.settle().page.clock.run_for(60_000)
    expect(clock).to_contain_text("1:")
    clock.click()
    table.page.clock.run_for(60_000)
    table.page.locator("#resume").click()
    table.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    table.page.clock.run_for(60_000)
    assert clock.text_content().startswith("1:")


@pytest.mark.in_the_app_too
def test_past_games_can_be_resumed_replayed_and_tried_again(table):
    game = Game.from_deal(1)
    game.play("JH@1.7")
    table.open(deal=1).play("JH@1.7")
    table.settle().open(deal=2).from_menu("games")
    table.press("Resume")
    table.expect_figure("moves", 1)
    assert table.cells == names(game.position)
    table.from_menu("games")
    table.press("Replay")
    table.press("Forward")
    expect(table.dialog).to_contain_text("Move 1 of 1")
    table.keys("Escape")
    table.expect_dialog("games")
    table.press("Try again")
    table.expect_figure("moves", 0)
    assert table.cells == names(game.start)


def test_how_to_play_explains_the_rules_in_force(table):
    table.open_position(deal(1, replace(GAMES["station"], ranks=8))).tool("help").click()
    expect(table.dialog).to_contain_text("last column")
    expect(table.dialog).not_to_contain_text("King")
