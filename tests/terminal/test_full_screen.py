"""The Textual game at 80×24, driven by its pilot."""

import asyncio
from functools import wraps

import pytest
from textual.widgets import Button, Static

from gaps.core import Move, Rules, chain_from, deal
from gaps.formats import write_layout, write_record
from gaps.i18n import set_language
from gaps.solver import solve
from gaps.terminal._app import GapsApp
from gaps.terminal._board import Board
from gaps.terminal._client import Client
from gaps.terminal._keys import COMMANDS, CardFinder
from tests.support.positions import greedy_game, nearly_won
from tests.support.tables import PromptCoach
from tests.support.waiting import PATIENCE_SECONDS

SHORT = Rules(ranks=6)


@pytest.fixture(autouse=True)
def quick_pilot(monkeypatch):
    """After each key the pilot sleeps in slices until the program is idle. These are shorter."""
    monkeypatch.setattr("textual._wait.SLEEP_GRANULARITY", 0.004)


def piloted(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


def terminal(player, **opening):
    client = Client(player.service)
    if "deal" in opening:
        opening = {"by": "deal", "number": opening["deal"], "rules": opening.get("rules")}
    client.ask({"do": "new", "start": {"by": "text", **opening}} if opening else {"do": "open"})
    app = GapsApp(client)
    return app.run_test(size=(80, 24))


def text_of(pilot):
    return "\n".join(str(each.content) for each in pilot.app.screen.query(Static))


async def click(pilot, cell, times=1):
    offset = (6 * cell[1] - 2, 4 * cell[0] - 3)
    await pilot.click(Board, offset=offset, times=times)


async def until(pilot, condition):
    for _ in range(20 * PATIENCE_SECONDS):
        if condition():
            return
        await pilot.pause(0.05)
    raise AssertionError(text_of(pilot))


@piloted
async def test_a_whole_game_by_keys_and_mouse(player):
    game = next(g for n in range(1, 99) if (g := greedy_game(n, SHORT)).position.round == 2)
    async with terminal(player, deal=str(game.seed), rules=str(SHORT)) as pilot:
        for step, action in enumerate(game.actions):
            if not isinstance(action, Move):
                assert "is over" in text_of(pilot)
                await pilot.press("r")
                continue
            await pilot.press(*str(action.card).lower(), "enter")
            if pilot.app.client.view["cursor"] == step:
                await click(pilot, action.cell)
        assert "You won! Rounds: 2." in text_of(pilot)
    assert player.tally(str(SHORT))["won"] == 1


@piloted
async def test_a_double_click_is_one_move_and_a_gap_fetches_its_card(player):
    async with terminal(player, deal="1") as pilot:
        await click(pilot, deal(1).cell_of(deal(1).moves[0].card), times=2)
        assert pilot.app.client.view["cursor"] == 1
        await pilot.press("u")
        await click(pilot, (1, 11))
        assert str(pilot.app.client.position.cells[10]) == "3S"


@piloted
async def test_a_game_goes_back_and_forth_between_page_and_terminal(sit):
    page, game = sit(), greedy_game(1)
    page.deal(1)
    page.play(game.actions[0])
    async with terminal(sit()) as pilot:
        await click(pilot, game.actions[1].cell)
        assert page.must("open")["view"]["cursor"] == 2
        page.play(game.actions[2])
        await until(pilot, lambda: "Moves: 3" in text_of(pilot))


@piloted
async def test_the_aids_mark_cards_and_can_be_turned_off(player):
    async with terminal(player, deal="1") as pilot:
        board, cells = pilot.app.screen.query_one(Board), list(map(str, deal(1).cells))

        def looking(look):
            return {cells[at] for at, each in board.picture.looks.items() if each == look}

        assert looking("playable") == {"JH", "3S", "6H"}
        await pilot.press("k")
        assert looking("chosen") == {"KC", "KD", "KH", "KS"}
        await pilot.press("3", "s")
        chain = [str(move.card) for move in chain_from(deal(1), deal(1).moves[1]).moves]
        assert ([cells[at] for at in board.picture.numbers], "In turn: 3♠" in text_of(pilot)) == (
            chain,
            True,
        )
        await pilot.press("o", "space", "escape")
        await until(pilot, lambda: not looking("playable"))


@pytest.mark.parametrize("language", ["en", "el"])
@piloted
async def test_every_command_works_and_every_screen_fits(sit, language):
    set_language(language)
    game = greedy_game(1, SHORT)
    game.seek(3)
    async with terminal(sit(PromptCoach()), text=write_record(game)) as pilot:
        for key in (key for key, _ in COMMANDS.values() if key not in ("", "l", "x")):
            await pilot.press(key)
            screen = pilot.app.screen
            for widget in screen.query("Button, Board"):
                assert widget.region.right <= 80, (key, widget)
            for control in pilot.app.table_screen.query(Button):
                assert control.region.bottom <= 24
            await pilot.press("escape")
            assert pilot.app.screen is pilot.app.table_screen


@piloted
async def test_new_game_takes_switches_and_a_number(player):
    async with terminal(player) as pilot:
        await pilot.press("n", "space", *["tab"] * 5, "4", "2", "enter")
        await until(pilot, lambda: pilot.app.client.view["name"].get("number") == "42")
        assert pilot.app.client.view["rules"]["text"] == "gaps two-way"
        await pilot.press("r")
        assert pilot.app.client.position.round == 1
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.client.position.round == 2)


@piloted
async def test_the_coach_hints_watches_and_reviews(sit):
    games = (greedy_game(number, SHORT) for number in range(1, 50))
    game = next(g for g in games if g.position.round > 1 and solve(g.start).verdict == "won")
    game.seek(game.actions.index("redeal"))
    async with terminal(sit(PromptCoach()), text=write_record(game)) as pilot:
        await pilot.press("v")
        assert "counts as the coach's help" in text_of(pilot)
        await pilot.press("enter")
        await until(pilot, lambda: "Find one that keeps the win" in text_of(pilot))
        await pilot.click(next(b for b in pilot.app.screen.query(Button) if b.name == "tell"))
        await until(pilot, lambda: "too early" in text_of(pilot))
        next(b for b in pilot.app.screen.query(Button) if b.name == "tell").press()
        await until(pilot, lambda: "Where your move leads" in text_of(pilot))
        await pilot.press("escape", "z")
        # Another key would call the search off.
        await until(pilot, lambda: "can still be won. Try another move." in text_of(pilot))
        assert pilot.app.client.view["cursor"] < game.cursor
        await pilot.press("h")
        await until(pilot, lambda: "This keeps the win" in text_of(pilot))
        before = pilot.app.client.view["cursor"]
        await pilot.press("w")
        await until(pilot, lambda: pilot.app.client.view["cursor"] > before + 1)


@pytest.mark.parametrize(
    ("keys", "cards"),
    [("7η", "7H"), ("7σ", "7S"), ("7δ", "7D"), ("7μπ", "7S"), ("7σπ", "7C"), (";κο", "QH")],
)
def test_a_greek_keyboard_finds_cards_and_no_key_is_left_over(keys, cards):
    finder, cells = CardFinder(), deal(1).cells
    assert all(map(finder.take, keys))
    assert [str(cells[at]) for at in finder.found(cells)] == [cards]


@piloted
async def test_five_quick_steps_are_five_and_a_paused_coach_waits(player):
    async with terminal(player, deal="1") as pilot:
        await pilot.press(*".....")
        await until(pilot, lambda: pilot.app.client.view["cursor"] == 5)
        await pilot.press("p", "w")
        await pilot.pause(1)
        assert pilot.app.client.view["cursor"] == 5


@piloted
async def test_the_language_switches_and_greek_keys_work(player):
    async with terminal(player, text=write_layout(nearly_won())) as pilot:
        await pilot.press("l", "φ")
        assert "βγήκε!" in text_of(pilot)


@piloted
async def test_a_second_hint_lists_the_plan(sit):
    player = sit(PromptCoach())
    player.deal(1, "gaps ranks=8")
    while not (hint := player.hint())["has_plan"]:
        player.play(hint["action"])
    async with terminal(player) as pilot:
        await pilot.press("h")
        await until(pilot, lambda: "This keeps the win" in text_of(pilot))
        await pilot.press("h")
        await until(pilot, lambda: "2.\u00a0" in text_of(pilot))
        assert "Goal" in text_of(pilot)
