"""What was shown as played is kept, and the player stays where they were."""

import pytest
from playwright.sync_api import expect

from benchmarks._server import GAPS_WITHOUT_SOLVER, Server
from gaps.core import GAMES, Game
from tests.browser.visitor import names
from tests.support.positions import greedy_game


def by_one_click(count):
    games = map(greedy_game, range(1, 50))
    return next(g for g in games if not any(str(each)[0] in "2r" for each in g.actions[:count]))


def test_moves_outlive_the_server_and_the_tab_and_nothing_fires_later(visit, home, player):
    game = by_one_click(5)
    with Server(home, command=GAPS_WITHOUT_SOLVER) as server:
        table = visit(address=server.address).open(deal=game.seed)
    table.play(game.actions[0])
    expect(table.page.locator("#notices")).to_contain_text("not answering")
    table.keys("u")
    expect(table.banner).to_contain_text("cannot be done now")
    table.play(*game.actions[1:5])
    table.expect_figure("moves", 3)
    table.expect_figure("home", f"{game.position_at(3).home}/48")
    assert table.cells == names(game.position_at(3))
    context = table.page.context
    table.page.close()
    with Server(home, command=GAPS_WITHOUT_SOLVER) as on_another_port:
        table.page, table.address = context.new_page(), on_another_port.address
        assert table.open().cells == names(game.position_at(3))
        assert context.cookies() == []
    assert player.must("open")["view"]["cursor"] == 3


def test_a_move_in_a_stale_window_is_kept_beside_the_game(table, player):
    start = Game.from_deal(1).start
    table.open(deal=1).page.route(
        "**/api/table",
        lambda route: (
            route.fulfill(json={"notices": []})
            if '"sync"' in route.request.post_data
            else route.continue_()
        ),
    )
    player.must("open")
    player.play(start.moves[0])
    table.play(start.moves[1])
    expect(table.banner).to_contain_text("kept under My games")
    assert table.settle().cells == names(start.play(start.moves[0]))
    lines = sorted(actions for _, actions in player.store.all_games())
    assert lines == sorted([str(move)] for move in start.moves[:2])


@pytest.mark.in_the_app_too
def test_undo_reverses_a_restart_and_a_move_says_where_the_attempt_went(table):
    game = by_one_click(3)
    table.open(deal=game.seed).play(*game.actions[:3])
    table.keys("a")
    table.expect_figure("moves", 0)
    table.keys("u")
    table.expect_figure("moves", 3)
    table.keys("a")
    table.expect_figure("moves", 0)
    table.play(game.actions[0])
    expect(table.banner).to_contain_text("earlier attempt is kept")


def test_a_pause_outlasts_a_reload_and_a_dialog_stops_the_clock(table):
    clock = table.page.locator("#clock")
    table.page.clock.install()
    table.open(deal=1).play("JH@1.7")
    with table.settle().page.expect_response(lambda reply: "paused" in reply.request.post_data):
        table.keys("p")
    expect(table.reload().page.locator("#resume")).to_be_visible()
    table.keys("p")
    table.from_menu("games")
    table.press("Replay")
    expect(table.dialog).to_contain_text("Move 0 of 1")
    table.page.clock.run_for(120_000)
    assert clock.text_content().startswith("0:")


def test_a_shared_puzzle_is_the_puzzle(visit, serve, sit, tmp_path, player):
    player.must("new", pick="puzzle")
    first = visit().open()
    first.from_menu("share")
    link = first.dialog.locator("[name=link]").input_value()
    friend = sit(folder=tmp_path / "friend")
    friend.must("settings", changes={"taught": True})
    second = visit(address=serve(friend))
    second.page.goto(second.address + "&?"["?" not in second.address] + link.partition("?")[2])
    expect(second.settle().banner).to_contain_text("It can be done in 5 moves")
    assert (second.cells, friend.must("open")["view"]["counted"]) == (first.cells, False)


def test_a_finished_game_replays_whole_from_wherever_it_was_left(table, player):
    game = greedy_game(1, GAMES["one-deal"])
    table.open_game(game).keys("b")
    expect(table.banner).to_contain_text("This game is over")
    table.from_menu("review")
    expect(table.dialog).to_contain_text(f"Move 0 of {game.cursor}")


def test_a_reload_keeps_the_chosen_language_and_the_lessons_step(table, player):
    player.must("settings", changes={"taught": False})
    table.open(deal=1, lang="el")
    expect(table.reload().page.locator("html")).to_have_attribute("lang", "el")
    with table.page.expect_response(lambda reply: "lesson_step" in reply.request.post_data):
        table.page.locator("#language").click()
        table.play("JH@1.7")
    expect(table.settle().reload().banner).to_contain_text("Step 2 of 4")
