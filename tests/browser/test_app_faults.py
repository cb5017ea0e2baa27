"""Fails the first storage call of what a player does, then the second, and so on.

After each, the app recovers, and every game, total and streak must be right. A seeded sample runs
with `--long`, and all of them with `--every-fault` too.
"""

import json
import re
from dataclasses import replace
from itertools import count
from random import Random
from threading import Lock

import pytest

from gaps.app import MemoryStore
from gaps.core import Game, Rules
from gaps.formats import read_game, write_record
from tests.browser.in_the_app import (
    FIXTURES,
    add_file,
    another_tab,
    before_worker,
    fill_storage,
    named,
    stored_player,
    wait_until_saved,
)
from tests.browser.visitor import names
from tests.support.positions import greedy_game
from tests.support.tables import Player
from tests.support.waiting import eventually

# The test's host decides each call's fate, so that one count spans tabs, reloads and workers.
ASK_THE_HOST = """for (const [kind, names] of [
    [IDBFactory, "open"],
    [IDBDatabase, "transaction"],
    [IDBObjectStore, "get getAll getAllKeys openKeyCursor put delete"],
    [IDBTransaction, "commit"],
]) for (const name of names.split(" ")) {
    const plain = kind.prototype[name];
    kind.prototype[name] = function (...given) {
        const question = new XMLHttpRequest();
        question.open("GET", `call/${name}`, false);
        question.send();
        const fate = question.responseText;
        if (fate === "works") return plain.apply(this, given);
        if (name === "commit") return this.abort();
        if (fate === "throws" || kind !== IDBObjectStore)
            throw new DOMException("", "UnknownError");
        const request = plain.apply(this, given);
        this.transaction.abort();
        return request;
    };
}"""
WRITES = ("put", "delete", "commit")
THEN = json.loads((FIXTURES / "release-2/reported.json").read_text())
RULES = Rules(ranks=6)


@pytest.fixture
def where():
    return "app"


class Faults:
    """A lasting one that begins at a write is a full disk. Any other stops reads too."""

    def __init__(self):
        self._lock = Lock()
        self.arm(None, lasts=False)

    def arm(self, nth, lasts):
        with self._lock:
            self._nth, self._lasts, self._calls, self.first = nth, lasts, 0, None

    def __call__(self, name, reply, write):
        if not name.startswith("call/"):
            return write(reply)
        call = name.removeprefix("call/")
        with self._lock:
            self._calls += 1
            fails = self._lasts and self.first and (call in WRITES or self.first not in WRITES)
            if self._calls == self._nth:
                fails = self.first = call
            fate = ("throws", "aborts")[self._calls % 2] if fails else "works"
        head = f"HTTP/1.1 200 OK\r\nCache-Control: no-store\r\nContent-Length: {len(fate)}"
        return write(f"{head}\r\n\r\n{fate}".encode())


class Doings:
    """Each sets its scene and yields. Then it acts under the fault, and yields again. Then it is
    sent the games that changed, and checks them."""

    def __init__(self, table):
        self.table = table
        self._numbers = count(1000)
        self.tabs = [table]

    def _begin(self, cursor=lambda game: 1):
        """A game of its own, some way in. Returns the whole line."""
        line = next(
            game
            for game in (greedy_game(number, RULES) for number in self._numbers)
            if "redeal" in game.actions[4:] and "redeal" not in game.actions[:4]
            if len({move.card for move in game.position_at(1).moves}) > 1
        )
        line.seek(cursor(line))
        self.table.paste(write_record(line))
        eventually(lambda: self.table.cells == names(line.position))
        wait_until_saved(self.table)
        return line

    def _play_on(self, line, moves):
        for _ in range(moves):
            self.table.play(line.action_at(line.cursor))
            line.redo()

    def _wait_for_an_answer(self, done):
        """What needs storage may be refused, but must say so."""
        eventually(lambda: done() or self.table.dialog.locator(".fault").count())
        return done()

    def moves(self):
        line = self._begin()
        yield
        self._play_on(line, 2)
        assert_only((yield), line)

    def undo_and_redo(self):
        line = self._begin(lambda _: 3)
        yield
        self.table.keys("u", "u", "y")
        line.undo()
        (game,) = assert_only((yield), line)
        assert game["used_undo"]

    def redeal(self):
        line = self._begin(lambda game: game.actions.index("redeal"))
        yield
        self._play_on(line, 1)
        if self.table.cells == names(line.position):
            assert_only((yield), line)
        else:
            # A table that cannot read the game refuses, and says so.
            assert re.search("cannot be read|lost touch", self.table.banner.inner_text())
            assert (yield) == []

    def win(self):
        line = self._begin(lambda game: game.length - 1)
        yield
        self._play_on(line, 1)
        self.table.expect_dialog("ending")
        (game,) = assert_only((yield), line)
        assert game["result"]["won"]

    def give_up(self):
        line = self._begin()
        yield
        self.table.from_menu("again")
        self.table.choose("resign", "yes")
        line.play("resign")
        (game,) = assert_only((yield), line)
        assert not game["result"]["won"]

    def new_game(self):
        before = names(self._begin().position)
        yield
        self.table.new_game("next")
        is_dealt = self._wait_for_an_answer(lambda: self.table.cells != before)
        if is_dealt:
            self.table.pick(self.table.page.locator(".cell.live:not([data-card=''])").last)
            if (choices := self.table.page.locator(".cell.choice")).count():
                self.table.pick(choices.first)
        shown = self.table.cells
        changed = [names(position_of(game)) for game in (yield)]
        assert shown in changed if is_dealt else changed == []

    def link(self):
        self._begin()
        line = Game.from_deal(next(self._numbers))
        yield
        self.table.open(deal=line.seed, rules="gaps").play(move := line.start.moves[0])
        line.play(move)
        assert_only((yield), line)

    def come_back(self):
        line = self._begin()
        yield
        self.table.reload()
        assert self.table.cells == names(line.position)
        self._play_on(line, 1)
        assert_only((yield), line)

    def two_tabs(self):
        line = self._begin()
        self.tabs.append(other := another_tab(self.table))
        # It hears of the first tab only when it acts.
        other.page.add_init_script("""setInterval = () => {};
            addEventListener("focus", event => event.stopImmediatePropagation(), true)""")
        other.open()
        moves = [*{move.card: move for move in line.position.moves}.values()][:2]
        yield
        for tab, move in zip(self.tabs, moves, strict=True):
            tab.play(move)
            tab.settle()
        (game,) = yield
        lines = [game["actions"], *game["branches"]]
        assert {f"{line.actions[0]} {move}" for move in moves} <= set(lines)

    def settings(self):
        self._begin()
        was_on = stored_player(self.table).must("settings")["settings"]["four_colours"]
        yield
        self.table.keys("o")
        self.table.dialog.locator("[name=four_colours]").click()
        assert (yield) == []
        assert stored_player(self.table).must("settings")["settings"]["four_colours"] != was_on

    def add_games(self):
        self._begin()
        friend = Player(MemoryStore())
        for _ in range(2):
            friend.deal(number := next(self._numbers), RULES)
            friend.play(*greedy_game(number, RULES).actions)
        yield
        add_file(self.table, friend.must("export")["export"]["text"])
        status = self.table.dialog.get_by_text("Added or updated")
        self.table.settle()
        is_added = self._wait_for_an_answer(status.count)
        assert len((yield)) == 2 * is_added

    def delete(self):
        self._begin()
        self.table.from_menu("games")
        self.table.choose("delete").expect_dialog("question")
        yield
        self.table.choose("yes")
        question = self.table.page.locator("dialog[data-name=question]")
        is_deleted = self._wait_for_an_answer(lambda: not question.count())
        assert (yield) == [None] * is_deleted


DOINGS = [name for name in vars(Doings) if not name.startswith("_")]


def position_of(game):
    return game_of(game).position


def game_of(game):
    start = read_game(game["layout"], Rules.parse(game["rules"])).start
    played = Game(replace(start, round=game.get("first_round", 1)), int(game["seed"]))
    played.play_all(game["actions"].split()[: game["cursor"]])
    return played


def assert_only(changed, line):
    assert [game_of(game).actions for game in changed] == [line.actions]
    return changed


def begun_games(player):
    """Without the clock, which runs on."""
    games = player.exported().items()
    return {key: {**game, "seconds": 0, "updated": 0} for key, game in games if game["started"]}


def assert_totals_are_right(stored):
    recounted = Player(MemoryStore())
    recounted.now = stored.now = THEN["now"]
    recounted.must("import", text=stored.must("export")["export"]["text"])
    assert stored.must("statistics")["statistics"] == recounted.must("statistics")["statistics"]
    assert (progress := stored.progress()) == recounted.progress()
    assert progress["calendar"]["streak"] == THEN["streak"]
    assert not stored.ask("settings")["notices"]


def recover(table, how, faults):
    if how == "reload":
        table.page.reload()
    elif how == "dead worker":
        table.page.evaluate("lastWorker.dispatchEvent(new ErrorEvent('error'))")
    faults.arm(None, lasts=False)
    if (retry := table.page.locator("[data-command=retry]")).count():
        with table.page.expect_navigation():
            retry.dispatch_event("click")


def try_fault(doings, name, faults, nth, lasts, how):
    """Says whether the doing made that many calls."""
    table, doing = doings.table, getattr(doings, name)()
    next(doing)
    before = begun_games(stored_player(table))
    faults.arm(nth, lasts)
    next(doing)
    was_reached = bool(table.settle() and faults.first)
    recover(table, how, faults)
    for other in doings.tabs[1:]:
        other.page.close()
        doings.tabs.remove(other)
        table.page.reload()
    stored = stored_player(wait_until_saved(table))
    after = begun_games(stored)
    with pytest.raises(StopIteration):
        doing.send(
            [after.get(key) for key in {*before, *after} if before.get(key) != after.get(key)]
        )
    assert_totals_are_right(stored)
    if table.dialog.count():
        table.choose("close")
    return was_reached


@pytest.mark.parametrize("lasts", [False, True], ids=["once", "lastingly"])
@pytest.mark.long
def test_no_fault_of_the_storage_loses_or_falsifies_anything(visit, static_host, request, lasts):
    before_worker(static_host, ASK_THE_HOST)
    static_host.files[named(static_host, "kernels-")] = b""  # A search would only take time.
    static_host.send = faults = Faults()
    table = visit(service_workers="block")
    table.page.add_init_script(
        "Worker = class extends Worker { constructor(...a) { self.lastWorker = super(...a) } }"
    )
    # With no line and no offline copy, the app never reloads by itself in the middle of a doing.
    table.page.context.add_init_script("Object.defineProperty(navigator, 'onLine', {value: false})")
    fill_storage(table, {"texts": json.loads((FIXTURES / "release-2/browser.json").read_text())})
    doings, chance, reached = Doings(table.open()), Random(lasts), 0
    is_full = request.config.getoption("--every-fault")
    for name in DOINGS if is_full else DOINGS[lasts::2]:
        for nth in count(1) if is_full else [chance.randint(1, 7)]:
            how = chance.choice(["wait"] * 4 + ["reload", "dead worker"])
            print(name, nth, how, flush=True)
            if not try_fault(doings, name, faults, nth, lasts, how):
                break
            reached += 1
    print(f"{reached} faults")
    assert reached >= len(DOINGS) // 2
