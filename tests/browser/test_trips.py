"""Each thing that the app gives out, taken to another browser profile and brought back."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from gaps.core import Rules
from gaps.deals import DealName
from gaps.formats import write_layout
from tests.browser.in_the_app import FIXTURES, add_file, stored_player, wait_until_saved
from tests.browser.visitor import names
from tests.support.positions import greedy_game

SMALL = greedy_game(3, Rules(ranks=5))
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture
def where():
    return "app"


@pytest.fixture
def pair(visit):
    return visit(permissions=CLIPBOARD), visit(permissions=CLIPBOARD)


def copied(table):
    expect(table.choose("copy").dialog).to_contain_text("Copied")
    text = table.page.evaluate("navigator.clipboard.readText()")
    table.choose("close")
    return text


def shared(table):
    table.settle().from_menu("share")
    return copied(table)


def follow(table, text):
    table.page.goto(text.split()[-1])
    return table.settle()


def paste_under_my_games(table, text):
    table.from_menu("games")
    table.choose("paste").dialog.locator("textarea").fill(text)
    return table.choose("add")


def listed(table):
    return stored_player(wait_until_saved(table)).must("games")["games"]


def give_up(table):
    table.from_menu("again")
    table.dialog.locator("[data-command=resign]").click()
    table.choose("yes").expect_dialog("ending")


def test_a_challenge_and_its_answer(pair):
    sender, friend = pair
    sender.open(deal=3, rules="gaps ranks=5").play(*SMALL.actions)
    sender.expect_dialog("ending")
    challenge = shared(sender.choose("close"))
    assert follow(sender, challenge).cells == names(SMALL.position)
    expect(follow(friend, challenge).banner).to_contain_text("Can you do better?")
    friend.play(SMALL.actions[0])
    assert follow(friend.settle(), challenge).cells == names(SMALL.position_at(1))
    give_up(friend)
    friend.press("Send your answer")
    answer = copied(friend)
    expect(follow(friend, challenge).dialog).to_contain_text("Your friend did better")
    expect(follow(sender, answer).dialog).to_contain_text("You did better")
    expect(paste_under_my_games(sender.choose("close"), answer).dialog).to_contain_text("You did")
    sender.choose("close").offer("compare").click()
    sender.press("See your friend's game")
    expect(sender.page.locator("h1")).to_have_text("Your friend")
    expect(sender.banner).to_contain_text("Your friend: Lost")
    assert [len(listed(each)) for each in pair] == [1, 1]


@pytest.mark.long
def test_a_day_that_both_have_played(pair):
    day = DealName.of_day(date(2026, 12, 25))
    links = []
    for table, move in zip(pair, day.game(Rules()).start.moves, strict=False):
        table.open(pick=str(day)).play(move)
        give_up(table)
        links.append(shared(table.choose("close")))
    for table, link in zip(pair, reversed(links), strict=True):
        expect(follow(table, link).dialog).to_contain_text("Your friend: Lost")
        expect(paste_under_my_games(table.choose("close"), link).dialog).to_contain_text(
            "You: Lost"
        )
        assert (len(listed(table)), table.dialog.inner_text().count("Your friend: ")) == (1, 1)


@pytest.mark.long
def test_a_game_under_way(pair):
    sender, friend = pair
    game = greedy_game(1)
    sender.open(deal=1).play(*game.actions[:2])
    link = shared(sender)
    follow(friend, link).play(*game.actions[2:4])
    sender.play(game.actions[2])
    assert follow(sender.settle(), link).cells == names(game.position_at(3))
    assert follow(friend.settle(), link).cells == names(game.position_at(4))
    assert follow(sender, shared(friend)).cells == names(game.position_at(4))
    assert [len(listed(each)) for each in pair] == [1, 1]


@pytest.mark.long
def test_a_game_with_real_cards(pair):
    sender, friend = pair
    game = greedy_game(1)
    expect(sender.open().paste(write_layout(game.start)).offer("catch_up")).to_be_visible()
    sender.play(game.actions[0])
    link = shared(sender)
    sender.from_menu("share")
    record = copied(sender.choose("record"))
    friend.open()
    for table in (friend, sender):
        for text in (record, record, link):
            table.paste(text)
            expect(table.dialog).to_have_count(0)
            assert table.settle().cells == names(game.position_at(1))
            expect(table.offer("watch")).to_have_text("Follow the coach")
        expect(follow(table, link).offer("catch_up")).to_be_visible()
        assert len(listed(table)) == 1


def test_a_backup_by_file_and_by_copy(pair):
    sender, other = pair
    sender.open(deal=1).play("JH@1.7")
    sender.settle().from_menu("games")
    with sender.page.expect_download() as download:
        sender.choose("export", "download")
    text = copied(sender)
    expect(other.open().paste(text).dialog).to_contain_text("updated: 1 game")
    for table in (other.choose("close"), sender):
        expect(paste_under_my_games(table, text).dialog).to_contain_text("all of these already")
        add_file(table.choose("close"), download.value.path().read_bytes())
        expect(table.dialog).to_contain_text("all of these already")
    # The sender's clock has run on since the export.
    theirs, own = ([{**game, "seconds": 0} for game in listed(table)] for table in (other, sender))
    assert theirs == own


@pytest.mark.long
def test_a_deleted_game_does_not_come_back_with_the_back_button(table):
    table.open(deal=1).play(*greedy_game(1).actions[:3])
    stale = table.settle().page.evaluate("localStorage['gaps-solitaire game']")
    table.open(deal=7).from_menu("games")
    table.choose("delete-all", "yes").settle()
    table.page.goto(f"{table.address}files.txt")
    # The window that comes back still shows the game, and plays on in it.
    table.page.evaluate("stale => localStorage['gaps-solitaire game'] = stale", stale)
    table.page.goto(table.address)
    table.play(greedy_game(1).actions[3])
    expect(table.settle().banner).to_contain_text("That game was deleted")
    assert listed(table) == []


@pytest.mark.long
def test_full_local_storage_never_shows_an_old_position(table):
    game = greedy_game(1)
    table.open(deal=1).page.evaluate("""() => {
        for (let size = 1 << 22, count = 0; size; ) {
            try { localStorage[`filler ${count++}`] = "x".repeat(size) } catch { size >>= 1 }
        }
    }""")
    table.play(*game.actions[:3])
    table.settle().page.reload()
    expect(table.page.locator("#table .cell")).to_have_count(52)
    assert table.cells == names(game.position_at(3))


@pytest.mark.parametrize("release", [2, 3])
def test_the_moves_of_a_first_visit_outlive_an_update(table, release):
    game = DealName("easy", 1).game(Rules())
    stored = json.loads((FIXTURES / f"release-{release}/first-visit.json").read_text())
    table.page.goto(f"{table.address}files.txt")
    table.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    for _ in range(3):
        game.play(game.position.moves[0])
    assert wait_until_saved(table.open()).cells == names(game.position)
