"""Playing, planning and learning at the table."""

import pytest
from playwright.sync_api import expect

from gaps.core import Card, Game, Move, Rules, chain_from, deal, freeing_moves
from tests.browser.visitor import PHONE, marked, names
from tests.support.positions import STUCK, greedy_game, nearly_won, position

SMALL = Rules(ranks=7)
TWO_GAPS_FOR_TWOS = "-- 2H 3H 4H\n-- 4C 3C 2C\n2D 3D 4D --\n4S -- 3S 2S"


@pytest.mark.in_the_app_too(always=True)
def test_a_whole_game_by_touch_through_redeals_and_a_reload(visit):
    game, phone = greedy_game(2, SMALL), visit(PHONE).open(deal=2, rules=str(SMALL))
    assert "redeal" in game.actions
    phone.play(*game.actions[:5])
    phone.settle().reload().play(*game.actions[5:])
    phone.expect_dialog("ending")
    expect(phone.dialog).to_contain_text("first win")
    phone.reload().offer("next").click()
    expect(phone.offer("next")).to_be_hidden()
    assert phone.cells != names(game.position)


@pytest.mark.in_the_app_too
def test_a_whole_game_by_keyboard_alone(table):
    game = greedy_game(2, SMALL)
    table.open(deal=2, rules=str(SMALL))
    for action in game.actions:
        if not isinstance(action, Move):
            expect(table.page.locator("#announcer")).to_contain_text("is over")
            table.keys("r")
            table.settle()
            continue
        table.keys(*str(action.card).lower(), "Enter")
        if table.page.locator(".cell.choice").count():
            row, column = action.cell
            table.keys("Control+Home", *["ArrowDown"] * (row - 1), *["ArrowRight"] * (column - 1))
            table.keys("Enter")
    table.expect_dialog("ending")


@pytest.mark.in_the_app_too
def test_a_greek_keyboard_finds_cards_and_sets_off_no_command(table):
    table.open(deal=1, lang="el")
    for key, code in [("7", "Digit7"), ("κ", "KeyK"), ("ο", "KeyO")]:
        table.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    expect(table.card("7H")).to_be_focused()
    expect(table.dialog).to_have_count(0)


@pytest.mark.in_the_app_too
def test_a_screen_reader_gets_a_labelled_grid_and_hears_moves_and_chains(table):
    table.open(deal=1)
    heard = table.page.locator("#announcer")
    expect(table.card("JH")).to_have_accessible_name(marked("Jack of hearts, row .*, can move"))
    table.keys("j", "h", "l")
    expect(heard).to_contain_text("In turn: Jack of hearts")
    table.keys("Enter")
    expect(heard).to_contain_text("Jack of hearts moved to row 1, place 7")
    table.keys("g")
    expect(heard).to_contain_text("This gap follows")


@pytest.mark.in_the_app_too
def test_focus_returns_to_the_table_when_its_button_goes(table):
    table.open_position(position(STUCK)).offer("redeal").focus()
    table.keys("Enter")
    table.expect_figure("round", 2)
    expect(table.page.locator("#table .cell:focus")).to_have_count(1)


@pytest.mark.in_the_app_too
def test_a_choice_lights_up_and_a_second_tap_picks(table):
    table.open_position(position(TWO_GAPS_FOR_TWOS)).pick(table.card("2H"))
    expect(table.page.locator(".cell.choice")).to_have_count(2)
    table.pick(table.cell(2, 1))
    expect(table.cell(2, 1)).to_have_attribute("data-card", "2H")


@pytest.mark.in_the_app_too
def test_a_card_leaves_its_run_only_at_a_second_tap(table):
    start = position("-- 2H 3H 4H\n4C -- 3C 2C\n2D 3D 4D --\n4S -- 3S 2S")
    table.open_position(start).pick(table.card("2D"))
    expect(table.banner).to_contain_text("is in a run")
    assert table.cells == names(start)
    table.pick(table.card("2D"))
    expect(table.cell(1, 1)).to_have_attribute("data-card", "2D")


@pytest.mark.in_the_app_too
def test_an_early_redeal_asks_first_and_a_loss_has_an_ending_and_can_be_played_on(table):
    table.open(deal=1, rules="montana").offer("redeal").click()
    table.choose("yes").expect_figure("round", "2/3")
    game = greedy_game(2, Rules(rounds=1))
    table.open_game(game.until(game.length - 1)).play(game.actions[-1])
    expect(table.dialog).to_contain_text(f"{game.position.home}/48")
    table.choose("close").offer("play_on").click()
    expect(table.offer("redeal")).to_be_visible()


@pytest.mark.in_the_app_too
def test_undo_reverses_a_restart(table):
    game = greedy_game(1).until(3)
    table.open(deal=1).play(*game.actions)
    table.from_menu("again")
    table.choose("restart").expect_figure("moves", 0)
    table.tool("undo").click()
    assert table.settle().cells == names(game.position)


@pytest.mark.in_the_app_too
def test_a_card_that_cannot_move_shows_its_place_and_the_moves_that_free_it(table):
    start, freed = deal(1), 0
    table.open(deal=1)
    for card in filter(None, start.cells):
        if any(move.card == card for move in start.moves):
            continue
        table.card(card).dispatch_event("click")
        lit = table.page.locator(".cell.lit:not([data-card=''])")
        cards = lit.evaluate_all("cells => cells.map(cell => cell.dataset.card)")
        assert (str(card) in cards, len(cards) <= 4) == (True, True)
        if moves := freeing_moves(start, card):
            assert table.numbered == list(dict.fromkeys(str(move.card) for move in moves))
            freed += 1
        elif card.rank > 2:
            assert set(cards) == {str(card), str(Card(card.rank - 1, card.suit))}
    assert freed > 2


@pytest.mark.in_the_app_too
def test_a_cards_chain_shows_at_a_hover(table):
    chain = chain_from(deal(1), deal(1).moves[0]).moves
    table.open(deal=1).card(chain[0].card).hover()
    expect(table.banner).to_contain_text("In turn")
    assert table.numbered == [str(move.card) for move in chain]


@pytest.mark.in_the_app_too
def test_the_language_follows_the_browser_and_a_choice_is_kept(visit):
    table = visit(locale="el-GR").open()
    expect(table.tool("undo")).to_have_text("Αναίρεση")
    table.from_menu("settings")
    expect(table.choose("en").settle().reload().tool("undo")).to_have_text("Undo")


@pytest.mark.in_the_app_too
def test_the_clock_runs_only_while_the_table_is_in_view_and_a_pause_is_kept(table):
    table.page.clock.install()
    table.open(deal=1).play(deal(1).moves[0])
    clock = table.settle().page.locator("#clock")

    def runs():
        before = clock.inner_text()
        # The worker keeps real time, so after a long leap the app would give it up as silent.
        table.page.clock.run_for(5000)
        return clock.inner_text() != before

    assert runs()
    table.tool("menu").click()
    table.expect_dialog("menu")
    assert not runs()
    table.choose("close")
    assert runs()
    table.keys("p")
    expect(table.page.locator("#resume")).to_be_visible()
    assert not runs()
    table.settle().reload().page.locator("#resume").click()
    expect(table.card("JH")).to_be_visible()


@pytest.mark.in_the_app_too
def test_cards_move_unless_reduced_motion_is_asked_for(visit):
    count = "() => document.getAnimations().length"
    for wish, moves in (("reduce", False), ("no-preference", True)):
        table = visit(reduced_motion=wish).open_position(nearly_won())
        table.page.context.new_cdp_session(table.page).send(
            "Animation.setPlaybackRate", {"playbackRate": 0}
        )
        table.play(nearly_won().moves[0])
        assert bool(table.page.evaluate(count)) == moves
        table.keys("u")
        table.settle()


# As on iOS after the app was hidden: nothing sounds until `resume`.
INTERRUPTED_SOUND = """window.resumed = 0; AudioContext = class extends AudioContext {
    get state() { return "interrupted" }
    resume() { resumed++ }
}"""


def test_interrupted_sound_is_resumed(table, player):
    player.must("settings", changes={"sound": True})
    table.page.add_init_script(INTERRUPTED_SOUND)
    table.open_game(Game(deal(1))).play(deal(1).moves[0])
    assert table.page.evaluate("resumed") == 1
