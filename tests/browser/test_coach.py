"""The coach at the table, and the study view."""

import pytest
from playwright.sync_api import expect

from gaps.core import Game, Rules
from gaps.solver import solve
from tests.browser.visitor import PHONE, marked, names
from tests.support.positions import greedy_game

ONE_ROUND = Rules(ranks=7, rounds=1)


@pytest.fixture
def table(visit, serve, coached):
    return visit(address=serve(coached))


@pytest.fixture(scope="module")
def lost():
    """A game that could be won, and the cursor of the last position where it could."""
    for number in range(1, 99):
        game = greedy_game(number, ONE_ROUND)
        winnable = [at for at in range(game.length) if solve(game.position_at(at)).verdict == "won"]
        if game.position.status == "lost" and winnable and 2 < winnable[-1] < game.length - 2:
            return game, winnable[-1]
    raise AssertionError("no such deal")


def test_a_plan_is_numbered_and_lasts_while_it_is_followed(table, coached):
    coached.pick("easy-1")
    while not (hint := coached.advice("hint", waited=9))["has_plan"]:
        coached.play(hint["action"])
    table.open().tool("hint").click()
    table.offer("plan").click()
    expect(table.page.locator("#table .badge").first).to_be_visible()
    first, second, *_ = table.numbered
    table.pick(table.card(first))
    expect(table.card(second).locator(".badge")).to_contain_text("2")


@pytest.mark.long
def test_the_coach_steps_stops_at_a_press_and_plays_to_the_win(table, lost):
    table.open_position(lost[0].start).keys(".", ".", ".")
    table.expect_figure("moves", 3)
    place = table.centre(table.offer("go_on"))[1]
    table.offer("go_on").click()
    assert table.centre(table.offer("stop"))[1] == place
    table.offer("stop").click()
    table.offer("go_on").click()
    table.pick(table.card("7H"))
    expect(table.offer("stop")).to_be_hidden()
    table.keys("w")
    table.expect_dialog("ending")
    table.expect_figure("home", "24/24")


def test_the_aids_tell_the_truth_and_one_step_goes_back_to_the_win(table, lost):
    game, turning = lost
    table.open_game(game.until(turning)).tool("hint").click()
    table.offer("coach").click()
    for aid in ("show_outlook", "show_safe_moves"):
        table.dialog.locator(f"[name={aid}]").check()
    table.keys("Escape", "Escape")
    fatal = game.actions[turning]
    expect(table.page.locator("#outlook")).to_have_attribute("data-answer", "yes")
    expect(table.card(fatal.card).locator(".badge")).to_have_text("✕")
    table.play(fatal, game.actions[turning + 1])
    table.offer("rescue").click()
    table.expect_figure("moves", turning)
    expect(table.banner).to_contain_text("can still be won. Try another move.")


def test_a_study_asks_then_tells_keeps_its_branch_and_saves_no_game(table, coached, lost):
    game, turning = lost
    table.open_game(game.until(game.length - 1)).play(game.actions[-1])
    table.dialog.locator("[data-command=study]").click()
    expect(table.offer("tell")).to_be_visible()
    assert table.cells == names(game.position_at(turning))
    expect(table.page.locator("#table :is(.badge, .lit)")).to_have_count(0)
    table.offer("tell").click()
    expect(table.page.locator("#table .badge").first).to_be_visible()
    for way in ("yours", "better"):
        table.offer(way).click()
        expect(table.offer("forward")).to_be_visible()
        assert table.cells == names(game.position_at(turning))
        while not table.banner.locator("[data-command=yours], [data-command=better]").count():
            table.offer("forward").click()
            expect(table.banner.locator("button").first).to_be_visible()
        expect(table.page.locator("#announcer")).to_contain_text("moved to")
    table.page.locator("#timeline input").fill(str(turning))
    table.reload()
    expect(table.offer("tell")).to_be_visible()
    assert table.cells == names(game.position_at(turning))

    table.play(solve(game.position_at(turning)).moves[0])
    expect(table.banner).to_contain_text("Right")
    table.offer("watch").click()
    table.expect_figure("home", "24/24")
    table.tool("lines").click()
    expect(table.dialog.locator("[data-key=line-1]")).to_have_attribute("aria-current", "true")
    table.choose("line-0").page.locator("#timeline input").fill("2")
    assert table.cells == names(game.position_at(2))

    table.page.locator("#header [data-command=leave]").click()
    assert (table.cells, len(coached.must("games")["games"])) == (names(game.position), 1)


def test_studying_an_unfinished_game_first_says_that_it_is_help(table):
    game = Game.from_deal(1)
    table.open(deal=1).play(game.start.moves[0])
    table.from_menu("study")
    table.expect_dialog("question")
    table.choose("yes").page.locator("#move-list button").click()
    table.page.go_back()
    expect(table.tool("menu")).to_be_visible()


@pytest.mark.in_the_app_too
def test_a_lost_round_is_told_counted_and_practised(visit, serve, coached, where, lost):
    game, turning = lost
    phone = visit(PHONE, serve(coached) if where == "served" else None)
    phone.open(deal=game.seed, rules="gaps ranks=7").play(*game.actions)
    expect(phone.banner).to_contain_text("This round could have come out.")
    expect(phone.offer("redeal")).to_have_class("primary")
    phone.offer("rescue").click()
    phone.expect_figure("moves", turning)
    phone.reload().new_game("puzzles")
    expect(phone.dialog).to_contain_text("One place where you lost a round")
    expect(phone.choose("practice").banner).to_contain_text("Find one that keeps the win")
    assert phone.cells == names(game.position_at(turning))


def test_a_switch_is_answered_at_once_and_a_lesson_asks_before_it_tells(table, lost):
    table.open_position(lost[0].start).tool("hint").click()
    table.offer("coach").click()
    table.dialog.locator("[name=show_outlook]").check()
    table.choose("close")
    expect(table.page.locator("#outlook")).to_have_attribute("data-answer", "yes")
    table.new_game("puzzles", "lesson-3")
    expect(table.banner).to_contain_text("Which card should move first?")
    expect(table.page.locator("#table .lit, #outlook")).to_have_count(0)
    table.play("4C@1.6")
    expect(table.banner).to_contain_text("leaves a dead gap")
    table.offer("undo").click()
    table.offer("tell").click()
    expect(table.card("KD")).to_have_class(marked("lit"))
