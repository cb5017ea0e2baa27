"""No move waits for the table, and none is lost when the table or the disk fails."""

import json

from playwright.sync_api import expect

from gaps.core import Rules, deal
from gaps.service._storage.port import StoreError
from tests.browser.visitor import names
from tests.support.positions import STUCK, greedy_game, nearly_won, position
from tests.support.waiting import eventually
from tools.harness.server import GAPS_WITHOUT_SOLVER, Server

ROUND = greedy_game(2, Rules(rounds=1))


def silence(table):
    """Holds every request. Returns what lets them through again."""
    held = []
    table.page.route("**/api/service", lambda route: held.append(route))

    def answer():
        table.page.route("**/api/service", lambda route: route.continue_())
        for route in held:
            route.continue_()

    return answer


def journal(table):
    return table.page.evaluate("Object.keys(localStorage).filter(key => key.includes('unsent'))")


def saved_cells(player):
    player.must("open")
    return names(player.position)


def test_a_whole_round_with_undo_and_redo_shows_while_the_table_is_silent(table, player):
    answer = silence(table.open(deal=2))
    table.play(*ROUND.actions)
    table.keys("u", "u", "y")
    assert table.cells == names(ROUND.position_at(ROUND.length - 1))
    table.keys("y")
    expect(table.banner).to_contain_text(f"keeps the {ROUND.position.home} cards")
    table.offer("redeal").click()
    table.offer("cancel").click()
    answer()
    table.settle().expect_figure("round", 1)
    assert (saved_cells(player), journal(table)) == (names(ROUND.position), [])


def test_a_win_shows_while_the_table_is_silent_and_counts_once_it_answers(table, player):
    answer = silence(table.open_position(nearly_won()))
    table.play(*nearly_won().moves)
    table.expect_dialog("ending")
    answer()
    table.settle()
    assert player.tally()["won"] == 1


def test_a_move_shows_before_the_next_frame(table):
    silence(table.open(deal=1))
    shown = table.card("JH").evaluate("""async cell => {
        cell.click();
        await new Promise(requestAnimationFrame);
        return cell.dataset.card;
    }""")
    assert shown == ""


def test_moves_outlive_the_server_and_the_tab(visit, home):
    with Server(home, command=GAPS_WITHOUT_SOLVER) as server:
        table = visit(address=server.address).open(deal=2)
    table.play(*ROUND.actions[:4])
    expect(table.page.locator("#notices")).to_contain_text("not answering")
    table.page.goto("about:blank")
    with Server(home, server.port, GAPS_WITHOUT_SOLVER):
        assert table.open().cells == names(ROUND.position_at(4))


def test_the_journal_holds_only_steps_and_settings(table, player):
    table.open(deal=1).play("JH@1.7")
    table.settle().page.evaluate(
        """request => {
        localStorage["gaps-solitaire unsent x"] = request;
        document.cookie = `gaps-unsent-x=${encodeURIComponent(request)}`;
    }""",
        json.dumps({"do": "delete", "game": "all"}),
    )
    assert (journal(table.reload()), player.tally()["played"]) == ([], 1)


def test_a_window_that_was_offline_does_not_bring_a_deleted_game_back(table, player):
    answer = silence(table.open(deal=1))
    table.play("JH@1.7")
    player.must("delete", game="all")
    answer()
    expect(table.settle().banner).to_contain_text("That game was deleted")
    assert (journal(table), player.tally()) == ([], None)


def test_the_page_goes_on_by_itself_when_the_table_is_back(table, player):
    table.open(deal=2).page.route("**/api/*", lambda route: route.abort())
    table.play(*ROUND.actions[:3])
    expect(table.page.locator("#notices")).to_contain_text("not answering")
    table.page.unroute("**/api/*")
    expect(table.settle().page.locator("#notices")).to_be_empty()
    assert saved_cells(player) == names(ROUND.position_at(3))


def test_what_the_disk_refused_is_saved_by_a_later_window_and_program(
    table, player, sit, monkeypatch
):
    def refuse(*_, **__):
        raise StoreError("store-failed")

    table.open(deal=2)
    for writing in ("write_row", "write_value"):
        monkeypatch.setattr(player.store, writing, refuse)
    table.play(*ROUND.actions[:3])
    table.from_menu("settings")
    table.choose("blue").settle()
    assert len(journal(table)) == 2
    table.page.goto("about:blank")
    later = sit()
    # The program starts again on the same port, with nothing in its memory.
    vars(player.service).update(vars(later.service))
    assert table.open().cells == saved_cells(later) == names(ROUND.position_at(3))
    assert later.must("settings")["settings"]["felt"] == "blue"


def test_moves_that_release_2_left_unsent_are_handed_in(table, player):
    actions = list(map(str, ROUND.actions[:3]))
    game = player.deal(2)["view"]["game"]
    note = json.dumps({"do": "recover", "game": game, "cursor": 0, "actions": actions})
    table.open().page.evaluate(f"localStorage['gaps-solitaire unsent a-b'] = '{note}'")
    table.page.evaluate("""localStorage['gaps-solitaire settings'] = '{"large_indexes": true}'""")
    assert (table.reload().cells, journal(table)) == (names(ROUND.position_at(3)), [])
    assert player.must("settings")["settings"]["size"] == "large"


def test_two_windows_follow_each_other_and_a_stale_one_undoes_nothing(visit, serve, player):
    address = serve(player)
    first, second = visit(address=address).open(deal=1), visit(address=address).open()
    own, other, *_ = deal(1).moves
    answer = silence(second)
    first.play(own)
    first.settle()
    second.play(other)
    answer()
    second.settle()
    kept = json.dumps(player.exported())
    assert str(own) in kept
    assert str(other) in kept
    first.open_position(position(STUCK))
    second.open().play("redeal")
    assert eventually(lambda: first.cells == second.cells)
