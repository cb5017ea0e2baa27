"""Choosing a game, the lists, sharing, and the player's saved games."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaps.core import Rules, deal
from gaps.deals import LESSONS
from tests.browser.visitor import PHONE, names
from tests.support.positions import greedy_game
from tests.support.waiting import eventually

SMALL = Rules(ranks=7)
SHARE_SHEET = """window.sent = [];
navigator.canShare = () => true;
navigator.share = async ({text, files}) => sent.push(text ?? await files[0].text());"""


@pytest.mark.in_the_app_too
def test_the_chosen_game_stays_and_play_deals_it(table):
    table.open().new_game("rules", "addiction", "next").expect_figure("round", "1/4")
    table.open(deal=1, rules="montana").new_game("more", "easy").expect_figure("round", "1/4")


@pytest.mark.in_the_app_too
def test_custom_rules_and_a_deal_number(table):
    table.open().new_game("rules", "family").dialog.locator("summary").click()
    table.dialog.locator("[name=ranks]").select_option("7")
    table.settle().dialog.locator("[name=two-way]").click()
    expect(table.dialog.locator("[name=early-redeal]")).to_be_disabled()
    table.choose("use", "more").dialog.locator("[name=deal]").fill("x")
    expect(table.choose("deal").dialog.locator(".fault")).to_contain_text("deal number")
    table.dialog.locator("[name=deal]").fill("12")
    expect(table.choose("deal").page.locator("#name")).to_contain_text("two-way")
    assert table.cells == names(deal(12, SMALL))


def test_a_lesson_is_followed_ticked_and_left(table, player):
    expect(table.open(deal=1).new_game("puzzles", "lesson-1").dialog).to_have_count(0)
    for move in LESSONS[0].line.split():
        table.offer("tell").click()
        expect(table.card(move.partition("@")[0])).to_contain_class("lit")
        table.play(move)
        table.settle()
    table.offer("leave").click()
    expect(table.page.locator("#deal-name")).to_have_text("Deal 1")
    expect(table.new_game("puzzles").dialog.locator("[data-key=lesson-1]")).to_contain_text("✓")


def test_the_calendar_moves_on_overnight(table, player):
    table.page.clock.install(time=player.now)
    today = table.open().new_game("daily").dialog.locator("[aria-current=date]")
    before = today.get_attribute("data-key")
    player.now += 86400
    table.page.clock.set_system_time(player.now)
    expect(today).not_to_have_attribute("data-key", before)
    expect(table.choose("play").page.locator("#deal-name")).to_contain_text("Deal of")


def test_a_friend_plays_against_a_shared_win(visit, serve, sit, tmp_path, player):
    game, phone = greedy_game(2, SMALL), visit(PHONE)
    player.deal(2, SMALL)
    player.play(*game.actions)
    phone.page.add_init_script(SHARE_SHEET)
    phone.open().from_menu("share")
    link = phone.choose("game").page.evaluate("sent[0]").splitlines()[-1]
    friend = visit(address=serve(sit(folder=tmp_path / "friend")))
    friend.page.goto(f"{friend.address}&{link.partition('?')[2]}")
    assert friend.settle().cells == names(game.start)
    friend.page.goto(f"{friend.address}&{link.partition('?')[2][:-4]}")
    friend.expect_dialog("notice")
    assert friend.cells == names(game.start)
    friend.choose("close").from_menu("again")
    friend.choose("resign", "yes").dialog.locator("[data-command=friend]").click()
    friend.page.locator("#timeline input").fill(str(game.length))
    assert friend.cells == names(game.position)


def test_an_ending_that_was_closed_at_once_does_not_come_back(table):
    table.page.clock.install(time=2_000_000_000)
    table.open_game(greedy_game(2, SMALL))
    table.page.clock.pause_at(2_000_000_600)
    table.from_menu("again")
    table.choose("resign", "yes").offer("compare").click()
    table.expect_dialog("ending")
    table.choose("close").page.clock.run_for(5000)
    assert table.settle().dialog.count() == 0


@pytest.mark.parametrize("way", ["download", "send", "copy"])
def test_all_games_go_out_are_deleted_and_come_back(visit, player, way):
    table = visit(timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"])
    for number in (1, 2):
        player.deal(number)
        player.play(deal(number).moves[0])
    table.page.add_init_script(SHARE_SHEET)
    table.page.clock.set_fixed_time(datetime(2027, 1, 1, 20, tzinfo=UTC))
    table.open().from_menu("games")
    table.choose("export")
    if way == "download":
        with table.page.expect_download() as download:
            table.choose(way)
        assert download.value.suggested_filename == "gaps-games-2027-01-02.txt"
        text = Path(download.value.path()).read_text("utf-8")
    else:
        table.choose(way)
        source = "sent[0]" if way == "send" else "navigator.clipboard.readText()"
        text = eventually(lambda: table.page.evaluate(source))

    games = table.choose("back", "delete", "yes").dialog.locator(".game")
    expect(games).to_have_count(1)
    expect(table.choose("delete-all", "yes").dialog).to_contain_text("No games yet")
    with table.page.expect_file_chooser() as chooser:
        table.choose("import")
    chooser.value.set_files({"name": "all.txt", "mimeType": "text/plain", "buffer": text.encode()})
    expect(table.dialog).to_contain_text("2 games")
    games.filter(has_text="Deal 1").locator(".entry").click()
    expect(table.page.locator("#deal-name")).to_have_text("Deal 1")
    table.expect_figure("moves", 1)


@pytest.mark.in_the_app_too
def test_text_from_a_link_stays_text(table):
    expect(table.open(rules="<i>x</i>").dialog).to_contain_text("<i>x</i>")
