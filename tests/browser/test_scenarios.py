"""Faults that players met in other solitaires."""

import pytest
from playwright.sync_api import expect

from gaps.core import GAMES, Card, Game, Rules, deal
from tests.browser.visitor import DESKTOP, PHONE, marked, names
from tests.support.positions import STUCK, nearly_won, position
from tools.harness.server import GAPS_WITHOUT_SOLVER, Server


@pytest.mark.parametrize(
    ("width", "height", "zoom"), [(1000, 620, 1), (700, 900, 1.5), (1700, 560, 0.8)]
)
def test_after_a_resize_or_zoom_a_gap_answers_at_its_centre_and_edge(visit, width, height, zoom):
    table = visit(DESKTOP, device_scale_factor=zoom).open(deal=1)
    table.page.set_viewport_size({"width": int(width / zoom), "height": int(height / zoom)})
    for edge in (False, True):
        for move in deal(1).moves:
            gap = table.cell(*move.cell)
            gap.click(position={"x": 2, "y": 2} if edge else None)
            expect(gap).to_have_attribute("data-card", str(move.card))
            table.keys("u")
            table.settle()
    assert table.cards_astray() == []


@pytest.mark.in_the_app_too
def test_each_dead_gap_says_why(table):
    table.open_position(position(STUCK)).pick(table.cell(2, 12))
    expect(table.banner).to_contain_text("dead: it follows K♦")
    table.pick(table.cell(2, 13))
    expect(table.banner).to_contain_text("waiting: the gap before it")


@pytest.mark.long
def test_a_win_in_every_game_counts_once_and_outlasts_a_reload(table, player):
    for name, rules in GAMES.items():
        game = Game(nearly_won(rules))
        game.play_all(move for move in game.start.moves if move.card.rank == rules.ranks)
        table.open_position(game.position_at(3)).play(game.actions[3])
        expect(table.settle().reload().banner).to_contain_text("You won!")
        assert (player.tally(name)["played"], player.tally(name)["won"]) == (1, 1)


@pytest.mark.in_the_app_too
def test_cards_in_order_in_mid_row_are_seen_to_be_no_run_and_are_gathered(table):
    table.open_position(position(STUCK))
    expect(table.card("4C")).to_have_accessible_name(marked("in a run"))
    for card in ("5H", "6H", "7H"):
        expect(table.page.locator(f".gathering [data-name='{card}']:not(.home)")).to_be_visible()
    table.play("redeal")
    assert table.cells[:4] == ["2C", "3C", "4C", ""]
    assert table.cells[5:8] != ["5H", "6H", "7H"]


@pytest.mark.in_the_app_too
def test_a_two_way_move_that_can_be_undone_is_not_being_stuck(table):
    start = next(
        now
        for number in range(1, 2000)
        if len((now := deal(number, Rules(two_way=True, ranks=5))).moves) == 1
        and now in map((after := now.play(now.moves[0])).play, after.moves)
    )
    table.open_position(start)
    expect(table.page.locator("#table .board")).to_have_attribute("data-status", "playing")
    expect(table.banner).not_to_contain_text("is over")
    table.play(start.moves[0])
    table.settle().expect_figure("moves", 1)


@pytest.mark.in_the_app_too
def test_a_double_click_with_a_drift_is_one_move_and_one_undo(visit):
    animated = visit(hurries=True, reduced_motion="no-preference")
    animated.open(deal=1)
    mouse, (x, y) = animated.page.mouse, animated.centre(animated.card("3S"))
    left_behind = animated.cell(*deal(1).cell_of(Card.parse("3S")))
    for count in (1, 2):
        mouse.move(x + 3 * (count - 1), y)
        mouse.down(click_count=count)
        mouse.up(click_count=count)
    animated.settle().expect_figure("moves", 1)
    expect(left_behind).not_to_have_class(marked("dead"))
    animated.tool("undo").click()
    animated.expect_figure("moves", 0)
    mouse.move(x + 200, y + 50)
    assert (animated.cells, animated.cards_astray()) == (names(deal(1)), [])
    expect(animated.page.locator("#table .card")).to_have_count(48)


def test_restart_after_a_redeal_and_a_new_start_gives_the_first_layout(visit, home):
    with Server(home, command=GAPS_WITHOUT_SOLVER) as server:
        visit(address=server.address).open_position(position(STUCK)).play("redeal")
    with Server(home, command=GAPS_WITHOUT_SOLVER) as server:
        table = visit(address=server.address).open()
        table.expect_figure("round", 2)
        table.from_menu("again")
        table.choose("restart")
        table.expect_figure("round", 1)
        assert table.cells == names(position(STUCK))


@pytest.mark.in_the_app_too
def test_a_slow_tap_that_drifts_plays_once(visit):
    phone = visit(PHONE).open(deal=1)
    x, y = phone.centre(phone.card("JH"))
    screen = phone.page.context.new_cdp_session(phone.page)
    for kind, drift in (("touchStart", 0), ("touchMove", 5), ("touchMove", 10), ("touchEnd", None)):
        points = [] if drift is None else [{"x": x + drift, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        phone.page.wait_for_timeout(350)
    phone.settle().expect_figure("moves", 1)
    expect(phone.cell(1, 7)).to_have_attribute("data-card", "JH")


def test_closing_the_page_while_finish_is_offered_loses_nothing(visit, player):
    game = Game(nearly_won())
    game.play(game.start.moves[0])
    first = visit().open_position(game.start)
    first.play(*game.actions)
    expect(first.offer("finish")).to_be_visible()
    first.page.close()
    assert visit().open().cells == names(game.position)
    assert (player.tally()["played"], player.tally()["lost"]) == (1, 0)


def test_a_new_game_during_the_celebration_counts_both_wins(animated, player):
    animated.open_position(nearly_won()).offer("finish").click()
    expect(animated.page.locator(".board")).to_have_attribute("data-status", "won")
    animated.keys("Escape", "n")
    animated.choose("cards", "paste").dialog.locator("textarea").fill(str(nearly_won()))
    animated.choose("read")
    animated.offer("finish").click()
    animated.expect_dialog("ending")
    assert (player.tally()["played"], player.tally()["won"]) == (2, 2)
